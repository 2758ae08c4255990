"""Convert the dates of 1718. A day is counted from 0, which is Saturday 1 January."""

from bisect import bisect_right
from itertools import accumulate, count

MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
)  # fmt: skip
_MONTH_STARTS = (0, *accumulate((31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30)))

LAST_DAY = 364


def day_of(month: int, date: int) -> int:
    return _MONTH_STARTS[month - 1] + date - 1


START_DAYS = {"long": 0, "short": day_of(7, 1)}
NAVY_COMES = day_of(9, 1)
NAVY_RUMOURED = day_of(8, 20)


def month_of(day: int) -> int:
    return bisect_right(_MONTH_STARTS, day)


def date_of(day: int) -> int:
    """Return the day of the month, from 1."""
    return day - _MONTH_STARTS[month_of(day) - 1] + 1


def cap_at_next_year(day: int) -> int:
    """Return the day as the log stores it: every day of the next year counts as its first."""
    return min(day, LAST_DAY + 1)


def format_day(day: int, *, short: bool = False) -> str:
    """Return the date as text, such as "4 March", or "4 Mar" if `short`."""
    if day > LAST_DAY:
        return "next year"
    return f"{date_of(day)} {MONTHS[month_of(day) - 1][: 3 if short else None]}"


def is_sunday(day: int) -> bool:
    return day % 7 == 1


def has_weekly_checks(day: int) -> bool:
    """Return whether the weekly checks fall on this day, as on every Sunday after January."""
    return is_sunday(day) and month_of(day) > 1


def next_weekly_checks(day: int) -> int:
    return next(later for later in count(day + 1) if has_weekly_checks(later))


def next_payday(day: int) -> int | None:
    """Return the first day of the next month, or None in December."""
    return next((first for first in _MONTH_STARTS if first > day), None)
