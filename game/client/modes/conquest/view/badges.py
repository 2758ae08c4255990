"""Composes what stands on a land: its soldiers, and the badges of its defence and its gold."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.client.base import assets
from game.client.modes.conquest.view import icons
from game.client.modes.naval import looks, tokens

_SIZES = ((10, 2.15), (5, 1.95), (2, 1.72), (0, 1.5))  # the least armies, and letters' heights


@lru_cache(maxsize=32)
def soldier(seat: int | None, size: int) -> Surface:
    """Return a seat's soldier, or with None a neutral one in undyed cloth."""
    figure = assets.fitted(f"{looks.LIVERIES[3 if seat is None else seat].name}-army", size, size)
    return pygame.transform.grayscale(figure) if seat is None else figure


def count(size: float, seat: int | None, armies: int) -> Surface:
    """Return a count of armies, which is larger the more there are."""
    size *= next(share for least, share in _SIZES if armies >= least)
    return (
        icons.garrison(size * 0.92, armies) if seat is None else tokens.shield(size, seat, armies)
    )


@lru_cache(maxsize=128)
def defence(shield: Surface, size: float, walls: int, *, truce: bool) -> Surface:
    """Return a count of armies, with what a fort adds to it and with any flag of truce."""
    parts = [icons.white_flag(size * 1.1)] * truce + [shield]
    parts += [icons.tower(size * 1.45, walls)] * bool(walls)
    overlap = round(size * 0.14)
    width = sum(part.width - overlap for part in parts) + overlap
    row, x = Surface((width, max(part.height for part in parts)), pygame.SRCALPHA), 0
    for part in parts:
        row.blit(part, (x, (row.height - part.height) // 2))
        x += part.width - overlap
    return row


@lru_cache(maxsize=32)
def treasure(size: float, coins: int) -> Surface:
    """Return a wild island's heap of gold, with the number of its coins."""
    heap = tokens.hoard(size * 1.7).copy()
    if coins:
        number = tokens.tag(str(coins), round(size * 1.15))
        heap.blit(number, number.get_rect(center=heap.get_rect().center))
    return heap.subsurface(heap.get_bounding_rect())
