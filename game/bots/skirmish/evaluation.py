"""Estimates one side's chance of winning."""

from math import sqrt

import numpy as np

from game.bots.naval.sea_tables import Floats
from game.bots.skirmish import features
from game.bots.skirmish.objectives import Objectives
from game.bots.skirmish.position import Position, Variations
from game.bots.skirmish.weights import DANGERS, ISLANDS, Style, Weights, factors
from game.missions.aims import Aims, aims_of
from game.rules.skirmish import endings
from game.rules.skirmish.state import State

# A bot with less hope than this lets the game end, and does not drag it out.
_DEFEAT = 0.02
_SUREST = 12.0  # log odds level off here, so that a win on the board beats any forecast
_LEADERS_CAUTION = 0.5  # the least that is left, as a stand-off would win it the game
_OPENING_ROUNDS = 2  # in which nothing is expected to happen
_FADING_ROUNDS = 5
_HALVING_DEFICIT = 8  # a bot this much gold behind has half its caution, where bounties are paid


class Evaluator:
    def __init__(self, weights: Weights, style: Style, seat: int) -> None:
        self.seat, self._weights, self._style = seat, weights, style
        self._factors = weights.signs[:, None] * factors(style)

    def value(self, state: State) -> float:
        """Return the chance of winning from a state or a view, which may be a finished game."""
        if result := endings.result(state):
            sides = {state.options.side(seat) for seat in result.winners}
            return max(_DEFEAT, (self.seat in result.winners) / len(sides))
        variations = Variations(position := Position(state))
        variations.add(position.squares[:1])
        return float(self.values(variations)[0])

    def values(self, variations: Variations) -> Floats:
        """Return the chance of winning in each variation."""
        position = variations.position
        side = position.state.options.side(self.seat)
        arrays, aims = variations.arrays(), self.aims(position.state)
        ships = features.ship_features(position, *arrays)
        measured, circumstances = features.measure(position, side, *arrays, ships)
        if aims and not aims.gold:
            measured[ISLANDS] = 0
        weights = np.exp(self._weights.table @ circumstances.reshape(len(circumstances), -1))
        terms = (measured * weights.reshape(measured.shape)).reshape(len(measured), 2, -1)
        ours, theirs = self._factors_in(position.state).T
        lead = (ours @ terms[:, 0] - theirs @ terms[:, 1]).reshape(-1, measured.shape[-1])
        if aims:
            objectives = Objectives(position, self.seat, self._style, *arrays, ships)
            lead = objectives.lead(lead, aims)
        odds_against: Floats = np.exp(-_SUREST * np.tanh(lead / _SUREST)).sum(axis=0)
        return 1 / (1 + odds_against)

    def aims(self, state: State) -> Aims | None:
        """Return a mission's aims. Playouts use the game's own rules, so these hold throughout."""
        if not state.mission:
            return None
        return aims_of(state.waters.board, state.mission, state.allied(0, self.seat))

    def _factors_in(self, state: State) -> Floats:
        """Return the factors, with less fear in a stand-off, when behind, or among many rivals."""
        gold = [endings.standing(state, seat)[0] for seat in range(state.options.players)]
        rivals = (held for seat, held in enumerate(gold) if state.hostile(seat, self.seat))
        lead = gold[self.seat] - max(rivals)
        fading = (state.idle_rounds - (0 if state.stirred else _OPENING_ROUNDS)) / _FADING_ROUNDS
        caution = max(_LEADERS_CAUTION * (lead > 0), 1 - max(0, fading))
        if state.waters.options.bounty:
            # A rival's coins restart the idle count, so fading alone never brings a loser out.
            caution /= 1 + max(0, -lead) / _HALVING_DEFICIT
            # Where each waits for the others to fight first, a game drags on for twice as long.
            caution /= sqrt(len({state.options.side(seat) for seat in range(len(gold))}) - 1)
        bolder = self._factors.copy()
        bolder[DANGERS, 0] *= caution
        return bolder
