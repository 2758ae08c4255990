"""Defines the events of Empires of Sail, besides those at sea. They refer to lands by number."""

from typing import ClassVar

from game.core.events import Event
from game.core.grid import Square
from game.rules.conquest.state import Ending
from game.rules.naval.events import SeaEvent, Shot


class FactionEvent(Event, frozen=True):
    seat: int


class LandEvent(FactionEvent, frozen=True):
    land: int


class Settled(LandEvent, frozen=True):
    """Records that a faction chose its home, and got its free army there."""


class Dealt(LandEvent, frozen=True):
    """Records that a faction was dealt a colony, or more armies for its home."""

    armies: int


class Garrisoned(Event, frozen=True):
    """Records that neutral armies were put in lands that were dealt to nobody."""

    lands: tuple[int, ...]
    armies: int  # in each


class Stationed(LandEvent, frozen=True):
    """Records that a mustered ship was put to sea, some way off a rival's home."""

    ship: int
    to: Square


class GotHeadStart(FactionEvent, frozen=True):
    """Records the points that a faction begins with, for playing early in the round."""

    points: int


class Mustered(FactionEvent, frozen=True):
    unspent: int


class NamedHarbour(LandEvent, frozen=True):
    pass


class Taxed(LandEvent, frozen=True):
    gold: int


class Blockaded(LandEvent, frozen=True):
    """Records that a faction took the tax of an enemy's harbour, which is `land`."""

    foe: int
    ships: tuple[int, ...]
    gold: int
    banked: bool = True  # a faction with no harbour only stops the tax


class EarnedPrizeMoney(LandEvent, frozen=True):
    """Records that gold was paid into a harbour for a ship's hits."""

    ship: int
    target: int
    gold: int


class TruceEvent(FactionEvent, frozen=True):
    other: int


class OfferedTruce(TruceEvent, frozen=True):
    rounds: int
    tribute: int


class RefusedTruce(TruceEvent, frozen=True):
    pass


class MadeTruce(TruceEvent, frozen=True):
    """Records that `other` accepted the faction's offer, and took its tribute."""

    last_round: int
    tribute: int


class BrokeTruce(TruceEvent, frozen=True):
    price: int


class TruceEnded(TruceEvent, frozen=True):
    """Records that a truce ran out, or that a party to it is out or about to win."""


class Traded(FactionEvent, frozen=True):
    reveals: ClassVar[bool] = True

    cards: tuple[int, ...]
    armies: int


class Levied(LandEvent, frozen=True):
    """Records that free armies were placed."""

    armies: int


class Recruited(LandEvent, frozen=True):
    ship: int | None


class Built(LandEvent, frozen=True):
    square: Square
    name: str
    cost: int


class Marched(LandEvent, frozen=True):
    origin: int
    armies: int
    gold: int = 0


class Fought(LandEvent, frozen=True):
    """Records one roll of a battle."""

    foe: int | None  # None for neutral armies, here and below
    attack: tuple[int, ...]  # the dice, highest first
    defence: tuple[int, ...]
    losses: tuple[int, int]  # the attacker's and the defender's
    at_the_fort: bool = False
    origin: int | None = None
    ships: tuple[int, ...] = ()


class Fell(LandEvent, frozen=True):
    """Records that a land's last defender was beaten."""

    foe: int | None


class Took(LandEvent, frozen=True):
    """Records that a faction's armies entered a land that it did not hold."""

    coin: int  # for being the first
    gold: int  # that lay there


class Loaded(LandEvent, frozen=True):
    ship: int
    armies: int


class Landed(LandEvent, frozen=True):
    ships: tuple[int, ...]
    armies: int


class Withdrew(LandEvent, frozen=True):
    ships: tuple[int, ...]
    armies: int  # the survivors


class Stowed(LandEvent, frozen=True):
    ship: int
    gold: int


class Cached(LandEvent, frozen=True):
    reveals: ClassVar[bool] = True

    ship: int
    gold: int


class Mended(LandEvent, frozen=True):
    guns: int  # now standing


class Bombarded(LandEvent, frozen=True):
    """Records that a ship fired at an army."""

    ship: int
    foe: int | None
    mark: Square
    shots: tuple[Shot, ...]


class Shelled(Bombarded, frozen=True):
    """Records that a ship fired at a fort."""

    guns: int | None  # now standing. None if it is razed.


class FortFired(LandEvent, frozen=True):
    target: int
    shots: tuple[Shot, ...]


class EarnedCard(FactionEvent, frozen=True):
    pass


class SawCards(FactionEvent, frozen=True):
    """Tells a faction, and nobody else, which cards it gained."""

    reveals: ClassVar[bool] = True

    cards: tuple[int, ...]


class Claimed(FactionEvent, frozen=True):
    """Records that a side holds enough to win, if it still does at this faction's next turn."""


class Beaten(FactionEvent, frozen=True):
    by: int | None
    armies: int  # that were disbanded


class Restocked(Event, frozen=True):
    lands: tuple[int, ...]  # once for each coin or special treasure
    gold: int


class Counted(Event, frozen=True):
    """Records each seat's forces at the end of a round."""

    territories: tuple[int, ...]
    armies: tuple[int, ...]
    ships: tuple[int, ...]


class Scored(Event, frozen=True):
    points: tuple[int, ...]  # gained, by seat


class Ended(Event, frozen=True):
    ending: Ending


ConquestEvent = (
    SeaEvent | Settled | Mustered | NamedHarbour | Taxed | Traded | Levied | Recruited | Built
    | Marched | Fought | Fell | Took | Loaded | Landed | Withdrew | Stowed | Cached | Mended
    | Bombarded | Shelled | FortFired | EarnedCard | SawCards | Claimed | Beaten | Restocked
    | Counted | Scored | Ended | Dealt | Garrisoned | Stationed | Blockaded | EarnedPrizeMoney
    | OfferedTruce | RefusedTruce | MadeTruce | BrokeTruce | TruceEnded | GotHeadStart
)  # fmt: skip
