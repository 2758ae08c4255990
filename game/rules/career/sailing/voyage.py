"""Handle sailing, patrolling, docking and waiting. An order stands until done or interrupted."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.rules.career.data.calendar import LAST_DAY
from game.rules.career.data.enums import MEN_PER_UNIT, Errand, Hour, Trade, Ware, Waters, Wind
from game.rules.career.data.graph import Network
from game.rules.career.data.tables import SEA
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.events import Sailed
from game.rules.career.model.state import Course, State
from game.rules.career.port import haven, jobs, yard
from game.rules.career.sailing import passages, weather

_WEEK = 7
_CLOSED = "The Royal Navy holds Nassau."


def why_not_enter(state: State, zone: str) -> str:
    kind = state.caribbean.zones[zone].kind
    if kind not in (Waters.SHALLOW, Waters.DEEP):
        return ""
    if kind is Waters.SHALLOW and not state.ship.kind.shallow:
        return f"A {state.ship.rig.label} draws too much water for this cove."
    own = [place.cove for place in (state.stash, state.haven) if place]
    if zone in (*own, *state.ship.store.maps) or not (
        state.stash and haven.why_not_found(state, zone)
    ):
        return ""
    return "A cove is entered only for a stash, a haven or a treasure."


def days_to(state: State, zone: str) -> int:
    """Return the days needed to reach the zone in fair winds, counting any still due in port."""
    return state.days_held + state.caribbean.zones.distance(state.zone, zone)


def can_dock(state: State) -> bool:
    return state.in_cove or (state.zone == state.caribbean.nassau and state.nassau_open)


@lru_cache(maxsize=256)
def _sail_actions(zones: Network[Waters], origin: str, held: int) -> list[Action]:
    """Return a `sail` action to every other zone, after `held` days in port."""
    others = (zone for zone in zones.places if zone != origin)
    return [Action("sail", zone, days=held + zones.distance(origin, zone)) for zone in others]


def _offers(state: State) -> Iterator[Action]:
    ship, left = state.ship, LAST_DAY - state.day + 1
    coves = state.caribbean.coves
    for sail in _sail_actions(state.caribbean.zones, state.zone, days_to(state, state.zone)):
        barred = sail.what in coves and why_not_enter(state, sail.what)
        yield replace(sail, barred=barred) if barred else sail
    if not state.in_cove:
        yield from (Action("patrol", count=days) for days in (SEA.longest_patrol, 1))
    if not state.docked and (state.in_cove or state.zone == state.caribbean.nassau):
        yield Action("dock", barred=first_reason((not can_dock(state), _CLOSED)))
    building = state.haven.ready_on if state.haven and state.haven.cove == state.zone else 0
    waits = (1, _WEEK, max(state.ready_on, building) - state.day) if state.docked else (1,)
    for days in sorted({min(days, left) for days in waits if days > 0}):
        yield Action("wait", count=days, days=days)
    if state.tasks:
        yield Action("abandon")
    if not (ship.sails or state.docked):
        barred = first_reason(
            (not state.has(Trade.SAILMAKER), "You have no Sailmaker aboard who is fit."),
            (not ship.store[Ware.SAILCLOTH], "It takes 1 Sailcloth."),
        )
        yield Action("patch", days=1, barred=barred)


def _sail(tx: CareerTransition, action: Action) -> None:
    tx.update(course=Course("sail", action.what), bound_for=action.what)


def _stay(tx: CareerTransition, action: Action) -> None:
    state, days = tx.state, action.count or 0
    if action.verb == "wait":
        tx.update(course=Course("wait", until=state.day + days))
    else:
        tx.update(course=Course("patrol", until=state.day + days_to(state, state.zone) + days))


def _dock(tx: CareerTransition, _: Action | None = None) -> None:
    tx.update(docked_on=tx.state.day, course=None, bound_for="")
    tx.log("docked" if tx.state.in_nassau else "anchored", place=tx.state.here.name)
    haven.land_hostages(tx)
    _gather_prize_crews(tx)


def _gather_prize_crews(tx: CareerTransition) -> None:
    """In Nassau, bring the prize crews back aboard. Any who find no berth are paid off."""
    state = tx.state
    if state.in_nassau and (hands := sum(prize.hands for prize in state.prizes)):
        tx.update(prizes=tuple(replace(prize, hands=0) for prize in state.prizes))
        if units := min(hands, state.ship.free_berths):
            tx.update_ship(crew=state.ship.crew + units)
            tx.log("prize-crews-back", men=units * MEN_PER_UNIT)


def _abandon(tx: CareerTransition, _: Action) -> None:
    yard.drop_tasks(tx)
    tx.log("abandoned")


def _patch(tx: CareerTransition, _: Action) -> None:
    tx.stow({Ware.SAILCLOTH: -1})
    tx.update_ship(sails=1)
    tx.update(hour=Hour.LOOKOUT)
    tx.log("patched")


def follow_course(tx: CareerTransition) -> None:
    """Carry out today's part of the standing order.

    The hour moves on only if the order uses up the day.
    """
    state, course = tx.state, tx.state.course
    assert course
    if course.verb == "sail" and course.goal == state.zone:
        tx.update(course=None, bound_for="")
        if can_dock(state):
            _dock(tx)
        return
    if course.verb != "sail" and state.day >= course.until:
        tx.update(course=None)
        return
    goal = course.goal
    if course.verb == "waylay":
        passage = passages.find(state, course.goal)
        if not (meeting := passage and passages.first_meeting(state, passage)):
            tx.log_and_interrupt("passage-missed", name=course.goal)
            return
        goal = meeting.zone
    if state.docked and course.verb != "wait" and not days_to(state, state.zone):
        tx.update(docked_on=None)
        weather.roll_weather(tx)
        return
    tx.update(hour=Hour.LOOKOUT, patrolling=course.verb == "patrol" or goal == state.zone)
    if state.docked:
        return
    if not state.ship.sails:
        _jury_rig(tx)
    elif goal not in ("", state.zone):
        _sail_one_zone(tx, goal)


def _jury_rig(tx: CareerTransition) -> None:
    if tx.passes(odds(tx.state, "jury_rig")):
        tx.update_ship(sails=1)
        tx.log("jury-rigged")


def _sail_one_zone(tx: CareerTransition, goal: str) -> None:
    state = tx.state
    if state.pinned:
        tx.log("becalmed" if state.wind is Wind.CALM else "storm-bound")
        return
    to = state.caribbean.zones.route(state.zone, goal)[0]
    tx.update(zone=to)
    tx.emit(Sailed(state.zone, to))
    jobs.complete_if_matching(tx, Errand.SMUGGLE)


ACTIONS = ActionGroup(
    _offers,
    {
        "sail": _sail, "patrol": _stay, "wait": _stay, "dock": _dock, "abandon": _abandon,
        "patch": _patch,
    },
)  # fmt: skip
