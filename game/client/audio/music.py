"""This streams the music, and changes between a game's calm music and its battle theme."""

from math import inf
from pathlib import Path

from pygame.mixer import music

from game.client.audio import files
from game.client.audio.cues import Soundscape

# These are all in seconds.
QUICK_FADE = 0.4
_SLOW_FADE = 3.0
_BATTLE_HOLD = 12.0  # from the last call until the battle theme begins to fade
_LONG_BATTLE_HOLD = 36.0  # used when the last lull proved short
_SHORT_LULL = 20.0
_REWIND = 2.0  # calm music resumes this far before the place where it stopped


class MusicPlayer:
    def __init__(self) -> None:
        self.playing: Path | None = None
        self._soundscape = Soundscape.TITLE
        self._time = 0.0
        self._level = 0.0
        self._fade_in = QUICK_FADE
        self._positions: dict[Path, float] = {}  # where each file was, or will next be, started
        self._battle_hold = _BATTLE_HOLD
        self._battle_until = self._silent_until = -inf

    def raise_battle(self) -> None:
        lull = self._time - self._battle_until
        if lull > 0:
            self._battle_hold = _LONG_BATTLE_HOLD if lull < _SHORT_LULL else _BATTLE_HOLD
        self._battle_until = self._time + self._battle_hold

    def pause_for(self, seconds: float) -> None:
        """End any battle, and keep silent for that long."""
        self._battle_until = -inf
        self._silent_until = max(self._silent_until, self._time + seconds)

    def update(self, soundscape: Soundscape, elapsed: float, volume: float) -> None:
        self._time += elapsed
        if soundscape is not self._soundscape:
            self._soundscape, self._battle_until = soundscape, -inf
        if self.playing and not music.get_busy():  # the calm music has played to its end
            self._positions[self.playing], self.playing = 0, None
        wanted = self._wanted() if volume else None
        if self.playing == wanted:
            self._level = min(1, self._level + elapsed / self._fade_in)
        elif self.playing:
            peace = self._in_battle and wanted == files.calm_music(soundscape)
            self._level -= elapsed / (_SLOW_FADE if peace else QUICK_FADE)
            if self._level <= 0:
                self._stop(self.playing)
        elif wanted:
            self._start(wanted)
        music.set_volume(volume * max(0, self._level))

    @property
    def _in_battle(self) -> bool:
        return self.playing == files.battle_music(self._soundscape)

    def _wanted(self) -> Path | None:
        if self._time < self._silent_until:
            return None
        if self._time < self._battle_until and self._soundscape is not Soundscape.TITLE:
            return files.battle_music(self._soundscape)
        return files.calm_music(self._soundscape)

    def _start(self, path: Path) -> None:
        self.playing, self._level = path, 0
        position = self._positions.setdefault(path, 0)
        self._fade_in = _SLOW_FADE if position and not self._in_battle else QUICK_FADE
        music.load(path)
        music.set_volume(0)
        music.play(loops=-1 if self._in_battle else 0, start=position)

    def _stop(self, path: Path) -> None:
        """Stop, and note where to go on: calm music in place, a battle at its next section."""
        reached = self._positions[path] + music.get_pos() / 1000
        if path in map(files.battle_music, Soundscape):
            section = (reached // files.BATTLE_SECTION_SECONDS + 1) % files.BATTLE_SECTIONS
            self._positions[path] = section * files.BATTLE_SECTION_SECONDS
        else:
            self._positions[path] = max(self._positions[path], reached - _REWIND)
        self.playing = None
        music.stop()
