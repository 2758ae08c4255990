"""Says how a mission's objectives stand, and which places and ships they are about."""

from typing import NamedTuple

from game.client.board.goal_marks import GoalMarks, Tag, Zone
from game.core.board import Board, Terrain
from game.core.grid import Square
from game.core.wording import counted, slug
from game.missions import mission_of
from game.missions.mission import Kind, Objective
from game.missions.progress import Progress, Stage, Status, Tally, Vessel

_WANTED, _OURS, _THEIRS = "#ffd86b", "#8ff0b4", "#ff8a70"
_TIMED = (Kind.HOLD, Kind.SURVIVE)
_LOSSES = (Kind.LOSE, Kind.DAMAGE)
_ORDERS = {Kind.SINK: "Sink", Kind.TAKE: "Capture", Kind.REACH: "Capture"}


class Goal(NamedTuple):
    text: str
    star: bool
    stage: Stage
    figure: str  # how far it has got, or empty
    meaning: str  # of the figure, in whole sentences


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def time_left(progress: Progress, real_time: bool) -> str:
    """Return the time to the mission's limit. In real time, a round is a second."""
    left = max(0, progress.limit - progress.round + 1)
    return _clock(left) if real_time else counted(left, "round")


def goals(board: Board, progress: Progress, real_time: bool) -> list[Goal]:
    pairs = zip(mission_of(board).objectives, progress.tallies, strict=False)
    return [
        Goal(each.text, each.star, tally.stage, *_figure(each, tally, progress, real_time))
        for each, tally in pairs
    ]


def _figure(
    objective: Objective, tally: Tally, progress: Progress, real_time: bool
) -> tuple[str, str]:
    if tally.stage is not Stage.OPEN or progress.verdict:
        return "", ""
    parts, count, needed = [], min(tally.count, tally.needed), tally.needed
    if needed > 1 and real_time and objective.condition.kind in _TIMED:
        parts.append((_clock(needed - count), f"There is {_clock(needed - count)} to go."))
    elif needed > 1 and objective.never and objective.condition.kind in _LOSSES:
        spare = needed - count - 1
        parts.append((f"{spare} to spare", f"The count is {count}, and it fails at {needed}."))
    elif needed > 1 and objective.never:
        parts.append((f"{count}/{needed}", f"The count is {count}, and it fails at {needed}."))
    elif needed > 1:
        parts.append((f"{count}/{needed}", f"The count is {count}, and {needed} are needed."))
    if objective.by is not None:
        left = objective.by - progress.round + 1
        long = _clock(left) if real_time else counted(left, "round")
        parts.append((long if real_time else f"{left} left", f"It is settled in {long}."))
    return " · ".join(short for short, _ in parts), " ".join(long for _, long in parts)


def marks(board: Board, progress: Progress) -> GoalMarks:
    """Return the marks of the open objectives. Where two share a mark, a required one has it."""
    zones: dict[frozenset[Square], Tag] = {}
    ships: dict[int, Tag] = {}
    pairs = zip(mission_of(board).objectives, progress.tallies, strict=False)
    for objective, tally in sorted(pairs, key=lambda pair: pair[0].star):
        if tally.stage is not Stage.OPEN or progress.verdict:
            continue
        condition = objective.condition
        for squares in (frozenset(condition.zone), *(_land(board, at) for at in condition.lands)):
            if squares:
                zones.setdefault(squares, Tag(*_place_order(objective), objective.star))
        for number in condition.ships:
            ship = progress.ships[number]
            order = ship.afloat and number not in tally.reached and _ship_order(objective, ship)
            if order and ship.id is not None:
                if not ship.friendly and mission_of(board).ships[number].ashore:
                    order = "Silence", _THEIRS
                elif board.mode == "raid" and order[0] == _ORDERS[Kind.SINK]:
                    order = "Take", _THEIRS  # which is that game's word for it
                ships.setdefault(ship.id, Tag(*order, objective.star))
    return GoalMarks([Zone(*each) for each in zones.items()], list(ships.items()))


def prizes(board: Board, progress: Progress) -> frozenset[int]:
    """Return the ids of the enemy's ships that the player wants afloat, to take or to spare."""
    wanted = {number for number, ship in enumerate(progress.ships) if ship.began_friendly}
    for objective, tally in zip(mission_of(board).objectives, progress.tallies, strict=False):
        condition = objective.condition
        kinds = (Kind.SINK,) if objective.never else (Kind.TAKE, Kind.REACH)
        if tally.stage in (Stage.WAITING, Stage.OPEN) and condition.friendly:
            wanted.update(condition.ships if condition.kind in kinds else ())
    ships = (progress.ships[number] for number in wanted)
    return frozenset(ship.id for ship in ships if ship.id is not None and not ship.friendly)


def not_to_be_sunk(board: Board, progress: Progress) -> frozenset[int]:
    """Return the ids of the enemy's ships that no goal asks to be sunk, even for a bounty."""
    mission = mission_of(board)
    doomed = {number for number, role in enumerate(mission.ships) if role.ashore}
    for objective, tally in zip(mission.objectives, progress.tallies, strict=False):
        condition = objective.condition
        kinds = (Kind.SINK, Kind.GOLD) if condition.friendly else (Kind.LOSE,)
        due = tally.stage in (Stage.WAITING, Stage.OPEN) and not objective.never
        if due and condition.kind in kinds:
            doomed.update(condition.ships or range(len(progress.ships)))
    ships = (ship for number, ship in enumerate(progress.ships) if number not in doomed)
    return frozenset(s.id for s in ships if s.afloat and s.id is not None and not s.friendly)


def destinations(board: Board, progress: Progress) -> dict[int, tuple[Square, ...]]:
    """Return, by id, the zone to which an open goal asks for each ship that it names."""
    pairs = zip(mission_of(board).objectives, progress.tallies, strict=False)
    return {
        id: each.condition.zone
        for each, tally in sorted(pairs, key=lambda pair: not pair[0].star)  # a required one wins
        if tally.stage is Stage.OPEN and not each.never
        if each.condition.kind is Kind.REACH and each.condition.friendly
        for number in each.condition.ships
        if number not in tally.reached and (id := progress.ships[number].id) is not None
    }


def _land(board: Board, name: str) -> frozenset[Square]:
    named = (each for each in board.features if each.covers and slug(each.name) == name)
    squares = (square for each in named for square in each.covers if square in board.grid)
    return frozenset(square for square in squares if board.terrain(square) is Terrain.LAND)


def _place_order(objective: Objective) -> tuple[str, str]:
    condition = objective.condition
    if objective.never:
        theirs = "Keep them out" if condition.zone else "Defend"
        return ("Keep out", _THEIRS) if condition.friendly else (theirs, _OURS)
    if not condition.friendly:
        return "Lure them here", _WANTED
    if condition.kind is Kind.REACH and condition.ships:
        return "Bring them here" if condition.ships[1:] else "Bring her here", _WANTED
    return {Kind.REACH: "Sail here", Kind.HOLD: "Hold"}.get(condition.kind, "Conquer"), _WANTED


def _ship_order(objective: Objective, ship: Vessel) -> tuple[str, str] | None:
    kind = objective.condition.kind
    if ship.friendly:
        if ship.taken and kind is not Kind.REACH:
            return None
        return "Escort" if kind is Kind.REACH and not objective.never else "Protect", _OURS
    if objective.never:
        return ("Stop", _THEIRS) if kind in (Kind.REACH, Kind.HOLD) else ("Spare", _OURS)
    if kind is Kind.DEFEAT and ship.status >= Status.CRIPPLED:
        return None
    if ship.began_friendly:
        return "Retake", _THEIRS
    return _ORDERS.get(kind, "Attack"), _THEIRS
