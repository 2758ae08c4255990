"""Handle sending the Spy or the Assassin into a town, and kidnaps and assassinations."""

from collections.abc import Iterator

from game.rules.career.captain import news, specialists
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import Errand, Hour, Notable, Topic, Trade, Waters
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.state import Hostage, State
from game.rules.career.port import haven, jobs

_UNSEEN_GARRISON = 2


def why_not_abduct(state: State, who: Notable) -> str:
    cause = (
        "The haven has no room for another." if state.haven else "You have no haven to hold one."
    )
    return "" if haven.has_cell(state, who) else cause


def spy_odds(state: State) -> Odds:
    return odds(state, "spy", a_large_town=state.here.kind is Waters.LARGE)


def assassin_odds(state: State, action: Action) -> Odds:
    """Return the Assassin's odds if the target is at home. An unknown garrison counts as medium."""
    garrison = state.known(state.zone).get(Topic.GARRISON)
    return odds(
        state,
        "assassin",
        the_garrison=garrison.value if garrison else _UNSEEN_GARRISON,
        taking_them_alive=action.verb == Errand.KIDNAP,
        the_governor=action.what == Notable.GOVERNOR,
    )


def _offers(state: State) -> Iterator[Action]:
    def lacking(trade: Trade) -> str:
        return "" if state.has(trade) else f"You have no {trade.label} aboard who is fit."

    known = state.known(state.zone)
    yield Action("spy", days=1, barred=lacking(Trade.SPY))
    for who in Notable:
        away = Topic(who) in known and not known[Topic(who)].value
        barred = lacking(Trade.ASSASSIN) or first_reason((away, f"The {who} is not at home."))
        yield Action(Errand.ASSASSINATE, who, days=1, barred=barred)
        yield Action(Errand.KIDNAP, who, days=1, barred=barred or why_not_abduct(state, who))


def _spy(tx: CareerTransition, _: Action) -> None:
    tx.update(hour=Hour.LOOKOUT)
    if tx.passes(spy_odds(tx.state)):
        news.report(tx, tx.state.zone)
    else:
        _flee(tx, Trade.SPY)


def _send_assassin(tx: CareerTransition, action: Action) -> None:
    tx.update(hour=Hour.LOOKOUT)
    who, check = Notable(action.what), assassin_odds(tx.state, action)
    if not news.learn_facts(tx, tx.state.zone, [Topic(who)])[Topic(who)]:
        tx.log("not-at-home", who=who)
    elif tx.passes(check):
        kidnap_or_assassinate(tx, Errand(action.verb), who)
    else:
        _flee(tx, Trade.ASSASSIN)


def _flee(tx: CareerTransition, trade: Trade) -> None:
    if tx.passes(odds(tx.state, "agent_escapes")):
        tx.log("agent-failed", trade=trade)
    else:
        specialists.set_specialist(tx, trade, None)
        tx.log("agent-hanged", trade=trade)


def kidnap_or_assassinate(tx: CareerTransition, errand: Errand, who: Notable) -> None:
    state = tx.state
    news.record_facts(tx, state.zone, {Topic(who): 0})
    if errand is Errand.KIDNAP:
        tx.update(hostages=(*state.hostages, Hostage(who, state.zone)))
        tx.log("abducted", who=who, town=state.here.name)
    else:
        tx.log("assassinated", who=who, town=state.here.name)
        ban_from_pardon(tx)
    jobs.complete_if_matching(tx, errand, who)


def ban_from_pardon(tx: CareerTransition) -> None:
    """Bar any pardon from the nation of the town where the ship is."""
    state = tx.state
    if (nation := state.caribbean.nations[state.zone]) not in state.banned:
        tx.update(banned=(*state.banned, nation))
        tx.log("banned", nation=nation)


ACTIONS = ActionGroup(
    _offers, {"spy": _spy, Errand.ASSASSINATE: _send_assassin, Errand.KIDNAP: _send_assassin}
)
