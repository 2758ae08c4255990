"""What may be done now, and why anything else may not."""

from collections.abc import Callable, Iterator
from itertools import chain

from game.core.wording import counted, sentence
from game.rules.conquest import (
    armies,
    bombardment,
    cards,
    decrees,
    forts,
    market,
    rounds,
    transport,
)
from game.rules.conquest.decrees import FORMS, PREPARATIONS, PURCHASES, Decree, Deed
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Phase, State
from game.rules.naval import actions, refusals
from game.rules.naval import choices as at_sea
from game.rules.naval.actions import Action

Choice = Action | Decree

_CHECKS: dict[Deed, Callable[[State, Decree], str | None]] = {
    Deed.HOME: rounds.why_not_home,
    Deed.READY: lambda state, _: (
        f"at least {NUMBERS.least_on_ships} points must go on ships"
        if market.owed_to_ships(state) and market.slipway(state)
        else None
    ),
    Deed.HARBOUR: rounds.why_not_harbour,
    Deed.TRADE: cards.why_not_trade,
    Deed.PLACE: cards.why_not_place,
    **dict.fromkeys(PURCHASES, market.why_not),
    Deed.MARCH: armies.why_not_march,
    Deed.ATTACK: armies.why_not_attack,
    Deed.LOAD: transport.why_not_load,
    Deed.UNLOAD: transport.why_not_unload,
    Deed.INVADE: transport.why_not_invade,
    Deed.STOW: transport.why_not_stow,
    Deed.CACHE: transport.why_not_cache,
    Deed.MEND: forts.why_not_mend,
    Deed.BOMBARD: bombardment.why_not,
    Deed.SHELL: bombardment.why_not,
    Deed.SALVO: forts.why_not_salvo,
}
_OUT_OF_SEASON = {
    Deed.HOME: "homes have been chosen",
    Deed.READY: "the fleets have been mustered",
    Deed.HARBOUR: "a harbour is named at the start of a turn, by a faction that has lost its own",
    Deed.PLACE: "you have no free armies to place",
    Deed.SEND: "no armies are waiting to be sent",
    **dict.fromkeys((Deed.FIGHT, Deed.WITHDRAW), "no landing is being fought"),
}


def legal(state: State) -> list[Choice]:
    if state.ending:
        return []
    if state.questions:
        return [*at_sea.legal(state)]
    business = _business(state)
    proposed = business[2] if business else _proposals(state)
    allowed = [each for each in proposed if not _fault(state, each)]
    return [*allowed] if business else [*at_sea.legal(state), *allowed]


def _fault(state: State, decree: Decree) -> str | None:
    check = _CHECKS.get(decree.verb)
    return check(state, decree) if check else None


def _business(state: State) -> tuple[str, tuple[Deed, ...], Iterator[Decree]] | None:
    """What must be settled before anything else: in words, its deeds, and what is proposed."""
    turn, places = state.campaign, [land.place for land in state.waters.lands]
    if state.phase is Phase.HOMES:
        return "homes are being chosen", (Deed.HOME,), (Decree(Deed.HOME, p) for p in places)
    if state.phase is Phase.MUSTER:
        offers = chain(market.proposals(state), [Decree(Deed.READY)])
        return "fleets are being mustered", (*PURCHASES, Deed.READY), offers
    if going := turn.detachment:
        counts = (Decree(Deed.SEND, detail=str(n)) for n in range(going.least, going.most + 1))
        return f"first send from {going.least} to {going.most} armies", (), counts
    if turn.landing:
        deeds = (Deed.FIGHT, Deed.WITHDRAW)
        return "first fight on, or withdraw", (), map(Decree, deeds)
    if state.turn.order:
        return None
    if rounds.needs_harbour(state):
        return "first name a harbour", (Deed.HARBOUR,), (Decree(Deed.HARBOUR, p) for p in places)
    if cards.must_trade(state):
        return "first trade a set of cards", (Deed.TRADE,), cards.trades(state)
    if turn.levies:
        sites = (Decree(Deed.PLACE, places[land]) for land in state.held(state.turn.seat))
        trades = cards.trades(state) if state.phase is Phase.BUYING else iter(())
        left = counted(len(turn.levies), "free army")
        return f"first place {left}", (Deed.PLACE, Deed.TRADE), chain(sites, trades)
    return None


def _proposals(state: State) -> Iterator[Decree]:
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


def why_not(state: State, notation: str) -> str:
    verb, *words = notation.split() or [""]
    if verb in FORMS:
        try:
            return refusal(state, decrees.parse(state.waters, Deed(verb), words))
        except ValueError as error:
            return sentence(str(error))
    if action := actions.parse(notation):
        business = None if state.questions else _business(state)
        return sentence(business[0]) if business else refusals.why_not(state, action)
    return "That is not an action. One is written like: move c4, march brazil peru, recruit, end."


def refusal(state: State, decree: Decree) -> str:
    """For one that is not legal."""
    return sentence(_cause(state, decree) or "that cannot be done now")


def _cause(state: State, decree: Decree) -> str | None:
    order, business = state.turn.order, _business(state)
    if state.questions:
        return f"there is a choice to make for {state.afloat[state.questions[0].ship].name}"
    if business and decree.verb not in business[1]:
        return business[0]
    if not business and decree.verb in _OUT_OF_SEASON:
        return _OUT_OF_SEASON[decree.verb]
    if decree.verb in PREPARATIONS and state.phase is Phase.ORDERS and not business:
        return "buying and trading come before the turn's first order"
    firing = decree.verb in (Deed.BOMBARD, Deed.SHELL)
    if order and not (firing and decree.square == state.afloat[order.ship].square):
        return f"{state.afloat[order.ship].name} must finish first"
    if decree.square and "SHIP" in FORMS[decree.verb]:
        ship = state.on.get(decree.square)
        if not ship or ship.seat != state.turn.seat:
            return "you have no ship there"
    return _fault(state, decree)
