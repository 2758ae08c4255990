"""Draws the ships, and the marks round them, over a game's own chart."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, repeat
from math import sin
from typing import Any, Generic, TypeVar

import pygame
from pygame import Surface, Vector2

from game.client.board import markers
from game.client.board.camera import middle, nearest, outline
from game.client.board.labels import ABOVE
from game.client.board.piece_view import PieceView
from game.client.board.renderer import ChartRenderer
from game.client.modes.naval import looks, tokens, words
from game.client.modes.naval.marking import Marks
from game.client.modes.naval.ship_animations import ShipAnimator
from game.client.ui.style import CREAM, GOLD
from game.core.grid import Square
from game.rules.naval.cards import Boon
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship
from game.rules.naval.waters import Waters

S = TypeVar("S", bound=Sea)

_SHADES = 4  # of how likely she is to reach a square
_DANGER_SIZES = ((0, 0.25, 0.2), (0.25, 0.6, 0.33), (0.6, 2, 0.5))  # two chances, and squares
_BADGES_FROM = 0.9  # squares to a letter's height; below that they would hide her


def buoys_round(waters: Waters[Any], beaches: Collection[Square]) -> list[Vector2]:
    """Return the places of a string of buoys between those beaches and the open sea."""
    edges = outline(waters.board.grid, beaches, waters.lanes.water)
    return [start.lerp(end, along) for start, end in edges for along in (0.25, 0.75)]


@lru_cache(maxsize=96)
def _in_a_row(*badges: Surface) -> Surface:
    height = max(badge.height for badge in badges)
    row, _ = tokens.in_a_row([badges], (sum(badge.width for badge in badges) + height, height))
    return row.subsurface(row.get_bounding_rect())


class SeaView(PieceView, ABC, Generic[S]):
    def __init__(self, chart: ChartRenderer, size: int) -> None:
        super().__init__(chart, size)
        self.least = round(size * 1.3)

    @property
    def sharp(self) -> bool:
        """Return whether the chart is fully painted."""
        return self.chart.sharp

    @property
    def shows_badges(self) -> bool:
        return self.camera.scale >= _BADGES_FROM * self.size

    @abstractmethod
    def draw_places(self, screen: Surface, sea: S, time: float) -> None:
        """Draw the chart, and what stands on it."""

    @abstractmethod
    def add_counters(self, sea: S) -> None:
        """Add the labels that say what each place holds, which come before the ships' badges."""

    @abstractmethod
    def add_names(self, sea: S) -> None:
        """Add the names of places, which come after the ships' badges."""

    def draw_without_ships(self, sea: S, screen: Surface, time: float) -> None:
        self.begin()
        self.draw_places(screen, sea, time)
        self.add_counters(sea)
        self.add_names(sea)
        self.labels.draw(screen)

    def draw(
        self,
        screen: Surface,
        sea: S,
        animator: ShipAnimator,
        marks: Marks,
        time: float,
        blend: float,
    ) -> None:
        def add_labels() -> None:
            self.add_counters(sea)
            self._add_ship_labels(sea, animator, marks)
            self.add_names(sea)

        screen.set_clip(self.camera.area)
        self.begin()
        self.draw_places(screen, sea, time)
        if any(marks):  # or every mark's picture would be made for each zoom of a bot's turn
            shifts = {ship.square: animator.afloat[ship.id].shift for ship in sea.ships}
            self._draw_marks(screen, marks, shifts, time)
        for ship in sea.ships:
            if ship.tow is not None:
                start, end = (animator.afloat[each].waterline for each in (ship.id, ship.tow))
                ends = self.camera.pixel(start), self.camera.pixel(end)
                pygame.draw.line(screen, "#e8c88a", *ends, max(2, self.camera.scale // 14))
        self.draw_pieces(screen, animator, add_labels, time, blend, marks.hint)
        screen.set_clip(None)

    def _draw_marks(
        self, screen: Surface, marks: Marks, shifts: Mapping[Square, Vector2], time: float
    ) -> None:
        def round_ships(picture: Surface, *squares: Square | None, down: float = 0) -> None:
            for square in filter(None, squares):
                east, north = shifts.get(square, (0, 0))
                stamp(screen, picture, square, offset=(east, down - north))

        scale, stamp = self.camera.scale, self.camera.stamp
        wide = max(scale, self.least)  # for the marks that must show round a ship
        for wake in marks.wakes:
            self._dot_along(screen, wake, "#9fd0ec", 0.03)
        for shade in range(_SHADES + 1):
            squares = (s for s, likely in marks.prospects if round(likely * _SHADES + 0.3) == shade)
            stamp(screen, markers.wash(scale, "white", 10 + 12 * shade), *squares)
        guns = (
            markers.threat(scale * 0.5) if marks.covered_by_foe else markers.in_range(scale * 0.32)
        )
        stamp(screen, guns, *marks.covered)
        for least, most, size in _DANGER_SIZES:
            squares = (square for square, chance in marks.danger if least <= chance < most)
            stamp(screen, markers.threat(scale * size), *squares)
        for line in marks.threats:
            self._dot_along(screen, line, markers.ALARM, 0.045)
        round_ships(markers.halo(wide * 1.75), *{*marks.ready, marks.selected}, down=0.16)
        stamp(screen, markers.frame(scale, CREAM, 24), marks.pointed)
        pulse = round(1.7 + 0.06 * sin(time * 5), 2)
        round_ships(markers.brackets(wide * pulse // 2 * 2), marks.selected)
        round_ships(markers.burst(wide * 2.1), *marks.rams)
        round_ships(markers.crosshair(wide * 1.9), *dict.fromkeys(marks.targets))
        self._dot_along(screen, marks.track, GOLD, 0.07)
        stamp(screen, markers.dot(scale * 0.3), *marks.plain)
        stamp(screen, markers.bullseye(scale * 0.46), *marks.gunning)
        stamp(screen, markers.diamond(scale * 0.5), *marks.risky)
        for line in marks.aimed:
            self.draw_arrow(screen, *line, markers.ALARM)
        stamp(screen, markers.frame(scale * 1.15, "white", 0), marks.cursor)

    def _add_ship_labels(self, sea: Sea, animator: ShipAnimator, marks: Marks) -> None:
        sprites = ((ship, animator.afloat[ship.id]) for ship in sea.ships)
        in_view = [
            (ship, each) for ship, each in sprites if each in self.ship_rects and not each.sunk
        ]
        rects = {ship.square: self.ship_rects[sprite] for ship, sprite in in_view}
        for (_, target), chance in marks.shots:
            if target in rects:
                odds = tokens.tag(chance, self.size * 5 // 4)
                self.labels.add(("odds", target), odds, rects[target], ABOVE, rings=8)
        if marks.risk:
            square, chance = marks.risk
            size = self.size * 5 // 4
            risk = _in_a_row(markers.threat(size), tokens.tag(chance, size, "#ffb4a6"))
            owner = rects.get(square, self.camera.rect(square))
            self.labels.add(("risk", square), risk, owner, ABOVE, rings=8)
        if not self.shows_badges:
            return
        rows = [(s, _in_a_row(*self._badges(sea, s, sprite.masts_lost))) for s, sprite in in_view]
        # Wide rows go last, or one would take the room under a neighbour.
        for ship, row in sorted(rows, key=lambda each: each[1].width > self.camera.scale):
            self.labels.add(("badges", ship.id), row, rects[ship.square], rings=10)

    def _badges(self, sea: Sea, ship: Ship, masts_lost: int) -> list[Surface]:
        """Return the badges that say what state a ship is in, and what she carries."""
        scale, built = max(self.camera.scale, self.least), len(ship.card.guns)
        small, order = min(self.size * 1.5, max(self.size, scale * 0.36)), sea.order_of(ship)
        colour = looks.LIVERIES[ship.seat].colour
        badges = [tokens.mast_bar(round(small * 0.62), colour, built - masts_lost, built)]
        if armies := sum(person.passenger for person in ship.crew):
            badges.append(tokens.shield(small * 1.2, ship.seat, armies))
        if ship.coins:
            badges.append(tokens.purse(small * 1.15, len(ship.coins)))
        if ship.treasures:
            cursed = any(treasure.kind is Boon.CURSE for treasure in ship.treasures)
            badges.append(tokens.gem(small * 0.8, cursed))
        if order and order.dice:
            badges.append(tokens.lettered_die(small * 1.1, order.dice[0], str(order.roll)))
        elif ship.tangled or ship.pinned is not None:
            badges.append(tokens.tag(words.plight(sea, ship), self.size, GOLD))
        return badges

    def _draw_boom(self, screen: Surface, buoys: Sequence[Vector2], seat: int | None) -> None:
        """Draw the buoys round a beach, in its holder's colour."""
        scale = self.camera.scale
        buoy = (
            markers.speck(2 + scale * 0.06, CREAM)
            if seat is None
            else markers.buoy(3 + scale * 0.15, looks.LIVERIES[seat].bright)
        )
        screen.fblits(zip(repeat(buoy), self.camera.pixels(buoys, -Vector2(buoy.size) / 2)))

    def _dot_along(self, screen: Surface, way: Sequence[Square], colour: str, size: float) -> None:
        camera, dot = self.camera, markers.speck(self.camera.scale * size * 2 + 1, colour)
        for start, end in pairwise(map(middle, way)):
            end = nearest(camera.grid, start, end)
            steps = round(start.distance_to(end) * 3)
            for step in range(1, steps + 1):
                self.put(screen, dot, camera.pixel(start.lerp(end, step / steps)))
