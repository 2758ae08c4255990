"""Draws a fort with its guns and its owner's flag."""

from math import sin

import pygame
from pygame import Surface, Vector2

from game.client.base import assets
from game.client.board.camera import Camera
from game.client.closeup.fight import Fort
from game.client.ui.style import CREAM

_SIZE = 0.84
_PICTURE, _ANCHOR = Vector2(7.6, 5.6), Vector2(0.46, 0.93)  # in units, and as shares of that
_TERRACES = ((-2.45, 1.1), (-1.35, 2.47))  # each one's first gun, in units from the anchor
_GUN_GAP, _GUN_SIZE, _GUNS_A_TERRACE = 1.08, 1.15, 5
_STAFF = Vector2(2.05, 4.45)


class FortActor:
    def __init__(self, fort: Fort, colour: str, place: Vector2, scale: int) -> None:
        self.place, self.guns, self.razed = Vector2(place), fort.guns, False
        self._places, self._colour = fort.places, colour
        self._pixels = scale * _SIZE
        width, height = map(round, _PICTURE * self._pixels)
        self._walls = [assets.fitted(f"closeup/{n}", width, height) for n in ("fort", "fort-razed")]
        side = round(_GUN_SIZE * self._pixels)
        self._guns = [assets.fitted(f"career/shore-gun{n}", side, side) for n in ("", "-wrecked")]

    def gun(self, number: int) -> Vector2:
        """Return the place of a gun's carriage. The guns alternate between the two terraces."""
        x, y = _TERRACES[number % 2]
        return self.place + Vector2(x + _GUN_GAP * (number // 2 % _GUNS_A_TERRACE), y + 0.2) * _SIZE

    def draw(self, screen: Surface, camera: Camera, time: float) -> None:
        walls = self._walls[self.razed]
        screen.blit(walls, camera.pixel(self.place) - _ANCHOR.elementwise() * Vector2(walls.size))
        if self.razed:
            return
        for number in range(self._places):
            gun = self._guns[number >= self.guns]
            screen.blit(gun, gun.get_rect(center=camera.pixel(self.gun(number))))
        _draw_flag(
            screen, camera, self.place + _STAFF * _SIZE, self._colour * bool(self.guns), time
        )


def _draw_flag(screen: Surface, camera: Camera, foot: Vector2, colour: str, time: float) -> None:
    """Draw a staff, with a waving flag unless `colour` is empty."""
    top, unit = camera.pixel(foot, 1), camera.scale
    pygame.draw.line(screen, "#4a3018", camera.pixel(foot), top, max(2, round(unit / 26)))
    if not colour:
        return
    strips = 10
    for strip in range(strips):
        edges = [
            top + Vector2(along * 0.8, 0.07 * along * sin(along * 7 - time * 7)) * unit
            for along in (strip / strips, (strip + 1) / strips)
        ]
        shade = pygame.Color(colour).lerp("black", 0.14 + 0.14 * sin(strip * 0.7 - time * 7 + 1))
        drop = Vector2(0, unit * 0.48)
        pygame.draw.polygon(screen, shade, [*edges, edges[1] + drop, edges[0] + drop])
        for hem in (Vector2(), drop):
            pygame.draw.line(
                screen, CREAM, edges[0] + hem, edges[1] + hem, max(2, round(unit / 30))
            )
