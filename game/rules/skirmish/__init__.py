"""Holds the rules of Spanish Main, a game of dice, cannon and treasure for two to four."""

from game.core.rules import Rules
from game.rules.skirmish import endings, play, views
from game.rules.skirmish.events import SkirmishEvent
from game.rules.skirmish.options import PRESETS, Options
from game.rules.skirmish.state import State

RULES: Rules[State, State, play.Choice] = Rules(
    name="skirmish",
    seats=range(2, 5),
    setup=play.setup,
    to_act=play.to_act,
    legal=play.legal,
    apply=play.apply,
    view=views.view,
    guess=views.guess,
    result=endings.result,
    why_not=play.why_not,
    faults=lambda state: list(state.faults()),
    begins_gesture=play.begins_gesture,
    parse=play.parse,
    preset_options=PRESETS,
    options_type=Options,
    state_type=State,
    view_type=State,
    event_type=SkirmishEvent,
)
