"""Pays a faction for the hits that its ships score on other ships."""

from game.rules.conquest.events import EarnedPrizeMoney
from game.rules.conquest.transition import ConquestTransition
from game.rules.naval.events import Fired, Mark, Trial, Tried


def pay_for_action(tx: ConquestTransition) -> None:
    """Pay into the harbour for each shot or ram, among the events so far, that told."""
    rate, harbour = tx.state.waters.options.prize_money, tx.state.harbour(tx.seat)
    if not rate or harbour is None:
        return
    for event in [*tx.events]:
        match event:
            case Fired(ship, target, shots):
                hits = sum(shot.mark in (Mark.HIT, Mark.SINKS) for shot in shots)
            case Tried(ship, Trial.RAM, target=int(target)):
                hits = event.passed
            case _:
                continue
        if hits:
            tx.pay(harbour, rate * hits)
            tx.emit(EarnedPrizeMoney(tx.seat, harbour, ship, target, rate * hits))
