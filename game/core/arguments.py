"""Check the arguments of public functions, so that a wrong one is a `ValueError` that names it."""

import operator
from os import PathLike
from pathlib import Path


def integer(value: int, name: str) -> int:
    """Return the value as a plain `int`. NumPy's integers pass; floats and text do not."""
    try:
        return int(operator.index(value))
    except TypeError:
        raise ValueError(f"{name} must be a whole number, not {value!r}") from None


def count(value: int, name: str) -> int:
    """Return the value as a plain `int` that is not negative."""
    if (number := integer(value, name)) < 0:
        raise ValueError(f"{name} must be 0 or more, not {number}")
    return number


def path(value: str | PathLike[str], name: str) -> Path:
    """Return the value as a `Path`."""
    try:
        return Path(value)
    except TypeError:
        raise ValueError(f"{name} must be given as a string or a path, not {value!r}") from None
