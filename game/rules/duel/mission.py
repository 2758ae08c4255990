"""Tells the missions about Broadside, where a round is a second."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.board import Board, Feature, MapValidator
from game.core.chance import Chance
from game.core.grid import Square
from game.missions.adapter import Adapter, Piece
from game.missions.aims import aims_of
from game.missions.mission import Kind
from game.rules.battle.geometry import BEATS_A_SECOND
from game.rules.battle.state import Captain, Fate, Outcome, Ship
from game.rules.battle.waters import cell_at, middle
from game.rules.duel.state import State


def instructed(state: State, ship: Ship, captain: Captain) -> Captain:
    """Return the captain with the mission's orders for that ship, if there is a mission."""
    if not state.mission:
        return captain
    aims = aims_of(state.board, state.mission, ship.team == state.ships[0].team)
    goal = None
    if zone := aims.courses.get(ship.id):
        n, (x, y) = len(zone), map(sum, zip(*zone, strict=True))  # its centre, times n
        goal = middle(min(zone, key=lambda at: (n * at.x - x) ** 2 + (n * at.y - y) ** 2))
    return replace(captain, goal=goal, quarry=aims.follows.get(ship.id, ()))


class DuelAdapter(Adapter[State]):
    limit = 300
    lacks = (Kind.CONQUER,)
    fixed_options = ("gauntlet", "ships", "assist")
    moves_prizes = False

    def board(self, state: State) -> Board:
        return state.board

    def round(self, state: State) -> int:
        return state.battle.beat // BEATS_A_SECOND + 1

    def first_ids(self, state: State) -> Sequence[int]:
        return [state.arena.places.index(feature) for feature in state.board.all("ship")]

    def piece(self, state: State, id: int) -> Piece | None:
        ship = state.ships[id]
        square, friendly = Square(*cell_at(ship.x, ship.y)), ship.team == state.ships[0].team
        if ship.fate:
            return Piece(square, not friendly, crippled=True) if ship.fate is Fate.STRUCK else None
        return Piece(square, friendly, ship.condition)

    def reinforce(
        self, state: State, feature: Feature, validator: MapValidator, chance: Chance
    ) -> tuple[State, int | None]:
        ship = state.arena.reinforcement(feature, state.ships)
        battle, seat = replace(state.battle, ships=(*state.ships, ship)), state.seat
        if seat is None and state.sailing and battle.enemies(ship):
            battle, seat = replace(battle, outcome=None), state.sailing[0]
        return replace(state, battle=battle, seat=seat), ship.id

    def is_out(self, state: State, friendly: bool) -> bool:
        if friendly:
            return set(self.allies(state)).isdisjoint(state.sailing)
        return not state.battle.enemies(state.ships[0])

    def allies(self, state: State) -> Sequence[int]:
        seats = state.ships[: state.options.players]
        return [ship.id for ship in seats if ship.team == seats[0].team]

    def gold(self, state: State, friendly: bool) -> int:
        team = state.ships[0].team
        return sum(ship.gold for ship in state.ships if (ship.team == team) == friendly)

    def instruct(self, state: State) -> State:
        ships = (
            replace(ship, captain=instructed(state, ship, ship.captain)) if ship.captain else ship
            for ship in state.ships
        )
        return replace(state, battle=replace(state.battle, ships=tuple(ships)))

    def finish(self, state: State, won: bool) -> State:
        outcome = Outcome(state.ships[0].team if won else None, state.battle.beat)
        return replace(state, battle=replace(state.battle, outcome=outcome), seat=None, orders=())
