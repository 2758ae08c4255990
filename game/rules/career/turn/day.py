"""Run the phases of each day until the player has something to decide."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.rules.career.captain import crew, fate
from game.rules.career.data import calendar
from game.rules.career.data.calendar import LAST_DAY, NAVY_COMES, NAVY_RUMOURED
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import Calling, Hour, Nation, Rig, Weather, Wind
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import ActionInterrupted, CareerTransition
from game.rules.career.land import siege
from game.rules.career.model.decisions import Fight, Reckoning
from game.rules.career.model.events import Dawned, WeekChecked
from game.rules.career.model.state import Ending, State
from game.rules.career.port import haven, jobs, yard
from game.rules.career.quests import contracts
from game.rules.career.quests.review import review
from game.rules.career.sailing import encounters, hunter, passages, voyage, weather
from game.rules.career.turn import lookout, random_events

_WARNING_DAYS = (31, 14)  # days left in the year
_NEXT_HOUR = (*list(Hour)[1:], Hour.CALENDAR)
_MARGIN = 3  # days to allow for calms and storms


def run(tx: CareerTransition) -> None:
    """Advance hour by hour until a decision is needed or the career ends."""
    seen = review(tx, 0)
    while not _needs_decision(state := tx.state):
        if state.hour is not Hour.HELM:  # an order moves the hour on only if it takes the day
            tx.update(hour=_NEXT_HOUR[state.hour])
        with suppress(ActionInterrupted):
            _HOUR_HANDLERS[state.hour](tx)
        seen = review(tx, seen)


def _needs_decision(state: State) -> bool:
    if state.hour is Hour.HELM and not state.course and state.adrift_until is None:
        return True
    return bool(state.scene or state.ending)


def _follow_orders(tx: CareerTransition) -> None:
    if tx.state.adrift_until is None:
        voyage.follow_course(tx)
    else:
        tx.update(hour=Hour.HAVEN)


def _keep_lookout(tx: CareerTransition) -> None:
    contracts.count_blockade(tx)
    lookout.look_out(tx)


def navy_odds(state: State, sunday: int) -> Odds:
    """Return the odds that the Royal Navy takes Nassau on that Sunday."""
    return odds(state, "nassau_raided", weeks=(sunday - NAVY_COMES) // 7)


def spare_days(state: State) -> int | None:
    """Return the days of the year left after sailing to the closest town that may pardon.

    Return None if there is no such town.
    """
    if not state.open_towns:
        return None
    town = state.caribbean.zones.closest(state.zone, state.open_towns)
    return LAST_DAY - state.day + 1 - voyage.days_to(state, town)


def _start_day(tx: CareerTransition) -> None:
    state = tx.state
    for omen in sorted(state.omens):
        if state.omens[omen] < state.day:
            tx.log("omen-passed", omen=omen)
    tx.update(
        facts=tuple(fact for fact in state.facts if fact.until >= state.day),
        omens={omen: until for omen, until in state.omens.items() if until >= state.day},
    )
    haven.finish_building(tx)
    jobs.check_deadline(tx)
    yard.finish_tasks(tx)
    yard.check_refit(tx)
    passages.start_day(tx)
    hunter.start_day(tx)
    if calendar.is_sunday(state.day):
        passages.hear_weekly_news(tx)
    if state.day == NAVY_RUMOURED:
        tx.log_and_interrupt("navy-rumoured")
    if calendar.has_weekly_checks(state.day):
        _run_weekly_checks(tx)
    _warn_of_year_end(tx)


def _run_weekly_checks(tx: CareerTransition) -> None:
    state = tx.state
    tx.emit(WeekChecked())
    tx.credit("week")
    tx.update(alarm={zone: level - 1 for zone, level in state.alarm.items() if level > 1})
    haven.run_weekly_checks(tx)
    threatened = state.nassau_open and state.day >= NAVY_COMES
    if threatened and tx.passes(navy_odds(state, state.day)):
        _close_nassau(tx)


def _close_nassau(tx: CareerTransition) -> None:
    caught = tx.state.in_nassau
    if prizes := len(tx.state.prizes):
        tx.log("prizes-seized", prizes=prizes)
    tx.update(nassau_open=False, prizes=(), job=None)
    tx.log_and_interrupt("nassau-closed")
    if caught:
        yard.drop_tasks(tx)
        tx.update(docked_on=None, weather=Weather.GOOD, wind=Wind.MODERATE)
        guard = encounters.create_foe(tx, Calling.WARSHIP, Rig.BRIGANTINE, Nation.ENGLAND)
        tx.update(scene=Fight((guard,)))
        tx.log("blockaded", ship=guard.title_ids)


def _warn_of_year_end(tx: CareerTransition) -> None:
    """Cancel the standing order when time is short, unless it will reach a town in time."""
    state = tx.state
    if LAST_DAY - state.day > _WARNING_DAYS[0] + len(state.caribbean.zones.places):
        return
    spare = spare_days(state)
    goal, left = state.course.goal if state.course else "", LAST_DAY - state.day + 1
    in_time = goal in state.open_towns and voyage.days_to(state, goal) <= left - _MARGIN
    if spare is None or state.adrift_until is not None or in_time:
        return
    if spare <= _MARGIN or left in _WARNING_DAYS:
        tx.log_and_interrupt("year-ending", days=left)


def _end_day(tx: CareerTransition) -> None:
    state = tx.state
    if state.adrift_until is not None and state.day >= state.adrift_until:
        fate.come_ashore(tx)
    elif state.day < LAST_DAY:
        tx.update(day=state.day + 1, done_today=(), patrolling=False)
        tx.emit(Dawned(state.day + 1))
    elif state.zone in state.open_towns:
        tx.update(scene=Reckoning(state.zone, "last-light"), course=None)
    else:
        fate.end_career(tx, Ending("outlawed", state.here.name))


_HOUR_HANDLERS: dict[Hour, Callable[[CareerTransition], None]] = {
    Hour.CALENDAR: _start_day,
    Hour.PAY: crew.check_payday,
    Hour.HAVEN_PAY: partial(crew.check_payday, haven=True),
    Hour.WEATHER: weather.roll_weather,
    Hour.HAPPENING: random_events.roll_event,
    Hour.HELM: _follow_orders,
    Hour.LOOKOUT: _keep_lookout,
    Hour.HAVEN: siege.roll_attack,
    Hour.MUTINY: crew.check_mutiny,
    Hour.NIGHT: _end_day,
}
