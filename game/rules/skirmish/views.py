"""Hides a seat's secrets from the others, and guesses at them: coins, crew and a blind muster."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.naval import face_down
from game.rules.naval.fleets import Fleet
from game.rules.skirmish import hidden_crew, muster
from game.rules.skirmish.state import State


def view(state: State, seat: int | None) -> State:
    """Return the state as that seat sees it."""
    seen = face_down.view(state, seat)
    if seen.drafts:
        drafts = (draft if owner == seat else None for owner, draft in enumerate(seen.drafts))
        seen = replace(seen, drafts=tuple(drafts))
    return hidden_crew.view(seen, seat) if seen.waters.options.hidden_crew else seen


def with_own_crew(public: State, own: State, seat: int) -> State:
    """Return the public view with the crew from that seat's `own` view, but not its coins."""
    ships = (
        replace(ship, crew=own.afloat[ship.id].crew) if ship.seat == seat else ship
        for ship in public.ships
    )
    return replace(public, ships=tuple(ships), turn=own.turn)


def guess(seen: State, chance: Chance) -> State:
    """Return a full state that fits a view."""
    state = face_down.guess(seen, chance)
    if state.drafts:
        drafts = (
            draft or (Fleet() if seat in state.mustering else _random_fleet(state, chance))
            for seat, draft in enumerate(state.drafts)
        )
        state = replace(state, drafts=tuple(drafts))
    return hidden_crew.guess(state, chance) if state.waters.options.hidden_crew else state


def _random_fleet(state: State, chance: Chance) -> Fleet:
    """Return a legal fleet of ships with no crew, to which no ship can be added."""
    fleet, cards = Fleet(), muster.ship_cards(state.waters.options).values()
    while larger := [
        each for each in map(fleet.with_ship, cards) if not any(muster.faults(state, each))
    ]:
        fleet = chance.choice(larger)
    return fleet
