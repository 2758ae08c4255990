"""Lays out an offer of an officer, a relic and a fitting."""

from pygame import FRect

from game.client.modes.career.input.controls import Controls
from game.client.modes.career.input.menu import Choice, Offers
from game.client.modes.career.panels import effects, posters
from game.client.ui.layout import split
from game.client.ui.style import BLUE, RED, Face
from game.rules.career.data.tables import StageSet
from game.rules.career.data.tables.quests import PERKS
from game.rules.career.quests import perks

_KINDS: dict[str, tuple[str, StageSet]] = {
    "officer": ("An officer", "deck"),
    "relic": ("A relic", "night"),
    "fitting": ("A fitting", "beach"),
}


def build(controls: Controls, area: FRect, offers: Offers) -> None:
    ui, choices = controls.ui, offers.of("adopt")
    sheet = ui.sheet(FRect(0, 0, 894, 640).move_to(center=area.center), (28, 22))
    ui.text(sheet.take(44), "Your name is getting about", 32, Face.TITLE)
    level = perks.next_offer_level(offers.state)
    later = f"The next offer comes at level {level}." if level else "This is the last offer."
    about = f"Click one, and it is yours for the rest of the year. {later}"
    ui.text(sheet.take(30, gap=6), about, 19, Face.ITALIC)
    for purse in offers.of("decline"):
        title = f"Take {-purse[0].gold:,} gold instead"
        controls.build_button(sheet.take_last(42, gap=8).inflate(-560, 0), purse, title, "")
    for choice, box in zip(choices, split(sheet.rest, 1, 1, 1), strict=False):
        _build_card(controls, box, choice)


def _build_card(controls: Controls, box: FRect, choice: Choice) -> None:
    ui, state, key = controls.ui, controls.state, choice[0].what
    perk = PERKS[key]
    kind, place = _KINDS[perk.kind]
    controls.build_blank_card(box, choice, perk.name)
    page = posters.build_head(ui, box, (place, perk.picture), perk.name, kind, 170)
    ui.text(page.take(66, gap=2), perk.words, 18, Face.ITALIC)
    ui.rule(page.take(8, gap=4))
    condition, works = effects.perk_condition(state, key)
    if condition:
        posters.flow(ui, page, condition, 17, Face.BOLD, BLUE if works else RED)
    for line in effects.of_perk(state, key):
        posters.flow(ui, page, line, 18)
