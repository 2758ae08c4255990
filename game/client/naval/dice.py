"""Who threw what, in the games of the sea."""

from collections.abc import Callable, Iterator

from game.client.throws import Die, Throw
from game.core.events import Event
from game.core.match import AnyMatch
from game.rules.naval import events as told
from game.rules.naval.cards import TABLES
from game.rules.naval.sea import Sea

BLACK = Die("Gun die", (1, 2, 3, 4, 5, 6))
_SAILING = {length: Die(f"{length} die", tuple(faces)) for length, faces in TABLES.faces.items()}


def throws(
    match: AnyMatch, others: Callable[[Event], Iterator[Throw]] = lambda _: iter(())
) -> Iterator[Throw]:
    """Latest first: going back from now finds who owned a prize before she was taken."""
    sea: Sea = match.view(None)
    owners = {ship.id: ship.seat for ship in (*sea.ships, *sea.wrecks)}
    for event in reversed(match.events(None)):
        match event:
            case told.TookInTow() if event.captured_from is not None:
                owners[event.tow] = event.captured_from
            case told.Diced():
                yield from (Throw(seat, BLACK, face) for seat, face in event.throws)
            case told.Rolled() if not sea.options.steady_wind:
                yield Throw(owners[event.ship], _SAILING[event.die], event.face)
            case told.Fired():
                yield from (Throw(owners[event.ship], BLACK, shot.roll) for shot in event.shots)
            case told.Tried():
                yield Throw(owners[event.ship], BLACK, event.roll)
            case told.Boarded():
                for ship, face in zip((event.ship, event.foe), event.rolls, strict=True):
                    yield Throw(owners[ship], BLACK, face)
            case _:
                yield from others(event)
