"""This says where the sound files are, and what the bake promises the player about them."""

from pathlib import Path

from game.api import folders
from game.client.audio.cues import Cue, Soundscape

FOLDER = folders.SPRITES.with_name("sounds") / "baked"
SAMPLE_RATE = 44_100

# The mixer adds these three, and clips at 1, so no file peaks above its share.
MUSIC_PEAK = 0.32
AMBIENCE_PEAK = 0.1
EFFECT_PEAK = 0.58

# A battle theme is a loop of equal sections, so that it can be entered on any one's first beat.
BATTLE_SECTIONS = 4
BATTLE_SECTION_SECONDS = 14.0

_TAKES = {
    Cue.CANNON: 6,
    **dict.fromkeys((Cue.TIMBER, Cue.SPOUT, Cue.STEEL, Cue.SAIL), 4),
    **dict.fromkeys((Cue.CLICK, Cue.TALLY, Cue.DICE, Cue.COINS, Cue.MUSKET), 3),
    **dict.fromkeys((Cue.STONE, Cue.THUD, Cue.SAIL_RIP, Cue.MAST_FALL, Cue.MARCHING), 3),
    **dict.fromkeys((Cue.SPLASH, Cue.RAM, Cue.SINKING, Cue.GRAPNEL, Cue.CHEER), 2),
    **dict.fromkeys((Cue.FIRE, Cue.OARS, Cue.CHARGE, Cue.HAMMER), 2),
    **dict.fromkeys((Cue.CARD, Cue.MUSTER), 3),
}


def _path(kind: str, name: str) -> Path:
    return FOLDER / f"{kind}-{name.lower().replace('_', '-')}.ogg"


def takes(cue: Cue) -> list[Path]:
    return [_path("effect", f"{cue.name}-{take + 1}") for take in range(_TAKES.get(cue, 1))]


def ambience(soundscape: Soundscape) -> Path:
    return _path("ambience", soundscape.name)


def calm_music(soundscape: Soundscape) -> Path:
    return _path("music", soundscape.name)


def battle_music(soundscape: Soundscape) -> Path:
    return _path("battle", soundscape.name)
