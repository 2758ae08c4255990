"""Who won, the running score, and a rematch."""

from game.api.modes import MODES
from game.client.catalogue import listings
from game.client.loop import App
from game.client.replay.viewer import to_replay
from game.client.screens.jubilee import Jubilee, glory
from game.client.screens.routes import to_game, to_title
from game.client.session import Session
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import FADED, RED, Face
from game.core.wording import counted


class Ending(Jubilee):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, cheered=session.cheered)
        self.session = session

    def arrange(self, ui: Layout) -> None:
        session, match = self.session, self.session.match
        listing, result = listings()[match.mode], match.result
        assert result
        page = ui.sheet(ui.centred(min(1240, max(720, 220 * match.players)), 590))
        headlines = [listing.victories[seat] for seat in result.winners] or ["A stand-off"]
        ui.heading(page, headlines[0] if len(headlines) == 1 else "A shared victory")
        pictured = result.winners or range(match.players)
        top = page.take(190, gap=6)
        if listing.epilogue:
            top, graph = split(top, 1, 2.4)
            listing.epilogue(ui, graph, match)
        cells = split(top.inflate(0 if listing.epilogue else -160, 0), *[1] * len(pictured))
        for seat, cell in zip(pictured, cells, strict=True):
            if result.winners:
                ui.backing(cell, glory(ui.pixels(cell).size))
            ui.picture(cell, listing.seat_pictures[seat], decorative=True)
        ui.text(page.take(58, gap=4), result.reason, 23, Face.ITALIC, any_length=True)
        ui.rule(page.take(10, gap=8))

        seats = sorted(range(match.players), key=lambda s: session.company.players[s].number)
        unit = listing.scored_in(match.options)
        scores = [self._score(seat, unit) for seat in seats]
        if session.stand_offs:
            scores.append(("Stand-offs", "", str(session.stand_offs)))
        cells = split(page.take(106).inflate(-100 * (len(scores) < 5), 0), *[1] * len(scores))
        for (name, side, score), cell in zip(scores, cells, strict=True):
            lines = Column(cell)
            ui.tip(cell, f"This game's {unit}." if unit and side else "Games so far at this table.")
            ui.text(lines.take(50), score, 42, Face.BOLD)
            ui.text(lines.take(28), name, 21, Face.TITLE, any_length=True)
            ui.text(lines.take(24), side, 18, Face.ITALIC, FADED)

        again, replay, look, leave = split(page.take_last(62), 1.3, 0.8, 1.15, 1.05, gap=8)
        note = "on swapped sides" if match.players == 2 else "one seat along"
        ui.button(again, "Rematch", self.confirm, note, RED, size=24)
        ui.button(replay, "Replay", lambda: to_replay(self.app, session))
        ui.button(look, "See the board", self.cancel)
        ui.button(leave, "Title screen", lambda: to_title(self.app))

    def _score(self, seat: int, unit: str) -> tuple[str, str, str]:
        """This game's, if it has one. Otherwise the games won."""
        session, result = self.session, self.session.match.result
        side, wins = MODES[session.match.mode].seat_names[seat], session.wins(seat)
        if not (unit and result):
            return session.name(seat), side, str(wins)
        return (
            session.name(seat),
            f"{side} · {counted(wins, 'win')}",
            f"{result.scores[seat]} {unit}",
        )

    def confirm(self) -> None:
        to_game(self.app, self.session.rematch())
