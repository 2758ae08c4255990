"""Handle the pirates' own settlement: building it, manning it, and its weekly checks."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.career.captain import specialists
from game.rules.career.data import calendar, dice
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import MEN_PER_UNIT, Notable, Trade, Ware
from game.rules.career.data.tables import CAPTAIN, HAVEN
from game.rules.career.engine.actions import Action, ActionGroup, first_reason, handy_amounts
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import Haven, State
from game.rules.career.model.wording import men
from game.rules.career.port import stash, yard

_CREW = "crew"
_FULL = f"The haven holds {men(HAVEN.most_pirates)} at most."


def why_not_found(state: State, cove: str) -> str:
    return first_reason(
        (cove in state.burned, "The marines know this cove now."),
        (state.stash and state.stash.cove == cove, "The stash is here."),
        (
            state.ship.store[Ware.LUMBER] < HAVEN.lumber,
            f"It takes {HAVEN.lumber} Lumber, brought in the ship's hold.",
        ),
    )


def has_cell(state: State, who: Notable) -> bool:
    """Return whether the haven has room for another hostage of this kind."""
    held = sum(hostage.who is who for hostage in state.hostages)
    return state.haven is not None and held < HAVEN.hostages


def why_farm_idle(state: State) -> str:
    return first_reason(
        (not state.nassau_open, "Nassau is closed, and nobody buys the rum."),
        (not state.has(Trade.FOREMAN, at_haven=True), "It needs a fit Foreman at the haven."),
        (state.the_haven.pirates < HAVEN.farm_hands, f"It needs {men(HAVEN.farm_hands)}."),
    )


def discovery_odds(state: State) -> Odds:
    return odds(state, "discovery", a_crowded_haven=state.the_haven.pirates // 12)


def _cove_offers(state: State) -> Iterator[Action]:
    if not state.haven or state.haven.cove != state.zone:
        days = yard.work_days(state, HAVEN.days, Trade.CARPENTER)
        yield Action("found", days=days, barred=why_not_found(state, state.zone))


def _found(tx: CareerTransition, action: Action) -> None:
    """Begin a haven here. An existing haven's men, stores and hostages move, but not its farm."""
    state = tx.state
    old = state.haven or Haven("", 0, CAPTAIN.loyalty)
    ready_on = state.day + action.days
    tx.stow({Ware.LUMBER: -HAVEN.lumber})
    tx.update(haven=Haven(state.zone, ready_on, old.loyalty, old.pirates, old.store))
    entry = "haven-moved" if state.haven else "haven-begun"
    tx.log(entry, place=state.here.name, date=calendar.cap_at_next_year(ready_on))


def _offers(state: State) -> Iterator[Action]:
    haven, ship = state.the_haven, state.ship
    wares = (ware for ware in Ware if ware is not Ware.PIRATES)
    yield from stash.transfer_actions(state, haven.store, wares, ("store", "fetch"))
    beds = HAVEN.most_pirates - haven.pirates
    prisoners = ship.store[Ware.PRISONERS] + haven.store[Ware.PRISONERS]
    for what, units in (
        (_CREW, ship.crew - 1),
        (Ware.PIRATES, ship.store[Ware.PIRATES]),
        (Ware.PRISONERS, prisoners),
    ):
        yield from (
            Action("settle", what, n) for n in handy_amounts(min(beds, units), 1, 2, 4, 6, 10)
        )
        if units and not beds:
            yield Action("settle", what, 1, barred=_FULL)
    for what, room in (
        (_CREW, ship.free_berths),
        (Ware.PIRATES, ship.fits(Ware.PIRATES, 99)),
    ):
        yield from (
            Action("embark", what, n)
            for n in handy_amounts(min(room, haven.pirates), 1, 2, 4, 6, 10)
        )
    for man in state.specialists:
        yield Action("recall" if man.at_haven else "post", man.trade)
    if haven.farm_on is None:
        barred = first_reason(
            (not state.nassau_open, why_farm_idle(state)),
            (not state.has(Trade.FOREMAN), "It takes a Foreman who is fit."),
            (not haven.pirates, "Land some pirates to do the work."),
            (True, yard.why_short(state, Store({Ware.LUMBER: HAVEN.farm_lumber}))),
        )
        days = yard.work_days(state, HAVEN.farm_days, Trade.CARPENTER)
        yield Action("plant", days=days, barred=barred)


def _transfer(tx: CareerTransition, action: Action) -> None:
    store = tx.state.the_haven.store
    tx.update_haven(store=stash.transfer(tx, store, action, landing=action.verb == "store"))


def _move_men(tx: CareerTransition, action: Action) -> None:
    state, units = tx.state, action.count or 0
    landed = units if action.verb == "settle" else -units
    tx.update_haven(pirates=state.the_haven.pirates + landed)
    if action.what == _CREW:
        tx.update_ship(crew=state.ship.crew - landed)
    elif landed > 0:
        yard.use_up(tx, Store({Ware(action.what): units}))
    else:
        tx.stow({Ware.PIRATES: units})
    tx.log("settled" if landed > 0 else "embarked", men=units * MEN_PER_UNIT)


def _station(tx: CareerTransition, action: Action) -> None:
    man = specialists.find(tx.state, action.what)
    assert man
    specialists.set_specialist(tx, man.trade, replace(man, at_haven=action.verb == "post"))
    tx.log("posted" if action.verb == "post" else "recalled", trade=man.trade)


def _plant(tx: CareerTransition, action: Action) -> None:
    yard.use_up(tx, Store({Ware.LUMBER: HAVEN.farm_lumber}))
    tx.update_haven(farm_on=tx.state.day + action.days)
    tx.log("farm-begun", date=calendar.cap_at_next_year(tx.state.day + action.days))
    _station(tx, Action("post", Trade.FOREMAN))


def land_hostages(tx: CareerTransition) -> None:
    state = tx.state
    if state.at_haven and any(hostage.aboard for hostage in state.hostages):
        tx.update(hostages=tuple(replace(each, aboard=False) for each in state.hostages))
        tx.log("hostages-landed")


def finish_building(tx: CareerTransition) -> None:
    """Log the haven or its farm if it is finished today, and land any hostages."""
    state = tx.state
    if state.haven and state.day == state.haven.ready_on:
        tx.log("haven-done", place=state.caribbean.name(state.haven.cove))
    if state.haven and state.day == state.haven.farm_on:
        tx.log("farm-done")
    land_hostages(tx)


def run_weekly_checks(tx: CareerTransition) -> None:
    """Pay the farm's income, and roll for the hostages and for discovery."""
    state = tx.state
    if not state.haven_built:
        return
    haven = state.the_haven
    if haven.farm_on is not None and state.day >= haven.farm_on and not why_farm_idle(state):
        tx.stock_haven({Ware.GOLD: HAVEN.farm_gold})
        tx.log("rum-sold", gold=HAVEN.farm_gold)
    _roll_hostage_fates(tx)
    if not haven.discovered and tx.passes(discovery_odds(state)):
        tx.update_haven(discovered=True)
        tx.log_and_interrupt("discovered")


def _roll_hostage_fates(tx: CareerTransition) -> None:
    held = []
    for hostage in tx.state.hostages:
        fate = "held" if hostage.aboard else dice.roll_on_table(tx.chance, HAVEN.hostage_fate)
        gold = dice.roll_between(tx.chance, HAVEN.ransom[hostage.who]) if fate == "ransomed" else 0
        if fate == "held":
            held.append(hostage)
            continue
        town = tx.state.caribbean.name(hostage.town)
        (tx.log if gold else tx.log_and_interrupt)(
            f"hostage-{fate}", who=hostage.who, town=town, gold=gold
        )
        if gold:
            tx.stock_haven({Ware.GOLD: gold})
            tx.credit("ransom")
    tx.update(hostages=tuple(held))


COVE = ActionGroup(_cove_offers, {"found": _found})
ACTIONS = ActionGroup(
    _offers,
    {
        "store": _transfer, "fetch": _transfer, "settle": _move_men, "embark": _move_men,
        "post": _station, "recall": _station, "plant": _plant,
    },
)  # fmt: skip
