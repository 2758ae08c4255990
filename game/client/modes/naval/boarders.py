"""Draws a boarding on the board: grapnels fly, men swing across and fight, and the losers fall."""

from dataclasses import dataclass
from functools import lru_cache
from math import pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.client.base.clock import eased
from game.client.board import figures
from game.client.board.camera import Camera
from game.client.board.figures import Pose
from game.client.board.overlays import Overlay
from game.client.board.ship_sprite import ShipSprite

# When each part ends, in seconds.
GRAPPLED, ACROSS, DECIDED, OVER = 0.35, 0.85, 1.45, 2.2

_MEN = 2  # a side
_HEIGHT = 0.42  # of a man, as a share of the ship's sprite
_ROPE = "#f0d9a4"


@lru_cache(maxsize=64)
def _rimmed(picture: Surface) -> Surface:
    """Return a figure with a pale rim, without which it would be lost among the sails."""
    rim = pygame.mask.from_surface(picture).convolve(pygame.Mask((3, 3), fill=True))
    rimmed = rim.to_surface(setcolor="#fff6dc", unsetcolor=(0, 0, 0, 0))
    rimmed.blit(picture, (1, 1))
    return rimmed


@dataclass(eq=False, kw_only=True)
class Boarding(Overlay):
    ships: tuple[ShipSprite, ShipSprite]  # the boarder and her foe
    colours: tuple[str, str]
    winner: int | None  # an index into `ships`

    def bounds(self, camera: Camera, font_size: int) -> Rect:
        height = camera.scale * self.ships[1].size * _HEIGHT
        home, deck = (
            Rect(0, 0, height * wide, height * 1.45).move_to(midbottom=camera.pixel(ship.waterline))
            for ship, wide in zip(self.ships, (0.6, 1.8), strict=True)
        )
        return home.union(deck)

    def draw(self, screen: Surface, camera: Camera, font_size: int) -> None:
        height = round(camera.scale * self.ships[1].size * _HEIGHT)
        home, deck = (camera.pixel(ship.waterline, 0.06 * ship.size) for ship in self.ships)
        facing = 1 if deck.x >= home.x else -1
        for along in (-0.6, 0, 0.6):
            self._draw_rope(screen, camera, along)
        for number in range(_MEN):
            rank = Vector2(facing * 0.3 * (1 - number), 0.3 * (number - 0.5)) * height
            apart = Vector2(facing * 0.36 * height, 0)
            share = min(1, max(0, (self.age - GRAPPLED - 0.07 * number) / 0.36))
            leap = Vector2(0, -sin(share * pi) * height * 0.5)
            boarder = home.lerp(deck - apart, eased(share)) + leap
            for side, at, way in (
                (0, boarder + Vector2(-rank.x, rank.y), facing),
                (1, deck + apart + rank, -facing),
            ):
                pose = Pose.RUN_2 if side == 0 and 0 < share < 1 else self._pose(side, number)
                look = (figures.PIRATES, figures.SAILORS)[side][number]
                layer = figures.figure(look, pose, height, way, self.colours[side])
                self.blit(screen, _rimmed(layer.picture), at + layer.rect.center)

    def _pose(self, side: int, number: int) -> Pose:
        if self.age < ACROSS:
            return Pose.PARRY if side and self.age > GRAPPLED else Pose.STAND
        if self.age < DECIDED:
            return (Pose.WIND_UP, Pose.STRIKE, Pose.PARRY)[(int(self.age * 8) + side + number) % 3]
        if self.winner is None:
            return Pose.PARRY
        return Pose.CHEER if side == self.winner else figures.falling(self.age - DECIDED)

    def _draw_rope(self, screen: Surface, camera: Camera, along: float) -> None:
        start, end = (camera.pixel(ship.on_deck(along), 0.07 * ship.size) for ship in self.ships)
        thrown, slack = min(1, self.age / GRAPPLED), max(0, 1 - self.age / (GRAPPLED * 1.3))
        shares = [thrown * step / 8 for step in range(9)]
        points = [start.lerp(end, s) - (0, sin(s * pi) * slack * camera.scale) for s in shares]
        if self.opacity > 0.5:
            pygame.draw.lines(screen, _ROPE, False, points, max(1, camera.scale // 28))
            pygame.draw.aacircle(screen, "#2b2d33", points[-1], max(2, camera.scale / 18))
