"""Bake every icon, each under the name of the function that paints it."""

from sprites.career.icons import cargo, relics, weather
from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.palette import RED
from sprites.career.icons.shapes import blob
from sprites.career.people.hats import bandana
from sprites.career.people.heads import Head, paint_face
from sprites.output import save


def crew(canvas: ReliefCanvas) -> None:
    with canvas.transform(52, 54, scale=1.9):
        paint_face(canvas, Head(hat=bandana(RED), beard="goatee", smile=1, earring=True, jaw=14))


def heart(canvas: ReliefCanvas) -> None:
    canvas.add(
        blob("50,26! 66,9 88,14 95,40 78,68 50,94! 22,68 5,40 12,14 34,9"), "#dc2c34", gloss=0.6
    )


_ICONS = (*cargo.ICONS, *relics.ICONS, *weather.ICONS, crew, heart)


def bake() -> None:
    for paint in _ICONS:
        canvas = ReliefCanvas(512, margin=14, pen=0.9)
        paint(canvas)
        name = paint.__name__.replace("_", "-")
        save(canvas.render(128, outline=2.1, fit=True), f"career/icon-{name}")
