"""Builds and draws the panel's explanation of whatever is pointed at, such as a card's odds."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.client.modes.career.panels import chances, labels, words
from game.client.ui import materials, palette, text
from game.client.ui.style import BRASS, FADED, INK, RED, Face
from game.core.wording import counted
from game.rules.career.data.dice import Odds
from game.rules.career.engine.actions import Action
from game.rules.career.engine.transition import would_use_charm
from game.rules.career.model import wording
from game.rules.career.model.state import State
from game.rules.career.queries import outlook, perils
from game.rules.career.turn import pardon

_WIDTH, _MARGIN = 336, 14


class Note(NamedTuple):
    words: str
    figure: str = ""
    colour: str = INK
    face: Face = Face.TEXT


Tip = tuple[Note, ...]


def titled(title: str, *notes: str) -> Tip:
    return (Note(title, face=Face.TITLE), *(Note(note) for note in notes if note))


def odds_breakdown(odds: Odds, title: str = "", *, welcome: bool = True) -> Tip:
    """Return a chance and each of its modifiers. `welcome` is whether the player hopes for it."""
    total = odds.base + sum(change for _, change in odds.reasons)
    return (
        Note(title or odds.title, f"{odds.percent}%", face=Face.BOLD),
        *[Note("To begin with", str(odds.base), FADED)] * bool(odds.base and odds.reasons),
        *(
            Note(why, f"{n:+}", palette.good_news() if (n > 0) == welcome else RED)
            for why, n in odds.reasons
        ),
        *[Note("Held at", str(odds.percent), FADED)] * (total != odds.percent),
    )


def for_action(state: State, action: Action) -> Tip:
    """Return all that is known of an action: its time, odds and risk, or why it is barred."""
    label = labels.label_for(state, action)
    tip = titled(label.title, label.note)
    if action.barred:
        return (*tip, Note(action.barred, colour=RED))
    if action.days:
        tip += (Note("Takes", counted(action.days, "day")),)
    blows = outlook.melee_of(state, action) if action.verb in ("fight", "lead", "go") else None
    if blows:
        tip += (Note(f"Each round, every {wording.men(1)} strike a blow.", face=Face.ITALIC),)
    if odds := outlook.odds_of(state, action):
        tip += odds_breakdown(
            odds, odds.title or "A merchant, each day", welcome=odds.check != "ambush"
        )
        kept = action.verb != "surrender" or pardon.keeps_charm(state, action.count or 0)
        if kept and would_use_charm(state, odds):
            tip += (Note("A Shrunken Head will re-roll a failure.", face=Face.ITALIC),)
    if blows:
        tip += odds_breakdown(blows.answer, welcome=False)
    if peril := perils.peril(state, action):
        chance = f"{chances.span(state)}: {words.percent(peril.probability)}"
        chance *= bool(peril.probability)
        tip += (Note(peril.words + chance, colour=RED, face=Face.BOLD),)
    return tip


def draw(screen: Surface, tip: Tip, areas: list[Rect], unit: float) -> None:
    """Draw the tip in the first area that it fits, or else rising from the foot of the last."""
    fitting = (area for area in areas if _render(tip, unit, area.height).height <= area.height)
    area = next(fitting, areas[-1])
    picture = _render(tip, unit, area.height)
    rect = picture.get_rect(midtop=area.midtop)
    rect.bottom = min(rect.bottom, area.bottom)
    screen.blit(picture, rect.clamp(screen.get_rect()))


@lru_cache(maxsize=8)
def _render(tip: Tip, unit: float, least_height: int) -> Surface:
    margin, size = round(_MARGIN * unit), round(17 * unit)
    width, y, placed = round(_WIDTH * unit) - 2 * margin, margin * 2 // 3, []
    for note in tip:
        y += size // 3 * (note.face is Face.BOLD)
        figure, note_text = (
            text.block(
                part, note.face, (size, size), note.colour, (part_width, 9 * size), align
            ).picture
            for part, part_width, align in (
                (note.figure, width, 1.0),
                (note.words, width - round(size * 0.55 * len(note.figure)), 0.0),
            )
        )
        placed += [(figure, (margin, y)), (note_text, (margin, y))]
        y += note_text.height - size // 4
    whole = (width + 2 * margin, max(least_height, y + margin))
    picture = Surface(whole, pygame.SRCALPHA)
    picture.fblits([(materials.plaque(whole, unit, "#ecdcb2", BRASS), (0, 0)), *placed])
    return picture
