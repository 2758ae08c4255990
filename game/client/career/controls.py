"""The cards, buttons and dials by which choices are made, and the tips that go with them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import pygame
from pygame import FRect, Rect, Surface

from game.client.career import labels, looks, tips, words
from game.client.career.menu import Choice, Link, Menu
from game.client.career.tips import Tip
from game.client.ui import materials, palette
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import BLUE, BRASS, CREAM, FADED, GOLD, INK, PAPER, RED, WOOD, Face
from game.client.ui.widgets import Button, Widget
from game.core.wording import counted
from game.rules.career import boarding, outlook, perils
from game.rules.career.actions import Action
from game.rules.career.scenes import Boarding
from game.rules.career.state import State
from game.rules.career.terms import Ware

BAR, CARDS = 54, 150  # their heights
_GREYED = "#b3a483"
SLIGHT = 0.005  # a chance of ruin
_DIALS = {"fire": "shot", "land": "unit"}
_STRIDE = 5  # steps of a long dial that its outer buttons turn
_FILLING = (("buy", Ware.POWDER), ("hire", "crew"), ("embark", "crew"), ("settle", Ware.PIRATES))
_SPARING = ("gamble", "buy", "hire", "settle", "embark")  # their dials begin at the least


@dataclass(eq=False, kw_only=True)
class Hotspot(Button):
    """Part of a stage's picture that can be pressed. Its picture, if any, is a name plate."""

    def draw(self, screen: Surface, *, lit: bool = False) -> None:
        if self.picture.width:
            plate = self.picture.get_rect(midbottom=self.rect.midbottom)
            edge = GOLD if lit else BRASS
            screen.blit(materials.plaque(plate.size, self.unit, self.colour, edge, lit), plate)
            screen.blit(self.picture, plate)


class Controls:
    def __init__(self, order: Callable[[Action], None], turn_to: Callable[[str], None]) -> None:
        self.order = order
        self.turn_to = turn_to
        self.amounts: dict[object, int] = {}  # where each dial has been turned to
        self.tips: list[tuple[Rect, Callable[[], Tip]]] = []
        self.shown: list[tuple[Rect, Choice]] = []
        self.tip_rooms = [Rect()]
        self.live = True  # false while a bot has the helm

    def begin(self, ui: Layout, state: State) -> None:
        self.ui, self.state, self.tips, self.shown = ui, state, [], []

    def explain(self, box: FRect | Rect, tip: Tip) -> None:
        self.tips.append((self.ui.pixels(box) if isinstance(box, FRect) else box, lambda: tip))

    def turn_dial_to(self, action: Action) -> None:
        self.amounts[_dial_of(action)] = action.count or 0

    def picked(self, choice: Choice) -> Action:
        first = choice[0]
        lavish = first.verb not in _SPARING or (first.verb, first.what) in _FILLING
        wanted = self.amounts.get(_dial_of(first), choice[-lavish].count or 0)
        return next((a for a in reversed(choice) if (a.count or 0) <= wanted), first)

    def arrange(
        self, area: FRect, menu: Menu, toggle: tuple[str, Callable[[], None]] | None
    ) -> None:
        """Along the bottom of the stage."""
        page = Column(area.inflate(-16, -10))
        if menu.cards:
            row = page.take_last(CARDS, gap=6)
            row = row.inflate(min(0, 270 * len(menu.cards) - row.width), 0)
            for choice, box in zip(
                menu.cards, split(row, *[1] * len(menu.cards), gap=6), strict=True
            ):
                self._card(box, choice)
        dialled = next((choice for choice in menu.cards if choice[1:]), None)
        shares = [1.9] * bool(dialled) + [1.4] * bool(toggle) + [1] * len(menu.bar)
        row = page.take_last(BAR - 14 * bool(menu.cards))
        cells = split(row.inflate(min(0, 190 * sum(shares) - row.width), 0), *shares, gap=6)
        if dialled:
            self.dial(next(cells), dialled, on_plaque=True)
        if toggle:
            self.ui.button(next(cells), *toggle, colour=BLUE, size=19, any_length=True)
        for item, box in zip(menu.bar, cells, strict=True):
            self._button(box, item, noted=not menu.cards)

    def dial(self, box: FRect, choice: Choice, *, on_plaque: bool = False) -> None:
        ui, action = self.ui, self.picked(choice)
        at, steps = choice.index(action), (-_STRIDE, -1, 1, _STRIDE) if choice[16:] else (-1, 1)
        sides = [box.height] * (len(steps) // 2)
        cells = list(split(box, *sides, box.width - 2 * sum(sides), *sides, gap=3))
        middle = cells.pop(len(sides))
        for step, cell in zip(steps, cells, strict=True):
            to = max(0, min(len(choice) - 1, at + step))
            turn = partial(self.turn_dial_to, choice[to])
            sign = {-1: "\N{MINUS SIGN}", 1: "+"}.get(step, "«" if step < 0 else "»")
            ui.button(cell, sign, turn if to != at and self.live else None, size=20)
        count = action.count or 0
        figure = counted(count, _DIALS[action.verb]) if action.verb in _DIALS else f"{count:,}"
        if on_plaque:
            ui.card(middle, "dial", None, WOOD)
        ui.text(middle.inflate(0, -6), figure, 20, Face.BOLD, CREAM if on_plaque else INK)

    def button(self, box: FRect, choice: Choice, title: str, note: str, size: int = 19) -> None:
        action = self.picked(choice)
        peril = None if action.barred else perils.peril(self.state, action)
        colour = RED if peril and peril.final else WOOD
        self.ui.button(box, title, self._press(action), note, colour, size, any_length=True)
        self._offer(self.ui.pixels(box), choice)

    def hotspot(
        self, rect: Rect, name: str, target: Choice | str, tip: Callable[[], Tip] | None = None,
        plate: Surface | None = None,
    ) -> None:  # fmt: skip
        """It plays a choice, or opens a page."""
        if isinstance(target, str):
            press: Callable[[], None] | None = partial(self.turn_to, target) if target else None
        else:
            press = partial(self.order, target[0]) if self.live else None  # a barred one says why
            self._offer(rect, target)
        blank = plate or Surface((0, 0))
        self.ui.widgets.append(
            Hotspot(rect, blank, name, press=press, colour=WOOD, unit=self.ui.unit)
        )
        if tip:
            self.tips.append((rect, tip))

    def draw_over(self, screen: Surface, pointer: tuple[int, int], hint: Action | None) -> None:
        for rect, choice in self.shown:
            if hint in choice:
                ring = rect.inflate(self.ui.px(8), self.ui.px(8))
                pygame.draw.rect(screen, palette.hint(), ring, self.ui.px(4), self.ui.px(10))
        for rect, tip in reversed(self.tips):
            if rect.collidepoint(pointer):
                tips.draw(screen, tip(), self.tip_rooms, self.ui.unit)
                return

    def _press(self, action: Action) -> Callable[[], None] | None:
        return partial(self.order, action) if self.live and not action.barred else None

    def _offer(self, rect: Rect, choice: Choice) -> None:
        self.shown.append((rect, choice))
        self.tips.append((rect, cache(partial(tips.on_action, self.state, self.picked(choice)))))

    def _button(self, box: FRect, item: Choice | Link, *, noted: bool) -> None:
        if isinstance(item, Link):
            press = partial(self.turn_to, item.page)
            self.ui.tip(box, item.tip)
            self.ui.button(
                box, item.title, press, item.note * noted, BLUE if item.wise else WOOD, 19
            )
            return
        action = self.picked(item)
        title = labels.label(self.state, action).title
        note = terms(self.state, action) if noted and not action.barred else ""
        self.button(
            box, item, "Sail on" if action.verb == "sail" else title, note, 19 if noted else 18
        )

    def _card(self, box: FRect, choice: Choice) -> None:
        ui, state, action = self.ui, self.state, self.picked(choice)
        label = labels.label(state, action)
        ui.card(box, label.title, self._press(action), _GREYED if action.barred else PAPER)
        self._offer(ui.pixels(box), choice)
        page = Column(box.inflate(-18, -14).move(0, -1))
        picture, figure = split(page.take(32), 32, page.rest.width - 32, gap=2)
        ui.picture(picture, label.picture)
        odds = None if action.barred else outlook.odds_of(state, action)
        peril = None if action.barred else perils.peril(state, action)
        if isinstance(state.scene, Boarding) and odds and action.verb != "cut-loose":
            win = boarding.forecast(state, boarding.boarded(state), led=action.verb == "lead").win
            ui.text(figure, f"{words.percent(win)} to win", 22, Face.BOLD, align=RIGHT)
        elif odds:
            each = " each" if action.verb in ("fire", "fight", "lead") else ""
            ui.text(figure, f"{odds.percent}%{each}", 24, Face.BOLD, align=RIGHT)
        ui.text(page.take(24), label.title, 20, Face.BOLD, align=LEFT, any_length=True)
        if peril and peril.share:
            skull, risk = split(page.take_last(19), 19, page.rest.width - 19, gap=3)
            ui.picture(skull, looks.icon("skull"))
            face, ink = (Face.BOLD, RED) if peril.share >= SLIGHT else (Face.TEXT, FADED)
            ui.text(risk, f"{words.percent(peril.share)} ruin", 16, face, ink, LEFT)
        note, ink = (action.barred, RED) if action.barred else (label.note, INK)
        ui.text(page.rest, note, 18, colour=ink, align=LEFT, any_length=True)
        _hang_from_top(ui.widgets[-1])


def _hang_from_top(widget: Widget) -> None:
    widget.rect.height = min(widget.rect.height, widget.picture.height)


def _dial_of(action: Action) -> object:
    """One dial sets the size of a broadside, whatever it is aimed at."""
    return action.verb if action.verb in _DIALS else (action.verb, action.what)


def terms(state: State, action: Action) -> str:
    """In a few words, for under a button's title."""
    odds = outlook.odds_of(state, action)
    if action.verb == "sail":
        return f"to {state.caribbean.name(action.what)}"
    if action.verb == "leave":
        return "after one more round" * bool(odds)
    if action.verb == "patrol" and odds:
        return f"merchants: {odds.percent}% a day"
    parts = (
        f"{-action.gold:+,}" * bool(action.gold),
        counted(action.days, "day") * bool(action.days and action.verb != "wait"),
        f"{odds.percent}%{' a blow' * (action.verb in ('go', 'lead'))}" if odds else "",
    )
    return " · ".join(filter(None, parts))
