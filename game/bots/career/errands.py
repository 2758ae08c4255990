"""What a captain does in port: in Nassau, at his haven, and in other coves."""

from collections.abc import Iterator

from game.bots.career import landings
from game.bots.career.doctrine import Doctrine
from game.bots.career.options import Choices, Options
from game.rules.career import almanac, company, crew, stash
from game.rules.career.state import State
from game.rules.career.tables import HAVEN, PORT, SHIPS
from game.rules.career.terms import (
    GOODS,
    ITEMS,
    VALUABLES,
    Errand,
    Trade,
    Ware,
    Waters,
    Work,
)  # fmt: skip

_RESERVE = 150  # gold kept in hand, besides the wages
_SAFE_CREW = 4  # berths; any ship with fewer is worth upgrading
_GARRISON, _THIN_GARRISON, _BATTERY, _HAVEN_POWDER = 14, 11, 2, 6
LAST_BUILDING = almanac.day_of(7, 20)  # a later farm would not pay for itself
_LAST_REFIT = almanac.day_of(12, 1)
_REFIT_EARLY = 21  # days
_JOB_A_DAY = 300  # gold, for each day's sail to the town
_A_BAG = 2000  # gold, as it is dug up


def wants_haven(state: State, doctrine: Doctrine) -> bool:
    """A haven pays by its farm, so he waits for a Foreman."""
    ready = doctrine.established(state) and state.has(Trade.FOREMAN)
    return doctrine.haven and ready and not state.haven and state.day < LAST_BUILDING


def supplies(state: State, doctrine: Doctrine) -> dict[Ware, int]:
    """What he should carry out of Nassau for a haven."""
    if wants_haven(state, doctrine):
        return {Ware.LUMBER: HAVEN.lumber + HAVEN.farm_lumber}
    haven = state.haven
    if not haven or haven.pirates >= _THIN_GARRISON or state.day >= almanac.NAVY_COMES:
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
    """The price in Nassau of each thing that should not wait."""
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


def in_nassau(state: State, doctrine: Doctrine, options: Options) -> Choices:
    spare, wanted = state.gold - crew.wages(state) - _RESERVE, supplies(state, doctrine)
    if doctrine.stash and options.all("stash"):
        yield options.find("stash", _hiding_place(state, doctrine))
    yield from _selling(state, doctrine, options, wanted)
    if state.ship.kind.strength < SHIPS[doctrine.buys].strength:
        yield options.find("launch", doctrine.buys, spend=spare - _RESERVE)
    yield options.find("hire", "crew")
    yield options.find("carouse") if state.ship.loyalty < 2 else None
    yield from _mending(state, options)
    yield options.find("buy", Ware.POWDER)
    if state.ship.rig in (doctrine.ship, doctrine.buys) or state.ship.berths < _SAFE_CREW:
        yield options.find(Work.UPGRADE, spend=spare)
    if state.tasks:  # the rest can wait until she is ready for sea
        return
    for ware, count in wanted.items():
        verb = "hire" if ware is Ware.PIRATES else "buy"
        yield options.find(verb, ware, most=count - state.ship.store[ware], spend=spare)
    if doctrine.jobs and doctrine.established(state) and not wanted:
        yield options.find("accept") if _good_job(state) else options.find("ask")
    if spare > 4 * PORT.rumour and (town := landings.worth_asking_about(state, doctrine)):
        yield options.find("gossip", town)


def _hiding_place(state: State, doctrine: Doctrine) -> str:
    """The closest cove that the ship he wants could enter."""
    chart = state.caribbean
    deep = [] if SHIPS[doctrine.ship].shallow else chart.zones.of_kind(Waters.DEEP)
    return chart.zones.closest(state.zone, deep or chart.coves)


def _selling(state: State, doctrine: Doctrine, options: Options, kept: dict[Ware, int]) -> Choices:
    yield options.find("sell", "prize")
    if not kept:
        yield options.find("sell", "cargo")
    yield from (options.find("sell", ware) for ware in GOODS if not kept.get(ware))
    if not doctrine.established(state) or state.gold < purse(state):
        yield options.find("sell", Ware.JEWELS)
    if not doctrine.treasure:
        yield options.find("sell", Ware.TREASURE_MAP)
    if state.gold < _RESERVE and any(bills(state)):
        yield from (options.find("sell", item, most=1) for item in ITEMS)


def _mending(state: State, options: Options) -> Choices:
    """Specialists are nursed only while she must lie in port anyway."""
    ship = state.ship
    yield options.find(Work.REPAIR) if 5 * sum(ship.damage) > ship.kind.strength else None
    yield options.find(Work.REFIT) if refit_soon(state) else None
    for cure in options.all(Work.HEAL):
        if cure.what == company.CAPTAIN:
            yield cure
        elif state.day + cure.days <= state.ready_on + PORT.hospital.days:
            yield cure if state.tasks and state.gold > purse(state) else None


def _good_job(state: State) -> bool:
    job = state.job
    if not job or job.errand is not Errand.SMUGGLE:
        return False
    return job.reward >= _JOB_A_DAY * state.caribbean.zones.distance(state.zone, job.town)


def in_a_cove(state: State, doctrine: Doctrine, options: Options) -> Choices:
    if state.at_haven:
        yield from _at_the_haven(state, options)
    if stash.is_here(state):
        yield from _at_the_stash(state, options)
    if wants_haven(state, doctrine):
        yield options.find("found")
    if fit_to_dig(state, doctrine):
        yield options.find("hunt")


def _at_the_haven(state: State, options: Options) -> Choices:
    haven = state.the_haven
    yield options.find("settle", Ware.PIRATES)
    yield options.find("store", Ware.CANNON)
    yield from (options.find("fetch", ware) for ware in VALUABLES)
    yield options.find("plant")
    yield options.find("post", Trade.HAVEN_COMMANDER)
    if state.nassau_open:
        yield options.find("post", Trade.FOREMAN) if haven.farm_on else None
        if haven.guns and not haven.store[Ware.POWDER]:
            yield options.find("store", Ware.POWDER, most=_HAVEN_POWDER)
    else:
        yield options.find("fetch", Ware.POWDER)
        yield options.find("embark", "crew", most=haven.pirates - 1)
        yield from _mending(state, options)


def _at_the_stash(state: State, options: Options) -> Choices:
    """He buries it all, and takes back a bag or two."""
    if state.gold >= purse(state) + _A_BAG:
        yield options.find("bury", Ware.JEWELS) or options.find("bury", Ware.GOLD)
    if state.gold < purse(state):
        yield options.find("dig", Ware.GOLD, most=_A_BAG)


def purse(state: State) -> int:
    """The gold that he likes to have aboard."""
    return 2 * (crew.wages(state) + crew.wages(state, haven=True))


def fit_to_dig(state: State, doctrine: Doctrine) -> bool:
    return doctrine.treasure and state.ship.crew >= landings.DIGGERS and state.captain.hurt < 2
