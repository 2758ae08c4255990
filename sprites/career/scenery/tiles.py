"""The tilesets that the town and the island are drawn with in Tiled."""

from functools import partial
from itertools import product
from math import pi
from xml.etree.ElementTree import SubElement

import numpy as np
from pygame import Surface

from game.api import folders
from sprites import tilesets
from sprites.career.scenery import ground, town, wilds
from sprites.career.scenery.ground import TILE
from sprites.career.scenery.parts import drawn
from sprites.landmarks import palm
from sprites.pictures import page_of

_COLUMNS = 8
_HOUSE_TURNS = (0, 32, 58, 90, -58, -32)  # degrees, so that a house can face any street


def _town_tiles() -> dict[str, Surface]:
    """Maps count on the order, here and in `_island_tiles`: add to the end."""
    worn = ground.cobbles() * (0.66, 0.63, 0.62)
    return {
        "earth": ground.tile(ground.soil("#a98c5e", "#d2b884"), np.ones((TILE, TILE))),
        "street": ground.tile(ground.cobbles(), ground.strip(0.34, 0.006, 0.03)),
        "alley": ground.tile(worn, ground.strip(0.18, 0.008, 0.03)),
        "crossing": ground.tile(ground.cobbles(), ground.blot(0.01, 0.05)),
        "corner": ground.tile(worn, ground.blot(0.01, 0.05)),
        "square": ground.square(),
        "quay": ground.quay(),
        "yard": ground.tile(ground.soil("#cdb889", "#eee0b6"), ground.blot(0.015, 0.1)),
        "lawn": ground.tile(ground.soil("#588f38", "#8dba52"), ground.blot(0.05, 0.12)),
        "church": drawn(town.church, 1.6, elevation=40, turn=0.3),
        "wall across": drawn(partial(town.rampart, turn=0), 1.5),
        "wall down": drawn(partial(town.rampart, turn=pi / 2), 1.5),
        "tower": drawn(town.tower, 1),
        "well": drawn(town.well, 1),
        "red stall": drawn(partial(town.stall, colour="#d8402a"), 1),
        "blue stall": drawn(partial(town.stall, colour="#2b76b8"), 1),
        "cargo": drawn(town.cargo, 1),
        "pier": drawn(town.pier, 1.5),
        "longboat": drawn(partial(town.boat, rigged=False), 1.2),
        "fishing boat": drawn(partial(town.boat, rigged=True), 1.3),
        "tree": drawn(partial(wilds.tree, seed=1), 1),
        "palm": drawn(partial(palm, lean=0.1), 1.3),
    } | {
        f"house {style} at {turn}": drawn(partial(town.dwelling, style=style, turn=turn), 1)
        for style, turn in product(range(4), _HOUSE_TURNS)
    }


def _island_tiles() -> dict[str, Surface]:
    return {
        "path": ground.tile(ground.soil("#b3935c", "#e2c88e"), ground.strip(0.16, 0.035, 0.08)),
        "sand": ground.tile(ground.soil("#ead79c", "#fbeebf"), ground.blot(0.07, 0.2)),
        "glade": ground.tile(ground.soil("#6fa243", "#a9c45e"), ground.blot(0.06, 0.25)),
        "trodden earth": ground.tile(ground.soil("#96683c", "#c99c62"), ground.blot(0.05, 0.15)),
        "swamp": ground.swamp(),
        "hut": drawn(wilds.hut, 1),
        "totem": drawn(wilds.totem, 1),
        "reeds": drawn(wilds.reeds, 1),
        "snag": drawn(wilds.snag, 1.2),
        "rocks": drawn(wilds.rocks, 1),
        "skull crag": drawn(wilds.skull_crag, 1.6, elevation=30),
        "wreck": drawn(wilds.wreck, 1.3),
        "longboat": drawn(partial(town.boat, rigged=False), 1.2),
        "tree": drawn(partial(wilds.tree, seed=2), 1),
        "other tree": drawn(partial(wilds.tree, seed=3), 1),
        "palm": drawn(partial(palm, lean=-0.14), 1.3),
    }


def _write_tileset(name: str, tiles: dict[str, Surface]) -> None:
    page = page_of(list(tiles.values()), _COLUMNS)
    root = tilesets.tileset(name, page, TILE)
    for number, what in enumerate(tiles):
        properties = SubElement(SubElement(root, "tile", id=str(number)), "properties")
        SubElement(properties, "property", name="shows", value=what)
    tilesets.write(folders.MAPS / "career" / "ashore", root, page)


def bake() -> None:
    _write_tileset("streets", _town_tiles())
    _write_tileset("wilds", _island_tiles())
