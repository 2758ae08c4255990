"""Head-and-shoulders portraits of the captains, the specialists and the gentry."""

from sprites.career import icons_cargo as cargo
from sprites.career import icons_relics as relics
from sprites.career import people_dress as dress
from sprites.career.icons_relief import (
    BLACK,
    BLUE,
    BONE,
    GOLD,
    LEATHER,
    LINEN,
    RED,
    ROPE,
    WHITE,
    Relief,
    save,
)
from sprites.career.icons_shapes import line, oval
from sprites.career.people import (
    BLUE_EYES,
    BROWN,
    CHESTNUT,
    COPPER,
    DARK,
    FAIR,
    GINGER,
    GREEN_EYES,
    GREY,
    OLIVE,
    PALE,
    POWDERED,
    RAVEN,
    TAN,
    Head,
    Piece,
    paint_back_hair,
    paint_face,
)
from sprites.career.people_captains import CAPTAINS
from sprites.career.people_dress import Sitter, apron, baldric, coat, holding, neckerchief, shirt
from sprites.career.people_hats import brimmed, cap, feathers, hood, tricorn

_SITTERS: dict[str, Sitter] = {
    **CAPTAINS,
    "assassin": (
        Head(
            OLIVE,
            RAVEN,
            "bald",
            hat=hood,
            eyes=GREEN_EYES,
            wide=0.94,
            frown=1.7,
            lids=1.8,
            woman=True,
        ),
        [shirt("#3e4150"), baldric(LEATHER)],
        [dress.dagger],
    ),
    "carpenter": (
        Head(
            FAIR,
            GINGER,
            "short",
            "full",
            eyes=BLUE_EYES,
            wide=1.06,
            nose=(4.2, 9),
            smile=0.6,
            frown=0,
            age=0.3,
        ),
        [shirt("#8fa6b4"), apron("#8a5a32")],
        [dress.saw, dress.mallet],
    ),
    "drummer": (
        Head(
            BROWN,
            RAVEN,
            hat=tricorn(lace=WHITE, cockade=BLUE),
            wide=0.96,
            chin=22,
            jaw=11.5,
            nose=(3.7, 7.8),
            lids=2.6,
            smile=1.4,
            frown=-0.7,
            lips=1.2,
        ),
        [coat("#e8b630", RED), baldric(WHITE)],
        [dress.drum],
    ),
    "foreman": (
        Head(
            TAN,
            CHESTNUT,
            "short",
            "stubble",
            brimmed("#e2c27a", RED),
            wide=1.1,
            jaw=15.5,
            nose=(4.4, 8.6),
            lids=1.6,
            frown=1,
            smile=-0.4,
            age=0.6,
        ),
        [shirt(LINEN, vest="#6c6a3c"), neckerchief(BLUE)],
        [holding(relics.spade, 34, 6, 0.42, 150)],
    ),
    "haven-commander": (
        Head(
            DARK,
            GREY,
            "short",
            "goatee",
            dress.morion,
            jaw=14,
            nose=(4.3, 8.8),
            lips=1.25,
            frown=0.9,
            age=0.7,
        ),
        [dress.cuirass],
        [],
    ),
    "master-gunner": (
        Head(
            TAN,
            RAVEN,
            "bald",
            "moustache",
            wide=1.08,
            jaw=15,
            lids=1.5,
            frown=1.3,
            nose=(4.2, 9),
            age=0.6,
            earring=True,
            marks=dress.soot,
        ),
        [shirt(LINEN, RED), neckerchief(BLACK)],
        [dress.linstock, holding(cargo.cannon, -27, 12, 0.38)],
    ),
    "native-guide": (
        Head(
            COPPER,
            RAVEN,
            "long",
            hat=feathers,
            jaw=13,
            nose=(3.7, 9.6),
            lids=1.9,
            frown=0.2,
            smile=0.4,
            age=0.25,
        ),
        [dress.bow, dress.mantle, dress.beads(BONE)],
        [],
    ),
    "spy": (
        Head(
            PALE,
            "#8c3820",
            "long",
            hat=brimmed(BLACK, RED),
            eyes=GREEN_EYES,
            wide=0.93,
            jaw=10,
            chin=22.5,
            nose=(2.6, 8),
            smile=0.8,
            woman=True,
            marks=dress.mask,
        ),
        [coat("#2e4a44", BLACK, BLACK, "#7c1c22")],
        [holding(relics.skeleton_key, 30, 11, 0.3, 55)],
    ),
    "sailmaker": (
        Head(
            OLIVE,
            POWDERED,
            "short",
            "whiskers",
            cap(BLUE),
            age=1,
            lids=1.4,
            smile=0.8,
            frown=-0.5,
            jaw=11,
            nose=(3.8, 10.4),
            lips=0.6,
        ),
        [shirt("#b8683c"), neckerchief(ROPE)],
        [holding(cargo.sailcloth, -27, 15, 0.36), dress.needle],
    ),
    "surgeon": (
        Head(
            PALE,
            GREY,
            "queue",
            wide=0.93,
            chin=26,
            jaw=11,
            nose=(3, 10.8),
            age=0.8,
            lips=0.6,
            smile=-0.3,
            frown=-0.4,
            marks=dress.spectacles,
        ),
        [coat("#46424c", BLACK), apron(LINEN)],
        [holding(relics.medicine, 31, 11, 0.3, 8)],
    ),
    "governor": (
        Head(
            FAIR,
            "#8a6444",
            "wig",
            wide=1.08,
            jaw=15.5,
            chin=25,
            nose=(4, 10),
            lids=1.5,
            frown=-0.6,
            smile=-0.8,
            age=0.8,
        ),
        [coat(RED, GOLD), dress.chain],
        [],
    ),
    "heir": (
        Head(
            BROWN,
            RAVEN,
            "curls",
            wide=0.92,
            jaw=10.5,
            chin=22.5,
            nose=(3, 8),
            lids=2.4,
            lips=1.2,
            smile=0.7,
            frown=-0.3,
            woman=True,
            earring=True,
        ),
        [dress.gown, dress.beads(WHITE)],
        [dress.rose],
    ),
}


def _paint(art: Relief, head: Head, worn: list[Piece], held: list[Piece]) -> None:
    eyes, throat = (50, 44, 0, 1.08), (50, 72)
    with art.at(*eyes):
        paint_back_hair(art, head)
    with art.at(*throat, wide=0.88 if head.woman else 1):
        art.add(dress.SHOULDERS | line("0,-16 0,0", 17), head.skin, 0.7)
        art.paint(oval(2, -3, 10, 6), head.shade, 0.55, 1.5)
        for piece in worn:
            piece(art)
    with art.at(*eyes):
        paint_face(art, head)
    with art.at(*throat):
        for piece in held:
            piece(art)


def bake() -> None:
    for name, sitter in _SITTERS.items():
        art = Relief(1024, pen=0.35)
        _paint(art, *sitter)
        save(art.picture(256, outline=0.8), f"bust-{name}")
