"""Decides what is marked on the board."""

from collections.abc import Sequence

from game.client.modes.raid.board_view import Marks
from game.client.modes.raid.ship_controller import RaidShipController
from game.core.events import Event
from game.core.grid import Square
from game.rules.raid import reach
from game.rules.raid.actions import Move
from game.rules.raid.events import Fired, Sailed
from game.rules.raid.state import Phase, State


def last_move(events: Sequence[Event]) -> Move | None:
    for event in reversed(events):
        match event:
            case Sailed(ship, to):
                return Move(ship.square, to)
            case Fired(ship, victim):
                return Move(ship.square, victim.square)
    return None


def for_onlookers(state: State, events: Sequence[Event], pointed: Square | None) -> Marks:
    """Mark the last move, who is in danger, and the guns of the ship under the pointer."""
    marks = Marks(last_move=last_move(events))
    if state.ending or state.phase is Phase.FORMATION:
        return marks
    marks = marks._replace(
        threatened=tuple(s.square for s in state.ships if reach.threats(state, s))
    )
    if pointed and (ship := state.ship_on(pointed)):
        marks = marks._replace(
            covered=tuple(reach.field_of_fire(state, ship)),
            covered_by_foe=ship.side is not state.side,
            threats=tuple(Move(enemy.square, pointed) for enemy in reach.threats(state, ship)),
        )
    return marks


def for_player(marks: Marks, controller: RaidShipController, pointed: Square | None) -> Marks:
    """Add the marks for what the player can do."""
    ready = tuple(ship.square for ship in controller.ready)
    marks = marks._replace(
        ready=ready, pointed=pointed if pointed in (*ready, *controller.courses) else None
    )
    if not controller.selected:
        return marks
    targets = tuple(square for square in controller.courses if controller.state.ship_on(square))
    marks = marks._replace(
        selected=controller.selected.square,
        targets=targets,
        ready=(),
        covered=()
        if pointed == controller.selected.square
        else marks.covered,  # her moves come first
        safe=tuple(
            to for to, foes in controller.courses.items() if not foes and not controller.ship_on(to)
        ),
        risky=tuple(to for to, foes in controller.courses.items() if foes and to not in targets),
        answered=tuple(to for to in targets if controller.courses[to]),
        threatened=tuple(square for square in marks.threatened if square not in targets),
    )
    if pointed and pointed in controller.courses:
        threats = tuple(Move(foe.square, pointed) for foe in controller.courses[pointed])
        marks = marks._replace(threats=threats, covered=(), last_move=None)
    return marks
