"""Joins a match to the people playing it: who holds each seat, and the running score."""

import secrets
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

import msgspec
from msgspec import Struct, field

from game import api
from game.api.external_bots import is_external
from game.api.modes import MODES
from game.bots import tempers
from game.core.chance import derive_seed
from game.core.errors import FileError
from game.core.letters import shortened
from game.core.match import AnyMatch
from game.missions import mission_of
from game.missions.mission import Mission
from game.missions.progress import HELPED_KEY

if TYPE_CHECKING:
    from game.campaign import Voyage  # it loads the rules of Spanish Main

HUMAN = "human"  # a seat's holder, where it is not a bot
STANDING_ORDERS = "orders"  # their key in `match.client`
_LONGEST_NAME = 28  # letters; a map or a settings file may give any number
_OLD_SAVE = "v1-"  # begins the id of a game that was saved before games had ids


class Player(Struct):
    holder: str  # a human, or a bot's level and temper
    number: int  # stays with the player when seats are swapped
    wins: int = 0  # before this game
    name: str = ""  # a person's own, if they gave one


class SessionData(Struct):
    """Holds the client's section of a save."""

    players: list[Player]  # by seat
    stand_offs: int = 0
    name: str = ""
    practice: bool = False  # it began as a lesson or from a replay, and counts for no record
    game_id: str = field(default_factory=lambda: secrets.token_hex(8))  # its key in the records


def default_holders(seats: int) -> list[str]:
    return [HUMAN, *["normal"] * (seats - 1)]


class Session:
    def __init__(self, match: AnyMatch, data: SessionData) -> None:
        self.match = match
        self.data = data
        self.session_id = secrets.token_hex(4)  # names its autosaves
        self.earlier: AnyMatch | None = None  # the game that this is a rematch of
        self.autosaves: list[Path] = []  # the oldest first
        self.times_saved = 0
        self.spectating = False  # nobody plays, and nobody's secrets are shown
        self.unsaved = False  # it has changed since its last good autosave
        self.autosave_error: FileError | None = None  # why the last autosave failed, if it did
        self.voyage: Voyage | None = None  # that this is a mission of, and that keeps its autosave
        self.briefed = False  # the player has been told what the mission is

    @classmethod
    def of(
        cls, match: AnyMatch, holders: Sequence[str] | None = None, names: Sequence[str] = ()
    ) -> Self:
        """Return a session for the match, with its saved players if it has any."""
        data = _saved_data(match)
        if not data:
            usual = default_holders(match.players)
            if mission := _mission_in(match):
                usual[1:] = map(mission.bot, range(1, match.players))
            seats = enumerate(usual, 1)
            data = SessionData([Player(holder, number) for number, holder in seats])
            for player, name in zip(data.players, names, strict=False):
                player.name = name
        if match.source and "game_id" not in match.client:
            data.game_id = _id_for_save(match)
        for player, holder in zip(data.players, holders or (), strict=False):
            player.holder = holder
        return cls(match, data)

    @cached_property
    def mission(self) -> Mission | None:
        return _mission_in(self.match)

    @property
    def humans(self) -> list[int]:
        """Return the seats that are played from this screen."""
        players = () if self.spectating else self.data.players
        return [seat for seat, player in enumerate(players) if player.holder == HUMAN]

    @property
    def human_to_act(self) -> bool:
        return self.match.to_act in self.humans

    @property
    def should_celebrate(self) -> bool:
        """Return whether somebody at the screen has won, or is only watching."""
        winners = self.match.result.winners if self.match.result else ()
        if self.mission:
            return 0 in winners
        return any(seat in self.humans or not self.humans for seat in winners)

    def note_any_help(self) -> None:
        """Mark a mission as helped if a bot is to move for the player, or a person for a rival."""
        match, adapter = self.match, MODES[self.match.mode].missions
        if self.mission and adapter and (seat := match.to_act) is not None:
            if self.holder(seat) == HUMAN:
                helped = seat != 0 and seat not in adapter.allies(match.view(None))
            else:
                helped = seat == 0
            if helped:
                match.client[HELPED_KEY] = True

    def holder(self, seat: int) -> str:
        return self.data.players[seat].holder

    def name(self, seat: int) -> str:
        player = self.data.players[seat]
        if is_external(player.holder):
            return player.holder.partition(":")[2]
        if player.holder != HUMAN and self.mission and (rival := self.mission.rival(seat)):
            return shortened(rival.name, _LONGEST_NAME)
        if temper := tempers.parts(player.holder)[1]:
            return tempers.CAPTAINS[temper][(player.number - 1) % len(tempers.CAPTAINS[temper])]
        if player.holder != HUMAN:
            return f"{player.holder.capitalize()} bot"
        alone = sum(each.holder == HUMAN for each in self.data.players) == 1
        name = shortened(player.name, _LONGEST_NAME, "…")
        return name or ("You" if alone else f"Player {player.number}")

    def wins(self, seat: int) -> int:
        """Return the seat's wins, this game included. An ending that is undone no longer counts."""
        result = self.match.result
        return self.data.players[seat].wins + bool(result and seat in result.winners)

    @property
    def stand_offs(self) -> int:
        result = self.match.result
        return self.data.stand_offs + bool(result and not result.winners)

    def rematch(self) -> "Session":
        """Return a new game on the same board and options, with everybody moved one seat along."""
        players = [
            Player(player.holder, player.number, self.wins(seat), player.name)
            for seat, player in enumerate(self.data.players)
        ]
        options = msgspec.structs.asdict(self.match.options)
        if fleets := options.get("fleets"):  # they are given by seat, and move with their players
            fleets = [*fleets, *[None] * (len(players) - len(fleets))]
            options["fleets"] = (fleets[-1], *fleets[:-1])
        match = api.begin(self.match.mode, self.match.board, options)
        session = Session(match, SessionData([players[-1], *players[:-1]], self.stand_offs))
        session.earlier = self.match
        return session

    def is_recorded_as(self, game_id: str, seed: int) -> bool:
        """Return whether a record is of this game. An older record has a seed and no id."""
        if game_id:
            return game_id == self.data.game_id
        return self.data.game_id.startswith(_OLD_SAVE) and seed == self.match.seed

    def match_after(self, actions: int) -> AnyMatch:
        """Return the match as it stood then, without standing orders that may be of a later day."""
        earlier = self.match.after(actions)
        if actions < len(self.match.log):
            earlier.client.pop(STANDING_ORDERS, None)
        return earlier

    def save(self, path: Path) -> None:
        self._with_players().save(path)

    def save_to_voyage(self) -> None:
        """Write the mission down in its voyage, unless it is finished there or was given up."""
        if self.voyage and self.voyage.is_playing(self.match):
            self.voyage.save(self._with_players())

    def _with_players(self) -> AnyMatch:
        self.match.client = self.match.client | msgspec.to_builtins(self.data)
        return self.match


def _mission_in(match: AnyMatch) -> Mission | None:
    has_one = MODES[match.mode].is_mission(match.board) and match.view(None).mission
    return mission_of(match.board) if has_one else None


def _id_for_save(match: AnyMatch) -> str:
    """Return an id for a save that has none, which is the same each time that it is loaded."""
    start = derive_seed(match.seed, match.board.name, repr(msgspec.to_builtins(match.options)))
    if "players" in match.client:  # a window wrote it, and perhaps other moments of the same game
        return f"{_OLD_SAVE}{start:x}"
    return f"{derive_seed(start, *(entry.notation for entry in match.log)):x}"


def _saved_data(match: AnyMatch) -> SessionData | None:
    try:
        data = msgspec.convert(match.client, SessionData)
    except msgspec.ValidationError:
        return None  # saved by a program, and not by the window
    for player in data.players:
        if is_external(player.holder):  # a file must not choose what code is run
            player.holder = "normal"
    holders = [player.holder for player in data.players]
    known = {HUMAN, *MODES[match.mode].bots}
    return data if len(holders) == match.players and set(holders) <= known else None
