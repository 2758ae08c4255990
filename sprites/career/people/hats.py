"""Paint hats, in the same coordinates as the head."""

from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.palette import BLACK, GOLD, INK, LEATHER, RED, WHITE
from sprites.career.icons.shapes import blob, box, dots, line, oval, poly, spline, union
from sprites.career.people.heads import Painter


def _plume(canvas: ReliefCanvas, colour: str) -> None:
    quill = "4,-21 -7,-31 -22,-32 -32,-24"
    barbs = (line([(x, y), (x - 5, y + 3.5)], 4, 1) for x, y in spline(quill)[6::3])
    canvas.add(line(quill, 3, 9, 8, 2) | union(barbs), colour, 0.8)
    canvas.paint(line(quill, 0.9, 0.3), INK, 0.35)


def tricorn(felt: str = BLACK, lace: str = GOLD, plume: str = "", cockade: str = "") -> Painter:
    def paint(canvas: ReliefCanvas) -> None:
        canvas.add(blob("-17,-16! -14,-29 0,-34 14,-29 17,-16!"), felt)
        if plume:
            _plume(canvas, plume)
        edge = "-31,-14! -24,-25 -12,-24 3,-12! 16,-24 26,-25 31,-14!"
        canvas.add(blob(f"{edge} 18,-9 3,-7.5! -16,-9"), felt, 0.8, 0.15)
        canvas.add(line(edge, 2), lace)
        if cockade:
            canvas.add(oval(-17, -17, 4), cockade)
            canvas.add(oval(-17, -17, 1.4), GOLD)

    return paint


def brimmed(felt: str, band: str = LEATHER, plume: str = "") -> Painter:
    def paint(canvas: ReliefCanvas) -> None:
        with canvas.transform(0, 0, -5):
            canvas.add(blob("-32,-13 -18,-21 18,-21 32,-14 20,-9 0,-9.5 -20,-8"), felt, 0.6)
            canvas.add(blob("-16,-17! -14,-31 0,-34 14,-31 16,-17! 0,-14"), felt)
            canvas.paint(line("-17,-20 0,-17 17,-20", 4.5), band)
            if plume:
                _plume(canvas, plume)

    return paint


def bandana(cloth: str, spots: str = WHITE) -> Painter:
    def paint(canvas: ReliefCanvas) -> None:
        canvas.add(line("-18,-7 -25,-1 -26,10; -18,-8 -25,-10 -30,-5", 2, 6.5, 1), cloth)
        canvas.add(blob("-19,-4! -18,-18 -8,-26 7,-26 17,-19 18.5,-7! 2,-10.5"), cloth)
        canvas.paint(dots("-11,-19 -2,-22 8,-21 -5,-15 4,-15 13,-14 -14,-11", 1.3), spots)
        canvas.paint(line("-18,-7 -6,-13 12,-12; -18,-8 -11,-17 0,-20", 1, 0.2), INK, 0.3)
        canvas.add(oval(-19, -7, 3.4), cloth)

    return paint


def cap(wool: str) -> Painter:
    """Return a function that paints a seaman's knitted cap."""

    def paint(canvas: ReliefCanvas) -> None:
        canvas.add(blob("-17,-13! -22,-17 -27,-12 -24,-25 -8,-31 10,-28 17,-13!"), wool)
        canvas.add(line("-16.5,-10.5 0,-14 16.5,-11.5", 6.5), wool)
        canvas.paint(box(-22, -20, 22, 0), WHITE, 0.2)
        canvas.paint(union(box(x, -20, x + 0.6, 0) for x in range(-18, 19, 3)), INK, 0.3)

    return paint


def mitre(cloth: str) -> Painter:
    """Return a function that paints a grenadier's tall cap."""

    def paint(canvas: ReliefCanvas) -> None:
        front = "-17,-10! -14,-30 2,-48! 15,-30 17.5,-10!"
        canvas.add(blob(f"{front} 1,-12"), cloth, 0.7)
        canvas.paint(line(front, 4), WHITE)
        canvas.add(blob("-11,-11! -7,-21 2,-24 10,-21 13,-11!") | oval(2, -32, 3.6), GOLD)
        canvas.add(oval(2, -49, 4), WHITE)

    return paint


def feathers(canvas: ReliefCanvas) -> None:
    """Paint a woven band with macaw feathers."""
    for turn, colour in ((-42, "#2f8fc8"), (42, "#2f8fc8"), (-21, GOLD), (21, GOLD), (0, RED)):
        with canvas.transform(0, -5, turn):
            canvas.add(line("0,-10 0,-33", 3, 6, 7.5, 1), colour, gloss=0.1)
            canvas.paint(line("0,-10 0,-31", 0.6), WHITE, 0.6)
    canvas.add(line("-16.5,-10 0,-14 16.5,-10", 6), "#efe0b8")
    for x in range(-15, 16, 5):
        y = abs(x) * 0.22 - 14.2
        canvas.paint(poly([(x - 2.2, y), (x, y - 2.5), (x + 2.2, y), (x, y + 2.5)]), "#a02c1e")


def hood(canvas: ReliefCanvas) -> None:
    opening = blob("2,-12! 14,-5 16,10 2,27! -13,10 -12,-5")
    canvas.add(blob("-16,6! 2,5 18,6! 14,22 2,29 -12,22"), "#8e2028")
    canvas.paint(line("-13,11 2,14 16,11; -10,18 2,21 13,18", 0.3, 1, 0.3), INK, 0.5)
    canvas.add(blob("0,-33! 17,-22 24,2 24,24 2,36! -24,24 -24,2 -17,-22") - opening, "#3e4150")
    canvas.paint(
        line("0,-30 2,-14; -14,-16 -19,4 -15,24; 15,-14 20,4 17,22", 0.3, 1.4, 0.3), INK, 0.5
    )
