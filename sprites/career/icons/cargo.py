"""Paint the icons for a ship's parts and cargo."""

from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.palette import (
    BLACK,
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    INK,
    IRON,
    LEATHER,
    LINEN,
    OAK,
    RED,
    ROPE,
    STEEL,
    WHITE,
    WOOD,
)
from sprites.career.icons.shapes import blob, box, dots, hoop, line, oval, polar, poly, star, union


def sparkle(canvas: ReliefCanvas, x: float, y: float, size: float) -> None:
    canvas.glow(star(x, y, size, size / 5, 4), WHITE)


def gold(canvas: ReliefCanvas) -> None:
    for x, foot, count in ((58, 66, 7), (24, 80, 5)):
        for n in range(count):
            with canvas.transform(x + (0, 1.5, -1)[n % 3], foot - n * 8):
                canvas.add(oval(0, 6, 21, 9) | box(-21, 0, 21, 6), GOLD)
                canvas.plate(oval(0, 0, 21, 9), "#ffd447")
                canvas.paint(hoop(0, 0, 15, 6, 1.5), "#b97a14")
    canvas.plate(oval(68, 72, 26), "#ffd447", 1)
    canvas.paint(hoop(68, 72, 21, 21, 2), "#b97a14")
    cross = poly("68,72 61,57 75,57") | poly("68,72 61,87 75,87") | dots("68,72", 4)
    canvas.plate(cross | poly("68,72 53,65 53,79").mirrored(68), "#ffe680")
    sparkle(canvas, 51, 54, 11)


def gem(canvas: ReliefCanvas, colour: str) -> None:
    canvas.add(poly("-18,-24 18,-24 32,-7 0,30 -32,-7"), colour, 0.3, bevel=1)
    for facet, tint, strength in (
        ("-18,-24 -12,-7 -32,-7", WHITE, 0.45),
        ("0,-24 12,-7 -12,-7", WHITE, 0.6),
        ("-18,-24 0,-24 -12,-7", WHITE, 0.2),
        ("18,-24 0,-24 12,-7", WHITE, 0.25),
        ("-32,-7 -12,-7 0,30", INK, 0.15),
        ("32,-7 12,-7 0,30", INK, 0.45),
    ):
        canvas.paint(poly(facet), tint, strength)
    sparkle(canvas, -14, -16, 10)


def jewels(canvas: ReliefCanvas) -> None:
    for x, y, turn, scale, colour in (
        (27, 32, -22, 0.85, "#20b868"),
        (75, 33, 20, 0.8, "#3585f0"),
        (51, 66, 0, 1.15, "#e8203c"),
    ):
        with canvas.transform(x, y, turn, scale):
            gem(canvas, colour)


def flame(canvas: ReliefCanvas) -> None:
    canvas.add(
        blob("0,4 -17,-6 -21,-24 -14,-40! -9,-29 -5,-44 6,-60! 7,-42 13,-33 19,-41! 21,-20 15,-4"),
        "#f4541c",
        0.3,
    )
    canvas.glow(blob("0,2 -13,-8 -12,-26! -6,-20 1,-42! 6,-26 13,-22! 11,-6"), "#ffb22a", blur=1)
    canvas.glow(blob("0,2 -7,-6 0,-22! 7,-6"), "#fff6b8", blur=1)


def powder(canvas: ReliefCanvas) -> None:
    canvas.add(blob("20,26! 68,26! 78,58 68,92! 44,98 20,92! 10,58"), "#94684a")
    canvas.paint(line("30,28 24,60 30,96; 40,28 38,60 40,98", 1.2).mirrored(44), INK, 0.6)
    canvas.add(line("16,38 44,45 72,38; 16,82 44,89 72,82", 6), BRASS)
    canvas.plate(oval(44, 26, 25, 9), OAK)
    canvas.paint(oval(44, 26, 20, 6), BLACK)
    with canvas.transform(44, 77, scale=0.46):
        flame(canvas)
    canvas.add(line("44,26 48,11 60,9 72,15", 4.5), ROPE)
    canvas.add(star(78, 15, 16, 7, 8), "#ff8a1c", 0.2)
    canvas.glow(star(78, 15, 10, 4, 8), "#fff3a8")


def sails(canvas: ReliefCanvas) -> None:
    canvas.add(line("50,2 50,98", 5, 8), WOOD)
    canvas.add(blob("52,0! 64,1 80,6! 64,9 52,11!"), RED)
    for y, scale in ((46, 1.0), (17, 0.66)):
        with canvas.transform(50, y, -4, scale):
            canvas.add(blob("-36,0! 36,0! 45,22 41,46! 3,37 -37,46! -32,24"), WHITE)
            canvas.paint(line("-18,0 -13,22 -16,42; 0,0 6,20 3,40; 18,0 26,20 23,42", 1.3), ROPE)
            canvas.add(line("-42,0 42,0", 4, 7, 4), WOOD)


def hull(canvas: ReliefCanvas) -> None:
    canvas.add(line("48,22 48,55; 78,52 101,34", 6, 5), WOOD)
    canvas.add(
        blob("2,28! 27,31! 29,45! 52,49 72,46! 74,39! 94,38! 87,64 70,84! 16,84! 8,60"), WOOD
    )
    canvas.paint(line("0,52 48,62 96,52", 13), "#e8b84a")
    canvas.paint(line("4,66 48,74 92,66; 4,74 48,81 92,74", 1.4), INK, 0.6)
    canvas.paint(
        union(box(x - 4, y - 4, x + 4, y + 4) for x, y in ((21, 57), (38, 61), (56, 61), (73, 58))),
        INK,
    )
    canvas.paint(box(9, 36, 14, 42) | box(18, 37, 23, 43), "#ffe9a0")
    canvas.add(line("2,28 27,31! 29,45! 52,49 72,46! 74,39! 94,38", 4), RED)
    canvas.add(line("6,85 19,81 33,86 48,82 62,86 76,81 89,85", 5, 9, 9, 5), "#3f9bd4")


def cannon(canvas: ReliefCanvas) -> None:
    with canvas.transform(42, 46, -22):
        canvas.add(dots("-39,0", 6), IRON)
        canvas.add(oval(-22, 0, 15) | poly("-22,-15 52,-9 52,9 -22,15"), IRON)
        for x, half in ((-18, 16), (14, 13.5), (50, 13)):
            canvas.add(box(x - 3, -half, x + 3, half, 2.5), BRASS)
    canvas.plate(poly("6,80 6,68 20,68 20,60 34,60 34,50 58,48 68,80"), "#b0452a")
    canvas.add(dots("47,52", 5), IRON)
    for x in (20, 58):
        canvas.plate(oval(x, 81, 13), OAK)
        canvas.paint(hoop(x, 81, 14, 14, 4), LEATHER)
        canvas.add(oval(x, 81, 4), IRON)
    canvas.add(dots("86,85", 9), IRON)


def china(canvas: ReliefCanvas) -> None:
    canvas.add(
        blob("34,4! 66,4! 60,18 77,33 81,52 65,87! 69,96! 31,96! 35,87! 19,52 23,33 40,18"),
        WHITE,
        gloss=0.4,
    )
    canvas.paint(line("30,7 70,7; 22,28 50,33 78,28; 26,81 50,86 74,81; 28,95 72,95", 5), BLUE)
    canvas.paint(dots([polar(10, n * 60, 50, 57) for n in range(6)], 5.3), BLUE)
    canvas.paint(line("36,68 27,60 26,46 33,44 33,51", 3.5).mirrored(50), BLUE)
    canvas.paint(dots("50,57", 4), GOLD)


def flour(canvas: ReliefCanvas) -> None:
    canvas.add(blob("40,28! 28,8! 40,9 50,3 60,9 73,7! 60,28!"), LINEN)
    canvas.add(blob("40,26! 60,26! 79,46 85,76 88,95! 50,96 12,95! 15,76 21,46"), LINEN)
    canvas.paint(line("42,28 32,42; 58,28 68,42", 3, 0.5), ROPE)
    canvas.add(line("37,27 50,29 63,27", 6), WOOD)
    ears = union(line([(52, y), (61, y - 8)], 3, 8, 2) for y in (61, 71, 81)).mirrored(50)
    canvas.add(ears | line("50,88 50,54", 3) | line("50,55 50,41", 3, 8, 2), "#e0a228", 0.6)


def goods(canvas: ReliefCanvas) -> None:
    canvas.plate(poly("72,28 94,10 94,74 72,94"), WOOD)
    canvas.paint(line("74,49 94,31; 74,72 94,53", 1.5), INK, 0.6)
    canvas.plate(poly("6,28 30,10 94,10 72,28"), "#e2b26c")
    canvas.paint(line("28,28 51,10; 50,28 73,10", 1.5), LEATHER)
    canvas.plate(box(6, 28, 72, 94), "#a96d34")
    canvas.paint(line("30,28 30,94; 48,28 48,94", 1.5), LEATHER)
    canvas.plate(line("14,86 64,36", 11), OAK)
    canvas.plate(box(6, 28, 72, 94) - box(17, 39, 61, 83), OAK)
    canvas.add(dots("12,34 66,34 12,88 66,88", 2.3), IRON)


def lumber(canvas: ReliefCanvas) -> None:
    for x, y in ((20, 74), (56, 78), (37, 46)):
        with canvas.transform(x, y):
            canvas.add(line("0,0 32,-20", 36, 30), "#82502a")
            canvas.paint(line("8,-16 34,-31; 16,-9 42,-25; 18,2 42,-13", 1, 2.5, 1), INK, 0.5)
            canvas.plate(oval(0, 0, 15.5), "#f0cb8c")
            canvas.paint(hoop(0, 0, 11, 11, 1.6) | hoop(0, 0, 5, 5, 1.6), "#b67c3c")


def rum(canvas: ReliefCanvas) -> None:
    with canvas.transform(50, 50, 14):
        canvas.add(box(-6, -52, 6, -38, 2), ROPE)
        canvas.add(
            blob("-8,-40! 8,-40! 10,-18 28,-4 32,22 25,45! -25,45! -32,22 -28,-4 -10,-18"),
            "#4f8f52",
            gloss=0.8,
        )
        canvas.paint(box(-40, -5, 40, 50), "#b85a16")
        canvas.add(box(-11, -42, 11, -34, 3), "#4f8f52", gloss=0.8)
        canvas.plate(box(-24, 8, 24, 32, 3), LINEN)
        for x in (-14, 0, 14):
            canvas.paint(line([(x - 4, 14), (x + 4, 26)], 3).mirrored(x), INK)


def sailcloth(canvas: ReliefCanvas) -> None:
    canvas.add(blob("22,56! 84,26! 88,50 98,72! 70,80 42,96! 36,76"), LINEN, 0.6)
    canvas.paint(line("44,50 54,70 60,86; 66,40 72,60 80,77", 1.5), ROPE)
    canvas.add(union(hoop(x, y, 3.8, 3.8, 2) for x, y in ((47, 86), (68, 74), (88, 68))), BRASS)
    canvas.add(line("20,54 74,24", 36), WHITE)
    canvas.add(line("32,27 45,39 49,58; 55,14 68,26 72,45", 4.5), WOOD)
    canvas.plate(oval(20, 54, 16, 18), LINEN)
    canvas.paint(line([polar(1 + n * 0.75, n * 45, 20, 54) for n in range(19)], 2.2), "#8d7346")


def prisoners(canvas: ReliefCanvas) -> None:
    for x, y, wide, high in ((27, 35, 8, 11), (38, 20, 12, 9), (62, 20, 12, 9), (73, 35, 8, 11)):
        canvas.add(hoop(x, y, wide, high, 4.8), "#98a4b2", gloss=1)
    canvas.add(line("44,19 56,19", 6), STEEL)
    for x, wide in ((24, 1), (76, -1)):
        with canvas.transform(x, 66, wide=wide):
            cuff = hoop(0, 0, 21, 21, 8.5)
            canvas.add(cuff - poly("0,0 34,4 14,34"), "#98a4b2", gloss=1)
            canvas.add(box(-7, -26, 7, -12, 3) | line("7,16 11,25", 7), IRON)
            canvas.add(dots("0,-19 -17,0", 2.6), STEEL)


def spices(canvas: ReliefCanvas) -> None:
    for x, y, scale, colour in ((70, 44, 0.85, "#f0b018"), (37, 66, 1.1, "#d8401c")):
        with canvas.transform(x, y, scale=scale):
            canvas.add(blob("-27,2! -14,-17 0,-32 14,-17 27,2!"), colour)
            canvas.paint(dots("-9,-8 2,-20 8,-6 -2,-12 14,-10 -15,-3", 1.2), LEATHER, 0.6)
            canvas.add(blob("-31,0! 31,0! 25,16 12,25! -12,25! -25,16"), "#2f8b90", gloss=0.4)
            canvas.add(line("-30,0 0,2 30,0", 4), BRASS)
    canvas.add(line("88,66 84,84 62,96", 12, 11, 2), RED, gloss=0.7)
    canvas.add(line("88,64 89,57 95,54", 9, 3, 3), GREEN)


def sugar(canvas: ReliefCanvas) -> None:
    for x, turn in ((62, 6), (70, 20)):
        with canvas.transform(x, 80, turn):
            canvas.add(line("0,-56 -7,-70 -19,-73; 0,-56 3,-70 11,-79", 2, 8, 1), GREEN)
            for y in (0, -20, -40):
                canvas.add(line([(0, y), (0, y - 19)], 12, 9, 12), "#9fbe48")
    for x, y, turn in ((20, 56, -14), (44, 58, 6), (68, 58, 18), (33, 35, 12)):
        with canvas.transform(x, y, turn):
            canvas.plate(poly("-11,-9 -5,-15 15,-15 15,5 9,11"), "#dfe3ee")
            canvas.plate(box(-11, -9, 9, 11, 1.5), WHITE)
    canvas.add(blob("4,66! 86,66! 79,84 62,95! 28,95! 11,84"), BLUE, gloss=0.5)
    canvas.add(line("5,66 45,68 85,66", 5), GOLD)


ICONS = (
    gold, jewels, powder, sails, hull, cannon, china, flour, goods, lumber, rum, sailcloth,
    prisoners, spices, sugar,
)  # fmt: skip
