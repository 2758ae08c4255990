"""A map that sets out its own ships."""

from game.core.board import Survey
from game.rules.naval import scenario
from game.rules.naval.scribe import Scribe
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.state import State


def set_out(log: Scribe[State]) -> int:
    """Returns the seat to act."""
    board, options = log.sea.waters.board, log.sea.waters.options
    survey, seats = Survey(board, (), ()), range(options.players)
    for feature in board.all("ship"):
        seat = scenario.seat_of(feature, survey, options.players, len(NUMBERS.seats))
        scenario.launch(log, feature, seat, survey)
    if any(options.fleets):
        survey.faults.append("it is a scenario with ships of its own, and so takes no fleets")
    if not survey.faults:
        survey.faults += [f"seat {seat} has no ship" for seat in seats if not log.sea.fleet(seat)]
    first = survey.number(None, "to_act", 0, seats)
    survey.refuse_if_faulty()
    return first
