"""The pirates' own settlement: building it, manning it, and its weekly round."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.career import almanac, company, dice, stash, yard
from game.rules.career.actions import Action, Desk, lots, unless
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.scribe import Scribe
from game.rules.career.state import Haven, State
from game.rules.career.store import Store
from game.rules.career.tables import CAPTAIN, HAVEN
from game.rules.career.terms import MEN_A_UNIT, Notable, Trade, Ware

_CREW = "crew"
_FULL = f"The haven holds {HAVEN.most_pirates} units at most."


def why_not_found(state: State, cove: str) -> str:
    return unless(
        (cove in state.burned, "The marines know this cove now."),
        (state.stash and state.stash.cove == cove, "The stash is here."),
        (
            state.ship.store[Ware.LUMBER] < HAVEN.lumber,
            f"It takes {HAVEN.lumber} Lumber, brought in the ship's hold.",
        ),
    )


def has_cell(state: State, who: Notable) -> bool:
    held = sum(hostage.who is who for hostage in state.hostages)
    return state.haven is not None and held < HAVEN.hostages


def why_farm_idle(state: State) -> str:
    return unless(
        (not state.nassau_open, "Nassau is closed, and nobody buys the rum."),
        (not state.has(Trade.FOREMAN, at_haven=True), "It needs a fit Foreman at the haven."),
        (state.the_haven.pirates < HAVEN.farm_hands, f"It needs {HAVEN.farm_hands} units of men."),
    )


def discovery(state: State) -> Odds:
    return odds(state, "discovery", a_crowded_haven=state.the_haven.pirates // 12)


def _cove_offers(state: State) -> Iterator[Action]:
    if not state.haven or state.haven.cove != state.zone:
        days = yard.hastened(state, HAVEN.days, Trade.CARPENTER)
        yield Action("found", days=days, barred=why_not_found(state, state.zone))


def _found(scribe: Scribe, action: Action) -> None:
    """If there is one already, its people, stores and hostages move. Its farm cannot."""
    state = scribe.state
    old = state.haven or Haven("", 0, CAPTAIN.loyalty)
    ready_on = state.day + action.days
    scribe.stow({Ware.LUMBER: -HAVEN.lumber})
    scribe.amend(haven=Haven(state.zone, ready_on, old.loyalty, old.pirates, old.store))
    entry = "haven-moved" if state.haven else "haven-begun"
    scribe.log(entry, place=state.here.name, date=almanac.written(ready_on))


def _offers(state: State) -> Iterator[Action]:
    haven, ship = state.the_haven, state.ship
    wares = (ware for ware in Ware if ware is not Ware.PIRATES)
    yield from stash.carrying(state, haven.store, wares, ("store", "fetch"))
    beds = HAVEN.most_pirates - haven.pirates
    prisoners = ship.store[Ware.PRISONERS] + haven.store[Ware.PRISONERS]
    for what, units in (
        (_CREW, ship.crew - 1),
        (Ware.PIRATES, ship.store[Ware.PIRATES]),
        (Ware.PRISONERS, prisoners),
    ):
        yield from (Action("settle", what, n) for n in lots(min(beds, units), 1, 2, 4, 6, 10))
        if units and not beds:
            yield Action("settle", what, 1, barred=_FULL)
    for what, room in (
        (_CREW, ship.free_berths),
        (Ware.PIRATES, ship.fits(Ware.PIRATES, 99)),
    ):
        yield from (
            Action("embark", what, n) for n in lots(min(room, haven.pirates), 1, 2, 4, 6, 10)
        )
    for man in state.specialists:
        yield Action("recall" if man.at_haven else "post", man.trade)
    if haven.farm_on is None:
        barred = unless(
            (not state.nassau_open, why_farm_idle(state)),
            (not state.has(Trade.FOREMAN), "It takes a Foreman who is fit."),
            (not haven.pirates, "Land some pirates to do the work."),
            (True, yard.why_short(state, Store({Ware.LUMBER: HAVEN.farm_lumber}))),
        )
        days = yard.hastened(state, HAVEN.farm_days, Trade.CARPENTER)
        yield Action("plant", days=days, barred=barred)


def _carry(scribe: Scribe, action: Action) -> None:
    store = scribe.state.the_haven.store
    scribe.amend_haven(store=stash.carry(scribe, store, action, landing=action.verb == "store"))


def _shift_men(scribe: Scribe, action: Action) -> None:
    state, units = scribe.state, action.count or 0
    landed = units if action.verb == "settle" else -units
    scribe.amend_haven(pirates=state.the_haven.pirates + landed)
    if action.what == _CREW:
        scribe.amend_ship(crew=state.ship.crew - landed)
    elif landed > 0:
        yard.use_up(scribe, Store({Ware(action.what): units}))
    else:
        scribe.stow({Ware.PIRATES: units})
    scribe.log("settled" if landed > 0 else "embarked", men=units * MEN_A_UNIT)


def _station(scribe: Scribe, action: Action) -> None:
    man = company.specialist(scribe.state, action.what)
    assert man
    company.amend(scribe, man.trade, replace(man, at_haven=action.verb == "post"))
    scribe.log("posted" if action.verb == "post" else "recalled", trade=man.trade.label)


def _plant(scribe: Scribe, action: Action) -> None:
    yard.use_up(scribe, Store({Ware.LUMBER: HAVEN.farm_lumber}))
    scribe.amend_haven(farm_on=scribe.state.day + action.days)
    scribe.log("farm-begun", date=almanac.written(scribe.state.day + action.days))
    _station(scribe, Action("post", Trade.FOREMAN))


def land_hostages(scribe: Scribe) -> None:
    state = scribe.state
    if state.at_haven and any(hostage.aboard for hostage in state.hostages):
        scribe.amend(hostages=tuple(replace(each, aboard=False) for each in state.hostages))
        scribe.log("hostages-landed")


def see_to_building(scribe: Scribe) -> None:
    state = scribe.state
    if state.haven and state.day == state.haven.ready_on:
        scribe.log("haven-done", place=state.caribbean.name(state.haven.cove))
    if state.haven and state.day == state.haven.farm_on:
        scribe.log("farm-done")
    land_hostages(scribe)


def pass_the_week(scribe: Scribe) -> None:
    state = scribe.state
    if not state.haven_built:
        return
    haven = state.the_haven
    if haven.farm_on is not None and state.day >= haven.farm_on and not why_farm_idle(state):
        scribe.stock_haven({Ware.GOLD: HAVEN.farm_gold})
        scribe.log("rum-sold", gold=HAVEN.farm_gold)
    _mind_hostages(scribe)
    if not haven.discovered and scribe.passes(discovery(state)):
        scribe.amend_haven(discovered=True)
        scribe.halt("discovered")


def _mind_hostages(scribe: Scribe) -> None:
    held = []
    for hostage in scribe.state.hostages:
        fate = "held" if hostage.aboard else dice.look_up(scribe.chance, HAVEN.hostage_fate)
        gold = dice.between(scribe.chance, HAVEN.ransom[hostage.who]) if fate == "ransomed" else 0
        if fate == "held":
            held.append(hostage)
            continue
        town = scribe.state.caribbean.name(hostage.town)
        (scribe.log if gold else scribe.halt)(
            f"hostage-{fate}", who=hostage.who, town=town, gold=gold
        )
        if gold:
            scribe.stock_haven({Ware.GOLD: gold})
            scribe.credit("ransom")
    scribe.amend(hostages=tuple(held))


COVE = Desk(_cove_offers, {"found": _found})
DESK = Desk(
    _offers,
    {
        "store": _carry, "fetch": _carry, "settle": _shift_men, "embark": _shift_men,
        "post": _station, "recall": _station, "plant": _plant,
    },
)  # fmt: skip
