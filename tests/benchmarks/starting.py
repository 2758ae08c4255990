"""Times the first frame from a cold process, against a bare pygame-ce window."""

import os
import subprocess
import sys
import tempfile
import time

from game.api import maps
from game.api.modes import MODES

RUNS = 3  # the quickest is kept
BARE = """
import os, numpy, pygame
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface().fill("navy")
window.flip()
os._exit(0)
"""
OURS = """
import os, sys
from game.cli import main
from game.client.app.window import Window
def flip(_):
    if sys._getframe(1).f_code.co_name in {until}:
        os._exit(0)
Window.flip = flip
sys.exit(main(sys.argv[1:]) or "no picture was drawn")
"""


def seconds(program, *arguments):
    def once():
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", program, *arguments], check=True)
        return time.perf_counter() - began

    return min(once() for _ in range(RUNS))


def main():
    picture, bar = OURS.format(until=("draw",)), OURS.format(until=("draw", "show_progress"))
    pairs = [(seconds(BARE), seconds(picture)) for _ in range(3)]  # by turns, as machines drift
    bare, title = map(min, zip(*pairs, strict=True))
    print(
        f"A bare window: {bare:.2f} s. The title: {title:.2f} s, or {title / bare:.1f} times that."
    )
    print("| Board | Seconds | Bare windows beyond the title | To its progress bar |")
    for mode in MODES:
        for board in maps.shipped(mode):
            times = [seconds(until, "play", mode, "--map", board) for until in (picture, bar)]
            beyond = " | ".join(f"{(took - title) / bare:.1f}" for took in times)
            print(f"| `{board}` | {times[0]:.2f} | {beyond} |", flush=True)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles the game
    with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
        main()
