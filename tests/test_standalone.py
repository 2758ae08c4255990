"""Check the parts of the standalone build that need no PyInstaller."""

import io
import shutil
import sys
import tarfile
from pathlib import Path
from zipfile import ZipFile

import msgspec
import pygame
import pytest

from game.client import launch
from game.client.app.app import App
from game.client.modes.raid.scene import RaidScene
from standalone import archive, contents, error_box, licences, start
from tests.core.test_saves import FIXTURE


@pytest.fixture
def boxes(monkeypatch):
    """Collect the message boxes that are shown."""
    shown = []
    monkeypatch.setattr(error_box, "show", shown.append)
    return shown


def start_with_no_console(*arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return start.main([str(each) for each in arguments])


def test_modules_and_files_that_are_loaded_late_are_taken_too():
    assert {"game.rules.duel", "game.client.ui.shaping", "statistics"} <= {*contents.modules()}
    places = {Path(folder, Path(source).name).as_posix() for source, folder in contents.data()}
    assert {"game/client/tutorial/lessons.toml", "game/_assets/docs/duel.md"} <= places
    assert (str(contents.ROOT / "maps"), str(Path("game/_assets/maps"))) in contents.data()


@pytest.mark.parametrize(
    ("error", "words"),
    [(launch.NoWindow("cannot open a window"), "cannot open"), (ImportError("lost"), "Unzip")],
)
def test_a_failure_at_the_start_is_shown_in_a_box(monkeypatch, boxes, error, words):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(launch, "launch", fail)
    assert start_with_no_console() != 0
    (box,) = boxes
    assert str(error) in box and words in box


def test_on_linux_the_error_is_drawn_in_a_window_unless_nobody_could_close_it(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    with pytest.raises(pygame.error, match="no display"):
        error_box.show("Lost")
    inked = []

    class Window(pygame.Window):
        def flip(self):
            inked.append(pygame.surfarray.array3d(self.get_surface()).min() < 100)
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))

    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame, "Window", Window)
    error_box.show("Lost")
    assert inked and all(inked)


def test_a_command_prints_its_error_and_shows_no_box(boxes, capsys):
    assert start.main(["check", "lost.tmx"]) == 2
    assert "lost.tmx" in capsys.readouterr().err and not boxes


def test_a_save_dropped_on_the_program_opens(monkeypatch, boxes, tmp_path):
    scenes = []
    monkeypatch.setattr(App, "run", lambda app: scenes.append(app.scene))
    assert start_with_no_console(shutil.copy(FIXTURE, tmp_path / "Zoë's raid.json")) == 0
    assert [type(scene) for scene in scenes] == [RaidScene] and not boxes


def test_each_file_brings_its_licence_or_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "_ALWAYS", ())
    source, stray, folder = tmp_path / "pygame.tar", tmp_path / "libstray.so", tmp_path / "Licences"
    with tarfile.open(source, "w") as tar:
        tar.addfile(tarfile.TarInfo("pygame/docs/licenses/LICENSE.sdl2.txt"), io.BytesIO())
    stray.touch()
    files = [Path(msgspec.__file__), Path(start.__file__), stray]
    assert licences.gather(files, source, folder) == [stray]
    assert "Redistribution" in (folder / "msgspec" / "LICENSE").read_text("utf-8")
    assert (folder / "pygame-ce" / "LICENSE.sdl2.txt").exists()
    assert f"msgspec {msgspec.__version__}" in (folder / "Index.txt").read_text("utf-8")


def test_libraries_under_the_lgpl_stay_replaceable():
    modules = licences.lgpl_modules()
    assert {"pygame", "pytmx", "bidi"} <= {*modules} and "numpy" not in modules


def test_the_zip_holds_one_folder_and_keeps_modes(tmp_path):
    program = tmp_path / "Four Winds" / "fourwinds"
    program.parent.mkdir()
    program.touch(0o755)
    archive.write(program.parent, tmp_path / "dist" / "game.zip")
    with ZipFile(tmp_path / "dist" / "game.zip") as made:
        assert made.getinfo("Four Winds/fourwinds").external_attr >> 16 == program.stat().st_mode
