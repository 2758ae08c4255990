"""Times the first frame from a cold process, against a bare pygame-ce window.

Name games, "title" or "campaign" to time only those. Times are of the processor, on all threads.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import game
from game import campaign
from game.api import maps
from game.api.modes import MODES

RUNS = 3
BARE = """
import os, time, numpy, pygame
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface().fill("navy")
window.flip()
print(time.process_time(), flush=True)
os._exit(0)
"""
OURS = """
import os, sys, time
from game.cli import main
from game.client.app.window import Window
def flip(_):
    if sys._getframe(1).f_code.co_name == "draw":  # and not a progress bar
        print(time.process_time(), flush=True)
        os._exit(0)
Window.flip = flip
sys.exit(main(sys.argv[1:]) or "no picture was drawn")
"""


def seconds(program, *arguments, saved=None):
    """Run it for a new player, or for one who has that game saved."""
    with tempfile.TemporaryDirectory() as home:
        if saved:
            saved.save(Path(home, "saves", "game.json"))
        command = [sys.executable, "-c", program, *arguments]
        return float(subprocess.check_output(command, env=os.environ | {"FOURWINDS_HOME": home}))


def bare_windows(*arguments, saved=None, runs=RUNS):
    """Return the median ratio. Each run has a bare window of its own, as machines drift."""
    return median(seconds(OURS, *arguments, saved=saved) / seconds(BARE) for _ in range(runs))


def boards():
    for mode in MODES:
        yield from ((mode, name, mode, name) for name in maps.shipped(mode))
    for stop in campaign.read(campaign.find()[0]).stops:
        yield "campaign", stop.id, stop.read().mode, stop.path


def main(wanted):
    title = bare_windows(runs=3 * RUNS)
    print(f"A bare window takes {seconds(BARE):.2f} s, and the title {title:.1f} times that.")
    for mode in MODES if "title" in wanted else ():
        print(f"With {mode} to continue: {bare_windows(saved=game.new(mode, seed=1)):.1f}")
    print("| Group | Board | Bare windows beyond the title |")
    for group, name, mode, board in boards():
        if group in wanted:
            beyond = bare_windows("play", mode, "--map", board) - title
            print(f"| {group} | `{name}` | {beyond:.1f} |", flush=True)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles the game
    main(sys.argv[1:] or ["title", *MODES, "campaign"])
