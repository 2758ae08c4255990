"""Turns a mission's open objectives into what one side's bots should care about, in any game."""

from dataclasses import dataclass, field
from functools import lru_cache

from game.core.board import Board
from game.core.grid import Square
from game.missions.mission import Condition, Kind, Mission, Objective
from game.missions.progress import Progress, Stage, Status, Tally
from game.missions.reader import mission_of

# After this share of the time, the player's escorts leave their wards and clear the way.
_PATIENCE = 0.4


@dataclass(eq=False)
class Aims:
    """Holds one side's aims. Ships are given by the game's own ids."""

    courses: dict[int, tuple[Square, ...]] = field(default_factory=dict)  # where each should be
    follows: dict[int, tuple[int, ...]] = field(default_factory=dict)  # the nearest of these ships
    wards: set[int] = field(default_factory=set)  # its ships that it cannot afford to lose
    targets: set[int] = field(default_factory=set)  # the enemy's that it must sink or stop
    prizes: set[int] = field(default_factory=set)  # those that it must take, and so not sink
    moored: set[int] = field(default_factory=set)  # its own that must lie where they can be taken
    lands: set[str] = field(default_factory=set)  # to take or to keep
    holds: bool = False  # whether its ships must stay where their courses end
    gold: bool = False  # whether gold decides the mission
    unfinished: bool = False  # whether the game's own victory would come too soon
    last_round: int = 1  # by which something must be done
    haste: float = 0.0  # the share of the time until then that has gone


def aims_of(board: Board, progress: Progress, friendly: bool) -> Aims:
    """Return the aims of the player's side, or of the enemy. They must not be changed."""
    return _aims(mission_of(board), progress, friendly)


@lru_cache(maxsize=8)
def _aims(mission: Mission, progress: Progress, friendly: bool) -> Aims:
    return _Planner(mission, progress, friendly).plan()


class _Planner:
    def __init__(self, mission: Mission, progress: Progress, friendly: bool) -> None:
        self._mission, self._progress, self._friendly = mission, progress, friendly
        ships = dict(enumerate(progress.ships))
        self._ids = {n: ship.id for n, ship in ships.items() if ship.afloat and ship.id is not None}
        sailing = [n for n in self._ids if not mission.ships[n].ashore]
        self._ours = [n for n in sailing if ships[n].friendly == friendly]
        self._theirs = [n for n in sailing if ships[n].friendly != friendly]
        self._aims = Aims()
        self._hunted: list[int] = []  # as wanted, but none of them more than any ship

    def plan(self) -> Aims:
        mission, progress, aims = self._mission, self._progress, self._aims
        last = progress.limit
        for number in sorted(mission.required):
            step, tally = mission.steps[number], progress.tallies[number]
            if tally.stage is Stage.OPEN:
                never = isinstance(step, Objective) and step.never
                self._add(step.condition, tally, wanted=self._friendly != never)
                if isinstance(step, Objective) and not never:
                    last = min(last, step.by or last)
        aims.last_round, aims.haste = last, min(1, progress.round / last)
        aims.unfinished = any(
            each.is_awaited and each.condition.kind is not Kind.WIN and tally.stage is not Stage.MET
            for each, tally in zip(mission.objectives, progress.tallies, strict=False)
        )
        aims.targets -= aims.prizes
        aims.moored -= set(aims.courses)
        for number in self._ours:
            self._give_orders(number)
        return aims

    def _add(self, condition: Condition, tally: Tally, *, wanted: bool) -> None:
        """Add the aims that make the condition true if it is `wanted`, or else keep it false."""
        aims, ids, kind = self._aims, self._ids, condition.kind
        named = [n for n in condition.ships if n in ids and n not in tally.reached]
        mine = [n for n in named if self._progress.ships[n].friendly == self._friendly]
        others = [n for n in named if n not in mine]
        acts = condition.friendly == self._friendly
        aims.lands.update(condition.lands)
        aims.gold |= kind is Kind.GOLD
        if kind is Kind.HOLD and condition.zone:
            aims.courses |= {ids[n]: condition.zone for n in self._ours}
            aims.holds |= wanted and acts
        elif kind is Kind.REACH and wanted and acts:
            free = [n for n in self._ours if n not in tally.reached]
            aims.courses |= {ids[n]: condition.zone for n in (named if condition.ships else free)}
            aims.wards.update(ids[n] for n in named)
            aims.prizes.update(ids[n] for n in others)
        elif kind is Kind.REACH and not (wanted or acts):
            for number in others:  # one that was its own is worth more retaken than sunk
                was_ours = self._progress.ships[number].taken
                (aims.prizes if was_ours else aims.targets).add(ids[number])
            aims.moored.update(ids[n] for n in mine)
        elif kind is Kind.TAKE and not (wanted or acts):
            aims.moored.update(ids[n] for n in mine)
        elif kind is Kind.TAKE and wanted and acts:
            aims.prizes.update(ids[n] for n in (others if condition.ships else self._theirs))
        elif kind in (Kind.SINK, Kind.DEFEAT, Kind.LOSE, Kind.DAMAGE, Kind.WIN):
            if not wanted:
                aims.wards.update(ids[n] for n in mine)
                return
            beaten = Status.CRIPPLED if kind is Kind.DEFEAT else Status.SUNK
            left = [n for n in (*others, *self._theirs) if self._progress.ships[n].status < beaten]
            aims.targets.update(ids[n] for n in others if n in left)
            self._hunted += [] if condition.ships else left

    def _give_orders(self, number: int) -> None:
        """Give a ship the map's own orders, or else, if she has no course, ships to follow."""
        aims, ids, role = self._aims, self._ids, self._mission.ships[number]
        ship, ordered = ids[number], not self._progress.is_past(role.until)
        hunts = [ids[n] for n in role.hunts if n in self._theirs]
        if ordered and hunts:
            aims.courses.pop(ship, None)
            aims.follows[ship] = tuple(hunts)
        elif ordered and role.post:
            aims.courses[ship] = role.post
        elif ship not in aims.courses:
            able = [n for n in self._theirs if self._progress.ships[n].status < Status.CRIPPLED]
            escorts = self._friendly and aims.haste < _PATIENCE
            idle = [] if escorts or aims.gold else able
            aims.follows[ship] = tuple(
                sorted(aims.targets | aims.prizes)
                or [ids[n] for n in self._hunted or idle]
                or sorted(aims.wards - {ship})
            )
