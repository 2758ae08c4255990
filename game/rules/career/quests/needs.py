"""Test the conditions that a story, a choice or a contract sets."""

from game.rules.career.data import calendar
from game.rules.career.data.tables import Needs
from game.rules.career.engine.actions import first_reason
from game.rules.career.model.state import State

_CONTENT = 3  # the loyalty of a crew that is not restless
_NONE = Needs()


def memory(state: State, needs: Needs) -> str:
    """Return the key of the story in which a choice that `needs.after` lists was won, or ""."""
    for wanted in needs.after:
        story, _, choice = wanted.partition(".")
        if state.told.get(story) == (choice, "won"):
            return story
    return ""


def why_unmet(state: State, needs: Needs) -> str:
    """Return the first condition that does not hold, as a sentence, or ""."""
    if needs == _NONE:
        return ""
    captain, ship, (first, last) = state.captain, state.ship, needs.months
    for skill, least in needs.skills.items():
        if captain.skill(skill) < least:
            return f"Needs {skill.label} {least}; yours is {captain.skill(skill)}."
    if needs.specialist and not state.has(needs.specialist):
        return f"Needs a fit {needs.specialist.label} aboard."
    if needs.item and not ship.store[needs.item]:
        return f"Needs a {needs.item.label} aboard."
    return first_reason(
        (captain.level < needs.level, f"Needs level {needs.level}."),
        (captain.infamy < needs.infamy, f"Needs Infamy {needs.infamy}."),
        (ship.crew < needs.crew, "Needs a larger crew."),
        (not first <= calendar.month_of(state.day) <= last, "It is not the season."),
        (needs.hurt and not captain.wounds, "You are not wounded."),
        (needs.damaged and not ship.damage[1], "Her hull is sound."),
        (needs.restless and ship.loyalty >= _CONTENT, "The crew are content."),
        (needs.hunted and not (state.hunter and state.hunter.zone), "Nobody is hunting you."),
        (needs.option and not getattr(state.options, needs.option), "This game has no such rule."),
        (
            needs.after and not memory(state, needs),
            "It follows from a choice that you did not make.",
        ),
    )
