"""Lays out the page that is open over the stage, with its tabs and paging buttons."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.board import rooms
from game.client.modes.career.input.controls import Controls, short_terms
from game.client.modes.career.input.menu import CONTRACT_PAGE, Offers
from game.client.modes.career.panels import contract_page, custom_pages, labels, speech, tips
from game.client.modes.career.panels.journal import Journal
from game.client.modes.career.panels.labels import Label
from game.client.modes.career.panels.pages import PAGES, Page, Row
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import FADED, RED, Face
from game.core.letters import shortened
from game.rules.career.data import calendar

_ROW_HEIGHT, _WIDTH = 62, 850
_BUTTON_LABELS = {
    "raid": "Attack", "spy": "Land", "lift": "Dig", "dose": "Take", "clutch": "Hold",
    "pocket": "Put away", "carouse": "Pay", "ask": "Ask",
}  # fmt: skip

HEIGHT = 690
_ROOM_ROWS = (2, 5)  # the fewest and the most that are given space under a room


class PageView:
    def __init__(self, controls: Controls, rename: Callable[[], None]) -> None:
        self.controls = controls
        self.rename = rename
        self.page = ""  # the name of the open page, if any
        self.tab = ""
        self.tabs: list[str] = []
        self.visit: rooms.Visit | None = None  # the room above the page, if it is set in one
        self.page_number = 0  # within a list that is too long for one sheet

    def open(self, page: str) -> None:
        """Open the named page at its start. An empty name closes the page."""
        self.page, self.tab, self.page_number, self.visit = page, "", 0, None

    def scroll(self, steps: int) -> None:
        self.page_number = max(0, self.page_number + steps)

    def build(self, area: FRect, offers: Offers, journal: Journal, name: str) -> None:
        ui, state = self.controls.ui, offers.state
        listed = PAGES[self.page](state, offers) if self.page in PAGES else None
        self.tabs = list(listed.tabs) if listed else []
        if listed and self.tab not in listed.tabs:
            self.tab = next((tab for tab in self.tabs if listed.tabs[tab]), self.tabs[0])
        if listed and self.page in speech.ROOMS:
            self._build_room(ui, area, listed)
            return
        rows = max(map(len, listed.tabs.values())) if listed else 99
        height = min(
            HEIGHT, 226 + 48 * bool(listed and len(listed.tabs) > 1) + _ROW_HEIGHT * max(1, rows)
        )
        sheet = ui.sheet(FRect(0, 0, _WIDTH, height).move_to(center=area.center), (32, 22))
        self._foot = sheet.take_last(42, gap=6)
        if listed:
            self._build_list(ui, sheet, listed)
        elif self.page == "captain":
            custom_pages.build_captain(self.controls, sheet, offers, name, self.rename)
        elif self.page == CONTRACT_PAGE:
            contract_page.build(self.controls, sheet, offers)
        elif self.page == "calendar":
            first = calendar.month_of(state.day)
            self._build_paging(ui, len(calendar.MONTHS) - first + 1, ("« Earlier", "Later »"))
            custom_pages.build_calendar(self.controls, sheet, first + self.page_number)
        else:
            self._build_paging(
                ui, -(-len(journal.lines) // custom_pages.LOG_LINES), ("« Newer", "Older »")
            )
            end = len(journal.lines) - self.page_number * custom_pages.LOG_LINES
            custom_pages.build_log(self.controls, sheet, journal.lines[:end])
        self._build_close(ui, self._foot.inflate(-620, 0))

    def _build_close(self, ui: Layout, box: FRect) -> None:
        ui.button(box, "Close", partial(self.open, ""), id=f"close-{self.page}")

    def _build_room(self, ui: Layout, area: FRect, page: Page) -> None:
        """Lay out a list under its room. The tabs are at the foot, where they never move."""
        whole = Column(FRect(0, 0, rooms.WIDTH, min(720, area.height)).move_to(center=area.center))
        rows, (fewest, most) = page.tabs[self.tab], _ROOM_ROWS
        height = 131 + _ROW_HEIGHT * max(fewest, min(most, len(rows)))
        sheet = ui.sheet(whole.take_last(height), (30, 18))
        said = speech.greeting(self.controls.state, self.page)
        self.visit = rooms.Visit(speech.ROOMS[self.page], said, ui.pixels(whole.rest))
        title = FRect(whole.rest.move(14, 12).topleft, (min(520, 90 + 13 * len(page.title)), 42))
        ui.ribbon(title, shortened(page.title, 30), RED)
        tabs, close = split(sheet.take_last(42, gap=6), 5, 1, gap=24)
        self._foot = sheet.take(42, gap=4)
        ui.text(
            self._foot.inflate(-340 * (len(rows) > most), 0),
            page.words,
            18,
            Face.ITALIC,
            any_length=True,
        )
        if len(page.tabs) > 1:
            ui.choice(tabs, {tab: tab for tab in page.tabs}, self.tab, self._choose_tab)
        self._build_rows(ui, sheet, page)
        self._build_close(ui, close)

    def _build_paging(
        self, ui: Layout, count: int, labels: tuple[str, str] = ("« Back", "More »")
    ) -> None:
        """Keep the page number below `count`, and add buttons to change it."""
        self.page_number = min(self.page_number, max(0, count - 1))
        if count > 1:
            back, _, on = split(self._foot, 1, 3.4, 1)
            ui.button(
                back, labels[0], partial(self.scroll, -1) if self.page_number else None, size=19
            )
            ui.button(
                on,
                labels[1],
                partial(self.scroll, 1) if self.page_number < count - 1 else None,
                size=19,
            )

    def _build_list(self, ui: Layout, sheet: Column, page: Page) -> None:
        ui.text(sheet.take(44), page.title, 32, Face.TITLE, any_length=True)
        ui.text(sheet.take(44), page.words, 18, Face.ITALIC, any_length=True)
        if len(page.tabs) > 1:
            row = sheet.take(40, gap=8).inflate(-130 * (5 - len(page.tabs)), 0)
            ui.choice(row, {tab: tab for tab in page.tabs}, self.tab, self._choose_tab)
        self._build_rows(ui, sheet, page)

    def _build_rows(self, ui: Layout, sheet: Column, page: Page) -> None:
        rows, rows_that_fit = page.tabs[self.tab], int(sheet.rest.height // _ROW_HEIGHT)
        self._build_paging(ui, -(-len(rows) // rows_that_fit))
        if not rows:
            ui.text(sheet.rest, page.empty, 22, Face.ITALIC, FADED)
        for each in rows[self.page_number * rows_that_fit :][:rows_that_fit]:
            self._build_row(ui, sheet.take(_ROW_HEIGHT - 4, gap=4), each)

    def _choose_tab(self, tab: str) -> None:
        self.tab, self.page_number = tab, 0

    def _build_row(self, ui: Layout, box: FRect, row: Row) -> None:
        controls = self.controls
        if isinstance(row, Label):
            _build_label(ui, box, row)
            controls.explain(box, tips.titled(row.title, row.note))
            return
        action, dial = controls.picked(row), 170 * (len(row) > 1)
        label = labels.label_for(controls.state, action)
        text, amount, press = split(box, box.width - dial - 170, dial, 170)
        too_dear = action.gold > controls.state.gold  # which the button shows well enough
        _build_label(ui, text, label, "" if too_dear else action.barred)
        if dial:
            controls.build_dial(amount.inflate(0, -22), row)
        verb = label.button or _BUTTON_LABELS[action.verb]
        controls.build_button(press.inflate(0, -2), row, verb, short_terms(controls.state, action))


def _build_label(ui: Layout, box: FRect, label: Label, barred: str = "") -> None:
    picture, text = split(box, 52, box.width - 52)
    ui.picture(picture.inflate(0, -8), label.picture, decorative=True)
    note, ink = (barred, RED) if barred else (label.note, FADED)
    two_lines = len(note) * 6.2 > text.width
    lines, (title, size) = Column(text), (20, 17) if two_lines else (31, 20)
    ui.text(lines.take(title), label.title, size, Face.BOLD, align=LEFT, any_length=True)
    ui.text(lines.rest, note, 17, colour=ink, align=LEFT, any_length=True)
