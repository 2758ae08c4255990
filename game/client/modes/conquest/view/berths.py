"""Spaces ships out, since they are drawn larger than their squares and would hide one another."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from math import copysign

from pygame import FRect, Vector2

from game.client.board.camera import middle, nearest
from game.client.board.ship_sprite import ShipSprite
from game.core.grid import Square
from game.rules.conquest.regions import SIDES
from game.rules.conquest.state import State

_REACH = 0.42  # squares that a ship may be moved from close by, which leaves her on her own
_REACH_FROM_AFAR = 2  # more of them, for each time that she is magnified
_BY_LAND = 1.95  # the most squares that a sprite's cell may take up beside land
_OVERHANG = 0.1  # squares by which she may lie over a shore
_GAP = 0.14  # of a square as magnified
_NEAR = 3  # squares, as magnified, beyond which two ships cannot touch
_SHRINKING, _SHRINKS, _PASSES = 0.88, 4, 12


@dataclass(eq=False)
class _Berth:
    sprite: ShipSprite | None  # None for a fort, which is never moved
    place: Vector2
    size: float
    sea_room: list[float]  # squares to the shore on each of `SIDES`
    shift: Vector2
    box: FRect  # what she fills, from her place and before her shift

    def keep_in_bounds(self, reach: float) -> None:
        north, east, south, west = self.sea_room
        reach *= bool(self.sprite)
        box = self.box  # y is upward, and her sails may rise over a shore to the north
        limits = (-west - box.left, east - box.right), (-south - box.top, north - box.centery)
        for axis, (least, most) in enumerate(limits):
            wanted = max(least, min(most, self.shift[axis])) if least < most else (least + most) / 2
            self.shift[axis] = max(-reach, min(reach, wanted))


_Pair = tuple[_Berth, _Berth, Vector2]  # and the line from the first to the second


def arrange(
    sea: State, sprites: Mapping[int, ShipSprite], sizes: Mapping[int, float], magnified: float
) -> None:
    """Set each sprite's due shift, and her due size, which is `sizes` unless she has no room.

    `magnified` is how many times too large for the chart the ships are drawn.
    """
    reach, berths = _REACH + _REACH_FROM_AFAR * (magnified - 1), []
    for ship in sea.ships:
        room, sprite = list(_sea_room(sea, ship.square)), sprites[ship.id]
        size = min(sizes[ship.id], _BY_LAND) if min(room) < 1 else sizes[ship.id]
        berth = _Berth(
            sprite, middle(ship.square), size, room, Vector2(), sprite.box(size * magnified)
        )
        berth.keep_in_bounds(reach)
        berths.append(berth)
    if magnified > 1:  # from close by, a ship that lies before a fort hides little of it
        box = FRect(0, 0, 1.2 + 0.7 * magnified, 0.8 + 0.5 * magnified).move_to(center=(0, 0))
        forts = (middle(each.fort.square) for each in sea.holdings if each.fort)
        berths += [_Berth(None, at, 0, [0] * len(SIDES), Vector2(), box) for at in forts]
    grid, gap = sea.waters.board.grid, _GAP * magnified
    lines = ((a, b, nearest(grid, a.place, b.place) - a.place) for a, b in combinations(berths, 2))
    near = _NEAR * magnified + 2 * reach
    pairs = [(a, b, line) for a, b, line in lines if a.sprite and line.length() < near]
    crowded = _spread(pairs, gap, reach, in_order=True)
    for shrinking in (1, *[_SHRINKING] * _SHRINKS):
        for berth in crowded:
            if berth.sprite:
                berth.size *= shrinking
                berth.box = berth.sprite.box(berth.size * magnified)
        crowded = crowded and _spread(pairs, gap, reach, in_order=False)
    for berth in berths:
        if berth.sprite:
            berth.sprite.due_size, berth.sprite.due_shift = berth.size, berth.shift


def _sea_room(sea: State, square: Square) -> Iterator[float]:
    for side in SIDES:
        line = enumerate(islice(sea.waters.board.grid.line(square, side), _NEAR))
        shore = next((n for n, each in line if each in sea.waters.land_at), 2 * _NEAR)
        yield shore + 0.5 + _OVERHANG


def _overlap(one: _Berth, other: _Berth, line: Vector2, gap: float) -> FRect:
    return one.box.move(one.shift).inflate(gap, gap).clip(other.box.move(line + other.shift))


def _spread(pairs: Sequence[_Pair], gap: float, reach: float, *, in_order: bool) -> set[_Berth]:
    """Push touching ships apart, and return those that still touch.

    With `in_order` each keeps to her own side of the other, and otherwise goes the shortest way.
    """
    for _ in range(_PASSES):
        touching = [pair for pair in pairs if _overlap(*pair, gap)]
        for one, other, line in touching:
            overlap = _overlap(one, other, line, gap)
            way = line if in_order else line + other.shift - one.shift + Vector2(0, line.x / 100)
            across = bool(way.x) and (not way.y or overlap.width < overlap.height)
            push = Vector2(copysign(overlap.width, way.x), 0)
            push = push if across else Vector2(0, copysign(overlap.height, way.y))
            for berth, share in ((one, -0.55), (other, 0.55)):
                berth.shift += push * share
                berth.keep_in_bounds(reach)
        if not touching:
            break
    return {each for a, b, line in pairs if _overlap(a, b, line, gap / 2) for each in (a, b)}
