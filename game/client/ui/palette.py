"""Holds the colours that tell sides and marks apart, and a second set for colour-blind players."""

# Each group stays distinct without red, green or blue cones. A test simulates all three.
_RED, _BLACK, _PURPLE = "#c71700", "#28272d", "#ba59b1"
_YELLOW, _BLUE, _GREEN = "#fbe419", "#1d4dff", "#73e8af"
_FACTIONS = (_RED, _BLACK, _PURPLE, _YELLOW, _BLUE, _GREEN)

_USUAL = {
    "lands": ("#e8483c", "#55535f", "#a95ee0", "#ffd02e", "#4f8cf5", "#45b85a"),
    "marks": ("#ff5a48", "#15131a", "#c06cf0", "#ffd23f", "#4f8cff", "#3fd06a"),
    "inks": ("#a5251f", "#201d24", "#6a2a9c", "#7a5c00", "#1a4bb4", "#16682e"),
    "good": ("#7dffa8", "#1f6a33"),
}
_COLOUR_BLIND = {
    "lands": _FACTIONS,
    "marks": _FACTIONS,
    "inks": ("#a01c00", "#17161a", "#94408c", "#7d7000", "#1238d8", "#22756a"),
    "good": ("#bfeaff", "#1238d8"),
}
_chosen = dict(_USUAL)


def use(*, colour_blind: bool) -> None:
    _chosen.update(_COLOUR_BLIND if colour_blind else _USUAL)


def land(seat: int) -> str:
    return _chosen["lands"][seat]


def mark(seat: int) -> str:
    """Return the seat's colour for markers on the sea."""
    return _chosen["marks"][seat]


def ink(seat: int) -> str:
    """Return the seat's colour in a shade dark enough for text."""
    return _chosen["inks"][seat]


def hint() -> str:
    return _chosen["good"][0]


def good_news() -> str:
    """Return the text colour for good news, to stand beside red for bad."""
    return _chosen["good"][1]
