"""Locate the game's assets and the player's folders."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the assets inside the package; a clone has them beside it.
_ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent

MAPS = _ASSETS / "maps"
DOCS = _ASSETS / "docs"
SPRITES = _ASSETS / "sprites"


def home() -> Path:
    """Return the player's data folder, which `FOURWINDS_HOME` overrides."""
    from platformdirs import user_data_path

    chosen = os.environ.get("FOURWINDS_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("fourwinds", appauthor=False)


def fleets() -> Path:
    return home() / "fleets"


def saves() -> Path:
    return home() / "saves"


def maps() -> Path:
    return home() / "maps"


def voyages() -> Path:
    return home() / "voyages"


def logs() -> Path:
    return home() / "logs"
