"""Decides which truces to offer, accept and break."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.conquest import combat
from game.bots.conquest.evaluation import Evaluator
from game.rules.conquest import blockades, endings, rounds, truces
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.state import Phase, Truce, aboard

_FAIR_ODDS = 0.4
_FRONTS = 3  # attacks that one faction can expect to make on another
_SAIL = 12  # squares within which ships are a danger
_HIT = 2.5  # the gold that a hit on a ship is worth
_WASTE = 0.2  # the share of a war between two that only profits the rest
_UNITY = 8.0  # the worth of any truce while a third runs away with the game
_APPEASEMENT = 40.0  # the cost of one with that runaway
_LEAST_GAIN = 3.0  # for which an offer is accepted
_SULK = 3  # rounds before a faction that has refused is asked again


class Balance(NamedTuple):
    """Holds what each of two factions stands to win from the other soon, in gold."""

    ours: float
    theirs: float


def balance(evaluator: Evaluator, other: int) -> Balance:
    seat = evaluator.seat
    return Balance(_pressure(evaluator, seat, other), _pressure(evaluator, other, seat))


def _pressure(evaluator: Evaluator, seat: int, victim: int) -> float:
    state, gap, gains = evaluator.state, evaluator.state.waters.board.grid.gap, []
    fleet, prey = state.fleet(seat), state.fleet(victim)
    for land in state.held(victim):
        near = (n for n in evaluator.lands[land].borders if state.holders[n] == seat)
        force = sum(max(0, state.holdings[n].armies - 1) for n in near)
        for beach in evaluator.lands[land].beaches[:1]:
            force += sum(aboard(ship) for ship in fleet if gap(ship.square, beach) < _SAIL)
        if (odds := evaluator.odds(force, land)) > _FAIR_ODDS:
            gains.append(odds * evaluator.worth[land])
    guns = (s for s in fleet if any(gap(s.square, other.square) < _SAIL for other in prey))
    at_sea, harbour = _HIT * sum(map(combat.firepower, guns)), state.harbour(victim)
    if evaluator.options.blockade and harbour is not None:
        raiders = any(ship.seat == seat for ship in blockades.ships_off(state, harbour))
        at_sea += 2 * rounds.income(state, victim) * raiders
    return sum(sorted(gains)[-_FRONTS:]) + at_sea


def _gain(evaluator: Evaluator, seat: int, other: int, stakes: Balance) -> float:
    """Return what a truce with `other` is worth to `seat`, whose side of `stakes` is `ours`."""
    first, menace = evaluator.leader
    politics = -_APPEASEMENT if first == other else 0 if first == seat else _UNITY
    return stakes.theirs - stakes.ours + _WASTE * sum(stakes) + politics * menace


def _has_room(evaluator: Evaluator, seat: int) -> bool:
    """Return whether the seat could make a truce, and still have an enemy to fight."""
    state = evaluator.state
    return sum(state.hostile(seat, other) for other in endings.surviving_seats(state)) > 1


def accepts(evaluator: Evaluator, offer: Truce) -> bool:
    """Return whether the evaluator's faction, to which the offer is made, does well to take it."""
    if not _has_room(evaluator, offer.to):
        return False
    gain = _gain(evaluator, offer.to, offer.seat, balance(evaluator, offer.seat))
    return _worth_accepting(gain, offer)


def _worth_accepting(gain: float, offer: Truce) -> bool:
    # A long truce is a greater sacrifice, but no greater a relief, since fronts move.
    return min(gain, gain * offer.rounds / 2) + offer.tribute > _LEAST_GAIN


def overture(evaluator: Evaluator, offers: Sequence[LandAction]) -> LandAction | None:
    """Return the offer that gains most and should be accepted, or None. One is made a turn."""
    state, seat = evaluator.state, evaluator.seat
    asked = any(t.seat == seat and t.round == state.round for t in (*state.refusals, *state.truces))
    timely = state.phase is Phase.BUYING and state.round > 1 and evaluator.rounds_left > 1
    if asked or not (offers and timely and _has_room(evaluator, seat)):
        return None
    best, choice = evaluator.weights.pride, None
    for other in dict.fromkeys(map(truces.other_party, offers)):
        refused = truces.last_refusal(state, seat, other)
        sulking = refused and state.round - refused.round < _SULK
        if sulking or other in state.faithless or not _has_room(evaluator, other):
            continue
        stakes = balance(evaluator, other)
        ours = _gain(evaluator, seat, other, stakes)
        theirs = _gain(evaluator, other, seat, Balance(*reversed(stakes)))
        for offer in offers if ours > best else ():
            terms = truces.terms(state, offer)
            if (
                terms.to == other
                and ours - terms.tribute > best
                and _worth_accepting(theirs, terms)
            ):
                best, choice = ours - terms.tribute, offer
    return choice


def betrayal(evaluator: Evaluator, offers: Sequence[LandAction]) -> LandAction | None:
    """Return the breach that is worth its price and the faction's good name, or None."""
    state, (first, menace) = evaluator.state, evaluator.leader
    for offer in offers if state.phase is Phase.BUYING else ():
        other = truces.other_party(offer)
        truce, stakes = state.truce(evaluator.seat, other), balance(evaluator, other)
        assert truce and offer.verb is LandVerb.BREAK
        gain = stakes.ours * (1 + menace * (first == other)) - stakes.theirs / 2
        if gain - truces.breach_price(truce, evaluator.seat) > evaluator.weights.honour:
            return offer
    return None
