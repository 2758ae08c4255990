"""Read a normalized map with pytmx, and build a `Board` from it."""

import os
from itertools import product
from math import inf, isfinite
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from game.core import files, limits
from game.core.board import UNTINTED, Board, Feature, Property, Scenery, Terrain, parse_bool
from game.core.errors import FileError
from game.core.grid import Grid, Square
from game.core.wording import did_you_mean
from game.tiled.documents import DocumentLoader, resolve_link
from game.tiled.groups import Layer
from game.tiled.normalize import NormalizedMap
from game.tiled.notes import Notes
from game.tiled.projects import class_defaults
from game.tiled.scenery import Flips, SceneryBuilder
from game.tiled.shapes import Frame, shape_of, square_of
from game.tiled.tilesets import Box, Tileset
from game.tiled.values import MapError, Point, called, number

_MAX_SUBMAP_DEPTH = 8
_TERRAINS = {terrain.name.lower(): terrain for terrain in Terrain}
_TILE_ATTRIBUTES = {"id", "type", "width", "height", "frames"}  # pytmx mixes these in
_FAR_OFF = "it is impossibly large or far off"


def read_board(
    path: Path, art_folder: Path, faults: list[str] | None = None, notes: list[str] | None = None
) -> Board:
    """Read a map and its sub-maps.

    Pictures inside `art_folder` get paths relative to it, so that saves work on other machines. If
    `faults` is given, errors that can be read past are appended to it and not raised. What
    the map has that the game ignores is appended to `notes`.
    """
    found: list[str] = []
    board = _read(path, art_folder, DocumentLoader(), (), found, [] if notes is None else notes)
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
    notes: list[str],
) -> Board:
    absolute_path = Path(os.path.normpath(path.absolute()))
    if absolute_path in parents or len(parents) > _MAX_SUBMAP_DEPTH:
        raise FileError(path, "is a sub-map of itself")
    own_notes = Notes()
    # A project that happens to lie near the game must not change the shipped boards.
    defaults = {} if absolute_path.is_relative_to(art_folder) else class_defaults(path, own_notes)
    try:
        normalized = NormalizedMap(path, loader, defaults, own_notes)
        builder = _BoardBuilder(normalized, art_folder, own_notes)
    except FileError:
        raise
    except MapError as cause:
        raise FileError(path, str(cause)) from None
    except Exception as error:  # pytmx raises any kind, even the bare one
        cause_in_words = "holds a value that Tiled would not write; open it there and save it again"
        raise FileError(path, cause_in_words) from error
    faults += [*normalized.faults, *builder.faults.values()]
    notes += own_notes.lines()
    submaps = {}
    for link in normalized.root.findall("properties/property[@type='file']"):
        name, source = link.get("name", ""), link.get("value", "")
        if source.lower().endswith((".tmx", ".tmj", ".json")):
            place, linked = f'map property: {name} names "{source}"', resolve_link(path, source)
            inner, inner_notes = list[str](), list[str]()
            try:
                if not os.path.isfile(linked):  # noqa: PTH113 - this never raises
                    raise FileError(linked, "is not there")
                above = (*parents, absolute_path)
                submaps[name] = _read(linked, art_folder, loader, above, inner, inner_notes)
            except FileError as error:
                missing = not files.exists(linked)
                if source.lower().endswith((".json", ".tmj") if missing else ".json"):
                    continue  # it may be anything, or nothing that the game needs
                if not missing:
                    raise FileError(path, f"{place}: {error.faults[0]}") from None
                inner.append(error.faults[0])
            faults += [f"{place}: {fault}" for fault in inner]
            notes += [f"{place}: {note}" for note in inner_notes]
    return builder.board(submaps)


class _BoardBuilder:
    def __init__(self, normalized: NormalizedMap, art_folder: Path, notes: Notes) -> None:
        self.path = normalized.path
        self.faults: dict[object, str] = {}  # the first of each kind
        self._map, self._notes = normalized, notes
        self._covered = 0
        self.tiled = pytmx.TiledMap(allow_duplicate_names=True, invert_y=False, load_all=False)
        self.tiled.filename = str(self.path)
        self.tiled.parse_xml(normalized.root)
        self.properties = _properties(self.tiled)
        try:
            wrap = parse_bool(self.properties.get("wrap", False))
        except ValueError as error:
            wrap, self.faults["wrap"] = False, f"map property: wrap {error}"
        self.grid = Grid(self.tiled.width, self.tiled.height, wrap)
        self.rows = [[Terrain.SEA] * self.grid.width for _ in range(self.grid.height)]
        self.features: list[Feature] = []
        self.scenery: list[Scenery] = []
        self._frame = Frame((self.grid.width, self.grid.height), normalized.cell)
        self._art = SceneryBuilder(self._frame, self.path.parent, art_folder, notes)
        self._pictures: list[tuple[int, Layer]] = []  # image layers, each with its turn in scenery
        self._decorated: dict[Square, str] = {}  # the place of the last scenery on each square

        # pytmx sorts layers by kind, so their drawing order is taken from the XML.
        tile_layers = (t for t in self.tiled.layers if isinstance(t, pytmx.TiledTileLayer))
        object_layers = iter(self.tiled.objectgroups)
        for layer in normalized.layers:
            if layer.node.tag == "layer":
                self._read_tiles(next(tile_layers), layer)
            elif layer.node.tag == "objectgroup":
                self._read_objects(next(object_layers), layer)
            elif layer.node.find("image") is not None:
                self._pictures.append((len(self.scenery), layer))
        for turn, layer in reversed(self._pictures):
            self.scenery[turn:turn] = self._art.image_layer(layer)

    def board(self, submaps: dict[str, Board]) -> Board:
        rows = tuple("".join(terrain.value for terrain in row) for row in self.rows)
        features, scenery = tuple(self.features), tuple(self.scenery)
        return Board(self.path.stem, self.grid, rows, self.properties, features, scenery, submaps)

    def _read_tiles(self, tiles: Any, layer: Layer) -> None:
        order, (columns, rows) = self._map.render_order, layer.shift(self._frame.cell)
        across = range(self.grid.width)[:: -1 if order.startswith("left") else 1]
        down = range(self.grid.height)[:: -1 if order.endswith("up") else 1]
        name, terrain_gids = f'layer "{tiles.name or ""}"', set[int]()
        for row, x in product(down, across):
            if not (gid := tiles.data[row][x]):
                continue
            square = Square(x + columns, self.grid.height - 1 - row - rows)
            place = f"{name} at {Square(x, self.grid.height - 1 - row)}"
            kind = self._class_of(gid, place)
            if kind in _TERRAINS:
                terrain_gids.add(gid)
                self._set_terrain(square, _TERRAINS[kind], place)
            elif hint := did_you_mean(kind, _TERRAINS):
                self.faults.setdefault(kind, f'{place}: unknown terrain "{kind}"{hint}')
            elif piece := self._tile_scenery(gid, x, row, layer, place):
                self.scenery.append(piece)
                self._decorated[square] = place
        if terrain_gids:
            self._note_terrain(layer, terrain_gids)

    def _set_terrain(self, square: Square, terrain: Terrain, place: str) -> None:
        if square in self.grid:
            self.rows[-1 - square.y][square.x] = terrain
            if under := self._decorated.pop(square, ""):
                cause = "the terrain above this scenery does not hide it, as it does in Tiled"
                self._notes.add(under, cause)
        elif terrain is not Terrain.SEA:
            self._notes.add(place, "terrain that an offset moves off the map is ignored")

    def _note_terrain(self, layer: Layer, gids: set[int]) -> None:
        """Note what is ignored of a layer with terrain, and drop the image layers that it hides."""
        place, cell = called(layer.node), self._frame.cell
        for _, hidden in self._pictures:
            self._notes.add(called(hidden.node), "an image layer below the terrain is not drawn")
        self._pictures.clear()
        if layer.offset[0] % cell[0] or layer.offset[1] % cell[1]:
            self._notes.add(place, "for terrain, the offset is rounded to whole squares")
        if layer.opacity < 1 or layer.tint != UNTINTED:
            self._notes.add(place, "for terrain, opacity and tint are ignored")
        for tileset, tile in filter(None, map(self._find, gids)):
            large = tileset.tile_size[0] > cell[0] or tileset.tile_size[1] > cell[1]
            if any(tileset.offset) or (large and not tileset.fills_square):
                cause = "a terrain tile fills only its own square; its size and offset are ignored"
                self._notes.add(place, cause)
            self._notes.add_tile(tileset, tile, place)

    def _tile_scenery(self, gid: int, x: int, row: int, layer: Layer, place: str) -> Scenery | None:
        if not (found := self._find(gid)) or not (cutout := self._art.cutout(*found, place)):
            return None
        (tileset, tile), cell, flips = found, self._frame.cell, self._flips(gid)
        width, height = cell if tileset.fills_square else tileset.size(tile)
        box = Box(x * cell[0], (row + 1) * cell[1] - height, width, height)
        try:
            drawn = tileset.fitted(cutout.size, box, diagonal=flips[2])
            return self._art.laid(layer, cutout, drawn, flips)
        except ValueError:
            raise MapError(f"{place}: {_FAR_OFF}") from None

    def _read_objects(self, objects: Any, layer: Layer) -> None:
        pieces = []
        for count, (obj, node) in enumerate(zip(objects, layer.node, strict=True), 1):
            if not obj.visible:
                continue
            place = f'layer "{objects.name or ""}", object {obj.id or count}'
            inherited = self._class_of(obj.gid, place) if obj.gid else ""
            try:
                if kind := (obj.type or inherited).strip().lower():
                    self.features.append(self._feature(obj, node, layer, kind, place))
                elif not obj.gid:
                    self._notes.add(place, "a shape or a text that has no class is ignored")
                elif piece := self._object_scenery(obj, node, layer, place):
                    pieces.append((obj.y, piece))
                    self._decorated[square_of(piece.centre)] = place
            except ValueError:
                raise MapError(f"{place}: {_FAR_OFF}") from None
        if layer.node.get("draworder") != "index":
            pieces.sort(key=lambda each: each[0])
        self.scenery += [piece for _, piece in pieces]

    def _feature(self, obj: Any, node: Element, layer: Layer, kind: str, place: str) -> Feature:
        box = Box(0, 0, obj.width, obj.height)
        if found := self._find(obj.gid):
            tileset, tile = found
            box = self._tile_box(obj, tileset, tile, tileset.size(tile))
            self._notes.add(place, "the picture of an object that has a class is not drawn")
        if (text := node.findtext("text")) is not None:
            self._notes.add(place, "a text's font, size, colour and alignment are ignored")
            if obj.name and text.strip() not in ("", obj.name.strip()):
                self._notes.add(place, "the text of an object that has a name is ignored")
        shape = shape_of(obj, node, box, layer.offset, self._frame)
        self._covered += shape.extent(self.grid)
        if self._covered > limits.TILES:
            raise MapError(f"{place} takes the map's shapes past {limits.TILES:,} squares")
        return Feature(
            kind=kind,
            name=(obj.name or text or "").strip(),
            square=square_of(shape.centre),
            centre=shape.centre,
            origin=place,
            properties=_properties(obj, _TILE_ATTRIBUTES if obj.gid else set()),
            covers=shape.covers(self.grid),
            ends=shape.ends(),
        )

    def _object_scenery(self, obj: Any, node: Element, layer: Layer, place: str) -> Scenery | None:
        if not (found := self._find(obj.gid)) or not (cutout := self._art.cutout(*found, place)):
            return None
        box = self._tile_box(obj, *found, cutout.size)
        centre = shape_of(obj, node, box, layer.offset, self._frame).centre
        faded = layer._replace(opacity=layer.opacity * max(0, min(1, number(node, "opacity", 1))))
        return self._art.piece(faded, cutout, centre, box, self._flips(obj.gid), obj.rotation)

    def _tile_box(self, obj: Any, tileset: Tileset, tile: int, size: Point) -> Box:
        """Return where a tile object's picture of that size is drawn, before it is turned."""
        width, height = obj.width or tileset.size(tile)[0], obj.height or tileset.size(tile)[1]
        box = Box(-tileset.anchor[0] * width, -tileset.anchor[1] * height, width, height)
        return tileset.fitted(size, box, diagonal=self._flips(obj.gid)[2])

    def _find(self, gid: int) -> tuple[Tileset, int] | None:
        """Return the tileset of one of pytmx's gids, and the tile's number in it."""
        return self._map.tilesets.find(self.tiled.tiledgidmap[gid]) if gid else None

    def _flips(self, gid: int) -> Flips:
        flags = dict(self.tiled.gidmap[self.tiled.tiledgidmap[gid]])[gid] or (0, 0, 0)
        return bool(flags[0]), bool(flags[1]), bool(flags[2])

    def _tile(self, gid: int) -> dict[str, Any]:
        return self.tiled.tile_properties.get(gid) or {}

    def _class_of(self, gid: int, place: str) -> str:
        written = self.tiled.tiledgidmap[gid]
        if not (self._tile(gid) or self.tiled.images[gid] or self._in_imageless_tileset(written)):
            found = self._find(gid)  # its picture may have grown since the tileset was saved
            if not (found and found[0].cutout(found[1])):
                cause = f"{place}: tile {written} is in none of the map's tilesets"
                self.faults.setdefault("tile", cause)
                return "sea"
        return str(self._tile(gid).get("type", "")).strip().lower()

    def _in_imageless_tileset(self, written: int) -> bool:
        """Return whether a tileset with no image has this gid. With no tile count, it has any."""
        return any(
            0 <= written - tileset.firstgid < (tileset.tilecount or inf)
            for tileset in self.tiled.tilesets
            if not tileset.source
        )


def _properties(owner: Any, exclude: set[str] | None = None) -> dict[str, Property]:
    """Return the custom properties. `exclude` names the tile attributes that pytmx mixes in."""
    return {
        name: str(value) if isinstance(value, float) and not isfinite(value) else value
        for name, value in owner.properties.items()
        if isinstance(value, Property) and name not in (exclude or ())
    }
