"""A bot for Spanish Main: picks the ship to act, and does what her master thinks best."""

from collections.abc import Container, Sequence
from typing import Any, cast

from game.bots.base import Action, Stop
from game.bots.skirmish import shipyard
from game.bots.skirmish.appraisal import Appraisal
from game.bots.skirmish.doctrine import DOCTRINES, TEMPERS, Doctrine
from game.bots.skirmish.master import Master
from game.bots.tempers import doctrine_of
from game.core.chance import Seeded
from game.core.grid import Square
from game.rules.naval import actions, routes
from game.rules.naval.actions import Verb
from game.rules.naval.ships import Ship
from game.rules.skirmish import muster
from game.rules.skirmish.muster import Enlist
from game.rules.skirmish.state import State

_SHADES = (1,) * 16


class Commodore:
    def __init__(self, level: str, seed: int, doctrine: Doctrine | None = None) -> None:
        self._doctrine = doctrine or doctrine_of(level, DOCTRINES, TEMPERS)
        self._whim = Seeded(seed)

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        """No choice takes long enough to need `stop`."""
        if not isinstance(view, State) or not legal:
            raise ValueError("there is no action of Spanish Main to choose from")
        if len(legal) == 1:
            return legal[0]
        if view.mustering:
            step = self._enlist(view)
            return next((each for each in legal if each == step), legal[-1])
        return cast(Action, self._order(view, cast(Any, legal)))

    def _enlist(self, state: State) -> Enlist:
        begun = muster.fleet_of(state, state.mustering[0])
        fleet = shipyard.best_fleet(state, begun, self._doctrine.drafts, self._whim)
        return next(muster.steps(fleet, begun))

    def _order(self, state: State, legal: Sequence[actions.Action]) -> actions.Action:
        by_ship: dict[Square, list[actions.Action]] = {}
        for action in legal:
            if action.ship:
                by_ship.setdefault(action.ship, []).append(action)
        appraisal = Appraisal(state, state.decider, self._doctrine)
        ship = min((state.on[square] for square in by_ship), key=lambda s: self._place(state, s))
        master, offered = Master(appraisal, ship), by_ship[ship.square]
        if state.questions:
            return max(offered, key=master.answer)
        if offered[0].verb is Verb.MOVE and not state.options.full:
            return offered[0]  # she can still stay where she is, and fire
        home = state.waters.islands[state.homes[ship.seat]].beaches if ship.coins else ()
        return max(offered, key=lambda action: master.worth(action) + self._waver(action, home))

    def _place(self, state: State, ship: Ship) -> tuple[bool, float]:
        """Hunters go first, to clear the way. Then those with least far to go."""
        home = state.waters.islands[state.homes[ship.seat]].beaches
        from_home = routes.miles_to(state, ship, home).get(ship.square, 0)
        return bool(ship.coins), from_home if ship.coins else -from_home

    def _waver(self, action: actions.Action, home: Container[Square | None]) -> float:
        """Only over where to sail: a loose bot is never idle, and never takes gold past home."""
        whim = self._doctrine.whim * (action.verb is Verb.SAIL)
        return whim if action.target in home else whim * self._whim.pick(_SHADES) / len(_SHADES)
