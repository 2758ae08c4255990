"""Where a captain takes his ship next."""

from collections.abc import Iterator

from game.bots.career import errands, landings
from game.bots.career.doctrine import Doctrine
from game.bots.career.options import Options
from game.rules.career import almanac, lookout, pardon, voyage
from game.rules.career.actions import Action
from game.rules.career.haven import why_not_found
from game.rules.career.state import State
from game.rules.career.tables import HAVEN, PORT
from game.rules.career.terms import VALUABLES, Calling, Errand, Topic, Trade, Ware, Waters

_MARGIN = 6  # days allowed for calms, on the last voyage
_RAID_A_DAY = 330  # gold for each day away, below which a raid is not worth the voyage


def least_bribe(state: State, options: Options) -> Action | None:
    """The smallest that buys as much as any."""
    town = pardon.town_of(state)
    return max(
        options.all("surrender"),
        key=lambda a: (pardon.chance(state, town, a.count or 0).percent, -(a.count or 0)),
        default=None,
    )


def _making_for(state: State, options: Options, zone: str) -> Action | None:
    if zone != state.zone:
        return options.find("sail", zone)
    return options.find("dock")


def retiring(state: State, doctrine: Doctrine, options: Options) -> Action | None:
    town, hope = pardon.best_hope(state)
    left = almanac.LAST_DAY - state.day
    if voyage.days_to(state, town) + 2 > left and state.open_towns:
        town = state.caribbean.zones.closest(state.zone, state.open_towns)
    days = voyage.days_to(state, town)
    stored = state.the_haven.store.wealth if state.haven_built else 0
    if stored > 500 and not state.at_haven:
        cove = state.the_haven.cove
        by_way_of = voyage.days_to(state, cove) + 1 + state.caribbean.zones.distance(cove, town)
        if 2 < left - by_way_of <= _MARGIN + 4 and (fetch := _making_for(state, options, cove)):
            return fetch
    crippled = not state.nassau_open and (state.captain.hurt >= 3 or state.ship.hull <= 2)
    ready = hope.percent >= doctrine.retires_at or state.day >= doctrine.retires_by
    if not (ready or (crippled and hope.percent > 60) or left <= days + _MARGIN):
        return None
    if town == state.zone:
        return least_bribe(state, options)
    return (
        options.find("abandon") if left < days + 2 and state.tasks else options.find("sail", town)
    )


def voyages(state: State, doctrine: Doctrine, options: Options) -> Iterator[Action | None]:
    """In order of need."""
    ship, chart, haven = state.ship, state.caribbean, state.haven
    yield options.find("patch")
    if state.tasks:
        yield options.find("wait", most=max(1, state.ready_on - state.day))

    def distance(zone: str) -> int:
        return chart.zones.distance(state.zone, zone)

    battered = 3 * ship.hull < 2 * ship.best_hull or 2 * ship.sails <= ship.kind.strength
    unfit = battered or errands.refit_soon(state, 6 + distance(chart.nassau))
    if state.nassau_open and not state.in_nassau:
        laden = len(state.prizes) >= PORT.prizes or (state.prizes and state.gold < 400)
        weak = 2 * ship.crew <= ship.berths or state.captain.wounds >= 1 + ship.upgraded
        dry = ship.store[Ware.POWDER] < ship.guns * 1.5
        if laden or ((unfit or weak or dry) and (state.prizes or state.gold >= 100)):
            yield _making_for(state, options, chart.nassau)
    if haven and state.haven_built and not state.at_haven:
        store = haven.store + ship.store
        mendable = unfit and haven.pirates and store[Ware.LUMBER] > 5 and not state.nassau_open
        supplies = ship.store[Ware.PIRATES] or ship.store[Ware.CANNON]
        foreman = haven.farm_on is None and state.has(Trade.FOREMAN) and state.nassau_open
        planting = foreman and haven.pirates and store[Ware.LUMBER] >= HAVEN.farm_lumber
        captives = any(hostage.aboard for hostage in state.hostages)
        rich = haven.store.only(VALUABLES).wealth > 2500 + 1000 * distance(haven.cove)
        if (
            (mendable and not state.bound_for and distance(haven.cove) > 1)
            or supplies
            or planting
            or captives
            or rich
        ):
            yield _making_for(state, options, haven.cove)
    if state.bound_for in chart.coves:
        yield options.find("sail", state.bound_for)
    if errands.wants_haven(state, doctrine) and ship.store[Ware.LUMBER] >= HAVEN.lumber:
        free = [
            c
            for c in chart.coves
            if not why_not_found(state, c) and not voyage.why_not_enter(state, c)
        ]
        yield _making_for(state, options, chart.zones.closest(chart.nassau, free)) if free else None
    flush = state.gold > errands.purse_needed(state) + 6000
    if state.stash and flush and distance(state.stash.cove) == 1:
        yield options.find("sail", state.stash.cove)
    if (job := state.job) and job.due is not None:
        errand = options.find(Errand.KIDNAP, job.target) if job.target else None
        yield errand if job.town == state.zone else options.find("sail", job.town)
    if errands.fit_to_dig(state, doctrine) and not (battered or "hunt" in state.done_today):
        yield from (
            _making_for(state, options, cove) for cove in sorted(ship.store.maps, key=distance)
        )
    if doctrine.towns and not battered and ship.crew >= 7 and state.captain.hurt < 2:
        yield _raid(state, doctrine, options)
    yield _hunt(state, options)


def _raid(state: State, doctrine: Doctrine, options: Options) -> Action | None:
    if state.ship.store[Ware.POWDER] < state.ship.kind.magazine * 2 // 3:
        return None

    def a_day(town: str) -> float:
        return landings.raid_worth(state, town) / (voyage.days_to(state, town) + 2)

    if doctrine.scouts and len(state.known(state.zone)) < len(Topic) and options.find("spy"):
        return options.find("spy")
    town = max(state.caribbean.towns, key=a_day)
    if a_day(town) < _RAID_A_DAY / (1 if doctrine.merchants and state.nassau_open else 3):
        return None
    return options.find("raid") if town == state.zone else options.find("sail", town)


def _hunt(state: State, options: Options) -> Action | None:
    chart, ship = state.caribbean, state.ship
    dread = 9 - min(6, (ship.hull + ship.crew) // 3)

    def promise(zone: str) -> float:
        prey, hunters = (
            lookout.sighting(state, zone, c).percent for c in (Calling.MERCHANT, Calling.WARSHIP)
        )
        rich = 1.4 if chart.zones[zone].kind is Waters.LARGE and ship.crew >= 6 else 1
        haul = chart.zones.distance(zone, chart.nassau) * 2.5 * state.nassau_open
        return prey * rich - hunters * dread - haul - 3 * chart.zones.distance(state.zone, zone)

    grounds = [place.key for place in chart.zones if place.key not in chart.coves]
    best = max(grounds, key=promise)
    return options.find("patrol") if best == state.zone else options.find("sail", best)
