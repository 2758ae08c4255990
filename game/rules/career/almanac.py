"""The calendar of 1718. A day is counted from 0, which is Saturday 1 January."""

from bisect import bisect_right
from itertools import accumulate, count

MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
)  # fmt: skip
_FIRSTS = (0, *accumulate((31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30)))

LAST_DAY = 364


def day_of(month: int, date: int) -> int:
    return _FIRSTS[month - 1] + date - 1


OPENINGS = {"long": 0, "short": day_of(7, 1)}
NAVY_COMES = day_of(9, 1)
NAVY_RUMOURED = day_of(8, 20)


def month_of(day: int) -> int:
    return bisect_right(_FIRSTS, day)


def date_of(day: int) -> int:
    return day - _FIRSTS[month_of(day) - 1] + 1


def written(day: int, *, short: bool = False) -> str:
    if day > LAST_DAY:
        return "next year"
    return f"{date_of(day)} {MONTHS[month_of(day) - 1][: 3 if short else None]}"


def has_weekly_checks(day: int) -> bool:
    """Sundays do, except in January."""
    return day % 7 == 1 and month_of(day) > 1


def next_weekly_checks(day: int) -> int:
    return next(later for later in count(day + 1) if has_weekly_checks(later))


def next_payday(day: int) -> int | None:
    return next((first for first in _FIRSTS if first > day), None)
