"""Bake each ship of the fight scene as a row of four cells, from whole to disabled."""

import numpy as np
import pygame

from game.client.base.noise import Gradient
from sprites.career.sea.damage import ROTTEN, SOUND
from sprites.career.sea.detailed_ship import DetailedShipBuilder
from sprites.career.sea.side_view import SIDE_VIEW, foam, posterized_row, render_afloat
from sprites.closeup.ship_classes import SHIP_CLASSES
from sprites.liveries import PIRATE, TREASURE, Livery, no_emblem
from sprites.output import save
from sprites.pictures import gaussian_blur
from sprites.ship_builder import Mast, ShipSpec

# Three classes are shared with the close-up. The others are smaller here, or have fewer masts.
_SPECS = {
    "sloop": ShipSpec(
        length=0.68, beam=0.2, decks=((0.26, 0.1), (1.0, 0.072)), ports=4, jib=True,
        masts=(Mast(0.6, 0.76, 0, 0.46),),
    ),
    "schooner": ShipSpec(
        length=0.84, beam=0.21, decks=((0.22, 0.105), (1.0, 0.076)), ports=5, jib=True,
        masts=(Mast(0.73, 0.76, 0, 0.28), Mast(0.37, 0.85, 0, 0.41)),
    ),
    **{name: SHIP_CLASSES[name] for name in ("brigantine", "fluyt", "frigate")},
    "man-of-war": ShipSpec(
        length=1.1, beam=0.3, decks=((0.16, 0.245), (0.36, 0.2), (0.8, 0.158), (1.0, 0.185)),
        ports=12, jib=True,
        masts=(
            Mast(0.1, 0.83, 2, 0.27), Mast(0.81, 1.0, 3, 0.36), Mast(0.32, 1.02, 3, 0.37),
            Mast(0.56, 1.13, 3, 0.42),
        ),
    ),
}  # fmt: skip


_RIM = "#b4c6cc"  # sets black sails off from a stormy sky
_PIRATE = PIRATE._replace(planks="#5c4132", band="#8f1f1a", canvas="#3c3940", hem="#e6dcc3")
_MERCHANT = Livery(
    "#96622f", "#35604c", "#dcb877", "#dfc495", "#b8975f", no_emblem, "#000000", "#d98a2b", True, ""
)
_NAVY = Livery(
    "#cf9f4c", "#1f3c78", "#f4d98a", "#f6f0e2", "#d2c9b2", no_emblem, "#000000", "#f4f0e6", True, ""
)
_GILDED = TREASURE._replace(planks="#8f1d18", canvas="#fbe3ac", hem="#e0a422", trim="#ffd84e")
_GHOST = PIRATE._replace(
    planks="#5a5a5a", band="#3c3c3c", canvas="#c4c4c4", emblem_colour="#303030", flag="#b0b0b0"
)
_PHOSPHOR = Gradient((0, "#0b3a34"), (0.3, "#2f9478"), (0.65, "#92f0c0"), (1, "#f0fff4"))

SHIPS = {
    f"{name}-{hull}": (spec, livery)
    for name, livery in (("pirate", _PIRATE), ("merchant", _MERCHANT), ("navy", _NAVY))
    for hull, spec in _SPECS.items()
    if hull != "fluyt" or livery is _MERCHANT
} | {
    "treasure-man-of-war": (_SPECS["man-of-war"], _GILDED),
    "ghost-frigate": (_SPECS["frigate"], _GHOST),
}


def _ghostly(cell: pygame.Surface) -> pygame.Surface:
    """Recolour a cell in place as a glowing, translucent ghost with a halo, and return it."""
    colours, alpha = pygame.surfarray.pixels3d(cell), pygame.surfarray.pixels_alpha(cell)
    light, solid = colours.mean(axis=2) / 220, alpha / 255
    body = solid * (0.62 + 0.2 * light)
    halo = gaussian_blur(solid, 11) * 0.42 * (1 - body) * (1 - 0.6 * solid)
    colours[:] = _PHOSPHOR((light * body + 0.58 * halo) / np.maximum(body + halo, 1e-4))
    alpha[:] = (body + halo).clip(0, 1) * 255
    return cell


def sheet(name: str) -> pygame.Surface:
    spec, livery = SHIPS[name]
    builder, ghost, cells = (
        DetailedShipBuilder(SIDE_VIEW.shapes, spec, livery),
        livery is _GHOST,
        [],
    )
    for damage, sail_damage in enumerate(ROTTEN if ghost else SOUND):
        model = builder.damaged_ship(damage, sail_damage)
        cell = render_afloat(model, foam(model, 0.011, seed=1), _RIM if livery is _PIRATE else None)
        cells.append(_ghostly(cell) if ghost else cell)
    return posterized_row(cells)


def bake() -> None:
    for name in SHIPS:
        save(sheet(name), f"career/ship-{name}")
