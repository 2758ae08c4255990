"""What goes on a head, in the head's own measure."""

from sprites.career.icons.palette import BLACK, GOLD, INK, LEATHER, RED, WHITE, blend
from sprites.career.icons.relief import Relief
from sprites.career.icons.shapes import blob, box, dots, line, oval, poly, spline, union
from sprites.career.people.heads import Piece


def _plume(art: Relief, colour: str) -> None:
    quill = "4,-21 -7,-31 -22,-32 -32,-24"
    barbs = (line([(x, y), (x - 5, y + 3.5)], 4, 1) for x, y in spline(quill)[6::3])
    art.add(line(quill, 3, 9, 8, 2) | union(barbs), colour, 0.8)
    art.paint(line(quill, 0.9, 0.3), INK, 0.35)


def tricorn(felt: str = BLACK, lace: str = GOLD, plume: str = "", cockade: str = "") -> Piece:
    def paint(art: Relief) -> None:
        art.add(blob("-17,-16! -14,-29 0,-34 14,-29 17,-16!"), felt)
        if plume:
            _plume(art, plume)
        edge = "-31,-14! -24,-25 -12,-24 3,-12! 16,-24 26,-25 31,-14!"
        art.add(blob(f"{edge} 18,-9 3,-7.5! -16,-9"), felt, 0.8, 0.15)
        art.add(line(edge, 2), lace)
        if cockade:
            art.add(oval(-17, -17, 4), cockade)
            art.add(oval(-17, -17, 1.4), GOLD)

    return paint


def brimmed(felt: str, band: str = LEATHER, plume: str = "") -> Piece:
    def paint(art: Relief) -> None:
        with art.at(0, 0, -5):
            art.add(blob("-32,-13 -18,-21 18,-21 32,-14 20,-9 0,-9.5 -20,-8"), felt, 0.6)
            art.add(blob("-16,-17! -14,-31 0,-34 14,-31 16,-17! 0,-14"), felt)
            art.paint(line("-17,-20 0,-17 17,-20", 4.5), band)
            if plume:
                _plume(art, plume)

    return paint


def bandana(cloth: str, spots: str = WHITE) -> Piece:
    def paint(art: Relief) -> None:
        art.add(line("-18,-7 -25,-1 -26,10; -18,-8 -25,-10 -30,-5", 2, 6.5, 1), cloth)
        art.add(blob("-19,-4! -18,-18 -8,-26 7,-26 17,-19 18.5,-7! 2,-10.5"), cloth)
        art.paint(dots("-11,-19 -2,-22 8,-21 -5,-15 4,-15 13,-14 -14,-11", 1.3), spots)
        art.paint(line("-18,-7 -6,-13 12,-12; -18,-8 -11,-17 0,-20", 1, 0.2), INK, 0.3)
        art.add(oval(-19, -7, 3.4), cloth)

    return paint


def cap(wool: str) -> Piece:
    """A seaman's knitted one."""

    def paint(art: Relief) -> None:
        art.add(blob("-17,-13! -22,-17 -27,-12 -24,-25 -8,-31 10,-28 17,-13!"), wool)
        art.add(line("-16.5,-10.5 0,-14 16.5,-11.5", 6.5), blend(wool, WHITE, 0.2))
        art.paint(union(box(x, -20, x + 0.6, 0) for x in range(-18, 19, 3)), INK, 0.3)

    return paint


def feathers(art: Relief) -> None:
    """A woven band with macaw feathers."""
    for turn, colour in ((-42, "#2f8fc8"), (42, "#2f8fc8"), (-21, GOLD), (21, GOLD), (0, RED)):
        with art.at(0, -5, turn):
            art.add(line("0,-10 0,-33", 3, 6, 7.5, 1), colour, gloss=0.1)
            art.paint(line("0,-10 0,-31", 0.6), WHITE, 0.6)
    art.add(line("-16.5,-10 0,-14 16.5,-10", 6), "#efe0b8")
    for x in range(-15, 16, 5):
        y = abs(x) * 0.22 - 14.2
        art.paint(poly([(x - 2.2, y), (x, y - 2.5), (x + 2.2, y), (x, y + 2.5)]), "#a02c1e")


def hood(art: Relief) -> None:
    opening = blob("2,-12! 14,-5 16,10 2,27! -13,10 -12,-5")
    art.add(blob("-16,6! 2,5 18,6! 14,22 2,29 -12,22"), "#8e2028")
    art.paint(line("-13,11 2,14 16,11; -10,18 2,21 13,18", 0.3, 1, 0.3), INK, 0.5)
    art.add(blob("0,-33! 17,-22 24,2 24,24 2,36! -24,24 -24,2 -17,-22") - opening, "#3e4150")
    art.paint(line("0,-30 2,-14; -14,-16 -19,4 -15,24; 15,-14 20,4 17,22", 0.3, 1.4, 0.3), INK, 0.5)
