"""Paint the icons for the weather."""

from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.palette import WHITE
from sprites.career.icons.shapes import blob, box, dots, line, oval, poly, star


def sun(canvas: ReliefCanvas) -> None:
    canvas.add(star(50, 50, 52, 28, 12), "#f58f1e", 0.5)
    canvas.add(oval(50, 50, 28), "#ffd23c", 0.7, 0.3)


def cloud(canvas: ReliefCanvas, colour: str = "#f2f6fc") -> None:
    canvas.add(dots("44,36", 24) | dots("71,44", 17), colour, 0.7)
    canvas.add(
        box(12, 54, 88, 76, 11) | dots("19,59 83,61", 15.5) | dots("46,58 63,63", 14), colour, 0.7
    )


def storm(canvas: ReliefCanvas) -> None:
    with canvas.transform(0, -14):
        cloud(canvas, "#7a869e")
    canvas.add(line("22,68 16,84; 80,68 74,84", 2, 5.5), "#62b4ee")
    canvas.add(poly("46,38 68,38 56,59 70,59 36,100 45,71 32,71"), "#ffd92e", 0.4)


def wind(canvas: ReliefCanvas) -> None:
    for gust in (
        "8,36 46,36 62,28 61,12 47,9 42,19",
        "2,53 70,53 90,48 94,33 83,26 76,34",
        "14,69 54,69 70,75 70,90 57,93 53,84",
    ):
        canvas.add(line(gust, 4, 11, 10, 8, 5), "#a8dcf2")


def wave(canvas: ReliefCanvas) -> None:
    canvas.add(
        blob("2,88! 10,56 28,24 56,12 80,22 84,42! 68,36 57,48 66,68 98,72! 96,88!"),
        "#2583c8",
        gloss=0.3,
    )
    canvas.paint(
        line("16,86 26,54 46,34; 34,88 39,64 47,48; 52,70 62,80 88,82", 1, 5, 1), "#8fdcf0"
    )
    foam = dots("44,18 57,15 70,18 80,26", 9) | dots("33,24 85,37 71,30 58,26", 6.5)
    canvas.add(foam | line("33,24 17,44", 9, 2) | dots("86,53 94,45", 3), WHITE, 0.7)


ICONS = (sun, cloud, storm, wind, wave)
