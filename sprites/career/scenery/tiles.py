"""Bake the Tiled tilesets for the town and the island."""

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
from sprites.career.scenery.parts import render_model
from sprites.landmarks import palm
from sprites.pictures import sprite_sheet

_COLUMNS = 8
_HOUSE_TURNS = (0, 32, 58, 90, -58, -32)  # degrees, so that a house can face any street


def _town_tiles() -> dict[str, Surface]:
    """Return the town's tiles. Maps rely on their order, as on the island's, so add at the end."""
    worn = ground.cobbles() * (0.66, 0.63, 0.62)
    return {
        "earth": ground.tile(ground.soil("#a98c5e", "#d2b884"), np.ones((TILE, TILE))),
        "street": ground.tile(ground.cobbles(), ground.strip_mask(0.34, 0.006, 0.03)),
        "alley": ground.tile(worn, ground.strip_mask(0.18, 0.008, 0.03)),
        "crossing": ground.tile(ground.cobbles(), ground.patch_mask(0.01, 0.05)),
        "corner": ground.tile(worn, ground.patch_mask(0.01, 0.05)),
        "square": ground.square(),
        "quay": ground.quay(),
        "yard": ground.tile(ground.soil("#cdb889", "#eee0b6"), ground.patch_mask(0.015, 0.1)),
        "lawn": ground.tile(ground.soil("#588f38", "#8dba52"), ground.patch_mask(0.05, 0.12)),
        "church": render_model(town.church, 1.6, elevation=40, turn=0.3),
        "wall across": render_model(partial(town.rampart, turn=0), 1.5),
        "wall down": render_model(partial(town.rampart, turn=pi / 2), 1.5),
        "tower": render_model(town.tower, 1),
        "well": render_model(town.well, 1),
        "red stall": render_model(partial(town.stall, colour="#d8402a"), 1),
        "blue stall": render_model(partial(town.stall, colour="#2b76b8"), 1),
        "cargo": render_model(town.cargo, 1),
        "pier": render_model(town.pier, 1.5),
        "longboat": render_model(partial(town.boat, rigged=False), 1.2),
        "fishing boat": render_model(partial(town.boat, rigged=True), 1.3),
        "tree": render_model(partial(wilds.tree, seed=1), 1),
        "palm": render_model(partial(palm, lean=0.1), 1.3),
    } | {
        f"house {style} at {turn}": render_model(partial(town.dwelling, style=style, turn=turn), 1)
        for style, turn in product(range(4), _HOUSE_TURNS)
    }


def _island_tiles() -> dict[str, Surface]:
    return {
        "path": ground.tile(
            ground.soil("#b3935c", "#e2c88e"), ground.strip_mask(0.16, 0.035, 0.08)
        ),
        "sand": ground.tile(ground.soil("#ead79c", "#fbeebf"), ground.patch_mask(0.07, 0.2)),
        "glade": ground.tile(ground.soil("#6fa243", "#a9c45e"), ground.patch_mask(0.06, 0.25)),
        "trodden earth": ground.tile(
            ground.soil("#96683c", "#c99c62"), ground.patch_mask(0.05, 0.15)
        ),
        "swamp": ground.swamp(),
        "hut": render_model(wilds.hut, 1),
        "totem": render_model(wilds.totem, 1),
        "reeds": render_model(wilds.reeds, 1),
        "snag": render_model(wilds.dead_tree, 1.2),
        "rocks": render_model(wilds.rocks, 1),
        "skull crag": render_model(wilds.skull_crag, 1.6, elevation=30),
        "wreck": render_model(wilds.wreck, 1.3),
        "longboat": render_model(partial(town.boat, rigged=False), 1.2),
        "tree": render_model(partial(wilds.tree, seed=2), 1),
        "other tree": render_model(partial(wilds.tree, seed=3), 1),
        "palm": render_model(partial(palm, lean=-0.14), 1.3),
    }


def _write_tileset(name: str, tiles: dict[str, Surface]) -> None:
    image = sprite_sheet(list(tiles.values()), _COLUMNS)
    root = tilesets.tileset(name, image, TILE)
    for number, what in enumerate(tiles):
        properties = SubElement(SubElement(root, "tile", id=str(number)), "properties")
        SubElement(properties, "property", name="shows", value=what)
    tilesets.write(folders.MAPS / "career" / "ashore", root, image)


def bake() -> None:
    _write_tileset("streets", _town_tiles())
    _write_tileset("wilds", _island_tiles())
