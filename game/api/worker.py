"""Run code in a child process, which can never hold up or outlive the process that started it."""

import os
import pickle
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import TextIOWrapper
from multiprocessing import current_process, get_context, parent_process
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue
from threading import Thread
from typing import Any

POLL_INTERVAL = 0.05  # seconds; Windows delivers Ctrl+C only between waits
_MOST_HANDLES = 60  # Windows cannot wait on many more at once
_LONGEST_GAP = 0.5  # seconds between two readings of a stopwatch that count in full


class WorkerDied(ChildProcessError):
    """Reports a child process that has ended, or could not be started."""


class Worker:
    """Calls `serve(pipe, *arguments)` in a new process."""

    def __init__(self, serve: Callable[..., None], *arguments: object) -> None:
        context = get_context("spawn")
        try:
            self.pipe, theirs = context.Pipe()
            with theirs:
                self.process = context.Process(
                    target=_run, args=(serve, theirs, *arguments), daemon=True
                )
                self.process.start()
        except OSError as error:
            raise WorkerDied(f"no process could be started: {error.strerror}") from None
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._send_all, daemon=True).start()

    def send(self, message: object) -> None:
        """Queue a message. A thread writes it, since a pipe that nobody reads fills up."""
        self._outbox.put(pickle.dumps(message))

    def receive(self) -> Any:
        """Return the next message, or None if there is none yet. Raise `WorkerDied`."""
        alive = self.process.is_alive()  # asked first, so that its last message is not missed
        with suppress(EOFError, OSError):
            if self.pipe.poll():
                return self.pipe.recv()
        if not alive:
            raise WorkerDied(f"the process ended with status {self.process.exitcode}")
        return None

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self._outbox.put(b"")

    def _send_all(self) -> None:
        for message in iter(self._outbox.get, b""):
            with suppress(OSError):  # `receive` will find the process dead
                self.pipe.send_bytes(message)
        self.pipe.close()


def wait_for_any(workers: Sequence[Worker]) -> None:
    """Wait for a moment, or less if a message comes."""
    wait([worker.pipe for worker in workers[:_MOST_HANDLES]], POLL_INTERVAL)


class Stopwatch:
    """Counts the time for which it is read often, and so not a pause or a computer's sleep."""

    def __init__(self) -> None:
        self._seconds, self._read_at = 0.0, time.monotonic()

    def read(self) -> float:
        before, self._read_at = self._read_at, time.monotonic()
        self._seconds += min(self._read_at - before, _LONGEST_GAP)
        return self._seconds


def _run(serve: Callable[..., None], pipe: Connection, *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    Thread(target=_exit_with_parent, daemon=True).start()
    current_process().daemon = False  # or a bot could start no process of its own
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)  # or killing it would lose what a bot printed
    with suppress(EOFError, ConnectionError):  # the parent has gone
        serve(pipe, *arguments)


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
