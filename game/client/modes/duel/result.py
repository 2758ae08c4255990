"""Shows how a battle ended, beside the ships that are left, and offers another."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.client.app.scene import GuardedDialog
from game.client.audio import Cue
from game.client.base.clock import RATE
from game.client.dialogs.fireworks import Fireworks
from game.client.dialogs.notice import Notice
from game.client.modes.battle.scene import HelmScene
from game.client.modes.duel import high_scores, starting
from game.client.modes.duel.replay import DuelReplay, LastBlow
from game.client.modes.duel.story import story
from game.client.session import logbook
from game.client.session.session import Session
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, INK, RED, Face
from game.core.errors import FileError

_WIDTH = 540
_ROCKETS = range(1, 3 * RATE, RATE // 3)  # the steps on which they go up


class BattleResult(GuardedDialog):
    def __init__(self, scene: HelmScene, session: Session, rematch: Callable[[bool], None]) -> None:
        super().__init__(scene.app)
        self._scene, self._session, self._rematch = scene, session, rematch
        self._story = story(session.match)
        self._gauntlet = bool(session.match.view(None).gauntlet)
        self._scores: list[high_scores.Score] = []
        self._fireworks, self._steps = Fireworks(self.app.audio), 0
        scene.beside = _WIDTH

    @property
    def busy(self) -> bool:
        return self._steps < 20 * RATE

    @property
    def _celebrating(self) -> bool:
        if self._gauntlet:
            return any(s.gold and s.game_id == self._session.data.game_id for s in self._scores[:1])
        return self._session.should_celebrate

    def record(self) -> None:
        """Enter the result in the records, and play its tune."""
        try:
            if self._gauntlet:
                high_scores.record(self._session)
                self._scores = high_scores.of_crews(high_scores.read(), self._session.match.players)
            else:
                logbook.record_result(self._session)
        except FileError as error:
            self.app.open(Notice(self.app, "The result was not recorded", str(error)))
        self.app.audio.play(Cue.FANFARE if self._celebrating else Cue.LAMENT)

    def build_ui(self, ui: Layout) -> None:
        height = 690 if self._gauntlet else 388 + 58 * self._session.match.players
        box = ui.centred(_WIDTH - 20, height).move_to(right=ui.window.right - 20)
        page = ui.sheet(box, margin=(30, 22))
        ui.text(
            page.take(58),
            self._heading(),
            44,
            Face.TITLE,
            RED if self._celebrating else INK,
            any_length=True,
        )
        ui.text(page.take(30), self._story.headline, 22, Face.ITALIC)
        ui.rule(page.take(10, gap=8))
        self._build_buttons(ui, Column(page.take_last(174, gap=12)))
        if self._gauntlet:
            high_scores.build_table(ui, page.rest, self._scores, self._session.data.game_id)
        else:
            self._build_table(ui, page)

    def _heading(self) -> str:
        session, result = self._session, self._session.match.result
        assert result
        if self._gauntlet:
            return "A new record!" if self._celebrating else "The run is over"
        if not result.winners:
            return "Nobody wins"
        if len(session.humans) == 1:
            return "Victory!" if session.should_celebrate else "Defeat"
        if len(result.winners) == 1:
            return f"{session.name(result.winners[0])} wins"
        return f"{self._story.sides[result.winners[0]].name} wins"

    def _build_table(self, ui: Layout, page: Column) -> None:
        session, figures = self._session, self._story.figures
        shares = 0.95, 2.1, *[1] * (len(figures) + 1)
        heads = [(f.label, f.meaning) for f in figures] + [("Wins", "Battles won, with rematches")]
        for (head, _), cell in zip(heads, [*split(page.take(30), *shares, gap=4)][2:], strict=True):
            ui.text(cell, head, 18, Face.ITALIC, FADED)
        for seat, side in enumerate(self._story.sides):
            picture, name, *cells = split(page.take(54, gap=4), *shares, gap=4)
            ui.surface(picture, side.emblem(ui.px(48)), icon=False)
            ui.text(name, session.name(seat), 20, Face.BOLD, align=LEFT, any_length=True)
            values = [*(figure.values[seat] for figure in figures), session.wins(seat)]
            for value, cell, (_, meaning) in zip(values, cells, heads, strict=True):
                ui.text(cell, str(value), 22, Face.BOLD if cell is cells[-1] else Face.TEXT)
                ui.tip(cell, meaning)

    def _build_buttons(self, ui: Layout, page: Column) -> None:
        app, session = self.app, self._session
        bots = (player.holder for player in session.data.players)
        outgrown = session.humans and self._celebrating and not self._gauntlet
        first = page.take(66, gap=8)
        if outgrown and any(starting.tougher(bot) != bot for bot in bots):
            again, harder = split(first, 1, 1)
        else:
            again, harder = first, FRect()
        label = "Run it again" if self._gauntlet else "Rematch"
        ui.button(again, label, partial(self._rematch, False), "Enter", RED, 26)
        if harder:
            ui.button(harder, "A tougher foe", partial(self._rematch, True), colour=BLUE, size=24)
        rows: tuple[dict[str, Callable[[], object]], ...] = (
            {
                "The last blow": partial(DuelReplay.open, app, session, LastBlow),
                "Whole replay": partial(app.nav.replay, session),
            },
            {"New game": partial(app.nav.new_game, "duel"), "Title screen": app.nav.title},
        )
        for row in rows:
            for (label, press), cell in zip(
                row.items(), split(page.take(46, gap=8), 1, 1), strict=True
            ):
                ui.button(cell, label, press)

    def confirm(self) -> None:
        self.press(self.buttons[0])

    def cancel(self) -> None:
        self.app.nav.title()

    def update(self) -> None:
        self._steps += 1
        if not self.app.settings.reduced_motion:
            self._scene.advance()
            if self._celebrating and self._steps in _ROCKETS:
                self._fireworks.launch((0.1, 0.4), 0.5)
        self._fireworks.update()

    def dim(self, screen: Surface) -> None:
        """Leave the sea bright, and send the fireworks up over it."""
        area = screen.get_rect(width=screen.width - round(_WIDTH * self.unit))
        self._fireworks.draw(screen, area)
