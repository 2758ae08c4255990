"""Icons for a captain's belongings and tools."""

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
from sprites.career.icons.relief import Relief
from sprites.career.icons.shapes import blob, box, dots, hoop, line, oval, polar, poly, star


def clay_pipe(art: Relief) -> None:
    art.add(line("74,36 67,26 77,16 71,5", 3, 9, 7, 2), "#b9c3cc", 0.5)
    art.add(line("4,40 26,56 48,78 68,82", 5, 8, 13), LINEN)
    art.paint(dots("4,40", 13), RED)
    art.add(blob("58,46! 92,46! 90,70 78,87! 77,95! 69,95! 67,87! 57,74"), LINEN)
    art.paint(line("57,56 75,61 92,56", 3), OAK)
    art.plate(oval(75, 46, 17, 7), WHITE)
    art.paint(oval(75, 46, 13, 4.5), LEATHER)
    art.paint(oval(75, 47, 8, 3), "#ff7a1c", blur=1)


def compass(art: Relief) -> None:
    art.add(hoop(50, 9, 10, 10, 4.5), GOLD)
    art.add(oval(50, 57, 38), LINEN, 0.3)
    art.paint(star(50, 57, 24, 9, 8), OAK)
    art.paint(star(50, 57, 33, 7, 4), NAVY)
    art.add(hoop(50, 57, 42, 42, 9), GOLD)
    with art.at(50, 57, 38):
        art.plate(poly("-7,0 0,-32 7,0"), RED)
        art.plate(poly("-7,0 0,32 7,0"), STEEL)
        art.add(oval(0, 0, 4.5), GOLD)


def sabre(art: Relief) -> None:
    """Held at the origin, pointing up."""
    art.add(blob("-5,-10! -6,-42 -3,-70 7,-96! 12,-68 8,-40 5,-10!"), STEEL, 0.6)
    art.paint(line("-1,-14 -1,-44 3,-74", 2.4, 1), IRON, 0.7)
    art.add(line("0,-8 0,12", 8), LEATHER)
    art.add(line("-13,-13 0,-10 13,-8 15,5 2,15", 5.5, 6, 4) | dots("0,15", 5.5), GOLD)


def cutlass(art: Relief) -> None:
    with art.at(18, 80, 41, 1.1, wide=1.25):
        sabre(art)


def swords(art: Relief) -> None:
    for side in (1, -1):
        with art.at(50 - 30 * side, 80, 40 * side, wide=side):
            sabre(art)


def crucifix(art: Relief) -> None:
    buds = dots("44,9 50,4 13,30 8,36 13,42 44,92 50,97", 5.5).paired(50)
    art.add(box(42, 8, 58, 92) | box(12, 28, 88, 44) | buds, GOLD, bevel=2)
    art.paint(line("50,14 50,86; 18,36 82,36", 4), "#a86a14")
    art.add(dots("50,36", 11), GOLD)
    art.add(dots("50,36", 7.5), RED, gloss=1)


def medicine(art: Relief) -> None:
    art.add(box(40, 2, 60, 18, 3), OAK)
    art.add(box(38, 16, 62, 36) | box(20, 30, 80, 98, 15), "#3aa6a0", gloss=0.8)
    art.paint(box(0, 0, 100, 42), "#bfe6e0", 0.8)
    art.add(box(33, 14, 67, 22, 4), "#bfe6e0", gloss=0.8)
    art.plate(box(29, 47, 71, 88, 6), LINEN)
    art.paint(box(45, 52, 55, 83) | box(34, 62, 66, 72), "#237a3c")


def ring(art: Relief) -> None:
    art.add(hoop(50, 65, 33, 33, 10), GOLD)
    art.add(poly("29,24 71,24 62,43 38,43"), GOLD)
    with art.at(50, 20, scale=0.7, wide=1.15):
        gem(art, "#20b868")


def skeleton_key(art: Relief) -> None:
    with art.at(50, 50, -42):
        art.plate(poly("0,30 22,30 22,38 13,38 13,44 22,44 22,53 0,53"), BRASS)
        art.add(line("0,-14 0,56", 9), BRASS)
        art.add(line("-7,-4 7,-4", 6), GOLD)
        with art.at(-25, -60, scale=0.5):
            cranium(art, GOLD)


def cranium(art: Relief, colour: str = BONE) -> None:
    art.add(blob("29,68! 71,68! 68,90 50,98 32,90"), colour)
    art.add(
        blob("50,3 78,12 88,40 83,56 83,66 70,72 67,82! 33,82! 30,72 17,66 17,56 12,40 22,12"),
        colour,
    )
    art.paint(blob("23,42 34,39 45,46 41,57 28,58").paired(50), INK)
    art.paint(blob("50,55! 57,69 50,68! 43,69"), INK)
    art.paint(line("41,75 41,82; 50,75 50,82; 59,75 59,82; 60,6 56,16 62,22", 2), LEATHER)


def skull(art: Relief) -> None:
    art.add((line("10,54 90,92", 9) | dots("7,58 12,48 88,98 93,88", 6.5)).paired(50), BONE)
    with art.at(9, 2, scale=0.82):
        cranium(art)


def spyglass(art: Relief) -> None:
    with art.at(50, 50, -38):
        for left, right, half, colour in (
            (-56, -26, 7, BRASS),
            (-60, -53, 9, GOLD),
            (-30, 4, 10, BRASS),
            (-32, -26, 12, GOLD),
            (0, 48, 14, "#8a3a22"),
            (-2, 6, 15.5, GOLD),
            (42, 54, 17, GOLD),
        ):
            art.add(box(left, -half, right, half, 2), colour)
        art.add(oval(54, 0, 6, 14.5), "#8fd6f4", gloss=1)


def treasure_map(art: Relief) -> None:
    art.add(
        blob("4,16! 34,9! 64,16! 96,9! 93,40! 88,45! 95,50! 96,84! 64,91! 34,84! 4,91! 7,60"),
        "#f0d9a0",
        0.5,
    )
    art.paint(blob("16,34 34,22 56,29 80,24 86,50 82,76 56,80 40,68 18,72"), "#5aa8c0", 0.8, 1)
    art.paint(blob("21,37 35,27 56,34 77,29 81,50 78,72 57,75 41,63 22,67"), "#b4c070")
    art.paint(box(34, 0, 64, 100), LEATHER, 0.14)
    art.paint(dots("25,58 29,49 36,42 45,42 51,48", 2.6), LEATHER)
    art.paint(line("57,45 77,67", 7).paired(67), RED)


def shrunken_head(art: Relief) -> None:
    art.add(line("50,36 30,14 38,2 62,2 70,14 50,36", 4), ROPE)
    art.add(line("42,36 24,48 17,82; 40,38 27,60 27,90", 9, 11, 2).paired(50), OAK)
    art.add(blob("50,34 70,42 74,64 64,89 50,97 36,89 26,64 30,42"), "#93ab72")
    art.paint(oval(39, 60, 8, 6).paired(50), "#2c4228")
    art.paint(line("33,60 39,62 45,60", 2.6).paired(50), BONE)
    art.paint(line("38,82 62,82", 3.5), INK)
    art.paint(line("43,78 43,87; 50,78 50,87; 57,78 57,87", 2), BONE)
    art.add(poly("48,56 52,56 56,73 44,73"), "#93ab72")
    art.add(line("30,47 50,43 70,47", 6), RED)
    art.add(dots("50,30", 6.5) | dots("25,72", 4.5).paired(50), "#2fb0a8", gloss=0.7)


def dice(art: Relief) -> None:
    for x, y, turn, colour, pips, spots in (
        (66, 36, 16, RED, WHITE, "-11,-11 0,0 11,11"),
        (30, 70, -12, WHITE, INK, "-11,-11 11,-11 0,0 -11,11 11,11"),
    ):
        with art.at(x, y, turn):
            art.plate(poly("-21,-20 -10,-31 30,-31 31,-29 31,10 20,21"), colour)
            art.paint(poly("20,-20 33,-33 33,12 20,24"), INK, 0.35)
            art.paint(oval(5, -26.5, 5, 2.2) | oval(27, -13, 2, 4) | oval(26, 5, 2, 4), pips)
            art.plate(box(-22, -22, 22, 22, 5), colour, 0.3)
            art.paint(dots(spots, 4.6), pips)


def grapnel(art: Relief) -> None:
    with art.at(62, 42, 32):
        art.add(line("0,42 4,52 20,50 28,36 22,24", 5.5), ROPE)
        art.add(line("0,-18 -12,-34 -29,-30 -34,-14 -28,2", 8, 9, 8, 1).paired(), STEEL)
        art.add(line("0,-26 0,30", 9) | hoop(0, 37, 9, 9, 4.5), STEEL)
        art.add(line("0,-24 4,-40 12,-36 14,-20 10,-6", 8, 9, 7, 1), STEEL)


def anchor(art: Relief) -> None:
    arms = line("50,91 28,84 13,64", 12, 7) | poly("6,48 28,66 5,74")
    art.add(
        arms.paired(50) | line("50,18 50,92", 9, 12) | hoop(50, 11, 11, 11, 5), "#8795a8", gloss=0.9
    )
    art.add(box(22, 26, 78, 36, 3), OAK)
    art.paint(box(30, 20, 34, 40).paired(50), LEATHER)
    art.add(line("42,50 58,44; 42,60 58,54; 42,70 58,64", 4.5), ROPE)


def wheel(art: Relief) -> None:
    for n in range(8):
        with art.at(50, 50, n * 45):
            art.add(line("0,0 0,36", 5.5) | line("0,38 0,47", 5, 8.5), OAK)
    art.add(hoop(50, 50, 36, 36, 10), "#b06c30", gloss=0.3)
    art.add(dots([polar(31, n * 45, 50, 50) for n in range(8)], 2), GOLD)
    art.add(oval(50, 50, 11), GOLD)


def scroll(art: Relief) -> None:
    art.add(box(17, 12, 83, 84), "#f6e7bc", 0.4)
    art.paint(line("28,30 72,30; 28,40 72,40; 28,50 58,50; 28,60 46,60", 3), LEATHER, 0.8)
    for y in (12, 82):
        art.add(box(9, y - 8, 91, y + 8, 7), "#ead39a")
    art.add(poly("58,70 50,98 58,94 63,100 66,74").paired(66), "#961e1c")
    art.add(
        dots([polar(11, n * 40, 66, 68) for n in range(9)], 5.5) | oval(66, 68, 12), RED, gloss=0.4
    )
    art.paint(hoop(66, 68, 10, 10, 2) | star(66, 68, 6, 2.5, 5), "#7c1414")


def scales(art: Relief) -> None:
    art.add(line("50,10 50,86", 6, 8) | blob("28,96! 36,87 50,82 64,87 72,96!"), BRASS)
    art.add(line("19,26 4,62; 19,26 34,62", 2.4).paired(50), BRASS)
    art.add(line("17,25 33,23 50,19", 5, 7).paired(50) | dots("50,8", 6), GOLD)
    art.add(blob("0,61! 38,61! 31,72 19,76 7,72").paired(50), GOLD)


def flag(art: Relief) -> None:
    art.add(blob("20,16! 44,11 68,19 98,14! 82,40! 96,66! 68,69 44,61 20,66!"), RED, 0.7)
    art.paint(line("62,14 60,70", 14), INK, 0.25, 4)
    art.paint(poly("30,33 54,33 54,23 76,40 54,56 54,46 30,46"), "#ffe08a")
    art.add(line("18,12 18,98", 7), OAK)
    art.add(blob("18,-4! 24,8 18,15! 12,8"), GOLD)


def hourglass(art: Relief) -> None:
    art.add(
        blob("28,12! 72,12! 69,33 54,50 69,67 72,88! 28,88! 31,67 46,50 31,33"),
        "#c6e6ee",
        gloss=0.7,
    )
    art.paint(box(0, 29, 100, 50) | line("50,50 50,80", 3) | poly("20,90 50,68 80,90"), "#e8a430")
    art.add(line("20,10 20,90", 4, 7, 4, 7, 4).paired(50), BRASS)
    art.add(box(12, 3, 88, 14, 4) | box(12, 86, 88, 97, 4), WOOD)


def torch(art: Relief) -> None:
    with art.at(54, 52, 24):
        art.add(line("0,0 0,52", 15, 9), WOOD)
        with art.at(0, -4, -16, 0.92, wide=1.2):
            flame(art)
        art.add(poly("-15,-5 15,-5 10,14 -10,14"), IRON)
        art.add(line("-15,-4 15,-4; -10,13 10,13", 4.5), BRASS)


def spade(art: Relief) -> None:
    with art.at(50, 50, 42):
        art.add(line("0,-38 0,16", 8.5) | line("0,-38 -11,-48 -11,-57! 0,-57", 6).paired(), OAK)
        art.add(blob("-20,12! 20,12! 18,42 0,62! -18,42"), STEEL, 0.7)
        art.add(line("0,2 0,34", 11, 10, 3), IRON)


ICONS = (
    clay_pipe, compass, cutlass, swords, crucifix, medicine, ring, skeleton_key, skull, spyglass,
    treasure_map, shrunken_head, dice, grapnel, anchor, wheel, scroll, scales, flag, hourglass,
    torch, spade,
)  # fmt: skip
