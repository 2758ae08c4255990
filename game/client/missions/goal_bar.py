"""Lays out a mission's objectives, as a bar above the board or as rows on a page."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.client.board import goal_marks, markers
from game.client.missions.goals import Goal
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, INK, RED, Face
from game.client.ui.text import width_of
from game.core.letters import shortened
from game.missions.progress import Stage

_ROW, _MARGIN = 22, 12
_LEAST_ROWS, _MOST_ROWS = 2, 3
_CLOCK = 92
_STAGES = {
    Stage.WAITING: "This comes later.",
    Stage.MET: "This is done.",
    Stage.FAILED: "This can no longer be done.",
}


def height(goals: Sequence[Goal]) -> int:
    """Return the bar's height, which stays the same all through a mission."""
    return _rows(goals) * _ROW + 2 * _MARGIN


def _rows(goals: Sequence[Goal]) -> int:
    return max(_LEAST_ROWS, min(_MOST_ROWS, sum(not goal.star for goal in goals)))


def build(ui: Layout, box: FRect, goals: Sequence[Goal], time_left: str) -> None:
    """Add the bar: what must be done, what earns a star, and any time that is left."""
    room = ui.sheet(box, margin=(18, _MARGIN)).rest
    if time_left:
        room, clock = split(room, room.width - _CLOCK, _CLOCK, gap=8)
        ui.text(clock, f"{time_left}\nleft", 17, Face.BOLD, FADED)
        ui.tip(clock, "The mission is lost if it is not won in this time.")
    due = [goal for goal in goals if not goal.star and goal.stage is not Stage.WAITING]
    while len(due) > _rows(goals):
        due.remove(next((goal for goal in due if goal.stage is Stage.MET), due[-1]))
    columns = [each for each in (due, [goal for goal in goals if goal.star]) if each]
    shares = (max(min(60, len(g.text)) + len(g.figure) + 8 for g in each) for each in columns)
    for column, cell in zip(columns, split(room, *shares, gap=18), strict=True):
        rows = Column(cell)
        for goal in column:
            build_row(ui, rows.take(cell.height / len(column)), goal, 18)


def width(ui: Layout, goal: Goal, size: int) -> float:
    """Return the design units that an objective's row needs, to be on one line."""
    words = width_of(goal.text, _face(goal), ui.px(size)) / ui.unit
    return size + 18 + words * 1.03 + _figure_width(goal, size)


def _figure_width(goal: Goal, size: int) -> float:
    return len(goal.figure) * size / 2 + 6


def _face(goal: Goal) -> Face:
    return Face.TEXT if goal.star else Face.BOLD


def build_row(ui: Layout, box: FRect, goal: Goal, size: int) -> None:
    """Add an objective's icon, words and figure. Its tooltip has any words that were cut short."""
    side, wide, face = size + 2, _figure_width(goal, size), _face(goal)
    used = box.move_to(width=min(box.width, width(ui, goal, size)))
    icon, words, figure = split(used, side, used.width - side - wide - 8, wide, gap=4)
    ui.surface(icon, _icon(goal, ui.px(side - 1)))
    ink = {Stage.FAILED: RED, Stage.MET: FADED}.get(goal.stage, INK)
    ui.text(words, goal.text, size, face, ink, LEFT, any_length=True)
    if goal.figure:
        ui.text(figure, goal.figure, size - 1, Face.BOLD, BLUE, LEFT)
    worth = "It is optional, and earns a star." if goal.star else "The mission depends on it."
    standing = _STAGES.get(goal.stage, goal.meaning)
    ui.tip(box, f"{shortened(goal.text, 300)}\n{worth} {standing}".strip())


def _icon(goal: Goal, size: int) -> Surface:
    if goal.stage is Stage.FAILED:
        return markers.cross(size)
    if goal.star:
        return goal_marks.star(size, goal.stage is Stage.MET)
    return markers.tick(size) if goal.stage is Stage.MET else goal_marks.pennant(size, RED)
