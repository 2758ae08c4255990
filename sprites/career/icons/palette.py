"""Define the colours that icons and people share."""

import numpy as np

from sprites.modelling import rgb

INK, BLACK, WHITE, LINEN, BONE = "#1b1410", "#34313a", "#fdfaf2", "#efe5cc", "#eadfc0"
GOLD, BRASS, STEEL, IRON = "#f2b930", "#cf9a3c", "#c3cedb", "#66707e"
WOOD, OAK, LEATHER, ROPE = "#96592a", "#c58b48", "#5e3a22", "#d6b577"
RED, BLUE, GREEN, NAVY = "#c62f28", "#2f6fc0", "#3d9150", "#2b4478"
DYE = "dye"  # stands for a colour that the game chooses when it loads the picture


def blend(colour: str, other: str, share: float) -> str:
    blend = rgb(colour) * (1 - share) + rgb(other) * share
    return "#" + (blend * 255).round().astype(np.uint8).tobytes().hex()
