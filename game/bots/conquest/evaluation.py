"""Values each land for one faction, estimates its threats, and maps where armies are wanted."""

from functools import cached_property
from math import ceil
from statistics import fmean

from game.bots.base import Stop
from game.bots.conquest import standings
from game.bots.conquest.chart import Chart, chart_for
from game.bots.conquest.weights import Weights
from game.bots.naval.sea_tables import Floats
from game.bots.search.budget import BudgetExhausted
from game.core.grid import Square
from game.missions.aims import aims_of
from game.rules.conquest import battles, endings, outlook, transport
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import State, aboard
from game.rules.naval import sailing
from game.rules.naval.ships import Ship

COIN = fmean(NUMBERS.coins)
RESERVE = 4  # armies that are enough for a land from which no enemy can be marched on
_HORIZON = 20  # rounds that a game with no limit is taken to have left
_PERSISTENCE = 1.4  # favours the goal that a ship is already heading for
_IDLE = 2.2  # the influence below which armies are better shipped
_HARBOUR_INFLUENCE = 0.3  # attracts armies that have nothing else to do
_BACKLOG = 12  # idle armies at which lifting them counts double
_MARCH = 0.72  # the share of a land's influence that spreads across one border
_ONLOOKERS = 0.7  # an enemy's loss is less than a gain, with others looking on
_FORBEARANCE = 0.35  # how much less the others' lands are worth while one runs away with the game
_OBJECTIVE = 12  # territories that a land is worth more, if a mission turns on it


class Evaluator:
    def __init__(self, state: State, seat: int, weights: Weights, stop: Stop | None = None) -> None:
        """Judge the position. Once `stop()` is true, `miles` raises `BudgetExhausted`."""
        self.state, self.seat, self.weights = state, seat, weights
        self.lands, self.options = state.waters.lands, state.waters.options
        self.held = state.held(seat)
        self.fleet = state.fleet(seat)
        foes = {other for other in range(self.options.players) if state.hostile(seat, other)}
        self.enemies = [ship for ship in state.ships if ship.seat in foes]
        self.hostile = [
            holder in foes or (holder is None and holding.armies > 0)
            for holder, holding in zip(state.holders, state.holdings, strict=True)
        ]
        # These may attack before the faction's next turn is over.
        self.attackers = foes | {
            truce.seat + truce.to - seat
            for truce in state.truces
            if seat in (truce.seat, truce.to) and truce.last_round == state.round
        }
        scorings = self.options.scorings
        self.rounds_left = scorings[-1] - state.round if scorings else _HORIZON
        progress, board = state.mission, state.waters.board
        self.aims = aims_of(board, progress, state.allied(0, seat)) if progress else None
        if self.aims:
            self.rounds_left = max(0, self.aims.last_round - state.round)
        if not self.rounds_left:
            self.attackers = {s for s in self.attackers if outlook.has_yet_to_play(state, s)}
        final = weights.finish > 0 and not self.rounds_left
        self.all_in = final and not self.attackers
        self.scoring = final or (weights.finish > 1 and state.round in scorings)
        self._stop = stop
        self._fields: dict[int, Floats] = {}

    @cached_property
    def chart(self) -> Chart:
        return chart_for(self.state.waters)

    def check_time(self) -> None:
        if self._stop and self._stop():
            raise BudgetExhausted

    def miles(self, land: int, square: Square) -> float:
        """Return the distance by sea from a square to the land's nearest beach."""
        if land not in self._fields:
            self.check_time()
            self._fields[land] = self.chart.miles(self.lands[land].beaches)
        return self._fields[land].item(self.chart.index[square])

    def persistence(self, ship: Ship, land: int) -> float:
        """Return a factor above 1 if the ship is already heading for `land`.

        The heading is the bot's only memory.
        """
        astern = self.state.waters.lanes.lines(ship.square)[(ship.heading + 4) % 8][:2]
        far = self.miles(land, ship.square)
        closing = astern and self.miles(land, astern[-1]) > far + len(astern) / 2
        return _PERSISTENCE if far < 2 or closing else 1.0

    def cargo(self, ship: Ship) -> float:
        return sum(coin or COIN for coin in ship.coins) + ARMY.cost * aboard(ship)

    def odds(self, force: int, land: int) -> float:
        holding = self.state.holdings[land]
        return battles.odds(force, holding.armies, holding.walls).wins if force > 0 else 0.0

    def defence(self, land: int) -> int:
        return self.state.holdings[land].defenders

    def is_ours(self, land: int) -> bool:
        return self.state.holders[land] == self.seat

    def is_open(self, land: int) -> bool:
        """Return whether the faction's armies can march in unopposed."""
        return self._open[land]

    def is_empty(self, land: int) -> bool:
        return self._open[land] and self.state.holders[land] is None

    @cached_property
    def _open(self) -> list[bool]:
        pairs = zip(self.state.holders, self.hostile, strict=True)
        return [holder == self.seat or (holder is None and not foe) for holder, foe in pairs]

    def strike_force(self, land: int) -> int:
        """Return how many armies could attack the faction from that land."""
        attacks = self.state.holders[land] in self.attackers
        return max(0, self.state.holdings[land].armies - 1) if attacks else 0

    @cached_property
    def leader(self) -> standings.Leader:
        return standings.leader(self.state)

    @cached_property
    def spite(self) -> dict[int | None, float]:
        """Return, by seat, how much more than usual its lands and ships are worth attacking."""
        state, (first, menace) = self.state, self.leader
        found: dict[int | None, float] = dict.fromkeys([None, *range(self.options.players)], 1.0)
        if not state.allied(self.seat, first):
            alarm = self.weights.leader_bias * menace
            for seat in range(self.options.players):
                leads = state.allied(seat, first)
                found[seat] = 1 + alarm if leads else 1 - _FORBEARANCE * min(1, alarm)
        return found

    def share(self, seat: int | None) -> float:
        """Return what the faction gains by each gold piece that the seat loses."""
        if seat is None:
            return 0.0
        duel = self.options.teams or self.options.players - len(self.state.beaten) == 2
        return 1.0 if duel else _ONLOOKERS * self.spite[seat]

    def must_take(self, land: int) -> bool:
        """Return whether any chance of taking the land is worth having, or the game is lost."""
        claimant, holder = self.state.claimant, self.state.holders[land]
        if self.weights.finish and claimant is not None and holder is not None:
            return self.state.allied(holder, claimant) and self.lands[land].continent is not None
        return self.all_in

    @cached_property
    def overwhelming(self) -> bool:
        """Return whether the faction has so many armies that it can win by attrition."""
        state = self.state
        enemies = (s for s in endings.surviving_seats(state) if not state.allied(self.seat, s))
        return state.armies(self.seat) > 3 * sum(map(state.armies, enemies)) + 20

    @cached_property
    def worth(self) -> list[float]:
        """Return the value of taking or keeping each land."""
        state, weights, seat, holders = self.state, self.weights, self.seat, self.state.holders
        worth = [weights.territory * (0.2 if each.continent is None else 1) for each in self.lands]
        for continent in state.waters.continents:
            owners = [holders[land] for land in continent.lands]
            size, ours, prize = len(owners), owners.count(seat), continent.bonus * weights.continent
            whole = owners[0] not in (None, seat) and owners.count(owners[0]) == size
            kept, taken = (
                prize * ((then / size) ** 2 / max(1, 1 + size - then) ** 0.7 + whole / 2)
                for then in (ours, ours + 1)
            )
            for land, owner in zip(continent.lands, owners, strict=True):
                worth[land] += kept if owner == seat else taken
        for owner, home in enumerate(state.capitals):
            if owner == seat or not state.allied(seat, owner):
                worth[home] += weights.territory * NUMBERS.enemy_home * 0.6
        spite, lands = self.spite, self.lands
        for land, holding in enumerate(state.holdings):
            worth[land] += holding.gold * 0.6 + 2.5 * (lands[land].wild and state.is_wild(land))
            if self.hostile[land]:
                worth[land] *= spite[holders[land]]
        if (harbour := state.harbour(seat)) is not None:
            worth[harbour] += weights.territory * 2
        for name in self.aims.lands if self.aims else ():
            worth[state.waters.places[name].number] += weights.territory * _OBJECTIVE
        return worth

    @cached_property
    def seaborne(self) -> dict[int, int]:
        """Return how many enemy armies could be landed on each coast on their next turn."""
        state, found = self.state, dict[int, int]()
        for ship in (s for s in self.enemies if s.seat in self.attackers and aboard(s)):
            reach, armies = sailing.speed(state, ship) + 1, aboard(ship)
            for land in self.chart.coasts_near(ship.square)[:8]:
                far = self.miles(land, ship.square)
                if far <= reach and (not far or transport.lands_on_arrival(state, ship, land)):
                    found[land] = found.get(land, 0) + armies
        return found

    @cached_property
    def threat(self) -> dict[int, float]:
        """Return how many armies could attack each land that the faction holds."""
        threat, seaborne = {}, self.seaborne
        for land in self.held:
            stacks = [*map(self.strike_force, self.lands[land].borders), seaborne.get(land, 0)]
            threat[land] = (max(stacks) + sum(stacks)) / 2
        return threat

    def guard(self, land: int) -> int:
        """Return the fewest armies that keep the land held."""
        return int(not self.state.holdings[land].walls or land == self.state.capitals[self.seat])

    @cached_property
    def garrison(self) -> dict[int, int]:
        """Return the armies wanted in each land held. A more valuable one is guarded more fully."""
        weights, wanted = self.weights, {}
        for land, threat in self.threat.items():
            care = min(1.15, self.worth[land] / weights.territory / 2.2) * weights.garrison_share
            armies = ceil(threat * care - 0.3) - self.state.holdings[land].walls
            wanted[land] = max(self.guard(land), armies)
        return wanted

    def surplus(self, land: int) -> int:
        armies = self.state.holdings[land].armies
        return max(0, min(self.state.spare(land), armies - self.garrison.get(land, 0)))

    @cached_property
    def influence(self) -> list[float]:
        """Return the value of one more army in each land, given where it could march."""
        state, is_open, hostile = self.state, self._open, self.hostile
        influence = [
            worth if holder is None and not foe else 0.0
            for worth, holder, foe in zip(self.worth, state.holders, hostile, strict=True)
        ]
        for land in self.held:
            armies = state.holdings[land].armies
            fronts = (self._assault(n, armies) for n in self.lands[land].borders if hostile[n])
            influence[land] = max(fronts, default=0)
            if (short := self.garrison[land] - armies) > 0:
                influence[land] = max(influence[land], self.worth[land] / (1.5 + short / 2))
        if (harbour := state.harbour(self.seat)) is not None:
            influence[harbour] = max(influence[harbour], _HARBOUR_INFLUENCE)
        frontier = [land for land, value in enumerate(influence) if value]
        frontier.sort(key=influence.__getitem__, reverse=True)
        for land in frontier:  # the list grows as influence spreads
            spread = influence[land] * _MARCH
            for near in self.lands[land].borders:
                if is_open[near] and influence[near] < spread:
                    influence[near] = spread
                    frontier.append(near)
        return influence

    def is_idle(self, land: int) -> bool:
        """Return whether armies there have little to march for."""
        return self.influence[land] < _IDLE

    @cached_property
    def fronts(self) -> set[int]:
        """Return the lands from which armies could march on an enemy, however far."""
        found, is_open = [land for land, hostile in enumerate(self.hostile) if hostile], self._open
        seen = set(found)
        for land in found:  # the list grows as the search spreads
            for near in self.lands[land].borders:
                if is_open[near] and near not in seen:
                    found.append(near)
                    seen.add(near)
        return seen

    def waiting(self, land: int) -> int:
        """Return how many armies in a land held have nothing better to do than take ship."""
        beyond = self.state.holdings[land].armies - self.garrison[land]
        if self.is_idle(land):
            return max(0, beyond)
        return beyond - RESERVE if beyond > RESERVE and land not in self.fronts else 0

    @cached_property
    def idle_armies(self) -> int:
        return sum(map(self.waiting, self.held))

    @property
    def backlog(self) -> float:
        """Return a weight from 0 to 2 that grows with the armies waiting for ships."""
        return min(2.0, self.idle_armies / _BACKLOG)

    def _assault(self, land: int, armies: int) -> float:
        """Return the value of attacking `land`, for each army needed.

        It falls once the force is ample.
        """
        needed = 1.3 * self.defence(land) + 1.5
        return (
            (self.worth[land] + self.weights.card) / needed * min(1, 1.5 * needed / max(1, armies))
        )
