"""Name the picture for each thing in a career."""

import json
from functools import cache, lru_cache

import pygame
from pygame import FRect, Surface

from game.client.base import assets, ship_pictures
from game.client.board.liveries import Livery, livery_of
from game.rules.career.data.enums import Calling, Rig, Skill, Ware
from game.rules.career.model.state import State

CELLS = 4  # in a row, on a ship's sheet

SKILLS = {
    Skill.HAGGLE: ("scales", "Better prices for prizes and cargo; cheaper ships and works."),
    Skill.NAVIGATION: ("compass", "Safer in storms, and among rocks."),
    Skill.SEAMANSHIP: ("wheel", "Commands and sends in bigger ships; closes and escapes."),
    Skill.SWIMMING: ("wave", "Less likely to drown when she sinks."),
    Skill.SWORDSMANSHIP: ("swords", "Tells in every fight hand to hand."),
    Skill.TACTICS: ("flag", "Tells in fights on land, and with false colours."),
}
_KNACKS = {  # what the option of that name adds
    Skill.HAGGLE: "Better prices, ransoms and odds of quarter, and helps the pardon.",
    Skill.NAVIGATION: "Finds merchants, slips warships, and is safer in storms.",
    Skill.SWIMMING: "Swimmers can cut a ship out. Harbour guns hit less.",
    Skill.TACTICS: "Helps your guns, false colours and fights on land.",
}
_CREAM = "#f6f0e2"
LIVERIES = {  # for ships at sea, by calling; None is the player's
    None: livery_of("pirate", "Pirate")._replace(band="#8f1f1a", canvas="#3c3940"),
    Calling.MERCHANT: Livery("#96622f", "#35604c", "#dfc495", "", _CREAM, "#d98a2b", True),
    Calling.WARSHIP: Livery("#cf9f4c", "#1f3c78", _CREAM, "", _CREAM, _CREAM, True),
    Calling.PIRATE: livery_of("pirate", "Pirate")._replace(band="#2f4f3a"),
    Calling.TREASURE: livery_of("treasure", "treasure"),
    Calling.GHOST: Livery("#2f9478", "#0b3a34", "#92f0c0", "skull", "#0b3a34", "#92f0c0", False),
}


def skill_note(state: State, skill: Skill) -> str:
    usual = SKILLS[skill][1]
    return _KNACKS.get(skill, usual) if state.options.knacks else usual


def file(name: str) -> str:
    return f"career/{name}"


def icon(name: str) -> str:
    return file(f"icon-{'crew' if name == Ware.PIRATES else name}")


def bust(name: str) -> str:
    return file(f"bust-{name}")


def captain_name(state: State) -> str:
    return state.options.captain if state.options.famous else "captain"


def captain(state: State) -> str:
    return bust(captain_name(state))


def on_chart(rig: Rig) -> str:
    return ship_pictures.name(rig, "pirate", "Pirate")


def portrait(rig: Rig) -> str:
    return ship_pictures.portrait(on_chart(rig))


def sail_damage_cell(sails: int, whole: int) -> int:
    """Return the cell of a ship's sheet that shows that much damage to her sails."""
    return CELLS - 1 if sails <= 0 else 0 if sails >= whole else 1 + (2 * sails <= whole)


@lru_cache(maxsize=96)
def cell(sheet: str, number: int, side: int, mirrored: bool = False) -> Surface:
    page = assets.picture(file(sheet))
    whole = page.subsurface(number * page.height, 0, page.height, page.height)
    return pygame.transform.flip(pygame.transform.smoothscale(whole, (side, side)), mirrored, False)


@cache
def spots(name: str) -> dict[str, FRect]:
    """Return where things are in a backdrop, as fractions of it."""
    listed = json.loads((assets.SHEETS / "career" / f"{name}.json").read_bytes())
    return {spot: FRect(box) for spot, box in listed.items()}
