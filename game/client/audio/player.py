"""This opens the audio device, and plays effects, ambience and music at the chosen volumes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame.mixer import Channel

from game.client.audio.ambience import AmbiencePlayer
from game.client.audio.cues import JINGLES, Cue, Soundscape
from game.client.audio.effects import EffectPlayer
from game.client.audio.files import SAMPLE_RATE
from game.client.audio.music import MusicPlayer
from game.client.session.settings import Settings

_CHANNELS = 32
_BUFFER = 1024  # samples


@contextmanager
def _suppress_stderr() -> Iterator[None]:
    """Hide what the audio library prints when there is no device, which looks like a crash."""
    with Path(os.devnull).open("wb") as sink:
        terminal = os.dup(2)
        os.dup2(sink.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(terminal, 2)
            os.close(terminal)


class AudioPlayer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        try:
            with _suppress_stderr():
                pygame.mixer.init(SAMPLE_RATE, -16, 2, _BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self.working = False
            return
        self.working = True
        pygame.mixer.set_num_channels(_CHANNELS)
        self.ambience = AmbiencePlayer(Channel(0))
        self.effects = EffectPlayer(map(Channel, range(1, _CHANNELS)))
        self.music = MusicPlayer()

    def play(self, cue: Cue, pan: float = 0.0) -> None:
        """Play a cue, placed between the left (-1) and the right (1)."""
        if self.working and (volume := self._settings.loudness(music=False)):
            seconds = self.effects.play(cue, pan, volume)
            if cue in JINGLES:
                self.music.pause_for(seconds)

    def raise_battle_music(self) -> None:
        """Bring in the battle theme, which falls back some seconds after the last call."""
        if self.working:
            self.music.raise_battle()

    def update(self, soundscape: Soundscape, elapsed: float) -> None:
        """Advance the fades towards that soundscape. The loop calls this once a frame."""
        if not self.working:
            return
        volume = self._settings.loudness(music=False)
        self.ambience.update(soundscape, elapsed, volume)
        if not self.ambience.decoding:
            self.effects.update(volume)
            self.music.update(soundscape, elapsed, self._settings.loudness(music=True))
