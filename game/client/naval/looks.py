"""Each seat's colours, and the pictures of its ships."""

from typing import NamedTuple

from game.rules.naval.cards import Hull


class Livery(NamedTuple):
    name: str
    colour: str  # dark enough to write with
    bright: str  # for marks on the sea
    canvas: str


LIVERIES = (
    Livery("red", "#a5251f", "#ff5a48", "#fbf4e2"),
    Livery("black", "#201d24", "#15131a", "#3a3842"),
    Livery("purple", "#6a2a9c", "#c06cf0", "#b45fe0"),
    Livery("yellow", "#7a5c00", "#ffd23f", "#ffd23f"),
    Livery("blue", "#1a4bb4", "#4f8cff", "#2f6df0"),
    Livery("green", "#16682e", "#3fd06a", "#35c25c"),
)


def sheet(seat: int, hull: Hull) -> str:
    return f"{LIVERIES[seat].name}-{hull}"


def portrait(seat: int, hull: Hull) -> str:
    return f"{sheet(seat, hull)}-portrait.png"
