"""Paint clothes and props for portraits. The throat is at the origin, and the frame ends at 28."""

from dataclasses import astuple, dataclass

from sprites.career.icons.canvas import ReliefCanvas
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
from sprites.career.people.heads import Head, Painter

Character = tuple[Head, list[Painter], list[Painter]]  # a head, its clothes, and what it holds

SHOULDERS = blob("-9,-5! 0,1 9,-5! 28,3 38,12 42,40! -42,40! -38,12 -28,3")
_ARMOUR = "#8d99a8"
_FRONTS = SHOULDERS - poly("-10,-8 10,-8 8,16 5,42 -5,42 -8,16")


def _sleeves(canvas: ReliefCanvas) -> None:
    canvas.paint(line("29,6 28,17 30,30; 33,16 35,22 35,28", 0.3, 1.2, 0.6).mirrored(), INK, 0.35)


def shirt(cloth: str, stripes: str = "", vest: str = "") -> Painter:
    def paint(canvas: ReliefCanvas) -> None:
        canvas.add(SHOULDERS - poly("-8,-5 8,-5 0,14"), cloth)
        if stripes:
            canvas.paint(
                union(line([(-44, y), (0, y + 3), (44, y)], 2.6) for y in range(2, 30, 6)), stripes
            )
        _sleeves(canvas)
        if vest:
            canvas.add(_FRONTS - oval(39, 16, 13, 24).mirrored(), vest, 0.7)
            canvas.add(dots("10.5,17 9.5,24", 1.3), BRASS)
        canvas.add(poly("9,-6 15,6 7,6 2,11").mirrored(), cloth, 0.6)

    return paint


@dataclass(frozen=True)
class Coat:
    """Paints a coat, and keeps its colours so that a fighting figure can wear the same one."""

    cloth: str
    facings: str
    under: str = LINEN
    stock: str = WHITE
    print_: str = ""

    def __call__(self, canvas: ReliefCanvas) -> None:
        cloth, facings, under, stock, print_ = astuple(self)
        canvas.add(SHOULDERS, under)
        canvas.add(_FRONTS, cloth)
        if print_:
            for n, y in enumerate(range(3, 30, 6)):
                for x in range(-40 + n % 2 * 4, 42, 8):
                    canvas.paint(
                        dots([polar(1.4, a * 72, x, y) for a in range(5)], 1),
                        BLUE if n % 2 else print_,
                    )
        _sleeves(canvas)
        canvas.add(poly("10,-6 19,1 17,6 20,9 14,40 5,40 8,14").mirrored(), facings, 0.6, 0.15)
        canvas.add(dots("14,11 13,18 11.8,25", 1.6).mirrored(), GOLD)
        canvas.add(line("-8,-3 0,1 8,-3", 5), stock)
        for y, half in ((20, 5), (14, 6.5), (8, 5)):
            canvas.add(
                blob([(-2, y - 7), (2, y - 7), (half, y + 1), (0, y + 3), (-half, y + 1)]), stock
            )
            canvas.paint(line([(1.2, y - 4), (half / 2, y + 2)], 0.2, 0.7).mirrored(), INK, 0.3)


def baldric(colour: str) -> Painter:
    def paint(canvas: ReliefCanvas) -> None:
        canvas.add(line("-24,4 -8,18 12,34", 7), colour, 0.6)
        with canvas.transform(-12, 15, 42):
            canvas.add(box(-3.5, -5, 3.5, 5, 1) - box(-2, -3.4, 2, 3.4), GOLD)

    return paint


def neckerchief(colour: str) -> Painter:
    def paint(canvas: ReliefCanvas) -> None:
        canvas.add(line("0,7 -4,13 -6,20; 1,7 6,12 8,17", 2, 5.5, 1), colour)
        canvas.add(line("-9,-3 0,6", 5, 4).mirrored(), colour)
        canvas.add(oval(0, 6.5, 2.8), colour)

    return paint


def apron(colour: str) -> Painter:
    def paint(canvas: ReliefCanvas) -> None:
        canvas.add(line("13,-2 14,16", 3).mirrored(), colour)
        canvas.plate(poly("-17,14 17,14 20,40 -20,40"), colour)
        canvas.add(dots("14,17", 1.3).mirrored(), BRASS)

    return paint


def holding(thing: Painter, x: float, y: float, scale: float, turn: float = 0) -> Painter:
    """Return a function that paints an icon centred on x and y."""

    def paint(canvas: ReliefCanvas) -> None:
        with canvas.transform(x, y, turn, scale), canvas.transform(-50, -50):
            thing(canvas)

    return paint


def pistols(canvas: ReliefCanvas) -> None:
    for wide in (1, -1):
        with canvas.transform(0, 0, wide=wide):
            canvas.add(line("24,4 21,32", 6), LEATHER)
            canvas.add(line("15,31 26,16 33,13", 4, 4, 6), WOOD)
            canvas.add(line("13,30 22,17", 2.2) | dots("22,14", 1.5), STEEL)
            canvas.add(dots("34,13", 3.2), BRASS)


def fuses(canvas: ReliefCanvas) -> None:
    for wide in (1, -1):
        with canvas.transform(0, 0, wide=wide):
            for x, y in ((29, -21), (25, -4)):
                canvas.add(line([(15, y + 2), (x - 5, y + 3), (x, y)], 1.8), ROPE)
                smoke = [(x, y), (x + 6, y - 5), (x + 5, y - 12), (x + 11, y - 20)]
                canvas.glow(line(smoke, 1, 4, 6, 2), "#b4b0ae", 0.85, 1)
                canvas.glow(oval(x, y, 3), "#ff5a14", blur=1.2)
                canvas.glow(oval(x, y, 1.4), "#ffeca0", blur=0.3)
            canvas.add(line("5,15 9,15", 2.4), RED)


def parrot(canvas: ReliefCanvas) -> None:
    with canvas.transform(34, -4):
        canvas.add(line("2,6 7,26", 6, 2), BLUE)
        canvas.add(line("-1,-12 0,-2 2,8", 10, 13, 8), RED)
        canvas.paint(oval(-3, -12, 2.8), WHITE)
        canvas.paint(oval(-3, -12.4, 1), INK)
        canvas.add(blob("-5,-14! -9.5,-12 -9,-6.5! -5,-9"), GOLD)
        canvas.add(line("3,-4 4,4 6,13", 6, 8, 1), GREEN)


def rose(canvas: ReliefCanvas) -> None:
    canvas.add(line("25,14 20,22; 25,14 33,19", 1, 4, 1), GREEN)
    canvas.add(dots([polar(3, n * 72, 26, 12) for n in range(5)], 3), RED)
    canvas.add(oval(26, 12, 2.6), RED)


def chain(canvas: ReliefCanvas) -> None:
    for x, y in spline("-24,4 -16,16 0,22 16,16 24,4")[::4]:
        canvas.add(hoop(x, y, 2.4, 2.4, 1.4), GOLD)
    canvas.add(oval(0, 22, 5), GOLD)
    canvas.add(oval(0, 22, 2.8), RED, gloss=1)


def beads(colour: str) -> Painter:
    def paint(canvas: ReliefCanvas) -> None:
        for x, y in spline("-11,-1 -8,7 0,11 8,7 11,-1")[::4]:
            canvas.add(oval(x, y, 1.6), colour, gloss=0.8)
        canvas.add(oval(0, 15, 2.6, 3.4), GOLD)

    return paint


def gown(canvas: ReliefCanvas) -> None:
    canvas.add(SHOULDERS - oval(0, 0, 24, 20), "#2c8c8c", gloss=0.3)
    _sleeves(canvas)
    for x, y in spline("-24,3 -17,15 0,21 17,15 24,3")[::3]:
        canvas.add(oval(x, y, 2.8), WHITE, 0.6)


def mantle(canvas: ReliefCanvas) -> None:
    canvas.add(blob("-14,-3! -30,3 -39,13 -43,40! 26,40! 2,20"), LINEN)
    canvas.paint(line("-18,0 -2,22 20,39", 6), "#b03a24")
    canvas.paint(dots(spline("-18,0 -2,22 20,39")[::3].tolist(), 1.2), GOLD)


def bow(canvas: ReliefCanvas) -> None:
    canvas.add(line("33,-56 33,30", 0.6), LINEN)
    canvas.add(line("33,-56 41,-34 43,-8 39,30", 1.6, 3.4, 3.6), WOOD)


def cuirass(canvas: ReliefCanvas) -> None:
    canvas.add(SHOULDERS, _ARMOUR, gloss=1)
    for y in (22, 15, 8):
        canvas.add(
            blob([(24, y - 6), (34, y - 4), (42, y + 7), (30, y + 5)]).mirrored(), _ARMOUR, gloss=1
        )
    canvas.add(blob("-12,-4! 0,2 12,-4! 14,7 0,15 -14,7"), GOLD)
    canvas.add(line("-23,5 -6,22 12,34", 8), RED)


def morion(canvas: ReliefCanvas) -> None:
    canvas.add(line("-4,-28 -16,-33 -25,-26", 4, 9, 2), RED)
    canvas.add(blob("-18,-11! -14,-25 0,-34! 14,-25 18,-11!"), _ARMOUR, gloss=1)
    canvas.add(line("1,-34 2,-16", 2.4), GOLD)
    canvas.add(blob("-30,-21! -17,-15 0,-15 17,-15 30,-21! 20,-9 0,-9 -20,-9"), _ARMOUR, gloss=1)
    canvas.add(dots("-12,-18 -4,-18 4,-18 12,-18", 1.2), GOLD)


def dagger(canvas: ReliefCanvas) -> None:
    with canvas.transform(31, 14, 14):
        canvas.add(blob("-3,0! -3,-18 0,-32! 3,-18 3,0!"), STEEL)
        canvas.add(line("0,0 0,14", 4), LEATHER)
        canvas.add(line("-7,-1 0,1 7,-1", 2.6), GOLD)


def saw(canvas: ReliefCanvas) -> None:
    with canvas.transform(31, 12, 10):
        teeth = [(7 + n * 0.12 + n % 2 * 2.2, n * 2 - 44) for n in range(22)]
        canvas.plate(poly([(-1, -44), *teeth, (-3, -1)]), STEEL)
        canvas.add(box(-4, -3, 11, 14, 4) - box(0, 3, 7, 9, 2), OAK)


def mallet(canvas: ReliefCanvas) -> None:
    with canvas.transform(-32, 0, -14):
        canvas.add(line("0,0 0,30", 3.6), OAK)
        canvas.add(box(-9, -7, 9, 4, 2), WOOD)


def drum(canvas: ReliefCanvas) -> None:
    canvas.add(box(12, 11, 46, 34), BLUE)
    canvas.paint(line("13,15! 18,30! 23,17! 29,30! 35,17! 40,30! 45,15!", 1.2), WHITE)
    canvas.add(oval(29, 12, 18, 7), RED)
    canvas.plate(oval(29, 10.4, 16, 5), LINEN)
    canvas.add(line("25,8 41,-13; 33,8 25,-14", 2) | dots("25,8 33,8", 2), OAK)


def linstock(canvas: ReliefCanvas) -> None:
    canvas.add(line("33,30 37,-22", 3.2), WOOD)
    canvas.add(line("33,0 38,-4 33,-9 39,-14 35,-21 39,-29", 2), ROPE)
    canvas.glow(oval(39, -30, 3.6), "#ff5a14", blur=1.5)
    canvas.glow(oval(39, -30, 1.7), "#ffeca0", blur=0.4)


def needle(canvas: ReliefCanvas) -> None:
    canvas.add(line("30,22 39,-20", 0.6, 2.6, 2.6) | hoop(39.6, -23, 2.2, 4.4, 1.2), STEEL)
    canvas.add(line("40,-24 46,-16 42,-2 45,8 38,18", 1.2), RED)


def patch(canvas: ReliefCanvas) -> None:
    canvas.add(line("-18,-11 7,-2 15,2", 1.5), BLACK)
    canvas.add(blob("2,-3! 12.5,-2.4! 11.6,3.4 7,5.4 3,3"), BLACK, gloss=0.2)


def scar(canvas: ReliefCanvas) -> None:
    canvas.paint(line("-10,-10 -8.6,-3; -8,3 -8.6,7 -11,13", 0.5, 1.3, 0.4), "#9c3c34", 0.85)


def soot(canvas: ReliefCanvas) -> None:
    canvas.paint(line("-14,6 -8,8; 4,-9 12,-8; 10,6 14,9", 3), INK, 0.45, 1)


def spectacles(canvas: ReliefCanvas) -> None:
    canvas.add(
        (hoop(7.2, 0.6, 5.4, 5, 0.9) | line("0,-1 2,0; 12.4,0 15,-1", 0.9)).mirrored(), BRASS
    )


def mask(canvas: ReliefCanvas) -> None:
    cloth = blob("0,-4 9,-6 17,-6! 14,3 7,5.6 0,2.4").mirrored()
    canvas.add(cloth - oval(7.2, -0.1, 4.2, 2.4).mirrored(), blend(BLACK, BLUE, 0.1), 0.6, 0.2)
