"""Draws a map for each of Tiled's attributes, and compares the picture with tmxrasterizer's.

Each map is read as written here, and as `tiled --export-map` saves it in XML and in JSON. Both
programs must be on the path.
"""

import argparse
import os
import subprocess
import tempfile
from itertools import product
from pathlib import Path

import numpy as np
import pygame

from game.api import maps
from game.client.board.camera import Camera
from game.client.board.landmarks import draw_landmarks
from tests.tiled.features import (
    ACROSS,
    ART,
    DIAGONAL,
    DOWN,
    HEIGHT,
    HEXAGONAL,
    LAND,
    SHEET,
    SIDE,
    SMALL,
    WIDTH,
    art,
    image_layer,
    layer,
    objects,
    tmx,
    write_pictures,
)

TOLERANCE = 12  # of 255, in each colour
NEARBY = 1  # pixels by which an edge may be out
MOST_WRONG = 0.01  # of the pixels that either picture covers
LAND_COLOUR = (0, 200, 0)
FLIPS = [a | d | g for a, d, g in product((0, ACROSS), (0, DOWN), (0, DIAGONAL))]
SOME = {(1, 1): ART, (2, 1): ART + 1, (1, 2): ART + 4, (2, 2): ART + 5}
ISLAND = dict.fromkeys([(2, 1), (3, 1), (3, 2)], LAND)
BOX = f'gid="{ART}" x="80" y="64" width="48" height="32"'
FRONT_FIRST = [f'gid="{ART + n}" x="{70 - 12 * n}" y="{90 - 12 * n}"' for n in range(3)]
COLLECTION = f'<tile id="0">{SMALL}</tile><tile id="7">{SHEET}</tile>'
ALIGNMENTS = [
    "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom",
    "bottomright",
]  # fmt: skip
KEYED = 'trans="ff00ff" source'
TEMPLATE = '<template><tileset firstgid="1" source="art.tsx"/><object gid="2" width="64" height="48" rotation="90"/></template>'  # noqa: E501


def flipped(size):
    places = product((0, 2, 4), (1, 2, 3))
    tiles = {place: ART | flips for place, flips in zip(places, FLIPS, strict=False)}
    return tmx(layer(tiles), tileset=art(size=size))


def chunks():
    corners = ((-16, -16, 255), (0, -16, 240), (0, 0, 0))
    inside = "".join(
        f'<chunk x="{x}" y="{y}" width="16" height="16">'
        + ",".join(str(ART + 1 if n == at else 0) for n in range(256))
        + "</chunk>"
        for x, y, at in corners
    )
    tiles = f'<layer name="Tiles" width="6" height="4"><data encoding="csv">{inside}</data></layer>'
    return tmx(tiles, objects(f'gid="{ART}" x="-32" y="32"'), attributes='infinite="1"')


CASES = {
    "plain": tmx(layer(SOME)),
    "margin": tmx(layer(SOME), tileset=art('margin="16"')),
    "wide margin": tmx(layer({(1, 1): ART + 1, (2, 2): ART + 3}), tileset=art('margin="32"')),
    "spacing": tmx(layer(SOME), tileset=art('spacing="16"')),
    "margin and spacing": tmx(layer(SOME), tileset=art('margin="5" spacing="3"')),
    "picture of no size": tmx(layer(SOME), tileset=art(inside='<image source="sheet.png"/>')),
    "picture of another size": tmx(layer(SOME), tileset=art(inside=SHEET.replace("128", "96"))),
    "trans": tmx(layer(SOME), tileset=art(inside=SHEET.replace("source", KEYED))),
    "tileoffset": tmx(layer(SOME), tileset=art(inside=f'<tileoffset x="9" y="-14"/>{SHEET}')),
    "tileoffset, resized and turned": tmx(
        objects(f'{BOX} rotation="30"'), tileset=art(inside=f'<tileoffset x="9" y="-14"/>{SHEET}')
    ),
    "small tiles": tmx(layer(SOME), tileset=art(size=(16, 16))),
    "collection": tmx(layer({(0, 0): ART, (2, 3): ART + 7}), tileset=art(inside=COLLECTION)),
    "collection, trans": tmx(
        layer({(0, 0): ART}), tileset=art(inside=COLLECTION.replace("source", KEYED))
    ),
    "collection, objects": tmx(
        objects(f'gid="{ART}" x="8" y="40"', f'gid="{ART + 7}" x="64" y="120" width="64"'),
        tileset=art(inside=COLLECTION),
    ),
    "animation": tmx(
        layer(SOME),
        tileset=art(
            inside=f'{SHEET}<tile id="0"><animation><frame tileid="6" duration="99"/>'
            '<frame tileid="7" duration="99"/></animation></tile>'
        ),
    ),
    "flips": flipped((32, 32)),
    "flips, oblong tiles": flipped((48, 32)),
    "hexagonal flag": tmx(layer({(1, 1): ART | HEXAGONAL})),
    **{
        f"renderorder {order}": tmx(
            layer(dict.fromkeys(SOME, ART)),
            attributes=f'renderorder="{order}"',
            tileset=art(size=(64, 64)),
        )
        for order in ("right-down", "right-up", "left-down", "left-up")
    },
    "draworder topdown": tmx(objects(*FRONT_FIRST)),
    "draworder index": tmx(objects(*FRONT_FIRST, attributes='draworder="index"')),
    **{
        f"objectalignment {anchor}": tmx(
            objects(f'{BOX} rotation="90"'), tileset=art(f'objectalignment="{anchor}"')
        )
        for anchor in ALIGNMENTS
    },
    "rotation": tmx(objects(f'{BOX} rotation="-37"')),
    **{
        f"object flips {flips >> 29:03b}": tmx(objects(BOX.replace(str(ART), str(ART | flips), 1)))
        for flips in FLIPS[1:]
    },
    "template": tmx(objects('template="thing.tx" x="64" y="32"')),
    "hidden": tmx(
        layer({(0, 0): ART}),
        f'<group visible="0">{layer(SOME)}</group>',
        objects(f'{BOX} visible="0"'),
        image_layer('visible="0"'),
    ),
    "layer order": tmx(objects(BOX), layer(SOME), image_layer('offsetx="20" offsety="20"')),
    "offsets": tmx(
        '<group offsetx="20.5" offsety="-8"><group offsety="3">',
        layer(SOME, 'offsetx="-40.5"'),
        objects(BOX, attributes='offsety="30"'),
        "</group></group>",
    ),
    "x and y of layers": tmx(layer(SOME, 'x="2" y="1"'), image_layer('x="10" y="20"')),
    "opacity": tmx('<group opacity="0.8">', layer(SOME, 'opacity="0.6"'), objects(BOX), "</group>"),
    "tint": tmx(
        '<group tintcolor="#ff8040">',
        layer(SOME, 'tintcolor="#80ffff"'),
        objects(BOX),
        image_layer(),
        "</group>",
    ),
    # Tiled 1.8 also darkens a tile that has no clear pixel, so this one is given some.
    "tint with alpha": tmx(
        layer({(1, 1): ART}, 'tintcolor="#a080ffff"'),
        tileset=art(inside=SHEET.replace("source", KEYED)),
    ),
    "image layer": tmx(image_layer('opacity="0.7"', SMALL.replace("source", KEYED))),
    "offsety alone": tmx(image_layer('offsety="20"')),
    "repeatx": tmx(image_layer('repeatx="1" offsetx="20" offsety="20"')),
    "repeaty": tmx(image_layer('repeaty="1" offsetx="20" offsety="20"')),
    "both repeats": tmx(image_layer('repeatx="1" repeaty="1"')),
    "terrain": tmx(layer(ISLAND)),
    "terrain, offsets": tmx(
        '<group offsetx="-64">', layer(ISLAND, 'offsetx="32" offsety="32"'), "</group>"
    ),
    "infinite": chunks(),
}


def run(*command):
    done = subprocess.run(
        command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, capture_output=True, check=True
    )
    return done.stdout.decode().strip()


def ours(path):
    board = maps.read(path)
    picture = pygame.Surface((board.grid.width * SIDE, board.grid.height * SIDE))
    for y, row in enumerate(board.rows):
        for x in (x for x, symbol in enumerate(row) if symbol == "#"):
            picture.fill(LAND_COLOUR, (x * SIDE, y * SIDE, SIDE, SIDE))
    draw_landmarks(picture, board.scenery, Camera.fitting(board.grid, picture.get_rect()))
    return picture


def theirs(path, size):
    """Return Tiled's picture of the board, which it pads by however far the layers are offset."""
    # An empty layer with a larger offset makes that padding the same for every map.
    pad = 0 if "infinite" in path.stem else 4 * SIDE
    spacer = f'<objectgroup offsetx="{-pad}" offsety="{-pad}"/></map>'
    padded = path.with_name("padded.tmx")
    padded.write_text(path.read_text().replace("</map>", spacer))
    if "template" in path.stem:  # tmxrasterizer does not load templates
        run("tiled", "--detach-templates", "--export-map", "tmx", padded, padded)
    run("tmxrasterizer", padded, path.with_suffix(".png"))
    whole, picture = pygame.image.load(path.with_suffix(".png")), pygame.Surface(size)
    corner = (pad, pad) if pad else whole.get_bounding_rect().topleft
    picture.blit(whole, (0, 0), (corner, size))
    return picture


def share_wrong(first, second):
    """Return the share of covered pixels that are unlike all those near them in the other."""
    a, b = (pygame.surfarray.array3d(each).astype(int) for each in (first, second))
    wrong = np.zeros(a.shape[:2], bool)
    for one, other in ((a, b), (b, a)):
        padded = np.pad(other, ((NEARBY, NEARBY), (NEARBY, NEARBY), (0, 0)), "edge")
        near = np.lib.stride_tricks.sliding_window_view(padded, (2 * NEARBY + 1,) * 2, (0, 1))
        low, high = near.min((3, 4)) - TOLERANCE, near.max((3, 4)) + TOLERANCE
        wrong |= ((one < low) | (one > high)).any(2)
    return wrong.sum() / (a + b).any(2).sum()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=CASES)
    parser.add_argument("--keep", type=Path, help="a folder for both pictures of each map")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((WIDTH, HEIGHT))
    print(run("tiled", "--version"))
    worst = {}
    with tempfile.TemporaryDirectory() as temporary:
        (folder := args.keep or Path(temporary)).mkdir(exist_ok=True)
        write_pictures(folder)
        ground = pygame.image.load(folder / "clear.png")
        ground.fill(LAND_COLOUR, (SIDE, 0, SIDE, SIDE))
        pygame.image.save(ground, folder / "clear.png")
        (folder / "art.tsx").write_text(art().replace(f'firstgid="{ART}"', ""))
        (folder / "thing.tx").write_text(TEMPLATE)
        for name in args.cases:
            (path := folder / f"{name}.tmx").write_text(CASES[name])
            forms = [path, folder / "saved.tmx", folder / "saved.tmj"]
            for kind, saved in zip(("tmx", "json"), forms[1:], strict=True):
                run("tiled", "--export-map", kind, path, saved)
            pictures = [ours(form) for form in forms]
            pygame.image.save(pictures[0], folder / f"{name}, ours.png")
            wanted = theirs(path, pictures[0].size)
            shares = [share_wrong(picture, wanted) for picture in pictures]
            worst[name] = max(shares)
            print(f"{name:32}", *(f"{share:6.1%}" for share in shares), flush=True)
    unlike = [name for name, share in worst.items() if share > MOST_WRONG]
    print(f"{len(worst) - len(unlike)} of {len(worst)} maps agree in all three forms.", *unlike)
    return bool(unlike)


if __name__ == "__main__":
    raise SystemExit(main())
