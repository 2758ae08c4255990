"""Lists the dice that each seat has thrown, for the dice history."""

from collections.abc import Callable, Iterator

from game.client.base.dice_stats import Die, Throw
from game.core.events import Event
from game.core.match import AnyMatch
from game.rules.naval import events as ev
from game.rules.naval.cards import TABLES
from game.rules.naval.sea import Sea

BLACK = Die("Gun die", (1, 2, 3, 4, 5, 6))
_SAILING = {length: Die(f"{length} die", tuple(faces)) for length, faces in TABLES.faces.items()}


def throws(
    match: AnyMatch, others: Callable[[Event], Iterator[Throw]] = lambda _: iter(())
) -> Iterator[Throw]:
    """Yield the throws, latest first: going back finds who owned a prize before she was taken."""
    sea: Sea = match.view(None)
    owners = {ship.id: ship.seat for ship in (*sea.ships, *sea.wrecks)}
    for event in reversed(match.events(None)):
        match event:
            case ev.TookInTow() if event.captured_from is not None:
                owners[event.tow] = event.captured_from
            case ev.Diced():
                yield from (Throw(seat, BLACK, face) for seat, face in event.throws)
            case ev.Rolled() if not sea.options.steady_wind:
                yield Throw(owners[event.ship], _SAILING[event.die], event.face)
            case ev.Fired():
                yield from (Throw(owners[event.ship], BLACK, shot.roll) for shot in event.shots)
            case ev.Tried():
                yield Throw(owners[event.ship], BLACK, event.roll)
            case ev.Boarded():
                for ship, face in zip((event.ship, event.foe), event.rolls, strict=True):
                    yield Throw(owners[ship], BLACK, face)
            case _:
                yield from others(event)
