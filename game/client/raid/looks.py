"""Which picture and colour stands for what."""

from game.client.ui.style import BLACK, RED
from game.rules.raid.ships import Kind, Side

COLOURS = {Side.TREASURE: RED, Side.PIRATES: BLACK}


def sheet(side: Side, kind: Kind) -> str:
    return f"{side.name.lower()}-{kind}"


def portrait(side: Side, kind: Kind) -> str:
    return f"{sheet(side, kind)}-portrait.png"
