"""What a frame costs during a broadside at 1920x1080, beside a naively drawn frame."""

import os
import tempfile
import time
from random import Random

import numpy as np
import pygame

import game
from game.client import art
from tests.client.rig import Rig
from tests.core.test_saves import FIXTURE

BROADSIDES = 10


def naive_frame(screen, water, ship, dice):
    """Water tiles, 40 ships rotated afresh and 500 new particle surfaces."""
    for x in range(0, screen.width, water.width):
        for y in range(0, screen.height, water.height):
            screen.blit(water, (x, y))
    for _ in range(40):
        turned = pygame.transform.rotozoom(ship, dice.uniform(0, 360), 1)
        screen.blit(turned, (dice.randrange(screen.width), dice.randrange(screen.height)))
    for _ in range(500):
        puff = pygame.Surface((16, 16), pygame.SRCALPHA)
        pygame.draw.circle(puff, (255, 255, 255, 120), (8, 8), 8)
        screen.blit(puff, (dice.randrange(screen.width), dice.randrange(screen.height)))


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - began) * 1000


def measure():
    rig, ours, naive = Rig((1920, 1080)), [], []
    rig.begin(game.load(FIXTURE), "human", "human")
    rig.wait(3)
    water, ship = pygame.Surface((64, 64)), art.ship("pirates-frigate", 0, 96)
    for _ in range(BROADSIDES):
        rig.click_squares("e4", "c6")
        while rig.table.animating:
            ours.append(timed(rig.frame, 1 / 60))
            naive.append(timed(naive_frame, rig.app.window.screen, water, ship, Random(1)))
        rig.press("Undo")
    print(f"{len(ours)} frames, on the {pygame.display.get_driver()} driver")
    for name, share in (("median", 50), ("99th percentile", 99), ("worst", 100)):
        cost = np.percentile(ours, share)
        print(
            f"{name}: {cost:.1f} ms, {cost * 60 / 1000:.0%} of 1/60 s, "
            f"{cost / np.median(naive):.2f} of a naive frame ({np.median(naive):.1f} ms)"
        )


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
        measure()
