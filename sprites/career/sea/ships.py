"""The ships of the fight scene: a row of four cells each, from whole to disabled."""

import numpy as np
import pygame

from game.client.chart.fields import Array, Gradient
from sprites.career.files import save
from sprites.career.sea.broadside import BROADSIDE, afloat, foam, strip
from sprites.career.sea.damage import ROTTEN, SOUND
from sprites.career.sea.tallship import TallShip
from sprites.liveries import PIRATE, TREASURE, Livery
from sprites.pictures import softened
from sprites.shipwright import Draught, Mast

# Loftier than the chart's draughts, which are stubby so as to be known from above.
_DRAUGHTS = {
    "sloop": Draught(
        length=0.68, beam=0.2, decks=((0.26, 0.1), (1.0, 0.072)), ports=4, jib=True,
        masts=(Mast(0.6, 0.76, 0, 0.46),),
    ),
    "schooner": Draught(
        length=0.84, beam=0.21, decks=((0.22, 0.105), (1.0, 0.076)), ports=5, jib=True,
        masts=(Mast(0.73, 0.76, 0, 0.28), Mast(0.37, 0.85, 0, 0.41)),
    ),
    "brigantine": Draught(
        length=0.9, beam=0.23, decks=((0.25, 0.122), (1.0, 0.086)), ports=7, jib=True,
        masts=(Mast(0.66, 0.9, 3, 0.43), Mast(0.35, 0.91, 0, 0.41)),
    ),
    "fluyt": Draught(
        length=0.92, beam=0.3, decks=((0.15, 0.2), (0.32, 0.155), (0.8, 0.104), (1.0, 0.135)),
        ports=4,
        masts=(Mast(0.17, 0.68, 0, 0.24), Mast(0.8, 0.76, 2, 0.35), Mast(0.49, 0.88, 2, 0.43)),
    ),
    "frigate": Draught(
        length=1.04, beam=0.25, decks=((0.3, 0.148), (0.82, 0.102), (1.0, 0.125)), ports=10,
        jib=True,
        masts=(Mast(0.2, 0.83, 3, 0.34), Mast(0.77, 0.93, 3, 0.39), Mast(0.48, 1.03, 3, 0.44)),
    ),
    "man-of-war": Draught(
        length=1.1, beam=0.3, decks=((0.16, 0.245), (0.36, 0.2), (0.8, 0.158), (1.0, 0.185)),
        ports=12, jib=True,
        masts=(
            Mast(0.1, 0.83, 2, 0.27), Mast(0.81, 1.0, 3, 0.36), Mast(0.32, 1.02, 3, 0.37),
            Mast(0.56, 1.13, 3, 0.42),
        ),
    ),
}  # fmt: skip


def _plain(x: Array, y: Array) -> Array:
    return np.zeros(x.shape, bool)


_RIM = "#b4c6cc"  # parts black canvas from a storm
_PIRATE = PIRATE._replace(planks="#5c4132", band="#8f1f1a", canvas="#3c3940", hem="#e6dcc3")
_MERCHANT = Livery(
    "#96622f", "#35604c", "#dcb877", "#dfc495", "#b8975f", _plain, "#000000", "#d98a2b", True, ""
)
_NAVY = Livery(
    "#cf9f4c", "#1f3c78", "#f4d98a", "#f6f0e2", "#d2c9b2", _plain, "#000000", "#f4f0e6", True, ""
)
_GILDED = TREASURE._replace(planks="#8f1d18", canvas="#fbe3ac", hem="#e0a422", trim="#ffd84e")
_GHOST = PIRATE._replace(
    planks="#5a5a5a", band="#3c3c3c", canvas="#c4c4c4", ink="#303030", flag="#b0b0b0"
)
_PHOSPHOR = Gradient((0, "#0b3a34"), (0.3, "#2f9478"), (0.65, "#92f0c0"), (1, "#f0fff4"))

SHIPS = {
    f"{name}-{hull}": (draught, livery)
    for name, livery in (("pirate", _PIRATE), ("merchant", _MERCHANT), ("navy", _NAVY))
    for hull, draught in _DRAUGHTS.items()
    if hull != "fluyt" or livery is _MERCHANT
} | {
    "treasure-man-of-war": (_DRAUGHTS["man-of-war"], _GILDED),
    "ghost-frigate": (_DRAUGHTS["frigate"], _GHOST),
}


def _haunted(cell: pygame.Surface) -> pygame.Surface:
    """She is made of her own light, and it spills into the air round her."""
    colours, alpha = pygame.surfarray.pixels3d(cell), pygame.surfarray.pixels_alpha(cell)
    light, solid = colours.mean(axis=2) / 220, alpha / 255
    body = solid * (0.62 + 0.2 * light)
    halo = softened(solid, 11) * 0.42 * (1 - body) * (1 - 0.6 * solid)
    colours[:] = _PHOSPHOR((light * body + 0.58 * halo) / np.maximum(body + halo, 1e-4))
    alpha[:] = (body + halo).clip(0, 1) * 255
    return cell


def sheet(name: str) -> pygame.Surface:
    draught, livery = SHIPS[name]
    wright, ghost, cells = TallShip(BROADSIDE.workshop, draught, livery), livery is _GHOST, []
    for damage, tatters in enumerate(ROTTEN if ghost else SOUND):
        model = wright.in_action(damage, tatters)
        cell = afloat(model, foam(model, 0.011, seed=1), _RIM if livery is _PIRATE else None)
        cells.append(_haunted(cell) if ghost else cell)
    return strip(cells)


def bake() -> None:
    for name in SHIPS:
        save(sheet(name), f"ship-{name}.png")
