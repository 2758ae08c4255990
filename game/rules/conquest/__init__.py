"""Holds the rules of Empires of Sail, in which ships and armies contest the world."""

from game.core.rules import Rules
from game.rules.conquest import cards, choices, endings, play
from game.rules.conquest.events import ConquestEvent
from game.rules.conquest.options import NUMBERS, PRESETS, Options
from game.rules.conquest.state import State

RULES: Rules[State, State, choices.Choice] = Rules(
    name="conquest",
    seats=range(2, len(NUMBERS.seats) + 1),
    setup=play.setup,
    to_act=play.to_act,
    legal=choices.legal,
    apply=play.apply,
    view=cards.view,
    guess=cards.guess,
    result=endings.result,
    why_not=choices.why_not,
    faults=lambda state: list(state.faults()),
    begins_gesture=play.begins_gesture,
    parse=choices.parse,
    preset_options=PRESETS,
    options_type=Options,
    state_type=State,
    view_type=State,
    event_type=ConquestEvent,
)
