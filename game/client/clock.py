"""The fixed step, and scripts that run on it."""

from collections.abc import Iterator

RATE = 60
STEP = 1 / RATE

Script = Iterator[None]  # yields once a step


def over(seconds: float) -> Iterator[float]:
    """How far through that time each step is, ending on 1."""
    steps = max(1, round(seconds * RATE))
    return (step / steps for step in range(1, steps + 1))


def wait(seconds: float) -> Script:
    for _ in over(seconds):
        yield


def after(seconds: float, script: Script) -> Script:
    yield from wait(seconds)
    yield from script


def together(*scripts: Script) -> Script:
    running = list(scripts)
    while running := [script for script in running if advance(script)]:
        yield


def advance(script: Script) -> bool:
    """Runs one step of it, and says whether there was one."""
    return next(script, False) is None


def eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)
