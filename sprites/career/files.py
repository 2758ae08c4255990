"""Define the size of the career's backdrops, and write the positions of things on them."""

import json
from collections.abc import Mapping

from game.client.base.assets import SHEETS

Box = tuple[float, float, float, float]  # left, top, width and height, in fractions of a picture

BACKDROP = (1600, 1260)
_FOLDER = SHEETS / "career"


def save_boxes(boxes: Mapping[str, Box], name: str) -> None:
    """Write named rectangles to a JSON file beside the career's pictures."""
    lines = (
        f'  "{key}": {json.dumps([round(float(share), 5) for share in box])}'
        for key, box in boxes.items()
    )
    (_FOLDER / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")
