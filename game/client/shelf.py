"""The player's saved games. What a player calls one is kept inside it, never made a path."""

import re
import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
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

_GAMES_KEPT = 10  # by autosave; finished ones make room first
_COPIES_KEPT = 3  # of each
_AUTOSAVE = re.compile(r"(auto-\w+?)(?:-(\d{1,9}))?(-over)?\.json")
_STALE = 24 * 3600  # seconds after which a half-written file is nobody's


class Shelved:
    """A game on the shelf. It is read only when looked at."""

    def __init__(self, paths: Sequence[Path], written: float) -> None:
        self.paths = list(paths)  # an autosave has several copies, the newest first
        self.written = written
        self.passed_over: FileError | None = None  # the newest copy, if an older one had to do

    @property
    def path(self) -> Path:
        return self.paths[0]

    @cached_property
    def content(self) -> Session | FileError:
        errors: list[FileError] = []
        for path in self.paths:
            try:
                session = Session.of(api.load(path))
            except FileError as error:
                errors.append(error)
                continue
            self.passed_over = next(iter(errors), None)
            # Its first autosave replaces these. Any other save is the start of a new line of play.
            session.autosaves = self.paths[len(errors) :][::-1] * self.automatic
            return session
        return errors[0]

    @property
    def unfinished(self) -> bool:
        return isinstance(self.content, Session) and not self.content.match.result

    @property
    def automatic(self) -> bool:
        return bool(_AUTOSAVE.fullmatch(self.path.name))

    @property
    def name(self) -> str:
        if isinstance(self.content, FileError):
            return self.path.name
        if self.automatic:
            return f"{MODES[self.content.match.mode].title}, autosave"
        return self.content.company.name or self.path.stem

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
    copies: dict[str, list[tuple[int, float, Path]]] = defaultdict(list)
    with suppress(OSError):
        for path in folders.saves().glob("*.json"):
            auto = _AUTOSAVE.fullmatch(path.name)
            with suppress(OSError):
                copy = (int(auto[2] or 0) if auto else 0, path.stat().st_mtime, path)
                copies[auto[1] if auto else path.name].append(copy)
    found = []
    for each in copies.values():
        each.sort(reverse=True)
        _, written, path = each[0]
        found.append(kept.get((path, written)) or Shelved([copy[2] for copy in each], written))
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


def autosave(session: Session) -> Path:
    """Under a name that only this sitting uses, so that no other window can write over it."""
    over = "-over" * bool(session.match.result)
    path = folders.saves() / f"auto-{session.sitting}-{session.times_saved + 1}{over}.json"
    session.save(path)
    session.times_saved += 1
    first = session.times_saved == 1
    session.autosaves = [*(_adopted(session) if first else session.autosaves), path]
    while len(session.autosaves) > _COPIES_KEPT:
        _remove(session.autosaves.pop(0))
    if first:
        _make_room(path)
    return path


def _adopted(session: Session) -> list[Path]:
    """The copy that it was loaded from becomes its own oldest, and the earlier ones go."""
    if not session.autosaves:
        return []
    *earlier, loaded = session.autosaves
    _remove(*earlier)
    with suppress(OSError):  # another window may have got there first
        return [loaded.replace(loaded.with_name(f"auto-{session.sitting}-0.json"))]
    return []


def _make_room(newest: Path) -> None:
    """One that cannot be read is left alone, as a later version may have written it."""
    others = [game for game in games() if game.automatic and game.path != newest]
    others.sort(key=lambda game: game.path.stem.endswith("-over"))
    for old in others[_GAMES_KEPT - 1 :]:
        if isinstance(old.content, Session) and not old.passed_over:
            _remove(*old.paths)
    with suppress(OSError):
        drafts = folders.saves().glob(".*.tmp")
        _remove(*(draft for draft in drafts if time.time() - draft.stat().st_mtime > _STALE))


def _remove(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
