"""Lays out whichever page is open: a list of rows, the captain's sheet, the calendar or the log."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.client.career import looks, tips, words
from game.client.career.controls import Controls, terms
from game.client.career.journal import Journal, Line
from game.client.career.menu import Offers
from game.client.career.pages import PAGES, Page, Row
from game.client.career.words import Label
from game.client.chart import signs
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, GOLD, INK, PAPER, RED, Face
from game.core.wording import counted, sentence
from game.rules.career import almanac, company, outlook
from game.rules.career.state import RENOWN_A_POINT, State
from game.rules.career.tables import CAPTAIN
from game.rules.career.terms import MOST, Skill

_ROW, _WIDTH = 62, 850
_INFAMY = ("Unknown", "Rumoured", "Known", "Wanted", "Notorious", "Feared")
_LOG_LINES = 17  # to a leaf
_VERBS = {
    "raid": "Attack", "spy": "Land", "lift": "Dig", "dose": "Take", "clutch": "Hold",
    "pocket": "Put away", "carouse": "Pay", "ask": "Ask",
}  # fmt: skip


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
        height = min(690, 226 + 48 * bool(listed and len(listed.tabs) > 1) + _ROW * max(1, rows))
        sheet = ui.sheet(FRect(0, 0, _WIDTH, height).move_to(center=area.center), (32, 22))
        self._foot = sheet.take_last(42, gap=6)
        if listed:
            self._list(ui, sheet, listed)
        elif self.page == "captain":
            self._captain(ui, sheet, offers, name)
        elif self.page == "calendar":
            self._calendar(ui, sheet, state)
        else:
            self._log(ui, sheet, journal.lines)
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
        action = None if isinstance(row, Label) else controls.picked(row)
        label = words.label(controls.state, action) if action else row
        assert isinstance(label, Label)
        dial = 150 * (not isinstance(row, Label) and len(row) > 1)
        button = 170 * bool(action)
        picture, text, amount, press = split(box, 52, box.width - 52 - dial - button, dial, button)
        ui.picture(picture.inflate(0, -8), label.picture)
        lines = Column(text)
        note, ink = (action.barred, RED) if action and action.barred else (label.note, FADED)
        tight = len(note) * 6.2 > text.width
        ui.text(
            lines.take(20 if tight else 31),
            label.title,
            17 if tight else 20,
            Face.BOLD,
            align=LEFT,
            any_length=True,
        )
        ui.text(
            lines.take(38 if tight else 21),
            note,
            16 if tight else 17,
            colour=ink,
            align=LEFT,
            any_length=True,
        )
        if not action or isinstance(row, Label):
            controls.explain(text, tips.titled(label.title, label.note))
            return
        if dial:
            controls.dial(amount.inflate(0, -22), row)
        verb = label.button or _VERBS[action.verb]
        controls.button(press.inflate(0, -2), row, verb, terms(controls.state, action))

    def _captain(self, ui: Layout, sheet: Column, offers: Offers, name: str) -> None:
        state, captain = offers.state, offers.state.captain
        picture, about = split(sheet.take(196, gap=4), 1, 3.2, gap=16)
        ui.picture(picture, looks.captain(state))
        lines = Column(about)
        title, rename = split(lines.take(44), 5, 1)
        ui.text(title, name, 30, Face.TITLE, align=LEFT, any_length=True)
        if not (famous := state.options.famous):
            ui.button(rename.inflate(0, -6), "Rename", self.rename, size=18)
        health = company.health(captain.hurt) + ", with the pox" * captain.pox
        renown = f"{captain.renown} renown; each {RENOWN_A_POINT} is a point"
        for line in (
            f"Level {captain.level}: {captain.xp:,} experience, and the next at "
            f"{captain.level * CAPTAIN.level:,}.",
            f"Infamy {captain.infamy}, {_INFAMY[captain.infamy]} ({renown}).",
            f"{sentence(health)} {counted(captain.scars, 'permanent wound')}.",
            *(
                f"{trait.name}: {trait.words}"
                for trait in ((famous.gift, famous.flaw) if famous else ())
            ),
        ):
            ui.text(lines.take(28), line, 20, align=LEFT)
        spend = f"{counted(captain.points, 'skill point')} to spend. A point once spent stays."
        ui.text(sheet.take(34), spend, 21, Face.BOLD, RED if captain.points else FADED)
        for skill in Skill:
            icon, note = looks.SKILLS[skill]
            picture, text, pips, learn = split(sheet.take(54, gap=5), 0.6, 5.4, 1.7, 1.3)
            ui.picture(picture.inflate(0, -8), looks.icon(icon))
            lines = Column(text)
            ui.text(lines.take(29), skill.label, 20, Face.TITLE, align=LEFT)
            ui.text(lines.take(22), note, 17, colour=FADED, align=LEFT)
            for point, pip in enumerate(split(pips, *[1] * MOST, gap=2)):
                had = point < captain.skills[skill]
                ui.surface(pip, _pip(ui, had))
            for choice in offers.of("train", what=skill):
                self.controls.button(learn.inflate(0, -10), choice, "Learn", "")

    def _calendar(self, ui: Layout, sheet: Column, state: State) -> None:
        first = almanac.month_of(state.day)
        self._leaves(ui, len(almanac.MONTHS) - first + 1, ("« Earlier", "Later »"))
        month = first + self.leaf
        ui.heading(sheet, f"{almanac.MONTHS[month - 1]} 1718")
        about = (
            "Each Sunday after January: Infamy fades, the haven's farm pays, hostages may be "
            "ransomed, and the haven may be found."
        )
        ui.text(sheet.take_last(24), about, 16, Face.ITALIC, FADED)
        for name, cell in zip(
            ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"),
            split(sheet.take(26), *[1] * 7, gap=3),
            strict=True,
        ):
            ui.text(cell, name, 17, Face.TITLE)
        days = [day for day in range(almanac.LAST_DAY + 1) if almanac.month_of(day) == month]
        lead, due = (days[0] - 1) % 7, outlook.deadlines(state)
        weeks = -(-(lead + len(days)) // 7)
        height = sheet.rest.height / weeks
        cells = [
            cell
            for _ in range(weeks)
            for cell in split(sheet.take(height - 3, gap=3), *[1] * 7, gap=3)
        ]
        for day, cell in zip(days, cells[lead:], strict=False):
            ui.card(
                cell,
                "day",
                None,
                GOLD if day == state.day else PAPER if day > state.day else "#b9a880",
            )
            notes = [deadline.words for deadline in due if deadline.day == day]
            payday = almanac.date_of(day) == 1 and day > (almanac.next_payday(state.day) or day)
            notes += ["Pay"] * payday + ["Weekly checks"] * (
                almanac.has_weekly_checks(day) and not notes
            )
            lines = Column(cell.inflate(-14, -10))
            ui.text(lines.take(21), str(almanac.date_of(day)), 18, Face.BOLD, align=RIGHT)
            if notes and day >= state.day:
                ink = FADED if notes == ["Weekly checks"] else RED
                ui.text(lines.rest, "; ".join(notes), 16, colour=ink, any_length=True)
                self.controls.explain(cell, tips.titled(almanac.written(day), *notes))

    def _log(self, ui: Layout, sheet: Column, lines: list[Line]) -> None:
        ui.heading(sheet, "The Captain's Log")
        self._leaves(ui, -(-len(lines) // _LOG_LINES), ("« Newer", "Older »"))
        end = len(lines) - self.leaf * _LOG_LINES
        pitch, day = sheet.rest.height / _LOG_LINES, None
        for line in lines[max(0, end - _LOG_LINES) : end]:
            date, text = split(sheet.take(pitch), 1, 11, gap=12)
            if line.day != day:
                ui.text(
                    date,
                    almanac.written(day := line.day, short=True),
                    17,
                    Face.ITALIC,
                    FADED,
                    RIGHT,
                )
            ui.text(text, line.words, 19, colour=ink_of(line), align=LEFT, any_length=True)
            self.controls.explain(text, tips.titled(almanac.written(line.day), line.words))


def _pip(ui: Layout, had: bool) -> Surface:
    return signs.speck(ui.px(20 if had else 9), BLUE if had else FADED)


def ink_of(line: Line) -> str:
    return RED if line.weight in ("grave", "momentous") else INK
