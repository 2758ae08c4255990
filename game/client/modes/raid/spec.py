"""Describes Pirates' Raid to the menus."""

from itertools import takewhile

from game.client.app.mode_spec import BattleWeight, ModeSpec, Switch, Topic
from game.client.board import markers
from game.client.modes.raid import fights
from game.client.modes.raid.board_view import preview
from game.client.modes.raid.commentary import Commentary
from game.client.modes.raid.looks import portrait
from game.client.modes.raid.scene import RaidScene
from game.client.modes.raid.story import story
from game.client.ui.style import RED
from game.core.match import AnyMatch
from game.rules.raid.events import Fired, Placed
from game.rules.raid.ships import Kind, Side
from game.rules.raid.waters import Options


def _guide(options: Options) -> tuple[Topic, ...]:
    guns = (
        "The hatched water round the port is guarded. A pirate may enter it only by firing, and "
        "once there may only fire again or sail away. The guns themselves sink nobody."
        if options.port_guns
        else "They are off in this game, so the pirates may sail right up to the port, and onto it."
    )
    stalled = "The pirates win" if options.blockade_wins else "Nobody wins"
    return (
        Topic(
            portrait(Side.TREASURE, Kind.TREASURE),
            "The prize",
            "The Treasure Fleet wins when the golden Treasure Ship reaches the blue port, or when "
            "every pirate is sunk. The pirates win by taking her. She has no guns.",
        ),
        Topic(
            portrait(Side.TREASURE, Kind.CARAVEL),
            "Leaving harbour",
            "Each fleet forms up round the flag on its start square, and the ship on that square "
            "moves first. Each of the others must sail to the flag before going anywhere else.",
        ),
        Topic(
            portrait(Side.TREASURE, Kind.GALLEON),
            "Sailing",
            "Sides take turns to move one ship one square, in any of eight directions. Ships and "
            "shots can slip between two islands that touch only at a corner.",
        ),
        Topic(
            portrait(Side.PIRATES, Kind.FRIGATE),
            "Firing",
            "Or a ship may fire, straight or diagonally, as far as her range. She never misses, "
            "and takes her victim's square. Land and other ships block the shot.",
        ),
        Topic(portrait(Side.PIRATES, Kind.CARACK), "The port's guns", guns),
        Topic(
            portrait(Side.PIRATES, Kind.GALLEON),
            "A stalled game",
            f"{stalled} if a position comes up three times, or after 80 moves (40 a side) with no "
            "ship taken and the Treasure Ship no nearer port.",
        ),
    )


def _placings(match: AnyMatch) -> int:
    """Count the opening actions, which only bring ships on to an empty board."""
    return len(list(takewhile(lambda entry: isinstance(entry.events[0], Placed), match.log)))


SPEC = ModeSpec(
    seat_goals=("Bring the Treasure Ship to port", "Take her before she gets there"),
    seat_pictures=(portrait(Side.TREASURE, Kind.TREASURE), portrait(Side.PIRATES, Kind.FRIGATE)),
    presets={
        "classic": "The port has guns, and a game that stalls is a stand-off.",
        "printed": "The rulebook: an open port, and a blockade wins.",
    },
    switches=(
        Switch(
            "port_guns",
            "The port's guns",
            "Pirates may enter the hatched water round the port only by firing.",
        ),
        Switch(
            "blockade_wins",
            "Blockade wins",
            "A game that stalls is a win for the pirates, and not a stand-off.",
        ),
    ),
    guide=_guide,
    legend=(
        (lambda size: markers.dot(size * 0.6), "She can sail here"),
        (markers.diamond, "She could be taken here"),
        (markers.crosshair, "She can fire on this ship"),
        (markers.alarm, "This ship can be taken"),
        (lambda size: markers.badge(size, RED, 3), "Her range, in squares"),
        (lambda size: markers.badge(size, markers.IN_HARBOUR, None), "Still in harbour"),
    ),
    progress=lambda state: f"move {state.plies + 1}",
    preview=preview,
    scene=RaidScene,
    story=story,
    battle=lambda event: BattleWeight.DECIDED if isinstance(event, Fired) else None,
    fight=fights.read,
    review=Commentary,
    replay_start=_placings,
)
