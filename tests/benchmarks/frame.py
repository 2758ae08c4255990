"""What frames cost in each game's busiest scene at 1920x1080, beside a naively drawn frame."""

import argparse
import os
import tempfile
import time
from random import Random

import numpy as np
import pygame

import game
from game.client import art
from game.client.thinker import Worker
from tests.careers import Career, foe
from tests.client.rig import Rig
from tests.core.test_saves import FIXTURE

FRAMES = 1200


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


def played_until(match, busy):
    bot = game.bot(match.mode, "normal", 1)
    while not busy(match.view(None)):
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    return match


def fleet_action():
    career = Career(at="havana", rig="man-of-war", upgraded=True, seamanship=5, swordsmanship=5)
    return career.fights(foe("warship", "frigate"), foe("warship", "frigate")).match(1)


SCENES = {
    "raid": lambda: game.load(FIXTURE),
    "skirmish": lambda: played_until(
        game.new("skirmish", "sargasso-sea", 4, 1, rules="full"), lambda view: view.round > 3
    ),
    "conquest": lambda: played_until(
        game.new("conquest", players=6, seed=1), lambda view: view.round > 17
    ),
    "career": fleet_action,
}


def busiest(mode):
    """`hard` bots hold every seat, and think in their own process all the while."""
    worker, ours, naive = Worker(), [], []
    rig, match = Rig((1920, 1080), worker), SCENES[mode]()
    rig.begin(match, *["human"] * match.players)
    rig.wait(1)
    rig.until_painted()
    for seat in range(match.players):
        rig.table.hand_over(seat, "hard")
    water, ship = pygame.Surface((64, 64)), art.ship("pirates-frigate", 0, 96)
    while len(ours) < FRAMES and rig.scene is rig.table:
        ours.append(timed(rig.frame, 1 / 60))
        if len(ours) % 10 == 0:
            naive.append(timed(naive_frame, rig.app.window.screen, water, ship, Random(1)))
        time.sleep(max(0, 1 / 60 - ours[-1] / 1000))
    worker.close()
    rig.close()
    costs, yardstick = np.percentile(ours, (50, 99, 100)), np.median(naive)
    cells = (mode, len(ours), *(f"{cost:.1f}" for cost in (*costs, yardstick)))
    print("|", " | ".join(map(str, cells)), f"| {costs[1] / yardstick:.2f} |", flush=True)


def idle(mode):
    """The share of a core that the real loop uses at 1280x720, once it has been left alone."""
    rig, match = Rig((1280, 720)), SCENES[mode]()
    rig.begin(match, *["human"] * match.players)
    for seconds in (15, 4):  # the first is for the threads that paint the chart and make sounds
        pygame.time.set_timer(pygame.QUIT, 1000 * seconds, 1)
        began, rig.app.running = time.process_time(), True
        rig.app.run()
    print(f"| {mode} | {(time.process_time() - began) / 4:.0%} |", flush=True)
    rig.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["busiest", "idle"])
    parser.add_argument("modes", nargs="*", default=SCENES)
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if args.part == "busiest":
        print("| Game | Frames | Median, ms | 99th | Worst | Naive frame | 99th / naive |")
    with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
        for mode in args.modes:
            {"busiest": busiest, "idle": idle}[args.part](mode)
