"""The chance of any yes-or-no roll, with its reasons: for the roll itself, the screen and bots."""

from collections.abc import Mapping
from functools import cache

from game.rules.career.dice import Odds
from game.rules.career.state import State
from game.rules.career.tables import CHECKS, Check
from game.rules.career.terms import ITEMS, SEVERE, Skill, Trade, Ware, Weather, Wind

_TERMS = {term.replace("-", "_"): term for term in (*Skill, *Trade, *ITEMS)}
_WINDS = {Wind.CALM: -2, Wind.LIGHT: -1, Wind.MODERATE: 0, Wind.STRONG: 1, Wind.HURRICANE: 1}


def odds(state: State, name: str, at_haven: bool = False, /, **situation: int) -> Odds:
    """`situation` has each reason that cannot be read from the state alone."""
    return weigh(state, name, CHECKS[name], at_haven, situation)


def weigh(
    state: State, name: str, check: Check, at_haven: bool, situation: Mapping[str, int]
) -> Odds:
    reasons, total = [], check.base
    for reason, each in check.reasons.items():
        points = situation[reason] if reason in situation else _standing(state, reason, at_haven)
        if points:
            reasons.append((_worded(reason), each * points))
            total += each * points
    for trait in state.traits:
        if name in trait.checks:
            reasons.append((trait.name, trait.checks[name]))
            total += trait.checks[name]
    least, most = check.limits
    return Odds(name, check.title, check.base, tuple(reasons), max(least, min(most, total)))


@cache
def _worded(reason: str) -> str:
    return reason.replace("_", " ").capitalize()


def _standing(state: State, reason: str, at_haven: bool) -> int:
    captain, there = state.captain, state.at_haven or not at_haven
    match _TERMS.get(reason, reason):
        case Skill() as skill:
            return captain.skill(skill) * there
        case Trade() as trade:
            return state.has(trade, at_haven=at_haven)
        case Ware() as item:
            useless = item is Ware.CUTLASS and captain.hurt >= SEVERE
            stored = state.at_haven and state.the_haven.store[item]
            return there and not useless and bool(state.ship.store[item] or stored)
        case "infamy":
            return captain.infamy
        case "your_wounds":
            return captain.hurt
        case "loyalty":
            return state.the_haven.loyalty if at_haven else state.ship.loyalty
        case "your_torn_sails":
            return state.ship.torn
        case "a_small_mark":
            return state.ship.kind.nimbleness
        case "poor_weather":
            return state.weather is not Weather.GOOD
        case "hurricane":
            return state.wind is Wind.HURRICANE
        case "wind":
            return _WINDS[state.wind]
    raise KeyError(f"checks.toml: nothing is known of the reason {reason}")
