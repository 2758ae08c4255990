"""Paint weapons at a figure's scale, pointing up, with the grip at the origin."""

from sprites.career.icons.canvas import ReliefCanvas
from sprites.career.icons.palette import BONE, BRASS, GOLD, IRON, OAK, RED, STEEL, WOOD
from sprites.career.icons.relics import sabre
from sprites.career.icons.shapes import blob, dots, line, oval


def cutlass(canvas: ReliefCanvas) -> None:
    with canvas.transform(0, 0, scale=0.26, wide=-1.1):
        sabre(canvas)


def smallsword(canvas: ReliefCanvas) -> None:
    canvas.add(line("0,-2 0,-25", 2.1, 1.7, 0.6), STEEL)
    canvas.add(
        line("-3,-3 3,-2.5 3,2 0,3.5", 1.2) | oval(0, -3, 2.4, 1.2) | dots("0,3.5", 1.3), GOLD
    )


def axe(canvas: ReliefCanvas) -> None:
    canvas.add(line("0,4 0,-21", 2.1), OAK)
    canvas.add(blob("-5,-18! 0,-20 6,-22! 7,-18 6,-13.5! 0,-16"), STEEL)


def pike(canvas: ReliefCanvas) -> None:
    canvas.add(line("0,24 0,-20", 1.9), OAK)
    canvas.add(line("0,-17 0,-27", 1.8, 1.6, 3.6, 0.3), STEEL)


def spear(canvas: ReliefCanvas) -> None:
    canvas.add(line("0,24 0,-20", 1.8), WOOD)
    canvas.add(line("0,-18 -3,-14 -4,-11; 0,-18 2,-14 2,-11", 0.6, 2.2, 0.4), RED)
    canvas.add(line("0,-18 0,-27", 1.8, 4.2, 2.4, 0.3), BONE)


def musket(canvas: ReliefCanvas) -> None:
    canvas.add(blob("-1,-14! 1.2,-14! 1.6,12 4.5,23! -1,24! -1.2,12"), WOOD)
    canvas.add(line("-1,9 -1,-17", 1.5), IRON)
    canvas.add(line("-1.5,-8 1.2,-8; -2.4,10 0.5,8", 1.2), BRASS)
    canvas.add(line("0.4,-16 0.6,-27", 1.2, 1.7, 0.3), STEEL)


def halberd(canvas: ReliefCanvas) -> None:
    pike(canvas)
    canvas.add(blob("-4,-16! 0,-18 5.5,-20.5! 6.4,-16.5 5.5,-12.5! 0,-15"), STEEL)


def club(canvas: ReliefCanvas) -> None:
    canvas.add(line("0,4 0,-19", 2, 2.2, 3.2, 5.4), WOOD)
    canvas.paint(line("-3,-13 3,-13; -3,-16.5 3,-16.5", 1), BONE)


def pistol(canvas: ReliefCanvas) -> None:
    canvas.add(line("4,3.5 0.5,1.5 -1.4,-3 -1.4,-9", 3.4, 2.6, 2.6, 1.8), WOOD)
    canvas.add(line("-2.2,-2 -2.2,-14", 1.8, 1.6, 2), IRON)
    canvas.add(dots("4.2,3.6", 1.8) | line("-2.6,-1 -4.4,0.4", 1.1), BRASS)


def bow(canvas: ReliefCanvas) -> None:
    canvas.add(line("-19,6! 0,19! 19,6!", 0.4), BONE)
    canvas.add(line("-19,6 -10,0.6 0,-1 10,0.6 19,6", 1, 2.4, 1), WOOD)
    canvas.add(line("-1,19 -1,-10", 0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 2.4, 0.2), BONE)
