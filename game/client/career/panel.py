"""What is always in sight: the date, deadlines, the chance of a pardon, the ship and the log."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.client.career import looks, tips, words
from game.client.career.books import ink_of
from game.client.career.controls import Controls
from game.client.career.journal import Line
from game.client.career.tips import Note, Tip
from game.client.ui import lettering
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, RED, Face
from game.core.wording import counted, sentence
from game.rules.career import almanac, company, pardon, voyage
from game.rules.career.outlook import Deadline, deadlines
from game.rules.career.scenes import Jail
from game.rules.career.state import State
from game.rules.career.tables import PORT
from game.rules.career.terms import MORTAL, MOST, Ware

_SOON = 7  # days
_DEADLINES = 3
_DATE_WIDTH = 52
_HEALTH = ("Well", "Light", "Worse", "Severe", "Dead")


def heading(controls: Controls, page: Column, day: int) -> None:
    ui, state = controls.ui, controls.state
    ui.ribbon(page.take(40, gap=3), f"{almanac.written(day)} 1718", RED)
    hope, rows = page.take(46, gap=1), Column(page.take(20 * _DEADLINES, gap=2))
    if state.ending or isinstance(state.scene, Jail):
        return
    _hope(controls, hope)
    for when, what in _due(state)[:_DEADLINES]:
        ink = RED if when - day <= _SOON else INK
        left, right = split(rows.take(20), 2.6, 1, gap=2)
        ui.text(left, what, 17, colour=ink, align=LEFT, any_length=True)
        wait = f"in {counted(when - day, 'day')}" if when > day else "today"
        ui.text(right, wait, 17, Face.ITALIC, ink, RIGHT)


def _hope(controls: Controls, box: FRect) -> None:
    ui, state = controls.ui, controls.state
    town, hope = pardon.best_hope(state)
    picture, text = split(box, 1, 7, gap=6)
    ui.picture(picture.inflate(0, -6), looks.icon("scroll"))
    lines, goals = Column(text), pardon.goals(state, town)
    ui.text(lines.take(26), f"Best chance of a pardon: {hope.percent}%", 21, Face.BOLD, align=LEFT)
    aim = next((f"; {share}% at {gold:,}" for share, gold in goals if share > hope.percent), "")
    ui.text(lines.rest, f"Wealth {state.wealth:,}{aim}", 17, Face.ITALIC, align=LEFT)
    about = "Give yourself up off any town. Gold, jewels and items count, aboard or in the stash."
    where = f"At {state.caribbean.name(town)}, {counted(voyage.days_to(state, town), 'day')} off"
    ladder = tuple(Note(f"For {share}%", f"{gold:,}", FADED) for share, gold in goals)
    controls.explain(
        box, tips.titled("The King's pardon", about) + ladder + tips.reckoning(hope, where)
    )


def _due(state: State) -> list[Deadline]:
    """All through December, the year's end comes first."""
    due = deadlines(state)
    if almanac.month_of(state.day) < len(almanac.MONTHS) or not state.open_towns:
        return due
    town = state.caribbean.zones.closest(state.zone, state.open_towns)
    days, name = voyage.days_to(state, town), state.caribbean.name(town)
    words = f"{name} is {counted(days, 'day')} off; year ends" if days else "The year ends"
    return [Deadline(almanac.LAST_DAY, words), *(d for d in due if d.day < almanac.LAST_DAY)]


def ship(controls: Controls, page: Column) -> None:
    ui, state = controls.ui, controls.state
    ui.rule(page.take(8, gap=1))
    rig = f"{'upgraded ' * state.ship.upgraded}{state.ship.rig.label}"
    name = f"{state.ship.name}, {rig}" if state.adrift_until is None else "No ship"
    ui.text(page.take(24, gap=2), name, 19, Face.BOLD, any_length=True)
    cells = [cell for _ in range(3) for cell in split(page.take(28, gap=1), 1, 1, 1.1, gap=2)]
    for (icon, figure, alarming, tip), cell in zip(_gauges(state), cells, strict=True):
        picture, text = split(cell, 28, cell.width - 28, gap=4)
        ui.picture(picture, looks.icon(icon))
        ui.text(text, figure, 19, Face.BOLD, RED if alarming else INK, LEFT)
        controls.explain(cell, tip)
    ui.rule(page.take(10, gap=2))


def _gauges(state: State) -> Iterator[tuple[str, str, bool, Tip]]:
    """An icon, a figure, whether it is alarming, and what it means."""
    ship, captain, kind = state.ship, state.captain, state.ship.kind
    silent = f"Her {ship.guns} guns need half a crew, and one powder for each shot."
    for icon, name, left, whole, meaning in (
        (
            "sails",
            "Sails",
            ship.sails,
            kind.strength,
            "At 0 she is disabled, and cannot run or board.",
        ),
        ("hull", "Hull", ship.hull, ship.best_hull, "At 0 she sinks."),
        ("crew", "Crew", ship.crew, ship.berths, f"{words.men(ship.crew)}. At 0 you are captured."),
        ("powder", "Powder", ship.store[Ware.POWDER], kind.magazine, silent),
    ):
        yield icon, f"{left}/{whole}", 2 * left < whole or left == 1, tips.titled(name, meaning)
    prizes = f"{len(state.prizes)} of {PORT.prizes} prizes wait in Nassau."
    yield "goods", f"{ship.store.freight}/{ship.hold}", False, tips.titled("Hold", prizes)
    yield "gold", f"{state.gold:,}", False, tips.titled("Gold aboard", "It is lost with the ship.")
    loyalty = "Pay raises it and losses lower it. At 0 the crew may mutiny on any day."
    yield "rum", f"{ship.loyalty}/{MOST}", ship.loyalty < 2, tips.titled("Loyalty", loyalty)
    infamy = (
        "Merchants yield sooner and jobs are offered, but the navy hunts you, finds your haven, "
        "and pardons come harder."
    )
    yield "skull", f"{captain.infamy}/{MOST}", False, tips.titled("Infamy", infamy)
    wounds = "Wounds add up: 3 points stop your skills, and 4 kill."
    tip = tips.titled("Your health", f"{sentence(company.health(captain.hurt))} {wounds}")
    hurt = MORTAL if state.ending and state.ending.fate != "pardoned" else captain.hurt
    yield "heart", _HEALTH[hurt], hurt > 0, tip


def log(ui: Layout, box: FRect, lines: Sequence[Line]) -> None:
    """The latest that fit, with the newest last."""
    size, fitting = ui.px(17), list[tuple[Line, float]]()
    width = ui.pixels(box).width - ui.px(_DATE_WIDTH + 6)
    for line in reversed(lines):
        block = lettering.block(line.words, Face.TEXT, (size, size), INK, (width, 5 * size), LEFT)
        height = (block.picture.height - size // 3) / ui.unit + 2
        if height + sum(taken for _, taken in fitting) > box.height:
            break
        fitting.append((line, height))
    page, day = Column(box), None
    for line, height in reversed(fitting):
        date, text = split(page.take(height), _DATE_WIDTH, box.width - _DATE_WIDTH - 6, gap=6)
        if line.day != day:
            day, date.height = line.day, min(21, height)
            ui.text(date, almanac.written(day, short=True), 16, Face.ITALIC, FADED, RIGHT)
        ui.text(text, line.words, 17, colour=ink_of(line), align=LEFT, any_length=True)
