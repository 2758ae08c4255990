"""Bake the people who are met ashore. Each faces right, and has two poses that take turns."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.client.base.layers import Layer
from game.client.board.rooms import FIGURE_HEIGHT, SHEET
from sprites.career.icons import cargo, relics
from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.palette import (
    BLACK,
    BLUE,
    GOLD,
    GREEN,
    INK,
    LEATHER,
    LINEN,
    NAVY,
    OAK,
    RED,
    ROPE,
    STEEL,
    WHITE,
    WOOD,
)
from sprites.career.icons.shapes import blob, box, dots, hoop, line, oval
from sprites.career.people import clothing, heads, weapons
from sprites.career.people.characters import OTHERS
from sprites.career.people.clothing import holding
from sprites.career.people.fighters import Fighter
from sprites.career.people.figures import paint_body
from sprites.career.people.hats import bandana, brimmed, cap, tricorn
from sprites.career.people.heads import Head, Painter
from sprites.career.people.poses import Stance
from sprites.output import cropped, save_layers

_PIXELS = FIGURE_HEIGHT / 72  # to a unit of the canvas
_CELL, _GROUND = round(100 * _PIXELS), 95


def _tankard(canvas: ReliefCanvas) -> None:
    canvas.add(hoop(1, 0, 2.8, 2.8, 1.2), STEEL)
    canvas.add(box(1.5, -4.5, 7.5, 4, 0.8), STEEL)
    canvas.add(dots("2.6,-4.8 4.6,-5.6 6.6,-4.8", 1.6), WHITE)


def _mallet(canvas: ReliefCanvas) -> None:
    canvas.add(line("0,4 0,-13", 2), OAK)
    canvas.add(box(-5, -17, 5, -11, 1.2), WOOD)


def _ledger(canvas: ReliefCanvas) -> None:
    canvas.add(box(-1, -9, 8, 3, 0.8), "#7c1c22")
    canvas.paint(line("1.5,-5.5 5.5,-5.5; 1.5,-3 5.5,-3", 0.8), GOLD)


def _stool(canvas: ReliefCanvas) -> None:
    canvas.add(line("-9,-11 -12,-0.5; 0,-11 2,-0.5; -10.5,-5 1,-5", 2.2), WOOD)
    canvas.add(box(-12.5, -13.5, 3, -10.5, 1.2), OAK)


def _fruit(canvas: ReliefCanvas) -> None:
    canvas.add(dots("2,-5 9,-5", 2.4), "#f08820")
    canvas.add(dots("5.5,-6.5 12,-4.5", 2.3), "#e8d040")
    canvas.add(blob("-2,-4! 15,-4! 12.5,2.5! 0.5,2.5!"), ROPE)
    canvas.paint(line("-2,-2 15,-2; -2,0.4 15,0.4", 0.5), LEATHER)


def _sack(canvas: ReliefCanvas) -> None:
    canvas.add(blob("2,0! -4,-4 -16,0 -21,12 -14,19 -7,12 -4,3") | oval(2, 0, 2.4), "#dcc898")


_EASY = Stance((0, -29), 0, ((6, -3), (-6, -3)), ((10, -2), (7, -9)), 0)
_TALKING = replace(_EASY, lean=-2, hands=((20, -19), (7, -10)))
_SHOWING = replace(_EASY, hands=((10, -2), (14, -14)))
_SEATED = Stance((-4, -16.5), 5, ((12, -3), (6, -3)), ((14, -4), (12, -9)), 0)
_DRINKING = replace(_SEATED, lean=-8, hands=((14, -4), (9, -22)), aim=-58)
_ROARING = replace(_SEATED, lean=-5, hands=((18, -16), (13, -19)), aim=12, face="shout")
_WIDE = ((10, -3), (-10, -3))
_SWINGING = Stance((-1, -28), 0, _WIDE, ((18, -10), (-11, -31)), -30)
_STRIKING = Stance((0, -26), 16, _WIDE, ((18, -10), (14, -12)), 80)
_LADEN = Stance((0, -28), 12, ((10, -3), (-8, -3)), ((9, -3), (-4, -24)), 8)
_ON_GUARD = replace(_EASY, hands=((15, -14), (-4, -1)))


class Townsman(NamedTuple):
    look: Fighter  # whose `weapon` is whatever is held
    poses: tuple[Stance, Stance]


def _small(thing: Painter, scale: float = 0.15, y: float = -4) -> Painter:
    return holding(thing, 2, y, scale)


TOWNSFOLK = {
    "factor": Townsman(
        Fighter(
            Head(
                heads.OLIVE, heads.GREY, "queue", "goatee", brimmed(BLACK, GOLD), wide=1.08,
                jaw=14.5, smile=1, frown=-0.4, age=0.6, marks=clothing.spectacles,
            ),
            _ledger, LINEN, "#4a4048", WHITE, vest=GOLD, coat="#2f6a5c",
        ),
        (_EASY, _TALKING),
    ),
    "fruit-seller": Townsman(
        Fighter(
            Head(
                heads.DARK, heads.RAVEN, "curls", hat=bandana(GOLD, RED), smile=1.4, frown=-0.6,
                woman=True, earring=True, jaw=11, chin=22.5,
            ),
            _fruit, WHITE, WHITE, sash=GOLD, skirt="#c8502c",
        ),
        (_EASY, _SHOWING),
    ),
    "porter": Townsman(
        Fighter(
            Head(heads.TAN, heads.GINGER, beard="whiskers", hat=cap(RED), jaw=14.5), _sack,
            breeches=LINEN, vest=NAVY, sash=RED,
        ),
        (_LADEN, replace(_LADEN, hip=(0, -27), lean=15)),
    ),
    "landlady": Townsman(
        Fighter(
            Head(
                heads.FAIR, heads.GINGER, "long", eyes=heads.GREEN_EYES, smile=1.5, frown=-0.4,
                woman=True, earring=True, jaw=11.5, chin=22.5, nose=(3, 8),
            ),
            _tankard, WHITE, WHITE, boots=LEATHER, vest="#7c1c22", skirt="#3c6848", apron=LINEN,
        ),
        (_EASY, _TALKING),
    ),
    "drinker": Townsman(
        Fighter(
            Head(
                heads.TAN, heads.GREY, beard="great", hat=tricorn(LEATHER, ROPE), age=1, smile=1,
                marks=clothing.patch,
            ),
            _tankard, LINEN, "#5c5a66", boots=BLACK, vest=BLUE, sash=RED,
        ),
        (_SEATED, _DRINKING),
    ),
    "dicer": Townsman(
        Fighter(
            Head(
                heads.DARK, heads.RAVEN, beard="goatee", hat=bandana(RED), smile=1.3, earring=True
            ),
            _tankard, WHITE, "#b9a27a", stripes=RED, sash=BLACK,
        ),
        (_SEATED, _ROARING),
    ),
    "shipwright": Townsman(
        Fighter(
            Head(
                heads.TAN, heads.BLOND, beard="full", hat=cap(GREEN), wide=1.08, jaw=15, smile=0.7,
                frown=0, age=0.5,
            ),
            _small(relics.scroll), LINEN, "#6a5a40", boots=LEATHER, apron="#8a5a32",
        ),
        (_EASY, _TALKING),
    ),
    "caulker": Townsman(
        Fighter(
            Head(heads.COPPER, heads.RAVEN, "queue", hat=bandana(BLUE), frown=1), _mallet,
            breeches="#8fa6b4", sash=ROPE,
        ),
        (_SWINGING, _STRIKING),
    ),
    "nurse": Townsman(
        Fighter(
            Head(
                heads.BROWN, heads.RAVEN, "curls", hat=bandana(WHITE), smile=0.8, frown=-0.7,
                woman=True, jaw=11, chin=22.5, age=0.3,
            ),
            _small(relics.medicine), "#6c84a8", WHITE, boots=BLACK, sash=WHITE, skirt="#566c94",
            apron=WHITE,
        ),
        (_EASY, _TALKING),
    ),
    "invalid": Townsman(
        Fighter(
            Head(
                heads.PALE, beard="stubble", hat=bandana(LINEN, RED), smile=-1, frown=-1.2, lids=1.3
            ),
            _small(relics.clay_pipe), LINEN, "#8a8478", sash=LINEN,
        ),
        (replace(_SEATED, lean=14), replace(_SEATED, lean=8, hands=((14, -4), (11, -18)))),
    ),
    "pirate-governor": Townsman(
        Fighter(
            Head(
                heads.TAN, heads.GREY, "long", "great", tricorn(plume=RED), wide=1.1, jaw=15,
                smile=0.8, frown=1, age=0.9, earring=True,
            ),
            _small(cargo.gold), LINEN, BLACK, boots=BLACK, coat="#5a2c78", sash=RED, baldric=GOLD,
        ),
        (_EASY, _TALKING),
    ),
    "governor": Townsman(
        Fighter(
            OTHERS["governor"][0], _small(relics.scroll), WHITE, WHITE, WHITE, coat=RED, sash=GOLD
        ),
        (_EASY, _TALKING),
    ),
    "gaoler": Townsman(
        Fighter(
            Head(
                heads.FAIR, cut="bald", beard="stubble", wide=1.12, jaw=16, frown=1.6, smile=-0.8,
                lids=1.4, age=0.6, marks=clothing.scar,
            ),
            _small(relics.skeleton_key, 0.16, 4), "#9a9484", "#4a4048", boots=BLACK, vest=LEATHER,
        ),
        (_EASY, _SHOWING),
    ),
    "sentry": Townsman(
        Fighter(
            Head(heads.OLIVE, heads.RAVEN, "queue", "moustache", tricorn(lace=WHITE), frown=1.2),
            weapons.halberd, LINEN, LINEN, "#56525c", coat=NAVY, facings=WHITE, baldric=WHITE,
        ),
        (_ON_GUARD, replace(_ON_GUARD, lean=-2, aim=4)),
    ),
    "mate": Townsman(
        Fighter(
            Head(
                heads.BROWN, heads.RAVEN, "queue", "full", tricorn(lace=RED), jaw=14.5, smile=0.5,
                age=0.4, earring=True,
            ),
            _small(relics.spyglass, 0.2, -2), LINEN, "#4a4048", boots=BLACK, coat=NAVY, sash=RED,
        ),
        (_EASY, _TALKING),
    ),
    "digger": Townsman(
        Fighter(
            Head(
                heads.OLIVE, heads.RAVEN, "long", "moustache", brimmed("#e2c27a", RED), smile=0.9,
                earring=True,
            ),
            holding(relics.spade, 1, 6, 0.34), LINEN, "#6a5a40", boots=LEATHER, vest=GREEN,
            sash=RED,
        ),
        (_EASY, _TALKING),
    ),
}  # fmt: skip


def render(name: str, person: Townsman) -> Iterator[tuple[str, Layer]]:
    for number, stance in enumerate(person.poses):
        canvas = ReliefCanvas(_CELL * 2, pen=0.3)
        with canvas.transform(50, _GROUND):
            canvas.glow(line([(-15, -0.5), (16, -0.5)], 2, 5, 2), INK, 0.35, 1)
            if stance.hip == _SEATED.hip:
                _stool(canvas)
            paint_body(canvas, person.look, stance, person.look.weapon)
        picture = canvas.render(_CELL, outline=0.6)
        yield f"{name}-{number}", cropped(picture, (50 * _PIXELS, _GROUND * _PIXELS))


def bake() -> None:
    save_layers((layer for each in TOWNSFOLK.items() for layer in render(*each)), SHEET)
