"""What a player sets once and expects to stay."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from game.api import folders
from game.core import files
from game.core.errors import FileError
from game.core.rules import plainly

Speed = Literal["normal", "fast", "instant"]


class Settings(Struct):
    version: Literal[1] = 1
    speed: Speed = "normal"
    sound: bool = True
    music: bool = True
    full_screen: bool = False
    choose_masts: bool = False  # otherwise a hit takes the poorest gun


def _path() -> Path:
    return folders.home() / "settings.json"


def load() -> Settings:
    if not _path().is_file():
        return Settings()
    try:
        return msgspec.convert(files.read_json(_path(), "settings file"), Settings)
    except msgspec.ValidationError as error:
        raise FileError(_path(), plainly(error)) from None


def keep(settings: Settings) -> None:
    files.write_bytes(_path(), msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
