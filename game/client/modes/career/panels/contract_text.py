"""Describes a contract in words: its goal, how it is kept, and its terms."""

from collections.abc import Iterator

from game.client.modes.career.panels import effects
from game.core.wording import counted
from game.rules.career.model import wording
from game.rules.career.model.ledger import Contract
from game.rules.career.model.state import State
from game.rules.career.quests import contracts, drafting

_ADVICE = {
    "call": "You need not stop there.",
    "deliver": "The cargo goes in your hold.",
    "take": "Ships off a town are of its nation.",
    "quarry": "Patrol there to find this {ship}.",
    "watch": "Only days on patrol count.",
    "dive": "Each dive takes a day. Swimming helps.",
    "waylay": "It is on your chart. Escorts do not count.",
}


def goal(state: State, contract: Contract, *, next_only: bool = False) -> str:
    stops = drafting.route(state, contract.places)[: 1 if next_only else None]
    places = [state.caribbean.name(place) for place in stops]
    return contract.kind.label.format(
        place=" and ".join(filter(None, (", ".join(places[:-1]), *places[-1:]))),
        count=contract.count,
        cargo=contract.ware and contract.ware.counted(contract.count),
        nation=contract.nation and contract.nation.adjective,
        name=wording.name(contract.name_id),
    )


def progress(state: State, contract: Contract) -> str:
    """Return the pay, the count so far and the time left of the contract that is held."""
    days = contracts.days_allowed(state, contract)
    parts = (
        f"{contract.pay:,} gold",
        f"{contract.done} of {contract.count} done" * (contract.count > 1 and not contract.ware),
        f"{counted(days, 'day')} left" if days else "last day",
    )
    return " · ".join(filter(None, parts))


def terms(state: State, contract: Contract) -> Iterator[str]:
    """Yield a sentence for each thing that it takes, risks or brings besides its pay."""
    kind, days = contract.kind, contracts.days_allowed(state, contract)
    sailing = drafting.sailing_days(state, contract.places)
    if not contract.due:
        yield f"You have {counted(days, 'day')}."
    if sailing:
        yield f"The sailing takes {counted(sailing, 'day')}."
    if advice := _ADVICE.get(kind.goal):
        parts = (kind.calling, contract.nation, contract.rig)
        yield advice.format(ship=wording.foe_title(*map(str, parts)) if all(parts) else "")
    if gold := contracts.deposit(contract):
        yield f"A deposit of {gold:,} comes back with the pay."
    if kind.intelligence:
        known = (wording.town_fact(*fact) for fact in kind.intelligence.items())
        yield f"It has {' and '.join(known)}."
    if kind.burden:
        yield kind.burden.words
    if kind.reward:
        yield f"Also: {effects.of_outcome(state, kind.reward)}."
