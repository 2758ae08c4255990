"""Offers a player the choice of three refits, between two waves of the Gauntlet."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.app.app import App
from game.client.app.scene import GuardedDialog
from game.client.audio import Cue
from game.client.modes.battle import marks
from game.client.session.session import Session
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import FADED, Face
from game.core.wording import counted
from game.rules.duel import gauntlet
from game.rules.duel.state import Refit, State
from game.rules.duel.tables import REFITS

_ICONS = {
    "oak-planking": "hull", "more-guns": "cannon", "gun-drill": "hourglass",
    "long-guns": "spyglass", "heavy-shot": "torch", "clean-hull": "wheel",
    "storm-canvas": "sails", "cutthroats": "swords", "iron-prow": "anchor",
    "shipwright": "lumber", "fine-powder": "powder", "prize-money": "gold",
}  # fmt: skip


class Refits(GuardedDialog):
    def __init__(
        self, app: App, session: Session, go_on: Callable[[], None], put_off: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._session, self._go_on, self._put_off = session, go_on, put_off
        self._state: State = session.match.view(None)

    def build_ui(self, ui: Layout) -> None:
        run, seat = self._state.gauntlet, self._state.seat
        assert run and seat is not None
        page = ui.sheet(ui.centred(1040, 570))
        alone = self._state.options.players == 1
        ui.heading(page, "Choose a refit" if alone else f"A refit for {self._session.name(seat)}")
        coming = Counter(enemy.kind for enemy in gauntlet.enemies(run.wave + 1))
        ships = ", ".join(counted(count, kind) for kind, count in coming.items())
        words = f"You have {self._state.score(seat):,} gold. Wave {run.wave + 1} brings {ships}."
        ui.text(page.take(30), words, 22)
        hull, sails, crew = marks.percents(self._state.ships[seat])
        left = f"She has {hull}% of her hull, {sails}% of her sails and {crew}% of her crew."
        ui.text(page.take(30, gap=14), left, 22)
        fitted = ", ".join(REFITS[each].title for each in dict.fromkeys(run.refits[seat]))
        foot = (
            f"Taken so far: {fitted}." if fitted else "She is also partly repaired after each wave."
        )
        ui.text(page.take_last(50, gap=10), foot, 19, Face.ITALIC, FADED, any_length=True)
        for refit, box in zip(run.offers[seat], split(page.rest, 1, 1, 1, gap=18), strict=False):
            self._build_card(ui, box, refit)

    def _build_card(self, ui: Layout, box: FRect, refit: str) -> None:
        ui.card(box, REFITS[refit].title, partial(self._choose, refit))
        lines = Column(box.inflate(-36, -44))
        ui.picture(lines.take(110, gap=12), f"career/icon-{_ICONS[refit]}", decorative=True)
        ui.text(lines.take(36), REFITS[refit].title, 26, Face.TITLE)
        ui.text(lines.rest, REFITS[refit].text, 22)

    def cancel(self) -> None:
        super().cancel()
        self._put_off()

    def _choose(self, refit: str) -> None:
        self._session.match.play(Refit(refit))
        self.app.audio.play(Cue.HAMMER)
        self.app.close(self)
        self._go_on()
