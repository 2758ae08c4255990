"""Weapons in a figure's measure, held at the origin and pointing up."""

from sprites.career.icons.palette import BONE, BRASS, GOLD, IRON, OAK, RED, STEEL, WOOD
from sprites.career.icons.relics import sabre
from sprites.career.icons.relief import Relief
from sprites.career.icons.shapes import blob, dots, line, oval


def cutlass(art: Relief) -> None:
    with art.at(0, 0, scale=0.26, wide=-1.1):
        sabre(art)


def smallsword(art: Relief) -> None:
    art.add(line("0,-2 0,-25", 2.1, 1.7, 0.6), STEEL)
    art.add(line("-3,-3 3,-2.5 3,2 0,3.5", 1.2) | oval(0, -3, 2.4, 1.2) | dots("0,3.5", 1.3), GOLD)


def axe(art: Relief) -> None:
    art.add(line("0,4 0,-21", 2.1), OAK)
    art.add(blob("-5,-18! 0,-20 6,-22! 7,-18 6,-13.5! 0,-16"), STEEL)


def pike(art: Relief) -> None:
    art.add(line("0,24 0,-20", 1.9), OAK)
    art.add(line("0,-17 0,-27", 1.8, 1.6, 3.6, 0.3), STEEL)


def spear(art: Relief) -> None:
    art.add(line("0,24 0,-20", 1.8), WOOD)
    art.add(line("0,-18 -3,-14 -4,-11; 0,-18 2,-14 2,-11", 0.6, 2.2, 0.4), RED)
    art.add(line("0,-18 0,-27", 1.8, 4.2, 2.4, 0.3), BONE)


def musket(art: Relief) -> None:
    art.add(blob("-1,-14! 1.2,-14! 1.6,12 4.5,23! -1,24! -1.2,12"), WOOD)
    art.add(line("-1,9 -1,-17", 1.5), IRON)
    art.add(line("-1.5,-8 1.2,-8; -2.4,10 0.5,8", 1.2), BRASS)
    art.add(line("0.4,-16 0.6,-27", 1.2, 1.7, 0.3), STEEL)
