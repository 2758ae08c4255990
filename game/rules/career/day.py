"""The order of a day, which runs on by itself until the captain has something to decide."""

from collections.abc import Callable
from functools import partial

from game.core.wording import counted
from game.rules.career import (
    almanac,
    crew,
    fate,
    happenings,
    haven,
    jobs,
    lookout,
    siege,
    voyage,
    weather,
    yard,
)
from game.rules.career.almanac import LAST_DAY, NAVY_COMES, NAVY_RUMOURED
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.events import Dawned, WeekChecked
from game.rules.career.scenes import Fight, Reckoning
from game.rules.career.scribe import Overtaken, Scribe
from game.rules.career.state import Ending, State
from game.rules.career.tables import OMENS
from game.rules.career.terms import Calling, Hour, Nation, Rig, Weather, Wind

_WARNINGS = (31, 14)  # days left in the year
_NEXT = (*list(Hour)[1:], Hour.CALENDAR)
_MARGIN = 3  # days to allow for calms and storms


def run(scribe: Scribe) -> None:
    while not _awaits_the_captain(state := scribe.state):
        if state.hour is not Hour.HELM:  # an order moves the hour on only if it takes the day
            scribe.amend(hour=_NEXT[state.hour])
        try:
            _HOURS[state.hour](scribe)
        except Overtaken:
            continue


def _awaits_the_captain(state: State) -> bool:
    if state.hour is Hour.HELM and not state.course and state.adrift_until is None:
        return True
    return bool(state.scene or state.ending)


def _take_the_helm(scribe: Scribe) -> None:
    if scribe.state.adrift_until is None:
        voyage.steer(scribe)
    else:
        scribe.amend(hour=Hour.HAVEN)


def navy_coming(state: State, sunday: int) -> Odds:
    return odds(state, "nassau_raided", weeks=(sunday - NAVY_COMES) // 7)


def days_in_hand(state: State) -> int | None:
    """What is left of the year after sailing to the closest town that might pardon him."""
    if not state.open_towns:
        return None
    town = state.caribbean.zones.closest(state.zone, state.open_towns)
    return LAST_DAY - state.day + 1 - voyage.days_to(state, town)


def _read_the_calendar(scribe: Scribe) -> None:
    state = scribe.state
    for omen in sorted(state.omens):
        if state.omens[omen] < state.day:
            scribe.log("omen-passed", omen=OMENS[omen].name)
    scribe.amend(
        facts=tuple(fact for fact in state.facts if fact.until >= state.day),
        omens={omen: until for omen, until in state.omens.items() if until >= state.day},
    )
    haven.see_to_building(scribe)
    jobs.check_deadline(scribe)
    yard.finish_tasks(scribe)
    yard.check_refit(scribe)
    if state.day == NAVY_RUMOURED:
        scribe.halt("navy-rumoured")
    if almanac.has_weekly_checks(state.day):
        _pass_the_week(scribe)
    _warn_of_the_end(scribe)


def _pass_the_week(scribe: Scribe) -> None:
    state = scribe.state
    scribe.tell(WeekChecked())
    scribe.credit("week")
    scribe.amend(alarm={zone: level - 1 for zone, level in state.alarm.items() if level > 1})
    haven.pass_the_week(scribe)
    threatened = state.nassau_open and state.day >= NAVY_COMES
    if threatened and scribe.passes(navy_coming(state, state.day)):
        _close_nassau(scribe)


def _close_nassau(scribe: Scribe) -> None:
    caught = scribe.state.in_nassau
    if prizes := len(scribe.state.prizes):
        scribe.log("prizes-seized", prizes=counted(prizes, "prize"))
    scribe.amend(nassau_open=False, prizes=(), job=None)
    scribe.halt("nassau-closed")
    if caught:
        yard.drop_tasks(scribe)
        scribe.amend(docked_on=None, weather=Weather.GOOD, wind=Wind.MODERATE)
        guard = lookout.launch(scribe, Calling.WARSHIP, Rig.BRIGANTINE, Nation.ENGLAND)
        scribe.amend(scene=Fight((guard,)))
        scribe.log("blockaded", ship=guard.title)


def _warn_of_the_end(scribe: Scribe) -> None:
    """Each morning once time is short, unless she is making for a town that she can reach."""
    state = scribe.state
    if LAST_DAY - state.day > _WARNINGS[0] + len(state.caribbean.zones.places):
        return
    spare = days_in_hand(state)
    goal, left = state.course.goal if state.course else "", LAST_DAY - state.day + 1
    in_time = goal in state.open_towns and voyage.days_to(state, goal) <= left - _MARGIN
    if spare is None or state.adrift_until is not None or in_time:
        return
    if spare <= _MARGIN or left in _WARNINGS:
        scribe.halt("year-ending", days=counted(left, "day"))


def _turn_in(scribe: Scribe) -> None:
    state = scribe.state
    if state.adrift_until is not None and state.day >= state.adrift_until:
        fate.come_ashore(scribe)
    elif state.day < LAST_DAY:
        scribe.amend(day=state.day + 1, done_today=(), patrolling=False)
        scribe.tell(Dawned(state.day + 1))
    elif state.zone in state.open_towns:
        scribe.amend(scene=Reckoning(state.zone, "last-light"), course=None)
    else:
        fate.end(scribe, Ending("outlawed", state.here.name))


_HOURS: dict[Hour, Callable[[Scribe], None]] = {
    Hour.CALENDAR: _read_the_calendar,
    Hour.PAY: crew.call_payday,
    Hour.HAVEN_PAY: partial(crew.call_payday, haven=True),
    Hour.WEATHER: weather.blow,
    Hour.HAPPENING: happenings.draw,
    Hour.HELM: _take_the_helm,
    Hour.LOOKOUT: lookout.keep_watch,
    Hour.HAVEN: siege.watch_the_haven,
    Hour.MUTINY: crew.check_mutiny,
    Hour.NIGHT: _turn_in,
}
