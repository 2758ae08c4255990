"""No way out of a game loses it, and a replay never stands in for it."""

import pygame
import pytest

import game
from game.client.session import save_slots
from game.core.errors import FileError
from tests.core.test_saves import FIXTURE


@pytest.fixture
def disk(monkeypatch):
    """Gives a switch that fills the disk, or frees it."""

    def refuse(_match, path):
        raise FileError(path, "cannot be written: No space left on device")

    def set_full(full):
        monkeypatch.setattr(game.Match, "save", refuse if full else save)

    save = game.Match.save
    return set_full


@pytest.fixture
def unsaved(rig, disk):
    match = rig.begin(game.load(FIXTURE), "human", "human")
    disk(True)
    rig.click_squares("e4", "c6")
    rig.until(lambda: rig.says("The game is not being saved"))
    rig.press("OK")
    return match


def saved_lengths():
    return [len(slot.content.match.log) for slot in save_slots.games()]


def close_the_window(rig):
    rig.post(pygame.WINDOWCLOSE)
    rig.post(pygame.QUIT)
    rig.frame()


def drop_a_save(rig):
    rig.post(pygame.DROPFILE, file=str(FIXTURE))
    rig.frame()


WAYS_OUT = {
    "quit": lambda rig: rig.press("Menu", "Quit"),
    "close": close_the_window,
    "title": lambda rig: rig.press("Menu", "Title screen"),
    "new game": lambda rig: rig.press("Menu", "New game", "Begin"),
    "dropped file": drop_a_save,
    "from a replay": lambda rig: rig.press("Menu", "Replay", "Play on from here"),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_leaving_tries_a_failed_autosave_again(rig, disk, unsaved, way):
    disk(False)
    WAYS_OUT[way](rig)
    assert saved_lengths() == [len(unsaved.log)] and not rig.says("not saved")


@pytest.mark.parametrize("way", WAYS_OUT)
def test_leaving_asks_first_while_the_game_cannot_be_saved(rig, unsaved, way):
    WAYS_OUT[way](rig)
    assert rig.says("The game is not saved") and rig.says("No space left") and rig.app.running
    assert rig.layout_faults() == [] and rig.table.session_to_save.match is unsaved
    rig.press(next(words for words in rig.words if words.endswith("anyway")))
    assert not rig.app.running or getattr(rig.table, "match", None) is not unsaved


def test_the_menu_claims_to_autosave_only_while_that_works(rig, disk, unsaved):
    rig.press("Menu")
    assert rig.says("Autosaving has failed") and not rig.says("is autosaved")
    disk(False)
    rig.press("Resume")
    rig.click_squares("f6", "c6")
    rig.wait(4)
    rig.press("Menu")
    assert rig.says("is autosaved") and saved_lengths() == [len(unsaved.log)]


@pytest.mark.parametrize("replays", [1, 2])
def test_saving_in_a_replay_saves_the_whole_game(rig, replays):
    match = rig.begin(game.load(FIXTURE), "human", "human")
    rig.press(*["Menu", "Replay"] * replays, "Menu", "Save", "Save")
    assert len(rig.table.match.log) < len(match.log)
    assert saved_lengths() == [len(match.log)]
