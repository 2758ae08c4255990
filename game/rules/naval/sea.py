"""Defines `Sea`, the part of the state that both naval games share."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.board import Terrain
from game.core.grid import Square
from game.missions.progress import Progress
from game.rules.naval.cards import Ability, Crew, Length, Treasure
from game.rules.naval.fleets import why_not_aboard
from game.rules.naval.ships import Ship, Shore
from game.rules.naval.waters import NavalOptions, Waters


class Order(Struct, frozen=True, omit_defaults=True):
    """Tracks the action that one ship has begun."""

    ship: int
    dice: tuple[Length, ...] = ()  # still to be sailed; the first has been rolled
    roll: int = 0  # how far that one takes her
    left: int | None = None  # the island that she began at
    sailed: bool = False
    may_fire: bool = False
    fired: tuple[int, ...] = ()  # guns
    reloaded: bool = False  # her cannoneer has had his second shot
    raked: bool = False  # her grapeshot has told
    rammed: int | None = None
    boarded: bool = False


class Turn(Struct, frozen=True, omit_defaults=True):
    seat: int
    order: Order | None = None
    done: tuple[int, ...] = ()  # ships, as are the rest
    fired_on: tuple[tuple[int, int], ...] = ()  # the gunner and her target
    shrugged: tuple[int, ...] = ()  # stout oak has saved them once
    cast_off: tuple[int, ...] = ()  # they have dropped a tow


class Question(Struct, frozen=True, tag=True, tag_field="question"):
    """Asks a ship's owner for a decision, in or out of turn."""

    ship: int


class WhichMast(Question, frozen=True):
    masts: int  # how many must fall
    chooser: int | None = None  # the enemy's seat, if the choice is not her owner's


class WillBoard(Question, frozen=True):
    foe: int


class WhichSpoils(Question, frozen=True):
    foe: int


class Sea(Struct, frozen=True, kw_only=True, dict=True):
    """Holds the ships, islands and turn.

    In a view, coins that the viewer has not seen are `FACE_DOWN`, and are counted in `chest`.
    """

    waters: Waters[Any]
    homes: tuple[int, ...]  # each seat's island
    piles: tuple[int, ...]  # how many coins and special treasures lie on each island
    chest: tuple[int, ...]  # the coins among them, sorted: no pile's are settled until drawn
    hidden_treasures: int = 0  # how many of them are special treasures
    unfound: tuple[Treasure, ...] = ()  # what those may turn out to be
    ships: tuple[Ship, ...] = ()
    wrecks: tuple[Ship, ...] = ()
    banked: tuple[tuple[int, ...], ...]  # the coins at each seat's home
    lost: tuple[int, ...] = ()  # coins that sank
    ashore: tuple[tuple[Crew, ...], ...]  # the crew waiting at each seat's home
    drawing: tuple[int, ...] = ()  # the ships that draw coins when the round ends
    turn: Turn
    questions: tuple[WhichMast | WillBoard | WhichSpoils, ...] = ()
    mission: Progress | None = None

    @cached_property
    def options(self) -> NavalOptions:
        options: NavalOptions = self.waters.options
        return options

    @cached_property
    def afloat(self) -> dict[int, Ship]:
        return {ship.id: ship for ship in self.ships}

    @cached_property
    def on(self) -> dict[Square, Ship]:
        return {ship.square: ship for ship in self.ships}

    @property
    def decider(self) -> int:
        """Return the seat that must act now, which a question may take out of turn."""
        match self.questions:
            case (WhichMast(chooser=int(seat)), *_):
                return seat
            case (question, *_):
                return self.afloat[question.ship].seat
        return self.turn.seat

    @property
    def ready(self) -> list[Ship]:
        """Return the ships that have yet to finish this turn."""
        return [ship for ship in self.fleet(self.turn.seat) if ship.id not in self.turn.done]

    def fleet(self, seat: int) -> list[Ship]:
        return [ship for ship in self.ships if ship.seat == seat]

    def gold(self, seat: int) -> int:
        return sum(self.banked[seat])

    def allied(self, seat: int, other: int) -> bool:
        """Return whether the two seats are on one side."""
        return self.options.side(seat) == self.options.side(other)

    def hostile(self, seat: int, other: int) -> bool:
        """Return whether the two seats may fight. A game with truces overrides this."""
        return self.options.side(seat) != self.options.side(other)

    def partners(self, seat: int) -> list[int]:
        """Return the seats on that seat's side, including itself."""
        return [other for other in range(self.options.players) if self.allied(seat, other)]

    def order_of(self, ship: Ship) -> Order | None:
        order = self.turn.order
        return order if order and order.ship == ship.id else None

    def beside(self, ship: Ship) -> list[Ship]:
        return [self.on[near] for near in self.waters.lanes.around(ship.square) if near in self.on]

    def island_of(self, ship: Ship) -> int | None:
        """Return the island at which the ship is docked, or None."""
        return self.waters.island_at.get(ship.square)

    def in_fog(self, ship: Ship) -> bool:
        return self.waters.lanes.water[ship.square] is Terrain.FOG

    def tug_of(self, ship: Ship) -> Ship | None:
        return next((tug for tug in self.ships if tug.tow == ship.id), None)

    def has_captain(self, ship: Ship) -> bool:
        return not self.options.full or self.options.free_captains or ship.has(Ability.CAPTAIN)

    def supposing(self, ship: Ship, square: Square) -> tuple[Self, Ship]:
        """Return copies of the state and the ship, with the ship moved to that square."""
        moved = replace(ship, square=square)
        ships = tuple(moved if other.id == ship.id else other for other in self.ships)
        return replace(self, ships=ships), moved

    # A game with other harbour rules overrides these seven.

    def at_home(self, ship: Ship) -> bool:
        return self.island_of(ship) == self.homes[ship.seat]

    def open_to(self, ship: Ship, island: int) -> bool:
        """Return whether the ship may draw that island's coins."""
        return True

    def shelters(self, ship: Ship, square: Square) -> bool:
        """Return whether the ship, docked there, could neither attack nor be attacked."""
        island = self.waters.island_at.get(square)
        return island is not None and (not self.options.full or island == self.homes[ship.seat])

    def closed_to(self, ship: Ship) -> list[int]:
        """Return the islands at which the ship may not dock."""
        return [home for seat, home in enumerate(self.homes) if seat != ship.seat]

    def has_yard(self, ship: Ship) -> bool:
        return self.at_home(ship)

    def must_leave(self, ship: Ship) -> bool:
        return ship.shore is Shore.DUE

    def why_not_join(self, ship: Ship, person: Crew) -> str | None:
        """Return why that person cannot be added to the ship's crew, or None."""
        return why_not_aboard(ship.card, (*ship.crew, person), len(ship.coins))

    def hides(self, ship: Ship, square: Square) -> bool:
        """Return whether fog or a harbour would keep the ship out of the fight there."""
        return self.waters.lanes.water[square] is Terrain.FOG or self.shelters(ship, square)

    def out_of_reach(self, ship: Ship) -> bool:
        return self.hides(ship, ship.square)

    def faults(self) -> Iterator[str]:
        """Yield a message for each inconsistency, to check a state that was read from a file."""
        seats, islands = range(self.options.players), range(len(self.waters.islands))
        if not len(self.homes) == len(self.banked) == len(self.ashore) == len(seats):
            yield "the homes do not fit the players"
        if len(self.piles) != len(islands) or not set(self.homes) <= set(islands):
            yield "the islands do not fit the board"
        if sum(self.piles) != len(self.chest) + self.hidden_treasures:
            yield "the piles do not hold the coins"
        if self.hidden_treasures > len(self.unfound):
            yield "there are too few special treasures"
        if not len(self.on) == len(self.afloat) == len(self.ships):
            yield "two ships are on one square"
        order = self.turn.order
        named = [*self.drawing, *([order.ship] if order else [])]
        for question in self.questions:
            named += [question.ship, getattr(question, "foe", question.ship)]
        for ship in self.ships:
            named += [other for other in (ship.tow, ship.pinned) if other is not None]
            if ship.square not in self.waters.lanes.water or ship.seat not in seats:
                yield f"{ship.name} is not on the water"
            if not set(ship.standing) <= set(range(ship.musket)) or ship.heading not in range(8):
                yield f"{ship.name} does not fit her card"
        if not set(named) <= set(self.afloat) or self.turn.seat not in seats:
            yield "the turn names a ship or a seat that is not there"
