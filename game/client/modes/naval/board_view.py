"""Draws a whole board of islands at once."""

from functools import partial

from pygame import Rect, Surface

from game.client.app.mode_spec import Preview
from game.client.board import camera_buttons
from game.client.board.camera import middle
from game.client.board.labels import nameplate
from game.client.board.renderer import Chart
from game.client.modes.naval import tokens
from game.client.modes.naval.sea_view import SeaView, buoys_round
from game.client.ui.style import CREAM, Face
from game.core.letters import shortened
from game.rules.naval.sea import Sea


class BoardView(SeaView[Sea]):
    chart: Chart

    def __init__(self, sea: Sea, area: Rect, margin: int, size: int, ruled: bool = True) -> None:
        waters = sea.waters
        whole = camera_buttons.whole_view(waters.board.grid, area, margin, size / 16 * ruled)
        super().__init__(Chart(waters.board, whole, size * 4 // 5, ruled=ruled), size)
        self._booms = [buoys_round(waters, island.beaches) for island in waters.islands]

    def draw_places(self, screen: Surface, sea: Sea, time: float) -> None:
        camera, scale = self.camera, self.camera.scale
        self.chart.draw(screen, time)
        for number, island in enumerate(sea.waters.islands):
            seat = sea.homes.index(number) if number in sea.homes else None
            self._draw_boom(screen, self._booms[number], seat)
            if sea.piles[number]:
                hoard = camera.stretched(tokens.hoard(scale * 1.05))
                self.put(screen, hoard, camera.pixel(middle(island.square)))

    def add_counters(self, sea: Sea) -> None:
        for number, island in enumerate(sea.waters.islands):
            if pile := sea.piles[number]:
                count, square = (
                    tokens.tag(str(pile), self.size * 3 // 2),
                    self.camera.rect(island.square),
                )
                middle_spot = count.get_rect(center=square.center)
                owner = square.scale_by(0.4)
                self.labels.add(("coins", number), count, owner, preferred=[middle_spot], rings=3)

    def add_names(self, sea: Sea) -> None:
        camera = self.camera
        for number, island in enumerate(sea.waters.islands):
            if words := shortened(island.name, 40).split():
                # A home's name is stacked, to keep it off the beaches.
                lines = tuple(words[:3] if number in sea.homes else [" ".join(words)])
                name = nameplate(lines, Face.TITLE, self.size * 7 // 8, CREAM)
                owner = camera.rect(island.square).scale_by(1.5, 1)
                self.labels.add(("name", number), name, owner, rings=4, leader=False, steady=True)
        for picture, rect in self.chart.names:
            self.add_place_name(picture, rect)


def preview(sea: Sea, frame: Rect, size: int) -> Preview:
    view = BoardView(sea, frame, frame.height // 24, size, ruled=False)
    return partial(view.draw_without_ships, sea)
