"""Each seat's colours, and the pictures of its ships."""

from typing import NamedTuple

from game.client.ui import palette
from game.rules.naval.cards import Hull


class Livery(NamedTuple):
    name: str
    canvas: str

    @property
    def colour(self) -> str:
        return palette.ink(LIVERIES.index(self))

    @property
    def bright(self) -> str:
        return palette.mark(LIVERIES.index(self))


LIVERIES = (
    Livery("red", "#fbf4e2"),
    Livery("black", "#3a3842"),
    Livery("purple", "#b45fe0"),
    Livery("yellow", "#ffd23f"),
    Livery("blue", "#2f6df0"),
    Livery("green", "#35c25c"),
)


def sheet(seat: int, hull: Hull) -> str:
    return f"{LIVERIES[seat].name}-{hull}"


def portrait(seat: int, hull: Hull) -> str:
    return f"{sheet(seat, hull)}-portrait.png"
