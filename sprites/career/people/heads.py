"""Paint heads, for both portraits and fighting figures.

A head is about 34 wide and 48 high, with the origin between its eyes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.palette import BLACK, GOLD, INK, WHITE, blend
from sprites.career.icons.relics import cranium
from sprites.career.icons.shapes import Shape, blob, dots, hoop, line, oval, spline, union

Painter = Callable[[ReliefCanvas], None]

PALE, FAIR, TAN, OLIVE = "#f8cba6", "#f2b98c", "#e0a271", "#c9915e"
COPPER, BROWN, DARK = "#b8764a", "#9a6240", "#855438"
RAVEN, CHESTNUT, GINGER, BLOND = "#39323a", "#5f3a22", "#b4552a", "#d9ae5c"
GREY, POWDERED = "#aaa8a6", "#ebe7e0"
SPECTRE = "#c8f2d2"
BLUE_EYES, GREEN_EYES = "#4a84b4", "#55854a"


@dataclass(frozen=True)
class Head:
    skin: str = TAN
    hair: str = CHESTNUT
    cut: Literal["bald", "short", "queue", "rolls", "long", "curls", "wig"] = "short"
    beard: Literal["", "stubble", "moustache", "goatee", "whiskers", "full", "great"] = ""
    hat: Painter | None = None
    eyes: str = "#5a3a1e"
    wide: float = 1
    jaw: float = 12.5  # half its width
    chin: float = 24  # how far below the eyes
    nose: tuple[float, float] = (3.4, 9)  # half its width, and its length
    lids: float = 2.2  # how far they are open
    frown: float = 0.5  # below zero, the brows lift
    smile: float = 0
    shout: bool = False
    lips: float = 1
    age: float = 0  # the depth of the wrinkles, up to 1
    woman: bool = False
    earring: bool = False
    marks: Painter | None = None  # over the face: a patch, a scar, spectacles
    skull: bool = False

    @property
    def shade(self) -> str:
        return blend(self.skin, "#4a160c", 0.6)


def paint_back_hair(canvas: ReliefCanvas, head: Head) -> None:
    """Paint the hair behind the head. It is a separate step so that shoulders can cover it."""
    if head.cut == "long":
        canvas.add(blob("0,-25 18,-18 23,6 26,28 18,35 -18,35 -26,28 -23,6 -18,-18"), head.hair)
        _paint_strands(
            canvas, head, line("19,-6 21,14 23,30; 16,10 17,24 19,34", 0.3, 1, 0.3).mirrored()
        )
    elif head.cut in ("queue", "rolls"):
        canvas.add(line("-12,4 -20,15 -24,30", 7, 8, 2), head.hair)
        canvas.add(blob("-19,14! -27,9 -26,18") | blob("-19,14! -12,18 -17,22"), BLACK)


def paint_face(canvas: ReliefCanvas, head: Head, turn: float = 1.8) -> None:
    """Paint the head, with its features `turn` units to the right of the middle."""
    if head.skull:
        _skull(canvas, head)
        return
    with canvas.transform(0, 0, wide=head.wide):
        for x in (-17 + turn * 0.2, 16.6 - turn * 0.4):
            canvas.add(oval(x, 3.5, 3, 5), head.skin)
            canvas.paint(oval(x, 3.5, 1.5, 3), head.shade, 0.5, 0.4)
        jaw, chin, lead = head.jaw, head.chin, turn * 0.7
        right = [(13, -17), (16.3, -3), (16, 7), (jaw + lead / 2, chin - 7), (5 + lead, chin - 0.6)]
        left = [
            (lead - 5, chin - 0.6),
            (lead / 2 - jaw, chin - 7),
            (-16, 7),
            (-16.3, -3),
            (-13, -17),
        ]
        canvas.add(blob([(0, -23), *right, *left]), head.skin, 0.62, 0.1)
        with canvas.transform(turn, 0, wide=1 - turn * 0.02):
            _complexion(canvas, head)
            _eyes(canvas, head)
            _mouth(canvas, head)
            _nose(canvas, head, turn)
            _beard(canvas, head)
            if head.marks:
                head.marks(canvas)
        _front_hair(canvas, head)
        if head.earring:
            canvas.add(hoop(-17.5, 11, 3.2, 3.8, 1.3), GOLD)
        if head.hat:
            head.hat(canvas)


def _skull(canvas: ReliefCanvas, head: Head) -> None:
    with canvas.transform(-19, -23, scale=0.47, wide=0.92):
        cranium(canvas, head.skin)
        if head.lids:
            canvas.glow(dots("37,49 68,49", 5), "#6cff9c", blur=1)
    if head.hat:
        head.hat(canvas)


def _complexion(canvas: ReliefCanvas, head: Head) -> None:
    canvas.paint(oval(7, -0.8, 5.5, 3.2).mirrored(), head.shade, 0.42, 1.3)
    canvas.paint(oval(10, 8, 4.5, 3.2).mirrored(), "#d8483c", 0.26, 2)
    canvas.paint(
        oval(-2, -10, 8, 3) | oval(-9, 5, 3, 1.3) | oval(0, head.chin - 4, 3, 1.5), WHITE, 0.2, 1.5
    )
    if not head.woman:
        canvas.paint(line("15,8 11,14 10,18", 3).mirrored(), head.shade, 0.22, 1.4)
    creases = line("4.5,9 7.5,12.5 8.5,16.5; 4,3.2 7.5,4.2 11,3; 12,0.5 14.5,2", 0.3, 0.8, 0.3)
    creases |= line("0,-9.5 5,-10 9,-9; 0,-12.5 7,-12.5", 0.7, 0.3)
    canvas.paint(creases.mirrored(), head.shade, 0.75 * head.age, 0.2)
    if head.beard in ("stubble", "goatee"):
        muzzle = blob("-19,3! -11,12 0,10.5 11,12 19,3! 16,30 -16,30")
        canvas.paint(muzzle, head.hair, 0.36 if head.beard == "stubble" else 0.15, 0.8)


def _eyes(canvas: ReliefCanvas, head: Head) -> None:
    lid = [(3.4, 0.6), (5.5, -head.lids * 0.8), (8.4, -head.lids * 0.85), (11, 0.2)]
    if head.lids <= 0:
        lid = [(3.4, 0), (5.5, 1.2), (8.4, 1.3), (11, 0)]
    else:
        white = blob([*lid, (7.3, 1.8)]).mirrored()
        canvas.paint(white, WHITE)
        canvas.paint(white & dots("-6.7,-0.2 7.4,-0.2", 2.05), head.eyes)
        canvas.paint(white & dots("-6.7,-0.2 7.4,-0.2", 1.05), INK)
        canvas.paint(dots("-7.4,-0.8 6.7,-0.8", 0.45), WHITE)
    lashes = (
        line([*lid, (12.2, -0.9)], 0.5, 1.2, 1.2, 0.4) if head.woman else line(lid, 0.5, 1, 0.7)
    )
    canvas.paint(lashes.mirrored(), INK)
    brow = [(2.8, -4.8 + head.frown * 1.4), (8.4, -5.6), (12.6, -4 - head.frown * 0.7)]
    thick = 1.2 if head.woman else 2.2
    canvas.paint(line(brow, thick, thick, 0.5).mirrored(), blend(head.hair, INK, 0.35))


def _nose(canvas: ReliefCanvas, head: Head, turn: float) -> None:
    (half, long), tip = head.nose, turn * 0.35
    canvas.paint(line([(1.9, -1), (half + tip, long - 1)], 1.2, 2.6), head.shade, 0.55, 0.6)
    canvas.paint(oval(tip + 0.6, long + 0.7, half, 1.3), head.shade, 0.65, 0.6)
    canvas.paint(oval(tip, long - 1.6, half * 0.75, 2), blend(head.skin, "#e0604c", 0.22), 1, 0.4)
    canvas.paint(line([(-0.5, -1), (tip - 0.6, long - 2.4)], 0.8, 1.8), WHITE, 0.36, 0.45)
    wing = [
        (half - 0.3, long - 2.6),
        (half + 0.2, long - 0.8),
        (half / 2, long - 0.1),
        (0, long + 0.7),
    ]
    with canvas.transform(tip, 0):
        canvas.paint(line(wing, 0.2, 0.8, 0.9, 0.3).mirrored(), blend(head.shade, INK, 0.4), 0.9)


def _mouth(canvas: ReliefCanvas, head: Head) -> None:
    colour = blend(head.skin, "#b02a34", 0.7 if head.woman else 0.36)
    half, lift = 4.8 if head.woman else 5.8, head.smile * 1.4
    with canvas.transform(0.3, head.nose[1] * 0.5 + head.chin * 0.44):
        corners = (-half, -lift * 0.7), (half, -lift * 1.2)
        bow = [(-1.5, -1.2 * head.lips), (0, -0.8 * head.lips), (1.5, -1.2 * head.lips)]
        canvas.paint(oval(0, 2.6 + head.lips * 1.4, 3.2, 0.8), head.shade, 0.45, 0.6)
        canvas.paint(
            blob([corners[0], *bow, corners[1], (2, 2.1 * head.lips), (-2, 2.1 * head.lips)]),
            colour,
        )
        canvas.paint(oval(-0.6, 1.3 * head.lips, 1.8, 0.4), WHITE, 0.3, 0.3)
        canvas.paint(line([corners[0], (0, 0.2), corners[1]], 0.6, 0.9, 0.6), "#451812")
        if head.shout:
            gape = oval(0, 1.2, half - 0.4, 4)
            canvas.paint(gape, "#451812")
            canvas.paint(gape & oval(0, -2.6, half, 2.2), WHITE)
        elif head.smile > 1:
            grin = blob([corners[0], (0, -1), corners[1], (3, 1.3), (-3, 1.3)])
            canvas.paint(grin, "#451812")
            canvas.paint(grin & oval(0, -1.4, half - 0.6, 2.3), WHITE)


def _paint_strands(canvas: ReliefCanvas, head: Head, strands: Shape) -> None:
    canvas.paint(strands, blend(head.hair, "#fff4e0" if head.hair != POWDERED else INK, 0.28))


def _beard(canvas: ReliefCanvas, head: Head) -> None:
    if head.beard in ("full", "great"):
        low = 46 if head.beard == "great" else 30
        side = [(18, 0), (19, 14), (low * 0.42, low - 9), (7, low - 2), (0, low)]
        mass = blob([*side, (-2, 20), (0, 11), (8, 11.5), (13.5, 8)]).mirrored(-0.5)
        canvas.add(mass - oval(0.3, 15.2, 5.4, 2.3), head.hair, 0.8)
        strands = (
            [(x, 23 - abs(x) * 0.6), (x * 1.1, low * 0.72), (x * 0.7, low - abs(x) * 0.4)]
            for x in range(-15, 16, 3)
        )
        _paint_strands(canvas, head, union(line(strand, 0.2, 0.8, 0.2) for strand in strands))
    elif head.beard == "goatee":
        tip = [(3, head.chin + 1), (0.5, head.chin + 5), (-3, head.chin + 1)]
        canvas.add(blob([(0, 19), (4, 20.5), *tip, (-4, 20.5)]), head.hair)
    elif head.beard == "whiskers":
        canvas.add(blob("-18,-3! -14.5,5 -9,13 -12,19 -18,13").mirrored(-1.2), head.hair)
    if head.beard not in ("", "stubble", "whiskers"):
        with canvas.transform(0.5, head.nose[1] - 9):
            if head.beard in ("full", "great"):
                canvas.add(line("1,11.8 5.5,12.8 9,17", 3, 3.6, 1).mirrored(), head.hair)
            else:
                canvas.add(
                    line("1,11.8 5,13 8.5,12.6 10.5,10", 2, 2.6, 1.4, 0.4).mirrored(), head.hair
                )


def _front_hair(canvas: ReliefCanvas, head: Head) -> None:
    if head.cut == "bald":
        return
    if head.cut in ("wig", "curls"):
        _curls(canvas, head)
        return
    hair = blob(
        "-17,3! -19,-10 -13,-22 0,-26 13,-22 18.5,-10 16.6,2! 14,-9 5,-14 -3,-17! -9,-12 -14,-8"
    )
    canvas.add(hair, head.hair, gloss=0.15)
    strands = "-2,-20 8,-18 16,-9; -1,-23 10,-21 16,-14; -5,-20 -12,-16 -17,-7"
    _paint_strands(canvas, head, line(strands, 0.3, 1, 0.3))
    if head.cut == "rolls":
        for y in (-11, -4, 3):
            canvas.add(line([(18, y), (21.5, y + 0.6)], 7.4).mirrored(), head.hair)
            _paint_strands(canvas, head, hoop(21.5, y + 0.6, 2, 2, 0.7).mirrored())
    elif head.cut == "long":
        canvas.add(line("15.5,-10 18.5,4 18,16 21,30", 4, 6, 5, 1).mirrored(), head.hair)
        _paint_strands(canvas, head, line("16,-8 18.5,4 18,16 20,27", 0.3, 0.9, 0.3).mirrored())


def _curls(canvas: ReliefCanvas, head: Head) -> None:
    """Paint a wig that falls to the chest in two rows, or curls that stop at the ears."""
    ranks = ["21,38 24,20 23,0 18,-18 5,-26", "15,36 18,18 18.5,0 14,-14 4,-19"]
    if head.cut == "curls":
        ranks = ["19,2 20,-8 16,-19 9,-24 2,-25", "17,-4 16,-10 12,-15 7,-18 2,-18"]
    for rank in ranks:
        for x, y in spline(rank)[3 :: 4 if head.cut == "wig" else 7]:
            canvas.add(oval(x, y, 5, 4.3).mirrored(), head.hair, 0.75)
            twist = [(x - 2.5, y + 1), (x, y - 1.6), (x + 2, y + 0.5), (x, y + 1.5)]
            _paint_strands(canvas, head, line(twist, 0.3, 0.9, 0.3).mirrored())
