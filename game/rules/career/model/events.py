"""Define the events of a career. They store ids and numbers, and work out wording when read."""

from game.core.events import Event
from game.rules.battle.events import BattleEvent
from game.rules.career.data.enums import Weather, Wind
from game.rules.career.data.tables import check_named
from game.rules.career.model import wording

PIRATES, BATTERY = -1, -2  # `by` and `at` in Fired; a foe is its index in the scene


class Dawned(Event, frozen=True):
    day: int


class WeekChecked(Event, frozen=True):
    pass


class Blew(Event, frozen=True):
    """Records the day's weather and wind."""

    weather: Weather
    wind: Wind


class Sailed(Event, frozen=True):
    origin: str
    to: str


class Marched(Event, frozen=True):
    origin: str
    to: str


class Rolled(Event, frozen=True):
    """Records a check that was rolled in sight of the player. It passes if `roll <= percent`."""

    check: str
    percent: int
    roll: int

    @property
    def title(self) -> str:
        return check_named(self.check).title


class Reckoned(Event, frozen=True):
    """Records gold entering or leaving the ship, stash and haven, but not moving among them."""

    gold: int


class Fired(Event, frozen=True):
    by: int
    at: int
    shots: tuple[str, ...]  # what each struck, or "miss"


class Clashed(Event, frozen=True):
    """Records one round of hand-to-hand fighting."""

    killed: int
    lost: int
    led: bool


class Beat(Event, frozen=True):
    """Records what happened in one beat of a fight at the helm, if anything did."""

    events: tuple[BattleEvent, ...]


class Logged(Event, frozen=True):
    """Records any other entry of the captain's log."""

    entry: str
    values: dict[str, wording.LogValue] = {}  # ids and numbers, as `wording.log_fact` reads them

    @property
    def facts(self) -> dict[str, int | str]:
        """Return the values as they are shown: ids become today's wording."""
        return {name: wording.log_fact(self.entry, name, it) for name, it in self.values.items()}


CareerEvent = (
    Dawned | WeekChecked | Blew | Sailed | Marched | Rolled | Reckoned | Fired | Clashed | Logged
    | Beat
)  # fmt: skip
