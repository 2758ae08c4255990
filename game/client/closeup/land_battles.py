"""Stages one roll of a battle between armies, in the field or on a beach."""

from collections.abc import Sequence

from pygame import Vector2

from game.client.audio import Cue, PlaySound
from game.client.base.clock import Script, after, over, together, wait
from game.client.board import figures
from game.client.board.camera import Camera
from game.client.board.figures import Pose
from game.client.closeup import troops
from game.client.closeup.arena import in_squares
from game.client.closeup.cannonades import COAST, FORT_PLACE, SEA, ship_of
from game.client.closeup.fight import Fight, Kind
from game.client.closeup.fort import FortActor
from game.client.closeup.stage import Stage
from game.client.closeup.targets import FortTarget
from game.client.closeup.troops import Boat, Person

_BOATLOAD = 4
_BERTHS = (Vector2(-0.9, 1.2), Vector2(-1.7, 0.3), Vector2(-0.3, 2.1))
_MOST_FALLEN = 8  # left lying from earlier rolls


class LandBattle(Stage):
    """Shows one soldier for each army. One fires for each die, and one falls for each loss."""

    def __init__(self, fight: Fight, camera: Camera, sound: PlaySound) -> None:
        landing, (ours, theirs) = fight.kind is Kind.LANDING, (fight.attacker, fight.defender)
        super().__init__(fight, camera, sound, *((SEA, COAST) if landing else ("closeup/field",)))
        size, depth = (1.45 if landing else 1.9, camera.scale), 0.45 if landing else 0.6
        fronts = (2.4, 5.2) if landing else (-2, 2)
        if theirs.fort and landing:
            fronts = (1.3, 0)
        self.attackers, self.defenders = (
            troops.company(
                figures.SOLDIERS,
                force.colour,
                troops.formation(
                    Vector2(x, 1.1 if landing else 1.35), facing, force.armies or 0, depth
                ),
                facing,
                size,
            )
            for force, x, facing in zip((ours, theirs), fronts, (1, -1), strict=True)
        )
        self.actors += [*self.attackers, *self.defenders]
        self.fort: FortTarget | None = None
        if theirs.fort:
            walls = FortActor(theirs.fort, theirs.colour, FORT_PLACE, camera.scale)
            self.fort = FortTarget(self, walls)
            self.actors.append(walls)
        self.boats: list[Boat] = []
        if landing:
            self.actors.append(ship_of(ours, Vector2(-5.1, 2.5), camera, 1, 0.74))
            for first in range(0, len(self.attackers), _BOATLOAD):
                berth = _BERTHS[first // _BOATLOAD]
                self.boats.append(Boat(berth, self.attackers[first:][:_BOATLOAD], camera.scale))
            self.actors += self.boats

    def script(self, earlier: Stage | None) -> Script:
        if isinstance(earlier, LandBattle):
            self._carry_on(earlier)
        elif self.boats:
            self.sound(Cue.OARS)
            yield from together(*map(self._row_ashore, self.boats))
        else:
            self.sound(Cue.CHARGE)
            yield from troops.advance(self.attackers, 3, 0.5)
        if self.fight.attack:
            yield from self._exchange_fire()
        self.decided = True
        if self.fight.defender.destroyed or not self.fight.attack:
            self.sound(Cue.CHEER)
            survivors = [soldier for soldier in self.attackers if not soldier.fallen]
            onward = Vector2(1.2 if self.boats or self.fort else 2.6, 0)
            yield from together(*(each.run(each.place + onward, 0.3) for each in survivors))
            yield from troops.cheer(survivors)
        elif all(soldier.fallen for soldier in self.attackers):
            yield from troops.cheer(self.defenders)

    def _carry_on(self, earlier: "LandBattle") -> None:
        """Start from where the last roll ended: ashore, among its smoke and its fallen."""
        fallen = [actor for actor in earlier.actors if isinstance(actor, Person) and actor.fallen]
        self.actors += fallen[-_MOST_FALLEN:]
        self.effects = earlier.effects
        for boat in self.boats:
            boat.aboard = []

    def _row_ashore(self, boat: Boat) -> Script:
        ranks = [(soldier, Vector2(soldier.place)) for soldier in boat.aboard]
        self.actors = [actor for actor in self.actors if actor not in boat.aboard]
        berth = Vector2(boat.place)
        for step, progress in enumerate(over(0.6)):
            boat.place = berth - Vector2(2.6 * (1 - progress) ** 1.5, 0)
            if step % 3 == 0:
                self.effects.wake(in_squares(boat.place - Vector2(0.8, 0)), Vector2(1, 0))
            yield
        self.actors += boat.aboard
        boat.aboard = []
        self.effects.spout(in_squares(berth + Vector2(1.2, 0)))
        yield from together(*(soldier.run(place, 0.42, leap=0.3) for soldier, place in ranks))

    def _exchange_fire(self) -> Script:
        fight = self.fight
        ours, theirs = self.attackers[: len(fight.attack)], self.defenders[: len(fight.defence)]
        for soldier in (*ours, *theirs):
            soldier.pose = Pose.FIRE
        yield from self.throw_dice()
        shots = [self._musket(soldier) for soldier in (*ours, *theirs)]
        if self.fort:
            shots += (self._fort_gun(self.fort, number) for number in range(len(fight.defence)))
        yield from together(*(after(0.045 * number, shot) for number, shot in enumerate(shots)))
        self.landed |= set(range(len(fight.attack) + len(fight.defence)))
        self.decided = True
        self.slow_motion = fight.ends_game
        self.effects.shake(0.03)
        self.pause(0.05)
        yield from together(
            self._fall(self.attackers, fight.attacker.seat, fight.attacker.loses),
            self.inflict(self.fort, fight.defender.loses)
            if self.fort
            else self._fall(self.defenders, fight.defender.seat, fight.defender.loses),
        )
        self.slow_motion = False

    def _musket(self, soldier: Person) -> Script:
        self.sound(Cue.MUSKET, soldier.place)
        self.effects.muzzle(in_squares(soldier.muzzle) - (0, 0.12), Vector2(soldier.facing, 0), 0.5)
        yield from soldier.hold(Pose.FIRE, 0.08, slide=-0.08)

    def _fort_gun(self, fort: FortTarget, number: int) -> Script:
        muzzle, mark = fort.fort.gun(number), self.attackers[number % len(self.attackers)].place
        self.sound(Cue.CANNON, muzzle)
        self.effects.gun(in_squares(muzzle), in_squares(mark), 0.15)
        yield from wait(0.15)

    def _fall(self, soldiers: Sequence[Person], seat: int, losses: int) -> Script:
        self.lost[seat] += losses
        yield from together(*(soldier.fall() for soldier in soldiers[:losses]))
