"""Build a save's JSON text and checksum, reusing the parts that have not changed."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from game.core import codec, limits
from game.core.record import Entry, Record

_BLOCK_SIZE = 64  # log entries
PACKED_BLOCK_SIZE = 512


class Piece(NamedTuple):
    """Holds a piece of JSON text in the two forms that a save needs."""

    written: bytes  # compact, and with keys in their own order, on which play may depend
    hashed: bytes  # as `json.dumps(..., sort_keys=True)` gives it


class _Block(NamedTuple):
    last_entry: object
    piece: Piece


class _PackedBlock(NamedTuple):
    end: int  # the length of the log up to there
    last_entry: object
    piece: Piece


Text = list[Piece]  # left unjoined, because it may be megabytes long

_COMMA, _COLON = Piece(b",", b", "), Piece(b":", b": ")


def dump_values(content: Mapping[str, Any]) -> dict[str, Text]:
    """Return the text of each value in a save's plain JSON, other than its checksum."""
    return {key: _dump_value(key, value) for key, value in content.items() if key != "checksum"}


def checksum(values: Mapping[str, Text]) -> str:
    """Return the SHA-256 of the JSON object that has these values."""
    digest = sha256()
    for piece in _object(dict(sorted(values.items()))):
        digest.update(piece.hashed)
    return digest.hexdigest()


def with_checksum(values: Mapping[str, Text]) -> list[bytes]:
    """Return the chunks of a whole file that has these values and their checksum."""
    text = _object({**values, "checksum": [_dump(checksum(values))]})
    return [*(piece.written for piece in text), b"\n"]


class TextCache:
    """Remembers the text of a game's long parts, so that a save encodes only what is new."""

    def __init__(self) -> None:
        self._board: Text = []
        self._blocks: list[_Block] = []
        self._packed: list[_PackedBlock] = []
        self._checkpoints: dict[tuple[int, str], Piece] = {}

    def copy(self) -> "TextCache":
        other = TextCache()
        other._board, other._blocks = self._board, self._blocks[:]
        other._packed, other._checkpoints = self._packed[:], self._checkpoints
        return other

    def fill(
        self, values: Mapping[str, Text], record: Record, checkpoints: Sequence[tuple[int, str]]
    ) -> None:
        """Keep the text that `dump_values` gave for the save that these parts were read from."""
        self._board = values["board"]
        self._remember(record, values["log"][1::2])  # less the brackets and commas
        pieces = values.get("checkpoints", [])[1::2]
        self._checkpoints = dict(zip(checkpoints, pieces, strict=False))

    def checkpoints(self, checkpoints: Mapping[int, str]) -> Text:
        known = self._checkpoints
        self._checkpoints = {pair: known.get(pair) or _dump(pair) for pair in checkpoints.items()}
        return _array(list(self._checkpoints.values()))

    def board(self, record: Record) -> Text:
        self._board = self._board or [_dump(codec.encode(record.board))]
        return self._board

    def log(self, record: Record) -> Text:
        log, blocks = record.log, self._blocks
        del blocks[len(log) // _BLOCK_SIZE :]
        # Playing on after an undo makes new entries, so a block is current if its last entry is.
        while blocks and blocks[-1].last_entry is not log[len(blocks) * _BLOCK_SIZE - 1]:
            blocks.pop()
        new = _blocks(codec.encode(log[len(blocks) * _BLOCK_SIZE :]))
        text = _array([*(block.piece for block in blocks), *new])
        self._remember(record, new)
        return text

    def packed_log(self, record: Record) -> Text:
        """Return the log as compressed blocks, in which an order that is repeated costs little."""
        log, blocks = record.log, self._packed
        while blocks and not (
            blocks[-1].end % PACKED_BLOCK_SIZE == 0
            and blocks[-1].end <= len(log)
            and blocks[-1].last_entry is log[blocks[-1].end - 1]
        ):
            blocks.pop()
        for start in range(blocks[-1].end if blocks else 0, len(log), PACKED_BLOCK_SIZE):
            entries = log[start : start + PACKED_BLOCK_SIZE]
            text = b64encode(zlib.compress(msgspec.json.encode(entries))).decode()
            blocks.append(_PackedBlock(start + len(entries), entries[-1], _dump(text)))
        return _array([block.piece for block in blocks])

    def unpack_log(self, blocks: Sequence[str], record: Record, event_type: Any) -> None:
        """Add the entries of a packed log to the record, and keep its text.

        Raise `msgspec.DecodeError` if a block cannot be read.
        """
        if blocks and record.log:
            raise msgspec.DecodeError("it has both a log and a packed log")
        decoder, room = msgspec.json.Decoder(list[Entry[event_type]]), limits.LOG_BYTES
        for number, block in enumerate(blocks, 1):
            try:
                text = zlib.decompressobj().decompress(b64decode(block), room + 1)
                if len(text) > room:
                    raise ValueError(f"the log unpacks to more than {limits.LOG_BYTES >> 20} MB")
                entries = decoder.decode(text)
            except (zlib.error, ValueError, msgspec.DecodeError) as error:
                cause = f"block {number} of the packed log cannot be read: {error}"
                raise msgspec.DecodeError(cause) from None
            room -= len(text)
            record.log += entries
            if entries:
                self._packed.append(_PackedBlock(len(record.log), entries[-1], _dump(block)))

    def _remember(self, record: Record, pieces: Sequence[Piece]) -> None:
        """Keep the full blocks among these, which follow the blocks that are already kept."""
        last_entries = record.log[(len(self._blocks) + 1) * _BLOCK_SIZE - 1 :: _BLOCK_SIZE]
        self._blocks += map(_Block, last_entries, pieces)


def _dump_value(key: str, value: object) -> Text:
    """Return a value's text, with the two long lists in the pieces that `TextCache` keeps."""
    if key == "log" and isinstance(value, list):
        return _array(_blocks(value))
    if key == "checkpoints" and isinstance(value, list):
        return _array([_dump(pair) for pair in value])
    return [_dump(value)]


def _dump(value: object) -> Piece:
    written = json.dumps(value, separators=(",", ":"))
    return Piece(written.encode(), json.dumps(value, sort_keys=True).encode())


def _blocks(entries: Sequence[object]) -> list[Piece]:
    """Return the text of each block of entries, without brackets."""
    lists = (_dump(entries[at : at + _BLOCK_SIZE]) for at in range(0, len(entries), _BLOCK_SIZE))
    return [Piece(each.written[1:-1], each.hashed[1:-1]) for each in lists]


def _array(items: Sequence[Piece]) -> Text:
    return _enclose(b"[", [piece for item in items for piece in (_COMMA, item)][1:], b"]")


def _object(values: Mapping[str, Text]) -> Text:
    members = ((_COMMA, _dump(key), _COLON, *text) for key, text in values.items())
    return _enclose(b"{", [piece for member in members for piece in member][1:], b"}")


def _enclose(opening: bytes, text: Text, closing: bytes) -> Text:
    return [Piece(opening, opening), *text, Piece(closing, closing)]
