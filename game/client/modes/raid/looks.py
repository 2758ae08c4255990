"""Names each side's colour, and the pictures of its ships."""

from game.client.base import ship_pictures
from game.client.ui.style import BLACK, RED
from game.rules.raid.ships import Kind, Side

COLOURS = {Side.TREASURE: RED, Side.PIRATES: BLACK}


def colours(side: Side, kind: Kind) -> tuple[str, str]:
    """Return the names of a ship's livery and nation."""
    if side is Side.PIRATES:
        return "pirate", "Pirate"
    return ("treasure", "treasure") if kind is Kind.TREASURE else ("convoy", "convoy")


def sheet(side: Side, kind: Kind) -> str:
    hull = "small-galleon" if kind is Kind.GALLEON else str(kind)
    return ship_pictures.name(hull, *colours(side, kind))


def portrait(side: Side, kind: Kind) -> str:
    return ship_pictures.portrait(sheet(side, kind))
