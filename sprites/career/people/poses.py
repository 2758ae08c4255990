"""Define where a fighter's limbs are in each pose, facing right. y runs down."""

from dataclasses import dataclass, replace
from typing import Literal

from game.client.board.figures import Pose
from sprites.career.icons.shapes import Point


@dataclass(frozen=True)
class Stance:
    """Places the hip and ankles from the ground's middle, and the hands from the hip."""

    hip: Point
    lean: float  # degrees clockwise, which the hands follow
    ankles: tuple[Point, Point]  # far, then near
    hands: tuple[Point, Point]
    aim: float  # the weapon's, clockwise from upright
    face: Literal["calm", "shout", "pain", "dead"] = "calm"
    toes: tuple[float, float] = (0, 0)  # how far each foot is turned down


ONE_HANDED = {
    Pose.STAND: Stance((-2, -27), 4, ((11, -3), (-12, -3)), ((13, -17), (10, -7)), 52),
    Pose.RUN_1: Stance(
        (0, -28), 15, ((17, -7), (-21, -12)), ((-10, -9), (11, -15)), 38, "shout", (-20, 75)
    ),
    Pose.RUN_2: Stance(
        (0, -27), 13, ((1, -3), (-7, -15)), ((5, -7), (9, -11)), 46, "shout", (0, 60)
    ),
    Pose.RUN_3: Stance(
        (0, -28), 15, ((-18, -12), (16, -7)), ((17, -17), (4, -7)), 58, "shout", (75, -20)
    ),
    Pose.RUN_4: Stance(
        (0, -27), 13, ((-4, -15), (-1, -3)), ((9, -9), (8, -10)), 48, "shout", (60, 0)
    ),
    Pose.WIND_UP: Stance((-3, -28), -9, ((12, -3), (-13, -3)), ((18, -15), (-13, -33)), -42),
    Pose.STRIKE: Stance((3, -21), 22, ((22, -3), (-20, -3)), ((-13, -10), (22, -21)), 90, "shout"),
    Pose.PARRY: Stance((-6, -25), -8, ((12, -3), (-15, -3)), ((-11, -9), (15, -19)), 14),
    Pose.FIRE: Stance((-1, -28), -2, ((9, -3), (-10, -3)), ((9, -3), (20, -19.5)), 90),
    Pose.CHEER: Stance((0, -29), -4, ((7, -3), (-8, -3)), ((17, -32), (-11, -36)), -8, "shout"),
    Pose.HIT: Stance(
        (-3, -26), -22, ((12, -6), (-11, -3)), ((20, -23), (-17, -8)), -70, "pain", (-30, 0)
    ),
    Pose.FALL: Stance(
        (-7, -17), -56, ((16, -17), (11, -4)), ((20, -27), (11, -12)), -40, "pain", (-60, -35)
    ),
    Pose.DEAD: Stance(
        (-8, -7), -88, ((12, -3.5), (18.5, -3.5)), ((7, -2), (-3, -1)), 93, "dead", (-15, -70)
    ),
}  # fmt: skip

# A pole is held in the far hand, with the near hand behind it on the shaft.
_POLE = {
    Pose.STAND: (((15, -13), (2, -6)), 66),
    Pose.RUN_1: (((16, -15), (3, -8)), 76),
    Pose.RUN_2: (((15, -13), (2, -7)), 78),
    Pose.RUN_3: (((14, -14), (1, -7)), 76),
    Pose.RUN_4: (((15, -13), (2, -7)), 78),
    Pose.WIND_UP: (((5, -11), (-10, -10)), 77),
    Pose.STRIKE: (((21, -18), (7, -12)), 89),
    Pose.PARRY: (((17, -24), (10, -11)), 20),
    Pose.CHEER: (((16, -33), (-11, -36)), 8),
    Pose.HIT: (((20, -21), (-17, -8)), 16),
}
TWO_HANDED = ONE_HANDED | {
    pose: replace(ONE_HANDED[pose], hands=hands, aim=aim) for pose, (hands, aim) in _POLE.items()
}
AIMING = replace(ONE_HANDED[Pose.FIRE], lean=5, hands=((18, -21.5), (4, -19)))
