"""Handle contracts: signing one, working at it, and being paid or letting it lapse."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.events import Event
from game.rules.career.captain import news
from game.rules.career.captain.ledger import advance, update_ledger
from game.rules.career.data import calendar
from game.rules.career.data.calendar import LAST_DAY
from game.rules.career.data.enums import Hour, Ware, Weather
from game.rules.career.data.tables import PORT
from game.rules.career.data.tables.quests import CONTRACTS
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.decisions import Encounter, Sighting
from game.rules.career.model.events import Dawned, Logged, Sailed
from game.rules.career.model.ledger import Contract
from game.rules.career.model.state import State
from game.rules.career.quests import drafting, outcomes
from game.rules.career.sailing import encounters, passages


def offered(state: State, key: str) -> Contract:
    return next(contract for contract in state.ledger.offers if contract.key == key)


def deposit(contract: Contract) -> int:
    """Return the gold that is put down for a contract's cargo, and comes back with the pay."""
    return PORT.sells[contract.ware] * contract.count if contract.ware else 0


def days_allowed(state: State, contract: Contract) -> int:
    """Return the days that are left for a contract, or would be if it were signed today."""
    return max(0, (contract.due or min(LAST_DAY, state.day + contract.days)) - state.day)


def react(tx: CareerTransition, events: Sequence[Event]) -> None:
    """Count the events towards the contract, settle it, and make new offers when they are due."""
    if held := tx.state.ledger.held:
        _count(tx, held, events)
        _settle(tx)
    state = tx.state
    sunday = any(isinstance(it, Dawned) and calendar.is_sunday(it.day) for it in events)
    free = not (state.ledger.held or "renounce" in state.done_today)
    if free and (sunday or not state.ledger.offers):
        make_offers(tx)


def make_offers(tx: CareerTransition) -> None:
    state = tx.state
    in_time = LAST_DAY - state.day >= CONTRACTS.shortest
    update_ledger(tx, offers=drafting.draft_offers(state, tx.chance) if in_time else ())


def _count(tx: CareerTransition, held: Contract, events: Sequence[Event]) -> None:
    state, goal = tx.state, held.kind.goal
    reached = {state.zone, *(event.to for event in events if isinstance(event, Sailed))}
    there = [place for place in held.places if place in reached]
    deeds = sum(isinstance(it, Logged) and it.entry in held.kind.deeds for it in events)
    if goal == "call" and there:
        advance(tx, len(there), places=tuple(it for it in held.places if it not in there))
    elif held.ware and there and state.ship.store[held.ware] >= held.count:
        tx.stow({held.ware: -held.count})
        advance(tx, held.count)
    elif deeds and (there or not held.places):
        advance(tx, deeds)


def _settle(tx: CareerTransition) -> None:
    ledger = tx.state.ledger
    held = ledger.held
    assert held
    if held.done == held.count:
        update_ledger(tx, held=None, streak=ledger.streak + 1)
        tx.stow({Ware.GOLD: held.pay + deposit(held)})
        tx.log_and_interrupt("contract-done", contract=held.key, patron=held.patron, gold=held.pay)
        tx.credit("contract")
        if held.kind.reward:
            outcomes.apply(tx, held.kind.reward)
    elif tx.state.day > held.due or _is_prey_gone(tx.state, held):
        update_ledger(tx, held=None, streak=0)
        tx.log_and_interrupt("contract-lapsed", contract=held.key, patron=held.patron)


def _is_prey_gone(state: State, held: Contract) -> bool:
    """Return whether the convoy, rival or hunter that it names has left both chart and sight."""
    if not held.kind.prey or isinstance(state.scene, Encounter):
        return False
    if held.kind.prey == "hunter":
        return not (state.hunter and state.hunter.zone)
    return not passages.find(state, held.name_id)


def count_blockade(tx: CareerTransition) -> None:
    state, held = tx.state, tx.state.ledger.held
    on_station = state.patrolling and state.adrift_until is None
    if held and held.kind.goal == "watch" and on_station and state.zone in held.places:
        advance(tx)


def sight_quarry(tx: CareerTransition) -> bool:
    """Look for the ship that the contract names, and return whether she is sighted."""
    state, held = tx.state, tx.state.ledger.held
    if not (held and (calling := held.kind.calling) and held.rig and state.zone in held.places):
        return False
    if not tx.passes(odds(state, "quarry")):
        return False
    foe = replace(encounters.plain_foe(tx, calling, held.rig, held.nation), name_id=held.name_id)
    tx.log_and_interrupt("sighted-quarry", name=foe.name_id)
    tx.update(scene=Sighting((foe,)))
    return True


def _is_too_near(state: State, contract: Contract) -> bool:
    """Return whether it is for carrying somebody or something to a town that is close by now."""
    carries = contract.kind.where == "town" and contract.kind.goal in ("call", "deliver")
    return carries and drafting.sailing_days(state, contract.places) < CONTRACTS.shortest_voyage


def _offers(state: State) -> Iterator[Action]:
    for contract in state.ledger.offers:
        ware, count = contract.ware, contract.count
        cramped = ware and state.ship.fits(ware, count) < count
        barred = f"She has no room for {ware.counted(count)}." if ware and cramped else ""
        if contract.kind.prey and contract.name_id not in drafting.prey_on_chart(
            state, contract.kind
        ):
            barred = "It is too late: she is out of your reach."
        if _is_too_near(state, contract):
            barred = "You are nearly there already, and nobody will pay for the voyage."
        yield Action("sign", contract.key, gold=deposit(contract), barred=barred)
    if held := state.ledger.held:
        yield Action("renounce")
        if held.kind.goal == "dive" and state.zone in held.places:
            stormy = state.weather is Weather.BAD
            yield Action("dive", days=1, barred=first_reason((stormy, "Nobody dives in a storm.")))


def _sign(tx: CareerTransition, action: Action) -> None:
    state = tx.state
    contract = offered(state, action.what)
    due = state.day + days_allowed(state, contract)
    update_ledger(tx, held=replace(contract, due=due), offers=(), last=contract.key)
    tx.log("contract-signed", contract=contract.key, patron=contract.patron, date=due)
    if contract.ware:
        tx.stow({contract.ware: contract.count})
    if told := contract.kind.intelligence:
        town = contract.places[0]
        known = state.known(town)
        news.record_facts(tx, town, {topic: told[topic] for topic in told if topic not in known})


def _renounce(tx: CareerTransition, action: Action) -> None:
    state = tx.state
    held = state.ledger.held
    assert held
    update_ledger(tx, held=None, streak=0)
    tx.update(done_today=(*state.done_today, action.verb))
    tx.log("contract-renounced", contract=held.key, patron=held.patron)


def _dive(tx: CareerTransition, _: Action) -> None:
    tx.update(hour=Hour.LOOKOUT)
    if tx.passes(odds(tx.state, "dive")):
        tx.log("dived")
        advance(tx)
    else:
        tx.log("dived-in-vain")


ACTIONS = ActionGroup(_offers, {"sign": _sign, "renounce": _renounce, "dive": _dive})
