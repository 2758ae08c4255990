"""Draws one ship in a battle: she turns, heels, trims her sails, shows her damage and sinks."""

from math import atan2, copysign, cos, degrees, pi, radians, sin, tanh, tau
from random import Random

import pygame
from pygame import Rect, Surface, Vector2, draw

from game.client.base import hulls
from game.client.base.clock import STEP
from game.client.board import particle_art
from game.client.board.camera import Camera
from game.client.board.particle_art import ParticleKind
from game.client.modes.battle.framing import SLANT, UPRIGHT, place
from game.client.modes.battle.looks import Look
from game.client.modes.battle.rig import FALLEN, Trim, draw_rig
from game.client.modes.battle.rig_model import rig_model
from game.rules.battle.geometry import SQUARE, turn
from game.rules.battle.sailing import point_of_sail
from game.rules.battle.state import Fate, Ship, Wind

NEVER_PAINTED = 1000
SINKING_SECONDS = 3.0
_EASE = 0.07  # of the way to the trim that the wind asks for, in a step
_FIRES = ((0.55, 0.3), (0.35, -0.45), (0.18, 0.05))  # the hull left when each starts, and where
_SCARS = 14
_CANVAS = 2.3  # model units across her picture, which has room for a mast to fall
_FOAM = "#dff4fb"


def _towards_the_eye(spar: float) -> float:
    """Return a small turn for a spar at that angle from east, so that its sail is not edge-on."""
    return -0.45 * tanh(6 * sin(2 * spar)) * sin(spar) ** 2


class ShipActor:
    def __init__(self, ship: Ship, look: Look, wind: Wind) -> None:
        self.ship = self._before = ship
        self.look = look
        self.age = NEVER_PAINTED  # frames since she was painted
        self.flash = 0.0  # how white a hit has turned her hull
        self.sinking = float(ship.fate is Fate.SUNK)  # from afloat to gone
        self.place, self.heading = place(ship.x, ship.y), float(ship.heading)  # as last posed
        self._plan = hulls.plan(ship.design.kind)
        self._model = rig_model(ship.design.kind, look.emblem)
        self._size = ship.design.length / SQUARE / self._plan.length / 0.95  # squares to a unit
        self._trim = Trim(
            falls=[FALLEN * (n < self._masts_lost) for n in range(len(self._plan.masts))]
        )
        self._roll = self._roll_speed = 0.0  # from a broadside or a blow, on top of her heel
        self._wind = wind
        self._picture, self._painted = Surface((0, 0)), Rect()
        rng = Random(ship.id)
        self._scars = [(rng.uniform(-0.36, 0.3), rng.uniform(-1, 1)) for _ in range(_SCARS)]
        self._ease_trim(1)
        hulls.preload(ship.design.kind, look.livery.band)

    @property
    def gone(self) -> bool:
        return self.sinking >= 1 or self.ship.fate is Fate.GONE

    @property
    def length(self) -> float:
        return self.ship.design.length / SQUARE

    @property
    def fires(self) -> list[Vector2]:
        """Return the places on her deck that are burning."""
        left = self.ship.hull / self.ship.design.hull
        burning = (along for below, along in _FIRES if left < below and self.sinking < 0.5)
        return [self.on_deck(along * self._plan.length / 2, 0) for along in burning]

    def on_deck(self, ahead: float, to_port: float, height: float | None = None) -> Vector2:
        """Return the place of a point in model units, on her deck unless it has a height."""
        rise = self._plan.waist - self._trim.sunk if height is None else height
        flat = Vector2(ahead, to_port).rotate(90 - self.heading / 10)
        return self.place + Vector2(flat.x, flat.y * SLANT + rise * UPRIGHT) * self._size

    def follow(self, ship: Ship, wind: Wind) -> None:
        """Take her state at a new beat."""
        self._before, self.ship, self._wind = self.ship, ship, wind

    def pose(self, share: float) -> None:
        """Put her that share of the way from the last beat to this one."""
        before, ship = self._before, self.ship
        self.place = place(before.x, before.y).lerp(place(ship.x, ship.y), share)
        self.heading = before.heading + turn(before.heading, ship.heading) * share

    def rock(self, to_port: float) -> None:
        self._roll_speed += to_port

    def step(self) -> None:
        self.flash = max(0.0, self.flash - 0.03)
        self._roll_speed -= (self._roll * 45 + self._roll_speed * 3.5) * STEP
        self._roll += self._roll_speed * STEP
        self._trim.heel += self._roll_speed * STEP
        self._ease_trim(_EASE)
        trim = self._trim
        for number, fall in enumerate(trim.falls):
            if number >= self._masts_lost:
                trim.falls[number] = 0  # she may have been mended
            elif abs(fall) < FALLEN:
                trim.falls[number] += copysign(0.004 + abs(fall) * 0.045, fall or trim.boom)
        if self.ship.fate is Fate.SUNK:
            self.sinking = min(1.0, self.sinking + STEP / SINKING_SECONDS)
            trim.sunk = 0.8 * self.sinking**2.2

    @property
    def cost(self) -> int:
        """Return roughly what it costs to paint her, in sails."""
        return 3 + sum(len(mast.sails) for mast in self._model.masts)

    def paint(self, camera: Camera, time: float) -> None:
        """Paint her afresh, on a picture of her own which `draw` then puts on the screen."""
        scale, angle = camera.pitch * self._size, radians(90 - self.heading / 10)
        if self._picture.width < (side := round(scale * _CANVAS)):
            self._picture = Surface((side * 5 // 4, side * 5 // 4), pygame.SRCALPHA)
        picture, at = self._picture, Vector2(self._picture.get_rect().center)
        picture.fill((0, 0, 0, 0), self._painted)
        camera, self.age = camera.shifted(at - camera.pixel(self.place)), 0
        self._draw_wash(picture, camera, time)
        low = at + Vector2(0, self._trim.sunk * scale * 0.45)
        painted = self._draw_hull(picture, low, scale, angle)
        if self.sinking < 0.35:
            self._draw_scars(picture, camera, scale)
        for number, fire in enumerate(self.fires):
            frame, size = int(time * 11) + 3 * number, 0.36 * camera.pitch
            flame = particle_art.picture(ParticleKind.FLAME, frame, size)
            flame.set_alpha(255)
            foot = camera.pixel(fire, -0.04)
            painted.union_ip(picture.blit(flame, flame.get_rect(midbottom=foot)))
        if self.sinking < 0.88:
            model, livery = self._model, self.look.livery
            rig, truck = draw_rig(
                picture, model, self._trim, livery, at=at, scale=scale, angle=angle, time=time
            )
            painted.unionall_ip([rig, self._draw_flag(picture, truck, camera.pitch, time)])
        self._painted = painted.inflate(scale * 0.16, scale * 0.12).clip(picture.get_rect())

    def draw(self, screen: Surface, camera: Camera, time: float) -> None:
        at = camera.pixel(self.place, 0.014 * sin(time * 2.1 + self.ship.id * 2))
        corner = at - self._picture.get_rect().center + self._painted.topleft
        screen.blit(self._picture, corner, self._painted)

    @property
    def _masts_lost(self) -> int:
        built = self.ship.design.masts
        return (built - self.ship.masts) * len(self._plan.masts) // built

    def _ease_trim(self, share: float) -> None:
        ship, trim = self.ship, self._trim
        downwind = radians(turn(self._wind.origin + 1800, ship.heading) / 10)  # positive to port
        drawing = 0.15 if ship.fate else min(1, max(0, point_of_sail(ship, self._wind) - 25) / 55)
        furl = 1 if ship.fate else 1 - ship.canvas / 100
        heel = sin(downwind) * drawing * (0.2 - 0.09 * furl) + 0.12 * ship.swing / ship.design.turn
        if ship.fate is Fate.SUNK:
            heel = copysign(1.1 * self.sinking, trim.boom)
        trim.heel += (heel + self._roll - trim.heel) * share
        bow, brace = radians(90 - ship.heading / 10), max(-0.75, min(0.75, downwind * 0.42))
        boom = copysign(min(1.1, (pi - abs(downwind)) * 0.4), downwind)
        trim.brace += (brace + _towards_the_eye(bow + brace + pi / 2) - trim.brace) * share
        trim.boom += (boom - 0.7 * _towards_the_eye(bow - boom) - trim.boom) * share
        trim.fill += (drawing - trim.fill) * share
        trim.furl += (furl - trim.furl) * min(1, 3 * share)
        trim.torn = 1 - ship.sails / ship.design.sails

    def _draw_wash(self, screen: Surface, camera: Camera, time: float) -> None:
        """Draw the wave that her bow throws to each side."""
        way = self.ship.speed / self.ship.design.speed
        if way < 0.15 or self.sinking:
            return
        for side in (-1, 1):
            inner = [(x, side * y) for x, y in self._plan.waterline[:1:-1]]
            outer = [
                (
                    x - 0.03 * n * way + 0.03,
                    y + side * way * (0.022 + 0.004 * n * (2 + sin(time * 9 - n * 2))),
                )
                for n, (x, y) in enumerate(inner)
            ]
            pixels = [camera.pixel(self.on_deck(x, y, 0)) for x, y in outer + inner[::-1]]
            draw.polygon(screen, _FOAM, pixels)
            draw.aalines(screen, _FOAM, False, pixels[: len(outer)])

    def _draw_hull(self, screen: Surface, at: Vector2, scale: float, angle: float) -> Rect:
        """Draw the nearest baked heading, turned through the little that is left over."""
        nearest = round(angle / tau * hulls.HEADINGS)
        hull = hulls.sprite(self.ship.design.kind, self.look.livery.band, nearest)
        baked = nearest * tau / hulls.HEADINGS
        seen, drawn = (atan2(sin(each) * SLANT, cos(each)) for each in (angle, baked))
        tilt = degrees((seen - drawn + pi) % tau - pi) + 22 * self.sinking * cos(angle)
        zoom = scale / hulls.PIXELS_A_UNIT
        picture = pygame.transform.smoothscale_by(pygame.transform.rotate(hull.picture, tilt), zoom)
        if self.flash:
            picture.fill([round(170 * self.flash)] * 3, special_flags=pygame.BLEND_RGB_ADD)
        if self.sinking:
            tint = pygame.Color("white").lerp((14, 80, 135), min(1, self.sinking**1.5 * 2.2))
            tint.a = round(255 * min(1, 2.4 * (1 - self.sinking)))
            picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
        middle = Vector2(hull.rect.topleft) + Vector2(hull.rect.size) / 2
        return screen.blit(picture, at + middle.rotate(-tilt) * zoom - Vector2(picture.size) / 2)

    def _draw_scars(self, screen: Surface, camera: Camera, scale: float) -> None:
        count = round(_SCARS * (1 - self.ship.hull / self.ship.design.hull))
        beam = self._plan.waterline[2][1]
        for along, across in self._scars[:count]:
            at = camera.pixel(self.on_deck(along * self._plan.length, across * beam * 0.85))
            draw.aacircle(screen, "#6b4524", at, scale * 0.019)
            draw.aacircle(screen, "#120b07", at, scale * 0.012)

    def _draw_flag(self, screen: Surface, truck: Vector2, pitch: float, time: float) -> Rect:
        """Draw a pennant that streams down the wind. One that has struck flies white."""
        way = Vector2(0, pitch).rotate(self._wind.origin / 10).elementwise() * Vector2(1, SLANT)
        upper, lower = [], []
        for number in range(7):
            share = number / 6
            at = (
                truck
                + way * 0.42 * share
                + Vector2(0.02 * pitch * share * sin(time * 9 - number * 1.3))
            )
            across = Vector2(0.02 * abs(way.y) / SLANT, 0.05 * pitch) * (1.05 - share)
            upper.append(at - across)
            lower.append(at + across)
        colour = "white" if self.ship.fate is Fate.STRUCK else self.look.livery.flag
        draw.polygon(screen, colour, upper + lower[::-1])
        return draw.aalines(screen, "#f6ecd2", True, upper + lower[::-1])
