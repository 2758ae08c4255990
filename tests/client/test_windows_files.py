"""Holds every stored file to Windows' rules, on any system."""

import errno
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import game
from game import campaign
from game.api import fleets, folders, starters
from game.client.modes.career.panels import fame
from game.client.modes.duel import high_scores
from game.client.session import json_store, logbook, save_slots, settings
from game.client.session.session import Session
from game.core import retry
from game.rules.naval import fleet_file
from tests.client.test_saving import autosaved
from tests.core.test_saves import FIXTURE

# From Microsoft's "Naming Files, Paths, and Namespaces".
IMPOSSIBLE = re.compile(
    r"(?i)^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]|conin\$|conout\$) *(\.|$)"
    r'|[<>:"/\\|?*\0-\x1f]|[. ]$'
)
TITLES = [
    *("Con", "NUL.txt", "aux ", "prn.", "COM1", "lpt\N{SUPERSCRIPT TWO}", "CONIN$", "Cön"),
    *("\N{DOUBLE-STRUCK CAPITAL C}on", 'a<b>:"c"/d\\e|f?*', "...", "C:\\", "Ø" * 300),
]


def impossible_names(folder):
    names = [path.name for path in folder.rglob("*")]
    assert names
    return [name for name in names if IMPOSSIBLE.search(name) or len(name.encode()) > 255]


@pytest.mark.parametrize("title", TITLES, ids=range(len(TITLES)))
def test_a_new_map_keeps_any_title_under_a_name_that_windows_allows(home, title):
    path = starters.copy("raid", title)
    assert impossible_names(home) == []
    assert game.new("raid", path.stem).board.title == title.strip()


def test_a_name_that_only_begins_like_a_device_is_kept():
    assert [starters.copy("raid", title).stem for title in ("Con Man", "Com10")] == [
        "con-man",
        "com10",
    ]


def test_no_save_or_voyage_is_named_after_a_device(home):
    for title in TITLES:
        save_slots.save(Session.of(game.load(FIXTURE)), title)
    shipped = campaign.read(campaign.find()[0])
    for stem in ("Con", "nul", "Com 1"):
        own = replace(shipped, path=home / "maps" / f"{stem}.toml")
        voyage = campaign.Voyage.open(own)
        voyage.begin(voyage.ahead[0])
    assert impossible_names(home) == [] and len(list(folders.voyages().iterdir())) >= 3


class OtherProgram:
    """Holds each of the player's files, so that an operation on it is refused several times."""

    def __init__(self, home, monkeypatch):
        self.refusals, self.waited = 3, []
        self._home, self._refused = home, Counter()
        monkeypatch.setattr(retry, "_PAUSES", retry._PAUSES or (0.1,) * 7)
        monkeypatch.setattr(retry, "sleep", self.waited.append)
        for name in ("open", "rename", "replace", "unlink"):
            monkeypatch.setattr(Path, name, self._holding(getattr(Path, name)))

    def _holding(self, operation):
        def held(path, *arguments, **keywords):
            key = (operation, path)
            if path.is_relative_to(self._home) and path.exists():
                if self._refused[key] < self.refusals:
                    self._refused[key] += 1
                    raise PermissionError(errno.EACCES, "Access is denied")
                del self._refused[key]
            return operation(path, *arguments, **keywords)

        return held


@pytest.fixture
def scanner(home, monkeypatch):
    return OtherProgram(home, monkeypatch)


def test_settings_and_records_wait_for_another_program(scanner, home):
    for volume in (10, 20):
        settings.save(settings.Settings(music_volume=volume))
        logbook.mark_done(f"lesson-{volume}")
    json_store.write(home / "gauntlet.json", {"version": 1, "scores": []})
    json_store.write(home / "hall-of-fame.json", {"version": 1, "names": []})
    assert settings.load().music_volume == 20 and len(logbook.read().done) == 2
    assert high_scores.read() == fame.names() == []
    assert scanner.waited and len(list(home.iterdir())) == 4


def test_a_broken_file_is_moved_aside_once_another_program_lets_go(scanner, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    settings.save(settings.Settings())
    assert {path.name for path in home.iterdir()} == {"settings.json", "settings.unreadable.json"}


def test_a_held_voyage_is_not_taken_for_a_damaged_one(scanner):
    chosen = campaign.read(campaign.find()[0])
    for _ in range(2):
        voyage = campaign.Voyage.open(chosen)
        voyage.begin(voyage.ahead[0], seed=1)
    again = campaign.Voyage.open(chosen)
    assert not again.notice and again.record(again.ahead[0]).tries == 2 and again.resume()
    assert scanner.waited and not list(folders.voyages().glob("*damaged*"))
    assert list(folders.voyages().glob("*.mission.previous.json"))


def test_held_autosaves_are_still_taken_over_and_thinned_out(scanner):
    autosaved("e4c6")
    (slot,) = save_slots.games()
    for _ in range(4):
        save_slots.autosave(slot.content)
    assert len(save_slots.games()) == 1 and len(list(folders.saves().iterdir())) == 3


def test_a_fleet_and_a_new_map_wait_for_another_program(scanner):
    fleet = fleet_file.read(fleets.find(next(iter(fleets.ready_made())))).fleet
    fleet_file.write(path := folders.fleets() / "mine.toml", fleet, 40)
    assert fleet_file.read(path).fleet == fleet
    assert game.new("raid", starters.copy("raid", "Held")).board.title == "Held"


def test_deleting_waits_and_then_says_why_it_could_not(rig, scanner):
    path = save_slots.save(Session.of(game.load(FIXTURE)), "Old")
    rig.press("Load a game", "Delete")
    scanner.refusals = 100
    rig.press("Delete")
    assert path.exists() and rig.says("open in another program")
    scanner.refusals = 3
    rig.press("OK", "Delete", "Delete")
    assert not path.exists()


def test_a_file_that_stays_held_is_left_whole_after_about_a_second(scanner, home):
    game.load(FIXTURE).save(path := home / "mine.json")
    scanner.refusals, scanner.waited[:] = 0, []
    before = path.read_bytes()
    scanner.refusals = 100
    with pytest.raises(game.FileError, match=r"mine\.json: cannot be written: it is open in"):
        game.new("raid").save(path)
    scanner.refusals = 0
    assert path.read_bytes() == before and 0.5 < sum(scanner.waited) < 2.5
