"""Checks a map's XML and rewrites it in the plain form that pytmx reads rightly.

Plain means: tilesets embedded, no groups or templates, visible layers only, `type` for `class`,
and tile data as CSV.
"""

import base64
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.core import files
from game.core.errors import FileError

MAX_SQUARES = 250_000
_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_NUMBERS = {"int": int, "object": int, "float": float}
TILE_ATTRIBUTES = {"id", "type", "width", "height", "frames", "source", "trans", "probability"}
_SIZES = ("width", "height", "tilewidth", "tileheight")


def plain_map(path: Path) -> Element:
    root = _parse(path, "map")
    _check_header(path, root)
    plain = Element("map", {size: root.attrib[size] for size in _SIZES})
    plain.extend(root.findall("properties"))
    plain.extend([_embedded(path, plain, tileset) for tileset in root.findall("tileset")])
    for layer in _visible_layers(root):
        if layer.tag == "layer":
            _as_csv(path, plain, layer)
        for node in layer.findall("object[@template]"):
            _fill_from_template(path, node)
        plain.append(layer)
    for node in plain.iter():
        if "class" in node.attrib:
            node.set("type", node.attrib.pop("class"))
    for properties in plain.iter("properties"):
        _tidy(path, properties)
    return plain


def switch(path: Path, place: str, text: str) -> bool:
    if (word := text.strip().lower()) not in _SWITCHES:
        raise FileError(path, f'{place} is "{text}", not true or false')
    return _SWITCHES[word]


def _parse(path: Path, tag: str) -> Element:
    data = files.read_bytes(path)
    if files.opens_with(data, b"{"):
        raise FileError(path, f"is JSON; save the {tag} from Tiled in its XML format")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise FileError(path, f"is not a Tiled {tag}: its XML is broken ({error})") from None
    if root.tag != tag:
        raise FileError(path, f"is not a Tiled {tag}: it begins with <{root.tag}>")
    return root


def _check_header(path: Path, root: Element) -> None:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise FileError(path, f"the map is {orientation}; only orthogonal maps can be played")
    if root.get("infinite") == "1":
        raise FileError(path, 'the map is infinite; untick "Infinite" in Map Properties')
    for size in _SIZES:
        value = root.get(size, "")
        if not value.isdecimal() or int(value) == 0:
            raise FileError(path, f'the map\'s {size} is "{value}", not a whole number above 0')
    if int(root.attrib["width"]) * int(root.attrib["height"]) > MAX_SQUARES:
        raise FileError(path, f"the map has more than {MAX_SQUARES:,} squares")


def _linked(path: Path, source: str, tag: str) -> Element:
    try:
        return _parse(path.parent / source, tag)
    except FileError as error:
        raise FileError(path, f'its {tag} "{source}" {error.faults[0]}') from None


def _embedded(path: Path, plain: Element, tileset: Element) -> Element:
    home = Path()
    if source := tileset.get("source"):
        first, home = tileset.get("firstgid", "1"), Path(source).parent
        tileset = _linked(path, source, "tileset")
        tileset.set("firstgid", first)
    for size in ("tilewidth", "tileheight"):
        tileset.attrib.setdefault(size, plain.attrib[size])
    for image in tileset.iter("image"):
        image.set("source", (home / image.get("source", "")).as_posix())
    for image in tileset.findall("image"):
        if not (image.get("width") and image.get("height")):
            tileset.remove(image)  # it cannot be cut into tiles, which costs only scenery
    for tile in tileset.findall("tile"):
        for shapes in tile.findall("objectgroup"):  # pytmx would take them for the map's objects
            tile.remove(shapes)
        for properties in tile.findall("properties"):  # and these for the tile's own attributes
            properties[:] = [
                p for p in properties if p.get("name", "").lower() not in TILE_ATTRIBUTES
            ]
    return tileset


def _visible_layers(group: Element) -> Iterator[Element]:
    """Bottom to top, each with the offset and opacity that its groups give it."""
    for layer in group:
        if layer.tag not in ("group", "layer", "objectgroup") or layer.get("visible") == "0":
            continue
        for axis in ("offsetx", "offsety"):
            layer.set(axis, str(round(float(group.get(axis, 0)) + float(layer.get(axis, 0)))))
        layer.set("opacity", str(float(group.get("opacity", 1)) * float(layer.get("opacity", 1))))
        yield from _visible_layers(layer) if layer.tag == "group" else [layer]


def _as_csv(path: Path, plain: Element, layer: Element) -> None:
    name = f'layer "{layer.get("name", "")}"'
    squares = int(plain.attrib["width"]) * int(plain.attrib["height"])
    for size in ("width", "height"):
        if layer.attrib.setdefault(size, plain.attrib[size]) != plain.attrib[size]:
            raise FileError(path, f"{name} does not have the map's {size}, {plain.attrib[size]}")
    data = layer.find("data")
    if data is None:
        raise FileError(path, f"{name} has no tile data")
    if (compression := data.get("compression")) not in (None, "", "zlib", "gzip"):
        raise FileError(
            path, f"{name} is packed with {compression}; choose CSV as the Tile Layer Format"
        )
    try:
        tiles = _tiles(data, squares)
    except (ValueError, zlib.error, struct.error):
        raise FileError(path, f"{name} has damaged tile data") from None
    if len(tiles) != squares:
        amount = "too many" if len(tiles) > squares else len(tiles)
        raise FileError(path, f"{name} has {amount} tiles for the map's {squares} squares")
    data.clear()
    data.set("encoding", "csv")
    data.text = ",".join(map(str, tiles))


def _tiles(data: Element, squares: int) -> list[int]:
    match data.get("encoding"):
        case "csv":
            return [int(tile) for tile in (data.text or "").replace(",", " ").split()]
        case "base64":
            packed = base64.b64decode(data.text or "")
            if data.get("compression"):
                either_header = zlib.MAX_WBITS | 32
                packed = zlib.decompressobj(either_header).decompress(packed, 4 * (squares + 1))
            return [tile for (tile,) in struct.iter_unpack("<I", packed)]
        case _:
            return [int(tile.get("gid", 0)) for tile in data.findall("tile")]


def _fill_from_template(path: Path, node: Element) -> None:
    template = _linked(path, node.attrib.pop("template"), "template").find("object")
    if template is not None:
        template.attrib.pop("gid", None)  # it counts in the template's tileset, not the map's
        node.attrib = template.attrib | node.attrib
        node[:0] = template  # first, so that the object's own properties win


def _tidy(path: Path, properties: Element) -> None:
    for node in list(properties):
        name, kind = node.get("name", "").strip().lower(), node.get("type", "string")
        value = node.get("value") or node.text or ""
        node.attrib = {"name": name, "value": value, "type": "file" if kind == "file" else "string"}
        if kind == "class" or not value:
            properties.remove(node)
        elif kind == "bool":
            node.attrib |= {"type": kind, "value": str(switch(path, f"property {name}", value))}
        elif kind in _NUMBERS:
            try:
                _NUMBERS[kind](value)
            except ValueError:
                raise FileError(path, f'property {name} is "{value}", not a valid {kind}') from None
            node.set("type", kind)
