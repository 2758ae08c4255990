"""Decides what is marked on the board."""

from collections.abc import Sequence

from game.client.raid.board_view import Marks
from game.client.raid.helm import Helm
from game.core.events import Event
from game.core.grid import Square
from game.rules.raid import reach
from game.rules.raid.actions import Move
from game.rules.raid.events import Fired, Sailed
from game.rules.raid.state import Phase, State


def last_move(told: Sequence[Event]) -> Move | None:
    for event in reversed(told):
        match event:
            case Sailed(ship, to):
                return Move(ship.square, to)
            case Fired(ship, victim):
                return Move(ship.square, victim.square)
    return None


def for_onlookers(state: State, told: Sequence[Event], pointed: Square | None) -> Marks:
    """The last move, who is in danger, and the guns of the ship under the pointer."""
    marks = Marks(last_move=last_move(told))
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


def for_player(marks: Marks, helm: Helm, pointed: Square | None) -> Marks:
    """Adds what the player at the helm can do."""
    ready = tuple(ship.square for ship in (*helm.ready, *helm.drafted))
    marks = marks._replace(
        ready=ready, pointed=pointed if pointed in (*ready, *helm.courses) else None
    )
    if not helm.selected:
        return marks
    targets = tuple(square for square in helm.courses if helm.state.ship_on(square))
    marks = marks._replace(
        selected=helm.selected.square,
        targets=targets,
        covered=() if pointed == helm.selected.square else marks.covered,  # her moves come first
        safe=tuple(to for to, foes in helm.courses.items() if not foes and not helm.ship_on(to)),
        risky=tuple(to for to, foes in helm.courses.items() if foes and to not in targets),
        answered=tuple(to for to in targets if helm.courses[to]),
        threatened=tuple(square for square in marks.threatened if square not in targets),
    )
    if pointed and pointed in helm.courses:
        threats = tuple(Move(foe.square, pointed) for foe in helm.courses[pointed])
        marks = marks._replace(threats=threats, covered=())
    return marks
