"""Defines the actions that Empires of Sail adds to those at sea, and their notation."""

from enum import StrEnum

from msgspec import Struct

from game.core.grid import Square
from game.core.wording import did_you_mean
from game.rules.conquest.world import Place, World

NOWHERE = Place(-1, "")
WITH_GOLD = "gold"


class LandVerb(StrEnum):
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
    TRUCE = "truce"
    ACCEPT = "accept"
    REFUSE = "refuse"
    BREAK = "break"


PURCHASES = (LandVerb.BUY, LandVerb.HIRE, LandVerb.RECRUIT, LandVerb.BUILD)
PREPARATIONS = (LandVerb.HARBOUR, LandVerb.TRADE, LandVerb.PLACE, *PURCHASES)
DIPLOMACY = (LandVerb.TRUCE, LandVerb.ACCEPT, LandVerb.REFUSE, LandVerb.BREAK)

# A ship is named by her square. What is in brackets may be left out.
FORMS = {
    LandVerb.HOME: "LAND",
    LandVerb.READY: "",
    LandVerb.HARBOUR: "LAND",
    LandVerb.TRADE: "CARD CARD CARD",
    LandVerb.PLACE: "LAND",
    LandVerb.BUY: "NAME",
    LandVerb.HIRE: "SHIP NAME",
    LandVerb.RECRUIT: "[SHIP]",
    LandVerb.BUILD: "LAND SQUARE [NAME]",
    LandVerb.MARCH: "LAND LAND [gold]",
    LandVerb.ATTACK: "LAND LAND [DICE]",
    LandVerb.SEND: "NUMBER",
    LandVerb.LOAD: "SHIP",
    LandVerb.UNLOAD: "SHIP",
    LandVerb.INVADE: "LAND [SHIP]",
    LandVerb.FIGHT: "",
    LandVerb.WITHDRAW: "",
    LandVerb.STOW: "SHIP",
    LandVerb.CACHE: "SHIP",
    LandVerb.MEND: "SHIP",
    LandVerb.BOMBARD: "LAND SHIP",
    LandVerb.SHELL: "LAND SHIP",
    LandVerb.SALVO: "LAND SQUARE",
    LandVerb.TRUCE: "FACTION ROUNDS GOLD",
    LandVerb.ACCEPT: "",
    LandVerb.REFUSE: "",
    LandVerb.BREAK: "FACTION",
}


class LandAction(Struct, frozen=True):
    """Holds a verb and its arguments, as in `march brazil peru` or `bombard peru y18`."""

    verb: LandVerb
    land: Place = NOWHERE
    to: Place = NOWHERE
    square: Square | None = None
    detail: str = ""

    def __str__(self) -> str:
        parts = (self.verb, self.land.slug, self.to.slug, self.square, self.detail)
        return " ".join(str(part) for part in parts if part)


def parse(world: World, verb: LandVerb, words: list[str]) -> LandAction:
    """Return the action that the words spell, or raise `ValueError` with a message for a player."""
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
    return LandAction(verb, land, to, square, " ".join(details))
