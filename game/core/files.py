"""Reading and writing whole files, so that a failure is a `FileError` and loses nothing."""

import json
import os
import re
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from game.core import limits
from game.core.errors import FileError

_PIECE = 2**16


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # In pieces, since one read would first set aside room for the largest file.
            pieces = iter(partial(file.read, _PIECE), b"")
            data = b"".join(islice(pieces, limits.BYTES // _PIECE + 1))
    except (OSError, ValueError) as error:
        raise FileError.from_os(path, "read", error) from None
    if len(data) > limits.BYTES:
        raise FileError(path, f"is larger than {limits.BYTES // 2**20} MB")
    if not data.strip():
        raise FileError(path, "is empty")
    return data


def read_text(path: Path) -> str:
    """However an editor saved it, with every line ending in a plain newline."""
    text = _decoded(path).replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _decoded(path: Path) -> str:
    data = read_bytes(path)
    declared = re.match(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""", data)
    for encoding in (json.detect_encoding(data), declared[1].decode() if declared else "utf-8"):
        with suppress(ValueError, LookupError):
            return data.decode(encoding)
    return data.decode("cp1252", "replace")


def exists(path: Path) -> bool:
    return os.path.lexists(path)  # unlike `Path.exists`, this never raises


def is_mere_name(path: Path) -> bool:
    """One word that is no file here, and so was likely meant as the name of something else."""
    return str(path) == path.stem and not os.path.isfile(path)  # noqa: PTH113 - this never raises


def read_json(path: Path, kind: str) -> object:
    text = _decoded(path)
    if sum(map(text.count, ",[{")) > limits.VALUES:
        raise FileError(path, f"holds more than {limits.VALUES:,} values")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("{"):
            raise FileError(path, f"is not a {kind}: it is not JSON text") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise FileError(path, f"is not a whole {kind}: its JSON is broken at {place}") from None
    except RecursionError:
        raise FileError(path, f"is not a {kind}: it is nested too deeply") from None
    except ValueError:
        raise FileError(path, f"is not a {kind}: it is not JSON text") from None


def write_bytes(path: Path, data: bytes) -> None:
    """The old file stays whole until the new one is safely on the disk."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            draft.unlink()
        raise FileError.from_os(path, "written", error) from None
