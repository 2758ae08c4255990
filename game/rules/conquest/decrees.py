"""What a faction can do besides giving its ships the orders of the sea, and how it is written."""

from enum import StrEnum

from msgspec import Struct

from game.core.grid import Square
from game.core.wording import did_you_mean
from game.rules.conquest.world import Place, World

NOWHERE = Place(-1, "")
WITH_GOLD = "gold"


class Deed(StrEnum):
    HOME = "home"
    READY = "ready"
    HARBOUR = "harbour"
    TRADE = "trade"
    PLACE = "place"
    BUY = "buy"
    HIRE = "hire"
    RECRUIT = "recruit"
    BUILD = "build"
    MARCH = "march"
    ATTACK = "attack"
    SEND = "send"
    LOAD = "load"
    UNLOAD = "unload"
    INVADE = "invade"
    FIGHT = "fight"
    WITHDRAW = "withdraw"
    STOW = "stow"
    CACHE = "cache"
    MEND = "mend"
    BOMBARD = "bombard"
    SHELL = "shell"
    SALVO = "salvo"


PURCHASES = (Deed.BUY, Deed.HIRE, Deed.RECRUIT, Deed.BUILD)
PREPARATIONS = (Deed.HARBOUR, Deed.TRADE, Deed.PLACE, *PURCHASES)

# A ship is named by her square. What is in brackets may be left out.
FORMS = {
    Deed.HOME: "LAND", Deed.READY: "", Deed.HARBOUR: "LAND", Deed.TRADE: "CARD CARD CARD",
    Deed.PLACE: "LAND", Deed.BUY: "NAME", Deed.HIRE: "SHIP NAME", Deed.RECRUIT: "[SHIP]",
    Deed.BUILD: "LAND SQUARE [NAME]", Deed.MARCH: "LAND LAND [gold]",
    Deed.ATTACK: "LAND LAND [DICE]", Deed.SEND: "NUMBER", Deed.LOAD: "SHIP", Deed.UNLOAD: "SHIP",
    Deed.INVADE: "LAND [SHIP]", Deed.FIGHT: "", Deed.WITHDRAW: "", Deed.STOW: "SHIP",
    Deed.CACHE: "SHIP", Deed.MEND: "SHIP", Deed.BOMBARD: "LAND SHIP", Deed.SHELL: "LAND SHIP",
    Deed.SALVO: "LAND SQUARE",
}  # fmt: skip


class Decree(Struct, frozen=True):
    """`march brazil peru`, `bombard peru y18`."""

    verb: Deed
    land: Place = NOWHERE
    to: Place = NOWHERE
    square: Square | None = None
    detail: str = ""

    def __str__(self) -> str:
        parts = (self.verb, self.land.slug, self.to.slug, self.square, self.detail)
        return " ".join(str(part) for part in parts if part)


def parse(world: World, verb: Deed, words: list[str]) -> Decree:
    """Raises `ValueError`, with words for a player."""
    form = FORMS[verb].split()
    if not sum("[" not in part for part in form) <= len(words) <= len(form):
        raise ValueError(f"that is written: {verb} {FORMS[verb]}".strip())
    places, square, details = [], None, []
    for part, word in zip(form, words, strict=False):
        if part == "LAND":
            if word not in world.places:
                raise ValueError(f'there is no place "{word}"{did_you_mean(word, world.places)}')
            places.append(world.places[word])
        elif part.strip("[]") in ("SHIP", "SQUARE"):
            square = Square.named(word)
        else:
            details.append(word)
    land, to, *_ = *places, NOWHERE, NOWHERE
    return Decree(verb, land, to, square, " ".join(details))
