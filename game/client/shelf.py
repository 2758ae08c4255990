"""The player's saved games. What a player calls one is kept inside it, never made a path."""

import secrets
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path

from game import api
from game.api import folders
from game.api.modes import MODES
from game.client.session import Session
from game.core.errors import FileError

_AUTOSAVES_KEPT = 6


class Shelved:
    """A file on the shelf. It is read only when looked at."""

    def __init__(self, path: Path, written: float) -> None:
        self.path = path
        self.written = written

    @cached_property
    def content(self) -> Session | FileError:
        try:
            return Session.of(api.load(self.path))
        except FileError as error:
            return error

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
        return f"{match.board.title} · {players}{' · finished' if match.result else ''}"


def games() -> list[Shelved]:
    """The newest first."""
    found = []
    with suppress(OSError):
        for path in folders.saves().glob("*.json"):
            with suppress(OSError):
                found.append(Shelved(path, path.stat().st_mtime))
    return sorted(found, key=lambda game: game.written, reverse=True)


def to_continue() -> Shelved | None:
    """The newest game that is not over. A damaged one is offered too, so that it is told of."""
    over: set[str] = set()
    for game in games():
        if isinstance(game.content, FileError):
            return game
        if game.content.match.result:
            over.add(game.content.company.slot)
        elif game.content.company.slot not in over:
            return game
    return None


def suggested_name(session: Session) -> str:
    return session.company.name or f"{MODES[session.match.mode].title}, {session.match.board.title}"


def save(session: Session, name: str) -> Path:
    """Always to a new file, so that no earlier save is lost."""
    session.company.name = name
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    path = folders.saves() / f"{session.match.mode}-{stamp}-{secrets.token_hex(2)}.json"
    session.save(path)
    return path


def autosave(session: Session) -> None:
    """Each game has its own file, so beginning another does not cost this one."""
    session.save(folders.saves() / f"auto-{session.company.slot}.json")
    for old in [game for game in games() if game.automatic][_AUTOSAVES_KEPT:]:
        with suppress(OSError):
            old.path.unlink()


def discard(game: Shelved) -> None:
    try:
        game.path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError.from_os(game.path, "deleted", error) from None
