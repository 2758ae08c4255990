"""Reads a board for Pirates' Raid, and reports the faults that make it unplayable."""

from itertools import islice, takewhile
from typing import TypeVar

from game.core import rules
from game.core.board import Board, Feature, MapValidator, Terrain
from game.core.grid import DIRECTIONS, Square
from game.core.wording import did_you_mean
from game.rules.raid.ships import FLEETS, LONGEST_RANGE, Kind, Ship, Side

T = TypeVar("T")

_SIDES = {side.name.lower(): side for side in Side}
_KINDS = {kind.value: kind for kind in Kind}


class Options(rules.Options, frozen=True, kw_only=True):
    port_guns: bool = True  # False silences them on a map that has them
    blockade_wins: bool = False  # what would be a stand-off goes to the pirates


PRESETS: dict[str, dict[str, object]] = {"printed": {"port_guns": False, "blockade_wins": True}}


class Waters(rules.StaticData[Options]):
    """Holds what never changes in a game: the sea, the starts, the port and its guns."""

    def __init__(self, board: Board, options: Options) -> None:
        super().__init__(board, options)
        grid = board.grid
        self.sea = frozenset(s for s in grid.squares() if board.terrain(s) is not Terrain.LAND)
        self._lines: dict[Square, tuple[tuple[Square, ...], ...]] = {}
        validator = MapValidator(board, ["start", "port", "ship"], ["port_guns", "to_act"])
        self._faults = validator.faults

        guns = self._read_guns()
        self.guns = guns if options.port_guns else 0
        self.starts = self._read_starts()
        self.scenario = self._read_ships()
        first = board.properties.get("to_act", "treasure")
        self.first = self._look_up("map property", "to_act", first, _SIDES) or Side.TREASURE
        ports = [port for port in board.all("port") if self._check_on_sea(port)]
        if (count := len(board.all("port"))) != 1:
            self._faults.append(f'it needs one visible object of class "port", and has {count}')
        marked = {str(start.properties.get("side")).strip().lower() for start in board.all("start")}
        for name in () if board.all("ship") else [side for side in _SIDES if side not in marked]:
            self._faults.append(f'it needs a visible object of class "start" with side "{name}"')
        if not ports:
            validator.refuse_if_faulty()

        self.port = ports[0].square
        self.port_name = ports[0].name or "the port"
        self.to_port = grid.distances(self.port, self.sea)  # in sailing moves round land
        if len(self.scenario) == len(board.all("ship")) > 0:
            self._check_scenario(ports[0])
        elif len(self.starts) == len(Side) and not board.all("ship"):
            self._check_harbours()
        validator.refuse_if_faulty()

    def lines(self, square: Square) -> tuple[tuple[Square, ...], ...]:
        """Return the open water in each direction, as far as the longest gun carries."""
        if square not in self._lines:
            lines = (islice(self.board.grid.line(square, way), LONGEST_RANGE) for way in DIRECTIONS)
            clear = (tuple(takewhile(self.sea.__contains__, line)) for line in lines)
            self._lines[square] = tuple(dict.fromkeys(line for line in clear if line))
        return self._lines[square]

    def around(self, square: Square) -> list[Square]:
        return [line[0] for line in self.lines(square)]

    def berths(self, side: Side) -> list[Square]:
        """Return the squares on which a fleet may form up round its lead ship."""
        around = self.around(self.starts[side])
        return [s for s in around if side is Side.TREASURE or not self.under_guns(s)]

    def under_guns(self, square: Square) -> bool:
        return self.guns > 0 and self.to_port.get(square, self.guns + 1) <= self.guns

    def guns_forbid(self, origin: Square, to: Square) -> bool:
        """Return whether the port's guns bar that move. Under them a pirate may only sail away."""
        return self.under_guns(to) and self.to_port[to] <= self.to_port[origin]

    def _read_guns(self) -> int:
        guns = self.board.properties.get("port_guns", 0)
        text = str(guns).strip().removesuffix(".0")
        if text.isdecimal() and len(text) < 9:
            return int(text)
        self._faults.append(f'map property: port_guns is "{guns}", not a whole number from 0 up')
        return 0

    def _read_starts(self) -> dict[Side, Square]:
        starts: dict[Side, Square] = {}
        for start in self.board.all("start"):
            side = self._read_choice(start, "side", _SIDES)
            if side is None or not self._check_on_sea(start):
                continue
            if side in starts:
                self._faults.append(start.fault(f"a second start for the {side.title}"))
            starts[side] = start.square
        return starts

    def _read_ships(self) -> tuple[Ship, ...]:
        ships: dict[Square, Ship] = {}
        for feature in self.board.all("ship"):
            side, kind = (
                self._read_choice(feature, "side", _SIDES),
                self._read_choice(feature, "kind", _KINDS),
            )
            if side is None or kind is None or not self._check_on_sea(feature):
                continue
            if feature.square in ships:
                self._faults.append(feature.fault("another ship is on that square"))
            if kind is Kind.TREASURE and side is Side.PIRATES:
                self._faults.append(feature.fault("the pirates cannot have a Treasure Ship"))
            ships[feature.square] = Ship.launch(side, kind, feature.square, at_sea=True)
        return tuple(sorted(ships.values()))

    def _check_scenario(self, port: Feature) -> None:
        treasure_at = [ship.square for ship in self.scenario if ship.kind is Kind.TREASURE]
        if len(treasure_at) != 1:
            self._faults.append(
                f"a scenario needs one Treasure Ship, and this has {len(treasure_at)}"
            )
        elif treasure_at[0] not in self.to_port:
            self._faults.append(
                port.fault(f"the Treasure Ship on {treasure_at[0]} cannot sail there")
            )

    def _check_harbours(self) -> None:
        for side, start in self.starts.items():
            if cause := self._harbour_fault(side):
                feature = next(f for f in self.board.all("start") if f.square == start)
                self._faults.append(feature.fault(cause))

    def _harbour_fault(self, side: Side) -> str | None:
        start, enemy_berths = self.starts[side], self.around(self.starts[side.enemy])
        if start not in self.to_port:
            return f"no ship can sail from here to the port on {self.port}"
        if start in (self.port, self.starts[side.enemy], *enemy_berths):
            return "a start cannot be on the port, nor on or beside the other start"
        if side is Side.TREASURE and self.port in self.around(start):
            return "it touches the port, so the Treasure Ship could form up there and win"
        if side is Side.PIRATES and self.under_guns(start):
            return "the pirates' start is under the port's guns, so they could not put to sea"
        # The enemy may take shared berths, and the lead ship needs one more to sail out by.
        shared = sum(berth in enemy_berths for berth in self.berths(side))
        room = len(self.berths(side)) - min(shared, len(FLEETS[side.enemy]) - 1)
        if room < len(FLEETS[side]):
            return (
                f"no room for a formation: it needs {len(FLEETS[side])} sea squares "
                f"of its own touching it, and has {room}"
            )
        return None

    def _check_on_sea(self, feature: Feature) -> bool:
        if feature.square not in self.board.grid:
            self._faults.append(f"{feature.origin}: it is off the edge of the map")
        elif feature.square not in self.sea:
            self._faults.append(feature.fault(f"the {feature.kind} is on land"))
        return feature.square in self.sea

    def _read_choice(self, feature: Feature, name: str, known: dict[str, T]) -> T | None:
        return self._look_up(feature.place, name, feature.properties.get(name, ""), known)

    def _look_up(self, place: str, name: str, value: object, known: dict[str, T]) -> T | None:
        word = str(value).strip().lower()
        if word not in known:
            hint = did_you_mean(word, known) or f"; it must be one of {', '.join(known)}"
            found = f'is "{value}"' if word else "is not set"
            self._faults.append(f"{place}: {name} {found}{hint}")
        return known.get(word)
