"""Finds the fleets that a game began with, for its rematch."""

from game.client.session.session import Session
from game.core.wording import slug
from game.rules.naval.fleets import Fleet
from game.rules.naval.roster import CREW, SHIPS
from game.rules.skirmish import muster
from game.rules.skirmish.state import State


def kept_fleet(session: Session, state: State, seat: int) -> Fleet:
    """Return what this seat's player mustered in the game before. It is empty if there was none."""
    fleet, ships = Fleet(), muster.ship_cards(state.waters.options)
    earlier = session.earlier.log if session.earlier else ()
    for entry in earlier:
        if (entry.seat + 1) % state.options.players != seat:
            continue
        match entry.notation.split():
            case ["buy", name] if name in SHIPS:
                fleet = fleet.with_ship(ships[name])
            case ["hire", name, person] if name in SHIPS and person in CREW:
                index = [slug(ship.card.name) for ship in fleet.ships].index(name)
                hired = muster.crew_cards(state.waters.options)[person]
                fleet = fleet.with_crew(index, (*fleet.ships[index].crew, hired))
    return fleet
