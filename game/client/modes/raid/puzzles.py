"""Runs the puzzles of Pirates' Raid.

Each is a map whose property `moves` says how many it allows.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from pygame import FRect, Surface

from game import api
from game.api import folders, maps
from game.bots.raid.solver import Prover
from game.client.app.app import App
from game.client.play.scene import AnyPlayScene
from game.client.tutorial.award import Course
from game.client.tutorial.controller import NextButton, TutorialController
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
    """Return the puzzles, the easiest first."""

    def puzzle(board: Board) -> Puzzle:
        side = Side[str(board.properties["to_act"]).upper()]
        return Puzzle(board, side, int(board.properties["moves"]))

    paths = sorted((folders.MAPS / "raid" / "puzzles").glob("[!.]*.tmx"))
    return sorted((puzzle(maps.read(path)) for path in paths), key=lambda each: each.moves)


class PuzzleController(TutorialController):
    """Defends as stubbornly as can be, and says at once when the win has slipped."""

    def __init__(self, puzzle: Puzzle, leave: Callable[[App], None]) -> None:
        super().__init__(puzzle.key, leave)
        self.puzzle = puzzle
        self._mistake: object = None  # its entry in the log, which undo takes away
        self._hinted: tuple[State, Ship] | None = None  # when the last hint named which ship

    def begin(self, app: App) -> None:
        self._hinted = None
        self.start_match(app, self.puzzle.begin(), self.puzzle.side, "hard")

    def build_ui(self, scene: AnyPlayScene, ui: Layout, bar: FRect) -> None:
        puzzle, left = self.puzzle, self._left(scene)
        goal = "Take the Treasure Ship" if puzzle.side else "Bring the Treasure Ship to port"
        words = f"{goal} in {counted(left, 'move')}, whatever the enemy does."
        if self._has_erred(scene):
            words = (
                f"After that, it cannot be done in {puzzle.moves}. Take it back, and look again."
            )
        elif self.done:
            words = f"Solved! {self.course().words}"
        elif left == puzzle.moves:
            words += " Only one first move will do it."
        elif not scene.animating:
            words = f"Good. {words}"
        title = f"{puzzle.board.title} · {GRADES[puzzle.moves]}"
        self.build_bar(scene, ui, bar, title, words)

    def update(self, scene: AnyPlayScene) -> None:
        match, side, left = scene.match, self.puzzle.side, self._left(scene)
        if match.to_act == side.enemy:
            prover, legal = Prover(match.view(None), side), match.legal()
            if not (self._has_erred(scene) or prover.wins_in(left)):
                self._mistake = match.log[-1]
            scene.play(prover.best_defence(left) if legal[1:] else legal[0])
        elif match.result and not (self.done or self._has_erred(scene)):
            self.finish(scene)

    def give_hint(self, scene: AnyPlayScene) -> bool:
        """Name only the ship the first time, and the proved move the second."""
        state = scene.match.view(None)
        scene.remark = ""
        if not (winning := Prover(state, self.puzzle.side).winning(self._left(scene))):
            scene.refuse("No hint can help from here. Take it back first.")
        elif self._hinted and self._hinted[0] == state:
            scene.offer_hint(winning[0])
        else:
            self._hinted = state, state.ship_on(winning[0].origin)
        return True

    def advice(self, scene: AnyPlayScene) -> str:
        ship = self._named(scene)
        return (
            f"Look to the {ship.kind.label} on {ship.square}. Ask again for her move."
            if ship
            else ""
        )

    def draw(self, scene: AnyPlayScene, screen: Surface) -> None:
        if (ship := self._named(scene)) and (square := scene.find_widget_rect(str(ship.square))):
            self.draw_ring(scene, screen, square)

    def _named(self, scene: AnyPlayScene) -> Ship | None:
        fresh = (
            self._hinted and self._hinted[0] == scene.shown and not (scene.hint or scene.animating)
        )
        return self._hinted[1] if self._hinted and fresh else None

    def course(self) -> Course:
        puzzle, following = self.puzzle, self._following
        return Course(
            "You have solved",
            f"You found the only way to do it in {puzzle.moves}, against the best defence.",
            {each.key: each.board.title for each in puzzles() if each.moves == puzzle.moves},
            f"{{done}} of {{count}} puzzles for a {GRADES[puzzle.moves]}",
            f"You have earned the rank of {GRADES[puzzle.moves]}!",
            "All puzzles",
            following.board.title if following else "",
        )

    @property
    def _following(self) -> Puzzle | None:
        return next(iter(puzzles()[puzzles().index(self.puzzle) + 1 :]), None)

    def _left(self, scene: AnyPlayScene) -> int:
        return max(0, self.puzzle.moves - (len(scene.match.log) + 1) // 2)

    def _has_erred(self, scene: AnyPlayScene) -> bool:
        return any(entry is self._mistake for entry in scene.match.log)

    def _take_back(self, scene: AnyPlayScene) -> None:
        while self._has_erred(scene):
            scene.undo()

    def next_button(self, scene: AnyPlayScene) -> NextButton | None:
        if self._has_erred(scene):
            return "Take it back", partial(self._take_back, scene)
        if self.done and (following := self._following):
            return "Next puzzle", partial(PuzzleController(following, self.leave).begin, scene.app)
        return None
