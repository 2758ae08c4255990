"""Define the state of a career. Nothing in it is secret: what is unknown is not yet rolled."""

from typing import Literal

from msgspec import Struct

from game.rules.career.data.calendar import LAST_DAY
from game.rules.career.data.enums import (
    MAX_RATING,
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
from game.rules.career.data.graph import Place
from game.rules.career.data.map import Caribbean, Options
from game.rules.career.data.tables import CAPTAIN, HAVEN, OMENS, Trait
from game.rules.career.data.tables.open_sea import VARIETY
from game.rules.career.data.tables.quests import PERKS, Perk, Rate
from game.rules.career.model import wording
from game.rules.career.model.decisions import Scene
from game.rules.career.model.inventory import Store
from game.rules.career.model.ledger import Ledger
from game.rules.career.model.passages import Hunter, Passage
from game.rules.career.model.perks import at_work
from game.rules.career.model.ships import Prize, Ship

RENOWN_PER_INFAMY = 10


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class Captain(_Part, frozen=True):
    name_ids: tuple[str, ...]  # a given name and a family name, or one famous captain
    skills: dict[Skill, int]
    points: int  # to spend on skills
    xp: int = 0
    renown: int = 0
    wounds: int = 0
    pox: bool = False
    scars: int = 0  # the number of Permanent Wounds

    @property
    def name(self) -> str:
        return " ".join(map(wording.name, self.name_ids))

    @property
    def level(self) -> int:
        return 1 + self.xp // CAPTAIN.level

    @property
    def infamy(self) -> int:
        return min(MAX_RATING, self.renown // RENOWN_PER_INFAMY)

    @property
    def hurt(self) -> int:
        """Return the points of wounds, counting the pox as one."""
        return self.wounds + self.pox

    def skill(self, skill: Skill) -> int:
        """Return the level at which the skill can be used, which is 0 with a severe wound."""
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
        """Return how many cannons are emplaced. Any others are spares."""
        return min(HAVEN.most_guns, self.store[Ware.CANNON])


class Task(_Part, frozen=True):
    """Describes work on the ship or a cure, either of which keeps the ship in port."""

    work: Work
    due: int
    patient: str = ""  # "captain", or a trade
    wounds: int = 0  # the points that the cure was paid for


class Fact(_Part, frozen=True):
    """Holds one thing known about a town, which stays true until the day `until`."""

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
    """Describes a standing order, which goes on daily until it is done or interrupted."""

    verb: Literal["sail", "patrol", "wait", "waylay"]
    goal: str = ""  # a zone, or the key of the passage to waylay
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
    docked_on: int | None  # None while the ship is at sea
    scene: Scene | None = None
    course: Course | None = None
    bound_for: str = ""  # kept when a voyage is interrupted
    weather: Weather = Weather.GOOD
    wind: Wind = Wind.MODERATE
    weather_on: int = -1  # the day it was rolled
    patrolling: bool = False  # whether today is spent on patrol
    adrift_until: int | None = None  # set while the captain has no ship
    specialists: tuple[Specialist, ...] = ()
    prizes: tuple[Prize, ...] = ()
    tasks: tuple[Task, ...] = ()
    stash: Stash | None = None
    haven: Haven | None = None
    hostages: tuple[Hostage, ...] = ()
    spots: dict[str, str] = {}  # where each treasure lies, once its island has been landed on
    burned: tuple[str, ...] = ()  # coves where marines have burned a haven
    job: Job | None = None
    facts: tuple[Fact, ...] = ()
    omens: dict[str, int] = {}  # the last day of each
    alarm: dict[str, int] = {}  # prizes lately taken in each zone
    wronged: dict[Nation, int] = {}  # ships taken from each
    banned: tuple[Nation, ...] = ()  # no pardon can be had from these
    nassau_open: bool = True
    done_today: tuple[str, ...] = ()  # verbs that a day has room for only so many of
    charm_held: bool = False  # a Shrunken Head is held ready
    passages: tuple[Passage, ...] = ()
    heard_on: dict[str, int] = {}  # the day on which each passage was last heard of
    rivals_beaten: tuple[str, ...] = ()
    hunter: Hunter | None = None
    payday_wealth: int = 0  # after the crew were last paid, under the option `crew_shares`
    ledger: Ledger = Ledger()
    perks: tuple[str, ...] = ()  # officers, relics and fittings
    perk_offers: int = 0  # how many have been made
    told: dict[str, tuple[str, str]] = {}  # each story's choice, and "won" or "lost"
    sequels: dict[str, int] = {}  # the first day on which each story that is to follow may come
    last_story: int | None = None  # its day
    ending: Ending | None = None

    @property
    def options(self) -> Options:
        return self.caribbean.options

    @property
    def here(self) -> Place[Waters]:
        """Return the zone that the ship is in."""
        return self.caribbean.zones[self.zone]

    @property
    def gold(self) -> int:
        return self.ship.store[Ware.GOLD]

    @property
    def wealth(self) -> int:
        """Return the most that the captain could offer for a pardon."""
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
        """Return the haven, for callers that know there is one."""
        assert self.haven
        return self.haven

    @property
    def pinned(self) -> bool:
        """Return whether a calm or bad weather stops the ship from sailing today."""
        stopped = self.wind is Wind.CALM or self.weather is Weather.BAD
        return stopped and self.weather_on == self.day

    @property
    def ready_on(self) -> int:
        """Return the day on which all works and cures are over."""
        return max((task.due for task in self.tasks), default=self.day)

    @property
    def days_held(self) -> int:
        """Return the days before the ship can leave port."""
        return max(self.ready_on - self.day, self.docked_on == self.day)

    @property
    def knack(self) -> Trait | None:
        """Return what the ship's class is good at, under the option `knacks`."""
        return VARIETY.classes.get(self.ship.rig) if self.options.knacks else None

    @property
    def open_towns(self) -> list[str]:
        """Return the towns whose nations may still grant a pardon."""
        nations = self.caribbean.nations
        return [town for town in nations if nations[town] not in self.banned]

    @property
    def traits(self) -> list[Trait]:
        traits = [*self.caribbean.traits, *map(OMENS.__getitem__, self.omens)]
        traits += map(self.perk, self.perks)
        burden = self.ledger.held.kind.burden if self.ledger.held else None
        return [*traits, *filter(None, (self.knack, burden))]

    def perk(self, key: str) -> Perk:
        """Return a perk as it works in this ship, with the captain's skills."""
        skill = PERKS[key].skill
        return at_work(key, self.ship.rig, self.captain.skill(skill) if skill else 0)

    def rate(self, name: Rate) -> int:
        """Return the percent of the usual sum that the captain's perks make of it."""
        return 100 + sum(self.perk(key).rates.get(name, 0) for key in self.perks)

    def present(self, *, at_haven: bool = False) -> list[Specialist]:
        """Return the specialists aboard, or at the haven. With the ship there, return all."""
        return [man for man in self.specialists if man.at_haven == at_haven or self.at_haven]

    def has(self, trade: Trade, *, at_haven: bool = False) -> bool:
        """Return whether a specialist of that trade is present and fit to work."""
        there = self.present(at_haven=at_haven)
        return any(man.trade is trade and man.wounds < SEVERE for man in there)

    def known(self, town: str) -> dict[Topic, Fact]:
        """Return the facts known about a town, by topic."""
        return {fact.topic: fact for fact in self.facts if fact.town == town}
