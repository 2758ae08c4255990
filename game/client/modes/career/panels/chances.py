"""Words the chances on a card, so that each says what it is of, and over how long."""

from typing import NamedTuple

from game.client.modes.career.panels import words
from game.rules.career.engine.actions import Action
from game.rules.career.model import decisions
from game.rules.career.model.state import State
from game.rules.career.queries import forecasts, outlook, perils

SLIGHT_RISK = 0.005  # a chance of ruin
_HANGING = {
    "surrender": "Refused, you hang",
    "unlock": "Fail, and you hang",
    "strike": "You may hang",
}
_MEANINGS = {
    "fire": "a shot", "board": "to grapple", "ruse": "to fool her", "chase": "she strikes",
    "evade": "unseen", "run": "to escape", "withdraw": "to escape", "ride": "unharmed",
    "shelter": "unharmed", "parley": "for peace", "pray": "she fades", "unlock": "it turns",
    "surrender": "pardoned", "cut-out": "to take her",
}  # fmt: skip
_MELEE = ("fight", "lead", "grenades", "quarter")
_IN_ROUNDS = (decisions.Encounter, decisions.Duel, decisions.Ashore, decisions.Assault)


class Risk(NamedTuple):
    words: str
    grave: bool


def whole_melee(state: State, action: Action) -> forecasts.Outcome | None:
    """Return the forecast for a card whose chances are those of the whole melee, or None."""
    return forecasts.melee_outcome(state, action) if action.verb in _MELEE else None


def headline(state: State, action: Action) -> str:
    """Return the chance that heads the action's card, or an empty string."""
    if outcome := whole_melee(state, action):
        return f"{words.percent(outcome.win)} to win"
    odds = outlook.odds_of(state, action)
    return f"{odds.percent}% {_MEANINGS.get(action.verb, '')}".strip() if odds else ""


def risk(state: State, action: Action) -> Risk | None:
    """Return the warning at the foot of the card. It covers the same span as the headline."""
    if outcome := whole_melee(state, action):
        ruin = outcome.ruin
        return Risk(f"{_brief(ruin)} ruin by the end", ruin >= SLIGHT_RISK) if ruin else None
    peril = perils.peril(state, action)
    if peril and action.verb in _HANGING:
        return Risk(_HANGING[action.verb], True)
    if not (peril and peril.probability):
        return None
    ruin = peril.probability
    return Risk(f"{_brief(ruin)} ruin{span(state)}", peril.final or ruin >= SLIGHT_RISK)


def _brief(share: float) -> str:
    return words.percent(share).replace("under ", "<").replace("over ", ">")


def span(state: State) -> str:
    """Return the words that end a chance which is only for the next round."""
    return " this round" * isinstance(state.scene, _IN_ROUNDS)
