"""Builds the parts of the panel beside the board."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.client.base import assets
from game.client.modes.raid import looks, words
from game.client.session.session import Session
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import FADED, INK, RED, WOOD, Face
from game.core.events import Event
from game.core.wording import counted
from game.rules.raid import play
from game.rules.raid.events import Fired
from game.rules.raid.ships import FLEETS, RANGE, Kind, Ship, Side
from game.rules.raid.state import Phase, State


def headline(ui: Layout, box: FRect, state: State) -> None:
    result = play.result(state)
    if not result:
        doing = "form up" if state.phase is Phase.FORMATION else "move"
        ui.ribbon(box, f"{state.side.title} to {doing}", looks.COLOURS[state.side])
    elif result.winners:
        winner = Side(result.winners[0])
        ui.ribbon(box, f"Victory for the {winner.title}", looks.COLOURS[winner])
    else:
        ui.ribbon(box, "A stand-off", WOOD)


def card(ui: Layout, box: FRect, state: State, ship: Ship) -> None:
    picture, details = split(box, 1, 1.42, gap=10)
    ui.picture(picture, looks.portrait(ship.side, ship.kind), decorative=True)
    lines = Column(details.inflate(0, -6))
    ui.text(lines.take(32), ship.kind.label, 22, Face.TITLE, align=LEFT)
    for fact, urgent in words.facts(state, ship):
        ui.text(
            lines.take(23),
            fact,
            18,
            Face.BOLD if urgent else Face.TEXT,
            RED if urgent else INK,
            LEFT,
        )


def roster(
    ui: Layout, box: FRect, session: Session, state: State, events: Sequence[Event], side: Side
) -> None:
    """Build the row with a side's player and ships, of which the lost are struck out."""
    lost = [e.victim.kind for e in events if isinstance(e, Fired) and e.victim.side is side]
    kinds = [s.kind for s in state.waters.scenario if s.side is side] or list(FLEETS[side])
    name, ships = split(box, 1, 1.25, gap=4)
    earlier_games = any(player.wins for player in session.data.players)
    label = Column(name)
    ui.text(
        label.take(21 if earlier_games else name.height),
        session.name(side),
        18,
        Face.BOLD,
        looks.COLOURS[side],
        LEFT,
        any_length=True,
    )
    if earlier_games:
        won = counted(session.wins(side), "game")
        ui.text(label.rest, f"{won} won", 16, Face.ITALIC, FADED, LEFT)
    for kind, cell in zip(
        kinds[:8], split(ships, *[1] * min(8, max(4, len(kinds))), gap=2), strict=False
    ):
        ui.surface(cell, _miniature(side, kind, ui.pixels(cell).size, kind in lost))
        reach = (
            f"Her guns reach {counted(RANGE[kind], 'square')}."
            if RANGE[kind]
            else "She has no guns."
        )
        ui.tip(cell, f"{kind.label}. {'Taken.' if kind in lost else reach}")
        if kind in lost:
            lost.remove(kind)


@lru_cache(maxsize=32)
def _miniature(side: Side, kind: Kind, size: tuple[int, int], lost: bool) -> Surface:
    picture = assets.fitted(looks.portrait(side, kind), *size).copy()
    if lost:
        picture.fill((255, 255, 255, 70), special_flags=pygame.BLEND_RGBA_MULT)
        box, width = picture.get_rect().scale_by(0.7), max(2, size[1] // 14)
        pygame.draw.line(picture, RED, box.topleft, box.bottomright, width)
        pygame.draw.line(picture, RED, box.bottomleft, box.topright, width)
    return picture
