"""Pay, loyalty and mutiny, aboard and at the haven."""

from collections.abc import Iterator

from game.rules.career import almanac, fate
from game.rules.career.actions import Action, Desk
from game.rules.career.checks import odds
from game.rules.career.scenes import Payday
from game.rules.career.scribe import Scribe, scene_of
from game.rules.career.state import State
from game.rules.career.store import Store
from game.rules.career.tables import CAPTAIN, HAVEN, PORT
from game.rules.career.terms import MEN_A_UNIT, Ware


def wages(state: State, *, haven: bool = False) -> int:
    """For a month, at the usual rate. Men in the hold draw the haven's wage."""
    if haven:
        return state.haven.pirates * HAVEN.wage if state.haven else 0
    return state.ship.crew * state.ship.kind.wage + state.ship.store[Ware.PIRATES] * HAVEN.wage


def call_payday(scribe: Scribe, *, haven: bool = False) -> None:
    state = scribe.state
    due = almanac.date_of(state.day) == 1 and state.day != state.options.opening
    if due and wages(state, haven=haven):
        scribe.amend(scene=Payday(haven))


def _offers(state: State) -> Iterator[Action]:
    """The haven pays from its own gold first."""
    haven = scene_of(state, Payday).haven
    chest = state.the_haven.store[Ware.GOLD] if haven else 0
    for name, pay in PORT.pay.items():
        yield Action("pay", name, gold=max(0, wages(state, haven=haven) * pay.share // 100 - chest))


def _pay(scribe: Scribe, action: Action) -> None:
    haven, pay = scene_of(scribe.state, Payday).haven, PORT.pay[action.what]
    gold = wages(scribe.state, haven=haven) * pay.share // 100
    if haven:
        scribe.stock_haven({Ware.GOLD: action.gold - gold})
    scribe.log(f"paid-{action.what}", who="the haven's men" if haven else "the crew", gold=gold)
    scribe.sway(pay.loyalty, haven=haven)
    scribe.amend(scene=None)


def count_the_dead(scribe: Scribe, dead: int, *, won: bool, haven: bool = False) -> None:
    state = scribe.state
    left = state.the_haven.pirates if haven else state.ship.crew
    tenths = -(-10 * dead // (dead + left)) if dead else 0
    if dead:
        scribe.log("buried", men=dead * MEN_A_UNIT)
    if dead and scribe.passes(odds(state, "lose_heart", their_dead=tenths, a_victory=won)):
        scribe.sway(-1, haven=haven)


def check_mutiny(scribe: Scribe) -> None:
    state = scribe.state
    if state.haven and state.haven.pirates and not state.haven.loyalty:
        order = odds(state, "keep_order", True)
        if scribe.roll(order, captain_there=state.at_haven) > order.percent:
            _haven_mutinies(scribe)
        else:
            (scribe.halt if state.at_haven else scribe.log)("order-kept", who="The haven's men")
    if state.ship.crew and not state.ship.loyalty:
        if not scribe.passes(odds(state, "keep_order")):
            scribe.halt("mutiny", name=state.ship.name)
            fate.maroon(scribe)
        scribe.halt("order-kept", who="The crew")


def empty_haven(scribe: Scribe) -> None:
    """Its people and stores are gone."""
    state = scribe.state
    scribe.reckon(-state.the_haven.store[Ware.GOLD])
    scribe.log("haven-stores-lost", gold=state.the_haven.store.wealth)
    scribe.amend_haven(pirates=0, store=Store())
    scribe.amend(
        specialists=tuple(man for man in state.specialists if not man.at_haven),
        hostages=tuple(hostage for hostage in state.hostages if hostage.aboard),
    )


def _haven_mutinies(scribe: Scribe) -> None:
    empty_haven(scribe)
    scribe.amend_haven(loyalty=CAPTAIN.loyalty)  # for whoever comes to the empty buildings
    scribe.halt("haven-mutiny")
    if scribe.state.at_haven:
        fate.maroon(scribe)


PAYDAY = Desk(_offers, {"pay": _pay})
