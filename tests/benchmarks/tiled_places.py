"""Checks that the rules put an object where tmxrasterizer draws it, over random objects.

Each is turned, and lies in a layer and a group that are both offset. tmxrasterizer must be on the
path.
"""

import argparse
import tempfile
from itertools import product
from pathlib import Path
from random import Random

import pygame
from pygame import Rect, Vector2

from game.api import maps
from game.core.grid import Square
from tests.benchmarks.tiled_pictures import ALIGNMENTS, FLIPS, run
from tests.tiled.features import ART, HEIGHT, SHEET, SIDE, art, objects, tmx, write_pictures

KINDS = ("rectangle", "ellipse", "polygon", "polyline", "tile")
PAD = 10 * SIDE  # round the board, so that no object is cut off
OUTLINE = 3  # pixels that Tiled's pen and its shadow add to a shape


def random_map(kind, rng):
    def pair(x, y, low, high):
        return f'{x}="{rng.uniform(low, high):.2f}" {y}="{rng.uniform(low, high):.2f}"'

    obj = f'type="zone" {pair("x", "y", 50, 110)} rotation="{rng.uniform(-180, 180):.1f}"'
    inside = "<ellipse/>" * (kind == "ellipse")
    if kind.startswith("poly"):
        points = " ".join(f"{rng.randint(-80, 80)},{rng.randint(-80, 80)}" for _ in range(5))
        inside = f'<{kind} points="0,0 {points}"/>'
    else:
        obj += f" {pair('width', 'height', 30, 110)}"
    if kind == "tile":
        obj += f' gid="{ART | rng.choice(FLIPS[::2])}"'
    offset = f'<tileoffset x="{rng.randint(-9, 9)}" y="{rng.randint(-9, 9)}"/>'
    return tmx(
        f"<group {pair('offsetx', 'offsety', -20, 20)}>",
        objects((obj, inside), attributes=pair("offsetx", "offsety", -20, 20)),
        "</group>",
        *(f'<objectgroup offsetx="{pad}" offsety="{pad}"/>' for pad in (-PAD, PAD)),
        tileset=art(f'objectalignment="{rng.choice(ALIGNMENTS)}"', offset + SHEET),
    )


def pixel(x, y):
    return Vector2(PAD + x * SIDE, PAD + (HEIGHT - y) * SIDE)


def compare(path):
    """Return how far the object's centre is out, and for each clear case if a square agrees."""
    board = maps.read(path)
    run("tmxrasterizer", path, path.with_suffix(".png"))
    picture, (zone,) = pygame.image.load(path.with_suffix(".png")), board.features
    miss = pixel(*zone.centre).distance_to(picture.get_bounding_rect().center)
    agreements = []
    for x, y in () if zone.ends else product(range(board.grid.width), range(HEIGHT)):
        near = Rect(pixel(x + 0.5, y + 0.5), (1, 1)).inflate(2 * OUTLINE, 2 * OUTLINE)
        painted = pygame.mask.from_surface(picture.subsurface(near), 0).count()
        if painted in (0, near.width * near.height):  # otherwise the outline is too near to tell
            agreements.append(bool(painted) == (Square(x, y) in zone.covers))
    return miss, agreements


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=20, help="objects of each kind")
    count, rng, failed = parser.parse_args().each, Random(0), False
    with tempfile.TemporaryDirectory() as temporary:
        write_pictures(folder := Path(temporary))
        for kind in KINDS:
            worst, squares = 0, []
            for _ in range(count):
                (folder / "object.tmx").write_text(random_map(kind, rng))
                miss, agreements = compare(folder / "object.tmx")
                worst, squares = max(worst, miss), squares + agreements
            agreed = f"{sum(squares)} of {len(squares)} squares agree"
            print(f"{kind:10} centres are within {worst:.1f} pixels, and {agreed}")
            failed |= worst > OUTLINE or not all(squares)
    return failed


if __name__ == "__main__":
    raise SystemExit(main())
