"""Measures frames in each game's busiest scenes at 1920x1080, beside a naively drawn frame."""

import argparse
import os
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from math import cos, sin
from multiprocessing import get_context
from random import Random

import numpy as np
import pygame

import game
from game.client.app.app import collect_garbage
from game.client.base import assets
from game.client.modes.raid import looks
from game.client.session.bot_runner import ProcessBotRunner
from game.rules.raid.ships import Kind, Side
from tests.career_positions import Career, foe
from tests.client.driver import Rig
from tests.core.test_saves import FIXTURE

FRAMES = 1800
CYCLE = 600  # frames, in which the camera follows the game and is then moved by hand
SPOT = (680, 500)


def naive_frame(screen, water, ship, rng):
    """Draw water tiles, 40 ships rotated afresh and 500 new particle surfaces."""
    for x in range(0, screen.width, water.width):
        for y in range(0, screen.height, water.height):
            screen.blit(water, (x, y))
    for _ in range(40):
        turned = pygame.transform.rotozoom(ship, rng.uniform(0, 360), 1)
        screen.blit(turned, (rng.randrange(screen.width), rng.randrange(screen.height)))
    for _ in range(500):
        puff = pygame.Surface((16, 16), pygame.SRCALPHA)
        pygame.draw.circle(puff, (255, 255, 255, 120), (8, 8), 8)
        screen.blit(puff, (rng.randrange(screen.width), rng.randrange(screen.height)))


def timed(clock, work, *arguments):
    began = clock()
    work(*arguments)
    return (clock() - began) * 1000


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
    "voyage": lambda: Career(at="havana", docked=False).match(1),
}


def move_camera(rig, frame):
    """Post one frame's input. The last half of each cycle zooms in, drags, pans and zooms out."""
    step = frame % CYCLE - CYCLE // 2
    if step in (0, 20, 40, 220, 235, 250):
        rig.post(pygame.MOUSEMOTION, pos=SPOT, rel=(0, 0), buttons=(0, 0, 0))
        rig.post(pygame.MOUSEWHEEL, x=0, y=1 if step < 100 else -1)
    elif step == 60 and rig.table.has_camera and not rig.table.close_up.stage:
        rig.post(pygame.MOUSEBUTTONDOWN, pos=SPOT, button=1)
    elif 60 < step < 170:
        turn = (step - 60) / 18
        pointer = SPOT[0] + round(500 * sin(turn)), SPOT[1] + round(220 * (1 - cos(turn)))
        rig.post(pygame.MOUSEMOTION, pos=pointer, rel=(0, 0), buttons=(1, 0, 0))
    elif step == 170:
        rig.post(pygame.MOUSEBUTTONUP, pos=SPOT, button=1)
    elif step in (175, 215):
        rig.post(pygame.KEYDOWN if step == 175 else pygame.KEYUP, key=pygame.K_d)
    elif step == 270:
        rig.post(pygame.KEYDOWN, key=pygame.K_0)
    elif step == 299:  # as a player's next order would
        rig.table.camera_controller.held = False


def play(scene, frames, clock, time_frame=timed):
    """Return the cost of each frame in milliseconds, and of the naive frames between them.

    `hard` bots hold every seat and think in their own process. Every fight gets its close-up.
    """
    runner, ours, naive = ProcessBotRunner(), [], []
    rig, match = Rig((1920, 1080), runner), SCENES[scene]()
    rig.app.settings.follow_camera, rig.app.settings.close_ups = True, "always"
    for _ in range(120):  # two seconds on the title screen, in which the sounds are loaded
        rig.frame(1 / 60)
    rig.begin(match, *["human"] * match.players)
    collect_garbage()  # as the real loop does for each new screen
    rig.wait(1)
    rig.until_painted()
    for seat in range(match.players):
        rig.table.hand_over(seat, "hard")
    water = pygame.Surface((64, 64))
    ship = assets.ship(looks.sheet(Side.PIRATES, Kind.FRIGATE), 0, 96)
    while len(ours) < frames and rig.scene is rig.table:
        move_camera(rig, len(ours))
        ours.append(time_frame(clock, rig.frame, 1 / 60))
        if len(ours) % 10 == 0:
            naive.append(timed(clock, naive_frame, rig.app.window.screen, water, ship, Random(1)))
        time.sleep(max(0, 1 / 60 - ours[-1] / 1000))
    runner.close()
    rig.close()
    return ours, naive


def busiest(scene, frames, clock):
    ours, naive = play(scene, frames, clock)
    costs, yardstick = np.percentile(ours, (50, 99, 100)), np.median(naive)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    cells = (
        scene,
        len(ours),
        *(f"{cost:.1f}" for cost in (*costs, yardstick)),
        *(f"{cost / yardstick:.2f}" for cost in costs[1:]),
        f"{megabytes:.0f}",
    )
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def idle(mode):
    """Print the share of a core that the real loop uses at 1280x720 when left alone."""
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
    parser.add_argument("--frames", type=int, default=FRAMES)
    parser.add_argument(
        "--cpu", action="store_true", help="count the drawing thread's CPU time, on a busy machine"
    )
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    job = (idle,)
    if args.part == "busiest":
        job = busiest, args.frames, time.thread_time if args.cpu else time.perf_counter
        print(
            "| Scene | Frames | Median, ms | 99th | Worst | Naive frame | 99th / naive "
            "| Worst / naive | Peak memory, MB |"
        )
    with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
        for mode in args.modes:
            # Each has a new process, so that its caches start empty and its memory is its own.
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                process.submit(job[0], mode, *job[1:]).result()
