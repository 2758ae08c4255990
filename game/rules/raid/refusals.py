"""Explains to a player why an action is not legal."""

from game.rules.raid import formation, play, reach
from game.rules.raid.actions import Action, Move, Pass, Place, parse
from game.rules.raid.ships import Ship
from game.rules.raid.state import Phase, State


def why_not(state: State, wanted: Action | str) -> str:
    """Return why the action is not legal, or "" if it is."""
    action = parse(wanted) if isinstance(wanted, str) else wanted
    if state.ending:
        return "The game is over."
    if action in play.legal(state):
        return ""
    match action:
        case None:
            return "Write a move like f4h6, a placing like frigate@b2, or pass."
        case Place():
            return _why_not_place(state, action)
        case _ if state.phase is Phase.FORMATION:
            return "The fleets must form up first."
        case Pass():
            return "A side may pass only when it has no move."
        case Move():
            return _why_not_move(state, action)


def why_idle(state: State, ship: Ship) -> str:
    """Return why a ship of the side to move can do nothing, or "" if it can act."""
    if any(reach.sailings(state, ship)) or reach.targets(state, ship):
        return ""
    if not ship.at_sea:
        start = state.waters.starts[ship.side]
        return f"She must leave by the start square. Move the ship on {start} first."
    return "She has no open water to sail to."


def _why_not_place(state: State, place: Place) -> str:
    if state.phase is not Phase.FORMATION:
        return "The fleets have already formed up."
    start = state.waters.starts[state.side]
    if place.kind not in formation.unplaced(state):
        return f"There is no {place.kind.label} left to place."
    if not state.ship_on(start):
        return f"The lead ship goes first, on the start square, {start}."
    if state.ship_on(place.square):
        return f"There is a ship on {place.square} already."
    if place.square in state.waters.around(start):
        return "Pirates may not form up under the port's guns."
    return f"Ships form up on the sea squares that touch the start, {start}."


def _why_not_move(state: State, move: Move) -> str:
    waters, ship, other = state.waters, state.ship_on(move.origin), state.ship_on(move.to)
    if not ship:
        return f"There is no ship on {move.origin}."
    if ship.side is not state.side:
        return f"That ship belongs to the {ship.side.title}, and it is not their turn."
    if move.to not in waters.board.grid:
        return f"{move.to} is off the chart."
    if move.to not in waters.sea:
        return "Ships cannot sail over land."
    if other and other.side is ship.side:
        return f"Your own {other.kind.label} is on {move.to}."
    if not reach.may_head_for(state, ship, move.to):
        return f"She must leave harbour by her start square, {waters.starts[ship.side]}."
    if other:
        return _why_not_fire(state, ship, other)
    if move.to not in waters.around(ship.square):
        return "A ship sails one square at a time. She goes farther only by firing."
    if waters.under_guns(ship.square):
        return "Under the port's guns a pirate may only fire, or sail farther from the port."
    return "The port's guns cover that square. A pirate may enter it only by firing."


def _why_not_fire(state: State, ship: Ship, victim: Ship) -> str:
    if not ship.range:
        return f"The {ship.kind.label} has no guns."
    line = state.board.grid.line_to(ship.square, victim.square)
    if not line:
        return "Guns fire only in a straight line: along, across or diagonally."
    if len(line) > ship.range:
        return f"Out of range: that is {len(line)} squares, and she fires {ship.range}."
    if not state.waters.sea.issuperset(line):
        return "Land blocks the shot."
    return "Another ship blocks the shot."
