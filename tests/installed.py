"""Install a wheel of this folder, or what is named, somewhere new, and play each game there.

python -m tests.installed [git+file:///the/repository | dist/THE-STANDALONE-GAME.zip]
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from base64 import b64decode
from pathlib import Path

ROOT = Path(__file__).parents[1]
PLAYERS = {
    "raid": "easy,easy",
    "skirmish": "easy,easy",
    "conquest": "easy,easy",
    "career": "easy",
    "duel": "easy,easy",
}
ACTIONS = 3
TIMEOUT_SECONDS = 120


def install(source, folder):
    pip = [sys.executable, "-m", "pip", "-q", "--disable-pip-version-check"]
    if not source:
        subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, ROOT], check=True)
        (source,) = folder.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "env"], check=True)
    scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    pinned = ["install", "--no-compile", "-c", ROOT / "constraints.txt", source]
    subprocess.run([*pip, "--python", folder / "env", *pinned], check=True)
    return scripts / "fourwinds"


def unzip(archive, folder):
    shutil.unpack_archive(archive, folder / "env")
    (fourwinds,) = folder.glob("env/*/fourwinds*")
    fourwinds.chmod(0o755)  # Python's own unzipping drops a file's mode
    return fourwinds


def count_actions(save):
    packed = (json.loads(zlib.decompress(b64decode(block))) for block in save.get("packed_log", ()))
    return len(save["log"]) + sum(map(len, packed))


def actions_saved(home):
    counts = [0]
    for path in home.glob("saves/*.json"):
        try:
            counts.append(count_actions(json.loads(path.read_bytes())))
        except FileNotFoundError:  # a later autosave has replaced it
            continue
    return max(counts)


def play(fourwinds, folder, mode):
    """Play a copy of the mode's starter map, in the real window with the real bot process."""
    home = folder / f"Zoë 海賊 {mode}"
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    run_options = {"cwd": folder, "env": os.environ | drivers | {"FOURWINDS_HOME": str(home)}}
    subprocess.run(
        [fourwinds, "new-map", mode], check=True, stdout=subprocess.DEVNULL, **run_options
    )
    command = [fourwinds, "play", mode, "--map", "my-board", "--players", PLAYERS[mode]]
    with subprocess.Popen(command, stderr=subprocess.PIPE, **run_options) as window:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while window.poll() is None and time.monotonic() < deadline:
            if actions_saved(home) >= ACTIONS:
                break
            time.sleep(0.2)
        window.terminate()
        errors = window.stderr.read().decode(errors="replace")
    if actions_saved(home) < ACTIONS or (home / "logs").exists():
        sys.exit(f"{mode} does not play when installed:\n{errors}")
    print(f"{mode} plays")


def check_assets(folder):
    """Exit unless every file that a menu may open later was installed."""
    (assets,) = folder.glob("env/**/game/_assets")
    wanted = [*ROOT.glob("maps/**/*.*"), *ROOT.glob("sprites/sheets/*.*")]
    wanted += ROOT.glob("sounds/baked/*.ogg")
    wanted += [ROOT / "docs" / f"{mode}.md" for mode in PLAYERS]
    if missing := [path for path in wanted if not (assets / path.relative_to(ROOT)).exists()]:
        sys.exit(f"not installed: {missing}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary) / "là-bas"
        folder.mkdir()
        source = sys.argv[1] if sys.argv[1:] else ""
        fourwinds = (unzip if source.endswith(".zip") else install)(source, folder)
        check_assets(folder)
        for mode in PLAYERS:
            play(fourwinds, folder, mode)
