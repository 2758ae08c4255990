"""The player's saved games. What a player calls one is kept inside it, never made a path."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path

from game import api
from game.api import folders
from game.api.modes import MODES
from game.client.catalogue import listings
from game.client.session import Session
from game.core.errors import FileError

_AUTOSAVES_KEPT = 10  # finished games make room first


class Shelved:
    """A file on the shelf. It is read only when looked at."""

    def __init__(self, path: Path, written: float) -> None:
        self.path = path
        self.written = written

    @cached_property
    def content(self) -> Session | FileError:
        try:
            session = Session.of(api.load(self.path))
        except FileError as error:
            return error
        # Playing on from any other save is a new line of play, and must not replace the old one.
        session.autosave = self.path if self.automatic else None
        return session

    @property
    def unfinished(self) -> bool:
        return isinstance(self.content, Session) and not self.content.match.result

    @property
    def automatic(self) -> bool:
        return self.path.name.startswith("auto-")

    @property
    def name(self) -> str:
        if isinstance(self.content, FileError):
            return self.path.name
        return "Autosave" if self.automatic else self.content.company.name or self.path.stem

    @property
    def when(self) -> str:
        return datetime.fromtimestamp(self.written).strftime("%d %b %H:%M").lstrip("0")

    @property
    def details(self) -> str:
        if isinstance(self.content, FileError):
            return "This file cannot be opened"
        match = self.content.match
        players = " v ".join(self.content.name(seat) for seat in range(match.players))
        progress = "finished" if match.result else listings()[match.mode].progress(match.view(None))
        return f"{match.board.title} · {players} · {progress}"


def games(known: Iterable[Shelved] = ()) -> list[Shelved]:
    """The newest first. Any of `known` that is unchanged is kept, and so not read again."""
    kept = {(game.path, game.written): game for game in known}
    found = []
    with suppress(OSError):
        for path in folders.saves().glob("*.json"):
            with suppress(OSError):
                written = path.stat().st_mtime
                found.append(kept.get((path, written)) or Shelved(path, written))
    return sorted(found, key=lambda game: game.written, reverse=True)


def suggested_name(session: Session) -> str:
    return session.company.name or f"{MODES[session.match.mode].title}, {session.match.board.title}"


def save(session: Session, name: str) -> Path:
    session.company.name = name
    path = new_file(folders.saves(), session.match.mode, ".json")
    session.save(path)
    return path


def new_file(folder: Path, kind: str, suffix: str) -> Path:
    """So that nothing earlier is lost."""
    return folder / f"{kind}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}{suffix}"


def autosave(session: Session) -> None:
    """Each game has its own file, so beginning another does not cost this one."""
    first = session.autosave is None
    session.autosave = session.autosave or folders.saves() / f"auto-{secrets.token_hex(4)}.json"
    session.save(session.autosave)
    if first:
        others = [game for game in games() if game.automatic and game.path != session.autosave]
        others.sort(key=lambda game: not game.unfinished)
        for old in others[_AUTOSAVES_KEPT - 1 :]:
            with suppress(OSError):
                old.path.unlink()
