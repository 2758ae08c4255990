"""Prices days, men, wounds, grudges and prizes in gold, so that unlike things can be compared."""

from game.bots.career.weights import Weights
from game.rules.career.captain import crew, specialists
from game.rules.career.combat import prizes, spoils
from game.rules.career.data.enums import Calling, Nation
from game.rules.career.data.tables import CAPTAIN, SEA
from game.rules.career.engine import prices
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State
from game.rules.career.turn import pardon

_CAREER = 360  # a whole career is worth this, divided by the bot's caution
_PARDON_POINT = 900  # the bribe for a point of a pardon's chance, where all of it counts
_LEARNING = 14  # the level after which experience matters little
_FEW_SHIPS_FIRST = (Nation.FRANCE, Nation.ENGLAND, Nation.SPAIN)
_PEACE = 2  # days that it is worth to be rid of the hunter


def day(state: State) -> float:
    return 140 + 40 * min(state.ship.berths, 10)


def unit(state: State) -> float:
    """Return the cost of being a unit short, which is more for a small crew or with no tavern."""
    return (80 + 400 / state.ship.crew) * (1 if state.nassau_open else 1.6)


def hit(state: State) -> float:
    """Return the cost of taking one shot."""
    return 90 if state.nassau_open else 260


def experience(state: State, xp: float) -> float:
    return xp * (0.5 if state.captain.level < _LEARNING else 0.1)


def ruin(state: State, weights: Weights) -> float:
    """Return the cost of losing the career. A captain with a small ship has less to lose."""
    whole = _CAREER / weights.caution * 100 / pardon.bribe_percent(state)
    if state.wealth < crew.wages(state) and not state.prizes:
        return whole / 8
    return whole if state.ship.berths >= SEA.deck else whole / 2


def wound(state: State, weights: Weights) -> float:
    days = (2 if state.nassau_open else 5) * (1 + state.captain.hurt)
    return days * day(state) + specialists.fatal_wound_probability(state) * ruin(state, weights)


def grudge(state: State, nation: Nation | None) -> float:
    """Return the cost of one more ship taken from the nation that the captain means to ask."""
    forgiving = [each for each in _FEW_SHIPS_FIRST if each not in state.banned]
    asked = min(forgiving, key=lambda each: state.wronged.get(each, 0), default=None)
    if not nation or nation is not asked or state.ship.berths < SEA.deck:
        return 0
    return pardon_point(state) / CAPTAIN.ships_a_grudge


def pardon_point(state: State) -> float:
    return _PARDON_POINT * 100 / pardon.bribe_percent(state)


def beating(state: State, foe: Foe) -> float:
    """Return what it is worth to beat her, apart from anything aboard."""
    gold = experience(state, foe.kind.xp + SEA.warship_xp * foe.trained) - grudge(state, foe.nation)
    if foe.calling is Calling.PIRATE:
        return gold + pardon_point(state)
    return gold + _PEACE * day(state) * bool(state.hunter and foe.known_as == state.hunter.key)


def taking(state: State, foe: Foe) -> float:
    """Return what it is worth to capture her as she is now."""
    cargo, hull = spoils.known_cargo(foe), prices.hull_price(state, foe)
    gold = spoils.expected_cargo(foe) + beating(state, foe)
    gold -= unit(state) * any(quirk.fever for quirk in foe.quirks)
    if not spoils.why_not_send(state, foe):
        return gold + hull - prizes.crew_for(state, foe) * unit(state)
    freight = prices.sale_price(state, cargo)
    room = (state.ship.hold - state.ship.store.freight) * state.nassau_open
    plundered = freight * min(1, room / max(1, cargo.freight))
    ransoming = state.options.prize_crews and foe.flees
    ransomed = (freight + hull) * prizes.ransom_percent(state, foe) / 100 * ransoming
    return gold - freight + max(plundered, ransomed)
