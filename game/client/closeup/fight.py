"""Describes one fight in terms that every game shares. Each game builds these from its events."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from game.client.board.liveries import Livery


class Kind(Enum):
    BROADSIDE = auto()
    RAM = auto()
    BOARDING = auto()
    SALVO = auto()  # a fort fires on a ship
    BOMBARDMENT = auto()  # a ship fires on an army or a fort
    LANDING = auto()
    ASSAULT = auto()


class Ship(NamedTuple):
    rig: str  # a class of ship that has a sheet in sprites/sheets/closeup
    masts_lost: int = 0
    nation: str = ""  # whose ensign she flies, if any
    masts: int | None = None  # standing, in a game that counts them


class Fort(NamedTuple):
    guns: int
    places: int  # for guns, with those that are already knocked out


class Force(NamedTuple):
    """Describes one side as it stood before the fight, and what it loses in it."""

    seat: int
    name: str
    owner: str
    livery: Livery
    colour: str
    ship: Ship | None = None
    fort: Fort | None = None
    armies: int | None = None
    loses: int = 0  # armies if it has any, or else a fort's guns or a ship's masts
    destroyed: bool = False  # the ship sinks, the fort is razed or the land falls


class Outcome(Enum):
    MISS = auto()
    TURNED = auto()  # a hit that does no harm
    HIT = auto()


class Roll(NamedTuple):
    """Describes one die, and what came of it for the side that threw it."""

    face: int | None  # None in a game without dice
    outcome: Outcome
    need: str = ""  # shown under the die until it has had its effect
    verdict: str = ""


class Fight(NamedTuple):
    kind: Kind
    attacker: Force
    defender: Force
    attack: tuple[Roll, ...]  # in a cannonade, one for each gun
    headline: str
    result: str
    defence: tuple[Roll, ...] = ()
    odds: str = ""
    turn: Hashable = None  # equal for the fights of one turn
    series: Hashable = None  # equal for the rolls of one battle, if more may follow at once
    ends_game: bool = False
    spills_gold: bool = False

    @property
    def decisive(self) -> bool:
        return self.ends_game or self.defender.destroyed
