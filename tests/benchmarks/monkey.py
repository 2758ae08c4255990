"""Posts random input events for a long time, starting from every screen in the layout test."""

import argparse
import os
import secrets
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random

import pygame

from game.client.session.settings import SCALES
from game.client.ui import materials
from tests.client.driver import InProcessBotRunner, Rig
from tests.client.monkey import Monkey, come_to_rest
from tests.client.test_layout import SCREENS

BOUT = 800  # events between two checks that nothing is stuck


def run_from(start, events):
    """Return the events that each screen got, what came of them, and whether it survived."""
    seed, screen = start
    dice, began, passed = Random(f"{seed} {screen}"), time.process_time(), True
    secrets.randbits = dice.getrandbits  # for the seeds of new games
    materials.parchment = lambda size, _: pygame.Surface(size)  # it would be a tenth of the time
    with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
        rig = Rig()
        monkey = Monkey(rig, dice, drawn=0.04, resized=0.03)
        try:
            SCREENS[screen](rig)
            rig.app.bot_runner = InProcessBotRunner(hurried=True)
            rig.app.settings.follow_camera = dice.random() < 0.5
            rig.app.settings.close_ups = dice.choice(("always", "important", "never"))
            rig.app.settings.scale = dice.choice(list(SCALES))
            rig.app.apply_settings()
            rig.table.enter()
            while (left := events - monkey.events.total()) > 0:
                monkey.rampage(min(BOUT, left))
                come_to_rest(rig)
        except Exception:  # and on, so that one run finds them all
            passed = False
            print(traceback.format_exc(-9))
        rig.close()
    for fault, where in monkey.faults.items():
        print("Layout:", where, fault)
    monkey.seen["faults of layout"] = len(monkey.faults)
    outcome = "passed" if passed else "FAILED"
    print(f"{screen}, seed {seed}: {outcome} in {time.process_time() - began:.0f} s", flush=True)
    return monkey.events, monkey.seen, passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4])
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=list(SCREENS))
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    starts = list(product(args.seeds, args.screens))
    run = partial(run_from, events=-(-args.events // len(starts)))
    with ProcessPoolExecutor(args.jobs) as pool:
        events, seen, passed = zip(*pool.map(run, starts), strict=True)
    events = sum(events, Counter())
    print(f"{events.total():,} events on {len(events)} kinds of screen:", events.most_common())
    print("What came of them:", dict(sum(seen, Counter())))
    failed = [start for start, well in zip(starts, passed, strict=True) if not well]
    sys.exit(f"failed from: {failed}" if failed else 0)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    main()
