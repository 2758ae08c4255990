"""Chooses where the ship sails next, and when the captain retires."""

from itertools import pairwise

from game.bots.career import contracts, land, port, prey, worth
from game.bots.career.legal_actions import Choices, LegalActions
from game.bots.career.weights import Weights, gold_reserve
from game.rules.career.captain import crew
from game.rules.career.data import calendar
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import (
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
from game.rules.career.data.tables import HAVEN, PORT, SEA, SHIPS
from game.rules.career.engine.actions import Action
from game.rules.career.engine.transition import would_use_charm
from game.rules.career.model.state import State
from game.rules.career.port import haven
from game.rules.career.quests import drafting
from game.rules.career.sailing import encounters, passages, voyage
from game.rules.career.turn import pardon

_MARGIN = 5  # days allowed for calms, on the last voyage
_CUT_LOSSES = 35  # points off the acceptable chance of a pardon, when hurt or battered
_WRECKED, LAST_RESORT = 2, 10  # hull or sails left, and the chance of a pardon accepted then
_WORTH_FETCHING = 1000  # gold at the haven, on the last voyage
_HAVEN_CHEST = 3500  # gold at the haven, for each day's sail to it
_FIRST_HOARD = 6000  # gold is buried whenever this much more is aboard than in the stash
_LOW_GOLD = 400  # gold, below which one prize is worth the voyage home
_TREASURE_RANGE = 4  # days' sail, while there are prizes to be had instead
_CRUISE = 3  # days' sail to new hunting grounds
_WARSHIP_COST = 9  # the merchants forgone to avoid one warship, for the weakest ship
_MUCH_TO_LOSE = 20_000  # the wealth that adds one to the cost of a warship
_LONGEST_WAIT = 9  # days, for a passage
_DETOUR = 0.6  # the share of a day's takings that is given up to make for a passage
_HUNTED = 12  # merchants forgone, for each link that a zone is nearer the hunter than three
_RICH_WATERS = 1.4  # what a merchant off a large town is worth, beside any other


def pardon_chance(state: State, odds: Odds) -> float:
    """Return the chance of a pardon, counting a Shrunken Head as a second roll."""
    return 1 - (1 - odds.probability) ** (1 + would_use_charm(state, odds))


def least_bribe(state: State, actions: LegalActions) -> Action | None:
    """Return the surrender with the smallest bribe that gives the best chance, or None."""
    town = pardon.town_of(state)

    def rank(action: Action) -> tuple[float, int]:
        bribe = action.count or 0
        odds = pardon.pardon_odds(state, town, bribe)
        chance = (
            pardon_chance(state, odds) if pardon.keeps_charm(state, bribe) else odds.probability
        )
        return chance, -bribe

    return max(actions.all("surrender"), key=rank, default=None)


def _days_to(state: State, zone: str) -> int:
    return state.caribbean.zones.distance(state.zone, zone)


def _head_for(state: State, actions: LegalActions, zone: str) -> Action | None:
    return actions.find("dock") if zone == state.zone else actions.find("sail", zone)


def _acceptable_pardon(state: State, weights: Weights) -> int:
    """Return the percent chance of a pardon to retire at. It falls if damage cannot be repaired."""
    ship, hurt = state.ship, state.captain.hurt
    if state.nassau_open or state.tasks or _can_mend(state):
        return weights.retires_at
    if hurt >= SEVERE or min(ship.hull, ship.sails) <= _WRECKED or not ship.loyalty:
        return LAST_RESORT
    return weights.retires_at - _CUT_LOSSES * (hurt > 1 or port.battered(state))


def _can_mend(state: State) -> bool:
    """Return whether the haven can repair the battered ship, with its stores and the cargo."""
    if not (state.haven_built and state.the_haven.pirates and port.battered(state)):
        return False
    ship, rates = state.ship, PORT.works[Work.REPAIR]
    sails, hull = (points * ship.kind.yard for points in ship.damage)
    store = ship.store + state.the_haven.store
    return (
        store[Ware.SAILCLOTH] >= sails * rates.sailcloth
        and store[Ware.LUMBER] >= hull * rates.lumber
    )


def retirement_step(state: State, weights: Weights, actions: LegalActions) -> Action | None:
    """Return the next step of the last voyage, or None if it is too early.

    The voyage goes by Nassau and the haven to a town.
    """
    chart, left = state.caribbean, calendar.LAST_DAY - state.day
    if state.day < calendar.NAVY_RUMOURED:
        return None
    town, odds = pardon.best_town(state)
    if voyage.days_to(state, town) + _MARGIN // 2 > left and state.open_towns:
        town = chart.zones.closest(state.zone, state.open_towns)
    calls = [chart.nassau] if state.prizes else []
    if state.haven_built and state.the_haven.store.wealth > _WORTH_FETCHING:
        calls.append(state.the_haven.cove)
    legs = pairwise([state.zone, *calls, town])
    days = sum(chart.zones.distance(*leg) for leg in legs) + 2 * len(calls)
    if (
        100 * pardon_chance(state, odds) < _acceptable_pardon(state, weights)
        and left > days + _MARGIN
    ):
        return None
    if calls and left > days and (call := _head_for(state, actions, calls[0])):
        return call
    if town == state.zone:
        return least_bribe(state, actions)
    late = state.tasks and voyage.days_to(state, town) + _MARGIN // 2 > left
    return actions.find("abandon") if late else actions.find("sail", town)


def sailing_choices(state: State, weights: Weights, actions: LegalActions) -> Choices:
    """Yield the actions for going somewhere, most urgent first."""
    nassau = state.caribbean.nassau
    yield actions.find("patch")
    if state.tasks:
        yield actions.find("wait", most=max(1, state.ready_on - state.day))
    laden = len(state.prizes) >= PORT.prizes and weights.lives_by_prizes(state)
    if _needs_nassau(state) or (laden and _days_to(state, nassau) <= 1):
        yield _head_for(state, actions, nassau)
    if state.job and state.job.due is not None:
        yield actions.find("sail", state.job.town)
    yield from _to_the_haven(state, weights, actions)
    yield _to_the_stash(state, actions)
    if not port.battered(state):
        yield _waylay(state, weights, actions) if _has_time(state) else None
        yield from contracts.next_steps(state, actions)
        yield from _to_the_town(state, weights, actions)
        yield from _to_the_treasure(state, weights, actions)
    if laden or _between_raids(state, weights):
        yield _head_for(state, actions, nassau)
    yield _hunt(state, weights, actions)


def _needs_nassau(state: State) -> bool:
    if not state.nassau_open or state.in_nassau:
        return False
    if state.prizes:
        return state.gold < max(_LOW_GOLD, crew.wages(state)) or any(port.bills(state))
    return any(bill <= state.ship.store.wealth for bill in port.bills(state))


def _between_raids(state: State, weights: Weights) -> bool:
    """Return whether a town raider should go back to Nassau for powder, men and news."""
    if not (weights.towns and state.nassau_open) or weights.lives_by_prizes(state):
        return False
    unready = not land.fit_to_raid(state) or land.town_to_scout(state, weights)
    return bool(unready) and state.gold > gold_reserve(state) + 4 * PORT.rumour


def _to_the_haven(state: State, weights: Weights, actions: LegalActions) -> Choices:
    chart, store = state.caribbean, state.ship.store
    if port.wants_haven(state, weights) and store[Ware.LUMBER] >= HAVEN.lumber:
        barred = (haven.why_not_found, voyage.why_not_enter)
        if free := [cove for cove in chart.coves if not any(why(state, cove) for why in barred)]:
            yield _head_for(state, actions, chart.zones.closest(chart.nassau, free))
    if not state.haven or state.at_haven:
        return
    place, days = state.haven, _days_to(state, state.haven.cove)
    if not place.pirates and not store[Ware.PIRATES] and port.supplies(state, weights):
        yield _head_for(state, actions, chart.nassau) if state.gold > 2 * _LOW_GOLD else None
    landing = store[Ware.PIRATES] or any(hostage.aboard for hostage in state.hostages)
    rich = place.store.wealth > _HAVEN_CHEST * max(2, days)
    mending = not state.nassau_open and _can_mend(state)
    if (landing or rich or mending) and state.day + days >= place.ready_on:
        yield _head_for(state, actions, place.cove)


def _to_the_stash(state: State, actions: LegalActions) -> Action | None:
    if not state.stash or (state.docked and state.zone == state.stash.cove):
        return None
    buried, cove = state.stash.store[Ware.GOLD], state.stash.cove
    flush = state.gold > max(_FIRST_HOARD, 2 * gold_reserve(state)) + buried
    short = state.gold < crew.wages(state) < buried and not state.prizes
    return (
        _head_for(state, actions, cove) if short or (flush and _days_to(state, cove) < 2) else None
    )


def _has_time(state: State) -> bool:
    """Return whether the contract, if there is one, could wait for a convoy."""
    held = state.ledger.held
    return not held or held.due - state.day > _LONGEST_WAIT + drafting.sailing_days(
        state, held.places
    )


def _waylay(state: State, weights: Weights, actions: LegalActions) -> Action | None:
    """Return the order to waylay the passage that pays best, if it beats a usual day's work."""

    def profit(action: Action) -> float:
        passage = passages.find(state, action.what)
        assert passage
        days = action.days * _DETOUR * worth.day(state)
        return max(prey.answers(state, weights, passage.foes).values()) - days

    near = [action for action in actions.all("waylay") if action.days <= _LONGEST_WAIT]
    profits = {action: profit(action) for action in near if weights.passages}
    best = max(profits, key=profits.__getitem__, default=None)
    return best if best and profits[best] > 0 else None


def _dreaded_zone(state: State, weights: Weights) -> str | None:
    """Return where the hunter is, if he is at sea and better avoided."""
    hunter = state.hunter
    if not (hunter and hunter.ship):
        return None
    return hunter.zone if prey.plan_against(state, weights, hunter.ship, []).gold < 0 else None


def _to_the_town(state: State, weights: Weights, actions: LegalActions) -> Choices:
    if weights.haven and state.haven_built and state.the_haven.pirates:
        yield actions.find(Errand.KIDNAP)
    if not (weights.towns and land.fit_to_raid(state)):
        return
    if weights.scouts and Topic.GARRISON not in state.known(state.zone):
        yield actions.find("spy")
    if town := land.target(state, weights):
        yield actions.find("sail", town)
        if town == state.zone:
            yield actions.find("raid" if state.weather is Weather.GOOD else "patrol", most=1)


def _to_the_treasure(state: State, weights: Weights, actions: LegalActions) -> Choices:
    if port.fit_to_dig(state, weights):
        for cove in sorted(state.ship.store.maps, key=lambda cove: _days_to(state, cove)):
            if _days_to(state, cove) <= _TREASURE_RANGE or not weights.lives_by_prizes(state):
                yield _head_for(state, actions, cove)
                yield actions.find("wait", most=1) if cove == state.zone else None


def _hunt(state: State, weights: Weights, actions: LegalActions) -> Action | None:
    """Return a move towards many merchants and few warships.

    A stronger ship minds warships less.
    """
    chart, ship = state.caribbean, state.ship
    warship_cost = (
        _WARSHIP_COST - min(6, (ship.hull + ship.crew) // 3) + state.wealth // _MUCH_TO_LOSE
    )
    seeking = ship.upgraded and ship.rig is weights.buys and ship.rig is not weights.ship

    dreaded = _dreaded_zone(state, weights)

    def score(zone: str) -> float:
        kind = chart.zones[zone].kind
        merchants = encounters.sighting_odds(state, zone, Calling.MERCHANT).percent
        hunters = encounters.sighting_odds(state, zone, Calling.WARSHIP).percent
        value = _RICH_WATERS if kind is Waters.LARGE and ship.crew >= SEA.deck else 1
        if seeking and state.captain.skills[Skill.SEAMANSHIP] >= SHIPS[weights.ship].seamanship:
            value += SEA.waters[kind].merchants.get(weights.ship, 0) / 5
        haul = chart.zones.distance(zone, chart.nassau) * weights.lives_by_prizes(state)
        danger = hunters * warship_cost
        danger += _HUNTED * max(0, 3 - chart.zones.distance(zone, dreaded)) if dreaded else 0
        return merchants * value - danger - 3 * (haul + _days_to(state, zone))

    open_water = (place.key for place in chart.zones if place.key not in chart.coves)
    best = max((zone for zone in open_water if _days_to(state, zone) <= _CRUISE), key=score)
    return actions.find("patrol") if best == state.zone else actions.find("sail", best)
