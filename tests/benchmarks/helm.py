"""Measures Broadside in the window at 1920x1080: its frames, and how soon a key press shows."""

import argparse
import os
import tempfile
import time
from collections import defaultdict
from random import Random

import numpy as np
import pygame

import game
from game.client.app import app as loop
from game.client.base import assets, ship_pictures
from game.rules.battle.gunnery import can_fire
from game.rules.battle.orders import Side
from tests.benchmarks.frame import naive_frame, timed
from tests.client.driver import Rig
from tests.client.duel_driver import HELM_KEYS, fight_by_keys, hold, tap

SHIPS = "frigate,galleon,man-of-war,frigate"
ARENAS = ("open-water", "kings-narrows", "ghost-bank")


def opened():
    rig = Rig((1920, 1080))
    rig.app.settings.follow_camera = True
    for _ in range(120):  # two seconds on the title screen, in which the sounds are loaded
        rig.frame(1 / 60)
    return rig


def begin(rig, arena, seed, ships=SHIPS):
    """Begin with a person in the first seat and `hard` bots in the other three."""
    rig.begin(game.new("duel", arena, 4, seed, ships=ships), "human", "hard", "hard", "hard")
    loop.collect_garbage()  # as the real loop does for each new screen
    return rig.table


def clocked(scene, name, clock, costs):
    """Have each call of a scene's method add its milliseconds to a list."""
    method = getattr(scene, name)

    def wrapper(*arguments):
        began, answer = clock(), method(*arguments)
        costs.append((clock() - began) * 1000)
        return answer

    setattr(scene, name, wrapper)


def frames(arenas, ships, count, clock):
    """Time each frame from the first beat, while all four ships are in the fight."""
    rig, water = opened(), pygame.Surface((64, 64))
    ship = assets.ship(ship_pictures.name("frigate", "pirate", "Pirate"), 0, 96)
    print("| Arena | Frames | Median, ms | 99th | Worst | Naive | 99th / naive | Beat | Save |")
    for arena in arenas:
        scene, costs = begin(rig, arena, 1, ships), defaultdict(list)
        clocked(scene, "play_beat", clock, costs["beat"])
        clocked(scene, "autosave", clock, costs["save"])
        while len(costs["frame"]) < count and not any(s.fate for s in scene.battle.ships):
            fight_by_keys(rig)
            cost = timed(clock, rig.frame, 1 / 60)
            if scene.battle.beat:
                costs["frame"].append(cost)
            if len(costs["frame"]) % 20 == 1:
                work = naive_frame, rig.app.window.screen, water, ship, Random(1)
                costs["naive"].append(timed(clock, *work))
            time.sleep(max(0, 1 / 60 - cost / 1000))
        ours, naive = np.percentile(costs["frame"], (50, 99, 100)), np.median(costs["naive"])
        worst = (f"{max(costs[part], default=0):.1f}" for part in ("beat", "save"))
        cells = arena, len(costs["frame"]), *(f"{ms:.1f}" for ms in (*ours, naive))
        print(
            "|", " | ".join(map(str, (*cells, f"{ours[1] / naive:.2f}", *worst))), "|", flush=True
        )


class UnsharedClock:
    """Stands in for `time` as if the core were not shared: it counts CPU time and sleep."""

    def __init__(self):
        self._slept = 0.0

    def perf_counter(self):
        return time.thread_time() + self._slept

    def sleep(self, seconds):
        self._slept += seconds


def latency(presses, clock):
    """Run the real loop, and time each press until the flip of a frame that shows it obeyed.

    A press is due at a random moment, and is put in the queue before the loop next reads that.
    """
    rig, dice, waits = opened(), Random(1), defaultdict(list)
    app, loop.time = rig.app, clock
    frame, flip = app.frame, app.window.flip
    due, waiting = clock.perf_counter() + 2, None

    def press_and_frame(elapsed):
        nonlocal waiting, due
        scene, now = rig.table, clock.perf_counter()
        if not scene.battle.beat or scene.battle.ships[0].fate or scene.battle.boardings:
            due, waiting = now + 0.1, None
            if scene.battle.beat:
                begin(rig, ARENAS[0], dice.randrange(1000))
        elif not waiting and now >= due:
            ship = scene.battle.ships[0]
            if loaded := [side for side in Side if can_fire(scene.battle, ship, side)]:
                tap(rig, (pygame.K_z, pygame.K_x)[loaded[0]])
                waiting = "fire", lambda s: any(b.fired > beat for b in s.batteries)
                beat = scene.battle.beat
            else:
                helm = next(each for each in HELM_KEYS if each is not ship.order.helm)
                for each, key in HELM_KEYS.items():
                    hold(rig, key, each is helm)
                waiting = "helm", lambda s: s.order.helm is helm
        frame(elapsed)

    def flip_and_look():
        nonlocal waiting, due
        flip()
        if waiting and waiting[1](rig.table.battle.ships[0]):
            waits[waiting[0]].append((clock.perf_counter() - due) * 1000)
            due, waiting = clock.perf_counter() + dice.uniform(0.05, 0.2), None
            app.running = sum(map(len, waits.values())) < presses

    begin(rig, ARENAS[0], 1)
    app.frame, app.window.flip = press_and_frame, flip_and_look
    app.run()
    print("| Key | Presses | Median, ms | 99th | Worst |")
    for key, each in waits.items():
        cells = (f"{ms:.0f}" for ms in np.percentile(each, (50, 99, 100)))
        print(f"| {key} | {len(each)} |", " | ".join(cells), "|")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["frames", "latency"])
    parser.add_argument("arenas", nargs="*", default=ARENAS)
    parser.add_argument("--ships", default=SHIPS)
    parser.add_argument("--count", type=int, help="of frames in each arena, or of presses")
    parser.add_argument(
        "--cpu", action="store_true", help="count the drawing thread's CPU time, on a busy machine"
    )
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
        if args.part == "frames":
            frames(
                args.arenas,
                args.ships,
                args.count or 1500,
                time.thread_time if args.cpu else time.perf_counter,
            )
        else:
            latency(args.count or 200, UnsharedClock() if args.cpu else time)
