"""Define the base class of stages that show a Tiled map of linked places."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import pygame
from pygame import Rect, Surface, Vector2

from game.client.board import camera_buttons
from game.client.board.camera import Camera, middle
from game.client.board.camera_controller import CameraController
from game.client.board.markers import EDGE
from game.client.board.renderer import Chart
from game.client.modes.career.input.controls import BAR, Controls, hotspot_id
from game.client.modes.career.input.menu import Choice
from game.client.modes.career.panels.tips import Tip
from game.client.modes.career.view.stage import Stage
from game.client.play.camera_scene import Focus
from game.core.board import Board
from game.core.events import Event
from game.rules.career.data.graph import Network


def chart_of(board: Board, area: Rect, unit: float, *, preview: bool = False) -> Chart:
    """Return a chart whose whole view clears the menu's bar and the camera's buttons."""
    taken = 0 if preview else unit
    above_the_bar = Rect(area.topleft, (area.width, area.height - BAR * taken))
    whole = camera_buttons.whole_view(board.grid, above_the_bar, 0, taken)
    whole = whole._replace(area=(area.x, area.y, area.width, area.height))
    return Chart(board, whole, round(15 * unit), ruled=False)


class MapStage(Stage):
    close_scale: float  # design units to a square, when the camera closes in
    preview = False  # it has no buttons to leave room for
    board: Board
    network: Network[Any]
    camera_controller: CameraController
    out_of_view: dict[str, Rect]  # the hotspots that the camera has left, by their ids
    names: list[tuple[Rect, str]]  # where each place's name was last drawn

    def fit(self, area: Rect, unit: float) -> None:
        if area == self.area:
            return
        first_time = not self.area
        super().fit(area, unit)
        self.chart = chart_of(self.board, area, unit, preview=self.preview)
        whole, self.out_of_view, self.names = self.chart.camera, {}, []
        if first_time:
            self.camera_controller = CameraController(whole, self.close_scale, unit)
        self.camera_controller.resize(whole, unit)

    @property
    def camera(self) -> Camera:
        return self.camera_controller.camera

    def action_focus(self, event: Event) -> Focus:
        """Return what the camera should show of an event."""
        return Focus()

    @property
    def plates(self) -> list[Rect]:
        """Return what the stage draws over its map, apart from its status cards."""
        return []

    def choice_places(self) -> list[Vector2]:
        """Return what the player must see in order to choose."""
        raise NotImplementedError

    def draw_chart(self, screen: Surface, time: float) -> None:
        self.chart.camera, self.chart.goal = self.camera, self.camera_controller.goal
        self.chart.draw(screen, time)
        self.names = []

    def aimed_pixel(self, pixel: tuple[int, int]) -> tuple[int, int]:
        """Return the middle of the place whose name is at that pixel, or else the pixel itself."""
        if any(cover.collidepoint(pixel) for cover in self.camera_controller.covered):
            return pixel
        named = (key for rect, key in self.names if rect.inflate(4, 6).collidepoint(pixel))
        return next((self.around(key, 2).center for key in named), pixel)

    def spot(self, key: str) -> Vector2:
        """Return the middle of a place, in the board's squares."""
        return middle(self.network[key].feature.square)

    def pixel(self, key: str) -> Vector2:
        return self.camera.pixel(self.spot(key))

    def around(self, key: str, side: float) -> Rect:
        """Return a square rect of this side, centred on a place."""
        return Rect(0, 0, side, side).move_to(center=self.pixel(key))

    def add_hotspot(
        self, controls: Controls, key: str, side: float, name: str, target: Choice | str,
        tip: Callable[[], Tip] | None = None,
    ) -> None:  # fmt: skip
        """Add a hotspot `side` squares wide round a place, or as much of it as is in view."""
        controller, rect = self.camera_controller, self.around(key, side * self.camera.pitch)
        if self.camera != controller.whole:
            if controller.moving or not controller.shows(self.spot(key)):
                self.out_of_view[hotspot_id(target)] = rect
                return
            rect = rect.clip(self.area)
            for cover in controller.covered:
                rect = _largest_part_outside(rect, cover)
        for plate in self.plates:
            rect = (
                _largest_part_outside(rect, plate) if not plate.collidepoint(rect.center) else rect
            )
        controls.hotspot(rect, name, target, tip)

    def draw_route(self, screen: Surface, route: list[str], colour: str) -> None:
        for width, ink in ((6, EDGE), (3, colour)):
            for start, end in pairwise(map(self.pixel, route)):
                pygame.draw.aaline(screen, ink, start, end, max(1, round(width * self.unit)))

    def stamp(
        self, screen: Surface, picture: Surface, key: str, offset: tuple[float, float] = (0, 0)
    ) -> Rect:
        """Draw a picture centred on a place, and return its rect. `offset` is in design units."""
        return screen.blit(
            picture, picture.get_rect(center=self.pixel(key) + Vector2(offset) * self.unit)
        )


def _largest_part_outside(rect: Rect, cover: Rect) -> Rect:
    if not rect.colliderect(cover):
        return rect
    sides = (
        {"right": cover.left},
        {"left": cover.right},
        {"bottom": cover.top},
        {"top": cover.bottom},
    )
    parts = (rect.clip(rect.move_to(**side)) for side in sides)
    return max(parts, key=lambda part: part.width * part.height)
