"""Reads and writes the small JSON files in the player's folder."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from game.core import files
from game.core.errors import FileError
from game.core.validation import explained

T = TypeVar("T")

_VERSION = 1


def read(
    path: Path, noun: str, kind: type[T], tidy: Callable[[object], object] = lambda content: content
) -> T | None:
    """Return the file's content, or None if there is no such file yet."""
    if not files.exists(path):
        return None
    try:
        content = tidy(json.loads(_encoded(files.read_json(path, noun))))
    except RecursionError:
        raise FileError(path, f"is not a {noun}: it is nested too deeply") from None
    version = content.get("version") if isinstance(content, dict) else None
    if isinstance(version, int) and version > _VERSION:
        raise FileError(path, f"is from a newer Four Winds (format version {version})")
    try:
        return msgspec.convert(content, kind, strict=False)
    except msgspec.ValidationError as error:
        raise FileError(path, explained(error, content, kind)) from None


def write(path: Path, content: object) -> None:
    files.write_bytes(path, msgspec.json.format(_encoded(msgspec.to_builtins(content))) + b"\n")


def _encoded(content: object) -> bytes:
    """Return JSON with "?" for any half of a surrogate pair, which msgspec cannot take."""
    return json.dumps(content, ensure_ascii=False).encode(errors="replace")
