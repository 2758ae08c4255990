"""Finds the faults of a mission as a whole: what could never happen, or is decided unplayed.

The faults of a single object are found as it is read, in `reader.py`. Each function here records
what it finds in `check`. They are listed in the order in which they can be run.
"""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any

from game.core.board import MapValidator, Terrain
from game.core.grid import Square
from game.core.wording import counted, did_you_mean
from game.missions.adapter import Adapter
from game.missions.mission import MOST_STARS, Kind, Mission, Objective, Role, Step
from game.missions.progress import Progress, Stage, Vessel

_ATTACKS = (Kind.SINK, Kind.DEFEAT, Kind.TAKE)
_ABOUT_A_FLEET = (*_ATTACKS, Kind.LOSE, Kind.DAMAGE)
_FOR_SAILING_SHIPS = (Kind.REACH, Kind.HOLD, Kind.TAKE)


def by_itself(mission: Mission, check: MapValidator) -> None:
    """Record what would be wrong in any game."""
    if not (check.board.all("ship") or check.board.all("garrison")):
        check.faults.append('a mission places its own ships, as objects of class "ship"')
    if not any(objective.is_awaited for objective in mission.objectives):
        check.faults.append('a mission needs an objective that has a "goal" and is no star')
    for extra in [each for each in mission.objectives if each.star][MOST_STARS - 1 :]:
        check.fault(extra.feature, "only two objectives can be stars; winning is the third")
    for each in chain[Step | Role](mission.steps, mission.ships):
        earlier = None if each.after is None else mission.objective(each.after)
        if earlier and earlier.ends_with_mission:
            cause = "after names an objective that is met only when the mission is over"
            check.fault(each.feature, cause)
    _check_order(mission, check)


def _check_order(mission: Mission, check: MapValidator) -> None:
    """Record the steps that wait for themselves, directly or through a reinforcement."""
    can_happen: set[int | None] = {None}

    def has_ships(step: Step) -> bool:
        if not step.condition.ships or (isinstance(step, Objective) and step.never):
            return True
        come = sum(mission.ships[n].after in can_happen for n in step.condition.ships)
        return come >= min(step.condition.ships_needed, len(step.condition.ships))

    stuck = dict(enumerate(mission.steps))
    while ready := [n for n, s in stuck.items() if s.after in can_happen and has_ships(s)]:
        can_happen.update(ready)
        stuck = {n: step for n, step in stuck.items() if n not in ready}
    for step in stuck.values():
        if step.after in can_happen:
            cause = "ship names a reinforcement that could never come before this has happened"
        else:
            cause = '"after" leads back to itself, or to something that could never happen'
        check.fault(step.feature, cause)


def against_game(
    mission: Mission,
    adapter: Adapter[Any],
    lands: Collection[str],
    players: int,
    check: MapValidator,
) -> None:
    """Record what the mission asks that this game cannot do, or has no time for."""
    for number, step in enumerate(mission.steps):
        kind = step.condition.kind
        # Winning the mission can always earn a star.
        if kind in adapter.lacks and (kind is not Kind.WIN or number in mission.required):
            check.fault(step.feature, f"{kind} means nothing in this game")
        for land in step.condition.lands:
            if land not in lands:
                hint = did_you_mean(land, lands)
                check.fault(step.feature, f'land is "{land}", and there is no such land{hint}')
                break
    for person in mission.people:
        if person.seat is not None and person.seat >= players:
            check.fault(person.feature, f"seat is {person.seat}, and no ship has that seat")
        if person.temper and not adapter.has_tempers:
            check.fault(person.feature, "the bots of this game have no tempers")
    for battery in () if adapter.has_batteries else check.board.all("battery"):
        check.fault(battery, "only Spanish Main has batteries")
    _check_time(mission, adapter.limit, check)


def _check_time(mission: Mission, usual_limit: int, check: MapValidator) -> None:
    """Record the objectives that take more rounds than they are given."""
    for number, objective in enumerate(mission.objectives):
        if objective.never and not objective.is_awaited:
            continue
        rounds = _least_rounds(mission, number)
        waits = rounds > objective.condition.rounds and not objective.never
        takes = f"it takes {counted(rounds, 'round')}{' with what it comes after' * waits}"
        if objective.by is not None and rounds > objective.by:
            check.fault(objective.feature, f"{takes}, and by is {objective.by}")
        elif mission.limit and rounds > mission.limit:
            check.fault(objective.feature, f"{takes}, and the map's limit is {mission.limit}")
        elif not mission.limit and rounds > usual_limit:
            advice = f'set the map property "limit", which is {usual_limit} by default'
            check.fault(objective.feature, f"{takes}; {advice}")


def _least_rounds(mission: Mission, number: int | None) -> int:
    """Return how many rounds must end before that step can happen, while the enemy fights on."""
    if number is None:
        return 0
    step = mission.steps[number]
    if isinstance(step, Objective) and step.never:
        return step.by or 0
    return _least_rounds(mission, step.after) + step.condition.rounds


def against_forces(
    mission: Mission, ships: Sequence[Vessel], lands: Collection[str], check: MapValidator
) -> None:
    """Record the conditions that the ships and lands on the map could never meet."""
    _check_counts(mission, ships, lands, check)
    _check_named_ships(mission, ships, check)
    _check_ways(mission, check)


def _check_counts(
    mission: Mission, ships: Sequence[Vessel], lands: Collection[str], check: MapValidator
) -> None:
    roles = zip(mission.ships, ships, strict=True)
    sides = [ship.friendly for role, ship in roles if not role.ashore]
    for step in mission.steps:
        condition = step.condition
        if condition.kind is Kind.CONQUER:
            most = len(condition.lands or lands)
            found = f"it can count only {counted(most, 'land')}"
        elif condition.kind in _ABOUT_A_FLEET and not condition.ships:
            friendly = condition.friendly == condition.counts_own
            most = sides.count(friendly)
            found = f"the {_side(friendly)} has {counted(most, 'ship')}"
        elif condition.kind is Kind.REACH:  # a prize may be brought there too
            most, found = len(sides), f"the map has {counted(len(sides), 'ship')}"
        else:
            continue
        if (needed := condition.count or 1) > most:
            check.fault(step.feature, f"{condition.kind} needs {needed}, and {found}")


def _check_named_ships(mission: Mission, ships: Sequence[Vessel], check: MapValidator) -> None:
    for step in mission.steps:
        condition, is_goal = step.condition, isinstance(step, Objective) and not step.never
        kind, named = condition.kind, condition.ships
        ashore = [n for n in named if mission.ships[n].ashore]
        own = [n for n in named if ships[n].friendly == condition.friendly]
        too_few = len(named) - len(ashore) < condition.ships_needed
        if kind in _FOR_SAILING_SHIPS and ashore and too_few:
            place = mission.ships[ashore[0]].feature.place
            check.fault(step.feature, f"{kind} needs a ship, and {place} stands ashore")
        elif kind in _ATTACKS and is_goal and own:
            place, side = mission.ships[own[0]].feature.place, _side(condition.friendly)
            check.fault(step.feature, f"{kind} names the {side}'s own ship, which is {place}")


def _check_ways(mission: Mission, check: MapValidator) -> None:
    """Record the conditions whose zone land cuts off from every ship that might go there."""
    steps, board = [step for step in mission.steps if step.condition.zone], check.board
    if not steps:
        return
    water = {square for square in board.grid.squares() if board.terrain(square) is not Terrain.LAND}
    seas: dict[Square, Square] = {}  # for each square, a ship's start that leads to it
    for role in mission.ships:
        if not role.ashore and (start := role.feature.square) not in seas:
            seas |= dict.fromkeys(board.grid.distances(start, water), start)
    for step in steps:
        roles = [mission.ships[n] for n in step.condition.ships] or mission.ships
        sailed = {seas[role.feature.square] for role in roles if not role.ashore}
        if sailed and sailed.isdisjoint(map(seas.get, step.condition.zone)):
            check.fault(step.feature, "land cuts its zone off from its ships")


def at_opening(mission: Mission, progress: Progress, check: MapValidator) -> None:
    """Record what is decided before the player has moved."""
    for objective, tally in zip(mission.objectives, progress.tallies, strict=False):
        if tally.stage is Stage.FAILED:
            check.fault(objective.feature, "it has failed before the first move")
        elif progress.won and objective.is_awaited:
            check.fault(objective.feature, "it is met at once, so the mission is won unplayed")
    if progress.verdict and not check.faults:
        check.faults.append("the mission is lost before the first move")


def _side(friendly: bool) -> str:
    return "player" if friendly else "enemy"
