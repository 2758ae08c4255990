"""Tells the missions about Empires of Sail."""

from collections.abc import Collection

from msgspec.structs import replace

from game.core.board import Feature, MapValidator
from game.core.chance import Chance
from game.rules.conquest import scenario
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Ending, State
from game.rules.conquest.transition import ConquestTransition
from game.rules.naval.mission import NavalAdapter, sail_in
from game.rules.naval.scenario import seat_of


class ConquestAdapter(NavalAdapter[State]):
    limit = 20
    when_out = "your empire has fallen"
    options = {"victory": "domination", "dealt": False, "truces": False}

    def round(self, state: State) -> int:
        return state.round

    def reinforce(
        self, state: State, feature: Feature, validator: MapValidator, chance: Chance
    ) -> tuple[State, int | None]:
        """Bring in a ship, or armies if it stands on a land. A beaten faction gets neither."""
        tx, land = ConquestTransition(state, chance), state.waters.land_at.get(feature.square)
        seat = seat_of(feature, validator, state.options.players, len(NUMBERS.seats))
        if seat in state.beaten or state.ending:
            return state, None
        if land is not None:
            armies = validator.number(feature, "armies", 1, scenario.COUNTS[1:])
            if state.holders[land] == seat:
                tx.station(land, armies)
        elif ship := sail_in(tx, feature, seat, validator):
            scenario.embark(tx, ship, feature, validator)
            return tx.state, ship.id
        return tx.state, None

    def is_out(self, state: State, friendly: bool) -> bool:
        return set(self.seats(state, friendly)) <= set(state.beaten)

    def lands(self, state: State, friendly: bool | None) -> Collection[str]:
        if friendly is None:
            return state.waters.places
        held = (land for seat in self.seats(state, friendly) for land in state.held(seat))
        return {state.waters.lands[land].place.slug for land in held}

    def finish(self, state: State, won: bool) -> State:
        return replace(state, ending=Ending.MISSION)
