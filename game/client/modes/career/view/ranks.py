"""Animate two bands of fighters, face to face. Each figure stands for one unit.

Places are measured in figures' heights from the middle of the fight, with y toward the viewer.
"""

from dataclasses import dataclass, field
from itertools import cycle
from math import sin
from random import Random

from pygame import Surface, Vector2

from game.client.audio import Cue, PlaySound
from game.client.base.clock import STEP, Script, after, eased, over, together, wait
from game.client.board import figures
from game.client.board.figures import Pose
from game.client.modes.career.view import flashes
from game.rules.career.model.events import Clashed

_LANES = (-0.05, 0.3, -0.4)  # the depth of each file, in the order that they fill
_STAGGER = 1.2  # how far to one side a lane's duel is fought, for each unit of its depth
_SLANT = 0.7  # a nearer file stands farther back, so that it hides fewer faces
_FRONT, _BETWEEN_RANKS, _REACH = 0.85, 0.44, 0.42
_ENTRANCE = 1.5  # how far behind their posts newcomers start
_SPEED = 2.6  # heights a second
_LIES_FOR, _FADES_FOR = 2.2, 0.5  # seconds
_LAST_BLOW = 0.92  # seconds into a round, at about which the duels are decided


@dataclass(eq=False)
class Fighter:
    look: str
    side: int  # -1 for the left, and 1 for the right
    colour: str
    place: Vector2
    post: Vector2 = field(default_factory=Vector2)
    action: Pose | None = None  # set by a script; without one, a fighter returns to the post
    down_for: float | None = None  # seconds since being struck down

    def update(self) -> None:
        if self.down_for is not None:
            self.down_for += STEP
            self.place.x += self.side * 0.9 * STEP * (self.down_for < 0.36)
        elif not self.action:
            self.place.move_towards_ip(self.post, _SPEED * STEP)

    def pose(self, time: float, *, marching: bool = False) -> Pose:
        if self.down_for is not None:
            return figures.falling(self.down_for)
        if self.action is Pose.RUN_1 or marching or not (self.action or self.place == self.post):
            return figures.running(time + self.post.x + self.post.y)
        return self.action or Pose.STAND

    def move(self, pose: Pose, to: Vector2, seconds: float) -> Script:
        self.action, start = pose, Vector2(self.place)
        for progress in over(seconds):
            self.place = start.lerp(to, eased(progress))
            yield

    def step_forward(self, pose: Pose, distance: float, seconds: float) -> Script:
        return self.move(pose, self.place - (self.side * distance, 0), seconds)


class Band:
    """Holds one side's fighters. Each keeps the same look from round to round."""

    def __init__(self, looks: tuple[str, ...], colour: str, side: int, most: int) -> None:
        """`side` is -1 for the left. Beyond `most`, units are counted but not drawn."""
        self.units, self.colour, self.side = 0, colour, side
        self.men: list[Fighter] = []
        self.fallen: list[Fighter] = []
        self.leader: Fighter | None = None
        self._looks, self._most = cycle(looks), most

    @property
    def standing(self) -> list[Fighter]:
        return [*self.men, self.leader] if self.leader else list(self.men)

    def sync(self, units: int, leader: str = "", *, running_in: bool = False) -> None:
        """Match the band to the game's state. `leader` is a look, or empty if nobody leads."""
        self.units, before = units, self.standing
        shown = min(units, self._most)
        self.men = self.men[:shown]
        self.men += [self._new_fighter(next(self._looks)) for _ in range(shown - len(self.men))]
        if self.leader and not leader:
            self.strike_down(self.leader)
        elif leader and not self.leader:
            self.leader = self._new_fighter(leader)
        for number, man in enumerate(self.men):
            rank, file = divmod(number, len(_LANES))
            man.post = self.place_at(_FRONT + _BETWEEN_RANKS * rank, _LANES[file])
        if self.leader:
            ranks = max(2, -(-shown // len(_LANES)))
            self.leader.post = self.place_at(_FRONT + _BETWEEN_RANKS * (ranks - 0.1), 0.12)
        for fighter in self.standing:
            fighter.action = None
            if fighter not in before:
                fighter.place = fighter.post + Vector2(self.side * _ENTRANCE * running_in, 0)

    def place_at(self, behind: float, depth: float) -> Vector2:
        return Vector2(self.side * (behind + depth * _SLANT), depth)

    def strike_down(self, fighter: Fighter) -> None:
        fighter.down_for = 0
        self.fallen.append(fighter)
        if fighter is self.leader:
            self.leader = None
        else:
            self.men.remove(fighter)
            self.units -= 1

    def update(self) -> None:
        for fighter in (*self.standing, *self.fallen):
            fighter.update()
        self.fallen = [man for man in self.fallen if (man.down_for or 0) < _LIES_FOR + _FADES_FOR]

    def _new_fighter(self, look: str) -> Fighter:
        return Fighter(look, self.side, self.colour, Vector2())


class Ranks:
    def __init__(self, ours: Band, theirs: Band, sound: PlaySound) -> None:
        self.ours, self.theirs, self._play_sound = ours, theirs, sound
        self._drawn_at: tuple[float, int] | None = None  # the middle's x, and a figure's height
        self.marching = False
        self._flashes: list[flashes.Flash] = []
        self._rng = Random(0)

    def update(self) -> None:
        self.ours.update()
        self.theirs.update()
        self._flashes = [flash for flash in self._flashes if flash.update()]

    def clash(self, round_: Clashed) -> Script:
        """Play one round, in which the front ranks duel, the rest shoot, and the dead fall."""
        bands = (self.ours, self.theirs)
        left = (self.ours.units - round_.lost, self.theirs.units - round_.killed)
        victims = [*self.ours.men[: round_.lost], *self.theirs.men[: round_.killed]]
        ours, theirs = self.ours.men[: len(_LANES)], self.theirs.men or self.theirs.standing
        if round_.led and self.ours.leader:
            ours[:1] = [self.ours.leader]
        duels = [list(pair) for pair in zip(ours, theirs, strict=False)]
        engaged = [fighter for duel in duels for fighter in duel]
        yield from together(
            *(
                after(0.09 * lane, self._duel(duel, _LANES[lane], victims))
                for lane, duel in enumerate(duels)
            ),
            *(
                self._support(fighter, fighter in victims)
                for band in bands
                for fighter in band.standing
                if fighter not in engaged
            ),
        )
        yield from wait(0.3 if victims else 0)
        for band, units in zip(bands, left, strict=True):
            band.sync(units, band.leader.look if band.leader else "", running_in=True)
        if left.count(0) == 1:
            yield from self._cheer(self.ours if left[0] else self.theirs)

    def _duel(self, fighters: list[Fighter], depth: float, victims: list[Fighter]) -> Script:
        """Have the pair in one lane close and trade blows. The last blow fells the victims."""
        middle = Vector2(-depth * _STAGGER, depth)
        sides = [[each for each in fighters if each.side == side] for side in (-1, 1)]
        yield from together(
            *(
                man.move(Pose.RUN_1, middle + Vector2(man.side * _REACH, 0), 0.26)
                for man in fighters
            )
        )
        self._rng.shuffle(sides)
        first, second = sorted(sides, key=lambda side: not any(man in victims for man in side))
        for attackers, defenders in ((first, second), (second, first)):
            last = attackers is second
            # When both sides lose someone, their last blows land together.
            answering = defenders if last and any(man in victims for man in attackers) else []
            striking = [*attackers, *answering]
            yield from together(*(man.step_forward(Pose.WIND_UP, -0.05, 0.14) for man in striking))
            yield from together(
                *(man.step_forward(Pose.STRIKE, 0.09, 0.07) for man in striking),
                *(man.step_forward(Pose.PARRY, -0.04, 0.07) for man in defenders if not answering),
            )
            struck = [man for man in fighters if last and man in victims]
            for man in struck:
                self._fell(man)
            if not struck and attackers and defenders:
                self._sound(Cue.STEEL, defenders[0])
                self._flashes.append(flashes.spark(defenders[0].place, defenders[0].side))
            yield from wait(0.15)
        for man in fighters:
            man.action = Pose.STAND

    def _support(self, fighter: Fighter, doomed: bool) -> Script:
        """Have someone behind the front rank shoot, or urge the others on."""
        delay = self._rng.uniform(0.1, _LAST_BLOW - 0.4)
        yield from fighter.step_forward(Pose.STAND, -0.2, delay)
        leader = fighter in (self.ours.leader, self.theirs.leader)
        fighter.action = Pose.CHEER if leader or self._rng.random() < 0.4 else Pose.FIRE
        yield from wait(0.2)
        if fighter.action is Pose.FIRE and fighter.look not in figures.ISLANDERS:
            self._sound(Cue.MUSKET, fighter)
            self._flashes += flashes.shot(fighter.place, fighter.side)
        yield from wait(_LAST_BLOW - delay - 0.2)
        fighter.action = None
        if doomed:
            self._fell(fighter)

    def _sound(self, cue: Cue, fighter: Fighter) -> None:
        drawn = self._drawn_at
        self._play_sound(cue, drawn[0] + fighter.place.x * drawn[1] if drawn else None)

    def _fell(self, fighter: Fighter) -> None:
        self._sound(Cue.THUD, fighter)
        self._flashes.append(flashes.wound(fighter.place))
        (self.ours if fighter.side < 0 else self.theirs).strike_down(fighter)

    def _cheer(self, band: Band) -> Script:
        self._play_sound(Cue.CHEER)
        for fighter in band.standing:
            fighter.action = Pose.CHEER
        yield from wait(0.6)
        for fighter in band.standing:
            fighter.action = None

    def draw(self, screen: Surface, middle: Vector2, height: int, time: float) -> None:
        self._drawn_at, bands = (middle.x, height), (self.ours, self.theirs)
        everyone = [fighter for band in bands for fighter in (*band.fallen, *band.standing)]
        for fighter in sorted(everyone, key=lambda each: each.place.y):
            pose = fighter.pose(time, marching=self.marching and fighter.side < 0)
            retreating = not fighter.action and (fighter.post - fighter.place).x * fighter.side > 0
            facing = fighter.side if retreating and fighter.down_for is None else -fighter.side
            figure = figures.figure(fighter.look, pose, height, facing, fighter.colour)
            if (fading := (fighter.down_for or 0) - _LIES_FOR) > 0:
                figure = figure._replace(picture=figure.picture.copy())
                figure.picture.set_alpha(round(255 * (1 - fading / _FADES_FOR)))
            phase = fighter.post.x * 7 + fighter.post.y * 11
            sway = Vector2(0.012 * sin(time * 2.6 + phase), 0) * (pose is Pose.STAND)
            hop = Vector2(0, -0.04 * abs(sin(time * 9 + phase))) * (pose is Pose.CHEER)
            figure.draw(screen, middle + (fighter.place + sway + hop) * height)
        for flash in self._flashes:
            flash.draw(screen, middle, height)
