"""Golden Age 1718: a pirate's year, for one, ending in a pardon or the rope."""

from game.core.rules import Rules
from game.rules.career import play, soundness
from game.rules.career.actions import Action
from game.rules.career.caribbean import Options
from game.rules.career.events import CareerEvent
from game.rules.career.state import State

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
    faults=soundness.faults,
    options_type=Options,
    state_type=State,
    view_type=State,
    event_type=CareerEvent,
)
