"""Flatten a map's groups into a list of the layers that Tiled shows."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.core.board import UNTINTED
from game.tiled.notes import Notes
from game.tiled.values import Colour, Point, check_numbers, colour, number


class Layer(NamedTuple):
    """Holds a layer, with the effect of the groups round it."""

    node: Element
    offset: Point = (0, 0)  # in pixels, right and down
    opacity: float = 1.0
    tint: Colour = UNTINTED

    def shift(self, cell: Point) -> tuple[int, int]:
        """Return how many columns and rows the offset moves the centre of a square."""
        return floor(self.offset[0] / cell[0] + 0.5), floor(self.offset[1] / cell[1] + 0.5)

    def moved(self, columns: int, rows: int, cell: Point) -> "Layer":
        x, y = self.offset
        return self._replace(offset=(x + columns * cell[0], y + rows * cell[1]))


def visible_layers(group: Layer, cell: Point, notes: Notes) -> Iterator[Layer]:
    """Yield the layers from bottom to top. `cell` is the size of a square in pixels."""
    for node in group.node:
        if node.tag not in ("group", "layer", "objectgroup", "imagelayer"):
            continue
        if node.get("visible") == "0":
            continue
        check_numbers(node)
        notes.add_layer(node)
        (x, y), (tint, alpha) = _offset(node, cell), colour(node, "tintcolor") or (UNTINTED, 1)
        red, green, blue = (round(a * b / 255) for a, b in zip(group.tint, tint, strict=True))
        opacity = group.opacity * max(0, min(1, number(node, "opacity", 1))) * alpha
        layer = Layer(node, (group.offset[0] + x, group.offset[1] + y), opacity, (red, green, blue))
        yield from visible_layers(layer, cell, notes) if node.tag == "group" else [layer]


def _offset(node: Element, cell: Point) -> Point:
    """Return a layer's own offset, counting the `x` and `y` that early versions of Tiled wrote."""
    x, y = number(node, "offsetx"), number(node, "offsety")
    if node.tag == "layer":
        return x + number(node, "x") * cell[0], y + number(node, "y") * cell[1]
    if node.tag == "imagelayer" and "offsetx" not in node.attrib:
        return number(node, "x"), number(node, "y")
    return x, y
