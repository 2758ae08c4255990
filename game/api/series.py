"""Play many games between bots, and total the results."""

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, MutableSequence, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from math import sqrt
from multiprocessing.connection import Connection
from multiprocessing.sharedctypes import RawArray
from statistics import median
from typing import Any, NamedTuple, Self

from game import api
from game.api.external_bots import BotError, CheckedBot, is_external
from game.api.modes import mode_named
from game.api.worker import POLL_INTERVAL, Stopwatch, Worker, WorkerDied, wait_for_any
from game.bots.base import Bot
from game.core.board import Board
from game.core.chance import derive_seed
from game.core.match import Match
from game.core.rules import Options

_RESTARTS = 2  # of one game, whose process has died
_NOBODY = -1


class Outcome(NamedTuple):
    seating: tuple[int, ...]  # which player held each seat
    winners: tuple[int, ...]  # seats
    actions: int
    fingerprint: int  # the same only for the same actions and rolls


@dataclass(frozen=True)
class Series:
    mode: str
    board: Board
    options: Options
    seed: int
    players: tuple[str, ...]
    make_bot: Callable[[str, str, int], Bot] = api.bot
    rotate: bool = True
    timeout: float = 30  # seconds for a user's bot to load, to answer, or to exit at the end
    prints_to_stderr: bool = False  # for a user's bot, so that standard output stays clean

    def play(self, games: int, jobs: int = 1) -> Generator[Outcome, None, None]:
        """Yield each game's outcome, which depends on the seed and its number but not on `jobs`.

        A user's bot never runs in this process. Raise `BotError` if one fails.
        """
        if min(jobs, games) == 1 and not any(map(is_external, self.players)):
            yield from map(self.game, range(games))
        else:
            yield from self._in_processes(games, min(jobs, games))

    def _in_processes(self, games: int, count: int) -> Iterator[Outcome]:
        unplayed, jobs, outcomes = deque(range(games)), list[_Job](), dict[int, Outcome]()
        try:
            jobs.extend(_Job(self) for _ in range(count))
            for number in range(games):
                while number not in outcomes:
                    for job in jobs:
                        if job.number is None and unplayed:
                            job.begin(unplayed.popleft())
                    wait_for_any([job.worker for job in jobs if job.number is not None])
                    for job in jobs:
                        outcomes |= job.collect()
                yield outcomes.pop(number)
            for job in jobs:
                job.worker.send(None)
            waited = Stopwatch()
            for job in jobs:  # a bot may be saving what it has learnt
                while job.worker.process.is_alive() and waited.read() < self.timeout:
                    job.worker.process.join(POLL_INTERVAL)
        finally:
            for job in jobs:
                job.worker.kill()

    def game(self, number: int, asking: Callable[[int], Any] = nullcontext) -> Outcome:
        """Play the game with this number. A player's code is run inside `asking(player)`."""
        seed, seats = derive_seed(self.seed, number), range(len(self.players))
        seating = tuple((seat - number * self.rotate) % len(seats) for seat in seats)
        bots = []
        for seat, player in enumerate(seating):
            make = CheckedBot if is_external(self.players[player]) else self.make_bot
            with asking(player):
                bots.append(make(self.mode, self.players[player], derive_seed(seed, seat)))
        match = Match.begin(mode_named(self.mode).rules, self.board, self.options, seed)
        while (acting := match.to_act) is not None:
            with asking(seating[acting]):
                action = bots[acting].choose(match.view(acting), match.legal())
            match.play(action)
        assert match.result
        fingerprint = derive_seed(*(f"{entry.notation}{entry.rolls}" for entry in match.log))
        return Outcome(seating, match.result.winners, len(match.log), fingerprint)


class _Job:
    """Has a child process play one game at a time, and watches the users' bots in it."""

    def __init__(self, series: Series) -> None:
        self._series = series
        self.number: int | None = None  # of the game in hand
        self._deaths = 0  # in that game
        self._start()

    def _start(self) -> None:
        # In shared memory, so that it can be read after a hang or a crash.
        self._asked = RawArray("q", [_NOBODY, 0])  # the player, and the questions so far
        self._last_seen, self._waited = 0, Stopwatch()
        self.worker = Worker(_serve, self._asked)
        self.worker.send(self._series)

    def begin(self, number: int) -> None:
        self.number, self._deaths = number, 0
        self.worker.send(number)

    def collect(self) -> dict[int, Outcome]:
        """Return the game by its number once it is over. Play it again if its process died."""
        if (number := self.number) is None:
            return {}
        try:
            reply = self.worker.receive()
        except WorkerDied as death:
            self._deaths += 1
            if self._deaths > _RESTARTS:
                if name := self._external_bot:
                    raise BotError(name, f"did not answer: {death}") from None
                raise WorkerDied(f"game {number + 1} cannot be played: {death}") from None
            self.worker.kill()
            self._start()
            self.worker.send(number)
            return {}
        if isinstance(reply, BotError):
            raise reply
        if reply:
            self.number = None
            return {number: reply}
        name, limit = self._external_bot, self._series.timeout
        if not name or self._asked[1] != self._last_seen:
            self._last_seen, self._waited = self._asked[1], Stopwatch()
        elif self._waited.read() > limit:
            raise BotError(name, f"did not answer in {limit:g} s; --timeout allows it longer")
        return {}

    @property
    def _external_bot(self) -> str:
        """Return the name of the user's bot that is being asked now, or an empty string."""
        player = self._asked[0]
        name = "" if player == _NOBODY else self._series.players[player]
        return name if is_external(name) else ""


def _serve(pipe: Connection, asked: MutableSequence[int]) -> None:
    @contextmanager
    def asking(player: int) -> Iterator[None]:
        asked[1] += 1
        asked[0] = player
        yield
        asked[0] = _NOBODY

    series: Series = pipe.recv()
    if series.prints_to_stderr:
        sys.stdout = sys.stderr
        with suppress(OSError):  # there is no console
            os.dup2(2, 1)
    for number in iter(pipe.recv, None):
        try:
            pipe.send(series.game(number, asking))
        except BotError as error:
            pipe.send(error)


class Tally(NamedTuple):
    games: int
    distinct_games: int
    wins: list[int]  # by player
    wins_by_seat: list[int]
    no_winner: int
    median_actions: float

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Self:
        seats = range(len(outcomes[0].seating))
        winners = [(game.seating[seat], seat) for game in outcomes for seat in game.winners]
        return cls(
            games=len(outcomes),
            distinct_games=len({game.fingerprint for game in outcomes}),
            wins=[sum(player == who for player, _ in winners) for who in seats],
            wins_by_seat=[sum(seat == where for _, seat in winners) for where in seats],
            no_winner=sum(not game.winners for game in outcomes),
            median_actions=median(game.actions for game in outcomes),
        )


def interval(count: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% confidence interval for `count` out of `games`."""
    z = 1.96
    middle = (count + z * z / 2) / (games + z * z)
    half = z * sqrt(count * (games - count) / games + z * z / 4) / (games + z * z)
    return round(max(0.0, middle - half), 4), round(min(1.0, middle + half), 4)
