"""Tells the missions what both naval games share."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.core.board import Board, Feature, MapValidator, Terrain
from game.missions.adapter import Adapter, Piece
from game.rules.naval import scenario
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship
from game.rules.naval.transition import AnyTransition

S = TypeVar("S", bound=Sea)


class NavalAdapter(Adapter[S]):
    has_tempers = True

    def board(self, state: S) -> Board:
        return state.waters.board

    def first_ids(self, state: S) -> Sequence[int]:
        return [ship.id for ship in state.ships]

    def piece(self, state: S, id: int) -> Piece | None:
        if not (ship := state.afloat.get(id)):
            return None
        square = (state.tug_of(ship) or ship).square  # a tow arrives with her tug
        return Piece(square, state.allied(0, ship.seat), ship.masts, crippled=not ship.masts)

    def allies(self, state: S) -> Sequence[int]:
        return state.partners(0)

    def seats(self, state: S, friendly: bool) -> list[int]:
        return [s for s in range(state.options.players) if state.allied(0, s) == friendly]

    def gold(self, state: S, friendly: bool) -> int:
        gold = map(state.gold, self.seats(state, friendly))
        return sum(gold) if friendly else max(gold)


def sail_in(tx: AnyTransition, feature: Feature, seat: int, validator: MapValidator) -> Ship | None:
    """Launch a reinforcement on the free open sea nearest to her place, if there is any."""
    sea: Sea = tx.state
    water = sea.waters.lanes.water
    if feature.square not in water or "coins" in feature.properties:
        validator.fault(feature, "a reinforcement must be on water, and brings no coins")
        return None
    near = sea.waters.board.grid.distances(feature.square, water)
    open_sea = (Terrain.SEA, Terrain.FOG)
    square = next((at for at in near if at not in sea.on and water[at] in open_sea), None)
    return square and scenario.launch(tx, replace(feature, square=square), seat, validator)
