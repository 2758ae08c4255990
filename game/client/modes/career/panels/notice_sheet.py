"""Lays out the words that introduce a decision, between its room and its cards."""

from pygame import FRect

from game.client.board import rooms
from game.client.modes.career.input.controls import CARDS
from game.client.modes.career.panels.advice import SceneNotice
from game.client.modes.career.view import indoors
from game.client.ui.layout import Column, Layout
from game.client.ui.style import Face

_BAR = 59  # with its gaps


def build(ui: Layout, area: FRect, notice: SceneNotice) -> None:
    box = FRect(0, area.bottom - indoors.BELOW, rooms.WIDTH, indoors.BELOW - CARDS)
    box.height -= _BAR
    sheet = Column(box.move_to(centerx=area.centerx).inflate(-68, -24).move(0, 8))
    ui.text(sheet.take(36), notice.title, 28, Face.TITLE, any_length=True)
    ui.text(sheet.rest, notice.words, 21, any_length=True)
