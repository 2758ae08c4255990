"""Handle pay, loyalty and mutiny, aboard and at the haven."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.career.captain import fate
from game.rules.career.data import calendar
from game.rules.career.data.enums import MEN_PER_UNIT, Ware
from game.rules.career.data.tables import CAPTAIN, HAVEN, PORT
from game.rules.career.data.tables.open_sea import VARIETY, Month
from game.rules.career.engine.actions import Action, ActionGroup
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.model.decisions import Payday
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import State


def wage(state: State) -> int:
    """Return a month's pay for one unit of the crew."""
    usual = state.ship.kind.wage
    due = VARIETY.wages.get(state.ship.rig, usual) if state.options.knacks else usual
    return due * state.rate("wages") // 100


def wages(state: State, *, haven: bool = False) -> int:
    """Return what is due for the month. The crew are due more after a rich one."""
    if haven:
        return state.haven.pirates * HAVEN.wage if state.haven else 0
    return usual_wages(state) * (VARIETY.shares.rich_times if month(state) == "rich" else 1)


def usual_wages(state: State) -> int:
    """Return the ship's wages in a usual month. Men in the hold draw the haven's wage."""
    return state.ship.crew * wage(state) + state.ship.store[Ware.PIRATES] * HAVEN.wage


def month(state: State) -> Month:
    """Return how the crew judge the time since pay day, by what the captain has gained in it."""
    if not state.options.crew_shares:
        return "usual"
    gained = (state.wealth - state.payday_wealth) // max(1, usual_wages(state))
    if gained < VARIETY.shares.lean_under:
        return "lean"
    return "usual" if gained < VARIETY.shares.rich_from else "rich"


def loyalty_change(state: State, rate: str, *, haven: bool = False) -> int:
    """Return what paying at that rate would do to loyalty."""
    lean = not haven and month(state) == "lean"
    return PORT.pay[rate].loyalty + VARIETY.shares.lean_loyalty * lean


def check_payday(tx: CareerTransition, *, haven: bool = False) -> None:
    """Open the Payday scene if it is the first of a month and wages are owed."""
    state = tx.state
    due = calendar.date_of(state.day) == 1 and state.day != state.options.opening
    if due and wages(state, haven=haven):
        tx.update(scene=Payday(haven))


def _offers(state: State) -> Iterator[Action]:
    """Offer each rate of pay. The haven pays from its own gold first."""
    haven = scene_of(state, Payday).haven
    chest = state.the_haven.store[Ware.GOLD] if haven else 0
    for name, pay in PORT.pay.items():
        yield Action("pay", name, gold=max(0, wages(state, haven=haven) * pay.share // 100 - chest))


def _pay(tx: CareerTransition, action: Action) -> None:
    haven, pay = scene_of(tx.state, Payday).haven, PORT.pay[action.what]
    # The month is judged as it stood before the action's gold was paid.
    unpaid = replace(tx.state, payday_wealth=tx.state.payday_wealth - action.gold)
    gold = wages(unpaid, haven=haven) * pay.share // 100
    if haven:
        tx.stock_haven({Ware.GOLD: action.gold - gold})
    tx.log(f"paid-{action.what}", who="haven" if haven else "crew", gold=gold)
    tx.change_loyalty(loyalty_change(unpaid, action.what, haven=haven), haven=haven)
    if tx.state.options.crew_shares and not haven:
        tx.update(payday_wealth=tx.state.wealth)
    tx.update(scene=None)


def bury_dead(tx: CareerTransition, dead: int, *, won: bool, haven: bool = False) -> None:
    """Log a fight's dead, and roll whether the losses lower loyalty."""
    state = tx.state
    left = state.the_haven.pirates if haven else state.ship.crew
    tenths = -(-10 * dead // (dead + left)) if dead else 0
    if dead:
        tx.log("buried", men=dead * MEN_PER_UNIT)
    if dead and tx.passes(odds(state, "lose_heart", their_dead=tenths, a_victory=won)):
        tx.change_loyalty(-1, haven=haven)


def check_mutiny(tx: CareerTransition) -> None:
    """Roll for a mutiny at the haven and aboard, wherever loyalty is 0."""
    state = tx.state
    if state.haven and state.haven.pirates and not state.haven.loyalty:
        order = odds(state, "keep_order", True)
        if tx.roll(order, captain_there=state.at_haven) > order.percent:
            _haven_mutinies(tx)
        else:
            (tx.log_and_interrupt if state.at_haven else tx.log)("order-kept", who="haven")
    if state.ship.crew and not state.ship.loyalty:
        if not tx.passes(odds(state, "keep_order")):
            tx.log_and_interrupt("mutiny", name=state.ship.name_id)
            fate.maroon(tx)
        tx.log_and_interrupt("order-kept", who="crew")


def empty_haven(tx: CareerTransition) -> None:
    """Remove the haven's men, stores, specialists and hostages."""
    state = tx.state
    tx.emit_gold_change(-state.the_haven.store[Ware.GOLD])
    tx.log("haven-stores-lost", gold=state.the_haven.store.wealth)
    tx.update_haven(pirates=0, store=Store())
    tx.update(
        specialists=tuple(man for man in state.specialists if not man.at_haven),
        hostages=tuple(hostage for hostage in state.hostages if hostage.aboard),
    )


def _haven_mutinies(tx: CareerTransition) -> None:
    empty_haven(tx)
    tx.update_haven(loyalty=CAPTAIN.loyalty)  # for whoever comes to the empty buildings
    tx.log_and_interrupt("haven-mutiny")
    if tx.state.at_haven:
        fate.maroon(tx)


PAYDAY = ActionGroup(_offers, {"pay": _pay})
