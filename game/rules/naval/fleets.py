"""Defines fleets of crewed ships, and the limits on building them."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.core.wording import counted
from game.rules.naval.cards import Crew, ShipCard


def space_taken(crew: Sequence[Crew]) -> int:
    names = [person.name for person in crew]
    pairs = sum(person.link in names for person in crew) // 2
    return sum(person.space for person in crew) - pairs


def why_not_aboard(card: ShipCard, crew: Sequence[Crew], cargo: int = 0) -> str | None:
    """Return why that crew and cargo cannot sail in that ship, or None if they can."""
    for person in crew:
        if person.flag not in (None, card.flag):
            return f"{person.name} sails only in {person.flag} ships, and she is {card.flag}"
    for who, passengers in (("crew", False), ("armies", True)):
        if (wages := sum(p.cost for p in crew if p.passenger == passengers)) > card.cost:
            return f"her {who} would cost {wages} points, more than her own {card.cost}"
    if (needed := space_taken(crew) + cargo) > card.hold:
        return f"that needs {counted(needed, 'space')}, and her hold has {card.hold}"
    return None


class CrewedShip(Struct, frozen=True):
    """Holds a ship's card and its crew."""

    card: ShipCard
    crew: tuple[Crew, ...] = ()

    @property
    def cost(self) -> int:
        return self.card.cost + sum(person.cost for person in self.crew)

    @property
    def room(self) -> int:
        return self.card.hold - space_taken(self.crew)


class Fleet(Struct, frozen=True):
    name: str = ""
    ships: tuple[CrewedShip, ...] = ()

    @property
    def cost(self) -> int:
        return sum(ship.cost for ship in self.ships)

    def with_ship(self, card: ShipCard) -> "Fleet":
        return Fleet(self.name, (*self.ships, CrewedShip(card)))

    def without_ship(self, index: int) -> "Fleet":
        return Fleet(self.name, self.ships[:index] + self.ships[index + 1 :])

    def with_crew(self, index: int, crew: Sequence[Crew]) -> "Fleet":
        """Return a copy of the fleet with that ship's whole crew replaced."""
        ships = list(self.ships)
        ships[index] = CrewedShip(ships[index].card, tuple(crew))
        return Fleet(self.name, tuple(ships))

    def faults(self, points: int, most_ships: int | None = None) -> Iterator[str]:
        """Yield a message for each way in which the fleet breaks the limits."""
        named: set[str] = set()
        for ship in self.ships:
            if cause := why_not_aboard(ship.card, ship.crew):
                yield f"{ship.card.name}: {cause}"
            for name in (ship.card.name, *(person.name for person in ship.crew if person.flag)):
                if name in named:
                    who = "she" if name == ship.card.name else name
                    yield f"{ship.card.name}: {who} is in the fleet already"
                named.add(name)
        if self.cost > points:
            yield f"the fleet would cost {self.cost} points, and the limit is {points}"
        if most_ships is not None and len(self.ships) > most_ships:
            yield f"a home on this board has room for {counted(most_ships, 'ship')}"
