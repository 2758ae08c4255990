"""Convert states and views to and from plain JSON values, leaving out their static data."""

import json
import zlib
from base64 import b64decode, b64encode
from typing import Any, TypeVar

import msgspec

from game.core import limits
from game.core.board import Board
from game.core.rules import Options, StaticData

T = TypeVar("T")

_STATIC_DATA_MARKER = "table"


def encode(value: object) -> Any:
    """Return the value as lists, dicts, strings and numbers."""
    return msgspec.to_builtins(value, enc_hook=_encode_static_data, str_keys=True)


def pack(value: object) -> str:
    """Return the value as compressed JSON, written in base 64."""
    text = json.dumps(encode(value), separators=(",", ":"))
    return b64encode(zlib.compress(text.encode())).decode()


def _encode_static_data(value: object) -> str:
    if not isinstance(value, StaticData):
        raise NotImplementedError(f"{type(value).__name__} is not plain data")
    return _STATIC_DATA_MARKER


class Decoder:
    """Reads values back for one game, and builds that game's static data only once."""

    def __init__(self, board: Board, options: Options) -> None:
        self._board = board
        self._options = options
        self._static_data: StaticData[Any] | None = None

    def decode(self, data: object, kind: type[T]) -> T:
        """Reverse `encode`. Raise `msgspec.ValidationError` if the data is not of that type."""
        return msgspec.convert(data, kind, dec_hook=self._decode_static_data, str_keys=True)

    def unpack(self, packed: str, kind: type[T]) -> T:
        """Reverse `pack`. Raise `ValueError` if the text does not hold a value of that type."""
        try:
            text = zlib.decompressobj().decompress(b64decode(packed), limits.CHECKPOINT_BYTES)
            return self.decode(json.loads(text), kind)
        except (zlib.error, msgspec.ValidationError, RecursionError) as error:
            raise ValueError(error) from None

    def _decode_static_data(self, kind: type[StaticData[Any]], _: object) -> StaticData[Any]:
        if self._static_data is None:
            try:
                self._static_data = kind.cached(self._board, self._options)
            except (TypeError, ValueError) as error:  # msgspec would blame these on the data
                raise RuntimeError(f"{kind.__name__} raised {error!r}") from error
        return self._static_data
