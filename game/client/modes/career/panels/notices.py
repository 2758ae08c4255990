"""Shows the momentous lines of the log as notices, one at a time and in order."""

from collections.abc import Callable
from functools import partial

from game.client.app.app import App
from game.client.base.clock import Script
from game.client.base.repeats import RepeatDetector
from game.client.dialogs.notice import Notice, Picture
from game.client.modes.career.panels.journal import Line
from game.client.modes.career.view import looks, sets
from game.client.session.session import Session
from game.rules.career.data import calendar
from game.rules.career.data.tables.quests import CONTRACTS, PEOPLE


class Notices:
    def __init__(
        self, app: App, session: Session, repeats: RepeatDetector, today: Callable[[], int]
    ) -> None:
        self._app, self._session, self._today = app, session, today
        self._repeats = repeats
        self._last: Notice | None = None
        self.pending: list[Line] = []

    @property
    def showing(self) -> bool:
        return self._app.scene is self._last

    @property
    def unread(self) -> bool:
        return bool(self.pending) or self.showing

    def wait(self, skipping: Callable[[], bool], before_each: Callable[[], None]) -> Script:
        """Hold an animation until every notice has been read, or until it is skipped."""
        while self.unread and not skipping():
            if not self.showing:
                before_each()
                self.open_next()
            yield

    def open_next(self) -> None:
        """Show the oldest notice to a player, with its date if a skip has left that behind."""
        line = self.pending.pop(0)
        dated = f"{line.heading}, {calendar.format_day(line.day)}"
        if self._session.humans:
            heading = line.heading if line.day == self._today() else dated
            self._last = Notice(
                self._app, heading, line.words, repeats=self._repeats, picture=_picture(line)
            )
            self._app.open(self._last)


def _picture(line: Line) -> Picture | None:
    match line.event and line.event.entry, line.event and line.event.values:
        case "contract-done", {"contract": str(key), "patron": str(patron)}:
            place = sets.OF_GOALS[CONTRACTS.kinds[key].goal]
            return partial(sets.vignette, place, PEOPLE[patron].face)
        case "dug-up", _:
            return partial(sets.vignette, "beach", looks.icon("gold"))
        case "siege-lifted" | "haven-held", _:
            return partial(sets.vignette, "cove", looks.file("ensign-pirate"))
    return None
