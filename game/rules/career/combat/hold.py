"""Handle the ship's own freight wherever it is: freeing, enlisting and jettisoning."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.career.combat import spoils
from game.rules.career.data.enums import GOODS, MEN_PER_UNIT, Ware
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.state import State


def prisoners(state: State) -> int:
    """Count the prisoners aboard, and those on prizes or at the haven when the ship is there."""
    stores = [state.ship.store, *(prize.store for prize in state.prizes if state.in_nassau)]
    stores += [state.the_haven.store] if state.at_haven else []
    return sum(store[Ware.PRISONERS] for store in stores)


def _offers(state: State) -> Iterator[Action]:
    ship = state.ship
    if prisoners(state):
        yield Action("free")
    if ship.store[Ware.PRISONERS]:
        yield Action(
            "enlist", barred=first_reason((ship.crew >= ship.berths, "Every berth is taken."))
        )
    if not state.docked:
        yield from (Action("jettison", ware) for ware in ship.store.held((*GOODS, Ware.CANNON)))


def _free(tx: CareerTransition, _: Action) -> None:
    state, gone = tx.state, [Ware.PRISONERS]
    tx.update_ship(store=state.ship.store.without(gone))
    if state.in_nassau:
        tx.update(prizes=tuple(replace(p, store=p.store.without(gone)) for p in state.prizes))
    if state.at_haven:
        tx.update_haven(store=state.the_haven.store.without(gone))
    spoils.set_free(tx, prisoners(state))


def _enlist(tx: CareerTransition, _: Action) -> None:
    ship = tx.state.ship
    units = min(ship.store[Ware.PRISONERS], ship.free_berths)
    tx.stow({Ware.PRISONERS: -units})
    tx.update_ship(crew=ship.crew + units)
    tx.log("enlisted", men=units * MEN_PER_UNIT)


def _jettison(tx: CareerTransition, action: Action) -> None:
    ware, store = Ware(action.what), tx.state.ship.store
    tx.stow({ware: -store[ware]})
    tx.log("jettisoned", cargo=store.only([ware]).counts)


ACTIONS = ActionGroup(_offers, {"free": _free, "enlist": _enlist, "jettison": _jettison})
