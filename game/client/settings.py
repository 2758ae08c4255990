"""What a player sets once and expects to stay."""

from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.api import folders
from game.client import commands, stored
from game.core.errors import FileError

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
    window: tuple[int, int] | None = None  # its size when it was last closed
    names: list[str] = []  # of the people who last played, by seat

    def loudness(self, *, music: bool) -> float:
        on, volume = (self.music, self.music_volume) if music else (self.sound, self.sound_volume)
        return on * (volume / 100) ** 2  # nearer to how it is heard


def _path() -> Path:
    return folders.home() / "settings.json"


def load() -> Settings:
    chosen = stored.read(_path(), "settings file", Settings, _as_meant) or Settings()
    try:
        chosen.keys = commands.checked(chosen.keys)
    except ValueError as error:
        raise FileError(_path(), f"keys: {error}") from None
    return chosen


def _as_meant(content: object) -> object:
    """Letter case and stray spaces do not count, except in people's names."""
    if isinstance(content, str):
        word = content.strip().lower()
        return {"on": True, "yes": True, "off": False, "no": False}.get(word, word)
    if not isinstance(content, dict):
        return content
    return {_name(key.strip().lower()): _as_meant(value) for key, value in content.items()}


def _name(typed: str) -> str:
    """A slip such as "color_blind" or "full screen" can mean only one setting."""
    return next(iter(get_close_matches(typed, Settings.__struct_fields__, 1, 0.9)), typed)


def keep(settings: Settings) -> None:
    """A file that cannot be read is set aside, and not lost."""
    try:
        load()
    except FileError:
        with suppress(OSError):
            _path().replace(_path().with_suffix(".unreadable.json"))
    stored.write(_path(), settings)
