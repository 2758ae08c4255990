"""Where a captain takes his ship next."""

from itertools import pairwise

from game.bots.career import errands, landings
from game.bots.career.doctrine import Doctrine
from game.bots.career.options import Choices, Options
from game.rules.career import almanac, crew, haven, lookout, pardon, voyage
from game.rules.career.actions import Action
from game.rules.career.dice import Odds
from game.rules.career.scribe import charmed
from game.rules.career.state import State
from game.rules.career.tables import HAVEN, PORT, SEA, SHIPS
from game.rules.career.terms import (
    SEVERE,
    Calling,
    Errand,
    Skill,
    Topic,
    Ware,
    Waters,
    Weather,
    Work,
)

_MARGIN = 5  # days allowed for calms, on the last voyage
_CUT_LOSSES = 35  # points off the pardon that he settles for, when he is hurt or battered
_WRECKED, LAST_RESORT = 2, 10  # hull or sails left, and the pardon that he then settles for
_WORTH_FETCHING = 1000  # gold at the haven, on the last voyage
_HAVEN_CHEST = 3500  # gold at the haven, for each day's sail to it
_FIRST_HOARD = 6000  # gold aboard; he buries again whenever he has that much more than the stash
_SHORT_PURSE = 400  # gold, below which one prize is worth the voyage home
_TREASURE_RANGE = 4  # days' sail, while there are prizes to be had instead
_CRUISE = 3  # days' sail to new hunting grounds
_DREAD = 9  # merchants that he would forgo to miss one warship, were he as weak as can be
_MUCH_TO_LOSE = 20_000  # wealth that adds one to it
_RICH_WATERS = 1.4  # what a merchant off a large town is worth, beside any other


def hope_of(state: State, odds: Odds) -> float:
    """A Shrunken Head gives it a second roll, near enough."""
    return 1 - (1 - odds.share) ** (1 + charmed(state, odds))


def least_bribe(state: State, options: Options) -> Action | None:
    """The smallest that buys as much as any."""
    town = pardon.town_of(state)

    def merit(action: Action) -> tuple[float, int]:
        bribe = action.count or 0
        odds = pardon.chance(state, town, bribe)
        return hope_of(state, odds) if pardon.keeps_charm(state, bribe) else odds.share, -bribe

    return max(options.all("surrender"), key=merit, default=None)


def _away(state: State, zone: str) -> int:
    return state.caribbean.zones.distance(state.zone, zone)


def _making_for(state: State, options: Options, zone: str) -> Action | None:
    return options.find("dock") if zone == state.zone else options.find("sail", zone)


def _settles_for(state: State, doctrine: Doctrine) -> int:
    """The chance of a pardon. With no Nassau to put things right, he cuts his losses."""
    ship, hurt = state.ship, state.captain.hurt
    if state.nassau_open or state.tasks or _can_mend(state):
        return doctrine.retires_at
    if hurt >= SEVERE or min(ship.hull, ship.sails) <= _WRECKED or not ship.loyalty:
        return LAST_RESORT
    return doctrine.retires_at - _CUT_LOSSES * (hurt > 1 or errands.battered(state))


def _can_mend(state: State) -> bool:
    """At the haven, with what she carries."""
    if not (state.haven_built and state.the_haven.pirates and errands.battered(state)):
        return False
    ship, rates = state.ship, PORT.works[Work.REPAIR]
    sails, hull = (points * ship.kind.yard for points in ship.damage)
    store = ship.store + state.the_haven.store
    return (
        store[Ware.SAILCLOTH] >= sails * rates.sailcloth
        and store[Ware.LUMBER] >= hull * rates.lumber
    )


def retiring(state: State, doctrine: Doctrine, options: Options) -> Action | None:
    """The next step of his last voyage, if it is time: by Nassau and the haven, to a town."""
    chart, left = state.caribbean, almanac.LAST_DAY - state.day
    if state.day < almanac.NAVY_RUMOURED:
        return None
    town, odds = pardon.best_hope(state)
    if voyage.days_to(state, town) + _MARGIN // 2 > left and state.open_towns:
        town = chart.zones.closest(state.zone, state.open_towns)
    calls = [chart.nassau] if state.prizes else []
    if state.haven_built and state.the_haven.store.wealth > _WORTH_FETCHING:
        calls.append(state.the_haven.cove)
    legs = pairwise([state.zone, *calls, town])
    days = sum(chart.zones.distance(*leg) for leg in legs) + 2 * len(calls)
    if 100 * hope_of(state, odds) < _settles_for(state, doctrine) and left > days + _MARGIN:
        return None
    if calls and left > days and (call := _making_for(state, options, calls[0])):
        return call
    if town == state.zone:
        return least_bribe(state, options)
    late = state.tasks and voyage.days_to(state, town) + _MARGIN // 2 > left
    return options.find("abandon") if late else options.find("sail", town)


def voyages(state: State, doctrine: Doctrine, options: Options) -> Choices:
    """In order of need."""
    nassau = state.caribbean.nassau
    yield options.find("patch")
    if state.tasks:
        yield options.find("wait", most=max(1, state.ready_on - state.day))
    laden = len(state.prizes) >= PORT.prizes and doctrine.lives_by_prizes(state)
    if _needs_nassau(state) or (laden and _away(state, nassau) <= 1):
        yield _making_for(state, options, nassau)
    if state.job and state.job.due is not None:
        yield options.find("sail", state.job.town)
    yield from _to_the_haven(state, doctrine, options)
    yield _to_the_stash(state, options)
    if not errands.battered(state):
        yield from _to_the_town(state, doctrine, options)
        yield from _to_the_treasure(state, doctrine, options)
    if laden or _between_raids(state, doctrine):
        yield _making_for(state, options, nassau)
    yield _hunt(state, doctrine, options)


def _needs_nassau(state: State) -> bool:
    if not state.nassau_open or state.in_nassau:
        return False
    if state.prizes:
        return state.gold < max(_SHORT_PURSE, crew.wages(state)) or any(errands.bills(state))
    return any(bill <= state.ship.store.wealth for bill in errands.bills(state))


def _between_raids(state: State, doctrine: Doctrine) -> bool:
    """A raider goes home for powder, men and news."""
    if not (doctrine.towns and state.nassau_open) or doctrine.lives_by_prizes(state):
        return False
    unready = not landings.fit_to_raid(state) or landings.worth_asking_about(state, doctrine)
    return bool(unready) and state.gold > errands.purse(state) + 4 * PORT.rumour


def _to_the_haven(state: State, doctrine: Doctrine, options: Options) -> Choices:
    chart, store = state.caribbean, state.ship.store
    if errands.wants_haven(state, doctrine) and store[Ware.LUMBER] >= HAVEN.lumber:
        barred = (haven.why_not_found, voyage.why_not_enter)
        if free := [cove for cove in chart.coves if not any(why(state, cove) for why in barred)]:
            yield _making_for(state, options, chart.zones.closest(chart.nassau, free))
    if not state.haven or state.at_haven:
        return
    place, days = state.haven, _away(state, state.haven.cove)
    if not place.pirates and not store[Ware.PIRATES] and errands.supplies(state, doctrine):
        yield _making_for(state, options, chart.nassau) if state.gold > 2 * _SHORT_PURSE else None
    landing = store[Ware.PIRATES] or any(hostage.aboard for hostage in state.hostages)
    rich = place.store.wealth > _HAVEN_CHEST * max(2, days)
    mending = not state.nassau_open and _can_mend(state)
    if (landing or rich or mending) and state.day + days >= place.ready_on:
        yield _making_for(state, options, place.cove)


def _to_the_stash(state: State, options: Options) -> Action | None:
    if not state.stash or (state.docked and state.zone == state.stash.cove):
        return None
    buried, cove = state.stash.store[Ware.GOLD], state.stash.cove
    flush = state.gold > max(_FIRST_HOARD, 2 * errands.purse(state)) + buried
    short = state.gold < crew.wages(state) < buried and not state.prizes
    return (
        _making_for(state, options, cove) if short or (flush and _away(state, cove) < 2) else None
    )


def _to_the_town(state: State, doctrine: Doctrine, options: Options) -> Choices:
    if doctrine.haven and state.haven_built and state.the_haven.pirates:
        yield options.find(Errand.KIDNAP)
    if not (doctrine.towns and landings.fit_to_raid(state)):
        return
    if doctrine.scouts and Topic.GARRISON not in state.known(state.zone):
        yield options.find("spy")
    if town := landings.target(state, doctrine):
        yield options.find("sail", town)
        if town == state.zone:
            yield options.find("raid" if state.weather is Weather.GOOD else "patrol", most=1)


def _to_the_treasure(state: State, doctrine: Doctrine, options: Options) -> Choices:
    if errands.fit_to_dig(state, doctrine):
        for cove in sorted(state.ship.store.maps, key=lambda cove: _away(state, cove)):
            if _away(state, cove) <= _TREASURE_RANGE or not doctrine.lives_by_prizes(state):
                yield _making_for(state, options, cove)
                yield options.find("wait", most=1) if cove == state.zone else None


def _hunt(state: State, doctrine: Doctrine, options: Options) -> Action | None:
    """Where merchants are many and warships few. The stronger he is, the less he minds those."""
    chart, ship = state.caribbean, state.ship
    dread = _DREAD - min(6, (ship.hull + ship.crew) // 3) + state.wealth // _MUCH_TO_LOSE
    seeking = ship.upgraded and ship.rig is doctrine.buys and ship.rig is not doctrine.ship

    def promise(zone: str) -> float:
        kind = chart.zones[zone].kind
        prey = lookout.sighting(state, zone, Calling.MERCHANT).percent
        hunters = lookout.sighting(state, zone, Calling.WARSHIP).percent
        worth = _RICH_WATERS if kind is Waters.LARGE and ship.crew >= SEA.deck else 1
        if seeking and state.captain.skills[Skill.SEAMANSHIP] >= SHIPS[doctrine.ship].seamanship:
            worth += SEA.waters[kind].merchants.get(doctrine.ship, 0) / 5
        haul = chart.zones.distance(zone, chart.nassau) * doctrine.lives_by_prizes(state)
        return prey * worth - hunters * dread - 3 * (haul + _away(state, zone))

    open_water = (place.key for place in chart.zones if place.key not in chart.coves)
    best = max((zone for zone in open_water if _away(state, zone) <= _CRUISE), key=promise)
    return options.find("patrol") if best == state.zone else options.find("sail", best)
