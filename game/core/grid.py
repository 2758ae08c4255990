"""Name the squares of a board, and compute neighbours, lines and distances."""

import re
from collections import deque
from collections.abc import Container, Iterator
from functools import cache
from typing import NamedTuple

from msgspec import Struct

Direction = tuple[int, int]

# Clockwise from north.
DIRECTIONS: tuple[Direction, ...] = (
    (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1),
)  # fmt: skip

SQUARE_NAME = r"[a-z]{1,3}[1-9][0-9]{0,3}"


@cache
def file_name(x: int) -> str:
    """Return the letters of a column: `a` to `z`, then `aa`."""
    if x < 0:
        return "?"
    before, letter = divmod(x, 26)
    return (file_name(before - 1) if before else "") + chr(ord("a") + letter)


class Square(NamedTuple):
    """Identifies a square, counted from 0 at the bottom left and named as in chess."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{file_name(self.x)}{self.y + 1}"

    @classmethod
    def named(cls, name: str) -> "Square":
        """Parse a name such as `c4`. Raise `ValueError` if it is not one."""
        if not re.fullmatch(SQUARE_NAME, name):
            raise ValueError(f"{name!r} is not the name of a square")
        letters = name.rstrip("0123456789")
        column = 0
        for letter in letters:
            column = column * 26 + ord(letter) - ord("a") + 1
        return cls(column - 1, int(name[len(letters) :]) - 1)


class Grid(Struct, frozen=True):
    width: int
    height: int
    wrap: bool = False  # east joins west

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.x < self.width and 0 <= square.y < self.height

    def squares(self) -> Iterator[Square]:
        return (Square(x, y) for y in range(self.height) for x in range(self.width))

    def step(self, square: Square, direction: Direction) -> Square | None:
        """Return the next square in that direction, or None at the edge."""
        x, y = square.x + direction[0], square.y + direction[1]
        x = x % self.width if self.wrap else x
        inside = 0 <= x < self.width and 0 <= y < self.height
        return Square(x, y) if inside and (x != square.x or y != square.y) else None

    def neighbours(self, square: Square) -> tuple[Square, ...]:
        steps = (self.step(square, direction) for direction in DIRECTIONS)
        return tuple(dict.fromkeys(step for step in steps if step))

    def line(self, square: Square, direction: Direction) -> Iterator[Square]:
        """Yield the squares outward from one, to the edge or once round a wrapping board."""
        there = self.step(square, direction)
        while there and there != square:
            yield there
            there = self.step(there, direction)

    def line_to(self, origin: Square, target: Square) -> list[Square]:
        """Return the shortest straight run that ends on the target, or [] if there is none."""
        lines = (list(self.line(origin, direction)) for direction in DIRECTIONS)
        runs = (line[: line.index(target) + 1] for line in lines if target in line)
        return min(runs, key=len, default=[])

    def gap(self, one: Square, other: Square) -> int:
        """Return the number of steps between two squares, ignoring obstacles."""
        across = abs(one.x - other.x)
        return max(min(across, self.width - across) if self.wrap else across, abs(one.y - other.y))

    def distances(self, origin: Square, passable: Container[Square]) -> dict[Square, int]:
        """Return the steps from the origin to every reachable square, nearest first."""
        steps = {origin: 0}
        frontier = deque([origin])
        while frontier:
            square = frontier.popleft()
            for neighbour in self.neighbours(square):
                if neighbour not in steps and neighbour in passable:
                    steps[neighbour] = steps[square] + 1
                    frontier.append(neighbour)
        return steps
