"""Handle the captain's secret stash, and moving wares between ship and shore."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.rules.career.data.enums import VALUABLES, Ware
from game.rules.career.engine.actions import Action, ActionGroup, first_reason, handy_amounts
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import Stash, State


def transfer_actions(
    state: State, ashore: Store, wares: Iterable[Ware], verbs: tuple[str, str]
) -> Iterator[Action]:
    """Yield actions that move handy amounts ashore with `verbs[0]` and aboard with `verbs[1]`."""
    for ware in wares:
        sizes = (100, 500, 2000, 10_000) if ware is Ware.GOLD else (1, 5, 10)
        for count in handy_amounts(state.ship.store[ware], *sizes):
            yield Action(verbs[0], ware, count)
        for count in handy_amounts(state.ship.fits(ware, ashore[ware]), *sizes):
            yield Action(verbs[1], ware, count)
        if ashore[ware] and state.ship.room_for(ware) == 0:
            yield Action(verbs[1], ware, 1, barred="She has no room for more.")


def transfer(tx: CareerTransition, ashore: Store, action: Action, *, landing: bool) -> Store:
    """Move the action's wares between ship and shore, and return the new store ashore."""
    aboard = tx.state.ship.store
    left, moved = (aboard if landing else ashore).split(Ware(action.what), action.count or 0)
    tx.update_ship(store=left if landing else aboard + moved)
    tx.log("landed" if landing else "loaded", cargo=moved.counts)
    return ashore + moved if landing else left


def is_here(state: State) -> bool:
    return state.docked and state.stash is not None and state.stash.cove == state.zone


def _offers(state: State) -> Iterator[Action]:
    if state.stash and is_here(state):
        yield from transfer_actions(state, state.stash.store, VALUABLES, ("bury", "dig"))
        yield Action("lift")
    elif not state.stash:
        from_afar = state.day == state.options.opening
        for cove in state.caribbean.coves if from_afar else [state.zone] * state.in_cove:
            taken = state.haven and state.haven.cove == cove
            if from_afar or state.docked:
                yield Action("stash", cove, barred=first_reason((taken, "The haven is here.")))


def _choose(tx: CareerTransition, action: Action) -> None:
    tx.update(stash=Stash(action.what))
    tx.log("stashed", place=tx.state.caribbean.name(action.what))


def _transfer(tx: CareerTransition, action: Action) -> None:
    stash = tx.state.stash
    assert stash
    store = transfer(tx, stash.store, action, landing=action.verb == "bury")
    tx.update(stash=replace(stash, store=store))


def _lift(tx: CareerTransition, _: Action) -> None:
    state = tx.state
    assert state.stash
    tx.update_ship(store=state.ship.store + state.stash.store)
    tx.update(stash=None)
    tx.log("lifted")


ACTIONS = ActionGroup(
    _offers, {"stash": _choose, "bury": _transfer, "dig": _transfer, "lift": _lift}
)
