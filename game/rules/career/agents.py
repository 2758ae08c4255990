"""The Spy and the Assassin, put ashore out of sight of the guns, and what befalls their marks."""

from collections.abc import Iterator

from game.rules.career import company, haven, jobs, news
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.scribe import Scribe
from game.rules.career.state import Hostage, State
from game.rules.career.terms import Errand, Hour, Notable, Topic, Trade, Waters

_UNSEEN_GARRISON = 2


def why_not_abduct(state: State, who: Notable) -> str:
    cause = (
        "The haven has no room for another." if state.haven else "You have no haven to hold one."
    )
    return "" if haven.has_cell(state, who) else cause


def spying(state: State) -> Odds:
    return odds(state, "spy", a_large_town=state.here.kind is Waters.LARGE)


def striking(state: State, action: Action) -> Odds:
    """If the mark is at home. A garrison that is not known is taken to be medium."""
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
        barred = lacking(Trade.ASSASSIN) or unless((away, f"The {who} is not at home."))
        yield Action(Errand.ASSASSINATE, who, days=1, barred=barred)
        yield Action(Errand.KIDNAP, who, days=1, barred=barred or why_not_abduct(state, who))


def _spy(scribe: Scribe, _: Action) -> None:
    scribe.amend(hour=Hour.LOOKOUT)
    if scribe.passes(spying(scribe.state)):
        news.report(scribe, scribe.state.zone)
    else:
        _flee(scribe, Trade.SPY)


def _strike(scribe: Scribe, action: Action) -> None:
    scribe.amend(hour=Hour.LOOKOUT)
    who, chance = Notable(action.what), striking(scribe.state, action)
    if not news.learn(scribe, scribe.state.zone, [Topic(who)])[Topic(who)]:
        scribe.log("not-at-home", who=who)
    elif scribe.passes(chance):
        lay_hands_on(scribe, Errand(action.verb), who)
    else:
        _flee(scribe, Trade.ASSASSIN)


def _flee(scribe: Scribe, trade: Trade) -> None:
    if scribe.passes(odds(scribe.state, "agent_escapes")):
        scribe.log("agent-failed", trade=trade.label)
    else:
        company.amend(scribe, trade, None)
        scribe.log("agent-hanged", trade=trade.label)


def lay_hands_on(scribe: Scribe, errand: Errand, who: Notable) -> None:
    state = scribe.state
    news.note(scribe, state.zone, {Topic(who): 0})
    if errand is Errand.KIDNAP:
        scribe.amend(hostages=(*state.hostages, Hostage(who, state.zone)))
        scribe.log("abducted", who=who, town=state.here.name)
    else:
        scribe.log("assassinated", who=who, town=state.here.name)
        outlaw(scribe)
    jobs.report(scribe, errand, who)


def outlaw(scribe: Scribe) -> None:
    """The nation of the town here will never pardon him."""
    state = scribe.state
    if (nation := state.caribbean.nations[state.zone]) not in state.banned:
        scribe.amend(banned=(*state.banned, nation))
        scribe.log("banned", nation=nation.label)


DESK = Desk(_offers, {"spy": _spy, Errand.ASSASSINATE: _strike, Errand.KIDNAP: _strike})
