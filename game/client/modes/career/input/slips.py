"""Keeps a repeated click or key from landing on a choice that has taken another's place."""

from game.client.base.repeats import RepeatDetector
from game.rules.career.engine.actions import Action

# The verbs that merely carry on with what another began.
_SEQUELS = {"chase": "fire", "attack": "fire", "board": "fight", "ruse": "fight"}
WARNING = "The choices have changed. Move the pointer, and then choose."


class SlipGuard:
    def __init__(self, repeats: RepeatDetector) -> None:
        self._repeats = repeats
        self._chosen: tuple[int, Action] | None = None  # with the run of presses that chose it
        self._refused_run = -1

    @property
    def refusing(self) -> bool:
        """Return whether a press was refused, and the player has not aimed afresh since."""
        return self._refused_run == self._repeats.run

    def allows(self, action: Action) -> bool:
        """Return whether the press that has just been made was meant for this action."""
        run = self._repeats.run
        meant = not self._repeats.repeated
        if self._chosen and self._chosen[0] == run:
            last = self._chosen[1]
            same = (last.verb, last.what) == (action.verb, action.what)
            meant = same or _SEQUELS.get(last.verb) == action.verb
        if meant:
            self._chosen = run, action
        self._refused_run = -1 if meant else run
        return meant
