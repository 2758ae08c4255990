"""Renders a close-up's ship as a still picture, for a story's best ship."""

import pygame
from pygame import Surface, Vector2

from game.client.board.camera import Camera
from game.client.board.liveries import Livery
from game.client.closeup.fight import Ship
from game.client.closeup.ship import ShipActor
from game.core.grid import Grid

_TALL = 4.5  # about her height, in units of the stage
_ROOM = (9, 7)


def ship_portrait(ship: Ship, livery: Livery, height: int) -> Surface:
    """Return her picture, cropped and about `height` pixels tall, with her bow to the right."""
    scale = max(1, round(height / _TALL))
    page = Surface(Vector2(_ROOM) * scale, pygame.SRCALPHA)
    camera = Camera(Grid(1, 0), (0, 0, *page.size), scale, page.width // 2, page.height - scale)
    actor = ShipActor(ship, livery, Vector2(), scale)
    actor.loading.result()
    actor.draw(page, camera, 0)
    return page.subsurface(page.get_bounding_rect(min_alpha=128))
