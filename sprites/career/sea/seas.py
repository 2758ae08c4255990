"""Bake the open sea behind a fight, in each kind of weather."""

from functools import cache

import numpy as np
import pygame

from game.client.base.noise import Array, Axis, ramp
from sprites.career.files import BACKDROP
from sprites.career.noise import fractal_noise, sample_bilinear
from sprites.career.sea.weather import WEATHERS, Weather
from sprites.modelling import rgb
from sprites.output import save
from sprites.pictures import gaussian_blur, mix, rgb_surface

_WIDTH, _HEIGHT = BACKDROP
_HORIZON = 0.42
_CAMERA_HEIGHT, _FOCAL_LENGTH = 9.0, 1500  # metres above the sea, and pixels
_CRESTS = 0.55  # waves are longer along their crests than across them
_MOON = (0.88, 0.13)  # in heights of the picture, from its top left

# Where each fair-weather cloud's base is, across and up from the horizon, and its half-width.
_CUMULUS = (
    (0.36, 0.018, 0.07), (0.58, 0.022, 0.09), (0.8, 0.015, 0.06), (1.0, 0.02, 0.1),
    (0.06, 0.02, 0.1), (1.22, 0.03, 0.08), (0.7, 0.085, 0.085), (0.44, 0.11, 0.055),
    (0.14, 0.1, 0.21), (1.08, 0.13, 0.23), (0.6, 0.28, 0.1),
)  # fmt: skip


def _cumulus(colours: Array, x: Array, up: Array, weather: Weather) -> Array:
    """Add clouds to the sky. Each is a heap of spheres, with ragged edges and a flat base."""
    rng = np.random.default_rng(8)
    for middle, base, half in _CUMULUS:
        window = np.ix_(
            abs(x[:, 0] - middle) < half * 1.4, abs(up[0] - base - half * 0.5) < half * 0.8
        )
        across, high = (x[window[0][:, 0]] - middle) / half, (up[:, window[1][0]] - base) / half
        if not high.size:
            continue
        seed = middle * 40
        fray = (
            0.022 * fractal_noise(across * 17 + seed, high * 17),
            0.022 * fractal_noise(across * 15, high * 19 + seed),
        )
        px, pz = across + fray[0], high + fray[1]
        depth = np.zeros(px.shape, np.float32)
        for at, rise, size, near in rng.random((130, 4)).tolist():
            heap = np.sin(at * np.pi) ** 1.6 * (0.75 + 0.25 * np.sin(at * 11 + seed))
            radius = 0.05 + 0.15 * size**2 * (0.4 + heap)
            inside = radius**2 - (px - at * 2 + 1) ** 2 - (pz - 0.03 - rise * heap * 0.66) ** 2
            ball = np.sqrt(np.maximum(inside, 0)) + (inside > 0) * (0.05 + near * 0.14) * (
                1.2 - rise
            )
            depth = np.maximum(depth, ball)
        pixel = half * _HEIGHT
        light = ramp(high, -0.05, 0.55) * 0.5 + 0.24
        for blur, weight in ((0.008, 0.11), (0.05, 0.2)):
            east, south = np.gradient(gaussian_blur(depth, max(blur * pixel, 1)) * pixel)
            light = light + weight * np.tanh(south - 0.7 * east)
        cover = ramp(gaussian_blur(ramp(depth, 0, 0.05), 1 + pixel * 0.003), 0.15, 0.95) * ramp(
            pz, -0.04, 0.05
        )
        colours[window] = mix(
            colours[window], weather.cloud(light), cover * min(0.5 + base * 5, 0.97)
        )
    return colours


def _moonlit(colours: Array, x: Array, y: Array, from_moon: Array) -> Array:
    stars = np.random.default_rng(3).random(from_moon.shape, np.float32) ** 2600
    colours = mix(
        colours,
        rgb("#dfeaff") * 255,
        ramp(gaussian_blur(stars, 0.8), 0.02, 0.3) * ramp(y, 0.36, 0.1),
    )
    colours = mix(colours, rgb("#8fc0cc") * 255, 0.75 * np.exp(-from_moon * 9))
    face = mix(rgb("#f6fbe8"), rgb("#bccfcc"), ramp(fractal_noise(x * 75, y * 75), -0.2, 1.2)) * 255
    return mix(colours, face, ramp(from_moon, 0.052, 0.05))


def _sky(weather: Weather, horizon: float) -> Array:
    """Return the sky's colours, continued below the horizon for the sea to be drawn over."""
    x = Axis.across(0, _WIDTH / _HEIGHT, _WIDTH).values()[:, None]
    y = Axis.across(0, horizon + 0.02, int(_HEIGHT * (horizon + 0.02))).values()[None, :]
    up, from_moon = horizon - y, np.hypot(x - _MOON[0], y - _MOON[1])
    colours = weather.sky(y / horizon + 0.035 * (x - 0.6))
    if weather.moon:
        colours = _moonlit(colours, x, y, from_moon)

    def ceiling(lower: float) -> Array:
        far = 1 / (up + 0.17 - lower)
        east, north = (x - 0.6) * far * 2.6 + 9, far * 2.5
        east, north = (
            east + 0.22 * fractal_noise(east * 2, north * 2 + 7),
            north + 0.16 * fractal_noise(east * 2 + 5, north * 2),
        )
        field: Array = fractal_noise(east, north) + 0.12 * fractal_noise(east * 7, north * 7)
        return field

    thickness = ceiling(0)
    light = 0.56 - 0.17 * thickness + 0.36 * (thickness - ceiling(-0.012)) - 0.75 * (up - 0.2)
    if weather.moon:
        light = light * 0.5 + np.exp(-from_moon * 6) * (0.85 - 0.3 * thickness)
    cover = ramp(thickness + weather.overcast, -0.3, 0.7) * ramp(up, 0, 0.1)
    if weather.overcast > -1:
        cover *= 1 - weather.moon * 0.8 * ramp(from_moon, 0.1, 0.04)
        return mix(colours, weather.cloud(light), cover)
    return _cumulus(mix(colours, weather.cloud(light + 1), cover * 0.25), x, up, weather)


@cache
def _waves() -> tuple[Array, Array]:
    """Return the height and northward slope of a tile of sea, summed from its wave spectrum."""
    east, north = np.meshgrid(*[np.fft.fftfreq(1024, 1 / 1024)] * 2, indexing="ij")
    number = np.maximum(np.hypot(east, north), 1)
    downwind = 0.25 + ((0.35 * east + 0.94 * north) / number) ** 2
    spectrum = np.exp(-((9 / number) ** 2) - (number / 300) ** 2) * downwind / number**2.1
    phases = np.random.default_rng(12).standard_normal((2, 1024, 1024))
    height = np.fft.ifft2(spectrum * (phases[0] + 1j * phases[1])).real
    height /= height.std()
    height += 0.16 * height**2  # crests are sharper than troughs
    slope = np.roll(height, -1, 1) - np.roll(height, 1, 1)
    return height.astype(np.float32), (slope / slope.std()).astype(np.float32)


def _sea(weather: Weather, rows: int, lift: int) -> tuple[Array, Array]:
    """Return the sea's colours and alpha, for `rows` below the horizon and `lift` above it."""
    heights, slopes = _waves()
    across = Axis.across(-_WIDTH / 2, _WIDTH, _WIDTH).values()[:, None] / _FOCAL_LENGTH
    far = (
        _CAMERA_HEIGHT
        * _FOCAL_LENGTH
        / np.linspace(rows * 1.6, 1, rows * 3, dtype=np.float32)[None, :]
    )
    cells = 9.5 - 4.5 * weather.swell  # to a metre: a higher sea is a longer one
    row = far * cells + np.zeros_like(across)
    ground = (
        _CAMERA_HEIGHT * _FOCAL_LENGTH / far
        - weather.swell
        * sample_bilinear(heights, across * row * _CRESTS, row)
        * _FOCAL_LENGTH
        / far
    )

    # Going away from the camera, water shows only where it tops all that is nearer.
    skyline = -np.minimum.accumulate(ground, axis=1)
    wanted = -np.arange(-lift, rows, 0.5)
    far = np.array([np.interp(wanted, column, far[0]) for column in skyline], np.float32)
    cover = wanted <= skyline[:, -1:] + 1.5
    x, y = across * far * cells * _CRESTS, far * cells

    height, slope = sample_bilinear(heights, x, y), sample_bilinear(slopes, x, y)
    ripple = sample_bilinear(slopes, x * 3.1 + 300, y * 2.7)
    distance = 1 - np.exp(-far / 420)
    tone = 0.33 + 0.3 * distance - (0.125 * slope + 0.055 * ripple) * (1 - 0.5 * distance)
    tone += (
        0.045 * height
        + 0.04 * fractal_noise(x / 260, y / 330)
        + 0.1 * ramp(-slope - ripple / 2, 1, 3)
    )
    if weather.moon:
        off = across - (_MOON[0] * _HEIGHT - _WIDTH / 2) / _FOCAL_LENGTH
        lane = np.exp(-((off / (0.04 + 2.2 / far)) ** 2))
        tone += lane * (0.1 + 0.42 * ramp(-slope - 0.7 * ripple, -0.2, 1.6))
    colours = weather.water(tone)

    # Foam is measured up the face of a wave as well as along it, or it would be smeared there.
    face = y + height * weather.swell * cells * 7
    lace = fractal_noise(x * 0.9, face * 0.45)
    crest = ramp(np.minimum(height, 2.2) - 0.5 * abs(slope) + 0.5 * ripple, 0.6, 2.4)
    veins = ramp(abs(fractal_noise(x / 5, face / 8) + 0.3 * lace), 0.3, 0) * ramp(height, -0.7, 2)
    white = ramp(crest * (0.6 + 0.55 * weather.whitecaps) + 0.17 * lace, 0.6, 1.1) * 0.9
    white = np.maximum(white, veins * 0.4 * weather.whitecaps) * (weather.whitecaps > 0)
    colours = mix(colours, rgb(weather.foam) * 255, white)
    colours = mix(colours, rgb(weather.haze) * 255, 0.8 * (1 - np.exp(-far / 1500)))
    return (colours[:, ::2] + colours[:, 1::2]) / 2, cover.reshape(_WIDTH, -1, 2).mean(axis=2)


def view(weather: Weather, horizon: float = _HORIZON) -> pygame.Surface:
    sky, level, lift = _sky(weather, horizon), int(_HEIGHT * horizon), 8
    colours = np.pad(sky, ((0, 0), (0, _HEIGHT - sky.shape[1]), (0, 0)), mode="edge")
    colours[:, level - lift :] = mix(
        colours[:, level - lift :], *_sea(weather, _HEIGHT - level, lift)
    )

    x, y = Axis.across(0, 1, _WIDTH).values()[:, None], Axis.across(0, 1, _HEIGHT).values()[None, :]
    banks = ramp(fractal_noise(x * 5, y * 34), -1.2, 1.4) * np.exp(
        -(((y - horizon - 0.05) / 0.17) ** 2)
    )
    mist = weather.mist * (0.6 * banks + np.exp(-(((y - horizon) / 0.04) ** 2)))
    colours = mix(colours, rgb(weather.haze) * 270, mist.clip(0, 1))
    if weather.rain:
        slant = x + y * 0.26
        squalls = ramp(fractal_noise(slant * 9, y + 4), -0.2, 1.5) * np.exp(
            -(((y - 0.36) / 0.13) ** 2)
        )
        drops = ramp(fractal_noise(slant * 640, y * 26 + slant * 91), 0.9, 2)
        colours = mix(colours, weather.cloud(np.array(0.55)), squalls * 0.6)
        colours = mix(colours, rgb(weather.foam) * 255, drops * 0.16)
    return rgb_surface(colours)


def bake() -> None:
    for name, weather in WEATHERS.items():
        save(view(weather), f"career/sea-{name}")
