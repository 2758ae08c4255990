"""Every ship that is drawn. Each class is known by its outline."""

from math import tau

import pygame

from game.client.art import HEADINGS, SHIP_GROUND
from sprites.easel import Easel
from sprites.liveries import CONVOY, OWNERS, PIRATE, TREASURE
from sprites.pictures import page_of
from sprites.shipwright import Draught, Mast, Shipwright

FRIGATE = Draught(  # long and low, under three tall masts
    length=1.06, beam=0.26, decks=((0.26, 0.135), (1.0, 0.1)), ports=7, jib=True,
    masts=(Mast(0.2, 0.68, 2, 0.33), Mast(0.77, 0.76, 3, 0.39), Mast(0.48, 0.88, 3, 0.46)),
)  # fmt: skip
GALLEON = Draught(  # a towering stern, and a lateen over it
    length=0.92, beam=0.3, decks=((0.16, 0.23), (0.34, 0.17), (0.76, 0.11), (1.0, 0.15)), ports=5,
    masts=(Mast(0.15, 0.62, 0, 0.36), Mast(0.8, 0.66, 2, 0.36), Mast(0.49, 0.82, 2, 0.5)),
)  # fmt: skip
CARAVEL = Draught(  # slight, and all triangles
    length=0.8, beam=0.24, decks=((0.28, 0.135), (1.0, 0.085)), ports=3,
    masts=(Mast(0.17, 0.53, 0, 0.38), Mast(0.6, 0.77, 0, 0.66)),
)  # fmt: skip
CARACK = Draught(  # a tub with a castle at each end and one great sail
    length=0.74, beam=0.33, decks=((0.3, 0.19), (0.72, 0.11), (1.0, 0.19)), ports=3,
    masts=(Mast(0.12, 0.52, 0, 0.27), Mast(0.52, 0.68, 1, 0.54)),
)  # fmt: skip
TREASURE_SHIP = Draught(  # broad and gilded, with chests where her guns would be
    length=0.98, beam=0.38, decks=((0.14, 0.25), (0.3, 0.19), (0.78, 0.125), (1.0, 0.17)), ports=0,
    masts=(Mast(0.15, 0.64, 1, 0.3), Mast(0.82, 0.66, 2, 0.36), Mast(0.5, 0.86, 2, 0.56)),
    laden=True,
)  # fmt: skip

SLOOP = Draught(  # one tall triangle
    length=0.66, beam=0.22, decks=((0.25, 0.115), (1.0, 0.08)), ports=2,
    masts=(Mast(0.52, 0.72, 0, 0.7),),
)  # fmt: skip
SCHOONER = Draught(  # lean, with two raking triangles and a jib
    length=0.86, beam=0.23, decks=((0.2, 0.115), (1.0, 0.085)), ports=4, jib=True,
    masts=(Mast(0.7, 0.64, 0, 0.42), Mast(0.3, 0.8, 0, 0.62)),
)  # fmt: skip
BRIGANTINE = Draught(  # square sails forward, and one great triangle aft
    length=0.92, beam=0.25, decks=((0.24, 0.13), (1.0, 0.095)), ports=5, jib=True,
    masts=(Mast(0.68, 0.8, 3, 0.42), Mast(0.3, 0.82, 0, 0.58)),
)  # fmt: skip
FLUYT = Draught(  # a round-bellied carrier under short, wide sails
    length=0.88, beam=0.38, decks=((0.24, 0.22), (0.78, 0.125), (1.0, 0.16)), ports=3,
    masts=(Mast(0.14, 0.54, 0, 0.3), Mast(0.82, 0.54, 1, 0.36), Mast(0.49, 0.68, 1, 0.56)),
)  # fmt: skip
GREAT_GALLEON = Draught(  # the towering stern, with two lateens over it
    length=1.04, beam=0.33, decks=((0.16, 0.26), (0.34, 0.19), (0.76, 0.12), (1.0, 0.17)), ports=6,
    masts=(
        Mast(0.07, 0.56, 0, 0.24), Mast(0.27, 0.68, 0, 0.34), Mast(0.83, 0.7, 2, 0.38),
        Mast(0.55, 0.86, 2, 0.52),
    ),
)  # fmt: skip
MAN_OF_WAR = Draught(  # a wall of guns under a forest of canvas
    length=1.1, beam=0.34, decks=((0.22, 0.22), (0.8, 0.16), (1.0, 0.18)), ports=9, jib=True,
    masts=(
        Mast(0.08, 0.62, 1, 0.27), Mast(0.88, 0.7, 2, 0.33), Mast(0.28, 0.78, 3, 0.38),
        Mast(0.69, 0.84, 3, 0.42), Mast(0.48, 0.92, 3, 0.48),
    ),
)  # fmt: skip

RAIDERS = {
    "treasure-frigate": (FRIGATE, CONVOY),
    "treasure-galleon": (GALLEON, CONVOY),
    "treasure-caravel": (CARAVEL, CONVOY),
    "treasure-carack": (CARACK, CONVOY),
    "treasure-treasure": (TREASURE_SHIP, TREASURE),
    "pirates-frigate": (FRIGATE, PIRATE),
    "pirates-galleon": (GALLEON, PIRATE),
    "pirates-caravel": (CARAVEL, PIRATE),
    "pirates-carack": (CARACK, PIRATE),
}
_HULLS = {
    "sloop": SLOOP, "schooner": SCHOONER, "fluyt": FLUYT, "frigate": FRIGATE,
    "galleon": GREAT_GALLEON, "man-of-war": MAN_OF_WAR,
}  # fmt: skip
NAVY = {
    f"{owner}-{hull}": (draught, livery)
    for owner, livery in OWNERS.items()
    for hull, draught in _HULLS.items()
} | {"black-brigantine": (BRIGANTINE, PIRATE)}
SHIPS = RAIDERS | NAVY

_SPAN = 1.44


def sheet(name: str, cell: int) -> pygame.Surface:
    """A column for each heading, anticlockwise from east, and a row for each mast lost."""
    draught, livery = SHIPS[name]
    easel = Easel(cell, _SPAN, SHIP_GROUND)
    wright = Shipwright(easel.workshop, draught, livery)
    cells = [
        easel.draw(wright.ship(tau * column / HEADINGS, lost), livery.outline)
        for lost in range(len(draught.masts) + 1)
        for column in range(HEADINGS)
    ]
    return page_of(cells, HEADINGS)


def portrait(name: str, size: int) -> pygame.Surface:
    draught, livery = SHIPS[name]
    easel = Easel(size, _SPAN, 0.8, elevation=17, oversize=2)
    model = Shipwright(easel.workshop, draught, livery).ship(-0.42)
    picture = easel.draw(model, "#2a1c10", shadow=0.22)
    return picture.subsurface(picture.get_bounding_rect())
