"""The puzzles of Pirates' Raid. Each is a map whose property `moves` says how many it allows."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from pygame import FRect, Surface

from game import api
from game.api import folders, maps
from game.bots.raid.proof import Prover
from game.client.commands import Command, Input
from game.client.loop import App
from game.client.pilot import Table
from game.client.school.coach import Coach, Onward
from game.client.ui.layout import Layout
from game.core.board import Board
from game.core.match import AnyMatch
from game.core.wording import counted
from game.rules.raid.ships import Ship, Side
from game.rules.raid.state import State

GRADES = {2: "Deckhand", 3: "Mate", 4: "Captain", 5: "Commodore"}  # by moves


class Puzzle(NamedTuple):
    board: Board
    side: Side
    moves: int

    @property
    def key(self) -> str:
        return f"raid/puzzles/{self.board.name}"

    @property
    def goal(self) -> str:
        return f"{'Take her' if self.side is Side.PIRATES else 'Reach port'} in {self.moves}"

    def begin(self) -> AnyMatch:
        return api.begin("raid", self.board, {})


@cache
def puzzles() -> list[Puzzle]:
    """The easiest first."""

    def puzzle(board: Board) -> Puzzle:
        side = Side[str(board.properties["to_act"]).upper()]
        return Puzzle(board, side, int(board.properties["moves"]))

    paths = sorted((folders.MAPS / "raid" / "puzzles").glob("*.tmx"))
    return sorted((puzzle(maps.read(path)) for path in paths), key=lambda each: each.moves)


class Examiner(Coach):
    """Defends as stubbornly as can be, and says at once when the win has slipped."""

    def __init__(self, puzzle: Puzzle, leave: Callable[[App], None]) -> None:
        super().__init__(puzzle.key, leave)
        self.puzzle = puzzle
        self._slip: object = None  # its entry in the log, which undo takes away
        self._nudged: tuple[State, Ship] | None = None  # the ship that he last named, and when

    def begin(self, app: App) -> None:
        self._nudged = None
        self.sit_down(app, self.puzzle.begin(), self.puzzle.side, "hard")

    def arrange(self, table: Table, ui: Layout, strip: FRect) -> None:
        puzzle, left = self.puzzle, self._left(table)
        deed = "Take the Treasure Ship" if puzzle.side else "Bring the Treasure Ship to port"
        words = f"{deed} in {counted(left, 'move')}, whatever the enemy does."
        if self._slipped(table):
            words = (
                f"After that, it cannot be done in {puzzle.moves}. Take it back, and look again."
            )
        elif self.done:
            words = (
                f"Solved! You found the only way to do it in {puzzle.moves}, against the best "
                "defence."
            )
        elif left == puzzle.moves:
            words += " Only one first move will do it."
        elif not table.animating:
            words = f"Good. {words}"
        title = f"{puzzle.board.title} · {GRADES[puzzle.moves]}"
        self.arrange_strip(table, ui, strip, title, words, self._onward(table))

    def step(self, table: Table) -> None:
        match, side, left = table.match, self.puzzle.side, self._left(table)
        if match.to_act == side.enemy:
            prover, legal = Prover(match.view(None), side), match.legal()
            if not (self._slipped(table) or prover.wins_in(left)):
                self._slip = match.log[-1]
            table.play(prover.stubbornest(left) if legal[1:] else legal[0])
        elif match.result and not (self.done or self._slipped(table)):
            self.finish(table)

    def nudge(self, table: Table) -> bool:
        """The first hint names only the ship, and the second her proved move."""
        state = table.match.view(None)
        table.remark = ""
        if not (winning := Prover(state, self.puzzle.side).winning(self._left(table))):
            table.refuse("No hint can help from here. Take it back first.")
        elif self._nudged and self._nudged[0] == state:
            table.offer_hint(winning[0])
        else:
            self._nudged = state, state.ship_on(winning[0].origin)
        return True

    def advice(self, table: Table) -> str:
        ship = self._named(table)
        return (
            f"Look to the {ship.kind.label} on {ship.square}. Ask again for her move."
            if ship
            else ""
        )

    def draw(self, table: Table, screen: Surface) -> None:
        if (ship := self._named(table)) and (square := table.whereabouts(str(ship.square))):
            self.draw_ring(table, screen, square)

    def _named(self, table: Table) -> Ship | None:
        fresh = (
            self._nudged and self._nudged[0] == table.shown and not (table.hint or table.animating)
        )
        return self._nudged[1] if self._nudged and fresh else None

    def obey(self, table: Table, given: Input) -> bool:
        if (
            self.done
            and given.command is Command.CONFIRM
            and table.focus is None
            and (onward := self._onward(table))
        ):
            onward[1]()
            return True
        return False

    def _left(self, table: Table) -> int:
        return max(0, self.puzzle.moves - (len(table.match.log) + 1) // 2)

    def _slipped(self, table: Table) -> bool:
        return any(entry is self._slip for entry in table.match.log)

    def _take_back(self, table: Table) -> None:
        while self._slipped(table):
            table.undo()

    def _onward(self, table: Table) -> Onward | None:
        later = puzzles()[puzzles().index(self.puzzle) + 1 :]
        if self._slipped(table):
            return "Take it back", partial(self._take_back, table)
        if self.done and later:
            return "Next puzzle", partial(Examiner(later[0], self.leave).begin, table.app)
        return None
