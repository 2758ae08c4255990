"""Build the phrases that messages share, and normalize typed words."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from functools import cache

BOOLEAN_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # parts of words and of emoji


def is_text(character: str) -> bool:
    """Return whether a character is printable, counting every kind of space and joiner."""
    return (
        character.isprintable() or character in _JOINERS or unicodedata.category(character) == "Zs"
    )


def plain_text(text: object) -> str:
    """Return text on one line, with a single space for all that cannot be printed."""
    return " ".join("".join(c if is_text(c) else " " for c in str(text)).split())


def did_you_mean(
    word: str, known: Collection[str], spellings: Mapping[str, str] | None = None
) -> str:
    """Return a message's ending that suggests a close known word. It is empty if none is due.

    `spellings` gives the way to show a known word, where that differs.
    """
    # A typo may move the first letter but seldom changes it: a "fort" is not a misspelt "port".
    start = word[:2].lower()
    alike = [other for other in known if other[:1] == start[:1] or other[:2] == start[::-1]]
    close = [] if word in known else get_close_matches(word.lower(), alike, n=1, cutoff=0.75)
    return f'; did you mean "{(spellings or {}).get(close[0], close[0])}"?' if close else ""


def counted(number: int, noun: str) -> str:
    """Return the number with its noun, in the plural unless the number is 1."""
    plural = re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"
    return f"{number} {noun if number == 1 else plural}"


def sentence(cause: str) -> str:
    """Capitalize and punctuate a phrase. Unlike `str.capitalize`, keep the capitals of names."""
    return f"{cause[0].upper()}{cause[1:]}{'' if cause.endswith('?') else '.'}"


@cache
def slug(name: str) -> str:
    """Return a name as actions write it: hyphenated, without case, accents or punctuation."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    plain = re.sub(r"['`\u2018\u2019\u0300-\u036f]", "", plain)
    return "-".join(re.findall(r"[^\W_]+", plain))
