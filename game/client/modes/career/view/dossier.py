"""Lays out what the spyglass shows of an enemy: her cargo, her trait and her captain's temper."""

from pygame import FRect, Rect

from game.client.modes.career.input.controls import BAR, CARDS, Controls
from game.client.modes.career.panels import ship_text, tips
from game.client.modes.career.view import status_cards
from game.client.ui.layout import LEFT, RIGHT, Column, split
from game.client.ui.style import CREAM, GOLD, Face
from game.rules.career.model import decisions

_WIDTH, _ROW, _GROUND = 520, 22, "#2c2622"


def build(controls: Controls, area: Rect, aimed: int) -> None:
    """Add it in full at a sighting. In a fight it is a line under her card, with a tip."""
    ui, scene = controls.ui, controls.state.scene
    if not isinstance(scene, decisions.Sighting | decisions.Fight):
        return
    foe, stage = scene.foes[aimed], FRect([side / ui.unit for side in area])
    rows = list(ship_text.dossier(controls.state, foe))
    if isinstance(scene, decisions.Sighting) and rows:
        box = FRect(0, 0, _WIDTH, _ROW * len(rows) + 20)
        box.bottomright = stage.move(-8, -CARDS - BAR - 2).bottomright
        ui.card(box, "dossier", None, _GROUND)
        lines = Column(box.inflate(-24, -20).move(0, -1))
        for heading, words in rows:
            left, right = split(lines.take(_ROW), 1, 3.3, gap=10)
            ui.text(left, heading, 18, Face.BOLD, GOLD, RIGHT, any_length=True)
            ui.text(right, words, 18, colour=CREAM, align=LEFT, any_length=True)
    elif foe.quirks:
        top = 8 + (status_cards.HEIGHT + 4) * sum(
            f.fate in ("fighting", "struck") for f in scene.foes
        )
        box = FRect(0, 0, status_cards.WIDTH, 34).move_to(topright=stage.move(-8, top).topright)
        ui.card(box, "dossier", None, _GROUND)
        names = " · ".join(quirk.name for quirk in foe.quirks)
        names = f"{foe.name}: {names}" if scene.foes[1:] else names
        ui.text(box.inflate(-16, -10).move(0, -1), names, 17, Face.BOLD, GOLD, any_length=True)
        controls.explain(box, tips.titled(foe.name, *(f"{a}: {b}" for a, b in rows)))
