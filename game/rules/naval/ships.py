"""Defines a ship in play."""

from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from game.core.grid import Square
from game.rules.naval.cards import MUSKET, Ability, Boon, Crew, Gun, ShipCard, Treasure
from game.rules.naval.fleets import space_taken

FACE_DOWN = 0  # a coin whose worth is not known


class Shore(StrEnum):
    """Lists the stages of a visit to a wild island."""

    NONE = "none"
    DOCKED = "docked"
    ASHORE = "ashore"  # this is her turn for drawing coins
    DUE = "due"  # she must leave


class Ship(Struct, frozen=True, dict=True, omit_defaults=True):
    id: int
    seat: int
    card: ShipCard
    square: Square
    heading: int  # an index into `DIRECTIONS`: the way she last sailed
    standing: tuple[int, ...]  # her masts, as indexes into the card's guns
    crew: tuple[Crew, ...] = ()
    coins: tuple[int, ...] = ()
    treasures: tuple[Treasure, ...] = ()
    favours: tuple[Ability, ...] = ()  # from treasures used this turn
    shore: Shore = Shore.NONE
    tow: int | None = None  # the derelict astern of her
    pinned: int | None = None  # the ship that she rammed
    tangled: bool = False

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def masts(self) -> int:
        return len(self.standing)

    @property
    def masts_lost(self) -> int:
        return len(self.card.guns) - len(self.standing)

    @property
    def derelict(self) -> bool:
        return not self.standing

    @property
    def room(self) -> int:
        """Return the free space in the hold."""
        return self.card.hold - space_taken(self.crew) - len(self.coins)

    @cached_property
    def abilities(self) -> frozenset[Ability | None]:
        """Return the ship's abilities. Each counts once, however many sources it has."""
        skills = (ability for person in self.crew for ability in person.abilities)
        powers = (each.ability for each in self.treasures if each.kind is not Boon.ONCE)
        return frozenset([self.card.ability, *skills, *powers, *self.favours])

    @cached_property
    def guns(self) -> dict[int, Gun]:
        """Return the guns that can fire, by mast. A musketeer's comes after the last mast."""
        guns = {mast: self.card.guns[mast] for mast in self.standing}
        return guns | {self.musket: MUSKET} if self.has(Ability.MUSKETEER) else guns

    @property
    def musket(self) -> int:
        """Return the index that a musketeer's gun has in `guns`."""
        return len(self.card.guns)

    def has(self, ability: Ability) -> bool:
        return ability in self.abilities

    def bonus(self, ability: Ability) -> int:
        return ability.bonus if ability in self.abilities else 0
