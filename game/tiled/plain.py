"""Checks a map and rewrites it in the plain form that pytmx reads rightly.

Plain means: XML, finite, tilesets embedded, no groups or templates, visible layers only, `type` for
`class`, and tile data as CSV.
"""

from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from xml.etree.ElementTree import Element

from game.core import limits
from game.core.board import switch
from game.core.errors import FileError
from game.tiled.documents import Library, beside
from game.tiled.layers import Bounds, Damaged, Unpacker

TILE_ATTRIBUTES = {"id", "type", "width", "height", "frames", "source", "trans", "probability"}

_NUMBERS = {"int": int, "object": int, "float": float}
_SIZES = ("width", "height", "tilewidth", "tileheight")
_FLIPS = 0xF000_0000


class Plain:
    """`faults` has whatever was wrong but could be read past."""

    def __init__(self, path: Path, library: Library) -> None:
        self.path, self._library = path, library
        self.faults: list[str] = []
        self._templates: dict[str, Element | None] = {}
        self._firsts: dict[Path, int] = {}  # each linked tileset's first tile
        self._tiles = 0  # in all tilesets

        source = library.open(path, "map")
        self._check_header(source)
        self.root = root = Element("map", {size: source.attrib[size].strip() for size in _SIZES})
        root.extend(source.findall("properties"))
        root.extend([self._embedded(tileset) for tileset in source.findall("tileset")])
        layers = list(_visible_layers(source))
        self._unpack(layers, infinite=source.get("infinite") == "1")
        things = [thing for layer in layers for thing in layer.findall("object")]
        self._refuse_past(len(things), limits.OBJECTS, "objects")
        for thing in things:
            self._fill_from_template(thing)
        root.extend(layers)
        for owner in root.iter():
            if "class" in owner.attrib:
                owner.set("type", owner.attrib.pop("class"))
            self._refuse_past(
                owner.get("points", "").count(","), limits.CORNERS, "corners to a shape"
            )
        for owner in root.iter():
            for properties in owner.findall("properties"):
                self._tidy(owner, properties)

    def _refuse_past(self, count: int, limit: int, things: str) -> None:
        if count > limit:
            raise FileError(self.path, f"the map has more than {limit:,} {things}")

    def _check_header(self, source: Element) -> None:
        if (orientation := source.get("orientation", "orthogonal")) != "orthogonal":
            raise FileError(
                self.path, f"the map is {orientation}; only orthogonal maps can be played"
            )
        for size in _SIZES:
            value = source.get(size, "").strip()
            if not value.isdecimal() or int(value) == 0:
                cause = f'the map\'s {size} is "{value}", not a whole number above 0'
                raise FileError(self.path, cause)

    def _unpack(self, layers: list[Element], *, infinite: bool) -> None:
        root, unpacker, found, damage = self.root, Unpacker(), {}, []
        bounds = Bounds(0, 0, int(root.attrib["width"]), int(root.attrib["height"]))
        self._refuse_past(bounds.width * bounds.height * (not infinite), limits.SQUARES, "squares")
        for layer in (layer for layer in layers if layer.tag == "layer"):
            try:
                for size in () if infinite else ("width", "height"):
                    if layer.get(size, root.attrib[size]) != root.attrib[size]:
                        raise Damaged(f"does not have the map's {size}, {root.attrib[size]}")
                blank = infinite and layer.find("data/chunk") is None
                found[layer] = {} if blank else unpacker.tiles(layer, bounds.width, bounds.height)
            except Damaged as cause:
                damage.append(f'layer "{layer.get("name", "")}" {cause}')
        if damage:
            raise FileError(self.path, *damage)
        if infinite:
            if not any(found.values()):
                raise FileError(
                    self.path, "the map is infinite, and has no tiles to give it a size"
                )
            bounds = Bounds.round(list(found.values()))
            self._refuse_past(bounds.width * bounds.height, limits.SQUARES, "squares")
            self._refuse_past(bounds.width * bounds.height * len(found), limits.TILES, "tiles")
        sizes = {"width": str(bounds.width), "height": str(bounds.height)}
        root.attrib |= sizes
        for layer in layers:
            if layer in found:
                layer[:] = [Element("data", encoding="csv")]
                layer[0].text, layer.attrib = bounds.csv(found[layer]), layer.attrib | sizes
            else:
                for axis, start, side in (
                    ("offsetx", bounds.left, "tilewidth"),
                    ("offsety", bounds.top, "tileheight"),
                ):
                    layer.set(axis, str(int(layer.attrib[axis]) - start * int(root.attrib[side])))

    def _embedded(self, tileset: Element) -> Element:
        home = Path()
        if source := tileset.get("source"):
            first, home = tileset.get("firstgid", "1"), beside(Path(), source).parent
            tileset = self._library.follow(self.path, source, "tileset")
            if tileset.get("source"):
                raise FileError(self.path, f'its tileset "{source}" only names another tileset')
            tileset.set("firstgid", first)
            self._firsts[beside(self.path, source)] = int(first)
        for size in ("tilewidth", "tileheight"):
            tileset.attrib.setdefault(size, self.root.attrib[size])
        for image in tileset.iter("image"):
            image.set("source", (home / image.get("source", "").replace("\\", "/")).as_posix())
        for image in tileset.findall("image"):
            if not (image.get("width") and image.get("height")):
                tileset.remove(image)  # it cannot be cut into tiles, which costs only scenery
                continue
            across, down = (
                (int(image.attrib[size]) + 2 * abs(int(tileset.get("margin", 0))))
                // max(1, int(tileset.attrib[f"tile{size}"]) + int(tileset.get("spacing", 0)))
                for size in ("width", "height")
            )
            self._tiles += (abs(across) + 1) * (abs(down) + 1)
            self._refuse_past(self._tiles, limits.TILES, "tiles in its tilesets' pictures")
        for tile in tileset.findall("tile"):
            # pytmx would take its shapes for the map's objects, and some properties for its own.
            tile[:] = [part for part in tile if part.tag not in ("objectgroup", "animation")]
            for properties in tile.findall("properties"):
                properties[:] = [p for p in properties if _name(p) not in TILE_ATTRIBUTES]
        return tileset

    def _fill_from_template(self, thing: Element) -> None:
        if source := thing.attrib.pop("template", ""):
            if source not in self._templates:
                self._templates[source] = self._template(source)
            if (template := self._templates[source]) is not None:
                self._tiles += sum(1 for _ in template.iter())
                self._refuse_past(self._tiles, limits.TILES, "tiles and parts of templates")
                thing.attrib = template.attrib | thing.attrib
                own = {part.tag for part in thing} - {"properties"}
                # First, so that the object's own properties win.
                thing[:0] = [deepcopy(part) for part in template if part.tag not in own]

    def _template(self, source: str) -> Element | None:
        whole = self._library.follow(self.path, source, "template")
        thing, tileset = whole.find("object"), whole.find("tileset")
        if thing is not None and thing.get("template"):
            raise FileError(self.path, f'its template "{source}" only names another template')
        if thing is not None and (gid := int(thing.attrib.pop("gid", 0))) and tileset is not None:
            # Its tile is counted in its own list of tilesets, and not in the map's.
            linked = str(beside(Path(source), tileset.get("source", "")))
            if beside(self.path, linked) not in self._firsts:
                last = max(
                    (int(t.attrib["firstgid"]) for t in self.root.findall("tileset")), default=0
                )
                link = Element("tileset", source=linked, firstgid=str(last + limits.TILES))
                self.root.append(self._embedded(link))
            number = (gid & ~_FLIPS) - int(tileset.get("firstgid", 1))
            thing.set("gid", str(self._firsts[beside(self.path, linked)] + number | gid & _FLIPS))
        return thing

    def _tidy(self, owner: Element, properties: Element) -> None:
        kept = []
        for node in properties:
            name, kind = _name(node), node.get("type", "string")
            value = (node.get("value") or node.text or "").strip()
            try:
                if kind == "bool" and value:
                    value = str(switch(value))
                elif kind in _NUMBERS and value:
                    _NUMBERS[kind](value)
            except ValueError:
                whose = f"{owner.tag} {owner.get('id') or owner.get('name') or ''}".strip()
                self.faults.append(f'{whose}: property {name} is "{value}", not a valid {kind}')
                continue
            if value and kind != "class":
                kind = kind if kind in (*_NUMBERS, "bool", "file") else "string"
                kept.append(Element("property", name=name, value=value, type=kind))
        properties[:] = kept


def _name(node: Element) -> str:
    return node.get("name", "").strip().lower()


def _visible_layers(group: Element) -> Iterator[Element]:
    """Bottom to top, each with the offset and opacity that its groups give it."""
    for layer in group:
        if layer.tag not in ("group", "layer", "objectgroup") or layer.get("visible") == "0":
            continue
        for axis in ("offsetx", "offsety"):
            layer.set(axis, str(round(float(group.get(axis, 0)) + float(layer.get(axis, 0)))))
        layer.set("opacity", str(float(group.get("opacity", 1)) * float(layer.get("opacity", 1))))
        yield from _visible_layers(layer) if layer.tag == "group" else [layer]
