"""Implements offering, accepting, refusing and breaking a truce."""

from collections.abc import Iterator

from game.core.wording import slug
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.events import BrokeTruce, MadeTruce, OfferedTruce, RefusedTruce, TruceEnded
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import State, Truce
from game.rules.conquest.transition import ConquestTransition
from game.rules.naval.transition import without

_NAMES = [slug(name) for name in NUMBERS.seats]


def offer_action(to: int, rounds: int, tribute: int = 0) -> LandAction:
    return LandAction(LandVerb.TRUCE, detail=f"{_NAMES[to]} {rounds} {tribute}")


def break_action(other: int) -> LandAction:
    return LandAction(LandVerb.BREAK, detail=_NAMES[other])


_TERMS = {
    offer_action(to, rounds, tribute).detail: (to, rounds, tribute)
    for to in range(len(_NAMES))
    for rounds in NUMBERS.truce.rounds
    for tribute in NUMBERS.truce.tributes
}


def other_party(action: LandAction) -> int:
    """Return the seat that a legal offer or breach names."""
    return _NAMES.index(action.detail.split()[0])


def terms(state: State, action: LandAction) -> Truce:
    """Return the truce that a legal offer would make."""
    to, rounds, tribute = _TERMS[action.detail]
    return Truce(state.turn.seat, to, state.round, rounds, tribute)


def breach_price(truce: Truce, breaker: int) -> int:
    """Return what the breaker must pay the other party: a fine, and any tribute that it took."""
    return NUMBERS.truce.fine + truce.tribute * (breaker == truce.to)


def last_refusal(state: State, seat: int, to: int) -> Truce | None:
    """Return the latest of the seat's offers that the other has refused, or None."""
    return next((each for each in state.refusals if (each.seat, each.to) == (seat, to)), None)


def proposals(state: State) -> Iterator[LandAction]:
    """Yield the offers and breaches that may be legal, for `choices` to check."""
    for to in range(state.options.players) if state.waters.options.truces else ():
        if state.truce(state.turn.seat, to):
            yield break_action(to)
        elif not why_no_talks(state, to):
            for rounds in NUMBERS.truce.rounds:
                yield from (offer_action(to, rounds, gold) for gold in NUMBERS.truce.tributes)


def why_no_talks(state: State, to: int) -> str | None:
    """Return why the seat to act can offer that seat no truce on any terms, or None."""
    seat, options = state.turn.seat, state.waters.options
    if not options.truces:
        return "this game is played without truces"
    if to >= options.players or to in state.beaten:
        return f"{NUMBERS.seats[to]} is not in the game"
    if state.allied(seat, to):
        return "a truce is made with an enemy"
    if state.truce(seat, to):
        return f"you have a truce with {NUMBERS.seats[to]} already"
    if options.teams or options.players - len(state.beaten) < 3:
        return "there are no truces when only two sides are left"
    if state.claimant in (seat, to):
        return "there is no truce with a faction that is about to win"
    return "you have broken a truce, and may offer no other" if seat in state.faithless else None


def why_not_offer(state: State, action: LandAction) -> str | None:
    if action.detail not in _TERMS:
        rounds, gold = (
            " or ".join(map(str, each)) for each in (NUMBERS.truce.rounds, NUMBERS.truce.tributes)
        )
        return f"a truce names a faction, then {rounds} rounds, then {gold} gold: truce black 2 0"
    seat, (to, _, tribute) = state.turn.seat, _TERMS[action.detail]
    if cause := why_no_talks(state, to):
        return cause
    if tribute > state.gold(seat):
        return f"that tribute is {tribute} gold, and you have {state.gold(seat)}"
    if tribute and state.harbour(to) is None:
        return f"{NUMBERS.seats[to]} has no harbour to pay tribute into"
    refused = last_refusal(state, seat, to)
    if refused and refused.round == state.round and tribute <= refused.tribute:
        return f"{NUMBERS.seats[to]} has refused you this turn, and will hear only a higher tribute"
    return None


def why_not_break(state: State, action: LandAction) -> str | None:
    seat = state.turn.seat
    truce = state.truce(seat, other_party(action)) if action.detail in _NAMES else None
    if not truce:
        return "you have no truce with that faction"
    if (price := breach_price(truce, seat)) > state.gold(seat):
        return f"breaking that truce costs {price} gold, and you have {state.gold(seat)}"
    return None


def offer(tx: ConquestTransition, action: LandAction) -> None:
    truce = terms(tx.state, action)
    tx.update_campaign(offer=truce)
    tx.emit(OfferedTruce(truce.seat, truce.to, truce.rounds, truce.tribute))


def answer(tx: ConquestTransition, action: LandAction) -> None:
    state, truce = tx.state, tx.state.campaign.offer
    assert truce
    tx.update_campaign(offer=None)
    if earlier := last_refusal(state, truce.seat, truce.to):
        tx.update(refusals=without(state.refusals, earlier))
    if action.verb is LandVerb.REFUSE:
        tx.update(refusals=(*tx.state.refusals, truce))
        tx.emit(RefusedTruce(truce.to, truce.seat))
    else:
        tx.update(truces=(*state.truces, truce))
        _pay(tx, truce.seat, truce.to, truce.tribute)
        tx.emit(MadeTruce(truce.seat, truce.to, truce.last_round, truce.tribute))


def breach(tx: ConquestTransition, action: LandAction) -> None:
    state, seat, other = tx.state, tx.seat, other_party(action)
    truce = state.truce(seat, other)
    assert truce
    faithless = tuple(sorted({*state.faithless, seat}))
    tx.update(truces=without(state.truces, truce), faithless=faithless)
    _pay(tx, seat, other, price := breach_price(truce, seat))
    tx.emit(BrokeTruce(seat, other, price))


def _pay(tx: ConquestTransition, seat: int, to: int, gold: int) -> None:
    """Move gold between harbours. If the payee's has fallen, the gold lies there to be won back."""
    tx.pay(tx.state.homes[seat], -gold)
    tx.pay(tx.state.homes[to], gold)


def expire(tx: ConquestTransition) -> None:
    """End the truces whose last round is over."""
    for truce in tx.state.truces:
        if truce.last_round <= tx.state.round:
            _end(tx, truce)


def end_all(tx: ConquestTransition, seat: int) -> None:
    """End the truces of a faction that is out, or is about to win."""
    for truce in tx.state.truces:
        if seat in (truce.seat, truce.to):
            _end(tx, truce)


def _end(tx: ConquestTransition, truce: Truce) -> None:
    tx.update(truces=without(tx.state.truces, truce))
    tx.emit(TruceEnded(truce.seat, truce.to))
