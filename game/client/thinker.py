"""Bots and hints think in one long-lived process, so the window never waits for them."""

import signal
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from game import api
from game.api.modes import MODES
from game.bots.base import Stop
from game.bots.raid.review import Verdict, review
from game.core import codec
from game.core.board import Board
from game.core.chance import derive_seed
from game.core.match import AnyMatch
from game.core.rules import Options
from game.rules.raid.actions import Move

_PATIENCE = 10.0  # seconds; far beyond any level's budget on an ordinary machine
_RESTARTS = 2
_REVIEW = "review"


class Question(NamedTuple):
    mode: str
    level: str
    seed: int
    view: Any
    legal: list[Any]

    @classmethod
    def about(cls, match: AnyMatch, level: str) -> "Question":
        """Seeded by the game and the moment, so the answer never depends on timing."""
        seed = derive_seed(match.seed, "bot", len(match.log))
        return cls(match.mode, level, seed, match.view(match.to_act), match.legal())

    @classmethod
    def reviewing(cls, match: AnyMatch, played: Move) -> "Question":
        return cls(match.mode, _REVIEW, 0, match.view(None), [played])

    def answer(self, stop: Stop | None = None) -> str | Verdict:
        if self.level == _REVIEW:
            return review(self.view, self.legal[0], stop)
        return str(api.bot(self.mode, self.level, self.seed).choose(self.view, self.legal, stop))


class Thinker(ABC):
    def ask(self, match: AnyMatch, level: str) -> None:
        """What would that level play now? The answer is its notation."""
        self.put(match, Question.about(match, level))

    def review(self, match: AnyMatch, played: Move) -> None:
        """How good is that move in a raid? The answer is a `Verdict`."""
        self.put(match, Question.reviewing(match, played))

    @abstractmethod
    def put(self, match: AnyMatch, question: Question) -> None:
        """Any earlier question is dropped."""

    @abstractmethod
    def answer(self) -> Any:
        """None until it is ready."""


class Worker(Thinker):
    """A thinker in its own process, which is started again if it dies."""

    def __init__(self) -> None:
        self.process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._table: tuple[Board, Options] | None = None  # the one that the process has
        self._asked: tuple[tuple[Board, Options], Question] | None = None
        self._ticket = 0
        self._deaths = 0  # since the last answer

    def put(self, match: AnyMatch, question: Question) -> None:
        self._asked = (match.board, match.options), question
        self._send()

    def answer(self) -> Any:
        if not self._asked:
            return None
        try:
            reply = self._receive()
        except (EOFError, OSError):
            self.close()
            self._deaths += 1
            if self._deaths <= _RESTARTS:
                self._send()
                return None
            reply = self._asked[1].answer()  # a pause is better than a game that cannot go on
        if reply:
            self._asked, self._deaths = None, 0
        return reply

    def close(self) -> None:
        if self.process and self._pipe:
            self._pipe.close()
            self.process.terminate()
            self.process.join()
        self.process = self._pipe = self._table = None

    def _receive(self) -> Any:
        if not self._pipe:
            raise EOFError
        while self._pipe.poll():
            ticket, reply = self._pipe.recv()
            if ticket == self._ticket:
                return reply
        return None

    def _send(self) -> None:
        assert self._asked
        table, question = self._asked
        self._ticket += 1
        with suppress(OSError):  # `answer` will find the process dead
            pipe = self._pipe or self._start()
            news = table if table != self._table else None
            pipe.send((self._ticket, news, question._replace(view=codec.encode(question.view))))
            self._table = table

    def _start(self) -> Connection:
        context = get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self.process, self._pipe = process, ours
        return ours


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's to handle

    def stop() -> bool:
        return pipe.poll() or time.monotonic() > deadline  # a new question makes this one stale

    with suppress(EOFError, OSError):  # the window has gone
        while True:
            ticket, table, question = pipe.recv()
            if table:
                decoder = codec.Decoder(*table)
            view = decoder.decode(question.view, MODES[question.mode].rules.view_type)
            deadline = time.monotonic() + _PATIENCE
            pipe.send((ticket, question._replace(view=view).answer(stop)))
