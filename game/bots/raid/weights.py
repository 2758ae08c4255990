"""Defines the evaluation weights, and how hard each level searches."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Holds the evaluation weights, found by self-play. Distances are moves round land."""

    hulls: tuple[int, ...] = (0, 285, 430, 490)  # a ship's value, by gun range
    harbour: int = 55  # lost while a ship has not put to sea
    treasure: int = 500  # makes the opening about level, so a stand-off can be weighed against it
    voyage: int = 32  # for each move that the Treasure Ship is from port
    landfall: int = 240  # the Treasure Ship's last moves count for more

    escort_close: int = 20  # for each move that an escort strays
    escort_route: int = 5  # for each move of detour that an escort's square would add to the voyage
    escort_ahead: int = 15  # for each move that an escort is from port

    pirate_close: int = 8
    pirate_route: int = 10
    pirate_ahead: int = 0
    pirate_astern: int = 26  # for each move that a pirate is too late to cut the Treasure Ship off
    pirate_alongside: int = 50  # for each of a pirate's last two moves towards the Treasure Ship

    contempt: int = 200  # how much worse than level a stand-off seems


class Skill(NamedTuple):
    nodes: int  # searched for each move
    max_depth: int
    noise: int  # moves whose scores are this close may be chosen either way
    oversights: int = 0  # percent of moves on which the enemy's long guns are overlooked


SKILLS = {
    "easy": Skill(nodes=1_000, max_depth=2, noise=45, oversights=50),
    "normal": Skill(nodes=5_500, max_depth=30, noise=6),
    "hard": Skill(nodes=120_000, max_depth=30, noise=6),
}
