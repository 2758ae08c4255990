"""New ships, works and cures: for gold in Nassau, or with men and materials at the haven."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from game.rules.career import almanac, company, dice, flagship, prices
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.scribe import Scribe
from game.rules.career.ships import Prize
from game.rules.career.state import State, Task
from game.rules.career.store import Store
from game.rules.career.tables import HAVEN, PORT, SEA, SHIPS
from game.rules.career.terms import Rig, Trade, Ware, Work

_REFIT_WARNING = 12  # days


def _extent(state: State, work: Work) -> tuple[int, int]:
    """How much there is to do to her sails, and to her hull."""
    yard = state.ship.kind.yard
    sails, hull = state.ship.damage if work is Work.REPAIR else (1, 1)
    return sails * yard, hull * yard


def treatable(state: State, patient: str) -> int:
    """Points of wounds. At the haven, no more than there is Medicine for."""
    wounds = company.patients(state)[patient]
    if not state.at_haven:
        return wounds
    return max(1, min(wounds, (state.ship.store + state.the_haven.store)[Ware.MEDICINE]))


def materials(state: State, action: Action) -> Store:
    """What a work or a cure uses up at the haven."""
    if action.verb == Work.HEAL:
        return Store({Ware.MEDICINE: treatable(state, action.what)})
    (sails, hull), rates = _extent(state, Work(action.verb)), PORT.works[Work(action.verb)]
    needs = {Ware.LUMBER: hull * rates.lumber, Ware.SAILCLOTH: sails * rates.sailcloth}
    return Store().plus({ware: ceil(round(amount, 3)) for ware, amount in needs.items()})


def hastened(state: State, days: float, *trades: Trade) -> int:
    saved = HAVEN.speeds * sum(state.has(trade) for trade in trades)
    return max(1, ceil(round(days * (100 - saved) / 100, 3)))


def why_short(state: State, needs: Store) -> str:
    """The haven's stores and the ship's both count, when she is there."""
    there = state.ship.store + (state.the_haven.store if state.at_haven else Store())
    return f"It takes {needs}." if any(there[ware] < needs[ware] for ware in needs.wares) else ""


def use_up(scribe: Scribe, needs: Store) -> None:
    for ware, count in needs.wares.items():
        stored = min(count, scribe.state.the_haven.store[ware]) if scribe.state.at_haven else 0
        if stored:
            scribe.stock_haven({ware: -stored})
        scribe.stow({ware: stored - count})


def _why_not_work(state: State, work: Work) -> str:
    ship = state.ship
    return unless(
        (any(task.work is work for task in state.tasks), "That is already in hand."),
        (work is Work.REPAIR and not any(ship.damage), "She is sound."),
        (work is Work.UPGRADE and ship.upgraded, "She is already upgraded."),
        (
            work is Work.UPGRADE and ship.store.freight > ship.kind.hold[True],
            f"Her hold will take only {ship.kind.hold[True]}: unload her first.",
        ),
    )


def _size(state: State, work: Work) -> int:
    return sum(_extent(state, work)) if work is Work.REPAIR else state.ship.kind.yard


def _nassau_offers(state: State) -> Iterator[Action]:
    for work, rates in PORT.works.items():
        size = _size(state, work)
        gold = prices.haggled(state, rates.gold * size, selling=False)
        days = hastened(state, rates.days * size)
        yield Action(work, gold=gold, days=days, barred=_why_not_work(state, work))
    trade_in = prices.hull_price(state, state.ship)
    for rig, kind in SHIPS.items():
        if kind.price:
            gold = prices.haggled(state, kind.price, selling=False) - trade_in
            cramped = state.ship.store.freight > kind.hold[False]
            barred = flagship.why_not_command(state, rig) or unless((cramped, "Sell cargo first."))
            yield Action("launch", rig, gold=gold, barred=barred)
    for who, wounds in company.patients(state).items():
        days = ceil(PORT.hospital.days * wounds)
        yield Action(Work.HEAL, who, gold=PORT.hospital.gold * wounds, days=days)


def _haven_offers(state: State) -> Iterator[Action]:
    idle = unless((not state.the_haven.pirates, "Land some pirates to do the work."))
    for work, rates in PORT.works.items():
        helpers = () if work is Work.UPGRADE else (Trade.CARPENTER, Trade.SAILMAKER)
        action = Action(work, days=hastened(state, rates.days * _size(state, work), *helpers))
        barred = _why_not_work(state, work) or idle or why_short(state, materials(state, action))
        yield replace(action, barred=barred)
    for who in company.patients(state):
        action = Action(Work.HEAL, who, days=HAVEN.healing_days * treatable(state, who))
        unattended = unless((not state.has(Trade.SURGEON), "It takes a Surgeon who is fit."))
        yield replace(action, barred=unattended or why_short(state, materials(state, action)))


def task_of(state: State, action: Action) -> Task:
    """Works follow one another, and cures run beside them."""
    work = Work(action.verb)
    queue = [task.due for task in state.tasks if Work.HEAL not in (work, task.work)]
    wounds = treatable(state, action.what) if work is Work.HEAL else 0
    return Task(work, max(queue, default=state.day) + action.days, action.what, wounds)


def _begin(scribe: Scribe, action: Action) -> None:
    state, task = scribe.state, task_of(scribe.state, action)
    if state.at_haven:
        use_up(scribe, materials(state, action))
    if task.work is Work.UPGRADE:
        scribe.amend_ship(upgrading=True)
    scribe.amend(tasks=(*state.tasks, task))
    scribe.log(f"{task.work}-begun", date=almanac.written(task.due))


def finish_tasks(scribe: Scribe) -> None:
    for task in scribe.state.tasks:
        state, ship = scribe.state, scribe.state.ship
        if task.due > state.day:
            continue
        scribe.amend(tasks=tuple(other for other in state.tasks if other != task))
        if task.work is Work.HEAL:
            company.recover(scribe, task.patient, task.wounds)
            continue
        if task.work is Work.REPAIR:
            scribe.amend_ship(sails=ship.kind.strength, hull=ship.best_hull)
        elif task.work is Work.REFIT:
            scribe.amend_ship(refit_by=state.day + PORT.refit_every)
        else:
            scribe.amend_ship(upgraded=True, upgrading=False)
        scribe.log(f"{task.work}-done", name=ship.name)


def drop_tasks(scribe: Scribe) -> None:
    """Nothing that was paid or used comes back."""
    scribe.amend(tasks=())
    scribe.amend_ship(upgrading=False)


def check_refit(scribe: Scribe) -> None:
    """A refit that is in hand is not late."""
    state, ship = scribe.state, scribe.state.ship
    if state.adrift_until is not None or any(task.work is Work.REFIT for task in state.tasks):
        return
    if state.day == ship.refit_by - _REFIT_WARNING:
        scribe.halt("refit-due", date=almanac.written(ship.refit_by))
    elif state.day > ship.refit_by:
        rot = min(ship.rot + 1, ship.kind.strength - 1)
        hull = min(ship.hull, ship.kind.strength - rot)
        scribe.amend_ship(rot=rot, hull=hull, refit_by=ship.refit_by + PORT.refit_every)
        scribe.halt("rotted", name=ship.name)


def new_ship(scribe: Scribe, rig: Rig) -> Prize:
    name, strength = dice.any_of(scribe.chance, SEA.names["pirate"]), SHIPS[rig].strength
    return Prize(name=name, rig=rig, sails=strength, hull=strength)


def _launch(scribe: Scribe, action: Action) -> None:
    flagship.shift_flag(scribe, new_ship(scribe, Rig(action.what)))


_WORKS = {str(work): _begin for work in Work}
NASSAU = Desk(_nassau_offers, {**_WORKS, "launch": _launch})
AT_HAVEN = Desk(_haven_offers, _WORKS)
