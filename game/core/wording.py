"""Turns of phrase that messages share."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from functools import cache


def did_you_mean(word: str, known: Collection[str]) -> str:
    """The tail of a message about a misspelt word. Nothing if it is known, or like no known one."""
    # A slip may move the first letter but seldom changes it: a "fort" is not a misspelt "port".
    start = word[:2].lower()
    alike = [other for other in known if other[:1] == start[:1] or other[:2] == start[::-1]]
    close = [] if word in known else get_close_matches(word.lower(), alike, n=1, cutoff=0.75)
    return f'; did you mean "{close[0]}"?' if close else ""


def counted(number: int, noun: str) -> str:
    plural = re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"
    return f"{number} {noun if number == 1 else plural}"


def sentence(cause: str) -> str:
    """Unlike str.capitalize, it leaves the capitals of names alone."""
    return f"{cause[0].upper()}{cause[1:]}{'' if cause.endswith('?') else '.'}"


@cache
def slug(name: str) -> str:
    """A name as it is written in an action. Case, accents and punctuation do not count."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    plain = re.sub(r"['`\u2018\u2019\u0300-\u036f]", "", plain)
    return "-".join(re.findall(r"[^\W_]+", plain))
