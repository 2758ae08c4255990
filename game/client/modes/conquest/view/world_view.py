"""Draws the world: who holds what, armies, forts, gold and blockades."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from math import dist, sin
from typing import NamedTuple

from pygame import Color, Rect, Surface, Vector2, draw

from game.client.app.mode_spec import Preview
from game.client.base import assets
from game.client.board import camera_buttons, markers
from game.client.board.camera import Camera, middle, nearest, outline
from game.client.board.labels import ABOVE, nameplate
from game.client.board.piece_view import solid_part
from game.client.board.renderer import ChartRenderer
from game.client.board.tiles import Tint
from game.client.modes.conquest.view import badges, icons
from game.client.modes.conquest.view.army_animations import ArmyAnimator
from game.client.modes.conquest.view.minimap import Minimap
from game.client.modes.conquest.view.terrain import painter_of
from game.client.modes.naval import looks, tokens
from game.client.modes.naval.marking import Marks
from game.client.modes.naval.sea_view import SeaView, buoys_round
from game.client.modes.naval.ship_animations import ShipAnimator
from game.client.ui import palette, text
from game.client.ui.style import CREAM, GOLD, INK, Face
from game.core.grid import Square
from game.core.letters import shortened
from game.rules.conquest import blockades
from game.rules.conquest.blockades import Blockade
from game.rules.conquest.state import Fort, Phase, State, aboard
from game.rules.conquest.world import World
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_PALE = "#fff6dc"
_NAMES_FROM, _NEAR_FROM, _FIGURES_FROM = 0.8, 0.9, 1.2  # squares to a letter's height
_LEAST_SQUARE = 1.05  # of a letter's height; ships drawn any larger would hide a small land
_BESIDE = ((1, 0), (1, -0.7), (1, 0.7), (0, -1), (-1, 0), (0, 1))
_OWN_MIDDLE = 0.3  # squares
_RANKS = (3, 6)  # armies for a second figure, and a third


class Arrow(NamedTuple):
    origin: Square
    to: Square
    colour: str
    words: str = ""


class LandMarks(NamedTuple):
    pointed: int | None = None
    chosen: int | None = None
    beacons: Sequence[int] = ()  # lands that are waiting for a click
    arrows: Sequence[Arrow] = ()
    sites: Sequence[Square] = ()  # where a fort could stand
    hinted: int | None = None


def whole_view(world: World, area: Rect, unit: float) -> Camera:
    """Return a view of the whole world. One that wraps repeats to fill the area."""
    grid = world.board.grid
    if not grid.wrap:
        return camera_buttons.whole_view(grid, area, 0, unit)
    scale = max(1, min(area.width // grid.width, area.height // grid.height))
    camera = Camera(grid, (area.x, area.y, area.width, area.height), scale, 0, 0, wraps=True)
    return camera.pinned(Vector2(grid.width, grid.height) / 2, area.center, scale)


class WorldView(SeaView[State]):
    def __init__(self, state: State, area: Rect, size: int) -> None:
        world = state.waters
        super().__init__(ChartRenderer(painter_of(world), whole_view(world, area, size / 16)), size)
        self.least = round(size * _LEAST_SQUARE)
        self.land_marks = LandMarks()
        self.spotlight: Square | None = None  # of the news that is pointed at
        self.reader: int | None = None  # the seat whose truces are flagged
        self._world = world
        self._in_view: list[int] = []  # lands
        self._forts: list[tuple[Fort, int, Rect]] = []  # those in view, with their seats
        self._counters: dict[int, Rect] = {}  # by land: its shield, and what lies beside that
        self._tint_cache: dict[object, list[Tint]] = {}
        self._minimap = Minimap()
        self._blockades: tuple[State, list[Blockade]] | None = None

    @property
    def _near(self) -> bool:
        """Return whether the camera is close enough for towns, buoys and gold."""
        return self.camera.scale >= _NEAR_FROM * self.size

    @property
    def _counter_size(self) -> float:
        return self.size * (1 if self._near else 0.85)

    def draw_places(self, screen: Surface, sea: State, time: float) -> None:
        camera, world = self.camera, sea.waters
        marks = self.land_marks
        self.chart.draw(screen, time, self._tints(sea, marks.chosen, marks.pointed))
        if self._near:
            self._draw_beaches(screen, sea)
        self._draw_blockades(screen, sea)
        for site in marks.sites:
            camera.stamp(screen, markers.frame(camera.scale * 0.9, GOLD, 170), site)
        self._in_view = [
            n for n, land in enumerate(world.lands) if camera.shows(middle(land.heart), 5)
        ]
        for number in self._in_view:
            self._draw_town(screen, sea, number)
        if self.spotlight:
            size = self.size * round(4 + 0.4 * sin(time * 6), 1)
            self.put(screen, markers.ring(size, "white"), camera.pixel(middle(self.spotlight)))
        for arrow in marks.arrows:
            self._draw_course(screen, arrow)
        for number in self._in_view:
            self._draw_land_marks(screen, number, time)
            self._draw_soldiers(screen, sea, number)
        self._forts = [
            (holding.fort, holding.seat, self._draw_fort(screen, holding.fort, holding.seat))
            for holding in sea.holdings
            if holding.fort
            and holding.seat is not None
            and camera.shows(middle(holding.fort.square), 3)
        ]

    def add_counters(self, sea: State) -> None:
        contents = self.camera, sea, self.land_marks, self.reader, palette.land(0)
        self.labels.add_batch("counters", contents, partial(self._add_counters, sea))

    def add_names(self, sea: State) -> None:
        contents = self.camera, sea, palette.land(0)
        self.labels.add_batch("names", contents, partial(self._add_names, sea))

    def _add_counters(self, sea: State) -> None:
        self._counters = {number: self._add_shield(sea, number) for number in self._in_view}
        for number in self._in_view:
            self._add_tokens(sea, number)
        for arrow in self.land_marks.arrows:
            if arrow.words:
                start = middle(arrow.origin)
                at = start.lerp(nearest(self.camera.grid, start, middle(arrow.to)), 0.55)
                self._add_at(("odds", arrow.to), tokens.tag(arrow.words, self.size * 5 // 4), at)
        for fort, seat, rect in self._forts if self._near else ():
            colour, height = looks.LIVERIES[seat].colour, round(self.size * 0.62)
            bar = tokens.mast_bar(height, colour, len(fort.standing), len(fort.card.guns))
            self.labels.add(("guns", fort.square), bar, rect, rings=2)

    def _add_names(self, sea: State) -> None:
        for number in self._in_view:
            self._add_land_name(sea, number)
        for continent in sea.waters.continents:
            words, (lord, *others) = (
                f"{shortened(continent.name, 30)} +{continent.bonus}",
                {sea.holders[land] for land in continent.lands},
            )
            whole = lord is not None and not others
            inks = (CREAM, looks.LIVERIES[lord or 0].colour) if whole else (GOLD, markers.EDGE)
            self._add_region(words, self.camera.pixel(continent.label), 1.05, *inks)
        for label in sea.waters.board.all("label"):
            name = shortened(label.name, 40)
            self._add_region(name, self.camera.pixel(label.centre), 0.9, "#9fd0ec", "#14507c")

    def draw_minimap(self, screen: Surface, sea: State, box: Rect) -> None:
        self._minimap.draw(screen, box, sea, self._tints(sea), self.camera)

    def draw(
        self,
        screen: Surface,
        sea: State,
        animator: ShipAnimator,
        marks: Marks,
        time: float,
        blend: float,
    ) -> None:
        assert isinstance(animator, ArmyAnimator)
        animator.arrange(max(1, self.least / self.chart.goal.scale))
        super().draw(screen, sea, animator, marks, time, blend)

    def square_meant(
        self, sea: State, animator: ShipAnimator, pixel: tuple[int, int]
    ) -> Square | None:
        """Return the square of the ship, fort or badge that is drawn at a pixel, if one is.

        From close by, the middle of a square means that square, so that none is out of reach.
        """
        camera, under = self.camera, self.camera.square_at(pixel)
        central = under and dist(camera.pixel(middle(under)), pixel) < _OWN_MIDDLE * camera.pitch
        if central and camera.scale >= self.least:
            return None
        sprites = ((ship, animator.afloat.get(ship.id)) for ship in sea.ships)
        ships = {s.id: self.ship_rects[each] for s, each in sprites if each in self.ship_rects}
        found = [(rect.scale_by(0.9), sea.afloat[ship].square) for ship, rect in ships.items()]
        for label in self.labels.placed:
            match label.key:
                case ("armies", int(land)) | ("token", int(land), _):
                    found.append((label.rect, sea.waters.lands[land].heart))
                case ("badges", int(ship)) if ship in sea.afloat:
                    found.append((label.rect, sea.afloat[ship].square))
        found += [(rect.scale_by(0.7), fort.square) for fort, _, rect in self._forts]
        hits = [(dist(rect.center, pixel), at) for rect, at in found if rect.collidepoint(pixel)]
        return min(hits)[1] if hits else None

    def _tints(
        self, sea: State, chosen: int | None = None, pointed: int | None = None
    ) -> list[Tint]:
        """Return the same list for as long as it holds, which tells tiles that nothing changed."""
        if (key := (*sea.holders, chosen, pointed, palette.land(0))) not in self._tint_cache:
            latest = list(self._tint_cache.items())[-1:]
            self._tint_cache = dict([*latest, (key, _land_tints(sea, chosen, pointed))])
        return self._tint_cache[key]

    def _add_region(self, words: str, at: Vector2, size: float, *inks: str) -> None:
        if words.strip():
            shrink = min(1.0, 0.35 + 0.65 * self.camera.scale / self.size)
            picture = text.outlined(words, Face.TITLE, round(self.size * size * shrink), *inks)
            self.add_place_name(picture, picture.get_rect(center=at))

    def _draw_beaches(self, screen: Surface, sea: State) -> None:
        for land, centre, reach, buoys in _booms(sea.waters):
            if self.camera.shows(centre, reach):
                self._draw_boom(screen, buoys, sea.holders[land])

    def _blockades_in(self, sea: State) -> list[Blockade]:
        if not self._blockades or self._blockades[0] is not sea:
            self._blockades = sea, blockades.in_force(sea) if sea.round else []
        return self._blockades[1]

    def _draw_blockades(self, screen: Surface, sea: State) -> None:
        """Draw a cordon round each blockaded harbour, and round any harbour that is pointed at."""
        cordons = {b.land: looks.LIVERIES[b.by].bright for b in self._blockades_in(sea)}
        pointed, harbours = self.land_marks.pointed, map(sea.harbour, range(len(sea.capitals)))
        if sea.waters.options.blockade and pointed is not None and pointed in harbours:
            cordons.setdefault(pointed, "")
        camera, width = self.camera, max(2, round(self.size / 9 + self.camera.scale / 20))
        for land, colour in cordons.items():
            for edge in _cordon(sea.waters, land):
                if camera.shows(edge[0], 1):
                    start, end = camera.pixels(edge, Vector2())
                    if colour:
                        draw.line(screen, markers.EDGE, start, end, width + 2)
                        draw.line(screen, CREAM, start, end, width)
                        draw.line(screen, colour, start, Vector2(start).lerp(end, 0.6), width)
                    else:
                        draw.aaline(screen, CREAM, start, end)

    def _add_ship_labels(self, sea: Sea, animator: ShipAnimator, marks: Marks) -> None:
        """Also count the armies aboard from afar, where a ship has no other badge."""
        super()._add_ship_labels(sea, animator, marks)
        for ship in filter(aboard, sea.ships) if not self.shows_badges else ():
            if rect := self.ship_rects.get(animator.afloat[ship.id]):
                troops = tokens.shield(self.size * 1.05, ship.seat, aboard(ship))
                self.labels.add(("badges", ship.id), troops, rect, _BESIDE, rings=6)

    def _badges(self, sea: Sea, ship: Ship, masts_lost: int) -> list[Surface]:
        flags = [icons.white_flag(self.size)] * self._at_truce(sea, ship.seat)
        return [*flags, *super()._badges(sea, ship, masts_lost)]

    def _at_truce(self, sea: Sea, seat: int | None) -> bool:
        assert isinstance(sea, State)
        return seat is not None and self.reader is not None and bool(sea.truce(self.reader, seat))

    def _draw_fort(self, screen: Surface, fort: Fort, seat: int) -> Rect:
        scale, at = self.camera.scale, self.camera.pixel(middle(fort.square), 0.15)
        owner = looks.LIVERIES[seat].name if fort.standing else "abandoned"
        size = round(scale * 1.6 + self.size * 1.0)
        if fort.standing:
            ring = icons.footing(size, looks.LIVERIES[seat].bright)
            self.put(screen, ring, at + Vector2(0, size * 0.12))
        return self.put_piece(screen, assets.fitted(f"{owner}-fort", size, size), at)

    def _draw_town(self, screen: Surface, sea: State, number: int) -> None:
        size, land = self.size, sea.waters.lands[number]
        if self._near and land.borders:  # an island has no room
            kind = "town" if number in sea.capitals else "village"
            wide = size + self.camera.scale * 3 // 2
            shift = Vector2(size * 0.6 + wide * 0.36, -size * 0.5 - wide * 0.28)
            at = self.camera.pixel(middle(land.heart)) + shift
            self.put(screen, assets.fitted(kind, wide, wide), at)

    def _draw_soldiers(self, screen: Surface, sea: State, number: int) -> None:
        scale, size, holding = self.camera.scale, self.size, sea.holdings[number]
        if holding.armies and scale >= _FIGURES_FROM * size:
            at = self.camera.pixel(middle(sea.waters.lands[number].heart))
            soldier = badges.soldier(holding.seat, round(size * 1.6 + scale * 0.7))
            badge = self._defence(sea, number)
            front = badge.width / 2 + 3 + solid_part(soldier)[0].right - soldier.width / 2
            for rank in reversed(range(1 + sum(holding.armies >= rank for rank in _RANKS))):
                back = Vector2(
                    front + soldier.width * 0.22 * rank, soldier.height * (0.2 + 0.06 * rank)
                )
                self.put_piece(screen, soldier, at - back)

    def _draw_land_marks(self, screen: Surface, number: int, time: float) -> None:
        marks, size = self.land_marks, self._counter_size
        at = self.camera.pixel(middle(self._world.lands[number].heart))
        if number == marks.hinted:
            self.put(screen, markers.frame(size * 3.4, palette.hint(), 130), at)
        if number == marks.chosen:
            self.put(screen, markers.brackets(size * round(2.7 + 0.15 * sin(time * 5), 1)), at)
        elif number in marks.beacons:
            self.put(screen, markers.ring(size * round(2.5 + 0.2 * sin(time * 4), 1), GOLD), at)

    def _add_at(self, key: Hashable, picture: Surface, place: Vector2) -> Rect | None:
        """Add a label that belongs right on a place, and leaves it only for a piece."""
        spot = picture.get_rect(center=self.camera.pixel(place))
        owner = Rect(spot.center, (1, 1))
        return self.labels.add(key, picture, owner, preferred=[spot], rings=9)

    def _defence(self, sea: State, number: int) -> Surface:
        size, holding = self._counter_size, sea.holdings[number]
        shield = badges.count(size, holding.seat, holding.armies)
        truce = self._at_truce(sea, holding.seat)
        return badges.defence(shield, size, holding.walls, truce=truce)

    def _add_shield(self, sea: State, number: int) -> Rect:
        """Add what a land defends with, and return where its other labels gather."""
        land, picture = sea.waters.lands[number], None
        if sea.holdings[number].defenders:
            picture = self._defence(sea, number)
        elif land.suggested and sea.phase is Phase.HOMES:
            picture = icons.star(self._counter_size * 2)
        rect = self._add_at(("armies", number), picture, middle(land.heart)) if picture else None
        return rect or Rect(self.camera.pixel(middle(land.heart)), (1, 1))

    def _add_tokens(self, sea: State, number: int) -> None:
        """Add a land's crown or anchor above its shield, and its gold beside that."""
        size, gold, found = self._counter_size, sea.holdings[number].gold, []
        for seat, home in enumerate(sea.capitals):
            if number in (home, sea.harbour(seat)):
                mark = icons.crown if number == home else icons.anchorage
                found.append((mark(size * 1.25, looks.LIVERIES[seat].colour), ABOVE))
                blockaded = any(each.land == number for each in self._blockades_in(sea))
                found += [(icons.blockade(size * 1.5), ABOVE)] * blockaded
            for other in range(len(sea.capitals)) if number == home and sea.truces else ():
                if sea.truce(seat, other) and self.reader not in (seat, other):
                    flag = icons.white_flag(size * 1.25, looks.LIVERIES[other].bright)
                    found.append((flag, ABOVE))
        if sea.is_wild(number) and (sea.piles[number] or sea.phase is Phase.HOMES):
            found.append((badges.treasure(size, sea.piles[number]), _BESIDE))
        if gold and self._near and sea.round:
            found.append((tokens.coin(size * 1.25, gold), _BESIDE))
        owner = self._counters[number]
        for index, (picture, sides) in enumerate(found):
            spots = [picture.get_rect(center=owner.center)] if owner.width == 1 else []
            key = "token", number, index
            rect = self.labels.add(key, picture, owner, sides, preferred=spots, rings=2)
            if rect and owner.width == 1:
                owner = self._counters[number] = rect

    def _add_land_name(self, sea: State, number: int) -> None:
        scale, size, land = self.camera.scale, self.size, sea.waters.lands[number]
        suggested = land.suggested and sea.phase is Phase.HOMES
        words = shortened(land.name, 40).split()
        if words and (scale >= _NAMES_FROM * size or suggested):
            lines = tuple(words[:3] if scale < 2.2 * size and not suggested else [" ".join(words)])
            letters = size * (13 if scale < 1.2 * size else 16) // 16
            name = nameplate(lines, Face.BOLD, letters, INK, _PALE)
            self.labels.add(("name", number), name, self._counters[number], leader=False)

    def _draw_course(self, screen: Surface, arrow: Arrow) -> None:
        camera, size = self.camera, self.size
        start = camera.pixel(middle(arrow.origin))
        line = nearest(camera.grid, middle(arrow.origin), middle(arrow.to)) - middle(arrow.origin)
        line = Vector2(line.x, -line.y) * camera.pitch
        if (length := line.length() / size) > 2.2:
            side = [(0.9, 0.1), (length - 2, 0.22), (length - 2.1, 0.58)]
            outline = [*side, (length - 1, 0), *((a, -b) for a, b in reversed(side))]
            along = line / length
            points = [start + along * a + along.rotate(90) * b for a, b in outline]
            draw.polygon(screen, arrow.colour, points)
            draw.aalines(screen, markers.EDGE, True, points)


@lru_cache(maxsize=16)
def _cordon(world: World, land: int) -> list[tuple[Vector2, Vector2]]:
    """Return the edges of the waters from which a harbour in that land is blockaded."""
    return outline(world.board.grid, sorted(blockades.waters(world, land)), world.lanes.water)


@lru_cache(maxsize=2)
def _booms(world: World) -> list[tuple[int, Vector2, float, list[Vector2]]]:
    """Return each stretch of beach's land, its centre and radius, and the places of its buoys."""
    booms = []
    for land in range(len(world.lands)):
        for coast in world.coasts(land):
            start, grid = middle(coast[0]), world.board.grid
            if buoys := [nearest(grid, start, at) for at in buoys_round(world, coast)]:
                centre = sum(buoys, Vector2()) / len(buoys)
                booms.append((land, centre, max(map(centre.distance_to, buoys)) + 0.5, buoys))
    return booms


def _land_tints(state: State, chosen: int | None, pointed: int | None) -> list[Tint]:
    tints = []
    for number, holder in enumerate(state.holders):
        light = 0.25 * (number == chosen) + 0.25 * (number == pointed)
        if holder is not None:
            tints.append(Tint(_lightened(palette.land(holder), light), 1, holder))
        else:
            tints.append(Tint((255, 255, 255), float(light > 0), -1 if light else None))
    return [*tints, Tint((0, 0, 0), 0)]


@lru_cache(maxsize=64)
def _lightened(colour: str, share: float) -> tuple[int, int, int]:
    mixed = Color(colour).lerp("white", share)
    return mixed.r, mixed.g, mixed.b


def preview(state: State, frame: Rect, size: int) -> Preview:
    return partial(WorldView(state, frame, size).draw_without_ships, state)
