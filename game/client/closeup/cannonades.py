"""Stages gunfire: ship against ship, fort against ship, and ship against shore."""

from collections.abc import Callable

from pygame import Vector2

from game.client.audio import Cue, PlaySound
from game.client.base.clock import Script, after, together, wait
from game.client.board import figures
from game.client.board.camera import Camera
from game.client.board.particles import ParticleKind
from game.client.closeup import troops
from game.client.closeup.arena import in_squares
from game.client.closeup.fight import Fight, Force, Kind, Outcome
from game.client.closeup.fort import FortActor
from game.client.closeup.ship import ShipActor
from game.client.closeup.stage import Stage
from game.client.closeup.targets import ArmyTarget, FortTarget, ShipTarget, Target

SEA, COAST = "career/sea-good", "closeup/coast"
FORT_PLACE = Vector2(4.9, 1.25)
_BETWEEN_GUNS, _LONGEST_RIPPLE = 0.2, 0.8  # seconds


def ship_of(force: Force, place: Vector2, camera: Camera, facing: int, size: float) -> ShipActor:
    assert force.ship
    ship = ShipActor(force.ship, force.livery, place, camera.scale, facing, size)
    ship.loading.result()
    return ship


class Cannonade(Stage):
    """Fires one ball for each die, and lands it as that die says."""

    def __init__(self, fight: Fight, camera: Camera, sound: PlaySound) -> None:
        at_sea = fight.kind is Kind.BROADSIDE
        super().__init__(fight, camera, sound, *((SEA,) if at_sea else (SEA, COAST)))
        left, right = self.sides
        self.ship = ship_of(left, Vector2(-4.3, 1.75 if at_sea else 1.3), camera, 1, 0.94)
        self.actors.append(self.ship)
        self._muzzle: Callable[[int], Vector2] = lambda n: self.ship.port(n, len(fight.attack))
        self.target: Target
        swimmers = fight.defender.colour * fight.defender.destroyed
        if right.fort:
            fort = FortActor(right.fort, right.colour, FORT_PLACE, camera.scale)
            self.actors.append(fort)
            self.target = FortTarget(self, fort)
            if fight.kind is Kind.SALVO:
                self.target = ShipTarget(self, self.ship, swimmers)
                self._muzzle = lambda n: fort.gun(n % max(1, fort.guns)) - Vector2(0.45, 0.1)
        elif right.armies:
            places = troops.formation(Vector2(3.9, 1.55), -1, right.armies, 0.45)
            army = troops.company(figures.SOLDIERS, right.colour, places, -1, (1.5, camera.scale))
            self.actors += army
            self.target = ArmyTarget(self, army)
        else:
            enemy = ship_of(right, Vector2(4.2, 1.05), camera, -1, 1.04)
            self.actors.append(enemy)
            self.target = ShipTarget(self, enemy, swimmers, gold=fight.spills_gold)

    @property
    def sides(self) -> tuple[Force, Force]:
        attacker, defender = super().sides
        return (defender, attacker) if self.fight.kind is Kind.SALVO else (attacker, defender)

    def script(self, earlier: Stage | None) -> Script:
        fight, guns = self.fight, len(self.fight.attack)
        berth, self.ship.place.x = Vector2(self.ship.place), self.ship.place.x - 0.5 * (not earlier)
        yield from together(self.throw_dice(), self.ship.sail(berth, 0.3))
        gap = min(_BETWEEN_GUNS, _LONGEST_RIPPLE / guns)
        shots = [after(gap * number, self._shot(number)) for number in range(guns)]
        recoil = [] if self.fight.kind is Kind.SALVO else [self.ship.rock(2, 0.4 + gap * guns)]
        yield from together(*shots, *recoil)
        self.decided = True
        if fight.attacker.loses:  # a ship that misses a shore twice is hit back
            ours = ShipTarget(self, self.ship)
            ours.struck(ours.mark())
            yield from self.inflict(ours, fight.attacker.loses, fight.attacker)

    def _shot(self, number: int) -> Script:
        fight, target = self.fight, self.target
        outcome, muzzle = fight.attack[number].outcome, self._muzzle(number)
        mark = target.near_miss() if outcome is Outcome.MISS else target.mark()
        losses, fatal = self._harm(number)
        self.slow_motion |= fatal and fight.ends_game
        yield from self.fire_gun(muzzle, mark)
        self.landed.add(number)
        if outcome is Outcome.MISS:
            target.missed(mark)
        elif outcome is Outcome.TURNED:
            self.sound(Cue.STEEL, mark)
            self.effects.burst(ParticleKind.SHOT, in_squares(mark), 1, 0.14)
        else:
            target.struck(mark)
            self.pause(0.1 if fatal else 0.05)
            yield from together(self.inflict(target, losses), *([self._end()] if fatal else []))

    def _end(self) -> Script:
        yield from wait(0.3)
        self.decided, self.slow_motion = True, False
        yield from self.target.destroy()

    def _harm(self, number: int) -> tuple[int, bool]:
        """Return this gun's share of the defender's losses, and whether it is the fatal one."""
        defender = self.fight.defender
        hits = [n for n, roll in enumerate(self.fight.attack) if roll.outcome is Outcome.HIT]
        if defender.destroyed and hits[-1:] == [number]:
            return 0, True
        harmful = hits[:-1] if defender.destroyed else hits
        if number not in harmful:
            return 0, False
        each = -(-defender.loses // len(harmful))
        return max(0, min(each, defender.loses - each * harmful.index(number))), False
