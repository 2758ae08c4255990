"""The errors that a player's input can cause."""

from os import PathLike


class IllegalAction(Exception):
    """An action that the rules do not allow now. The message says why."""


class FileError(Exception):
    """A file that cannot be read, used or written: its path, and each fault with its place."""

    def __init__(self, path: str | PathLike[str], *faults: str) -> None:
        super().__init__(path, *faults)
        self.path = path
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(f"{self.path}: {fault}" for fault in self.faults)

    @classmethod
    def from_os(cls, path: str | PathLike[str], verb: str, error: Exception) -> "FileError":
        return cls(path, f"cannot be {verb}: {getattr(error, 'strerror', None) or error}")


class BoardError(Exception):
    """A board that a mode cannot play on. Whoever knows its file makes this a `FileError`."""

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "; ".join(self.faults)
