"""Find what the lookout sees today: a ship from the chart, a marked one, or a chance sail."""

from game.rules.career.data.enums import Weather
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.quests import contracts
from game.rules.career.sailing import encounters, hunter, passages


def look_out(tx: CareerTransition) -> None:
    state = tx.state
    blind = state.weather is Weather.BAD or state.adrift_until is not None
    if state.docked or state.in_cove or blind:
        return
    if not (passages.meet(tx) or hunter.meet(tx) or contracts.sight_quarry(tx)):
        encounters.roll_encounter(tx)
