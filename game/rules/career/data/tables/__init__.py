"""Load and validate the dice tables and prices from the TOML files in this folder."""

from importlib.resources import files
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.core.errors import FileError
from game.core.validation import plainly
from game.rules.career.data.dice import Span
from game.rules.career.data.enums import (
    Aim,
    Calling,
    Errand,
    Nation,
    Notable,
    Rig,
    Skill,
    Trade,
    Ware,
    Waters,
    Weather,
    Wind,
    Work,
)

T = TypeVar("T")
Share = Annotated[int, Meta(ge=1, le=100)]
StageSet = Literal[
    "deck", "sea", "grey", "storm", "night", "dusk", "harbour", "beach", "cove", "cay", "wreck",
    "gallows", "camp", "street", "tavern", "house", "estate", "palace", "jail",
]  # fmt: skip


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
    """Describes one yes-or-no roll, as checks.toml explains."""

    base: int
    title: str = ""
    shown: bool = False  # rolling it emits an event, so unlike the title this is part of the rules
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
    names: dict[str, dict[str, str]]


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
    """Describes a captain's gift or flaw, or an omen."""

    name: str
    words: str
    checks: dict[str, int] = {}
    days: int = 0
    again: str = ""  # the omen that a story gives instead, to one who has this already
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
    stakes: int
    highest_stakes: int
    sequel_days: int
    xp: dict[str, int]
    renown: dict[str, int]
    famous: dict[str, Famous]


class Needs(_Row, frozen=True):
    """Lists the conditions of a story, a choice or a contract, as stories/README.md explains."""

    level: int = 0
    infamy: int = 0
    crew: int = 0
    skills: dict[Skill, int] = {}
    specialist: Trade | None = None
    item: Ware | None = None
    months: Span = (1, 12)
    hurt: bool = False
    damaged: bool = False
    restless: bool = False
    hunted: bool = False
    option: Literal["", "convoys"] = ""
    after: tuple[str, ...] = ()


class Outcome(_Row, frozen=True):
    words: str = ""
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
    heal: int = 0
    skill: Skill | None = None
    perk: str = ""
    grudge: dict[Nation, int] = {}
    refit: int = 0
    forgotten: bool = False
    tip: Literal["", "convoy", "rival", "fleet"] = ""
    lull: int = 0
    then: str = ""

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
    needs: Needs = Needs()

    def __post_init__(self) -> None:
        if bool(self.chance) != bool(self.lost):
            raise ValueError("a choice with a chance needs a `lost`, and no other may have one")


class Incident(_Row, frozen=True):
    """Describes a story or a random event, and the choices that it offers."""

    title: str
    words: str
    choices: dict[str, Choice]
    share: Share = 10
    at: Literal["sea", "nassau", "haven", "anywhere"] = "sea"
    level: int = 1
    needs: Needs = Needs()
    picture: str = ""
    who: str = "pell"
    set: StageSet | None = None
    ship: str = ""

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
# Every name of a ship or a captain, by the id that states and events hold.
NAMES = {key: name for names in SEA.names.values() for key, name in names.items()}
NAMES |= {str(key): legend.name for key, legend in SEA.legends.items()}
NAMES |= {key: famous.name for key, famous in CAPTAIN.famous.items()}
# The check of any choice in a random event. The choice gives its own base and reasons.
CHOICE_CHECK = Check(0, "It goes well", shown=True, charm="held")


def check_named(name: str) -> Check:
    """Return the check of that name, or the one that all choices in random events share."""
    return CHECKS.get(name, CHOICE_CHECK)
