"""What happens in a career."""

from game.core.events import Event
from game.rules.career.terms import Weather, Wind

PIRATES, BATTERY = -1, -2  # who fires or is fired on; a foe goes by her place in the fight


class Dawned(Event, frozen=True):
    day: int


class WeekChecked(Event, frozen=True):
    pass


class Blew(Event, frozen=True):
    weather: Weather
    wind: Wind


class Sailed(Event, frozen=True):
    origin: str
    to: str


class Marched(Event, frozen=True):
    origin: str
    to: str


class Rolled(Event, frozen=True):
    check: str
    title: str
    percent: int
    roll: int


class Reckoned(Event, frozen=True):
    """Gold came to the captain's ship, stash or haven from elsewhere, or left them."""

    gold: int


class Fired(Event, frozen=True):
    by: int
    at: int
    shots: tuple[str, ...]  # what each struck, or "miss"


class Clashed(Event, frozen=True):
    """A round of fighting hand to hand."""

    killed: int
    lost: int
    led: bool


class Logged(Event, frozen=True):
    """Anything else that belongs in the captain's log."""

    entry: str
    facts: dict[str, int | str] = {}


CareerEvent = (
    Dawned | WeekChecked | Blew | Sailed | Marched | Rolled | Reckoned | Fired | Clashed | Logged
)
