"""Predicts what a move would lead to."""

from game.core.chance import Scripted
from game.rules.raid import play, reach
from game.rules.raid.actions import Move
from game.rules.raid.ships import Ship
from game.rules.raid.state import State


def wins_at_once(state: State, move: Move) -> bool:
    result = play.result(play.apply(state, move, Scripted())[0])
    return result is not None and state.side in result.winners


def threats_after(state: State, move: Move) -> list[Ship]:
    """Return the enemy ships that could fire on the moved ship after that legal move."""
    after, _ = play.apply(state, move, Scripted())
    ship = after.ship_on(move.to)
    return reach.threats(after, ship) if ship and not after.ending else []
