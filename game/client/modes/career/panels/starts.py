"""Offers the starts of a career, each once the hall of fame has earned it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.client.app.app import App
from game.client.app.mode_spec import OptionsScreen
from game.client.app.scene import Dialog
from game.client.modes.career.panels import fame, posters
from game.client.modes.career.view import looks
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE, FADED, PAPER, RED, Face
from game.core.errors import FileError
from game.core.wording import counted
from game.rules.career.data.enums import Rig, Skill
from game.rules.career.data.map import PLAIN
from game.rules.career.data.tables import CAPTAIN, Outcome, StageSet
from game.rules.career.data.tables.quests import PERKS, STARTS, Start, Unlock

_USUAL = Start(
    name="A Sloop in Nassau",
    words="Forty men, a month's pay, and nobody has heard of you.",
    unlock=Unlock(),
    rig=Rig.SLOOP,
    skills={Skill.SEAMANSHIP: 1},
    gives=Outcome(),
    points=CAPTAIN.free_points,
)
ALL = {PLAIN: _USUAL} | STARTS
_SETS: tuple[StageSet, ...] = ("sea", "night", "wreck", "harbour", "storm", "dusk")
_LOCKED = "#b3a483"


def why_locked(start: Start, hall: Sequence[fame.Name]) -> str:
    """Return what must be done to unlock a start, or "" if these careers have done it.

    The hall drops only its worst careers, so no start is ever locked again.
    """
    unlock, pardoned = start.unlock, [name.gold for name in hall if name.pardoned]
    if len(hall) < unlock.finished:
        return f"Finish {counted(unlock.finished, 'career')}, well or badly."
    if len(pardoned) < unlock.pardoned:
        return f"Win {counted(unlock.pardoned, 'pardon')}."
    if max(pardoned, default=0) < unlock.gold:
        return f"Win a pardon with {unlock.gold:,} gold left."
    return ""


def unlocked(hall: Sequence[fame.Name]) -> list[str]:
    return [key for key, start in ALL.items() if not why_locked(start, hall)]


def build_button(ui: Layout, box: FRect, screen: OptionsScreen) -> None:
    """Add the set-up screen's button, which names the chosen start and opens the others."""
    chosen = str(screen.choices.get("start", PLAIN))
    title = "Other starts" if chosen == PLAIN else ALL[chosen].name
    ui.button(box, title, partial(screen.open, partial(StartPicker, screen=screen)), size=19)


class StartPicker(Dialog):
    def __init__(self, app: App, screen: OptionsScreen) -> None:
        super().__init__(app)
        self.screen, self.hall = screen, []
        self.about = "Each career that you finish yourself may unlock another."
        try:
            self.hall = fame.names()
        except FileError as error:
            self.about = str(error)

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1250, 700), (28, 24))
        ui.heading(page, "How you begin")
        ui.text(page.take(28, gap=6), self.about, 20, Face.ITALIC, any_length=True)
        ui.button(page.take_last(44, gap=8).inflate(-1000, 0), "Close", self.cancel)
        cells = split(page.rest, *[1] * len(ALL), gap=5)
        for number, (key, box) in enumerate(zip(ALL, cells, strict=True)):
            self._build_card(ui, box, key, _SETS[number % len(_SETS)])

    def _build_card(self, ui: Layout, box: FRect, key: str, place: StageSet) -> None:
        start, locked = ALL[key], why_locked(ALL[key], self.hall)
        press = None if locked else partial(self._choose, key)
        card = ui.card(box, start.name, press, _LOCKED if locked else PAPER)
        card.chosen = key == self.screen.choices.get("start", PLAIN)
        picture = (place, looks.portrait(start.rig))
        page = posters.build_head(ui, box, picture, start.name, start.rig.label, 104)
        ui.text(page.take(104), start.words, 17, Face.ITALIC)
        status = f"Locked. {locked}" if locked else "Chosen" if card.chosen else "Click to choose"
        ui.text(page.take_last(42), status, 17, Face.BOLD, RED if locked else BLUE)
        _build_terms(ui, page, start)
        if perk := PERKS.get(start.gives.perk):
            ui.tip(box, f"{perk.name}: {perk.words}")

    def _choose(self, key: str) -> None:
        self.screen.choose("start", key)
        self.cancel()

    def confirm(self) -> None:
        self.cancel()


def _build_terms(ui: Layout, page: Column, start: Start) -> None:
    gives = start.gives
    skills = [f"{skill.label} {points}" for skill, points in start.skills.items()]
    skills += [f"{start.points} points to spend"] * bool(start.points)
    posters.flow(ui, page, "\n".join(skills), 17, Face.BOLD)
    gifts = (
        gives.perk and PERKS[gives.perk].name,
        gives.item and f"A {gives.item.label}",
        gives.specialist and f"The {gives.specialist.title()}",
    )
    flaws = (
        gives.loyalty < 0 and "A restless crew",
        gives.renown > 0 and "Infamous already",
        gives.grudge and "A dearer pardon",
        gives.omen == "foul" and "A foul bottom",
    )
    for parts, ink in ((gifts, FADED), (flaws, RED)):
        if listed := [part for part in parts if isinstance(part, str) and part]:
            posters.flow(ui, page, ". ".join(listed) + ".", 16, colour=ink)
