"""Handle convoys, treasure fleets and rival pirates: news of them, their routes, and meetings.

Like everything else that is unknown, a passage is not rolled until the captain hears of it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.career.data import calendar, dice
from game.rules.career.data.calendar import LAST_DAY
from game.rules.career.data.enums import Calling, Nation, Ware
from game.rules.career.data.tables import SEA, SHIPS
from game.rules.career.data.tables.open_sea import CONVOYS, FLEETS, PASSAGES, RIVALS, Quarry
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.decisions import Sighting
from game.rules.career.model.inventory import Store
from game.rules.career.model.passages import Passage
from game.rules.career.model.ships import Foe, Officer
from game.rules.career.model.state import Course, State
from game.rules.career.sailing import encounters, variety

_FEWEST_DAYS = 10  # left in the year, for any news to be worth having
_NO_NEWS: dict[Quarry, str] = {
    "convoy": "Nobody knows of another convoy.",
    "fleet": "No treasure fleet is making ready. They sail from April, August and October.",
    "rival": "No captain worth your notice is at sea.",
}


class Meeting(NamedTuple):
    zone: str
    day: int


def find(state: State, key: str) -> Passage | None:
    return next((passage for passage in state.passages if passage.key == key), None)


def first_meeting(state: State, passage: Passage) -> Meeting | None:
    """Return where and when the ship could first meet it in fair winds, or None if she cannot."""
    zones, leaves = state.caribbean.zones, state.day + state.days_held
    for day in range(max(leaves, passage.sails_on), min(passage.last_day, LAST_DAY) + 1):
        zone = passage.zone_on(day)
        # She sails a link before the day's lookout, so one link takes no longer than none.
        if zone and leaves + zones.distance(state.zone, zone) - 1 <= day:
            return Meeting(zone, day)
    return None


def _candidates(state: State, kind: Quarry) -> list[str]:
    """Return the keys of those of this kind that the captain could hear of today."""
    level, month = state.captain.level, calendar.month_of(state.day)
    if kind == "convoy":
        level = min(level, max(row.level for row in CONVOYS.values()))
        span = PASSAGES.convoys.outgrown
        keys = [key for key, row in CONVOYS.items() if 0 <= level - row.level <= span]
    elif kind == "fleet":
        keys = [key for key, row in FLEETS.items() if row.months[0] <= month <= row.months[1]]
    else:
        gone = (state.options.captain, *state.rivals_beaten)
        keys = [key for key, row in RIVALS.items() if row.level <= level and key not in gone]
    heard = state.heard_on
    return [key for key in keys if key not in heard or heard[key] + PASSAGES.rest <= state.day]


def why_no_news(state: State, kind: Quarry) -> str:
    """Return why nothing more of this kind can be heard of today, or ""."""
    full = len(state.passages) >= PASSAGES.most
    return first_reason(
        (full, f"You already know of {PASSAGES.most} passages."),
        (LAST_DAY - state.day < _FEWEST_DAYS or not _candidates(state, kind), _NO_NEWS[kind]),
    )


def hear_of(tx: CareerTransition, kind: Quarry) -> None:
    """Put a passage of this kind on the chart, if convoys are in play and there is news of one."""
    state = tx.state
    if not state.options.convoys or why_no_news(state, kind):
        return
    key = dice.any_of(tx.chance, _candidates(state, kind))
    foes = {"convoy": _convoy, "fleet": _fleet, "rival": _rival}[kind](tx, key)
    route, passes = _roll_route(tx, foes[0].nation)
    arrives = state.day + state.days_held + state.caribbean.zones.distance(state.zone, passes)
    sails_on = arrives + PASSAGES.notice - route.index(passes) * PASSAGES.pace
    passage = Passage(key, kind, route, sails_on, tuple(replace(it, known_as=key) for it in foes))
    tx.update(passages=(*state.passages, passage), heard_on=state.heard_on | {key: state.day})
    tx.log(
        f"heard-of-{kind}",
        name=key,
        place=state.caribbean.name(passes),
        date=calendar.cap_at_next_year(arrives + PASSAGES.notice),
    )


def _roll_route(tx: CareerTransition, nation: Nation | None) -> tuple[tuple[str, ...], str]:
    """Return a route from town to town, and a zone on it that is within the captain's reach."""
    state, (least, most) = tx.state, PASSAGES.reach
    chart, zones = state.caribbean, state.caribbean.zones
    waters = [key for key in zones.places if key not in (*chart.coves, chart.nassau)]
    near = [key for key in waters if least <= zones.distance(state.zone, key) <= most]
    passes = dice.any_of(tx.chance, near or waters)
    homes = [town for town in chart.towns if chart.nations[town] is nation]
    origin = zones.closest(passes, homes or chart.towns)
    out = [origin, *zones.route(origin, passes)]
    legs = [zones.route(passes, town) for town in chart.towns]
    onward = [leg for leg in legs if leg and {*out, chart.nassau}.isdisjoint(leg)]
    return (*out, *dice.any_of(tx.chance, onward or [[]])), passes


def _convoy(tx: CareerTransition, key: str) -> list[Foe]:
    row, foes = CONVOYS[key], list[Foe]()
    for rig in row.ships:
        taken = foes[0].name_id if foes else ""
        foe = encounters.create_foe(tx, Calling.MERCHANT, rig, row.nation, taken)
        chest = foe.chest + (0 if foes else dice.roll_between(tx.chance, row.chest))
        foes.append(replace(foe, cargo=row.cargo, laden=PASSAGES.laden, chest=chest))
    if row.escort:
        foes.append(encounters.create_foe(tx, Calling.WARSHIP, row.escort, row.nation))
    return foes


def _fleet(tx: CareerTransition, key: str) -> list[Foe]:
    row, rig = FLEETS[key], SEA.legends[Calling.TREASURE].rig
    galleon = encounters.create_foe(tx, Calling.TREASURE, rig, Nation.SPAIN)
    escort = encounters.create_foe(tx, Calling.WARSHIP, row.escort, Nation.SPAIN)
    return [replace(galleon, chest=dice.roll_between(tx.chance, row.chest)), escort]


def _rival(tx: CareerTransition, key: str) -> list[Foe]:
    row = RIVALS[key]
    kind = SHIPS[row.rig]
    foe = Foe(
        name_id=row.ship, rig=row.rig, calling=Calling.PIRATE, nation=None, upgraded=True,
        sails=kind.strength, hull=kind.strength, crew=row.crew,
        store=Store({Ware.POWDER: kind.enemy_powder}), master=Officer(row.skill, row.skill),
        chest=dice.roll_between(tx.chance, row.chest),
    )  # fmt: skip
    return [variety.with_trait(foe, row.trait)]


def start_day(tx: CareerTransition) -> None:
    """Drop the passages that have made port. A rival scares merchants from each zone he enters."""
    for passage in tx.state.passages:
        state = tx.state
        zone = passage.zone_on(state.day)
        if state.day > passage.last_day:
            _drop(tx, passage)
            tx.log("passage-over", name=passage.key)
        elif passage.kind == "rival" and zone and zone != passage.zone_on(state.day - 1):
            tx.update(alarm=state.alarm | {zone: state.alarm.get(zone, 0) + 1})


def hear_weekly_news(tx: CareerTransition) -> None:
    """Bring free word of a passage to a captain who knows of none."""
    state = tx.state
    if state.options.convoys and not state.passages and state.adrift_until is None:
        kinds: list[Quarry] = [kind for kind in PASSAGES.rumour if not why_no_news(state, kind)]
        if kinds:
            hear_of(tx, dice.any_of(tx.chance, kinds))


def _drop(tx: CareerTransition, passage: Passage) -> None:
    tx.update(passages=tuple(other for other in tx.state.passages if other.key != passage.key))


def meet(tx: CareerTransition) -> bool:
    """Sight a passage that is in the ship's zone, and return whether there was one."""
    state = tx.state
    for passage in state.passages:
        if passage.zone_on(state.day) == state.zone:
            _drop(tx, passage)
            waylaid = state.course == Course("waylay", passage.key)
            tx.update(scene=Sighting(passage.foes), course=None if waylaid else state.course)
            tx.log(f"sighted-{passage.kind}", name=passage.key)
            return True
    return False


def _waylay_offers(state: State) -> Iterator[Action]:
    for passage in state.passages:
        if meeting := first_meeting(state, passage):
            yield Action("waylay", passage.key, days=meeting.day - state.day + 1)
        else:
            yield Action("waylay", passage.key, barred="You could not reach it in time.")


def _waylay(tx: CareerTransition, action: Action) -> None:
    tx.update(course=Course("waylay", action.what), bound_for="")


def _tavern_offers(state: State) -> Iterator[Action]:
    for kind, gold in PASSAGES.rumour.items() if state.options.convoys else ():
        yield Action("listen", kind, gold=gold, barred=why_no_news(state, kind))


def _listen(tx: CareerTransition, action: Action) -> None:
    hear_of(tx, next(kind for kind in PASSAGES.rumour if kind == action.what))


ACTIONS = ActionGroup(_waylay_offers, {"waylay": _waylay})
TAVERN = ActionGroup(_tavern_offers, {"listen": _listen})
