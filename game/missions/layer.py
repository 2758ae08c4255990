"""Wraps a game's rules so that they carry out missions, and leave every other game as it was."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.core.board import Board, MapValidator
from game.core.chance import Chance, Seeded
from game.core.events import Event
from game.core.rules import AnyRules, Options, Result
from game.core.wording import counted
from game.missions import checks, failure
from game.missions.adapter import Adapter
from game.missions.mission import Mission
from game.missions.progress import MissionEvent, Progress, Status, Tally, Verdict, Vessel
from game.missions.reader import is_mission, mission_of
from game.missions.referee import Referee


def with_missions(rules: AnyRules, adapter: Adapter[Any]) -> AnyRules:
    """Return rules that play a mission on any board that has one."""
    layer = _Layer(rules, adapter)
    return dataclasses.replace(
        rules,
        setup=layer.setup,
        apply=layer.apply,
        result=layer.result,
        faults=layer.faults,
        event_type=rules.event_type | MissionEvent,
    )


class _Layer:
    """Stands in for those of a game's `Rules` that a mission changes."""

    def __init__(self, rules: AnyRules, adapter: Adapter[Any]) -> None:
        self._rules, self._adapter = rules, adapter

    def setup(self, board: Board, options: Options, chance: Chance) -> Any:
        if not is_mission(board):
            return self._rules.setup(board, options, chance)
        mission, validator = mission_of(board), MapValidator(board, (), ())
        state, adapter = self._rules.setup(board, options, chance), self._adapter
        lands = adapter.lands(state, None)
        checks.against_game(mission, adapter, lands, options.players, validator)
        ships = self._vessels(mission, state, validator)
        validator.refuse_if_faulty()
        checks.against_forces(mission, ships, lands, validator)
        tallies = (Tally(),) * len(mission.steps)
        progress = Progress(adapter.round(state), mission.limit or adapter.limit, ships, tallies)
        state = Referee(self._rules, adapter, state, progress, chance).advance(())[0]
        if not validator.faults:
            checks.at_opening(mission, state.mission, validator)
        validator.refuse_if_faulty()
        return state

    def _vessels(self, mission: Mission, state: Any, validator: MapValidator) -> tuple[Vessel, ...]:
        """Return each ship as she begins. A reinforcement is tried out, to find her side."""
        adapter, found = self._adapter, []
        ids = iter(adapter.first_ids(state))
        for role in mission.ships:
            trial, id = state, next(ids, None)
            if role.after is not None:
                trial, id = adapter.reinforce(state, role.feature, validator, Seeded(0))
            piece = None if id is None else adapter.piece(trial, id)
            friendly = piece.friendly if piece else False
            if role.after is None:
                found.append(Vessel(id, friendly, friendly, Status.SOUND))
            else:
                found.append(Vessel(None, friendly, friendly, Status.AWAITED))
        return tuple(found)

    def apply(self, state: Any, action: Any, chance: Chance) -> tuple[Any, Sequence[Event]]:
        after, events = self._rules.apply(state, action, chance)
        if state.mission is None:
            return after, events
        return Referee(self._rules, self._adapter, after, state.mission, chance).advance(events)

    def result(self, state: Any) -> Result | None:
        own, progress = self._rules.result(state), state.mission
        if not (own and progress):
            return own
        allies = self._adapter.allies(state)
        winners = tuple(s for s in range(len(own.scores)) if (s in allies) == progress.won)
        return replace(own, winners=winners, reason=self._reason(state, progress))

    def _reason(self, state: Any, progress: Progress) -> str:
        if progress.won:
            return f"The mission is won, with {counted(progress.stars, 'star')}."
        if progress.verdict is Verdict.LATE:
            return "The mission is lost: time has run out."
        if progress.verdict is Verdict.BEATEN:
            if self._adapter.is_out(state, friendly=True):
                return f"The mission is lost: {self._adapter.when_out}."
            return "The mission is lost: the enemy has won the day."
        cause = failure.cause(mission_of(self._adapter.board(state)), progress)
        return f"The mission is lost: {cause}."

    def faults(self, state: Any) -> Sequence[str]:
        faults, progress = self._rules.faults(state), state.mission
        if faults or not progress:
            return faults
        mission = mission_of(self._adapter.board(state))
        steps, ships = range(len(mission.steps)), range(len(mission.ships))
        reached = {ship for tally in progress.tallies for ship in tally.reached}
        fits = (
            (len(progress.tallies), len(progress.ships)) == (len(steps), len(ships))
            and set(progress.happened) <= set(steps)
            and reached <= set(ships)
            and (progress.verdict is None) == (self._rules.to_act(state) is not None)
        )
        return [] if fits else ["the mission's progress does not fit its map"]
