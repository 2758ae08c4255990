"""This package holds the rules of Golden Age 1718, a pirate's year for one player."""

from game.core.rules import Rules
from game.rules.career.combat import helm
from game.rules.career.data.map import PRESETS, Options
from game.rules.career.engine.actions import Action
from game.rules.career.model import validation
from game.rules.career.model.events import CareerEvent
from game.rules.career.model.state import State
from game.rules.career.turn import play
from game.rules.career.upgrade import version_1

RULES: Rules[State, State, Action] = Rules(
    name="career",
    seats=range(1, 2),
    setup=play.setup,
    to_act=play.to_act,
    legal=play.legal,
    apply=play.apply,
    view=play.view,
    guess=play.guess,
    result=play.result,
    why_not=play.why_not,
    faults=validation.faults,
    parse=helm.parse,
    real_time=lambda options: options.fights == "helm",
    upgrade_save=version_1.upgrade,
    preset_options=PRESETS,
    options_type=Options,
    state_type=State,
    view_type=State,
    event_type=CareerEvent,
)
