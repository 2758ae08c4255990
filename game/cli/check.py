"""Say whether a map, a fleet, a campaign or a save can be played, and print it."""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import api, campaign
from game.api import fleets, maps
from game.api.modes import MODES, Mode
from game.cli.terminal import say
from game.core import files
from game.core.board import Board, Feature, Terrain
from game.core.errors import FileError
from game.core.grid import file_name
from game.core.wording import counted, did_you_mean
from game.missions import mission_of, reader
from game.rules.naval import fleet_file
from game.rules.naval.cards import Ability

logger = logging.getLogger(__name__)


def describe(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a save, a map, the .toml of a fleet or a campaign, or the name of one",
    )


def run(args: Namespace) -> int:
    shipped = {stem: path for mode in MODES for stem, path in maps.shipped(mode).items()}
    for each in campaign.shipped():
        shipped |= {each.stem: each} | {path.stem: path for path in each.parent.glob("[!.]*.tmx")}
    path = Path(args.file)
    path = (fleets.shipped() | shipped).get(args.file) or maps.find_user_map(path) or path
    if campaign.is_campaign(path):
        say(_check_campaign(path))
        return 0
    if _is_fleet(path):
        say(_check_fleet(path))
        return 0
    board, summary = _check_map(path) if maps.is_map(path) else _check_save(path)
    say(f"{board.title}: {board.grid.width} by {board.grid.height}\n")
    say(as_text(board))
    say(f"\n{path}: {summary}")
    return 0


def as_text(board: Board) -> str:
    """Return the terrain as text, with each object's initial on its square, and a key."""
    marked = [
        feature
        for feature in board.features
        if feature.kind != "label" and feature.square in board.grid
    ]
    marks = {feature.square: feature.kind[0].upper() for feature in marked}
    column_width, margin = len(file_name(board.grid.width - 1)), len(str(board.grid.height))
    rows = [[f"{y + 1:>{margin}}"] for y in range(board.grid.height)]
    for square in board.grid.squares():
        rows[square.y].append(marks.get(square, board.terrain(square).value).rjust(column_width))
    letters = [" " * margin, *(file_name(x).rjust(column_width) for x in range(board.grid.width))]

    used = [terrain for terrain in Terrain if terrain.value in "".join(board.rows)]
    key = ["   ".join(f"{terrain.value} {terrain.name.lower()}" for terrain in used)]
    for feature in marked:
        details = [feature.name, *(f"{k}={v}" for k, v in feature.properties.items())]
        heading = f"{feature.kind[0].upper()} {feature.kind} at {feature.square}"
        key.append("  ".join(filter(None, [heading, *details])))
    return "\n".join([*(" ".join(row) for row in [*reversed(rows), letters]), "", *key])


def _is_fleet(path: Path) -> bool:
    if path.suffix.lower() in (".toml", ".json", *maps.SUFFIXES):
        return path.suffix.lower() == ".toml"
    return b"[[ship" in files.ascii_only(files.read_bytes(path)).lower()


def _check_fleet(path: Path) -> str:
    fleet = fleet_file.read_legal(path)
    lines = [f"{fleet.name}\n"]
    for ship in fleet.ships:
        card, crew = ship.card, ", ".join(person.name for person in ship.crew) or "no crew"
        guns, speed = " ".join(map(str, card.guns)), "".join(card.speed)
        if any(Ability.HELMSMAN in person.abilities for person in ship.crew):
            speed += "+S"
        lines.append(f"{ship.cost:>3}  {card.name}, {card.flag} {card.hull}; {crew}")
        lines.append(f"     speed {speed}, guns {guns}, free hold {ship.room}")
    return "\n".join([*lines, f"\n{path}: a legal fleet of {fleet.cost} points."])


def _check_campaign(path: Path) -> str:
    found = campaign.read(path)
    lines, faults = [f"{found.title}\n"], list[str]()
    for stop in found.stops:
        try:
            board, _ = _check_map(stop.path)
            campaign.Voyage(found).new_match(stop)
        except FileError as error:
            faults += [f"{Path(error.path).name}: {fault}" for fault in error.faults]
            continue
        after = f", after {' or '.join(stop.after)}" if stop.after else ""
        lines.append(f"{stop.id}: {board.title} ({MODES[board.mode].title}){after}")
    try:
        if found.chart:
            _read_map(found.chart)
    except FileError as error:
        faults += [f"chart: {fault}" for fault in error.faults]
    if faults:
        raise FileError(path, *faults)
    missions = counted(len(found.stops), "mission")
    return "\n".join([*lines, f"\n{path}: a playable campaign of {missions}."])


def _read_map(path: Path, faults: list[str] | None = None) -> Board:
    """Read a map, and warn of all that it has which the game ignores."""
    notes: list[str] = []
    board = maps.read(path, faults, notes)  # first, as it hides pygame's banner
    from game.client.board import landmarks  # here, to keep the other commands' start-up fast

    boards = (board, *board.submaps.values())
    for picture in sorted({piece.picture for each in boards for piece in each.scenery}):
        if not landmarks.load(picture):
            notes.append(f'the picture "{picture}" is missing or unreadable, and is not drawn')
    for note in notes:
        logger.warning("%s: %s", path, note)
    return board


def _check_map(path: Path) -> tuple[Board, str]:
    faults: list[str] = []
    board = _read_map(path, faults)
    if board.mode not in MODES:
        raise FileError(path, *faults, maps.unknown_mode(board))
    mode, playable, errors, result = MODES[board.mode], [], [], None
    for players in mode.rules.seats:
        try:
            result = api.begin(board.mode, board, {"players": players}, source=path).result
            playable.append(str(players))
        except FileError as error:
            errors.append(error.faults)
    if faults or not playable:
        raise FileError(
            path, *faults, *(() if playable else errors[0]), *_property_typos(board, mode)
        )
    for warning in (*_property_typos(board, mode), *unknown_classes(board, mode)):
        logger.warning("%s: %s", path, warning)
    if result:
        return board, f"a sound map, but its game is over before it begins. {result.reason}"
    if mode.is_mission(board):
        stars = counted(mission_of(board).stars, "star")
        return board, f"a playable mission for {mode.title}, with {stars} to earn."
    if board.all("objective") or board.all("trigger"):
        logger.warning('%s: it is no mission, as no objective has a "goal"', path)
    counts = f", with {' or '.join(playable)} players" if len(mode.rules.seats) > 1 else ""
    return board, f"a playable map for {mode.title}{counts}."


def _property_typos(board: Board, mode: Mode) -> list[str]:
    """Return a warning for each misspelt object property. These do not stop a map from playing."""
    known = f"{mode.object_properties} {reader.OBJECT_PROPERTIES * mode.is_mission(board)}".split()
    return [
        feature.fault(f'property "{name}" is ignored{hint}')
        for each in (board, *board.submaps.values())
        for feature in each.features
        for name in feature.properties
        if (hint := did_you_mean(name, known))
    ]


def unknown_classes(board: Board, mode: Mode) -> list[str]:
    """Return a warning for each class of object that the game neither draws nor plays with."""
    known = {"label", *mode.object_classes.split(), *reader.CLASSES * mode.is_mission(board)}
    first: dict[str, Feature] = {}
    for each in (board, *board.submaps.values()):
        for feature in each.features:
            first.setdefault(feature.kind, feature)
    return [
        feature.fault(f'objects of class "{kind}" are ignored')
        for kind, feature in first.items()
        if kind not in known
    ]


def _check_save(path: Path) -> tuple[Board, str]:
    match = api.load(path)
    mode = MODES[match.mode]
    status = match.result.reason if match.result else ""
    if match.to_act is not None:
        status = f"{mode.seat_names[match.to_act]} to act."
    words = f"save of {mode.title}, after {counted(len(match.log), 'action')}. {status}"
    if mismatch := match.why_no_replay():
        return match.board, f"a {words} It was edited, or played under other rules: see {mismatch}."
    return match.board, f"a sound {words}"
