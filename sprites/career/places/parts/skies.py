"""Paint a scene's sky, open sea, distant hills and smoke."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.client.base.noise import Array, Gradient, ramp
from sprites.career.noise import scaled_noise
from sprites.career.places.scene import ScreenPoint, blended
from sprites.modelling import rgb
from sprites.pictures import pixel_coordinates


class Weather(NamedTuple):
    sky: Gradient  # from overhead to the horizon
    cloud: Gradient  # from shade to light
    sea: Gradient  # from near to far
    hills: str
    overcast: float = 0.0


FAIR = Weather(
    Gradient((0, "#3f86c4"), (0.5, "#82bade"), (0.85, "#d4e4dc"), (1, "#fbeac4")),
    Gradient((0, "#a2b4d0"), (0.5, "#ece6e0"), (1, "#fff8e4")),
    Gradient((0, "#176b9b"), (0.5, "#2b9cbc"), (0.85, "#6ab8cc"), (1, "#d8ecdc")),
    "#3c7462",
)

GOLDEN = Weather(
    Gradient((0, "#3c6ca4"), (0.4, "#84a8c4"), (0.72, "#f0d0a4"), (1, "#ffe8b0")),
    Gradient((0, "#8888a8"), (0.5, "#f0c8a8"), (1, "#fff0cc")),
    Gradient((0, "#14567c"), (0.45, "#3c8ca4"), (0.75, "#d8c09c"), (1, "#fff4cc")),
    "#486c60",
)
DUSK = Weather(
    Gradient((0, "#141c3c"), (0.35, "#3c3c64"), (0.6, "#a05868"), (0.8, "#ec8c54"), (1, "#ffdc94")),
    Gradient((0, "#242440"), (0.5, "#68445c"), (1, "#ffb070")),
    Gradient((0, "#0a1828"), (0.4, "#2c4460"), (0.7, "#b46c5c"), (1, "#ffdc94")),
    "#201c34",
    0.2,
)

STORM = Weather(
    Gradient((0, "#18222e"), (0.4, "#3c5060"), (0.72, "#8c9894"), (1, "#f0dca8")),
    Gradient((0, "#161c28"), (0.5, "#44505c"), (1, "#d0c4a4")),
    Gradient((0, "#0a1c24"), (0.4, "#2c5058"), (0.7, "#849490"), (1, "#f0e4bc")),
    "#202830",
    0.8,
)


def sky(
    size: tuple[int, int], horizon: float, weather: Weather, sun: ScreenPoint | None = None
) -> Array:
    """Return a picture of the sky, with open sea below the horizon."""
    x, y = pixel_coordinates(size)
    sun_x, sun_y = sun or (-0.2, 0)
    from_sun = np.hypot((x - sun_x) * size[0] / size[1], y - sun_y)
    warmth = y / horizon if sun is None else 0.76 * y / horizon + 0.34 * np.exp(-from_sun * 3)
    colours = blended(weather.sky(warmth) / 255, "#fff6d8", ramp(from_sun, 0.042, 0.037))
    away = 1 / (abs(horizon - y) + 0.25)
    cloud, beyond = (
        scaled_noise((x - 0.5) * away * 0.8, away + step, 0.42, 5) for step in (0, 0.035)
    )
    lit = 0.6 + (cloud - beyond) * (0.6 if sun else -0.6)
    lit = lit * (warmth * 1.3 if sun else 1)
    cover = ramp(cloud + weather.overcast, 0.2, 0.85) * ramp(y / horizon, 0.97, 0.7) * 0.92
    colours = blended(colours, weather.cloud(lit) / 255, cover)

    near = ((y - horizon) / (1 - horizon)).clip(min=0)
    waves = scaled_noise((x - 0.5) / (near + 0.12), 3 / (near + 0.12), 0.22, 4)
    glitter = np.exp(-(((x - sun_x) / (0.04 + 0.14 * near)) ** 2)) * ramp(waves, -0.4, 0.9)
    tone = 0.2 + 0.5 * np.exp(-near * 4) + 0.11 * waves + 0.45 * glitter
    return blended(colours, weather.sea(tone) / 255, ramp(y, horizon, horizon + 0.002))


def hills(behind: Array, weather: Weather, foot: float, skyline: Sequence[float]) -> Array:
    """Add ranges that pale with distance. `skyline` is their height at even steps across."""
    x, y = pixel_coordinates(behind.shape)
    outline = np.interp(x, np.linspace(0, 1, len(skyline)), skyline)
    air = (weather.sky(np.array(0.55)) + weather.sky(np.array(0.8))) / 510
    for rank, haze in enumerate((0.6, 0.34, 0.08)):
        top = foot - outline * (
            1 - 0.24 * rank + 0.17 * scaled_noise(x[:, :1], np.array(rank), 0.2, 5)
        )
        folds = scaled_noise(x + y * 0.4, y * 0.6 + rank, 0.04, 4)
        slopes = blended(
            rgb(weather.hills), "#9cb05c", ramp(folds, -0.3, 1.6) * rgb(weather.hills)[1]
        )
        slopes = blended(slopes, air, haze + 0.16 * ramp(y - top, 0, 0.07))
        behind = blended(behind, slopes, ramp(y - top, 0, 0.0015) * (y < foot + 0.002))
    return behind


def smoke(picture: Array, spot: ScreenPoint, height: float, colour: str = "#e8e4dc") -> None:
    """Draw a plume that leans with the wind onto the picture, in place."""
    x, y = pixel_coordinates(picture.shape)
    up = (spot[1] - y) / height
    near = (up > 0) & (up < 1) & (abs(x - spot[0]) < height)
    x, y, up = x[near], y[near], up[near]
    curls = scaled_noise(x, y, height * 0.2, 3)
    off = (x - spot[0] - height * up * (0.35 * up + 0.05 * curls)) / (height * (0.02 + 0.12 * up))
    cover = np.exp(-off * off) * (1 - up) * ramp(curls, -2, 1) * 0.8
    picture[near] = blended(picture[near], np.append(rgb(colour), 1), cover)
