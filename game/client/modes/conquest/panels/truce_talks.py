"""Lets a player offer a truce or break one, with its price in view."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.modes.conquest.panels import panel, words
from game.client.modes.naval import looks
from game.client.session.session import Session
from game.client.ui.layout import LEFT, Layout, split
from game.client.ui.style import BLUE, FADED, INK, RED, Face
from game.core.wording import counted, slug
from game.rules.conquest import choices, endings, truces
from game.rules.conquest.actions import LandAction
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import State, Truce

_ROW = 58


class TruceTalks(Dialog):
    def __init__(self, app: App, session: Session, play: Callable[[LandAction], object]) -> None:
        super().__init__(app)
        self._session, self._play = session, play
        self._state: State = session.match.view(None)
        self._rounds, self._tribute = NUMBERS.truce.rounds[0], NUMBERS.truce.tributes[0]

    def build_ui(self, ui: Layout) -> None:
        state, seat = self._state, self._state.turn.seat
        others = [each for each in endings.surviving_seats(state) if not state.allied(seat, each)]
        page = ui.sheet(ui.centred(1000, 356 + _ROW * len(others)))
        ui.heading(page, "Truces")
        ui.button(page.take_last(48).inflate(-720, 0), "Close", self.cancel)
        rule = (
            "In a truce, neither side can attack, fire on or blockade the other. Whoever breaks "
            f"one pays {NUMBERS.truce.fine} gold, returns any tribute, and may never offer another."
        )
        ui.text(page.take(56, gap=8), rule, 20, Face.ITALIC)
        self._build_terms(ui, page.take(40, gap=6))
        terms = Truce(seat, seat, state.round, self._rounds, self._tribute)
        offer = f"Your offer would last until round {terms.last_round} ends."
        ui.text(page.take(28), f"{offer} You have {state.gold(seat)} gold.", 19, colour=FADED)
        ui.rule(page.take(10, gap=8))
        for other in others:
            self._build_faction(ui, page.take(_ROW - 6, gap=6), other)

    def _build_terms(self, ui: Layout, box: FRect) -> None:
        length, rounds, price, tribute = split(box, 0.7, 2, 1, 3, gap=12)
        ui.text(length, "Length", 20, Face.TITLE)
        labels = {n: counted(n, "round") for n in NUMBERS.truce.rounds}
        ui.choice(rounds, labels, self._rounds, partial(setattr, self, "_rounds"))
        ui.text(price, "You pay", 20, Face.TITLE)
        labels = {gold: f"{gold} gold" if gold else "Nothing" for gold in NUMBERS.truce.tributes}
        ui.choice(tribute, labels, self._tribute, partial(setattr, self, "_tribute"))

    def _build_faction(self, ui: Layout, box: FRect, other: int) -> None:
        state, seat, name = self._state, self._state.turn.seat, NUMBERS.seats[other]
        mark, who, status, button = split(box, 0.35, 2.1, 4.3, 2.3, gap=10)
        panel.build_emblem(ui, mark, other, 28)
        player, colour = f"{name} · {self._session.name(other)}", looks.LIVERIES[other].colour
        ui.text(who, player, 20, Face.BOLD, colour, LEFT, any_length=True)
        if truce := state.truce(seat, other):
            action, note = (
                truces.break_action(other),
                f"In a truce until round {truce.last_round} ends.",
            )
            label = f"Break it, for {truces.breach_price(truce, seat)} gold"
        else:
            action, label = truces.offer_action(other, self._rounds, self._tribute), f"Offer {name}"
            note = words.standing(state, other)
        allowed = action in self._session.match.legal()
        if not allowed:
            note = f"{note if truce else ''} {choices.refusal(state, action)}".strip()
        ui.text(status, note, 18, colour=INK if allowed else FADED, align=LEFT)
        press = partial(self._take, action) if allowed else None
        key, colour = f"{'break' if truce else 'offer'}-{slug(name)}", RED if truce else BLUE
        ui.button(button.inflate(0, -6), label, press, colour=colour, size=20, id=key)

    def _take(self, action: LandAction) -> None:
        self.cancel()
        self._play(action)

    def confirm(self) -> None:
        self.cancel()
