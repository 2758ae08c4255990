import pygame
import pytest

from game.client.ui import banners
from tests.client.driver import Rig


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.close()


@pytest.fixture
def display():
    """Open a display, for tests that load pictures without the game's window."""
    pygame.font.init()
    pygame.display.init()
    pygame.display.set_mode((8, 8))


@pytest.fixture
def ribbon(rig, monkeypatch):
    """Makes the call to the next player a plain 500 by 50, and gives a way to see what shows."""
    plain = pygame.Surface((500, 50))
    plain.fill("magenta")
    monkeypatch.setattr(banners, "_turn_banner", lambda *_: plain)
    return lambda: pygame.mask.from_threshold(rig.app.window.screen, "magenta", (1, 1, 1))
