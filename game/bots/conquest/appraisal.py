"""What each land is worth to one faction, what threatens it, and where armies are wanted."""

from functools import cached_property
from math import ceil
from statistics import fmean

from game.bots.conquest.doctrine import Doctrine
from game.core.grid import Square
from game.rules.conquest import battles, endings, transport
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import State, aboard
from game.rules.naval import sailing
from game.rules.naval.cards import Ability
from game.rules.naval.ships import Ship

FAR = 200.0
COIN = fmean(NUMBERS.coins)
_HORIZON = 20  # rounds that a game with no limit is taken to have left
_RESOLVE = 1.4
_IDLE = 2.2  # the pull below which armies are better shipped
_MUSTER = 0.3  # the pull of the harbour, on armies with nothing else to do
RESERVE = 4  # armies that are enough for any want where no enemy can be marched on
_BACKLOG = 12  # idle armies at which lifting them counts double
_MARCH = 0.72  # what a want is worth from one border farther off


class Appraisal:
    def __init__(self, state: State, seat: int, doctrine: Doctrine) -> None:
        self.state, self.seat, self.doctrine = state, seat, doctrine
        self.lands = state.waters.lands
        self.held = state.held(seat)
        self.fleet = state.fleet(seat)
        self.enemies = [ship for ship in state.ships if state.hostile(seat, ship.seat)]
        self.hostile = [state.is_enemy(seat, land) for land in range(len(self.lands))]
        scorings = state.waters.options.scorings
        self.rounds_left = scorings[-1] - state.round if scorings else _HORIZON
        self.all_in = doctrine.finish and bool(scorings) and not self.rounds_left
        self.scoring = doctrine.finish and state.round in scorings

    def miles(self, land: int) -> dict[Square, float]:
        return self.state.waters.lanes.miles(self.lands[land].beaches, True)

    def resolve(self, ship: Ship, land: int) -> float:
        """More than 1 if she is making for it already: her heading is all the memory there is."""
        miles, lines = self.miles(land), self.state.waters.lanes.lines(ship.square)
        far, astern = miles.get(ship.square, FAR), lines[(ship.heading + 4) % 8][:2]
        closing = astern and miles.get(astern[-1], FAR) > far + len(astern) / 2
        return _RESOLVE if far < 2 or closing else 1.0

    def cargo(self, ship: Ship) -> float:
        return sum(coin or COIN for coin in ship.coins) + ARMY.cost * aboard(ship)

    def odds(self, force: int, land: int) -> float:
        holding = self.state.holdings[land]
        return battles.odds(force, holding.armies, holding.walls).wins if force > 0 else 0.0

    def defence(self, land: int) -> int:
        return self.state.holdings[land].armies + self.state.holdings[land].walls

    @cached_property
    def leader(self) -> int | None:
        """The enemy to beat, if one is ahead."""
        state = self.state
        seats = endings.standing(state)
        best = max(seats, key=lambda seat: state.points[seat] + 2 * endings.worth(state, seat))
        return best if state.hostile(self.seat, best) else None

    @cached_property
    def overwhelming(self) -> bool:
        """Whether it can afford to wear the enemy down, battle after lost battle."""
        state = self.state
        enemies = (seat for seat in endings.standing(state) if state.hostile(self.seat, seat))
        return state.armies(self.seat) > 3 * sum(map(state.armies, enemies)) + 20

    @cached_property
    def worth(self) -> list[float]:
        """Of taking each land, or of keeping it."""
        state, doctrine, seat = self.state, self.doctrine, self.seat
        worth = [doctrine.territory * (0.2 if each.continent is None else 1) for each in self.lands]
        for continent in state.waters.continents:
            holders = [state.holders[land] for land in continent.lands]
            size, ours, prize = (
                len(holders),
                holders.count(seat),
                continent.bonus * doctrine.continent,
            )
            whole = holders.count(holders[0]) == size and self.hostile[continent.lands[0]]
            for land, holder in zip(continent.lands, holders, strict=True):
                then = ours + (holder != seat)
                worth[land] += prize * ((then / size) ** 2 / (1 + size - then) ** 0.7 + whole / 2)
        for owner, home in enumerate(state.capitals):
            if owner == seat or state.hostile(seat, owner):
                worth[home] += doctrine.territory * NUMBERS.enemy_home * 0.6
        lead = 0 if self.leader is None else state.territories(self.leader) / state.waters.supremacy
        envy = doctrine.envy * (1 + 30 * max(0, lead - 0.7))  # it soars as the leader nears a win
        for land, holding in enumerate(state.holdings):
            worth[land] += holding.gold * 0.6 + 2.5 * state.is_wild(land)
            if self.hostile[land] and holding.seat == self.leader:
                worth[land] *= 1 + envy
        if (harbour := state.harbour(seat)) is not None:
            worth[harbour] += doctrine.territory * 2
        return worth

    @cached_property
    def threat(self) -> dict[int, float]:
        """The armies that could fall on each land that it holds."""
        state, threat = self.state, {}
        laden = [ship for ship in self.enemies if aboard(ship)]
        for land in self.held:
            stacks = [
                state.holdings[near].armies - 1
                for near in self.lands[land].borders
                if self.hostile[near]
            ]
            if laden and self.lands[land].beaches:
                stacks.append(sum(aboard(ship) for ship in laden if self._could_land(ship, land)))
            threat[land] = max(0, (max(stacks, default=0) + sum(stacks)) / 2)
        return threat

    def _could_land(self, ship: Ship, land: int) -> bool:
        """On her next turn."""
        state = self.state
        prompt = ship.has(Ability.EXPLORER) or transport.lands_freely(state, ship.seat, land)
        return self.miles(land).get(ship.square, FAR) <= prompt * (sailing.speed(state, ship) + 1)

    def guard(self, land: int) -> int:
        """The fewest armies that keep it held."""
        return int(not self.state.holdings[land].walls or land == self.state.capitals[self.seat])

    def garrison(self, land: int) -> int:
        """The armies that it wants there. A land that is worth more is guarded more fully."""
        care = min(1.15, self.worth[land] / self.doctrine.territory / 2.2) * self.doctrine.watch
        wanted = ceil(self.threat[land] * care - 0.3) - self.state.holdings[land].walls
        return max(self.guard(land), wanted)

    def surplus(self, land: int) -> int:
        armies = self.state.holdings[land].armies
        return max(0, min(self.state.spare(land), armies - self.garrison(land)))

    def is_open(self, land: int) -> bool:
        """Whether its armies can march in."""
        return self.state.holders[land] in (None, self.seat)

    @cached_property
    def pull(self) -> list[float]:
        """What one more army is worth in each land, for what it could go on to do by marching."""
        state, pull = self.state, [0.0] * len(self.lands)
        for land, each in enumerate(self.lands):
            if state.holders[land] is None:
                pull[land] = self.worth[land]
            elif state.holders[land] == self.seat:
                armies = state.holdings[land].armies
                fronts = (
                    self._assault(near, armies) for near in each.borders if self.hostile[near]
                )
                pull[land] = max(fronts, default=0)
                if (short := self.garrison(land) - armies) > 0:
                    pull[land] = max(pull[land], self.worth[land] / (1.5 + short / 2))
        if (harbour := state.harbour(self.seat)) is not None:
            pull[harbour] = max(pull[harbour], _MUSTER)
        frontier = sorted(range(len(pull)), key=lambda land: -pull[land])
        for land in frontier:  # grows as wants spread
            for near in self.lands[land].borders:
                if self.is_open(near) and pull[near] < pull[land] * _MARCH:
                    pull[near] = pull[land] * _MARCH
                    frontier.append(near)
        return pull

    def is_idle(self, land: int) -> bool:
        """Whether armies there have little to march for."""
        return self.pull[land] < _IDLE

    @cached_property
    def fronts(self) -> set[int]:
        """The lands from which its armies could march on an enemy, however far."""
        found = [land for land, hostile in enumerate(self.hostile) if hostile]
        seen = set(found)
        for land in found:  # grows
            more = [n for n in self.lands[land].borders if self.is_open(n) and n not in seen]
            found += more
            seen.update(more)
        return seen

    def waiting(self, land: int) -> int:
        """The armies there that have nothing better to do than take ship."""
        beyond = self.state.holdings[land].armies - self.garrison(land)
        if self.is_idle(land):
            return max(0, beyond)
        return 0 if land in self.fronts else max(0, beyond - RESERVE)

    @cached_property
    def idle_armies(self) -> int:
        return sum(map(self.waiting, self.held))

    @property
    def backlog(self) -> float:
        """From 0 to 2, as armies that wait for ships crowd out other cares."""
        return min(2.0, self.idle_armies / _BACKLOG)

    def _assault(self, land: int, armies: int) -> float:
        """For each army that it takes. A host that is ample already needs no more."""
        needed = 1.3 * self.defence(land) + 1.5
        return (
            (self.worth[land] + self.doctrine.card) / needed * min(1, 1.5 * needed / max(1, armies))
        )
