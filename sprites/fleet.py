"""Define and render the ships on the boards. Each class has a silhouette of its own."""

from collections.abc import Iterable, Iterator
from math import tau

import pygame

from game.client.base.assets import SHIP_GROUND
from game.client.base.layers import Layer
from game.client.base.liveries import LIVERIES, NATIONS, OWNERS
from game.client.base.ship_pictures import BAKED_HEADINGS, CARD, CELL, FOLDER, HEADINGS
from sprites import dyeing, flags
from sprites.board_ship import BoardShipBuilder
from sprites.output import cropped, save_layers
from sprites.renderer import Renderer
from sprites.ship_builder import Mast, ShipSpec

FRIGATE = ShipSpec(  # long and low, under three tall masts
    length=1.06, beam=0.26, decks=((0.26, 0.135), (1.0, 0.1)), ports=7, jib=True,
    masts=(Mast(0.2, 0.68, 2, 0.33), Mast(0.77, 0.76, 3, 0.39), Mast(0.48, 0.88, 3, 0.46)),
)  # fmt: skip
GALLEON = ShipSpec(  # a towering stern, and a lateen over it
    length=0.92, beam=0.3, decks=((0.16, 0.23), (0.34, 0.17), (0.76, 0.11), (1.0, 0.15)), ports=5,
    masts=(Mast(0.15, 0.62, 0, 0.36), Mast(0.8, 0.66, 2, 0.36), Mast(0.49, 0.82, 2, 0.5)),
)  # fmt: skip
CARAVEL = ShipSpec(  # slight, and all triangles
    length=0.8, beam=0.24, decks=((0.28, 0.135), (1.0, 0.085)), ports=3,
    masts=(Mast(0.17, 0.53, 0, 0.38), Mast(0.6, 0.77, 0, 0.66)),
)  # fmt: skip
CARACK = ShipSpec(  # a tub with a castle at each end and one great sail
    length=0.74, beam=0.33, decks=((0.3, 0.19), (0.72, 0.11), (1.0, 0.19)), ports=3,
    masts=(Mast(0.12, 0.52, 0, 0.27), Mast(0.52, 0.68, 1, 0.54)),
)  # fmt: skip
TREASURE_SHIP = ShipSpec(  # broad and gilded, with chests in place of guns
    length=0.98, beam=0.38, decks=((0.14, 0.25), (0.3, 0.19), (0.78, 0.125), (1.0, 0.17)), ports=0,
    masts=(Mast(0.15, 0.64, 1, 0.3), Mast(0.82, 0.66, 2, 0.36), Mast(0.5, 0.86, 2, 0.56)),
    carries_treasure=True,
)  # fmt: skip

SLOOP = ShipSpec(  # one tall triangle
    length=0.66, beam=0.22, decks=((0.25, 0.115), (1.0, 0.08)), ports=2,
    masts=(Mast(0.52, 0.72, 0, 0.7),),
)  # fmt: skip
SCHOONER = ShipSpec(  # lean, with two raking triangles and a jib
    length=0.86, beam=0.23, decks=((0.2, 0.115), (1.0, 0.085)), ports=4, jib=True,
    masts=(Mast(0.7, 0.64, 0, 0.42), Mast(0.3, 0.8, 0, 0.62)),
)  # fmt: skip
BRIGANTINE = ShipSpec(  # square sails forward, and one great triangle aft
    length=0.92, beam=0.25, decks=((0.24, 0.13), (1.0, 0.095)), ports=5, jib=True,
    masts=(Mast(0.68, 0.8, 3, 0.42), Mast(0.3, 0.82, 0, 0.58)),
)  # fmt: skip
FLUYT = ShipSpec(  # a round-bellied carrier under short, wide sails
    length=0.88, beam=0.38, decks=((0.24, 0.22), (0.78, 0.125), (1.0, 0.16)), ports=3,
    masts=(Mast(0.14, 0.54, 0, 0.3), Mast(0.82, 0.54, 1, 0.36), Mast(0.49, 0.68, 1, 0.56)),
)  # fmt: skip
GREAT_GALLEON = ShipSpec(  # the towering stern, with two lateens over it
    length=1.04, beam=0.33, decks=((0.16, 0.26), (0.34, 0.19), (0.76, 0.12), (1.0, 0.17)), ports=6,
    masts=(
        Mast(0.07, 0.56, 0, 0.24), Mast(0.27, 0.68, 0, 0.34), Mast(0.83, 0.7, 2, 0.38),
        Mast(0.55, 0.86, 2, 0.52),
    ),
)  # fmt: skip
MAN_OF_WAR = ShipSpec(  # a wall of guns under a forest of canvas
    length=1.1, beam=0.34, decks=((0.22, 0.22), (0.8, 0.16), (1.0, 0.18)), ports=9, jib=True,
    masts=(
        Mast(0.08, 0.62, 1, 0.27), Mast(0.88, 0.7, 2, 0.33), Mast(0.28, 0.78, 3, 0.38),
        Mast(0.69, 0.84, 3, 0.42), Mast(0.48, 0.92, 3, 0.48),
    ),
)  # fmt: skip

_RAID_MARKS = [NATIONS[nation].device for nation in ("Pirate", "convoy")]
_NAVY_MARKS = [NATIONS[nation].device for nation in ("Pirate", "English", "Spanish", "French")]
_NAVY_MARKS += [livery.emblem for livery in OWNERS.values()]
# Each hull, and the marks that her sails can bear.
HULLS = {
    "sloop": (SLOOP, _NAVY_MARKS),
    "schooner": (SCHOONER, _NAVY_MARKS),
    "fluyt": (FLUYT, _NAVY_MARKS),
    "frigate": (FRIGATE, [*_NAVY_MARKS, NATIONS["convoy"].device]),
    "galleon": (GREAT_GALLEON, _NAVY_MARKS),
    "man-of-war": (MAN_OF_WAR, _NAVY_MARKS),
    "brigantine": (BRIGANTINE, [NATIONS["Pirate"].device]),
    "small-galleon": (GALLEON, _RAID_MARKS),
    "caravel": (CARAVEL, _RAID_MARKS),
    "carack": (CARACK, _RAID_MARKS),
    "treasure": (TREASURE_SHIP, [NATIONS["treasure"].device]),
}

_SPAN = 1.44
_SUN = (0.2, -0.62, 0.76)  # nearly behind the viewer, so that a mirror image looks right
_BOARD = Renderer(CELL, _SPAN, SHIP_GROUND, sun=_SUN, supersample=2, shadow_fall=(0, -0.16))
_CARD = Renderer(480, _SPAN, 0.8, elevation=17, sun=_SUN, supersample=2)
_CARD_HEADING = -0.42


def render(hull: str, headings: Iterable[int] = BAKED_HEADINGS) -> Iterator[tuple[str, Layer]]:
    """Yield the named layers of a hull's sheet. Headings run anticlockwise from east."""
    spec, marks = HULLS[hull]
    board_views = {str(number): tau * number / HEADINGS for number in headings}
    for renderer, views in ((_BOARD, board_views), (_CARD, {CARD: _CARD_HEADING})):
        builder = BoardShipBuilder(renderer.shapes, spec)
        for lost in range(len(spec.masts) + 1):
            ship = builder.damaged(lost)
            for view, heading in views.items():
                model, masthead = ship.facing(heading)
                yield from dyeing.render_outlined(
                    renderer, f"{view}-{lost}", model, marks, halo=0.6 * (view != CARD)
                )
                point = pygame.Rect(renderer.offset(masthead), (1, 1))
                yield f"{view}-{lost}.masthead", Layer(pygame.Surface(point.size), point)


def bake_flags() -> None:
    pictures = []
    for owner, livery in LIVERIES.items():
        for name, renderer in ((owner, _BOARD), (f"{owner}-{CARD}", _CARD)):
            model = flags.flag(renderer.shapes, livery, 0.15, "skull" * (owner == "pirate"))
            picture = renderer.draw(model, flags.outline(livery), shadow=0)
            pictures.append((name, cropped(picture, renderer.anchor)))
    save_layers(pictures, f"{FOLDER}flags")


def bake() -> None:
    bake_flags()
    for hull in HULLS:
        save_layers(render(hull), FOLDER + hull)
