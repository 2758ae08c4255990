"""Brings a mission's progress up to date with the game, after each action."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.board import MapValidator
from game.core.chance import Chance
from game.core.events import Event
from game.core.rules import AnyRules
from game.missions.adapter import Adapter, Piece
from game.missions.mission import Condition, Kind, Objective
from game.missions.progress import (
    MissionEnded,
    ObjectiveFailed,
    ObjectiveMet,
    ObjectiveSet,
    Progress,
    Reinforced,
    Stage,
    Status,
    Tally,
    Triggered,
    Verdict,
    Vessel,
)
from game.missions.reader import mission_of


class _Measure(NamedTuple):
    """Says how near a condition is to being true, and whether it still can be."""

    done: int
    needed: int
    possible: bool = True


class Referee:
    """Judges one action. `state` is the game after it, and `progress` the mission before it."""

    def __init__(
        self, rules: AnyRules, adapter: Adapter[Any], state: Any, progress: Progress, chance: Chance
    ) -> None:
        self._rules, self._adapter, self._chance = rules, adapter, chance
        self._state, self._before = state, progress
        self._mission = mission_of(adapter.board(state))
        self._round = adapter.round(state)
        self._ships, self._tallies = list(progress.ships), list(progress.tallies)
        self._happened = list(progress.happened)
        self._pieces: dict[int, Piece] = {}  # by index into the mission's ships
        self._events: list[Event] = []

    def advance(self, events: Sequence[Event]) -> tuple[Any, list[Event]]:
        """Return the state with its new progress, and the action's events with the mission's."""
        rules, adapter, before = self._rules, self._adapter, self._before
        was_over = rules.to_act(self._state) is None
        for number, ship in enumerate(self._ships):
            if ship.afloat and ship.id is not None:
                self._update_ship(number, adapter.follow(ship.id, events))
        if self._round > before.round:
            self._count_holds()
        # Each of these makes one change, which may lead to others.
        while self._open_next() or self._trigger_next() or self._hurry() or self._judge_next():
            pass
        over = rules.to_act(self._state) is None
        if self._verdict(over) is not Verdict.WON:
            self._fail_late_wins()
        if was_over and not over:
            events = [event for event in events if not isinstance(event, adapter.ending_events)]
        stars = 0
        if verdict := self._verdict(over):
            stars = self._award_stars() if verdict is Verdict.WON else 0
            self._events.append(MissionEnded(verdict, stars))
            if not over:
                self._state = adapter.finish(self._state, verdict is Verdict.WON)
        ships, tallies, happened = tuple(self._ships), tuple(self._tallies), tuple(self._happened)
        progress = Progress(self._round, before.limit, ships, tallies, happened, verdict, stars)
        state = replace(self._state, mission=progress)
        return state if progress == before else adapter.instruct(state), [*events, *self._events]

    def _update_ship(self, number: int, id: int) -> None:
        """Note how one of the mission's ships stands in the game, which knows her by that id."""
        ship = self._ships[number]
        if not (piece := self._adapter.piece(self._state, id)):
            self._ships[number] = replace(ship, status=Status.SUNK)
            return
        harmed = piece.strength < ship.strength or ship.status >= Status.DAMAGED
        status = Status.CRIPPLED if piece.crippled else Status.DAMAGED if harmed else Status.SOUND
        strength = max(ship.strength, piece.strength)
        self._pieces[number] = piece
        self._ships[number] = Vessel(id, ship.began_friendly, piece.friendly, status, strength)

    def _update(self, number: int, **fields: object) -> None:
        self._tallies[number] = replace(self._tallies[number], **fields)

    def _open(self) -> list[int]:
        return [number for number, each in enumerate(self._tallies) if each.stage is Stage.OPEN]

    def _open_next(self) -> bool:
        """Open one step whose turn has come, and return whether there was one."""
        for number, step in enumerate(self._mission.steps):
            if self._tallies[number].stage is Stage.WAITING and (
                step.after is None or self._tallies[step.after].stage is Stage.MET
            ):
                self._update(number, stage=Stage.OPEN, since=self._round)
                if isinstance(step, Objective):
                    self._events.append(ObjectiveSet(number))
                return True
        return False

    def _trigger_next(self) -> bool:
        """Fire or fail one trigger, and return whether there was one."""
        for number in self._open():
            if not self._mission.objective(number):
                count, needed, possible = self._measure(number)
                if count >= needed or not possible:
                    self._settle(number, met=count >= needed)
                    return True
        return False

    def _hurry(self) -> bool:
        """Fire the next timed trigger if the enemy is beaten, but has ships to come in time."""
        coming = (
            not ship.friendly and self._is_due(role.after)
            for ship, role in zip(self._ships, self._mission.ships, strict=True)
        )
        if not (any(coming) and self._adapter.is_out(self._state, friendly=False)):
            return False
        timers = filter(self._is_due, self._open())
        self._meet(min(timers, key=lambda n: self._tallies[n].needed - self._tallies[n].count))
        return True

    def _is_due(self, number: int | None) -> bool:
        """Return whether that step is a trigger that is still to come, and waits only for time."""
        if number is None or self._mission.objective(number):
            return False
        step, stage = self._mission.steps[number], self._tallies[number].stage
        begins = stage is Stage.OPEN or (stage is Stage.WAITING and self._is_due(step.after))
        return begins and step.condition.kind is Kind.SURVIVE

    def _judge_next(self) -> bool:
        """Meet or fail one objective, and return whether there was one."""
        for number, objective in enumerate(self._mission.objectives):
            if (met := self._judge(number, objective)) is not None:
                self._settle(number, met=met)
                return True
        return False

    def _judge(self, number: int, objective: Objective) -> bool | None:
        """Return whether the objective is now met or has now failed, or None if it is neither."""
        tally = self._tallies[number]
        expired = objective.by is not None and self._round > objective.by
        if tally.stage is Stage.WAITING and expired:
            return objective.never
        if tally.stage is not Stage.OPEN:
            return None
        count, needed, possible = self._measure(number)
        if count >= needed:
            return not objective.never
        if expired and objective.condition.kind is not Kind.WIN:
            return objective.never
        if self._is_certain(objective):
            return True
        return None if possible or objective.never else False

    def _fail_late_wins(self) -> None:
        """Fail each `win` that is past its `by`. This comes last, as a round's end may win it."""
        for number in self._open():
            objective = self._mission.objective(number)
            if objective and objective.by is not None and self._round > objective.by:
                self._fail(number)

    def _is_certain(self, objective: Objective) -> bool:
        """Return whether it only needs time to pass, with no enemy left to prevent that."""
        condition = objective.condition
        if objective.never:
            waits = objective.by is not None
        else:
            holding = condition.kind is Kind.HOLD and self._holds(condition)
            waits = holding or condition.kind is Kind.SURVIVE
        return waits and self._adapter.is_out(self._state, friendly=False)

    def _settle(self, number: int, *, met: bool) -> None:
        if met:
            self._meet(number)
        else:
            self._fail(number)

    def _fail(self, number: int) -> None:
        """Fail a step, and the goals and triggers that waited for it."""
        mission = self._mission
        self._update(number, stage=Stage.FAILED)
        if mission.objective(number):
            self._events.append(ObjectiveFailed(number))
        for later, step in enumerate(mission.steps):
            never = isinstance(step, Objective) and step.never
            if step.after == number and self._tallies[later].stage is Stage.WAITING and not never:
                self._fail(later)

    def _meet(self, number: int, *, reinforces: bool = True) -> None:
        self._update(number, stage=Stage.MET)
        self._happened.append(number)
        event = ObjectiveMet if self._mission.objective(number) else Triggered
        self._events.append(event(number))
        for index, role in enumerate(self._mission.ships):
            if role.after == number and reinforces:
                self._reinforce(index)

    def _reinforce(self, index: int) -> None:
        adapter, before = self._adapter, self._state
        # Her faults were reported when the mission was set up.
        validator = MapValidator(adapter.board(before), (), ())
        feature = self._mission.ships[index].feature
        self._state, id = adapter.reinforce(before, feature, validator, self._chance)
        if id is None:
            self._ships[index] = replace(self._ships[index], status=Status.SUNK)
        else:
            self._update_ship(index, id)
        if self._state is not before:
            self._events.append(Reinforced(index))

    def _count_holds(self) -> None:
        for number in self._open():
            condition = self._mission.steps[number].condition
            if condition.kind is Kind.HOLD and self._holds(condition):
                self._update(number, count=self._tallies[number].count + 1)

    def _holds(self, condition: Condition) -> bool:
        """Return whether the side has those lands, or the most ships able to fight in the zone."""
        if condition.lands:
            return set(condition.lands) <= set(self._adapter.lands(self._state, condition.friendly))
        there = [n for n in self._in_zone(condition) if not self._pieces[n].crippled]
        ours = [n for n in there if self._pieces[n].friendly == condition.friendly]
        named = not condition.ships or not set(ours).isdisjoint(condition.ships)
        return named and 2 * len(ours) > len(there)

    def _in_zone(self, condition: Condition) -> list[int]:
        return [
            number
            for number, piece in self._pieces.items()
            if piece.square in condition.squares and not self._mission.ships[number].ashore
        ]

    def _measure(self, number: int) -> _Measure:
        """Measure a step's condition, and keep the numbers in its tally."""
        condition, tally = self._mission.steps[number].condition, self._tallies[number]
        if condition.kind is Kind.REACH:
            there = (n for n in self._in_zone(condition) if n in (condition.ships or (n,)))
            new = (
                n for n in there if self._ships[n].friendly == condition.friendly and self._moves(n)
            )
            tally = replace(tally, reached=tuple(sorted({*tally.reached, *new})))
        found = self._count(condition, tally)
        self._tallies[number] = replace(tally, count=found.done, needed=found.needed)
        return found

    def _count(self, condition: Condition, tally: Tally) -> _Measure:
        kind, friendly, wanted = condition.kind, condition.friendly, condition.count
        match kind:
            case Kind.SURVIVE:
                return _Measure(self._round - tally.since, condition.rounds)
            case Kind.HOLD:
                possible = not condition.ships or any(map(self._moves, condition.ships))
                return _Measure(tally.count, condition.rounds, possible)
            case Kind.GOLD:
                return _Measure(self._adapter.gold(self._state, friendly), wanted)
            case Kind.CONQUER:
                held = self._adapter.lands(self._state, friendly)
                count = sum(land in held for land in condition.lands or held)
                return _Measure(count, wanted or len(condition.lands))
            case Kind.WIN:
                return _Measure(0, 1)
            case Kind.REACH:
                left = filter(self._moves, condition.ships or self._sailing())
                needed = condition.ships_needed or 1
                return _Measure(len(tally.reached), needed, len({*left, *tally.reached}) >= needed)
            case Kind.TAKE:
                theirs = (n for n in self._sailing() if self._ships[n].began_friendly != friendly)
                prizes = [self._ships[n] for n in condition.ships or theirs if self._comes(n)]
                needed = condition.ships_needed or 1
                possible = sum(ship.status < Status.SUNK for ship in prizes) >= needed
                return _Measure(sum(ship.taken for ship in prizes), needed, possible)
        side = friendly == condition.counts_own
        ships = [self._ships[n] for n in condition.ships or self._fleet(side) if self._comes(n)]
        harm = {Kind.DAMAGE: Status.DAMAGED, Kind.DEFEAT: Status.CRIPPLED}.get(kind, Status.SUNK)
        count = sum(ship.lost or ship.status >= harm for ship in ships)
        needed = condition.ships_needed or len(ships) or 1
        return _Measure(count, needed, not condition.ships or len(ships) >= needed)

    def _sailing(self) -> list[int]:
        """Return all the mission's ships, come or not, without its batteries and armies."""
        return [number for number, role in enumerate(self._mission.ships) if not role.ashore]

    def _moves(self, number: int) -> bool:
        """Return whether that ship could still be brought to a zone."""
        ship = self._ships[number]
        stopped = ship.status is Status.SUNK or (ship.taken and not self._adapter.moves_prizes)
        return self._comes(number) and not stopped

    def _comes(self, number: int) -> bool:
        """Return whether that ship has come, or still may."""
        after = self._mission.ships[number].after
        return after is None or self._tallies[after].stage is not Stage.FAILED

    def _fleet(self, friendly: bool) -> list[int]:
        """Return the ships that began on a side, with those that only time keeps away."""
        ships, roles = self._ships, self._mission.ships
        side = (n for n in self._sailing() if ships[n].began_friendly == friendly)
        return [n for n in side if ships[n].id is not None or self._is_due(roles[n].after)]

    def _verdict(self, over: bool) -> Verdict | None:
        """Return how the mission ends, if it does. `over` says that the game's own rules end it."""
        adapter, state = self._adapter, self._state
        pairs = zip(self._mission.objectives, self._tallies, strict=False)
        required = [(objective, tally.stage) for objective, tally in pairs if not objective.star]
        if any(stage is Stage.FAILED for _, stage in required):
            return Verdict.FAILED
        left = [
            each.condition.kind
            for each, stage in required
            if each.is_awaited and stage is not Stage.MET
        ]
        result = self._rules.result(state) if over else None
        if result and 0 in result.winners:
            done = set(left) <= {Kind.WIN} or adapter.is_out(state, friendly=False)
            return Verdict.WON if done else Verdict.FAILED
        if adapter.is_out(state, friendly=True):
            return Verdict.BEATEN
        if not left:
            return Verdict.WON
        if over:
            return Verdict.BEATEN
        return Verdict.LATE if self._round > self._before.limit else None

    def _award_stars(self) -> int:
        """Settle the objectives that winning meets, and return the stars that are earned."""
        objectives = self._mission.objectives
        for number, objective in enumerate(objectives):
            stage = self._tallies[number].stage
            if stage is Stage.OPEN and (objective.never or objective.ends_with_mission):
                self._meet(number, reinforces=False)
            elif stage is Stage.WAITING and objective.never and objective.star:
                self._meet(number, reinforces=False)  # it was won before that could go wrong
        pairs = zip(objectives, self._tallies, strict=False)
        return 1 + sum(objective.star and tally.stage is Stage.MET for objective, tally in pairs)
