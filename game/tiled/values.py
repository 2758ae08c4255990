"""Read the numbers and colours in a map's attributes."""

import re
from math import isfinite
from xml.etree.ElementTree import Element

Point = tuple[float, float]
Colour = tuple[int, int, int]

_LAYER = {"offsetx": float, "offsety": float, "opacity": float}
_BOX = {"id": int, "x": float, "y": float, "width": float, "height": float}
_NUMBERS: dict[str, dict[str, type[float]]] = {
    "group": _LAYER,
    "layer": _LAYER | {"id": int, "x": float, "y": float},
    "objectgroup": _LAYER | _BOX,
    "object": _BOX | {"gid": int, "rotation": float},
    "tileset": dict.fromkeys(
        ("firstgid", "tilewidth", "tileheight", "margin", "spacing", "tilecount", "columns"), int
    ),
    "tile": _BOX | {"probability": float},
    "image": {"width": int, "height": int},
}
_NOUNS = {"objectgroup": "layer", "imagelayer": "layer"}
_LARGEST = 1e15  # beyond this, sums and products of a map's numbers could overflow


class MapError(Exception):
    """Reports something that Tiled would not write, in words that follow the file's name."""


def called(node: Element) -> str:
    """Return the words by which a map's author will find an element in Tiled."""
    noun, name = _NOUNS.get(node.tag, node.tag), node.get("name")
    if node.tag in ("object", "tile") and node.get("id", "").isdecimal():
        return f"{noun} {node.get('id')}"
    return f'{noun} "{name}"' if name else noun


def _parse(text: str, kind: type[float] = float) -> float | None:
    try:
        value = kind(text)
    except ValueError:
        return None
    return value if abs(value) < _LARGEST and isfinite(value) else None


def check_numbers(node: Element, place: str = "") -> None:
    """Raise `MapError` if a number that the element needs is not one."""
    place = place or called(node)
    for name, kind in _NUMBERS.get(node.tag, {}).items():
        if name in node.attrib and _parse(node.attrib[name], kind) is None:
            wanted = "a whole number" if kind is int else "a number"
            raise MapError(f'{place}: {name} is "{node.attrib[name][:40]}", not {wanted}')
    for line in (*node.findall("polygon"), *node.findall("polyline")):
        for pair in line.attrib.setdefault("points", "").split():
            if [_parse(each) is not None for each in pair.split(",")] != [True, True]:
                raise MapError(f'{place}: its {line.tag} has the point "{pair[:40]}", not x,y')


def number(node: Element, name: str, default: float = 0) -> float:
    """Return an attribute's number. Like Tiled, take the default for anything else."""
    value = _parse(node.attrib[name]) if name in node.attrib else None
    return default if value is None else value


def colour(node: Element, name: str) -> tuple[Colour, float] | None:
    """Return the colour and the opacity in an attribute of the form #RRGGBB or #AARRGGBB."""
    if not (found := re.fullmatch(r"#?((?:[0-9a-fA-F]{2}){3,4})", node.get(name, "").strip())):
        return None
    alpha, red, green, blue = bytes.fromhex(found[1].rjust(8, "f"))
    return (red, green, blue), alpha / 255
