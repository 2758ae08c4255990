"""Builds the buttons on a board that zoom in, zoom out and show all of it."""

from functools import partial

from pygame import FRect, Rect, Surface, Vector2, draw

from game.client.board import markers
from game.client.board.camera import Camera
from game.client.board.camera_controller import CameraController
from game.client.ui.layout import Column, Layout
from game.client.ui.style import CREAM
from game.core.grid import Grid

WIDTH = 42  # design units that they take from the board's right edge
_SIDE, _GAP = 34, 2


@markers.cached_icon
def _plus_or_minus(page: Surface, s: int, plus: bool) -> None:
    for shares in ((1, 0.2), (0.2, 1))[: 1 + plus]:
        draw.rect(page, CREAM, page.get_rect().scale_by(*shares))


@markers.cached_icon
def _corners(page: Surface, s: int) -> None:
    corner = ((0.12, 0.5), (0.5, 0.5), (0.5, 0.12), (0.35, 0.12), (0.35, 0.35), (0.12, 0.35))
    for quarter in range(4):
        points = [Vector2(at).rotate(90 * quarter) * s + Vector2(s / 2) for at in corner]
        draw.polygon(page, CREAM, points)


def whole_view(grid: Grid, area: Rect, margin: int, unit: float) -> Camera:
    """Return the largest view of a whole board that has that margin, and clears the buttons."""
    room = area.inflate(-2 * margin, -2 * margin)
    room.width -= max(0, round(WIDTH * unit) - margin)
    return Camera.fitting(grid, area, room)


def box_in(area: FRect) -> FRect:
    box = FRect(0, 0, _SIDE, 3 * _SIDE + 2 * _GAP)
    return box.move_to(bottomright=(area.right - 4, area.bottom - 6))


def build(ui: Layout, area: FRect, controller: CameraController) -> Rect:
    """Add the buttons in the area's bottom right corner, and return the pixels they cover."""
    box = box_in(area)
    column, icon = Column(box), ui.px(15)
    for name, picture, press, tip in (
        ("Zoom in", _plus_or_minus(icon, True), partial(controller.zoom, 1),
         "Zoom in. The wheel zooms too, and dragging moves the chart."),
        ("Zoom out", _plus_or_minus(icon, False), partial(controller.zoom, -1), "Zoom out."),
        ("Whole board", _corners(icon), controller.show_whole, "Show the whole board."),
    ):  # fmt: skip
        cell = column.take(_SIDE, _GAP)
        button = ui.button(cell, "", press, size=16)
        button.name, button.picture = name, picture
        ui.tip(cell, tip)
    return ui.pixels(box)
