"""The captain's sheet, the calendar and the log."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.client.career import looks, tips
from game.client.career.controls import Controls
from game.client.career.journal import Line
from game.client.career.menu import Offers
from game.client.chart import signs
from game.client.ui.layout import LEFT, RIGHT, Column, split
from game.client.ui.style import BLUE, FADED, GOLD, INK, PAPER, RED, Face
from game.core.wording import counted, sentence
from game.rules.career import almanac, company, outlook
from game.rules.career.state import RENOWN_A_POINT, State
from game.rules.career.tables import CAPTAIN
from game.rules.career.terms import MOST, Skill

LOG_LINES = 17  # to a leaf
_INFAMY = ("Unknown", "Rumoured", "Known", "Wanted", "Notorious", "Feared")
_WEEK = ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat")
_PAST = "#b9a880"
_WEEKLY = "Weekly checks"


def captain(
    controls: Controls, sheet: Column, offers: Offers, name: str, rename: Callable[[], None]
) -> None:
    ui, state, him = controls.ui, offers.state, offers.state.captain
    picture, about = split(sheet.take(196, gap=4), 1, 3.2, gap=16)
    ui.picture(picture, looks.captain(state), decorative=True)
    lines = Column(about)
    title, button = split(lines.take(44), 5, 1)
    ui.text(title, name, 30, Face.TITLE, align=LEFT, any_length=True)
    if not state.options.famous:
        ui.button(button.inflate(0, -6), "Rename", rename, size=18)
    for line in _particulars(state):
        ui.text(lines.take(28), line, 20, align=LEFT)
    spend = f"{counted(him.points, 'skill point')} to spend. A point once spent stays."
    ui.text(sheet.take(34), spend, 21, Face.BOLD, RED if him.points else FADED)
    for skill in Skill:
        icon, note = looks.SKILLS[skill]
        picture, text, pips, learn = split(sheet.take(54, gap=5), 0.6, 5.4, 1.7, 1.3)
        ui.picture(picture.inflate(0, -8), looks.icon(icon), decorative=True)
        ui.tip(pips, f"{skill.label} {him.skills[skill]} of {MOST}. {note}")
        lines = Column(text)
        ui.text(lines.take(29), skill.label, 20, Face.TITLE, align=LEFT)
        ui.text(lines.take(22), note, 17, colour=FADED, align=LEFT)
        for point, pip in enumerate(split(pips, *[1] * MOST, gap=2)):
            size, colour = (20, BLUE) if point < him.skills[skill] else (9, FADED)
            ui.surface(pip, signs.speck(ui.px(size), colour))
        for choice in offers.of("train", what=skill):
            controls.button(learn.inflate(0, -10), choice, "Learn", "")


def _particulars(state: State) -> Iterator[str]:
    him = state.captain
    yield f"Level {him.level}: {him.xp:,} experience. The next is at {him.level * CAPTAIN.level:,}."
    renown = f"{him.renown} renown; each {RENOWN_A_POINT} is a point"
    yield f"Infamy {him.infamy}, {_INFAMY[him.infamy]} ({renown})."
    health = company.health(him.hurt) + ", with the pox" * him.pox
    yield sentence(health) + f" {counted(him.scars, 'permanent wound')}." * bool(him.scars)
    if famous := state.options.famous:
        yield from (f"{trait.name}: {trait.words}" for trait in (famous.gift, famous.flaw))


def calendar(controls: Controls, sheet: Column, month: int) -> None:
    ui, state = controls.ui, controls.state
    ui.heading(sheet, f"{almanac.MONTHS[month - 1]} 1718")
    about = (
        "Each Sunday after January: Infamy fades, the haven's farm pays, hostages may be "
        "ransomed, and the haven may be found."
    )
    ui.text(sheet.take_last(24), about, 16, Face.ITALIC, FADED)
    for name, cell in zip(_WEEK, _week(sheet.take(26)), strict=True):
        ui.text(cell, name, 17, Face.TITLE)
    days = [day for day in range(almanac.LAST_DAY + 1) if almanac.month_of(day) == month]
    blanks = (days[0] - 1) % len(_WEEK)
    weeks = -(-(blanks + len(days)) // len(_WEEK))
    height = sheet.rest.height / weeks - 3
    cells = [cell for _ in range(weeks) for cell in _week(sheet.take(height, gap=3))]
    for day, cell in zip(days, cells[blanks:], strict=False):
        ui.card(
            cell, "day", None, GOLD if day == state.day else PAPER if day > state.day else _PAST
        )
        lines = Column(cell.inflate(-14, -10))
        ui.text(lines.take(21), str(almanac.date_of(day)), 18, Face.BOLD, align=RIGHT)
        notes = _due_on(state, day) if day >= state.day else []
        controls.explain(cell, tips.titled(almanac.written(day), *notes))
        if notes:
            ink = FADED if notes == [_WEEKLY] else RED
            ui.text(lines.rest, notes[0], 16, colour=ink, any_length=True)


def _week(row: FRect) -> Iterator[FRect]:
    return split(row, *[1] * len(_WEEK), gap=3)


def _due_on(state: State, day: int) -> list[str]:
    """The deadlines give only the next pay day."""
    notes = [deadline.words for deadline in outlook.deadlines(state) if deadline.day == day]
    later_pay = almanac.date_of(day) == 1 and day > (almanac.next_payday(state.day) or day)
    return notes + ["Pay"] * later_pay + [_WEEKLY] * almanac.has_weekly_checks(day)


def log(controls: Controls, sheet: Column, lines: list[Line]) -> None:
    """The last leaf of those lines."""
    ui, day = controls.ui, None
    ui.heading(sheet, "The Captain's Log")
    pitch = sheet.rest.height / LOG_LINES
    for line in lines[-LOG_LINES:]:
        date, text = split(sheet.take(pitch), 1, 11, gap=12)
        if line.day != day:
            day = line.day
            ui.text(date, almanac.written(day, short=True), 17, Face.ITALIC, FADED, RIGHT)
        ui.text(text, line.words, 19, colour=ink_of(line), align=LEFT, any_length=True)
        controls.explain(text, tips.titled(almanac.written(line.day), line.words))


def ink_of(line: Line) -> str:
    return RED if line.weight in ("grave", "momentous") else INK
