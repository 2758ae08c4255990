"""Convert Tiled's JSON formats to the XML that Tiled would have written."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.core import limits
from game.tiled.values import MapError

Json = dict[str, Any]

_LAYERS = {"tilelayer": "layer", "objectgroup": "objectgroup", "group": "group"}
_NOT_ATTRIBUTES = ("data", "encoding", "compression", "image", "imagewidth", "imageheight")
_SHAPES = ("point", "ellipse", "capsule")


def as_xml(content: Any, tag: str) -> Element:
    """Return the document as an XML tree, or raise `MapError`."""
    own = {key: value for key, value in content.items() if key != "type"}
    if not isinstance(kind := content.get("type", tag), str):
        raise MapError(f'its "type" must be "{tag}"')
    root = _element(kind, own)
    for tileset in [*_many(content, "tilesets"), *_one(content, "tileset")]:
        root.append(_fill_tileset(_element("tileset", tileset), tileset))
    root.extend([_layer(layer, 1) for layer in _many(content, "layers")])
    root.extend([_object(obj) for obj in _one(content, "object")])
    return _fill_tileset(root, content) if root.tag == "tileset" else root


def _many(content: Json, key: str) -> list[Json]:
    parts = content.get(key) or []
    if not isinstance(parts, list) or not all(isinstance(part, dict) for part in parts):
        raise MapError(f'"{key}" must be a list of parts, each in curly brackets')
    return parts


def _one(content: Json, key: str) -> list[Json]:
    """Return the part under that key in a list, which is empty if there is none."""
    if not isinstance(part := content.get(key) or {}, dict):
        raise MapError(f'"{key}" must be a part in curly brackets')
    return [part] if part else []


def _attribute_text(value: object) -> str:
    return str(int(value) if isinstance(value, bool) else value)


def _attributes(content: Json) -> dict[str, str]:
    return {
        key: _attribute_text(value)
        for key, value in content.items()
        if isinstance(value, str | int | float) and key not in _NOT_ATTRIBUTES and value != ""
    }


def _element(tag: str, content: Json) -> Element:
    node = Element(tag, _attributes(content))
    if content.get("properties"):
        SubElement(node, "properties").extend(
            [Element("property", _property(each)) for each in _many(content, "properties")]
        )
    return node


def _property(content: Json) -> dict[str, str]:
    value = content.get("value")
    return _attributes(content) | ({"value": str(value)} if isinstance(value, bool) else {})


def _fill_tileset(node: Element, content: Json) -> Element:
    _add_image(node, content)
    if isinstance(offset := content.get("tileoffset"), dict):
        SubElement(node, "tileoffset", _attributes(offset))
    for tile in _many(content, "tiles"):
        node.append(child := _element("tile", tile))
        _add_image(child, tile)
        if tile.get("objectgroup"):
            SubElement(SubElement(child, "objectgroup"), "object")
        if isinstance(frames := tile.get("animation"), list):
            SubElement(child, "animation").extend(
                [Element("frame", _attributes(each)) for each in frames if isinstance(each, dict)]
            )
    return node


def _add_image(node: Element, content: Json) -> None:
    if "image" in content:
        names = {"width": "imagewidth", "height": "imageheight", "trans": "transparentcolor"}
        values = {name: content.get(key) for name, key in names.items()}
        SubElement(node, "image", _attributes(values), source=str(content["image"]))


def _layer(content: Json, depth: int) -> Element:
    if depth > limits.DEPTH:
        raise MapError(f"its groups are nested more than {limits.DEPTH} deep")
    if "type" not in content:
        raise MapError(f'layer "{content.get("name", "")}" does not say what type it is')
    kind = str(content["type"])
    left_out = ("type",) if kind == "tilelayer" else ("type", "x", "y")
    own = {key: value for key, value in content.items() if key not in left_out}
    node = _element(_LAYERS.get(kind, "imagelayer"), {"offsetx": 0} | own)
    node.extend([_layer(layer, depth + 1) for layer in _many(content, "layers")])
    node.extend([_object(obj) for obj in _many(content, "objects")])
    _add_image(node, content)
    if "data" in content or "chunks" in content:
        packing = {key: str(content.get(key, "")) for key in ("encoding", "compression")}
        data = SubElement(node, "data", packing | {"encoding": packing["encoding"] or "csv"})
        data.text = _tiles(content)
        for chunk in _many(content, "chunks"):
            SubElement(data, "chunk", _attributes(chunk)).text = _tiles(chunk)
    return node


def _tiles(content: Json) -> str:
    data = content.get("data", "")
    return ",".join(map(str, data)) if isinstance(data, list) else str(data)


def _object(content: Json) -> Element:
    node = _element("object", {key: value for key, value in content.items() if key not in _SHAPES})
    node.extend([Element(shape) for shape in _SHAPES if content.get(shape)])
    for line in ("polygon", "polyline"):
        if line in content:
            pairs = (f"{each.get('x', '')},{each.get('y', '')}" for each in _many(content, line))
            SubElement(node, line, points=" ".join(pairs))
    for text in _one(content, "text"):
        SubElement(node, "text").text = str(text.get("text", ""))
    return node
