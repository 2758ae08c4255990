"""Reads and checks an arena: its starts, forts, flotsam and wind, and a scenario's ships."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.board import Board, Feature, MapValidator, Terrain
from game.core.chance import Chance
from game.core.errors import BoardError
from game.core.rules import StaticData
from game.missions import is_mission
from game.rules.battle.captain.skills import SKILLS
from game.rules.battle.geometry import (
    BEATS_A_SECOND,
    CIRCLE,
    QUARTER,
    SQUARE,
    Point,
    bearing,
    length,
    turn,
)
from game.rules.battle.numbers import DESIGNS, Design, Kind
from game.rules.battle.state import (
    Battle,
    Captain,
    Cargo,
    FlotsamSpot,
    Fort,
    Intent,
    Ship,
    Storm,
    Wind,
)
from game.rules.battle.waters import Waters, around, cell_at, middle
from game.rules.duel.options import KINDS, SEAT_NAMES, Options

OBJECT_PROPERTIES = "seat heading kind level intent team hull sails crew cargo"
_CLASSES = ("start", "ship", "fort", "flotsam", "eye")
_SIDES = range(8, 65)  # squares
_SEATS = range(len(SEAT_NAMES))
_MOST_SHIPS = 8
_BERTH = 22_000  # the least distance between two ships as a battle begins
_OFF_THE_BOW = 200  # ships begin a little off a collision course


class Arena(StaticData[Options]):
    """Holds a map as Broadside reads it. Raises `BoardError` if it cannot be fought on."""

    def __init__(self, board: Board, options: Options) -> None:
        super().__init__(board, options)
        if board.grid.width not in _SIDES or board.grid.height not in _SIDES:
            size = f"{board.grid.width} by {board.grid.height}"
            raise BoardError(f"the map is {size}; each side must be 8 to 64 squares")
        self._check = check = MapValidator(board, _CLASSES, ("wind", "wind_strength"))
        self.waters = Waters(board.rows)
        if board.grid.wrap:
            check.fault(None, "wrap is set, and an arena cannot wrap")
        self._wind = self._angle(None, "wind")
        self._wind_strength = check.number(None, "wind_strength", 100, range(50, 151))
        self.forts = tuple(self._fort(*each) for each in enumerate(board.all("fort")))
        self.flotsam_spots = tuple(map(self._flotsam_spot, board.all("flotsam")))
        self.eye = self._eye()
        self.is_scenario = bool(board.all("ship"))
        self.is_gauntlet = options.gauntlet or (options.players == 1 and not self.is_scenario)
        self.places = self._read_places()
        scenario = self._scenario_ships() if self.is_scenario else ()
        self._reinforcements = self._read_reinforcements() if is_mission(board) else []
        check.refuse_if_faulty()
        self.ships = scenario or self._seats_ships()

    def battle(self, ships: Sequence[Ship], chance: Chance) -> Battle:
        """Return a battle between those ships, with its wind drawn if the map names none."""
        origin = chance.choice(self._fair_winds(ships)) if self._wind is None else self._wind
        (width, height), (x, y) = self.waters.size, self.eye
        widest = length(max(x, width - x), max(y, height - y))
        seeded = (
            replace(ship, captain=replace(ship.captain, seed=chance.die(1000)))
            if ship.captain
            else ship
            for ship in ships
        )
        return Battle(
            ships=tuple(seeded),
            wind=Wind(origin, self._wind_strength),
            waters=self.waters,
            forts=self.forts,
            flotsam_spots=self.flotsam_spots,
            storm=Storm(x, y, widest, self.options.time_limit * BEATS_A_SECOND),
        )

    def opening_ships(self, chance: Chance) -> Sequence[Ship]:
        """Return the ships as a battle begins. Three rivals draw lots for their starts.

        Two of three starts are neighbours, and the ship at the other can let them fight it out.
        """
        ships = self.ships
        if self.is_scenario or len(ships) != 3 or self.options.teams:
            return ships
        first = chance.pick([1] * len(ships))
        return [
            replace(ship, x=start.x, y=start.y, heading=start.heading)
            for ship, start in zip(ships, ships[first:] + ships[:first], strict=True)
        ]

    def launch_near(self, start: int, team: int, design: Design, others: Sequence[Ship]) -> Ship:
        """Return the next ship after `others`, on the clear water nearest to that start."""
        x, y = self._clear_water(self.places[start], others)
        heading = self._heading(self.places[start], (x, y))
        return Ship.launch(len(others), team=team, design=design, x=x, y=y, heading=heading)

    def reinforcement(self, feature: Feature, others: Sequence[Ship]) -> Ship:
        """Return a mission's reinforcement as the next ship after `others`, and clear of them."""
        ship = self._reinforcements[self.board.all("reinforcement").index(feature)]
        x, y = self._clear_water(feature, others)
        return replace(ship, id=len(others), x=x, y=y)

    def _clear_water(self, feature: Feature, others: Sequence[Ship]) -> Point:
        x, y = wanted = _point(feature)
        reached = self.waters.steps_to(cell_at(x, y), deep=False)
        clear = (
            middle(cell)
            for cell in reached
            if not self.waters.walls[cell] and self.waters.cells[cell] is not Terrain.REEF
        )
        places = sorted(clear, key=lambda place: length(place[0] - x, place[1] - y))
        free = (p for p in (wanted, *places) if all(s.distance(*p) >= _BERTH for s in others))
        return next(free, wanted)

    def _read_reinforcements(self) -> list[Ship]:
        late = self.board.all("reinforcement")
        for number, feature in enumerate(late, len(self.places)):
            self._check_sea_room(feature)
            if "seat" in feature.properties:
                self._check.fault(feature, 'the rules steer a reinforcement, so it takes no "seat"')
            if number >= _MOST_SHIPS:
                self._check.fault(feature, f"a battle has at most {_MOST_SHIPS} ships in all")
        return [self._scenario_ship(_MOST_SHIPS, feature) for feature in late]

    def _fair_winds(self, ships: Sequence[Ship]) -> list[int]:
        """List the winds that blow across two sides' approach, or that head no ship of several."""
        if self.options.players > 2:
            winds = range(0, CIRCLE, 50)
            least = {wind: min(abs(turn(ship.heading, wind)) for ship in ships) for wind in winds}
            return [wind for wind in winds if least[wind] >= max(least.values()) - 50]
        one = ships[0]
        other = next((ship for ship in ships if ship.team != one.team), one)
        line = bearing(other.x - one.x, other.y - one.y)
        return [(line + QUARTER) % CIRCLE, (line - QUARTER) % CIRCLE]

    def _read_places(self) -> list[Feature]:
        """Return where each seat begins, and then a scenario's other ships."""
        check, kind = self._check, "ship" if self.is_scenario else "start"
        by_seat, others = dict[int, Feature](), []
        for feature in self.board.all(kind):
            self._check_sea_room(feature)
            if kind == "start":
                self._angle(feature, "heading")
            if kind == "ship" and "seat" not in feature.properties:
                others.append(feature)
                continue
            sound = len(check.faults)
            seat = check.number(feature, "seat", None, _SEATS)
            if by_seat.setdefault(seat, feature) is not feature and len(check.faults) == sound:
                check.fault(feature, f"seat {seat} already has the {by_seat[seat].place}")
        needed = 2 if self.is_gauntlet and not self.is_scenario else self.options.players
        for seat in range(needed):
            if seat not in by_seat:
                check.faults.append(f'there is no "{kind}" object whose seat is {seat}')
        if self.is_scenario and self.options.gauntlet:
            check.faults.append("a scenario has its own ships, so the Gauntlet cannot be run on it")
        places = [by_seat[seat] for seat in sorted(by_seat)] + others
        if len(places) > _MOST_SHIPS:
            check.faults.append(f"there are {len(places)} ships, and {_MOST_SHIPS} is the most")
        else:
            self._check_spacing(places)
        return places

    def _check_sea_room(self, feature: Feature) -> None:
        if any(map(self.waters.is_wall, around(feature.square))):
            self._check.fault(feature, "it needs water on its own square and the eight round it")

    def _check_spacing(self, places: Sequence[Feature]) -> None:
        afloat = [each for each in places if not self.waters.is_wall(each.square)]
        for number, feature in enumerate(afloat):
            x, y = _point(feature)
            if feature.square not in self.waters.steps_to(afloat[0].square, deep=False):
                self._check.fault(feature, f"it has no way by sea to the {afloat[0].place}")
            for other in afloat[:number]:
                other_x, other_y = _point(other)
                if length(other_x - x, other_y - y) < 2 * SQUARE:
                    self._check.fault(feature, f"it is within two squares of the {other.place}")

    def _seats_ships(self) -> tuple[Ship, ...]:
        options, ships = self.options, list[Ship]()
        for seat in range(options.players):
            start = 0 if self.is_gauntlet else seat
            ship = self.launch_near(start, options.team(seat), DESIGNS[options.kind(seat)], ships)
            ships.append(replace(ship, assisted=seat in options.assist))
        return tuple(ships)

    def _scenario_ships(self) -> tuple[Ship, ...]:
        ships = tuple(self._scenario_ship(*each) for each in enumerate(self.places))
        if len({ship.team for ship in ships}) < 2 and not self._check.faults:
            self._check.faults.append("every ship is on one team, so there is nobody to fight")
        return ships

    def _scenario_ship(self, id: int, feature: Feature) -> Ship:
        check, seated, (x, y) = self._check, id < self.options.players, _point(feature)
        kind = self._check.word(feature, "kind", KINDS)
        design = DESIGNS[Kind(kind) if kind else self.options.kind(id if seated else 0)]
        usual_team = self.options.team(id) if "seat" in feature.properties else len(_SEATS)
        team = check.number(feature, "team", usual_team, range(_MOST_SHIPS))
        heading = self._heading(feature, (x, y))
        hull, sails, crew = (
            getattr(design, part) * check.number(feature, part, 100, range(1, 101)) // 100
            for part in ("hull", "sails", "crew")
        )
        ship = Ship.launch(id, team=team, design=design, x=x, y=y, heading=heading)
        ship = replace(ship, hull=hull, sails=sails, crew=crew, assisted=id in self.options.assist)
        if seated:
            return ship
        level = self._check.word(feature, "level", SKILLS) or "normal"
        intent = Intent(self._check.word(feature, "intent", list(Intent)) or Intent.FIGHT)
        return replace(ship, captain=replace(Captain(intent=intent), level=level))

    def _fort(self, id: int, feature: Feature) -> Fort:
        (x, y), cells = feature.square, self.waters.cells
        beside = (cells.get(cell) for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)))
        on_the_shore = any(terrain not in (None, Terrain.LAND) for terrain in beside)
        if cells.get(feature.square) is not Terrain.LAND or not on_the_shore:
            self._check.fault(feature, "it must stand on land, with water on one side")
        owned = "team" in feature.properties
        team = self._check.number(feature, "team", None, range(_MOST_SHIPS)) if owned else None
        return Fort(id, *middle(feature.square), team)

    def _flotsam_spot(self, feature: Feature) -> FlotsamSpot:
        if self.waters.is_wall(feature.square):
            self._check.fault(feature, "it must be on the water")
        cargo = self._check.word(feature, "cargo", list(Cargo))
        return FlotsamSpot(*_point(feature), Cargo(cargo) if cargo else None)

    def _eye(self) -> Point:
        eyes, (width, height) = self.board.all("eye"), self.waters.size
        for extra in eyes[1:]:
            self._check.fault(extra, f"the storm already has the {eyes[0].place}")
        if eyes and eyes[0].square not in self.board.grid:
            self._check.fault(eyes[0], "it must be on the map")
        return _point(eyes[0]) if eyes else (width // 2, height // 2)

    def _heading(self, feature: Feature, place: Point) -> int:
        given, (width, height) = self._angle(feature, "heading"), self.waters.size
        inwards = bearing(width // 2 - place[0], height // 2 - place[1]) + _OFF_THE_BOW
        return inwards if given is None else given

    def _angle(self, feature: Feature | None, name: str) -> int | None:
        """Return a property that is in degrees of the compass, or None if it is not set."""
        if name not in (feature or self.board).properties:
            return None
        return self._check.number(feature, name, None, range(361)) * 10 % CIRCLE


def _point(feature: Feature) -> Point:
    """Return an object's centre, kept inside its square whichever way the map's numbers round."""
    (x, y), (column, row) = feature.centre, feature.square
    east, north = round(x * SQUARE) - column * SQUARE, round(y * SQUARE) - row * SQUARE
    inside = SQUARE - 1
    return column * SQUARE + max(0, min(inside, east)), row * SQUARE + max(0, min(inside, north))
