"""Bake the waving flags of 1718. Each design takes x from 0 to 1.5 and y from 0 to 1, downward."""

import numpy as np
import pygame

from game.client.base.noise import Array, Axis
from sprites.liveries import PIRATE, skull
from sprites.modelling import layered
from sprites.output import save
from sprites.pictures import with_brightness

_SIZE, _SUPERSAMPLE = (160, 110), 4
_WHITE, _RED, _GOLD = "#f8f3e6", "#c8201e", "#f4c542"


def _spain(x: Array, y: Array) -> Array:
    """Return the cross of Burgundy: two boughs, with the stumps of their branches."""
    across, down = abs(x - 0.75), abs(y - 0.5)
    along, off = across * 0.84 + down * 0.54, down * 0.84 - across * 0.54
    knots = (abs(off) < 0.095) & (((along - abs(off) * 0.8) * 6.5 + (off > 0) * 0.5) % 1 < 0.36)
    return layered(_WHITE, (((abs(off) < 0.048) | (knots & (along > 0.16))) & (along < 0.78), _RED))


def _lily(x: Array, y: Array) -> Array:
    x = abs(x)
    petal = (x < 0.23 * np.sin(np.clip((y + 1) / 1.3, 0, 1) ** 0.9 * np.pi)) & (y > -1)
    scrolls = (np.hypot(x - 0.48, y - 0.03) < 0.38) & (np.hypot(x - 0.48, y - 0.24) > 0.25)
    band = (x < 0.36) & (abs(y - 0.34) < 0.075)
    foot = (x < 0.13 * np.sin(np.clip((y - 0.3) / 0.7, 0, 1) * np.pi)) | (
        (np.hypot(x - 0.27, y - 0.52) < 0.2) & (np.hypot(x - 0.36, y - 0.47) > 0.14)
    )
    mask: Array = petal | scrolls | band | foot
    return mask


def _france(x: Array, y: Array) -> Array:
    lilies = _lily((abs(x - 0.75) - 0.35) / 0.25, (y - 0.3) / 0.23)
    return layered("#1e3f9e", (lilies | _lily((x - 0.75) / 0.25, (y - 0.71) / 0.23), _GOLD))


def _england(x: Array, y: Array) -> Array:
    canton = (x < 0.66) & (y < 0.5)
    return layered(_RED, (canton & (abs(x - 0.33) > 0.055) & (abs(y - 0.25) > 0.055), _WHITE))


def _pirate(x: Array, y: Array) -> Array:
    return layered("#26242b", (skull((x - 0.75) / 0.42, (y - 0.48) / 0.4), PIRATE.emblem_colour))


DESIGNS = {"spain": _spain, "france": _france, "england": _england, "pirate": _pirate}


def ensign(nation: str) -> pygame.Surface:
    wide, high = (side * _SUPERSAMPLE for side in _SIZE)
    across, down = np.meshgrid(
        Axis.across(-0.02, 1.56, wide).values(),
        Axis.across(-0.1, 1.22, high).values(),
        indexing="ij",
    )
    wave, free = across * 7.5 - down * 1.5, np.sqrt(across.clip(0) / 1.5)
    x, y = across + 0.018 * free * np.cos(wave), down - 0.065 * free * np.sin(wave) - 0.015 * across
    inside = np.minimum(0.75 - abs(x - 0.75), 0.5 - abs(y - 0.5))
    light = 0.88 + 0.2 * free * np.cos(wave + 0.5) + 0.03 * np.cos(wave * 2.7 + down * 4)
    colours = with_brightness(
        DESIGNS[nation](x, y) + 0.05 * np.cos(wave + 0.5).clip(0)[..., None], light
    )
    # The hem shows against parchment and night alike.
    colours = np.where((inside < 0.016)[..., None], colours * 0.45 + 0.2, colours)
    image = pygame.Surface((wide, high), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(image)[:] = colours.clip(0, 1) * 255
    pygame.surfarray.pixels_alpha(image)[:] = (inside > 0) * 255
    return pygame.transform.smoothscale(image, _SIZE)


def bake() -> None:
    for nation in DESIGNS:
        save(ensign(nation), f"career/ensign-{nation}")
