"""Work out the odds of a yes-or-no roll, for the roll itself, the screen and the bots."""

from collections.abc import Mapping, Sequence
from functools import cache

from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import ITEMS, SEVERE, Skill, Trade, Ware, Weather, Wind
from game.rules.career.data.tables import Check, Trait
from game.rules.career.model.state import State

_TERMS = {term.replace("-", "_"): term for term in (*Skill, *Trade, *ITEMS)}
_WINDS = {Wind.CALM: -2, Wind.LIGHT: -1, Wind.MODERATE: 0, Wind.STRONG: 1, Wind.HURRICANE: 1}


def odds(state: State, name: str, at_haven: bool = False, /, **situation: int) -> Odds:
    """Return the odds of a check in checks.toml.

    `situation` gives the points of each reason that cannot be read from the state alone.
    """
    return odds_for_check(state, name, state.caribbean.checks[name], at_haven, situation)


def odds_with(state: State, name: str, traits: Sequence[Trait], /, **situation: int) -> Odds:
    """Return the odds of a check that these further traits bear on, such as an enemy's."""
    return odds_for_check(state, name, state.caribbean.checks[name], False, situation, traits)


def odds_for_check(
    state: State,
    name: str,
    check: Check,
    at_haven: bool,
    situation: Mapping[str, int],
    traits: Sequence[Trait] = (),
) -> Odds:
    """Add up a check's base, its reasons and the captain's traits, within its limits."""
    reasons, total = [], check.base
    for reason, each in check.reasons.items():
        points = (
            situation[reason] if reason in situation else _reason_points(state, reason, at_haven)
        )
        if points:
            reasons.append((_reason_label(reason), each * points))
            total += each * points
    for trait in (*state.traits, *traits):
        if name in trait.checks:
            reasons.append((trait.name, trait.checks[name]))
            total += trait.checks[name]
    least, most = check.limits
    return Odds(name, check.title, check.base, tuple(reasons), max(least, min(most, total)))


@cache
def _reason_label(reason: str) -> str:
    return reason.replace("_", " ").capitalize()


def _reason_points(state: State, reason: str, at_haven: bool) -> int:
    """Return how many points of this reason the state has."""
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
        case "rivals_beaten":
            return len(state.rivals_beaten)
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
