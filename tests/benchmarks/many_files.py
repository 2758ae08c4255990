"""Times the menus with hundreds of the player's files, against the same menus with none.

Each visit is timed to its first frame, in processor time, in a process of its own.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

import game
from game.api import fleets, folders, maps, starters
from game.api.modes import MODES
from game.core.saves import checksum

RUNS = 3  # the quickest is kept
FIXTURES = Path(__file__).parent.parent / "fixtures"


def copy(source, folder, copies):
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(copies):
        shutil.copy(source, folder / f"copy-{number}{source.suffix}")


def finished_saves(count=500, *, older=False):
    match = game.new("skirmish", seed=1)
    bot = game.bot("skirmish", "random", seed=1)
    while not match.result:
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    match.save(path := folders.home() / "finished.json")
    if older:
        content = json.loads(path.read_bytes())
        del content["over"]
        path.write_text(json.dumps(content | {"checksum": checksum(content)}))
    copy(path, folders.saves(), count)


def game_in_progress():
    game.load(FIXTURES / "skirmish-v2.json").save(folders.saves() / "in-progress.json")


def own_maps():
    sources = [starters.copy(mode, mode) for mode in MODES]
    for number, source in zip(range(200 - len(maps.own())), cycle(sources)):
        shutil.copy(source, source.with_stem(f"copy-{number}"))


def results(count=500):
    book = json.loads((FIXTURES / "logbook-v1.json").read_bytes())
    book["results"] = [book["results"][0] | {"seed": seed} for seed in range(count)]
    (folders.home() / "logbook.json").write_text(json.dumps(book))


def own_fleets():
    copy(next(iter(fleets.ready_made().values())), folders.fleets(), 200)


def own_campaigns():
    shipped = shutil.copytree(folders.MAPS / "campaign", folders.maps() / "campaign")
    copy(next(shipped.glob("*.toml")), shipped, 200)


# What is timed, the player's files, and those that it has in both cases.
CASES = [
    ("Title", "500 finished saves", finished_saves, None),
    ("Title", "500 finished saves of the first release", lambda: finished_saves(older=True), None),
    (
        "Title",
        "500 finished saves, and an older game to continue",
        finished_saves,
        game_in_progress,
    ),
    ("Title", "200 maps", own_maps, None),
    ("Title", "200 campaigns", own_campaigns, None),
    ("Load a game", "500 finished saves", finished_saves, None),
    ("Load a game", "The same, against one page of 6", finished_saves, lambda: finished_saves(6)),
    ("Records", "500 results", results, None),
    ("Records", "The same, against 1", results, lambda: results(1)),
    ("Pirates' Raid", "200 maps", own_maps, None),
    ("Spanish Main", "200 maps", own_maps, None),
    ("Fleets", "200 fleets", own_fleets, None),
    ("Campaign", "200 campaigns", own_campaigns, None),
]


def visit(screen):
    """Print the seconds that a first visit takes, and then the quickest of some more."""
    from game.client.app.window import Window
    from game.client.launch import create_app
    from game.client.modes.skirmish.fleet_picker import FleetPicker
    from game.client.session.settings import Settings
    from tests.client.driver import InProcessBotRunner

    app = create_app(Window((1280, 720)), Settings(music=False, sound=False), InProcessBotRunner())
    times = []
    for _ in range(4):
        go = app.nav.title
        if screen != "Title":
            app.nav.title()
            app.draw()
            presses = {button.name: button.press for button in app.scene.buttons}
            go = presses.get(screen) or (lambda: app.open(FleetPicker(app, 40, 8, print)))
        began = time.thread_time()
        go()
        app.draw()
        times.append(time.thread_time() - began)
    print(times[0], min(times[1:]), flush=True)
    os._exit(0)


def seconds(screen):
    command = [sys.executable, "-m", __spec__.name, "visit", screen]
    runs = [map(float, subprocess.check_output(command).split()) for _ in range(RUNS)]
    return [min(times) for times in zip(*runs, strict=True)]


def main(only):
    print("| Screen | With | First visit | A later visit |")
    bare = {}
    for screen, words, many, always in CASES:
        if only and screen not in only:
            continue
        with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
            if always:
                always()
            bare[screen, always] = bare.get((screen, always)) or seconds(screen)
            many()
            pairs = zip(seconds(screen), bare[screen, always], strict=True)
            cells = (f"{took / none:.1f} ({took * 1000:.0f} ms)" for took, none in pairs)
            print(f"| {screen} | {words} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    visit(sys.argv[2]) if sys.argv[1:2] == ["visit"] else main(sys.argv[1:])
