"""Steers a ship so that her last leg points her at an enemy on the next square."""

from game.core.grid import Square
from game.rules.naval import contact, routes, sailing
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_HEADINGS = 8


def longest_move(sea: Sea, ship: Ship) -> int:
    """Return how many squares the ship could still sail with the best rolls."""
    return sum(throw[-1][0] for throw in routes.dice_odds(sea, ship))


class RamPlanner:
    """Plans the dice that are left, by the chance of arriving. It keeps off reefs and weed."""

    def __init__(self, sea: Sea, ship: Ship, foe: Ship) -> None:
        self._sea, self._ship, self._foe = sea, ship, foe
        self._passage, self._throws = sailing.Passage(sea, ship), routes.dice_odds(sea, ship)
        self._chances: dict[tuple[int, Square], float] = {}
        self._last_legs: dict[Square, tuple[int, Square]] = {}  # by origin: its length and its end
        if sea.waters.board.grid.gap(ship.square, foe.square) <= longest_move(sea, ship) + 1:
            for way, line in enumerate(sea.waters.lanes.lines(foe.square)):
                self._find_last_legs(line, (way + _HEADINGS // 2) % _HEADINGS)

    def _find_last_legs(self, line: tuple[Square, ...], heading: int) -> None:
        """Note each square of a line out from the foe from which one leg would strike her."""
        if not line or self._passage.hazard(berth := line[0]):
            return
        if contact.ram_target(self._sea, self._ship, berth, heading) == self._foe:
            for length, origin in enumerate(line[1:], 1):
                if berth in self._passage.legs(origin)[heading]:
                    self._last_legs[origin] = length, berth

    def chance(self) -> float:
        """Return the chance that she ends this move able to ram."""
        return self._from(0, self._ship.square) if self._last_legs else 0.0

    def next_leg(self) -> Square | None:
        """Return where to sail with the die that is rolled, or None to let it go."""
        here, reach = self._ship.square, self._throws[0][0][0]
        length, berth = self._last_legs.get(here, (reach + 1, here))
        if length <= reach:
            return berth
        best = max([here, *self._stops(here, reach)], key=lambda to: round(self._from(1, to), 6))
        return None if best == here else best

    def _stops(self, origin: Square, reach: int) -> list[Square]:
        """Return the squares that one leg can reach, and from which she could sail on."""
        passage = self._passage
        squares = passage.within(origin, reach)
        return [to for to in squares if not (passage.hazard(to) or passage.ends_move(origin, to))]

    def _from(self, dice_used: int, origin: Square) -> float:
        if dice_used == len(self._throws):
            return 0.0
        if (key := (dice_used, origin)) not in self._chances:
            throw = self._throws[dice_used]
            self._chances[key] = sum(
                share * self._with_roll(dice_used, origin, reach) for reach, share in throw
            )
        return self._chances[key]

    def _with_roll(self, dice_used: int, origin: Square, reach: int) -> float:
        if origin in self._last_legs and self._last_legs[origin][0] <= reach:
            return 1.0
        if dice_used + 1 == len(self._throws):
            return 0.0
        return max(self._from(dice_used + 1, to) for to in (origin, *self._stops(origin, reach)))
