"""Defines the events at sea, which refer to ships by id."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from game.core.events import Event
from game.core.grid import Square
from game.rules.naval.cards import Gun, Length, Treasure


class Bought(Event, frozen=True):
    seat: int
    ship: int


class Hired(Event, frozen=True):
    ship: int
    name: str


class TurnEnded(Event, frozen=True):
    seat: int
    early: bool  # a ship could still have moved


class RoundBegan(Event, frozen=True):
    round: int


class TurnBegan(Event, frozen=True):
    seat: int


class Diced(Event, frozen=True):
    """Records a roll of the black die for who goes first, in the game or at an island."""

    throws: tuple[tuple[int, int], ...]  # a seat and its roll; a tie is thrown again
    seat: int
    island: int | None = None


class ShipEvent(Event, frozen=True):
    ship: int


class Rolled(ShipEvent, frozen=True):
    die: Length
    face: int
    reach: int  # after her abilities


class Sailed(ShipEvent, frozen=True):
    origin: Square
    to: Square
    heading: int


class Hauled(ShipEvent, frozen=True):
    """Records that a towed ship followed its tug."""

    to: Square


class Docked(ShipEvent, frozen=True):
    island: int


class Mark(StrEnum):
    """Lists the results that one shot can have."""

    MISS = "miss"
    HIT = "hit"
    TURNED = "turned"  # by stout oak or a charm
    SINKS = "sinks"


class Shot(Struct, frozen=True, array_like=True):
    gun: Gun
    beat: int
    roll: int
    mark: Mark


class Fired(ShipEvent, frozen=True):
    target: int
    shots: tuple[Shot, ...]


class MastsFell(ShipEvent, frozen=True):
    masts: tuple[int, ...]
    left: int


class Sank(ShipEvent, frozen=True):
    reveals: ClassVar[bool] = True

    lost: tuple[int, ...]  # the coins that went down with her, face up


class Trial(StrEnum):
    REEF = "reef"
    SARGASSO = "sargasso"
    UNTANGLE = "untangle"
    SCUTTLE = "scuttle"
    RAM = "ram"


class Tried(ShipEvent, frozen=True):
    """Records one roll of the black die against a number to beat."""

    trial: Trial
    roll: int
    beat: int
    target: int | None = None

    @property
    def passed(self) -> bool:
        return self.roll > self.beat


class BrokeFree(ShipEvent, frozen=True):
    pass


class Boarded(ShipEvent, frozen=True):
    foe: int
    rolls: tuple[int, int]  # hers and the foe's
    totals: tuple[int, int]


class CrewDied(ShipEvent, frozen=True):
    name: str


class CrewMoved(ShipEvent, frozen=True):
    name: str
    aboard: bool


class Explored(ShipEvent, frozen=True):
    """Records that a ship will draw coins when the round ends."""

    island: int


class Drew(ShipEvent, frozen=True):
    island: int
    coins: int


class Looted(ShipEvent, frozen=True):
    foe: int
    coins: int


class Saw(ShipEvent, frozen=True):
    """Tells a ship's owner, and nobody else, the values of coins that came aboard."""

    reveals: ClassVar[bool] = True

    coins: tuple[int, ...]


class Found(ShipEvent, frozen=True):
    treasure: Treasure


class Spent(ShipEvent, frozen=True):
    """Records that a special treasure was used up, or a curse lifted."""

    treasure: Treasure


class Unloaded(ShipEvent, frozen=True):
    reveals: ClassVar[bool] = True

    seat: int
    coins: tuple[int, ...]


class Salvaged(Unloaded, frozen=True):
    """Records that the last side able to sail banked a ship's coins where she lay."""


class EarnedBounty(ShipEvent, frozen=True):
    seat: int
    prize: int  # the ship that was sunk or taken
    gold: int


class TurnedUp(ShipEvent, frozen=True):
    """Records that one of the crew, who lay face down, is now known to all."""

    reveals: ClassVar[bool] = True

    name: str


class Repaired(ShipEvent, frozen=True):
    masts: int  # now standing


class TookInTow(ShipEvent, frozen=True):
    tow: int
    captured_from: int | None  # a seat, unless she was the tug's own


class DroppedTow(ShipEvent, frozen=True):
    tow: int


SeaEvent = (
    TurnBegan | Diced | Rolled | Sailed | Hauled | Docked | Fired | MastsFell | Sank | Tried
    | BrokeFree | Boarded | CrewDied | CrewMoved | Explored | Drew | Looted | Saw | Found | Spent
    | Unloaded | Repaired | TookInTow | DroppedTow | Bought | Hired | TurnEnded | RoundBegan
)  # fmt: skip
