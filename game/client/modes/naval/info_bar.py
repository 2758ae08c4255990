"""Builds the bar under the board, which holds whatever would otherwise lie over the pieces.

Its left side is the card of a ship or a land. Its right side is the dice, the odds of an attack,
or the notes that go with the card.
"""

from collections.abc import Sequence

from pygame import FRect

from game.client.modes.naval import ship_card
from game.client.modes.naval.dice_tray import DiceTray, Roll, build_roll
from game.client.ui.layout import LEFT, Column, Layout
from game.client.ui.log import LogLine
from game.client.ui.style import FADED, Face
from game.rules.naval.ships import Ship

HEIGHT = 102  # design units

_CARD_WIDTH = 390


class InfoBar:
    def __init__(self, ui: Layout, box: FRect, tray: DiceTray) -> None:
        """Add the empty bar. The tray stays hidden until `show_dice` is called."""
        self._ui, self._tray = ui, tray
        inside = ui.sheet(box, margin=(20, 13)).rest
        self._left = inside.move_to(width=_CARD_WIDTH)
        self._right = FRect(inside.move(_CARD_WIDTH + 16, 0)).clip(inside)
        tray.place(ui, None)

    def show_ship(self, ship: Ship, owner: str, plight: str) -> None:
        ship_card.wide(self._ui, self._left, ship, owner, plight)

    def show_place(self, name: str, lines: Sequence[LogLine]) -> None:
        ui, page = self._ui, Column(self._left)
        ui.text(page.take(30), name, 21, Face.TITLE, align=LEFT, any_length=True)
        for line in lines[:2]:
            face = Face.BOLD if line.grave else Face.ITALIC
            ui.text(page.take(22), line.words, 17, face, line.colour, LEFT, any_length=True)

    def show_prompt(self, words: str) -> None:
        self._ui.text(self._left, words, 18, Face.ITALIC, FADED)

    def show_notes(self, *wordings: str) -> None:
        """Show the first wording that fits, or else as much as fits of the last."""
        self._ui.first_that_fits(self._right, wordings, 17)

    def show_odds(self, odds: Roll) -> None:
        build_roll(self._ui, self._right, odds)

    def show_dice(self) -> None:
        self._tray.place(self._ui, self._right)
