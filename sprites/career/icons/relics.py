"""Paint the icons for a captain's belongings and tools."""

from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.cargo import flame, gem
from sprites.career.icons.palette import (
    BONE,
    BRASS,
    GOLD,
    INK,
    IRON,
    LEATHER,
    LINEN,
    NAVY,
    OAK,
    RED,
    ROPE,
    STEEL,
    WHITE,
    WOOD,
)
from sprites.career.icons.shapes import blob, box, dots, hoop, line, oval, polar, poly, star


def clay_pipe(canvas: ReliefCanvas) -> None:
    canvas.add(line("74,36 67,26 77,16 71,5", 3, 9, 7, 2), "#b9c3cc", 0.5)
    canvas.add(line("4,40 26,56 48,78 68,82", 5, 8, 13), LINEN)
    canvas.paint(dots("4,40", 13), RED)
    canvas.add(blob("58,46! 92,46! 90,70 78,87! 77,95! 69,95! 67,87! 57,74"), LINEN)
    canvas.paint(line("57,56 75,61 92,56", 3), OAK)
    canvas.plate(oval(75, 46, 17, 7), WHITE)
    canvas.paint(oval(75, 46, 13, 4.5), LEATHER)
    canvas.paint(oval(75, 47, 8, 3), "#ff7a1c", blur=1)


def compass(canvas: ReliefCanvas) -> None:
    canvas.add(hoop(50, 9, 10, 10, 4.5), GOLD)
    canvas.add(oval(50, 57, 38), LINEN, 0.3)
    canvas.paint(star(50, 57, 24, 9, 8), OAK)
    canvas.paint(star(50, 57, 33, 7, 4), NAVY)
    canvas.add(hoop(50, 57, 42, 42, 9), GOLD)
    with canvas.transform(50, 57, 38):
        canvas.plate(poly("-7,0 0,-32 7,0"), RED)
        canvas.plate(poly("-7,0 0,32 7,0"), STEEL)
        canvas.add(oval(0, 0, 4.5), GOLD)


def sabre(canvas: ReliefCanvas) -> None:
    """Paint a sabre that points up, with its grip at the origin."""
    canvas.add(blob("-5,-10! -6,-42 -3,-70 7,-96! 12,-68 8,-40 5,-10!"), STEEL, 0.6)
    canvas.paint(line("-1,-14 -1,-44 3,-74", 2.4, 1), IRON, 0.7)
    canvas.add(line("0,-8 0,12", 8), LEATHER)
    canvas.add(line("-13,-13 0,-10 13,-8 15,5 2,15", 5.5, 6, 4) | dots("0,15", 5.5), GOLD)


def cutlass(canvas: ReliefCanvas) -> None:
    with canvas.transform(18, 80, 41, 1.1, wide=1.25):
        sabre(canvas)


def swords(canvas: ReliefCanvas) -> None:
    for side in (1, -1):
        with canvas.transform(50 - 30 * side, 80, 40 * side, wide=side):
            sabre(canvas)


def crucifix(canvas: ReliefCanvas) -> None:
    buds = dots("44,9 50,4 13,30 8,36 13,42 44,92 50,97", 5.5).mirrored(50)
    canvas.add(box(42, 8, 58, 92) | box(12, 28, 88, 44) | buds, GOLD, bevel=2)
    canvas.paint(line("50,14 50,86; 18,36 82,36", 4), "#a86a14")
    canvas.add(dots("50,36", 11), GOLD)
    canvas.add(dots("50,36", 7.5), RED, gloss=1)


def medicine(canvas: ReliefCanvas) -> None:
    canvas.add(box(40, 2, 60, 18, 3), OAK)
    canvas.add(box(38, 16, 62, 36) | box(20, 30, 80, 98, 15), "#3aa6a0", gloss=0.8)
    canvas.paint(box(0, 0, 100, 42), "#bfe6e0", 0.8)
    canvas.add(box(33, 14, 67, 22, 4), "#bfe6e0", gloss=0.8)
    canvas.plate(box(29, 47, 71, 88, 6), LINEN)
    canvas.paint(box(45, 52, 55, 83) | box(34, 62, 66, 72), "#237a3c")


def ring(canvas: ReliefCanvas) -> None:
    canvas.add(hoop(50, 65, 33, 33, 10), GOLD)
    canvas.add(poly("29,24 71,24 62,43 38,43"), GOLD)
    with canvas.transform(50, 20, scale=0.7, wide=1.15):
        gem(canvas, "#20b868")


def skeleton_key(canvas: ReliefCanvas) -> None:
    with canvas.transform(50, 50, -42):
        canvas.plate(poly("0,30 22,30 22,38 13,38 13,44 22,44 22,53 0,53"), BRASS)
        canvas.add(line("0,-14 0,56", 9), BRASS)
        canvas.add(line("-7,-4 7,-4", 6), GOLD)
        with canvas.transform(-25, -60, scale=0.5):
            cranium(canvas, GOLD)


def cranium(canvas: ReliefCanvas, colour: str = BONE) -> None:
    canvas.add(blob("29,68! 71,68! 68,90 50,98 32,90"), colour)
    canvas.add(
        blob("50,3 78,12 88,40 83,56 83,66 70,72 67,82! 33,82! 30,72 17,66 17,56 12,40 22,12"),
        colour,
    )
    canvas.paint(blob("23,42 34,39 45,46 41,57 28,58").mirrored(50), INK)
    canvas.paint(blob("50,55! 57,69 50,68! 43,69"), INK)
    canvas.paint(line("41,75 41,82; 50,75 50,82; 59,75 59,82; 60,6 56,16 62,22", 2), LEATHER)


def skull(canvas: ReliefCanvas) -> None:
    canvas.add((line("10,54 90,92", 9) | dots("7,58 12,48 88,98 93,88", 6.5)).mirrored(50), BONE)
    with canvas.transform(9, 2, scale=0.82):
        cranium(canvas)


def spyglass(canvas: ReliefCanvas) -> None:
    with canvas.transform(50, 50, -38):
        for left, right, half, colour in (
            (-56, -26, 7, BRASS),
            (-60, -53, 9, GOLD),
            (-30, 4, 10, BRASS),
            (-32, -26, 12, GOLD),
            (0, 48, 14, "#8a3a22"),
            (-2, 6, 15.5, GOLD),
            (42, 54, 17, GOLD),
        ):
            canvas.add(box(left, -half, right, half, 2), colour)
        canvas.add(oval(54, 0, 6, 14.5), "#8fd6f4", gloss=1)


def treasure_map(canvas: ReliefCanvas) -> None:
    canvas.add(
        blob("4,16! 34,9! 64,16! 96,9! 93,40! 88,45! 95,50! 96,84! 64,91! 34,84! 4,91! 7,60"),
        "#f0d9a0",
        0.5,
    )
    canvas.paint(blob("16,34 34,22 56,29 80,24 86,50 82,76 56,80 40,68 18,72"), "#5aa8c0", 0.8, 1)
    canvas.paint(blob("21,37 35,27 56,34 77,29 81,50 78,72 57,75 41,63 22,67"), "#b4c070")
    canvas.paint(box(34, 0, 64, 100), LEATHER, 0.14)
    canvas.paint(dots("25,58 29,49 36,42 45,42 51,48", 2.6), LEATHER)
    canvas.paint(line("57,45 77,67", 7).mirrored(67), RED)


def shrunken_head(canvas: ReliefCanvas) -> None:
    canvas.add(line("50,36 30,14 38,2 62,2 70,14 50,36", 4), ROPE)
    canvas.add(line("42,36 24,48 17,82; 40,38 27,60 27,90", 9, 11, 2).mirrored(50), OAK)
    canvas.add(blob("50,34 70,42 74,64 64,89 50,97 36,89 26,64 30,42"), "#93ab72")
    canvas.paint(oval(39, 60, 8, 6).mirrored(50), "#2c4228")
    canvas.paint(line("33,60 39,62 45,60", 2.6).mirrored(50), BONE)
    canvas.paint(line("38,82 62,82", 3.5), INK)
    canvas.paint(line("43,78 43,87; 50,78 50,87; 57,78 57,87", 2), BONE)
    canvas.add(poly("48,56 52,56 56,73 44,73"), "#93ab72")
    canvas.add(line("30,47 50,43 70,47", 6), RED)
    canvas.add(dots("50,30", 6.5) | dots("25,72", 4.5).mirrored(50), "#2fb0a8", gloss=0.7)


def dice(canvas: ReliefCanvas) -> None:
    for x, y, turn, colour, pips, spots in (
        (66, 36, 16, RED, WHITE, "-11,-11 0,0 11,11"),
        (30, 70, -12, WHITE, INK, "-11,-11 11,-11 0,0 -11,11 11,11"),
    ):
        with canvas.transform(x, y, turn):
            canvas.plate(poly("-21,-20 -10,-31 30,-31 31,-29 31,10 20,21"), colour)
            canvas.paint(poly("20,-20 33,-33 33,12 20,24"), INK, 0.35)
            canvas.paint(oval(5, -26.5, 5, 2.2) | oval(27, -13, 2, 4) | oval(26, 5, 2, 4), pips)
            canvas.plate(box(-22, -22, 22, 22, 5), colour, 0.3)
            canvas.paint(dots(spots, 4.6), pips)


def grapnel(canvas: ReliefCanvas) -> None:
    with canvas.transform(62, 42, 32):
        canvas.add(line("0,42 4,52 20,50 28,36 22,24", 5.5), ROPE)
        canvas.add(line("0,-18 -12,-34 -29,-30 -34,-14 -28,2", 8, 9, 8, 1).mirrored(), STEEL)
        canvas.add(line("0,-26 0,30", 9) | hoop(0, 37, 9, 9, 4.5), STEEL)
        canvas.add(line("0,-24 4,-40 12,-36 14,-20 10,-6", 8, 9, 7, 1), STEEL)


def anchor(canvas: ReliefCanvas) -> None:
    arms = line("50,91 28,84 13,64", 12, 7) | poly("6,48 28,66 5,74")
    canvas.add(
        arms.mirrored(50) | line("50,18 50,92", 9, 12) | hoop(50, 11, 11, 11, 5),
        "#8795a8",
        gloss=0.9,
    )
    canvas.add(box(22, 26, 78, 36, 3), OAK)
    canvas.paint(box(30, 20, 34, 40).mirrored(50), LEATHER)
    canvas.add(line("42,50 58,44; 42,60 58,54; 42,70 58,64", 4.5), ROPE)


def wheel(canvas: ReliefCanvas) -> None:
    for n in range(8):
        with canvas.transform(50, 50, n * 45):
            canvas.add(line("0,0 0,36", 5.5) | line("0,38 0,47", 5, 8.5), OAK)
    canvas.add(hoop(50, 50, 36, 36, 10), "#b06c30", gloss=0.3)
    canvas.add(dots([polar(31, n * 45, 50, 50) for n in range(8)], 2), GOLD)
    canvas.add(oval(50, 50, 11), GOLD)


def scroll(canvas: ReliefCanvas) -> None:
    canvas.add(box(17, 12, 83, 84), "#f6e7bc", 0.4)
    canvas.paint(line("28,30 72,30; 28,40 72,40; 28,50 58,50; 28,60 46,60", 3), LEATHER, 0.8)
    for y in (12, 82):
        canvas.add(box(9, y - 8, 91, y + 8, 7), "#ead39a")
    canvas.add(poly("58,70 50,98 58,94 63,100 66,74").mirrored(66), "#961e1c")
    canvas.add(
        dots([polar(11, n * 40, 66, 68) for n in range(9)], 5.5) | oval(66, 68, 12), RED, gloss=0.4
    )
    canvas.paint(hoop(66, 68, 10, 10, 2) | star(66, 68, 6, 2.5, 5), "#7c1414")


def scales(canvas: ReliefCanvas) -> None:
    canvas.add(line("50,10 50,86", 6, 8) | blob("28,96! 36,87 50,82 64,87 72,96!"), BRASS)
    canvas.add(line("19,26 4,62; 19,26 34,62", 2.4).mirrored(50), BRASS)
    canvas.add(line("17,25 33,23 50,19", 5, 7).mirrored(50) | dots("50,8", 6), GOLD)
    canvas.add(blob("0,61! 38,61! 31,72 19,76 7,72").mirrored(50), GOLD)


def flag(canvas: ReliefCanvas) -> None:
    canvas.add(blob("20,16! 44,11 68,19 98,14! 82,40! 96,66! 68,69 44,61 20,66!"), RED, 0.7)
    canvas.paint(line("62,14 60,70", 14), INK, 0.25, 4)
    canvas.paint(poly("30,33 54,33 54,23 76,40 54,56 54,46 30,46"), "#ffe08a")
    canvas.add(line("18,12 18,98", 7), OAK)
    canvas.add(blob("18,-4! 24,8 18,15! 12,8"), GOLD)


def hourglass(canvas: ReliefCanvas) -> None:
    canvas.add(
        blob("28,12! 72,12! 69,33 54,50 69,67 72,88! 28,88! 31,67 46,50 31,33"),
        "#c6e6ee",
        gloss=0.7,
    )
    canvas.paint(
        box(0, 29, 100, 50) | line("50,50 50,80", 3) | poly("20,90 50,68 80,90"), "#e8a430"
    )
    canvas.add(line("20,10 20,90", 4, 7, 4, 7, 4).mirrored(50), BRASS)
    canvas.add(box(12, 3, 88, 14, 4) | box(12, 86, 88, 97, 4), WOOD)


def torch(canvas: ReliefCanvas) -> None:
    with canvas.transform(54, 52, 24):
        canvas.add(line("0,0 0,52", 15, 9), WOOD)
        with canvas.transform(0, -4, -16, 0.92, wide=1.2):
            flame(canvas)
        canvas.add(poly("-15,-5 15,-5 10,14 -10,14"), IRON)
        canvas.add(line("-15,-4 15,-4; -10,13 10,13", 4.5), BRASS)


def spade(canvas: ReliefCanvas) -> None:
    with canvas.transform(50, 50, 42):
        canvas.add(
            line("0,-38 0,16", 8.5) | line("0,-38 -11,-48 -11,-57! 0,-57", 6).mirrored(), OAK
        )
        canvas.add(blob("-20,12! 20,12! 18,42 0,62! -18,42"), STEEL, 0.7)
        canvas.add(line("0,2 0,34", 11, 10, 3), IRON)


ICONS = (
    clay_pipe, compass, cutlass, swords, crucifix, medicine, ring, skeleton_key, skull, spyglass,
    treasure_map, shrunken_head, dice, grapnel, anchor, wheel, scroll, scales, flag, hourglass,
    torch, spade,
)  # fmt: skip
