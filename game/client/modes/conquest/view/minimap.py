"""Draws the minimap: who holds what, the ships, and the part of the world that is in view."""

from concurrent.futures import Future
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2, draw

from game.client.board.camera import Camera, middle
from game.client.board.tile_cache import TILES, TileKey
from game.client.board.tiles import Tile, Tint
from game.client.modes.conquest.view.terrain import painter_of
from game.client.modes.naval import looks
from game.rules.conquest.state import State
from game.rules.conquest.world import World

_PIXELS = 420  # across the picture that it is scaled from
_COATS = 4  # more of the owners' colours, since it is too small to show borders
_UNPAINTED = "#1f5f80"


class Minimap:
    def __init__(self) -> None:
        self._lands: tuple[list[Tint], Surface] | None = None
        self._with_ships: tuple[object, Surface] | None = None

    def draw(
        self, screen: Surface, box: Rect, sea: State, tints: list[Tint], camera: Camera
    ) -> None:
        grid, painting = camera.grid, _overview(sea.waters)
        if not painting.done():
            screen.fill(_UNPAINTED, box)
            return
        if not self._lands or (self._lands[0], self._lands[1].size) != (tints, box.size):
            overview = _finished(painting)
            overview.tint(tints)
            for _ in range(_COATS):
                assert overview.tint_layer
                overview.tint_layer.draw(overview.picture, tints)
            self._lands = tints, pygame.transform.smoothscale(overview.picture, box.size)
            self._with_ships = None
        zoom = box.width / grid.width

        def at(place: Vector2) -> Vector2:
            return Vector2(place.x * zoom, box.height - place.y * zoom)

        if not self._with_ships or self._with_ships[0] is not sea.ships:
            self._with_ships = sea.ships, (picture := self._lands[1].copy())
            for ship in sea.ships:
                for colour, share in (("white", 40), (looks.LIVERIES[ship.seat].bright, 52)):
                    draw.aacircle(picture, colour, at(middle(ship.square)), box.height / share)
        screen.blit(self._with_ships[1], box)
        screen.set_clip(box)
        centre = camera.centre
        centre.x = centre.x % grid.width if grid.wrap else centre.x
        seen = Rect((0, 0), Vector2(camera.area[2:]) * zoom / camera.pitch)
        seen.center = at(centre) + box.topleft
        laps = (-1, 0, 1) if grid.wrap else (0,)
        for lap in laps if seen.width < box.width else ():
            draw.rect(screen, "white", seen.move(lap * box.width, 0), max(1, box.height // 60))
        screen.set_clip(None)


@lru_cache(maxsize=2)
def _overview(world: World) -> Future[Tile]:
    grid = world.board.grid
    scale = max(1, _PIXELS // max(grid.width, grid.height))
    return TILES.paint_draft(TileKey(painter_of(world), scale, (0, 0, grid.width, grid.height)))


@lru_cache(maxsize=2)
def _finished(painting: Future[Tile]) -> Tile:
    tile = painting.result()
    tile.finish()
    return tile
