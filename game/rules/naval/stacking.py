"""Finds abilities that a ship has from more than one source, and so gets only once."""

from collections import defaultdict
from typing import NamedTuple

from game.rules.naval.cards import Ability, Boon, Crew
from game.rules.naval.fleets import CrewedShip, Fleet
from game.rules.naval.ships import Ship


class Overlap(NamedTuple):
    """Names an ability that counts once, and the ship, crew and treasures that each give it."""

    ship: str
    ability: Ability
    sources: tuple[str, ...]


def sources(ship: Ship | CrewedShip) -> dict[Ability, list[str]]:
    """Return the names of what gives each of the ship's abilities, the ship herself first."""
    found = defaultdict[Ability, list[str]](list)
    if ship.card.ability:
        found[ship.card.ability].append(ship.card.name)
    for person in ship.crew:
        for ability in person.abilities:
            found[ability].append(person.name)
    for treasure in ship.treasures if isinstance(ship, Ship) else ():
        if treasure.kind is not Boon.ONCE:
            found[treasure.ability].append(treasure.name)
    return dict(found)


def overlaps(ship: Ship | CrewedShip) -> list[Overlap]:
    """Return each ability that the ship has more than once."""
    return [
        Overlap(ship.card.name, ability, tuple(names))
        for ability, names in sources(ship).items()
        if len(names) > 1 and ability is not Ability.UNKNOWN
    ]


def fleet_overlaps(fleet: Fleet) -> list[Overlap]:
    return [overlap for ship in fleet.ships for overlap in overlaps(ship)]


def gained_with(ship: Ship | CrewedShip, person: Crew, *, free_captains: bool) -> list[Ability]:
    """Return the abilities that the ship would gain if this person came aboard."""
    return _sole_abilities(ship, person, 0, free_captains)


def lost_with(ship: Ship | CrewedShip, person: Crew, *, free_captains: bool) -> list[Ability]:
    """Return the abilities that the ship would lose if this one of her crew were gone."""
    return _sole_abilities(ship, person, 1, free_captains)


def _sole_abilities(
    ship: Ship | CrewedShip, person: Crew, count: int, free_captains: bool
) -> list[Ability]:
    """Return those of the person's abilities that matter and have exactly `count` sources."""
    given = sources(ship)
    return [
        ability
        for ability in person.abilities
        if len(given.get(ability, ())) == count
        and not (free_captains and ability is Ability.CAPTAIN)
    ]
