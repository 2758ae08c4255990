"""A list of things that one ship could do, each with what it would come to."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client.loop import App
from game.client.naval import words
from game.client.scene import Dialog
from game.client.ui.layout import LEFT, Layout, split
from game.rules.naval.actions import Action
from game.rules.naval.sea import Sea

_ROWS = 9


class Orders(Dialog):
    def __init__(
        self, app: App, sea: Sea, actions: Sequence[Action], give: Callable[[Action], object]
    ) -> None:
        super().__init__(app)
        self.sea, self.actions, self.give = sea, actions, give
        self.first = 0

    def arrange(self, ui: Layout) -> None:
        rows, at = min(_ROWS, len(self.actions)), self.actions[0].ship
        assert at
        page = ui.sheet(ui.centred(900, 186 + 54 * rows))
        ui.heading(page, self.sea.on[at].name)
        for action in self.actions[self.first :][:_ROWS]:
            button, meaning = split(page.take(48, gap=6), 1, 1.6, gap=16)
            ui.button(button, words.label(self.sea, action), partial(self._give, action), size=20)
            ui.text(meaning, words.meaning(self.sea, action), 19, align=LEFT)
        foot = page.take_last(48).inflate(-420, 0)
        if len(self.actions) > _ROWS:
            more, foot = split(foot, 1, 1)
            ui.button(more, "Others", self._turn)
        ui.button(foot, "Back", self.cancel)

    def _turn(self) -> None:
        self.first = self.first + _ROWS if self.first + _ROWS < len(self.actions) else 0

    def _give(self, action: Action) -> None:
        self.cancel()
        self.give(action)
