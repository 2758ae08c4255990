"""Reads and writes the player's settings."""

from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.api import folders
from game.client.base import helm_input, input
from game.client.session import json_store
from game.core import files
from game.core.errors import FileError
from game.core.letters import trimmed

Speed = Literal["normal", "fast", "instant"]
Scale = Literal["small", "medium", "large", "larger", "largest"]
CloseUps = Literal["always", "important", "never"]
Volume = Annotated[int, Meta(ge=0, le=100)]

SCALES: dict[Scale, float] = {
    "small": 0.7, "medium": 0.85, "large": 1.0, "larger": 1.1, "largest": 1.2,
}  # fmt: skip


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
    close_ups: CloseUps = "important"
    follow_camera: bool = True  # the camera frames each action
    colour_blind: bool = False
    keys: dict[str, str] = {}  # only those that are not the usual
    window: tuple[int, int] | None = None  # its size when it was last closed
    names: list[str] = []  # of the people who last played, by seat
    helm_keys: dict[str, str] = {}  # for a battle in real time; only those that are not the usual
    battle_speed: Annotated[int, Meta(ge=25, le=200)] = 100  # percent of real time
    assisted_aim: list[int] = []  # the people who have it, counted from 1

    def loudness(self, *, music: bool) -> float:
        on, volume = (self.music, self.music_volume) if music else (self.sound, self.sound_volume)
        return on * (volume / 100) ** 2  # nearer to how it is heard


def _path() -> Path:
    return folders.home() / "settings.json"


def load() -> Settings:
    chosen = json_store.read(_path(), "settings file", Settings, _normalized) or Settings()
    for name, checked in (("keys", input.checked), ("helm_keys", helm_input.checked)):
        try:
            setattr(chosen, name, checked(getattr(chosen, name)))
        except ValueError as error:
            raise FileError(_path(), f"{name}: {error}") from None
    chosen.names = [trimmed(name) for name in chosen.names]
    return chosen


def _normalized(content: object) -> object:
    """Return the content in lower case and trimmed, except for people's names."""
    if isinstance(content, str):
        word = content.strip().lower()
        return {"on": True, "yes": True, "off": False, "no": False}.get(word, word)
    if not isinstance(content, dict):
        return content
    return {_name(key.strip().lower()): _normalized(value) for key, value in content.items()}


def _name(typed: str) -> str:
    """Return the setting that a slip such as "color_blind" or "full screen" must mean."""
    return next(iter(get_close_matches(typed, Settings.__struct_fields__, 1, 0.9)), typed)


def save(settings: Settings) -> None:
    """Write the settings. A present file that cannot be read is renamed first, and so not lost."""
    try:
        load()
    except FileError:
        files.set_aside(_path(), "unreadable")
    json_store.write(_path(), settings)
