"""Begins battles: the one that the title screen offers, and rematches."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import asdict, replace

from game import api
from game.api import maps
from game.client.app.app import App
from game.client.session import logbook
from game.client.session.session import HUMAN, Session, SessionData
from game.core.errors import FileError

LADDER = ("easy", "normal", "hard")


def assisted_seats(app: App, holders: Sequence[str]) -> list[int]:
    """List the seats of the people who have asked for assisted aim."""
    people = (seat for seat, holder in enumerate(holders) if holder == HUMAN)
    return [seat for person, seat in enumerate(people, 1) if person in app.settings.assisted_aim]


def quick_start(app: App) -> None:
    """Begin against the first bot that is not yet beaten, with assisted aim until the first win.

    Each win also changes the waters.
    """
    wins: list[logbook.Result] = []
    with suppress(FileError):  # the result screen will say so
        wins = [r for r in logbook.read().results if (r.mode, r.outcome) == ("duel", "won")]
    beaten = {rival for win in wins for rival in win.rivals}
    holders = [HUMAN, next((level for level in LADDER if level not in beaten), LADDER[-1])]
    usual = maps.find("duel", None)
    arenas = sorted(maps.shipped("duel").values(), key=lambda path: path != usual)
    assist = assisted_seats(app, holders) if wins else [0]
    match = api.new("duel", arenas[len(wins) % len(arenas)], 2, assist=assist)
    app.nav.play(Session.of(match, holders, app.settings.names))


def tougher(holder: str) -> str:
    return LADDER[LADDER.index(holder) + 1] if holder in LADDER[:-1] else holder


def rematch(session: Session, assist: Sequence[int], *, harder: bool = False) -> Session:
    """Return a new battle in the same waters, with everybody in the same ship."""
    players = [
        replace(player, wins=0, holder=tougher(player.holder))
        if harder
        else replace(player, wins=session.wins(seat))
        for seat, player in enumerate(session.data.players)
    ]
    options = asdict(session.match.options) | {"assist": assist}
    return Session(api.begin("duel", session.match.board, options), SessionData(players))
