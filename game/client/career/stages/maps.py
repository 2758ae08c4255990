"""What the stages that are Tiled maps share: the painted chart, its links, and its places."""

from itertools import pairwise
from typing import Any

import pygame
from pygame import Rect, Surface, Vector2

from game.client.career.controls import BAR
from game.client.career.stages.stage import Stage
from game.client.chart.camera import Camera, middle
from game.client.chart.chart import Chart
from game.client.chart.signs import EDGE
from game.core.board import Board
from game.rules.career.network import Network


class MapStage(Stage):
    bar: float = BAR  # room left along the bottom
    board: Board
    network: Network[Any]

    def fit(self, area: Rect, unit: float) -> None:
        if area == self.area:
            return
        super().fit(area, unit)
        above_the_bar = Rect(area.topleft, (area.width, area.height - self.bar * unit))
        fitted = Camera.fitting(self.board.grid, above_the_bar, 0)
        self.camera = fitted._replace(area=(area.x, area.y, area.width, area.height))
        self.chart = Chart(self.board, self.camera, round(15 * unit), ruled=False)

    def spot(self, key: str) -> Vector2:
        return middle(self.network[key].feature.square)

    def pixel(self, key: str) -> Vector2:
        return self.camera.pixel(self.spot(key))

    def around(self, key: str, side: float) -> Rect:
        return Rect(0, 0, side, side).move_to(center=self.pixel(key))

    def draw_route(self, screen: Surface, route: list[str], colour: str) -> None:
        for width, ink in ((6, EDGE), (3, colour)):
            for start, end in pairwise(map(self.pixel, route)):
                pygame.draw.aaline(screen, ink, start, end, max(1, round(width * self.unit)))

    def stamp(
        self, screen: Surface, picture: Surface, key: str, offset: tuple[float, float] = (0, 0)
    ) -> None:
        screen.blit(picture, picture.get_rect(center=self.pixel(key) + Vector2(offset) * self.unit))
