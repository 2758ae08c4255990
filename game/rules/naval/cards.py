"""Defines the cards for ships, crew and special treasures, and loads the rules' tables."""

from enum import StrEnum
from importlib.resources import files
from typing import Annotated, Self, TypeVar

import msgspec
from msgspec import Meta, Struct

T = TypeVar("T")


class Length(StrEnum):
    """Tells a short movement die or gun from a long one."""

    S = "S"
    L = "L"


class Flag(StrEnum):
    PIRATE = "Pirate"
    ENGLISH = "English"
    SPANISH = "Spanish"
    FRENCH = "French"


class Hull(StrEnum):
    SLOOP = "sloop"
    SCHOONER = "schooner"
    FLUYT = "fluyt"
    FRIGATE = "frigate"
    GALLEON = "galleon"
    MAN_OF_WAR = "man-of-war"


class Ability(StrEnum):
    """Lists the abilities that a ship can have from its card, its crew or a treasure."""

    CAPTAIN = "captain"
    EXPLORER = "explorer"
    HELMSMAN = "helmsman"
    CANNONEER = "cannoneer"
    MUSKETEER = "musketeer"
    OARSMAN = "oarsman"
    SHIPWRIGHT = "shipwright"
    GUN_DRILL = "gun-drill"
    JURY_RIG = "jury-rig"
    UNKNOWN = "unknown"  # stands in, in a view, for those of crew who lie face down
    CHAIN_SHOT = "chain-shot"
    GRAPESHOT = "grapeshot"
    LONG_GUNS = "long-guns"
    MARKSMEN = "marksmen"
    POINT_BLANK = "point-blank"
    PIRATE_HUNTER = "pirate-hunter"
    PRIVATEER = "privateer"
    CONSORT = "consort"
    FLAGSHIP = "flagship"
    STOUT_OAK = "stout-oak"
    LOW_HULL = "low-hull"
    ELUSIVE = "elusive"
    IRON_PROW = "iron-prow"
    FENDERS = "fenders"
    NIMBLE = "nimble"
    BOARDERS = "boarders"
    PLUNDERER = "plunderer"
    PILOT = "pilot"
    OUTRUNNER = "outrunner"
    HOMING = "homing"
    TUG = "tug"
    SWIFT = "swift"
    FAIR_WIND = "fair-wind"
    REFIT = "refit"
    CHARM = "charm"
    FEVER = "fever"
    SHIPWORM = "shipworm"
    FOUL_HULL = "foul-hull"
    DAMP_POWDER = "damp-powder"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def bonus(self) -> int:
        return TABLES.abilities[self].bonus

    @property
    def text(self) -> str:
        return TABLES.abilities[self].text.format(self.bonus)


class Gun(Struct, frozen=True, array_like=True):
    rank: Annotated[int, Meta(ge=1, le=5)]  # the number to beat
    length: Length

    def __str__(self) -> str:
        return f"{self.rank}{self.length}"

    @classmethod
    def parse(cls, text: str) -> Self:
        return msgspec.convert([int(text[:-1]), text[-1]], cls)

    @property
    def worth(self) -> int:
        """Return a rating for choosing between guns: accuracy counts first, and then range."""
        return 2 * (6 - self.rank) + (self.length is Length.L)


class ShipCard(Struct, frozen=True):
    name: str
    flag: Flag
    hull: Hull
    cost: int
    hold: int
    speed: Annotated[tuple[Length, ...], Meta(max_length=4)]
    guns: Annotated[tuple[Gun, ...], Meta(min_length=1)]  # by mast, the movement mast first
    ability: Ability | None = None

    @property
    def is_battery(self) -> bool:
        """Return whether this is a mission's battery, which stands on a beach and never moves."""
        return not self.speed


class Crew(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    cost: int
    abilities: tuple[Ability, ...]
    space: int = 1
    flag: Flag | None = None  # a named person serves under this flag alone
    link: str = ""  # the person with whom a space is shared
    face_down: bool = False  # only the owner knows who this is

    @property
    def passenger(self) -> bool:
        """Return whether this is a passenger, such as an army, which has no abilities."""
        return not self.abilities


class Boon(StrEnum):
    """Says how a special treasure takes effect."""

    AID = "aid"  # for as long as she carries it
    ONCE = "once"  # on the turn it is used
    CURSE = "curse"


class Treasure(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    kind: Boon
    ability: Ability

    @property
    def text(self) -> str:
        return ("Use once. " if self.kind is Boon.ONCE else "") + self.ability.text


def load_data(file: str, kind: type[T]) -> T:
    """Decode one of the TOML files in this package as `kind`."""
    return msgspec.toml.decode((files(__package__) / file).read_bytes(), type=kind)


class _AbilityEntry(Struct, forbid_unknown_fields=True):
    text: str
    bonus: int = 0


class _Tables(Struct, forbid_unknown_fields=True):
    faces: dict[Length, tuple[int, ...]]
    range: dict[Length, int]
    steady: dict[Length, int]
    masts: dict[Hull, int]
    musket: str
    scuttle: int
    untangle: int
    abilities: dict[Ability, _AbilityEntry]

    def __post_init__(self) -> None:
        if missing := set(Ability) - set(self.abilities):
            raise ValueError(f"no text for {', '.join(sorted(missing))}")


TABLES = load_data("tables.toml", _Tables)
MUSKET = Gun.parse(TABLES.musket)
