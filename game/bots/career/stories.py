"""Chooses in stories, random events and offers of perks, by the worth of what each would bring."""

from game.bots.career import values
from game.bots.career.legal_actions import LegalActions
from game.bots.career.weights import Weights, gold_reserve
from game.rules.career.engine.actions import Action
from game.rules.career.model.state import State
from game.rules.career.turn import random_events

_SCARCE_GOLD_FACTOR = 4  # multiplies a cost that would eat into the gold reserve


def on_story(state: State, weights: Weights, actions: LegalActions) -> Action:
    def worth(action: Action) -> float:
        choice = random_events.choice_of(state, action)
        chance = random_events.choice_odds(state, choice)
        share = chance.probability if chance else 1
        cost = values.cost_value(choice.cost)
        cost *= _SCARCE_GOLD_FACTOR if state.gold - cost < gold_reserve(state) else 1
        won, lost = (values.outcome_value(state, weights, it) for it in (choice.won, choice.lost))
        return share * won + (1 - share) * lost - cost

    return max(actions.all("choose"), key=worth)


def on_perk_offer(state: State, weights: Weights, actions: LegalActions) -> Action:
    def worth(action: Action) -> float:
        return values.perk_value(state, weights, action.what) if action.what else -action.gold

    return max([*actions.all("adopt"), *actions.all("decline")], key=worth)
