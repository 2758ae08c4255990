"""Shows what a cannonball does to a ship, a fort or an army."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import sin

from pygame import Vector2

from game.client.audio import Cue
from game.client.base.clock import Script, after, over, together, wait
from game.client.board import figures
from game.client.board.figures import Pose
from game.client.board.particles import ParticleKind
from game.client.closeup.arena import Arena, in_squares
from game.client.closeup.floating import Floating
from game.client.closeup.fort import FortActor
from game.client.closeup.ship import ShipActor
from game.client.closeup.troops import Person

_SINKING = 1.7  # seconds


class Target(ABC):
    cue, debris = Cue.TIMBER, ParticleKind.SPLINTER  # of a hit

    def __init__(self, arena: Arena) -> None:
        self.arena = arena

    @abstractmethod
    def mark(self) -> Vector2:
        """Return where the next ball that hits should strike."""

    @abstractmethod
    def near_miss(self) -> Vector2: ...

    @abstractmethod
    def lose_one(self) -> Script: ...

    def missed(self, place: Vector2) -> None:
        self.arena.sound(Cue.SPOUT, place)
        self.arena.effects.spout(in_squares(place))

    def struck(self, place: Vector2) -> None:
        self.arena.sound(self.cue, place)
        self.arena.effects.hit(in_squares(place), debris=self.debris)

    def destroy(self) -> Script:
        yield from ()


class ShipTarget(Target):
    def __init__(self, arena: Arena, ship: Floating, crew: str = "", *, gold: bool = False) -> None:
        """Take the ship, and the colour of any `crew` who will swim from her if she sinks."""
        super().__init__(arena)
        self.ship, self._gold = ship, gold
        self._swimmers = [
            Person(look, crew, Vector2(), -ship.facing, 1.2, arena.camera.scale, [Pose.CHEER])
            for look in figures.SAILORS[:3] * bool(crew)
        ]

    def mark(self) -> Vector2:
        return self.ship.weak_point(self.arena.rng.uniform(0.02, 0.16))

    def near_miss(self) -> Vector2:
        rng = self.arena.rng
        return self.ship.place + Vector2(
            self.ship.facing * rng.uniform(2.6, 4), rng.uniform(-0.6, 0)
        )

    def lose_one(self) -> Script:
        ship, arena = self.ship, self.arena
        if not (isinstance(ship, ShipActor) and ship.masts):
            return
        foot = ship.weak_point(0)
        lean = -1 if foot.x > ship.place.x else 1  # across her deck, where it can be seen
        arena.sound(Cue.MAST_FALL, foot)
        arena.effects.burst(ParticleKind.SPLINTER, in_squares(foot), 10, 0.17)
        splash = Vector2(foot.x + lean * 2.6 * ship.size, ship.place.y - 0.7)
        yield from together(ship.fell_mast(lean), after(0.72, self._splash(splash)))

    def destroy(self) -> Script:
        ship, arena = self.ship, self.arena
        arena.sound(Cue.SINKING, ship.place)
        arena.sound(Cue.FIRE, ship.place)
        if self._gold:
            arena.sound(Cue.COINS, ship.place)
            arena.effects.burst(ParticleKind.COIN, in_squares(ship.port(0, 1)), 40, 0.13)
        swims = (after(0.9 + 0.15 * n, self._swim(n)) for n in range(len(self._swimmers)))
        yield from together(self._go_down(), *swims)

    def _go_down(self) -> Script:
        ship, arena = self.ship, self.arena
        for step, ship.sunk in enumerate(over(_SINKING)):
            along = Vector2(arena.rng.uniform(-1.7, 1.7) * ship.size, 0)
            if step % 12 == 0 and ship.sunk < 0.35:
                arena.effects.smoulder(in_squares(ship.place + along / 2 + (0, 0.4)))
            if step % 3 == 0:
                arena.effects.wake(in_squares(ship.place + along - (0, 0.2)), Vector2(0, 1))
            if step % 24 == 0:
                arena.effects.ripple(in_squares(ship.place), 3)
            yield
        arena.effects.wreckage(in_squares(ship.place), 9, 3, 1.3)
        yield from self._splash(ship.place)

    def _swim(self, number: int) -> Script:
        swimmer = self._swimmers[number]
        swimmer.place = self.ship.place + Vector2(2 * number - 2.3, -0.3 - 0.25 * (number % 2))
        swimmer.pose = Pose.CHEER
        self.arena.actors.append(swimmer)
        self.arena.effects.ripple(in_squares(swimmer.place), 0.8)
        for progress in over(0.8 - 0.15 * number):
            swimmer.lift = -1.3 + 0.8 * min(1, progress * 4) + 0.04 * sin(progress * 12)
            yield

    def _splash(self, place: Vector2) -> Script:
        self.arena.sound(Cue.SPLASH, place)
        self.arena.effects.splash(in_squares(place))
        yield


class ShoreTarget(Target):
    """Lets a ball that misses throw up sand."""

    def missed(self, place: Vector2) -> None:
        self.arena.sound(Cue.THUD, place)
        self.arena.effects.puffs(ParticleKind.DUST, in_squares(place), 4)
        self.arena.effects.burst(ParticleKind.RUBBLE, in_squares(place), 8, 0.06)


class FortTarget(ShoreTarget):
    cue, debris = Cue.STONE, ParticleKind.RUBBLE

    def __init__(self, arena: Arena, fort: FortActor) -> None:
        super().__init__(arena)
        self.fort = fort

    def mark(self) -> Vector2:
        return self.fort.gun(max(0, self.fort.guns - 1))

    def near_miss(self) -> Vector2:
        return self.fort.place + Vector2(self.arena.rng.uniform(-3.4, 0.5), -0.45)

    def lose_one(self) -> Script:
        self.arena.effects.smoulder(in_squares(self.mark()))
        self.fort.guns -= 1
        yield from wait(0.3)

    def destroy(self) -> Script:
        for blast in range(9):
            self.struck(self.fort.gun(blast * 3 % 10))
            self.fort.razed = blast >= 4
            yield from wait(0.11)


class ArmyTarget(ShoreTarget):
    cue, debris = Cue.THUD, ParticleKind.RUBBLE

    def __init__(self, arena: Arena, soldiers: Sequence[Person]) -> None:
        super().__init__(arena)
        self.soldiers = soldiers

    def _next(self) -> Person:
        return next(soldier for soldier in self.soldiers if not soldier.fallen)

    def mark(self) -> Vector2:
        return self._next().place + Vector2(-0.2, 0.1)

    def near_miss(self) -> Vector2:
        return self._next().place + Vector2(-1.3, self.arena.rng.uniform(-0.9, -0.3))

    def lose_one(self) -> Script:
        yield from self._next().fall(0.7)
