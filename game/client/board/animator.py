"""Animates what the ships of every game do alike, and keeps the time that those effects run on.

A fight has two parts. The exchange is the dice and the shots. The aftermath is the masts that fall,
the ship that sinks, and the smoke and wreckage that stay. `animate` can be told to show only the
aftermath, for a fight that the player has already seen from close by.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from math import inf

from pygame import Vector2

from game.client.audio import Cue, PlaySound
from game.client.base.clock import RATE, Script, after, together, wait
from game.client.board.camera import Camera, nearest
from game.client.board.overlays import TOPPLE, FallingMast, Overlays
from game.client.board.particles import Effects, ParticleKind
from game.client.board.ship_sprite import ShipSprite
from game.core.grid import Grid

Target = ShipSprite | Vector2  # a ship, or a place ashore

_BETWEEN_GUNS = 0.085  # seconds
_HIT_PAUSE = 5  # steps
_BETWEEN_FLASHES = RATE * 0.35  # steps, so that nothing flashes more than three times a second
_SLOW_MOTION = 4  # times slower
_SLOW_STEPS = 36  # before they are slowed
_SINKING = 1.25  # seconds
_MAST_AFLOAT = 7
_BETWEEN_PUFFS = 26  # steps, for a burning ship


def place_of(target: Target) -> Vector2:
    return target.waterline if isinstance(target, ShipSprite) else target


class Animator(ABC):
    def __init__(self, grid: Grid, play_sound: PlaySound) -> None:
        self.grid = grid
        self.effects = Effects()
        self.overlays = Overlays()
        self.camera: Camera | None = None  # as last drawn, to know where a sound comes from
        self._play_sound = play_sound
        self._steps = 0
        self._flashed_at = -inf
        self._final_blow_due = False
        self._slow_steps = 0
        # In a pause or slow motion, one step of the effects lasts for several of the loop's.
        self._period = self._left = 1

    @property
    @abstractmethod
    def sprites(self) -> Iterable[ShipSprite]: ...

    def step(self) -> None:
        self._left -= 1
        if self._left > 0:
            return
        self._period = self._left = _SLOW_MOTION if self._slow_steps else 1
        self._slow_steps = max(0, self._slow_steps - 1)
        self._steps += 1
        self.effects.step()
        self.overlays.step()
        for number, sprite in enumerate(self.sprites):
            sprite.step()
            due = sprite.fires and (self._steps + 7 * number) % _BETWEEN_PUFFS == 0
            if due and not Effects.steady and self.camera and self.camera.shows(sprite.place):
                self.effects.smoke_trail(sprite.on_deck(-0.4), sprite.size * 0.4)

    def blend(self, blend: float) -> float:
        """Convert how far a frame is between the loop's steps to how far between the effects'."""
        return min(1, (self._period - self._left + blend) / self._period)

    def paced(self, script: Script, *, ends_game: bool) -> Script:
        """Run a script in time with the effects, through their pauses and slow motion."""
        self._final_blow_due = ends_game
        for _ in script:
            for _ in range(self._left):
                yield

    def cut_short(self) -> None:
        """Drop what is in the air, or all that was skipped would go off at once."""
        self.effects.clear(keep_wreckage=True)
        self.overlays.items.clear()
        del self.overlays.captions[:-2]
        self._slow_steps, self._period, self._left = 0, 1, 1

    def clear(self) -> None:
        """Drop every trace of earlier fights, after an undo or a jump in a replay."""
        self.cut_short()
        self.effects.clear()
        self.overlays.captions.clear()

    def sound(self, cue: Cue, source: Target | None = None) -> None:
        x = self.camera.pixel(place_of(source)).x if self.camera and source is not None else None
        self._play_sound(cue, x)

    def line(self, start: Target, end: Target) -> Vector2:
        """Return the vector from one to the other, the short way round the world."""
        return nearest(self.grid, place_of(start), place_of(end)) - place_of(start)

    def flash_and_pause(self, target: Target) -> None:
        """Flash what was struck and stop time for a moment, unless that has only just been done."""
        if self._steps - self._flashed_at >= _BETWEEN_FLASHES:
            self._flashed_at, self._period, self._left = self._steps, _HIT_PAUSE, _HIT_PAUSE
            if isinstance(target, ShipSprite) and not Effects.steady:
                target.flash = 1

    def slow_down(self) -> None:
        """Begin the slow motion, if this action ends the game and it has not yet begun."""
        if self._final_blow_due:
            self._final_blow_due, self._slow_steps = False, _SLOW_STEPS

    # The exchange.

    def broadside(
        self,
        gunner: Target,
        target: Target,
        hits: Sequence[bool],
        debris: ParticleKind = ParticleKind.SPLINTER,
    ) -> Script:
        """Fire the guns one after another from bow to stern. `hits` says which strike home."""
        line = self.line(gunner, target)
        flight, scripts = 0.2 + 0.05 * line.length(), []
        for number, hit in enumerate(hits):
            along = 1 - 2 * (number + 0.5) / len(hits)
            last_hit = hit and not any(hits[number + 1 :])
            shot = self._shot(gunner, target, along, flight, debris if hit else None, last_hit)
            scripts.append(after(number * _BETWEEN_GUNS, shot))
        if isinstance(gunner, ShipSprite):
            scripts.append(gunner.reel(-line.normalize() * 0.6, 0.3 + _BETWEEN_GUNS * len(hits)))
        if isinstance(target, ShipSprite) and any(hits):
            first = flight + _BETWEEN_GUNS * hits.index(True)
            scripts.append(after(first, target.reel(line.normalize(), 0.3)))
        yield from together(*scripts)

    def _shot(
        self,
        gunner: Target,
        target: Target,
        along: float,
        flight: float,
        debris: ParticleKind | None,
        last_hit: bool,
    ) -> Script:
        """Fire one gun, which misses if there is to be no debris."""
        aim = self.line(gunner, target).normalize()

        def spot(on: Target, along: float) -> Vector2:
            return on.on_deck(along) if isinstance(on, ShipSprite) else on + Vector2(0.4 * along, 0)

        muzzle, mark = spot(gunner, along) + aim * 0.12, spot(target, along * 0.8)
        if debris is None:  # short of her if there is room, and else over
            room = self.line(gunner, target).length() > 2.5
            mark += aim * (-1.15 if room else 1.15) + aim.rotate(90) * along * 0.6
        mark = nearest(self.grid, muzzle, mark)
        self.sound(Cue.CANNON, muzzle)
        self.effects.gun(muzzle, mark, flight)
        yield from wait(flight - 0.12)
        if last_hit:
            self.slow_down()
        yield from wait(0.12)
        if debris:
            sounds = {ParticleKind.SPLINTER: Cue.TIMBER, ParticleKind.RUBBLE: Cue.STONE}
            self.sound(sounds[debris], mark)
            self.effects.hit(mark, aim, debris)
            self.flash_and_pause(target)
        elif isinstance(target, ShipSprite):
            self.sound(Cue.SPOUT, mark)
            self.effects.spout(mark, behind=mark.y > target.waterline.y)
        else:
            self.sound(Cue.THUD, mark)
            self.effects.puffs(ParticleKind.DUST, mark, 2, 0.55)

    # The aftermath.

    def leave_smoke(self, gunner: Target, target: Target, guns: int) -> None:
        """Show the smoke of a broadside that was not itself shown on the board."""
        aim = self.line(gunner, target).normalize()
        for number in range(guns):
            spread = aim.rotate(90) * ((number + 0.5) / guns - 0.5)
            self.effects.smoke_bank(place_of(gunner) + aim * 0.5 + spread)

    def topple(self, sprite: ShipSprite, masts: int) -> Script:
        """Bring masts down, and return while the last is still falling."""
        if sprite.fort:  # it loses guns instead
            self.sound(Cue.STONE, sprite)
            sprite.masts_lost, sprite.fires = sprite.masts_lost + masts, sprite.fires + masts
            return
        self.sound(Cue.MAST_FALL, sprite)
        self.sound(Cue.SAIL_RIP, sprite)
        self.sound(Cue.FIRE, sprite)
        for _ in range(masts):
            mast = FallingMast(
                sprite.waterline, _MAST_AFLOAT, sheet=sprite.sheet, heading=sprite.heading,
                size=sprite.size, masts_lost=sprite.masts_lost,
            )  # fmt: skip
            self.overlays.items.append(mast)
            sprite.masts_lost += 1
            sprite.fires += 1
            fall = sprite.waterline + Vector2(0.36 * mast.lean, -0.1) * sprite.size
            with self.effects.delayed(TOPPLE):
                self.effects.spout(fall, 0.6)
            yield from wait(0.12)
        self.effects.wreckage(sprite.waterline, 2 * masts)

    def sink(self, sprite: ShipSprite, *, quickly: bool = False) -> Script:
        self.slow_down()
        self.sound(Cue.SINKING, sprite)
        seconds = _SINKING / (1 + quickly)
        self.effects.ripple(sprite.waterline, sprite.size)
        self.effects.smoke_trail(sprite.waterline, 1.3)
        with self.effects.delayed(seconds * 0.8):
            self.effects.splash(sprite.waterline)
            self.effects.wreckage(sprite.waterline, 7, 2, 0.6)
        yield from sprite.founder(seconds)

    def toss_coins(self, start: Target, end: Target, coins: int) -> Script:
        if coins:
            self.sound(Cue.COINS, end)
            for _ in range(coins):
                self.effects.toss(place_of(start), place_of(start) + self.line(start, end), 0.45)
                yield from wait(0.08)
            yield from wait(0.3)
