"""Read a normalized map with pytmx, and build a `Board` from it."""

import os
from math import inf, isfinite
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from game.core import files, limits
from game.core.board import Board, Feature, Property, Scenery, Terrain, parse_bool
from game.core.errors import FileError
from game.core.grid import Grid, Square
from game.core.wording import did_you_mean
from game.tiled.documents import DocumentLoader, resolve_link
from game.tiled.normalize import TILE_ATTRIBUTES, NormalizedMap
from game.tiled.shapes import Point, shape_of, square_of

_MAX_SUBMAP_DEPTH = 8
_TERRAINS = {terrain.name.lower(): terrain for terrain in Terrain}


def read_board(path: Path, art_folder: Path, faults: list[str] | None = None) -> Board:
    """Read a map and its sub-maps.

    Pictures inside `art_folder` get paths relative to it, so that saves work on other machines. If
    `faults` is given, errors that can be read past are appended to it and not raised.
    """
    found: list[str] = []
    board = _read(path, art_folder, DocumentLoader(), (), found)
    if faults is not None:
        faults += found
    elif found:
        raise FileError(path, *found)
    return board


def _read(
    path: Path,
    art_folder: Path,
    loader: DocumentLoader,
    parents: tuple[Path, ...],
    faults: list[str],
) -> Board:
    absolute_path = Path(os.path.normpath(path.absolute()))
    if absolute_path in parents or len(parents) > _MAX_SUBMAP_DEPTH:
        raise FileError(path, "is a sub-map of itself")
    try:
        normalized = NormalizedMap(path, loader)
        builder = _BoardBuilder(path, normalized.root, art_folder)
    except FileError:
        raise
    except Exception as error:  # pytmx raises any kind, even the bare one
        raise FileError(path, f"holds a value that Tiled would not write: {error}") from error
    faults += [*normalized.faults, *builder.faults.values()]
    submaps = {}
    for link in normalized.root.findall("properties/property[@type='file']"):
        name, source, inner = link.get("name", ""), link.get("value", ""), list[str]()
        if source.lower().endswith((".tmx", ".tmj", ".json")):
            place = f'map property: {name} names "{source}"'
            try:
                if not (linked := resolve_link(path, source)).is_file():
                    raise FileError(linked, "is not there")
                submaps[name] = _read(linked, art_folder, loader, (*parents, absolute_path), inner)
            except (FileError, OSError) as error:
                cause = error.faults[0] if isinstance(error, FileError) else error.strerror
                missing = not files.exists(linked)
                if source.lower().endswith((".json", ".tmj") if missing else ".json"):
                    continue  # it may be anything, or nothing that the game needs
                if not missing:
                    raise FileError(path, f"{place}: {cause}") from None
                inner.append(str(cause))
            faults += [f"{place}: {fault}" for fault in inner]
    return builder.board(submaps)


class _BoardBuilder:
    def __init__(self, path: Path, root: Element, art_folder: Path) -> None:
        self.path = path
        self.art_folder = art_folder
        self.faults: dict[object, str] = {}  # the first of each kind
        self._pictures: dict[str, Path] = {}
        self._covered = 0
        self.tiled = pytmx.TiledMap(allow_duplicate_names=True, invert_y=False, load_all=False)
        self.tiled.filename = str(path)
        self.tiled.parse_xml(root)
        self.properties = _properties(self.tiled)
        try:
            wrap = parse_bool(self.properties.get("wrap", False))
        except ValueError as error:
            wrap, self.faults["wrap"] = False, f"map property: wrap {error}"
        self.grid = Grid(self.tiled.width, self.tiled.height, wrap)
        self.rows = [[Terrain.SEA] * self.grid.width for _ in range(self.grid.height)]
        self.features: list[Feature] = []
        self.scenery: list[Scenery] = []

        # pytmx sorts layers by kind, so their drawing order is taken from the XML.
        tile_layers = (t for t in self.tiled.layers if isinstance(t, pytmx.TiledTileLayer))
        object_layers = iter(self.tiled.objectgroups)
        for node in root:
            if node.tag == "layer":
                self._read_tiles(next(tile_layers))
            elif node.tag == "objectgroup":
                self._read_objects(next(object_layers), node)

    def board(self, submaps: dict[str, Board]) -> Board:
        rows = tuple("".join(terrain.value for terrain in row) for row in self.rows)
        features, scenery = tuple(self.features), tuple(self.scenery)
        return Board(self.path.stem, self.grid, rows, self.properties, features, scenery, submaps)

    def _read_tiles(self, layer: Any) -> None:
        width, height = self.tiled.tilewidth, self.tiled.tileheight
        for x, row, gid in layer.iter_data():
            if not gid:
                continue
            corner = Square(x, self.grid.height - 1 - row)
            place = f'layer "{layer.name}" at {corner}'
            kind = self._class_of(gid, place)
            if kind in _TERRAINS:
                self.rows[row][x] = _TERRAINS[kind]
            elif hint := did_you_mean(kind, _TERRAINS):
                self.faults.setdefault(kind, f'{place}: unknown terrain "{kind}"{hint}')
            else:
                across, up = self._size_of(gid)
                centre = (
                    corner[0] + (layer.offsetx + across / 2) / width,
                    corner[1] + (up / 2 - layer.offsety) / height,
                )
                self._add_scenery(gid, centre, (across / width, up / height), layer.opacity)

    def _read_objects(self, layer: Any, node: Element) -> None:
        for number, (obj, element) in enumerate(zip(layer, node.findall("object"), strict=True), 1):
            if not obj.visible:
                continue
            origin = f'layer "{layer.name}", object {obj.id or number}'
            inherited = self._class_of(obj.gid, origin) if obj.gid else ""
            kind = (obj.type or inherited).strip().lower()
            shape = shape_of(self.tiled, layer, obj, oval=element.find("ellipse") is not None)
            self._covered += shape.extent(self.grid) * bool(kind)
            if self._covered > limits.TILES:
                raise FileError(
                    self.path, f"{origin} takes the map's shapes past {limits.TILES:,} squares"
                )
            if kind:
                self.features.append(
                    Feature(
                        kind=kind,
                        name=(obj.name or element.findtext("text") or "").strip(),
                        square=square_of(shape.centre),
                        centre=shape.centre,
                        origin=origin,
                        properties=_properties(obj, TILE_ATTRIBUTES if obj.gid else set()),
                        covers=shape.covers(self.grid),
                        ends=shape.ends(),
                    )
                )
            elif obj.gid:
                size = (obj.width / self.tiled.tilewidth, obj.height / self.tiled.tileheight)
                self._add_scenery(obj.gid, shape.centre, size, layer.opacity, obj.rotation)

    def _tile(self, gid: int) -> dict[str, Any]:
        return self.tiled.tile_properties.get(gid) or {}

    def _class_of(self, gid: int, place: str) -> str:
        number = self.tiled.tiledgidmap[gid]
        if not (self._tile(gid) or self.tiled.images[gid] or self._in_imageless_tileset(number)):
            cause = f"{place}: tile {number} is in none of the map's tilesets"
            self.faults.setdefault("tile", cause)
            return "sea"
        return str(self._tile(gid).get("type", "")).strip().lower()

    def _in_imageless_tileset(self, number: int) -> bool:
        """Return whether a tileset with no image has this gid. With no tile count, it has any."""
        return any(
            0 <= number - tileset.firstgid < (tileset.tilecount or inf)
            for tileset in self.tiled.tilesets
            if not tileset.source
        )

    def _size_of(self, gid: int) -> Point:
        tile, tileset = self._tile(gid), self.tiled.get_tileset_from_gid(gid)
        width, height = tile.get("width"), tile.get("height")
        return float(width or tileset.tilewidth), float(height or tileset.tileheight)

    def _add_scenery(
        self, gid: int, centre: Point, size: Point, opacity: float, rotation: float = 0
    ) -> None:
        if not self.tiled.images[gid]:
            return
        filename, crop, _ = self.tiled.images[gid]
        if filename not in self._pictures:
            picture = Path(os.path.realpath(filename))
            if limits.is_giant(picture):
                cause = f'its picture "{picture.name}" has more than {limits.PIXELS:,} pixels'
                raise FileError(self.path, cause)
            shipped = picture.is_relative_to(self.art_folder)
            self._pictures[filename] = picture.relative_to(self.art_folder) if shipped else picture
        picture = self._pictures[filename]
        flags = dict(self.tiled.gidmap[self.tiled.tiledgidmap[gid]])[gid] or (0, 0, 0)
        flips = (bool(flags[0]), bool(flags[1]), bool(flags[2]))
        self.scenery.append(
            Scenery(picture.as_posix(), crop, centre, size, flips, float(rotation), float(opacity))
        )


def _properties(owner: Any, exclude: set[str] | None = None) -> dict[str, Property]:
    """Return the custom properties. `exclude` names the tile attributes that pytmx mixes in."""
    return {
        name: str(value) if isinstance(value, float) and not isfinite(value) else value
        for name, value in owner.properties.items()
        if isinstance(value, Property) and name not in (exclude or ())
    }
