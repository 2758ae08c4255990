"""A game of Empires of Sail at one moment."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.core.grid import Square
from game.rules.conquest.options import FortCard
from game.rules.conquest.world import World
from game.rules.naval.scribe import Scribe, with_item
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


def fort_units(guns: int) -> int:
    """What a fort with that many guns standing counts for against armies."""
    return (guns + 1) // 2


class Fort(Struct, frozen=True):
    card: FortCard
    square: Square
    standing: tuple[int, ...]  # its guns

    @property
    def units(self) -> int:
        return fort_units(len(self.standing))


class Holding(Struct, frozen=True, omit_defaults=True):
    """What is in a territory or an outpost."""

    seat: int | None = None  # the last to hold it, whose fort it is
    armies: int = 0
    spent: int = 0  # those of them that can do no more this turn
    gold: int = 0
    fort: Fort | None = None
    invaders: tuple[int, ...] = ()  # seats that need no explore action to land

    @property
    def walls(self) -> int:
        return self.fort.units if self.fort else 0

    @property
    def holder(self) -> int | None:
        return self.seat if self.armies or self.walls else None


class Detachment(Struct, frozen=True, omit_defaults=True):
    """Armies that are about to go, once it is said how many. A ship stands for a missing end."""

    origin: int | None
    to: int | None
    most: int
    least: int = 1
    ship: int | None = None
    gold: bool = False  # they carry all that is at the origin


class Landing(Struct, frozen=True):
    """A fight on a beach. The armies count as aboard until they have won it."""

    land: int
    ships: tuple[int, ...]


class Campaign(Struct, frozen=True, omit_defaults=True):
    """What the present turn has seen, beyond what the sea keeps."""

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


class State(Sea, frozen=True, kw_only=True):
    """The sea's `homes` are the harbours. In a view, others' cards are `HIDDEN` and in `deck`."""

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

    @cached_property
    def holders(self) -> list[int | None]:
        return [holding.holder for holding in self.holdings]

    def held(self, seat: int) -> list[int]:
        """Outposts too."""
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
        """Ashore and aboard."""
        ashore = sum(holding.armies for holding in self.holdings if holding.seat == seat)
        return ashore + sum(map(aboard, self.fleet(seat)))

    def harbour(self, seat: int) -> int | None:
        return self.homes[seat] if self.holders[self.homes[seat]] == seat else None

    def gold(self, seat: int) -> int:
        """What it can spend."""
        harbour = self.harbour(seat)
        return 0 if harbour is None else self.holdings[harbour].gold

    def is_enemy(self, seat: int, land: int) -> bool:
        holder = self.holders[land]
        return holder is not None and self.hostile(seat, holder)

    def is_wild(self, land: int) -> bool:
        return self.waters.lands[land].wild and land not in self.capitals

    def spare(self, land: int) -> int:
        """The armies there that may still leave this turn. One always stays at its home."""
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
        return holding.seat == ship.seat or not (holding.armies or holding.fort)

    def shelters(self, ship: Ship, square: Square) -> bool:
        land = self.waters.island_at.get(square)
        if land is None:
            return False
        fortified = bool(self.holdings[land].walls) and not self.is_enemy(ship.seat, land)
        return fortified or land == self.harbour(ship.seat)

    def closed_to(self, ship: Ship) -> list[int]:
        return []

    def has_yard(self, ship: Ship) -> bool:
        return self.shelters(ship, ship.square)

    def must_leave(self, ship: Ship) -> bool:
        return False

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
    """Her armies."""
    return sum(person.passenger for person in ship.crew)


class Chronicle(Scribe[State]):
    """A scribe who also writes of the land."""

    @property
    def seat(self) -> int:
        return self.sea.turn.seat

    def change_holding(self, land: int, **fields: object) -> None:
        holdings = self.sea.holdings
        self.change(holdings=with_item(holdings, land, replace(holdings[land], **fields)))

    def change_campaign(self, **fields: object) -> None:
        self.change(campaign=replace(self.sea.campaign, **fields))

    def pay(self, land: int, gold: int) -> None:
        self.change_holding(land, gold=self.sea.holdings[land].gold + gold)

    def station(self, land: int, armies: int, *, spent: bool = False) -> None:
        holding = self.sea.holdings[land]
        self.change_holding(
            land, armies=holding.armies + armies, spent=holding.spent + armies * spent
        )
