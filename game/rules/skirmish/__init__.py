"""Spanish Main: dice, cannon and treasure for two to four."""

from game.core.rules import Rules
from game.rules.naval import face_down
from game.rules.skirmish import endings, play
from game.rules.skirmish.events import SkirmishEvent
from game.rules.skirmish.options import Options
from game.rules.skirmish.state import State

RULES: Rules[State, State, play.Choice] = Rules(
    name="skirmish",
    seats=range(2, 5),
    setup=play.setup,
    to_act=play.to_act,
    legal=play.legal,
    apply=play.apply,
    view=face_down.view,
    guess=face_down.guess,
    result=endings.result,
    why_not=play.why_not,
    faults=lambda state: list(state.faults()),
    options_type=Options,
    state_type=State,
    view_type=State,
    event_type=SkirmishEvent,
)
