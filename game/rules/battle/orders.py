"""Defines the order that a ship is given for one beat, and its notation."""

from enum import IntEnum, StrEnum
from itertools import product

from msgspec import Struct


class Helm(IntEnum):
    """Says which way she turns. The value is the sign of the turn."""

    STEADY = 0
    PORT = -1
    STARBOARD = 1


class Side(IntEnum):
    """Names a battery. The value is its place in `Ship.batteries`."""

    PORT = 0
    STARBOARD = 1

    @property
    def sign(self) -> int:
        return 1 if self else -1


class Sail(StrEnum):
    FULL = "full"
    BATTLE = "battle"


class Shot(StrEnum):
    ROUND = "round"
    CHAIN = "chain"
    GRAPE = "grape"


class Act(StrEnum):
    """Lists what the crew can be told to do. One that cannot be done on that beat is ignored."""

    HOLD = "hold"
    FIRE = "fire"  # the battery that has the better shot: see `gunnery.engaged_side`
    FIRE_PORT = "fire-port"
    FIRE_STARBOARD = "fire-starboard"
    FIRE_BOTH = "fire-both"
    GRAPPLE = "grapple"
    ATTACK = "attack"
    PARRY = "parry"
    CUT = "cut"
    STRIKE = "strike"


class Order(Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    """Gives all that a ship is told for one beat, as in `port battle chain fire-starboard`."""

    helm: Helm = Helm.STEADY
    sail: Sail = Sail.FULL
    shot: Shot = Shot.ROUND
    act: Act = Act.HOLD

    def __str__(self) -> str:
        return _NOTATIONS[self]


# Every order is always legal. The commonest come first, because they are searched for.
ORDERS = tuple(
    Order(helm, sail, shot, act) for act, shot, sail, helm in product(Act, Shot, Sail, Helm)
)
_NOTATIONS = {o: f"{o.helm.name.lower()} {o.sail} {o.shot} {o.act}" for o in ORDERS}
BY_NOTATION = {notation: order for order, notation in _NOTATIONS.items()}
