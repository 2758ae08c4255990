"""Count, cut and wrap text by its letters as a reader sees them: Unicode's grapheme clusters."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

_LONGEST_LETTER = 12  # code points; the longest emoji has 10, and only a pile of accents has more
# Latin letters and punctuation, in which each code point is one visible letter.
_PLAIN = re.compile("[\n -~\xa1-\xac\xae-\u02ff\u2010-\u2027\u2113\u2190-\u2193\u2212]*")
_INVISIBLE = r"[\p{Default_Ignorable_Code_Point}\p{Cf}\N{BRAILLE PATTERN BLANK}]"


def split(text: str) -> list[str]:
    if _PLAIN.fullmatch(text):
        return list(text)
    import regex  # here, to keep start-up fast

    return list(regex.findall(r"\X", text))


def cleaned(text: str) -> str:
    """Return the text without invisible letters, and with a space for each control character.

    Newlines stay, and so do the joiners and selectors that are part of a visible letter.
    """
    if _PLAIN.fullmatch(text):
        return text
    import regex

    text = regex.sub(r"(?!\n)[\p{Cc}\p{Z}]", " ", text)
    text = regex.sub(r"\p{Cs}", "\N{REPLACEMENT CHARACTER}", text)
    stray = regex.compile(rf"(?<=^\s?){_INVISIBLE}+")
    return "".join(stray.sub("", letter)[:_LONGEST_LETTER] for letter in split(text))


def trimmed(text: str) -> str:
    """Return the cleaned text without spaces at its ends. It is empty if nothing would show."""
    return cleaned(text).strip()


@lru_cache(maxsize=512)
def shortened(text: str, most: int, ending: str = "") -> str:
    """Return the first `most` visible letters, with `ending` if any were left out."""
    letters = split(trimmed(text))
    if len(letters) <= most:
        return "".join(letters)
    return "".join(letters[: most - len(ending)]).rstrip() + ending


def columns(text: str) -> int:
    """Return the text's length in Latin letters. A Chinese letter or an emoji counts as two."""
    return sum(1 + _is_wide(letter) for letter in split(text))


def wrapped(text: str, width: int) -> list[str]:
    """Return the text in lines of no more than `width` columns."""
    letters = split(" ".join(cleaned(text).split()))
    widths = [1 + _is_wide(letter) for letter in letters]
    return ["".join(letters[line]) for line in lines(letters, widths, width)]


def lines(letters: Sequence[str], widths: Sequence[float], room: float) -> Iterator[slice]:
    """Yield the lines into which the letters break. A line has at least one, if there are any."""
    start, used, last_break = 0, 0.0, 0
    for at, letter in enumerate(letters):
        if at > start and _may_break(letters[at - 1], letter):
            last_break = at
        while at > start and letter != " " and used + widths[at] > room:
            end = after = last_break if last_break > start else at
            while end > start and letters[end - 1] == " ":
                end -= 1
            if end > start:
                yield slice(start, end)
            start, used = after, sum(widths[after:at])
        used += widths[at]
    yield slice(start, len(letters))


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter[0]) in ("W", "F")


def _may_break(before: str, after: str) -> bool:
    """Allow a break after a space, or beside a wide letter unless that strands punctuation."""
    if " " in (before, after):
        return after != " "
    opens = unicodedata.category(before[0]) in ("Ps", "Pi")
    closes = unicodedata.category(after[0]) in ("Pe", "Pf", "Po", "Lm")
    return (_is_wide(before) or _is_wide(after)) and not (opens or closes)
