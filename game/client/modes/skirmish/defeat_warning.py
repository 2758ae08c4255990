"""Words the warning that an action would end the game against the player."""

from game.client.modes.naval import words
from game.core.rules import AnyRules
from game.rules.naval.actions import END, Action, Verb
from game.rules.skirmish import endings, lookahead
from game.rules.skirmish.state import State

_DEEDS = {
    Verb.END: "Ending the turn",
    Verb.FIRE: "This shot",
    Verb.RAM: "This ram",
    Verb.BOARD: "This boarding",
    Verb.SAIL: "Sailing there",
    Verb.TOW: "Taking her in tow",
    Verb.SCUTTLE: "Scuttling her",
}
_ANYWAY = {END.verb: "End it anyway", Verb.FIRE: "Fire anyway", Verb.SAIL: "Sail anyway"}


def headline(view: State, action: Action, rules: AnyRules) -> str:
    """Return one sentence of warning, or "" if no roll would lose the game."""
    if not (chance := lookahead.losing_chance(view, action, rules)):
        return ""
    deed = _DEEDS.get(action.verb, "This order")
    if chance == 1:
        return f"{deed} ends the game, and you lose."
    return f"{deed} may end the game against you: the chance is {words.percent(chance)}."


def reason(view: State) -> str:
    """Return how the score stands, and what of the player's does not count yet."""
    if view.mission:
        return "The mission's goals are in the bar above the board."
    seat, seats = view.decider, range(view.options.players)
    ours = endings.standing(view, seat)[0]
    best = max(endings.standing(view, other)[0] for other in seats if view.hostile(seat, other))
    score = f"You have {ours} gold at home, and your best rival has {best}."
    if any(ship.coins for ship in view.fleet(seat)) and not view.waters.options.salvage:
        return f"{score}\nCoins that are still aboard do not count."
    return score


def accept_label(action: Action) -> str:
    return _ANYWAY.get(action.verb, "Do it anyway")
