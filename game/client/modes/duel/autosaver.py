"""Autosaves a battle on a thread, so that no frame waits for the disk."""

from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy

from game.client.session import save_slots
from game.client.session.session import Session
from game.core.errors import FileError

_WRITER = ThreadPoolExecutor(1)


class Autosaver:
    def __init__(self, session: Session, *, brief: bool) -> None:
        """The autosave of a `brief` game is dropped before that of any longer one."""
        self._session, self._copy = session, copy(session)  # the thread sees only the copy
        self._copy.session_id = save_slots.BRIEF * brief + session.session_id
        self._saving: Future[FileError | None] | None = None
        self._saved = len(session.match.log) if session.match.result else -1  # actions

    @property
    def error(self) -> FileError | None:
        """Return why the last save that has ended failed, if it did."""
        return self._copy.autosave_error

    def start(self) -> None:
        """Begin to save the battle as it stands, unless a save is under way or nothing is new."""
        match = self._session.match
        if self._saving and not self._saving.done():
            return
        if self._saving:
            self._saving.result()  # raises if the thread met a bug
        if self._saved != len(match.log) or self.error:
            self._saved = len(match.log)
            self._copy.match = match.after(self._saved)
            self._saving = _WRITER.submit(self._save)

    def finish(self) -> FileError | None:
        """Save the battle as it stands, wait for that, and return the error if it failed."""
        if self._saving:
            self._saving.result()
        self.start()
        return self._saving.result() if self._saving else None

    def _save(self) -> FileError | None:
        try:
            save_slots.autosave(self._copy)
        except FileError as error:
            return error
        return None
