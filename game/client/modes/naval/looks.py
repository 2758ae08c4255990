"""Names each seat's colours, and the pictures of ships and crew."""

from typing import NamedTuple

from game.client.base import ship_pictures
from game.client.ui import palette
from game.core.wording import slug
from game.rules.naval.cards import Crew, Flag, Hull, ShipCard
from game.rules.naval.ships import Ship


class Livery(NamedTuple):
    name: str
    flag: Flag  # for the seat's ships where no card names one

    @property
    def colour(self) -> str:
        return palette.ink(LIVERIES.index(self))

    @property
    def bright(self) -> str:
        return palette.mark(LIVERIES.index(self))


LIVERIES = (
    Livery("red", Flag.SPANISH),
    Livery("black", Flag.PIRATE),
    Livery("purple", Flag.FRENCH),
    Livery("yellow", Flag.SPANISH),
    Livery("blue", Flag.FRENCH),
    Livery("green", Flag.ENGLISH),
)


def sheet(seat: int, card: ShipCard) -> str:
    return ship_pictures.name(card.hull, LIVERIES[seat].name, card.flag)


def card_picture(seat: int, card: ShipCard, masts_lost: int = 0) -> str:
    return ship_pictures.portrait(sheet(seat, card), masts_lost)


def fort(battery: Ship) -> str:
    return f"{LIVERIES[battery.seat].name if battery.masts else 'abandoned'}-fort"


def portrait(seat: int, hull: Hull) -> str:
    """Return the picture of a ship that stands for a seat, rather than of one in the roster."""
    return ship_pictures.portrait(ship_pictures.name(hull, *LIVERIES[seat]))


def face(person: Crew) -> str:
    return f"crew/{slug(person.name)}"
