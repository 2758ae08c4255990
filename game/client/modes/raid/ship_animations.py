"""Keeps a sprite for each ship of a raid, and animates each event."""

from collections.abc import Iterable, Sequence
from math import pi

from pygame import Vector2

from game.client.audio import Cue, PlaySound
from game.client.base.clock import Script, after, together, wait
from game.client.board.animator import Animator
from game.client.board.camera import middle
from game.client.board.particles import ParticleKind
from game.client.board.ship_sprite import ShipSprite
from game.client.modes.raid import looks
from game.core.events import Event
from game.core.grid import Square
from game.rules.raid.events import Ended, Fired, Passed, Placed, Sailed
from game.rules.raid.ships import Kind, Ship
from game.rules.raid.state import Ending
from game.rules.raid.waters import Waters


class RaidAnimator(Animator):
    def __init__(self, waters: Waters, play_sound: PlaySound) -> None:
        super().__init__(waters.board.grid, play_sound)
        self.afloat: dict[Square, tuple[Ship, ShipSprite]] = {}
        self._port = waters.port

    @property
    def sprites(self) -> Iterable[ShipSprite]:
        return (sprite for _, sprite in self.afloat.values())

    def sync(self, ships: Iterable[Ship]) -> None:
        """Show just these ships, on their squares. Those already there keep their headings."""
        before, self.afloat = self.afloat, {}
        for ship in ships:
            was, sprite = before.get(ship.square, (None, None))
            same = was and (was.side, was.kind) == (ship.side, ship.kind)
            if not (same and sprite and sprite.at_rest_on(middle(ship.square))) or sprite.fires:
                sprite = self._new_sprite(ship)
            self.afloat[ship.square] = ship, sprite

    def animate(self, events: Sequence[Event], *, aftermath_only: bool = False) -> Script:
        for event in events:
            match event:
                case Placed(ship) if ship.square not in self.afloat:
                    sprite = self._new_sprite(ship)
                    self.afloat[ship.square] = ship, sprite
                    self.sound(Cue.SAIL, sprite)
                    self.effects.ripple(sprite.waterline)
                    yield from sprite.appear()
                case Sailed(ship, to):
                    yield from self._sail(ship, to)
                case Fired():
                    yield from self._leave_smoke(event) if aftermath_only else self._fire(event)
                    yield from self._sink_victim(event, quickly=aftermath_only)
                case Passed():
                    yield from wait(0.6)
                case Ended(Ending.MADE_PORT):
                    self.sound(Cue.BELL, middle(self._port))
                    self.overlays.pop(self.afloat[self._port][1], "The gold is home!")
                    self.slow_down()
                    self._shower_gold(middle(self._port))

    def _new_sprite(self, ship: Ship) -> ShipSprite:
        """Return a sprite that lies side-on, with her bow towards the port."""
        heading = -pi / 8 if self._port.x >= ship.square.x else pi + pi / 8
        return ShipSprite(looks.sheet(ship.side, ship.kind), middle(ship.square), heading)

    def _sprites_of(self, event: Fired) -> tuple[ShipSprite, ShipSprite]:
        return self.afloat[event.ship.square][1], self.afloat[event.victim.square][1]

    def _sail(self, ship: Ship, to: Square) -> Script:
        sprite = self.afloat[ship.square][1]
        self.sound(Cue.SAIL, sprite)
        yield from sprite.sail(middle(to), self.effects)
        self.afloat[to] = self.afloat.pop(ship.square)

    def _fire(self, event: Fired) -> Script:
        gunner, victim = self._sprites_of(event)
        yield from gunner.turn_abeam(self.line(gunner, victim))
        yield from self.broadside(gunner, victim, [True] * (event.ship.range + 2))

    def _leave_smoke(self, event: Fired) -> Script:
        self.leave_smoke(*self._sprites_of(event), event.ship.range + 2)
        yield from ()

    def _sink_victim(self, event: Fired, *, quickly: bool) -> Script:
        _, victim = self._sprites_of(event)
        if event.victim.kind is Kind.TREASURE:
            self.overlays.pop(victim, "The gold is taken!")
            self._shower_gold(victim.waterline)
        closing = after(0.25 if quickly else 0.9, self._sail(event.ship, event.victim.square))
        yield from together(self.topple(victim, 1), self.sink(victim, quickly=quickly), closing)

    def _shower_gold(self, place: Vector2) -> None:
        self.sound(Cue.COINS, place)
        for wave in range(3):
            with self.effects.delayed(0.14 * wave):
                self.effects.burst(ParticleKind.COIN, place, 12, 0.19)
