"""Wraps a game's rules so that they carry out missions, and leave every other game as it was."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from msgspec import inspect
from msgspec.structs import asdict, replace

from game.core.board import Board, MapValidator, parse_bool
from game.core.chance import Chance, Seeded
from game.core.errors import BoardError, OptionError
from game.core.events import Event
from game.core.rules import AnyRules, Options, Result
from game.core.wording import counted, did_you_mean
from game.missions.adapter import Adapter
from game.missions.mission import Kind, Mission
from game.missions.progress import MissionEvent, Progress, Stage, Status, Tally, Verdict, Vessel
from game.missions.reader import is_mission, mission_of
from game.missions.referee import Referee

_ABOUT_A_FLEET = (Kind.SINK, Kind.DEFEAT, Kind.TAKE, Kind.LOSE, Kind.DAMAGE)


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


def options_for(rules: AnyRules, adapter: Adapter[Any], board: Board, given: Options) -> Options:
    """Return a mission's options. Raise `BoardError` if its map has faults.

    They are `arcade`, then those of `given` that differ from its own preset, and then the map's.
    """
    mission = mission_of(board)
    usual = asdict(rules.options({"preset": given.preset, "players": given.players}))
    chosen = {name: value for name, value in asdict(given).items() if value != usual[name]}
    check = MapValidator(board, (), ())
    own = {name: _option(rules, adapter, check, name) for name in mission.options}
    check.refuse_if_faulty()
    players = min(max(mission.seats, rules.seats[0]), rules.seats[-1])
    try:
        return rules.options(
            {"preset": "arcade", **adapter.options, **chosen, **own, "players": players}
        )
    except OptionError as error:
        raise BoardError(f"map property: {error}") from None


def _option(rules: AnyRules, adapter: Adapter[Any], check: MapValidator, name: str) -> object:
    """Return the value that the map gives an option. Record a fault if it may not."""
    key, whole = f"option.{name}", inspect.type_info(rules.options_type)
    assert isinstance(whole, inspect.StructType)
    fixed = ("players", *adapter.fixed_options)
    kinds = {field.name: field.type for field in whole.fields if field.name not in fixed}
    written = str(check.board.properties[key]).strip().lower()
    match kinds.get(name):
        case inspect.IntType(ge=int(least), le=int(most)):
            return check.number(None, key, None, range(least, most + 1))
        case inspect.LiteralType(values=words):
            if written not in words:
                listed = ", ".join(map(str, words))
                check.fault(None, f'{key} is "{written}"; it must be one of: {listed}')
        case inspect.BoolType():
            try:
                return parse_bool(written)
            except ValueError as error:
                check.fault(None, f"{key} {error}")
        case _ if name in rules.options_type.__struct_fields__:
            check.fault(None, f"{key} cannot be set by a map")
        case _:
            hint = did_you_mean(name, kinds) or f"; there are: {', '.join(kinds)}"
            check.fault(None, f"{key} is no option of this game{hint}")
    return written


class _Layer:
    def __init__(self, rules: AnyRules, adapter: Adapter[Any]) -> None:
        self._rules, self._adapter = rules, adapter

    def setup(self, board: Board, options: Options, chance: Chance) -> Any:
        if not is_mission(board):
            return self._rules.setup(board, options, chance)
        mission, validator = mission_of(board), MapValidator(board, (), ())
        state, adapter = self._rules.setup(board, options, chance), self._adapter
        self._check(mission, state, options, validator)
        ships = self._vessels(mission, state, validator)
        validator.refuse_if_faulty()
        self._check_counts(mission, state, ships, validator)
        tallies = (Tally(),) * len(mission.steps)
        progress = Progress(adapter.round(state), mission.limit or adapter.limit, ships, tallies)
        state = Referee(self._rules, adapter, state, progress, chance).advance(())[0]
        if not validator.faults:
            _check_opening(mission, state.mission, validator)
        validator.refuse_if_faulty()
        return state

    def _check(self, mission: Mission, state: Any, options: Options, check: MapValidator) -> None:
        """Record what the mission asks that this game cannot do."""
        adapter, lands = self._adapter, self._adapter.lands(state, None)
        for number, step in enumerate(mission.steps):
            kind = step.condition.kind
            # Winning the mission can always earn a star.
            if kind in adapter.lacks and (kind is not Kind.WIN or number in mission.required):
                check.fault(step.feature, f"{kind} means nothing in this game")
            for land in step.condition.lands:
                if land not in lands:
                    hint = did_you_mean(land, lands)
                    check.fault(step.feature, f'land is "{land}", and there is no such land{hint}')
        for goal in () if mission.limit else mission.objectives:
            if (rounds := goal.condition.rounds) > adapter.limit and not goal.never:
                advice = f'set the map property "limit", which is {adapter.limit} by default'
                check.fault(goal.feature, f"it takes {rounds} rounds; {advice}")
        for person in mission.people:
            if person.seat is not None and person.seat >= options.players:
                check.fault(person.feature, f"seat is {person.seat}, and no ship has that seat")
            if person.temper and not adapter.has_tempers:
                check.fault(person.feature, "the bots of this game have no tempers")
        for battery in () if adapter.has_batteries else check.board.all("battery"):
            check.fault(battery, "only Spanish Main has batteries")

    def _check_counts(
        self, mission: Mission, state: Any, ships: Sequence[Vessel], check: MapValidator
    ) -> None:
        """Record the conditions that count more ships or lands than there are."""
        roles = zip(mission.ships, ships, strict=True)
        sides = [ship.friendly for role, ship in roles if not role.ashore]
        for step in mission.steps:
            condition = step.condition
            if condition.kind is Kind.CONQUER:
                most = len(condition.lands or self._adapter.lands(state, None))
                found = f"it can count only {counted(most, 'land')}"
            elif condition.kind in _ABOUT_A_FLEET and not condition.ships:
                friendly = condition.friendly == condition.counts_own
                most = sides.count(friendly)
                found = f"the {'player' if friendly else 'enemy'} has {counted(most, 'ship')}"
            else:
                continue
            if (needed := condition.count or 1) > most:
                check.fault(step.feature, f"{condition.kind} needs {needed}, and {found}")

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
        objectives = mission_of(self._adapter.board(state)).objectives
        pairs = zip(objectives, progress.tallies, strict=False)
        unmet = [
            (t.stage, each.text) for each, t in pairs if not each.star and t.stage != Stage.MET
        ]
        text = next((text for stage, text in unmet if stage is Stage.FAILED), unmet[0][1])
        return f"The mission is lost. This goal failed: {text}"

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


def _check_opening(mission: Mission, progress: Progress, check: MapValidator) -> None:
    """Record what is decided before the player has moved."""
    for objective, tally in zip(mission.objectives, progress.tallies, strict=False):
        if tally.stage is Stage.FAILED:
            check.fault(objective.feature, "it has failed before the first move")
        elif progress.won and objective.is_awaited:
            check.fault(objective.feature, "it is met at once, so the mission is won unplayed")
    if progress.verdict and not check.faults:
        check.faults.append("the mission is lost before the first move")
