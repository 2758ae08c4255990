"""Whichever page lies open over the stage, with its tabs and leaves."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.career import books, labels, tips
from game.client.career.controls import Controls, terms
from game.client.career.journal import Journal
from game.client.career.labels import Label
from game.client.career.menu import Offers
from game.client.career.pages import PAGES, Page, Row
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import FADED, RED, Face
from game.rules.career import almanac

_ROW, _WIDTH = 62, 850
_VERBS = {
    "raid": "Attack", "spy": "Land", "lift": "Dig", "dose": "Take", "clutch": "Hold",
    "pocket": "Put away", "carouse": "Pay", "ask": "Ask",
}  # fmt: skip

HEIGHT = 690


class Folio:
    def __init__(self, controls: Controls, rename: Callable[[], None]) -> None:
        self.controls = controls
        self.rename = rename
        self.page = ""
        self.tab: str | None = None
        self.tabs: list[str] = []
        self.leaf = 0

    def open(self, page: str) -> None:
        self.page, self.tab, self.leaf = page, None, 0

    def turn(self, leaves: int) -> None:
        self.leaf = max(0, self.leaf + leaves)

    def arrange(self, area: FRect, offers: Offers, journal: Journal, name: str) -> None:
        ui, state = self.controls.ui, offers.state
        listed = PAGES[self.page](state, offers) if self.page in PAGES else None
        self.tabs = list(listed.tabs) if listed else []
        rows = max(map(len, listed.tabs.values())) if listed else 99
        height = min(HEIGHT, 226 + 48 * bool(listed and len(listed.tabs) > 1) + _ROW * max(1, rows))
        sheet = ui.sheet(FRect(0, 0, _WIDTH, height).move_to(center=area.center), (32, 22))
        self._foot = sheet.take_last(42, gap=6)
        if listed:
            self._list(ui, sheet, listed)
        elif self.page == "captain":
            books.captain(self.controls, sheet, offers, name, self.rename)
        elif self.page == "calendar":
            first = almanac.month_of(state.day)
            self._leaves(ui, len(almanac.MONTHS) - first + 1, ("« Earlier", "Later »"))
            books.calendar(self.controls, sheet, first + self.leaf)
        else:
            self._leaves(ui, -(-len(journal.lines) // books.LOG_LINES), ("« Newer", "Older »"))
            end = len(journal.lines) - self.leaf * books.LOG_LINES
            books.log(self.controls, sheet, journal.lines[:end])
        ui.button(self._foot.inflate(-620, 0), "Close", partial(self.open, ""))

    def _leaves(
        self, ui: Layout, leaves: int, labels: tuple[str, str] = ("« Back", "More »")
    ) -> None:
        self.leaf = min(self.leaf, max(0, leaves - 1))
        if leaves > 1:
            back, _, on = split(self._foot, 1, 3, 1)
            ui.button(back, labels[0], partial(self.turn, -1) if self.leaf else None, size=19)
            ui.button(
                on, labels[1], partial(self.turn, 1) if self.leaf < leaves - 1 else None, size=19
            )

    def _list(self, ui: Layout, sheet: Column, page: Page) -> None:
        ui.text(sheet.take(44), page.title, 32, Face.TITLE, any_length=True)
        ui.text(sheet.take(44), page.words, 18, Face.ITALIC, any_length=True)
        if self.tab not in page.tabs:
            self.tab = next((tab for tab in page.tabs if page.tabs[tab]), next(iter(page.tabs)))
        if len(page.tabs) > 1:
            row = sheet.take(40, gap=8).inflate(-130 * (5 - len(page.tabs)), 0)
            ui.choice(row, {tab: tab for tab in page.tabs}, self.tab, self._choose_tab)
        rows, room = page.tabs[self.tab], int(sheet.rest.height // _ROW)
        self._leaves(ui, -(-len(rows) // room))
        if not rows:
            ui.text(sheet.rest, page.empty, 22, Face.ITALIC, FADED)
        for each in rows[self.leaf * room :][:room]:
            self._row(ui, sheet.take(_ROW - 4, gap=4), each)

    def _choose_tab(self, tab: str | None) -> None:
        self.tab, self.leaf = tab, 0

    def _row(self, ui: Layout, box: FRect, row: Row) -> None:
        controls = self.controls
        if isinstance(row, Label):
            _describe(ui, box, row)
            controls.explain(box, tips.titled(row.title, row.note))
            return
        action, dial = controls.picked(row), 150 * (len(row) > 1)
        label = labels.label(controls.state, action)
        text, amount, press = split(box, box.width - dial - 170, dial, 170)
        too_dear = action.gold > controls.state.gold  # which the button shows well enough
        _describe(ui, text, label, "" if too_dear else action.barred)
        if dial:
            controls.dial(amount.inflate(0, -22), row)
        verb = label.button or _VERBS[action.verb]
        controls.button(press.inflate(0, -2), row, verb, terms(controls.state, action))


def _describe(ui: Layout, box: FRect, label: Label, barred: str = "") -> None:
    picture, text = split(box, 52, box.width - 52)
    ui.picture(picture.inflate(0, -8), label.picture, decorative=True)
    note, ink = (barred, RED) if barred else (label.note, FADED)
    two_lines = len(note) * 6.2 > text.width
    lines, (title, size) = Column(text), (20, 17) if two_lines else (31, 20)
    ui.text(lines.take(title), label.title, size, Face.BOLD, align=LEFT, any_length=True)
    ui.text(lines.rest, note, 17, colour=ink, align=LEFT, any_length=True)
