"""Forecasts when ships arrive, and chooses the ships that carry armies overseas."""

from collections.abc import Iterator
from math import ceil, inf
from typing import NamedTuple

from msgspec.structs import replace

from game.client.modes.conquest.orders import steps, waypoints
from game.client.modes.conquest.orders.roads import free_armies, roads_from, room_at
from game.client.modes.conquest.orders.standing_orders import StandingOrders
from game.client.modes.conquest.orders.tasks import Hunt, March, Task, Transport, Voyage
from game.client.play.ship_controller import Refusal
from game.core.grid import Square
from game.rules.conquest import battles, transport
from game.rules.conquest.state import State, aboard
from game.rules.naval import routes, sailing
from game.rules.naval.cards import Ability
from game.rules.naval.sea import Turn
from game.rules.naval.ships import Ship

_BUSY_TURNS = 2  # that a ship must save to be taken off another task
_PATIENCE = 2  # turns for which a force waits for one more ship


class Forecast(NamedTuple):
    turns: int  # until she arrives, or her armies land. This turn is 0.
    track: list[Square]  # the ends of her legs


class Expedition(NamedTuple):
    """Describes how a land's armies would be carried to a coast."""

    origin: int
    goal: int
    march: March | None  # to the port, if that is another land
    tasks: dict[int, Transport]  # by ship
    force: int  # that lands, with any that are aboard already
    turns: int  # until it does
    tracks: list[list[Square]]

    @property
    def armies(self) -> int:
        """Return how many leave the origin."""
        return sum(task.armies for task in self.tasks.values())


class _Lift(NamedTuple):
    """Holds the ships that could collect armies at one port, with the number for each."""

    port: int
    loads: dict[Ship, int]
    turns: float  # a rough figure, to compare ports by


def is_hemmed_in(state: State, ship: Ship) -> bool:
    """Return whether other ships leave a docked ship no way out."""
    waits = ship.id not in state.turn.done and state.island_of(ship) is not None
    return waits and sailing.is_free_to_move(state, ship) and not sailing.may_move(state, ship)


class Planner:
    def __init__(self, state: State, orders: StandingOrders) -> None:
        self.state, self._orders = state, orders
        self._passages: dict[tuple[Ship, tuple[Square, ...]], Forecast | None] = {}

    def sync(self, state: State) -> None:
        if state.turn.seat != self.state.turn.seat:
            self._passages = {}
        self.state = state

    def forecast(self, ship: Ship, task: Task) -> Forecast | None:
        """Return when and how she would get where her task sends her, or None."""
        if isinstance(task, Hunt) or is_hemmed_in(self.state, ship):
            return None
        if isinstance(task, Transport):
            muster = task.port is not None and steps.turns_to_muster(
                self.state, self._orders, ship, task
            )
            return self._landing(ship, task, muster)
        return self._arrival(ship, waypoints.goals(self.state, ship, task), self._first_turn(ship))

    def landing_turns(self, task: Transport) -> int | None:
        """Return in how many turns the whole force lands, or None if a ship of it has no way."""
        force = steps.consorts(self._orders, task).items()
        each = [self.forecast(self.state.afloat[ship], other) for ship, other in force]
        return max(found.turns for found in each if found) if all(each) else None

    def landing(self, ship: Ship, goal: int) -> Transport:
        """Return the task of landing the armies that she has aboard."""
        return Transport(goal, ship.id, self._odds(aboard(ship), goal))

    def expedition(self, origin: int, goal: int, armies: int) -> Expedition | Refusal:
        """Plan the soonest way to carry as many of those armies as there is room for."""
        state, seat, name = self.state, self.state.turn.seat, self.state.name(goal)
        if not state.waters.lands[goal].beaches:
            return Refusal(f"No open road leads to {name}, and it has no beach to land on.")
        if not (ships := list(self._carriers())):
            return Refusal("Armies cross water only in ships, and none of yours is free with room.")
        roads = roads_from(state, seat, origin)
        ports = (n for n in roads if state.holders[n] == seat and state.waters.lands[n].beaches)
        lifts = (self._lift(ships, port, len(roads[port]), goal, armies) for port in ports)
        if not (lift := min(filter(None, lifts), key=lambda each: each.turns, default=None)):
            return Refusal(f"No ship of yours can get from these armies to {name}.")

        carried, port = sum(lift.loads.values()), lift.port
        force = carried + sum(map(aboard, lift.loads))
        empties = port == origin and carried > free_armies(state, origin)
        leave = not (empties or state.holdings[port].walls) or port == state.capitals[seat]
        common = Transport(goal, next(iter(lift.loads)).id, self._odds(force, goal), port)
        tasks = {s.id: replace(common, armies=n, leave=int(leave)) for s, n in lift.loads.items()}
        found = [self._landing(ship, tasks[ship.id], len(roads[port])) for ship in lift.loads]
        if not all(found):
            return Refusal(f"No ship of yours can get from these armies to {name}.")
        march = March(seat, origin, port, carried) if port != origin else None
        turns, tracks = max(f.turns for f in found if f), [f.track for f in found if f]
        return Expedition(origin, goal, march, tasks, force, turns, tracks)

    def _odds(self, force: int, goal: int) -> float:
        holding = self.state.holdings[goal]
        if self.state.is_open(self.state.turn.seat, goal):
            return 1.0
        return battles.odds(force, holding.armies, holding.walls).wins

    def _carriers(self) -> Iterator[Ship]:
        state = self.state
        for ship in state.fleet(state.turn.seat):
            free = not isinstance(self._orders.tasks.get(ship.id), Transport)
            able = ship.masts and not is_hemmed_in(state, ship)
            if free and able and room_at(state, ship, state.homes[ship.seat]) > 0:
                yield ship

    def _lift(
        self, ships: list[Ship], port: int, marching: int, goal: int, armies: int
    ) -> _Lift | None:
        """Return the soonest ships for one port, leaving out any that would hold the rest up."""
        turns = {ship: self._rough_turns(ship, port, marching, goal) for ship in ships}
        soonest, loads = min(turns.values()), dict[Ship, int]()
        if soonest == inf:
            return None
        for ship in sorted(ships, key=turns.__getitem__):
            if armies and turns[ship] <= soonest + _PATIENCE:
                loads[ship] = min(armies, room_at(self.state, ship, port))
                armies -= loads[ship]
        # An army left behind counts as a turn lost, and a march must gain something.
        return _Lift(port, loads, max(turns[ship] for ship in loads) + armies + marching / 4)

    def _rough_turns(self, ship: Ship, port: int, marching: int, goal: int) -> float:
        state, lands = self.state, self.state.waters.lands
        if room_at(state, ship, port) <= 0:
            return inf
        here = routes.miles_to(state, ship, (ship.square,))
        there = routes.miles_to(state, ship, lands[goal].beaches)
        speed, start = max(1, sailing.speed(state, ship)), self._first_turn(ship)
        beaches = (ship.square,) if state.island_of(ship) == port else lands[port].beaches
        voyages = (
            max(marching, start + ceil(here[beach] / speed)) + there[beach] / speed
            for beach in beaches
            if beach in here and beach in there
        )
        busy = not isinstance(self._orders.tasks.get(ship.id), Voyage | None)
        return min(voyages, default=inf) + _BUSY_TURNS * busy

    def _first_turn(self, ship: Ship) -> int:
        """Return the first turn in which she can sail."""
        acted = ship.id in self.state.turn.done or self.state.order_of(ship)
        return int(bool(acted)) + (ship.pinned is not None or ship.tangled)

    def _landing(self, ship: Ship, task: Transport, muster: int) -> Forecast | None:
        state, turn, track = self.state, self._first_turn(ship), [ship.square]
        if task.port is None and state.island_of(ship) == task.goal:
            return Forecast(int(bool(transport.why_no_landing(state, ship))), track)
        if task.port is not None:
            if state.island_of(ship) == task.port:
                loads = int(bool(transport.why_no_explore(state, ship)))
            elif fetch := self._arrival(ship, waypoints.goals(state, ship, task), turn):
                loads, track = fetch.turns + (not ship.has(Ability.EXPLORER)), fetch.track
            else:
                return None
            turn, ship = max(loads, muster) + 1, replace(ship, square=track[-1])
        if not (out := self._arrival(ship, waypoints.berths(state, ship, task.goal), turn)):
            return None
        lands = out.turns + (not transport.lands_on_arrival(state, ship, task.goal))
        rested = transport.armies_able_to_land(state, ship) > 0
        return Forecast(max(lands, int(not rested)), track + out.track[1:])

    def _arrival(self, ship: Ship, goals: tuple[Square, ...], start: int) -> Forecast | None:
        """Forecast a passage that begins in that turn. Other ships, which move, are ignored."""
        if (ship, goals) not in self._passages:
            alone = replace(self.state, ships=(ship,), turn=Turn(ship.seat))
            found = routes.forecast(alone, ship, goals)
            self._passages[ship, goals] = None if found is None else Forecast(*found)
        if not (passage := self._passages[ship, goals]):
            return None
        return Forecast(start + passage.turns - 1 if passage.turns else 0, passage.track)
