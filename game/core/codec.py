"""States and views as plain JSON values, with their table left out."""

from typing import Any, TypeVar

import msgspec

from game.core.board import Board
from game.core.rules import Options, Table

T = TypeVar("T")

_TABLE = "table"


def encode(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=_leave_out, str_keys=True)


def _leave_out(value: object) -> str:
    if not isinstance(value, Table):
        raise NotImplementedError(f"{type(value).__name__} is not plain data")
    return _TABLE


class Decoder:
    """Reads values back for one game, and builds that game's table only once."""

    def __init__(self, board: Board, options: Options) -> None:
        self._board = board
        self._options = options
        self._table: Table[Any] | None = None

    def decode(self, data: object, kind: type[T]) -> T:
        return msgspec.convert(data, kind, dec_hook=self._put_back, str_keys=True)

    def _put_back(self, kind: type[Table[Any]], _: object) -> Table[Any]:
        if self._table is None:
            self._table = kind(self._board, self._options)
        return self._table
