"""Define the errors that a player's input can cause."""

from os import PathLike


class IllegalAction(Exception):
    """Reports an action that the rules do not allow now. The message says why."""


class ReplayError(Exception):
    """Reports a log that today's rules do not play out as recorded, with the place and cause."""


class OptionError(ValueError):
    """Reports an unknown game, or an option or number of players that a game does not have."""


class FileError(Exception):
    """Reports a file that cannot be read, used or written, with each fault and its place."""

    def __init__(self, path: str | PathLike[str], *faults: str) -> None:
        super().__init__(path, *faults)
        self.path = path
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(f"{self.path}: {fault}" for fault in self.faults)

    @classmethod
    def from_os(cls, path: str | PathLike[str], verb: str, error: Exception) -> "FileError":
        """Return the error for a file that the system refused to have "read" or "written"."""
        cause = getattr(error, "strerror", None) or error
        if isinstance(error, ValueError):
            cause = "its name has a character that no file's name can have"
        return cls(path, f"cannot be {verb}: {cause}")


class BoardError(Exception):
    """Reports a board that a mode cannot play on. The caller turns it into a `FileError`."""

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "; ".join(self.faults)
