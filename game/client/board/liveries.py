"""Gathers the colours and device of a ship that is seen from close by."""

from typing import NamedTuple

from game.client.base.liveries import LIVERIES, NATIONS


class Livery(NamedTuple):
    planks: str
    band: str  # the painted strake that the guns look out of
    canvas: str
    emblem: str
    ink: str  # the emblem's colour
    flag: str
    pennants: bool  # long and pointed; otherwise flags are square


def livery_of(owner: str, nation: str) -> Livery:
    """Return the colours of the ship that the board shows for that owner and nation."""
    colours, (device, planks) = LIVERIES[owner], NATIONS[nation]
    pennants = colours.flag_shape in ("pennant", "triangle")
    return Livery(planks, colours.band, colours.canvas, device, colours.ink, colours.flag, pennants)
