"""The save file: one JSON object that needs nothing else to be played on."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.core import codec, files
from game.core.board import Board
from game.core.chance import Seeded
from game.core.errors import BoardError, FileError
from game.core.record import Entry, Record
from game.core.rules import AnyRules, plainly

FORMAT = "fourwinds-save"
VERSION = 1
_TRIAL = 30  # actions


class Saved(NamedTuple):
    record: Record
    chance_position: int
    snapshot: Any
    client: dict[str, Any]


class _Chance(Struct):
    seed: int
    position: Annotated[int, Meta(ge=0)]
    setup_rolls: tuple[int, ...]


class _File(Struct):
    """The parts marked `Any` have types that only the mode knows."""

    format: str
    version: int
    mode: str
    options: Any
    board: Board
    chance: _Chance
    log: Any
    snapshot: Any
    client: dict[str, Any]


def write(path: Path, mode: str, saved: Saved) -> None:
    record = saved.record
    chance = _Chance(record.seed, saved.chance_position, record.setup_rolls)
    content = codec.encode(
        _File(
            FORMAT, VERSION, mode, record.options, record.board,
            chance, record.log, saved.snapshot, saved.client,
        )
    )  # fmt: skip
    text = json.dumps({**content, "checksum": checksum(content)}, separators=(",", ":"))
    files.write_bytes(path, text.encode() + b"\n")


def read(path: Path, games: Mapping[str, AnyRules]) -> tuple[AnyRules, Saved]:
    """Nothing is replayed, so a later change to the rules or the map never costs the game."""
    content = _sound_content(path)
    try:
        file = msgspec.convert(content, _File)
        if file.mode not in games:
            raise FileError(path, f'is a game of "{file.mode}", which this version does not have')
        rules = games[file.mode]
        options = rules.options(msgspec.convert(file.options, dict[str, Any]))
        log = msgspec.convert(file.log, list[Entry[rules.event_type]])  # type: ignore[name-defined]
        snapshot = codec.Decoder(file.board, options).decode(file.snapshot, rules.state_type)
    except msgspec.ValidationError as error:
        raise FileError(path, f"is damaged: {plainly(error)}") from None
    except (ValueError, LookupError, ArithmeticError, RecursionError, BoardError) as error:
        raise FileError(path, f"is damaged: {error}") from None
    if faults := _faults(rules, snapshot):
        raise FileError(path, *(f"is damaged: in its snapshot, {fault}" for fault in faults))
    record = Record(file.board, options, file.chance.seed, file.chance.setup_rolls, log)
    return rules, Saved(record, file.chance.position, snapshot, file.client)


def _faults(rules: AnyRules, snapshot: object) -> Sequence[str]:
    """The mode's own checks, and then a short trial, so that a flaw shows now and not in play."""
    try:
        if faults := rules.faults(snapshot):
            return faults
        chance, state = Seeded(0), snapshot
        for _ in range(_TRIAL):
            seat = rules.to_act(state)
            rules.view(state, seat)
            if rules.result(state):
                break
            state, _ = rules.apply(state, chance.choice(rules.legal(state)), chance)
    except Exception:  # whatever an impossible position makes the rules raise
        return ["the position cannot be played on"]
    return ()


def checksum(content: Mapping[str, Any]) -> str:
    """Of the values and not the bytes, so an editor's line ends and indents do no harm."""
    values = {key: value for key, value in content.items() if key != "checksum"}
    return sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def _sound_content(path: Path) -> dict[str, Any]:
    content = files.read_json(path, "Four Winds save")
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise FileError(path, "is not a Four Winds save")
    version = content.get("version")
    if isinstance(version, int) and version > VERSION:
        raise FileError(
            path, f"was saved by a newer Four Winds (format version {version}); update to open it"
        )
    if version != VERSION:
        raise FileError(path, f"is damaged: {version!r} is not a format version")
    if content.get("checksum") != checksum(content):
        raise FileError(path, "is damaged or was edited: its checksum does not match")
    return content
