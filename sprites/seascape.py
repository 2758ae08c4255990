"""Render the evening sea behind the menus, and reflections in water."""

import numpy as np
import pygame

from game.client.base.noise import Array, Axis, Gradient, noise, ramp
from sprites.modelling import rgb
from sprites.pictures import mix, rgb_surface

_WIDTH, _HEIGHT, _HORIZON = 2560, 1440, 0.6
_SUN = (0.6, 0.5)

_SKY = Gradient(
    (0, "#10203f"), (0.3, "#27406b"), (0.55, "#6f5f86"), (0.74, "#d9826a"), (0.88, "#f8b765"),
    (1, "#ffeab0"),
)  # fmt: skip
_CLOUD = Gradient((0, "#2a3152"), (0.45, "#6b5373"), (0.75, "#e88f6a"), (1, "#ffdc9c"))
_WATER = Gradient(
    (0, "#06192e"), (0.25, "#0e3a58"), (0.48, "#2c6580"), (0.66, "#b98274"), (0.82, "#f8b765"),
    (1, "#fff4cc"),
)  # fmt: skip


def _fractal_noise(xs: Axis, ys: Axis, across: int, down: int, seed: int) -> Array:
    octaves = (noise(xs, ys, (across << n, down << n), seed + n) * 0.56**n for n in range(6))
    field: Array = np.sum(list(octaves), axis=0)
    return field


def _sky(rows: int) -> Array:
    xs, ys = Axis.across(0, 1, _WIDTH), Axis.across(0, _HORIZON, rows)
    x, y = xs.values()[:, None], ys.values()[None, :]
    from_sun = np.hypot((x - _SUN[0]) * _WIDTH / _HEIGHT, y - _SUN[1])
    warmth = (y / _HORIZON) ** 1.25 * 0.72 + 0.3 * np.exp(-from_sun * 2.6)
    colours = mix(_SKY(warmth), rgb("#fffbe6") * 255, ramp(from_sun, 0.043, 0.039))

    cloud = _fractal_noise(xs, ys, 6, 22, 40)
    underlit = cloud - np.roll(cloud, -14, axis=1)
    cover = ramp(cloud, 0.05, 0.9) * ramp(y, 0.58, 0.4) * 0.88
    colours = mix(colours, _CLOUD(warmth * 0.85 + 0.08 + underlit * 0.42), cover)

    for seed, middle, breadth, haze in ((60, 0.93, 0.17, "#7b5a72"), (70, 0.12, 0.26, "#3a3a5c")):
        ridge = _fractal_noise(xs, Axis(0, 1, 1), 22, 1, seed)
        peak = np.clip(1 - ((x - middle) / breadth) ** 2, 0, 1) * (0.05 + 0.02 * ridge)
        colours = mix(colours, rgb(haze) * 255, ramp(y - (_HORIZON - peak), 0, 0.0015))
    return colours


def _sea(rows: int) -> Array:
    x = Axis.across(0, 1, _WIDTH).values()[:, None]
    near = Axis.across(0, 1, rows).values()[None, :]
    # Waves are laid out flat, and then looked up in perspective.
    flat = _fractal_noise(Axis.across(0, 4, 4096), Axis.across(0, 8, 4096), 10, 9, 80)
    distance = 1 / (near + 0.09)
    columns = ((x - 0.5) * distance * 700 + 2048).astype(int) % 4096
    waves = flat[columns, np.broadcast_to((distance * 620).astype(int) % 4096, columns.shape)]
    glitter = np.exp(-(((x - _SUN[0]) / (0.035 + 0.11 * near)) ** 2))
    tone = 0.24 + 0.3 * np.exp(-near * 4.5) - 0.09 * near + 0.1 * waves
    return _WATER(tone + glitter * (0.12 + 0.42 * ramp(waves, -0.2, 0.9)) * (1 - 0.5 * near))


def backdrop() -> pygame.Surface:
    rows = int(_HEIGHT * _HORIZON)
    colours = np.concatenate([_sky(rows), _sea(_HEIGHT - rows)], axis=1)
    return rgb_surface(colours)


def reflected(ship: pygame.Surface, waterline: int, strength: int) -> pygame.Surface:
    """Return a square sprite over its rippled reflection, whose greatest alpha is `strength`."""
    size = ship.width
    image, below = pygame.Surface((size, size), pygame.SRCALPHA), size - waterline
    ripples = noise(Axis(0, 1, 1), Axis.across(0, 1, below), (1, 46), 90)[0]
    for row, ripple in enumerate(ripples.tolist()):
        line = ship.subsurface(0, waterline - int(row * 1.5), size, 1).copy()
        opacity = strength * (1 - row / below) ** 1.6 * float(np.clip(0.8 + 0.45 * ripple, 0, 1))
        line.fill((70, 84, 110, int(opacity)), special_flags=pygame.BLEND_RGBA_MULT)
        image.blit(line, (ripple * size * (0.004 + 0.02 * row / below), waterline - 2 + row))
    image.blit(ship)
    return image
