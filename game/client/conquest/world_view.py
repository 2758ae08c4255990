"""Draws the world: who holds what, armies, forts and gold, and the minimap."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin
from typing import NamedTuple

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2, draw

from game.client import art
from game.client.catalogue import Preview
from game.client.chart import nameplates, scenery, signs
from game.client.chart.camera import Camera, middle, nearest
from game.client.conquest.atlas import atlas_of
from game.client.conquest.spyglass import Spyglass
from game.client.conquest.terrain import Dye
from game.client.naval import looks, tokens
from game.client.naval.sea_view import SeaView
from game.client.ui import lettering, palette
from game.client.ui.style import BRASS, CREAM, GOLD, INK, Face
from game.core.grid import Square
from game.rules.conquest.state import Fort, Phase, State
from game.rules.conquest.world import World

_EMPTY = ("#e9d9a8", "#cfd3a0", "#dcc9b4", "#ecd39a", "#c9cba8", "#e4c9a4")  # by continent
_PALE = "#fff6dc"
_NAMES_FROM, _FIGURES_FROM = 0.9, 1.2  # squares to a letter's height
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


@signs.sign
def crown(page: Surface, s: int, colour: str) -> None:
    """A home."""
    edge = [
        (0.06, 0.22),
        (0.3, 0.48),
        (0.5, 0.12),
        (0.7, 0.48),
        (0.94, 0.22),
        (0.82, 0.86),
        (0.18, 0.86),
    ]
    points = [(x * s, y * s) for x, y in edge]
    draw.polygon(page, GOLD, points)
    draw.rect(page, colour, FRect(s * 0.17, s * 0.64, s * 0.66, s * 0.22))
    draw.lines(page, signs.EDGE, True, points, s // 14 + 1)


@signs.sign
def anchorage(page: Surface, s: int, colour: str) -> None:
    """A harbour away from home."""
    draw.circle(page, CREAM, (s / 2, s / 2), s / 2)
    draw.circle(page, colour, (s / 2, s / 2), s * 0.43)
    signs.anchor(page, FRect(page.get_rect()).scale_by(0.58), CREAM)


@signs.sign
def star(page: Surface, s: int) -> None:
    """A suggested home."""
    tips = [
        Vector2(0, -s * (0.22 if n % 2 else 0.48)).rotate(36 * n) + Vector2(s / 2)
        for n in range(10)
    ]
    draw.polygon(page, GOLD, tips)
    draw.lines(page, signs.EDGE, True, tips, s // 18 + 1)


def figure(seat: int, size: float) -> Surface:
    return art.fitted(f"{looks.LIVERIES[seat].name}-army.png", round(size), round(size))


@lru_cache(maxsize=128)
def _dye(colour: str, strength: float, light: float) -> Dye:
    tint = Color(colour).lerp("white", light)
    return Dye(tint.r, tint.g, tint.b, strength)


class WorldView(SeaView[State]):
    def __init__(self, state: State, camera: Camera, size: int) -> None:
        super().__init__(camera, size)
        self.land_marks = LandMarks()
        self._atlas = atlas_of(state.waters)
        self._dyed: dict[object, list[Dye]] = {}
        self._minimap: tuple[list[Dye], Surface] | None = None

    @property
    def sharp(self) -> bool:
        return self._atlas.sharp

    def draw_places(self, screen: Surface, sea: State, time: float) -> None:
        camera, world = self.camera, sea.waters
        marks = self.land_marks
        self._atlas.draw(screen, camera, self._dyes(sea, marks.chosen, marks.pointed), time)
        screen.fblits(list(scenery.landmarks(world.board, camera)))
        for label in world.board.all("label"):
            self._write(
                screen, label.name[:40], camera.pixel(label.centre), 0.9, "#9fd0ec", "#14507c"
            )
        for continent in world.continents:
            words = f"{continent.name[:30]} +{continent.bonus}"
            self._write(screen, words, camera.pixel(continent.label), 0.95, GOLD, signs.EDGE)
        if camera.scale >= _NAMES_FROM * self.size:
            self._draw_beaches(screen, sea)
        for holding in sea.holdings:
            if holding.fort and holding.seat is not None:
                self._draw_fort(screen, holding.fort, holding.seat)
        for site in self.land_marks.sites:
            camera.stamp(screen, signs.frame(camera.scale * 0.9, GOLD, 170), site)
        for number, land in enumerate(world.lands):
            if camera.shows(middle(land.heart), 5):
                self._draw_ground(screen, sea, number)

    def draw_tokens(self, screen: Surface, sea: State, time: float) -> None:
        camera, marks = self.camera, self.land_marks
        for arrow in marks.arrows:
            self._draw_course(screen, arrow)
        ships = self.room_of_ships(sea)
        for number, land in enumerate(sea.waters.lands):
            if camera.shows(middle(land.heart), 3):
                self._draw_name(screen, sea, number, ships)
                self._draw_gold(screen, sea, number)
                self._draw_counters(screen, sea, number, time)
        for arrow in marks.arrows:
            start = middle(arrow.origin)
            if arrow.words:
                at = camera.pixel(start.lerp(nearest(camera.grid, start, middle(arrow.to)), 0.55))
                self._put(screen, tokens.tag(arrow.words, self.size * 5 // 4), at)

    def draw_minimap(self, screen: Surface, sea: State, box: Rect) -> None:
        camera, grid, dyes = self.camera, self.camera.grid, self._dyes(sea)
        if not self._minimap or (self._minimap[0], self._minimap[1].size) != (dyes, box.size):
            self._minimap = dyes, pygame.transform.smoothscale(self._atlas.overview(dyes), box.size)
        screen.blit(self._minimap[1], box)
        zoom = box.width / grid.width

        def at(place: Vector2) -> Vector2:
            return Vector2(box.x + place.x * zoom, box.bottom - place.y * zoom)

        screen.set_clip(box)
        for ship in sea.ships:
            draw.circle(screen, "white", at(middle(ship.square)), self.size / 6)
            draw.circle(
                screen, looks.LIVERIES[ship.seat].bright, at(middle(ship.square)), self.size / 8
            )
        centre = camera.centre
        centre.x = centre.x % grid.width if grid.wrap else centre.x
        seen = Rect((0, 0), Vector2(camera.area[2:]) * zoom / camera.scale).move_to(
            center=at(centre)
        )
        for lap in (-1, 0, 1) if grid.wrap else (0,):
            draw.rect(screen, "white", seen.move(lap * box.width, 0), max(1, self.size // 12))
        screen.set_clip(None)
        draw.rect(screen, BRASS, box.inflate(4, 4), 2)

    def _dyes(self, sea: State, chosen: int | None = None, pointed: int | None = None) -> list[Dye]:
        if (key := (*sea.holders, chosen, pointed, palette.land(0))) not in self._dyed:
            self._dyed = {**dict(list(self._dyed.items())[-1:]), key: _dyes(sea, chosen, pointed)}
        return self._dyed[key]

    def _write(self, screen: Surface, words: str, at: Vector2, size: float, *inks: str) -> None:
        if words.strip():
            shrink = min(1.0, 0.35 + 0.65 * self.camera.scale / self.size)
            picture = lettering.outlined(words, Face.TITLE, round(self.size * size * shrink), *inks)
            self._put(screen, picture, at)

    def _draw_beaches(self, screen: Surface, sea: State) -> None:
        camera, world = self.camera, sea.waters
        area = Rect(camera.area).inflate(4, 4)
        for land, first, bounds, buoys in _outlines(world, camera.scale):
            start = camera.pixel(middle(first))
            if area.colliderect(bounds.move(start)):
                self._draw_boom(screen, (start + at for at in buoys), sea.holders[land])

    def _draw_fort(self, screen: Surface, fort: Fort, seat: int) -> None:
        scale, at = self.camera.scale, self.camera.pixel(middle(fort.square))
        owner, size = (
            looks.LIVERIES[seat].name if fort.standing else "abandoned",
            round(scale * 2 + self.size * 0.7),
        )
        self._put(screen, art.fitted(f"{owner}-fort.png", size, size), at - (0, scale * 0.15))
        if scale >= _NAMES_FROM * self.size:
            colour, guns = looks.LIVERIES[seat].colour, len(fort.card.guns)
            bar = tokens.mast_bar(max(5, round(scale * 0.25)), colour, len(fort.standing), guns)
            self._put(screen, bar, at + Vector2(0, scale * 0.5))

    def _draw_ground(self, screen: Surface, sea: State, number: int) -> None:
        """Its town, and the soldiers who stand in it."""
        scale, size, land = self.camera.scale, self.size, sea.waters.lands[number]
        at, holding = self.camera.pixel(middle(land.heart)), sea.holdings[number]
        if scale >= _NAMES_FROM * size and land.borders:  # an island has no room
            kind, wide = "town" if number in sea.capitals else "village", size + scale * 3 // 2
            town = art.fitted(f"{kind}.png", wide, wide)
            self._put(
                screen, town, at + Vector2(size * 0.6 + wide * 0.36, -size * 0.5 - wide * 0.28)
            )
        if holding.armies and holding.seat is not None and scale >= _FIGURES_FROM * size:
            soldier = figure(holding.seat, size * 1.6 + scale * 0.7)
            ranks = 1 + sum(holding.armies >= rank for rank in _RANKS)
            for rank in reversed(range(ranks)):
                shift = Vector2(
                    -size * 1.15 - soldier.width * 0.22 * rank,
                    -soldier.height * (0.2 + 0.06 * rank),
                )
                self._put(screen, soldier, at + shift)

    def _draw_name(self, screen: Surface, sea: State, number: int, ships: list[Rect]) -> None:
        scale, size, land = self.camera.scale, self.size, sea.waters.lands[number]
        suggested = land.suggested and sea.phase is Phase.HOMES
        if (words := land.name[:40].split()) and (scale >= _NAMES_FROM * size or suggested):
            lines = tuple(words[:3] if scale < 2.2 * size and not suggested else [" ".join(words)])
            letters = size * (13 if scale < 1.2 * size else 16) // 16
            name = nameplates.plate(lines, Face.BOLD, letters, INK, _PALE)
            counters = Rect(0, 0, size * 4.6, size * 2.9)
            counters.midbottom = self.camera.rect(land.heart).move(0, size).center
            spots = nameplates.round_about(counters, name.size)
            screen.blit(name, nameplates.clearest(spots, ships))

    def _draw_gold(self, screen: Surface, sea: State, number: int) -> None:
        land, holding, seat = sea.waters.lands[number], sea.holdings[number], sea.holders[number]
        near = self.camera.scale >= _NAMES_FROM * self.size
        at, size = self.camera.pixel(middle(land.heart)), self.size * (1 if near else 0.8)
        beside = at + Vector2(size * 1.6 * (seat is not None or land.suggested), 0)
        if sea.is_wild(number) and (sea.piles[number] or sea.phase is Phase.HOMES):
            self._put(screen, tokens.hoard(size * 1.7), beside)
            if sea.piles[number]:
                self._put(screen, tokens.tag(str(sea.piles[number]), round(size * 1.15)), beside)
            beside += Vector2(size * 1.5, 0)
        if holding.gold and near and sea.round:
            self._put(screen, tokens.coin(size * 1.25, holding.gold), beside)

    def _draw_counters(self, screen: Surface, sea: State, number: int, time: float) -> None:
        land, holding, marks = sea.waters.lands[number], sea.holdings[number], self.land_marks
        near = self.camera.scale >= _NAMES_FROM * self.size
        at, size = self.camera.pixel(middle(land.heart)), self.size * (1 if near else 0.8)
        seat = sea.holders[number]
        if number == marks.hinted:
            self._put(screen, signs.frame(size * 3.4, palette.hint(), 130), at)
        if number == marks.chosen:
            self._put(screen, signs.brackets(size * round(2.7 + 0.15 * sin(time * 5), 1)), at)
        elif number in marks.beacons:
            self._put(screen, signs.ring(size * round(2.5 + 0.2 * sin(time * 4), 1), GOLD), at)
        if seat is not None:
            self._put(
                screen,
                tokens.shield(
                    size * (1.75 if holding.armies < 10 else 2.15), seat, holding.armies or None
                ),
                at,
            )
        elif land.suggested and sea.phase is Phase.HOMES:
            self._put(screen, star(size * 2), at)
        for owner, home in enumerate(sea.capitals):
            if number in (home, sea.harbour(owner)):
                mark = crown if number == home else anchorage
                self._put(
                    screen, mark(size * 1.25, looks.LIVERIES[owner].colour), at - (0, size * 1.35)
                )

    def _draw_course(self, screen: Surface, arrow: Arrow) -> None:
        camera, size = self.camera, self.size
        start = camera.pixel(middle(arrow.origin))
        line = nearest(camera.grid, middle(arrow.origin), middle(arrow.to)) - middle(arrow.origin)
        line = Vector2(line.x, -line.y) * camera.scale
        if (length := line.length() / size) > 2.2:
            side = [(0.9, 0.1), (length - 2, 0.22), (length - 2.1, 0.58)]
            outline = [*side, (length - 1, 0), *((a, -b) for a, b in reversed(side))]
            along = line / length
            points = [start + along * a + along.rotate(90) * b for a, b in outline]
            draw.polygon(screen, arrow.colour, points)
            draw.aalines(screen, signs.EDGE, True, points)


@lru_cache(maxsize=2)
def _outlines(world: World, scale: int) -> list[tuple[int, Square, Rect, list[Vector2]]]:
    """For each stretch of beach: its land, its first square, and pixels from that one's middle."""
    outlines = []
    for land in range(len(world.lands)):
        for coast in world.coasts(land):
            camera = Camera(
                world.board.grid, (0, 0, 1, 1), scale, -coast[0].x * scale, 0, roams=True
            )
            origin, rects = (
                camera.pixel(middle(coast[0])),
                [camera.rect(square) for square in coast],
            )
            buoys = [at - origin for at in camera.boom(coast, world.lanes.water)]
            outlines.append((land, coast[0], rects[0].unionall(rects).move(-origin), buoys))
    return outlines


def _dyes(state: State, chosen: int | None, pointed: int | None) -> list[Dye]:
    dyes = []
    for number, land in enumerate(state.waters.lands):
        light = 0.18 * (number == chosen) + 0.14 * (number == pointed)
        if (holder := state.holders[number]) is not None:
            dyes.append(_dye(palette.land(holder), 0.95, light))
        else:
            dyes.append(_dye(_EMPTY[(land.continent or 0) % len(_EMPTY)], 0.7, min(1, light * 5)))
    return [*dyes, _dye(_EMPTY[0], 0, 0)]


def preview(state: State, frame: Rect, size: int) -> Preview:
    view = WorldView(state, Spyglass(state.waters.board.grid, frame, 1).camera, size)

    def show(screen: Surface, time: float) -> None:
        view.draw_places(screen, state, time)
        view.draw_tokens(screen, state, time)

    return show
