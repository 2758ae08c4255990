"""The tilesets that boards are drawn with in Tiled, cut from the game's own painter."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import pygame

from game.client.chart.fields import Array, Axis, ramp
from game.client.chart.painter import Painter
from game.core.board import Board, Terrain
from game.core.grid import DIRECTIONS, Grid

TILE = 64
_COLUMNS = 8

Shores = tuple[int, ...]  # clockwise from north: 1 where the land goes on


def coasts() -> list[Shores]:
    """The 47 ways that land can meet its neighbours. A corner counts only between two sides."""
    return [
        shores
        for shores in product((0, 1), repeat=8)
        if all(shores[c] <= shores[c - 1] * shores[(c + 1) % 8] for c in (1, 3, 5, 7))
    ]


class _TilePainter(Painter):
    """Keeps a coast and its shallows inside their own square, so that any two tiles fit."""

    def __init__(self, shores: Shores | None, water: Terrain) -> None:
        super().__init__(Board("tile", Grid(1, 1), (water.value,)))
        self._repeat = (1, 1)
        ways = zip(DIRECTIONS, shores or (), strict=False)
        self._seas = [way for way, land in ways if not land] if shores else [(0, 0)]

    def _land_nearby(self, xs: Axis, ys: Axis, blur: float) -> Array:
        x, y = xs.values()[:, None] - 0.5, 0.5 - ys.values()[None, :]
        land = np.ones((xs.samples, ys.samples), np.float32)
        for east, north in self._seas:
            gap = np.hypot(np.maximum(abs(x - east) - 0.5, 0), np.maximum(abs(y - north) - 0.5, 0))
            behind_a_side = east * north and {(east, 0), (0, north)} & set(self._seas)
            if not behind_a_side:
                land *= np.sin(ramp(gap, 0, 0.5) * np.pi / 2)
        return land


def _tile(shores: Shores | None, water: Terrain = Terrain.SEA) -> pygame.Surface:
    axis = Axis.across(0, 1, TILE)
    colours = _TilePainter(shores, water).paint(axis, axis).colours
    return pygame.surfarray.make_surface(colours.astype(np.uint8))


def write_terrain(folder: Path, shoals: Sequence[Terrain] = ()) -> None:
    tiles = [None, *coasts()]
    pictures = [(_tile(shores), Terrain.LAND if shores else Terrain.SEA) for shores in tiles]
    pictures += [(_tile(None, kind), kind) for kind in shoals]
    while len(pictures) % _COLUMNS:
        pictures.append(pictures[0])
    page = pygame.Surface((TILE * _COLUMNS, TILE * len(pictures) // _COLUMNS))
    root = _tileset("terrain", TILE, len(pictures), _COLUMNS)
    SubElement(root, "image", source="terrain.png", width=str(page.width), height=str(page.height))
    for number, (picture, kind) in enumerate(pictures):
        page.blit(picture, (number % _COLUMNS * TILE, number // _COLUMNS * TILE))
        SubElement(root, "tile", id=str(number), type=kind.name.lower())

    brush = SubElement(
        SubElement(root, "wangsets"), "wangset", name="Coast", type="mixed", tile="1"
    )
    SubElement(brush, "wangcolor", name="Land", color="#58b23c", tile="1", probability="1")
    for number, shores in enumerate(tiles):
        if shores and any(shores):
            SubElement(brush, "wangtile", tileid=str(number), wangid=",".join(map(str, shores)))
    pygame.image.save(page, folder / "terrain.png")
    _write(root, folder / "terrain.tsx")


def write_scenery(folder: Path, pictures: list[pygame.Surface]) -> None:
    size = pictures[0].width
    page = pygame.Surface((size * len(pictures), size), pygame.SRCALPHA)
    for number, picture in enumerate(pictures):
        page.blit(picture, (number * size, 0))
    root = _tileset("scenery", size, len(pictures), len(pictures))
    SubElement(root, "image", source="scenery.png", width=str(page.width), height=str(size))
    pygame.image.save(page, folder / "scenery.png")
    _write(root, folder / "scenery.tsx")


def _tileset(name: str, size: int, count: int, columns: int) -> Element:
    sizes = {"tilewidth": size, "tileheight": size, "tilecount": count, "columns": columns}
    return Element("tileset", {k: str(v) for k, v in sizes.items()}, version="1.8", name=name)


def _write(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    path.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
