"""Lays out the side panel: the date, the chance of a pardon, deadlines, the ship and the log."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.client.modes.career.input.controls import Controls
from game.client.modes.career.input.menu import Offers
from game.client.modes.career.panels import contract_page, tips
from game.client.modes.career.panels.custom_pages import colour_of
from game.client.modes.career.panels.journal import Line
from game.client.modes.career.panels.tips import Note, Tip
from game.client.modes.career.view import looks
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, RED, WOOD, Face
from game.client.ui.text import block
from game.core.wording import counted, sentence
from game.rules.career.data import calendar
from game.rules.career.data.enums import MAX_RATING, MORTAL, Ware
from game.rules.career.data.tables import PORT
from game.rules.career.model import wording
from game.rules.career.model.decisions import Jail
from game.rules.career.model.state import State
from game.rules.career.queries import fortune
from game.rules.career.queries.outlook import Deadline, deadlines
from game.rules.career.sailing import voyage
from game.rules.career.turn import pardon

_PAGES = ("captain", "ship", "calendar", "log")
_HOLDINGS = {
    "hand": "In hand: aboard, and in the stash",
    "prizes": "Prizes to sell in Nassau",
    "cargo": "Cargo to sell in Nassau",
    "haven": "To fetch from the haven",
}
_SOON = 7  # days
_DEADLINES = 3
_NEWEST_LINES = 3  # of the log, which tell how the last round went
_DATE_WIDTH = 52
_HEALTH = ("Well", "Light", "Worse", "Severe", "Dead")


def build_heading(controls: Controls, page: Column, day: int) -> None:
    ui, state = controls.ui, controls.state
    ui.ribbon(page.take(40, gap=3), f"{calendar.format_day(day)} 1718", RED)
    goal_box = page.take(contract_page.GOAL_HEIGHT, gap=2) if state.options.contracts else None
    shown = _DEADLINES - bool(goal_box)
    chance_box, rows = page.take(46, gap=1), Column(page.take(20 * shown, gap=2))
    if state.ending or isinstance(state.scene, Jail):
        return
    if goal_box:
        contract_page.build_goal(controls, goal_box)
    _build_pardon_chance(controls, chance_box)
    for when, what in _deadlines_shown(state)[:shown]:
        ink = RED if when - day <= _SOON else INK
        left, right = split(rows.take(20), 2.6, 1, gap=2)
        ui.text(left, what, 17, colour=ink, align=LEFT, any_length=True)
        wait = f"in {counted(when - day, 'day')}" if when > day else "today"
        ui.text(right, wait, 17, Face.ITALIC, ink, RIGHT)


def _build_pardon_chance(controls: Controls, box: FRect) -> None:
    ui, state = controls.ui, controls.state
    town, chance = pardon.best_town(state)
    picture, text = split(box, 1, 7, gap=6)
    ui.picture(picture.inflate(0, -6), looks.icon("scroll"))
    lines, goals = Column(text), pardon.bribe_goals(state, town)
    ui.text(
        lines.take(26), f"Best chance of a pardon: {chance.percent}%", 21, Face.BOLD, align=LEFT
    )
    owned = fortune.holdings(state)
    wealth = sum(owned.values())
    aim = next((f"; {share}% at {gold:,}" for share, gold in goals if gold > wealth), "")
    ui.text(lines.rest, f"Wealth {wealth:,}{aim}", 17, Face.ITALIC, align=LEFT)
    about = "Give yourself up off any town. Only what is in hand can be offered as a bribe."
    parts = tuple(Note(_HOLDINGS[part], f"{gold:,}") for part, gold in owned.items())
    if wealth > state.wealth:
        hope = pardon.pardon_odds(state, town, wealth).percent
        parts += (Note("With all of it in hand", f"{hope}%", face=Face.BOLD),)
    where = f"At {state.caribbean.name(town)}, {counted(voyage.days_to(state, town), 'day')} off"
    goal_notes = tuple(Note(f"For {share}%", f"{gold:,}", FADED) for share, gold in goals)
    controls.explain(
        box,
        tips.titled("The King's pardon", about)
        + parts
        + goal_notes
        + tips.odds_breakdown(chance, where),
    )


def _deadlines_shown(state: State) -> list[Deadline]:
    """Return the deadlines, with the year's end first all through December."""
    due = deadlines(state)
    if state.adrift_until is not None:  # there is no ship to refit, nor any crew to pay
        due = [each for each in due if each.day == calendar.LAST_DAY]
    if calendar.month_of(state.day) < len(calendar.MONTHS) or not state.open_towns:
        return due
    town = state.caribbean.zones.closest(state.zone, state.open_towns)
    days, name = voyage.days_to(state, town), state.caribbean.name(town)
    words = f"{name} is {counted(days, 'day')} off; year ends" if days else "The year ends"
    return [Deadline(calendar.LAST_DAY, words), *(d for d in due if d.day < calendar.LAST_DAY)]


def build_ship_status(controls: Controls, page: Column) -> None:
    ui, state = controls.ui, controls.state
    ui.rule(page.take(8, gap=1))
    rig = f"{'upgraded ' * state.ship.upgraded}{state.ship.rig.label}"
    name = f"{state.ship.name}, {rig}" if state.adrift_until is None else "No ship"
    ui.text(box := page.take(24, gap=2), name, 19, Face.BOLD, any_length=True)
    if knack := state.knack:
        controls.explain(box, tips.titled(knack.name, knack.words))
    cells = [cell for _ in range(3) for cell in split(page.take(28, gap=1), 1, 1, 1.15, gap=2)]
    for (icon, figure, alarming, tip), cell in zip(_gauges(state), cells, strict=True):
        picture, text = split(cell, 28, cell.width - 28, gap=4)
        ui.picture(picture, looks.icon(icon))
        ui.text(text, figure, 19, Face.BOLD, RED if alarming else INK, LEFT)
        controls.explain(cell, tip)
    ui.rule(page.take(10, gap=2))


def _gauges(state: State) -> Iterator[tuple[str, str, bool, Tip]]:
    """Yield each gauge's icon, its figure, whether that is alarming, and its tip."""
    ship, captain, kind = state.ship, state.captain, state.ship.kind
    powder_note = f"Her {ship.guns} guns need half a crew, and one powder for each shot."
    hands = sum(prize.hands for prize in state.prizes)
    away = f" Another {wording.men(hands)} wait in Nassau with the prizes." * bool(hands)
    for icon, name, left, whole, meaning in (
        (
            "sails",
            "Sails",
            ship.sails,
            kind.strength,
            "At 0 she is disabled, and cannot run or board.",
        ),
        ("hull", "Hull", ship.hull, ship.best_hull, "At 0 she sinks."),
        ("crew", "Men", ship.crew, ship.berths, f"With none left, you are captured.{away}"),
        ("powder", "Powder", ship.store[Ware.POWDER], kind.magazine, powder_note),
    ):
        each = wording.headcount(1) if icon == "crew" else 1
        figure = f"{left * each}/{whole * each}"
        yield icon, figure, 2 * left < whole or left == 1, tips.titled(name, meaning)
    prizes = f"{len(state.prizes)} of {PORT.prizes} prizes wait in Nassau."
    yield "goods", f"{ship.store.freight}/{ship.hold}", False, tips.titled("Hold", prizes)
    yield "gold", f"{state.gold:,}", False, tips.titled("Gold aboard", "It is lost with the ship.")
    loyalty = "Pay raises it and losses lower it. At 0 the crew may mutiny on any day."
    yield "rum", f"{ship.loyalty}/{MAX_RATING}", ship.loyalty < 2, tips.titled("Loyalty", loyalty)
    infamy = (
        "Merchants yield sooner and jobs are offered, but the navy hunts you, finds your haven, "
        "and pardons come harder."
    )
    yield "skull", f"{captain.infamy}/{MAX_RATING}", False, tips.titled("Infamy", infamy)
    wounds = "Wounds add up: 3 points stop your skills, and 4 kill."
    tip = tips.titled("Your health", f"{sentence(wording.health(captain.hurt))} {wounds}")
    hurt = MORTAL if state.ending and state.ending.fate != "pardoned" else captain.hurt
    yield "heart", _HEALTH[hurt], hurt > 0, tip


def build_page_buttons(controls: Controls, row: FRect, offers: Offers) -> None:
    cells = split(row, 1.25, 0.8, 1.25, 0.7, gap=4)
    for page, cell in zip(_PAGES, cells, strict=True):
        colour = RED if page == "captain" and offers.legal("train") else WOOD
        press = partial(controls.open_page, page)
        controls.ui.button(cell, page.capitalize(), press, colour=colour, size=19)


def build_log_and_tips(
    controls: Controls, box: FRect, lines: Sequence[Line], sections: Sequence[float]
) -> None:
    """Lay out the log, and tell the controls where a tip may lie.

    That is never over the newest lines, nor over part of a section. `sections` are the tops of
    those above the log, the lowest first.
    """
    ui = controls.ui
    newest = _build_log(ui, box, lines)
    spans = [(newest.bottom, box.bottom), *((top, newest.top) for top in (box.top, *sections))]
    controls.tip_areas = [
        ui.pixels(FRect(newest.x, top, newest.width, bottom - top)) for top, bottom in spans
    ]


def _build_log(ui: Layout, box: FRect, lines: Sequence[Line]) -> FRect:
    """Lay out the latest lines that fit, with the newest last, and return the last few's box."""
    size, fitting = ui.px(17), list[tuple[Line, int]]()
    width = ui.pixels(box).width - ui.px(_DATE_WIDTH + 6)
    for line in reversed(lines):
        wrapped = block(line.words, Face.TEXT, (size, size), INK, (width, 5 * size), LEFT)
        height = round((wrapped.picture.height - size // 3) / ui.unit) + 2
        if height + sum(taken for _, taken in fitting) > box.height:
            break
        fitting.append((line, height))
    page, day = Column(box), None
    for line, height in reversed(fitting):
        date, text = split(page.take(height), _DATE_WIDTH, box.width - _DATE_WIDTH - 6, gap=6)
        if line.day != day:
            day, date.height = line.day, min(21, height)
            ui.text(date, calendar.format_day(day, short=True), 16, Face.ITALIC, FADED, RIGHT)
        ui.text(text, line.words, 17, colour=colour_of(line), align=LEFT, any_length=True)
    newest = sum(height for _, height in fitting[:_NEWEST_LINES])
    return FRect(box.x, page.rest.top - newest, box.width, newest)
