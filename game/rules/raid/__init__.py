"""Holds the rules of Pirates' Raid, a convoy duel with no dice and no secrets."""

from game.core.rules import Rules
from game.rules.raid import play
from game.rules.raid.actions import Action
from game.rules.raid.events import RaidEvent
from game.rules.raid.refusals import why_not
from game.rules.raid.state import State
from game.rules.raid.waters import PRESETS, Options

RULES: Rules[State, State, Action] = Rules(
    name="raid",
    seats=range(2, 3),
    setup=play.setup,
    to_act=play.to_act,
    legal=play.legal,
    apply=play.apply,
    view=play.view,
    guess=play.guess,
    result=play.result,
    why_not=why_not,
    faults=State.faults,
    begins_gesture=play.begins_gesture,
    preset_options=PRESETS,
    options_type=Options,
    state_type=State,
    view_type=State,
    event_type=RaidEvent,
)
