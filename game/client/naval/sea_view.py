"""Draws the ships, and the marks round them, over a game's own chart."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sin
from typing import Generic

import pygame
from pygame import Rect, Surface, Vector2

from game.client.chart import signs
from game.client.chart.camera import Camera, middle, nearest
from game.client.naval import looks, tokens, words
from game.client.naval.marking import Marks
from game.client.naval.squadrons import Squadrons
from game.client.ui import palette
from game.client.ui.style import CREAM, GOLD
from game.core.grid import Square
from game.rules.naval.cards import Boon
from game.rules.naval.scribe import S
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_SHADES = 4  # of how likely she is to reach a square
_BADGES_FROM = 0.9  # squares to a letter's height; below that they would hide her


class SeaView(ABC, Generic[S]):
    def __init__(self, camera: Camera, size: int) -> None:
        """`size` is that of its lettering."""
        self.camera = camera
        self.size = size

    @property
    @abstractmethod
    def sharp(self) -> bool:
        """Whether the chart is fully painted."""

    @property
    def _least(self) -> int:
        """Ships shrink no further than to squares of this size, on a chart that can be zoomed."""
        return round(self.size * 1.3) * self.camera.roams

    @abstractmethod
    def draw_places(self, screen: Surface, sea: S, time: float) -> None: ...

    def draw_tokens(self, screen: Surface, sea: S, time: float) -> None:
        """Whatever no ship may hide."""
        return

    def room_of_ships(self, sea: Sea) -> list[Rect]:
        """What each takes up on the screen, sails and all."""
        side = max(self.camera.scale, self._least)
        sails = Rect(0, 0, side * 1.3, side * 1.6)
        return [sails.move_to(center=self.camera.pixel(middle(s.square), 0.2)) for s in sea.ships]

    def draw(
        self, screen: Surface, sea: S, fleets: Squadrons, marks: Marks, time: float, blend: float
    ) -> None:
        camera = self.camera
        screen.set_clip(camera.area)
        self.draw_places(screen, sea, time)
        self._draw_under(screen, marks)
        fleets.effects.draw(screen, camera, blend, afloat=True)
        ships = sorted(sea.ships, key=lambda ship: -fleets.afloat[ship.id].place.y)
        places = {ship.id: camera.pixel(fleets.afloat[ship.id].seen_at(blend)) for ship in ships}
        for ship in ships:
            if ship.tow is not None:
                ends = [places[each] + (0, camera.scale * 0.15) for each in (ship.id, ship.tow)]
                pygame.draw.line(screen, "#e8c88a", ends[0], ends[1], max(2, camera.scale // 14))
        ships = [ship for ship in ships if camera.shows(fleets.afloat[ship.id].place, 2)]
        for ship in ships:
            fleets.afloat[ship.id].draw(screen, camera, time, blend, self._least)
        for ship in ships:
            vessel = fleets.afloat[ship.id]
            if not vessel.sunk and camera.scale >= _BADGES_FROM * self.size:
                self._draw_badges(screen, sea, ship, vessel.masts_lost, places[ship.id])
        self.draw_tokens(screen, sea, time)
        self._draw_over(screen, sea, marks, time)
        fleets.effects.draw(screen, camera, blend, afloat=False)
        if jolt := fleets.effects.jolt * camera.scale:
            screen.scroll(round(jolt.x), round(jolt.y))
        for flourish in fleets.flourishes:
            if not camera.roams or camera.shows(flourish.place, 3):
                flourish.draw(screen, camera, self.size)
        screen.set_clip(None)

    def _draw_under(self, screen: Surface, marks: Marks) -> None:
        scale, stamp = self.camera.scale, self.camera.stamp
        for wake in marks.wakes:
            self._dot_along(screen, wake, "#9fd0ec", 0.03)
        for square, likely in marks.prospects:
            shade = round(likely * _SHADES + 0.3)
            stamp(screen, signs.wash(scale, "white", 14 + 15 * shade), square)
        stamp(screen, signs.covered(scale, signs.ALARM), *marks.covered)
        stamp(
            screen, signs.ring(scale * 1.1, GOLD), *(s for s in marks.ready if s != marks.selected)
        )
        stamp(screen, signs.frame(scale, CREAM, 24), marks.pointed)
        stamp(screen, signs.frame(scale * 1.16, GOLD, 150), marks.selected)
        stamp(screen, signs.frame(scale, signs.ALARM, 110), *marks.targets)

    def _draw_over(self, screen: Surface, sea: Sea, marks: Marks, time: float) -> None:
        camera, scale, stamp = self.camera, self.camera.scale, self.camera.stamp
        self._dot_along(screen, marks.track, GOLD, 0.07)
        stamp(screen, signs.dot(scale * 0.34), *marks.plain)
        stamp(screen, signs.bullseye(scale * 0.46), *marks.gunning)
        stamp(screen, signs.diamond(scale * 0.5), *marks.risky)
        for line, _ in marks.shots:
            self._draw_arrow(screen, line, signs.ALARM)
        if marks.hint:
            self._draw_arrow(screen, marks.hint, palette.hint())
        stamp(screen, signs.crosshair(scale * 1.15), *marks.targets)
        for (_, target), chance in marks.shots:
            # On the seaward side, clear of an island's count of coins.
            rise = 0.9 if Square(target.x, target.y + 1) in sea.waters.lanes.water else -1.1
            self._put(
                screen, tokens.tag(chance, self.size * 5 // 4), camera.pixel(middle(target), rise)
            )
        pulse = round(1.35 + 0.07 * sin(time * 5), 2)
        stamp(screen, signs.brackets(scale * pulse // 2 * 2), marks.selected)
        stamp(screen, signs.frame(scale * 1.15, "white", 0), marks.cursor)

    def _draw_badges(self, screen: Surface, sea: Sea, ship: Ship, lost: int, at: Vector2) -> None:
        scale = max(self.camera.scale, self._least)
        built, order = len(ship.card.guns), sea.order_of(ship)
        colour, small = looks.LIVERIES[ship.seat].colour, max(self.size, scale * 0.4)
        bar = tokens.mast_bar(max(5, round(scale * 0.25)), colour, built - lost, built)
        self._put(screen, bar, at + Vector2(0, scale * 0.45))
        if ship.coins:
            self._put(
                screen,
                tokens.purse(small * 1.15, len(ship.coins)),
                at + Vector2(0.45, 0.05) * scale,
            )
        if armies := sum(person.passenger for person in ship.crew):
            shield = tokens.shield(small * 1.2, ship.seat, armies)
            self._put(screen, shield, at + Vector2(-0.7, 0.1) * scale)
        elif ship.treasures:
            cursed = any(treasure.kind is Boon.CURSE for treasure in ship.treasures)
            self._put(screen, tokens.gem(small * 0.8, cursed), at + Vector2(-0.45, 0.1) * scale)
        if order and order.dice:
            die = tokens.lettered_die(small * 1.1, order.dice[0], str(order.roll))
            self._put(screen, die, at + Vector2(-0.45, -0.45) * scale)
        elif ship.tangled or ship.pinned is not None:
            tag = tokens.tag(words.plight(sea, ship), self.size * 7 // 8, GOLD)
            self._put(screen, tag, at + Vector2(0, scale * 0.58 + self.size * 0.4))

    def _draw_arrow(self, screen: Surface, line: tuple[Square, Square], colour: str) -> None:
        start = middle(line[0])
        end = nearest(self.camera.grid, start, middle(line[1]))
        picture = signs.arrow(self.camera.scale, int(end.x - start.x), int(end.y - start.y), colour)
        self._put(screen, picture, self.camera.pixel((start + end) / 2))

    def _draw_boom(self, screen: Surface, buoys: Iterable[Vector2], seat: int | None) -> None:
        """Round a beach, in its holder's colour."""
        scale = self.camera.scale
        buoy = (
            signs.speck(2 + scale * 0.06, CREAM)
            if seat is None
            else signs.buoy(3 + scale * 0.15, looks.LIVERIES[seat].bright)
        )
        screen.fblits([(buoy, at - (buoy.width / 2, buoy.height / 2)) for at in buoys])

    def _dot_along(self, screen: Surface, way: Sequence[Square], colour: str, size: float) -> None:
        camera, dot = self.camera, signs.speck(self.camera.scale * size * 2 + 1, colour)
        for start, end in pairwise(map(middle, way)):
            end = nearest(camera.grid, start, end)
            steps = round(start.distance_to(end) * 3)
            for step in range(1, steps + 1):
                self._put(screen, dot, camera.pixel(start.lerp(end, step / steps)))

    def _put(self, screen: Surface, picture: Surface, at: Vector2) -> None:
        rect = picture.get_rect(center=at)
        screen.blit(picture, rect if self.camera.roams else rect.clamp(self.camera.area))
