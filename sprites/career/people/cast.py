"""Define the portraits of those people in the career's stories who are seen nowhere else."""

from sprites.career.icons import relics
from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.palette import BLACK, BONE, GREEN, LEATHER, LINEN, NAVY, RED, ROPE, WHITE
from sprites.career.icons.shapes import blob, line
from sprites.career.people import clothing
from sprites.career.people.clothing import Character, Coat, baldric, holding, neckerchief, shirt
from sprites.career.people.hats import bandana, brimmed, cap, tricorn
from sprites.career.people.heads import (
    BLUE_EYES,
    BROWN,
    CHESTNUT,
    DARK,
    FAIR,
    GINGER,
    GREEN_EYES,
    GREY,
    OLIVE,
    PALE,
    POWDERED,
    RAVEN,
    Head,
)


def _wimple(canvas: ReliefCanvas) -> None:
    canvas.add(line("-25,34 -22,0 -14,-20 0,-24 14,-20 22,0 25,34", 11), BLACK)
    canvas.add(line("-9,23 -17,8 -16,-9 0,-15 16,-9 17,8 9,23 0,27 -9,23", 5), WHITE)
    canvas.add(blob("-17,-8! -13,-19 0,-22 13,-19 17,-8! 0,-10"), WHITE)


CAST: dict[str, Character] = {
    "ames": (
        Head(
            BROWN, RAVEN, "queue", hat=tricorn("#5a4030", ROPE), jaw=11.5, chin=23, nose=(3.4, 8.6),
            lids=1.7, frown=0.8, age=0.4, woman=True, earring=True,
        ),
        [Coat("#3f6a5c", LINEN), baldric(LEATHER)],
        [holding(relics.scroll, 30, 13, 0.28, 12)],
    ),
    "wren": (
        Head(
            FAIR, GINGER, "short", hat=cap(GREEN), eyes=GREEN_EYES, wide=0.96, jaw=10, chin=20.5,
            nose=(2.5, 6.8), lids=2.8, frown=1, smile=0.5, woman=True, marks=clothing.soot,
        ),
        [shirt(LINEN, NAVY), neckerchief(RED)],
        [],
    ),
    "loveday": (
        Head(
            PALE, GREY, "curls", hat=brimmed(BLACK, WHITE, BLACK), eyes=BLUE_EYES, jaw=12, chin=23,
            nose=(3, 9.6), lids=1.7, frown=-0.2, smile=0.3, lips=0.7, age=0.6, woman=True,
        ),
        [Coat("#34303c", BLACK, BLACK), clothing.beads(WHITE)],
        [],
    ),
    "gannet": (
        Head(
            DARK, POWDERED, "long", hat=bandana("#6a3488"), wide=0.95, jaw=10, chin=25,
            nose=(3.8, 11), lids=1.4, smile=1.3, frown=-0.4, age=1, woman=True, earring=True,
        ),
        [shirt("#7a8088", vest="#4a5a3c"), clothing.beads(BONE)],
        [],
    ),
    "inchbald": (
        Head(
            PALE, CHESTNUT, "rolls", wide=0.9, jaw=9.5, chin=23, nose=(2.8, 11.4), lids=2.6,
            frown=-1.2, smile=-0.4, lips=0.6, age=0.4, marks=clothing.spectacles,
        ),
        [Coat("#7a5836", BLACK)],
        [holding(relics.scroll, 30, 13, 0.28, -10)],
    ),
    "amparo": (
        Head(
            OLIVE, RAVEN, "bald", hat=_wimple, jaw=11.5, chin=22.5, nose=(3, 9), lids=1.9,
            frown=0.7, age=0.5, woman=True,
        ),
        [shirt(BLACK)],
        [holding(relics.crucifix, 0, 16, 0.2)],
    ),
}  # fmt: skip
