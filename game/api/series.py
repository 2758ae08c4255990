"""Play many games between bots, and total the results."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from math import sqrt
from multiprocessing import active_children, get_context
from statistics import median
from typing import NamedTuple, Self

from game import api
from game.api.modes import mode_named
from game.bots.base import Bot
from game.core.board import Board
from game.core.chance import derive_seed
from game.core.errors import IllegalAction
from game.core.match import Match
from game.core.rules import Options

_RESTARTS = 2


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

    def play(self, games: int, jobs: int = 1) -> Iterator[Outcome]:
        """Yield each game's outcome, which depends on the seed and its number but not on `jobs`."""
        if min(jobs, games) == 1:
            yield from map(self.game, range(games))
            return
        played = 0
        for _ in range(1 + _RESTARTS):
            with suppress(BrokenProcessPool):
                for outcome in self._in_parallel(range(played, games), jobs):
                    played += 1
                    yield outcome
                return
        raise ChildProcessError(f"the bots' processes keep dying, near game {played + 1}")

    def _in_parallel(self, numbers: range, jobs: int) -> Iterator[Outcome]:
        ignore_interrupt = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
        others, spawn = set(active_children()), get_context("spawn")
        with ProcessPoolExecutor(
            min(jobs, len(numbers)), spawn, signal.signal, ignore_interrupt
        ) as pool:
            try:
                yield from pool.map(self.game, numbers)
            finally:  # or the pool would wait for the games in hand
                for worker in set(active_children()) - others:
                    worker.terminate()

    def game(self, number: int) -> Outcome:
        """Play the game with this number to its end."""
        seed, seats = derive_seed(self.seed, number), range(len(self.players))
        seating = tuple((seat - number * self.rotate) % len(seats) for seat in seats)
        bots = [
            self.make_bot(self.mode, self.players[player], derive_seed(seed, seat))
            for seat, player in enumerate(seating)
        ]
        match = Match.begin(mode_named(self.mode).rules, self.board, self.options, seed)
        while (seat := match.to_act) is not None:
            try:
                match.play(bots[seat].choose(match.view(seat), match.legal()))
            except IllegalAction as error:
                raise IllegalAction(f"{self.players[seating[seat]]} chose {error}") from None
        assert match.result
        fingerprint = derive_seed(*(f"{entry.notation}{entry.rolls}" for entry in match.log))
        return Outcome(seating, match.result.winners, len(match.log), fingerprint)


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
