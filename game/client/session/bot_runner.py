"""Runs bots and hints in other processes, so that the window never waits for them."""

import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from game import api
from game.api.external_bots import BotError, CheckedBot, is_external, load_factory
from game.api.modes import MODES
from game.api.worker import Stopwatch, Worker, WorkerDied, wait_for_any
from game.bots.base import Stop
from game.core import codec
from game.core.board import Board
from game.core.chance import derive_seed
from game.core.match import AnyMatch
from game.core.rules import Options

_TIME_LIMIT = 10.0  # seconds; far beyond any level's budget on an ordinary machine
_SLOW_AFTER = 15.0  # seconds before a user's bot is called slow, which then doubles each time
_LOAD_CHECK = 5.0  # seconds
_RESTARTS = 2
_BUILT_IN = ""


class SlowBot(BotError):
    """Reports a user's bot that is still thinking. Its answer may yet come."""


def _choose(
    mode: str, level: str, seed: int, legal: list[Any], view: Any, stop: Stop | None
) -> str:
    make = CheckedBot if is_external(level) else api.bot
    return str(make(mode, level, seed).choose(view, legal, stop))


class BotRequest(NamedTuple):
    mode: str
    view: Any
    job: Callable[..., Any]  # takes the view and `stop`; it must pickle, and not import pygame
    external_bot: str = _BUILT_IN  # its name, if a user wrote it

    @classmethod
    def for_match(cls, match: AnyMatch, level: str) -> "BotRequest":
        """Return a request for that level's move, seeded so that timing never changes it."""
        seed = derive_seed(match.seed, "bot", len(match.log))
        job = partial(_choose, match.mode, level, seed, match.legal())
        name = level if is_external(level) else _BUILT_IN
        return cls(match.mode, match.view(match.to_act), job, name)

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
        """Return the answer to the latest request, or None until it is ready.

        Raise `BotError` if a user's bot has failed, or `SlowBot` now and then while one thinks.
        """

    def stop_external_bots(self) -> None:
        """End whatever users' bots are doing, and drop any request to one."""
        return


class ProcessBotRunner(BotRunner):
    """Answers requests in child processes: one for the game's bots, and one for each user's."""

    def __init__(self) -> None:
        self.workers: dict[str, Worker] = {}  # by `BotRequest.external_bot`
        self._static_data: dict[str, tuple[Board, Options]] = {}  # what each process has
        self._pending: tuple[tuple[Board, Options], BotRequest] | None = None
        self._request_id = 0
        self._crash_count = 0  # since the last answer
        self._waited = Stopwatch()
        self._slow_after: dict[str, float] = defaultdict(lambda: _SLOW_AFTER)

    def put(self, match: AnyMatch, request: BotRequest) -> None:
        if self._pending and (dropped := self._pending[1].external_bot):
            self._kill(dropped)  # it may never heed `stop`
        self._pending, self._waited = ((match.board, match.options), request), Stopwatch()
        self._send()

    def answer(self) -> Any:
        if not self._pending:
            return None
        request = self._pending[1]
        name = request.external_bot
        try:
            reply = self._receive(name)
        except WorkerDied as death:
            reply = BotError(name, f"did not answer: {death}") if name else self._recover(request)
        if reply:
            self._pending, self._crash_count = None, 0
        if isinstance(reply, BotError):
            self._kill(name)  # so that another try reads its file afresh
            raise reply
        if name and not reply and self._waited.read() > (limit := self._slow_after[name]):
            self._slow_after[name] *= 2
            raise SlowBot(name, f"has not answered for {limit:g} seconds")
        return reply

    def stop_external_bots(self) -> None:
        if self._pending and self._pending[1].external_bot:
            self._pending = None
        for name in self.workers.keys() - {_BUILT_IN}:
            self._kill(name)

    def close(self) -> None:
        for name in list(self.workers):
            self._kill(name)

    def _kill(self, name: str) -> None:
        self._static_data.pop(name, None)
        if worker := self.workers.pop(name, None):
            worker.kill()

    def _recover(self, request: BotRequest) -> Any:
        """Ask a new process in place of the game's own, which has died."""
        self._kill(_BUILT_IN)
        self._crash_count += 1
        if self._crash_count > _RESTARTS:
            return request.answer()  # a pause is better than a game that cannot go on
        self._send()
        return None

    def _receive(self, name: str) -> Any:
        if name not in self.workers:
            raise WorkerDied("no process could be started")
        while message := self.workers[name].receive():
            ticket, reply = message
            if ticket == self._request_id:
                return reply
        return None

    def _send(self) -> None:
        assert self._pending
        static_data, request = self._pending
        name = request.external_bot
        self._request_id += 1
        with suppress(WorkerDied):  # `answer` will find that there is no process
            if name not in self.workers:
                self.workers[name] = Worker(_serve)
            news = static_data if static_data != self._static_data.get(name) else None
            encoded = request._replace(view=codec.encode(request.view))
            self.workers[name].send((self._request_id, news, encoded))
            self._static_data[name] = static_data


def check_loads(name: str) -> None:
    """Raise `BotError` if a user's bot soon fails to load. A slow one is left to the window."""
    worker, waited = Worker(_load, name), Stopwatch()
    try:
        while not (reply := worker.receive()) and waited.read() < _LOAD_CHECK:
            wait_for_any([worker])
    except WorkerDied as death:
        raise BotError(name, f"cannot be loaded: {death}") from None
    finally:
        worker.kill()
    if isinstance(reply, BotError):
        raise reply


def _load(pipe: Connection, name: str) -> None:
    try:
        load_factory(name, BaseException)
    except BotError as error:
        pipe.send(error)
    else:
        pipe.send("loaded")


def _serve(pipe: Connection) -> None:
    def stop() -> bool:
        return pipe.poll() or time.monotonic() > deadline  # a new request makes this one stale

    while True:
        ticket, static_data, request = pipe.recv()
        if static_data:
            decoder = codec.Decoder(*static_data)
        view = decoder.decode(request.view, MODES[request.mode].rules.view_type)
        deadline = time.monotonic() + _TIME_LIMIT
        try:
            reply = request._replace(view=view).answer(stop)
        except BotError as error:
            reply = error
        pipe.send((ticket, reply))
