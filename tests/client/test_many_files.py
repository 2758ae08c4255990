"""The menus read only the files that they show, and list no hidden ones."""

import json
import os
import shutil

import pytest

import game
from game import api, campaign
from game.api import fleets, folders, maps, starters
from game.client.menus.boards import BoardList
from game.client.modes.skirmish.fleet_picker import FleetPicker
from game.client.modes.table import TITLE_MENU
from game.client.session import save_slots
from game.client.session.session import Session
from game.core.lazy import LazyMapping
from game.core.saves import checksum, is_over
from game.rules.naval import fleet_file
from tests.core.test_saves import FIXTURE
from tests.raid_positions import playing, raid, tmx
from tests.tiled.test_forms import EXPORTS

APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X"


@pytest.fixture
def reads(monkeypatch):
    """Gives the names of the player's files that have been parsed."""
    names = []

    def spy(module, function):
        real = getattr(module, function)

        def counted(path, *rest):
            if path.is_relative_to(folders.home()):
                names.append(path.name)
            return real(path, *rest)

        monkeypatch.setattr(module, function, counted)

    for module, function in ((api, "load"), (maps, "read"), (fleet_file, "read_toml")):
        spy(module, function)
    return names


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def finished_saves(count, *, older=False):
    path = folders.home() / "finished.json"
    playing(raid("T P . c"), "a1b1").save(path)
    content = json.loads(path.read_bytes())
    if older:
        del content["over"]
    text = json.dumps(content | {"checksum": checksum(content)}, indent=2).encode()
    for number in range(count):
        write(folders.saves() / f"done-{number}.json", text)


def test_a_save_says_at_its_start_whether_it_is_over(tmp_path):
    raid("T . P . c").save(tmp_path / "begun.json")
    finished_saves(1)
    paths = (tmp_path / "begun.json", folders.saves() / "done-0.json", FIXTURE, tmp_path / "gone")
    assert [is_over(path) for path in paths] == [False, True, None, None]


@pytest.mark.parametrize(("older", "finished_reads"), [(False, 0), (True, 1)])
def test_continue_finds_a_game_under_many_finished_ones(rig, reads, older, finished_reads):
    path = save_slots.save(Session.of(game.load(FIXTURE)), "Begun")
    os.utime(path, (1e9, 1e9))
    finished_saves(60, older=older)
    for _ in range(2):
        rig.app.nav.title()
        rig.frame()
    assert len([name for name in reads if name != path.name]) == finished_reads
    rig.press("Continue")
    assert len(rig.table.match.log) == 40


def test_continue_finds_an_older_unfinished_save_and_any_autosave(rig, reads):
    write(folders.saves() / "old.json", FIXTURE.read_bytes())
    assert save_slots.to_continue(save_slots.games()).path.name == "old.json"
    os.utime(write(folders.saves() / "auto-a-1.json", FIXTURE.read_bytes()), (1e9, 1e9))
    os.utime(folders.saves() / "old.json", (1e9 - 9, 1e9 - 9))
    finished_saves(3, older=True)
    assert save_slots.to_continue(save_slots.games()).path.name == "auto-a-1.json"


def test_load_opens_before_it_reads_long_saves_and_then_reads_one_page(rig, reads):
    for number in range(60):
        write(folders.saves() / f"{number}.json", FIXTURE.read_bytes() + b" " * 50_000)
    rig.app.nav.title()
    rig.frame()
    reads.clear()
    rig.press("Load a game")
    assert reads == [] and rig.says("Page 1 of 10")
    rig.wait(0.2)
    assert len(reads) == 6 and not rig.says(".json") and rig.layout_faults() == []
    rig.press("Older")
    rig.click(rig.scene.buttons[0].rect.center)  # a row can be chosen before it is filled in
    assert len(rig.table.match.log) == 40


def test_new_game_reads_a_map_only_when_it_is_reached(rig, reads):
    starters.copy("career", "With sub-maps")
    for number in range(30):
        write(folders.maps() / f"{number:02}.tmx", tmx("T . P . c", title=f"No. {number}").encode())
    write(folders.maps() / "x.tmx", tmx("T . P . c", title="Wide").encode("utf-16"))
    other_game = tmx("T . P . c").replace('value="raid"', 'value="Duel"')
    write(folders.maps() / "y.tmx", other_game.encode())
    write(folders.maps() / "z.tmx", other_game.replace('"', "'").encode())
    rig.press("Pirates' Raid")
    shipped = len(maps.shipped("raid"))
    assert reads == [] and rig.says(f"Board 1 of {shipped + 32}.")
    rig.press("«")  # z.tmx is not as Tiled writes it, so only reading it tells its game
    assert "Wide" in rig.words and rig.says(f"Board {shipped + 31} of {shipped + 31}.")
    rig.press("«")
    assert "No. 29" in rig.words and reads == ["z.tmx", "x.tmx", "29.tmx"]


def test_json_maps_and_sub_maps_are_told_apart_without_being_read(reads):
    career = starters.copy("career", "Mine")
    for part in list(career.parent.glob("ashore/*.tmx")):
        shutil.move(part, career.parent / f"é & {part.name}")
    text = career.read_text("utf-8").replace('value="ashore/', 'value="é &amp; ')
    career.write_text(text, "utf-8")
    write(folders.maps() / "a.tmj", (EXPORTS / "csv.tmj").read_bytes())
    assert len(maps.own()) > 2
    for mode, expected in (("raid", ["a.tmj"]), ("career", ["mine.tmx"]), ("duel", [])):
        boards = BoardList(mode, lambda *_: True)
        assert [path.name for path in boards.for_players(2)[len(boards.shipped) :]] == expected
    assert reads == []


def test_the_fleets_list_reads_one_page(rig, reads):
    for number in range(40):
        write(folders.fleets() / f"{number}.toml", b'[[ship]]\nname = "nothing"')
    rig.app.open(FleetPicker(rig.app, 40, 8, print))
    rig.frame()
    assert len(reads) == 6


def test_the_title_reads_no_campaign_that_is_not_begun_and_the_list_reads_one_page(rig, reads):
    for number in range(40):
        write(folders.maps() / f"{number}.toml", b'[[mission]]\nmap = "a.tmx"')
    rig.app.nav.title()
    rig.frame()
    assert reads == []
    rig.press("Campaign")
    assert len(set(reads)) == 5  # after the shipped one


def test_records_show_each_games_first_seat_without_importing_the_game(rig, monkeypatch):
    write(folders.home() / "logbook.json", FIXTURE.with_name("logbook-v1.json").read_bytes())
    assert TITLE_MENU.emblems == {
        mode: spec.seat_pictures[0] for mode, spec in rig.app.modes.items()
    }
    monkeypatch.setattr(LazyMapping, "__getitem__", None)
    rig.press("Records")
    assert "Golden Age 1718" in rig.words


def test_hidden_files_are_listed_nowhere():
    mission = b'[[mission]]\nmap = "a.tmx"'
    for name in ("._a.tmx", ".a.tmj", "pack/._a.tmx", ".trash/a.tmx", "__MACOSX/._a.tmx"):
        write(folders.maps() / name, APPLE_DOUBLE)
    for name in (".a.toml", ".trash/a.toml"):
        write(folders.maps() / name, mission)
    write(folders.saves() / "._a.json", APPLE_DOUBLE)
    write(folders.fleets() / "._a.toml", APPLE_DOUBLE)
    assert maps.own() == save_slots.games() == fleets.saved() == []
    assert campaign.find() == campaign.shipped()


def test_hidden_files_among_the_shipped_ones_are_not_listed(tmp_path, monkeypatch):
    for name in ("raid/._a.tmx", "raid/a.tmx", "._a.toml", "a.toml"):
        write(tmp_path / name, APPLE_DOUBLE)
    monkeypatch.setattr(folders, "MAPS", tmp_path)
    monkeypatch.setattr(fleets, "READY_MADE", tmp_path)
    assert [*maps.shipped("raid"), *fleets.ready_made(), *fleets.shipped()] == ["a"] * 3
