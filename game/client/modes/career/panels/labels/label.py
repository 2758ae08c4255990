"""Defines how an action, or a row of a page, is shown."""

from typing import NamedTuple


class Label(NamedTuple):
    picture: str  # a name for `assets.picture`
    title: str
    note: str = ""
    button: str = ""  # in a list, where the title is not on the button
