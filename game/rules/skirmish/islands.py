"""Reads a board for Spanish Main, and reports the faults that make it unplayable."""

from math import atan2, inf, tau

from msgspec.structs import replace

from game.core.board import Board, Feature, MapValidator, Terrain, whole_number
from game.core.grid import Square
from game.core.wording import counted
from game.missions import is_mission
from game.rules.naval.waters import Waters
from game.rules.skirmish.options import NUMBERS, Options

_LEAST_BEACHES = 4
_PLAYERS = range(2, 5)
_SETS = range(1, 5)
_SHARES = range(1, 100)


class Islands(Waters[Options]):
    def __init__(self, board: Board, options: Options) -> None:
        validator = self._validator = MapValidator(
            board, ["home", "wild", "ship"], ["sets", "to_act"]
        )
        self.is_mission = is_mission(board)
        homes = [home for home in board.all("home") if options.players in _player_counts(home)]
        validator.faults += [
            home.fault(f'players is "{home.properties["players"]}", not a list like "2, 4"')
            for home in board.all("home")
            if None in _player_counts(home)
        ]
        homes.sort(key=lambda home: _clockwise(board, home.square))
        marks = [*homes, *board.all("wild")]
        self.shares = [validator.number(wild, "share", 1, _SHARES) for wild in marks[len(homes) :]]
        sets = validator.number(None, "sets", 1 if options.players == 2 else 2, _SETS)
        self.sets = max(sets, options.least_sets)
        others = len(validator.faults)
        self._check_marks(board, marks, len(homes), options.players)
        if len(validator.faults) > others:  # beaches cannot be told without their islands
            validator.refuse_if_faulty()
        taken = {mark.square for mark in marks}
        spare = [home for home in board.all("home") if home.square not in taken]
        super().__init__(board, options, [*marks, *(h for h in spare if h.square in board.grid)])

        seats = range(options.players)
        self.homes = tuple(seat * len(homes) // len(seats) for seat in seats)
        self.wilds = range(len(homes), len(marks))
        self._check_beaches(marks, len(homes))
        validator.refuse_if_faulty()
        self.most_ships = min(len(self.islands[home].beaches) for home in self.homes) - 1
        for fleet in () if self.is_mission else filter(None, options.fleets):
            faults = fleet.faults(options.points, self.most_ships)
            validator.faults += [f'"{fleet.name}" is too large: {fault}' for fault in faults]
        validator.refuse_if_faulty()
        if options.blind_muster or options.hidden_crew:  # every view holds these options
            self.options = replace(options, fleets=())

    @property
    def coins(self) -> tuple[int, ...]:
        return tuple(sorted(NUMBERS.coins * self.sets))

    def berths(self, seat: int) -> list[Square]:
        """Return the beaches of a seat's home, those nearest the gold first."""
        gold = tuple(beach for wild in self.wilds for beach in self.islands[wild].beaches)
        miles, grid = self.lanes.miles(gold), self.board.grid

        def remoteness(beach: Square) -> tuple[float, int]:
            east, north = 2 * beach.x + 1 - grid.width, 2 * beach.y + 1 - grid.height
            return round(miles.get(beach, inf), 3), east**2 + north**2

        return sorted(self.islands[self.homes[seat]].beaches, key=remoteness)

    def _check_marks(self, board: Board, marks: list[Feature], homes: int, players: int) -> None:
        allowed = [str(count) for count in _PLAYERS if has_homes(board, count)]
        ships, last = board.all("ship") if self.is_mission else [], players - 1
        homeless = [s for s in ships if whole_number(s.properties.get("seat"), last, last)]
        if 1 < homes < players and homeless:
            cause = f"seat is {last}, but seats count from 0 and there are only {homes} homes"
            self._validator.fault(homeless[0], cause)
        elif homes < players and allowed:
            self._validator.faults.append(
                f"this board is for {' or '.join(allowed)} players, not {players}"
            )
        elif homes < players:
            has = counted(homes, "object")
            self._validator.faults.append(
                f'it is not for {players} players: it has {has} of class "home" for them'
            )
        if homes == len(marks):
            self._validator.faults.append(
                'it needs an object of class "wild", to mark where the gold is'
            )
        for number, mark in enumerate(marks):
            if mark.square not in board.grid or board.terrain(mark.square) is not Terrain.LAND:
                self._validator.fault(mark, f"a {mark.kind} must stand on land")
            elif any(other.square == mark.square for other in marks[:number]):
                self._validator.fault(mark, "another island is marked on that square")

    def _check_beaches(self, marks: list[Feature], homes: int) -> None:
        for number, mark in enumerate(marks):
            beaches = self.islands[number].beaches
            least = _LEAST_BEACHES if number < homes else 1
            if len(beaches) < least:
                has = counted(len(beaches), "beach square")
                self._validator.fault(mark, f"it has {has}, and needs at least {least}")
            if number >= homes and beaches:
                miles = self.lanes.miles(beaches)
                shores = (beach for home in self.islands[:homes] for beach in home.beaches)
                if cut_off := [beach for beach in shores if beach not in miles]:
                    self._validator.fault(
                        mark, f"it has no way by sea to the beach at {cut_off[0]}"
                    )


def has_homes(board: Board, players: int) -> bool:
    return sum(players in _player_counts(home) for home in board.all("home")) >= players


def _player_counts(home: Feature) -> list[int | None]:
    """Return the numbers of players for which this is a home, with None for a bad one."""
    words = str(home.properties.get("players", "")).replace(",", " ").split()
    return [whole_number(word, 2, 4) for word in words] or [2, 3, 4]


def _clockwise(board: Board, square: Square) -> float:
    """Return the square's angle round the board's centre, clockwise from due south."""
    east, north = 2 * square.x + 1 - board.grid.width, 2 * square.y + 1 - board.grid.height
    return atan2(-east, -north) % tau
