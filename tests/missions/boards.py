"""Builds small missions, and finds the example ones."""

from pathlib import Path

from msgspec.structs import replace

from game import api
from game.api import maps
from tests.skirmish_positions import board_from_text, feature

EXAMPLES = Path(__file__).parents[1] / "fixtures" / "missions"
OURS = feature("ship", "d3", "Black Gannet", seat=0)
THEIRS = feature("ship", "l9", "Mudlark", seat=1)


def objective(name="", **properties):
    return feature("objective", "a5", name, **{"text": "Do it.", **properties})


def trigger(name, **properties):
    return feature("trigger", "a6", name, **properties)


LONG_WAIT = objective(goal="survive", rounds=30)


def mission(*features, ships=(OURS, THEIRS), **properties):
    """Return a mission of Spanish Main in a steady wind, in which the player begins."""
    properties = {"option.steady_wind": True, **properties}
    board = board_from_text(features=(*ships, *features), properties=properties)
    return api.begin("skirmish", board, {}, seed=1)


def example(name, *features, without=()):
    """Return an example mission, less its objects of those classes and with others added."""
    board = maps.read(EXAMPLES / f"{name}.tmx")
    kept = (each for each in board.features if each.kind not in without)
    return api.begin(board.mode, replace(board, features=(*kept, *features)), {}, seed=1)


def play(match, *notations):
    """Play them, and return the names of the mission's events."""
    events = [event for notation in notations for event in match.play(notation)]
    return [type(event).__name__ for event in events if "missions" in type(event).__module__]


def pass_rounds(match, count):
    last = progress(match).round + count
    while match.to_act is not None and progress(match).round < last:
        match.play("end")


def progress(match):
    return match.view(0).mission


def change_ship(match, id, **fields):
    """Change a ship behind the referee's back, or sink her if no field is given."""
    state = match._history.state
    ships = tuple(
        replace(s, **fields) if s.id == id else s for s in state.ships if fields or s.id != id
    )
    wrecks = state.wrecks if fields else (*state.wrecks, state.afloat[id])
    match._history.state, match._legal = replace(state, ships=ships, wrecks=wrecks), None
