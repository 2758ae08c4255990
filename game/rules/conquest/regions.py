"""Groups a map's shapes into territories and outposts."""

from collections.abc import Collection
from statistics import fmean
from typing import NamedTuple

from game.core.board import Feature, MapValidator, Terrain
from game.core.grid import DIRECTIONS, Grid, Square
from game.core.wording import slug

WILD_CARD = "wild"
SIDES = DIRECTIONS[::2]  # land that touches only at a corner has water between


class Region(NamedTuple):
    """Holds all the shapes that share one name, and the squares that they cover."""

    shapes: list[Feature]
    ground: list[Square]
    beaches: list[Square]


def regions(validator: MapValidator) -> list[Region]:
    """Return the territories in the map's order, and then the outposts."""
    board, found, taken = validator.board, dict[str, Region](), dict[Square, Feature]()
    for shape in (*board.all("territory"), *board.all("outpost")):
        if slug(shape.name) in ("", WILD_CARD):
            validator.fault(shape, f'it needs a name, other than "{WILD_CARD}"')
            continue
        region = found.setdefault(slug(shape.name), Region([], [], []))
        region.shapes.append(shape)
        if shape.kind != region.shapes[0].kind:
            validator.fault(shape, f'"{shape.name}" is the name of a territory too')
        for square in shape.covers or ([shape.square] if shape.square in board.grid else []):
            kind = board.terrain(square)
            if kind not in (Terrain.LAND, Terrain.BEACH):
                continue
            if square not in taken:
                taken[square] = shape
                (region.ground if kind is Terrain.LAND else region.beaches).append(square)
            elif taken[square] not in region.shapes:
                validator.fault(shape, f'it overlaps "{taken[square].name}" at {square}')
                break
    for region in found.values():
        if not region.ground:
            validator.fault(region.shapes[0], "it has no land")
    return list(found.values())


def inner_centre(grid: Grid, ground: Collection[Square]) -> Square:
    """Return the square on which a land's armies stand: deep inside it, and near its middle."""
    inner = set(ground)
    while deeper := {s for s in inner if all(grid.step(s, side) in inner for side in SIDES)}:
        if deeper == inner:  # it girdles the world
            break
        inner = deeper
    x, y = fmean(square.x for square in ground), fmean(square.y for square in ground)
    return min(inner, key=lambda square: ((square.x - x) ** 2 + (square.y - y) ** 2, square))
