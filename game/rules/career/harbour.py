"""The duel with a town's guns. Nobody lands until the last is dismounted."""

from collections.abc import Iterator

from game.rules.career import crew, dice, fate, gunnery, news, sack
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.checks import odds
from game.rules.career.events import BATTERY, PIRATES, Fired
from game.rules.career.fight import DISABLED
from game.rules.career.scenes import Duel
from game.rules.career.scribe import Scribe, scene_of
from game.rules.career.state import State
from game.rules.career.terms import Hour, Topic, Ware, Weather


def _off_the_town(state: State) -> Iterator[Action]:
    stormy = state.weather is Weather.BAD
    barred = unless((not state.ship.sails, DISABLED), (stormy, "No boat could land in this."))
    yield Action("raid", days=1, barred=barred)


def _stand_in(scribe: Scribe, _: Action) -> None:
    cannons = news.learn(scribe, scribe.state.zone, [Topic.CANNONS])[Topic.CANNONS]
    scribe.amend(scene=Duel(cannons), hour=Hour.LOOKOUT)
    scribe.log("stood-in", town=scribe.state.here.name, guns=news.told_as(Topic.CANNONS, cannons))


def _offers(state: State) -> Iterator[Action]:
    ship, cannons = state.ship, scene_of(state, Duel).cannons
    if not cannons:
        yield from (Action("land", count=units) for units in range(ship.crew, 0, -1))
    else:
        yield from gunnery.volleys(ship.broadside, "guns", barred=ship.silenced)
    yield Action("withdraw", barred=unless((cannons and not ship.sails, DISABLED)))
    if cannons and not (ship.sails or ship.broadside):
        yield Action("strike")


def _exchange(scribe: Scribe, action: Action) -> None:
    for unit in dice.shuffled(scribe.chance, [PIRATES, BATTERY]):
        state, cannons = scribe.state, scene_of(scribe.state, Duel).cannons
        if unit == BATTERY:
            if cannons:
                hit = odds(state, "battery_shot")
                gunnery.come_under_fire(scribe, BATTERY, cannons, hit, captors=True)
        elif action.verb == "withdraw":
            if not cannons or (state.ship.sails and scribe.passes(odds(state, "withdraw"))):
                _draw_off(scribe)
                return
        elif shots := min(action.count or 0, state.ship.broadside):
            hits = min(cannons, scribe.successes(odds(state, "harbour_shot"), shots))
            scribe.stow({Ware.POWDER: -shots})
            scribe.tell(Fired(PIRATES, BATTERY, ("gun",) * hits + (gunnery.MISS,) * (shots - hits)))
            scribe.amend_scene(cannons=cannons - hits)
            news.note(scribe, state.zone, {Topic.CANNONS: cannons - hits})
    scribe.amend_scene(round=scene_of(scribe.state, Duel).round + 1)


def _draw_off(scribe: Scribe) -> None:
    scribe.log("withdrew", town=scribe.state.here.name)
    crew.count_the_dead(scribe, scene_of(scribe.state, Duel).dead, won=False)
    scribe.amend(scene=None)


def _land(scribe: Scribe, action: Action) -> None:
    sack.land(scribe, action.count or 0, scene_of(scribe.state, Duel).dead)


def _strike(scribe: Scribe, _: Action) -> None:
    fate.capture(scribe)


OFF_THE_TOWN = Desk(_off_the_town, {"raid": _stand_in})
DUEL = Desk(_offers, {"fire": _exchange, "withdraw": _exchange, "land": _land, "strike": _strike})
