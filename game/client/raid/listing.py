"""Pirates' Raid as the menus tell of it."""

from game.client.catalogue import Lesson, Listing, Switch
from game.client.raid.board_view import preview
from game.client.raid.looks import portrait
from game.client.raid.scene import RaidScene
from game.rules.raid.ships import Kind, Side

_GUIDE = (
    Lesson(
        portrait(Side.TREASURE, Kind.TREASURE),
        "The prize",
        "The Treasure Fleet wins when the golden Treasure Ship reaches the blue port, or when "
        "every pirate is sunk. The pirates win by taking her. She has no guns.",
    ),
    Lesson(
        portrait(Side.TREASURE, Kind.CARAVEL),
        "Leaving harbour",
        "Each fleet forms up round its start square, and the ship on that square moves first. "
        "A ship that shows an anchor must sail to the start square before going anywhere else.",
    ),
    Lesson(
        portrait(Side.TREASURE, Kind.GALLEON),
        "Sailing",
        "Sides take turns to move one ship one square, in any of eight directions. Click a ship, "
        "then a dot. An orange diamond is a square where the enemy could fire on her.",
    ),
    Lesson(
        portrait(Side.PIRATES, Kind.FRIGATE),
        "Firing",
        "Instead of sailing, a ship may fire in a straight line, as far as her badge says. "
        "She never misses, and takes her victim's square. Land and ships block the shot.",
    ),
    Lesson(
        portrait(Side.PIRATES, Kind.CARACK),
        "The port's guns",
        "The hatched water round the port is guarded. A pirate may enter it only by firing, and "
        "once there may only fire again or sail away. The guns themselves sink nobody.",
    ),
    Lesson(
        portrait(Side.PIRATES, Kind.GALLEON),
        "Stand-offs",
        "Nobody wins if a position comes up three times, or after 80 moves (40 a side) with no "
        "ship taken and the Treasure Ship no nearer port. A side with no move passes.",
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
    guide=_GUIDE,
    preview=preview,
    scene=RaidScene,
)
