"""Sailing, patrolling, docking and waiting. Each order stands until it is done or interrupted."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.rules.career import haven, jobs, weather, yard
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.almanac import LAST_DAY
from game.rules.career.checks import odds
from game.rules.career.events import Sailed
from game.rules.career.network import Network
from game.rules.career.scribe import Scribe
from game.rules.career.state import Course, State
from game.rules.career.tables import SEA
from game.rules.career.terms import Errand, Hour, Trade, Ware, Waters, Wind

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
    """With fair winds, and counting the days that she must first lie in port."""
    held = max(state.ready_on - state.day, state.docked_on == state.day)
    return held + state.caribbean.zones.distance(state.zone, zone)


def has_a_berth(state: State) -> bool:
    return state.in_cove or (state.zone == state.caribbean.nassau and state.nassau_open)


@lru_cache(maxsize=256)
def _passages(zones: Network[Waters], origin: str, held: int) -> list[Action]:
    """To every other place, for a ship that must first lie `held` days in port."""
    others = (zone for zone in zones.places if zone != origin)
    return [Action("sail", zone, days=held + zones.distance(origin, zone)) for zone in others]


def _offers(state: State) -> Iterator[Action]:
    ship, left = state.ship, LAST_DAY - state.day + 1
    coves = state.caribbean.coves
    for sail in _passages(state.caribbean.zones, state.zone, days_to(state, state.zone)):
        barred = sail.what in coves and why_not_enter(state, sail.what)
        yield replace(sail, barred=barred) if barred else sail
    if not state.in_cove:
        yield from (Action("patrol", count=days) for days in (SEA.longest_patrol, 1))
    if not state.docked and (state.in_cove or state.zone == state.caribbean.nassau):
        yield Action("dock", barred=unless((not has_a_berth(state), _CLOSED)))
    building = state.haven.ready_on if state.haven and state.haven.cove == state.zone else 0
    waits = (1, _WEEK, max(state.ready_on, building) - state.day) if state.docked else (1,)
    for days in sorted({min(days, left) for days in waits if days > 0}):
        yield Action("wait", count=days, days=days)
    if state.tasks:
        yield Action("abandon")
    if not (ship.sails or state.docked):
        barred = unless(
            (not state.has(Trade.SAILMAKER), "You have no Sailmaker aboard who is fit."),
            (not ship.store[Ware.SAILCLOTH], "It takes 1 Sailcloth."),
        )
        yield Action("patch", days=1, barred=barred)


def _sail(scribe: Scribe, action: Action) -> None:
    scribe.amend(course=Course("sail", action.what), bound_for=action.what)


def _stay(scribe: Scribe, action: Action) -> None:
    state, days = scribe.state, action.count or 0
    if action.verb == "wait":
        scribe.amend(course=Course("wait", until=state.day + days))
    else:
        scribe.amend(course=Course("patrol", until=state.day + days_to(state, state.zone) + days))


def _dock(scribe: Scribe, _: Action | None = None) -> None:
    scribe.amend(docked_on=scribe.state.day, course=None, bound_for="")
    scribe.log("docked" if scribe.state.in_nassau else "anchored", place=scribe.state.here.name)
    haven.land_hostages(scribe)


def _abandon(scribe: Scribe, _: Action) -> None:
    yard.drop_tasks(scribe)
    scribe.log("abandoned")


def _patch(scribe: Scribe, _: Action) -> None:
    scribe.stow({Ware.SAILCLOTH: -1})
    scribe.amend_ship(sails=1)
    scribe.amend(hour=Hour.LOOKOUT)
    scribe.log("patched")


def steer(scribe: Scribe) -> None:
    """Today's part of the standing order. The day moves on unless it is over or interrupted."""
    state, course = scribe.state, scribe.state.course
    assert course
    if course.verb == "sail" and course.goal == state.zone:
        scribe.amend(course=None, bound_for="")
        if has_a_berth(state):
            _dock(scribe)
        return
    if course.verb != "sail" and state.day >= course.until:
        scribe.amend(course=None)
        return
    if state.docked and course.verb != "wait" and not days_to(state, state.zone):
        scribe.amend(docked_on=None)
        weather.blow(scribe)
        return
    scribe.amend(hour=Hour.LOOKOUT, patrolling=course.verb == "patrol")
    if state.docked:
        return
    if not state.ship.sails:
        _jury_rig(scribe)
    elif course.verb == "sail":
        _make_way(scribe, course.goal)


def _jury_rig(scribe: Scribe) -> None:
    if scribe.passes(odds(scribe.state, "jury_rig")):
        scribe.amend_ship(sails=1)
        scribe.log("jury-rigged")


def _make_way(scribe: Scribe, goal: str) -> None:
    state = scribe.state
    if state.pinned:
        scribe.log("becalmed" if state.wind is Wind.CALM else "storm-bound")
        return
    to = state.caribbean.zones.route(state.zone, goal)[0]
    scribe.amend(zone=to)
    scribe.tell(Sailed(state.zone, to))
    jobs.report(scribe, Errand.SMUGGLE)


DESK = Desk(
    _offers,
    {
        "sail": _sail, "patrol": _stay, "wait": _stay, "dock": _dock, "abandon": _abandon,
        "patch": _patch,
    },
)  # fmt: skip
