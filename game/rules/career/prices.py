"""What things fetch and cost in Nassau."""

from game.rules.career.ships import Hulled, Prize
from game.rules.career.state import State
from game.rules.career.store import Store
from game.rules.career.tables import PORT, SEA
from game.rules.career.terms import FREIGHT, Skill


def haggled(state: State, gold: int, *, selling: bool) -> int:
    edge = PORT.haggle * state.captain.skill(Skill.HAGGLE)
    return gold * (100 + (edge if selling else -edge)) // 100


def takings(state: State, store: Store) -> int:
    """Haggle raises the price of cargo alone."""
    cargo = rest = 0
    for ware in store.held(PORT.sells):
        gold = store[ware] * PORT.sells[ware]
        cargo, rest = (cargo + gold, rest) if ware in FREIGHT else (cargo, rest + gold)
    return haggled(state, cargo, selling=True) + rest


def hull_price(state: State, ship: Hulled) -> int:
    """An upgraded ship fetches a warship's price."""
    worth = ship.kind.worth * (SEA.warship_worth if ship.upgraded else 100) // 100
    sound = (ship.sails + 2 * ship.hull) * 100 // (3 * ship.kind.strength)
    percent = PORT.wreck_worth + (100 - PORT.wreck_worth) * sound // 100
    return haggled(state, worth * percent // 100, selling=True)


def prize_price(state: State, prize: Prize) -> int:
    return hull_price(state, prize) + takings(state, prize.store)
