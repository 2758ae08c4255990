"""Takes one player through a campaign, and keeps every change on the disk."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from msgspec.structs import replace

from game import api
from game.api import folders
from game.campaign import port, progress, spoils
from game.campaign.chart import Campaign, Stop
from game.campaign.fleet import NUMBERS, KeptShip, as_fleet
from game.campaign.port import Deal
from game.campaign.progress import Progress, Record, UnderWay
from game.campaign.spoils import Spoils
from game.core import files, retry
from game.core.board import Board
from game.core.errors import FileError
from game.core.match import AnyMatch
from game.missions.progress import HELPED_KEY
from game.rules.naval.fleet_file import MOST_POINTS

CLIENT_KEY = "campaign"  # in `match.client`, where it holds the campaign's key


class VoyageError(ValueError):
    """Reports something that the voyage does not allow now. The message is a sentence."""


class Report(NamedTuple):
    """Tells what came of a mission. Only its first win pays its reward or changes the fleet."""

    stop: Stop
    stars: int  # 0 if it was lost
    new_stars: int
    reward: int
    spoils: Spoils
    opened: tuple[Stop, ...]

    @property
    def star_gold(self) -> int:
        return self.new_stars * NUMBERS.star_gold

    @property
    def gold(self) -> int:
        return self.reward + self.star_gold + self.spoils.gold


class Voyage:
    """Holds a player's progress. A change that cannot be written raises `FileError`, unmade."""

    def __init__(self, campaign: Campaign, path: Path | None = None) -> None:
        """Begin afresh. With no `path`, nothing is ever written."""
        self.campaign, self.path = campaign, path
        self.progress = Progress(campaign.gold, campaign.ships)
        self.notice = ""  # to tell the player, if the progress had to be recovered
        self._written: Progress | None = None  # what the file held when it was last read or written

    @classmethod
    def open(cls, campaign: Campaign, *, afresh: bool = False) -> Self:
        """Return the player's voyage as they left it, or a new one if there is none.

        If its file is damaged or gone, the one before is used. Raise `FileError` if that fails too.
        `afresh` begins again, and at once replaces any progress but a newer version's.
        """
        path = folders.voyages() / f"{campaign.key}.json"
        voyage = cls(campaign, path)
        if afresh:
            progress.write(path, voyage.progress)
        elif not (files.exists(path) or files.exists(progress.spare_of(path))):
            return voyage
        voyage.progress, damage = progress.load(path)
        if damage:
            voyage.notice = f"{damage}\nThe voyage goes on from just before its last change."
        else:
            voyage._written = voyage.progress
        if not voyage.under_way:  # the campaign's author may have taken that mission out
            voyage.progress = replace(voyage.progress, under_way=None)
        return voyage

    def record(self, stop: Stop) -> Record:
        return self.progress.records.get(stop.id, Record())

    def is_open(self, stop: Stop) -> bool:
        """Return whether the mission may be played, which one that is won always may."""
        won = (id for id, record in self.progress.records.items() if record.stars)
        return not stop.after or not {*stop.after, stop.id}.isdisjoint(won)

    @property
    def ahead(self) -> list[Stop]:
        """Return the missions that are open and not yet won."""
        return [s for s in self.campaign.stops if self.is_open(s) and not self.record(s).stars]

    @property
    def finished(self) -> bool:
        return bool(self.record(self.campaign.stops[-1]).stars)

    @property
    def under_way(self) -> Stop | None:
        """Return the mission in progress, or None in port."""
        sailing = self.progress.under_way
        return next((s for s in self.campaign.stops if sailing and s.id == sailing.mission), None)

    def deals(self) -> list[Deal]:
        """List all that the port offers. `why_not` tells which can be had."""
        return list(port.deals(self.campaign, self.progress))

    def price(self, deal: Deal) -> int:
        return port.price(self.campaign, self.progress, deal)

    def why_not(self, deal: Deal) -> str | None:
        return port.why_not(self.campaign, self.progress, deal)

    def make(self, deal: Deal) -> None:
        if cause := self.why_not(deal):
            raise VoyageError(cause)
        self._store(port.made(self.campaign, self.progress, deal))

    def sailing(self, board: Board) -> list[KeptShip]:
        """Return the player's ships that would sail in the mission on that board."""
        return spoils.sailing(self.progress.ships, board)

    def new_match(self, stop: Stop, seed: int | None = None, **options: object) -> AnyMatch:
        """Return the mission with the fleet as it is, and change nothing. `begin` plays it."""
        board = stop.read()
        if ships := self.sailing(board):
            options |= {"preset": "arcade", "points": MOST_POINTS, "fleets": [as_fleet(ships)]}
        match = api.begin(board.mode, board, options, seed, source=stop.path)
        match.client = {CLIENT_KEY: self.campaign.key}
        return match

    def begin(self, stop: Stop, seed: int | None = None, **options: object) -> AnyMatch:
        """Begin a mission, and give up any other that is in progress."""
        if not self.is_open(stop):
            raise VoyageError("That mission is not open yet.")
        match, record = self.new_match(stop, seed, **options), self.record(stop)
        self._save(match)
        records = {id: each for id, each in self.progress.records.items() if id != stop.id}
        records[stop.id] = replace(record, tries=record.tries + 1)
        under_way = UnderWay(stop.id, match.seed)
        self._store(replace(self.progress, records=records, under_way=under_way))
        return match

    def is_playing(self, match: AnyMatch) -> bool:
        """Return whether that match is the mission in progress."""
        ours = match.client.get(CLIENT_KEY) == self.campaign.key and self.under_way is not None
        return ours and self.progress.under_way == UnderWay(match.board.name, match.seed)

    def save(self, match: AnyMatch) -> None:
        """Write down the mission in progress as it stands."""
        self._stop_of(match)
        self._save(match)

    def resume(self) -> AnyMatch | None:
        """Return the mission in progress as it was last saved, or None in port.

        If its save is damaged, the one before is used, and `notice` says so. Raise `FileError` if
        that fails too. The mission can still be begun again, or given up.
        """
        if not (self.under_way and self.path):
            return None
        try:
            return self._load(self._save_path)
        except FileError as error:
            with suppress(FileError):
                match = self._load(progress.spare_of(self._save_path))
                self.notice = f"{error}\nThe mission goes on from the save before it."
                return match
            raise

    def give_up(self) -> None:
        """Go back to port with the fleet as it sailed."""
        self._store(replace(self.progress, under_way=None))

    def finish(self, match: AnyMatch) -> Report:
        """Take the result of the mission in progress, and go back to port. A loss costs nothing."""
        stop, before = self._stop_of(match), self.progress
        if not match.result:
            raise VoyageError("The mission is not over.")
        stars, record = match.view(0).mission.stars, self.record(stop)
        if match.client.get(HELPED_KEY):  # it opens the way, and the other stars are left to earn
            stars = min(1, stars)
        first = bool(stars and not record.stars)
        won = spoils.of(match, before.ships, self.campaign.reserved) if first else None
        opened = (s for s in self.campaign.stops if stop.id in s.after and not self.is_open(s))
        report = Report(
            stop,
            stars,
            max(0, stars - record.stars),
            stop.reward * first,
            won or Spoils(before.ships),
            tuple(opened) if first else (),
        )
        records = before.records | {stop.id: replace(record, stars=max(stars, record.stars))}
        self._store(Progress(before.gold + report.gold, report.spoils.ships, records))
        return report

    @property
    def _save_path(self) -> Path:
        assert self.path
        return self.path.with_suffix(".mission.json")

    def _stop_of(self, match: AnyMatch) -> Stop:
        if not self.is_playing(match):
            raise VoyageError("That game is not the mission in progress.")
        return self.campaign.stop(match.board.name)

    def _load(self, path: Path) -> AnyMatch:
        if not self.is_playing(match := api.load(path)):
            raise FileError(path, "is not the mission that was in progress")
        return match

    def _save(self, match: AnyMatch) -> None:
        if self.path:
            self._refuse_if_outdated(self.path)
            spare = progress.spare_of(self._save_path)
            with suppress(OSError):  # there is none yet, or else the write will say what is wrong
                retry.while_in_use(partial(self._save_path.replace, spare))
            match.save(self._save_path)

    def _store(self, changed: Progress) -> None:
        # A finished mission's save is left, so that the spare progress can still be resumed.
        if self.path:
            self._refuse_if_outdated(self.path)
            progress.write(self.path, changed)
        self.progress = self._written = changed

    def _refuse_if_outdated(self, path: Path) -> None:
        """Raise `FileError` if another `Voyage` has written the file since this one did."""
        if progress.peek(path) not in (None, self._written):
            advice = "open the campaign again from the title screen to go on from there"
            raise FileError(path, f"was changed in another window; {advice}")
