import pygame
import pytest

import game
from game.bots.raid.analysis import review
from game.client.session import logbook, save_slots
from game.client.session.session import Session
from game.client.ui.style import RED
from tests.core.test_saves import FIXTURE, edited
from tests.raid_positions import playing, raid
from tests.skirmish_positions import Game, ship

# The Treasure Ship can make port by c3. On b1 she is under the Galleon's guns.
STRAITS = ". . . P\n. . . .\n. T . .\n. . . g"


def saved(mode):
    return game.load(FIXTURE.with_name(f"{mode}-v1.json"))


def watch(rig, match):
    rig.app.nav.replay(Session.of(match))
    rig.frame()
    return rig.table.controller


@pytest.mark.parametrize("mode", ["raid", "skirmish", "conquest", "career"])
def test_a_game_is_stepped_scrubbed_and_played_on_with_the_same_dice(rig, mode):
    match = saved(mode)
    viewer, length = watch(rig, match), len(match.log)
    # The set-up is passed over, or it would open on an empty board.
    mustered = max((n for n, e in enumerate(match.log, 1) if e.notation == "ready"), default=0)
    placings = {"raid": 8, "skirmish": mustered}.get(mode, 0)
    rig.key(*[pygame.K_RIGHT] * 3, pygame.K_LEFT)
    assert list(rig.table.match.log) == list(match.log[: placings + 2])
    rig.click(viewer.track.move(4, 0).midright)
    assert rig.table.shown == match.view(None) and rig.says(f"of {length - placings:,}")
    rig.post(pygame.MOUSEBUTTONDOWN, pos=viewer.track.midleft, button=1)
    rig.point(viewer.track.center)
    rig.post(pygame.MOUSEBUTTONUP, pos=viewer.track.center, button=1)
    rig.point(viewer.track.midleft)
    at = len(rig.table.match.log)
    assert at == pytest.approx((placings + length) / 2, abs=2) and save_slots.games() == []

    rig.press("Play on from here")
    line = rig.table.match
    assert rig.table.controller is None and len(line.log) == at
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
    assert (good.best_chance, good.played_chance, bad.best_chance, bad.played_chance) == (
        1,
        1,
        1,
        0,
    )


def test_a_save_is_replayed_from_the_list_and_a_new_line_counts_for_no_record(rig):
    save_slots.save(Session.of(playing(raid(STRAITS), "b2c3 d1c1")), "Near thing")
    rig.press("Load a game", "Replay", "»", "Play on from here")
    rig.click_squares("c3", "d4")
    rig.until(lambda: rig.showing == "Ending")
    assert logbook.read().results == []


def test_a_game_that_todays_rules_do_not_reproduce_says_so(rig):
    match = Game(ship(0, "d4"), ship(1, "k8")).match()
    match.play("end")
    match = game.load(save_slots.save(Session.of(match), "Set out by hand"))
    rig.app.nav.replay(Session.of(match))
    rig.frame()
    assert rig.says("cannot be replayed")


@pytest.mark.parametrize("way", ["scrub", "step"])
def test_a_replay_stops_at_a_part_that_todays_rules_do_not_reproduce(rig, tmp_path, way):
    match = saved("skirmish")
    match.verify()  # which gives it checkpoints
    match.save(tmp_path / "game.json")
    middle = len(match.log) // 2
    path = edited(
        tmp_path, lambda save: save["log"][middle].update(notation="fly"), tmp_path / "game.json"
    )
    viewer = watch(rig, game.load(path))
    if way == "scrub":
        rig.click(viewer.track.center)
    else:
        rig.key(*[pygame.K_RIGHT] * (middle + 1))
    assert rig.says("That part cannot be replayed") and rig.says(f"action {middle + 1} (fly)")


@pytest.mark.parametrize("mode", ["raid", "skirmish"])
def test_the_track_begins_at_the_first_move_and_not_at_the_set_up(rig, mode):
    match = game.new(mode, seed=1, preset="arcade")
    bot = game.bot(mode, "random", 1)
    for _ in range(70):
        if not match.result:
            match.play(bot.choose(match.view(match.to_act), match.legal()))
    viewer = watch(rig, match)
    opened_at = len(rig.table.match.log)
    rig.key(pygame.K_RIGHT)
    rig.click(viewer.track.midleft)
    assert len(rig.table.match.log) == opened_at >= 4 and rig.says(" 0 of ")


def test_a_replay_plays_as_many_times_as_fast_as_its_speed(rig):
    match, played = saved("skirmish"), []
    viewer = watch(rig, match)
    rig.app.draw = rig.lay_out
    for presses, seconds in (((), 8), (("Speed 1", "Speed 2"), 2)):
        rig.click(viewer.track.midleft)
        start = len(rig.table.match.log)
        rig.press(*presses, "Play")
        rig.wait(seconds)
        played.append(len(rig.table.match.log) - start)
    assert played[0] > 8 and played[1] == pytest.approx(played[0], abs=2)


@pytest.mark.parametrize("mode", ["raid", "skirmish", "conquest", "career"])
def test_battles_are_marked_on_the_track_and_a_button_goes_to_just_before_one(rig, mode):
    match, bot = game.new(mode, seed=1, preset="arcade"), game.bot(mode, "normal", 1)
    blows = {"Fired", "Clashed", "Fought", "Bombarded", "Shelled", "Boarded", "FortFired", "Beat"}
    while not blows & {type(event).__name__ for event in (match.log and match.log[-1].events)}:
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    viewer = watch(rig, match)
    rig.wait(0.5)
    track = rig.app.window.screen.subsurface(viewer.track)
    assert pygame.mask.from_threshold(track, RED, (12, 12, 12, 255)).count() > 5
    rig.press("Next battle")
    assert len(rig.table.match.log) == len(match.log) - 1
