"""Draws a campaign's chart: its waters, the ways between its missions, and the fleet on them."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import atan2, sin
from random import Random

from msgspec.structs import replace
from pygame import SRCALPHA, Mask, Rect, Surface, Vector2

from game.campaign import Campaign, Stop, Voyage
from game.client.base import assets
from game.client.board import goal_marks, markers
from game.client.board.camera import Camera
from game.client.board.labels import BELOW, LabelLayout, Piece, nameplate
from game.client.board.landmarks import stretched
from game.client.board.renderer import Chart
from game.client.campaign import parts, routes
from game.client.ui.style import CREAM, GOLD, Face
from game.client.ui.widgets import Button
from game.core.board import Board, Terrain
from game.core.grid import Grid
from game.core.letters import columns, shortened, wrapped

_GRID = Grid(30, 23)
_ISLANDS = 46
_SEA_ROOM = 1.25  # squares that are left clear to each side of a way
_LARGEST = 64  # design units across a mission's medallion
_GLIDE = 0.06
_MOST_TRIES = 3000  # at bending routes, shared among them all
_SHIP_SIZE, _SHIP_ROOM = 1.35, (1.2, 1.0)  # in medallions: her picture, and what she fills of it
_BERTH_ANGLES = sorted(range(0, 360, 12), key=lambda degrees: abs(degrees % 180 - 90), reverse=True)


@dataclass(eq=False, kw_only=True)
class StopButton(Button):
    """Draws a mission's medallion in place of a plaque."""

    def draw(self, screen: Surface, *, lit: bool = False) -> None:
        if lit or self.chosen:
            ring = markers.ring(self.rect.width * 1.3, GOLD if self.chosen else CREAM)
            screen.blit(ring, ring.get_rect(center=self.rect.center))
        screen.blit(self.picture, self.picture.get_rect(center=self.rect.center))


def _ways(campaign: Campaign) -> list[tuple[Stop, Stop]]:
    return [(campaign.stop(id), stop) for stop in campaign.stops for id in stop.after]


@lru_cache(maxsize=2)
def drafted_board(campaign: Campaign) -> Board:
    """Return islands that lie round the ways, for a campaign that has no chart of its own."""

    def place(stop: Stop) -> Vector2:
        return Vector2(stop.at[0] * _GRID.width, stop.at[1] * _GRID.height) / 100

    lanes = [place(stop) for stop in campaign.stops]
    lanes += [place(a).lerp(place(b), n / 8) for a, b in _ways(campaign) for n in range(1, 8)]
    chance, land = Random(campaign.title), set[tuple[int, int]]()
    islands: list[tuple[Vector2, float]] = []
    for _ in range(_ISLANDS):
        at = Vector2(chance.uniform(0, _GRID.width), chance.uniform(0, _GRID.height))
        gaps = [*map(at.distance_to, lanes), *(at.distance_to(c) - r - 1 for c, r in islands)]
        reach = min(3.0, min(gaps) - _SEA_ROOM) * chance.uniform(0.5, 1)
        islands += [(at, reach)] if reach > 0 else []
        near = ((int(at.x) + dx, int(at.y) + dy) for dx in range(-3, 4) for dy in range(-3, 4))
        land |= {(x, y) for x, y in near if at.distance_to((x + 0.5, y + 0.5)) < reach}
    rows = (
        "".join((Terrain.LAND if (x, y) in land else Terrain.SEA).value for x in range(_GRID.width))
        for y in range(_GRID.height)
    )
    return Board("", _GRID, tuple(rows))


def _stretched(board: Board, room: Rect) -> Board:
    """Return the board with its rows repeated or left out, so that it has the shape of `room`."""
    grid = board.grid
    height = max(1, min(3 * grid.height, round(grid.width * room.height / room.width)))
    factor = height / grid.height
    return replace(
        board,
        grid=Grid(grid.width, height),
        rows=tuple(board.rows[int((y + 0.5) / factor)] for y in range(height)),
        features=tuple(
            replace(each, centre=(each.centre[0], each.centre[1] * factor))
            for each in board.all("label")
        ),
        scenery=tuple(stretched(each, factor) for each in board.scenery),
    )


class ChartView:
    def __init__(self, voyage: Voyage, board: Board, area: Rect, room: Rect, unit: float) -> None:
        """The waters fill `area`, and the missions keep inside `room`."""
        self.area, self._room, self._voyage, self._unit = area, room, voyage, unit
        self.board = board = _stretched(board, area)
        self.chart = Chart(board, Camera.fitting(board.grid, area), round(16 * unit), ruled=False)
        whole, stops = self.chart.camera.board_rect, voyage.campaign.stops
        inside = room.inflate(-_LARGEST * unit, -_LARGEST * unit)
        percents = (stop.at for stop in stops)
        spots = (Rect(x * whole.width / 100, y * whole.height / 100, 1, 1) for x, y in percents)
        self.spots = {
            stop.id: Vector2(spot.move(whole.topleft).clamp(inside).topleft)
            for stop, spot in zip(stops, spots, strict=True)
        }
        pairs = combinations(self.spots.values(), 2)
        gap = min((max(abs(a.x - b.x), abs(a.y - b.y)) for a, b in pairs), default=area.width)
        self.side = round(max(18 * unit, min(_LARGEST * unit, gap - 2)))  # of a medallion
        self.land, ways = routes.land_mask(board, self.chart.camera), _ways(voyage.campaign)
        tries = 1 + _MOST_TRIES // (1 + len(ways))
        self.routes = {(a.id, b.id): self._route(a, b, room, tries) for a, b in ways}
        self._labels = LabelLayout()
        self._ship: Vector2 | None = None
        self._berth, self._heading = Vector2(), 0.0

    @property
    def moving(self) -> bool:
        return bool(self._ship and self._ship.distance_to(self._berth) > 1)

    def rect(self, stop: Stop) -> Rect:
        side = self.side if self._voyage.is_open(stop) else self.side * 0.6
        return Rect(0, 0, side, side).move_to(center=self.spots[stop.id])

    def _route(self, start: Stop, end: Stop, room: Rect, tries: int) -> routes.Route:
        others = [stop for stop in self._voyage.campaign.stops if stop not in (start, end)]
        medallions = [Rect(0, 0, *[self.side] * 2).move_to(center=self.spots[s.id]) for s in others]

        def blocked(at: Vector2) -> bool:
            ashore = not room.collidepoint(at) or self.land.get_at(at)
            return bool(ashore) or Rect(at, (1, 1)).collidelist(medallions) >= 0

        return routes.plot(self.spots[start.id], self.spots[end.id], self.side, blocked, tries)

    @property
    def berth(self) -> Rect:
        """Return the pixels that the flagship fills, once she is at rest."""
        return Rect((0, 0), Vector2(_SHIP_ROOM) * self.side).move_to(center=self._berth)

    def moor_at(self, stop: Stop, *, at_once: bool) -> None:
        """Send the flagship to lie beside a mission, on water and clear of every medallion."""
        side, spot = self.side, self.spots[stop.id]
        medallions = [self.rect(each).scale_by(1.2) for each in self._voyage.campaign.stops]
        opened = filter(self._voyage.is_open, self._voyage.campaign.stops)
        names = [self.rect(each).move(0, side).inflate(side / 2, 0) for each in opened]
        hull = Mask(self.berth.size, fill=True)

        def cost(berth: Rect) -> float:
            aground = self.land.overlap_area(hull, berth.topleft)
            hidden = len(berth.collidelistall(medallions)) + (not self._room.contains(berth))
            crowding = len(berth.collidelistall(names)) + spot.distance_to(berth.center) / side
            return 9 * hidden + 5 * aground / hull.count() + crowding

        ways = (
            Vector2(side * far, 0).rotate(a) for far in (1.25, 1.5, 1.75, 2) for a in _BERTH_ANGLES
        )
        best = min((self.berth.move_to(center=spot + way) for way in ways), key=cost)
        self._berth = Vector2(best.center)
        if at_once or not self._ship:
            self._ship = Vector2(self._berth)

    def step(self) -> None:
        if self._ship and self.moving:
            way = self._berth - self._ship
            self._heading = atan2(-way.y, way.x) if way.length() > self.side / 4 else 0.0
            self._ship += way * _GLIDE

    def place_labels(self, named: list[tuple[Stop, str, int]], covered: list[Rect]) -> None:
        """Place the stars and titles of those missions, each given with the stars that it has."""
        labels, size = self._labels, round(17 * self._unit)
        labels.begin(self.area, covered)
        for stop in self._voyage.campaign.stops:
            labels.avoid(Piece(self.rect(stop)))
        labels.avoid(Piece(self.berth))
        owners = {}
        for stop, _, most in named:
            row, rect = (
                _star_row(self._voyage.record(stop).stars, most, self.side * 3 // 8),
                self.rect(stop),
            )
            under = labels.add(
                stop.id, row, rect, leader=False, preferred=[row.get_rect(midtop=rect.midbottom)]
            )
            owners[stop.id] = rect.union(under or rect)
        for stop, title, _ in named:
            ink = CREAM if self._voyage.record(stop).stars else GOLD
            picture = nameplate(_two_lines(title), Face.BOLD, size, ink)
            labels.add(title, picture, owners[stop.id], BELOW, leader=False)
        for picture, rect in self.chart.names:
            labels.add_place_name(picture, rect)

    def draw_under(self, screen: Surface, time: float) -> None:
        """Draw the waters and the ways. One that has been sailed is gold, and one ahead moves."""
        self.chart.draw(screen, time)
        voyage, gap = self._voyage, 13 * self._unit
        for start, end in _ways(voyage.campaign):
            known = bool(voyage.record(start).stars)
            ahead = known and not voyage.record(end).stars
            dot = _dot(round((10 if known else 7) * self._unit), GOLD if known else "#c9dde8")
            route = self.routes[start.id, end.id]
            count = max(1, round(route.start.distance_to(route.end) / gap))
            for number in range(count):
                at = route.at((number + (time * 1.5 % 1 if ahead else 0.5)) / count)
                screen.blit(dot, dot.get_rect(center=at))
        for stop in voyage.ahead:
            glow = markers.ground_glow(self.side * (1.9 + 0.15 * round(sin(time * 3), 1)))
            screen.blit(glow, glow.get_rect(center=self.spots[stop.id]))

    def draw_over(self, screen: Surface, time: float) -> None:
        self._labels.draw(screen)
        if self._ship:
            size = round(self.side * _SHIP_SIZE)
            ship = assets.ship(parts.sheet_of(self._voyage.progress.ships), self._heading, size)
            at = self._ship + Vector2(0, sin(time * 1.6) * self._unit - size * 0.08)
            screen.blit(ship, ship.get_rect(center=at))


def _two_lines(title: str) -> tuple[str, ...]:
    words = shortened(title, 36).split() or ["?"]
    if columns(title) <= 13:
        return (" ".join(words),)
    if len(words) == 1:
        return tuple(wrapped(words[0], 24))
    halves = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words)))
    return min(halves, key=lambda lines: max(map(len, lines)))


@lru_cache(maxsize=8)
def _dot(size: int, colour: str) -> Surface:
    dot = markers.speck(size, markers.EDGE).copy()
    core = markers.speck(size * 0.7, colour)
    dot.blit(core, core.get_rect(center=dot.get_rect().center))
    return dot


@lru_cache(maxsize=32)
def _star_row(won: int, most: int, size: int) -> Surface:
    row = Surface((size * most, size), SRCALPHA)
    for number in range(most):
        row.blit(goal_marks.star(size, number < won), (size * number, 0))
    return row
