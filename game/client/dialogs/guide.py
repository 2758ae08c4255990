"""Shows a game's rules in brief, on one page."""

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import RED, Face
from game.core.rules import Options


class Guide(Dialog):
    def __init__(self, app: App, mode: str, options: Options, *, mission: bool = False) -> None:
        super().__init__(app)
        self.mode, self._mission = mode, mission
        self.topics = app.modes[mode].guide(options)
        self.legend = app.modes[mode].legend

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1210, 684), margin=(40, 22))
        if self._mission:
            heading, aim = split(page.take(46), 1, 2.4)
            ui.text(heading, "How to play", 34, Face.TITLE)
            note = "A mission is won by its own objectives, whatever is said of winning here."
            ui.text(aim, note, 22, Face.BOLD, RED)
            ui.rule(page.take(10, gap=14))
        else:
            ui.heading(page, "How to play")
        *keys, book, close = split(
            page.take_last(52, gap=8), *[1] * len(self.legend), 0.9, 0.6, gap=6
        )
        for (mark, meaning), key in zip(self.legend, keys, strict=True):
            picture, words = split(key, 1, 2.9, gap=6)
            ui.surface(picture, mark(ui.px(30)), icon=False)
            ui.text(words, meaning, 18, Face.ITALIC, align=LEFT)
        ui.button(book, "All the rules", self._open_book, size=20)
        ui.button(close, "Close", self.cancel)
        ui.rule(page.take_last(10, gap=2))
        height = page.rest.height / ((len(self.topics) + 1) // 2)
        size = 21 if len(self.topics) <= 8 else 18  # or only the longer ones would shrink
        for first in range(0, len(self.topics), 2):
            cells = split(page.take(height), 1, 1, gap=28)
            for topic, cell in zip(self.topics[first : first + 2], cells, strict=False):
                picture, words = split(cell.inflate(0, -8), 1, 3.7, gap=14)
                ui.picture(picture, topic.picture, decorative=True)
                lines = Column(words)
                ui.text(lines.take(30), topic.heading, 21, Face.TITLE, align=LEFT)
                ui.paragraph(lines.rest, topic.words, size)

    def _open_book(self) -> None:
        from game.client.dialogs.rulebook import Rulebook  # its parser is slow to import

        self.app.open(Rulebook(self.app, self.mode))

    def confirm(self) -> None:
        self.cancel()
