"""The dice tables and prices, read from the TOML files beside this one and checked as they load."""

from importlib.resources import files
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.core.errors import FileError
from game.core.rules import plainly
from game.rules.career.dice import Span
from game.rules.career.terms import (
    Aim,
    Calling,
    Errand,
    Nation,
    Notable,
    Rig,
    Trade,
    Ware,
    Waters,
    Weather,
    Wind,
    Work,
)

T = TypeVar("T")
Share = Annotated[int, Meta(ge=1, le=100)]


class _Row(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class ShipClass(_Row, frozen=True):
    seamanship: int
    strength: int
    nimbleness: int
    shallow: bool
    crew: Span  # standard, and upgraded
    shots: Span
    hold: Span
    magazine: int
    merchant_shots: int
    enemy_powder: int
    marines: int
    worth: int
    wage: int
    yard: int
    xp: int
    price: int = 0


class Check(_Row, frozen=True):
    base: int
    title: str = ""
    limits: Span = (5, 95)
    charm: Literal["never", "held", "always"] = "never"
    reasons: dict[str, int] = {}


class Damage(_Row, frozen=True):
    sails: Span
    hull: Span


class _Aiming(_Row, frozen=True):
    hit: int
    spoils: int


class _Traffic(_Row, frozen=True):
    merchant: int
    warship: int
    merchants: dict[Rig, Share]
    warships: dict[Rig, Share]


class Legend(_Row, frozen=True):
    name: str
    rig: Rig
    crew: int
    shots: int
    gold: Span
    jewels: Span
    xp: int


class _Sea(_Row, frozen=True):
    rounds: int
    longest_patrol: int
    deck: int
    hurricane_months: Span
    weather: dict[Weather, Share]
    hurricane_weather: dict[Weather, Share]
    winds: dict[Weather, dict[Wind, Share]]
    storms: dict[Literal["gale", "hurricane", "aground"], Damage]
    nations: dict[Nation, Share]
    merchant_skill: Span
    warship_skill: Span
    warship_worth: int
    warship_xp: int
    hits: dict[Literal["sails", "hull", "crew", "captain", "specialist"], Share]
    wounds: dict[int, Share]
    grape: dict[Literal["crew", "captain"], Share]
    aims: dict[Aim, _Aiming]
    laden: Span
    lots: int
    cargo: dict[Ware, Share]
    coin: Span
    jewels: Span
    items: dict[Ware, Share]
    waters: dict[Waters, _Traffic]
    legends: dict[Calling, Legend]
    names: dict[str, tuple[str, ...]]


class _Works(_Row, frozen=True):
    gold: int
    days: float
    lumber: float = 0
    sailcloth: float = 0


class _Pay(_Row, frozen=True):
    share: int
    loyalty: int


class _Port(_Row, frozen=True):
    haggle: int
    wreck_worth: int
    hire: int
    stakes: tuple[int, ...]
    throws: int
    carousal: int
    rumour: int
    refit_every: int
    prizes: int
    sells: dict[Ware, int]
    buys: dict[Ware, int]
    works: dict[Work, _Works]
    hospital: _Works
    pay: dict[str, _Pay]


class _Garrison(_Row, frozen=True):
    name: str
    soldiers: int
    reinforced: int


class _Town(_Row, frozen=True):
    cannons: dict[int, Share]
    garrison: dict[int, Share]
    governor: dict[int, Share]
    heir: dict[int, Share]
    bank: Span
    jewels: Span


class _Treasure(_Row, frozen=True):
    ground: dict[str, int]
    warriors: Span
    frontage: int
    gold: Span
    jewels: Span


class _Haven(_Row, frozen=True):
    lumber: int
    days: int
    farm_lumber: int
    farm_days: int
    farm_hands: int
    farm_gold: int
    speeds: int
    most_pirates: int
    most_guns: int
    wage: int
    healing_days: int
    frontage: int
    warriors: Span
    gifts: int
    hostages: int
    hostage_fate: dict[Literal["held", "ransomed", "died", "escaped"], Share]
    ransom: dict[Notable, Span]


class _Jobs(_Row, frozen=True):
    infamy: int
    days: int
    kinds: dict[Errand, Share]
    reward: dict[Errand, Span]


class _Shore(_Row, frozen=True):
    news_lasts: int
    sacked_for: int
    sack_grudge: int
    officer_skill: Span
    garrisons: tuple[_Garrison, ...]
    frontage: dict[str, int]
    barracks_powder: Span
    towns: dict[Waters, _Town]
    treasure: _Treasure
    haven: _Haven
    jobs: _Jobs


class Trait(_Row, frozen=True):
    """A captain's gift or flaw, or an omen."""

    name: str
    words: str
    checks: dict[str, int] = {}
    days: int = 0
    gold: int = 0
    spares: Nation | None = None

    def __post_init__(self) -> None:
        if unknown := self.checks.keys() - CHECKS.keys():
            raise ValueError(f"there is no check {min(unknown)}")


class Famous(_Row, frozen=True):
    name: str
    skulls: Annotated[int, Meta(ge=1, le=3)]
    gift: Trait
    flaw: Trait


class _Captain(_Row, frozen=True):
    level: int
    free_points: int
    loyalty: int
    adrift: Span
    ships_a_grudge: int
    bribes: tuple[Span, ...]
    short_bribes: int
    skull_prices: tuple[int, int, int, int]
    lives: dict[str, int]
    dowry: int
    xp: dict[str, int]
    renown: dict[str, int]
    famous: dict[str, Famous]


class Outcome(_Row, frozen=True):
    words: str
    wares: dict[Ware, int] = {}
    crew: int = 0
    loyalty: int = 0
    renown: int = 0
    xp: int = 0
    sails: int = 0
    hull: int = 0
    wound: int = 0
    item: Ware | None = None
    specialist: str = ""  # a trade, or "any"
    news: bool = False
    omen: str = ""
    day: bool = False
    meet: Calling | None = None

    def __post_init__(self) -> None:
        if self.specialist not in ("", "any", *Trade):
            raise ValueError(f"there is no specialist {self.specialist}")


class Choice(_Row, frozen=True):
    label: str
    won: Outcome
    lost: Outcome | None = None
    cost: dict[Ware, int] = {}
    chance: int = 0
    helps: dict[str, int] = {}

    def __post_init__(self) -> None:
        if bool(self.chance) != bool(self.lost):
            raise ValueError("a choice with a chance needs a `lost`, and no other may have one")


class Incident(_Row, frozen=True):
    share: Share
    title: str
    picture: str
    words: str
    choices: dict[str, Choice]
    at: Literal["sea", "nassau", "haven"] = "sea"
    level: int = 1

    def __post_init__(self) -> None:
        if all(choice.cost for choice in self.choices.values()):
            raise ValueError("one choice must cost nothing")


class _Happenings(_Row, frozen=True):
    omens: dict[str, Trait]
    happenings: dict[str, Incident]

    def __post_init__(self) -> None:
        choices = [choice for each in self.happenings.values() for choice in each.choices.values()]
        named = {outcome.omen for c in choices for outcome in (c.won, c.lost) if outcome}
        if unknown := named - {"", *self.omens}:
            raise ValueError(f"there is no omen {min(unknown)}")


def _read(name: str, kind: type[T]) -> T:
    file: Any = files(__package__) / f"{name}.toml"
    try:
        return msgspec.toml.decode(file.read_bytes(), type=kind)
    except msgspec.DecodeError as error:
        raise FileError(file, plainly(error)) from None


CHECKS = _read("checks", dict[str, Check])
SHIPS = _read("ships", dict[Rig, ShipClass])
SEA = _read("sea", _Sea)
PORT = _read("port", _Port)
SHORE = _read("shore", _Shore)
HAVEN = SHORE.haven
CAPTAIN = _read("captain", _Captain)
_HAPPENINGS = _read("happenings", _Happenings)
OMENS, HAPPENINGS = _HAPPENINGS.omens, _HAPPENINGS.happenings
