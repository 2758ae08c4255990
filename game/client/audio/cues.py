"""These are the names by which the rest of the client asks for sound."""

from enum import Enum, auto
from typing import Protocol


class Cue(Enum):
    """A cue is a sound effect, which has one take or several."""

    CLICK = auto()
    REFUSAL = auto()
    TALLY = auto()  # a figure counting up
    DICE = auto()
    COINS = auto()
    CARD = auto()  # a card or a page
    BELL = auto()
    HAMMER = auto()  # building or mending
    SAIL = auto()
    OARS = auto()
    SPLASH = auto()  # something large going into the sea
    RAM = auto()
    MAST_FALL = auto()
    SINKING = auto()
    GRAPNEL = auto()
    CANNON = auto()
    MUSKET = auto()
    TIMBER = auto()  # a ball in a hull
    STONE = auto()  # a ball on a fort
    THUD = auto()  # a ball on earth
    SPOUT = auto()  # a ball in the water
    SAIL_RIP = auto()
    FIRE = auto()
    STEEL = auto()
    CHEER = auto()
    CHARGE = auto()  # a drum
    MUSTER = auto()  # a few taps on a drum
    MARCHING = auto()
    FANFARE = auto()
    LAMENT = auto()
    LESSON_DONE = auto()


# In a game, any of these means that a fight is on.
FIGHT_CUES = frozenset({Cue.CANNON, Cue.MUSKET, Cue.RAM, Cue.GRAPNEL, Cue.STEEL, Cue.CHARGE})
# These are tunes themselves, so the music makes way for them.
JINGLES = frozenset({Cue.FANFARE, Cue.LAMENT, Cue.LESSON_DONE})


class Soundscape(Enum):
    """A soundscape is the ambience and music behind a screen. Each game's has a battle theme."""

    TITLE = auto()
    RAID = auto()
    SKIRMISH = auto()
    CONQUEST = auto()
    CAREER = auto()
    DUEL = RAID  # wind in the rigging


class PlaySound(Protocol):
    """A scene hands this to whatever it animates."""

    def __call__(self, cue: Cue, x: float | None = None) -> None:
        """Play a cue from the pixel column `x`, or from the middle."""
