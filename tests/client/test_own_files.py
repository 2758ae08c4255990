"""Maps in the player's folder, and files dropped on the window."""

import json
import shutil

import pygame
import pytest

import game
from game.api import starters
from game.api.modes import MODES
from game.client.session import save_slots
from game.client.session.session import Session
from game.core.saves import checksum
from tests.core.test_saves import FIXTURE
from tests.raid_positions import tmx
from tests.tiled.test_forms import EXPORTS


def drop(rig, path):
    rig.post(pygame.DROPFILE, file=str(path))
    rig.frame()


@pytest.mark.parametrize("mode", MODES)
def test_a_copied_starter_is_in_the_menu_and_can_be_begun(rig, mode):
    starters.copy(mode, 'Zoë\'s <b>"Reef"')
    rig.set_up(mode)
    for _ in range(8):
        if 'Zoë\'s <b>"Reef"' not in rig.words:
            rig.press("»")
    assert rig.layout_faults() == []
    rig.press("Begin")
    assert rig.table.match.board.title == 'Zoë\'s <b>"Reef"'


def test_a_broken_map_in_the_folder_is_listed_with_its_fault(rig, home):
    (home / "maps").mkdir(parents=True)
    (home / "maps" / "torn.tmx").write_text(tmx("T . P . c").replace('"port"', '"prot"'))
    rig.press("Pirates' Raid", "«")
    assert rig.says('did you mean "port"') and rig.layout_faults() == []


def test_a_dropped_save_opens_and_the_game_it_ends_is_kept(rig):
    rig.begin(game.new("raid", EXPORTS / "csv.tmx"), "human", "human")
    rig.click_squares("a3", "a2")
    rig.wait(0.1)
    drop(rig, FIXTURE)
    assert len(rig.table.match.log) == 40
    assert [saved.content.match.board.title for saved in save_slots.games()] == ["Caña Brava"]


@pytest.mark.parametrize("picture", [None, b"no picture", b"\x89PNG\r\n\x1a\n"])
def test_a_dropped_map_plays_though_its_picture_is_gone_or_torn(rig, tmp_path, picture):
    folder = shutil.copytree(EXPORTS, tmp_path / "maps")
    if picture:
        (folder / "unpacked.png").write_bytes(picture)
    drop(rig, folder / "csv.tmj")
    rig.press("Begin")
    rig.click_squares("a3", "a2")
    assert (rig.table.match.board.title, len(rig.table.match.log)) == ("Caña Brava", 1)


@pytest.mark.parametrize("name", ["sea.tsx", "gone.json", "."])
def test_anything_else_dropped_is_named_and_play_goes_on(rig, name):
    match = rig.begin(game.load(FIXTURE), "human", "human")
    drop(rig, EXPORTS / name)
    assert rig.says(str(EXPORTS / name))
    rig.press("OK")
    assert rig.scene.match is match


def test_maps_of_one_name_are_all_listed_and_so_is_one_with_no_mode(rig, home):
    for author in ("Anne", "Jack", "Mary"):
        (home / "maps" / author).mkdir(parents=True)
        text = tmx("T . P . c", title=f"{author}'s")
        (home / "maps" / author / "cove.tmx").write_text(
            text.replace('"mode"', '"mdoe"', author == "Mary")
        )
    rig.press("Pirates' Raid")
    for words in ('is "mdoe" meant', "Jack's", "Anne's"):
        rig.press("«")
        assert rig.says(words)


@pytest.mark.parametrize("mode", ["skirmish", "conquest", "career"])
def test_a_save_whose_log_was_edited_is_refused_by_name(rig, tmp_path, mode):
    content = json.loads(FIXTURE.with_name(f"{mode}-v1.json").read_bytes())
    for event in (event for entry in content["log"][-90:-45] for event in entry["events"]):
        event |= {key: wrong for key, wrong in (("ship", 99), ("facts", {})) if key in event}
    (tmp_path / "odd.json").write_text(json.dumps(content | {"checksum": checksum(content)}))
    drop(rig, tmp_path / "odd.json")
    assert rig.says("odd.json: cannot be shown: its log does not fit")


def test_a_replay_keeps_to_the_recorded_dice_whatever_the_seed(rig, tmp_path):
    content = json.loads(FIXTURE.with_name("skirmish-v1.json").read_bytes())
    content["chance"]["seed"] += 1
    (tmp_path / "odd.json").write_text(json.dumps(content | {"checksum": checksum(content)}))
    match = game.load(tmp_path / "odd.json")
    rig.app.nav.replay(Session.of(match))
    end = len(rig.table.match.log) + 40  # a replay starts after the muster
    rig.key(*[pygame.K_RIGHT] * 40)
    assert rig.table.match.log == match.log[:end] and any(e.rolls for e in match.log[:end])
