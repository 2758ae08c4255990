"""Shows the harm that an event does to the ship as it is told, before its action has ended."""

from msgspec.structs import replace

from game.core.events import Event
from game.rules.career.model.events import Logged
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import State


def state_after(state: State, event: Event) -> State:
    """Return the state with the damage or loss that the event reports. It is only for drawing."""
    if not isinstance(event, Logged):
        return state
    ship = state.ship
    match event.entry:
        case "battered" | "aground":
            sails, hull = (int(event.facts.get(part, 0)) for part in ("sails", "hull"))
            ship = replace(ship, sails=max(0, ship.sails - sails), hull=max(0, ship.hull - hull))
        case "foundered":
            ship = replace(ship, hull=0)
        case "ship-lost":
            ship = replace(ship, sails=0, hull=0, crew=0, store=Store())
            state = replace(state, adrift_until=state.day, docked_on=None)
        case "cast-away":
            named = (zone for zone in state.caribbean.zones if zone.name == event.facts["place"])
            state = replace(state, zone=next(named, state.here).key)
    return replace(state, ship=ship)
