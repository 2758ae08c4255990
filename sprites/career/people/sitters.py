"""Who sits for a portrait: the pirate captains, then the specialists and the gentry."""

from sprites.career.icons import cargo, relics
from sprites.career.icons.palette import (
    BLACK,
    BLUE,
    BONE,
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
from sprites.career.people import dress
from sprites.career.people.dress import Sitter, apron, baldric, coat, holding, neckerchief, shirt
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
    TAN,
    Head,
)

CAPTAINS: dict[str, Sitter] = {
    "captain": (
        Head(TAN, CHESTNUT, "queue", "stubble", tricorn(), smile=0.7, jaw=13.5, earring=True),
        [coat("#981f30", BLACK), baldric(LEATHER)],
        [],
    ),
    "teach": (
        Head(
            TAN, RAVEN, "long", "great", tricorn(lace="#77707a"), wide=1.06, frown=2, lids=2.6,
            nose=(4, 9.5), age=0.5,
        ),
        [coat("#443e4c", "#7c1c22"), dress.pistols],
        [dress.fuses],
    ),
    "vane": (
        Head(
            FAIR, "#7c4426", "long", "stubble", eyes=BLUE_EYES, frown=1.8, smile=-0.9, lids=1.5,
            lips=0.6, chin=25.5, jaw=11.5, nose=(3, 10), age=0.4, marks=dress.scar,
        ),
        [shirt("#b9b2a4", vest=BLACK), baldric("#7c1c22")],
        [holding(relics.cutlass, 31, 0, 0.5, -28)],
    ),
    "rackham": (
        Head(
            FAIR, BLOND, "long", "moustache", tricorn("#7a4a2c", LINEN, cockade=RED), GREEN_EYES,
            smile=1.3, frown=0, jaw=11.5, earring=True,
        ),
        [coat("#f6e8c4", "#e08a2c", BLUE, RED, print_=RED)],
        [],
    ),
    "bonnet": (
        Head(
            PALE, POWDERED, "rolls", eyes=BLUE_EYES, wide=1.08, jaw=15, chin=23, frown=-0.8,
            lids=2.6, nose=(3.2, 8), smile=0.2,
        ),
        [coat("#58a8b8", "#f0d890")],
        [holding(relics.scroll, 30, 13, 0.28, 12)],
    ),
    "hornigold": (
        Head(
            TAN, GREY, "queue", "full", tricorn(NAVY, STEEL), BLUE_EYES, age=1, lids=1.6, frown=0.9,
            nose=(3.9, 10),
        ),
        [coat(NAVY, "#8a8f9c")],
        [holding(relics.spyglass, 31, 8, 0.4, -28)],
    ),
    "england": (
        Head(
            FAIR, GINGER, "short", "whiskers", brimmed("#8a6a42", GREEN), GREEN_EYES, wide=1.08,
            jaw=14.5, smile=1.5, frown=-0.9, age=0.6, lids=1.8, nose=(4.2, 8.6),
        ),
        [coat("#4a7a48", "#c9a66a")],
        [dress.parrot],
    ),
    "davis": (
        Head(
            FAIR, RAVEN, "long", "goatee", brimmed("#6a3488", GOLD, WHITE), wide=0.93, jaw=10.5,
            smile=0.9, frown=-0.3, lids=1.8, nose=(2.8, 9.4),
        ),
        [coat("#8444a4", GOLD)],
        [dress.rose],
    ),
    "levasseur": (
        Head(
            OLIVE, "#403028", "long", "moustache", tricorn(lace=RED, plume=RED), frown=1.3,
            smile=-0.4, age=0.6, chin=25.5, nose=(3.4, 10.8), marks=dress.patch,
        ),
        [coat("#2c5c9c", RED)],
        [holding(relics.crucifix, 29, 14, 0.25, 10)],
    ),
}  # fmt: skip

OTHERS: dict[str, Sitter] = {
    "assassin": (
        Head(
            OLIVE, RAVEN, "bald", hat=hood, eyes=GREEN_EYES, wide=0.94, frown=1.7, lids=1.8,
            woman=True,
        ),
        [shirt("#3e4150"), baldric(LEATHER)],
        [dress.dagger],
    ),
    "carpenter": (
        Head(
            FAIR, GINGER, "short", "full", eyes=BLUE_EYES, wide=1.06, nose=(4.2, 9), smile=0.6,
            frown=0, age=0.3,
        ),
        [shirt("#8fa6b4"), apron("#8a5a32")],
        [dress.saw, dress.mallet],
    ),
    "drummer": (
        Head(
            BROWN, RAVEN, hat=tricorn(lace=WHITE, cockade=BLUE), wide=0.96, chin=22, jaw=11.5,
            nose=(3.7, 7.8), lids=2.6, smile=1.4, frown=-0.7, lips=1.2,
        ),
        [coat("#e8b630", RED), baldric(WHITE)],
        [dress.drum],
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
            DARK, GREY, "short", "goatee", dress.morion, jaw=14, nose=(4.3, 8.8), lips=1.25,
            frown=0.9, age=0.7,
        ),
        [dress.cuirass],
        [],
    ),
    "master-gunner": (
        Head(
            TAN, RAVEN, "bald", "moustache", wide=1.08, jaw=15, lids=1.5, frown=1.3, nose=(4.2, 9),
            age=0.6, earring=True, marks=dress.soot,
        ),
        [shirt(LINEN, RED), neckerchief(BLACK)],
        [dress.linstock, holding(cargo.cannon, -27, 12, 0.38)],
    ),
    "native-guide": (
        Head(
            COPPER, RAVEN, "long", hat=feathers, jaw=13, nose=(3.7, 9.6), lids=1.9, frown=0.2,
            smile=0.4, age=0.25,
        ),
        [dress.bow, dress.mantle, dress.beads(BONE)],
        [],
    ),
    "spy": (
        Head(
            PALE, "#8c3820", "long", hat=brimmed(BLACK, RED), eyes=GREEN_EYES, wide=0.93, jaw=10,
            chin=22.5, nose=(2.6, 8), smile=0.8, woman=True, marks=dress.mask,
        ),
        [coat("#2e4a44", BLACK, BLACK, "#7c1c22")],
        [holding(relics.skeleton_key, 30, 11, 0.3, 55)],
    ),
    "sailmaker": (
        Head(
            OLIVE, POWDERED, "short", "whiskers", cap(BLUE), age=1, lids=1.4, smile=0.8, frown=-0.5,
            jaw=11, nose=(3.8, 10.4), lips=0.6,
        ),
        [shirt("#b8683c"), neckerchief(ROPE)],
        [holding(cargo.sailcloth, -27, 15, 0.36), dress.needle],
    ),
    "surgeon": (
        Head(
            PALE, GREY, "queue", wide=0.93, chin=26, jaw=11, nose=(3, 10.8), age=0.8, lips=0.6,
            smile=-0.3, frown=-0.4, marks=dress.spectacles,
        ),
        [coat("#46424c", BLACK), apron(LINEN)],
        [holding(relics.medicine, 31, 11, 0.3, 8)],
    ),
    "governor": (
        Head(
            FAIR, "#8a6444", "wig", wide=1.08, jaw=15.5, chin=25, nose=(4, 10), lids=1.5,
            frown=-0.6, smile=-0.8, age=0.8,
        ),
        [coat(RED, GOLD), dress.chain],
        [],
    ),
    "heir": (
        Head(
            BROWN, RAVEN, "curls", wide=0.92, jaw=10.5, chin=22.5, nose=(3, 8), lids=2.4, lips=1.2,
            smile=0.7, frown=-0.3, woman=True, earring=True,
        ),
        [dress.gown, dress.beads(WHITE)],
        [dress.rose],
    ),
}  # fmt: skip
