"""Reads the values of a campaign's TOML tables as a person types them, and explains the rest."""

from typing import Any

from game.core.board import whole_number
from game.core.wording import did_you_mean, plain_text

_TOP = ""  # the kind of the table that is the file itself
_TABLES = {"ship": ("name", "card", "crew"), "mission": ("map", "after", "at", "reward")}
_KEYS = {
    _TOP: ("version", "title", "description", "chart", "gold", "market", "reserved", *_TABLES),
    **_TABLES,
}
_PLURALS = {"ships": "ship", "missions": "mission"}
_MOST_NAMES = 100


class Entry:
    """Holds the top of the file, or one `[[ship]]` or `[[mission]]`. Faults go to `faults`."""

    def __init__(
        self, table: dict[str, Any], faults: list[str], kind: str = _TOP, number: int = 0
    ) -> None:
        self._faults, self._place = faults, f"{kind} {number}: " if kind else ""
        self._values: dict[str, Any] = {}
        for written, value in table.items():
            key = _PLURALS.get(written.lower(), written.lower())
            if key not in _KEYS[kind]:
                self.fault(f'unknown key "{plain_text(written)}"{_advice(key, kind)}')
            elif key in self._values:
                self.fault(f'"{key}" is spelt in two ways; keep to one')
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def fault(self, cause: str) -> None:
        self._faults.append(f"{self._place}{cause}")

    def text(self, key: str) -> str:
        value = self._values.get(key, "")
        if isinstance(value, list | dict):
            self.fault(f'{key} must be text in quotation marks, like "this"')
            return ""
        return str(value).strip()

    def number(self, key: str, most: int) -> int:
        number = whole_number(self._values.get(key, 0), 0, most)
        if number is None:
            self.fault(f"{key} must be a whole number from 0 to {most}")
        return number or 0

    def names(self, key: str) -> list[str]:
        """Return a list of names, which may also be written as one text with commas."""
        value = self._values.get(key, [])
        listed = value if isinstance(value, list) else str(value).split(",")
        if isinstance(value, dict) or any(isinstance(each, list | dict) for each in listed):
            self.fault(f'{key} must be a list of names, like ["this", "that"]')
            return []
        if len(listed) > _MOST_NAMES:
            self.fault(f"{key} can list at most {_MOST_NAMES} names")
            return []
        return [name for each in listed if (name := plain_text(each))]

    def point(self, key: str) -> tuple[float, float] | None:
        match self._values.get(key):
            case None:
                return None
            case [across, down] if _is_percent(across) and _is_percent(down):
                return across, down
        self.fault(f"{key} must be two numbers from 0 to 100, like [20, 45]")
        return None

    def entries(self, kind: str, most: int) -> list["Entry"]:
        value = self._values.get(kind, [])
        tables = value if isinstance(value, list) else [value]
        if not all(isinstance(table, dict) for table in tables):
            self.fault(f"each {kind} begins with a line [[{kind}]]")
        elif len(tables) > most:
            self.fault(f"it lists {len(tables)} {kind}s, and {most} is the most")
        else:
            return [Entry(each, self._faults, kind, n) for n, each in enumerate(tables, 1)]
        return []


def _is_percent(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value <= 100


def _advice(key: str, kind: str) -> str:
    """Return the end of the message about a key that this kind of table does not have."""
    if key in _KEYS[_TOP]:
        return "; move it above the first [[ship]] or [[mission]]"
    if owner := next((other for other in _TABLES if key in _KEYS[other]), None):
        return f"; it goes under a line [[{owner}]]"
    return did_you_mean(key, _KEYS[kind]) or f"; here go {', '.join(_KEYS[kind])}"
