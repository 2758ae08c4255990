"""Explains why a hinted move is worth making, as far as looking one move ahead can tell."""

from game.core.chance import Scripted
from game.rules.raid import lookahead, play, reach
from game.rules.raid.actions import Move
from game.rules.raid.ships import Kind, Ship, Side
from game.rules.raid.state import State


def _in_danger(state: State, side: Side) -> list[Ship]:
    return [ship for ship in state.fleet(side) if reach.threats(state, ship)]


def reason(state: State, move: Move) -> str:
    if lookahead.wins_at_once(state, move):
        return "It wins the game."
    after, side = play.apply(state, move, Scripted())[0], state.side
    ship, moved = state.ship_on(move.origin), after.ship_on(move.to)
    assert ship and moved
    exposed = {each.kind for each in _in_danger(after, side)}
    if Kind.TREASURE in exposed:
        return "Nothing can save the gold now."
    if state.ship_on(move.to):
        answered = lookahead.threats_after(state, move)
        return "It is worth the shot in reply." if answered else "No gun can answer her there."
    for saved in _in_danger(state, side):
        if saved.kind not in exposed:
            return f"It gets the {saved.kind.label} out of the enemy's sights."
    covered = {each.square for each in _in_danger(state, side.enemy)}
    for prey in _in_danger(after, side.enemy):
        if prey.square not in covered:
            return f"It brings guns to bear on the {prey.name}."
    return _quiet_reason(state, ship, moved)


def _quiet_reason(state: State, ship: Ship, moved: Ship) -> str:
    """Return the reason for a move that neither fires, saves a ship nor threatens one."""
    gold, gap = state.treasure_ship, state.waters.board.grid.gap
    assert gold
    onward = reach.voyage(state, moved) < reach.voyage(state, ship)
    if not ship.at_sea:
        return "It brings another ship out of harbour."
    if ship.kind is Kind.TREASURE:
        return "It brings the gold nearer to port." if onward else "It finds her a better berth."
    if gap(moved.square, gold.square) < gap(ship.square, gold.square):
        return "It closes on the gold." if ship.side is Side.PIRATES else "It guards the gold."
    if onward and reach.voyage(state, moved) >= reach.voyage(state, gold):
        return "It keeps pace with the gold."
    if onward:
        return "It bars the way to port." if ship.side is Side.PIRATES else "It clears the way."
    return "It finds her a better berth."
