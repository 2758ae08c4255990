"""Keeps every seat's standing orders, in play and in a save."""

from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.client.modes.conquest.orders.roads import land_route, room_at
from game.client.modes.conquest.orders.tasks import (
    Blockade,
    Escort,
    Ferry,
    Hunt,
    March,
    Task,
    Transport,
    Voyage,
)
from game.core.grid import Square
from game.rules.conquest.state import State, aboard
from game.rules.naval.ships import Ship

Watch = Literal["all", "mine", "none"]


class _FirstFormat(Struct):
    """Reads the two kinds of ship's order that the first release stored."""

    courses: dict[int, tuple[tuple[Square, ...], str]] = {}
    ferries: dict[int, int] = {}

    def tasks(self) -> dict[int, Task]:
        voyages = {ship: Voyage(*course) for ship, course in self.courses.items()}
        return {**voyages, **{ship: Ferry(land) for ship, land in self.ferries.items()}}


class StandingOrders(Struct):
    """Holds what is stored in the client's section of a save."""

    tasks: dict[int, Task] = {}  # by ship
    marches: list[March] = []
    watch: Watch = "mine"  # how much of the bots' turns is shown
    holding_fire: list[int] = []  # the seats whose ships and forts fire only when told to

    @classmethod
    def from_json(cls, data: object, state: State) -> "StandingOrders":
        """Read stored orders, dropping any that do not fit the game."""
        try:
            orders = msgspec.convert(data, cls, str_keys=True)
            tasks = msgspec.convert(data, _FirstFormat, str_keys=True).tasks() | orders.tasks
        except msgspec.ValidationError:
            return cls()
        lands = range(len(state.holdings))
        return replace(
            orders,
            tasks={ship: task for ship, task in tasks.items() if _fits_board(state, task)},
            marches=[
                m for m in orders.marches if m.at in lands and m.goal in lands and m.armies > 0
            ],
        )

    def to_json(self) -> object:
        return msgspec.json.decode(msgspec.json.encode(self))

    def fires_at_will(self, seat: int) -> bool:
        return seat not in self.holding_fire

    def toggle_fire(self, seat: int) -> None:
        self.holding_fire = sorted({*self.holding_fire} ^ {seat})

    def drop_stale(self, state: State) -> None:
        """Drop the orders that are fulfilled or can no longer be."""
        self.marches = [
            march
            for march in self.marches
            if state.holders[march.at] == march.seat
            and land_route(state, march.seat, march.at, march.goal)
        ]
        able = (ship for ship in state.ships if ship.masts and ship.id in self.tasks)
        left = {ship.id: self._remainder(state, ship, self.tasks[ship.id]) for ship in able}
        self.tasks = {ship: task for ship, task in left.items() if task}

    def _remainder(self, state: State, ship: Ship, task: Task) -> Task | None:
        """Return what is still to be done of a task, or None."""
        match task:
            case Voyage(goals):
                stands = ship.square not in goals
            case Ferry():
                stands = True
            case Hunt(foe):
                stands = foe in state.afloat and state.hostile(ship.seat, state.afloat[foe].seat)
            case Escort(charge):
                stands = charge in state.afloat and state.afloat[charge].seat == ship.seat
            case Blockade(land, holder):
                stands = state.holders[land] == holder
            case Transport(goal=goal, port=port):
                if port is not None and not self._can_collect(state, ship, task, port):
                    task = replace(task, port=None)
                may_land = state.is_open(ship.seat, goal) or state.is_enemy(ship.seat, goal)
                stands = may_land and (task.port is not None or aboard(ship) > 0)
        return task if stands else None

    def _can_collect(self, state: State, ship: Ship, task: Transport, port: int) -> bool:
        waiting = state.holders[port] == ship.seat and state.holdings[port].armies > task.leave
        coming = bool(self.bound_for(ship.seat, port))
        return room_at(state, ship, port) > 0 and (waiting or coming)

    def bound_for(self, seat: int, land: int) -> list[March]:
        return [march for march in self.marches if (march.seat, march.goal) == (seat, land)]

    def due(self, state: State) -> list[March]:
        """Return the marches that have yet to go on this turn."""
        ours = (march for march in self.marches if march.seat == state.turn.seat)
        return [march for march in ours if march.round < state.round and state.spare(march.at)]

    def collecting(self, land: int) -> dict[int, Transport]:
        """Return the tasks of the ships that are to take armies aboard at a land."""
        tasks = self.tasks.items()
        return {ship: t for ship, t in tasks if isinstance(t, Transport) and t.port == land}

    def reserved(self, state: State, land: int) -> int:
        """Return how many of a land's armies are about to march on, or are waiting for a ship."""
        marching = sum(march.armies for march in self.due(state) if march.at == land)
        coming = sum(march.armies for march in self.bound_for(state.turn.seat, land))
        tasks = self.collecting(land)
        docked = [ship.id for ship in state.ready if state.island_of(ship) == land]
        fetched = sum(task.armies for task in tasks.values()) - coming
        # Armies that have moved this turn will do for a ship that cannot load until later.
        rested = 0 if tasks.keys() & docked else state.holdings[land].spent
        return marching + max(0, fetched - rested)

    def has_orders(self, land: int) -> bool:
        return any(march.at == land for march in self.marches) or bool(self.collecting(land))

    def halt(self, land: int) -> None:
        """End the marches from a land, and release the ships that were coming for its armies."""
        self.marches = [march for march in self.marches if march.at != land]
        for ship in self.collecting(land):
            del self.tasks[ship]

    def release(self, ship: Ship) -> None:
        self.tasks.pop(ship.id, None)


def _fits_board(state: State, task: Task) -> bool:
    lands = state.waters.lands

    def is_coast(land: int) -> bool:
        return land in range(len(lands)) and bool(lands[land].beaches)

    match task:
        case Voyage(goals):
            return bool(goals) and set(goals) <= state.waters.lanes.water.keys()
        case Ferry(island):
            return is_coast(island) and state.is_wild(island)
        case Transport(goal=goal, port=port):
            collects = port is None or (is_coast(port) and task.armies > 0 and task.leave >= 0)
            return is_coast(goal) and collects
        case Blockade(land):
            return is_coast(land)
    return True
