"""Orders that last from turn to turn: sail there, ferry gold, march there."""

from collections import deque
from typing import Literal

import msgspec
from msgspec import Struct

from game.client.naval.helm import Course
from game.rules.conquest.state import State
from game.rules.naval import treasure
from game.rules.naval.actions import Action, Verb
from game.rules.naval.ships import Ship

Watch = Literal["all", "mine", "none"]


class March(Struct, frozen=True):
    seat: int
    at: int
    goal: int
    armies: int
    with_gold: bool = False
    round: int = 0  # in which they last marched


class StandingOrders(Struct):
    """They are kept in the client's section of a save."""

    courses: dict[int, Course] = {}  # by ship, as are the ferries
    ferries: dict[int, int] = {}  # the wild island
    marches: list[March] = []
    watch: Watch = "mine"  # how much of the bots' turns is shown

    @classmethod
    def read(cls, data: object, state: State) -> "StandingOrders":
        """Any that do not fit the game are dropped."""
        try:
            orders = msgspec.convert(data, cls, str_keys=True)
        except msgspec.ValidationError:
            return cls()
        water, lands = state.waters.lanes.water, range(len(state.holdings))
        return cls(
            {s: c for s, c in orders.courses.items() if c.goals and set(c.goals) <= water.keys()},
            {
                s: land
                for s, land in orders.ferries.items()
                if land in lands and state.is_wild(land)
            },
            [m for m in orders.marches if m.at in lands and m.goal in lands and m.armies > 0],
            orders.watch,
        )

    def restore(self, kept: "StandingOrders") -> None:
        self.courses, self.ferries, self.marches = kept.courses, kept.ferries, kept.marches

    def written(self) -> object:
        return msgspec.json.decode(msgspec.json.encode(self))

    def review(self, state: State) -> None:
        """Drops those that are fulfilled, or can no longer be."""
        able = {ship.id: ship for ship in state.ships if ship.masts}
        self.ferries = {ship: land for ship, land in self.ferries.items() if ship in able}
        self.courses = {
            ship: course
            for ship, course in self.courses.items()
            if ship in able and able[ship].square not in course.goals
        }
        self.marches = [
            march
            for march in self.marches
            if state.holders[march.at] == march.seat
            and road(state, march.seat, march.at, march.goal)
        ]

    def due(self, state: State) -> list[March]:
        """The marches that have yet to go on this turn."""
        ours = (march for march in self.marches if march.seat == state.turn.seat)
        return [march for march in ours if march.round < state.round and state.spare(march.at)]

    def halt(self, land: int) -> None:
        self.marches = [march for march in self.marches if march.at != land]

    def release(self, ship: Ship) -> None:
        self.courses.pop(ship.id, None)
        self.ferries.pop(ship.id, None)

    def duty(self, state: State, ship: Ship) -> Course | Action | None:
        """What her orders ask of her now. A ferry with nothing to do there waits."""
        if ship.id not in self.ferries:
            return self.courses.get(ship.id)
        island, harbour = self.ferries[ship.id], state.harbour(ship.seat)
        if harbour is None or not state.open_to(ship, island) or ship.id in state.drawing:
            return None
        goal = harbour if ship.coins else island
        if state.island_of(ship) != goal:
            return course_for(state, goal)
        return Action(Verb.EXPLORE, ship.square) if treasure.may_draw(state, ship) else None

    def summary(self, state: State, ship: Ship) -> str:
        if ship.id in self.ferries:
            return f"ferries gold from {state.name(self.ferries[ship.id])}"
        return f"is bound for {self.courses[ship.id].name}" if ship.id in self.courses else ""


def course_for(state: State, land: int) -> Course:
    beaches = state.waters.lands[land].beaches
    return Course(tuple(b for b in beaches if b not in state.on) or beaches, state.name(land))


def road(state: State, seat: int, origin: int, goal: int) -> list[int]:
    """The lands to cross on the shortest way that needs no fight. Empty if there is none."""
    ways: dict[int, list[int]] = {origin: []}
    frontier = deque([origin])
    while frontier and goal not in ways:
        land = frontier.popleft()
        for near in state.waters.lands[land].borders:
            if near not in ways and state.holders[near] in (None, seat):
                ways[near] = [*ways[land], near]
                frontier.append(near)
    return ways.get(goal, [])
