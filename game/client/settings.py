"""What a player sets once and expects to stay."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.api import folders
from game.client import stored

Speed = Literal["normal", "fast", "instant"]
Scale = Literal["large", "medium", "small"]
Volume = Annotated[int, Meta(ge=0, le=100)]

SCALES: dict[Scale, float] = {"large": 1.0, "medium": 0.85, "small": 0.7}


class Settings(Struct):
    version: Literal[1] = 1
    speed: Speed = "normal"
    sound: bool = True
    music: bool = True
    full_screen: bool = False
    choose_masts: bool = False  # otherwise a hit takes the poorest gun
    sound_volume: Volume = 100
    music_volume: Volume = 100
    scale: Scale = "large"
    reduced_motion: bool = False
    colour_blind: bool = False
    keys: dict[str, str] = {}  # only those that are not the usual
    names: list[str] = []  # of the people who last played, by seat

    def loudness(self, *, music: bool) -> float:
        on, volume = (self.music, self.music_volume) if music else (self.sound, self.sound_volume)
        return on * (volume / 100) ** 2  # nearer to how it is heard


def _path() -> Path:
    return folders.home() / "settings.json"


def load() -> Settings:
    return stored.read(_path(), "settings file", Settings) or Settings()


def keep(settings: Settings) -> None:
    stored.write(_path(), settings)
