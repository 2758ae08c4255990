"""Lists the legal actions of Empires of Sail, and explains why any other is refused."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from game.core.wording import counted, sentence
from game.rules.conquest import actions as land_actions
from game.rules.conquest import armies, bombardment, cards, forts, market, rounds, transport, truces
from game.rules.conquest.actions import FORMS, PREPARATIONS, PURCHASES, LandAction, LandVerb
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Phase, State
from game.rules.naval import actions, refusals
from game.rules.naval import choices as naval_choices
from game.rules.naval.actions import Action

Choice = Action | LandAction

_CHECKS: dict[LandVerb, Callable[[State, LandAction], str | None]] = {
    LandVerb.HOME: rounds.why_not_home,
    LandVerb.READY: lambda state, _: (
        f"at least {state.waters.options.least_on_ships} points must go on ships"
        if market.owed_to_ships(state) and market.launch_square(state)
        else None
    ),
    LandVerb.HARBOUR: rounds.why_not_harbour,
    LandVerb.TRADE: cards.why_not_trade,
    LandVerb.PLACE: cards.why_not_place,
    **dict.fromkeys(PURCHASES, market.why_not),
    LandVerb.MARCH: armies.why_not_march,
    LandVerb.ATTACK: armies.why_not_attack,
    LandVerb.LOAD: transport.why_not_load,
    LandVerb.UNLOAD: transport.why_not_unload,
    LandVerb.INVADE: transport.why_not_invade,
    LandVerb.STOW: transport.why_not_stow,
    LandVerb.CACHE: transport.why_not_cache,
    LandVerb.MEND: forts.why_not_mend,
    LandVerb.BOMBARD: bombardment.why_not,
    LandVerb.SHELL: bombardment.why_not,
    LandVerb.SALVO: forts.why_not_salvo,
    LandVerb.TRUCE: truces.why_not_offer,
    LandVerb.BREAK: truces.why_not_break,
}
_WRONG_TIME = {
    LandVerb.HOME: "homes have been chosen",
    LandVerb.READY: "the fleets have been mustered",
    LandVerb.HARBOUR: (
        "a harbour is named at the start of a turn, by a faction that has lost its own"
    ),
    LandVerb.PLACE: "you have no free armies to place",
    LandVerb.SEND: "no armies are waiting to be sent",
    **dict.fromkeys((LandVerb.FIGHT, LandVerb.WITHDRAW), "no landing is being fought"),
    **dict.fromkeys((LandVerb.ACCEPT, LandVerb.REFUSE), "no truce has been offered to you"),
}


class _Required(NamedTuple):
    """Describes a decision that must be made before any other."""

    reason: str  # why anything else is refused
    verbs: tuple[LandVerb, ...]  # those that are refused for reasons of their own
    candidates: Iterator[LandAction]


def legal(state: State) -> list[Choice]:
    if state.ending:
        return []
    if state.questions:
        return [*naval_choices.legal(state)]
    required = _required_decision(state)
    proposed = required.candidates if required else _proposals(state)
    allowed = [each for each in proposed if not _check(state, each)]
    return [*allowed] if required else [*naval_choices.legal(state), *allowed]


def _check(state: State, action: LandAction) -> str | None:
    check = _CHECKS.get(action.verb)
    return check(state, action) if check else None


def _required_decision(state: State) -> _Required | None:
    """Return the decision that must be made before any other, or None."""
    turn, places = state.campaign, [land.place for land in state.waters.lands]
    if state.phase is Phase.HOMES:
        return _Required(
            "homes are being chosen",
            (LandVerb.HOME,),
            (LandAction(LandVerb.HOME, p) for p in places),
        )
    if state.phase is Phase.MUSTER:
        offers = chain(market.proposals(state), [LandAction(LandVerb.READY)])
        return _Required("fleets are being mustered", (*PURCHASES, LandVerb.READY), offers)
    if turn.offer:
        reason = f"first accept or refuse the truce that {NUMBERS.seats[turn.offer.seat]} offers"
        return _Required(reason, (), map(LandAction, (LandVerb.ACCEPT, LandVerb.REFUSE)))
    if detachment := turn.detachment:
        counts = (
            LandAction(LandVerb.SEND, detail=str(n))
            for n in range(detachment.least, detachment.most + 1)
        )
        return _Required(
            f"first send from {detachment.least} to {detachment.most} armies", (), counts
        )
    if turn.landing:
        verbs = (LandVerb.FIGHT, LandVerb.WITHDRAW)
        return _Required("first fight on, or withdraw", (), map(LandAction, verbs))
    if state.turn.order:
        return None
    if rounds.needs_harbour(state):
        return _Required(
            "first name a harbour",
            (LandVerb.HARBOUR,),
            (LandAction(LandVerb.HARBOUR, p) for p in places),
        )
    if cards.must_trade(state):
        return _Required("first trade a set of cards", (LandVerb.TRADE,), cards.trades(state))
    if turn.levies:
        sites = (LandAction(LandVerb.PLACE, places[land]) for land in state.held(state.turn.seat))
        trades = cards.trades(state) if state.phase is Phase.BUYING else iter(())
        left = counted(len(turn.levies), "free army")
        return _Required(
            f"first place {left}", (LandVerb.PLACE, LandVerb.TRADE), chain(sites, trades)
        )
    return None


def _proposals(state: State) -> Iterator[LandAction]:
    if order := state.turn.order:
        yield from bombardment.proposals(state, state.afloat[order.ship])
        return
    if state.phase is Phase.BUYING:
        yield from cards.trades(state)
        yield from market.proposals(state)
    yield from armies.proposals(state)
    yield from transport.proposals(state)
    yield from forts.proposals(state)
    for ship in state.ready:
        yield from bombardment.proposals(state, ship)
    yield from truces.proposals(state)


def parse(state: State, notation: str) -> Choice | None:
    """Return the action with this notation, whether or not it is legal, or None if there is none.

    Raise `ValueError`, with words for a player, if an order on land is written wrongly.
    """
    verb, *words = notation.split() or [""]
    if verb in FORMS:
        return land_actions.parse(state.waters, LandVerb(verb), words)
    return actions.parse(notation)


def why_not(state: State, notation: str) -> str:
    try:
        action = parse(state, notation)
        if isinstance(action, LandAction):
            return refusal(state, action)
    except ValueError as error:
        return sentence(str(error))
    if action:
        required = None if state.questions else _required_decision(state)
        return sentence(required.reason) if required else refusals.why_not(state, action)
    return "That is not an action. One is written like: move c4, march brazil peru, recruit, end."


def refusal(state: State, action: LandAction) -> str:
    """Return a sentence that says why an illegal action is refused."""
    return sentence(_cause(state, action) or "that cannot be done now")


def _cause(state: State, action: LandAction) -> str | None:
    order, required = state.turn.order, _required_decision(state)
    if state.questions:
        return f"there is a choice to make for {state.afloat[state.questions[0].ship].name}"
    if required and action.verb not in required.verbs:
        return required.reason
    if not required and action.verb in _WRONG_TIME:
        return _WRONG_TIME[action.verb]
    if action.verb in PREPARATIONS and state.phase is Phase.ORDERS and not required:
        return "buying and trading come before the turn's first order"
    firing = action.verb in (LandVerb.BOMBARD, LandVerb.SHELL)
    if order and not (firing and action.square == state.afloat[order.ship].square):
        return f"{state.afloat[order.ship].name} must finish first"
    if action.square and "SHIP" in FORMS[action.verb]:
        ship = state.on.get(action.square)
        if not ship or ship.seat != state.turn.seat:
            return "you have no ship there"
    return _check(state, action)
