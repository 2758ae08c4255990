"""Lays out the tall cards on which contracts, perks and starts are offered."""

from pygame import FRect

from game.client.modes.career.view import sets
from game.client.ui.layout import LEFT, Column, Layout
from game.client.ui.style import FADED, INK, Face
from game.rules.career.data.tables import StageSet


def flow(
    ui: Layout, page: Column, words: str, size: int, face: Face = Face.TEXT, colour: str = INK
) -> None:
    """Add a paragraph at the top of the column, and take only the height that it needs."""
    ui.text(page.rest, words, size, face, colour, LEFT)
    placed = ui.widgets[-1]
    placed.rect.height = min(placed.rect.height, placed.picture.height)
    page.take(placed.rect.height / ui.unit, gap=0.6)


def build_head(
    ui: Layout, box: FRect, picture: tuple[StageSet, str], title: str, under: str, tall: int = 150
) -> Column:
    """Add a card's picture, title and subtitle, and return the room that is left on it."""
    page = Column(box.inflate(-24, -24).move(0, -1))
    window = page.take(tall, gap=4)
    ui.surface(window, sets.vignette(*picture, ui.pixels(window).size), icon=False)
    ui.text(page.take(28), title, 21, Face.TITLE)
    ui.text(page.take(22, gap=3), under, 17, Face.ITALIC, FADED)
    return page
