"""Who won, the running score, and a rematch."""

from game.api.modes import MODES
from game.client.catalogue import listings
from game.client.loop import App
from game.client.scene import Dialog
from game.client.screens.routes import to_game, to_title
from game.client.session import Session
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import FADED, RED, Face


class Ending(Dialog):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session

    def arrange(self, ui: Layout) -> None:
        session, match = self.session, self.session.match
        listing, result = listings()[match.mode], match.result
        assert result
        page = ui.sheet(ui.centred(720, 590))
        ui.heading(page, listing.victories[result.winners[0]] if result.winners else "A stand-off")
        pictured = result.winners or range(match.players)
        cells = split(page.take(190, gap=6).inflate(-160, 0), *[1] * len(pictured))
        for seat, cell in zip(pictured, cells, strict=True):
            ui.picture(cell, listing.seat_pictures[seat])
        ui.text(page.take(58, gap=4), result.reason, 23, Face.ITALIC, any_length=True)
        ui.rule(page.take(10, gap=8))

        seats = sorted(range(match.players), key=lambda s: session.company.players[s].number)
        scores = [
            (session.name(s), MODES[match.mode].seat_names[s], session.wins(s)) for s in seats
        ]
        if session.stand_offs:
            scores.append(("Stand-offs", "", session.stand_offs))
        cells = split(page.take(106).inflate(-100, 0), *[1] * len(scores))
        for (name, side, score), cell in zip(scores, cells, strict=True):
            lines = Column(cell)
            ui.text(lines.take(50), str(score), 42, Face.BOLD)
            ui.text(lines.take(28), name, 21, Face.TITLE)
            ui.text(lines.take(24), side, 18, Face.ITALIC, FADED)

        again, look, leave = split(page.take_last(62), 1.4, 1, 1, gap=10)
        ui.button(again, "Rematch", self.confirm, "on swapped sides", RED, size=24)
        ui.button(look, "See the board", self.cancel)
        ui.button(leave, "Title screen", lambda: to_title(self.app))

    def confirm(self) -> None:
        to_game(self.app, self.session.rematch())
