"""Check that every Python that we claim installs the game from wheels alone. It needs the internet.

python -m tests.wheels
"""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
GLIBCS = ("2014", "_2_17", "_2_27", "_2_28")  # pip does not take one to include those before it
SYSTEMS = {
    "Linux x64": ("linux", [f"manylinux{glibc}_x86_64" for glibc in GLIBCS]),
    "Linux ARM": ("linux", [f"manylinux{glibc}_aarch64" for glibc in GLIBCS]),
    "Windows x64": ("win32", ["win_amd64"]),
    "macOS Intel": ("darwin", ["macosx_11_0_x86_64"]),
    "macOS ARM": ("darwin", ["macosx_11_0_arm64"]),
}


def applying(lines, python, platform):
    """Return the requirements that hold there, since pip would judge their markers as for here."""
    wanted = [Requirement(line) for line in lines if not line.startswith("#")]
    there = {"python_version": python, "sys_platform": platform}
    held = [each for each in wanted if not each.marker or each.marker.evaluate(there)]
    return [str(each).partition(";")[0] for each in held]


def has_wheels(python, platform, tags, folder):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    needs = project["dependencies"] + extras["test"] + extras["build"]
    pins = applying((ROOT / "constraints.txt").read_text("utf-8").splitlines(), python, platform)
    (folder / "pins.txt").write_text("\n".join(pins), "utf-8")
    command = [sys.executable, "-m", "pip", "download", "-q", "--only-binary=:all:", "-d", folder]
    command += ["-c", folder / "pins.txt", f"--python-version={python}"]
    command += [f"--platform={tag}" for tag in tags]
    return not subprocess.call([*command, *applying(needs, python, platform)])


if __name__ == "__main__":
    results = []
    with tempfile.TemporaryDirectory() as temporary:
        for python in PYTHONS:
            for system, (platform, tags) in SYSTEMS.items():
                results.append(has_wheels(python, platform, tags, Path(temporary)))
                print(python, system, "installs" if results[-1] else "DOES NOT INSTALL", flush=True)
    sys.exit(not all(results))
