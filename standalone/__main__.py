"""Build the standalone game for this system, as a zip file in dist/."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from standalone import archive, licences
from standalone.contents import PROJECT, ROOT

WORK = ROOT / "build"


def draw_icon(path: Path) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame

    from game.client.app import window

    pygame.display.set_mode((1, 1))
    pygame.image.save(window.draw_icon(256), path)


def freeze() -> Path:
    """Run PyInstaller, and return the folder that the player is to get."""
    made = WORK / "made"
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean"]
    command += [f"--workpath={WORK}", f"--distpath={made}", "standalone/fourwinds.spec"]
    if subprocess.call(command, cwd=ROOT, env={"PYI_LOG_LEVEL": "ERROR", **os.environ}):
        sys.exit("PyInstaller could not build the game; its reason is above.")
    folder = made / "Four Winds"
    if sys.platform == "darwin":  # the application holds all that the folder does
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(made / "Four Winds.app", folder)
    return folder


def main() -> None:
    argparse.ArgumentParser(prog="python run.py build", description=__doc__).parse_args()
    print("Building the standalone game. This takes a minute or two.", flush=True)
    WORK.mkdir(exist_ok=True)
    try:
        pygame_source = licences.download_pygame_source(WORK)
    except subprocess.CalledProcessError:
        sys.exit("pygame-ce's licences could not be downloaded; the reason is above.")
    draw_icon(WORK / "icon.png")
    folder = freeze()
    shutil.copy(ROOT / "standalone" / "Read me.txt", folder)
    if sys.platform == "linux":  # where a program cannot hold its icon
        shutil.copy(WORK / "icon.png", folder)
    sources = map(Path, json.loads((WORK / "sources.json").read_bytes()))
    for path in licences.gather(sources, pygame_source, folder / "Licences"):
        print(f"No licence was found for {path.name}. Add it before you share the game.")
    name = f"fourwinds-{PROJECT['project']['version']}-{sysconfig.get_platform()}.zip"
    archive.write(folder, ROOT / "dist" / name)
    print(f"Built {Path('dist', name)}")


if __name__ == "__main__":
    main()
