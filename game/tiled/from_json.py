"""Convert Tiled's JSON formats to the XML that Tiled would have written."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.core import limits

Json = dict[str, Any]

_LAYERS = {"tilelayer": "layer", "objectgroup": "objectgroup", "group": "group"}
_NOT_ATTRIBUTES = ("data", "encoding", "compression", "image", "imagewidth", "imageheight")


def as_xml(content: Any, tag: str) -> Element:
    """Return the document as an XML tree.

    Malformed content raises ordinary exceptions, which `reader` reports as a `FileError`.
    """
    own = {key: value for key, value in content.items() if key != "type"}
    root = _element(str(content.get("type", tag)), own)
    for tileset in [*content.get("tilesets", ()), *filter(None, [content.get("tileset")])]:
        _fill_tileset(SubElement(root, "tileset", _attributes(tileset)), tileset)
    root.extend([_layer(layer, 1) for layer in content.get("layers", ())])
    if "object" in content:
        root.append(_object(content["object"]))
    if root.tag == "tileset":
        _fill_tileset(root, content)
    return root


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
            [Element("property", _property(each)) for each in content["properties"]]
        )
    return node


def _property(content: Json) -> dict[str, str]:
    value = content.get("value")
    return _attributes(content) | ({"value": str(value)} if isinstance(value, bool) else {})


def _fill_tileset(node: Element, content: Json) -> None:
    _add_image(node, content)
    for tile in content.get("tiles", ()):
        node.append(child := _element("tile", tile))
        _add_image(child, tile)


def _add_image(node: Element, content: Json) -> None:
    if "image" in content:
        sizes = {size: str(content.get(f"image{size}", "")) for size in ("width", "height")}
        SubElement(node, "image", sizes, source=str(content["image"]))


def _layer(content: Json, depth: int) -> Element:
    if depth > limits.DEPTH:
        raise ValueError(f"groups nested more than {limits.DEPTH} deep")
    own = {key: value for key, value in content.items() if key not in ("type", "x", "y")}
    node = _element(_LAYERS.get(content["type"], "imagelayer"), own)
    node.extend([_layer(layer, depth + 1) for layer in content.get("layers", ())])
    node.extend([_object(obj) for obj in content.get("objects", ())])
    if "data" in content or "chunks" in content:
        packing = {key: str(content.get(key, "")) for key in ("encoding", "compression")}
        data = SubElement(node, "data", packing | {"encoding": packing["encoding"] or "csv"})
        data.text = _tiles(content)
        for chunk in content.get("chunks", ()):
            SubElement(data, "chunk", _attributes(chunk)).text = _tiles(chunk)
    return node


def _tiles(content: Json) -> str:
    data = content.get("data", "")
    return data if isinstance(data, str) else ",".join(map(str, data))


def _object(content: Json) -> Element:
    shapes = ("point", "ellipse")
    node = _element("object", {key: value for key, value in content.items() if key not in shapes})
    node.extend([Element(shape) for shape in shapes if content.get(shape)])
    for line in ("polygon", "polyline"):
        if line in content:
            SubElement(node, line, points=" ".join(f"{p['x']},{p['y']}" for p in content[line]))
    if "text" in content:
        SubElement(node, "text").text = str(content["text"].get("text", ""))
    return node
