"""Handle the ways in which the captain loses his ship, his liberty or his life."""

from collections.abc import Iterator
from typing import NoReturn

from msgspec.structs import replace

from game.rules.career.data import dice
from game.rules.career.data.calendar import LAST_DAY
from game.rules.career.data.enums import VALUABLES, Hour, Rig, Ware
from game.rules.career.data.tables import CAPTAIN, PORT, SHIPS
from game.rules.career.engine.actions import Action, ActionGroup
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import ActionInterrupted, CareerTransition, scene_of
from game.rules.career.model.decisions import Jail, Reckoning
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import Ending, State


def end_career(tx: CareerTransition, ending: Ending) -> NoReturn:
    tx.update(ending=ending, scene=None, course=None)
    tx.log(ending.fate, place=ending.place)
    raise ActionInterrupted


def kill(tx: CareerTransition) -> NoReturn:
    end_career(tx, Ending("killed", tx.state.here.name))


def capture(tx: CareerTransition, keys: int = 0) -> NoReturn:
    """Take the ship and jail the captain in the closest town.

    `keys` counts Skeleton Keys that were within reach but not aboard.
    """
    state = tx.state
    town = state.caribbean.zones.closest(state.zone, state.caribbean.towns)
    has_key = bool(keys or state.ship.store[Ware.SKELETON_KEY])
    has_head = bool(state.ship.store[Ware.SHRUNKEN_HEAD])
    _lose_ship(tx, Store().plus({Ware.SKELETON_KEY: has_key, Ware.SHRUNKEN_HEAD: has_head}))
    tx.update(zone=town, scene=Jail(town))
    tx.log("captured", town=state.caribbean.name(town))
    raise ActionInterrupted


def founder(tx: CareerTransition, *, under_guns: bool = False) -> NoReturn:
    """Sink the ship. A captain who survives is captured if `under_guns`, or else marooned."""
    tx.log("foundered", name=tx.state.ship.name_id)
    if not tx.passes(odds(tx.state, "swim")):
        end_career(tx, Ending("drowned", tx.state.here.name))
    if under_guns:
        capture(tx)
    maroon(tx)


def maroon(tx: CareerTransition) -> NoReturn:
    """Take the ship and leave the captain ashore: in Nassau if there, or in the closest cove."""
    state = tx.state
    _lose_ship(tx, Store())
    if not state.in_nassau:
        tx.update(zone=state.caribbean.zones.closest(state.zone, state.caribbean.coves))
    _cast_away(tx)


def come_ashore(tx: CareerTransition) -> None:
    """End the captain's time as a castaway, with the haven's wealth and some of the stash."""
    state = tx.state
    zone = state.stash.cove if state.stash else state.zone
    if state.haven_built:
        store, zone = state.the_haven.store, state.the_haven.cove
        _withdraw(tx, store.only(VALUABLES))
        tx.update_haven(store=store.without(VALUABLES))
    zone = state.caribbean.nassau if state.nassau_open else zone
    for ware in VALUABLES:
        stash = tx.state.stash
        if stash and (stash.cove in (state.zone, zone) or not state.options.visit_stash):
            short = max(0, 2 * SHIPS[Rig.SLOOP].price - tx.state.ship.store.wealth)
            wanted = -(-short // PORT.sells.get(ware, 1))
            left, drawn = stash.store.split(ware, min(wanted, stash.store[ware]))
            _withdraw(tx, drawn)
            tx.update(stash=replace(stash, store=left))
    town = state.caribbean.zones.closest(zone, state.open_towns or state.caribbean.towns)
    tx.update(zone=zone, scene=Reckoning(town, "beached"))
    tx.log_and_interrupt("came-ashore", place=state.caribbean.name(zone))


def _withdraw(tx: CareerTransition, store: Store) -> None:
    if store:
        tx.update_ship(store=tx.state.ship.store + store)
        tx.log("drew", cargo=store.counts)


def _lose_ship(tx: CareerTransition, kept: Store) -> None:
    state = tx.state
    tx.emit_gold_change(-state.gold)
    tx.log("ship-lost", name=state.ship.name_id, gold=state.ship.store.wealth - kept.wealth)
    tx.update_ship(store=kept, crew=0, sails=0, hull=0)
    tx.update(
        specialists=tuple(man for man in state.specialists if man.at_haven),
        hostages=tuple(hostage for hostage in state.hostages if not hostage.aboard),
        tasks=(), docked_on=None, course=None, bound_for="", adrift_until=LAST_DAY,
        job=None if state.job and not state.job.target else state.job,  # passengers go with her
    )  # fmt: skip


def _cast_away(tx: CareerTransition) -> NoReturn:
    until = min(LAST_DAY, tx.state.day + dice.roll_between(tx.chance, CAPTAIN.adrift))
    tx.update(adrift_until=until, scene=None, hour=Hour.NIGHT)
    tx.log("cast-away", place=tx.state.here.name)
    raise ActionInterrupted


def _jail_offers(state: State) -> Iterator[Action]:
    barred = "" if state.ship.store[Ware.SKELETON_KEY] else "You have no Skeleton Key."
    yield Action("unlock", barred=barred)
    yield Action("hang")


def _unlock(tx: CareerTransition, action: Action) -> None:
    tx.stow({Ware.SKELETON_KEY: -1})
    if not tx.passes(odds(tx.state, "unlock")):
        _hang(tx, action)
    tx.log("escaped-jail")
    _cast_away(tx)


def _hang(tx: CareerTransition, _: Action) -> NoReturn:
    end_career(tx, Ending("hanged", tx.state.caribbean.name(scene_of(tx.state, Jail).town)))


JAIL = ActionGroup(_jail_offers, {"unlock": _unlock, "hang": _hang})
