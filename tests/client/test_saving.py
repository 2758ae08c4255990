import os

import pygame
import pytest

import game
from game import api
from game.client.session import save_slots
from game.client.session.session import Session
from game.core import saves
from tests.core.test_saves import FIXTURE, edited, full_disk
from tests.raid_positions import playing, raid


def test_continue_resumes_the_autosave_with_its_seats_and_score(rig):
    assert "Continue" not in rig.words
    match = rig.begin(game.load(FIXTURE), "human", "human")
    rig.click_squares("e4", "c6")
    rig.press("Menu", "Title screen", "Continue")
    session = rig.table.session
    assert session.match is not match and session.match.view(None) == match.view(None)
    assert (session.humans, session.wins(1)) == ([0, 1], 2)
    rig.click_squares("f6", "c6")
    rig.wait(3)
    assert [len(saved.content.match.log) for saved in save_slots.games()] == [42]


def test_the_first_picture_waits_for_no_save_and_then_continue_moves_no_button(rig, monkeypatch):
    def places():
        return {button.name: button.rect for button in rig.scene.buttons}

    save_slots.save(Session.of(game.load(FIXTURE)), "Old")
    loaded, load = [], api.load
    monkeypatch.setattr(api, "load", lambda path: loaded.append(path) or load(path))
    rig.app.scenes.clear()  # as when the program starts
    rig.app.nav.title()
    rig.frame()
    first = places()
    assert first and not loaded
    rig.frame()
    assert places() == first | {"Continue": rig.scene.buttons[0].rect}
    rig.key(pygame.K_RETURN)
    assert len(rig.table.match.log) == 40


def test_a_finished_game_is_not_offered_to_continue(rig):
    rig.begin(raid("T P . . c"), "human", "human")
    rig.click_squares("b1")
    rig.until(lambda: rig.showing == "Ending")
    rig.press("Title screen")
    assert "Continue" not in rig.words


def test_a_typed_name_is_only_ever_text(rig, home):
    name = "../<b>uh</b> Caña %{x}"
    match = rig.begin(game.load(FIXTURE))
    rig.press("Menu", "Save")
    rig.type(name)
    rig.key(pygame.K_RETURN, pygame.K_RETURN)
    (path,) = [path for path in home.parent.rglob("*") if path.is_file()]
    assert path.parent == home / "saves" and path.name.startswith("raid-")
    rig.press("Load", name)
    assert rig.table.match is not match and rig.table.match.view(None) == match.view(None)


def test_a_save_is_deleted_only_after_asking(rig):
    path = save_slots.save(Session.of(game.load(FIXTURE)), "Old")
    rig.press("Load a game", "Delete", "Cancel")
    assert path.exists()
    rig.press("Delete", "Delete")
    assert not path.exists() and rig.says("No game has been saved")


def test_a_damaged_save_is_named_and_left_alone(rig, home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "torn.json").write_bytes(FIXTURE.read_bytes()[:500])
    rig.press("Load a game", "torn.json")
    assert rig.says("torn.json: is not a whole Four Winds save")
    rig.press("OK")
    assert rig.showing == "Load" and (home / "saves" / "torn.json").exists()


def test_play_goes_on_when_nothing_can_be_saved(rig, home):
    home.write_text("a file where the folder should be")
    match = rig.begin(game.load(FIXTURE), "human", "human")
    rig.click_squares("e4", "c6")
    rig.until(lambda: rig.showing == "Notice")
    assert rig.says("cannot be written")
    rig.press("OK")
    rig.click_squares("f6", "c6")
    rig.wait(4)
    assert (rig.showing, len(match.log)) == ("RaidScene", 42)
    rig.press("Menu", "Save", "Save")
    assert rig.says("The game was not saved")


def test_old_autosaves_make_room_but_named_saves_stay():
    save_slots.save(Session.of(game.load(FIXTURE)), "Kept")
    save_slots.autosave(Session.of(raid("T . P . c")))
    for _ in range(12):
        save_slots.autosave(Session.of(playing(raid("T P . c"), "a1b1")))
    assert sorted(saved.name for saved in save_slots.games()) == [
        "Kept",
        *["Pirates' Raid, autosave"] * 10,
    ]
    assert sum(saved.unfinished for saved in save_slots.games()) == 2


def test_playing_on_from_an_older_save_keeps_the_later_autosave(rig):
    rig.begin(game.load(FIXTURE), "human", "human")
    rig.press("Menu", "Save", "Save", "OK", "Resume")
    rig.click_squares("e4", "c6", "f6", "c6")
    rig.press("Menu", "Title screen", "Load a game", "Off Jamaica")
    rig.click_squares("e4", "e3")
    rig.wait(1)
    assert sorted(len(saved.content.match.log) for saved in save_slots.games()) == [40, 41, 42]


def test_continue_passes_over_a_damaged_save_and_says_so(rig, home):
    os.utime(save_slots.save(Session.of(game.load(FIXTURE)), "Good"), (0, 86_400))
    (home / "saves" / "auto-torn.json").write_text("{")
    rig.press("Settings", "Done")
    assert rig.says("The newest save cannot be opened") and rig.layout_faults() == []
    rig.press("Continue")
    assert len(rig.table.match.log) == 40


def autosaved(*moves):
    session = Session.of(game.load(FIXTURE), ["human", "human"])
    for move in moves:
        session.match.play(move)
        save_slots.autosave(session)
    return session


def test_a_damaged_autosave_falls_back_to_the_one_before_and_says_so(rig):
    newest = autosaved("e4c6", "f6c6").autosaves[-1]
    newest.write_bytes(newest.read_bytes()[:-40])
    rig.press("Settings", "Done", "Continue")
    assert rig.says("The latest autosave cannot be opened") and rig.says(newest.name)
    assert len(rig.table.match.log) == 41 and newest.exists()


def test_three_autosaves_of_a_game_are_kept(home):
    session = autosaved()
    for _ in range(5):
        session.match.play(session.match.legal()[0])
        save_slots.autosave(session)
    assert sorted(len(game.load(path).log) for path in (home / "saves").iterdir()) == [43, 44, 45]


def test_two_windows_that_continue_one_game_each_keep_their_own():
    autosaved("e4c6")
    windows = [save_slots.games()[0].content for _ in range(2)]
    for _ in range(4):
        for choice, session in enumerate(windows):
            session.match.play(session.match.legal()[choice])
            save_slots.autosave(session)
    kept = [saved.content.match.log for saved in save_slots.games()]
    assert len(kept) == 2 and all(session.match.log in kept for session in windows)


def test_a_full_disk_costs_no_earlier_autosave(monkeypatch):
    session = autosaved("e4c6")
    session.match.play("f6c6")
    monkeypatch.setattr(os, "fsync", full_disk)
    for _ in range(4):
        with pytest.raises(game.FileError, match="No space"):
            save_slots.autosave(session)
    assert [len(saved.content.match.log) for saved in save_slots.games()] == [41]


def test_an_autosave_of_a_newer_version_is_never_cleared_away(home):
    (home / "saves").mkdir(parents=True)
    newer = edited(home, lambda save: save.update(version=saves.VERSION + 1)).rename(
        home / "saves/auto-new.json"
    )
    os.utime(newer, (0, 86_400))
    for _ in range(12):
        save_slots.autosave(Session.of(raid("T . P . c")))
    assert "newer Four Winds" in str(save_slots.games()[-1].content)
