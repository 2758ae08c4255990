"""Defines what can happen in a battle. `ship`, `by` and `to` are ships' ids."""

from typing import Literal

from game.core.events import Event
from game.rules.battle.orders import Shot, Side
from game.rules.battle.state import Cargo, Cause

Rake = Literal["bow", "stern"]


class Fired(Event, frozen=True):
    """Records a broadside. Its balls have the ids from `first_ball` on."""

    ship: int
    side: Side
    shot: Shot
    balls: int
    first_ball: int
    double: bool = False


class Hit(Event, frozen=True):
    """Records one ball's hit, and the points that it took."""

    ball: int
    ship: int
    by: int | None  # None is a fort
    shot: Shot
    x: int
    y: int
    hull: int
    sails: int
    crew: int
    rake: Rake | None = None


class Missed(Event, frozen=True):
    ball: int
    x: int
    y: int
    ashore: bool = False


class MastFell(Event, frozen=True):
    ship: int
    standing: int


class GunLost(Event, frozen=True):
    ship: int
    side: Side


class Rammed(Event, frozen=True):
    """Records a collision. `by` is the ship that was making for the other the faster."""

    ship: int
    by: int
    x: int
    y: int
    hull: int
    own_hull: int  # what `by` lost


class Battered(Event, frozen=True):
    """Records harm from land, a reef or the storm."""

    ship: int
    cause: Cause
    hull: int


class Grappled(Event, frozen=True):
    ship: int
    by: int


class Clashed(Event, frozen=True):
    """Records one exchange of a boarding: how well each move was timed, and the crew it cost."""

    attacker: int
    defender: int
    attack: int
    parry: int
    crew: int


class Parted(Event, frozen=True):
    """Records the end of a boarding that took neither ship."""

    ships: tuple[int, int]
    cut_by: int | None = None


class Sank(Event, frozen=True):
    ship: int
    by: int | None
    cause: Cause


class Struck(Event, frozen=True):
    ship: int
    to: int | None
    cause: Cause


class LostFromSight(Event, frozen=True):
    ship: int


class FortFired(Event, frozen=True):
    fort: int
    balls: int
    first_ball: int


class FortHit(Event, frozen=True):
    ball: int
    fort: int
    by: int
    x: int
    y: int
    ruined: bool = False


class Salvaged(Event, frozen=True):
    flotsam: int
    ship: int
    cargo: Cargo
    x: int
    y: int
    hull: int = 0  # mended


class StormRose(Event, frozen=True):
    pass


BattleEvent = (
    Fired | Hit | Missed | MastFell | GunLost | Rammed | Battered | Grappled | Clashed | Parted
    | Sank | Struck | LostFromSight | FortFired | FortHit | Salvaged | StormRose
)  # fmt: skip
