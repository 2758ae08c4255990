"""Names and colours the ships of Broadside."""

from game.client.base import ship_pictures
from game.client.base.liveries import OWNERS
from game.client.modes.battle.looks import Look
from game.client.session.session import Session
from game.core.letters import shortened, trimmed
from game.rules.duel.state import State

_OWNERS = tuple(OWNERS)


def owner(state: State, seat: int) -> str:
    """Return a seat's colours. Partners share them, but a pair in the Gauntlet need to differ."""
    if state.gauntlet:
        return ("red", "yellow")[seat]
    return _OWNERS[state.ships[seat].team % len(_OWNERS)]


def kind_name(kind: str) -> str:
    return kind.capitalize()


def portrait(kind: str, colours: str) -> str:
    return ship_pictures.portrait(ship_pictures.name(kind, colours, "Pirate"))


def looks_of(session: Session, state: State) -> list[Look]:
    seats, looks = state.options.players, []
    for ship in state.ships:
        if ship.id < seats:
            colours, emblem = owner(state, ship.id), OWNERS[_OWNERS[ship.id]].emblem
            looks.append(Look(session.name(ship.id), colours, "skull" if ship.id == 1 else emblem))
        elif ship.id == seats and state.gauntlet and state.gauntlet.has_flagship:
            looks.append(Look("Flagship", "convoy", "cross"))
        else:
            allies = [
                look
                for look, seat in zip(looks[:seats], state.ships, strict=False)
                if seat.team == ship.team
            ]
            looks.append(
                Look(kind_name(ship.design.kind), allies[0].owner if allies else "black", "skull")
            )
    if session.mission and state.mission:
        for role, vessel in zip(session.mission.ships, state.mission.ships, strict=True):
            if vessel.id is not None and vessel.id >= seats and trimmed(role.feature.name):
                looks[vessel.id] = looks[vessel.id]._replace(name=shortened(role.feature.name, 40))
    return looks
