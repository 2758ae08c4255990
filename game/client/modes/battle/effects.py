"""Turns a battle's events into smoke, splinters, captions, sounds and pauses."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, tau

from pygame import Vector2

from game.client.audio import Cue
from game.client.base.clock import RATE, STEP
from game.client.board.particle_art import FRAMES, ParticleKind
from game.client.board.particles import Effects
from game.client.modes.battle.framing import place, towards
from game.client.modes.battle.ship_actor import ShipActor
from game.client.ui.style import CREAM, GOLD
from game.core.events import Event
from game.rules.battle import events
from game.rules.battle.orders import Shot
from game.rules.battle.state import Ball, Battle, Cargo, Cause

CAPTION_SECONDS = 1.3
_HARM = "#ffc2a8"
_VOLLEY = 0.5  # seconds within which hits are added up in one figure
_HIT_PAUSE, _BETWEEN_PAUSES, _SLOW_MOTION = 3, RATE, 80  # steps
CARGO_NAMES = {Cargo.REPAIRS: "Repairs", Cargo.POWDER: "Double shot", Cargo.GOLD: "Gold"}
_BATTERED = {Cause.LAND: "Aground!", Cause.REEF: "On a reef!", Cause.STORM: "In the storm!"}


@dataclass(slots=True)
class Caption:
    ship: int
    words: str
    colour: str
    figure: int = 0  # of harm, which `words` has a place for
    age: float = 0


class BattleEffects(Effects):
    def __init__(self, actors: Sequence[ShipActor], people: Sequence[int]) -> None:
        super().__init__()
        self.captions: list[Caption] = []
        self.sounds: list[tuple[Cue, Vector2]] = []  # for the scene to play and clear
        self._actors, self._people = actors, people
        self._paused = self._slowed = self._since_pause = 0
        self._steps = 0

    def tempo(self) -> float:
        """Return how fast the battle should run for one step of the real clock."""
        self._since_pause += 1
        if self._paused:
            self._paused -= 1
            return 0
        self._slowed = max(0, self._slowed - 1)
        return 1 - 0.75 * min(1, self._slowed / 25)

    def end_pause(self) -> None:
        self._paused = 0

    def step(self) -> None:
        super().step()
        self._steps += 1
        for caption in self.captions:
            caption.age += STEP
        self.captions = [each for each in self.captions if each.age < CAPTION_SECONDS]

    def trail(self, actor: ShipActor) -> None:
        """Add to a ship's wake, and to the smoke of her fires. Call it once a step."""
        ship, due = actor.ship, self._steps + 2 * actor.ship.id
        if due % 8 == 0 and ship.speed * 6 > ship.design.speed:
            stern = actor.place - towards(actor.heading, actor.length * 0.4) + self._scatter(0.03)
            opacity = 0.2 + 0.3 * ship.speed / ship.design.speed
            self._add(
                ParticleKind.FOAM, stern, 1.5, (0.42, 0.72), opacity=opacity, fade=1, behind=True
            )
        if due % 30 == 0 and ship.hidden:
            at = actor.place + self._scatter(0.4)
            self._add(ParticleKind.FOAM, at, 1.5, (1.5, 1.9), rise=0.3, opacity=0.5, fade=1)
        if due % 26 == 0 and (fires := actor.fires):
            self.smoke_trail(self._rng.choice(fires), 0.6)
        if due % 9 == 0 and 0.2 < actor.sinking < 1:
            at = actor.place + self._scatter(0.4)
            self._add(ParticleKind.FOAM, at, 1.6, (0.3, 0.9), opacity=0.7, behind=True)
            if due % 27 == 0:
                self.spout(at, 0.7)

    def caption(self, ship: int, words: str, colour: str = CREAM, figure: int = 0) -> None:
        for each in self.captions:
            if (each.ship, each.words) == (ship, words):
                if figure and each.age < _VOLLEY:
                    each.figure, each.age = each.figure + figure, min(each.age, 0.1)
                elif figure:
                    each.figure, each.age = figure, 0
                return
        self.captions.append(Caption(ship, words, colour, figure))

    def replace_caption(self, ship: int, words: str) -> None:
        """Caption an order, in place of whatever else was being said of her."""
        self.captions = [each for each in self.captions if each.ship != ship]
        self.caption(ship, words)

    def show(self, before: Battle, battle: Battle, happened: Sequence[Event]) -> None:
        """Show one beat: each gun that goes off on it, and its events."""
        self.wind = towards(battle.wind.origin, -0.45)
        for ball in battle.balls:
            if ball.fired == battle.beat:
                self._gun(ball)
        balls = {ball.id: ball for ball in before.balls} if happened else {}
        for event in happened:
            self._show(event, balls)
            if isinstance(event, events.Sank | events.Struck) and battle.outcome:
                self._slowed = _SLOW_MOTION

    def _show(self, event: Event, balls: dict[int, Ball]) -> None:
        match event:
            case events.Fired():
                actor = self._actors[event.ship]
                actor.rock(0.9 * event.side.sign)
                if event.ship in self._people:
                    self.shake(0.035, towards(actor.heading - 900 * event.side.sign))
            case events.Hit():
                ball = balls.get(event.ball)
                self._hit(event, towards(ball.heading) if ball else None)
            case events.Missed(ashore=True):
                self.puffs(ParticleKind.DUST, place(event.x, event.y), 1, 0.5)
                self._sound(Cue.THUD, place(event.x, event.y))
            case events.Missed():
                at, ball = place(event.x, event.y), balls.get(event.ball)
                self._add(ParticleKind.RIPPLE, at, 0.9, (0.2, 0.6), opacity=0.8, behind=True)
                self._plume(at, 0.35 if ball and ball.shot is Shot.GRAPE else 0.7)
                self._sound(Cue.SPOUT, at)
            case events.FortHit():
                self.hit(place(event.x, event.y), None, ParticleKind.RUBBLE)
                self.puffs(ParticleKind.DUST, place(event.x, event.y), 5 * event.ruined, 1.3)
                self._sound(Cue.STONE, place(event.x, event.y))
            case events.MastFell():
                at = self._mark(event.ship, Cue.MAST_FALL, "Mast down!")
                self.burst(ParticleKind.SPLINTER, at, 8, 0.15)
                with self.delayed(1.1):
                    self.spout(at + self.wind * 1.6, 1)
                    self.wreckage(at + self.wind * 1.6, 2, spread=0.3)
                self._pause()
            case events.GunLost():
                self.caption(event.ship, "Gun lost")
            case events.Rammed():
                self.hit(place(event.x, event.y))
                self._mark(event.ship, Cue.RAM, "-{} hull", _HARM, event.hull)
                self.caption(event.by, "-{} hull", _HARM, event.own_hull)
                self.shake(0.12)
                self._pause()
            case events.Battered():
                cue = Cue.RAM if event.cause is Cause.LAND else Cue.TIMBER
                at = self._mark(event.ship, cue, _BATTERED[event.cause], _HARM)
                self.burst(ParticleKind.SPLINTER, at, 3, 0.13)
                self._actors[event.ship].rock(0.6)
            case events.Grappled():
                self._mark(event.ship, Cue.GRAPNEL, "Grappled!")
            case events.Clashed():
                at = self._mark(event.defender, Cue.STEEL, "-{} men", _HARM, event.crew)
                self.burst(ParticleKind.SPARK, at, 6, 0.05)
                self.puffs(ParticleKind.SMOKE, at, 1, 0.4)
            case events.Parted():
                self._mark(event.ships[0], Cue.SAIL, "The ropes part")
            case events.Sank():
                at = self._mark(event.ship, Cue.SINKING, "Sunk!", GOLD)
                self._blow_up(at)
            case events.Struck():
                self._mark(event.ship, Cue.CHEER, "She surrenders!", GOLD)
            case events.Salvaged():
                cue = Cue.HAMMER if event.cargo is Cargo.REPAIRS else Cue.COINS
                at = self._mark(event.ship, cue, CARGO_NAMES[event.cargo], GOLD)
                self.burst(
                    ParticleKind.COIN if event.cargo is Cargo.GOLD else ParticleKind.SPARK,
                    at,
                    7,
                    0.14,
                )
            case events.StormRose():
                self._sound(Cue.BELL, self._actors[0].place)

    def _gun(self, ball: Ball) -> None:
        muzzle, aim = place(ball.x, ball.y), towards(ball.heading)
        far_side = ball.ship is not None and aim.y > 0.25
        self._add(
            ParticleKind.SMOKE, muzzle + aim * 0.12, self._rng.uniform(0.8, 1.2), (0.14, 0.62),
            velocity=aim * self._rng.uniform(1.6, 3.2) + self._scatter(0.3), rise=0.14, climb=0.1,
            drag=5, opacity=0.9, fade=0.8, age=-0.03, behind=far_side,
        )  # fmt: skip
        if ball.id % 2:
            self._add(
                ParticleKind.SMOKE, muzzle + aim * 0.45, self._rng.uniform(2.6, 3.6), (0.4, 1),
                velocity=self._scatter(0.2), rise=0.12, drag=1.2, opacity=0.55, fade=0.8,
                behind=True, age=-0.15,
            )  # fmt: skip
        if not self.steady:
            self._add(
                ParticleKind.FLASH, muzzle + aim.normalize() * 0.2, 0.15, (0.45, 0.7), rise=0.14,
                velocity=aim * 0.6, fade=0.45, frame=round(atan2(aim.y, aim.x) / tau * FRAMES),
                behind=far_side,
            )  # fmt: skip
        self._sound(Cue.CANNON, muzzle)

    def _hit(self, hit: events.Hit, way: Vector2 | None) -> None:
        actor, at = self._actors[hit.ship], place(hit.x, hit.y)
        if hit.shot is Shot.ROUND:
            self.burst(ParticleKind.SPLINTER, at, 4, 0.15, way)
            self._mark(hit.ship, Cue.TIMBER, "-{} hull", _HARM, hit.hull)
            if not self.steady:
                actor.flash = actor.flash or 0.6  # never more than three times a second
                self._add(ParticleKind.FIREBALL, at, 0.25, (0.3, 0.7), rise=0.18, climb=0.4)
            if hit.ball % 3 == 0:
                self.puffs(ParticleKind.SOOT, at, 1, 0.55)
        elif hit.shot is Shot.CHAIN:
            aloft = at + Vector2(0, 0.45)
            self.burst(ParticleKind.SPLINTER, aloft, 3, 0.12, way)
            self.puffs(ParticleKind.DUST, aloft, hit.ball % 2, 0.45)
            self._mark(hit.ship, Cue.SAIL_RIP, "-{} sails", _HARM, hit.sails)
        else:
            self.burst(ParticleKind.SPARK, at, 5, 0.05, way)
            self._mark(hit.ship, Cue.MUSKET, "-{} men", _HARM, hit.crew)
        actor.rock(self._rng.uniform(-0.35, 0.35))
        if hit.ship in self._people:
            self.shake(0.06, way)
        if hit.rake:
            self.caption(hit.ship, "Raked!", GOLD)
            if hit.ship in self._people or hit.by in self._people:
                self._pause()

    def _blow_up(self, at: Vector2) -> None:
        if not self.steady:
            self._add(ParticleKind.FIREBALL, at, 0.5, (0.8, 2), rise=0.3, climb=0.5)
        self.puffs(ParticleKind.SOOT, at, 4, 1.1)
        self.burst(ParticleKind.SPLINTER, at, 18, 0.2)
        self.shake(0.16)
        self._pause()
        with self.delayed(1.6):
            self.wreckage(at, 5, 2, 0.9)

    def _mark(
        self, ship: int, cue: Cue, words: str, colour: str = CREAM, figure: int = 0
    ) -> Vector2:
        """Give a ship a sound and a caption, and return her place."""
        self.caption(ship, words, colour, figure)
        self._sound(cue, self._actors[ship].place)
        return self._actors[ship].place

    def _sound(self, cue: Cue, at: Vector2) -> None:
        self.sounds.append((cue, at))

    def _pause(self) -> None:
        if self._since_pause > _BETWEEN_PAUSES and not self.steady:
            self._paused, self._since_pause = _HIT_PAUSE, 0
