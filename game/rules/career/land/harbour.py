"""Handle the duel with a town's guns. Nobody lands until the last is dismounted."""

from collections.abc import Iterator

from game.rules.career.captain import crew, fate, news
from game.rules.career.combat import gunnery
from game.rules.career.combat.fight import DISABLED
from game.rules.career.data import dice
from game.rules.career.data.enums import Hour, Topic, Ware, Weather
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.land import sack
from game.rules.career.model.decisions import Duel
from game.rules.career.model.events import BATTERY, PIRATES, Fired
from game.rules.career.model.state import State


def _town_offers(state: State) -> Iterator[Action]:
    stormy = state.weather is Weather.BAD
    barred = first_reason((not state.ship.sails, DISABLED), (stormy, "No boat could land in this."))
    yield Action("raid", days=1, barred=barred)


def _start_duel(tx: CareerTransition, _: Action) -> None:
    cannons = news.learn_facts(tx, tx.state.zone, [Topic.CANNONS])[Topic.CANNONS]
    tx.update(scene=Duel(cannons), hour=Hour.LOOKOUT)
    tx.log("stood-in", town=tx.state.here.name, guns=cannons)


def _offers(state: State) -> Iterator[Action]:
    ship, cannons = state.ship, scene_of(state, Duel).cannons
    if not cannons:
        yield from (Action("land", count=units) for units in range(ship.crew, 0, -1))
    else:
        yield from gunnery.fire_actions(ship.broadside, "guns", barred=ship.silenced)
    yield Action("withdraw", barred=first_reason((cannons and not ship.sails, DISABLED)))
    if cannons and not (ship.sails or ship.broadside):
        yield Action("strike")


def _exchange_fire(tx: CareerTransition, action: Action) -> None:
    for unit in dice.shuffled(tx.chance, [PIRATES, BATTERY]):
        state, cannons = tx.state, scene_of(tx.state, Duel).cannons
        if unit == BATTERY:
            if cannons:
                hit = odds(state, "battery_shot")
                gunnery.come_under_fire(tx, BATTERY, cannons, hit, captors=True)
        elif action.verb == "withdraw":
            if not cannons or (state.ship.sails and tx.passes(odds(state, "withdraw"))):
                _withdraw(tx)
                return
        elif shots := min(action.count or 0, state.ship.broadside):
            hits = min(cannons, tx.successes(odds(state, "harbour_shot"), shots))
            tx.stow({Ware.POWDER: -shots})
            tx.emit(Fired(PIRATES, BATTERY, ("gun",) * hits + (gunnery.MISS,) * (shots - hits)))
            tx.update_scene(cannons=cannons - hits)
            news.record_facts(tx, state.zone, {Topic.CANNONS: cannons - hits})
    tx.update_scene(round=scene_of(tx.state, Duel).round + 1)


def _withdraw(tx: CareerTransition) -> None:
    tx.log("withdrew", town=tx.state.here.name)
    crew.bury_dead(tx, scene_of(tx.state, Duel).dead, won=False)
    tx.update(scene=None)


def _land(tx: CareerTransition, action: Action) -> None:
    sack.start_raid(tx, action.count or 0, scene_of(tx.state, Duel).dead)


def _strike_colours(tx: CareerTransition, _: Action) -> None:
    fate.capture(tx)


OFF_THE_TOWN = ActionGroup(_town_offers, {"raid": _start_duel})
DUEL = ActionGroup(
    _offers,
    {"fire": _exchange_fire, "withdraw": _exchange_fire, "land": _land, "strike": _strike_colours},
)
