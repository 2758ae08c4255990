"""A career at one moment. Nothing in it is secret: what is unknown has not yet been rolled."""

from typing import Literal

from msgspec import Struct

from game.rules.career.almanac import LAST_DAY
from game.rules.career.caribbean import Caribbean, Options
from game.rules.career.network import Place
from game.rules.career.scenes import Scene
from game.rules.career.ships import Prize, Ship
from game.rules.career.store import Store
from game.rules.career.tables import CAPTAIN, HAVEN, OMENS, Trait
from game.rules.career.terms import (
    MOST,
    SEVERE,
    Errand,
    Hour,
    Nation,
    Notable,
    Skill,
    Topic,
    Trade,
    Ware,
    Waters,
    Weather,
    Wind,
    Work,
)

RENOWN_A_POINT = 10


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class Captain(_Part, frozen=True):
    name: str
    skills: dict[Skill, int]
    points: int  # to spend on skills
    xp: int = 0
    renown: int = 0
    wounds: int = 0
    pox: bool = False
    scars: int = 0  # Permanent Wounds

    @property
    def level(self) -> int:
        return 1 + self.xp // CAPTAIN.level

    @property
    def infamy(self) -> int:
        return min(MOST, self.renown // RENOWN_A_POINT)

    @property
    def hurt(self) -> int:
        return self.wounds + self.pox

    def skill(self, skill: Skill) -> int:
        """As far as he can use it."""
        return 0 if self.hurt >= SEVERE else self.skills[skill]


class Specialist(_Part, frozen=True):
    trade: Trade
    wounds: int = 0
    at_haven: bool = False


class Hostage(_Part, frozen=True):
    who: Notable
    town: str
    aboard: bool = True


class Stash(_Part, frozen=True):
    cove: str
    store: Store = Store()


class Haven(_Part, frozen=True):
    cove: str
    ready_on: int
    loyalty: int
    pirates: int = 0
    store: Store = Store()
    discovered: bool = False
    farm_on: int | None = None  # the day that its farm is finished

    @property
    def guns(self) -> int:
        """Those that are emplaced. The rest are spares."""
        return min(HAVEN.most_guns, self.store[Ware.CANNON])


class Task(_Part, frozen=True):
    """Work on the ship, or somebody's convalescence. She stays in port for it."""

    work: Work
    due: int
    patient: str = ""  # "captain", or a trade
    wounds: int = 0  # that the cure was paid for


class Fact(_Part, frozen=True):
    town: str
    topic: Topic
    value: int
    until: int


class Job(_Part, frozen=True):
    errand: Errand
    town: str
    target: Notable | None
    reward: int
    due: int | None = None  # None while it is only offered


class Course(_Part, frozen=True):
    """A standing order, which goes on from day to day until something halts it."""

    verb: Literal["sail", "patrol", "wait"]
    goal: str = ""
    until: int = LAST_DAY


class Ending(_Part, frozen=True):
    fate: Literal["pardoned", "refused", "hanged", "outlawed", "killed", "drowned"]
    place: str
    bribe: int = 0
    left: int = 0
    life: str = ""
    married: bool = False


class State(_Part, frozen=True, kw_only=True):
    caribbean: Caribbean
    day: int
    hour: Hour
    zone: str
    captain: Captain
    ship: Ship
    docked_on: int | None  # None while she is at sea
    scene: Scene | None = None
    course: Course | None = None
    bound_for: str = ""  # kept when a voyage is interrupted
    weather: Weather = Weather.GOOD
    wind: Wind = Wind.MODERATE
    weather_on: int = -1  # the day it was rolled
    patrolling: bool = False  # today
    adrift_until: int | None = None  # he has no ship
    specialists: tuple[Specialist, ...] = ()
    prizes: tuple[Prize, ...] = ()
    tasks: tuple[Task, ...] = ()
    stash: Stash | None = None
    haven: Haven | None = None
    hostages: tuple[Hostage, ...] = ()
    spots: dict[str, str] = {}  # where each treasure lies, once its island has been landed on
    burned: tuple[str, ...] = ()  # coves
    job: Job | None = None
    facts: tuple[Fact, ...] = ()
    omens: dict[str, int] = {}  # the last day of each
    alarm: dict[str, int] = {}  # prizes lately taken in each zone
    wronged: dict[Nation, int] = {}  # ships taken from each
    banned: tuple[Nation, ...] = ()  # no pardon can be had from these
    nassau_open: bool = True
    done_today: tuple[str, ...] = ()  # verbs that a day has room for only so many of
    charm_held: bool = False  # a Shrunken Head is held ready
    ending: Ending | None = None

    @property
    def options(self) -> Options:
        return self.caribbean.options

    @property
    def here(self) -> Place[Waters]:
        return self.caribbean.zones[self.zone]

    @property
    def gold(self) -> int:
        return self.ship.store[Ware.GOLD]

    @property
    def wealth(self) -> int:
        """All that he could offer for a pardon."""
        return self.ship.store.wealth + (self.stash.store.wealth if self.stash else 0)

    @property
    def docked(self) -> bool:
        return self.docked_on is not None

    @property
    def in_nassau(self) -> bool:
        return self.docked and self.zone == self.caribbean.nassau

    @property
    def in_cove(self) -> bool:
        return self.here.kind in (Waters.SHALLOW, Waters.DEEP)

    @property
    def haven_built(self) -> bool:
        return self.haven is not None and self.day >= self.haven.ready_on

    @property
    def at_haven(self) -> bool:
        return self.docked and self.haven_built and self.zone == self.the_haven.cove

    @property
    def the_haven(self) -> Haven:
        assert self.haven
        return self.haven

    @property
    def pinned(self) -> bool:
        stopped = self.wind is Wind.CALM or self.weather is Weather.BAD
        return stopped and self.weather_on == self.day

    @property
    def ready_on(self) -> int:
        """The day that all works and convalescences are over."""
        return max((task.due for task in self.tasks), default=self.day)

    @property
    def open_towns(self) -> list[str]:
        nations = self.caribbean.nations
        return [town for town in nations if nations[town] not in self.banned]

    @property
    def traits(self) -> list[Trait]:
        return [*self.caribbean.traits, *map(OMENS.__getitem__, self.omens)]

    def present(self, *, at_haven: bool = False) -> list[Specialist]:
        """Aboard, or at the haven. When the ship is there, those are one place."""
        return [man for man in self.specialists if man.at_haven == at_haven or self.at_haven]

    def has(self, trade: Trade, *, at_haven: bool = False) -> bool:
        """Whether he is there, and fit to work."""
        there = self.present(at_haven=at_haven)
        return any(man.trade is trade and man.wounds < SEVERE for man in there)

    def known(self, town: str) -> dict[Topic, Fact]:
        return {fact.topic: fact for fact in self.facts if fact.town == town}
