"""Shows who was winning a raid, move by move, and where it was thrown away."""

from functools import partial
from itertools import pairwise

import pygame
from pygame import Surface

from game.bots.raid.analysis import Verdict, review
from game.client.board import markers
from game.client.session.bot_runner import BotRequest, BotRunner
from game.client.ui import materials
from game.client.ui.style import BLACK, CREAM, PAPER, RED
from game.core.match import AnyMatch
from game.rules.raid.actions import Move
from game.rules.raid.events import Fired, Sailed
from game.rules.raid.ships import Side


class Commentary:
    """Has the bots' process review one move at a time, while the replay is being watched."""

    def __init__(self, match: AnyMatch) -> None:
        self._match = match
        self._moves = {
            at: Move(e.ship.square, e.to if isinstance(e, Sailed) else e.victim.square)
            for at, entry in enumerate(match.log)
            if isinstance(e := entry.events[0], Sailed | Fired)
        }
        self.verdicts: dict[int, Verdict] = {}
        self._asked: int | None = None
        self._graph: tuple[object, Surface] | None = None

    @property
    def complete(self) -> bool:
        return len(self.verdicts) == len(self._moves)

    @property
    def blunders(self) -> list[int]:
        return [at for at, verdict in self.verdicts.items() if verdict.blunder]

    def update(self, runner: BotRunner) -> bool:
        """Ask for the next verdict or collect one, and return whether there is news."""
        if self._asked is None and not self.complete:
            self._asked = next(at for at in self._moves if at not in self.verdicts)
            before = self._match.after(self._asked)
            job = partial(review, played=self._moves[self._asked])
            runner.put(before, BotRequest(before.mode, before.view(None), job))
        elif self._asked is not None and (verdict := runner.answer()):
            self.verdicts[self._asked], self._asked = verdict, None
            return True
        return False

    def better(self, at: int) -> Move | None:
        return self.verdicts[at].best if at in self.blunders else None

    def words(self, at: int) -> str:
        if better := self.better(at):
            side, played = Side(self._match.log[at].seat), self._moves[at]
            return (
                f"A blunder is coming: the {side.title} went {played.origin} to {played.to}. "
                f"The arrow, {better.origin} to {better.to}, was better."
            )
        if not self.complete:
            return f"Weighing the moves: {len(self.verdicts) / len(self._moves):.0%} done"
        marked = "Each triangle is a blunder." if self.blunders else "No one move turned the game."
        return f"Red is the Treasure Fleet's hope of winning, and black the pirates'. {marked}"

    def graph(self, size: tuple[int, int]) -> Surface:
        if not self._graph or self._graph[0] != (size, len(self.verdicts)):
            self._graph = (size, len(self.verdicts)), materials.smooth(size, self._sketch)
        return self._graph[1]

    def _sketch(self, page: Surface, zoom: int) -> None:
        (width, height), log = page.size, self._match.log
        first = min(self._moves, default=0)  # the placings before it are not moves

        def point(at: int, best_chance: float, seat: int) -> tuple[float, float]:
            return width * (at - first) / max(1, len(log) - first), height * (
                best_chance if seat else 1 - best_chance
            )

        line = [
            (0.0, height / 2),
            *(point(at, v.best_chance, log[at].seat) for at, v in self.verdicts.items()),
        ]
        line += [(width, line[-1][1])] * self.complete
        page.fill(PAPER)
        for (x, y), (next_x, next_y) in pairwise(line):
            for colour, edge in ((BLACK, 0), (RED, height)):
                pygame.draw.polygon(
                    page, colour, [(x, edge), (x, y), (next_x, next_y), (next_x, edge)]
                )
        pygame.draw.line(page, (190, 170, 130), (0, height / 2), (width, height / 2), zoom)
        if line[1:]:
            pygame.draw.lines(page, CREAM, False, line, 2 * zoom)
        for at in self.blunders:
            mark, spot = (
                markers.alarm(height * 0.3),
                point(at, self.verdicts[at].best_chance, log[at].seat),
            )
            page.blit(mark, mark.get_rect(center=spot).clamp(page.get_rect()))
