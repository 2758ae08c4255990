"""Pirates' Raid as the menus tell of it."""

from game.client.catalogue import Listing, Switch, Topic
from game.client.chart import signs
from game.client.raid.board_view import preview
from game.client.raid.looks import portrait
from game.client.raid.scene import RaidScene
from game.client.ui.style import RED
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


LISTING = Listing(
    blurb="A convoy duel for two · ten minutes",
    seat_goals=("Bring the Treasure Ship to port", "Take her before she gets there"),
    seat_pictures=(portrait(Side.TREASURE, Kind.TREASURE), portrait(Side.PIRATES, Kind.FRIGATE)),
    victories=("The Treasure Fleet wins", "The Pirates win"),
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
        (lambda size: signs.dot(size * 0.6), "She can sail here"),
        (signs.diamond, "She could be taken here"),
        (signs.crosshair, "She can fire on this ship"),
        (signs.alarm, "This ship can be taken"),
        (lambda size: signs.badge(size, RED, 3), "Her range, in squares"),
        (lambda size: signs.badge(size, signs.IN_HARBOUR, None), "Still in harbour"),
    ),
    progress=lambda state: f"move {state.plies + 1}",
    preview=preview,
    scene=RaidScene,
)
