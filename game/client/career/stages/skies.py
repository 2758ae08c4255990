"""Weather that can be seen: cloud, rain and lightning."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.client.art import stencil
from game.client.chart.fields import Axis, noise, ramp
from game.rules.career.terms import Weather, Wind

_SPEEDS = {Wind.CALM: 2, Wind.LIGHT: 10, Wind.MODERATE: 24, Wind.STRONG: 60, Wind.HURRICANE: 150}
_CLOUDS = {
    Weather.GOOD: (3, "#ffffff", 0.3),
    Weather.POOR: (8, "#b9c2cc", 0.5),
    Weather.BAD: (12, "#2c3340", 0.62),
}
_DROPS = {Weather.GOOD: 0, Weather.POOR: 60, Weather.BAD: 260}
_SPOTS = [(whim.random(), whim.random(), whim.uniform(0.7, 1.3)) for whim in [Random(5)] * 260]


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


def clouds(screen: Surface, area: Rect, weather: Weather, wind: Wind, time: float) -> None:
    """From above. The trade wind blows them west."""
    width = area.height // 3
    for number, (x, y, pace) in enumerate(_SPOTS[: _CLOUDS[weather][0]]):
        across = (x - time * pace * _SPEEDS[wind] / 1000) % 1 * (area.width + width) - width
        screen.blit(
            _cloud(width, weather, number % 3),
            (area.x + across, area.y + y * area.height - width / 4),
        )


def rain(screen: Surface, area: Rect, weather: Weather, wind: Wind, time: float) -> None:
    fall = Vector2(-_SPEEDS[wind] / 90 - 0.15, 1).normalize()
    for x, y, pace in _SPOTS[: _DROPS[weather]]:
        gone = fall * time * pace * 1.3
        start = area.topleft + Vector2(
            (x + gone.x) % 1 * area.width, (y + gone.y) % 1 * area.height
        )
        pygame.draw.aaline(screen, "#b4c8da", start, start + fall * area.height * 0.022 * pace)
    if weather is Weather.BAD and time % 4.3 < 0.07:
        screen.fill((46, 46, 56), area, pygame.BLEND_RGB_ADD)
