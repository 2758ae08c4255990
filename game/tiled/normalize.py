"""Check a map, and rewrite it in the one form that pytmx reads correctly.

That form is finite XML with embedded tilesets, no groups or templates, visible layers only, `type`
for `class`, and tile data as CSV.
"""

from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from string import whitespace
from xml.etree.ElementTree import Element

from game.core import limits
from game.core.board import parse_bool
from game.core.errors import FileError
from game.tiled.documents import DocumentLoader, resolve_link
from game.tiled.layers import Bounds, LayerDecoder, LayerError

TILE_ATTRIBUTES = {"id", "type", "width", "height", "frames", "source", "trans", "probability"}

_NUMBERS = {"int": int, "object": int, "float": float}
_SIZES = ("width", "height", "tilewidth", "tileheight")
_FLIP_BITS = 0xF000_0000


class NormalizedMap:
    """Holds the rewritten map in `root`, and the errors that could be read past in `faults`."""

    def __init__(self, path: Path, loader: DocumentLoader) -> None:
        self.path, self._loader = path, loader
        self.faults: list[str] = []
        self._templates: dict[str, Element | None] = {}
        self._first_gids: dict[Path, int] = {}  # by linked tileset
        self._tiles = 0  # in all tilesets

        source = loader.load(path, "map")
        self._check_header(source)
        self.root = root = Element("map", {size: source.attrib[size].strip() for size in _SIZES})
        root.extend(source.findall("properties"))
        root.extend([self._embed_tileset(tileset) for tileset in source.findall("tileset")])
        layers = list(_visible_layers(source))
        self._unpack(layers, infinite=source.get("infinite") == "1")
        objects = [obj for layer in layers for obj in layer.findall("object")]
        self._check_limit(len(objects), limits.OBJECTS, "objects")
        for obj in objects:
            self._fill_from_template(obj)
        root.extend(layers)
        for owner in root.iter():
            if "class" in owner.attrib:
                owner.set("type", owner.attrib.pop("class"))
            self._check_limit(
                owner.get("points", "").count(","), limits.CORNERS, "corners to a shape"
            )
        for owner in root.iter():
            for properties in owner.findall("properties"):
                self._normalize_properties(owner, properties)

    def _check_limit(self, count: int, limit: int, noun: str) -> None:
        if count > limit:
            raise FileError(self.path, f"the map has more than {limit:,} {noun}")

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
        """Rewrite the tile layers as CSV, and crop an infinite map to its tiles."""
        root, decoder, found, errors = self.root, LayerDecoder(), {}, []
        bounds = Bounds(0, 0, int(root.attrib["width"]), int(root.attrib["height"]))
        self._check_limit(bounds.width * bounds.height * (not infinite), limits.SQUARES, "squares")
        for layer in (layer for layer in layers if layer.tag == "layer"):
            try:
                for size in () if infinite else ("width", "height"):
                    if layer.get(size, root.attrib[size]) != root.attrib[size]:
                        raise LayerError(f"does not have the map's {size}, {root.attrib[size]}")
                blank = infinite and layer.find("data/chunk") is None
                found[layer] = {} if blank else decoder.tiles(layer, bounds.width, bounds.height)
            except LayerError as cause:
                errors.append(f'layer "{layer.get("name", "")}" {cause}')
        if errors:
            raise FileError(self.path, *errors)
        if infinite:
            if not any(found.values()):
                raise FileError(
                    self.path, "the map is infinite, and has no tiles to give it a size"
                )
            bounds = Bounds.enclosing(list(found.values()))
            self._check_limit(bounds.width * bounds.height, limits.SQUARES, "squares")
            self._check_limit(bounds.width * bounds.height * len(found), limits.TILES, "tiles")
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

    def _embed_tileset(self, tileset: Element) -> Element:
        folder = Path()
        if source := tileset.get("source"):
            first, folder = tileset.get("firstgid", "1"), resolve_link(Path(), source).parent
            tileset = self._loader.load_linked(self.path, source, "tileset")
            if tileset.get("source"):
                raise FileError(self.path, f'its tileset "{source}" only names another tileset')
            tileset.set("firstgid", first)
            self._first_gids[resolve_link(self.path, source)] = int(first)
        for size in ("tilewidth", "tileheight"):
            tileset.attrib.setdefault(size, self.root.attrib[size])
        for image in tileset.iter("image"):
            image.set("source", (folder / image.get("source", "").replace("\\", "/")).as_posix())
        for image in tileset.findall("image"):
            if not (image.get("width") and image.get("height")):
                tileset.remove(image)  # it cannot be cut into tiles, so only scenery is lost
                continue
            across, down = (
                (int(image.attrib[size]) + 2 * abs(int(tileset.get("margin", 0))))
                // max(1, int(tileset.attrib[f"tile{size}"]) + int(tileset.get("spacing", 0)))
                for size in ("width", "height")
            )
            self._tiles += (abs(across) + 1) * (abs(down) + 1)
            self._check_limit(self._tiles, limits.TILES, "tiles in its tilesets' pictures")
        for tile in tileset.findall("tile"):
            # pytmx would take its shapes for the map's objects, and some properties for its own.
            tile[:] = [part for part in tile if part.tag not in ("objectgroup", "animation")]
            for properties in tile.findall("properties"):
                properties[:] = [p for p in properties if _name(p) not in TILE_ATTRIBUTES]
        return tileset

    def _fill_from_template(self, obj: Element) -> None:
        if source := obj.attrib.pop("template", ""):
            if source not in self._templates:
                self._templates[source] = self._load_template(source)
            if (template := self._templates[source]) is not None:
                self._tiles += sum(1 for _ in template.iter())
                self._check_limit(self._tiles, limits.TILES, "tiles and parts of templates")
                obj.attrib = template.attrib | obj.attrib
                own = {part.tag for part in obj} - {"properties"}
                # The template's parts go first, so that the object's own properties win.
                obj[:0] = [deepcopy(part) for part in template if part.tag not in own]

    def _load_template(self, source: str) -> Element | None:
        whole = self._loader.load_linked(self.path, source, "template")
        obj, tileset = whole.find("object"), whole.find("tileset")
        if obj is not None and obj.get("template"):
            raise FileError(self.path, f'its template "{source}" only names another template')
        if obj is not None and (gid := int(obj.attrib.pop("gid", 0))) and tileset is not None:
            # A template's gid refers to its own tileset, so renumber it for the map.
            linked = str(resolve_link(Path(source), tileset.get("source", "")))
            if resolve_link(self.path, linked) not in self._first_gids:
                last = max(
                    (int(t.attrib["firstgid"]) for t in self.root.findall("tileset")), default=0
                )
                link = Element("tileset", source=linked, firstgid=str(last + limits.TILES))
                self.root.append(self._embed_tileset(link))
            number = (gid & ~_FLIP_BITS) - int(tileset.get("firstgid", 1))
            obj.set(
                "gid",
                str(self._first_gids[resolve_link(self.path, linked)] + number | gid & _FLIP_BITS),
            )
        return obj

    def _normalize_properties(self, owner: Element, properties: Element) -> None:
        """Lower-case the names, drop empty properties, and record a fault for each bad value."""
        kept = []
        for node in properties:
            name, kind = _name(node), node.get("type", "string")
            value = node.get("value") or node.text or ""
            # A file's name may begin with a no-break space.
            value = value.lstrip(whitespace if kind == "file" else None).rstrip()
            try:
                if kind == "bool" and value:
                    value = str(parse_bool(value))
                elif kind in _NUMBERS and value:
                    _NUMBERS[kind](value)
            except ValueError:
                owner_name = f"{owner.tag} {owner.get('id') or owner.get('name') or ''}".strip()
                self.faults.append(
                    f'{owner_name}: property {name} is "{value}", not a valid {kind}'
                )
                continue
            if value and kind != "class":
                kind = kind if kind in (*_NUMBERS, "bool", "file") else "string"
                kept.append(Element("property", name=name, value=value, type=kind))
        properties[:] = kept


def _name(node: Element) -> str:
    return node.get("name", "").strip().lower()


def _visible_layers(group: Element) -> Iterator[Element]:
    """Yield the layers from bottom to top, with their groups' offsets and opacity applied."""
    for layer in group:
        if layer.tag not in ("group", "layer", "objectgroup") or layer.get("visible") == "0":
            continue
        for axis in ("offsetx", "offsety"):
            layer.set(axis, str(round(float(group.get(axis, 0)) + float(layer.get(axis, 0)))))
        layer.set("opacity", str(float(group.get("opacity", 1)) * float(layer.get("opacity", 1))))
        yield from _visible_layers(layer) if layer.tag == "group" else [layer]
