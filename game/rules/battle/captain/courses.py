"""Chooses a course, by sailing each of a few a little way ahead and scoring where it leads.

A score is summed over the legs of a course. A loaded broadside that bears at close range is worth
100 a leg, and all else is weighed against that.
"""

from bisect import bisect_left
from math import isqrt
from typing import NamedTuple

from game.rules.battle.captain import pilotage
from game.rules.battle.captain.pilotage import AGROUND, PATCH
from game.rules.battle.captain.skills import Skill
from game.rules.battle.geometry import (
    BEATS_A_SECOND,
    CIRCLE,
    COS,
    ONE,
    QUARTER,
    SIN,
    SQUARE,
    Point,
    bearing,
    clamp,
    length,
    offset,
    turn,
)
from game.rules.battle.gunnery import aim_point
from game.rules.battle.numbers import FORTS, GUNNERY, SHOTS
from game.rules.battle.orders import Shot
from game.rules.battle.sailing import POLARS, top_speed, turn_rate
from game.rules.battle.state import Battle, Fate, Ship

LEG = 20  # beats
_DOUBT = 11  # percent less that a shot is worth for each leg that it lies ahead
_PATIENCE = 180  # beats with both batteries loaded, after which any shot will do
_GOAL = 30  # for each square nearer to where she is bound
_CLOSING = 14  # for each square beyond the range that she likes
_CROWDING = 60  # and within it
_ASTERN = 25  # for lying dead astern of her
_ARC = 650  # her guns are a threat within this angle of where she could have turned them
_WAY = 25  # for full speed
_COLLISION = 900
_STORM = 60  # for each square into it
_FORT = 18
_FLOTSAM = 10  # for each square nearer

# These are indexed by the sine, in percent, of the angle between a target and the beam.
_BEARING = [(100 - sine) // 2 + max(0, 50 - 2 * sine) for sine in range(101)]
_ANGLE = [bisect_left(SIN, 100 * sine, hi=QUARTER) for sine in range(101)]
# The percent added to a shot, by 100 + the cosine of its angle to the target's keel.
_RAKING = [
    (GUNNERY.stern_rake - 100 if cosine > 0 else GUNNERY.bow_rake - 100)
    * max(0, min(30, abs(cosine) - 60))
    // 30
    for cosine in range(-100, 101)
]

Leg = tuple[int, int, int, int]  # where it ends, and her heading and speed there


class _Forecast(NamedTuple):
    """Holds where an enemy should be at the end of a leg, and whose guns will be loaded."""

    x: int
    y: int
    sine: int
    cosine: int
    speed: int
    swing: int  # how far either way she might have turned instead
    hers: tuple[int, int]  # how much each of her batteries matters, in percent
    ours: tuple[int, int]


class CourseChooser:
    """Scores courses for one ship at one moment."""

    def __init__(self, battle: Battle, ship: Ship, skill: Skill) -> None:
        self._battle, self._ship, self._skill = battle, ship, skill
        self._top_speed, self._turn = top_speed(ship, battle.wind), turn_rate(ship) * LEG
        self._dangers = pilotage.dangers(battle.waters, ship.design.deep)
        self._forts = [f for f in battle.forts if f.strength and f.team != ship.team]
        # A shot that is always just ahead is never taken, so he settles for less as he waits.
        waited = battle.beat - max(battery.ready for battery in ship.batteries)
        self._patience = max(0, min(100, 100 - waited * 100 // _PATIENCE))
        self._turns = [0, *(way * angle for angle in skill.turns for way in (1, -1))]

    def towards(self, goal: Point, alongside: Ship | None = None, *, away: bool = False) -> int:
        """Return the course that best nears a point, or leaves it. She may touch `alongside`."""
        ship, (goal_x, goal_y) = self._ship, goal
        direct = bearing(goal_x - ship.x, goal_y - ship.y) + away * CIRCLE // 2
        hulls, gain = self._hulls(alongside), _GOAL if away else -_GOAL

        def score(course: int) -> int:
            legs = self._legs(course)
            gaps = sum(length(goal_x - x, goal_y - y) for x, y, _, _ in legs)
            return gain * gaps // SQUARE + self._seamanship(legs, hulls)

        return max([direct, *(ship.heading + each for each in self._turns)], key=score) % CIRCLE

    def to_fight(self, enemy: Ship, shot: Shot, flotsam: Point | None) -> int:
        """Return the course that best brings her guns to bear and keeps her from the enemy's."""
        ship, hulls, forecasts = self._ship, self._hulls(None), self._forecasts(enemy)
        x, y = aim_point(ship, enemy, shot)
        line = bearing(x - ship.x, y - ship.y)

        def score(course: int) -> int:
            legs = self._legs(course)
            total = self._gunplay(legs, forecasts, enemy, shot) + self._seamanship(legs, hulls)
            if flotsam:
                nearest = min(length(flotsam[0] - x, flotsam[1] - y) for x, y, _, _ in legs)
                total -= nearest * _FLOTSAM * len(legs) * self._skill.greed // (100 * SQUARE)
            return total

        turned = (ship.heading + each for each in self._turns)
        return max([line - QUARTER, line + QUARTER, *turned], key=score) % CIRCLE

    def _legs(self, course: int) -> list[Leg]:
        ship, wind = self._ship, self._battle.wind.origin
        polar, top, lag = POLARS[ship.design.rig], self._top_speed, ship.design.gather + LEG
        x, y, heading, speed = ship.x, ship.y, ship.heading, ship.speed
        to_turn, legs = turn(heading, course), []
        for _ in range(self._skill.foresight):
            swing = clamp(to_turn, self._turn)
            midway = (heading + swing // 2) % CIRCLE
            heading, to_turn = (heading + swing) % CIRCLE, to_turn - swing
            speed += (top * polar[midway - wind] // 100 - speed) * LEG // lag
            x += SIN[midway] * speed * LEG // ONE
            y += COS[midway] * speed * LEG // ONE
            legs.append((x, y, heading, speed))
        return legs

    def _hulls(self, ignored: Ship | None) -> list[tuple[int, int, int, int, int]]:
        """List the ships that she might run into: place, movement in a leg, and room to give."""
        ship = self._ship
        return [
            (other.x, other.y, *offset(other.heading, other.speed * LEG), room)
            for other in self._battle.ships
            if other.id != ship.id and other is not ignored and other.fate in (None, Fate.STRUCK)
            if ship.distance(other.x, other.y) < 5 * SQUARE
            for room in [(ship.design.length + other.design.length) // 2]
        ]

    def _seamanship(self, legs: list[Leg], hulls: list[tuple[int, int, int, int, int]]) -> int:
        """Score a course for keeping her way on, and for keeping out of harm."""
        battle, design, dangers = self._battle, self._ship.design, self._dangers
        storm, total = battle.storm, 0
        soon = battle.beat + 6 * BEATS_A_SECOND
        safe = storm.radius(soon) - SQUARE if storm and soon >= storm.rises else None
        for number, (x, y, heading, speed) in enumerate(legs, 1):
            total += _WAY * speed // design.speed
            if dangers:
                lookout = design.length // (1 if number == len(legs) else 2)
                bow_x, bow_y = x + SIN[heading] * lookout // ONE, y + COS[heading] * lookout // ONE
                danger = dangers.get((bow_x // PATCH, bow_y // PATCH), AGROUND)
                danger += dangers.get((x // PATCH, y // PATCH), 0)
                total -= danger // number  # there may be time to turn from what is far ahead
            for hull_x, hull_y, east, north, room in hulls:
                gap = length(hull_x + east * number - x, hull_y + north * number - y)
                if gap < room:
                    total -= _COLLISION * (room - gap) // (room * number)
            if storm and safe is not None:
                total -= _STORM * max(0, length(storm.x - x, storm.y - y) - safe) // SQUARE
        x, y, _, _ = legs[-1]
        for fort in self._forts:
            inside = max(0, FORTS.reach - length(fort.x - x, fort.y - y))
            total -= _FORT * len(legs) * inside * self._skill.caution // (100 * SQUARE)
        return total

    def _forecasts(self, enemy: Ship) -> list[_Forecast]:
        x, y, heading, swing = enemy.x, enemy.y, enemy.heading, enemy.swing * LEG
        forecasts = []
        for number in range(1, self._skill.foresight + 1):
            east, north = offset(heading + swing // 2, enemy.speed * LEG)
            x, y, heading, swing = x + east, y + north, (heading + swing) % CIRCLE, swing * 2 // 3
            hers, ours = (_readiness(s, self._battle.beat, number) for s in (enemy, self._ship))
            doubt = turn_rate(enemy) * LEG * number // 3
            forecasts.append(
                _Forecast(x, y, SIN[heading], COS[heading], enemy.speed, doubt, hers, ours)
            )
        return forecasts

    def _gunplay(self, legs: list[Leg], forecasts: list[_Forecast], enemy: Ship, shot: Shot) -> int:
        """Score a course for each battery's best shot on it, less each of the enemy's."""
        skill, ball_speed, standing = self._skill, SHOTS[shot].speed, 0
        reach = SHOTS[shot].reach * self._ship.design.reach // 100
        her_reach = SHOTS[Shot.ROUND].reach * enemy.design.reach // 100
        liked = reach * skill.range // 100
        cunning = skill.cunning * self._patience // 100
        caution = skill.caution * (100 + self._patience) // 200
        shots, threats, was_ahead = [0, 0], [0, 0], 0
        for (x, y, heading, _), her in zip(legs, forecasts, strict=True):
            her_x, her_y, her_sine, her_cosine, her_speed, her_swing, hers, ours = her
            east, north = her_x - x, her_y - y
            gap = isqrt(east * east + north * north) + 1
            keel = clamp((east * her_sine + north * her_cosine) // (gap * 100), 100)
            her_side = north * her_sine > east * her_cosine
            lead = her_speed * gap // ball_speed
            east, north = east + her_sine * lead // ONE, north + her_cosine * lead // ONE
            sine, cosine = SIN[heading], COS[heading]
            ahead = clamp((east * sine + north * cosine) // (gap * 100), 100)
            side = east * cosine > north * sine

            bears = 100 if ahead * was_ahead < 0 else _BEARING[abs(ahead)]  # 100 if she passed it
            raking = 100 + _RAKING[100 + keel] * cunning // 100
            if (worth := ours[side] * bears * _chance(gap, reach) * raking) > shots[side]:
                shots[side] = worth
            if (off := _ANGLE[abs(keel)] - her_swing) < _ARC:
                bears = 100 - 100 * off // _ARC if off > 0 else 100
                raking = 100 + _RAKING[100 - ahead]
                worth = hers[her_side] * bears * _chance(gap, her_reach) * raking
                threats[her_side] = max(threats[her_side], worth)
            standing += _ASTERN * keel * cunning // 100**2
            standing -= (_CLOSING if gap > liked else -_CROWDING) * (gap - liked) // SQUARE
            was_ahead = ahead
        exchange = sum(shots) - sum(threats) * caution // 100
        return standing + exchange * len(legs) // 100**3


def _readiness(ship: Ship, now: int, legs: int) -> tuple[int, int]:
    """Return each battery's worth after so many legs, in percent: little if it is not loaded."""
    if ship.powder == 0 or not ship.design.guns:
        return 0, 0
    beat, certainty = now + legs * LEG, 100 - _DOUBT * (legs - 1)
    port, starboard = (max(10, min(100, 100 - 3 * (b.ready - beat))) for b in ship.batteries)
    return port * certainty // 100, starboard * certainty // 100


def _chance(gap: int, reach: int) -> int:
    """Return roughly the percent of a broadside that tells at that range."""
    if 2 * gap < reach:  # too close, and she is past before the guns can be laid
        return min(100, 100 * gap // (2 * SQUARE))
    return max(0, 160 - 120 * gap // reach)
