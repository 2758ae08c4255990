"""Count what the captain does towards the contract that he holds."""

from typing import Any

from msgspec.structs import replace

from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.ships import Foe


def update_ledger(tx: CareerTransition, **changes: Any) -> None:
    tx.update(ledger=replace(tx.state.ledger, **changes))


def advance(tx: CareerTransition, steps: int = 1, **changes: Any) -> None:
    """Count steps towards the contract. It is paid for when the day's events are reviewed."""
    held = tx.state.ledger.held
    assert held
    done = min(held.count, held.done + steps)
    update_ledger(tx, held=replace(held, done=done, **changes))
    if done < held.count:
        tx.log("contract-advanced", contract=held.key, done=done, count=held.count)


def count_victory(tx: CareerTransition, foe: Foe) -> None:
    """Count a ship that has struck or sunk, if the contract asks for her."""
    if (held := tx.state.ledger.held) and held.asks_for(foe):
        advance(tx)
