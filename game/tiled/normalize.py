"""Check a map, and rewrite it in the one form that pytmx reads correctly.

That form is finite XML with embedded tilesets, no groups or templates, visible layers only, tile
data as CSV, and each object with all the properties that it inherits.
"""

from copy import deepcopy
from pathlib import Path
from string import whitespace
from xml.etree.ElementTree import Element

from game.core import limits
from game.core.board import parse_bool
from game.core.errors import FileError
from game.tiled.documents import DocumentLoader, resolve_link
from game.tiled.groups import Layer, visible_layers
from game.tiled.layers import Bounds, LayerDecoder, LayerError, Tiles
from game.tiled.notes import Notes
from game.tiled.projects import Defaults
from game.tiled.tilesets import FLIP_BITS, Tilesets
from game.tiled.values import called, check_numbers, number

_NUMBERS = {"int": int, "object": int, "float": float}
_SIZES = ("width", "height", "tilewidth", "tileheight")
_SHAPES = {"point", "ellipse", "capsule", "polygon", "polyline", "text"}


class NormalizedMap:
    """Holds the rewritten map in `root`, and the errors that could be read past in `faults`.

    `layers` and `tilesets` hold what pytmx misreads or leaves out.
    """

    def __init__(
        self, path: Path, loader: DocumentLoader, defaults: Defaults, notes: Notes
    ) -> None:
        self.path, self._loader, self._defaults, self._notes = path, loader, defaults, notes
        self.faults: list[str] = []
        self._templates: dict[str, Element | None] = {}
        self._first_gids: dict[Path, int] = {}  # by linked tileset
        self._tiles = 0  # in all tilesets

        source = loader.load(path, "map")
        self._check_header(source)
        self.root = root = Element("map", {size: source.attrib[size].strip() for size in _SIZES})
        self.render_order = source.get("renderorder", "right-down")
        self.cell = int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])
        root.extend(source.findall("properties"))
        self._inherit_for_map(source)
        self._tilesets = [self._embed_tileset(tileset) for tileset in source.findall("tileset")]
        self.layers = list(visible_layers(Layer(source), self.cell, notes))
        self._unpack(infinite=source.get("infinite") == "1")
        groups = [layer.node for layer in self.layers if layer.node.tag == "objectgroup"]
        objects = [obj for group in groups for obj in group.findall("object")]
        self._check_limit(len(objects), limits.OBJECTS, "objects")
        for obj in objects:
            self._fill_from_template(obj)
        self.tilesets = Tilesets(self._tilesets, path.parent)
        for obj in objects:
            self._complete(obj)
        root.extend([_for_pytmx(tileset) for tileset in self._tilesets])
        for layer in self.layers:
            if layer.node.tag != "imagelayer":
                # pytmx refuses a fraction of a pixel.
                layer.node.attrib |= {"offsetx": "0", "offsety": "0"}
                root.append(layer.node)
        for group in groups:
            group[:] = group.findall("object")

    def _check_limit(self, count: int, limit: int, noun: str) -> None:
        if count > limit:
            raise FileError(self.path, f"the map has more than {limit:,} {noun}")

    def _check_header(self, source: Element) -> None:
        if (orientation := source.get("orientation", "orthogonal")) != "orthogonal":
            cause = f'the map is "{orientation}"; only orthogonal maps can be played'
            raise FileError(self.path, cause)
        for size in _SIZES:
            value = source.get(size, "").strip()
            if not value.isdecimal() or len(value) > 15 or int(value) == 0:
                cause = f'the map\'s {size} is "{value[:40]}", not a whole number above 0'
                raise FileError(self.path, cause)
        if source.get("backgroundcolor"):
            self._notes.add("map", "the background colour is ignored; the game paints the sea")

    def _unpack(self, *, infinite: bool) -> None:
        """Rewrite the tile layers as CSV, and crop an infinite map to its tiles."""
        root, decoder, found, errors = self.root, LayerDecoder(), {}, []
        bounds = Bounds(0, 0, int(root.attrib["width"]), int(root.attrib["height"]))
        self._check_limit(bounds.width * bounds.height * (not infinite), limits.SQUARES, "squares")
        for layer in (each.node for each in self.layers if each.node.tag == "layer"):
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
            bounds = self._crop(found)
        sizes = {"width": str(bounds.width), "height": str(bounds.height)}
        root.attrib |= sizes
        for layer, tiles in found.items():
            layer[:] = [Element("data", encoding="csv")]
            layer[0].text, layer.attrib = bounds.csv(tiles), layer.attrib | sizes

    def _crop(self, found: dict[Element, Tiles]) -> Bounds:
        """Return the bounds of the tiles where Tiled shows them, and move each layer to suit."""
        if not any(found.values()):
            raise FileError(self.path, "the map is infinite, and has no tiles to give it a size")
        shifts = {each.node: each.shift(self.cell) for each in self.layers if each.node in found}
        for node, (columns, rows) in shifts.items():
            found[node] = {(x + columns, y + rows): tile for (x, y), tile in found[node].items()}
        bounds = Bounds.enclosing(list(found.values()))
        self._check_limit(bounds.width * bounds.height, limits.SQUARES, "squares")
        self._check_limit(bounds.width * bounds.height * len(found), limits.TILES, "tiles")
        self.layers = [
            layer.moved(-columns, -rows, self.cell)
            for layer in self.layers
            for columns, rows in [shifts.get(layer.node, bounds[:2])]
        ]
        return bounds

    def _embed_tileset(self, tileset: Element) -> Element:
        folder = Path()
        check_numbers(Element("tileset", firstgid=tileset.get("firstgid", "1")))
        if source := tileset.get("source"):
            first, folder = tileset.get("firstgid", "1"), resolve_link(Path(), source).parent
            tileset = self._loader.load_linked(self.path, source, "tileset")
            if tileset.get("source"):
                raise FileError(self.path, f'its tileset "{source}" only names another tileset')
            tileset.set("firstgid", first)
            self._first_gids[resolve_link(self.path, source)] = int(first)
        self._notes.add_properties(tileset)
        check_numbers(tileset)
        for tile in tileset.findall("tile"):
            tile.attrib.setdefault("id", "")
            check_numbers(tile, f"{called(tileset)}, {called(tile)}")
        for size in ("tilewidth", "tileheight"):
            tileset.attrib.setdefault(size, self.root.attrib[size])
        for image in tileset.iter("image"):
            if file := image.get("source"):
                image.set("source", (folder / file.replace("\\", "/")).as_posix())
        for image in _sheets(tileset):
            check_numbers(image, f"{called(tileset)}, its picture")
            margin, spacing = (int(tileset.get(name, 0)) for name in ("margin", "spacing"))
            tiles = 1
            for size in ("width", "height"):
                if not (step := int(tileset.attrib[f"tile{size}"]) + spacing):
                    raise FileError(self.path, f"{called(tileset)}: its tiles have no {size}")
                tiles *= abs((int(image.attrib[size]) + 2 * abs(margin)) // max(1, step)) + 1
            self._tiles += tiles
            self._check_limit(self._tiles, limits.TILES, "tiles in its tilesets' pictures")
        return tileset

    def _count_parts(self, count: int) -> None:
        self._tiles += count
        self._check_limit(self._tiles, limits.TILES, "tiles and parts of templates")

    def _fill_from_template(self, obj: Element) -> None:
        if source := obj.attrib.pop("template", ""):
            if source not in self._templates:
                self._templates[source] = self._load_template(source)
            if (template := self._templates[source]) is not None:
                self._count_parts(sum(1 for _ in template.iter()))
                obj.attrib = template.attrib | {k: v for k, v in obj.attrib.items() if v}
                own = _SHAPES if any(part.tag in _SHAPES for part in obj) else set()
                # The template's parts go first, so that the object's own properties win.
                obj[:0] = [deepcopy(part) for part in template if part.tag not in own]
        for part in obj:
            self._check_limit(
                part.get("points", "").count(","), limits.CORNERS, "corners to a shape"
            )
        check_numbers(obj)

    def _load_template(self, source: str) -> Element | None:
        whole = self._loader.load_linked(self.path, source, "template")
        obj, tileset = whole.find("object"), whole.find("tileset")
        if obj is not None and obj.get("template"):
            raise FileError(self.path, f'its template "{source}" only names another template')
        for part in (obj, tileset):
            if part is not None:
                check_numbers(part, f'its template "{source}"')
        if obj is not None and (gid := int(obj.attrib.pop("gid", 0))) and tileset is not None:
            # A template's gid refers to its own tileset, so renumber it for the map.
            linked = str(resolve_link(Path(source), tileset.get("source", "")))
            if resolve_link(self.path, linked) not in self._first_gids:
                last = max((int(number(each, "firstgid")) for each in self._tilesets), default=0)
                link = Element("tileset", source=linked, firstgid=str(last + limits.TILES))
                self._tilesets.append(self._embed_tileset(link))
            tile = (gid & ~FLIP_BITS) - int(tileset.get("firstgid", 1))
            obj.set(
                "gid",
                str(self._first_gids[resolve_link(self.path, linked)] + tile | gid & FLIP_BITS),
            )
        return obj

    def _inherit_for_map(self, source: Element) -> None:
        kind = source.get("type", "").strip().lower()
        if kind and ("map", kind) not in self._defaults:
            cause = f'its class "{kind}" is ignored, as no Tiled project near the map defines it'
            self._notes.add("map", cause)
        self._set_properties(self.root, self._defaults.get(("map", kind), []))

    def _complete(self, obj: Element) -> None:
        """Give an object the properties of its tile, and then those of its class."""
        found = self.tilesets.find(int(obj.get("gid", 0)))
        tile = found[0].tiles.get(found[1]) if found else None
        kind = obj.get("type") or ("" if tile is None else tile.get("type", ""))
        inherited = [] if tile is None or not kind else tile.findall("properties/property")
        inherited += self._defaults.get(("object", kind.strip().lower()), [])
        self._count_parts(len(inherited))
        self._set_properties(obj, inherited)

    def _set_properties(self, owner: Element, inherited: list[Element]) -> None:
        """Leave the owner one list of properties, in which its own come before those inherited."""
        named = {_name(node): node for node in owner.findall("properties/property")}
        for node in inherited:
            named.setdefault(_name(node), node)
        properties = Element("properties")
        properties.extend(self._valid_properties(called(owner), list(named.values())))
        owner[:] = [properties, *(part for part in owner if part.tag in _SHAPES)]

    def _valid_properties(self, place: str, properties: list[Element]) -> list[Element]:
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
                self.faults.append(f'{place}: property {name} is "{value}", not a valid {kind}')
                continue
            if kind in ("class", "list"):
                self._notes.add(place, f'property "{name}" is ignored, as its type is {kind}')
            elif value:
                kind = kind if kind in (*_NUMBERS, "bool", "file") else "string"
                kept.append(Element("property", name=name, value=value, type=kind))
        return kept


def _name(node: Element) -> str:
    return node.get("name", "").strip().lower()


def _sheets(tileset: Element) -> list[Element]:
    """Return the tileset's picture in a list, if it declares the size that pytmx needs."""
    return [each for each in tileset.findall("image") if each.get("width") and each.get("height")]


def _for_pytmx(tileset: Element) -> Element:
    """Return a copy that says only which tiles there are, and their classes.

    pytmx would take a tile's collision shapes for the map's objects.
    """
    copy = Element("tileset", tileset.attrib)
    copy.extend([Element("image", {"source": "."} | each.attrib) for each in _sheets(tileset)])
    for tile in tileset.findall("tile"):
        copy.append(Element("tile", id=tile.attrib["id"], type=tile.get("type", "")))
    return copy
