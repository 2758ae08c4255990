"""Names keys on any keyboard layout, and shares them out among the things that they do.

A key's name is the character that it types, or pygame's word for it. On a layout with no Latin
letters it is the character that a US keyboard has in that place: such keyboards are printed with
both, and their owners switch between the two all day.
"""

import re
from collections.abc import Collection, Mapping
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

import pygame
from pygame import Event

from game.core.wording import did_you_mean

Keys = Mapping[str, str]  # a key's name, by the name of what it does

# By place, which SDL calls a scancode.
US = {
    **dict(enumerate(f"{ascii_lowercase}1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)),
}
_PLACES = {character: place for place, character in US.items()}
_CHARACTERS = range(ord("!"), 0x2000)  # every alphabet that is typed a key at a time
_GREEK = "\u0370"  # it and the later alphabets are not Latin
# SDL reports neither a shifted sign nor one on the row of digits, so these layouts are known by
# characters that only they have. Each gives the key of its plus (named "=") or its minus.
_SIGNS = {
    "ù!": {"6": "-"},  # French
    "$§": {"1": "="},  # Swiss
    "ů": {"1": "="},  # Czech
    "ô": {"1": "="},  # Slovak
    "ő": {"3": "="},  # Hungarian
    "ğ*": {"4": "="},  # Turkish
    "@^": {";": "="},  # Japanese
}
_LABELS = {
    "return": "Enter",
    "enter": "Keypad Enter",
    "equals": "Keypad =",
    ".": "Full stop",
    ",": "Comma",
    ";": "Semicolon",
    ":": "Colon",
    "'": "Apostrophe",
}
_DEAD = re.compile(r"dead key \d+")  # an accent, which types nothing and so is named by its place


class _Layout(NamedTuple):
    typed: Mapping[int, str]  # by place
    latin: bool
    signs: Mapping[str, str]

    def name(self, place: int, character: str) -> str:
        if place in US and (not self.latin or (character.isalpha() and character >= _GREEK)):
            return US[place]
        return self.signs.get(character, character) or f"dead key {place}"

    def name_at(self, place: int) -> str:
        return self.name(place, self.typed.get(place, ""))


def read_layout() -> Mapping[int, str]:
    """Return the character that each place types now."""
    # Indexed by a key, this looks up the key's place. pygame has no other way to ask.
    places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {places[code]: chr(code) for code in _CHARACTERS if places[code] and code != 0x7F}


@cache
def _layout() -> _Layout:
    typed, signs = read_layout(), {"+": "="}
    characters = set(typed.values())
    for telling, more in _SIGNS.items():
        if characters.issuperset(telling):
            signs |= more
    return _Layout(typed, len(characters.intersection(ascii_lowercase)) > 13, signs)


def forget_layout() -> None:
    _layout.cache_clear()


def _character(event: Event) -> str:
    return chr(event.key) if event.key in _CHARACTERS and event.key != pygame.K_DELETE else ""


def name_of(event: Event) -> str:
    """Return the name of an event's key, or an empty string if it has none."""
    place, character = getattr(event, "scancode", 0), _character(event)
    word = pygame.key.name(event.key)
    if character or (not word and (place in US or place == pygame.KSCAN_NONUSBACKSLASH)):
        return _layout().name(place, character)
    return word


def is_shortcut(event: Event) -> bool:
    """Return whether a key was pressed with Ctrl or Cmd. Windows sends AltGr as Ctrl and Alt."""
    held = getattr(event, "mod", 0) if event.type == pygame.KEYDOWN else 0
    return bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not held & pygame.KMOD_ALT


def label(name: str) -> str:
    """Return a key's name as it is written on the screen."""
    layout = _layout()
    if name == "=" and name not in layout.typed.values():
        return "+"
    if not (layout.latin or name.isalpha()):
        typed = layout.typed.get(_PLACES.get(name, 0), "")
        name = typed if typed.isalpha() else name
    if _DEAD.fullmatch(name):
        return "Accent key"
    if keypad := re.fullmatch(r"\[(.)\]", name):
        return f"Keypad {keypad[1]}"
    capital = name.title()
    return _LABELS.get(name, capital if len(capital) == len(name) else name)  # ß has none


def check_name(key: str) -> None:
    names = {pygame.key.name(code) for word, code in vars(pygame).items() if word.startswith("K_")}
    if len(key) > 1 and key not in names and not _DEAD.fullmatch(key):
        raise ValueError(f'there is no key "{key}"{did_you_mean(key, names)}')


class Bindings:
    """Gives each of a set of actions a key of its own. `own` is always the player's choices."""

    def __init__(self, usual: Keys, by_place: Collection[str]) -> None:
        """Take the keys on a US keyboard. Those `by_place` stay under the same fingers on any."""
        self._on_us, self._by_place = usual, by_place

    def keys(self, own: Keys) -> dict[str, str]:
        keys = self._usual()
        for action, key in own.items():
            self._bind(keys, action, key)
        return keys

    def pressed(self, event: Event, own: Keys) -> tuple[str, str | None]:
        """Return the name of an event's key, and its action if it has one."""
        name = name_of(event)
        if name not in own.values() and (typed := _character(event)) and typed in own.values():
            name = typed
        return name, next((action for action, key in self.keys(own).items() if key == name), None)

    def rebound(self, own: Keys, action: str, key: str) -> dict[str, str]:
        """Return the player's choices with one more, leaving out those that are usual."""
        keys, usual = self.keys(own), self._usual()
        self._bind(keys, action, key)
        return {each: name for each, name in keys.items() if name != usual[each]}

    def _usual(self) -> dict[str, str]:
        """Return the usual keys on this layout.

        A letter that the layout lacks, or has in a place that is spoken for, goes by place too.
        """
        layout = _layout()
        present = {layout.name_at(place) for place in (*US, *layout.typed)}
        keys = dict(self._on_us)
        moving = {action for action, key in keys.items() if key in _PLACES}
        staying = {each for each in moving if each not in self._by_place and keys[each] in present}
        while moving := moving - staying:
            taken = {action: layout.name_at(_PLACES[keys[action]]) for action in moving}
            keys |= taken
            moving = {action for action in staying if keys[action] in taken.values()}
            staying -= moving
        return keys

    def _bind(self, keys: dict[str, str], action: str, key: str) -> None:
        """Bind a key. An action that had it gets its US key if that is free, or else swaps."""
        loser = next((each for each in keys if keys[each] == key and each != action), None)
        old, keys[action] = keys[action], key
        if loser:
            letter = self._on_us[loser]
            free = letter in _layout().typed.values() and letter not in keys.values()
            keys[loser] = letter if free and keys[loser] == self._usual()[loser] else old
