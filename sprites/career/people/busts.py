"""Bake the head-and-shoulders portraits."""

import pygame

from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.shapes import line, oval
from sprites.career.people import clothing
from sprites.career.people.cast import CAST
from sprites.career.people.characters import CAPTAINS, ENEMIES, OTHERS
from sprites.career.people.clothing import Character
from sprites.career.people.heads import Head, Painter, paint_back_hair, paint_face
from sprites.output import save


def _paint(canvas: ReliefCanvas, head: Head, worn: list[Painter], held: list[Painter]) -> None:
    eyes, throat = (50, 44, 0, 1.08), (50, 72)
    with canvas.transform(*eyes):
        paint_back_hair(canvas, head)
    with canvas.transform(*throat, wide=0.88 if head.woman else 1):
        canvas.add(clothing.SHOULDERS | line("0,-16 0,0", 17), head.skin, 0.7)
        canvas.paint(oval(2, -3, 10, 6), head.shade, 0.55, 1.5)
        for piece in worn:
            piece(canvas)
    with canvas.transform(*eyes):
        paint_face(canvas, head)
    with canvas.transform(*throat):
        for piece in held:
            piece(canvas)


def render(character: Character) -> pygame.Surface:
    canvas = ReliefCanvas(1024, pen=0.35)
    _paint(canvas, *character)
    return canvas.render(256, outline=0.8)


def bake() -> None:
    for name, character in (CAPTAINS | ENEMIES | OTHERS | CAST).items():
        save(render(character), f"career/bust-{name}")
