"""Holds the rules of Broadside, a sea battle in real time, built on `game.rules.battle`.

Seat n sails ship n. For each beat, every seat that is still in the fight plays one `Order`, in seat
order, and the last of them sets the beat going and returns its events:

    beat = match.view(None).battle.beat
    while match.to_act is not None and match.view(None).battle.beat == beat:
        match.play(Order(Helm.PORT, Sail.FULL, Shot.ROUND, Act.FIRE))

Between the Gauntlet's waves `view.refitting` is true, and each seat plays a `Refit` instead.

A view is a `State` without the orders given so far. A seat's view also has each enemy that fog
hides where she was last seen. The public view is for a screen that the players share, so it has
every ship where she is, and `Ship.hidden` says which to veil.
"""

from game.core.rules import Rules
from game.rules.duel import play
from game.rules.duel.events import DuelEvent
from game.rules.duel.options import Options
from game.rules.duel.state import Action, State

RULES: Rules[State, State, Action] = Rules(
    name="duel",
    seats=range(1, 5),
    setup=play.setup,
    to_act=play.to_act,
    legal=play.legal,
    apply=play.apply,
    view=play.view,
    guess=play.guess,
    result=play.result,
    why_not=play.why_not,
    faults=State.faults,
    parse=play.parse,
    real_time=lambda _: True,
    options_type=Options,
    state_type=State,
    view_type=State,
    event_type=DuelEvent,
)
