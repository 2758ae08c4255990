"""Finds and reads campaign files, which list missions and say which lead to which."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import TypeVar
from zlib import crc32

from msgspec.structs import replace

from game.api import folders, maps
from game.api.modes import MODES
from game.campaign.entries import Entry
from game.campaign.fleet import NUMBERS, Hand, KeptShip, with_own_name
from game.core import files
from game.core.board import Board
from game.core.errors import BoardError, FileError
from game.core.wording import did_you_mean, plain_text, slug
from game.missions import mission_of
from game.missions.mission import LONGEST_NAME
from game.rules.naval import fleet_file
from game.rules.naval.cards import Crew, ShipCard
from game.rules.naval.fleets import why_not_aboard
from game.rules.naval.roster import CREW, SHIPS

Card = TypeVar("Card", ShipCard, Crew)

VERSION = 1
_MOST_MISSIONS = 100
_MOST_GOLD = 10_000
_MOST_FAULTS = 50
# A line that no fleet has: the heading of a mission, a list of them, or the key `map`.
_MISSION_LINE = re.compile(rb"(?im)^[ \t]*(\[[\[ \t]*missions?\b|(missions?|map)[ \t]*=)")


@dataclass(frozen=True)
class Stop:
    """Describes one mission's place in a campaign."""

    id: str  # its map's stem
    path: Path
    after: tuple[str, ...]  # winning any one of these opens it; with none it is open at once
    at: tuple[float, float]  # in percent of the chart, from its top left corner
    reward: int

    def read(self) -> Board:
        """Read its map. Raise `FileError` unless that is a mission with sound objects."""
        board = maps.read(self.path)
        if board.mode not in MODES:
            raise FileError(self.path, maps.unknown_mode(board))
        if not MODES[board.mode].is_mission(board):
            raise FileError(self.path, 'is not a mission: it has no objective with a "goal"')
        try:
            mission_of(board)
        except BoardError as error:
            raise FileError(self.path, *error.faults) from None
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
        return _key(self.path)

    def stop(self, id: str) -> Stop:
        """Return the mission with that id. Raise `ValueError` if there is none."""
        for stop in self.stops:
            if stop.id == id:
                return stop
        raise ValueError(f'the campaign has no mission "{id}"')

    def read_chart(self) -> Board | None:
        return maps.read(self.chart) if self.chart else None


def _key(path: Path) -> str:
    path = path.resolve()
    if path.is_relative_to(folders.MAPS):
        return slug(path.stem)
    # Only the nearest folder counts, so that the folder can be moved. Slugs alone could clash.
    exact = crc32(f"{path.parent.name}/{path.name}".encode(errors="replace"))
    return f"own.{slug(path.stem)[:40]}.{exact:08x}"


def is_campaign(path: Path) -> bool:
    """Return whether the file looks like a campaign rather than a fleet."""
    with suppress(FileError):
        if path.suffix.lower() == ".toml":
            text = files.ascii_only(files.read_bytes(path)).replace(b"\r", b"\n")
            return bool(_MISSION_LINE.search(text))
    return False


def shipped() -> list[Path]:
    return sorted(filter(is_campaign, (folders.MAPS / "campaign").glob("[!.]*.toml")))


def find() -> list[Path]:
    """List the shipped campaigns, and then those in the player's `maps` or one folder down."""
    return [*shipped(), *filter(is_campaign, files.find(folders.maps(), ".toml"))]


def begun() -> list[Path]:
    """List those in which the player has progress, without opening the player's others."""
    stored = {entry.name for entry in files.visible(folders.voyages())}
    own = files.find(folders.maps(), ".toml") if any("own." in name for name in stored) else []
    return [path for path in (*shipped(), *own) if f"{_key(path)}.json" in stored]


def read(path: Path) -> Campaign:
    """Read a campaign, but not yet its maps. Raise `FileError` with all its faults."""
    _, content = fleet_file.read_toml(path, "campaign", "mission")
    faults: list[str] = []
    top = Entry(content, faults)
    if (version := top.number("version", 9999)) > VERSION:
        raise FileError(path, f"is of format version {version}; update Four Winds to open it")
    market = top.names("market") if "market" in top else NUMBERS.market
    campaign = Campaign(
        path,
        plain_text(top.text("title")) or path.stem,
        plain_text(top.text("description")),
        tuple(_stops(top.entries("mission", _MOST_MISSIONS), path.parent)),
        _map_path(top, "chart", path.parent) if "chart" in top else None,
        top.number("gold", _MOST_GOLD),
        _fleet(top.entries("ship", NUMBERS.most_ships)),
        tuple(_cards(top, "market", market, SHIPS)),
        tuple(card.name for card in _cards(top, "reserved", top.names("reserved"), CREW)),
    )
    if not (campaign.stops or faults):
        top.fault("it has no missions; each begins with a line [[mission]]")
    if faults:
        raise FileError(path, *faults[:_MOST_FAULTS])
    return campaign


def _map_path(entry: Entry, key: str, folder: Path) -> Path:
    name = entry.text(key).replace("\\", "/")  # as Windows writes a path
    path, written = folder / name, PureWindowsPath(name)  # which knows drives on any system
    if not name:
        entry.fault(f'it needs a line like {key} = "the-rum-run.tmx"')
    elif written.anchor or ".." in written.parts:
        entry.fault(f'"{plain_text(name)}" is outside this file\'s folder; copy the map into it')
    elif path.suffix.lower() not in maps.SUFFIXES or not files.exists(path):
        beside = {each.name.lower(): each.name for each in folder.glob("[!.]*.tm[xj]")}
        exact = beside.get(name.lower())
        hint = f'; did you mean "{exact}"?' if exact else did_you_mean(name, beside, beside)
        entry.fault(f'there is no map "{plain_text(name)}" beside this file{hint}')
    return path


def _stops(entries: list[Entry], folder: Path) -> Iterator[Stop]:
    """Yield the missions. One with no `at` is put in a column by how many come before it."""
    depths: dict[str, int] = {}
    found = []
    for entry in entries:
        path = _map_path(entry, "map", folder)
        after = tuple(_earlier(entry, [*depths]) if "after" in entry else [*depths][-1:])
        if path.stem in depths:
            entry.fault(f'"{path.stem}" is listed already')
        depths[path.stem] = 1 + max((depths[id] for id in after), default=0)
        found.append((entry, path, after))
    for entry, path, after in found:
        depth = depths[path.stem]
        column = [id for id in depths if depths[id] == depth]
        across, down = depth / (max(depths.values()) + 1), column.index(path.stem) + 1
        at = entry.point("at") or (100 * across, 100 * down / (len(column) + 1))
        yield Stop(path.stem, path, after, at, entry.number("reward", _MOST_GOLD))


def _earlier(entry: Entry, ids: list[str]) -> Iterator[str]:
    """Yield the missions that `after` names. Each must be listed above, so there is no cycle."""
    known = {slug(id + ending): id for id in ids for ending in ("", *maps.SUFFIXES)}
    for name in entry.names("after"):
        if name in ids or slug(name) in known:
            yield name if name in ids else known[slug(name)]
        else:
            hint = did_you_mean(name, ids)
            entry.fault(f'after is "{name}", which is no mission above this one{hint}')


def _cards(entry: Entry, key: str, names: Sequence[str], roster: Mapping[str, Card]) -> list[Card]:
    """Return the roster's ships or crew of those names, less any that it does not have."""
    spellings = {id: card.name for id, card in roster.items()}
    for name in names:
        if slug(name) not in roster:
            hint = did_you_mean(slug(name), roster, spellings)
            entry.fault(f'{key} names "{name}", which is not in the roster{hint}')
    return [roster[id] for id in map(slug, names) if id in roster]


def _fleet(entries: list[Entry]) -> tuple[KeptShip, ...]:
    ships: list[KeptShip] = []
    for entry in entries:
        name, model = plain_text(entry.text("name")), plain_text(entry.text("card"))
        # The player's own people serve under any flag.
        crew = [replace(c, flag=None) for c in _cards(entry, "crew", entry.names("crew"), CREW)]
        if not (name or model):
            entry.fault('it needs a line like name = "Black Gannet"')
        elif len(name) > LONGEST_NAME:
            entry.fault(f"name can have at most {LONGEST_NAME} characters")
        elif not model and slug(name) not in SHIPS:
            hint = did_you_mean(slug(name), SHIPS, {id: card.name for id, card in SHIPS.items()})
            advice = hint or '; say what she is built as, with a line like card = "Black Gannet"'
            entry.fault(f'"{name}" is not in the roster{advice}')
        else:
            for card in _cards(entry, "card", [model or name], SHIPS):
                if cause := why_not_aboard(card, crew):
                    entry.fault(cause)
                named = replace(card, name=name) if name and model else card
                ships.append(KeptShip(with_own_name(named, ships), tuple(map(Hand, crew))))
    return tuple(ships)
