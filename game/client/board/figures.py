"""Provide the side views of people who fight hand to hand, in any pose, size and owner's colour."""

from enum import StrEnum, auto
from functools import lru_cache

from pygame import Vector2

from game.client.base import layers
from game.client.base.layers import Layer

BAKED_HEIGHT = 232  # pixels from the soles to the top of the hat, standing
MUZZLE = Vector2(0.49, -0.68)  # from the feet in `Pose.FIRE`, in heights, facing right

PIRATES = tuple(f"pirate-{number}" for number in range(1, 7))
SAILORS = tuple(f"sailor-{number}" for number in range(1, 5))
SOLDIERS = tuple(f"soldier-{number}" for number in range(1, 5))
ISLANDERS = ("islander-1", "islander-2")
GHOSTS = ("ghost-1", "ghost-2")
# Each of these has a portrait of the same name, as has each of the career's famous captains.
OFFICERS = tuple(f"officer-{number}" for number in range(1, 6))
MASTERS = tuple(f"master-{number}" for number in range(1, 6))
CAPTAIN, GHOST_CAPTAIN = "captain", "ghost-captain"


class Pose(StrEnum):
    STAND = auto()
    RUN_1 = auto()
    RUN_2 = auto()
    RUN_3 = auto()
    RUN_4 = auto()
    WIND_UP = auto()
    STRIKE = auto()
    PARRY = auto()
    FIRE = auto()
    CHEER = auto()
    HIT = auto()
    FALL = auto()
    DEAD = auto()


_RUN = (Pose.RUN_1, Pose.RUN_2, Pose.RUN_3, Pose.RUN_4)
_RUN_FRAMES_A_SECOND = 10


def running(seconds: float) -> Pose:
    """Return the pose of someone who has been running for that long."""
    return _RUN[int(seconds * _RUN_FRAMES_A_SECOND) % len(_RUN)]


def falling(seconds: float) -> Pose:
    """Return the pose of someone who was struck down that long ago."""
    return Pose.HIT if seconds < 0.16 else Pose.FALL if seconds < 0.32 else Pose.DEAD


@lru_cache(maxsize=96)
def figure(look: str, pose: Pose, height: int, facing: int, colour: str) -> Layer:
    """Return a figure whose anchor is the ground between its feet: `figure(...).draw(screen, at)`.

    `height` is in pixels when standing, and `facing` is 1 for right or -1 for left. The coat, sash
    or headcloth is dyed `colour`. Callers share the picture and must not change it.
    """
    scaled = _dyed(look, pose, colour).scaled(height / BAKED_HEIGHT)
    return scaled if facing > 0 else scaled.mirrored()


@lru_cache(maxsize=64)
def _dyed(look: str, pose: Pose, colour: str) -> Layer:
    return layers.dyed(f"figures/{look}", pose, colour)
