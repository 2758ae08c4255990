"""Draws the wind on the water, the drifting fog, and the storm that closes on a battle."""

from functools import lru_cache
from itertools import product
from math import ceil, floor, pi, sin, sqrt, tau
from random import Random

import pygame
from pygame import Color, Rect, Surface, Vector2, draw

from game.client.board import particle_art
from game.client.board.camera import Camera
from game.client.board.particle_art import ParticleKind
from game.client.modes.battle.framing import SLANT, place, towards
from game.client.modes.battle.marks import draw_outline
from game.core.board import Terrain
from game.rules.battle.geometry import BEATS_A_SECOND, SQUARE
from game.rules.battle.state import Battle, Storm
from game.rules.battle.waters import Waters, middle

_LUCK = [(rng.random(), rng.random(), rng.random()) for rng in [Random(0)] for _ in range(211)]
_STREAKS = [Color("#1b6f9d").lerp("#bfe3f2", n / 14) for n in range(10)]
_STREAK_GAP = 1.9  # squares; it is doubled in a wide view
_GLOOM = Color(92, 100, 128)
_BANDS = 120  # that the gloom is drawn in, from the top of the window to its foot
_MOST_CLOUDS = 90
_SQUARES_A_WISP, _MOST_WISPS, _WISP_SECONDS = 10, 16, 7


def draw_wind(screen: Surface, camera: Camera, battle: Battle, time: float) -> None:
    """Draw streaks that run down the wind over open water, grow and fade."""
    area, way = Rect(camera.area), towards(battle.wind.origin, -1)
    gap = _STREAK_GAP * (1 if area.width / camera.pitch < 11 * _STREAK_GAP else 2)
    low, high = camera.place_at(area.bottomleft) / gap, camera.place_at(area.topright) / gap
    run = Vector2(way.x, -way.y) * camera.pitch
    waters = battle.waters
    for column, row in product(
        range(floor(low.x), ceil(high.x)), range(floor(low.y), ceil(high.y))
    ):
        age = time / 2.4 + _LUCK[(column * 31 + row * 17) % len(_LUCK)][0]
        x, y, size = _LUCK[(column * 13 + row * 41 + int(age) * 7) % len(_LUCK)]
        at = Vector2(column + x, row + y) * gap + way * (age % 1 - 0.5) * 2.2
        cell = floor(at.x), floor(at.y / SLANT)
        if waters.rows and (cell not in waters.walls or waters.walls[cell]):
            continue
        strength = sin(age % 1 * pi)
        head = camera.pixel(at)
        tail = head - run * strength * (0.35 + 0.45 * size)
        draw_outline(screen, _STREAKS[int(strength * 9.9)], (tail, head))


@lru_cache(maxsize=2)
def _wisps(waters: Waters) -> list[Vector2]:
    foggy = [cell for cell, terrain in waters.cells.items() if terrain is Terrain.FOG]
    chosen = Random(0).sample(foggy, min(_MOST_WISPS, -(-len(foggy) // _SQUARES_A_WISP)))
    return [place(*middle(cell)) for cell in chosen]


def draw_fog(screen: Surface, camera: Camera, battle: Battle, time: float) -> None:
    """Draw wisps that rise from the fog banks, drift down the wind and fade."""
    way = towards(battle.wind.origin, -1.8)
    for number, home in enumerate(_wisps(battle.waters)):
        age = (time / _WISP_SECONDS + _LUCK[number][0]) % 1
        if 0.1 < age < 0.9 and camera.shows(at := home + way * (age - 0.5), 0.8):
            wisp = particle_art.picture(ParticleKind.FOAM, number, 1.7 * camera.pitch)
            wisp.set_alpha(round(170 * sin(age * pi) ** 2))
            screen.blit(wisp, wisp.get_rect(center=camera.pixel(at)))


def draw_storm(screen: Surface, camera: Camera, storm: Storm, beat: float, time: float) -> None:
    """Darken all that lies outside the eye, rain on it, and ring the eye with cloud."""
    risen = min(1.0, (beat - storm.rises) / (2 * BEATS_A_SECOND))
    if risen <= 0:
        return
    area, eye = Rect(camera.area), place(storm.x, storm.y)
    squares = storm.radius(int(beat)) / SQUARE
    centre, radius = camera.pixel(eye), squares * camera.pitch

    def stormy(x: float, y: float) -> bool:
        return (x - centre.x) ** 2 + ((y - centre.y) / SLANT) ** 2 > radius**2

    gloom, band = Color("white").lerp(_GLOOM, risen), -(-area.height // _BANDS)
    for top in range(area.top, area.bottom, band):
        half = sqrt(max(0, radius**2 - ((top + band / 2 - centre.y) / SLANT) ** 2))
        left, right = (min(area.right, max(area.left, round(centre.x + n))) for n in (-half, half))
        for start, end in ((area.left, left), (right, area.right)):
            if end > start:
                screen.fill(gloom, (start, top, end - start, band), pygame.BLEND_RGB_MULT)
    drop = Vector2(-0.012, 0.035) * area.height
    for across, down, speed in _LUCK[: round(90 * risen)]:
        x = area.left + (across - time * 0.12) % 1 * area.width
        y = area.top + (down + time * (0.9 + speed * 0.5)) % 1 * area.height
        if stormy(x, y):
            draw.line(screen, "#8ea3bd", (x, y), (x + drop.x, y + drop.y))
    # As the ring closes its clouds are thinned by halves, so that none of them jumps.
    every = 1 if squares > 9 else 2 if squares > 4 else 4
    for number in range(0, _MOST_CLOUDS - 2, every):
        at = eye + towards((number / (_MOST_CLOUDS - 2) + time / tau / 12) * 3600, squares + 0.3)
        if camera.shows(at, 0.7):
            size = (0.9 + 0.4 * _LUCK[number][0]) * camera.pitch
            cloud = particle_art.picture(ParticleKind.SOOT, number // every, size)
            cloud.set_alpha(round(150 * risen))
            screen.blit(cloud, cloud.get_rect(center=camera.pixel(at, 0.1)))
