"""Lays out the bar above the chart, which has the minimap, any alert and the recap."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import SRCALPHA, FRect, Rect, Surface, draw

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.modes.conquest.panels.alerts import Alert
from game.client.modes.conquest.panels.recap import News
from game.client.modes.naval import looks
from game.client.ui import log
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import BRASS, CREAM, FADED, RED, Face
from game.client.ui.widgets import Widget
from game.core.grid import Grid, Square

HEIGHT = 98  # design units
RECAP_TITLE = "Since your last turn"

_FRAME = 5
_MINIMAP_WIDTHS = 60, 150
_PITCH = 19.5
_DIALOG_ROWS, _DIALOG_PITCH = 17, 28


class NewsBar:
    def __init__(self, ui: Layout, box: FRect, grid: Grid) -> None:
        self.places: list[tuple[Rect, Square]] = []  # each line that tells of a place
        width = (HEIGHT - 2 * _FRAME) * grid.width / grid.height
        width = max(_MINIMAP_WIDTHS[0], min(_MINIMAP_WIDTHS[1], width)) + 2 * _FRAME
        frame, sheet = split(box, width, box.width - width, gap=0)
        ui.backing(frame, _frame(ui.pixels(frame).size, ui.unit))
        room = frame.inflate(-2 * _FRAME, -2 * _FRAME)
        self.minimap = ui.pixels(FRect(0, 0, grid.width, grid.height).fit(room))
        ui.widgets.append(Widget(self.minimap, Surface((0, 0)), "minimap"))
        self._ui, self._page = ui, ui.sheet(sheet, margin=(19, 10))

    def show_alert(self, alert: Alert, show_remedy: Callable[[], object] | None) -> None:
        """Give the alert the first row, and its detail the second."""
        ui, box = self._ui, self._page.take(_PITCH * (1 + bool(alert.detail)))
        ui.backing(box, _band(ui.pixels(box).size, looks.LIVERIES[alert.seat].colour))
        box = box.inflate(-12, 0)
        if show_remedy:
            box, button = split(box, box.width - 100, 100, gap=6)
            ui.button(button.inflate(0, -5), "Show me", show_remedy, colour=RED, size=17)
        rows = Column(box)
        for words, grave in ((alert.headline, True), (alert.detail, False)):
            if words:
                line = log.LogLine(None, words, CREAM, grave, any_length=True)
                log.build_line(ui, rows.take(_PITCH), line, 16)

    def show_news(self, title: str, news: Sequence[News]) -> None:
        """Fill the rows that are left, in two columns."""
        ui, height = self._ui, round(self._page.rest.height / _PITCH)
        columns = map(Column, split(self._page.rest, 1, 1, gap=10))
        heading, *rows = (column.take(_PITCH) for column in columns for _ in range(height))
        name, more = split(heading, 2, 1, gap=0)
        ui.text(name, title, 16, Face.TITLE, align=LEFT)
        if title == RECAP_TITLE and (unseen := len(news) - len(rows)) > 0:
            ui.text(more, f"+{unseen} in Recap", 16, Face.ITALIC, FADED, RIGHT)
        for each, row in zip(news, rows, strict=False):
            log.build_line(ui, row, each.line, 16)
            if each.square:
                self.places.append((ui.pixels(row), each.square))

    def place_at(self, pixel: tuple[int, int]) -> Square | None:
        return next((square for rect, square in self.places if rect.collidepoint(pixel)), None)


@lru_cache(maxsize=1)
def _frame(size: tuple[int, int], unit: float) -> Surface:
    frame = Surface(size)
    frame.fill("#2a190d")
    draw.rect(frame, BRASS, frame.get_rect().inflate(-5 * unit, -5 * unit), round(2 * unit))
    return frame


@lru_cache(maxsize=2)
def _band(size: tuple[int, int], colour: str) -> Surface:
    band = Surface(size, SRCALPHA)
    draw.rect(band, colour, band.get_rect(), border_radius=4)
    return band


class Recap(Dialog):
    """Lists all of the news, of which the bar has only the most pressing."""

    def __init__(self, app: App, news: Sequence[News]) -> None:
        super().__init__(app)
        self.lines = [each.line for each in news[: 2 * _DIALOG_ROWS]]

    def build_ui(self, ui: Layout) -> None:
        columns = 1 + (len(self.lines) > _DIALOG_ROWS)
        rows = max(2, -(-len(self.lines) // columns))
        page = ui.sheet(ui.centred(80 + 520 * columns, 190 + rows * _DIALOG_PITCH))
        ui.heading(page, RECAP_TITLE)
        foot = page.take_last(48, gap=12)
        ui.button(foot.inflate(200 - foot.width, 0), "Close", self.cancel)
        if not self.lines:
            ui.text(page.rest, "Nothing of note has happened.", 20, Face.ITALIC, FADED)
        pages = map(Column, split(page.rest, *[1] * columns, gap=16))
        boxes = (column.take(_DIALOG_PITCH) for column in pages for _ in range(rows))
        for line, box in zip(self.lines, boxes, strict=False):
            log.build_line(ui, box, line, 20)

    def confirm(self) -> None:
        self.cancel()
