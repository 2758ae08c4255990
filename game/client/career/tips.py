"""The note that the panel shows for whatever is pointed at: above all, odds and their reasons."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.client.career import labels, words
from game.client.ui import lettering, materials, palette
from game.client.ui.style import BRASS, FADED, INK, RED, Face
from game.core.wording import counted
from game.rules.career import outlook, pardon, perils
from game.rules.career.actions import Action
from game.rules.career.dice import Odds
from game.rules.career.scribe import charmed
from game.rules.career.state import State

_WIDTH, _MARGIN = 336, 14


class Note(NamedTuple):
    words: str
    figure: str = ""
    colour: str = INK
    face: Face = Face.TEXT


Tip = tuple[Note, ...]


def titled(title: str, *notes: str) -> Tip:
    return (Note(title, face=Face.TITLE), *(Note(note) for note in notes if note))


def reckoning(odds: Odds, title: str = "", *, welcome: bool = True) -> Tip:
    """`welcome` says whether the player hopes for it."""
    total = odds.base + sum(change for _, change in odds.reasons)
    return (
        Note(title or odds.title, f"{odds.percent}%", face=Face.BOLD),
        *[Note("To begin with", str(odds.base), FADED)] * bool(odds.base and odds.reasons),
        *(
            Note(why, f"{n:+}", palette.welcome() if (n > 0) == welcome else RED)
            for why, n in odds.reasons
        ),
        *[Note("Held at", str(odds.percent), FADED)] * (total != odds.percent),
    )


def on_action(state: State, action: Action) -> Tip:
    label = labels.label(state, action)
    tip = titled(label.title, label.note)
    if action.barred:
        return (*tip, Note(action.barred, colour=RED))
    if action.days:
        tip += (Note("Takes", counted(action.days, "day")),)
    if odds := outlook.odds_of(state, action):
        tip += reckoning(odds, odds.title or "A merchant, each day", welcome=odds.check != "ambush")
        kept = action.verb != "surrender" or pardon.keeps_charm(state, action.count or 0)
        if kept and charmed(state, odds):
            tip += (Note("A Shrunken Head will re-roll a failure.", face=Face.ITALIC),)
    if (blows := outlook.melee_of(state, action)) and action.verb in ("fight", "lead", "go"):
        tip += reckoning(blows.answer, welcome=False)
    if peril := perils.peril(state, action):
        chance = f": {words.percent(peril.share)}" * bool(peril.share)
        tip += (Note(peril.words + chance, colour=RED, face=Face.BOLD),)
    return tip


def draw(screen: Surface, tip: Tip, rooms: list[Rect], unit: float) -> None:
    """It fills the first room that it fits, or rises from the last if it is too long."""
    fitting = (room for room in rooms if _picture(tip, unit, room.height).height <= room.height)
    room = next(fitting, rooms[-1])
    picture = _picture(tip, unit, room.height)
    rect = picture.get_rect(midtop=room.midtop)
    rect.bottom = min(rect.bottom, room.bottom)
    screen.blit(picture, rect.clamp(screen.get_rect()))


@lru_cache(maxsize=8)
def _picture(tip: Tip, unit: float, least_height: int) -> Surface:
    margin, size = round(_MARGIN * unit), round(17 * unit)
    width, y, placed = round(_WIDTH * unit) - 2 * margin, margin * 2 // 3, []
    for note in tip:
        y += size // 3 * (note.face is Face.BOLD)
        figure, text = (
            lettering.block(
                part, note.face, (size, size), note.colour, (room, 9 * size), align
            ).picture
            for part, room, align in (
                (note.figure, width, 1.0),
                (note.words, width - round(size * 0.55 * len(note.figure)), 0.0),
            )
        )
        placed += [(figure, (margin, y)), (text, (margin, y))]
        y += text.height - size // 4
    whole = (width + 2 * margin, max(least_height, y + margin))
    picture = Surface(whole, pygame.SRCALPHA)
    picture.fblits([(materials.plaque(whole, unit, "#ecdcb2", BRASS), (0, 0)), *placed])
    return picture
