"""Keep a game's log, and find any earlier state by replaying a short stretch of it."""

import logging
from collections.abc import Mapping
from typing import Generic, TypeVar

from game.core import codec
from game.core.errors import ReplayError
from game.core.events import Event
from game.core.record import Entry, Record, replay_entry, replay_setup
from game.core.rules import AnyRules

logger = logging.getLogger(__name__)

State = TypeVar("State")

_REAL_TIME_GAP = 1024


def checkpoint_gap(count: int, real_time: bool = False) -> int:
    """Return how many actions pass before the checkpoint that follows the one at `count`.

    The gap widens as the cost of loading grows, which keeps a long game's save small.
    """
    return _REAL_TIME_GAP if real_time else min(16 + count // 64, 256)


class History(Generic[State]):
    """Holds a record, the state that it leads to, and checkpoints along the way.

    A state is identified by its count, which is the number of actions played before it. A
    checkpoint is a packed state. It only saves time and is never taken on trust: a stretch of the
    log must reproduce the checkpoints at both its ends before any state in it is used.
    """

    def __init__(
        self, rules: AnyRules, record: Record, state: State, checkpoints: Mapping[int, str]
    ) -> None:
        self.record = record
        self.state = state
        self._packed = {n: checkpoints[n] for n in sorted(checkpoints) if 0 < n <= len(self)}
        self._unpacked: dict[int, State] = {}  # later checkpoints, which nothing has needed yet
        self.real_time = rules.real_time(record.options)
        self._rules = rules
        self._decoder = codec.Decoder(record.board, record.options)
        self._played: dict[int, State] = {}  # since the last action that cannot be taken back
        self._replayed: dict[int, State] = {}  # in the stretch that was last asked for
        self._failures: dict[range, ReplayError] = {}  # so that no slow failure is repeated

    def __len__(self) -> int:
        return len(self.record.log)

    @property
    def checkpoints(self) -> Mapping[int, str]:
        """Return the checkpoints in order. They are packed here, so that bots' games never pay."""
        for count in list(self._unpacked):
            self._packed[count] = codec.pack(self._unpacked.pop(count))
        return self._packed

    def append(self, entry: Entry[Event], state: State) -> None:
        """Add an action that has just been played, and the state that it led to."""
        if entry.final:
            self._played.clear()
        else:
            self._played[len(self)] = self.state
            if self.real_time:
                self._played.pop(len(self) - _REAL_TIME_GAP, None)
        self.record.log.append(entry)
        self.state = state
        last = next(reversed(self._unpacked or self._packed), 0)
        if len(self) >= last + checkpoint_gap(last, self.real_time):
            self._unpacked[len(self)] = state

    def truncate(self, count: int) -> None:
        """Go back to the state after `count` actions, and forget all that came later."""
        self.state = self.state_after(count)
        del self.record.log[count:]
        self._packed = {n: packed for n, packed in self.checkpoints.items() if n <= count}
        self._played = {n: state for n, state in self._played.items() if n < count}
        self._replayed = {n: state for n, state in self._replayed.items() if n < count}
        self._failures = {s: error for s, error in self._failures.items() if s.stop <= count}

    def state_after(self, count: int) -> State:
        """Return the state after `count` actions. Raise `ReplayError` if it cannot be found."""
        if count == len(self):
            return self.state
        if count in self._played:
            return self._played[count]
        if count not in self._replayed:
            self.verify_near(count)
        return self._replayed[count]

    def verify_near(self, count: int) -> None:
        """Replay the stretch that holds `count`, or the whole log if that fails.

        Raise `ReplayError` if neither goes as recorded.
        """
        starts = [0, 0, *(n for n in self.checkpoints if n <= count and n < len(self))]
        stop = next((n for n in self.checkpoints if n > count), len(self))
        stretch = range(starts[-2], stop)  # it begins a checkpoint early, to check the nearest one
        if stretch not in self._failures:
            try:
                self._replay(stretch, count, strict=False)
                return
            except Exception:
                # A wrong checkpoint can make the rules raise anything. A bug is raised again below.
                logger.debug("actions %d to %d do not replay", stretch.start, stop, exc_info=True)
        try:
            self.verify(count)
        except ReplayError as error:
            self._failures[stretch] = error
            raise

    def verify(self, keep: int = 0) -> None:
        """Replay the whole log, replacing wrong checkpoints and keeping the states near `keep`.

        Raise `ReplayError` at the first action that is illegal or does not go as recorded.
        """
        whole = range(len(self))
        if whole in self._failures:
            raise self._failures[whole].with_traceback(None)
        try:
            self._replay(whole, keep, strict=True)
        except ReplayError as error:
            self._failures[whole] = error
            raise

    def _replay(self, stretch: range, keep: int, *, strict: bool) -> None:
        """Replay a stretch. If it goes as recorded, store its checkpoints and states near `keep`.

        A strict replay checks that each action is legal, and overrules the checkpoints.
        """
        rules, last, wrong = self._rules, stretch.start, 0
        state = self._unpack(last) if last else replay_setup(rules, self.record)
        kept, made = {}, {}
        for count in stretch:
            if last <= keep:
                kept[count] = state
            state = replay_entry(
                rules, state, self.record.log[count], count + 1, check_legal=strict
            )
            reached = count + 1
            if reached in self.checkpoints:
                if not self._matches_checkpoint(reached, state):
                    if not strict:
                        raise ReplayError(f"action {reached}: the checkpoint differs")
                    made[reached], wrong = codec.pack(state), wrong + 1
            elif reached >= last + checkpoint_gap(last, self.real_time):
                made[reached] = codec.pack(state)
            else:
                continue
            last = reached
            if last <= keep:
                kept.clear()
        if stretch.stop == len(self) and state != self.state:
            raise ReplayError("the end of the log: the position differs from the saved one")
        if wrong:
            logger.warning("Replaced %d of the save's checkpoints that did not fit its log.", wrong)
        self._packed = dict(sorted({**self.checkpoints, **made}.items()))
        self._replayed = kept

    def _matches_checkpoint(self, count: int, state: State) -> bool:
        try:
            return self._unpack(count) == state
        except ValueError:
            return False

    def _unpack(self, count: int) -> State:
        state: State = self._decoder.unpack(self.checkpoints[count], self._rules.state_type)
        return state
