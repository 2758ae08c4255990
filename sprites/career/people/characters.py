"""Define the career's portraits: captains and their enemies, specialists and the gentry."""

from sprites.career.icons import cargo, relics
from sprites.career.icons.palette import (
    BLACK,
    BLUE,
    BONE,
    BRASS,
    GOLD,
    GREEN,
    LEATHER,
    LINEN,
    NAVY,
    RED,
    ROPE,
    STEEL,
    WHITE,
)
from sprites.career.people import clothing
from sprites.career.people.clothing import (
    Character,
    Coat,
    apron,
    baldric,
    holding,
    neckerchief,
    shirt,
)
from sprites.career.people.hats import brimmed, cap, feathers, hood, tricorn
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
    SPECTRE,
    TAN,
    Head,
)

CAPTAINS: dict[str, Character] = {
    "captain": (
        Head(TAN, CHESTNUT, "queue", "stubble", tricorn(), smile=0.7, jaw=13.5, earring=True),
        [Coat("#981f30", BLACK), baldric(LEATHER)],
        [],
    ),
    "teach": (
        Head(
            TAN, RAVEN, "long", "great", tricorn(lace="#77707a"), wide=1.06, frown=2, lids=2.6,
            nose=(4, 9.5), age=0.5,
        ),
        [Coat("#443e4c", "#7c1c22"), clothing.pistols],
        [clothing.fuses],
    ),
    "vane": (
        Head(
            FAIR, "#7c4426", "long", "stubble", eyes=BLUE_EYES, frown=1.8, smile=-0.9, lids=1.5,
            lips=0.6, chin=25.5, jaw=11.5, nose=(3, 10), age=0.4, marks=clothing.scar,
        ),
        [shirt("#b9b2a4", vest=BLACK), baldric("#7c1c22")],
        [holding(relics.cutlass, 31, 0, 0.5, -28)],
    ),
    "rackham": (
        Head(
            FAIR, BLOND, "long", "moustache", tricorn("#7a4a2c", LINEN, cockade=RED), GREEN_EYES,
            smile=1.3, frown=0, jaw=11.5, earring=True,
        ),
        [Coat("#f6e8c4", "#e08a2c", BLUE, RED, print_=RED)],
        [],
    ),
    "bonnet": (
        Head(
            PALE, POWDERED, "rolls", eyes=BLUE_EYES, wide=1.08, jaw=15, chin=23, frown=-0.8,
            lids=2.6, nose=(3.2, 8), smile=0.2,
        ),
        [Coat("#58a8b8", "#f0d890")],
        [holding(relics.scroll, 30, 13, 0.28, 12)],
    ),
    "hornigold": (
        Head(
            TAN, GREY, "queue", "full", tricorn(NAVY, STEEL), BLUE_EYES, age=1, lids=1.6, frown=0.9,
            nose=(3.9, 10),
        ),
        [Coat(NAVY, "#8a8f9c")],
        [holding(relics.spyglass, 31, 8, 0.4, -28)],
    ),
    "england": (
        Head(
            FAIR, GINGER, "short", "whiskers", brimmed("#8a6a42", GREEN), GREEN_EYES, wide=1.08,
            jaw=14.5, smile=1.5, frown=-0.9, age=0.6, lids=1.8, nose=(4.2, 8.6),
        ),
        [Coat("#4a7a48", "#c9a66a")],
        [clothing.parrot],
    ),
    "davis": (
        Head(
            FAIR, RAVEN, "long", "goatee", brimmed("#6a3488", GOLD, WHITE), wide=0.93, jaw=10.5,
            smile=0.9, frown=-0.3, lids=1.8, nose=(2.8, 9.4),
        ),
        [Coat("#8444a4", GOLD)],
        [clothing.rose],
    ),
    "levasseur": (
        Head(
            OLIVE, "#403028", "long", "moustache", tricorn(lace=RED, plume=RED), frown=1.3,
            smile=-0.4, age=0.6, chin=25.5, nose=(3.4, 10.8), marks=clothing.patch,
        ),
        [Coat("#2c5c9c", RED)],
        [holding(relics.crucifix, 29, 14, 0.25, 10)],
    ),
}  # fmt: skip

ENEMIES: dict[str, Character] = {
    "officer-1": (
        Head(PALE, POWDERED, "rolls", hat=tricorn(cockade=RED), eyes=BLUE_EYES, frown=1, lips=0.7),
        [Coat("#2c50a0", GOLD), baldric(WHITE)],
        [],
    ),
    "officer-2": (
        Head(
            OLIVE, RAVEN, "long", "goatee", tricorn(plume=GOLD), wide=0.93, jaw=10.5, chin=26,
            nose=(3, 11), lids=1.6, frown=1.4, smile=-0.5,
        ),
        [Coat("#f0e8d4", RED), baldric(GOLD)],
        [],
    ),
    "officer-3": (
        Head(
            FAIR, GREY, "queue", "whiskers", tricorn(NAVY), wide=1.1, jaw=15.5, nose=(4.6, 9),
            age=1, frown=1.6, smile=-1, lids=1.5, marks=clothing.scar,
        ),
        [Coat(NAVY, WHITE), clothing.chain],
        [],
    ),
    "officer-4": (
        Head(
            FAIR, CHESTNUT, "wig", "moustache", tricorn(lace=WHITE, plume=WHITE), GREEN_EYES,
            lids=1.5, frown=-0.6, smile=0.6, nose=(3.2, 10.4),
        ),
        [Coat("#5a8cc8", WHITE)],
        [],
    ),
    "officer-5": (
        Head(
            TAN, GINGER, "queue", hat=tricorn(cockade=WHITE), jaw=14, frown=1.5, smile=-0.4,
            age=0.4, marks=clothing.patch,
        ),
        [Coat("#2f5a48", GOLD), baldric(WHITE)],
        [],
    ),
    "master-1": (
        Head(
            FAIR, GREY, beard="whiskers", hat=brimmed("#7a5836", BLACK), wide=1.08, jaw=15, age=0.8,
            frown=-0.6,
        ),
        [Coat("#41774a", LINEN, "#e0b860")],
        [],
    ),
    "master-2": (
        Head(
            PALE, BLOND, "long", hat=brimmed(BLACK, BRASS), eyes=BLUE_EYES, wide=0.94, chin=26,
            frown=-1, smile=-0.6, marks=clothing.spectacles,
        ),
        [Coat("#4a4652", WHITE)],
        [],
    ),
    "master-3": (
        Head(
            BROWN, GREY, beard="full", hat=tricorn("#7a4a2c", ROPE), nose=(4.3, 8.8), age=0.7,
            lids=1.8,
        ),
        [Coat("#b8683c", LINEN)],
        [],
    ),
    "master-4": (
        Head(
            OLIVE, RAVEN, beard="moustache", hat=brimmed("#e2c27a", BLUE), wide=1.12, jaw=16,
            chin=23, nose=(4.4, 8.4), frown=0, smile=0.4,
        ),
        [Coat("#6a3c68", ROPE)],
        [],
    ),
    "master-5": (
        Head(
            TAN, POWDERED, beard="great", hat=cap(NAVY), eyes=BLUE_EYES, age=1, lids=1.4, frown=1,
            nose=(4, 10.4),
        ),
        [Coat("#7a8088", NAVY)],
        [],
    ),
    "ghost-captain": (
        Head(SPECTRE, cut="bald", hat=tricorn("#35685c", "#d0f8e0", "#9fe0c0"), skull=True),
        [Coat("#3f7a6a", "#9fe0c0", "#1c3c36", "#86c4a8")],
        [],
    ),
}  # fmt: skip

OTHERS: dict[str, Character] = {
    "assassin": (
        Head(
            OLIVE, RAVEN, "bald", hat=hood, eyes=GREEN_EYES, wide=0.94, frown=1.7, lids=1.8,
            woman=True,
        ),
        [shirt("#3e4150"), baldric(LEATHER)],
        [clothing.dagger],
    ),
    "carpenter": (
        Head(
            FAIR, GINGER, "short", "full", eyes=BLUE_EYES, wide=1.06, nose=(4.2, 9), smile=0.6,
            frown=0, age=0.3,
        ),
        [shirt("#8fa6b4"), apron("#8a5a32")],
        [clothing.saw, clothing.mallet],
    ),
    "drummer": (
        Head(
            BROWN, RAVEN, hat=tricorn(lace=WHITE, cockade=BLUE), wide=0.96, chin=22, jaw=11.5,
            nose=(3.7, 7.8), lids=2.6, smile=1.4, frown=-0.7, lips=1.2,
        ),
        [Coat("#e8b630", RED), baldric(WHITE)],
        [clothing.drum],
    ),
    "foreman": (
        Head(
            TAN, CHESTNUT, "short", "stubble", brimmed("#e2c27a", RED), wide=1.1, jaw=15.5,
            nose=(4.4, 8.6), lids=1.6, frown=1, smile=-0.4, age=0.6,
        ),
        [shirt(LINEN, vest="#6c6a3c"), neckerchief(BLUE)],
        [holding(relics.spade, 34, 6, 0.42, 150)],
    ),
    "haven-commander": (
        Head(
            DARK, GREY, "short", "goatee", clothing.morion, jaw=14, nose=(4.3, 8.8), lips=1.25,
            frown=0.9, age=0.7,
        ),
        [clothing.cuirass],
        [],
    ),
    "master-gunner": (
        Head(
            TAN, RAVEN, "bald", "moustache", wide=1.08, jaw=15, lids=1.5, frown=1.3, nose=(4.2, 9),
            age=0.6, earring=True, marks=clothing.soot,
        ),
        [shirt(LINEN, RED), neckerchief(BLACK)],
        [clothing.linstock, holding(cargo.cannon, -27, 12, 0.38)],
    ),
    "native-guide": (
        Head(
            COPPER, RAVEN, "long", hat=feathers, jaw=13, nose=(3.7, 9.6), lids=1.9, frown=0.2,
            smile=0.4, age=0.25,
        ),
        [clothing.bow, clothing.mantle, clothing.beads(BONE)],
        [],
    ),
    "spy": (
        Head(
            PALE, "#8c3820", "long", hat=brimmed(BLACK, RED), eyes=GREEN_EYES, wide=0.93, jaw=10,
            chin=22.5, nose=(2.6, 8), smile=0.8, woman=True, marks=clothing.mask,
        ),
        [Coat("#2e4a44", BLACK, BLACK, "#7c1c22")],
        [holding(relics.skeleton_key, 30, 11, 0.3, 55)],
    ),
    "sailmaker": (
        Head(
            OLIVE, POWDERED, "short", "whiskers", cap(BLUE), age=1, lids=1.4, smile=0.8, frown=-0.5,
            jaw=11, nose=(3.8, 10.4), lips=0.6,
        ),
        [shirt("#b8683c"), neckerchief(ROPE)],
        [holding(cargo.sailcloth, -27, 15, 0.36), clothing.needle],
    ),
    "surgeon": (
        Head(
            PALE, GREY, "queue", wide=0.93, chin=26, jaw=11, nose=(3, 10.8), age=0.8, lips=0.6,
            smile=-0.3, frown=-0.4, marks=clothing.spectacles,
        ),
        [Coat("#46424c", BLACK), apron(LINEN)],
        [holding(relics.medicine, 31, 11, 0.3, 8)],
    ),
    "governor": (
        Head(
            FAIR, "#8a6444", "wig", wide=1.08, jaw=15.5, chin=25, nose=(4, 10), lids=1.5,
            frown=-0.6, smile=-0.8, age=0.8,
        ),
        [Coat(RED, GOLD), clothing.chain],
        [],
    ),
    "heir": (
        Head(
            BROWN, RAVEN, "curls", wide=0.92, jaw=10.5, chin=22.5, nose=(3, 8), lids=2.4, lips=1.2,
            smile=0.7, frown=-0.3, woman=True, earring=True,
        ),
        [clothing.gown, clothing.beads(WHITE)],
        [clothing.rose],
    ),
}  # fmt: skip
