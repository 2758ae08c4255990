"""Defines the fixed step, and helpers for scripts: generators that yield once a step."""

from collections.abc import Iterator

RATE = 60
STEP = 1 / RATE

Script = Iterator[None]  # yields once a step


def over(seconds: float) -> Iterator[float]:
    """Yield, for each step of that time, the share of it that has passed, ending on 1."""
    steps = max(1, round(seconds * RATE))
    return (step / steps for step in range(1, steps + 1))


def wait(seconds: float) -> Script:
    for _ in over(seconds):
        yield


def after(seconds: float, script: Script) -> Script:
    yield from wait(seconds)
    yield from script


def together(*scripts: Script) -> Script:
    """Run the scripts side by side until the last has ended."""
    running = list(scripts)
    while running := [script for script in running if advance(script)]:
        yield


def advance(script: Script) -> bool:
    """Run one step of the script. Return False if it had already ended."""
    return next(script, False) is None


def eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)
