"""Write the tilesets that boards are edited with in Tiled, using the game's own terrain painter."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import pygame

from game.client.base.noise import Array, Axis, ramp
from game.client.board.painter import Painter
from game.core.board import Board, Terrain
from game.core.grid import DIRECTIONS, Grid
from sprites.pictures import rgb_surface, sprite_sheet

TILE = 64
_COLUMNS = 8

Shores = tuple[int, ...]  # clockwise from north: 1 where the land goes on


def coasts() -> list[Shores]:
    """Return the 47 ways that land can meet its neighbours.

    A corner counts only between two sides that are land.
    """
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
    return rgb_surface(_TilePainter(shores, water).paint(axis, axis).colours)


def write_terrain(folder: Path, shoals: Sequence[Terrain] = ()) -> None:
    tiles = [None, *coasts()]
    pictures = [(_tile(shores), Terrain.LAND if shores else Terrain.SEA) for shores in tiles]
    pictures += [(_tile(None, kind), kind) for kind in shoals]
    while len(pictures) % _COLUMNS:
        pictures.append(pictures[0])
    sheet = sprite_sheet([picture for picture, _ in pictures], _COLUMNS)
    root = tileset("terrain", sheet, TILE)
    for number, (_, kind) in enumerate(pictures):
        SubElement(root, "tile", id=str(number), type=kind.name.lower())

    brush = SubElement(
        SubElement(root, "wangsets"), "wangset", name="Coast", type="mixed", tile="1"
    )
    SubElement(brush, "wangcolor", name="Land", color="#58b23c", tile="1", probability="1")
    for number, shores in enumerate(tiles):
        if shores and any(shores):
            SubElement(brush, "wangtile", tileid=str(number), wangid=",".join(map(str, shores)))
    write(folder, root, sheet)


def write_scenery(folder: Path, pictures: list[pygame.Surface]) -> None:
    sheet = sprite_sheet(pictures)
    write(folder, tileset("scenery", sheet, sheet.height), sheet)


def tileset(name: str, sheet: pygame.Surface, tile: int) -> Element:
    """Return the XML for a sheet of square tiles, `tile` pixels a side."""
    columns, rows = sheet.width // tile, sheet.height // tile
    sizes = {"tilewidth": tile, "tileheight": tile, "tilecount": columns * rows, "columns": columns}
    root = Element("tileset", {k: str(v) for k, v in sizes.items()}, version="1.8", name=name)
    SubElement(
        root, "image", source=f"{name}.png", width=str(sheet.width), height=str(sheet.height)
    )
    return root


def write(folder: Path, root: Element, sheet: pygame.Surface) -> None:
    """Write a tileset's .tsx file and its image, which is a PNG so that any Tiled can open it."""
    name = root.attrib["name"]
    pygame.image.save(sheet, folder / f"{name}.png")
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    (folder / f"{name}.tsx").write_bytes(text + b"\n")
