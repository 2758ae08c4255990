"""The captain's secret hoard, and the carrying of things between ship and shore."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.rules.career.actions import Action, Desk, lots, unless
from game.rules.career.scribe import Scribe
from game.rules.career.state import Stash, State
from game.rules.career.store import Store
from game.rules.career.terms import VALUABLES, Ware


def carrying(
    state: State, ashore: Store, wares: Iterable[Ware], verbs: tuple[str, str]
) -> Iterator[Action]:
    """Each way, in handy amounts."""
    for ware in wares:
        sizes = (100, 500, 2000, 10_000) if ware is Ware.GOLD else (1, 5, 10)
        for count in lots(state.ship.store[ware], *sizes):
            yield Action(verbs[0], ware, count)
        for count in lots(state.ship.fits(ware, ashore[ware]), *sizes):
            yield Action(verbs[1], ware, count)
        if ashore[ware] and state.ship.room_for(ware) == 0:
            yield Action(verbs[1], ware, 1, barred="She has no room for more.")


def carry(scribe: Scribe, ashore: Store, action: Action, *, landing: bool) -> Store:
    """Returns what is ashore afterwards."""
    aboard = scribe.state.ship.store
    left, moved = (aboard if landing else ashore).split(Ware(action.what), action.count or 0)
    scribe.amend_ship(store=left if landing else aboard + moved)
    scribe.log("landed" if landing else "loaded", cargo=str(moved))
    return ashore + moved if landing else left


def is_here(state: State) -> bool:
    return state.docked and state.stash is not None and state.stash.cove == state.zone


def _offers(state: State) -> Iterator[Action]:
    if state.stash and is_here(state):
        yield from carrying(state, state.stash.store, VALUABLES, ("bury", "dig"))
        yield Action("lift")
    elif not state.stash:
        from_afar = state.day == state.options.opening
        for cove in state.caribbean.coves if from_afar else [state.zone] * state.in_cove:
            taken = state.haven and state.haven.cove == cove
            if from_afar or state.docked:
                yield Action("stash", cove, barred=unless((taken, "The haven is here.")))


def _choose(scribe: Scribe, action: Action) -> None:
    scribe.amend(stash=Stash(action.what))
    scribe.log("stashed", place=scribe.state.caribbean.name(action.what))


def _carry(scribe: Scribe, action: Action) -> None:
    stash = scribe.state.stash
    assert stash
    store = carry(scribe, stash.store, action, landing=action.verb == "bury")
    scribe.amend(stash=replace(stash, store=store))


def _lift(scribe: Scribe, _: Action) -> None:
    state = scribe.state
    assert state.stash
    scribe.amend_ship(store=state.ship.store + state.stash.store)
    scribe.amend(stash=None)
    scribe.log("lifted")


DESK = Desk(_offers, {"stash": _choose, "bury": _carry, "dig": _carry, "lift": _lift})
