"""Tells the missions about Spanish Main. Here only a mission's objectives end its game."""

from msgspec.structs import replace

from game.core.board import Feature, MapValidator
from game.core.chance import Chance
from game.missions.mission import Kind
from game.rules.naval.fleet_file import MOST_POINTS
from game.rules.naval.mission import NavalAdapter, sail_in
from game.rules.naval.transition import NavalTransition
from game.rules.skirmish import endings, scenario
from game.rules.skirmish.state import Ending, State


class SkirmishAdapter(NavalAdapter[State]):
    limit = 40
    options = {"points": MOST_POINTS, "salvage": False, "least_sets": 1}
    lacks = (Kind.CONQUER, Kind.WIN)
    fixed_options = ("fleets", "points", "rules")  # so that any fleet of a campaign can sail
    has_batteries = True

    def round(self, state: State) -> int:
        return state.round

    def reinforce(
        self, state: State, feature: Feature, validator: MapValidator, chance: Chance
    ) -> tuple[State, int | None]:
        tx = NavalTransition(state, chance)
        ship = sail_in(tx, feature, scenario.seat_of(state, feature, validator), validator)
        if ship:
            scenario.sign_on(tx, ship)
        return tx.state, ship.id if ship else None

    def is_out(self, state: State, friendly: bool) -> bool:
        return not any(endings.can_sail(state, seat) for seat in self.seats(state, friendly))

    def finish(self, state: State, won: bool) -> State:
        return replace(state, ending=Ending.MISSION)
