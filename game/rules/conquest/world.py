"""Reads a board for Empires of Sail, and reports the faults that make it unplayable."""

from functools import cache
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from game.core.board import Board, MapValidator, Terrain, whole_number
from game.core.grid import DIRECTIONS, Square
from game.core.wording import counted, did_you_mean, slug
from game.rules.conquest.options import NAMED_FORTS, NUMBERS, FortCard, Options
from game.rules.conquest.regions import SIDES, Region, inner_centre, regions
from game.rules.naval.sea_graph import LONGEST_LINE
from game.rules.naval.waters import Waters

_KINDS = ("territory", "outpost", "continent", "fort", "garrison", "ship")
_SEATS = range(2, len(NUMBERS.seats) + 1)


class Place(NamedTuple):
    """Identifies a territory or an outpost in an action."""

    number: int
    slug: str

    def __str__(self) -> str:
        return self.slug


class Land(NamedTuple):
    """Describes a territory or an outpost.

    To the naval rules it is the island of the same number.
    """

    place: Place
    name: str
    heart: Square
    continent: int | None  # an outpost has none
    borders: tuple[int, ...]
    beaches: tuple[Square, ...]
    wild: bool  # unless it is somebody's home
    suggested: bool


class Continent(NamedTuple):
    name: str
    bonus: int
    lands: tuple[int, ...]
    label: tuple[float, float]


class World(Waters[Options]):
    def __init__(self, board: Board, options: Options) -> None:
        validator = self._validator = MapValidator(board, _KINDS, ["players", "to_act"])
        found = regions(validator)
        if not board.all("territory"):
            validator.faults.append('it needs shapes of class "territory"')
        validator.refuse_if_stuck()
        marks = [
            replace(each.shapes[0], square=inner_centre(board.grid, each.ground)) for each in found
        ]
        claimed = {s: n for n, each in enumerate(found) for s in (*each.ground, *each.beaches)}
        super().__init__(board, options, marks, claimed)
        for stray in self.islands[len(found) :]:
            validator.faults.append(f"the beach at {stray.square} is in no territory or outpost")
        self.land_at = {
            s: n
            for s, n in self.island_near.items()
            if s not in self.lanes.water and n < len(found)
        }

        borders = self._borders()
        self.lands = tuple(self._land(n, each, borders[n]) for n, each in enumerate(found))
        self.places = {land.place.slug: land.place for land in self.lands}
        self.territories = [n for n, land in enumerate(self.lands) if land.continent is not None]
        self.continents = self._continents()
        self.named_sites = self._named_sites()
        self._check_room()
        validator.refuse_if_faulty()
        self.shores = cache(self._shores)
        self.coasts = cache(self._coasts)

    @property
    def supremacy(self) -> int:
        """Return how many territories win the crown outright."""
        share, whole = NUMBERS.supremacy
        return -(-len(self.territories) * share // whole)

    def _shores(self, square: Square) -> tuple[tuple[Square, tuple[Square, ...]], ...]:
        """Return the first land on each line from a square, with the water between."""
        found = []
        for way, water in zip(DIRECTIONS, self.lanes.lines(square), strict=True):
            line = islice(self.board.grid.line(square, way), len(water), LONGEST_LINE)
            if (ground := next(line, None)) in self.land_at and ground:
                found.append((ground, water))
        return tuple(found)

    def _coasts(self, land: int) -> list[list[Square]]:
        """Return the land's beaches in groups that touch, the largest first."""
        left, groups = set(self.lands[land].beaches), []
        while left:
            groups.append(sorted(self.board.grid.distances(min(left), left)))
            left -= set(groups[-1])
        return sorted(groups, key=len, reverse=True)

    def _borders(self) -> list[set[int]]:
        borders: list[set[int]] = [set() for _ in self.islands]
        for square, land in self.land_at.items():
            for side in SIDES:
                beyond = self.board.grid.step(square, side)
                if beyond and self.land_at.get(beyond, land) != land:
                    borders[land].add(self.land_at[beyond])
        return borders

    def _land(self, number: int, region: Region, borders: set[int]) -> Land:
        validator, first, island = self._validator, region.shapes[0], self.islands[number]
        continent = None
        if first.kind == "territory":
            known = [slug(each.name) for each in self.board.all("continent")]
            given = (slug(str(shape.properties.get("continent", ""))) for shape in region.shapes)
            name, *others = [*dict.fromkeys(filter(None, given))] or [""]
            if others:
                validator.fault(
                    first, f'"{first.name}" is in two continents: {name} and {others[0]}'
                )
            if name in known:
                continent = known.index(name)
            else:
                cause = f'continent is "{name}", and no object of class "continent" has that name'
                validator.fault(first, cause + did_you_mean(name, known))
        if not borders and not island.beaches:
            validator.fault(first, "it has neither a border nor a beach, so no army can reach it")
        wild, suggested = (
            any(validator.switch(shape, name) for shape in region.shapes)
            for name in ("wild", "suggested")
        )
        wild = bool(island.beaches) and (wild or not borders or first.kind == "outpost")
        return Land(
            Place(number, slug(first.name)), first.name, island.square, continent,
            tuple(sorted(borders)), island.beaches, wild, suggested,
        )  # fmt: skip

    def _continents(self) -> tuple[Continent, ...]:
        found = []
        for number, mark in enumerate(self.board.all("continent")):
            lands = tuple(n for n in self.territories if self.lands[n].continent == number)
            if not lands:
                self._validator.fault(mark, f'no territory has "{mark.name}" for its continent')
            bonus = self._validator.number(mark, "bonus", None, range(100))
            found.append(Continent(mark.name, bonus, lands, mark.centre))
        return tuple(found)

    def _named_sites(self) -> dict[Square, FortCard]:
        sites: dict[Square, FortCard] = {}
        for mark in self.board.all("fort"):
            card, land = NAMED_FORTS.get(slug(mark.name)), self.land_at.get(mark.square)
            if not card:
                names = ", ".join(each.name for each in NAMED_FORTS.values())
                self._validator.fault(mark, f'"{mark.name}" is not one of the named forts: {names}')
            elif land is None or not (self.lands[land].beaches and self.lanes.around(mark.square)):
                self._validator.fault(mark, "a fort stands by the water, on land that has a beach")
            elif mark.square in sites or card in sites.values():
                self._validator.fault(mark, "that fort, or its square, is marked already")
            else:
                sites[mark.square] = card
        return sites

    def _check_room(self) -> None:
        players, validator = self.options.players, self._validator
        most = validator.number(None, "players", _SEATS[-1], _SEATS)
        coasts = sum(bool(self.lands[number].beaches) for number in self.territories)
        if validator.faults:
            return
        if players > most:
            validator.faults.append(f"this board is for {most} players at most, not {players}")
        elif coasts < players:
            has = counted(coasts, "coast")
            validator.faults.append(f"it has {has}, and {players} players need a home each")
        elif sum(kind is Terrain.SEA for kind in self.lanes.water.values()) < 8 * players:
            validator.faults.append(f"it has too little open sea for {players} fleets")


def has_room(board: Board, players: int) -> bool:
    """Return whether the map's `players` property allows that many."""
    most = whole_number(board.properties.get("players"), _SEATS[0], _SEATS[-1])
    return players <= (most or players)
