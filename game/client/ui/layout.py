"""Places widgets in design units.

A window is at least 1280 by 720 of them, or 1066 by 600 if the player has enlarged the interface.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import TypeVar

import pygame
from pygame import FRect, Rect, Surface

from game.client.base import assets
from game.client.ui import materials, text
from game.client.ui.style import BLUE, CREAM, FADED, INK, PAPER, SMALLEST_TEXT, WOOD, Face
from game.client.ui.widgets import Button, Widget

T = TypeVar("T")

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_LEAST_UNIT = 0.8  # as in the smallest window
_LEAST_RIM = 10  # beside a button's label, both sides together


def _unit_of(size: tuple[int, int], scale: float, height: int) -> float:
    """Return the pixels in a design unit. Scale 1 is the largest at which every screen fits."""
    fitting = min(size[0] / 1280, size[1] / height)
    return max(fitting * scale, min(fitting, _LEAST_UNIT))


class Column:
    """Hands out boxes from the top of an area down."""

    def __init__(self, area: FRect) -> None:
        self.rest = area.copy()

    def take(self, height: float, gap: float = 0) -> FRect:
        box = FRect(self.rest.topleft, (self.rest.width, height))
        self.rest.y, self.rest.height = box.bottom + gap, self.rest.height - height - gap
        return box

    def take_last(self, height: float, gap: float = 0) -> FRect:
        box = FRect(self.rest.x, self.rest.bottom - height, self.rest.width, height)
        self.rest.height -= height + gap
        return box


def split(box: FRect, *shares: float, gap: float = 8) -> Iterator[FRect]:
    """Yield boxes side by side, with widths in proportion to `shares`."""
    x, room = box.x, box.width - gap * (len(shares) - 1)
    for share in shares:
        width = room * share / sum(shares)
        yield FRect(x, box.y, width, box.height)
        x += width + gap


class Layout:
    """Collects the widgets and tooltips of one screen, as its `build_ui` adds them."""

    def __init__(self, size: tuple[int, int], scale: float = 1, height: int = 720) -> None:
        self.size = size
        self.unit = self.text_unit = _unit_of(size, scale, height)
        self._usual_unit = _unit_of(size, 1, height)
        self.widgets: list[Widget] = []
        self.tips: list[tuple[Rect, str]] = []

    @property
    def window(self) -> FRect:
        return FRect(0, 0, self.size[0] / self.unit, self.size[1] / self.unit)

    def make_room(self, width: float, height: float) -> None:
        """Enlarge the screen no further than leaves the window this size. Call it first.

        Text keeps `text_unit`, and so still grows wherever its box has room.
        """
        fitting = min(self.size[0] / width, self.size[1] / height)
        self.unit = min(self.unit, max(self._usual_unit, fitting))

    @property
    def can_shrink(self) -> bool:
        """Return whether the window is large enough to allow a smaller interface."""
        return _unit_of(self.size, 1, 720) > _LEAST_UNIT

    def tip(self, box: FRect, words: str) -> None:
        """Add a tooltip to the box. Where two overlap, the later is shown."""
        self.tips.append((self.pixels(box), words))

    def px(self, length: float) -> int:
        return round(length * self.unit)

    def pixels(self, box: FRect) -> Rect:
        # To hundredths first, or boxes that share an edge may round it each their own way.
        edges = (box.left, box.top, box.right, box.bottom)
        left, top, right, bottom = (round(round(edge, 2) * self.unit) for edge in edges)
        return Rect(left, top, max(2, right - left), max(2, bottom - top))

    def centred(self, width: float, height: float) -> FRect:
        """Return a box in the middle of the window, after making room for it."""
        self.make_room(width + 20, height)
        return FRect(0, 0, width, height).move_to(center=self.window.center)

    def backing(self, box: FRect, picture: Surface) -> None:
        """Add a picture for other widgets to lie on."""
        self.widgets.append(Widget(self.pixels(box), picture, backing=True))

    def sheet(self, box: FRect, margin: tuple[float, float] = (36, 26)) -> Column:
        """Add a framed parchment, and return the room inside its margins."""
        self.backing(box, materials.parchment(self.pixels(box).size, self.unit))
        return Column(box.inflate(-2 * margin[0], -2 * margin[1]))

    def ribbon(self, box: FRect, words: str, colour: str) -> None:
        self.backing(box, materials.ribbon(self.pixels(box).size, colour))
        self.text(box.inflate(-34, -10), words, 23, Face.BOLD, CREAM)

    def rule(self, box: FRect, colour: str = FADED) -> None:
        self.surface(box, materials.flourish(self.pixels(box).size, colour), icon=False)

    def picture(self, box: FRect, file: str, *, decorative: bool = False) -> None:
        self.surface(box, assets.fitted(file, *self.pixels(box).size), icon=not decorative)

    def surface(self, box: FRect, picture: Surface, name: str = "", *, icon: bool = True) -> None:
        rect = self.pixels(box)
        spills = picture.width > rect.width or picture.height > rect.height
        self.widgets.append(Widget(rect, picture, name, cut=spills, icon=icon and not name))

    def text(
        self,
        box: FRect,
        words: str,
        size: int = 20,
        face: Face = Face.TEXT,
        colour: str = INK,
        align: float = CENTRE,
        *,
        any_length: bool = False,
    ) -> None:
        """Add text, shrunk to fit. `any_length` allows a player's own words to be cut short."""
        rect = self.pixels(box)
        enlarged = min(round(size * self.text_unit), int(rect.height / text.LEADING))
        sizes = (max(self.px(size), enlarged), self.px(SMALLEST_TEXT))
        picture, cut = text.block(words, face, sizes, colour, rect.size, align)
        self.widgets.append(Widget(rect, picture, words, cut and not any_length))

    def paragraph(self, box: FRect, words: str, size: int = 20, colour: str = INK) -> None:
        """Add text that starts at the top left of the box."""
        self.text(box, words, size, colour=colour, align=LEFT)
        placed = self.widgets[-1]
        placed.rect.height = min(placed.rect.height, placed.picture.height)

    def first_that_fits(
        self,
        box: FRect,
        wordings: Sequence[str],
        size: int,
        face: Face = Face.TEXT,
        colour: str = INK,
    ) -> None:
        """Add the first wording that fits, or else as much as fits of the last, to the left."""
        for words in wordings[:-1]:
            self.text(box, words, size, face, colour, LEFT)
            if not self.widgets[-1].cut:
                return
            self.widgets.pop()
        self.text(box, wordings[-1], size, face, colour, LEFT, any_length=True)

    def heading(self, page: Column, words: str) -> None:
        self.text(page.take(46), words, 34, Face.TITLE)
        self.rule(page.take(10, gap=14))

    def button(
        self,
        box: FRect,
        label: str,
        press: Callable[[], object] | None,
        note: str = "",
        colour: str = WOOD,
        size: int = 22,
        *,
        any_length: bool = False,
        id: str = "",
    ) -> Button:
        """Add a button, greyed out if `press` is None. `note` is a smaller second line."""
        rect = self.pixels(box)
        face, cut, squeezed = _button_face(label, note, size, bool(press), rect.size, self.unit)
        cut = squeezed or (cut and not any_length)
        colour = colour if press else "#857358"
        button = Button(rect, face, label, cut, press=press, colour=colour, unit=self.unit, id=id)
        self.widgets.append(button)
        return button

    def card(
        self,
        box: FRect,
        name: str,
        press: Callable[[], object] | None,
        colour: str = PAPER,
        *,
        id: str = "",
    ) -> Button:
        """Add a plaque that other widgets lie on, and that may itself be pressed."""
        rect, blank = self.pixels(box), Surface((0, 0))
        card = Button(
            rect, blank, name, backing=True, press=press, colour=colour, unit=self.unit, id=id
        )
        self.widgets.append(card)
        return card

    def choice(
        self, box: FRect, labels: Mapping[T, str], chosen: T, choose: Callable[[T], object]
    ) -> None:
        """Add a row of buttons, with the chosen one shown by a mark as well as by colour."""
        shares = (len(label) + 4 for label in labels.values())
        for (value, label), cell in zip(labels.items(), split(box, *shares, gap=5), strict=True):
            colour = BLUE if value == chosen else WOOD
            button = self.button(cell, label, partial(choose, value), colour=colour, size=19)
            button.chosen = value == chosen


@lru_cache(maxsize=128)
def _button_face(
    label: str, note: str, size: int, live: bool, box: tuple[int, int], unit: float, rim: int = 18
) -> tuple[Surface, bool, bool]:
    """Return a button's rendered label, whether it was cut short, and whether it is too tall."""

    def px(length: float) -> int:
        return round(length * unit)

    width, ink = box[0] - px(rim), CREAM if live else "#d9ccb0"
    lines = [(label, Face.BOLD, size, ink)]
    if note:
        lines.append((note, Face.TEXT, 17, "#ead6a4" if live else ink))
    heights = [round(px(size) * text.LEADING) for _, _, size, _ in lines]
    picture, cut = Surface((width, sum(heights) + px(12)), pygame.SRCALPHA), False
    for row, (words, face, line_size, colour) in enumerate(lines):
        sizes = (px(line_size), px(SMALLEST_TEXT))
        block = text.block(words, face, sizes, colour, (width, heights[row]), CENTRE)
        middle = px(6 - 2 * row) + sum(heights[:row]) + heights[row] // 2
        picture.blit(block.picture, block.picture.get_rect(midleft=(0, middle)))
        cut |= block.cut
    if cut and rim > _LEAST_RIM:  # type comes in whole sizes, so a tight label fits only at some
        return _button_face(label, note, size, live, box, unit, _LEAST_RIM)
    return picture, cut, sum(heights) > box[1] - px(8)
