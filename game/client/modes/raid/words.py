"""Words a raid's log, a ship's card, and what to do next."""

from collections.abc import Sequence

from game.client.modes.raid.hint_text import reason
from game.client.modes.raid.ship_controller import RaidShipController
from game.client.ui.log import Advice, LogLine
from game.client.ui.style import INK
from game.core.events import Event
from game.core.grid import Square
from game.core.wording import counted
from game.rules.raid import reach
from game.rules.raid.actions import Action, Move
from game.rules.raid.events import Fired, Passed, Placed, Sailed
from game.rules.raid.ships import Kind, Ship, Side
from game.rules.raid.state import STAND_OFF_PLIES, STAND_OFF_REPEATS, Phase, State

_WARN_FROM = 20  # plies before a stand-off


def _line(number: int | None, words: str, side: Side, grave: bool = False) -> LogLine:
    return LogLine(number, words, INK if side else "#861a14", grave)


def log(events: Sequence[Event]) -> list[LogLine]:
    lines: list[LogLine] = []
    moves = 0
    for event in events:
        moves += isinstance(event, Sailed | Fired | Passed)
        match event:
            case Placed(ship) if ship.at_sea:
                lines.append(_line(None, f"{ship.name} leads from {ship.square}", ship.side))
            case Sailed(ship, to):
                lines.append(_line(moves, f"{ship.name} sails to {to}", ship.side))
            case Fired(ship, victim):
                doing = (
                    "takes the gold"
                    if victim.kind is Kind.TREASURE
                    else f"sinks {victim.kind.label}"
                )
                lines.append(_line(moves, f"{ship.name} {doing}, {victim.square}", ship.side, True))
            case Passed(side):
                lines.append(_line(moves, f"{side.title}: no move, so a pass", side))
    return lines


def facts(state: State, ship: Ship) -> list[Advice]:
    """Return the lines of a ship's card."""
    if ship.kind is Kind.TREASURE:
        voyage = reach.voyage(state, ship)
        lines = [
            "Has no guns",
            f"{counted(voyage, 'move')} from port" if voyage else "Safe in port",
        ]
    else:
        lines = ["Sails 1 square", f"Fires up to {counted(ship.range, 'square')}"]
    card = [Advice(line) for line in lines]
    if state.phase is Phase.SAILING and not state.ending:
        if reach.threats(state, ship):
            return [*card, Advice("In the enemy's sights", True)]
        if targets := reach.targets(state, ship):
            return [*card, Advice(f"{counted(len(targets), 'target')} in range", True)]
    return card if ship.at_sea else [*card, Advice("Still in harbour")]


def commentary(event: Event) -> Advice:
    """Return what the panel says while an event is animated."""
    match event:
        case Sailed(ship):
            return Advice(f"The {ship.name} is under way.")
        case Fired(ship, victim):
            return Advice(f"The {ship.name} opens fire on the {victim.name}!", True)
        case Passed(side):
            return Advice(f"No move is open to the {side.title}, so the turn passes.")
    return Advice("The ships take their stations.")


def hint(state: State, move: Action) -> Advice:
    if not isinstance(move, Move):
        return Advice("Hint: this formation is a sound one, with the Frigate in the lead.")
    ship, victim = state.ship_on(move.origin), state.ship_on(move.to)
    assert ship
    doing = f"fire on the {victim.name}" if victim else f"sail to {move.to}"
    return Advice(f"Hint: have the {ship.kind.label} {doing}. {reason(state, move)}")


def advice(controller: RaidShipController, pointed: Square | None) -> Advice:
    """Return what the player should do now, or know before doing it."""
    state, ship = controller.state, controller.selected
    if controller.forming:
        if ship and ship.at_sea:
            return Advice("She leads. Click another ship to have the two change places.")
        if ship:
            return Advice("Click a dot to move her there, or another ship to swap the two.")
        return Advice(
            "Click Set sail to accept this formation, or click a ship to change her place."
        )
    if pointed and (foes := controller.courses.get(pointed)):
        return Advice(f"On {pointed} she could be taken by the {foes[0].name}.", True)
    if pointed and not state.ship_on(pointed) and (place := _about_place(state, pointed)):
        return Advice(place)
    if warning := _warning(state):
        return Advice(warning, True)
    if not ship:
        return Advice(
            "Click a ship in a gold ring to see her moves. Point at any ship to see her reach."
        )
    if reach.targets(state, ship):
        return Advice("Click a ship in the crosshairs to fire on her, or a dot to sail.")
    if state.plies < len(Side) and not state.waters.scenario:
        return Advice("Your lead ship moves first. Click a dot to sail there.")
    if not ship.at_sea:
        return Advice("She leaves harbour by the start square. Click its dot to sail there.")
    risky = " At an orange diamond she could be taken." if any(controller.courses.values()) else ""
    return Advice(f"Click a dot to sail there.{risky}")


def _about_place(state: State, square: Square) -> str | None:
    waters = state.waters
    if square == waters.port:
        return "The port. The Treasure Fleet wins when the Treasure Ship gets here."
    if waters.under_guns(square):
        return "The port's guns cover the hatched water. Pirates may enter it only by firing."
    return None


def _warning(state: State) -> str | None:
    treasure_ship = state.treasure_ship
    assert treasure_ship
    threats = reach.threats(state, treasure_ship)
    if threats and state.side is Side.TREASURE:
        return f"The {threats[0].name} can take the Treasure Ship! Move her, block, or fire first."
    if (
        state.side is Side.PIRATES
        and not threats
        and state.waters.to_port[treasure_ship.square] == 1
    ):
        return "The Treasure Ship is one move from port!"
    outcome = "the pirates win" if state.options.blockade_wins else "it is a stand-off"
    if state.occurrences == STAND_OFF_REPEATS - 1:
        return f"This position has come up twice. Once more, and {outcome}."
    if (left := STAND_OFF_PLIES - state.idle) <= _WARN_FROM:
        return f"{counted(left, 'more move')} with no ship taken and no headway, and {outcome}."
    return None
