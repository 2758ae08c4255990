"""Clothes and props for portraits. The throat is at the origin, and the frame ends at 28."""

from sprites.career.icons.palette import (
    BLACK,
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    INK,
    LEATHER,
    LINEN,
    OAK,
    RED,
    ROPE,
    STEEL,
    WHITE,
    WOOD,
    blend,
)
from sprites.career.icons.relief import Relief
from sprites.career.icons.shapes import (
    blob,
    box,
    dots,
    hoop,
    line,
    oval,
    polar,
    poly,
    spline,
    union,
)
from sprites.career.people.heads import Head, Piece

Sitter = tuple[Head, list[Piece], list[Piece]]  # what is worn below the head, and held before it

SHOULDERS = blob("-9,-5! 0,1 9,-5! 28,3 38,12 42,40! -42,40! -38,12 -28,3")
_ARMOUR = "#8d99a8"
_FRONTS = SHOULDERS - poly("-10,-8 10,-8 8,16 5,42 -5,42 -8,16")


def _sleeves(art: Relief) -> None:
    art.paint(line("29,6 28,17 30,30; 33,16 35,22 35,28", 0.3, 1.2, 0.6).paired(), INK, 0.35)


def shirt(cloth: str, stripes: str = "", vest: str = "") -> Piece:
    def paint(art: Relief) -> None:
        art.add(SHOULDERS - poly("-8,-5 8,-5 0,14"), cloth)
        if stripes:
            art.paint(
                union(line([(-44, y), (0, y + 3), (44, y)], 2.6) for y in range(2, 30, 6)), stripes
            )
        _sleeves(art)
        if vest:
            art.add(_FRONTS - oval(39, 16, 13, 24).paired(), vest, 0.7)
            art.add(dots("10.5,17 9.5,24", 1.3), BRASS)
        art.add(poly("9,-6 15,6 7,6 2,11").paired(), cloth, 0.6)

    return paint


def coat(
    cloth: str, facings: str, under: str = LINEN, stock: str = WHITE, print_: str = ""
) -> Piece:
    def paint(art: Relief) -> None:
        art.add(SHOULDERS, under)
        art.add(_FRONTS, cloth)
        if print_:
            for n, y in enumerate(range(3, 30, 6)):
                for x in range(-40 + n % 2 * 4, 42, 8):
                    art.paint(
                        dots([polar(1.4, a * 72, x, y) for a in range(5)], 1),
                        BLUE if n % 2 else print_,
                    )
        _sleeves(art)
        art.add(poly("10,-6 19,1 17,6 20,9 14,40 5,40 8,14").paired(), facings, 0.6, 0.15)
        art.add(dots("14,11 13,18 11.8,25", 1.6).paired(), GOLD)
        art.add(line("-8,-3 0,1 8,-3", 5), stock)
        for y, half in ((20, 5), (14, 6.5), (8, 5)):
            art.add(
                blob([(-2, y - 7), (2, y - 7), (half, y + 1), (0, y + 3), (-half, y + 1)]), stock
            )
            art.paint(line([(1.2, y - 4), (half / 2, y + 2)], 0.2, 0.7).paired(), INK, 0.3)

    return paint


def baldric(colour: str) -> Piece:
    def paint(art: Relief) -> None:
        art.add(line("-24,4 -8,18 12,34", 7), colour, 0.6)
        with art.at(-12, 15, 42):
            art.add(box(-3.5, -5, 3.5, 5, 1) - box(-2, -3.4, 2, 3.4), GOLD)

    return paint


def neckerchief(colour: str) -> Piece:
    def paint(art: Relief) -> None:
        art.add(line("0,7 -4,13 -6,20; 1,7 6,12 8,17", 2, 5.5, 1), colour)
        art.add(line("-9,-3 0,6", 5, 4).paired(), colour)
        art.add(oval(0, 6.5, 2.8), colour)

    return paint


def apron(colour: str) -> Piece:
    def paint(art: Relief) -> None:
        art.add(line("13,-2 14,16", 3).paired(), colour)
        art.plate(poly("-17,14 17,14 20,40 -20,40"), colour)
        art.add(dots("14,17", 1.3).paired(), BRASS)

    return paint


def holding(thing: Piece, x: float, y: float, scale: float, turn: float = 0) -> Piece:
    """An icon, with its middle at x and y."""

    def paint(art: Relief) -> None:
        with art.at(x, y, turn, scale), art.at(-50, -50):
            thing(art)

    return paint


def pistols(art: Relief) -> None:
    for wide in (1, -1):
        with art.at(0, 0, wide=wide):
            art.add(line("24,4 21,32", 6), LEATHER)
            art.add(line("15,31 26,16 33,13", 4, 4, 6), WOOD)
            art.add(line("13,30 22,17", 2.2) | dots("22,14", 1.5), STEEL)
            art.add(dots("34,13", 3.2), BRASS)


def fuses(art: Relief) -> None:
    for wide in (1, -1):
        with art.at(0, 0, wide=wide):
            for x, y in ((29, -21), (25, -4)):
                art.add(line([(15, y + 2), (x - 5, y + 3), (x, y)], 1.8), ROPE)
                smoke = [(x, y), (x + 6, y - 5), (x + 5, y - 12), (x + 11, y - 20)]
                art.glow(line(smoke, 1, 4, 6, 2), "#b4b0ae", 0.85, 1)
                art.glow(oval(x, y, 3), "#ff5a14", blur=1.2)
                art.glow(oval(x, y, 1.4), "#ffeca0", blur=0.3)
            art.add(line("5,15 9,15", 2.4), RED)


def parrot(art: Relief) -> None:
    with art.at(34, -4):
        art.add(line("2,6 7,26", 6, 2), BLUE)
        art.add(line("-1,-12 0,-2 2,8", 10, 13, 8), RED)
        art.paint(oval(-3, -12, 2.8), WHITE)
        art.paint(oval(-3, -12.4, 1), INK)
        art.add(blob("-5,-14! -9.5,-12 -9,-6.5! -5,-9"), GOLD)
        art.add(line("3,-4 4,4 6,13", 6, 8, 1), GREEN)


def rose(art: Relief) -> None:
    art.add(line("25,14 20,22; 25,14 33,19", 1, 4, 1), GREEN)
    art.add(dots([polar(3, n * 72, 26, 12) for n in range(5)], 3), RED)
    art.add(oval(26, 12, 2.6), RED)


def chain(art: Relief) -> None:
    for x, y in spline("-24,4 -16,16 0,22 16,16 24,4")[::4]:
        art.add(hoop(x, y, 2.4, 2.4, 1.4), GOLD)
    art.add(oval(0, 22, 5), GOLD)
    art.add(oval(0, 22, 2.8), RED, gloss=1)


def beads(colour: str) -> Piece:
    def paint(art: Relief) -> None:
        for x, y in spline("-11,-1 -8,7 0,11 8,7 11,-1")[::4]:
            art.add(oval(x, y, 1.6), colour, gloss=0.8)
        art.add(oval(0, 15, 2.6, 3.4), GOLD)

    return paint


def gown(art: Relief) -> None:
    art.add(SHOULDERS - oval(0, 0, 24, 20), "#2c8c8c", gloss=0.3)
    _sleeves(art)
    for x, y in spline("-24,3 -17,15 0,21 17,15 24,3")[::3]:
        art.add(oval(x, y, 2.8), WHITE, 0.6)


def mantle(art: Relief) -> None:
    art.add(blob("-14,-3! -30,3 -39,13 -43,40! 26,40! 2,20"), LINEN)
    art.paint(line("-18,0 -2,22 20,39", 6), "#b03a24")
    art.paint(dots(spline("-18,0 -2,22 20,39")[::3].tolist(), 1.2), GOLD)


def bow(art: Relief) -> None:
    art.add(line("33,-56 33,30", 0.6), LINEN)
    art.add(line("33,-56 41,-34 43,-8 39,30", 1.6, 3.4, 3.6), WOOD)


def cuirass(art: Relief) -> None:
    art.add(SHOULDERS, _ARMOUR, gloss=1)
    for y in (22, 15, 8):
        art.add(
            blob([(24, y - 6), (34, y - 4), (42, y + 7), (30, y + 5)]).paired(), _ARMOUR, gloss=1
        )
    art.add(blob("-12,-4! 0,2 12,-4! 14,7 0,15 -14,7"), GOLD)
    art.add(line("-23,5 -6,22 12,34", 8), RED)


def morion(art: Relief) -> None:
    art.add(line("-4,-28 -16,-33 -25,-26", 4, 9, 2), RED)
    art.add(blob("-18,-11! -14,-25 0,-34! 14,-25 18,-11!"), _ARMOUR, gloss=1)
    art.add(line("1,-34 2,-16", 2.4), GOLD)
    art.add(blob("-30,-21! -17,-15 0,-15 17,-15 30,-21! 20,-9 0,-9 -20,-9"), _ARMOUR, gloss=1)
    art.add(dots("-12,-18 -4,-18 4,-18 12,-18", 1.2), GOLD)


def dagger(art: Relief) -> None:
    with art.at(31, 14, 14):
        art.add(blob("-3,0! -3,-18 0,-32! 3,-18 3,0!"), STEEL)
        art.add(line("0,0 0,14", 4), LEATHER)
        art.add(line("-7,-1 0,1 7,-1", 2.6), GOLD)


def saw(art: Relief) -> None:
    with art.at(31, 12, 10):
        teeth = [(7 + n * 0.12 + n % 2 * 2.2, n * 2 - 44) for n in range(22)]
        art.plate(poly([(-1, -44), *teeth, (-3, -1)]), STEEL)
        art.add(box(-4, -3, 11, 14, 4) - box(0, 3, 7, 9, 2), OAK)


def mallet(art: Relief) -> None:
    with art.at(-32, 0, -14):
        art.add(line("0,0 0,30", 3.6), OAK)
        art.add(box(-9, -7, 9, 4, 2), WOOD)


def drum(art: Relief) -> None:
    art.add(box(12, 11, 46, 34), BLUE)
    art.paint(line("13,15! 18,30! 23,17! 29,30! 35,17! 40,30! 45,15!", 1.2), WHITE)
    art.add(oval(29, 12, 18, 7), RED)
    art.plate(oval(29, 10.4, 16, 5), LINEN)
    art.add(line("25,8 41,-13; 33,8 25,-14", 2) | dots("25,8 33,8", 2), OAK)


def linstock(art: Relief) -> None:
    art.add(line("33,30 37,-22", 3.2), WOOD)
    art.add(line("33,0 38,-4 33,-9 39,-14 35,-21 39,-29", 2), ROPE)
    art.glow(oval(39, -30, 3.6), "#ff5a14", blur=1.5)
    art.glow(oval(39, -30, 1.7), "#ffeca0", blur=0.4)


def needle(art: Relief) -> None:
    art.add(line("30,22 39,-20", 0.6, 2.6, 2.6) | hoop(39.6, -23, 2.2, 4.4, 1.2), STEEL)
    art.add(line("40,-24 46,-16 42,-2 45,8 38,18", 1.2), RED)


def patch(art: Relief) -> None:
    art.add(line("-18,-11 7,-2 15,2", 1.5), BLACK)
    art.add(blob("2,-3! 12.5,-2.4! 11.6,3.4 7,5.4 3,3"), BLACK, gloss=0.2)


def scar(art: Relief) -> None:
    art.paint(line("-10,-10 -8.6,-3; -8,3 -8.6,7 -11,13", 0.5, 1.3, 0.4), "#9c3c34", 0.85)


def soot(art: Relief) -> None:
    art.paint(line("-14,6 -8,8; 4,-9 12,-8; 10,6 14,9", 3), INK, 0.45, 1)


def spectacles(art: Relief) -> None:
    art.add((hoop(7.2, 0.6, 5.4, 5, 0.9) | line("0,-1 2,0; 12.4,0 15,-1", 0.9)).paired(), BRASS)


def mask(art: Relief) -> None:
    cloth = blob("0,-4 9,-6 17,-6! 14,3 7,5.6 0,2.4").paired()
    art.add(cloth - oval(7.2, -0.1, 4.2, 2.4).paired(), blend(BLACK, BLUE, 0.1), 0.6, 0.2)
