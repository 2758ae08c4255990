"""Draw the weather: clouds, rain and lightning."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.client.base.assets import stencil
from game.client.base.noise import Axis, noise, ramp
from game.rules.career.data.enums import Weather, Wind

_SPEEDS = {Wind.CALM: 2, Wind.LIGHT: 10, Wind.MODERATE: 24, Wind.STRONG: 60, Wind.HURRICANE: 150}
_CLOUDS = {
    Weather.GOOD: (3, "#ffffff", 0.3),
    Weather.POOR: (8, "#b9c2cc", 0.5),
    Weather.BAD: (12, "#2c3340", 0.62),
}
_DROPS = {Weather.GOOD: 0, Weather.POOR: 60, Weather.BAD: 260}
_RANDOM_POINTS = [(rng.random(), rng.random(), rng.uniform(0.7, 1.3)) for rng in [Random(5)] * 260]


@lru_cache(maxsize=9)
def _cloud(width: int, weather: Weather, shape: int) -> Surface:
    xs, ys = Axis.across(-1, 2, 120), Axis.across(-1, 2, 60)
    radius = (xs.values()[:, None] ** 2 + ys.values()[None, :] ** 2) ** 0.5
    lumps = noise(xs, ys, (3, 2), 50 + shape) + 0.5 * noise(xs, ys, (8, 5), 60 + shape)
    _, colour, cover = _CLOUDS[weather]
    picture = stencil(
        ramp(radius + 0.16 * lumps, 0.85, 0.3) * ramp(radius, 1, 0.85) * cover, colour
    )
    return pygame.transform.smoothscale(picture, (width, width // 2))


def draw_clouds(screen: Surface, area: Rect, weather: Weather, wind: Wind, time: float) -> None:
    """Draw clouds seen from above, drifting west on the trade wind."""
    width = area.height // 3
    for number, (x, y, pace) in enumerate(_RANDOM_POINTS[: _CLOUDS[weather][0]]):
        across = (x - time * pace * _SPEEDS[wind] / 1000) % 1 * (area.width + width) - width
        screen.blit(
            _cloud(width, weather, number % 3),
            (area.x + across, area.y + y * area.height - width / 4),
        )


def draw_rain(screen: Surface, area: Rect, weather: Weather, wind: Wind, time: float) -> None:
    fall = Vector2(-_SPEEDS[wind] / 90 - 0.15, 1).normalize()
    for x, y, pace in _RANDOM_POINTS[: _DROPS[weather]]:
        gone = fall * time * pace * 1.3
        start = area.topleft + Vector2(
            (x + gone.x) % 1 * area.width, (y + gone.y) % 1 * area.height
        )
        pygame.draw.aaline(screen, "#b4c8da", start, start + fall * area.height * 0.022 * pace)
    if weather is Weather.BAD and time % 4.3 < 0.07:
        screen.fill((46, 46, 56), area, pygame.BLEND_RGB_ADD)
