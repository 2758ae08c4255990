"""Groups a ship's actions into gestures, which are what one undo takes back."""

from game.rules.naval.actions import Action, Verb
from game.rules.naval.sea import Sea


def begins_gesture(sea: Sea, action: Action) -> bool:
    """Return whether undo may stop just before this action.

    Choosing a mast to lose and holding a die only continue what was begun. In a steady wind
    the legs of a move do too, so that the move is undone whole.
    """
    if action.verb is Verb.SAIL:
        return not sea.options.steady_wind
    return action.verb not in (Verb.LOSE, Verb.HOLD)
