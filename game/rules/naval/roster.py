"""Loads every ship, crew member and special treasure, keyed by `slug`."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct

from game.core.wording import slug
from game.rules.naval.cards import (
    TABLES,
    Ability,
    Crew,
    Flag,
    Gun,
    Hull,
    Length,
    ShipCard,
    Treasure,
    load_data,
)

Card = TypeVar("Card", ShipCard, Crew, Treasure)


class _ShipEntry(Struct, forbid_unknown_fields=True):
    name: str
    hull: Hull
    cost: int
    hold: int
    speed: str
    guns: str
    ability: Ability

    def card(self, flag: Flag) -> ShipCard:
        guns = tuple(map(Gun.parse, self.guns.split()))
        if len(guns) != TABLES.masts[self.hull]:
            raise ValueError(f"{self.name}: a {self.hull} has {TABLES.masts[self.hull]} guns")
        speed = tuple(map(Length, self.speed))
        return ShipCard(self.name, flag, self.hull, self.cost, self.hold, speed, guns, self.ability)


class _Roster(Struct, forbid_unknown_fields=True):
    crew: list[Crew]
    treasures: list[Treasure]
    ships: dict[Flag, list[_ShipEntry]]

    def __post_init__(self) -> None:
        links = {(person.name, person.link) for person in self.crew if person.link}
        if lonely := [name for name, link in sorted(links) if (link, name) not in links]:
            raise ValueError(f"{lonely[0]} is linked to somebody who is not linked back")


def _by_slug(cards: Iterable[Card]) -> dict[str, Card]:
    found: dict[str, Card] = {}
    for card in cards:
        if found.setdefault(slug(card.name), card) is not card:
            raise ValueError(f"{card.name} is in the roster twice")
    return found


_ROSTER = load_data("roster.toml", _Roster)

SHIPS = _by_slug(line.card(flag) for flag, lines in _ROSTER.ships.items() for line in lines)
CREW = _by_slug(_ROSTER.crew)
TREASURES = _by_slug(_ROSTER.treasures)
