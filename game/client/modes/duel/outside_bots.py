"""Asks players' own bots for their orders in another process, so that no frame waits for one."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.client.play import bot_trouble
from game.core.match import AnyMatch
from game.rules.battle.orders import Act, Order
from game.rules.battle.state import Battle


class OutsideBots:
    """Asks them one at a time, in turn. A ship keeps her helm, sail and shot until an answer."""

    def __init__(self, scene: bot_trouble.BotHost, levels: Mapping[int, str]) -> None:
        """`levels` names the bot in each of their seats."""
        self.levels, self._scene = levels, scene
        self.refitting = False  # the Gauntlet waits for one of them to choose
        self._queue = list(levels)
        self._asked: int | None = None
        self._answers: dict[int, str] = {}

    def order(self, match: AnyMatch, battle: Battle, seat: int) -> Order | str:
        """Return the order of the seat that is to act."""
        self._collect()
        afloat = (each for each in self._queue if not battle.ships[each].fate)
        if self._asked is None and seat == next(afloat, None):
            self._ask(match, seat)
        return self._answers.pop(seat, None) or replace(battle.ships[seat].order, act=Act.HOLD)

    def begin_refit(self) -> None:
        self.drop_request()  # an order for the last wave is of no use now
        self.refitting = True

    def refit(self, match: AnyMatch) -> str | None:
        """Return the refit that the seat to act has chosen, or None until it has."""
        seat = match.to_act
        assert seat is not None
        if self._asked is None:
            self._ask(match, seat)
        self._collect()
        self.refitting = seat not in self._answers
        return self._answers.pop(seat, None)

    def drop_request(self) -> None:
        self._asked, self._answers = None, {}

    def _ask(self, match: AnyMatch, seat: int) -> None:
        self._scene.app.bot_runner.ask(match, self.levels[seat])
        self._queue.remove(seat)
        self._queue.append(seat)
        self._asked = seat

    def _collect(self) -> None:
        if self._asked is not None and (answer := bot_trouble.answer(self._scene, self._asked)):
            self._answers[self._asked], self._asked = answer, None
