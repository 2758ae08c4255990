"""Bake each fighter in every pose, facing right, with some clothes left for the game to dye."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist, sqrt

from game.client.base.layers import Layer
from game.client.board.figures import BAKED_HEIGHT, Pose
from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.palette import BLACK, BRASS, INK, WHITE, blend
from sprites.career.icons.shapes import Point, blob, box, dots, line, oval, poly, union
from sprites.career.people import weapons
from sprites.career.people.fighters import FIGHTERS, Fighter
from sprites.career.people.heads import Head, Painter, paint_back_hair, paint_face
from sprites.career.people.poses import AIMING, ONE_HANDED, TWO_HANDED, Stance
from sprites.output import cropped, save_layers

_MARGIN, _GROUND = 8, 99
_PIXELS = BAKED_HEIGHT / 72  # to a unit of the canvas; a figure stands 72 units tall
_CELL = round((100 + 2 * _MARGIN) * _PIXELS)
_EYES, _HEAD = (1.5, -31), 0.36  # where the head sits above the hip, and its scale
_POLEARMS = (weapons.pike, weapons.spear, weapons.musket, weapons.halberd)


def _joint(start: Point, end: Point, bone: float, bend: int) -> Point:
    """Return the position of the knee or elbow between two bones of equal length."""
    (x, y), (to_x, to_y), reach = start, end, dist(start, end)
    out = bend * sqrt(max(bone**2 - reach**2 / 4, 0)) / reach
    return (x + to_x) / 2 + (to_y - y) * out, (y + to_y) / 2 - (to_x - x) * out


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _limb(
    canvas: ReliefCanvas, fighter: Fighter, joints: tuple[Point, Point, Point], girth: float
) -> None:
    upper, lower = joints[:2], joints[1:]
    if fighter.head.skull:
        canvas.add(line(upper, 3.4, 2, 3.4), fighter.head.skin)
        canvas.add(line(lower, 3.4, 1.8, 2.8), fighter.head.skin)
    else:
        thigh = line(upper, girth, girth, girth * 0.8)
        canvas.add(thigh | line(lower, girth * 0.8, girth * 0.85, girth * 0.6), fighter.head.skin)


def _leg(canvas: ReliefCanvas, fighter: Fighter, hip: Point, ankle: Point, toe: float) -> None:
    knee = _joint(hip, ankle, 13.4, 1)
    shod = fighter.boots or fighter.stockings
    _limb(canvas, fighter, (hip, knee, ankle), 6)
    if fighter.stockings:
        canvas.add(line([knee, ankle], 5.4, 5.8, 4), fighter.stockings)
    with canvas.transform(*ankle, toe):
        foot = blob("-2.2,-1.5! 1.8,-1.5! 4,0.3 7,1.4 6.6,3! -2.6,3!")
        canvas.add(foot, fighter.boots or (BLACK if shod else fighter.head.skin))
        if fighter.stockings:
            canvas.add(dots("2.6,0.3", 1), BRASS)
    hem = _between(knee, ankle, 0.15 if shod or not fighter.shirt else 0.45)
    canvas.add(line([hip, knee], 9, 8.6, 6.8) | line([knee, hem], 6.8), fighter.breeches)
    canvas.paint(line([_between(hip, knee, 0.3), knee], 0.1, 0.9, 0.1), INK, 0.25)
    if fighter.boots:
        canvas.add(line([knee, ankle], 6, 6, 4.6), fighter.boots, gloss=0.3)
        canvas.add(
            line([knee, _between(knee, ankle, 0.2)], 7.6, 6.6), blend(fighter.boots, BRASS, 0.2)
        )


def _arm(
    canvas: ReliefCanvas, fighter: Fighter, shoulder: Point, hand: Point, bend: int = -1
) -> None:
    elbow = _joint(shoulder, hand, 9.8, bend)
    _limb(canvas, fighter, (shoulder, elbow, hand), 5.6)
    if fighter.coat:
        cuff = _between(elbow, hand, 0.55)
        canvas.add(line([shoulder, elbow], 7, 5.8) | line([elbow, cuff], 5.8), fighter.coat)
        canvas.add(line([cuff, _between(elbow, hand, 0.68)], 6, 5.4), fighter.facings, gloss=0.1)
    elif fighter.shirt:
        canvas.add(line([shoulder, elbow], 6.6, 7, 6), fighter.shirt)


def _fist(canvas: ReliefCanvas, fighter: Fighter, hand: Point) -> None:
    canvas.add(oval(*hand, 2.4), fighter.head.skin)


def _torso(canvas: ReliefCanvas, fighter: Fighter) -> None:
    canvas.add(line("0.5,-20 1,-26", 2.6 if fighter.head.skull else 5), fighter.head.skin)
    trunk = blob("-6.5,2! -6.2,-7 -8.4,-17 -5,-22 4,-22 8.2,-17 6.6,-7 6.6,2!")
    canvas.add(trunk, fighter.shirt or fighter.head.skin)
    if fighter.stripes or fighter.head.skull:
        bars = union(line([(-9, y), (2, y + 1), (9, y)], 1.4) for y in range(-18, -2, 3))
        canvas.paint(bars, fighter.stripes or "#1c3c36")
    elif not fighter.shirt:
        canvas.paint(
            line("-5,-14 -1,-12.5 2,-14; 2,-14 5,-12.8 8,-14; 2,-18 2,-6", 0.7),
            fighter.head.shade,
            0.6,
        )
    if fighter.vest:
        canvas.add(trunk - poly("-3,-23 6,-23 5.5,3 0,3"), fighter.vest, 0.7)
    if fighter.skirt:
        canvas.add(blob("-6.4,-4! 6.6,-4! 11,8 14,25.5! 0,27 -14.5,25.5! -11,8"), fighter.skirt)
        canvas.paint(line("-4,2 -8,25; 0,4 -1,26; 5,3 7,25", 0.2, 1.2), INK, 0.3)
    if fighter.apron:
        canvas.add(blob("0,-15! 6.6,-15! 7.4,-3 11.5,15! 4,16.5 -2.5,15! -0.5,-3"), fighter.apron)
    canvas.add(box(-7, -4, 7.2, 0, 1), fighter.sash, gloss=0.1)
    if fighter.coat:
        back = blob("0,-22! -6,-22 -9,-17 -7.2,-5 -11,5 -15,13! -7,14 -1,12! 0.6,-4")
        canvas.add(back | blob("5,-22! 8.8,-17 7.6,-5 10,9! 6.6,8! 5.4,-5"), fighter.coat)
        canvas.paint(
            line("-0.5,-22 0,-4 -1.6,11.4! -7,13.4 -15,12.4; 5,-22 5.6,-5 7,9", 1.8),
            fighter.facings,
        )
        canvas.paint(line("-5,-2 -9,11", 0.2, 1.2), INK, 0.35)
        canvas.add(line("2.6,-21 3.4,-16", 2.6, 3.6, 2), WHITE)
    else:
        canvas.add(line("-5,-2 -8,3 -9,9", 2, 3.4, 1), fighter.sash)
    if fighter.baldric:
        canvas.add(line("6,-20 1,-11 -6.5,-3", 2.3), fighter.baldric, gloss=0.1)


def _expression(head: Head, stance: Stance) -> Head:
    return {
        "calm": head,
        "shout": replace(head, shout=True, frown=max(head.frown, 1.3)),
        "pain": replace(head, shout=True, lids=0, frown=-1.5),
        "dead": replace(head, lids=0, frown=-1, smile=-0.5),
    }[stance.face]


def _hold(canvas: ReliefCanvas, weapon: Painter, hand: Point, turn: float) -> None:
    with canvas.transform(*hand, turn):
        weapon(canvas)


def paint_body(
    canvas: ReliefCanvas, fighter: Fighter, stance: Stance, weapon: Painter | None
) -> None:
    (x, y), (far, near) = stance.hip, stance.hands
    in_far_hand = weapon in (*_POLEARMS, weapons.bow)
    for side, ankle, toe in zip((2, -2), stance.ankles, stance.toes, strict=True):
        _leg(canvas, fighter, (x + side, y), ankle, toe)
    with canvas.transform(x, y, stance.lean):
        _arm(canvas, fighter, (5 if far[0] > 0 else -1, -18.5), far)
        if weapon is weapons.pistol and fighter.weapon not in _POLEARMS:
            _hold(canvas, fighter.weapon, far, 140)
        _fist(canvas, fighter, far)
        with canvas.transform(*_EYES, scale=_HEAD), canvas.transform(-4, 0, wide=0.85):
            paint_back_hair(canvas, fighter.head)
        _torso(canvas, fighter)
        with canvas.transform(*_EYES, scale=_HEAD):
            paint_face(canvas, _expression(fighter.head, stance), turn=5.5)
        # The near shoulder swings forward with a thrust.
        shoulder = (max(-5.5, near[0] - 19), -18.5)
        _arm(canvas, fighter, shoulder, near, 1 if near[1] < -30 else -1)
        if weapon:
            _hold(canvas, weapon, far if in_far_hand else near, stance.aim - stance.lean)
        if in_far_hand:
            _fist(canvas, fighter, far)
        _fist(canvas, fighter, near)


def _paint(canvas: ReliefCanvas, fighter: Fighter, pose: Pose) -> None:
    stance = (TWO_HANDED if fighter.weapon in _POLEARMS else ONE_HANDED)[pose]
    back = -46 if pose is Pose.DEAD else -18
    canvas.glow(line([(back, -0.5), (20, -0.5)], 2, 5, 2), INK, 0.3, 1)
    if pose is Pose.FIRE:
        paint_body(
            canvas,
            fighter,
            stance if fighter.firearm is weapons.pistol else AIMING,
            fighter.firearm,
        )
    elif pose in (Pose.FALL, Pose.DEAD):
        paint_body(canvas, fighter, stance, None)
        _hold(canvas, fighter.weapon, (-14, 0) if pose is Pose.DEAD else (18, -44), stance.aim)
    else:
        paint_body(canvas, fighter, stance, fighter.weapon)


def render(fighter: Fighter) -> Iterator[tuple[str, Layer]]:
    """Yield the named layers of a fighter's sheet, anchored between the feet."""
    feet = ((50 + _MARGIN) * _PIXELS, (_GROUND + _MARGIN) * _PIXELS)
    for pose in Pose:
        canvas = ReliefCanvas(_CELL * 2, _MARGIN, pen=0.3)
        with canvas.transform(50, _GROUND):
            _paint(canvas, fighter, pose)
        yield pose, cropped(canvas.render(_CELL, outline=0.75), feet)
        yield f"{pose}.dye", cropped(canvas.render_dye(_CELL), feet)


def bake() -> None:
    for name, fighter in FIGHTERS.items():
        save_layers(render(fighter), f"figures/{name}")
