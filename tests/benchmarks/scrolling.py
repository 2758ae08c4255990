"""What frames cost at 1920x1080 while the world is dragged about and six `hard` bots play."""

import os
import tempfile
import time
from math import cos, sin

import numpy as np
import pygame

import game
from game.client.thinker import Worker
from tests.benchmarks.frame import timed
from tests.client.rig import Rig

FRAMES = 900


def measure(watch):
    match, bot = game.new("conquest", players=6, seed=1), game.bot("conquest", "normal", 1)
    while match.view(None).round < 18:
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    worker, costs, before = Worker(), [], len(match.log)
    rig = Rig((1920, 1080), worker)
    rig.begin(match, *["hard"] * 6)
    rig.table.orders.watch = watch
    rig.key(pygame.K_PLUS, pygame.K_PLUS)
    rig.post(pygame.MOUSEBUTTONDOWN, pos=(680, 540), button=1)
    for frame in range(FRAMES):
        pointer = (680 + round(650 * sin(frame / 50)), 540 + round(400 * cos(frame / 70)))
        rig.post(pygame.MOUSEMOTION, pos=pointer, rel=(0, 0), buttons=(1, 0, 0))
        costs.append(timed(rig.frame, 1 / 60))
        time.sleep(max(0, 1 / 60 - costs[-1] / 1000))
    worker.close()
    rig.close()
    median, slow, worst = np.percentile(costs, (50, 95, 100))
    print(
        f"showing {watch}: {len(match.log) - before} actions in {FRAMES} frames; median "
        f"{median:.1f} ms, 95th percentile {slow:.1f} ms, worst {worst:.0f} ms"
    )


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
        for shown in ("all", "none"):
            measure(shown)
