"""Tells a repeated click or key press from one that was aimed afresh."""

from math import dist

from game.client.base.input import Command, Input

_TREMOR = 18  # design units by which a hand that means to keep still may stray


class RepeatDetector:
    """Groups presses into runs. A run ends when the pointer moves away, or on any other input."""

    def __init__(self) -> None:
        self.run = 0  # the number of the present run
        self.repeated = False  # the last press was not the first of its run
        self._first: Input | None = None

    def note(self, given: Input, unit: float) -> None:
        first = self._first
        still = first is not None and dist(first.pixel, given.pixel) <= _TREMOR * unit
        if given.command is Command.RELEASE or (given.command is Command.POINT and still):
            return
        pressed = given.command in (Command.CLICK, Command.CONFIRM)
        self.repeated = pressed and still and first is not None and first.command is given.command
        if not self.repeated:
            self.run, self._first = self.run + 1, given if pressed else None
