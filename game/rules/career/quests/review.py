"""Let perks and contracts react to what has happened, between the hours of a day."""

from game.rules.career.engine.transition import CareerTransition
from game.rules.career.quests import contracts, perks


def review(tx: CareerTransition, seen: int) -> int:
    """React to the events after the first `seen`, and return how many have now been seen.

    Nothing reacts for a captain who has no ship.
    """
    state = tx.state
    if state.ending or state.adrift_until is not None:
        return len(tx.events)
    while events := tx.events[seen:]:
        seen += len(events)
        if state.perks:
            perks.react(tx, events)
        if state.options.contracts:
            contracts.react(tx, events)
    perks.offer_if_due(tx)
    return seen
