"""Writes small maps that each use some of Tiled's attributes, with the pictures that they need."""

import numpy as np
import pygame

ACROSS, DOWN, DIAGONAL, HEXAGONAL = 2**31, 2**30, 2**29, 2**28
WIDTH, HEIGHT, SIDE = 6, 4, 32
MAGENTA = (255, 0, 255)
SEA, LAND, ART = 1, 2, 3  # gids; ART is the first of the tileset that a map is given

GROUND = (
    '<tileset firstgid="1" name="ground" tilewidth="32" tileheight="32" tilecount="2">'
    '<image source="clear.png" width="64" height="32"/>'
    '<tile id="0" type="sea"/><tile id="1" type="land"/></tileset>'
)
SHEET = '<image source="sheet.png" width="128" height="96"/>'
SMALL = '<image source="small.png" width="48" height="32"/>'


def colour_at(x, y):
    """Return a pixel of either picture. Each block of 16 by 16 has a colour of its own."""
    column, row = x // 16, y // 16
    return (
        MAGENTA
        if (column, row) == (1, 1)
        else (40 + column * 83 % 200, 40 + row * 127 % 200, 40 + (column + 3 * row) * 59 % 200)
    )


def write_pictures(folder):
    pixels = np.array([[colour_at(x, y) for y in range(96)] for x in range(128)], np.uint8)
    sheet = pygame.surfarray.make_surface(pixels)
    pygame.image.save(sheet, folder / "sheet.png")
    pygame.image.save(sheet.subsurface(0, 0, 48, 32), folder / "small.png")
    pygame.image.save(pygame.Surface((64, 32), pygame.SRCALPHA), folder / "clear.png")


def art(attributes="", inside=SHEET, size=(32, 32)):
    sizes = f'tilewidth="{size[0]}" tileheight="{size[1]}"'
    return f'<tileset firstgid="{ART}" name="art" {sizes} {attributes}>{inside}</tileset>'


def layer(tiles, attributes="", name="Tiles"):
    """Return a tile layer with those gids, by column and row from the top left."""
    gids = ",".join(str(tiles.get((x, y), 0)) for y in range(HEIGHT) for x in range(WIDTH))
    return (
        f'<layer name="{name}" width="{WIDTH}" height="{HEIGHT}" {attributes}>'
        f'<data encoding="csv">{gids}</data></layer>'
    )


def objects(*each, attributes=""):
    """Return an object layer. Each object is its attributes, or those and what is inside it."""
    parts = [(obj, "") if isinstance(obj, str) else obj for obj in each]
    inside = "".join(
        f'<object id="{n}" {obj}>{part}</object>' for n, (obj, part) in enumerate(parts, 1)
    )
    return f'<objectgroup name="Things" {attributes}>{inside}</objectgroup>'


def image_layer(attributes="", image=SMALL):
    return f'<imagelayer name="Picture" {attributes}>{image}</imagelayer>'


def tmx(*parts, attributes="", tileset=None):
    return (
        f'<map version="1.8" orientation="orthogonal" width="{WIDTH}" height="{HEIGHT}" '
        f'tilewidth="{SIDE}" tileheight="{SIDE}" {attributes}>'
        f"{GROUND}{tileset or art()}{''.join(parts)}</map>"
    )
