"""Chooses what the camera shows of a ship's action, and of a player's choice."""

from collections.abc import Sequence

from game.client.board.camera import middle
from game.client.board.camera_controller import Zoom
from game.client.modes.naval.ship_controller import ShipInputController
from game.client.play.camera_scene import Focus
from game.core.events import Event
from game.core.grid import Square
from game.rules.naval import events as naval
from game.rules.naval import routes
from game.rules.naval.actions import Verb
from game.rules.naval.sea import Sea

_LIKELY = 1 / 3  # the least chance of reaching a square for which it must be in view
# A roll for movement is left out: its die lies off the board, and the leg that follows is framed.
_WORTH_SEEING = (
    naval.Sailed, naval.Fired, naval.Tried, naval.Boarded, naval.MastsFell,
    naval.Sank, naval.Drew, naval.Unloaded, naval.Repaired, naval.TookInTow,
)  # fmt: skip


def action_focus(sea: Sea, events: Sequence[Event]) -> Focus:
    """Return the first ship that acts, with where she sails and what she attacks."""
    shown = [e for e in events if isinstance(e, _WORTH_SEEING) and e.ship in sea.afloat]
    if not shown:
        return Focus()
    deeds = [event for event in shown if event.ship == shown[0].ship]
    squares = [sea.afloat[deeds[0].ship].square]
    squares += filter(None, (_object_of(sea, event) for event in deeds))
    sailing = isinstance(deeds[0], naval.Sailed)
    return Focus([middle(square) for square in squares], Zoom.CLOSE, wait=not sailing)


def _object_of(sea: Sea, event: Event) -> Square | None:
    match event:
        case naval.Sailed(to=square):
            return square
        case naval.Fired(target=ship) | naval.Boarded(foe=ship) | naval.Tried(target=int(ship)):
            return sea.afloat[ship].square if ship in sea.afloat else None
    return None


def choice_focus(controller: ShipInputController) -> Focus:
    """Return the selected ship, all that she may attack, and where she may well sail."""
    sea, ship = controller.sea, controller.selected
    if not ship:
        return Focus(zoom=Zoom.PLAYERS)
    squares = [ship.square, *(action.target for action in controller.offers() if action.target)]
    if controller.offers(Verb.MOVE):
        squares += (at for at, chance in routes.prospects(sea, ship).items() if chance >= _LIKELY)
    # Where to sail depends on the whole board, but a ship's last orders only on her neighbours.
    sailing = controller.offers(Verb.MOVE, Verb.SAIL)
    zoom = Zoom.SAME if (sea.turn.order or sea.questions) and not sailing else Zoom.PLAYERS
    return Focus([middle(square) for square in squares], zoom)
