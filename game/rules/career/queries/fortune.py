"""Add up all that the captain owns, including what cannot yet be offered as a bribe."""

from game.rules.career.data.enums import GOODS
from game.rules.career.engine import prices
from game.rules.career.model.state import State


def holdings(state: State) -> dict[str, int]:
    """Return the worth of each part of his fortune that is not empty. Only `hand` can bribe."""
    stores = [state.ship.store, *([state.haven.store] if state.haven else [])]
    cargo = [prices.sale_price(state, each.only(GOODS)) * state.nassau_open for each in stores]
    parts = {
        "hand": state.wealth,
        "prizes": sum(prices.prize_price(state, prize) for prize in state.prizes),
        "cargo": cargo[0],
        "haven": cargo[1] + state.haven.store.wealth if state.haven else 0,
    }
    return {part: gold for part, gold in parts.items() if gold}


def total(state: State) -> int:
    return sum(holdings(state).values())
