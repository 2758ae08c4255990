"""Tells the missions about Pirates' Raid. Its ships have no ids, so each goes by her square."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.board import Board, Feature, MapValidator
from game.core.chance import Chance
from game.core.events import Event
from game.core.grid import Square
from game.missions import mission
from game.missions.adapter import Adapter, Piece
from game.rules.raid.events import Ended, Fired, Sailed
from game.rules.raid.ships import Kind, Ship, Side
from game.rules.raid.state import Ending, State

_ROW = 1_000_000  # more squares than any row has
_GONE = -1


def id_at(square: Square) -> int:
    return square.y * _ROW + square.x


def square_of(id: int) -> Square:
    return Square(id % _ROW, id // _ROW)


class RaidAdapter(Adapter[State]):
    limit = 100
    when_out = "the Treasure Ship is gone"
    lacks = (mission.Kind.TAKE, mission.Kind.DAMAGE, mission.Kind.GOLD, mission.Kind.CONQUER)
    ending_events = (Ended,)

    def board(self, state: State) -> Board:
        return state.board

    def round(self, state: State) -> int:
        return state.plies // len(Side) + 1

    def first_ids(self, state: State) -> Sequence[int]:
        return [id_at(feature.square) for feature in state.board.all("ship")]

    def piece(self, state: State, id: int) -> Piece | None:
        ship = state.ship_on(square_of(id))
        return Piece(ship.square, ship.side is Side.TREASURE) if ship else None

    def follow(self, id: int, events: Sequence[Event]) -> int:
        match events:
            case [Sailed(ship, to), *_] if id_at(ship.square) == id:
                return id_at(to)
            case [Fired(ship, victim), *_]:
                moves = {id_at(ship.square): id_at(victim.square), id_at(victim.square): _GONE}
                return moves.get(id, id)
        return id

    def reinforce(
        self, state: State, feature: Feature, validator: MapValidator, chance: Chance
    ) -> tuple[State, int | None]:
        waters = state.waters
        side = validator.word(feature, "side", [each.name.lower() for each in Side])
        kind = validator.word(feature, "kind", [each for each in Kind if each is not Kind.TREASURE])
        if not (side and kind and feature.square in waters.sea):
            validator.fault(
                feature, 'a reinforcement needs "side" and "kind", and must be on water'
            )
            return state, None
        near = state.board.grid.distances(feature.square, waters.sea)
        square = next((at for at in near if not state.ship_on(at) and at != waters.port), None)
        if square is None:
            return state, None
        ship = Ship.launch(Side[side.upper()], Kind(kind), square, at_sea=True)
        reopens = state.ending is Ending.PIRATES_SUNK and ship.side is Side.PIRATES
        ships, ending = tuple(sorted([*state.ships, ship])), None if reopens else state.ending
        return replace(state, ships=ships, idle=0, earlier=(), ending=ending), id_at(square)

    def is_out(self, state: State, friendly: bool) -> bool:
        return not (state.treasure_ship if friendly else state.fleet(Side.PIRATES))

    def finish(self, state: State, won: bool) -> State:
        return replace(state, ending=Ending.MISSION)
