"""Read and write whole files, so that a failure is a `FileError` and loses nothing."""

import json
import os
import re
import stat
import sys
from contextlib import suppress
from functools import partial
from itertools import chain, count, islice
from math import inf
from pathlib import Path

from game.core import limits, retry
from game.core.errors import FileError

_CHUNK_SIZE = 2**16
_WRITE_BUFFER_SIZE = 2**18
_ENCODINGS = ("utf_8", "utf_16", "cp1252")
_NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"


def read_bytes(path: Path) -> bytes:
    """Return a file's bytes. Raise `FileError` if it is unreadable, empty or too large."""
    try:
        with retry.while_in_use(lambda: path.open("rb")) as file:
            # One read of the maximum size would allocate that much, so read in chunks.
            chunks = iter(partial(file.read, _CHUNK_SIZE), b"")
            data = b"".join(islice(chunks, limits.BYTES // _CHUNK_SIZE + 1))
    except (OSError, ValueError) as error:
        raise FileError.from_os(path, "read", error) from None
    if len(data) > limits.BYTES:
        raise FileError(path, f"is larger than {limits.BYTES // 2**20} MB")
    if not data.strip():
        raise FileError(path, "is empty")
    return data


def read_text(path: Path) -> str:
    """Return a file's text, with every line ending in a plain newline."""
    return decode(path, read_bytes(path)).replace("\r\n", "\n").replace("\r", "\n")


def decode(path: Path, data: bytes, declared: str | None = None) -> str:
    """Decode a file's bytes as UTF-8, UTF-16, Windows-1252 or the encoding that it declares."""
    from charset_normalizer import from_bytes  # here, to keep start-up fast

    # The tiny sample and endless threshold turn off the scoring of how much the text looks like
    # prose, which misjudges short files. The first encoding that fits every byte is taken.
    match = from_bytes(
        data,
        cp_isolation=[*_ENCODINGS, declared or "utf_8"],
        steps=1,
        chunk_size=1,
        threshold=inf,
    ).best()
    if match is None or "\0" in str(match):
        raise FileError(path, "is not text in UTF-8, Windows-1252 or UTF-16 with a byte-order mark")
    return str(match)


def ascii_only(data: bytes) -> bytes:
    """Return the ASCII characters from the first visible one, to tell a file's format by."""
    return data.translate(None, bytes([0, *range(128, 256)])).lstrip()


def plain_spaces(text: str, keep: str) -> str:
    """Replace no-break spaces with spaces, except in the parts that match the pattern `keep`.

    Text pasted from a web page has them between its keys and values, where no parser takes them.
    """
    if _NO_BREAK_SPACE not in text:
        return text
    pattern = f"({keep})|{_NO_BREAK_SPACE}"
    return re.sub(pattern, lambda found: found[1] or " ", text, count=limits.VALUES)


def exists(path: Path) -> bool:
    return os.path.lexists(path)  # unlike `Path.exists`, this never raises


def visible(folder: Path | os.DirEntry[str]) -> list[os.DirEntry[str]]:
    """List a folder, less hidden entries such as macOS's "._" files. A missing one is empty."""
    with suppress(OSError), os.scandir(folder) as entries:
        return [entry for entry in entries if not _is_hidden(entry)]
    return []


def find(folder: Path, *suffixes: str) -> list[Path]:
    """List the visible files with those suffixes in a folder, or one folder down."""
    entries = visible(folder)
    entries += [inner for entry in entries for inner in visible(entry)]  # a file has none
    wanted = (entry for entry in entries if entry.name.lower().endswith(suffixes))
    return sorted(Path(entry) for entry in wanted if os.path.isfile(entry))  # noqa: PTH113


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32":
        attributes = entry.stat(follow_symlinks=False).st_file_attributes
        return entry.name.startswith(".") or bool(attributes & stat.FILE_ATTRIBUTE_HIDDEN)
    return entry.name.startswith(".")


def is_mere_name(path: Path) -> bool:
    """Return whether the path is one word that is no file, and so probably names something else."""
    return str(path) == path.stem and not os.path.isfile(path)  # noqa: PTH113 - this never raises


def read_json(path: Path, kind: str) -> object:
    """Parse a JSON file. `kind` is what error messages call it."""
    data = read_bytes(path)
    if sum(map(data.count, b",[{")) > limits.VALUES:
        raise FileError(path, f"holds more than {limits.VALUES:,} values")
    try:
        try:
            return json.loads(data)
        except UnicodeDecodeError:  # an editor saved it as Windows-1252
            return json.loads(decode(path, data))
    except json.JSONDecodeError as error:
        place = _place_of(error)
        if not error.doc.lstrip().startswith("{"):
            raise FileError(path, f"is not a {kind}: it is not JSON text at {place}") from None
        raise FileError(path, f"is not a whole {kind}: its JSON is broken at {place}") from None
    except RecursionError:
        raise FileError(path, f"is not a {kind}: it is nested too deeply") from None
    except ValueError:
        raise FileError(path, f"is not a {kind}: it is not JSON text") from None


def _place_of(error: json.JSONDecodeError) -> str:
    """Return the line and column, which for a comma too many are the comma's own."""
    before = error.doc[: error.pos]
    if error.doc[error.pos : error.pos + 1] in ("}", "]") and before.rstrip().endswith(","):
        before = before.rstrip()[:-1]
    lines = re.split(r"\r\n|\r|\n", before)
    return f"line {len(lines)}, column {len(lines[-1]) + 1}"


def set_aside(path: Path, word: str) -> None:
    """Rename a file, if there is one, to NAME.WORD.SUFFIX. No earlier one is replaced."""
    words = chain([word], (f"{word}-{number}" for number in count(2)))
    names = (path.with_suffix(f".{each}{path.suffix}") for each in words)
    try:
        if exists(path):
            free = next(name for name in names if not exists(name))
            retry.while_in_use(partial(path.rename, free))
    except OSError as error:
        raise FileError.from_os(path, "moved aside", error) from None


def write_bytes(path: Path, *chunks: bytes) -> None:
    """Replace a file atomically: the old one stays whole until the new one is on the disk."""
    temporary = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("wb", buffering=_WRITE_BUFFER_SIZE) as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        retry.while_in_use(partial(temporary.replace, path))
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            retry.while_in_use(temporary.unlink)
        raise FileError.from_os(path, "written", error) from None
