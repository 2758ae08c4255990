"""Weighs every square that a ship could reach this turn, and finds the legs that lead there."""

from functools import cache, partial

import numpy as np

from game.bots.conquest import combat, sea_war
from game.bots.conquest.evaluation import Evaluator
from game.bots.naval import combat_value
from game.bots.naval.move import Move, MoveValues
from game.bots.naval.sea_tables import Floats, Indexes
from game.core.grid import DIRECTIONS, Square
from game.rules.conquest import blockades, forts
from game.rules.naval import contact, danger, gunnery, routes, sailing
from game.rules.naval.cards import Ability
from game.rules.naval.ships import Ship

_NEVER = -1e6
_LYING_IN_WAIT = 0.6  # what a shot next turn is worth to a ship that cannot move and fire
_FORT_RANGE = 10  # squares; the longest that a fort's gun carries
_PURSUIT = 0.6  # the chance that an enemy within reach comes for a shot


class Steering:
    def __init__(self, evaluator: Evaluator, ship: Ship, progress: Floats | None) -> None:
        """Prepare a ship's move. `progress` values each square by its nearness to her goal."""
        self._evaluator, self._ship, self._state = evaluator, ship, evaluator.state
        self._tables = tables = evaluator.chart.tables
        throws = [tuple(throw) for throw in routes.dice_odds(self._state, ship)]
        self._move = Move(tables, self._state, ship, throws)
        self._speed = sum(throw[-1][0] for throw in throws)
        reached = np.flatnonzero(self._move.reached)
        squares = [tables.squares[n] for n in reached.tolist()]
        exposed = [not self._state.hides(ship, square) for square in squares]
        self.values = np.full(tables.nowhere + 1, _NEVER)
        self.values[reached] = 0 if progress is None else progress[reached]
        war = self._shots(squares) + self._blockades(squares)
        if caution := evaluator.weights.caution:
            war -= caution * self._threats(squares, reached)
        self.values[reached] += war * exposed

    def legs(self) -> MoveValues:
        ship, tables = self._ship, self._tables
        peril = 0.1 * (ship.card.cost + self._evaluator.cargo(ship)) * (len(ship.card.guns) - 1)
        hazards = tables.hazards * peril * (not ship.has(Ability.PILOT))
        return self._move.values(self.values, hazards, self._rams())

    def value(self, square: Square) -> float:
        return float(self.values[self._tables.index[square]])

    def _near(self, within: float) -> list[Ship]:
        gap, at = self._state.waters.board.grid.gap, self._ship.square
        return [enemy for enemy in self._evaluator.enemies if gap(enemy.square, at) <= within]

    def _shots(self, squares: list[Square]) -> Floats:
        """Return the value of the ship's best shot from each square."""
        evaluator, ship, state = self._evaluator, self._ship, self._state
        reach = gunnery.longest_range(ship)
        at_ships = combat_value.shot_map(
            state, ship, self._near(self._speed + reach), reach,
            lambda enemy: partial(combat.broadside, evaluator, ship, enemy),
        )  # fmt: skip

        @cache
        def bombardment(land: int) -> float:
            kills = combat.kills_a_turn(evaluator, ship, land)
            return kills and kills * combat.kill_value(evaluator, land)

        shelling, values = combat.FORT_GUN_VALUE * combat.firepower(ship), []
        for square in squares:
            best = at_ships.get(square, 0.0)
            for land, mark in evaluator.chart.shores(square, reach):
                if evaluator.hostile[land]:
                    fort = state.holdings[land].fort
                    at_fort = fort and fort.standing and fort.square == mark
                    best = max(best, shelling if at_fort else bombardment(land))
            values.append(best)
        share = evaluator.weights.guns * (1 if state.has_captain(ship) else _LYING_IN_WAIT)
        return np.array([share * value for value in values])

    def _blockades(self, squares: list[Square]) -> Floats:
        """Return the tax that the ship would take, or save, by ending her move on each square."""
        evaluator, values = self._evaluator, np.zeros(len(squares))
        for seat in range(evaluator.options.players) if evaluator.options.blockade else ():
            land = self._state.harbour(seat)
            if land is not None and evaluator.miles(land, self._ship.square) < self._speed + 6:
                zone = blockades.waters(self._state.waters, land)
                worth = sea_war.station_value(evaluator, self._ship, seat)
                values += [worth * (square in zone) for square in squares]
        return values

    def _threats(self, squares: list[Square], reached: Indexes) -> Floats:
        """Return the harm to expect on each square before the ship's next turn."""
        evaluator, ship, state, tables = self._evaluator, self._ship, self._state, self._tables
        gap, harms = state.waters.board.grid.gap, combat.harms(evaluator, ship)
        lines: list[tuple[Square, float]] = []
        for land in evaluator.chart.coasts_near(ship.square):
            fort = state.holdings[land].fort
            near = fort and gap(fort.square, ship.square) < self._speed + _FORT_RANGE
            if fort and near and evaluator.hostile[land]:
                volley = partial(forts.volley, state, fort, ship)
                harm = {far: combat.harm(evaluator, ship, volley(far)) for far in (1, 4, 6)}
                # A fort's fire is certain, and so counts for more than a ship's.
                lines += (
                    (square, 2 * harm[1 if far < 4 else 4 if far < 6 else 6])
                    for square, far in forts.sightlines(state, fort)
                )
        values = np.zeros(len(squares))
        for enemy in self._near(self._speed + 12):
            reach, close = (
                gunnery.longest_range(enemy),
                combat.for_hits(harms, combat.firepower(enemy)),
            )
            if state.has_captain(enemy):
                gaps = evaluator.chart.gaps(enemy.square, tables.x[reached], tables.y[reached])
                values += _PURSUIT * close * (gaps < sailing.speed(state, enemy) + reach)
            elif not state.out_of_reach(enemy):
                by_distance = partial(_harm_at_distance, close)
                lines += danger.lines_of_fire(state, enemy.square, reach, ship, by_distance)
        covered = combat_value.threat_map(lines)
        return values + [covered.get(square, 0) for square in squares]

    def _rams(self) -> Floats | None:
        """Return the value of ending on each heading and square with a ram, or None for no ram."""
        state, ship, index, found = self._state, self._ship, self._tables.index, None
        for foe in self._near(self._speed + 1):
            worth = self._evaluator.weights.guns * combat.ram_value(self._evaluator, ship, foe)
            if worth <= 0:
                continue
            for way, line in enumerate(state.waters.lanes.lines(foe.square)):
                heading = (way + 4) % len(DIRECTIONS)
                if line and contact.ram_target(state, ship, line[0], heading):
                    if found is None:
                        found = np.full((len(DIRECTIONS), len(self.values)), _NEVER)
                    found[heading, index[line[0]]] = self.value(line[0]) + worth
        return found


def _harm_at_distance(close: float, distance: int) -> float:
    return close if distance < 4 else close / 2
