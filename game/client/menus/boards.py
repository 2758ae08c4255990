"""Lists the boards that a game can be played on. One of the player's is read only when reached."""

import html
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from game.api import maps
from game.api.modes import MODES
from game.core import files
from game.core.board import Board
from game.core.errors import FileError

# A property's value as Tiled writes it, in XML or in JSON.
_MODE = re.compile(rb'mode"[^<>{}]{0,80}?value"?\s*[=:]\s*"(\w+)"')
_LINK = re.compile(rb'value"?\s*[=:]\s*"(?:[^"]*[/\\])?([^"/\\]*\.tm[xj])"')


class BoardList:
    def __init__(self, mode: str, seats_at: Callable[[Board, int], bool]) -> None:
        self._mode, self._seats_at = mode, seats_at
        self.shipped = list(maps.shipped(mode).values()) or [maps.find(mode, None)]
        self._boards: dict[Path, Board | FileError | None] = dict.fromkeys(
            [*self.shipped, *_likely_boards(maps.own(), mode)]
        )

    def read(self, path: Path) -> Board | FileError:
        """Return the board or its faults, and list it if it is not listed yet."""
        if (board := self._boards.get(path)) is None:
            try:
                board = maps.read(path)
                if board.mode not in MODES:
                    board = FileError(path, maps.unknown_mode(board))
            except FileError as error:
                board = error
            self._boards[path] = board
        return board

    def for_players(self, players: int) -> list[Path]:
        """Return the boards for this many players, any that are broken, and any not yet read."""
        return [path for path, board in self._boards.items() if self._suits(board, players)]

    def next_to(self, path: Path, step: int, players: int) -> Path:
        """Return the board one `step` on from `path` in that list, or `path` if there is none."""
        self.read(path)
        paths = list(self._boards)[::step]
        at = paths.index(path)
        later = (*paths[at + 1 :], *paths[:at])
        return next((each for each in later if self._suits(self.read(each), players)), path)

    def _suits(self, board: Board | FileError | None, players: int) -> bool:
        if not isinstance(board, Board):
            return True
        counts = [n for n in MODES[self._mode].rules.seats if self._seats_at(board, n)]
        return board.mode == self._mode and (self._seats_at(board, players) or not counts)


def _likely_boards(paths: Iterable[Path], mode: str) -> list[Path]:
    """Leave out the maps of other games, and sub-maps, by searching their text.

    That is hundreds of times quicker than reading them. A map whose game cannot be told stays.
    """
    likely, parts = dict[Path, bool](), set[bytes]()
    for path in paths:
        text = b""
        with suppress(FileError):
            text = files.ascii_only(files.read_bytes(path))
        named = MODES.keys() & {found.decode().lower() for found in _MODE.findall(text)}
        if mode in named or not named:
            likely[path] = bool(named)
        parts |= {_ascii(html.unescape(link.decode())) for link in _LINK.findall(text)}
    return [path for path, named in likely.items() if named or _ascii(path.name) not in parts]


def _ascii(name: str) -> bytes:
    return name.encode("ascii", "ignore").strip()
