"""Compose a ship's picture from the layers of her hull's sheet, for any owner and nation.

A sheet has a sprite for each eastward heading, and one for cards, with each number of masts lost.
A ship that heads west is their mirror image. Sprites are anchored at the middle of the waterline.
"""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.client.base import layers
from game.client.base.layers import Layer
from game.client.base.liveries import LIVERIES, NATIONS

HEADINGS = 16
CELL = 320  # pixels to the side of the square that a sprite for the board is baked in
FOLDER = "ships/"
CARD = "card"  # the view that cards show; each other view is the number of a heading
BAKED_HEADINGS = [number % HEADINGS for number in range(-HEADINGS // 4, HEADINGS // 4 + 1)]

_MIRROR_OF = {
    str(number): str((HEADINGS // 2 - number) % HEADINGS)
    for number in range(HEADINGS)
    if number not in BAKED_HEADINGS
}
_DERELICT_FLAG = 0.75  # its size, as a share of one at the masthead
_LOADER = ThreadPoolExecutor(1)


def name(hull: str, livery: str, nation: str) -> str:
    """Return a ship's name for `assets.ship`."""
    return f"{FOLDER}{hull}/{livery}/{nation}"


def portrait(ship: str, masts_lost: int = 0) -> str:
    """Return the name, for `assets.fitted`, of the picture on a ship's card."""
    return f"{ship}/{masts_lost}"


def sheet_of(ship: str) -> str:
    return ship.rsplit("/", 2)[0]


def masts(ship: str) -> int:
    """Return how many masts the named ship is built with."""
    return sum(f"{CARD}-{lost}" in layers.names(sheet_of(ship)) for lost in range(1, 10))


@lru_cache(maxsize=96)
def sprite(ship: str, heading: int, masts_lost: int) -> Layer:
    """Return a ship at her baked size. Callers share the picture and must not change it."""
    return _compose(ship, str(heading), masts_lost)


def preload(ship: str, headings: Iterable[int], masts_lost: int) -> None:
    """Have those sprites composed on a thread, so that the frames which show them need not."""
    for heading in headings:
        _LOADER.submit(sprite, ship, heading, masts_lost)


def _compose(ship: str, view: str, masts_lost: int) -> Layer:
    sheet, owner, nation = ship.rsplit("/", 2)
    livery, (device, planks), built = LIVERIES[owner], NATIONS[nation], masts(ship)
    cell = f"{_MIRROR_OF.get(view, view)}-{min(masts_lost, built)}"
    inks = [("planks", planks), ("band", livery.band)]
    inks += [(device, livery.ink), (livery.emblem, livery.ink)]
    body = layers.dyed(sheet, cell, livery.canvas, inks)
    masthead = layers.load(sheet, f"{cell}.masthead")
    if view in _MIRROR_OF:
        body, masthead = body.mirrored(), masthead.mirrored()
    flag = _flag(owner, view == CARD, masts_lost >= built)
    flag = flag._replace(rect=flag.rect.move(masthead.rect.topleft))
    rect = body.rect.union(flag.rect)
    whole = Surface(rect.size, pygame.SRCALPHA)
    body.draw(whole, (-rect.x, -rect.y), pygame.BLEND_RGBA_MAX)
    flag.draw(whole, (-rect.x, -rect.y))
    return Layer(whole, rect)


@lru_cache(maxsize=4 * len(LIVERIES))
def _flag(owner: str, on_card: bool, derelict: bool) -> Layer:
    flag = layers.load(f"{FOLDER}flags", f"{owner}-{CARD}" if on_card else owner)
    return flag.scaled(_DERELICT_FLAG) if derelict else flag


@lru_cache(maxsize=64)
def thumbnail(portrait: str) -> Surface:
    """Return the named portrait at half size. Callers share it and must not change it."""
    return pygame.transform.smoothscale_by(card_picture(portrait), 0.5)


@cache  # so that asking again costs nothing
def preload_thumbnail(portrait: str) -> None:
    """Have a thumbnail composed on a thread, so that the first card to show it need not."""
    _LOADER.submit(thumbnail, portrait)


def card_picture(portrait: str) -> Surface:
    """Return the named portrait. A damaged ship is framed as she would be if she were whole."""
    ship, masts_lost = portrait.rsplit("/", 1)
    now = _compose(ship, CARD, int(masts_lost))
    if not int(masts_lost):
        return now.picture
    frame = now.rect.union(layers.load(sheet_of(ship), f"{CARD}-0").rect)
    picture = Surface(frame.size, pygame.SRCALPHA)
    now.draw(picture, (-frame.x, -frame.y), pygame.BLEND_RGBA_MAX)
    return picture
