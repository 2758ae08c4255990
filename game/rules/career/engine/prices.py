"""Work out what things cost and fetch in Nassau."""

from game.rules.career.data.dice import Span
from game.rules.career.data.enums import FREIGHT, Skill
from game.rules.career.data.tables import PORT, SEA
from game.rules.career.data.tables.open_sea import VARIETY
from game.rules.career.model.inventory import Store
from game.rules.career.model.ships import BaseShip, Prize
from game.rules.career.model.state import State


def haggled(state: State, gold: int, *, selling: bool) -> int:
    """Return the price after the captain's Haggle has improved it."""
    edge = PORT.haggle * state.captain.skill(Skill.HAGGLE)
    return gold * (state.rate("sales") + edge if selling else 100 - edge) // 100


def sale_price(state: State, store: Store) -> int:
    """Return what the store's wares sell for. Haggle raises only the price of cargo."""
    cargo = rest = 0
    for ware in store.held(PORT.sells):
        gold = store[ware] * PORT.sells[ware]
        cargo, rest = (cargo + gold, rest) if ware in FREIGHT else (cargo, rest + gold)
    return haggled(state, cargo, selling=True) + rest


def hull_price(state: State, ship: BaseShip) -> int:
    """Return what the empty ship sells for. An upgraded ship fetches a warship's price."""
    worth = ship.kind.worth * (SEA.warship_worth if ship.upgraded else 100) // 100
    sound = (ship.sails + 2 * ship.hull) * 100 // (3 * ship.kind.strength)
    percent = PORT.wreck_worth + (100 - PORT.wreck_worth) * sound // 100
    return haggled(state, worth * percent // 100, selling=True)


def prize_price(state: State, prize: Prize) -> int:
    return hull_price(state, prize) + sale_price(state, prize.store)


def gold_ashore(state: State, usual: Span) -> Span:
    """Return the least and most gold in a bank or a buried chest, at the captain's level."""
    if not state.options.rich_shores:
        return usual
    percent = min(VARIETY.shores.most, 100 + VARIETY.shores.each_level * state.captain.level)
    return usual[0] * percent // 100, usual[1] * percent // 100
