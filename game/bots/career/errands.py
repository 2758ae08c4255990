"""What a captain does in port: in Nassau, at his haven, and in other coves."""

from collections.abc import Iterator

from game.bots.career.doctrine import Doctrine
from game.bots.career.options import Options
from game.rules.career import almanac, company, crew, haven, outlook, stash
from game.rules.career.actions import Action
from game.rules.career.state import State
from game.rules.career.tables import HAVEN, PORT, SHIPS
from game.rules.career.terms import GOODS, MATERIALS, VALUABLES, Errand, Skill, Trade, Ware, Work

_GARRISON, _BATTERY, _HAVEN_POWDER = 12, 4, 16
_SPARES = {Ware.LUMBER: 24, Ware.SAILCLOTH: 8}  # to be kept at the haven
_LAST_BUILDING = almanac.day_of(8, 20)
_REFIT_EARLY = 28  # days
_HAVEN_HANDS = (Trade.FOREMAN, Trade.HAVEN_COMMANDER)


def wants_haven(state: State, doctrine: Doctrine) -> bool:
    armed = state.ship.upgraded and state.ship.rig is doctrine.ship
    return doctrine.haven and not state.haven and armed and state.day < _LAST_BUILDING


def haven_wants(state: State) -> dict[Ware, int]:
    """Beyond what it has."""
    if not state.haven:
        return {}
    store, farm = state.haven.store, state.haven.farm_on is None
    wanted = {
        Ware.PIRATES: _GARRISON - state.haven.pirates,
        Ware.CANNON: _BATTERY - store[Ware.CANNON],
    }
    wanted |= {ware: count - store[ware] for ware, count in _SPARES.items()}
    if not farm:
        wanted[Ware.LUMBER] -= HAVEN.farm_lumber // 2
    return {
        ware: count
        for ware, count in wanted.items()
        if count > 2 or (count > 0 and ware not in MATERIALS)
    }


def refit_soon(state: State, days: int = _REFIT_EARLY) -> bool:
    return state.ship.refit_by - state.day < days and state.ship.refit_by < almanac.LAST_DAY - 20


def _yard(state: State, options: Options, spend: float) -> Iterator[Action | None]:
    yield options.find(Work.REPAIR) if sum(state.ship.damage) > 1 else None
    yield options.find(Work.REFIT) if refit_soon(state) else None
    heal = options.find(Work.HEAL, company.CAPTAIN)
    yield heal if heal and not outlook.peril(state, heal) else None
    yield from (
        cure
        for cure in options.all(Work.HEAL)
        if cure.days <= 8 and cure.gold < spend / 9 and cure != heal
    )


def in_nassau(state: State, doctrine: Doctrine, options: Options) -> Iterator[Action | None]:
    ship, store = state.ship, state.ship.store
    spare = state.gold - crew.wages(state) - 150
    wanted = {Ware.LUMBER: HAVEN.lumber} if wants_haven(state, doctrine) else haven_wants(state)
    coves = state.caribbean.coves
    if doctrine.stash and options.all("stash"):
        yield options.find("stash", state.caribbean.zones.closest(state.zone, coves))
    yield options.find("sell", "prize")
    yield from (options.find("sell", ware) for ware in GOODS if ware not in wanted)
    if state.gold < 1500:
        yield options.find("sell", Ware.JEWELS)
    if not doctrine.treasure or state.gold < 200:
        yield options.find("sell", Ware.TREASURE_MAP)

    better = options.find("launch", doctrine.ship, spend=spare - 300)
    if ship.kind.strength < SHIPS[doctrine.ship].strength:
        yield better
    yield options.find("hire", "crew")
    yield options.find("buy", Ware.POWDER)
    yield from _yard(state, options, spare)
    final = ship.rig is doctrine.ship or not SHIPS[doctrine.ship].price
    unready = state.captain.skills[Skill.SEAMANSHIP] < SHIPS[doctrine.ship].seamanship
    if final or unready or ship.berths < 4:
        yield options.find(Work.UPGRADE, spend=spare)
    if ship.loyalty < 2:
        yield options.find("carouse")
    if doctrine.jobs and not state.tasks:
        yield options.find("accept") if _can_do_job(state) else options.find("ask")
    for ware, count in wanted.items():
        verb = "hire" if ware is Ware.PIRATES else "buy"
        yield options.find(verb, ware, most=count - store[ware], spend=spare - 300)
    if doctrine.towns and doctrine.scouts and ship.upgraded and spare > 2000:
        zones = state.caribbean.zones
        near = [town for town in state.caribbean.towns if zones.distance(state.zone, town) <= 4]
        unheard = [town for town in near if not state.known(town) and ship.berths >= 8]
        yield from (options.find("gossip", town, spend=PORT.rumour) for town in unheard)


def _can_do_job(state: State) -> bool:
    job = state.job
    if not job or job.due is not None:
        return False
    return job.errand is Errand.SMUGGLE or (
        job.errand is Errand.KIDNAP and state.has(Trade.ASSASSIN)
    )


def at_the_haven(state: State, options: Options) -> Iterator[Action | None]:
    ship, place = state.ship, state.the_haven
    yield options.find("settle", Ware.PIRATES)
    yield from (options.find("store", ware) for ware in (*MATERIALS, Ware.CANNON))
    yield from (options.find("fetch", ware) for ware in VALUABLES)
    short = _HAVEN_POWDER - place.store[Ware.POWDER]
    if state.nassau_open and place.guns:
        yield options.find("store", Ware.POWDER, most=min(short, ship.store[Ware.POWDER] - 6))
    elif not state.nassau_open:
        yield options.find("fetch", Ware.POWDER)
    if not state.nassau_open:
        yield options.find("embark", "crew", most=place.pirates - 1)
    yield options.find("plant")
    yield from (options.find("post", trade) for trade in _HAVEN_HANDS)
    if not state.nassau_open:
        yield from _yard(state, options, 1)


def in_a_cove(state: State, doctrine: Doctrine, options: Options) -> Iterator[Action | None]:
    if state.at_haven:
        yield from at_the_haven(state, options)
    if stash.is_here(state):
        yield options.find("bury", Ware.JEWELS)
        yield options.find("bury", Ware.GOLD, most=state.gold - purse_needed(state))
        if state.gold < crew.wages(state):
            yield options.find("dig", Ware.GOLD, most=2000)
    if wants_haven(state, doctrine) and not haven.why_not_found(state, state.zone):
        yield options.find("found")
    if fit_to_dig(state, doctrine):
        yield options.find("hunt")


def purse_needed(state: State) -> int:
    return 1500 + 4 * crew.wages(state)


def fit_to_dig(state: State, doctrine: Doctrine) -> bool:
    return doctrine.treasure and state.ship.crew >= 6 and state.captain.hurt < 2
