"""The fighters in a melee: a row of four poses each, facing right."""

from dataclasses import dataclass, replace
from math import dist, sqrt

import pygame

from sprites.career.files import save
from sprites.career.icons.palette import BLACK, BRASS, INK, WHITE, blend
from sprites.career.icons.relics import cranium
from sprites.career.icons.relief import Relief
from sprites.career.icons.shapes import Point, blob, box, dots, line, oval, poly, union
from sprites.career.people import arms
from sprites.career.people.fighters import FIGHTERS, Fighter
from sprites.career.people.heads import paint_back_hair, paint_face
from sprites.pictures import page_of

_CELL, _GROUND = 256, 92
_EYES, _HEAD = (1.5, -31), 0.36  # where the head sits above the hip, and its scale


@dataclass(frozen=True)
class Pose:
    """The hip and ankles are measured from the ground's middle, and the hands from the hip."""

    hip: Point
    lean: float
    ankles: tuple[Point, Point]  # far, then near
    hands: tuple[Point, Point]
    aim: float  # the weapon's, clockwise from upright


_GUARD = Pose((-2, -27), 4, ((11, -3), (-12, -3)), ((13, -17), (10, -7)), 48)
_RAISED = Pose((0, -28), -7, ((12, -3), (-12, -3)), ((18, -15), (-13, -33)), -28)
_LUNGE = Pose((-7, -21), 22, ((14, -3), (-30, -3)), ((-13, -10), (22, -21)), 64)
_FALLEN = Pose((0, -28), 0, ((4, -9), (-2, -2)), ((7, -2), (-4, -1)), 0)
_ONE_HANDED = (_GUARD, _RAISED, _LUNGE)
_TWO_HANDED = (
    replace(_GUARD, hands=((15, -13), (2, -6)), aim=66),
    replace(_RAISED, hands=((16, -25), (7, -13)), aim=30),
    replace(_LUNGE, hands=((21, -18), (7, -12)), aim=89),
)
_POLEARMS = (arms.pike, arms.spear, arms.musket)


def _joint(start: Point, end: Point, bone: float, bend: int) -> Point:
    """The knee or elbow between two equal bones."""
    (x, y), (to_x, to_y), reach = start, end, dist(start, end)
    out = bend * sqrt(max(bone**2 - reach**2 / 4, 0)) / reach
    return (x + to_x) / 2 + (to_y - y) * out, (y + to_y) / 2 - (to_x - x) * out


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _limb(art: Relief, who: Fighter, joints: tuple[Point, Point, Point], girth: float) -> None:
    upper, lower = joints[:2], joints[1:]
    if who.bones:
        art.add(line(upper, 3.4, 2, 3.4), who.head.skin)
        art.add(line(lower, 3.4, 1.8, 2.8), who.head.skin)
    else:
        thigh = line(upper, girth, girth, girth * 0.8)
        art.add(thigh | line(lower, girth * 0.8, girth * 0.85, girth * 0.6), who.head.skin)


def _leg(art: Relief, who: Fighter, hip: Point, ankle: Point) -> None:
    knee = _joint(hip, ankle, 13.4, 1)
    shod = who.boots or who.stockings
    _limb(art, who, (hip, knee, ankle), 6)
    if who.stockings:
        art.add(line([knee, ankle], 5.4, 5.8, 4), who.stockings)
    with art.at(*ankle):
        foot = blob("-2.2,-1.5! 1.8,-1.5! 4,0.3 7,1.4 6.6,3! -2.6,3!")
        art.add(foot, who.boots or (BLACK if shod else who.head.skin))
        if who.stockings:
            art.add(dots("2.6,0.3", 1), BRASS)
    hem = _between(knee, ankle, 0.15 if shod or not who.shirt else 0.45)
    art.add(line([hip, knee], 9, 8.6, 6.8) | line([knee, hem], 6.8), who.breeches)
    art.paint(line([_between(hip, knee, 0.3), knee], 0.1, 0.9, 0.1), INK, 0.25)
    if who.boots:
        art.add(line([knee, ankle], 6, 6, 4.6), who.boots, gloss=0.3)
        art.add(line([knee, _between(knee, ankle, 0.2)], 7.6, 6.6), blend(who.boots, BRASS, 0.2))


def _arm(art: Relief, who: Fighter, shoulder: Point, hand: Point, bend: int = -1) -> None:
    elbow = _joint(shoulder, hand, 9.8, bend)
    _limb(art, who, (shoulder, elbow, hand), 5.6)
    if who.coat:
        cuff = _between(elbow, hand, 0.55)
        art.add(line([shoulder, elbow], 7, 5.8) | line([elbow, cuff], 5.8), who.coat)
        art.add(line([cuff, _between(elbow, hand, 0.68)], 6, 5.4), who.facings, gloss=0.1)
    elif who.shirt:
        art.add(line([shoulder, elbow], 6.6, 7, 6), who.shirt)


def _fist(art: Relief, who: Fighter, hand: Point) -> None:
    art.add(oval(*hand, 2.4), who.head.skin)


def _torso(art: Relief, who: Fighter) -> None:
    art.add(line("0.5,-20 1,-26", 2.6 if who.bones else 5), who.head.skin)
    trunk = blob("-6.5,2! -6.2,-7 -8.4,-17 -5,-22 4,-22 8.2,-17 6.6,-7 6.6,2!")
    art.add(trunk, who.shirt or who.head.skin)
    if who.stripes or who.bones:
        bars = union(line([(-9, y), (2, y + 1), (9, y)], 1.4) for y in range(-18, -2, 3))
        art.paint(bars, who.stripes or "#1c3c36")
    elif not who.shirt:
        art.paint(
            line("-5,-14 -1,-12.5 2,-14; 2,-14 5,-12.8 8,-14; 2,-18 2,-6", 0.7), who.head.shade, 0.6
        )
    if who.vest:
        art.add(trunk - poly("-3,-23 6,-23 5.5,3 0,3"), who.vest, 0.7)
    art.add(box(-7, -4, 7.2, 0, 1), who.sash, gloss=0.1)
    if who.coat:
        back = blob("0,-22! -6,-22 -9,-17 -7.2,-5 -11,5 -15,13! -7,14 -1,12! 0.6,-4")
        art.add(back | blob("5,-22! 8.8,-17 7.6,-5 10,9! 6.6,8! 5.4,-5"), who.coat)
        art.paint(
            line("-0.5,-22 0,-4 -1.6,11.4! -7,13.4 -15,12.4; 5,-22 5.6,-5 7,9", 1.8), who.facings
        )
        art.paint(line("-5,-2 -9,11", 0.2, 1.2), INK, 0.35)
        art.add(line("2.6,-21 3.4,-16", 2.6, 3.6, 2), WHITE)
    else:
        art.add(line("-5,-2 -8,3 -9,9", 2, 3.4, 1), who.sash)
    if who.baldric:
        art.add(line("6,-20 1,-11 -6.5,-3", 2.3), who.baldric, gloss=0.1)


def _head(art: Relief, who: Fighter) -> None:
    head = who.head
    with art.at(*_EYES, scale=_HEAD):
        if not who.bones:
            paint_face(art, head, turn=5.5)
            return
        with art.at(-19, -23, scale=0.47, wide=0.92):
            cranium(art, head.skin)
            if head.lids:
                art.glow(dots("37,49 68,49", 5), "#6cff9c", blur=1)
        if head.hat:
            head.hat(art)


def _body(art: Relief, who: Fighter, pose: Pose, armed: bool = True) -> None:
    (x, y), (far, near) = pose.hip, pose.hands
    two_handed = who.weapon in _POLEARMS
    _leg(art, who, (x + 2, y), pose.ankles[0])
    _leg(art, who, (x - 2, y), pose.ankles[1])
    with art.at(x, y, pose.lean):
        _arm(art, who, (5 if far[0] > 0 else -1, -18.5), far)
        _fist(art, who, far)
        with art.at(*_EYES, scale=_HEAD), art.at(-4, 0, wide=0.85):
            paint_back_hair(art, who.head)
        _torso(art, who)
        _head(art, who)
        # The near shoulder swings forward with a thrust.
        shoulder = (max(-5.5, near[0] - 19), -18.5)
        _arm(art, who, shoulder, near, 1 if near[1] < -30 else -1)
        if armed:
            with art.at(
                *(far if two_handed else near), pose.aim - (pose.lean if two_handed else 0)
            ):
                who.weapon(art)
            if two_handed:
                _fist(art, who, far)
        _fist(art, who, near)


def _fallen(art: Relief, who: Fighter) -> None:
    with art.at(35, -9.5, -91):
        senseless = replace(who.head, lids=0, frown=-1, smile=-0.5)
        _body(art, replace(who, head=senseless), _FALLEN, armed=False)
    with art.at(4, 0.5, 87, wide=-1):
        who.weapon(art)


def _cell(who: Fighter, pose: Pose | None) -> pygame.Surface:
    art = Relief(_CELL * 3, pen=0.3)
    with art.at(50, _GROUND, scale=1.04):
        front, back = (x for x, _ in pose.ankles) if pose else (30, -34)
        art.glow(line([(back - 4, -0.5), (front + 8, -0.5)], 2, 5, 2), INK, 0.3, 1)
        if pose:
            _body(art, who, pose)
        else:
            _fallen(art, who)
    return art.picture(_CELL, outline=0.75)


def bake() -> None:
    for name, who in FIGHTERS.items():
        poses = _TWO_HANDED if who.weapon in _POLEARMS else _ONE_HANDED
        save(page_of([_cell(who, pose) for pose in (*poses, None)]), f"figure-{name}.png")
