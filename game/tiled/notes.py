"""Collect what a map has that the game ignores. None of it stops the map from playing."""

from collections import Counter
from xml.etree.ElementTree import Element

from game.tiled.tilesets import Tileset
from game.tiled.values import called, number


class Notes:
    """Keeps the first place of each cause, and a count of the others."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}
        self._counts = Counter[str]()

    def add(self, place: str, cause: str) -> None:
        self._first.setdefault(cause, place)
        self._counts[cause] += 1

    def lines(self) -> list[str]:
        return [
            f"{place}, and {more:,} more: {cause}" if more else f"{place}: {cause}"
            for cause, place in self._first.items()
            for more in [self._counts[cause] - 1]
        ]

    def add_layer(self, layer: Element) -> None:
        """Note what is ignored of a layer or a group."""
        if number(layer, "parallaxx", 1) != 1 or number(layer, "parallaxy", 1) != 1:
            self.add(called(layer), "parallax is ignored; the layer moves with the board")
        if (mode := layer.get("mode", "normal")) != "normal":
            self.add(called(layer), f'the blend mode "{mode}" is ignored')
        self.add_properties(layer)

    def add_tile(self, tileset: Tileset, tile: int, place: str) -> None:
        if tileset.part(tile, "objectgroup/object") is not None:
            self.add(place, "a tile's collision shapes are ignored")

    def add_properties(self, owner: Element) -> None:
        """Note the properties of a layer or a tileset."""
        if owner.find("properties/property") is not None:
            cause = "its properties are ignored; only those of the map and of objects are read"
            self.add(called(owner), cause)
