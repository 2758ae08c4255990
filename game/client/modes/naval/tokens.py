"""Draws the small pictures: dice, coins, guns, crew and flags."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2, draw

from game.client.board import particle_art, portraits
from game.client.board.dice import draw_blank, draw_centred, ink_on
from game.client.board.markers import EDGE, cached_icon
from game.client.board.particle_art import ParticleKind
from game.client.modes.naval import looks
from game.client.ui import materials, text
from game.client.ui.style import CREAM, FADED, GOLD, INK, RED, Face
from game.rules.naval.cards import Ability, Crew, Flag, Gun, Length

BLACK_DIE = "#24222a"
DICE = {Length.S: "#fbf6e8", Length.L: "#c22a22"}

_TRADES = {
    Ability.CAPTAIN: "#6a98e8", Ability.HELMSMAN: "#4cc0c0", Ability.EXPLORER: "#62b45c",
    Ability.CANNONEER: "#e0685a", Ability.MUSKETEER: "#b884d4", Ability.SHIPWRIGHT: "#c89858",
}  # fmt: skip
# Corners, their turn in degrees, and their reach.
_SHIELDS = ((32, 0, 0.47), (4, 45, 0.61), (4, 0, 0.56), (6, 30, 0.5), (5, 180, 0.52), (5, 0, 0.52))


@cached_icon
def lettered_die(surface: Surface, s: int, length: Length, words: str) -> None:
    draw_blank(surface, s, DICE[length])
    draw_centred(surface, words, s * 0.86, ink_on(DICE[length]))


@cached_icon
def coin(surface: Surface, s: int, number: int) -> None:
    """Draw a coin, which is face down if its number is 0."""
    for colour, radius in (("#5c3d08", 0.5), ("#e0a420", 0.46), ("#ffdc5a", 0.39)):
        draw.circle(surface, colour, (s / 2, s / 2), s * radius)
    if number:
        draw_centred(surface, str(number), s * (0.9 if number < 10 else 0.72), INK)
    else:
        surface.blit(
            pygame.transform.smoothscale(particle_art.picture(ParticleKind.COIN, 0, s), (s, s))
        )


@cached_icon
def purse(surface: Surface, s: int, coins: int) -> None:
    """Draw a purse with the number of coins, which says nothing of their worth."""
    draw.polygon(surface, "#5c3d08", [(s * 0.25, 0), (s * 0.75, 0), (s / 2, s * 0.4)])
    draw.polygon(surface, "#e0a420", [(s * 0.34, s * 0.05), (s * 0.66, s * 0.05), (s / 2, s * 0.3)])
    for colour, radius in (("#5c3d08", 0.43), ("#ffd24a", 0.37)):
        draw.circle(surface, colour, (s / 2, s * 0.57), s * radius)
    draw_centred(surface.subsurface(0, s * 0.15, s, s * 0.85), str(coins), s * 0.78, INK)


@cached_icon
def hoard(surface: Surface, s: int) -> None:
    for x, y in ((0.5, 0.3), (0.33, 0.46), (0.66, 0.44), (0.2, 0.64), (0.8, 0.64), (0.5, 0.62)):
        for rise, colour in ((0.07, "#5c3d08"), (0.04, "#c98f16"), (0, "#ffdc5a")):
            box = FRect(0, 0, s * 0.38, s * 0.24).move_to(center=(x * s, (y + rise) * s))
            draw.ellipse(surface, colour, box)
            draw.ellipse(surface, "#7a5410", box, max(1, s // 60))


@cached_icon
def space(surface: Surface, s: int) -> None:
    draw.circle(surface, (90, 60, 20, 40), (s / 2, s / 2), s * 0.44)
    draw.circle(surface, FADED, (s / 2, s / 2), s * 0.44, s // 14 + 1)


@cached_icon
def face_down_crew(surface: Surface, s: int) -> None:
    for colour, radius in ((EDGE, 0.5), ("#4a4f5c", 0.44)):
        draw.circle(surface, colour, (s / 2, s / 2), s * radius)
    draw_centred(surface, "?", s * 0.8, CREAM)


def face(size: int, person: Crew) -> Surface:
    """Return one of the crew's portrait on the trade's colour, ringed with gold if named."""
    if Ability.UNKNOWN in person.abilities:
        return face_down_crew(size)
    ground = "#e08a50" if person.passenger else _TRADES.get(person.abilities[0], "#8c94a4")
    return portraits.medallion(looks.face(person), size, ground, GOLD if person.flag else ground)


@cached_icon
def shield(surface: Surface, s: int, seat: int, armies: int | None) -> None:
    """Draw a count of armies, in an outline that is the seat's own."""
    corners, turn, reach = _SHIELDS[seat]
    for colour, size in ((EDGE, 1.0), (CREAM, 0.92), (looks.LIVERIES[seat].colour, 0.78)):
        spokes = (
            Vector2(0, -reach * size * s).rotate(turn + 360 * n / corners) for n in range(corners)
        )
        draw.polygon(surface, colour, [spoke + Vector2(s / 2) for spoke in spokes])
    if armies is not None:
        draw_centred(
            surface, str(armies), s * (0.72, 0.56, 0.42)[min(2, len(str(armies)) - 1)], "white"
        )


@cached_icon
def gem(surface: Surface, s: int, cursed: bool) -> None:
    """Draw a special treasure. A curse points upward."""
    outline = [(0.25, 0.12), (0.75, 0.12), (0.97, 0.4), (0.5, 0.95), (0.03, 0.4)]
    points = [(x * s, (1 - y if cursed else y) * s) for x, y in outline]
    draw.polygon(surface, "#4b2a55" if cursed else "#2fbf71", points)
    draw.line(surface, CREAM, points[2], points[4], s // 16 + 1)
    draw.lines(surface, EDGE, True, points, s // 14 + 1)


@cached_icon
def ensign(surface: Surface, s: int, flag: Flag) -> None:
    cloth, line = FRect(0, s * 0.16, s, s * 0.68), s // 7 + 1
    ground = {Flag.PIRATE: "#1c1a20", Flag.FRENCH: "#27409b", Flag.SPANISH: "#f3c63c"}
    draw.rect(surface, ground.get(flag, "#fbf6e8"), cloth)
    if flag is Flag.ENGLISH:
        draw.line(surface, RED, cloth.midleft, cloth.midright, line)
        draw.line(surface, RED, cloth.midtop, cloth.midbottom, line)
    elif flag is Flag.FRENCH:
        for x, y in ((0.28, 0.38), (0.72, 0.38), (0.5, 0.64)):
            tips = [Vector2(x, y) * s + Vector2(0, s * 0.13).rotate(90 * n) for n in range(4)]
            draw.polygon(surface, GOLD, tips)
    else:
        bones = cloth.scale_by(0.6, 0.4).move(0, s * 0.14) if flag is Flag.PIRATE else cloth
        colour, line = (CREAM, line // 2) if flag is Flag.PIRATE else (RED, line)
        draw.line(surface, colour, bones.topleft, bones.bottomright, line)
        draw.line(surface, colour, bones.bottomleft, bones.topright, line)
        if flag is Flag.PIRATE:
            draw.circle(surface, CREAM, (s / 2, s * 0.38), s * 0.15)
    draw.rect(surface, INK, cloth, s // 24 + 1)


@lru_cache(maxsize=64)
def gun(height: int, which: Gun, standing: bool) -> Surface:
    def paint(surface: Surface, _zoom: int) -> None:
        box, s = surface.get_rect(), surface.height
        colour = DICE[which.length] if standing else "#b9a880"
        draw.rect(surface, INK if standing else FADED, box, border_radius=s // 2)
        draw.rect(surface, colour, box.inflate(-s / 8, -s / 8), border_radius=s // 2)
        draw_centred(surface, str(which), s * 0.8, ink_on(colour) if standing else FADED)
        if not standing:
            draw.line(surface, RED, (s * 0.15, s * 0.9), (box.width - s * 0.15, s * 0.1), s // 8)

    return materials.smooth((round(height * 1.42), height), paint)


@lru_cache(maxsize=64)
def flagged(picture: Surface) -> Surface:
    """Return a gun's picture with a small flag before it, which marks the movement mast."""

    def paint(surface: Surface, _zoom: int) -> None:
        s = surface.height
        cloth = [(s * 0.1, s * 0.04), (s * 0.62, s * 0.26), (s * 0.1, s * 0.5)]
        draw.polygon(surface, GOLD, cloth)
        draw.polygon(surface, INK, cloth, s // 16 + 1)
        draw.line(surface, INK, (s * 0.1, 0), (s * 0.1, s), s // 11 + 1)

    flag = materials.smooth((picture.height, picture.height), paint)
    both = Surface((picture.width + picture.height // 2, picture.height), pygame.SRCALPHA)
    both.fblits([(picture, (picture.height // 2, 0)), (flag, (0, 0))])
    return both


@lru_cache(maxsize=128)
def mast_bar(height: int, colour: str, standing: int, built: int) -> Surface:
    """Draw a light for each mast, on the owner's colour."""

    def paint(surface: Surface, _zoom: int) -> None:
        box, s = surface.get_rect(), surface.height
        draw.rect(surface, CREAM, box, border_radius=s // 2)
        draw.rect(surface, colour, box.inflate(-s / 5, -s / 5), border_radius=s // 2)
        for number in range(built):
            at = (s * (0.58 + 0.64 * number), s / 2)
            if number < standing:
                draw.circle(surface, "white", at, s * 0.25)
            else:
                draw.circle(surface, Color(colour).lerp("white", 0.3), at, s * 0.12)

    return materials.smooth((round(height * (0.52 + 0.64 * built)), height), paint)


def tag(words: str, size: int, colour: str = CREAM) -> Surface:
    return text.outlined(words, Face.BOLD, size, colour)


def in_a_row(
    groups: Sequence[Sequence[Surface]], box: tuple[int, int]
) -> tuple[Surface, list[Rect]]:
    """Join groups of pictures into a row that fits the box, and return where each one is."""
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
