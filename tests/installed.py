"""Installs a wheel of this folder, or what is named, somewhere new, and plays each game there.

python -m tests.installed [git+file:///the/repository]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
TABLES = {
    "raid": "easy,easy",
    "skirmish": "easy,easy",
    "conquest": "easy,easy",
    "career": "easy",
}
ACTIONS = 3
PATIENCE = 120


def install(source, place):
    pip = [sys.executable, "-m", "pip", "-q", "--disable-pip-version-check"]
    if not source:
        subprocess.run([*pip, "wheel", "--no-deps", "-w", place, ROOT], check=True)
        (source,) = place.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", place / "env"], check=True)
    scripts = place / "env" / ("Scripts" if os.name == "nt" else "bin")
    pinned = ["install", "--no-compile", "-c", ROOT / "constraints.txt", source]
    subprocess.run([*pip, "--python", place / "env", *pinned], check=True)
    return scripts / "fourwinds"


def actions_saved(home):
    counts = [0]
    for path in home.glob("saves/*.json"):
        try:
            counts.append(len(json.loads(path.read_bytes())["log"]))
        except FileNotFoundError:  # a later autosave has taken its place
            continue
    return max(counts)


def play(fourwinds, place, mode):
    """On a copy of its starter map, in the real window with the real worker."""
    home = place / f"Zoë 海賊 {mode}"
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    setting = {"cwd": place, "env": os.environ | drivers | {"FOURWINDS_HOME": str(home)}}
    subprocess.run([fourwinds, "new-map", mode], check=True, stdout=subprocess.DEVNULL, **setting)
    command = [fourwinds, "play", mode, "--map", "my-board", "--players", TABLES[mode]]
    with subprocess.Popen(command, stderr=subprocess.PIPE, **setting) as window:
        deadline = time.monotonic() + PATIENCE
        while window.poll() is None and time.monotonic() < deadline:
            if actions_saved(home) >= ACTIONS:
                break
            time.sleep(0.2)
        window.terminate()
        complaints = window.stderr.read().decode(errors="replace")
    if actions_saved(home) < ACTIONS or (home / "logs").exists():
        sys.exit(f"{mode} does not play when installed:\n{complaints}")
    print(f"{mode} plays")


def check_assets(place):
    """Whatever a menu may open later is there too."""
    (assets,) = place.glob("env/**/game/_assets")
    wanted = [*ROOT.glob("maps/**/*.*"), *ROOT.glob("sprites/sheets/*.*")]
    wanted += [ROOT / "docs" / f"{mode}.md" for mode in TABLES]
    if missing := [path for path in wanted if not (assets / path.relative_to(ROOT)).exists()]:
        sys.exit(f"not installed: {missing}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        place = Path(temporary) / "là-bas"
        place.mkdir()
        fourwinds = install(sys.argv[1] if sys.argv[1:] else None, place)
        check_assets(place)
        for mode in TABLES:
            play(fourwinds, place, mode)
