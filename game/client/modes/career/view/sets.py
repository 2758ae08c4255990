"""Compose the pictures in which stories are set, from the backdrops of other screens."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.client.base import assets
from game.client.board.figures import PIRATES, SAILORS, SOLDIERS
from game.rules.career.data.tables import StageSet


class Set(NamedTuple):
    layers: tuple[str, ...]  # pictures of one size, the farthest first
    focus: float  # how far down them the middle of the view is
    afloat: bool = False  # the captain's ship is in it
    extras: tuple[str, ...] = ()  # figures who stand about


_TOWNSFOLK = (SAILORS[0], PIRATES[3], SAILORS[2], PIRATES[5])
SETS: dict[StageSet, Set] = {
    "deck": Set(("career/deck",), 0.4, extras=PIRATES[:4]),
    "sea": Set(("career/sea-good",), 0.38, afloat=True),
    "grey": Set(("career/sea-poor",), 0.38, afloat=True),
    "storm": Set(("career/sea-bad",), 0.38, afloat=True),
    "night": Set(("career/sea-night",), 0.33, afloat=True),
    "dusk": Set(("dusk",), 0.45, afloat=True),
    "harbour": Set(("career/sea-good", "career/harbour"), 0.44, afloat=True),
    "cove": Set(("career/cove",), 0.6, afloat=True),
    "beach": Set(("career/beach",), 0.36, extras=PIRATES[2:]),
    "cay": Set(("career/end-hut",), 0.52, extras=PIRATES[:2]),
    "wreck": Set(("career/end-wreck",), 0.52),
    "gallows": Set(("career/end-gallows",), 0.48),
    "camp": Set(("closeup/field",), 0.5, extras=_TOWNSFOLK),
    "street": Set(("career/street",), 0.33, extras=_TOWNSFOLK),
    "tavern": Set(("career/end-tavern",), 0.5, extras=_TOWNSFOLK[:2]),
    "house": Set(("career/end-house",), 0.48),
    "estate": Set(("career/end-estate",), 0.48),
    "palace": Set(("career/end-palace",), 0.46, extras=SOLDIERS[:2]),
    "jail": Set(("career/jail",), 0.42, extras=SOLDIERS[:1]),
}
OF_GOALS: dict[str, StageSet] = {
    "call": "cay", "deliver": "tavern", "take": "harbour", "quarry": "sea", "watch": "harbour",
    "dive": "wreck", "deed": "street", "waylay": "grey",
}  # fmt: skip


@lru_cache(maxsize=12)
def backdrop(name: StageSet, size: tuple[int, int]) -> Surface:
    """Return the part of a set that fills this size, around its focus."""
    picture, chosen = Surface(size), SETS[name]
    for layer in map(assets.load, chosen.layers):
        view = Rect((0, 0), size).fit(layer.get_rect())
        view.centery = round(chosen.focus * layer.height)
        seen = layer.subsurface(view.clamp(layer.get_rect()))
        picture.blit(pygame.transform.smoothscale(seen, size))
    return picture


@lru_cache(maxsize=12)
def vignette(name: StageSet, subject: str, size: tuple[int, int]) -> Surface:
    """Return a framed view of a set, with a person at its foot or a thing in its middle."""
    picture = backdrop(name, size).copy()
    frame, person = picture.get_rect(), "bust-" in subject or subject.startswith("crew/")
    side = size[1] if person else size[1] * 4 // 5
    drawn = assets.fitted(subject, size[0], side)
    picture.blit(drawn, drawn.get_rect(center=frame.center))
    pygame.draw.rect(picture, "#2e1f12", frame, max(2, size[1] // 60))
    return picture
