"""Lays out the pages that are not lists: the captain, the calendar and the log."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.client.board import markers
from game.client.modes.career.input.controls import Controls
from game.client.modes.career.input.menu import Offers
from game.client.modes.career.panels import tips
from game.client.modes.career.panels.journal import Line
from game.client.modes.career.view import looks
from game.client.ui.layout import LEFT, RIGHT, Column, split
from game.client.ui.style import BLUE, FADED, GOLD, INK, PAPER, RED, Face
from game.core.wording import counted, sentence
from game.rules.career.data import calendar
from game.rules.career.data.enums import MAX_RATING, Skill
from game.rules.career.data.tables import CAPTAIN
from game.rules.career.model import wording
from game.rules.career.model.state import RENOWN_PER_INFAMY, State
from game.rules.career.queries import outlook

LOG_LINES = 17  # on one sheet
_INFAMY = ("Unknown", "Rumoured", "Known", "Wanted", "Notorious", "Feared")
_WEEK = ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat")
_PAST = "#b9a880"
_WEEKLY = "Weekly checks"


def build_captain(
    controls: Controls, sheet: Column, offers: Offers, name: str, rename: Callable[[], None]
) -> None:
    ui, state, captain = controls.ui, offers.state, offers.state.captain
    picture, about = split(sheet.take(196, gap=4), 1, 3.2, gap=16)
    ui.picture(picture, looks.captain(state), decorative=True)
    lines = Column(about)
    title, button = split(lines.take(44), 5, 1)
    ui.text(title, name, 30, Face.TITLE, align=LEFT, any_length=True)
    if not state.options.famous:
        ui.button(button.inflate(0, -6), "Rename", rename, size=18)
    for line in _captain_lines(state):
        ui.text(lines.take(28), line, 20, align=LEFT)
    spend = f"{counted(captain.points, 'skill point')} to spend. A point once spent stays."
    ui.text(sheet.take(34), spend, 21, Face.BOLD, RED if captain.points else FADED)
    for skill in Skill:
        icon, note = looks.SKILLS[skill][0], looks.skill_note(state, skill)
        picture, text, pips, learn = split(sheet.take(54, gap=5), 0.6, 5.4, 1.7, 1.3)
        ui.picture(picture.inflate(0, -8), looks.icon(icon), decorative=True)
        ui.tip(pips, f"{skill.label} {captain.skills[skill]} of {MAX_RATING}. {note}")
        lines = Column(text)
        ui.text(lines.take(29), skill.label, 20, Face.TITLE, align=LEFT)
        ui.text(lines.take(22), note, 17, colour=FADED, align=LEFT)
        for point, pip in enumerate(split(pips, *[1] * MAX_RATING, gap=2)):
            size, colour = (20, BLUE) if point < captain.skills[skill] else (9, FADED)
            ui.surface(pip, markers.speck(ui.px(size), colour))
        for choice in offers.of("train", what=skill):
            controls.build_button(learn.inflate(0, -10), choice, "Learn", "")


def _captain_lines(state: State) -> Iterator[str]:
    captain = state.captain
    needed = captain.level * CAPTAIN.level
    yield f"Level {captain.level}: {captain.xp:,} experience. The next is at {needed:,}."
    renown = f"{captain.renown} renown; each {RENOWN_PER_INFAMY} is a point"
    yield f"Infamy {captain.infamy}, {_INFAMY[captain.infamy]} ({renown})."
    health = wording.health(captain.hurt) + ", with the pox" * captain.pox
    yield sentence(health) + f" {counted(captain.scars, 'permanent wound')}." * bool(captain.scars)
    if famous := state.options.famous:
        yield from (f"{trait.name}: {trait.words}" for trait in (famous.gift, famous.flaw))


def build_calendar(controls: Controls, sheet: Column, month: int) -> None:
    ui, state = controls.ui, controls.state
    ui.heading(sheet, f"{calendar.MONTHS[month - 1]} 1718")
    about = (
        "Each Sunday after January: Infamy fades, the haven's farm pays, hostages may be "
        "ransomed, and the haven may be found."
    )
    ui.text(sheet.take_last(24), about, 16, Face.ITALIC, FADED)
    for name, cell in zip(_WEEK, _day_cells(sheet.take(26)), strict=True):
        ui.text(cell, name, 17, Face.TITLE)
    days = [day for day in range(calendar.LAST_DAY + 1) if calendar.month_of(day) == month]
    blanks = (days[0] - 1) % len(_WEEK)
    weeks = -(-(blanks + len(days)) // len(_WEEK))
    height = sheet.rest.height / weeks - 3
    cells = [cell for _ in range(weeks) for cell in _day_cells(sheet.take(height, gap=3))]
    for day, cell in zip(days, cells[blanks:], strict=False):
        ui.card(
            cell, "day", None, GOLD if day == state.day else PAPER if day > state.day else _PAST
        )
        lines = Column(cell.inflate(-14, -10))
        ui.text(lines.take(21), str(calendar.date_of(day)), 18, Face.BOLD, align=RIGHT)
        notes = _due_on(state, day) if day >= state.day else []
        controls.explain(cell, tips.titled(calendar.format_day(day), *notes))
        if notes:
            ink = FADED if notes == [_WEEKLY] else RED
            ui.text(lines.rest, notes[0], 16, colour=ink, any_length=True)


def _day_cells(row: FRect) -> Iterator[FRect]:
    return split(row, *[1] * len(_WEEK), gap=3)


def _due_on(state: State, day: int) -> list[str]:
    """Return what falls due that day, with the later pay days that the deadlines leave out."""
    notes = [deadline.words for deadline in outlook.deadlines(state) if deadline.day == day]
    later_pay = calendar.date_of(day) == 1 and day > (calendar.next_payday(state.day) or day)
    return notes + ["Pay"] * later_pay + [_WEEKLY] * calendar.has_weekly_checks(day)


def build_log(controls: Controls, sheet: Column, lines: list[Line]) -> None:
    """Lay out as many of the last lines as fit on one sheet."""
    ui, day = controls.ui, None
    ui.heading(sheet, "The Captain's Log")
    pitch = sheet.rest.height / LOG_LINES
    for line in lines[-LOG_LINES:]:
        date, text = split(sheet.take(pitch), 1, 11, gap=12)
        if line.day != day:
            day = line.day
            ui.text(date, calendar.format_day(day, short=True), 17, Face.ITALIC, FADED, RIGHT)
        ui.text(text, line.words, 19, colour=colour_of(line), align=LEFT, any_length=True)
        controls.explain(text, tips.titled(calendar.format_day(line.day), line.words))


def colour_of(line: Line) -> str:
    return {"grave": RED, "momentous": RED, "triumphant": BLUE}.get(line.weight, INK)
