"""What can be done with the ship's own freight, wherever she is."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.career import spoils
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.scribe import Scribe
from game.rules.career.state import State
from game.rules.career.terms import GOODS, MEN_A_UNIT, Ware


def prisoners(state: State) -> int:
    """All who are within reach: aboard, and on the prizes or at the haven where she lies."""
    stores = [state.ship.store, *(prize.store for prize in state.prizes if state.in_nassau)]
    stores += [state.the_haven.store] if state.at_haven else []
    return sum(store[Ware.PRISONERS] for store in stores)


def _offers(state: State) -> Iterator[Action]:
    ship = state.ship
    if prisoners(state):
        yield Action("free")
    if ship.store[Ware.PRISONERS]:
        yield Action("enlist", barred=unless((ship.crew >= ship.berths, "Every berth is taken.")))
    if not state.docked:
        yield from (Action("jettison", ware) for ware in ship.store.held((*GOODS, Ware.CANNON)))


def _free(scribe: Scribe, _: Action) -> None:
    state, gone = scribe.state, [Ware.PRISONERS]
    scribe.amend_ship(store=state.ship.store.without(gone))
    if state.in_nassau:
        scribe.amend(prizes=tuple(replace(p, store=p.store.without(gone)) for p in state.prizes))
    if state.at_haven:
        scribe.amend_haven(store=state.the_haven.store.without(gone))
    spoils.set_free(scribe, prisoners(state))


def _enlist(scribe: Scribe, _: Action) -> None:
    ship = scribe.state.ship
    units = min(ship.store[Ware.PRISONERS], ship.free_berths)
    scribe.stow({Ware.PRISONERS: -units})
    scribe.amend_ship(crew=ship.crew + units)
    scribe.log("enlisted", men=units * MEN_A_UNIT)


def _jettison(scribe: Scribe, action: Action) -> None:
    ware, store = Ware(action.what), scribe.state.ship.store
    scribe.stow({ware: -store[ware]})
    scribe.log("jettisoned", cargo=str(store.only([ware])))


DESK = Desk(_offers, {"free": _free, "enlist": _enlist, "jettison": _jettison})
