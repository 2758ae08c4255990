"""The ways that a captain loses his ship, his liberty or his life."""

from collections.abc import Iterator
from typing import NoReturn

from msgspec.structs import replace

from game.rules.career import dice
from game.rules.career.actions import Action, Desk
from game.rules.career.almanac import LAST_DAY
from game.rules.career.checks import odds
from game.rules.career.scenes import Jail, Reckoning
from game.rules.career.scribe import Overtaken, Scribe, scene_of
from game.rules.career.state import Ending, State
from game.rules.career.store import Store
from game.rules.career.tables import CAPTAIN, PORT, SHIPS
from game.rules.career.terms import VALUABLES, Hour, Rig, Ware


def end(scribe: Scribe, ending: Ending) -> NoReturn:
    scribe.amend(ending=ending, scene=None, course=None)
    scribe.log(ending.fate, place=ending.place)
    raise Overtaken


def kill(scribe: Scribe) -> NoReturn:
    end(scribe, Ending("killed", scribe.state.here.name))


def capture(scribe: Scribe, keys: int = 0) -> NoReturn:
    """`keys` are any that lay within reach besides the ship's."""
    state = scribe.state
    town = state.caribbean.zones.closest(state.zone, state.caribbean.towns)
    has_key = bool(keys or state.ship.store[Ware.SKELETON_KEY])
    has_head = bool(state.ship.store[Ware.SHRUNKEN_HEAD])
    _lose_ship(scribe, Store().plus({Ware.SKELETON_KEY: has_key, Ware.SHRUNKEN_HEAD: has_head}))
    scribe.amend(zone=town, scene=Jail(town))
    scribe.log("captured", town=state.caribbean.name(town))
    raise Overtaken


def founder(scribe: Scribe, *, under_guns: bool = False) -> NoReturn:
    """The ship sinks. Whoever sank her picks up a captain who swims."""
    scribe.log("foundered", name=scribe.state.ship.name)
    if not scribe.passes(odds(scribe.state, "swim")):
        end(scribe, Ending("drowned", scribe.state.here.name))
    if under_guns:
        capture(scribe)
    maroon(scribe)


def maroon(scribe: Scribe) -> NoReturn:
    """In Nassau he is left on the beach, and elsewhere in the closest cove."""
    state = scribe.state
    _lose_ship(scribe, Store())
    if not state.in_nassau:
        scribe.amend(zone=state.caribbean.zones.closest(state.zone, state.caribbean.coves))
    _cast_away(scribe)


def come_ashore(scribe: Scribe) -> None:
    """A castaway gets back among pirates, with the haven's wealth and a little from the stash."""
    state = scribe.state
    zone = state.stash.cove if state.stash else state.zone
    if state.haven_built:
        store, zone = state.the_haven.store, state.the_haven.cove
        _pocket(scribe, store.only(VALUABLES))
        scribe.amend_haven(store=store.without(VALUABLES))
    for ware in VALUABLES:
        if stash := scribe.state.stash:
            short = max(0, 2 * SHIPS[Rig.SLOOP].price - scribe.state.ship.store.wealth)
            wanted = -(-short // PORT.sells.get(ware, 1))
            left, drawn = stash.store.split(ware, min(wanted, stash.store[ware]))
            _pocket(scribe, drawn)
            scribe.amend(stash=replace(stash, store=left))
    zone = state.caribbean.nassau if state.nassau_open else zone
    town = state.caribbean.zones.closest(zone, state.open_towns or state.caribbean.towns)
    scribe.amend(zone=zone, scene=Reckoning(town, "beached"))
    scribe.halt("came-ashore", place=state.caribbean.name(zone))


def _pocket(scribe: Scribe, store: Store) -> None:
    if store:
        scribe.amend_ship(store=scribe.state.ship.store + store)
        scribe.log("drew", cargo=str(store))


def _lose_ship(scribe: Scribe, kept: Store) -> None:
    state = scribe.state
    scribe.reckon(-state.gold)
    scribe.log("ship-lost", name=state.ship.name, gold=state.ship.store.wealth - kept.wealth)
    scribe.amend_ship(store=kept, crew=0, sails=0, hull=0)
    scribe.amend(
        specialists=tuple(man for man in state.specialists if man.at_haven),
        hostages=tuple(hostage for hostage in state.hostages if not hostage.aboard),
        tasks=(), docked_on=None, course=None, bound_for="", adrift_until=LAST_DAY,
        job=None if state.job and not state.job.target else state.job,  # passengers go with her
    )  # fmt: skip


def _cast_away(scribe: Scribe) -> NoReturn:
    until = min(LAST_DAY, scribe.state.day + dice.between(scribe.chance, CAPTAIN.adrift))
    scribe.amend(adrift_until=until, scene=None, hour=Hour.NIGHT)
    scribe.log("cast-away", place=scribe.state.here.name)
    raise Overtaken


def _jail_offers(state: State) -> Iterator[Action]:
    barred = "" if state.ship.store[Ware.SKELETON_KEY] else "You have no Skeleton Key."
    yield Action("unlock", barred=barred)
    yield Action("hang")


def _unlock(scribe: Scribe, action: Action) -> None:
    scribe.stow({Ware.SKELETON_KEY: -1})
    if not scribe.passes(odds(scribe.state, "unlock")):
        _hang(scribe, action)
    scribe.log("escaped-jail")
    _cast_away(scribe)


def _hang(scribe: Scribe, _: Action) -> NoReturn:
    end(scribe, Ending("hanged", scribe.state.caribbean.name(scene_of(scribe.state, Jail).town)))


JAIL = Desk(_jail_offers, {"unlock": _unlock, "hang": _hang})
