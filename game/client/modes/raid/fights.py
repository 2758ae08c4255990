"""Describes a raid's captures for the close-up."""

from collections.abc import Callable, Sequence

from game.client.board.liveries import livery_of
from game.client.closeup import fight
from game.client.closeup.fight import Fight, Force, Outcome, Roll
from game.client.modes.raid import looks
from game.core.events import Event
from game.rules.raid.events import Fired
from game.rules.raid.ships import Kind, Ship
from game.rules.raid.state import State

_MASTS_SHOT_AWAY = 2


def read(
    events: Sequence[Event], before: State, after: State, owner: Callable[[int], str]
) -> Fight | None:
    """Return the capture among one action's events, or None. Every shot in a raid hits."""
    fired = next((event for event in events if isinstance(event, Fired)), None)
    if not fired:
        return None
    ship, victim, gold = fired.ship, fired.victim, fired.victim.kind is Kind.TREASURE
    return Fight(
        fight.Kind.BROADSIDE,
        force_of(ship, owner(ship.side)),
        force_of(victim, owner(victim.side))._replace(loses=_MASTS_SHOT_AWAY, destroyed=True),
        attack=(Roll(None, Outcome.HIT),) * (ship.range + 1),
        headline=f"The {ship.name} fires on the {victim.name}.",
        result="The pirates have the gold!" if gold else f"The {victim.name} is sunk.",
        turn=fired,
        spills_gold=gold,
    )


def force_of(ship: Ship, owner: str) -> Force:
    rig = "galleon" if ship.kind is Kind.TREASURE else str(ship.kind)
    livery = livery_of(*looks.colours(ship.side, ship.kind))
    colour = looks.COLOURS[ship.side]
    return Force(ship.side, ship.kind.label, owner, livery, colour, fight.Ship(rig))
