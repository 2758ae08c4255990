"""Check how run.py sets up `.venv`, with real environments but without pip."""

import os
import shutil
import subprocess
import sys
import tomllib
from itertools import chain
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run

ROOT = Path(__file__).parents[1]


class Clone:
    """Runs run.py in a folder, and notes each environment made and each call of pip."""

    def __init__(self, folder, monkeypatch):
        self.monkeypatch, self.pip_status = monkeypatch, 0
        self.python = run.PYTHON.relative_to(run.VENV)
        folder.mkdir()
        for name in ("pyproject.toml", "constraints.txt"):
            shutil.copy(ROOT / name, folder)
        self.enter(folder)
        monkeypatch.setattr(run, "call", self.call)

    def enter(self, folder):
        self.monkeypatch.setattr(run, "ROOT", folder)
        self.monkeypatch.setattr(run, "VENV", folder / ".venv")
        self.monkeypatch.setattr(run, "PYTHON", folder / ".venv" / self.python)

    def call(self, *arguments, cwd=None):
        if "venv" in arguments:
            self.steps.append("venv")
            return subprocess.call([*arguments, "--without-pip"])
        if "pip" in arguments:
            self.steps.append("wheels" if "--only-binary=:all:" in arguments else "source")
            return self.pip_status
        return 0

    def start(self, *arguments):
        self.steps = []
        assert run.main(list(arguments)) == 0
        return self.steps


@pytest.fixture
def clone(tmp_path, monkeypatch):
    clone = Clone(tmp_path / "Zoë's games", monkeypatch)
    assert clone.start() == ["venv", "wheels"]
    return clone


def python_is_removed(clone):
    if os.name == "nt":  # the copy in .venv starts the Python that this file names
        (run.VENV / "pyvenv.cfg").write_text("home = C:\\gone\n")
    else:
        run.PYTHON.unlink()
        run.PYTHON.symlink_to(run.ROOT / "gone")


def python_is_upgraded(clone):
    clone.monkeypatch.setattr(run, "PRINT_ABI", "print('.cpython-399.so')")


def its_link_leads_to_another_python(clone):
    real = run.abi
    clone.monkeypatch.setattr(run, "abi", lambda each: b"399" if each == run.PYTHON else real(each))


def folder_is_moved(clone):
    clone.enter(run.ROOT.rename(run.ROOT.with_name("elsewhere")))


def making_was_interrupted(clone):
    (run.VENV / "made").unlink()


@pytest.mark.parametrize(
    "spoil",
    [
        python_is_removed,
        python_is_upgraded,
        its_link_leads_to_another_python,
        folder_is_moved,
        making_was_interrupted,
    ],
)
def test_a_stale_venv_is_made_again(clone, spoil):
    spoil(clone)
    assert clone.start() == ["venv", "wheels"]
    assert subprocess.call([run.PYTHON, "-c", ""]) == 0


def test_packages_are_installed_again_only_when_the_pins_change(clone):
    assert clone.start() == []
    pins = run.ROOT / "constraints.txt"
    before = pins.read_bytes()
    for each in (before + b"six==1.0\n", before):
        pins.write_bytes(each)
        assert clone.start() == ["wheels"]


def test_a_failed_install_says_which_pythons_work_and_is_tried_again(clone):
    clone.monkeypatch.delenv("CI", raising=False)
    clone.pip_status = 1
    with pytest.raises(SystemExit, match=r"needs 64-bit Python 3\.11 to 3\.15"):
        clone.start("test")
    clone.pip_status = 0
    assert clone.start("test") == ["wheels", "wheels"]


def test_an_old_python_is_refused(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        patch.setattr(sys, "version_info", (3, 10, 13))
        run.main([])


@pytest.mark.parametrize("remains", ["__version__ = '2.6.1'", "import pygame.removed"])
def test_plain_pygame_or_what_removing_it_leaves_brings_advice(tmp_path, remains):
    (tmp_path / "pygame").mkdir()
    (tmp_path / "pygame" / "__init__.py").write_text(remains)
    done = subprocess.run(
        [sys.executable, ROOT / "main.py"],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        input="",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "-m pip uninstall -y pygame pygame-ce" in done.stderr


def test_every_dependency_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = chain(project["dependencies"], *project["optional-dependencies"].values())
    pins = (ROOT / "constraints.txt").read_text("utf-8").splitlines()[1:]
    pinned = {canonicalize_name(each.name): each for each in map(Requirement, pins)}
    for need in map(Requirement, needs):
        (pin,) = pinned[canonicalize_name(need.name)].specifier
        assert pin.version in need.specifier, need
