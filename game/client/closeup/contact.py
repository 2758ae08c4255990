"""Stages the fights of hull against hull: a ram and a boarding."""

from math import pi, sin

import pygame
from pygame import Surface, Vector2

from game.client.audio import Cue, PlaySound
from game.client.base.clock import Script, after, over, together
from game.client.board import figures
from game.client.board.camera import Camera
from game.client.board.figures import Pose
from game.client.board.particles import ParticleKind
from game.client.closeup import troops
from game.client.closeup.arena import in_squares
from game.client.closeup.cannonades import SEA, ship_of
from game.client.closeup.fight import Fight, Outcome
from game.client.closeup.ship import ShipActor
from game.client.closeup.stage import Stage
from game.client.closeup.targets import ShipTarget
from game.client.closeup.troops import Person

_DUELS = (Vector2(4.6, 1.75), Vector2(0.7, 1.3), Vector2(3.1, 0.15))  # where each defender stands


def _alongside(ship: ShipActor, enemy: ShipActor, overlap: float) -> Vector2:
    """Return where the ship must be for her bow to reach that far into the enemy's hull."""
    near = enemy.marks.bow if enemy.facing < 0 else enemy.marks.stern
    gap = enemy.spot(near).x - ship.spot(ship.marks.bow).x
    return ship.place + Vector2(gap + overlap, 0)


class Ram(Stage):
    def __init__(self, fight: Fight, camera: Camera, sound: PlaySound) -> None:
        super().__init__(fight, camera, sound, SEA)
        self.ship = ship_of(fight.attacker, Vector2(-6, 1.1), camera, 1, 1)
        self.enemy = ship_of(fight.defender, Vector2(2.6, 1.25), camera, 1, 1)
        self.target = ShipTarget(self, self.enemy)
        self.actors += [self.ship, self.enemy]

    def script(self, earlier: Stage | None) -> Script:
        ship, enemy = self.ship, self.enemy
        self.sound(Cue.CHARGE, ship.place)
        yield from together(self._charge(), after(0.45, self.throw_dice()))
        point, hard = ship.spot(ship.marks.bow), self.fight.attack[0].outcome is Outcome.HIT
        self.sound(Cue.RAM, point)
        self.effects.burst(ParticleKind.SPLINTER, in_squares(point), 30 if hard else 9, 0.2)
        self.effects.spout(in_squares(Vector2(point.x, ship.place.y - 0.3)))
        if hard:
            self.effects.hit(in_squares(point), Vector2(1, 0))
        self.effects.shake(0.16 if hard else 0.07, Vector2(1, 0))
        self.landed.add(0)
        self.decided = True
        self.pause(0.1)
        self.slow_motion = self.fight.ends_game
        yield from together(
            ship.sail(ship.place - Vector2(0.3 if hard else 1, 0), 0.7),
            ship.rock(5, 0.8),
            enemy.sail(enemy.place + Vector2(0.7 if hard else 0.15, 0), 0.7),
            enemy.rock(11 if hard else 3, 0.5),
            after(0.2, self.inflict(self.target, self.fight.defender.loses)),
        )
        self.slow_motion = False
        if self.fight.defender.destroyed:
            yield from self.target.destroy()

    def _charge(self) -> Script:
        ship = self.ship
        start, end = Vector2(ship.place), _alongside(ship, self.enemy, 0.15)
        for step, progress in enumerate(over(0.8)):
            ship.place = start.lerp(end, progress**1.6)
            if step % 3 == 0:
                bow = in_squares(Vector2(ship.spot(ship.marks.bow).x - 0.3, ship.place.y - 0.2))
                self.effects.wake(bow, Vector2(1, 0))
            yield


class Grapnels:
    """Draws the lines thrown from one ship to the other."""

    def __init__(self, ship: ShipActor, enemy: ShipActor) -> None:
        self.place, self.thrown = Vector2(0, -1), 0.0  # in front of both ships
        self._ship, self._enemy = ship, enemy

    def draw(self, screen: Surface, camera: Camera, time: float) -> None:
        for line in range(3 * bool(self.thrown)):
            start, end = (s.port(line, 5) + Vector2(0, 0.35) for s in (self._ship, self._enemy))
            arc = (0.5 + 0.3 * line) * (1.15 - self.thrown)
            shares = [self.thrown * step / 10 for step in range(11)]
            points = [
                camera.pixel(start.lerp(end, share), arc * sin(share * pi)) for share in shares
            ]
            pygame.draw.lines(screen, "#f0dca8", False, points, max(2, camera.scale // 30))
            pygame.draw.aacircle(screen, "#22232a", points[-1], camera.scale * 0.07)


class Boarding(Stage):
    """Shows the ships grapple, and then cuts to their decks. Nobody dies, as the rules say."""

    def __init__(self, fight: Fight, camera: Camera, sound: PlaySound) -> None:
        super().__init__(fight, camera, sound, SEA)
        self._deck = self.load_backdrop("career/deck")
        self.ship = ship_of(fight.attacker, Vector2(-4.2, 1.1), camera, 1, 1)
        self.enemy = ship_of(fight.defender, Vector2(2.6, 1.3), camera, -1, 1)
        self._grapnels = Grapnels(self.ship, self.enemy)
        self.actors += [self.ship, self.enemy, self._grapnels]
        size, starts = (2.6, camera.scale), (place - Vector2(7.6, 0) for place in _DUELS)
        self.boarders = troops.company(figures.PIRATES, fight.attacker.colour, starts, 1, size)
        self.defenders = troops.company(figures.SAILORS, fight.defender.colour, _DUELS, -1, size)

    def script(self, earlier: Stage | None) -> Script:
        closing = self.ship.sail(_alongside(self.ship, self.enemy, -0.5), 0.75)
        yield from together(closing, after(0.25, self._grapple()))
        self.backdrop, self.actors = self._deck, [*self.boarders, *self.defenders]
        self.sound(Cue.CHARGE)
        pairs = enumerate(zip(self.boarders, self.defenders, strict=True))
        duels = (after(0.05 * number, self._duel(*pair)) for number, pair in pairs)
        yield from together(after(0.4, self.throw_dice()), *duels)
        self.landed |= {0, 1}
        self.decided = True
        ours, theirs = self.fight.attack[0].outcome, self.fight.defence[0].outcome
        self.sound(Cue.STEEL if ours is theirs else Cue.CHEER)
        self.effects.shake(0.05)
        self.pause(0.06)
        yield from together(
            *(self._finish(person, ours, theirs) for person in self.boarders),
            *(self._finish(person, theirs, ours) for person in self.defenders),
        )

    def _grapple(self) -> Script:
        self.sound(Cue.GRAPNEL)
        for self._grapnels.thrown in over(0.35):
            yield

    def _duel(self, boarder: Person, defender: Person) -> Script:
        defender.pose = Pose.PARRY
        yield from boarder.run(defender.place - Vector2(1.9, 0), 0.5, leap=1.1)
        for striker, guard in ((boarder, defender), (defender, boarder)):
            guard.pose = Pose.PARRY
            yield from striker.hold(Pose.WIND_UP, 0.1)
            blades = (striker.chest + guard.chest) / 2 + Vector2(0, 0.3)
            self.sound(Cue.STEEL, blades)
            self.effects.burst(ParticleKind.SPARK, in_squares(blades), 5, 0.05)
            yield from striker.hold(Pose.STRIKE, 0.13, slide=0.15)

    def _finish(self, person: Person, ours: Outcome, theirs: Outcome) -> Script:
        if ours is theirs:
            yield from person.hold(Pose.PARRY, 0.4, slide=-0.9)
        elif ours is Outcome.HIT:
            yield from person.hold(Pose.STRIKE, 0.15, slide=0.3)
            yield from person.cheer()
        else:
            yield from person.hold(Pose.HIT, 0.25, slide=-0.7)
            person.facing *= -1
            yield from person.run(person.place + Vector2(10 * person.facing, 0), 0.8)
