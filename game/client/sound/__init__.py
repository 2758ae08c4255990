"""Every sound is synthesised when first wanted. With no audio device the game is silent."""

from game.client.sound.cues import Cue, Setting
from game.client.sound.speaker import Speaker

__all__ = ["Cue", "Setting", "Speaker"]
