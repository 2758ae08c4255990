"""Where the career's pictures go."""

import json
from collections.abc import Mapping

import pygame

from game.client.art import SHEETS

Box = tuple[float, float, float, float]  # left, top, width and height, in shares of a picture

BACKDROP = (1600, 1260)
_FOLDER = SHEETS / "career"


def save(picture: pygame.Surface, name: str) -> None:
    _FOLDER.mkdir(exist_ok=True)
    pygame.image.save(picture, _FOLDER / name)


def save_boxes(boxes: Mapping[str, Box], name: str) -> None:
    lines = (
        f'  "{key}": {json.dumps([round(float(share), 5) for share in box])}'
        for key, box in boxes.items()
    )
    (_FOLDER / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")
