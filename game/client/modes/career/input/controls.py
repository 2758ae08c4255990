"""Builds the cards, buttons and dials that choices are made with, and their tips."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.client.modes.career.input.menu import Choice, Link, Menu
from game.client.modes.career.panels import chances, labels, tips
from game.client.modes.career.panels.tips import Tip
from game.client.modes.career.view import looks
from game.client.ui import materials, palette
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import BLUE, BRASS, CREAM, FADED, GOLD, INK, PAPER, RED, WOOD, Face
from game.client.ui.widgets import Button, Widget
from game.core.wording import counted
from game.rules.career.data.enums import PEOPLE, Ware
from game.rules.career.engine.actions import Action
from game.rules.career.model.state import State
from game.rules.career.model.wording import men
from game.rules.career.queries import outlook, perils

BAR, CARDS = 54, 150  # their heights
_GREYED = "#b3a483"
_DIALS = ("fire", "land")  # each has one dial, whatever it is aimed at
_COUNT_MEN = ("land", "hunt", "hire", "settle", "embark")


class Toggle(NamedTuple):
    label: str
    press: Callable[[], None]
    tip: str
    colour: str = WOOD  # blue is for one that plays, and does not just change a setting


_START_FULL = (("buy", Ware.POWDER), ("hire", "crew"), ("embark", "crew"), ("settle", Ware.PIRATES))
_START_LEAST = ("gamble", "buy", "hire", "settle", "embark")  # their dials begin at the least


@dataclass(eq=False, kw_only=True)
class Hotspot(Button):
    """Makes part of the stage's picture clickable. Its own picture, if any, is a name plate."""

    def draw(self, screen: Surface, *, lit: bool = False) -> None:
        if self.picture.width:
            plate = self.picture.get_rect(midbottom=self.rect.midbottom)
            edge = GOLD if lit else BRASS
            screen.blit(materials.plaque(plate.size, self.unit, self.colour, edge, lit), plate)
            screen.blit(self.picture, plate)


class Controls:
    def __init__(self, order: Callable[[Action], None], open_page: Callable[[str], None]) -> None:
        self.order = order
        self.open_page = open_page
        self.amounts: dict[object, int] = {}  # where each dial has been turned to
        self.tips: list[tuple[Rect, Callable[[], Tip]]] = []
        self.choices: list[tuple[Rect, Choice]] = []
        self.tip_areas = [Rect()]
        self.enabled = True  # false while a bot is playing

    def begin(self, ui: Layout, state: State) -> None:
        """Start a new layout, forgetting the last one's tips and choices."""
        self.ui, self.state, self.tips, self.choices = ui, state, [], []

    def explain(self, box: FRect | Rect, tip: Tip) -> None:
        self.tips.append((self.ui.pixels(box) if isinstance(box, FRect) else box, lambda: tip))

    def set_dial(self, action: Action) -> None:
        self.amounts[_dial_key(action)] = action.count or 0

    def picked(self, choice: Choice) -> Action:
        """Return the action whose amount the choice's dial is set to."""
        first = choice[0]
        start_at_most = first.verb not in _START_LEAST or (first.verb, first.what) in _START_FULL
        wanted = self.amounts.get(_dial_key(first), choice[-start_at_most].count or 0)
        return next((a for a in reversed(choice) if (a.count or 0) <= wanted), first)

    def build_menu(self, area: FRect, menu: Menu, toggles: list[Toggle], inset: int = 0) -> None:
        """Lay out the cards and the bar of buttons along the bottom of the stage."""
        page = Column(area.inflate(-16 - 2 * inset, -10 - 2 * inset))
        if menu.cards:
            row = page.take_last(CARDS, gap=6)
            row = row.inflate(min(0, 270 * len(menu.cards) - row.width), 0)
            for choice, box in zip(
                menu.cards, split(row, *[1] * len(menu.cards), gap=6), strict=True
            ):
                self._build_card(box, choice)
        with_dial = next((choice for choice in menu.cards if choice[1:]), None)
        shares = [1.9] * bool(with_dial) + [1.4] * len(toggles)
        shares += [self._bar_share(item) if menu.bar[5:] and menu.cards else 1 for item in menu.bar]
        row = page.take_last(BAR - 14 * bool(menu.cards))
        cells = split(row.inflate(min(0, 190 * sum(shares) - row.width), 0), *shares, gap=6)
        if with_dial:
            self.build_dial(next(cells), with_dial, on_plaque=True)
        for label, press, tip, colour in toggles:
            self.ui.button(
                cell := next(cells), label, press, colour=colour, size=19, any_length=True
            )
            self.ui.tip(cell, tip)
        for item, box in zip(menu.bar, cells, strict=True):
            self._build_bar_button(box, item, with_note=not menu.cards)

    def build_dial(self, box: FRect, choice: Choice, *, on_plaque: bool = False) -> None:
        ui, action = self.ui, self.picked(choice)
        at, leap = choice.index(action), big_step(choice)
        steps = (-leap, -1, 1, leap) if choice[16:] else (-1, 1)
        sides = [box.height] * (len(steps) // 2)
        cells = list(split(box, *sides, box.width - 2 * sum(sides), *sides, gap=3))
        middle = cells.pop(len(sides))
        for step, cell in zip(steps, cells, strict=True):
            to = max(0, min(len(choice) - 1, at + step))
            turn = partial(self.set_dial, choice[to])
            sign = {-1: "\N{MINUS SIGN}", 1: "+"}.get(step, "«" if step < 0 else "»")
            ui.button(cell, sign, turn if to != at and self.enabled else None, size=20)
        figure = amount(action)
        if on_plaque:
            ui.card(middle, "dial", None, WOOD)
        ui.text(middle.inflate(0, -6), figure, 20, Face.BOLD, CREAM if on_plaque else INK)

    def build_button(
        self, box: FRect, choice: Choice, title: str, note: str, size: int = 19
    ) -> None:
        action = self.picked(choice)
        peril = None if action.barred else perils.peril(self.state, action)
        colour = RED if peril and peril.final else WOOD
        self.ui.button(
            box,
            title,
            self._handler(action),
            note,
            colour,
            size,
            any_length=True,
            id=button_id(action),
        )
        self._register(self.ui.pixels(box), choice)

    def hotspot(
        self, rect: Rect, name: str, target: Choice | str, tip: Callable[[], Tip] | None = None,
        plate: Surface | None = None,
    ) -> None:  # fmt: skip
        """Add a hotspot that plays a choice or opens a page. Its id starts with `stage-`."""
        if isinstance(target, str):
            press: Callable[[], None] | None = partial(self.open_page, target) if target else None
        else:
            press = (
                partial(self.order, target[0]) if self.enabled else None
            )  # a barred one says why
            self._register(rect, target)
        blank = plate or Surface((0, 0))
        self.ui.widgets.append(
            Hotspot(
                rect,
                blank,
                name,
                press=press,
                colour=WOOD,
                unit=self.ui.unit,
                id=hotspot_id(target),
            )
        )
        if tip:
            self.tips.append((rect, tip))

    def draw_over(self, screen: Surface, pointer: tuple[int, int], hint: Action | None) -> None:
        """Draw the ring round a hinted choice, and the tip for what is pointed at."""
        for rect, choice in self.choices:
            if hint in choice:
                ring = rect.inflate(self.ui.px(8), self.ui.px(8))
                pygame.draw.rect(screen, palette.hint(), ring, self.ui.px(4), self.ui.px(10))
        for rect, tip in reversed(self.tips):
            if rect.collidepoint(pointer):
                tips.draw(screen, tip(), self.tip_areas, self.ui.unit)
                return

    def _handler(self, action: Action) -> Callable[[], None] | None:
        return partial(self.order, action) if self.enabled and not action.barred else None

    def _register(self, rect: Rect, choice: Choice) -> None:
        self.choices.append((rect, choice))
        self.tips.append((rect, cache(partial(tips.for_action, self.state, self.picked(choice)))))

    def _bar_share(self, item: Choice | Link) -> float:
        """Return a button's width in a crowded bar, by the length of its title."""
        named = item if isinstance(item, Link) else labels.label_for(self.state, item[0])
        return (len(named.title) + 2) / 17

    def _build_bar_button(self, box: FRect, item: Choice | Link, *, with_note: bool) -> None:
        if isinstance(item, Link):
            press = partial(self.open_page, item.page)
            self.ui.tip(box, item.tip)
            self.ui.button(
                box,
                item.title,
                press,
                item.note * with_note,
                BLUE if item.inviting else WOOD,
                19,
                id=button_id(item.page),
            )
            return
        action = self.picked(item)
        title = labels.label_for(self.state, action).title
        note = short_terms(self.state, action) if with_note and not action.barred else ""
        self.build_button(
            box, item, "Sail on" if action.verb == "sail" else title, note, 19 if with_note else 18
        )

    def build_blank_card(self, box: FRect, choice: Choice, name: str) -> None:
        """Add a card that plays the choice, for the caller to fill."""
        action = self.picked(choice)
        colour = _GREYED if action.barred else PAPER
        self.ui.card(box, name, self._handler(action), colour, id=button_id(action))
        self._register(self.ui.pixels(box), choice)

    def _build_card(self, box: FRect, choice: Choice) -> None:
        ui, state, action = self.ui, self.state, self.picked(choice)
        label = labels.label_for(state, action)
        self.build_blank_card(box, choice, label.title)
        page = Column(box.inflate(-18, -14).move(0, -1))
        picture, figure = split(page.take(32), 32, page.rest.width - 32, gap=2)
        ui.picture(picture, label.picture)
        if not action.barred:
            ui.text(figure, chances.headline(state, action), 22, Face.BOLD, align=RIGHT)
        ui.text(page.take(24), label.title, 20, Face.BOLD, align=LEFT, any_length=True)
        if not action.barred and (risk := chances.risk(state, action)):
            skull, foot = split(page.take_last(19), 19, page.rest.width - 19, gap=3)
            ui.picture(skull, looks.icon("skull"))
            face, ink = (Face.BOLD, RED) if risk.grave else (Face.TEXT, FADED)
            ui.text(foot, risk.words, 16, face, ink, LEFT, any_length=True)
        price = f"Costs {action.gold:,}. " * (action.gold > 0 and action.verb != "pay")
        note, ink = (action.barred, RED) if action.barred else (price + label.note, INK)
        ui.text(page.rest, note, 18, colour=ink, align=LEFT, any_length=True)
        _align_top(ui.widgets[-1])


def big_step(choice: Choice) -> int:
    """Return how many steps the outer buttons of a long dial turn it."""
    return max(5, len(choice) // 100 * 5)


def amount(action: Action) -> str:
    """Return the action's amount as its dial shows it."""
    count = action.count or 0
    if action.verb in _COUNT_MEN or action.what in PEOPLE:
        return men(count)
    return counted(count, "shot") if action.verb == "fire" else f"{count:,}"


def hotspot_id(target: Choice | str) -> str:
    return f"stage-{button_id(target if isinstance(target, str) else target[0])}"


def button_id(target: Action | str) -> str:
    """Return the id of the button that plays an action, or that opens the page of that name."""
    if isinstance(target, str):
        return f"page-{target}"
    return f"{target.verb}-{target.what}" if target.what else target.verb


def _align_top(widget: Widget) -> None:
    widget.rect.height = min(widget.rect.height, widget.picture.height)


def _dial_key(action: Action) -> object:
    """Return the key of an action's dial. All aims share the dial for a broadside's size."""
    return action.verb if action.verb in _DIALS else (action.verb, action.what)


def short_terms(state: State, action: Action) -> str:
    """Return an action's cost, time and chance in a few words, for under its title."""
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
