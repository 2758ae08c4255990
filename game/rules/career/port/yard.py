"""Handle new ships, works and cures: for gold in Nassau, or for materials at the haven."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from game.rules.career.captain import flagship, specialists
from game.rules.career.data import calendar, dice
from game.rules.career.data.enums import Rig, Trade, Ware, Work
from game.rules.career.data.tables import HAVEN, PORT, SEA, SHIPS
from game.rules.career.engine import prices
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.inventory import Store
from game.rules.career.model.ships import Prize
from game.rules.career.model.state import State, Task

_REFIT_WARNING = 12  # days


def _work_extent(state: State, work: Work) -> tuple[int, int]:
    """Return how much work there is to do on the sails, and on the hull."""
    yard = state.ship.kind.yard
    sails, hull = state.ship.damage if work is Work.REPAIR else (1, 1)
    return sails * yard, hull * yard


def treatable_wounds(state: State, patient: str) -> int:
    """Return the points of wounds that a cure treats. At the haven, each takes a Medicine."""
    wounds = specialists.patients(state)[patient]
    if not state.at_haven:
        return wounds
    return max(1, min(wounds, (state.ship.store + state.the_haven.store)[Ware.MEDICINE]))


def materials(state: State, action: Action) -> Store:
    """Return what a work or a cure uses up at the haven."""
    if action.verb == Work.HEAL:
        return Store({Ware.MEDICINE: treatable_wounds(state, action.what)})
    (sails, hull), rates = _work_extent(state, Work(action.verb)), PORT.works[Work(action.verb)]
    needs = {Ware.LUMBER: hull * rates.lumber, Ware.SAILCLOTH: sails * rates.sailcloth}
    return Store().plus({ware: ceil(round(amount, 3)) for ware, amount in needs.items()})


def work_days(state: State, days: float, *trades: Trade) -> int:
    """Return the whole days that a work takes, with the help of any of these specialists."""
    saved = HAVEN.speeds * sum(state.has(trade) for trade in trades)
    return max(1, ceil(round(days * (100 - saved) / 100, 3)))


def why_short(state: State, needs: Store) -> str:
    """Return why the materials are lacking, or "". The haven's count if the ship is there."""
    there = state.ship.store + (state.the_haven.store if state.at_haven else Store())
    return f"It takes {needs}." if any(there[ware] < needs[ware] for ware in needs.wares) else ""


def use_up(tx: CareerTransition, needs: Store) -> None:
    """Spend the materials, from the haven's stores first if the ship is there."""
    for ware, count in needs.wares.items():
        stored = min(count, tx.state.the_haven.store[ware]) if tx.state.at_haven else 0
        if stored:
            tx.stock_haven({ware: -stored})
        tx.stow({ware: stored - count})


def _why_not_work(state: State, work: Work) -> str:
    ship = state.ship
    return first_reason(
        (any(task.work is work for task in state.tasks), "That is already in hand."),
        (work is Work.REPAIR and not any(ship.damage), "She is sound."),
        (work is Work.UPGRADE and ship.upgraded, "She is already upgraded."),
        (
            work is Work.UPGRADE and ship.store.freight > ship.kind.hold[True],
            f"Her hold will take only {ship.kind.hold[True]}: unload her first.",
        ),
    )


def _work_size(state: State, work: Work) -> int:
    return sum(_work_extent(state, work)) if work is Work.REPAIR else state.ship.kind.yard


def _nassau_offers(state: State) -> Iterator[Action]:
    for work, rates in PORT.works.items():
        size = _work_size(state, work)
        gold = prices.haggled(state, rates.gold * size, selling=False)
        days = work_days(state, rates.days * size)
        yield Action(work, gold=gold, days=days, barred=_why_not_work(state, work))
    trade_in = prices.hull_price(state, state.ship)
    for rig, kind in SHIPS.items():
        if kind.price:
            gold = prices.haggled(state, kind.price, selling=False) - trade_in
            cramped = state.ship.store.freight > kind.hold[False]
            barred = flagship.why_not_command(state, rig) or first_reason(
                (cramped, "Sell cargo first.")
            )
            yield Action("launch", rig, gold=gold, barred=barred)
    for who, wounds in specialists.patients(state).items():
        days = ceil(PORT.hospital.days * wounds)
        yield Action(Work.HEAL, who, gold=PORT.hospital.gold * wounds, days=days)


def _haven_offers(state: State) -> Iterator[Action]:
    idle = first_reason((not state.the_haven.pirates, "Land some pirates to do the work."))
    for work, rates in PORT.works.items():
        helpers = () if work is Work.UPGRADE else (Trade.CARPENTER, Trade.SAILMAKER)
        action = Action(work, days=work_days(state, rates.days * _work_size(state, work), *helpers))
        barred = _why_not_work(state, work) or idle or why_short(state, materials(state, action))
        yield replace(action, barred=barred)
    for who in specialists.patients(state):
        action = Action(Work.HEAL, who, days=HAVEN.healing_days * treatable_wounds(state, who))
        unattended = first_reason((not state.has(Trade.SURGEON), "It takes a Surgeon who is fit."))
        yield replace(action, barred=unattended or why_short(state, materials(state, action)))


def task_of(state: State, action: Action) -> Task:
    """Return the task that the action would begin. Works queue up, and cures run beside them."""
    work = Work(action.verb)
    queue = [task.due for task in state.tasks if Work.HEAL not in (work, task.work)]
    wounds = treatable_wounds(state, action.what) if work is Work.HEAL else 0
    return Task(work, max(queue, default=state.day) + action.days, action.what, wounds)


def _begin(tx: CareerTransition, action: Action) -> None:
    state, task = tx.state, task_of(tx.state, action)
    if state.at_haven:
        use_up(tx, materials(state, action))
    if task.work is Work.UPGRADE:
        tx.update_ship(upgrading=True)
    tx.update(tasks=(*state.tasks, task))
    tx.log(f"{task.work}-begun", date=calendar.cap_at_next_year(task.due))


def finish_tasks(tx: CareerTransition) -> None:
    for task in tx.state.tasks:
        state, ship = tx.state, tx.state.ship
        if task.due > state.day:
            continue
        tx.update(tasks=tuple(other for other in state.tasks if other != task))
        if task.work is Work.HEAL:
            specialists.recover(tx, task.patient, task.wounds)
            continue
        if task.work is Work.REPAIR:
            tx.update_ship(sails=ship.kind.strength, hull=ship.best_hull)
        elif task.work is Work.REFIT:
            tx.update_ship(refit_by=state.day + PORT.refit_every)
        else:
            tx.update_ship(upgraded=True, upgrading=False)
        tx.log(f"{task.work}-done", name=ship.name_id)


def drop_tasks(tx: CareerTransition) -> None:
    """Cancel all works and cures, with no refund."""
    tx.update(tasks=())
    tx.update_ship(upgrading=False)


def check_refit(tx: CareerTransition) -> None:
    """Warn of a refit that is nearly due, or rot the hull for a late one that has not begun."""
    state, ship = tx.state, tx.state.ship
    if state.adrift_until is not None or any(task.work is Work.REFIT for task in state.tasks):
        return
    if state.day == ship.refit_by - _REFIT_WARNING:
        tx.log_and_interrupt("refit-due", date=calendar.cap_at_next_year(ship.refit_by))
    elif state.day > ship.refit_by:
        rot = min(ship.rot + 1, ship.kind.strength - 1)
        hull = min(ship.hull, ship.kind.strength - rot)
        tx.update_ship(rot=rot, hull=hull, refit_by=ship.refit_by + PORT.refit_every)
        tx.log_and_interrupt("rotted", name=ship.name_id)


def new_ship(tx: CareerTransition, rig: Rig) -> Prize:
    name_id, strength = dice.any_of(tx.chance, list(SEA.names["pirate"])), SHIPS[rig].strength
    return Prize(name_id=name_id, rig=rig, sails=strength, hull=strength)


def _launch(tx: CareerTransition, action: Action) -> None:
    flagship.change_flagship(tx, new_ship(tx, Rig(action.what)))


_WORKS = {str(work): _begin for work in Work}
NASSAU = ActionGroup(_nassau_offers, {**_WORKS, "launch": _launch})
AT_HAVEN = ActionGroup(_haven_offers, _WORKS)
