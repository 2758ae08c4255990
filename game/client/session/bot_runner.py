"""Runs bots and hints in one long-lived process, so that the window never waits for them."""

import signal
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from game import api
from game.api.modes import MODES
from game.bots.base import Stop
from game.core import codec
from game.core.board import Board
from game.core.chance import derive_seed
from game.core.match import AnyMatch
from game.core.rules import Options

_TIME_LIMIT = 10.0  # seconds; far beyond any level's budget on an ordinary machine
_RESTARTS = 2


def _choose(
    mode: str, level: str, seed: int, legal: list[Any], view: Any, stop: Stop | None
) -> str:
    return str(api.bot(mode, level, seed).choose(view, legal, stop))


class BotRequest(NamedTuple):
    mode: str
    view: Any
    job: Callable[..., Any]  # takes the view and `stop`; it must pickle, and not import pygame

    @classmethod
    def for_match(cls, match: AnyMatch, level: str) -> "BotRequest":
        """Return a request for that level's move, seeded so that timing never changes it."""
        seed = derive_seed(match.seed, "bot", len(match.log))
        job = partial(_choose, match.mode, level, seed, match.legal())
        return cls(match.mode, match.view(match.to_act), job)

    def answer(self, stop: Stop | None = None) -> Any:
        return self.job(self.view, stop=stop)


class BotRunner(ABC):
    def ask(self, match: AnyMatch, level: str) -> None:
        """Request the move that this level would play now. The answer is its notation."""
        self.put(match, BotRequest.for_match(match, level))

    @abstractmethod
    def put(self, match: AnyMatch, request: BotRequest) -> None:
        """Submit a request, and drop any earlier one."""

    @abstractmethod
    def answer(self) -> Any:
        """Return the answer to the latest request, or None until it is ready."""


class ProcessBotRunner(BotRunner):
    """Answers requests in a child process, and starts it again if it dies."""

    def __init__(self) -> None:
        self.process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._static_data: tuple[Board, Options] | None = None  # the one that the process has
        self._pending: tuple[tuple[Board, Options], BotRequest] | None = None
        self._request_id = 0
        self._crash_count = 0  # since the last answer

    def put(self, match: AnyMatch, request: BotRequest) -> None:
        self._pending = (match.board, match.options), request
        self._send()

    def answer(self) -> Any:
        if not self._pending:
            return None
        try:
            reply = self._receive()
        except (EOFError, OSError):
            self.close()
            self._crash_count += 1
            if self._crash_count <= _RESTARTS:
                self._send()
                return None
            reply = self._pending[1].answer()  # a pause is better than a game that cannot go on
        if reply:
            self._pending, self._crash_count = None, 0
        return reply

    def close(self) -> None:
        if self.process and self._pipe:
            self._pipe.close()
            self.process.terminate()
            self.process.join()
        self.process = self._pipe = self._static_data = None

    def _receive(self) -> Any:
        if not self._pipe:
            raise EOFError
        while self._pipe.poll():
            ticket, reply = self._pipe.recv()
            if ticket == self._request_id:
                return reply
        return None

    def _send(self) -> None:
        assert self._pending
        static_data, request = self._pending
        self._request_id += 1
        with suppress(OSError):  # `answer` will find the process dead
            pipe = self._pipe or self._start()
            news = static_data if static_data != self._static_data else None
            pipe.send((self._request_id, news, request._replace(view=codec.encode(request.view))))
            self._static_data = static_data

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
        return pipe.poll() or time.monotonic() > deadline  # a new request makes this one stale

    with suppress(EOFError, OSError):  # the window has gone
        while True:
            ticket, static_data, request = pipe.recv()
            if static_data:
                decoder = codec.Decoder(*static_data)
            view = decoder.decode(request.view, MODES[request.mode].rules.view_type)
            deadline = time.monotonic() + _TIME_LIMIT
            pipe.send((ticket, request._replace(view=view).answer(stop)))
