"""Chooses a captain's shot, and the beat on which to fire it."""

from typing import NamedTuple

from game.core.board import Terrain
from game.rules.battle.captain.skills import SKILLS, error
from game.rules.battle.geometry import CIRCLE, clamp, offset, relative, turn
from game.rules.battle.gunnery import abeam, gun_deck, profile, reach
from game.rules.battle.numbers import GUNNERY, SHOTS
from game.rules.battle.orders import Shot, Side
from game.rules.battle.sailing import turn_rate
from game.rules.battle.state import Battle, Captain, Intent, Ship

_RETHINK = 40  # beats for which he keeps one misjudgement
_STEADYING = 2  # beats that he waits for her to come out of a turn


class Firing(NamedTuple):
    side: Side
    course: int  # to steady her on
    beat: int


def choose_shot(ship: Ship, enemy: Ship, captain: Captain) -> Shot:
    """Return grape for a crew that is giving way, chain for spread sails, and otherwise round."""
    if captain.shot:
        return captain.shot
    gap, design = ship.distance(enemy.x, enemy.y), enemy.design

    def within(shot: Shot) -> bool:
        return gap * 110 <= SHOTS[shot].reach * ship.design.reach

    to_sink = enemy.hull // SHOTS[Shot.ROUND].hull
    to_take = (enemy.strength - ship.strength // 2) // SHOTS[Shot.GRAPE].crew
    if within(Shot.GRAPE) and (captain.intent is Intent.BOARD or 2 * to_take < to_sink):
        return Shot.GRAPE
    spread_out = enemy.canvas > 50 and 2 * enemy.sails > design.sails
    fleeing, far_from_sunk = captain.intent is Intent.FLEE, 2 * enemy.hull > design.hull
    if within(Shot.CHAIN) and spread_out and (fleeing or far_from_sunk):
        return Shot.CHAIN
    return Shot.ROUND


def moment_to_fire(
    battle: Battle, ship: Ship, enemy: Ship, captain: Captain, shot: Shot, course: int, until: int
) -> Firing | None:
    """Return the best shot that comes on that course before `until`, if there is a good one."""
    side = Side(relative(ship.heading, enemy.x - ship.x, enemy.y - ship.y)[1] >= 0)
    battery, far = ship.batteries[side], reach(battle, ship, side, shot)
    first, gap = max(battle.beat, battery.ready - 1), ship.distance(enemy.x, enemy.y)
    if first >= until or enemy.hidden or gap > far + enemy.design.length:
        return None
    skill = SKILLS[captain.level]
    misjudged = error(captain, skill.aim_error, battle.beat // _RETHINK) * (gap + far) // (2 * far)
    flight = (gap // SHOTS[shot].speed + GUNNERY.ripple // 2) * skill.lead // 100
    rate, to_turn = turn_rate(ship), turn(ship.heading, course)
    misses = []
    for beat in range(first, until + 1):
        wait = beat + 1 - battle.beat
        swung = clamp(to_turn, rate * wait)
        own_east, own_north = offset(
            ship.heading + swung, ship.speed * (wait + GUNNERY.ripple // 2)
        )
        her_time = wait + flight
        east, north = offset(enemy.heading + enemy.swing * her_time // 2, enemy.speed * her_time)
        ahead, out = relative(
            (ship.heading + swung) % CIRCLE,
            enemy.x + east - ship.x - own_east,
            enemy.y + north - ship.y - own_north,
        )
        if 0 < out * side.sign <= far:
            misses.append((abs(ahead + misjudged), beat))
    if not misses:
        return None
    width = profile(enemy, abeam(ship, side))
    miss, beat = next((each for each in misses if 4 * each[0] <= width), min(misses))
    improving = beat == until and misses[0][0] - miss > width // 8
    if miss > width + gun_deck(ship) // 4 or improving:
        return None
    if battle.waters.crosses(ship.position, enemy.position, Terrain.LAND):
        return None
    swung = clamp(to_turn, rate * (beat + 1 - battle.beat))
    steadying = _STEADYING if swung != to_turn else 0
    return Firing(side, (ship.heading + swung) % CIRCLE, beat + steadying)
