"""Defines the ships and crew that a player keeps between missions, and their refits."""

from collections.abc import Iterable, Sequence
from importlib.resources import files

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.wording import slug
from game.rules.naval.cards import Crew, Length, ShipCard
from game.rules.naval.fleets import CrewedShip, Fleet
from game.rules.naval.roster import CREW

_TRUEST = 2  # no refit makes a gun better than this
_MOST_DICE = 4


class Refit(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    text: str
    price: int
    truer_guns: int = 0
    longer_guns: int = 0
    faster: bool = False
    hold: int = 0

    def fitted(self, card: ShipCard) -> ShipCard:
        """Return the card with this refit, which is the same card if it can do nothing for her."""
        guns, speed = list(card.guns), list(card.speed)
        best_first = sorted(range(len(guns)), key=lambda mast: guns[mast].rank)
        for mast in [m for m in best_first[::-1] if guns[m].rank > _TRUEST][: self.truer_guns]:
            guns[mast] = replace(guns[mast], rank=guns[mast].rank - 1)
        for mast in [m for m in best_first if guns[m].length is Length.S][: self.longer_guns]:
            guns[mast] = replace(guns[mast], length=Length.L)
        if self.faster and Length.S in speed:
            speed[speed.index(Length.S)] = Length.L
        elif self.faster and len(speed) < _MOST_DICE:
            speed.append(Length.S)
        return replace(card, guns=tuple(guns), speed=tuple(speed), hold=card.hold + self.hold)


class _Numbers(Struct, forbid_unknown_fields=True):
    ship_price: int
    sale_price: int
    crew_price: int
    star_gold: int
    most_ships: int
    missions_for_a_name: int
    market: tuple[str, ...]
    names: dict[str, tuple[str, ...]]
    refits: dict[str, Refit]


NUMBERS = msgspec.toml.decode((files(__package__) / "numbers.toml").read_bytes(), type=_Numbers)


class Hand(Struct, frozen=True):
    """Holds one of the crew."""

    card: Crew
    missions: int = 0  # won, and lived through

    @property
    def is_named(self) -> bool:
        return slug(self.card.name) not in NUMBERS.names

    def named(self, taken: Iterable[str]) -> "Hand":
        """Return the hand with the first name for the trade that is not taken, if there is one."""
        used = set(map(slug, taken))
        free = (n for n in map(slug, NUMBERS.names.get(slug(self.card.name), ())) if n not in used)
        if not (name := next(free, None)):
            return self
        abilities = tuple(dict.fromkeys([*self.card.abilities, *CREW[name].abilities]))
        return replace(self, card=replace(self.card, name=CREW[name].name, abilities=abilities))


class KeptShip(Struct, frozen=True):
    card: ShipCard  # with her refits
    crew: tuple[Hand, ...] = ()
    refits: tuple[str, ...] = ()
    in_port: bool = False  # she is left behind, and takes no berth

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def crewed(self) -> CrewedShip:
        return CrewedShip(self.card, tuple(hand.card for hand in self.crew))

    @property
    def sale_price(self) -> int:
        refits = sum(NUMBERS.refits[each].price for each in self.refits if each in NUMBERS.refits)
        return self.card.cost * NUMBERS.sale_price + refits // 2


def as_fleet(ships: Iterable[KeptShip]) -> Fleet:
    return Fleet("", tuple(ship.crewed for ship in ships))


def with_own_name(card: ShipCard, fleet: Sequence[KeptShip]) -> ShipCard:
    """Return the card, numbered if the fleet has a ship of her name."""
    names = (card.name, *(f"{card.name} {number}" for number in range(2, len(fleet) + 2)))
    taken = {ship.name for ship in fleet}
    return replace(card, name=next(name for name in names if name not in taken))
