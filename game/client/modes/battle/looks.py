"""Says how a ship in a battle is named and coloured, and draws the emblems on her sails."""

from typing import NamedTuple

from pygame import Vector2

from game.client.base.liveries import LIVERIES, OWNERS, Livery
from game.client.ui import palette
from game.client.ui.style import CREAM

Outline = list[tuple[float, float]]  # x and y run from -1 to 1, with y downward


class Look(NamedTuple):
    name: str
    owner: str  # a key of `LIVERIES`
    emblem: str  # a key of `EMBLEMS`; with any other, her sails are plain
    captain: str = ""  # his figure in a boarding, if he has one of his own

    @property
    def livery(self) -> Livery:
        return LIVERIES[self.owner]

    @property
    def colour(self) -> str:
        """Return the colour of her marks on the sea."""
        return palette.mark(list(OWNERS).index(self.owner)) if self.owner in OWNERS else CREAM


def _round(x: float, y: float, *radii: float, corners: int = 12) -> Outline:
    points = (Vector2(0, -radii[n % len(radii)]).rotate(360 * n / corners) for n in range(corners))
    return [(x + point.x, y + point.y) for point in points]


def _bar(x: float, y: float, length: float, width: float, degrees: float) -> Outline:
    corners = ((-length, -width), (length, -width), (length, width), (-length, width))
    return [(x + p.x, y + p.y) for p in (Vector2(each).rotate(degrees) for each in corners)]


def _chevron(y: float) -> Outline:
    return [(-0.9, y + 0.3), (0, y - 0.4), (0.9, y + 0.3), (0.9, y + 0.7), (0, y), (-0.9, y + 0.7)]


# Each is some outlines in ink, and some that are cut out of those.
EMBLEMS: dict[str, tuple[list[Outline], list[Outline]]] = {
    "disc": ([_round(0, 0, 0.85)], []),
    "square": ([_bar(0, 0, 0.75, 0.75, 0)], [_bar(0, 0, 0.35, 0.35, 0)]),
    "lozenge": ([_round(0, 0, 1.1, 0.75, corners=4)], []),
    "star": ([_round(0, 0, 1.1, 0.45, corners=10)], []),
    "crescent": ([_round(0, 0, 0.9)], [_round(0.35, -0.15, 0.7)]),
    "chevrons": ([_chevron(-0.55), _chevron(0.2)], []),
    "cross": ([_bar(0, 0, 1, 0.22, 0), _bar(0, 0, 1, 0.22, 90)], []),
    "saltire": ([_bar(0, 0, 1.1, 0.2, 45), _bar(0, 0, 1.1, 0.2, -45)], []),
    "skull": (
        [
            _round(0, -0.4, 0.66), _bar(0, 0.2, 0.34, 0.2, 0),
            _bar(0, 0.78, 0.95, 0.09, 20), _bar(0, 0.78, 0.95, 0.09, -20),
        ],
        [_round(-0.27, -0.32, 0.17, corners=6), _round(0.27, -0.32, 0.17, corners=6)],
    ),
}  # fmt: skip
