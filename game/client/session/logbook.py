"""Records what has been done on this computer: results, lessons learned and puzzles solved."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.api import folders
from game.client.session import json_store
from game.client.session.session import Session
from game.core.letters import trimmed

Outcome = Literal["won", "drawn", "lost"]


class Result(Struct, frozen=True):
    """Records one person's part in one game."""

    player: str
    mode: str
    seed: int
    seat: int
    outcome: Outcome
    rivals: tuple[str, ...]  # who held the other seats: `human`, or a bot's level
    game_id: str = ""  # so that a game counts once, however often its ending is undone or loaded


class Logbook(Struct):
    version: Literal[1] = 1
    results: list[Result] = []
    done: list[str] = []  # lessons and puzzles, by their maps


def _path() -> Path:
    return folders.home() / "logbook.json"


def read() -> Logbook:
    book = json_store.read(_path(), "logbook", Logbook) or Logbook()
    # The first release took a name with nothing to show.
    book.results = [r if trimmed(r.player) else replace(r, player="Player 1") for r in book.results]
    return book


@contextmanager
def _writing() -> Iterator[Logbook]:
    """Yield the logbook and then write it back. A file that cannot be read is left as it is."""
    yield (book := read())
    json_store.write(_path(), book)


def mark_done(key: str) -> None:
    """Record that a lesson or puzzle has been finished."""
    with _writing() as book:
        book.done = sorted({*book.done, key})


def record_result(session: Session) -> None:
    """Record a finished game for each person in it, replacing any earlier result of it."""
    match, players = session.match, session.data.players
    if not match.result or not session.humans or session.data.practice or session.mission:
        return
    with _writing() as book:
        book.results = [
            r
            for r in book.results
            if not (r.mode == match.mode and session.is_recorded_as(r.game_id, r.seed))
        ]
        for seat in session.humans:
            rivals = tuple(p.holder.partition("-")[0] for p in players if p is not players[seat])
            winners = match.result.winners
            outcome: Outcome = (
                "won" if seat in winners else "lost" if winners or not rivals else "drawn"
            )
            name = trimmed(players[seat].name) or unnamed(session.humans, players[seat].number)
            book.results.append(
                Result(name, match.mode, match.seed, seat, outcome, rivals, session.data.game_id)
            )


def unnamed(humans: list[int], number: int) -> str:
    """Return a name for a player who gave none. One who plays alone is always Player 1."""
    return f"Player {number if humans[1:] else 1}"
