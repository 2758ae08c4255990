"""Every icon, each saved under the name of the function that paints it."""

from sprites.career.files import save
from sprites.career.icons import cargo, relics, weather
from sprites.career.icons.palette import RED
from sprites.career.icons.relief import Relief
from sprites.career.icons.shapes import blob
from sprites.career.people.hats import bandana
from sprites.career.people.heads import Head, paint_face


def crew(art: Relief) -> None:
    with art.at(52, 54, scale=1.9):
        paint_face(art, Head(hat=bandana(RED), beard="goatee", smile=1, earring=True, jaw=14))


def heart(art: Relief) -> None:
    art.add(
        blob("50,26! 66,9 88,14 95,40 78,68 50,94! 22,68 5,40 12,14 34,9"), "#dc2c34", gloss=0.6
    )


_ICONS = (*cargo.ICONS, *relics.ICONS, *weather.ICONS, crew, heart)


def bake() -> None:
    for paint in _ICONS:
        art = Relief(512, margin=14, pen=0.9)
        paint(art)
        name = paint.__name__.replace("_", "-")
        save(art.picture(128, outline=2.1, fit=True), f"icon-{name}.png")
