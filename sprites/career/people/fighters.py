"""Who fights in a melee, and in what clothes."""

from dataclasses import dataclass

from sprites.career.icons.palette import BLACK, BLUE, GOLD, LEATHER, LINEN, RED, WHITE
from sprites.career.people import arms
from sprites.career.people.hats import bandana, brimmed, cap, feathers, tricorn
from sprites.career.people.heads import (
    BLOND,
    COPPER,
    DARK,
    FAIR,
    GINGER,
    GREY,
    PALE,
    POWDERED,
    RAVEN,
    Head,
    Piece,
)

_SPECTRE = "#c8f2d2"


@dataclass(frozen=True)
class Fighter:
    head: Head
    weapon: Piece
    shirt: str = ""  # any garment may be left off
    breeches: str = ""
    stockings: str = ""
    boots: str = ""
    vest: str = ""
    coat: str = ""
    facings: str = GOLD
    stripes: str = ""
    sash: str = LEATHER
    baldric: str = ""
    bones: bool = False


FIGHTERS = {
    "pirate-1": Fighter(
        Head(hat=bandana(RED), beard="full", frown=1.3, earring=True), arms.cutlass, LINEN,
        "#4a6a94", stripes=RED, sash=BLACK,
    ),
    "pirate-2": Fighter(
        Head(DARK, RAVEN, hat=bandana("#f0b830", RED), beard="goatee", frown=1, earring=True),
        arms.axe, breeches=LINEN, vest="#2c8a78", sash=RED,
    ),
    "pirate-3": Fighter(
        Head(FAIR, GINGER, "long", hat=tricorn(LEATHER, "#a8794a"), frown=1.3, woman=True),
        arms.cutlass, WHITE, "#5f6a3c", boots=LEATHER, vest="#743a70", sash="#e89a2c",
    ),
    "captain": Fighter(
        Head(hair=RAVEN, cut="long", beard="goatee", hat=tricorn(plume=WHITE), frown=1, smile=0.6),
        arms.cutlass, WHITE, "#4a4048", boots=BLACK, coat="#981f30", sash=GOLD, baldric=BLACK,
    ),
    "sailor": Fighter(
        Head(FAIR, BLOND, hat=cap(BLUE), frown=-0.5), arms.pike, WHITE, "#b9a27a", stripes=BLUE
    ),
    "master": Fighter(
        Head(FAIR, GREY, beard="whiskers", hat=brimmed("#7a5836", BLACK), wide=1.08, jaw=15),
        arms.smallsword, "#e0b860", LEATHER, LINEN, coat="#41774a", facings=LINEN,
    ),
    "soldier": Fighter(
        Head(FAIR, cut="queue", hat=tricorn(lace=WHITE), frown=1), arms.musket, LINEN, LINEN,
        "#56525c", coat="#d8352a", facings=WHITE, baldric=WHITE,
    ),
    "officer": Fighter(
        Head(PALE, POWDERED, "rolls", hat=tricorn(cockade=RED), frown=1), arms.smallsword, WHITE,
        WHITE, boots=BLACK, coat="#2c50a0", sash=RED, baldric=GOLD,
    ),
    "islander": Fighter(
        Head(COPPER, RAVEN, "long", hat=feathers, earring=True), arms.spear, breeches=LINEN,
        sash="#b03a24", baldric="#2fb0a8",
    ),
    "ghost": Fighter(
        Head(_SPECTRE, hat=tricorn("#5c9c88", "#d0f8e0")), arms.cutlass, breeches="#86c4a8",
        vest="#68ac94", sash="#478272", bones=True,
    ),
}  # fmt: skip
