"""This package plays the files that `python -m sounds` bakes. With no device the game is silent."""

from game.client.audio.cues import FIGHT_CUES, Cue, PlaySound, Soundscape
from game.client.audio.player import AudioPlayer

__all__ = ["FIGHT_CUES", "AudioPlayer", "Cue", "PlaySound", "Soundscape"]
