"""Defines the state of a game of Empires of Sail."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from game.core.grid import Square
from game.rules.conquest.options import FortCard
from game.rules.conquest.world import World
from game.rules.naval.cards import Crew
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

# A card is the number of its territory, or one of these.
WILD, HIDDEN = -1, -2


class Phase(StrEnum):
    HOMES = "homes"
    MUSTER = "muster"
    BUYING = "buying"  # until the turn's first order
    ORDERS = "orders"


class Ending(StrEnum):
    CROWN = "crown"
    SUPREMACY = "supremacy"
    LAST_STANDING = "last-standing"
    MISSION = "mission"


def fort_units(guns: int) -> int:
    """Return how many armies a fort with that many standing guns counts as."""
    return (guns + 1) // 2


class Fort(Struct, frozen=True):
    card: FortCard
    square: Square
    standing: tuple[int, ...]  # its guns

    @property
    def units(self) -> int:
        return fort_units(len(self.standing))


class Holding(Struct, frozen=True, omit_defaults=True):
    """Holds the armies, gold and fort in one territory or outpost."""

    seat: int | None = None  # the last to hold it, whose fort it is. Armies with none are neutral.
    armies: int = 0
    spent: int = 0  # those of them that can do no more this turn
    gold: int = 0
    fort: Fort | None = None
    invaders: tuple[int, ...] = ()  # seats that need no explore action to land

    @property
    def walls(self) -> int:
        """Return how many armies the land's fort counts as."""
        return self.fort.units if self.fort else 0

    @property
    def holder(self) -> int | None:
        return self.seat if self.armies or self.walls else None

    @property
    def defenders(self) -> int:
        """Return its armies, and those that its fort counts as."""
        return self.armies + self.walls

    @property
    def neutral(self) -> bool:
        """Return whether it has a garrison that belongs to no faction."""
        return self.seat is None and self.armies > 0


class Detachment(Struct, frozen=True, omit_defaults=True):
    """Describes a march, loading or unloading that waits for its number of armies.

    If `origin` or `to` is None, that end is `ship`.
    """

    origin: int | None
    to: int | None
    most: int
    least: int = 1
    ship: int | None = None
    gold: bool = False  # they carry all that is at the origin


class Landing(Struct, frozen=True):
    """Describes a fight on a beach. The armies count as aboard until they have won it."""

    land: int
    ships: tuple[int, ...]


class Truce(Struct, frozen=True):
    """Holds the terms of a truce, or of an offer of one."""

    seat: int  # that offered it, and pays the tribute
    to: int
    round: int  # in which it was offered
    rounds: int  # the whole ones that it lasts after that
    tribute: int

    @property
    def last_round(self) -> int:
        return self.round + self.rounds


class Campaign(Struct, frozen=True, omit_defaults=True):
    """Tracks what has happened in this turn, beyond what the naval `Turn` holds."""

    levies: tuple[int | None, ...] = ()  # for each free army to place, its continent if it has one
    must_trade: bool = False
    card_paid: bool = False  # a card of a held territory has brought its armies
    conquered: bool = False
    launched: tuple[int, ...] = ()  # ships
    embarked: tuple[int, ...] = ()  # a ship for each army aboard that may not land
    explorers: tuple[int, ...] = ()  # ships that have just docked, and may still explore
    missed: tuple[tuple[int, int], ...] = ()  # a ship, and a land that her last shot at missed
    fired: tuple[tuple[int, int], ...] = ()  # a fort's land, and one of its guns
    stretched: tuple[int, ...] = ()  # forts that have had their one long shot
    detachment: Detachment | None = None
    landing: Landing | None = None
    offer: Truce | None = None  # that waits for its answer


class State(Sea, frozen=True, kw_only=True):
    """Adds lands, cards and scores to `Sea`, whose `homes` are the harbours.

    In a view, others' cards are `HIDDEN`, and are counted in `deck`.
    """

    waters: World
    holdings: tuple[Holding, ...]
    capitals: tuple[int, ...] = ()  # each seat's home, as it is chosen
    phase: Phase = Phase.HOMES
    campaign: Campaign = Campaign()
    first: int = 0  # the seat that begins each round
    round: int = 0  # from 1, once the fleets are mustered
    deck: tuple[int, ...]  # sorted: no card is settled until it is drawn
    discards: tuple[int, ...] = ()
    hands: tuple[tuple[int, ...], ...]
    sets_traded: int = 0
    points: tuple[int, ...]
    adrift: tuple[int, ...]  # how many turns running each seat has ended with no coast
    beaten: tuple[int, ...] = ()
    claimant: int | None = None  # wins when its turn comes, if its side keeps its territories
    ending: Ending | None = None
    truces: tuple[Truce, ...] = ()
    refusals: tuple[Truce, ...] = ()  # the last offer that each faction has had refused by each
    faithless: tuple[int, ...] = ()  # the seats that have broken a truce

    @property
    def decider(self) -> int:
        return self.campaign.offer.to if self.campaign.offer else super().decider

    def truce(self, seat: int, other: int) -> Truce | None:
        """Return the truce between two factions, or None."""
        for truce in self.truces:
            if (truce.seat, truce.to) in ((seat, other), (other, seat)):
                return truce
        return None

    def hostile(self, seat: int, other: int) -> bool:
        return not (self.allied(seat, other) or (self.truces and self.truce(seat, other)))

    @cached_property
    def holders(self) -> list[int | None]:
        return [holding.holder for holding in self.holdings]

    def held(self, seat: int) -> list[int]:
        """Return the territories and outposts that the seat holds."""
        return [land for land, holder in enumerate(self.holders) if holder == seat]

    def territories(self, seat: int) -> int:
        return self.holders[: len(self.waters.territories)].count(seat)

    def continents(self, seat: int) -> list[int]:
        return [
            number
            for number, continent in enumerate(self.waters.continents)
            if all(self.holders[land] == seat for land in continent.lands)
        ]

    def armies(self, seat: int) -> int:
        """Return the number of the seat's armies, ashore and aboard."""
        ashore = sum(holding.armies for holding in self.holdings if holding.seat == seat)
        return ashore + sum(map(aboard, self.fleet(seat)))

    def harbour(self, seat: int) -> int | None:
        return self.homes[seat] if self.holders[self.homes[seat]] == seat else None

    def gold(self, seat: int) -> int:
        """Return the gold that the seat can spend, which is what lies at its harbour."""
        harbour = self.harbour(seat)
        return 0 if harbour is None else self.holdings[harbour].gold

    def is_enemy(self, seat: int, land: int) -> bool:
        """Return whether the seat may attack the land: an enemy holds it, or neutral armies do."""
        holder = self.holders[land]
        return self.holdings[land].armies > 0 if holder is None else self.hostile(seat, holder)

    def is_open(self, seat: int, land: int) -> bool:
        """Return whether the seat's armies can enter the land unopposed."""
        return self.holders[land] == seat or not self.holdings[land].defenders

    def is_wild(self, land: int) -> bool:
        return self.waters.lands[land].wild and land not in self.capitals

    def spare(self, land: int) -> int:
        """Return how many armies may still leave the land this turn. One must stay in a home."""
        holding = self.holdings[land]
        guard = holding.seat is not None and self.capitals[holding.seat] == land
        return max(0, min(holding.armies - holding.spent, holding.armies - guard))

    def name(self, land: int) -> str:
        return self.waters.lands[land].name

    def at_home(self, ship: Ship) -> bool:
        island = self.island_of(ship)
        return island is not None and island == self.harbour(ship.seat)

    def open_to(self, ship: Ship, island: int) -> bool:
        holding = self.holdings[island]  # a fort keeps its coins until it is taken or razed
        return holding.seat in (ship.seat, None) or not (holding.armies or holding.fort)

    def shelters(self, ship: Ship, square: Square) -> bool:
        land = self.waters.island_at.get(square)
        if land is None:
            return False
        holding = self.holdings[land]
        fortified = bool(holding.walls) and self.allied(ship.seat, holding.seat or 0)
        return fortified or land == self.harbour(ship.seat)

    def closed_to(self, ship: Ship) -> list[int]:
        return []

    def has_yard(self, ship: Ship) -> bool:
        land = self.island_of(ship) if self.waters.options.coast_repairs else None
        own = land is not None and self.holders[land] == ship.seat
        return own or self.shelters(ship, ship.square)

    def must_leave(self, ship: Ship) -> bool:
        return False

    def why_not_join(self, ship: Ship, person: Crew) -> str | None:
        cost = sum(each.cost for each in (*ship.crew, person))
        if self.waters.options.armies_are_crew and aboard(ship) and cost > ship.card.cost:
            return f"her crew and armies would cost {cost}, more than her own {ship.card.cost}"
        return super().why_not_join(ship, person)

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        seats, lands, turn = range(self.options.players), self.waters.lands, self.campaign
        if len(self.holdings) != len(lands):
            yield "the holdings do not fit the board"
        chosen = self.turn.seat if self.phase is Phase.HOMES else len(seats)
        if {len(self.hands), len(self.points), len(self.adrift)} != {len(seats)} or (
            len(self.capitals) != chosen
        ):
            yield "the factions do not fit the players"
        named = {self.first, self.claimant, *self.beaten, *(each.seat for each in self.holdings)}
        terms = (*self.truces, *self.refusals, *filter(None, [turn.offer]))
        named |= {*self.faithless, *(seat for each in terms for seat in (each.seat, each.to))}
        if not named <= {None, *seats}:
            yield "it names a seat that is not there"
        cards = {*self.deck, *self.discards, *(card for hand in self.hands for card in hand)}
        if not cards <= {WILD, *self.waters.territories}:
            yield "it has a card that is not in the deck"
        places: set[int | None] = {*self.capitals, turn.landing.land if turn.landing else None}
        ships: set[int | None] = set(turn.landing.ships if turn.landing else ())
        if turn.detachment:
            places |= {turn.detachment.origin, turn.detachment.to}
            ships.add(turn.detachment.ship)
        if not places <= {None, *range(len(lands))} or not ships <= {None, *self.afloat}:
            yield "the turn names a place or a ship that is not there"
        for holding in self.holdings:
            fort = holding.fort
            if not 0 <= holding.spent <= holding.armies or holding.gold < 0:
                yield "a territory has less than nothing in it"
            if fort and not set(fort.standing) <= set(range(len(fort.card.guns))):
                yield f"{fort.card.name} does not fit its card"


def aboard(ship: Ship) -> int:
    """Return the number of armies aboard the ship."""
    return sum(person.passenger for person in ship.crew)
