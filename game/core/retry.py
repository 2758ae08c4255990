"""Try a file operation again while Windows refuses it because another program has the file open.

Virus scanners, search indexers and cloud folders all hold a file for a moment after it is written.
"""

import sys
from collections.abc import Callable
from time import sleep
from typing import TypeVar

T = TypeVar("T")

# Seconds, about one in all. Other systems do not lock an open file, so their refusals are final.
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4) if sys.platform == "win32" else ()


def while_in_use(operation: Callable[[], T]) -> T:
    """Return the operation's result. Raise its `OSError` if it is still refused after a second."""
    for pause in _PAUSES:
        try:
            return operation()
        except PermissionError:
            sleep(pause)
    try:
        return operation()
    except PermissionError as error:
        if _PAUSES:
            error.strerror = "it is open in another program, or is protected"
        raise
