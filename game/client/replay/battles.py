"""Finds the battles in a game's log, and draws their marks for a replay's track."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface, draw

from game.client.app.mode_spec import BattleWeight
from game.client.ui import materials
from game.client.ui.style import CREAM, RED
from game.core.events import Event
from game.core.record import Entry

_LULL = 4  # actions with no fighting, after which a fight counts as another battle
_HEIGHTS = {BattleWeight.FOUGHT: 0.42, BattleWeight.DECIDED: 0.86}  # of the track's


class Mark(NamedTuple):
    start: int  # the length of the log just before its first blow
    weight: BattleWeight


def find(
    log: Sequence[Entry[Event]], weigh: Callable[[Event], BattleWeight | None], lull: int = _LULL
) -> tuple[Mark, ...]:
    """Return a mark for each run of fighting. One that is decided ends its run."""
    marks: list[Mark] = []
    last = 0
    for at, entry in enumerate(log):
        if weight := max(filter(None, map(weigh, entry.events)), default=None):
            if marks and at - last <= lull and marks[-1].weight is BattleWeight.FOUGHT:
                marks[-1] = marks[-1]._replace(weight=weight)
            else:
                marks.append(Mark(at, weight))
            last = at
    return tuple(marks)


@lru_cache(maxsize=2)
def picture(marks: tuple[Mark, ...], first: int, last: int, size: tuple[int, int]) -> Surface:
    """Draw the marks on a track that runs between those lengths of the log."""

    def sketch(page: Surface, zoom: int) -> None:
        width = max(1.5 * zoom, min(page.width / 130, page.width / (3 * len(marks) + 1)))
        for start, weight in sorted(marks, key=lambda mark: mark.weight):
            x = page.width * (start - first) / max(1, last - first)
            bar = FRect(0, 0, width, page.height * _HEIGHTS[weight])
            bar = bar.move_to(center=(x, page.height / 2)).clamp(page.get_rect())
            draw.rect(page, CREAM, bar.inflate(zoom, zoom), border_radius=round(width))
            draw.rect(page, RED, bar, border_radius=round(width))

    return materials.smooth(size, sketch)
