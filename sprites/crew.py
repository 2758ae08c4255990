"""Bake a portrait for each of the crew in the naval roster, and for an army aboard ship.

They are often shown 20 pixels across, so each has headgear or hair of its own shape and colour.
"""

from game.core.wording import slug
from sprites.career.icons import cargo, relics
from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.palette import (
    BLACK,
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    LEATHER,
    LINEN,
    NAVY,
    OAK,
    RED,
    ROPE,
    STEEL,
    WHITE,
)
from sprites.career.icons.shapes import blob, dots, hoop, line, oval
from sprites.career.people import busts, clothing, weapons
from sprites.career.people.clothing import (
    Character,
    Coat,
    apron,
    baldric,
    holding,
    neckerchief,
    shirt,
)
from sprites.career.people.hats import bandana, brimmed, cap, tricorn
from sprites.career.people.heads import (
    BLOND,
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
)
from sprites.output import save

_HABIT = "#7a5232"


def _oar(canvas: ReliefCanvas) -> None:
    canvas.add(line("29,30 33,-18", 3.6) | line("33,-18 35,-50", 4, 11, 12), OAK)


def _musket(canvas: ReliefCanvas) -> None:
    with canvas.transform(31, -8, 8, 2):
        weapons.musket(canvas)


def _tonsure(canvas: ReliefCanvas) -> None:
    canvas.add(line("-16.5,-3 -15,-11 0,-14 15,-11 16.5,-3", 5.5), CHESTNUT)


def _cowl(canvas: ReliefCanvas) -> None:
    canvas.add(clothing.SHOULDERS, _HABIT)
    canvas.add(line("-19,-9 -16,3 0,9 16,3 19,-9", 8, 11, 8), _HABIT)
    canvas.add(line("0,15 0,27; -4,19 4,19", 2.4), OAK)


def _preaching_bands(canvas: ReliefCanvas) -> None:
    canvas.add(line("-8,-3 0,1 8,-3", 4) | blob("1,1! 5,1! 8,17! 2,17!").mirrored(), WHITE)


def _steeple_hat(canvas: ReliefCanvas) -> None:
    canvas.add(oval(0, -13, 29, 5.5), BLACK, 0.6)
    canvas.add(blob("-15,-14! -11,-38! 11,-38! 15,-14! 0,-12"), BLACK)
    canvas.paint(line("-16,-19 0,-17 16,-19", 5), LINEN)
    canvas.add(hoop(0, -17.5, 4, 4, 1.5), STEEL)


def _bandage(canvas: ReliefCanvas) -> None:
    canvas.add(line("16,-14 -2,-14 -16,-4 -17,8", 5, 8, 9, 8), LINEN)
    canvas.paint(oval(-16, 3, 2.6, 3.6), RED, 0.8, 0.8)


def _magpie(canvas: ReliefCanvas) -> None:
    with canvas.transform(31, -6):
        canvas.add(line("2,6 9,26", 5, 3), NAVY)
        canvas.add(line("-1,-11 0,-2 2,8", 9, 13, 8), BLACK)
        canvas.paint(oval(-2, 3, 4.5, 6), WHITE)
        canvas.paint(dots("-2.6,-12", 1), WHITE)
        canvas.add(blob("-5,-13! -11,-11! -5,-9.5!"), BRASS)


def _freckles(canvas: ReliefCanvas) -> None:
    canvas.paint(dots("6,6 9,5 8,8 11,7 4,4.5", 0.55).mirrored(), "#a8542c", 0.8)


def _ruff(canvas: ReliefCanvas) -> None:
    for x in (-20, 20, -14, 14, -7, 7, 0):
        canvas.add(oval(x, 3 - x * x / 55, 4.4, 6), WHITE, 0.7)


CREW: dict[str, Character] = {
    "Captain": (
        Head(FAIR, cut="queue", hat=tricorn(NAVY), eyes=BLUE_EYES, jaw=14, frown=0.9, age=0.3),
        [Coat(NAVY, GOLD)], [],
    ),
    "Helmsman": (
        Head(TAN, GREY, beard="full", hat=cap("#188c94"), lids=1.5, age=0.8, nose=(4, 9.4)),
        [shirt(LINEN, BLUE)], [holding(relics.wheel, 26, 16, 0.46)],
    ),
    "Explorer": (
        Head(
            BROWN, RAVEN, "long", hat=brimmed("#e2c27a", GREEN), smile=0.9, frown=-0.4, jaw=11,
            lips=1.2, woman=True,
        ),
        [shirt(LINEN, vest="#5f7a3c")], [holding(relics.spyglass, 30, 8, 0.42, -28)],
    ),
    "Cannoneer": (
        Head(
            DARK, RAVEN, beard="stubble", hat=bandana(RED), wide=1.06, jaw=15, frown=1.3,
            nose=(4.4, 8.6), lips=1.25, earring=True,
        ),
        [shirt(LINEN, vest=BLACK)], [clothing.linstock, holding(cargo.cannon, -27, 12, 0.38)],
    ),
    "Musketeer": (
        Head(
            FAIR, CHESTNUT, "long", "goatee", brimmed("#6a3488", GOLD, WHITE), GREEN_EYES, lids=1.6,
            frown=1.1,
        ),
        [Coat("#6a3488", WHITE), baldric(LEATHER)], [_musket],
    ),
    "Oarsman": (
        Head(COPPER, RAVEN, "bald", wide=1.1, jaw=16, nose=(4.4, 8.6), smile=0.5, earring=True),
        [neckerchief(BLUE)], [_oar],
    ),
    "Shipwright": (
        Head(PALE, BLOND, beard="full", hat=cap("#4a4652"), eyes=BLUE_EYES, smile=0.6, frown=0),
        [shirt(LINEN), apron(LEATHER)], [clothing.mallet],
    ),
    "Army": (
        Head(FAIR, cut="queue", beard="moustache", hat=tricorn(lace=WHITE, cockade=RED), frown=1.2),
        [Coat("#d8352a", WHITE), baldric(WHITE)], [_musket],
    ),
    "Mad Meg Tolliver": (
        Head(
            FAIR, "#d8481c", "wig", hat=tricorn(lace=RED, plume=RED), eyes=GREEN_EYES, lids=2.9,
            frown=1.7, smile=1.5, jaw=11.5, woman=True,
        ),
        [Coat("#981f30", BLACK), clothing.pistols], [],
    ),
    "One-Ear Silas": (
        Head(
            TAN, RAVEN, "bald", "stubble", _bandage, lids=1.4, frown=1.5, smile=-0.8, age=0.6,
            chin=25.5, marks=clothing.scar,
        ),
        [shirt(LINEN, RED, BLACK)], [holding(relics.cutlass, 31, 0, 0.5, -28)],
    ),
    "Parson Crake": (
        Head(
            PALE, GREY, "long", hat=_steeple_hat, wide=0.88, jaw=10, chin=27, nose=(2.8, 11.5),
            lids=1.4, frown=1.6, smile=-1.2, lips=0.5, age=1,
        ),
        [shirt(BLACK), _preaching_bands], [clothing.linstock],
    ),
    "Magpie Jo": (
        Head(
            BROWN, RAVEN, "curls", hat=bandana(GOLD, BLACK), wide=0.94, jaw=10.5, chin=22,
            smile=1.4, frown=-0.5, lips=1.2, woman=True, earring=True,
        ),
        [shirt(WHITE, vest=BLACK), clothing.beads(GOLD)], [_magpie],
    ),
    "Sir Piers Harkaway": (
        Head(
            PALE, POWDERED, "wig", eyes=BLUE_EYES, chin=25.5, nose=(3.2, 11), lids=1.4, frown=-0.7,
            smile=-0.6, age=0.5,
        ),
        [Coat(RED, GOLD), baldric(BLUE)], [],
    ),
    "Bosun Pell": (
        Head(
            "#eea482", GINGER, beard="whiskers", hat=brimmed(BLACK, RED), wide=1.12, jaw=16,
            nose=(4.6, 8.4), frown=1.4, shout=True, age=0.5,
        ),
        [shirt(WHITE, BLUE, NAVY), neckerchief(RED)], [],
    ),
    "Nell Trevanion": (
        Head(
            PALE, BLOND, "long", eyes=BLUE_EYES, wide=0.94, jaw=10.5, chin=22.5, nose=(2.7, 8),
            smile=0.8, frown=-0.2, woman=True, marks=_freckles,
        ),
        [Coat("#2f6a58", LINEN)], [holding(relics.compass, 29, 14, 0.32)],
    ),
    "Chips Oakshott": (
        Head(
            FAIR, GINGER, "bald", "great", wide=1.05, nose=(4.3, 9), frown=-0.4, age=0.5,
            marks=clothing.spectacles,
        ),
        [shirt("#8fa6b4"), apron("#8a5a32")], [clothing.saw],
    ),
    "Don Íñigo Valcázar": (
        Head(
            OLIVE, RAVEN, beard="goatee", hat=clothing.morion, wide=0.92, jaw=10.5, chin=26,
            nose=(3, 11), lids=1.6, frown=1.2,
        ),
        [clothing.cuirass, _ruff], [],
    ),
    "Fray Anselmo": (
        Head(
            FAIR, CHESTNUT, "bald", hat=_tonsure, wide=1.1, jaw=15.5, chin=23, lids=0, frown=-1,
            smile=0.9, nose=(4, 8.4),
        ),
        [_cowl], [],
    ),
    "Inés de Arriaga": (
        Head(
            OLIVE, RAVEN, "long", hat=brimmed(RED, BLACK), wide=0.93, jaw=10.5, nose=(2.8, 9),
            frown=0.9, smile=0.3, lips=1.2, woman=True, earring=True,
        ),
        [Coat(BLACK, GOLD)], [clothing.rose],
    ),
    "Beltrán el Viejo": (
        Head(TAN, POWDERED, "long", "great", lids=1.2, frown=-0.6, age=1, nose=(4, 10.6)),
        [shirt("#b8683c", vest=LEATHER)], [holding(relics.scroll, 31, 13, 0.3, 12)],
    ),
    "Odile de Kerguen": (
        Head(
            PALE, POWDERED, "curls", hat=tricorn("#3f74c8", WHITE, WHITE), eyes=BLUE_EYES,
            wide=0.93, jaw=10.5, nose=(2.7, 9), lids=1.8, frown=0.6, smile=0.4, woman=True,
        ),
        [Coat("#3f74c8", WHITE), baldric(GOLD)], [],
    ),
    "Gros Mathurin": (
        Head(
            FAIR, RAVEN, beard="moustache", hat=cap(RED), wide=1.24, jaw=17, chin=25,
            nose=(4.6, 8.4), lids=1.5, smile=0.8, frown=-0.3, marks=clothing.soot,
        ),
        [shirt(WHITE, NAVY), neckerchief(RED)], [clothing.linstock],
    ),
    "Remy Sans-Souci": (
        Head(
            DARK, RAVEN, beard="moustache", hat=brimmed(GREEN, GOLD, GOLD), smile=1.6, frown=-1,
            jaw=11.5, nose=(3.9, 8.4), lips=1.2, earring=True,
        ),
        [Coat("#e8b630", GREEN)], [],
    ),
    "La Fouine": (
        Head(
            TAN, "#7c4426", "long", hat=bandana("#6c7484", "#6c7484"), eyes=GREEN_EYES, wide=0.88,
            jaw=8.5, chin=24.5, nose=(2.5, 10.4), smile=0.8, woman=True, marks=clothing.mask,
        ),
        [shirt("#3e4150"), neckerchief(ROPE)], [clothing.dagger],
    ),
}  # fmt: skip


def bake() -> None:
    for name, character in CREW.items():
        save(busts.render(character), f"crew/{slug(name)}")
