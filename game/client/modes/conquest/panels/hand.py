"""Shows a player's cards, and lets a set of them be traded."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.modes.naval import looks
from game.client.modes.naval.ship_card import CHOSEN
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import FADED, PAPER, RED, WOOD, Face
from game.rules.conquest import cards
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import WILD, State
from game.rules.naval.cards import Hull

_COLUMNS = 6


class Hand(Dialog):
    def __init__(
        self,
        app: App,
        view: State,
        seat: int,
        trade: Callable[[LandAction], object] | None,
        *,
        secret: bool,
    ) -> None:
        """Take the seat's own view. If `secret` is set, the cards begin face down."""
        super().__init__(app)
        self.view, self.seat, self.face_up, self._trade = view, seat, not secret, trade
        self.hand = view.hands[seat]
        self.picked: list[int] = []  # indexes into the hand
        sets = cards.sets(view).values() if trade else ()
        for card in min(sets, key=lambda three: three.count(WILD), default=()):
            self.picked.append(
                next(n for n, c in enumerate(self.hand) if c == card and n not in self.picked)
            )

    def build_ui(self, ui: Layout) -> None:
        rows = max(1, -(-len(self.hand) // _COLUMNS))
        page = ui.sheet(ui.centred(1040, 270 + 190 * min(2, rows)))
        ui.heading(page, f"{NUMBERS.seats[self.seat]}'s cards")
        close, action = split(page.take_last(52, gap=6).inflate(-420, 0), 1, 1.6)
        ui.text(page.take_last(76, gap=4), self._advice(), 20, Face.ITALIC)
        if not self.hand:
            ui.text(page.rest, "You have no cards.", 24, Face.TITLE, FADED)
        for first in range(0, min(len(self.hand), 2 * _COLUMNS), _COLUMNS):
            row = range(first, min(first + _COLUMNS, len(self.hand)))
            box = page.take(184, gap=6)
            box = box.inflate(box.width * (len(row) / _COLUMNS - 1), 0)
            for index, cell in zip(row, split(box, *[1] * len(row)), strict=True):
                self._build_card(ui, cell, index)
        ui.button(close, "Close", self.cancel)
        if not self.face_up:
            ui.button(action, "Turn them up", partial(setattr, self, "face_up", True), colour=RED)
        else:
            label = f"Trade for {cards.set_worth(self.view)} armies"
            ui.button(
                action,
                label,
                self._accept if self._trade and self._picked_set else None,
                colour=RED,
            )

    def confirm(self) -> None:
        self.press(self.buttons[-1] if self.buttons[-1].press else self.buttons[-2])

    @property
    def _picked_set(self) -> list[int]:
        three = sorted(self.hand[index] for index in self.picked)
        return three if len(three) == 3 and cards.is_set(three) else []

    def _advice(self) -> str:
        if not self.face_up:
            return "Cards are secret. Turn them up when the others have looked away."
        rule = "Three alike, one of each, or any two with a wild card make a set."
        when = "Sets are traded before a turn's first order." * (not self._trade)
        bonus = f"A card of your own land puts {NUMBERS.card_of_own_land} more armies there."
        return f"{rule} {when}\nA turn with a conquest earns a card. {bonus}"

    def _build_card(self, ui: Layout, box: FRect, index: int) -> None:
        card, picked = self.hand[index], index in self.picked
        if not self.face_up:
            ui.card(box, "A card", None, WOOD)
            return
        arm, owner = cards.arm(card), looks.LIVERIES[self.seat].name
        name = "Wild" if card == WILD else self.view.name(card)
        pick = partial(self.picked.remove if picked else self.picked.append, index)
        ui.card(
            box, name, pick if self._trade else None, CHOSEN if picked else PAPER
        ).chosen = picked
        lines = Column(box.inflate(-18, -18))
        ui.text(lines.take(44), name, 18, Face.BOLD, any_length=True)
        held = card != WILD and self.view.holders[card] == self.seat
        note = (arm.capitalize() if arm else "Any kind") + ", yours" * held
        ui.text(lines.take_last(24), note, 18, Face.ITALIC)
        picture = f"{owner}-army" if arm is cards.Arm.INFANTRY else f"card-{arm}"
        ui.picture(lines.rest, picture if arm else looks.portrait(self.seat, Hull.GALLEON))
        ui.tip(lines.rest, "The kind of a card matters only for making a set.")

    def _accept(self) -> None:
        assert self._trade
        self.cancel()
        self._trade(LandAction(LandVerb.TRADE, detail=cards.notation(self.view, self._picked_set)))
