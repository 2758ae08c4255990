"""Which picture stands for what."""

import json
from functools import cache, lru_cache

import pygame
from pygame import FRect, Surface

from game.client import art
from game.rules.career.ships import Foe, Hulled
from game.rules.career.state import State
from game.rules.career.terms import Calling, Rig, Skill, Ware

CELLS = 4  # in a row, on the sheet of a ship or a figure

SKILLS = {
    Skill.HAGGLE: ("scales", "Better prices for prizes and cargo; cheaper ships and works."),
    Skill.NAVIGATION: ("compass", "Safer in storms, and among rocks."),
    Skill.SEAMANSHIP: ("wheel", "Commands and sends in bigger ships; closes and escapes."),
    Skill.SWIMMING: ("wave", "Less likely to drown when she sinks."),
    Skill.SWORDSMANSHIP: ("swords", "Tells in every fight hand to hand."),
    Skill.TACTICS: ("flag", "Tells in fights on land, and with false colours."),
}
_LIVERIES = {
    Calling.MERCHANT: "merchant", Calling.WARSHIP: "navy", Calling.TREASURE: "treasure",
    Calling.GHOST: "ghost",
}  # fmt: skip


def file(name: str) -> str:
    return f"career/{name}.png"


def icon(name: str) -> str:
    return file(f"icon-{'crew' if name == Ware.PIRATES else name}")


def bust(name: str) -> str:
    return file(f"bust-{name}")


def captain(state: State) -> str:
    return bust(state.options.captain if state.options.famous else "captain")


def portrait(rig: Rig) -> str:
    return f"black-{rig}-portrait.png"


def ship_sheet(ship: Hulled) -> str:
    if not isinstance(ship, Foe):
        return f"ship-pirate-{ship.rig}"
    if ship.calling is Calling.KRAKEN:
        return "kraken"
    return f"ship-{_LIVERIES[ship.calling]}-{ship.rig}"


def tatters(sails: int, whole: int) -> int:
    """Which cell shows her sails."""
    return CELLS - 1 if sails <= 0 else 0 if sails >= whole else 1 + (2 * sails <= whole)


@lru_cache(maxsize=96)
def cell(sheet: str, number: int, side: int, mirrored: bool = False) -> Surface:
    page = art.picture(file(sheet))
    whole = page.subsurface(number * page.height, 0, page.height, page.height)
    return pygame.transform.flip(pygame.transform.smoothscale(whole, (side, side)), mirrored, False)


@cache
def spots(name: str) -> dict[str, FRect]:
    """Where things are in a backdrop, as shares of it."""
    listed = json.loads((art.SHEETS / "career" / f"{name}.json").read_bytes())
    return {spot: FRect(box) for spot, box in listed.items()}
