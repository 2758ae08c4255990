"""Works out what events meant for the war, which the log, the recap, the map and the ending tell.

The events defined here are derived from the game's own, and are never saved.
"""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from game.client.modes.naval import bot_turns
from game.core.events import Event
from game.rules.conquest import events as ev
from game.rules.conquest.state import State
from game.rules.conquest.world import Continent
from game.rules.naval import events as sea
from game.rules.naval.events import Mark


class Cleared(ev.LandEvent, frozen=True):
    """Records that ships' guns left a faction with nothing in a land, which it therefore lost."""


class ContinentTaken(ev.LandEvent, frozen=True):
    """Records that a land made its continent whole."""


class ContinentLost(ev.LandEvent, frozen=True):
    """Records that a faction lost a land of a continent that had been whole."""


def continent_of(state: State, land: int) -> Continent:
    number = state.waters.lands[land].continent
    assert number is not None
    return state.waters.continents[number]


def hits(event: ev.Bombarded | ev.FortFired) -> int:
    return sum(shot.mark in (Mark.HIT, Mark.SINKS) for shot in event.shots)


def silences(event: Event) -> bool:
    """Return whether the event knocked out a fort's last gun."""
    return isinstance(event, ev.Shelled) and event.guns == 0 and hits(event) > 0


def with_consequences(state: State, events: Sequence[Event]) -> list[Event]:
    """Return the events that led to `state`, each followed by the lands and continents it cost."""
    holders, backwards = list(state.holders), list[Event]()

    def lord_of(land: int) -> int | None:
        if state.waters.lands[land].continent is None:
            return None
        first, *others = (holders[each] for each in continent_of(state, land).lands)
        return first if all(each == first for each in others) else None

    for event in reversed(events):
        for land, holder in _holders_before(event):
            if holders[land] == holder:
                continue
            if (seat := lord_of(land)) is not None:
                backwards.append(ContinentTaken(seat, land))
            holders[land] = holder
            if (seat := lord_of(land)) is not None:
                backwards.append(ContinentLost(seat, land))
            if isinstance(event, ev.Bombarded) and holder is not None:
                backwards.append(Cleared(holder, land))
        backwards.append(event)
    return backwards[::-1]


def _holders_before(event: Event) -> Iterable[tuple[int, int | None]]:
    """Return the land that may have changed hands in the event, and who held it before."""
    match event:
        case ev.Took():
            return [(event.land, None)]
        case ev.Fell():
            return [(event.land, event.foe)]
        case ev.Shelled():
            return [(event.land, event.foe)] * silences(event)
        case ev.Bombarded():
            return [(event.land, event.foe)] * bool(hits(event))
        case ev.Marched(origin=land) | ev.Fought(origin=int(land)) | ev.Loaded(land=land):
            return [(land, event.seat)]
    return []


def joined(first: Event, second: Event) -> Event | None:
    """Return one event in place of two that are parts of the same fight, or else None."""
    match first, second:
        case ev.Fought() as one, ev.Fought() as other if one.land == other.land:
            lost, killed = map(sum, zip(one.losses, other.losses, strict=True))
            return replace(other, losses=(lost, killed)) if one.seat == other.seat else None
        case ev.Bombarded() as shot, ev.Bombarded() as later if type(shot) is type(later):
            same = (shot.ship, shot.land) == (later.ship, later.land)
            return replace(later, shots=shot.shots + later.shots) if same else None
        case sea.MastsFell() as fall, sea.MastsFell() as next_fall if fall.ship == next_fall.ship:
            return replace(next_fall, masts=fall.masts + next_fall.masts)
    return bot_turns.joined(first, second)


def condensed(events: Iterable[Event]) -> list[Event]:
    """Return the events with the rolls of each fight joined."""
    told: list[Event] = []
    for event in events:
        if told and (both := joined(told[-1], event)):
            told[-1] = both
        else:
            told.append(event)
    return told


def concerns(state: State, event: Event, seats: Collection[int]) -> bool:
    """Return whether the event is an attack on those seats, or a blockade or truce of theirs."""
    if isinstance(event, ev.Fought | ev.Fell | ev.Bombarded):
        return event.foe in seats
    match event:
        case sea.Fired(target=ship) | sea.Tried(target=int(ship)) | ev.FortFired(target=ship):
            return ship in state.afloat and state.afloat[ship].seat in seats
        case sea.Boarded(foe=ship) | sea.Looted(foe=ship):
            return ship in state.afloat and state.afloat[ship].seat in seats
        case ev.Blockaded(foe=other) | ev.TruceEvent(other=other):
            return event.seat in seats or other in seats
        case sea.TookInTow():
            return event.captured_from in seats
    return False
