"""The buttons for what the chosen ship can do."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect

from game.client.naval import words
from game.client.naval.helm import Helm, Wish
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE, WOOD
from game.rules.naval.actions import Verb

_MOST = 3  # the rest are in a list
_BY_ENTER = (Verb.EXPLORE, Verb.FREE, Verb.MOVE, Verb.REPAIR, Verb.LOOT)
_BY_CHOICE = (
    Verb.TOW,
    Verb.RAM,
    Verb.BOARD,
    Verb.USE,
    Verb.HOLD,
    Verb.DROP,
    Verb.DECLINE,
    Verb.LOSE,
)


class OrderButtons:
    def __init__(
        self, helm: Helm, wish: Callable[[Wish], object], end: Callable[[], object]
    ) -> None:
        self.enter: Callable[[], object] | None = None  # the blue one
        self._helm, self._wish, self._end = helm, wish, end
        self._tips: list[tuple[Rect, str]] = []

    def tip_at(self, pixel: tuple[int, int]) -> str:
        return next((tip for box, tip in self._tips if box.collidepoint(pixel)), "")

    def arrange(self, ui: Layout, box: FRect) -> None:
        helm, sea, page = self._helm, self._helm.sea, Column(box)
        self.enter, self._tips = None, []
        offers = [a for verb in (*_BY_ENTER, *_BY_CHOICE) for a in helm.offers(verb)][:_MOST]
        course = helm.courses.get(helm.selected.id) if helm.selected else None
        course = course if helm.offers(Verb.MOVE) and len(offers) < _MOST else None
        row = page.take(38, gap=4)
        if [action.verb for action in offers] == [Verb.HOLD]:
            # It keeps clear of the middle of Roll, or a double click would waste the die.
            row = FRect(row.right - row.width * 0.35, row.top, row.width * 0.35, row.height)
        cells = split(row, *[1] * (len(offers) + bool(course)), gap=4)
        if course:
            self._add(
                ui, next(cells), "Sail on", course, f"Hold her course for {course.name}.", True
            )
        for action, cell in zip(offers, cells, strict=True):
            label, tip = words.short_label(sea, action), words.meaning(sea, action)
            self._add(ui, cell, label, action, tip, action.verb in _BY_ENTER)

        more, finish, end = split(page.rest, 1.1, 0.9, 1.1, gap=4)
        rest = [
            a for a in helm.offers() if a.verb not in (Verb.SAIL, Verb.DONE) and a not in offers
        ]
        deeds = ", ".join(dict.fromkeys(action.verb for action in rest))
        label = "Kill crew…" if helm.offers(Verb.KILL) else "More…"
        self._add(ui, more, label, rest or None, f"Other orders for this ship: {deeds}.")
        done = next(iter(helm.offers(Verb.DONE)), None)
        moved = bool(sea.turn.order) and not helm.offers(Verb.SAIL, Verb.FIRE)
        self._add(ui, finish, "Done", done, words.meaning(sea, done) if done else "", moved)
        ui.button(end, "End turn", self._end if helm.ready else None, size=19)

    def _add(
        self, ui: Layout, box: FRect, label: str, wish: Wish | None, tip: str, usual: bool = False
    ) -> None:
        press = None if wish is None else partial(self._wish, wish)
        if press:
            self._tips.append((ui.pixels(box), tip))
            self.enter = self.enter or (press if usual else None)
        ui.button(box, label, press, colour=BLUE if self.enter is press else WOOD, size=19)
