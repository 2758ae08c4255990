"""How long the first picture takes, from a cold process, beside a bare pygame-ce window."""

import os
import subprocess
import sys
import tempfile
import time

from game.api import maps
from game.api.modes import MODES

RUNS = 5  # the quickest is kept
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
from game.client.window import Window
Window.flip = lambda _: os._exit(0)
sys.exit(main(sys.argv[1:]) or "no picture was drawn")
"""


def seconds(program, *arguments):
    def once():
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", program, *arguments], check=True)
        return time.perf_counter() - began

    return min(once() for _ in range(RUNS))


def main():
    bare, title = seconds(BARE), seconds(OURS)
    print("| To | Seconds | Bare windows | Beyond the title |")
    print(f"| A bare window | {bare:.2f} | 1 | |")
    print(f"| The title | {title:.2f} | {title / bare:.1f} | |")
    for mode in MODES:
        for board in maps.shipped(mode):
            took = seconds(OURS, "play", mode, "--map", board)
            print(f"| `{board}` | {took:.2f} | {took / bare:.1f} | {(took - title) / bare:.1f} |")


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles the game
    with tempfile.TemporaryDirectory() as os.environ["FOURWINDS_HOME"]:
        main()
