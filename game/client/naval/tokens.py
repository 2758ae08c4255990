"""The small pieces: dice, coins, guns, crew and flags."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2, draw

from game.client.chart.signs import EDGE, sign
from game.client.naval import looks
from game.client.ui import lettering, materials
from game.client.ui.style import CREAM, FADED, GOLD, INK, RED, Face, font
from game.rules.naval.cards import Ability, Crew, Flag, Gun, Length

BLACK_DIE = "#24222a"
DICE = {Length.S: "#fbf6e8", Length.L: "#c22a22"}

_INITIALS = {"Cannoneer": "G"}  # for gunner, as C is the Captain's
_TRADES = {
    Ability.CAPTAIN: "#1d3f8f", Ability.HELMSMAN: "#14767c", Ability.EXPLORER: "#2c7a34",
    Ability.CANNONEER: "#8f1d18", Ability.MUSKETEER: "#6a2a7c", Ability.SHIPWRIGHT: "#7a4a1c",
}  # fmt: skip
# Corners, their turn in degrees, and their reach.
_SHIELDS = ((32, 0, 0.47), (4, 45, 0.61), (4, 0, 0.56), (6, 30, 0.5), (5, 180, 0.52), (5, 0, 0.52))
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8)}
_PIPS[6] = (0, 2, 3, 5, 6, 8)


def _ink_on(colour: str) -> str:
    return INK if Color(colour).grayscale().r > 150 else CREAM


def _letter(page: Surface, words: str, size: float, colour: str) -> None:
    ink = font(Face.BOLD, round(size)).render(words, True, colour)
    ink = ink.subsurface(ink.get_bounding_rect())
    page.blit(ink, ink.get_rect(center=page.get_rect().center))


def _cube(page: Surface, s: int, colour: str) -> None:
    box, round_ = page.get_rect(), s // 5
    draw.rect(page, CREAM if colour == BLACK_DIE else EDGE, box, border_radius=round_)
    draw.rect(page, Color(colour).lerp("black", 0.3), box.scale_by(0.92), border_radius=round_)
    draw.rect(page, colour, box.scale_by(0.88, 0.84).move(0, -s / 30), border_radius=round_)


@sign
def die(page: Surface, s: int, colour: str, face: int) -> None:
    _cube(page, s, colour)
    for pip in _PIPS[face]:
        at = Vector2(0.27 + 0.23 * (pip % 3), 0.25 + 0.22 * (pip // 3)) * s
        draw.circle(page, _ink_on(colour), at, s * 0.088)


@sign
def lettered_die(page: Surface, s: int, length: Length, words: str) -> None:
    _cube(page, s, DICE[length])
    _letter(page, words, s * 0.86, _ink_on(DICE[length]))


@sign
def coin(page: Surface, s: int, number: int) -> None:
    """Face down, if its number is 0."""
    for colour, radius in (("#5c3d08", 0.5), ("#e0a420", 0.46), ("#ffdc5a", 0.39)):
        draw.circle(page, colour, (s / 2, s / 2), s * radius)
    if number:
        _letter(page, str(number), s * (0.9 if number < 10 else 0.72), INK)
    else:
        for arm in (FRect(0, 0, s * 0.5, s * 0.12), FRect(0, 0, s * 0.12, s * 0.5)):
            draw.rect(page, "#b07c12", arm.move_to(center=(s / 2, s / 2)))


@sign
def purse(page: Surface, s: int, coins: int) -> None:
    """How many coins there are, which says nothing of their worth."""
    draw.polygon(page, "#5c3d08", [(s * 0.25, 0), (s * 0.75, 0), (s / 2, s * 0.4)])
    draw.polygon(page, "#e0a420", [(s * 0.34, s * 0.05), (s * 0.66, s * 0.05), (s / 2, s * 0.3)])
    for colour, radius in (("#5c3d08", 0.43), ("#ffd24a", 0.37)):
        draw.circle(page, colour, (s / 2, s * 0.57), s * radius)
    _letter(page.subsurface(0, s * 0.15, s, s * 0.85), str(coins), s * 0.78, INK)


@sign
def hoard(page: Surface, s: int) -> None:
    for x, y in ((0.5, 0.3), (0.33, 0.46), (0.66, 0.44), (0.2, 0.64), (0.8, 0.64), (0.5, 0.62)):
        for rise, colour in ((0.07, "#5c3d08"), (0.04, "#c98f16"), (0, "#ffdc5a")):
            box = FRect(0, 0, s * 0.38, s * 0.24).move_to(center=(x * s, (y + rise) * s))
            draw.ellipse(page, colour, box)
            draw.ellipse(page, "#7a5410", box, max(1, s // 60))


@sign
def space(page: Surface, s: int) -> None:
    draw.circle(page, (90, 60, 20, 40), (s / 2, s / 2), s * 0.44)
    draw.circle(page, FADED, (s / 2, s / 2), s * 0.44, s // 14 + 1)


@sign
def hand(page: Surface, s: int, person: Crew) -> None:
    """One of the crew: an initial on the colour of the trade, ringed with gold if named."""
    if person.passenger:
        draw.rect(page, EDGE, page.get_rect().scale_by(0.94), border_radius=s // 6)
        draw.rect(page, "#b5451f", page.get_rect().scale_by(0.8), border_radius=s // 8)
        _letter(page, person.name[0], s * 0.7, CREAM)
        return
    draw.circle(page, GOLD if person.flag else EDGE, (s / 2, s / 2), s / 2)
    draw.circle(page, _TRADES.get(person.abilities[0], "#4a4f5c"), (s / 2, s / 2), s * 0.42)
    _letter(page, _INITIALS.get(person.name, person.name[0]), s * 0.7, CREAM)


@sign
def shield(page: Surface, s: int, seat: int, armies: int | None) -> None:
    """A count of armies. Each seat's has its own outline."""
    corners, turn, reach = _SHIELDS[seat]
    for colour, size in ((EDGE, 1.0), (CREAM, 0.92), (looks.LIVERIES[seat].colour, 0.78)):
        spokes = (
            Vector2(0, -reach * size * s).rotate(turn + 360 * n / corners) for n in range(corners)
        )
        draw.polygon(page, colour, [spoke + Vector2(s / 2) for spoke in spokes])
    if armies is not None:
        _letter(page, str(armies), s * (0.72, 0.56, 0.42)[min(2, len(str(armies)) - 1)], "white")


@sign
def gem(page: Surface, s: int, cursed: bool) -> None:
    """A special treasure. A curse hangs point upward."""
    outline = [(0.25, 0.12), (0.75, 0.12), (0.97, 0.4), (0.5, 0.95), (0.03, 0.4)]
    points = [(x * s, (1 - y if cursed else y) * s) for x, y in outline]
    draw.polygon(page, "#4b2a55" if cursed else "#2fbf71", points)
    draw.line(page, CREAM, points[2], points[4], s // 16 + 1)
    draw.lines(page, EDGE, True, points, s // 14 + 1)


@sign
def ensign(page: Surface, s: int, flag: Flag) -> None:
    cloth, line = FRect(0, s * 0.16, s, s * 0.68), s // 7 + 1
    ground = {Flag.PIRATE: "#1c1a20", Flag.FRENCH: "#27409b", Flag.SPANISH: "#f3c63c"}
    draw.rect(page, ground.get(flag, "#fbf6e8"), cloth)
    if flag is Flag.ENGLISH:
        draw.line(page, RED, cloth.midleft, cloth.midright, line)
        draw.line(page, RED, cloth.midtop, cloth.midbottom, line)
    elif flag is Flag.FRENCH:
        for x, y in ((0.28, 0.38), (0.72, 0.38), (0.5, 0.64)):
            tips = [Vector2(x, y) * s + Vector2(0, s * 0.13).rotate(90 * n) for n in range(4)]
            draw.polygon(page, GOLD, tips)
    else:
        bones = cloth.scale_by(0.6, 0.4).move(0, s * 0.14) if flag is Flag.PIRATE else cloth
        colour, line = (CREAM, line // 2) if flag is Flag.PIRATE else (RED, line)
        draw.line(page, colour, bones.topleft, bones.bottomright, line)
        draw.line(page, colour, bones.bottomleft, bones.topright, line)
        if flag is Flag.PIRATE:
            draw.circle(page, CREAM, (s / 2, s * 0.38), s * 0.15)
    draw.rect(page, INK, cloth, s // 24 + 1)


@sign
def mast(page: Surface, s: int, canvas: str) -> None:
    """One that has been shot away. Its foot is in the middle, for it to fall about."""
    draw.line(page, "#8a5c30", (s / 2, s / 2), (s / 2, 0), s // 36 + 1)
    for top, foot, wide in ((0.07, 0.19, 0.075), (0.22, 0.39, 0.115)):
        torn = [(-wide, top), (wide, top), (wide * 1.25, foot), (wide * 0.3, foot - 0.03)]
        torn += [(0, foot - 0.08), (-wide * 0.3, foot - 0.02), (-wide * 1.25, foot)]
        sail = [((0.5 + x) * s, y * s) for x, y in torn]
        draw.polygon(page, canvas, sail)
        draw.lines(page, "#d9caa6", True, sail, s // 110 + 1)
        draw.line(page, "#6b4524", sail[0], sail[1], s // 50 + 1)


@lru_cache(maxsize=64)
def gun(height: int, which: Gun, standing: bool) -> Surface:
    def sketch(page: Surface, _zoom: int) -> None:
        box, s = page.get_rect(), page.height
        colour = DICE[which.length] if standing else "#b9a880"
        draw.rect(page, INK if standing else FADED, box, border_radius=s // 2)
        draw.rect(page, colour, box.inflate(-s / 8, -s / 8), border_radius=s // 2)
        _letter(page, str(which), s * 0.8, _ink_on(colour) if standing else FADED)
        if not standing:
            draw.line(page, RED, (s * 0.15, s * 0.9), (box.width - s * 0.15, s * 0.1), s // 8)

    return materials.smooth((round(height * 1.42), height), sketch)


@lru_cache(maxsize=128)
def mast_bar(height: int, colour: str, standing: int, built: int) -> Surface:
    """Under a ship on the chart: a light for each mast, on her owner's colour."""

    def sketch(page: Surface, _zoom: int) -> None:
        box, s = page.get_rect(), page.height
        draw.rect(page, CREAM, box, border_radius=s // 2)
        draw.rect(page, colour, box.inflate(-s / 5, -s / 5), border_radius=s // 2)
        for number in range(built):
            at = (s * (0.58 + 0.64 * number), s / 2)
            if number < standing:
                draw.circle(page, "white", at, s * 0.25)
            else:
                draw.circle(page, Color(colour).lerp("white", 0.3), at, s * 0.12)

    return materials.smooth((round(height * (0.52 + 0.64 * built)), height), sketch)


def tag(words: str, size: int, colour: str = CREAM) -> Surface:
    return lettering.outlined(words, Face.BOLD, size, colour)


def in_a_row(
    groups: Sequence[Sequence[Surface]], box: tuple[int, int]
) -> tuple[Surface, list[Rect]]:
    """And where each is. From the left, with a gap between groups, and shrunk if they are many."""
    height, x, placed = box[1], 0.0, []
    for group in filter(None, groups):
        for picture in group:
            placed.append((picture, (x, (height - picture.height) / 2)))
            x += picture.width + height / 20
        x += height / 3.5
    row = Surface((max(box[0], round(x - height / 3.5)), height), pygame.SRCALPHA)
    row.fblits(placed)
    shrink = box[0] / row.width
    places = [Rect(at[0] * shrink, 0, picture.width * shrink, height) for picture, at in placed]
    if shrink < 1:
        row = pygame.transform.smoothscale(row, (box[0], max(1, int(height * shrink))))
    return row, places
