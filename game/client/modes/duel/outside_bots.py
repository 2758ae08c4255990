"""Asks players' own bots for their orders in another process, so that no frame waits for one."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.client.session.bot_runner import BotRunner
from game.core.match import AnyMatch
from game.rules.battle.orders import Act, Order
from game.rules.battle.state import Battle


class OutsideBots:
    """Asks them one at a time, in turn. A ship keeps her helm, sail and shot until an answer."""

    def __init__(self, runner: BotRunner, levels: Mapping[int, str]) -> None:
        """`levels` names the bot in each of their seats."""
        self.levels, self._runner = levels, runner
        self._queue = list(levels)
        self._asked: int | None = None
        self._answers: dict[int, str] = {}

    def order(self, match: AnyMatch, battle: Battle, seat: int) -> Order | str:
        """Return the order of the seat that is to act."""
        if self._asked is not None and (answer := self._runner.answer()):
            self._answers[self._asked], self._asked = answer, None
        afloat = (each for each in self._queue if not battle.ships[each].fate)
        if self._asked is None and seat == next(afloat, None):
            self._runner.ask(match, self.levels[seat])
            self._queue.remove(seat)
            self._queue.append(seat)
            self._asked = seat
        return self._answers.pop(seat, None) or replace(battle.ships[seat].order, act=Act.HOLD)
