"""What has been done on this computer: results, lessons learned and puzzles solved."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.api import folders
from game.client import stored
from game.client.session import Session

Outcome = Literal["won", "drawn", "lost"]


class Result(Struct, frozen=True):
    """One person's part in one game."""

    player: str
    mode: str
    seed: int  # so that a game counts once, however often its ending is undone or loaded
    seat: int
    outcome: Outcome
    rivals: tuple[str, ...]  # who held the other seats: `human`, or a bot's level


class Logbook(Struct):
    version: Literal[1] = 1
    results: list[Result] = []
    done: list[str] = []  # lessons and puzzles, by their maps


def _path() -> Path:
    return folders.home() / "logbook.json"


def read() -> Logbook:
    return stored.read(_path(), "logbook", Logbook) or Logbook()


@contextmanager
def _writing() -> Iterator[Logbook]:
    """A file that cannot be read is left as it is."""
    yield (book := read())
    stored.write(_path(), book)


def tick(key: str) -> None:
    with _writing() as book:
        book.done = sorted({*book.done, key})


def enter(session: Session) -> None:
    match, players = session.match, session.company.players
    if not match.result or not session.humans or session.company.practice:
        return
    with _writing() as book:
        book.results = [r for r in book.results if (r.mode, r.seed) != (match.mode, match.seed)]
        for seat in session.humans:
            rivals = tuple(p.holder.partition("-")[0] for p in players if p is not players[seat])
            winners = match.result.winners
            outcome: Outcome = (
                "won" if seat in winners else "lost" if winners or not rivals else "drawn"
            )
            name = players[seat].name or unnamed(session.humans, players[seat].number)
            book.results.append(Result(name, match.mode, match.seed, seat, outcome, rivals))


def unnamed(humans: list[int], number: int) -> str:
    """Somebody who plays alone is the first player, whichever seat they take."""
    return f"Player {number if humans[1:] else 1}"
