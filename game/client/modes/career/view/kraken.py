"""Draws the kraken, which fights as a ship does."""

from pygame import Vector2

from game.client.base.layers import Layer
from game.client.closeup.floating import Floating
from game.client.modes.career.view import looks

_CELL, _WATERLINE = 6, 0.84  # the picture's width in units, and how far down it the water is


class Kraken(Floating):
    def __init__(self, place: Vector2, scale: int, size: float) -> None:
        super().__init__(place, 1, size)
        self._side = round(_CELL * scale * size)

    def picture(self, time: float) -> Layer:
        cell = looks.cell("kraken", int(time * 4) % looks.CELLS, self._side)
        return Layer(cell, cell.get_rect(topleft=(-self._side / 2, -self._side * _WATERLINE)))

    def port(self, number: int, guns: int) -> Vector2:
        return self.place + Vector2(2.4 * (number + 0.5) / guns - 1.2, 0.4) * self.size
