import pygame
import pytest

from game.client.ui import banners
from tests.client.rig import Rig


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.close()


@pytest.fixture
def ribbon(rig, monkeypatch):
    """Makes the call to the next player a plain 500 by 50, and gives a way to see what shows."""
    plain = pygame.Surface((500, 50))
    plain.fill("magenta")
    monkeypatch.setattr(banners, "_herald", lambda *_: plain)
    return lambda: pygame.mask.from_threshold(rig.app.window.screen, "magenta", (1, 1, 1))
