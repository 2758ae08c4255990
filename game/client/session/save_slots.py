"""Manages saved games and autosaves. A save's name is kept inside it, and is never made a path."""

import re
import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property, lru_cache, partial
from pathlib import Path

from game import api
from game.api import folders
from game.api.modes import MODES
from game.client.session.session import Session
from game.core import files, retry, saves
from game.core.errors import FileError
from game.core.letters import trimmed

BRIEF = "brief_"  # begins the session id of a game of a few minutes
_GAMES_KEPT = 10  # by autosave; finished ones make room first, and then brief ones
_COPIES_KEPT = 3  # of each
_AUTOSAVE = re.compile(r"(auto-\w+?)(?:-(\d{1,9}))?(-over)?\.json")
_STALE = 24 * 3600  # seconds after which a half-written file is nobody's

_found_finished: set[tuple[Path, str, float]] = set()  # so that no visit loads them again


class SaveSlot:
    """Stands for one game in the Load list. Its file is read only when `content` is asked for."""

    def __init__(self, folder: Path, names: Sequence[str], written: float, size: int) -> None:
        self.names = names  # an autosave has several copies, the newest first
        self.written, self.size = written, size
        self.key = (folder, names[0], written)
        self.newest_copy_error: FileError | None = None  # if an older copy had to do

    @cached_property
    def paths(self) -> list[Path]:
        return [self.key[0] / name for name in self.names]

    @property
    def path(self) -> Path:
        return self.paths[0]

    @property
    def is_read(self) -> bool:
        return "content" in vars(self)

    @property
    def said_to_be_over(self) -> bool | None:
        if auto := _AUTOSAVE.fullmatch(self.names[0]):
            return bool(auto[3])
        return _says_over(*self.key)

    @cached_property
    def content(self) -> Session | FileError:
        errors: list[FileError] = []
        for path in self.paths:
            try:
                session = Session.of(api.load(path))
            except FileError as error:
                errors.append(error)
                continue
            self.newest_copy_error = next(iter(errors), None)
            # Its first autosave replaces these. Any other save is the start of a new line of play.
            session.autosaves = self.paths[len(errors) :][::-1] * self.automatic
            return session
        return errors[0]

    @property
    def unfinished(self) -> bool:
        return isinstance(self.content, Session) and not self.content.match.result

    @property
    def automatic(self) -> bool:
        return bool(_AUTOSAVE.fullmatch(self.names[0]))

    @property
    def name(self) -> str:
        if isinstance(self.content, FileError):
            return self.path.name
        if self.automatic:
            return f"{MODES[self.content.match.mode].title}, autosave"
        return trimmed(self.content.data.name) or self.path.stem

    @property
    def when(self) -> str:
        return datetime.fromtimestamp(self.written).strftime("%d %b %H:%M").lstrip("0")


def games(known: Iterable[SaveSlot] = ()) -> list[SaveSlot]:
    """Return the saved games, newest first. Unchanged ones in `known` are not read again."""
    kept = {(game.names[0], game.written): game for game in known if game.is_read}
    folder, copies = folders.saves(), defaultdict[str, list[tuple[int, float, str, int]]](list)
    for entry in files.visible(folder):
        if entry.name.lower().endswith(".json"):
            auto = _AUTOSAVE.fullmatch(entry.name)
            with suppress(OSError):
                facts, number = entry.stat(), int(auto[2] or 0) if auto else 0
                copy = (number, facts.st_mtime, entry.name, facts.st_size)
                copies[auto[1] if auto else entry.name].append(copy)
    found = []
    for each in copies.values():
        each.sort(reverse=True)
        _, written, name, size = each[0]
        names = [copy[2] for copy in each]
        found.append(kept.get((name, written)) or SaveSlot(folder, names, written, size))
    return sorted(found, key=lambda game: game.written, reverse=True)


def to_continue(newest_first: Iterable[SaveSlot]) -> SaveSlot | None:
    """Return the newest unfinished game, without loading those that say they are over.

    An older save does not say. Once one of those turns out to be finished, the rest are passed
    over, since a game in progress has an autosave too.
    """
    passing_over = False
    for game in newest_first:
        said = game.said_to_be_over
        if said or (said is None and passing_over):
            continue
        if game.key not in _found_finished:
            if game.unfinished:
                return game
            if isinstance(game.content, Session):
                _found_finished.add(game.key)
        passing_over |= game.key in _found_finished
    return None


@lru_cache(maxsize=2**14)
def _says_over(folder: Path, name: str, written: float) -> bool | None:
    return saves.is_over(folder / name)


def suggested_name(session: Session) -> str:
    match = session.match
    return trimmed(session.data.name) or f"{MODES[match.mode].title}, {match.board.title}"


def save(session: Session, name: str) -> Path:
    session.data.name = name
    path = new_file(folders.saves(), session.match.mode, ".json")
    session.save(path)
    session.unsaved &= not session.autosave_error  # this stands in for autosaves that fail
    return path


def new_file(folder: Path, kind: str, suffix: str) -> Path:
    """Return a new path in `folder`, made unique by a timestamp and a random suffix."""
    return folder / f"{kind}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}{suffix}"


def autosave(session: Session) -> Path | None:
    """Write an autosave named by the session's id, so that no other window can replace it.

    A campaign's mission is kept with its voyage instead, where no later game can push it out.
    """
    over = "-over" * bool(session.match.result)
    path = folders.saves() / f"auto-{session.session_id}-{session.times_saved + 1}{over}.json"
    try:
        if session.voyage:
            session.save_to_voyage()
        else:
            session.save(path)
    except FileError as error:
        session.autosave_error = error
        raise
    session.unsaved, session.autosave_error = False, None
    if session.voyage:
        return None
    session.times_saved += 1
    first = session.times_saved == 1
    session.autosaves = [*(_take_over_autosave(session) if first else session.autosaves), path]
    while len(session.autosaves) > _COPIES_KEPT:
        _remove(session.autosaves.pop(0))
    if first:
        _prune_autosaves(path)
    return path


def _take_over_autosave(session: Session) -> list[Path]:
    """Rename the autosave that was loaded as this session's, and delete older ones."""
    if not session.autosaves:
        return []
    *earlier, loaded = session.autosaves
    _remove(*earlier)
    own = loaded.with_name(f"auto-{session.session_id}-0.json")
    with suppress(OSError):  # another window may have got there first
        return [retry.while_in_use(partial(loaded.replace, own))]
    return []


def _prune_autosaves(newest: Path) -> None:
    """Delete old games' autosaves. Unreadable ones may be a later version's, and stay."""
    others = [game for game in games() if game.automatic and game.path != newest]
    others.sort(key=lambda game: (game.path.stem.endswith("-over"), BRIEF in game.path.stem))
    for old in others[_GAMES_KEPT - 1 :]:
        if isinstance(old.content, Session) and not old.newest_copy_error:
            _remove(*old.paths)
    with suppress(OSError):
        drafts = folders.saves().glob(".*.tmp")
        _remove(*(draft for draft in drafts if time.time() - draft.stat().st_mtime > _STALE))


def _remove(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            retry.while_in_use(path.unlink)
