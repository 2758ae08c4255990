"""A board as plain data. What its objects mean is each mode's business."""

from collections.abc import Iterable
from enum import Enum

from msgspec import Struct

from game.core.errors import BoardError
from game.core.grid import Grid, Square
from game.core.wording import did_you_mean

Property = bool | int | float | str

_FARTHEST = 100_000
_ON, _OFF = ("true", "yes", "on", "1"), ("false", "no", "off", "0")


def switch(value: object) -> bool:
    """However it was typed. Raises `ValueError` if it is neither true nor false."""
    if (word := str(value).strip().lower()) not in (*_ON, *_OFF):
        raise ValueError(f'is "{value}", not true or false')
    return word in _ON


def whole_number(value: object, least: int, most: int) -> int | None:
    """A property's value, however Tiled typed it. None if it is no such number."""
    text = str(value).strip().removesuffix(".0")
    return int(text) if text.isdecimal() and len(text) < 9 and least <= int(text) <= most else None


def _within_reach(*numbers: float) -> None:
    if not all(abs(number) < _FARTHEST for number in numbers):
        raise ValueError("an object is impossibly large or far off")


class Terrain(Enum):
    """Each value is the sign that a board's rows use for it."""

    SEA = "."
    LAND = "#"
    BEACH = ":"
    REEF = "^"
    FOG = "%"
    SARGASSO = "~"


class Feature(Struct, frozen=True, omit_defaults=True):
    """An object of the map: a start, a port, a label."""

    kind: str
    name: str
    square: Square  # the one that holds its centre
    centre: tuple[float, float]  # in squares from the bottom left corner
    origin: str = ""  # where its author will find it in Tiled
    properties: dict[str, Property] = {}
    covers: tuple[Square, ...] = ()  # a shape: the squares whose centres it holds
    ends: tuple[Square, ...] = ()  # a polyline: the squares of its first and last points

    def __post_init__(self) -> None:
        _within_reach(*self.centre)

    @property
    def place(self) -> str:
        where = f"at {self.square}" if min(self.square) >= 0 else "off the map"
        return f"{self.origin or self.kind} {where}"

    def fault(self, cause: str) -> str:
        return f"{self.place}: {cause}"


class Scenery(Struct, frozen=True, omit_defaults=True):
    """A tile with no class: it is drawn, and means nothing."""

    picture: str
    crop: tuple[int, int, int, int] | None
    centre: tuple[float, float]
    size: tuple[float, float]  # in squares
    flips: tuple[bool, bool, bool] = (False, False, False)  # across, down, diagonally
    rotation: float = 0.0  # degrees clockwise
    opacity: float = 1.0

    def __post_init__(self) -> None:
        _within_reach(*self.centre, *self.size, *(self.crop or ()), self.rotation, self.opacity)


class Board(Struct, frozen=True):
    name: str
    grid: Grid
    rows: tuple[str, ...]  # terrain signs, north first
    properties: dict[str, Property] = {}
    features: tuple[Feature, ...] = ()
    scenery: tuple[Scenery, ...] = ()
    submaps: dict[str, "Board"] = {}  # by the name of the property that points at each

    def __post_init__(self) -> None:
        signs = {terrain.value for terrain in Terrain}
        if len(self.rows) != self.grid.height or any(
            len(row) != self.grid.width or not signs.issuperset(row) for row in self.rows
        ):
            raise ValueError("the terrain does not fit the board")

    @property
    def mode(self) -> str:
        return str(self.properties.get("mode", "")).strip().lower()

    @property
    def title(self) -> str:
        return str(self.properties.get("title") or self.name)

    @property
    def description(self) -> str:
        return str(self.properties.get("description", ""))

    def terrain(self, square: Square) -> Terrain:
        return Terrain(self.rows[-1 - square.y][square.x])

    def all(self, kind: str) -> list[Feature]:
        return [feature for feature in self.features if feature.kind == kind]

    def misspelt(self, kinds: Iterable[str], properties: Iterable[str]) -> list[str]:
        """A fault for each class or map property that nearly spells a known one."""
        kinds, properties = [*kinds, "label"], [*properties, "mode", "title", "description", "wrap"]
        faults = [
            f'map property: unknown name "{name}"{hint}'
            for name in self.properties
            if name not in self.submaps and (hint := did_you_mean(name, properties))
        ]
        return faults + [
            feature.fault(f'unknown class "{feature.kind}"{hint}')
            for feature in self.features
            if (hint := did_you_mean(feature.kind, kinds))
        ]


class Survey:
    """Gathers a board's faults as it is read, so that its author is told of them all at once."""

    def __init__(self, board: Board, kinds: Iterable[str], properties: Iterable[str]) -> None:
        self.board = board
        self.faults = board.misspelt(kinds, properties)
        self._slips = len(self.faults)

    def fault(self, feature: Feature | None, cause: str) -> None:
        """With no feature, it is in a property of the map."""
        self.faults.append(feature.fault(cause) if feature else f"map property: {cause}")

    def number(self, feature: Feature | None, name: str, usual: int | None, allowed: range) -> int:
        value = (feature or self.board).properties.get(name, "" if usual is None else usual)
        least, most = allowed[0], allowed[-1]
        if (number := whole_number(value, least, most)) is None:
            self.fault(feature, f'{name} is "{value}", not a whole number from {least} to {most}')
        return least if number is None else number

    def switch(self, feature: Feature, name: str) -> bool:
        try:
            return switch(feature.properties.get(name, False))
        except ValueError as error:
            self.fault(feature, f"{name} {error}")
            return False

    def refuse_if_stuck(self) -> None:
        """Before reading on. A misspelt name is no bar to finding more faults."""
        if len(self.faults) > self._slips:
            self.refuse_if_faulty()

    def refuse_if_faulty(self) -> None:
        if self.faults:
            raise BoardError(*self.faults)
