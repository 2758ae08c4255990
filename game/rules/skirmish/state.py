"""Defines the state of a game of Spanish Main."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from game.core.grid import Square
from game.rules.naval.fleets import Fleet
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship
from game.rules.skirmish.islands import Islands
from game.rules.skirmish.options import NUMBERS


class Ending(StrEnum):
    ALL_HOME = "all-home"
    FLEET_LOST = "fleet-lost"
    OUT_OF_REACH = "out-of-reach"
    IDLE = "idle"
    MISSION = "mission"


class Claim(Struct, frozen=True):
    """Records the bounty that a seat was paid for a ship."""

    ship: int
    seat: int
    gold: int


class State(Sea, frozen=True, kw_only=True):
    waters: Islands
    mustering: tuple[int, ...] = ()  # the seats that have yet to build their fleets
    first: int = 0  # the seat that begins each round
    round: int = 0  # from 1, once the fleets are mustered
    stirred: int = 0  # the last round in which a coin changed place or a ship sank
    ending: Ending | None = None
    # Each seat's fleet so far, while a blind muster lasts. In a view, those of others are None.
    drafts: tuple[Fleet | None, ...] = ()
    claims: tuple[Claim, ...] = ()
    prizes: tuple[tuple[int, int], ...] = ()  # for bounties: a captured ship, and her first seat

    def gold(self, seat: int) -> int:
        """Return the seat's score, which is its coins at home and its bounties."""
        return sum(self.banked[seat]) + sum(c.gold for c in self.claims if c.seat == seat)

    def shelters(self, ship: Ship, square: Square) -> bool:
        if self.waters.options.safe_islands:
            return square in self.waters.island_at
        if self.mission and not self.allied(0, ship.seat):  # or a quarry could hide for ever
            return False
        return super().shelters(ship, square)

    @property
    def idle_rounds(self) -> int:
        """Return the number of whole rounds since a coin moved or a ship sank."""
        return 0 if self.mission else max(0, self.round - 1 - self.stirred)

    @property
    def idle_limit(self) -> int:
        """Return how many idle rounds would end the game now."""
        endgame = self.waters.options.short_endgame and not any(self.piles)
        return NUMBERS.endgame_idle_rounds if endgame else NUMBERS.idle_rounds

    @property
    def gold_in_play(self) -> int:
        """Return the gold on the islands and in the holds.

        It is no secret, as all other gold lies face up.
        """
        return sum(self.chest) + sum(sum(ship.coins) for ship in self.ships)

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        seats = {self.first, *self.mustering, *(claim.seat for claim in self.claims)}
        if not seats | {seat for _, seat in self.prizes} <= set(range(self.options.players)):
            yield "it names a seat that is not there"
        blind = self.waters.options.blind_muster and bool(self.mustering)
        if len(self.drafts) != self.options.players * blind or None in self.drafts:
            yield "the fleets being mustered do not fit the players"
