"""Reading and writing whole files, so that a failure is a `FileError` and loses nothing."""

import json
import os
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from game.core.errors import FileError

MAX_BYTES = 64 * 2**20
_PIECE = 2**16


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # In pieces, since one read would first set aside room for the largest file.
            pieces = iter(partial(file.read, _PIECE), b"")
            data = b"".join(islice(pieces, MAX_BYTES // _PIECE + 1))
    except (OSError, ValueError) as error:
        raise FileError.from_os(path, "read", error) from None
    if len(data) > MAX_BYTES:
        raise FileError(path, f"is larger than {MAX_BYTES // 2**20} MB")
    if not data.strip():
        raise FileError(path, "is empty")
    return data


def read_text(path: Path) -> str:
    """However an editor saved it, with every line ending in a plain newline."""
    data = read_bytes(path)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def opens_with(data: bytes, sign: bytes) -> bool:
    """After any byte order mark and white space."""
    return data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(sign)


def exists(path: Path) -> bool:
    return os.path.lexists(path)  # unlike `Path.exists`, this never raises


def is_mere_name(path: Path) -> bool:
    """One word that is no file here, and so was likely meant as the name of something else."""
    return str(path) == path.stem and not os.path.isfile(path)  # noqa: PTH113 - this never raises


def read_json(path: Path, kind: str) -> object:
    """In UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    try:
        return json.loads(read_bytes(path))
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("{"):
            raise FileError(path, f"is not a {kind}: it is not JSON text") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise FileError(path, f"is not a whole {kind}: its JSON is broken at {place}") from None
    except (ValueError, RecursionError):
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
