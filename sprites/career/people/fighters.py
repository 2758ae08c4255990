"""Define the face, clothes and weapon of each fighter in a melee."""

from dataclasses import dataclass

from sprites.career.icons.palette import BLACK, DYE, GOLD, LEATHER, LINEN, NAVY, ROPE, WHITE
from sprites.career.people import clothing, weapons
from sprites.career.people.characters import CAPTAINS, ENEMIES
from sprites.career.people.clothing import Character, Coat
from sprites.career.people.hats import bandana, brimmed, cap, feathers, mitre, tricorn
from sprites.career.people.heads import (
    BLOND,
    BROWN,
    COPPER,
    DARK,
    FAIR,
    GINGER,
    GREY,
    OLIVE,
    PALE,
    RAVEN,
    SPECTRE,
    TAN,
    Head,
    Painter,
)


@dataclass(frozen=True)
class Fighter:
    head: Head
    weapon: Painter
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
    firearm: Painter = weapons.pistol
    skirt: str = ""
    apron: str = ""


def _soldier(head: Head, weapon: Painter = weapons.musket) -> Fighter:
    return Fighter(
        head, weapon, LINEN, LINEN, "#56525c", coat=DYE, facings=WHITE, baldric=WHITE,
        firearm=weapons.musket if weapon is weapons.musket else weapons.pistol,
    )  # fmt: skip


def _leader(character: Character, weapon: Painter, breeches: str) -> Fighter:
    """Return a fighter with the face and coat of a portrait, and a dyed sash and baldric."""
    head, (garment, *_), _ = character
    if not isinstance(garment, Coat):
        return Fighter(head, weapon, LINEN, breeches, boots=BLACK, vest=BLACK, sash=DYE)
    return Fighter(
        head, weapon, garment.under, breeches, boots=BLACK, coat=garment.cloth,
        facings=garment.facings, sash=DYE, baldric=DYE,
    )  # fmt: skip


FIGHTERS = {
    "pirate-1": Fighter(
        Head(hat=bandana(DYE), beard="full", frown=1.3, earring=True), weapons.cutlass, LINEN,
        "#5c5a66", stripes=DYE, sash=BLACK,
    ),
    "pirate-2": Fighter(
        Head(DARK, RAVEN, hat=bandana(DYE), beard="goatee", frown=1, earring=True), weapons.axe,
        breeches=LINEN, vest=DYE, sash=GOLD,
    ),
    "pirate-3": Fighter(
        Head(FAIR, GINGER, "long", hat=tricorn(LEATHER, "#a8794a"), frown=1.3, woman=True),
        weapons.cutlass, WHITE, "#6a5a40", boots=LEATHER, vest=DYE, sash=DYE,
    ),
    "pirate-4": Fighter(
        Head(TAN, RAVEN, "bald", "great", wide=1.1, frown=1.8, earring=True, marks=clothing.patch),
        weapons.axe, breeches=DYE, boots=BLACK, sash=BLACK, baldric=DYE,
    ),
    "pirate-5": Fighter(
        Head(OLIVE, RAVEN, "long", "moustache", brimmed(BLACK, DYE, DYE), smile=0.8),
        weapons.smallsword, DYE, "#4a4048", boots=LEATHER, sash=ROPE, baldric=BLACK,
    ),
    "pirate-6": Fighter(
        Head(BROWN, RAVEN, "curls", hat=bandana(DYE, GOLD), frown=1.4, woman=True, earring=True),
        weapons.pike, DYE, "#b9a27a", vest=LEATHER, sash=DYE,
    ),
    "sailor-1": Fighter(
        Head(FAIR, BLOND, hat=cap(DYE), frown=-0.5), weapons.pike, WHITE, "#b9a27a", stripes=DYE
    ),
    "sailor-2": Fighter(
        Head(TAN, cut="queue", beard="stubble", hat=brimmed("#e2c27a", DYE), jaw=14.5),
        weapons.cutlass, DYE, WHITE, sash=BLACK,
    ),
    "sailor-3": Fighter(
        Head(BROWN, RAVEN, hat=cap(DYE), frown=1), weapons.club, LINEN, LINEN, vest=DYE
    ),
    "sailor-4": Fighter(
        Head(FAIR, GREY, beard="full", hat=brimmed(BLACK, DYE), age=1), weapons.axe, DYE, "#8a8478",
        LINEN, vest=NAVY,
    ),
    "soldier-1": _soldier(Head(FAIR, cut="queue", hat=tricorn(lace=WHITE, cockade=DYE), frown=1)),
    "soldier-2": _soldier(Head(TAN, RAVEN, "queue", "moustache", mitre(DYE), frown=1.4)),
    "soldier-3": _soldier(Head(BROWN, RAVEN, hat=tricorn(lace=WHITE, cockade=DYE), frown=0.8)),
    "soldier-4": _soldier(
        Head(PALE, GINGER, "queue", "whiskers", tricorn(plume=DYE), wide=1.08, jaw=15, frown=1.5),
        weapons.halberd,
    ),
    "islander-1": Fighter(
        Head(COPPER, RAVEN, "long", hat=feathers, earring=True), weapons.spear, breeches=LINEN,
        sash=DYE, baldric=DYE, firearm=weapons.bow,
    ),
    "islander-2": Fighter(
        Head(COPPER, RAVEN, frown=1.4, jaw=14), weapons.club, breeches=DYE, sash=ROPE,
        baldric=LINEN, firearm=weapons.bow,
    ),
    "ghost-1": Fighter(
        Head(SPECTRE, cut="bald", hat=tricorn("#5c9c88", "#d0f8e0"), skull=True), weapons.cutlass,
        breeches="#86c4a8", vest=DYE, sash="#478272",
    ),
    "ghost-2": Fighter(
        Head(SPECTRE, cut="bald", hat=bandana(DYE), skull=True), weapons.axe, breeches="#5c9c88",
        sash=DYE,
    ),
    **{name: _leader(who, weapons.cutlass, "#4a4048") for name, who in CAPTAINS.items()},
    **{name: _leader(who, weapons.smallsword, LINEN) for name, who in ENEMIES.items()},
}  # fmt: skip
