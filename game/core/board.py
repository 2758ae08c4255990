"""Hold a board as plain data. Each mode decides what the board's objects mean."""

from collections.abc import Collection, Iterable
from enum import Enum

from msgspec import Struct

from game.core.errors import BoardError
from game.core.grid import Grid, Square
from game.core.wording import BOOLEAN_WORDS, did_you_mean

Property = bool | int | float | str

UNTINTED = (255, 255, 255)

_MAX_COORDINATE = 100_000
_BOOLEANS = BOOLEAN_WORDS | {"1": True, "0": False}


def parse_bool(value: object) -> bool:
    """Read true or false, however it was typed. Raise `ValueError` if it is neither."""
    if (word := str(value).strip().lower()) not in _BOOLEANS:
        raise ValueError(f'is "{value}", not true or false')
    return _BOOLEANS[word]


def whole_number(value: object, least: int, most: int) -> int | None:
    """Return a property of any type as an integer within the bounds, or None if it is not one."""
    text = str(value).strip().removesuffix(".0")
    return int(text) if text.isdecimal() and len(text) < 9 and least <= int(text) <= most else None


def _check_coordinates(*numbers: float) -> None:
    if not all(abs(number) < _MAX_COORDINATE for number in numbers):
        raise ValueError("an object is impossibly large or far off")


class Terrain(Enum):
    """Lists the kinds of square. Each value is the symbol that a board's rows use for it."""

    SEA = "."
    LAND = "#"
    BEACH = ":"
    REEF = "^"
    FOG = "%"
    SARGASSO = "~"


_TERRAINS = {each.value: each for each in Terrain}  # much quicker than calling the enum


class Feature(Struct, frozen=True, omit_defaults=True):
    """Describes one object of the map, such as a start, a port or a label."""

    kind: str
    name: str
    square: Square  # the one that holds its centre
    centre: tuple[float, float]  # in squares from the bottom left corner
    origin: str = ""  # where its author will find it in Tiled
    properties: dict[str, Property] = {}
    covers: tuple[Square, ...] = ()  # for a shape, the squares whose centres it holds
    ends: tuple[Square, ...] = ()  # for a polyline, the squares of its first and last points

    def __post_init__(self) -> None:
        _check_coordinates(*self.centre)

    @property
    def place(self) -> str:
        """Say where the object is, in words that help its author find it in Tiled."""
        where = f"at {self.square}" if min(self.square) >= 0 else "off the map"
        return f"{self.origin or self.kind} {where}"

    def fault(self, cause: str) -> str:
        """Return an error message that begins with the object's place."""
        return f"{self.place}: {cause}"


class Scenery(Struct, frozen=True, omit_defaults=True):
    """Describes a tile with no class, or an image layer. It has no effect on play."""

    picture: str
    crop: tuple[int, int, int, int] | None
    centre: tuple[float, float]
    size: tuple[float, float]  # in squares
    flips: tuple[bool, bool, bool] = (False, False, False)  # across, down, diagonally
    rotation: float = 0.0  # degrees clockwise
    opacity: float = 1.0
    tint: tuple[int, int, int] = UNTINTED  # multiplies the picture's colours
    transparent: tuple[int, int, int] | None = None  # a colour of the picture that is left out
    flat: bool = False  # it lies on the ground and meets its neighbours, unlike an object

    def __post_init__(self) -> None:
        if not all(0 <= part <= 255 for part in (*self.tint, *(self.transparent or ()))):
            raise ValueError("a colour is out of range")
        _check_coordinates(
            *self.centre, *self.size, *(self.crop or ()), self.rotation, self.opacity
        )


class Board(Struct, frozen=True):
    name: str
    grid: Grid
    rows: tuple[str, ...]  # terrain symbols, north first
    properties: dict[str, Property] = {}
    features: tuple[Feature, ...] = ()
    scenery: tuple[Scenery, ...] = ()
    submaps: dict[str, "Board"] = {}  # by the name of the property that points at each

    def __post_init__(self) -> None:
        symbols = {terrain.value for terrain in Terrain}
        if len(self.rows) != self.grid.height or any(
            len(row) != self.grid.width or not symbols.issuperset(row) for row in self.rows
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
        return _TERRAINS[self.rows[-1 - square.y][square.x]]

    def all(self, kind: str) -> list[Feature]:
        return [feature for feature in self.features if feature.kind == kind]

    def misspelt(self, kinds: Iterable[str], properties: Iterable[str]) -> list[str]:
        """Return a fault for each class or map property that nearly spells a known one."""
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


class MapValidator:
    """Collects a board's faults as it is read, so that all are reported at once."""

    def __init__(self, board: Board, kinds: Iterable[str], properties: Iterable[str]) -> None:
        self.board = board
        self.faults = board.misspelt(kinds, properties)
        self._typo_count = len(self.faults)

    def fault(self, feature: Feature | None, cause: str) -> None:
        """Record a fault in an object, or in a map property if `feature` is None."""
        self.faults.append(feature.fault(cause) if feature else f"map property: {cause}")

    def number(
        self, feature: Feature | None, name: str, default: int | None, allowed: range
    ) -> int:
        """Return an integer property. If it is invalid, record a fault and return the minimum."""
        value = (feature or self.board).properties.get(name, "" if default is None else default)
        least, most = allowed[0], allowed[-1]
        if (number := whole_number(value, least, most)) is None:
            self.fault(feature, f'{name} is "{value}", not a whole number from {least} to {most}')
        return least if number is None else number

    def switch(self, feature: Feature, name: str) -> bool:
        """Return a boolean property. If it is invalid, record a fault and return False."""
        try:
            return parse_bool(feature.properties.get(name, False))
        except ValueError as error:
            self.fault(feature, f"{name} {error}")
            return False

    def word(self, feature: Feature, name: str, known: Collection[str]) -> str | None:
        """Return a property that must be one of those words, or None if it is unset or wrong."""
        word = str(feature.properties.get(name, "")).strip().lower()
        if word and word not in known:
            hint = did_you_mean(word, known) or f"; it must be one of: {', '.join(known)}"
            self.fault(feature, f'{name} is "{word}"{hint}')
        return word if word in known else None

    def refuse_if_stuck(self) -> None:
        """Raise `BoardError` if any fault is more than a misspelt name, which can be read past."""
        if len(self.faults) > self._typo_count:
            self.refuse_if_faulty()

    def refuse_if_faulty(self) -> None:
        if self.faults:
            raise BoardError(*self.faults)
