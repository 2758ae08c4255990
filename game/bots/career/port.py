"""Chooses actions in port: in Nassau, at the haven, and in other coves."""

from collections.abc import Iterator

from game.bots.career import land
from game.bots.career.legal_actions import Choices, LegalActions
from game.bots.career.weights import Weights, gold_reserve
from game.rules.career.captain import crew, specialists
from game.rules.career.data import calendar
from game.rules.career.data.enums import (
    GOODS,
    ITEMS,
    VALUABLES,
    Errand,
    Trade,
    Ware,
    Waters,
    Work,
)
from game.rules.career.data.tables import HAVEN, PORT, SHIPS
from game.rules.career.model.state import State
from game.rules.career.port import stash

_RESERVE = 150  # gold kept in hand, besides the wages
_SAFE_CREW = 4  # berths; any ship with fewer is worth upgrading
_GARRISON, _THIN_GARRISON, _BATTERY, _HAVEN_POWDER = 14, 11, 2, 6
LAST_BUILDING = calendar.day_of(7, 20)  # a later farm would not pay for itself
_LAST_REFIT = calendar.day_of(12, 1)
_REFIT_EARLY = 21  # days
_JOB_A_DAY = 300  # gold, for each day's sail to the town
_PASSAGES = 2  # known, beyond which it buys no word of more
_DIG_AMOUNT = 2000  # the gold dug up at one time


def wants_haven(state: State, weights: Weights) -> bool:
    """Return whether to found a haven now. It pays by its farm, so the bot waits for a Foreman."""
    ready = weights.established(state) and state.has(Trade.FOREMAN)
    return weights.haven and ready and not state.haven and state.day < LAST_BUILDING


def supplies(state: State, weights: Weights) -> dict[Ware, int]:
    """Return the wares to carry out of Nassau for a haven, with their counts."""
    if wants_haven(state, weights):
        return {Ware.LUMBER: HAVEN.lumber + HAVEN.farm_lumber}
    haven = state.haven
    if not haven or haven.pirates >= _THIN_GARRISON or state.day >= calendar.NAVY_COMES:
        return {}
    return {
        Ware.LUMBER: HAVEN.farm_lumber if haven.farm_on is None else 0,
        Ware.PIRATES: _GARRISON - haven.pirates,
        Ware.CANNON: _BATTERY - haven.guns,
    }


def refit_soon(state: State, days: int = _REFIT_EARLY) -> bool:
    return state.ship.refit_by < min(state.day + days, _LAST_REFIT)


def battered(state: State) -> bool:
    ship = state.ship
    return 3 * ship.hull < 2 * ship.best_hull or 2 * ship.sails <= ship.kind.strength


def bills(state: State) -> Iterator[int]:
    """Yield the price in Nassau of each urgent need."""
    ship, captain = state.ship, state.captain
    if battered(state):
        yield PORT.works[Work.REPAIR].gold * ship.kind.yard * sum(ship.damage)
    if refit_soon(state, _REFIT_EARLY // 2):
        yield PORT.works[Work.REFIT].gold * ship.kind.yard
    if 2 * ship.crew <= ship.berths:
        yield PORT.hire
    if ship.store[Ware.POWDER] < ship.guns:
        yield PORT.buys[Ware.POWDER] * ship.guns
    if captain.wounds > ship.upgraded:
        yield PORT.hospital.gold * captain.wounds
    if not ship.loyalty:
        yield PORT.carousal * ship.crew


def in_nassau(state: State, weights: Weights, actions: LegalActions) -> Choices:
    spare, wanted = state.gold - crew.wages(state) - _RESERVE, supplies(state, weights)
    if weights.stash and actions.all("stash"):
        yield actions.find("stash", _hiding_place(state, weights))
    held = state.ledger.held
    consigned = {held.ware: held.count} if held and held.ware else {}
    yield from _selling(state, weights, actions, wanted | consigned)
    if state.ship.kind.strength < SHIPS[weights.buys].strength:
        yield actions.find("launch", weights.buys, spend=spare - _RESERVE)
    yield actions.find("hire", "crew")
    yield actions.find("carouse") if state.ship.loyalty < 2 else None
    yield from _mending(state, actions)
    yield actions.find("buy", Ware.POWDER)
    if state.ship.rig in (weights.ship, weights.buys) or state.ship.berths < _SAFE_CREW:
        yield actions.find(Work.UPGRADE, spend=spare)
    if state.tasks:  # the rest can wait until the ship is ready for sea
        return
    for ware, count in wanted.items():
        verb = "hire" if ware is Ware.PIRATES else "buy"
        yield actions.find(verb, ware, most=count - state.ship.store[ware], spend=spare)
    if weights.jobs and weights.established(state) and not wanted:
        yield actions.find("accept") if _good_job(state) else actions.find("ask")
    if weights.passages and len(state.passages) < _PASSAGES:
        known = {passage.kind for passage in state.passages}
        kinds = ("fleet", "rival", "convoy") if weights.established(state) else ("convoy",)
        yield from (actions.find("listen", k, spend=spare / 2) for k in kinds if k not in known)
    if spare > 4 * PORT.rumour and (town := land.town_to_scout(state, weights)):
        yield actions.find("gossip", town)


def _hiding_place(state: State, weights: Weights) -> str:
    """Return the closest cove that the wanted class of ship could enter."""
    chart = state.caribbean
    deep = [] if SHIPS[weights.ship].shallow else chart.zones.of_kind(Waters.DEEP)
    return chart.zones.closest(state.zone, deep or chart.coves)


def _selling(
    state: State, weights: Weights, actions: LegalActions, kept: dict[Ware, int]
) -> Choices:
    yield actions.find("sell", "prize")
    if not kept:
        yield actions.find("sell", "cargo")
    yield from (actions.find("sell", ware) for ware in GOODS if not kept.get(ware))
    if not weights.established(state) or state.gold < gold_reserve(state):
        yield actions.find("sell", Ware.JEWELS)
    if not weights.treasure:
        yield actions.find("sell", Ware.TREASURE_MAP)
    if state.gold < _RESERVE and any(bills(state)):
        yield from (actions.find("sell", item, most=1) for item in ITEMS)


def _mending(state: State, actions: LegalActions) -> Choices:
    """Yield repairs and cures.

    Specialists are healed only while the ship must lie in port anyway.
    """
    ship = state.ship
    yield actions.find(Work.REPAIR) if 5 * sum(ship.damage) > ship.kind.strength else None
    yield actions.find(Work.REFIT) if refit_soon(state) else None
    for cure in actions.all(Work.HEAL):
        if cure.what == specialists.CAPTAIN:
            yield cure
        elif state.day + cure.days <= state.ready_on + PORT.hospital.days:
            yield cure if state.tasks and state.gold > gold_reserve(state) else None


def _good_job(state: State) -> bool:
    job = state.job
    if not job or job.errand is not Errand.SMUGGLE:
        return False
    return job.reward >= _JOB_A_DAY * state.caribbean.zones.distance(state.zone, job.town)


def in_a_cove(state: State, weights: Weights, actions: LegalActions) -> Choices:
    if state.at_haven:
        yield from _at_the_haven(state, actions)
    if stash.is_here(state):
        yield from _at_the_stash(state, actions)
    if wants_haven(state, weights):
        yield actions.find("found")
    if fit_to_dig(state, weights):
        yield actions.find("hunt")


def _at_the_haven(state: State, actions: LegalActions) -> Choices:
    haven = state.the_haven
    yield actions.find("settle", Ware.PIRATES)
    yield actions.find("store", Ware.CANNON)
    yield from (actions.find("fetch", ware) for ware in VALUABLES)
    yield actions.find("plant")
    yield actions.find("post", Trade.HAVEN_COMMANDER)
    if state.nassau_open:
        yield actions.find("post", Trade.FOREMAN) if haven.farm_on else None
        if haven.guns and not haven.store[Ware.POWDER]:
            yield actions.find("store", Ware.POWDER, most=_HAVEN_POWDER)
    else:
        yield actions.find("fetch", Ware.POWDER)
        yield actions.find("embark", "crew", most=haven.pirates - 1)
        yield from _mending(state, actions)


def _at_the_stash(state: State, actions: LegalActions) -> Choices:
    """Yield actions that bury everything, and then dig up enough for the gold reserve."""
    if state.gold >= gold_reserve(state) + _DIG_AMOUNT:
        yield actions.find("bury", Ware.JEWELS) or actions.find("bury", Ware.GOLD)
    if state.gold < gold_reserve(state):
        yield actions.find("dig", Ware.GOLD, most=_DIG_AMOUNT)


def fit_to_dig(state: State, weights: Weights) -> bool:
    return weights.treasure and state.ship.crew >= land.DIGGERS and state.captain.hurt < 2
