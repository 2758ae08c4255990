"""List the colours and marks by which a ship shows her owner and her nation."""

from typing import NamedTuple


class Livery(NamedTuple):
    """Describes an owner's ships. Emblems and flag shapes differ, for colour-blind players."""

    canvas: str
    band: str  # the painted strake that the guns look out of
    ink: str  # for the marks on the sails
    emblem: str  # on the upper sails and the flag
    flag: str
    flag_shape: str


class Nation(NamedTuple):
    device: str  # on the lowest sails
    planks: str


_CREAM = "#fffaec"

# The six owners' sails stay distinct without red, green or blue cones.
OWNERS = {
    "red": Livery("#dc2a1c", "#d0281c", _CREAM, "disc", "#e8301f", "pennant"),
    "black": Livery("#1a191f", "#1c1a20", _CREAM, "square", "#232128", "square"),
    "purple": Livery("#c85cc4", "#b04cb4", _CREAM, "lozenge", "#c85cc4", "swallowtail"),
    "yellow": Livery("#ffd82e", "#ffd02a", "#3a2408", "star", "#ffd82e", "triangle"),
    "blue": Livery("#1d4dff", "#2050e8", _CREAM, "crescent", "#2a5cf8", "round"),
    "green": Livery("#4ce096", "#34c878", "#06351c", "chevrons", "#44dc8c", "tails"),
}
LIVERIES = OWNERS | {
    "convoy": Livery("#fffaec", "#c2271f", "#cc231c", "", "#e02a20", "pennant"),
    "treasure": Livery("#ffcf3d", "#f2b632", "#b81d18", "", "#e02a20", "pennant"),
    "pirate": OWNERS["black"]._replace(emblem=""),
}
NATIONS = {
    "Pirate": Nation("skull", "#54402f"),
    "English": Nation("george", "#cf9f52"),
    "Spanish": Nation("saltire", "#8f4526"),
    "French": Nation("lily", "#e8cf9c"),
    "convoy": Nation("cross", "#8a5429"),
    "treasure": Nation("crown", "#a3241c"),
}
