"""Define the colours and roughness of the open sea in each kind of weather."""

from typing import NamedTuple

from game.client.base.noise import Gradient


class Weather(NamedTuple):
    sky: Gradient  # from overhead to the horizon
    cloud: Gradient  # from shadow to light
    water: Gradient  # from the face of a wave to its back, which mirrors the sky
    haze: str
    foam: str
    overcast: float  # from about -1, a clear sky, to 1
    swell: float  # metres
    whitecaps: float
    mist: float
    rain: bool = False
    moon: bool = False


WEATHERS = {
    "good": Weather(
        Gradient((0, "#1f66c0"), (0.5, "#57a5e4"), (0.85, "#a8d8f0"), (1, "#dcf0f2")),
        Gradient((0, "#8aa8cc"), (0.45, "#c3d3e8"), (0.8, "#fbf8f2"), (1, "#fffdf4")),
        Gradient(
            (0, "#04395e"), (0.3, "#075c88"), (0.55, "#1287ac"), (0.8, "#4db4d4"),
            (1, "#c4ecf6"),
        ),
        "#5fb0d6", "#f4fcff", overcast=-1.0, swell=0.24, whitecaps=0.12, mist=0.0,
    ),
    "poor": Weather(
        Gradient((0, "#75858c"), (0.6, "#a9b5b0"), (1, "#d5d6bf")),
        Gradient((0, "#4f5d66"), (0.5, "#87959a"), (1, "#dcdfd4")),
        Gradient(
            (0, "#14302f"), (0.3, "#28504b"), (0.55, "#46706a"), (0.8, "#7f9c94"),
            (1, "#c2cec2"),
        ),
        "#93a8a0", "#dfe8e0", overcast=0.7, swell=0.42, whitecaps=0.5, mist=0.12,
    ),
    "bad": Weather(
        Gradient((0, "#2e3a4a"), (0.55, "#5a6b78"), (1, "#98a5a0")),
        Gradient((0, "#141a26"), (0.5, "#445464"), (1, "#a4b2b8")),
        Gradient(
            (0, "#06141c"), (0.3, "#102c38"), (0.55, "#224a54"), (0.8, "#4c6e78"),
            (1, "#8ea4a8"),
        ),
        "#566c74", "#cfdfe0", overcast=0.9, swell=0.8, whitecaps=1.0, mist=0.16, rain=True,
    ),
    "night": Weather(
        Gradient((0, "#050b1c"), (0.55, "#0e2240"), (1, "#2a5060")),
        Gradient((0, "#09132a"), (0.5, "#233d58"), (1, "#b2d0d4")),
        Gradient(
            (0, "#020812"), (0.35, "#06192a"), (0.65, "#123448"), (0.85, "#4e8090"),
            (1, "#e2f4ea"),
        ),
        "#3f6874", "#6f98a4", overcast=-0.15, swell=0.22, whitecaps=0.0, mist=0.6, moon=True,
    ),
}  # fmt: skip
