"""Judges who is running away with the game, and so whom the others should turn on."""

from typing import NamedTuple

from game.rules.conquest import endings
from game.rules.conquest.state import State

_ARMY_POINTS = 0.2  # what an army promises at each scoring to come
_SAFE_LEAD, _RUNAWAY_LEAD = 1.0, 1.35  # the leader's standing over the second's
_NEAR_SUPREMACY = 0.7  # the share of the winning territories at which the alarm begins


class Leader(NamedTuple):
    seat: int
    menace: float  # from 0 for a level game to 1 for a runaway, and 2 for a claim to the crown


def leader(state: State) -> Leader:
    if state.claimant is not None:
        return Leader(state.claimant, 2.0)
    scorings = state.waters.options.scorings
    left = sum(at >= state.round for at in scorings) or 1
    armies = _ARMY_POINTS * (state.round not in scorings[-1:])
    own = {
        seat: state.points[seat]
        + left * (endings.crown_score(state, seat) + armies * state.armies(seat))
        for seat in endings.surviving_seats(state)
    }
    sides = {seat: sum(own.get(each, 0) for each in state.partners(seat)) for seat in own}
    first = max(own, key=lambda seat: (sides[seat], own[seat]))
    second = max((sides[seat] for seat in own if not state.allied(seat, first)), default=0)
    lead = (sides[first] / max(1, second) - _SAFE_LEAD) / (_RUNAWAY_LEAD - _SAFE_LEAD)
    held = sum(map(state.territories, state.partners(first))) / state.waters.supremacy
    near = (held - _NEAR_SUPREMACY) / (1 - _NEAR_SUPREMACY) * bool(scorings)
    return Leader(first, min(1.0, max(0.0, lead, near)))
