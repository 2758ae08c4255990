"""What happens in Empires of Sail, besides what happens at sea. Lands are named by number."""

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
    """It chose its home, and had its free army there."""


class Mustered(FactionEvent, frozen=True):
    unspent: int


class NamedHarbour(LandEvent, frozen=True):
    pass


class Taxed(LandEvent, frozen=True):
    gold: int


class Traded(FactionEvent, frozen=True):
    reveals: ClassVar[bool] = True

    cards: tuple[int, ...]
    armies: int


class Levied(LandEvent, frozen=True):
    """Free armies."""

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
    """One roll of a battle."""

    foe: int
    attack: tuple[int, ...]  # the dice, highest first
    defence: tuple[int, ...]
    losses: tuple[int, int]  # the attacker's and the defender's
    at_the_fort: bool = False
    origin: int | None = None
    ships: tuple[int, ...] = ()


class Fell(LandEvent, frozen=True):
    """Its last defence was beaten."""

    foe: int


class Took(LandEvent, frozen=True):
    """Its armies entered a land that it did not hold."""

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
    """A ship fired at an army."""

    ship: int
    foe: int
    mark: Square
    shots: tuple[Shot, ...]


class Shelled(Bombarded, frozen=True):
    """A ship fired at a fort."""

    guns: int | None  # now standing. None if it is razed.


class FortFired(LandEvent, frozen=True):
    target: int
    shots: tuple[Shot, ...]


class EarnedCard(FactionEvent, frozen=True):
    pass


class SawCards(FactionEvent, frozen=True):
    """Told to their new owner alone."""

    reveals: ClassVar[bool] = True

    cards: tuple[int, ...]


class Claimed(FactionEvent, frozen=True):
    """Its side holds enough to win, if it still does when this faction's turn comes again."""


class Beaten(FactionEvent, frozen=True):
    by: int | None
    armies: int  # that were disbanded


class Restocked(Event, frozen=True):
    lands: tuple[int, ...]  # once for each coin or special treasure
    gold: int


class Counted(Event, frozen=True):
    """How each seat stood when a round ended."""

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
    | Counted | Scored | Ended
)  # fmt: skip
