"""A game of Spanish Main at one moment."""

from collections.abc import Iterator
from enum import StrEnum

from game.rules.naval.sea import Sea
from game.rules.skirmish.islands import Islands


class Ending(StrEnum):
    ALL_HOME = "all-home"
    FLEET_LOST = "fleet-lost"
    OUT_OF_REACH = "out-of-reach"
    IDLE = "idle"


class State(Sea, frozen=True, kw_only=True):
    waters: Islands
    mustering: tuple[int, ...] = ()  # the seats that have yet to build their fleets
    first: int = 0  # the seat that begins each round
    round: int = 0  # from 1, once the fleets are mustered
    stirred: int = 0  # the last round in which a coin changed place or a ship sank
    ending: Ending | None = None

    @property
    def idle_rounds(self) -> int:
        """Whole rounds since then."""
        return max(0, self.round - 1 - self.stirred)

    @property
    def gold_in_play(self) -> int:
        """On the islands and in the holds. All that has left play lies face up."""
        return sum(self.chest) + sum(sum(ship.coins) for ship in self.ships)

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        if not {self.first, *self.mustering} <= set(range(self.options.players)):
            yield "it names a seat that is not there"
