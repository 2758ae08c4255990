"""Finds and reads campaign files, which list missions and say which lead to which."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.api import folders, maps
from game.api.modes import MODES
from game.campaign.fleet import NUMBERS, Hand, KeptShip, with_own_name
from game.core import files
from game.core.board import Board
from game.core.errors import FileError
from game.core.rules import plainly
from game.core.wording import did_you_mean, slug
from game.rules.naval import fleet_file
from game.rules.naval.cards import ShipCard
from game.rules.naval.fleets import why_not_aboard
from game.rules.naval.roster import CREW, SHIPS

VERSION = 1
_MOST_MISSIONS = 100

_Gold = Annotated[int, Meta(ge=0, le=10_000)]
_Percent = Annotated[float, Meta(ge=0, le=100)]


class _ShipEntry(Struct, forbid_unknown_fields=True):
    name: str
    card: str = ""
    crew: tuple[str, ...] = ()


class _MissionEntry(Struct, forbid_unknown_fields=True):
    map: str
    after: str | tuple[str, ...] | None = None
    at: tuple[_Percent, _Percent] | None = None
    reward: _Gold = 0


class _File(Struct, forbid_unknown_fields=True):
    mission: Annotated[list[_MissionEntry], Meta(min_length=1, max_length=_MOST_MISSIONS)]
    ship: Annotated[list[_ShipEntry], Meta(max_length=NUMBERS.most_ships)] = []
    version: int = VERSION
    title: str = ""
    description: str = ""
    chart: str = ""
    gold: _Gold = 0
    market: tuple[str, ...] = NUMBERS.market
    reserved: tuple[str, ...] = ()


@dataclass(frozen=True)
class Stop:
    """Describes one mission's place in a campaign."""

    id: str  # its map's stem
    path: Path
    after: tuple[str, ...]  # winning any one of these opens it; with none it is open at once
    at: tuple[float, float]  # in percent of the chart, from its top left corner
    reward: int

    def read(self) -> Board:
        """Read its map. Raise `FileError` unless that is a mission."""
        board = maps.read(self.path)
        if board.mode not in MODES:
            raise FileError(self.path, maps.unknown_mode(board))
        if not MODES[board.mode].is_mission(board):
            raise FileError(self.path, 'is not a mission: it has no objective with a "goal"')
        return board


@dataclass(frozen=True)
class Campaign:
    path: Path
    title: str
    description: str
    stops: tuple[Stop, ...]  # winning the last ends the campaign
    chart: Path | None  # a map to draw behind them
    gold: int
    ships: tuple[KeptShip, ...]
    market: tuple[ShipCard, ...]
    reserved: tuple[str, ...]  # names in the roster that the player's crew never earn

    @property
    def key(self) -> str:
        """Return the name under which a player's progress is kept."""
        path = self.path.resolve()
        if path.is_relative_to(folders.MAPS):
            return slug(path.stem)
        return f"own.{slug(path.parent.name)[:60]}.{slug(path.stem)[:60]}"

    def stop(self, id: str) -> Stop:
        """Return the mission with that id. Raise `ValueError` if there is none."""
        for stop in self.stops:
            if stop.id == id:
                return stop
        raise ValueError(f'the campaign has no mission "{id}"')

    def read_chart(self) -> Board | None:
        return maps.read(self.chart) if self.chart else None


def is_campaign(path: Path) -> bool:
    """Return whether the file looks like a campaign rather than a fleet."""
    with suppress(FileError):
        if path.suffix.lower() == ".toml":
            return b"[[mission" in files.ascii_only(files.read_bytes(path)).lower()
    return False


def shipped() -> list[Path]:
    return sorted(filter(is_campaign, (folders.MAPS / "campaign").glob("*.toml")))


def find() -> list[Path]:
    """List the shipped campaigns, and then those in the player's `maps` or one folder down."""
    folder, own = folders.maps(), list[Path]()
    with suppress(OSError):
        own += [path for path in (*folder.glob("*"), *folder.glob("*/*")) if path.is_file()]
    return [*shipped(), *sorted(filter(is_campaign, own))]


def read(path: Path) -> Campaign:
    """Read a campaign, but not yet its maps. Raise `FileError` with all its faults."""
    _, content = fleet_file.read_toml(path, "campaign", "mission")
    if isinstance(version := content.get("version"), int) and version > VERSION:
        raise FileError(path, f"is of format version {version}; update Four Winds to open it")
    try:
        file = msgspec.convert(content, _File)
    except msgspec.ValidationError as error:
        raise FileError(path, plainly(error)) from None
    reader = _Reader(path)
    market = (reader.ship_card(name, "market") for name in file.market)
    campaign = Campaign(
        path,
        file.title.strip() or path.stem,
        file.description.strip(),
        tuple(reader.stops(file.mission)),
        reader.map_path(file.chart, "chart") if file.chart else None,
        file.gold,
        reader.fleet(file.ship),
        tuple(filter(None, market)),
        file.reserved,
    )
    if reader.faults:
        raise FileError(path, *reader.faults)
    return campaign


class _Reader:
    def __init__(self, path: Path) -> None:
        self._folder = path.parent
        self.faults: list[str] = []

    def map_path(self, name: str, place: str) -> Path:
        path = self._folder / name
        if path.suffix.lower() not in maps.SUFFIXES or not files.exists(path):
            self.faults.append(f'{place}: there is no map "{name}" beside this file')
        return path

    def stops(self, entries: list[_MissionEntry]) -> Iterator[Stop]:
        """Yield the missions. One with no `at` is put in a column by how many come before it."""
        depths: dict[str, int] = {}
        found = []
        for number, entry in enumerate(entries, 1):
            place = f"mission {number}"
            path = self.map_path(entry.map, place)
            named = [entry.after] if isinstance(entry.after, str) else entry.after
            after = tuple([*depths][-1:] if named is None else named)
            for id in after:
                if id not in depths:
                    hint = did_you_mean(id, depths) or "; give a map's name without its ending"
                    self.faults.append(f'{place}: after is "{id}", which is no earlier one{hint}')
            if path.stem in depths:
                self.faults.append(f'{place}: "{path.stem}" is listed already')
            depths[path.stem] = 1 + max((depths.get(id, 0) for id in after), default=0)
            found.append((entry, path, after))
        for entry, path, after in found:
            depth = depths[path.stem]
            column = [id for id in depths if depths[id] == depth]
            across, down = depth / (max(depths.values()) + 1), column.index(path.stem) + 1
            at = entry.at or (100 * across, 100 * down / (len(column) + 1))
            yield Stop(path.stem, path, after, at, entry.reward)

    def ship_card(self, name: str, place: str) -> ShipCard | None:
        if slug(name) not in SHIPS:
            hint = did_you_mean(slug(name), SHIPS)
            self.faults.append(f'{place}: there is no ship called "{name}"{hint}')
        return SHIPS.get(slug(name))

    def fleet(self, entries: list[_ShipEntry]) -> tuple[KeptShip, ...]:
        ships: list[KeptShip] = []
        for number, entry in enumerate(entries, 1):
            place, names = f"ship {number}", [slug(name) for name in entry.crew]
            for name in names:
                if name not in CREW:
                    hint = did_you_mean(name, CREW)
                    self.faults.append(f'{place}: there is no crew called "{name}"{hint}')
            # The player's own people serve under any flag.
            crew = [replace(CREW[name], flag=None) for name in names if name in CREW]
            if card := self.ship_card(entry.card or entry.name, place):
                if cause := why_not_aboard(card, crew):
                    self.faults.append(f"{place}: {cause}")
                card = replace(card, name=entry.name.strip()) if entry.card else card
                ships.append(KeptShip(with_own_name(card, ships), tuple(map(Hand, crew))))
        return tuple(ships)
