"""Sails one seat's ship in Broadside, at three levels of skill."""

from collections.abc import Sequence
from typing import cast

from game.bots.base import Action, Stop
from game.core.chance import derive_seed
from game.rules.battle.captain import command
from game.rules.battle.state import Captain, Level, Plan, Ship
from game.rules.duel.mission import instructed
from game.rules.duel.state import Refit, State
from game.rules.duel.tables import REFITS


class DuelBot:
    """Keeps its plan between beats, so one bot should play a whole battle for one seat.

    A move takes microseconds, so a window can ask for it in its own process.
    """

    def __init__(self, level: str, seed: int) -> None:
        self._captain = Captain(cast(Level, level), seed=seed)
        self._plan: Plan | None = None
        self._planned_for: int | None = None

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        if not isinstance(view, State) or view.seat is None or not legal:
            raise ValueError("there is no action of Broadside to choose from")
        ship = view.ships[view.seat]
        if view.refitting:
            self._plan = None
            return max(legal, key=lambda refit: self._worth(ship, cast(Refit, refit).id))
        plan = self._plan if self._planned_for == ship.id else None
        order, self._plan = command(view.battle, ship, instructed(view, ship, self._captain), plan)
        self._planned_for = ship.id
        return legal[legal.index(order)]

    def _worth(self, ship: Ship, refit: str) -> tuple[int, int]:
        """Rank a refit: repairs for a wreck, then guns and hull, then whatever lasts."""
        fitting = REFITS[refit]
        needed = fitting.mends and ship.condition < 30
        fights = bool(fitting.guns or {"hull", "reload", "power"} & set(fitting.percent))
        rank = 3 if needed else 2 if fights else int(not fitting.again)
        return rank, derive_seed(self._captain.seed, refit, ship.gold)
