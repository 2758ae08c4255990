"""Read and write save files. Each is one JSON object that needs no other file."""

import logging
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.core import codec, files, save_text
from game.core.board import Board
from game.core.chance import Seeded
from game.core.errors import BoardError, FileError, OptionError, ReplayError
from game.core.history import History
from game.core.record import Entry, Record
from game.core.rules import AnyRules
from game.core.validation import plainly

logger = logging.getLogger(__name__)

FORMAT = "fourwinds-save"
VERSION = 3
_PLAIN_VERSION = 2  # which differs only in having no packed log, and is still written
_TRIAL_ACTIONS = 30
_HEAD_BYTES = 200
_OVER = re.compile(rb'"mode":\s*"\w+",\s*"over":\s*(true|false)')
# Once the checksum matches, the file is as its writer left it, and must not be called damaged.
_DOES_NOT_FIT = "was edited, or does not fit this version of Four Winds"


@dataclass
class Saved:
    """Holds all that a save holds, other than its mode."""

    record: Record
    chance_position: int
    snapshot: Any
    client: dict[str, Any]
    checkpoints: Mapping[int, str] = field(default_factory=dict)
    text_cache: save_text.TextCache = field(default_factory=save_text.TextCache)


class _Chance(Struct):
    seed: int
    position: Annotated[int, Meta(ge=0)]
    setup_rolls: tuple[int, ...]


class _File(Struct):
    """Gives a save's layout. The parts marked `Any` have types that only the mode knows."""

    format: str
    version: int
    mode: str
    options: dict[str, Any]
    board: Board
    chance: _Chance
    log: list[Any]
    snapshot: Any
    client: dict[str, Any]
    checkpoints: list[tuple[int, str]] = []
    packed_log: list[str] = []


def write(path: Path, rules: AnyRules, saved: Saved) -> None:
    """Write a save. Raise `FileError`, and leave any old file whole, if that fails."""
    record, cache = saved.record, saved.text_cache
    packed = rules.real_time(record.options)
    small_parts = {
        "format": FORMAT,
        "version": VERSION if packed else _PLAIN_VERSION,
        "mode": rules.name,
        "over": rules.result(saved.snapshot) is not None,  # near the start, for `is_over`
        "options": record.options,
        "chance": _Chance(record.seed, saved.chance_position, record.setup_rolls),
        "snapshot": saved.snapshot,
        "client": saved.client,
    }
    values = save_text.dump_values(codec.encode(small_parts))
    values["board"] = cache.board(record)
    if packed:
        values |= save_text.dump_values({"log": []}) | {"packed_log": cache.packed_log(record)}
    else:
        values["log"] = cache.log(record)
    values["checkpoints"] = cache.checkpoints(saved.checkpoints)
    files.write_bytes(path, *save_text.with_checksum(values))


def read(path: Path, games: Mapping[str, AnyRules]) -> tuple[AnyRules, Saved]:
    """Return a save's rules and contents. Raise `FileError` if it cannot be played on.

    Nothing is replayed, so a later change to the rules or the map never costs the game.
    """
    content = files.read_json(path, "Four Winds save")
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise FileError(path, "is not a Four Winds save")
    _check_version(path, content.get("version"))
    values = save_text.dump_values(content)
    if content.get("checksum") != save_text.checksum(values):
        raise FileError(path, "is damaged or was edited: its checksum does not match")
    try:
        file = msgspec.convert(content, _File)
        if file.mode not in games:
            raise FileError(path, f'is a game of "{file.mode}", which this version does not have')
        rules = games[file.mode]
        if file.version < _PLAIN_VERSION and rules.upgrade_save:
            rules.upgrade_save(content)
            file, values = msgspec.convert(content, _File), save_text.dump_values(content)
        saved = _decode(rules, file)
        saved.text_cache.fill(values, saved.record, file.checkpoints)
        saved.text_cache.unpack_log(file.packed_log, saved.record, rules.event_type)
        faults = _snapshot_faults(path, rules, saved)
    except msgspec.DecodeError as error:
        faults = [plainly(error)]
    except OptionError as error:
        faults = [str(error)]
    except BoardError as error:
        faults = error.faults
    except FileError:
        raise
    except Exception as error:  # an edit that no check foresaw looks just like a bug of ours
        logger.debug("%s cannot be opened", path, exc_info=True)
        cause = f"either it was edited, or Four Winds has a bug ({type(error).__name__}: {error})"
        raise FileError(path, f"cannot be opened: {cause}") from error
    if faults:
        raise FileError(path, *(f"{_DOES_NOT_FIT}: {fault}" for fault in faults))
    return rules, saved


def is_over(path: Path) -> bool | None:
    """Return whether a save's first bytes say that its game is over. Older saves do not say."""
    with suppress(OSError), path.open("rb", buffering=0) as file:
        if found := _OVER.search(file.read(_HEAD_BYTES)):
            return found[1] == b"true"
    return None


def checksum(content: Mapping[str, Any]) -> str:
    """Return a parsed save's checksum. It covers the values, so re-indenting does no harm."""
    return save_text.checksum(save_text.dump_values(content))


def _check_version(path: Path, version: object) -> None:
    if isinstance(version, int) and version > VERSION:
        raise FileError(
            path, f"was saved by a newer Four Winds (format version {version}); update to open it"
        )
    if version not in range(1, VERSION + 1):
        raise FileError(path, f"is damaged: {version!r} is not a format version")


def _decode(rules: AnyRules, file: _File) -> Saved:
    options = rules.options(file.options)
    log = msgspec.convert(file.log, list[Entry[rules.event_type]])  # type: ignore[name-defined]
    snapshot = codec.Decoder(file.board, options).decode(file.snapshot, rules.state_type)
    record = Record(file.board, options, file.chance.seed, file.chance.setup_rolls, log)
    return Saved(record, file.chance.position, snapshot, file.client, dict(file.checkpoints))


def _snapshot_faults(path: Path, rules: AnyRules, saved: Saved) -> Sequence[str]:
    """Run the mode's own checks and then a short trial, so that a flaw shows before play."""
    try:
        if faults := rules.faults(saved.snapshot):
            return [f"in its snapshot, {fault}" for fault in faults]
        _play_trial(rules, saved.snapshot)
    except Exception as error:  # either the position is impossible or we have a bug: ask the log
        history = History(rules, saved.record, saved.snapshot, saved.checkpoints)
        try:
            history.verify_near(len(history))
        except ReplayError:
            logger.debug("%s cannot be played on", path, exc_info=error)
            cause = "the position cannot be played on, and the log does not lead to it"
            return [f"in its snapshot, {cause}"]
        logger.warning("%s is sound, but trying it met a bug in Four Winds", path, exc_info=error)
    return []


def _play_trial(rules: AnyRules, state: object) -> None:
    chance = Seeded(0)
    for _ in range(_TRIAL_ACTIONS):
        rules.view(state, rules.to_act(state))
        if rules.result(state):
            return
        state, _ = rules.apply(state, chance.choice(rules.legal(state)), chance)
