"""Works out the story of a finished career from its events."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Surface

from game.client.app import story as told
from game.client.app.story import BestShip, Figure, Graph, Story, TurningPoint
from game.client.base import assets
from game.client.base.dice_stats import Die, Luck, Throw
from game.client.modes.career.panels import epilogue_text
from game.client.modes.career.view import looks
from game.client.ui.style import RED
from game.core.events import Event
from game.core.match import AnyMatch
from game.rules.career.data import calendar
from game.rules.career.data.enums import Calling, Rig, Ware
from game.rules.career.data.tables import SEA
from game.rules.career.data.tables.open_sea import CONVOYS, RIVALS
from game.rules.career.model import wording
from game.rules.career.model.events import Dawned, Logged, Reckoned, Rolled
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import State

# The checks that the captain hopes will fail.
UNWELCOME = {
    "escape", "grappled", "enemy_shot", "boarding_answer", "land_answer", "captain_wounded",
    "lose_heart", "battery_shot", "ambush", "fever", "siege_shot",
}  # fmt: skip
# The weight and the words of each log entry that may be a turning point.
TURNS = {
    "ship-lost": (9, "{name} was lost, with {gold:,} gold's worth aboard."),
    "sacked": (7, "{town} was sacked."),
    "sank-kraken": (7, "The Kraken was sunk."),
    "treasure-aboard": (6, "A buried treasure was brought aboard."),
    "haven-stores-lost": (6, "The haven's stores were lost, with {gold:,} gold's worth."),
    "hostage-ransomed": (5, "{town} paid a ransom of {gold:,} gold."),
    "nassau-closed": (4.5, "The Royal Navy closed Nassau."),
    "new-ship": (4, "The flag was shifted to the {rig} {name}."),
    "rival-beaten": (7.5, "{name} was beaten, and cruised no more."),
    "hunter-beaten": (6.5, "{name}, the hunter, was beaten."),
    "hunter-ruined": (8.5, "{name}, the hunter, was beaten for good."),
    "haven-done": (3, "The haven at {place} was finished."),
}
_SURRENDERS = ("struck", "carried", "overawed", "cut-out", "quarter-taken")
_NAMED_SIGHTINGS = ("sighted-convoy", "sighted-fleet", "sighted-rival", "sighted-hunter")
_LIVERIES = {Calling.MERCHANT: "merchant", Calling.WARSHIP: "navy"}
_LUCK = (
    "Rolls in sight: {throws:,}. Of them, {total:,} went your way. Fair dice give from {low:,} to "
    "{high:,}, 19 times in 20."
)


@dataclass
class _Prize:
    name_id: str
    title_ids: tuple[str, ...]  # her calling, and then any nation and rig
    day: int
    found: int = 0  # what her gold, jewels and rarities were worth
    sold: int = 0

    @property
    def worth(self) -> int:
        return self.found + self.sold


def story(match: AnyMatch) -> Story:
    state: State = match.view(None)
    assert state.ending
    opening, events = state.options.opening, match.events(None)
    dated = list(_dated(opening, events))
    prizes, last = _prizes(dated), state.day - opening + 1
    changes, best = Counter[int](), max(prizes, key=lambda prize: prize.worth, default=None)
    for day, event in dated:
        if isinstance(event, Reckoned):
            changes[day - opening + 1] += event.gold
    stores = (place.store for place in (state.ship, state.stash, state.haven) if place)
    gold = told.running_total(sum(store[Ware.GOLD] for store in stores), changes, last)
    taken = told.running_total(len(prizes), Counter(p.day - opening + 1 for p in prizes), last)
    tally = Counter(event.entry for event in events if isinstance(event, Logged))
    tally["stripped"] = len(prizes)  # a sea monster's hoard is no ship
    heading, picture, prose = epilogue_text.tell(state, epilogue_text.captain_name(match), tally)
    return Story(
        heading,
        [told.Side("", RED, lambda size: assets.fitted(looks.icon("skull"), size, size))],
        _figures(state, len(prizes)),
        [
            Graph("Gold", "Gold, aboard and ashore", {0: gold}),
            Graph("Prizes", "Prizes taken", {0: taken}),
        ],
        told.top_turning_points(_turning_points(opening, dated, best)),
        _best_prize(best) if best else _own_ship(state),
        [Luck.of(_throws(events), 0)],
        _LUCK,
        _ticks(opening, state.day),
        looks.file(f"end-{picture}"),
        prose,
    )


def _dated(day: int, events: Sequence[Event]) -> Iterator[tuple[int, Event]]:
    for event in events:
        day = event.day if isinstance(event, Dawned) else day
        yield day, event


def _ticks(opening: int, end: int) -> dict[int, str]:
    """Label the first of each month, or each week of a short career."""
    days = range(opening, end + 1)
    if len(days) > 10 * 7:
        firsts = (day for day in days if calendar.date_of(day) == 1)
        return {
            day - opening + 1: calendar.MONTHS[calendar.month_of(day) - 1][:3] for day in firsts
        }
    return {day - opening + 1: calendar.format_day(day, short=True) for day in days[::7]}


def _figures(state: State, prizes: int) -> list[Figure]:
    ending = state.ending
    assert ending
    figures = [Figure("Prizes", [prizes], "Ships that were taken and searched.")]
    if ending.fate in ("pardoned", "refused"):
        figures.append(Figure("Bribe", [ending.bribe], "What the governor was offered.", True))
    if ending.fate == "pardoned":
        return [*figures, Figure("Retired on", [ending.left], "What the bribe left.", True)]
    days = state.day - state.options.opening + 1
    return [*figures, Figure("Days", [days], "How long the career lasted.")]


def _prizes(dated: Sequence[tuple[int, Event]]) -> list[_Prize]:
    """Return the ships that were searched, with what each fetched if she was later sold."""
    prizes: list[_Prize] = []
    unsearched: list[_Prize] = []
    sighted: tuple[str, ...] = ()
    for day, event in dated:
        match event:
            case Logged(values={"ship": tuple(title_ids)}):
                sighted, unsearched = title_ids, []
            case Logged(entry=entry, values={"name": str(key)}) if entry in _NAMED_SIGHTINGS:
                sighted, unsearched = _title_of(key, event), []
            case Logged(entry=entry, values={"name": str(name)}) if entry in _SURRENDERS:
                unsearched.append(_Prize(name, sighted, day))
            case Logged(entry="stripped", values={"found": dict(found)}) if unsearched:
                prizes.append(unsearched.pop(0))
                prizes[-1].found = Store({w: found[w] for w in Ware if w in found}).wealth
            case Logged(
                entry="sold-prize" | "ransomed", values={"name": str(name), "gold": int(gold)}
            ):
                if unsold := [each for each in prizes if each.name_id == name and not each.sold]:
                    unsold[-1].sold = gold
    return prizes


def _title_of(key: str, sighting: Logged) -> tuple[str, ...]:
    """Return the calling and the rig of the first ship of a convoy, fleet, rival or hunter."""
    if key in CONVOYS:
        return Calling.MERCHANT, CONVOYS[key].ships[0]
    if key in RIVALS:
        return Calling.PIRATE, RIVALS[key].rig
    rig = sighting.values.get("rig")
    return (Calling.WARSHIP, str(rig)) if rig else (Calling.TREASURE,)


def _turning_points(
    opening: int, dated: Sequence[tuple[int, Event]], best: _Prize | None
) -> Iterator[TurningPoint]:
    """Yield the best prize and the log's great entries. One that recurs weighs less each time."""

    def point(day: int, words: str, weight: float) -> TurningPoint:
        return TurningPoint(
            day - opening + 1, 0, calendar.format_day(day, short=True), words, weight
        )

    if best:
        yield point(best.day, f"{wording.name(best.name_id)}, the best prize, was taken.", 8)
    seen = Counter[str]()
    for day, event in dated:
        if isinstance(event, Logged) and event.entry in TURNS:
            seen[event.entry] += 1
            weight, words = TURNS[event.entry]
            yield point(day, words.format(**event.facts), weight / seen[event.entry])


def _best_prize(prize: _Prize) -> BestShip:
    calling, *rest = prize.title_ids or (Calling.MERCHANT, Rig.SLOOP)
    legend = SEA.legends.get(Calling(calling))
    rig = legend.rig if legend else rest[-1]
    deeds = [
        f"She was taken on {calendar.format_day(prize.day)}.",
        *[f"She carried {prize.found:,} gold's worth of treasure."] * bool(prize.found),
        *[f"She fetched {prize.sold:,} gold."] * bool(prize.sold),
    ]
    sheet = f"ship-{_LIVERIES.get(Calling(calling), calling)}-{rig}"
    return BestShip("The best prize", wording.name(prize.name_id), partial(_ship, sheet), deeds)


def _own_ship(state: State) -> BestShip:
    picture = partial(_ship, f"ship-pirate-{state.ship.rig}")
    return BestShip("The captain's ship", state.ship.name, picture, ["She took no prize."])


def _ship(sheet: str, size: int) -> Surface:
    cell = looks.cell(sheet, 0, 2 * size).copy()
    cell.set_alpha(255)
    return cell.subsurface(cell.get_bounding_rect(min_alpha=160))  # without her own reflection


def _throws(events: Sequence[Event]) -> Iterator[Throw]:
    """Yield each roll as a die that shows 1 if it went the captain's way, and otherwise 0."""
    for event in events:
        if isinstance(event, Rolled):
            wanted = event.check not in UNWELCOME
            faces = tuple(int((roll <= event.percent) == wanted) for roll in range(1, 101))
            yield Throw(0, Die("", faces), int((event.roll <= event.percent) == wanted))
