"""A match together with the people at it: who holds each seat, and the running score."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

import msgspec
from msgspec import Struct

from game import api
from game.api.entrants import is_entrant
from game.api.modes import MODES
from game.bots import tempers
from game.client import HUMAN
from game.core.match import AnyMatch

if TYPE_CHECKING:
    from game.client.pilot import Pilot


class Player(Struct):
    holder: str  # a human, or a bot's level and temper
    number: int  # stays with the player when seats are swapped
    wins: int = 0  # before this game
    name: str = ""  # a person's own, if they gave one


class Company(Struct):
    """The client's section of a save."""

    players: list[Player]  # by seat
    stand_offs: int = 0
    name: str = ""
    practice: bool = False  # it began as a lesson or from a replay, and counts for no record


def default_holders(seats: int) -> list[str]:
    return [HUMAN, *["normal"] * (seats - 1)]


class Session:
    def __init__(self, match: AnyMatch, company: Company) -> None:
        self.match = match
        self.company = company
        self.sitting = secrets.token_hex(4)  # names its autosaves
        self.autosaves: list[Path] = []  # the oldest first
        self.times_saved = 0
        self.pilot: Pilot | None = None

    @classmethod
    def of(
        cls, match: AnyMatch, holders: Sequence[str] | None = None, names: Sequence[str] = ()
    ) -> Self:
        """With the company that was saved with the match, if there was one."""
        company = _saved_company(match)
        if not company:
            seats = enumerate(default_holders(match.players), 1)
            company = Company([Player(holder, number) for number, holder in seats])
            for player, name in zip(company.players, names, strict=False):
                player.name = name
        for player, holder in zip(company.players, holders or (), strict=False):
            player.holder = holder
        return cls(match, company)

    @property
    def humans(self) -> list[int]:
        """The seats that are played from this screen."""
        players = () if self.pilot and self.pilot.watching else self.company.players
        return [seat for seat, player in enumerate(players) if player.holder == HUMAN]

    @property
    def human_to_act(self) -> bool:
        return self.match.to_act in self.humans

    @property
    def cheered(self) -> bool:
        """Whether somebody at the screen has won, or is only watching."""
        winners = self.match.result.winners if self.match.result else ()
        return any(seat in self.humans or not self.humans for seat in winners)

    def holder(self, seat: int) -> str:
        return self.company.players[seat].holder

    def name(self, seat: int) -> str:
        player = self.company.players[seat]
        if is_entrant(player.holder):
            return player.holder.partition(":")[2]
        if temper := tempers.parts(player.holder)[1]:
            return tempers.CAPTAINS[temper][(player.number - 1) % len(tempers.CAPTAINS[temper])]
        if player.holder != HUMAN:
            return f"{player.holder.capitalize()} bot"
        alone = sum(each.holder == HUMAN for each in self.company.players) == 1
        return player.name or ("You" if alone else f"Player {player.number}")

    def wins(self, seat: int) -> int:
        """This game included. It is worked out each time, so an undone ending never counts."""
        result = self.match.result
        return self.company.players[seat].wins + bool(result and seat in result.winners)

    @property
    def stand_offs(self) -> int:
        result = self.match.result
        return self.company.stand_offs + bool(result and not result.winners)

    def rematch(self) -> "Session":
        """The same board and options, with everybody moved one seat along."""
        players = [
            Player(player.holder, player.number, self.wins(seat), player.name)
            for seat, player in enumerate(self.company.players)
        ]
        options = msgspec.structs.asdict(self.match.options)
        match = api.begin(self.match.mode, self.match.board, options)
        return Session(match, Company([players[-1], *players[:-1]], self.stand_offs))

    def save(self, path: Path) -> None:
        self.match.client = self.match.client | msgspec.to_builtins(self.company)
        self.match.save(path)


def _saved_company(match: AnyMatch) -> Company | None:
    try:
        company = msgspec.convert(match.client, Company)
    except msgspec.ValidationError:
        return None  # saved by a program, and not by the window
    for player in company.players:
        if is_entrant(player.holder):  # a file must not choose what code is run
            player.holder = "normal"
    holders = [player.holder for player in company.players]
    known = {HUMAN, *MODES[match.mode].bots}
    return company if len(holders) == match.players and set(holders) <= known else None
