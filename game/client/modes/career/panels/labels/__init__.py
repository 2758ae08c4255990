"""Gives each action its picture, title and note.

Each module has `FIXED`, for verbs whose label never depends on the state, and a function `label`.
"""

from game.client.modes.career.panels.labels import (
    combat,
    haven,
    nassau,
    open_sea,
    prizes,
    quests,
    voyage,
)
from game.client.modes.career.panels.labels.label import Label
from game.core.wording import counted
from game.rules.career.data.enums import PEOPLE
from game.rules.career.engine.actions import Action
from game.rules.career.model.decisions import Raid
from game.rules.career.model.state import State
from game.rules.career.model.wording import men

__all__ = ["Label", "instruction", "label_for"]

_GROUPS = (open_sea, combat, prizes, nassau, haven, quests, voyage)


def label_for(state: State, action: Action) -> Label:
    """Return the label of an action. Raise `ValueError` for a verb that has none."""
    for group in _GROUPS:
        found: Label | None = group.FIXED.get(action.verb) or group.label(state, action)
        if found:
            return found
    raise ValueError(f"there are no words for {action}")


def instruction(state: State, action: Action) -> str:
    """Return the action as an order in one sentence, for a hint or a confirmation."""
    named = label_for(state, action)
    amount = f" {action.count:,}" if action.count and action.what != "prize" else ""
    if amount and (action.verb in ("hire", "hunt", "settle", "embark") or action.what in PEOPLE):
        amount = f" {men(action.count or 0)}"
    if action.verb in ("go", "lead") and isinstance(state.scene, Raid):
        return f"{named.title} at {state.caribbean.town.spaces[action.what].name}."
    if action.verb == "fire":
        return f"{named.title}, with {counted(action.count or 0, 'shot')}."
    if action.verb == "stash":
        return f"Choose {state.caribbean.name(action.what)} for the stash."
    if named.button and not named.title.startswith(named.button):
        subject = named.title.partition(":")[0]
        return f"{named.button}{amount} ({subject})." if amount else f"{named.button}: {subject}."
    return f"{named.title}."
