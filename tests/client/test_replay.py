import pygame
import pytest

import game
from game.bots.raid.review import review
from game.client import logbook, shelf
from game.client.replay.viewer import to_replay
from game.client.session import Session
from tests.boards import playing, raid
from tests.core.test_saves import FIXTURE
from tests.seas import Game, ship

# The Treasure Ship can make port by c3. On b1 she is under the Galleon's guns.
STRAITS = ". . . P\n. . . .\n. T . .\n. . . g"


def saved(mode):
    return game.load(FIXTURE.with_name(f"{mode}-v1.json"))


def watch(rig, match):
    to_replay(rig.app, Session.of(match))
    rig.frame()
    return rig.table.session.pilot


@pytest.mark.parametrize("mode", ["raid", "skirmish", "conquest", "career"])
def test_a_game_is_stepped_scrubbed_and_played_on_with_the_same_dice(rig, mode):
    match = saved(mode)
    viewer, length = watch(rig, match), len(match.log)
    placings = 8 * (mode == "raid")  # which would leave it to open on an empty board
    rig.key(*[pygame.K_RIGHT] * 3, pygame.K_LEFT)
    assert list(rig.table.match.log) == list(match.log[: placings + 2])
    rig.click(viewer.track.move(4, 0).midright)
    assert rig.table.shown == match.view(None) and rig.says(f"of {length - placings:,}")
    rig.post(pygame.MOUSEBUTTONDOWN, pos=viewer.track.midleft, button=1)
    rig.point(viewer.track.center)
    rig.post(pygame.MOUSEBUTTONUP, pos=viewer.track.center, button=1)
    rig.point(viewer.track.midleft)
    at = len(rig.table.match.log)
    assert at == pytest.approx(length / 2, abs=2) and shelf.games() == []

    rig.press("Play on from here")
    line = rig.table.match
    assert rig.table.session.pilot is None and len(line.log) == at
    for entry in match.log[at:]:
        line.play(entry.notation)
    assert line.view(0) == match.view(0) and len(match.log) == length


def test_play_runs_to_the_end_and_close_goes_back_to_the_game(rig):
    match = rig.begin(playing(raid(STRAITS), "b2c3 d1c1"), "human", "human")
    table = rig.table
    rig.press("Menu", "Replay")
    rig.key(pygame.K_RETURN)
    rig.until(lambda: rig.says("Move 2 of 2") and rig.says("Play") and not rig.says("Pause"))
    rig.press("Close", "Resume")
    rig.click_squares("c3", "d4")
    assert rig.table is table and match.result.winners == (0,)


def test_a_blunder_is_marked_and_the_better_move_shown(rig):
    match = playing(raid(STRAITS), "b2b1 d1b1")
    viewer = watch(rig, match)
    rig.until(lambda: viewer.commentary.complete)
    rig.wait(0.3)
    assert viewer.commentary.blunders == [0]
    assert str(rig.table.marks.hint) == "b2c3" and rig.says("b2 to c3, was better")
    rig.key(pygame.K_RIGHT)
    rig.wait(2)
    assert rig.table.marks.hint is None


def test_a_review_finds_no_fault_with_a_winning_move():
    match = raid(STRAITS)
    moves = {str(move): move for move in match.legal()}
    good, bad = (review(match.view(None), moves[move]) for move in ("b2c3", "b2b1"))
    assert (good.hope, good.hope_left, bad.hope, bad.hope_left) == (1, 1, 1, 0)


def test_a_save_is_replayed_from_the_list_and_a_new_line_counts_for_no_record(rig):
    shelf.save(Session.of(playing(raid(STRAITS), "b2c3 d1c1")), "Near thing")
    rig.press("Load a game", "Replay", "»", "Play on from here")
    rig.click_squares("c3", "d4")
    rig.until(lambda: rig.showing == "Ending")
    assert logbook.read().results == []


def test_a_game_that_todays_rules_do_not_reproduce_says_so(rig):
    match = Game(ship(0, "d4"), ship(1, "k8")).match()
    match.play("end")
    match = game.load(shelf.save(Session.of(match), "Set out by hand"))
    to_replay(rig.app, Session.of(match))
    rig.frame()
    assert rig.says("cannot be replayed")
