"""Plays the lessons and puzzles through the real loop."""

import fnmatch
import re
from random import Random

import pygame
import pytest
from msgspec.structs import replace

import game
from game.api.modes import MODES
from game.bots.raid.solver import Prover
from game.client.modes.raid.puzzle_list import Puzzles
from game.client.modes.raid.puzzles import GRADES, PuzzleController, puzzles
from game.client.session import logbook, save_slots
from game.client.tutorial.lesson_controller import LessonController
from game.client.tutorial.lessons import Step, lessons
from game.client.tutorial.screens import Lessons
from game.client.ui import palette
from game.rules.raid import RULES
from game.rules.raid.ships import Side
from tests.client import career_driver
from tests.raid_positions import random_scenario

LESSONS = [lesson for mode in MODES for lesson in lessons(mode)]
MOST_CLICKS = 30  # to a lesson, so that a game's lessons fit in ten minutes
RINGED = {  # the buttons that each lesson leads the player through
    "Leaving harbour": ["Set sail"],
    "Gold": ["Explore"],
    "The full game": ["Board"],
    "A prize": ["Tow"],
    "Armies": ["Army, 3 gold", "End turn"],
    "Battle": ["Fight on", "End turn"],
    "A landing": ["End turn"],
    "War at sea": ["Truces", "Offer Purple", "End turn"],
    "Gold and forts": ["Fort", "Ferry", "End turn"],
    "Setting sail": ["Set sail", "The *", "Hoist the black flag", "Take the helm", "Send her in"],
    "A fight": ["Hoist the black flag", "At her sails", "Board her", "Fight on", "Ransom her"],
    "Nassau": ["Market", "Sell", "Close", "Shipwright", "Contracts"],
    "The pardon": ["Seek a pardon", "Offer *", "Do it"],
}


def until_quiet(rig):
    def quiet():
        before = len(rig.table.match.log), rig.table.controller.step_index
        rig.wait(0.3)
        return before == (len(rig.table.match.log), rig.table.controller.step_index)

    rig.until(lambda: not rig.table.animating and quiet())


def follow(rig, controller, seen=None):
    """Click only what is ringed, and return the label of each button or None for a square.

    The id of every button that appears on the way is added to `seen`.
    """
    clicked = []
    while len(clicked) < MOST_CLICKS:
        until_quiet(rig)
        assert rig.layout_faults() == []
        if seen is not None:
            seen.update(f"#{button.id}" for button in rig.scene.buttons)
        if controller.done:
            assert not rig.says("% to take"), "the odds of a battle that is over"
            return clicked
        if not controller.step.until:
            rig.press("Go on")
            continue
        highlights = controller.highlights(rig.table)
        assert highlights, f"step {controller.step_index + 1} rings nothing among {rig.words}"
        for rect in highlights:
            button = rig.scene.button_at(rect.center)
            clicked.append(button and button.name)
            career_driver.aim_and_click(rig, rect.center)
            if button and button.id == "helm":
                rig.until(lambda: rig.showing == "HelmFight")
                career_driver.steer_to_the_end(rig)
    raise AssertionError(f"stuck at step {controller.step_index + 1}: {rig.words}")


def test_the_award_waits_until_the_last_steps_captions_have_been_read(rig):
    rig.app.settings.speed, rig.app.draw = "instant", rig.lay_out
    lesson = next(each for each in LESSONS if each.title == "War at sea")
    controller = LessonController(lesson, Lessons.reopen)
    controller.begin(rig.app)
    until_quiet(rig)
    for _ in range(4):  # to hunt, to blockade, to open the talks and to make the offer
        for rect in controller.highlights(rig.table):
            rig.click(rect.center)
        until_quiet(rig)
    rig.app.settings.speed, overlays = "normal", rig.table.animator.overlays
    rig.press("End turn")
    rig.until(lambda: any("Blockaded" in each.words for each in overlays.captions), 20)
    rig.until(lambda: controller.done, 20)
    assert not overlays.captions


def unmatched_ids(lesson, seen):
    """Return the ids in a lesson's `show` and `until` that no button on the way had."""
    shown = [name for step in lesson.steps for name in step.show]
    awaited = [part for step in lesson.steps for part in step.until.split("|")]
    return [
        *(name for name in shown if name.startswith("#") and not fnmatch.filter(seen, name)),
        *(
            part
            for part in awaited
            if part.startswith("#") and not any(map(re.compile(part).match, seen))
        ),
    ]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_is_finished_by_clicking_what_it_rings(rig, lesson):
    rig.app.settings.speed, rig.app.settings.follow_camera = "instant", True
    controller, seen = LessonController(lesson, Lessons.reopen), set()
    controller.begin(rig.app)
    clicked = follow(rig, controller, seen)
    assert len(clicked) > 1
    pairs = zip(dict.fromkeys(filter(None, clicked)), RINGED.get(lesson.title, []), strict=True)
    assert [name for name, wanted in pairs if not fnmatch.fnmatchcase(name, wanted)] == []
    assert unmatched_ids(lesson, seen) == []
    assert logbook.read().done == [lesson.key]
    assert save_slots.games() == [] and logbook.read().results == []


def test_one_click_in_the_gold_lesson_passes_only_one_round(rig):
    rig.app.settings.speed = "instant"
    rig.press("Learn to play", "Gold", "Go on")
    controller, match, passed = rig.table.controller, rig.table.match, []
    while not controller.done and len(passed) < MOST_CLICKS:
        before = match.view(None).round
        rig.click(controller.highlights(rig.table)[0].center)
        until_quiet(rig)
        passed.append(match.view(None).round - before)
    assert controller.done and max(passed) == 1


def test_a_button_in_a_dialog_is_ringed_too(rig):
    rig.press("Learn to play", "War at sea")
    until_quiet(rig)
    rig.table.controller.step_index = 2
    rig.press("Truces")
    rig.wait(0.5)
    rings = pygame.mask.from_threshold(rig.app.window.screen, palette.hint(), (1, 1, 1))
    (button,) = [each for each in rig.scene.buttons if each.name == "Offer Purple"]
    assert [ring.contains(button.rect) for ring in rings.get_bounding_rects()] == [True]


def test_an_id_that_no_button_has_is_found_out():
    steps = (Step("", ("#done", "#dnoe", "Spite"), "#tow|#twO|move"),)
    assert unmatched_ids(replace(LESSONS[0], steps=steps), {"#done", "#tow"}) == ["#dnoe", "#twO"]


def test_lessons_lead_on_from_the_menu_and_can_be_begun_again(rig):
    rig.press("Learn to play", "Sailing")
    rig.click_squares("d3", "c2")
    until_quiet(rig)
    rig.press("Restart")
    assert (len(rig.table.match.log), rig.table.controller.step_index) == (0, 0)
    follow(rig, rig.table.controller)
    assert rig.showing == "Award" and rig.says("1 of 5 lessons in Pirates' Raid")
    rig.wait(2)
    rig.key(pygame.K_RETURN)
    assert rig.says("Firing · 1 of")
    rig.press("Leave")
    assert rig.showing == "Lessons" and rig.scene.done == ["raid/lessons/sailing"]


def test_the_last_lesson_of_a_game_completes_its_course_and_leads_to_a_game(rig):
    *earlier, last = lessons("raid")
    for lesson in earlier:
        logbook.mark_done(lesson.key)
    rig.press("Learn to play", last.title)
    follow(rig, rig.table.controller)
    assert rig.says("You have done every lesson in Pirates' Raid!")
    rig.press("See the board")
    assert rig.showing == "RaidScene" and rig.says(last.steps[-1].say)
    rig.press("Play a game")
    assert rig.showing == "NewGame"


def test_enter_hurries_an_award_before_it_leaves_it(rig):
    rig.press("Learn to play", "Firing")
    rig.table.controller.finish(rig.table)
    rig.key(pygame.K_RETURN)
    assert rig.showing == "Award"
    rig.key(pygame.K_RETURN)
    assert rig.says("Danger · 1 of")


def wins_by_the_rules(state, side, moves):
    if state.ending:
        return RULES.result(state).winners == (side,)
    attacking = state.side is side
    futures = (RULES.apply(state, action, None)[0] for action in RULES.legal(state))
    wins = (wins_by_the_rules(future, side, moves - attacking) for future in futures)
    return moves > 0 and (any if attacking else all)(wins)


def test_the_prover_agrees_with_the_rules_themselves():
    dice, verdicts = Random(1), []
    for _ in range(40):
        state = random_scenario(dice)[0].view(None)
        for side in Side:
            verdicts.append(wins_by_the_rules(state, side, 2))
            assert Prover(state, side).wins_in(2) == verdicts[-1]
    assert 8 < sum(verdicts) < 72


def test_there_are_puzzles_for_both_sides_and_of_every_grade():
    assert len(puzzles()) >= 20
    assert {puzzle.moves for puzzle in puzzles()} == set(GRADES)
    assert {puzzle.side for puzzle in puzzles()} == set(Side)


@pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: puzzle.board.name)
def test_a_puzzle_has_one_key_no_shorter_win_and_a_true_hint(puzzle):
    match = puzzle.begin()
    prover = Prover(match.view(None), puzzle.side)
    assert not prover.wins_in(puzzle.moves - 1)
    hint = game.bot("raid", "hard", 1).choose(match.view(None), match.legal())
    assert prover.winning(puzzle.moves) == [hint]


@pytest.mark.parametrize("puzzle", puzzles()[::4], ids=lambda puzzle: puzzle.board.name)
def test_a_puzzle_tells_of_a_slip_and_is_ticked_off_when_solved(rig, puzzle):
    rig.app.settings.speed = "instant"
    PuzzleController(puzzle, Puzzles.reopen).begin(rig.app)
    rig.frame()
    match = rig.table.match
    (key,) = Prover(match.view(None), puzzle.side).winning(puzzle.moves)
    rig.move(next(move for move in match.legal() if move != key))
    rig.wait(0.3)
    assert rig.says("cannot be done") and logbook.read().done == []
    rig.press("Take it back")
    for left in range(puzzle.moves, 0, -1):
        assert not match.result
        rig.move(Prover(match.view(None), puzzle.side).winning(left)[0])
        rig.wait(0.3)
    assert rig.says("You have solved") and rig.layout_faults() == []
    rig.press("All puzzles")
    assert rig.says(f"1 of {len(puzzles())} solved")


def test_a_puzzles_first_hint_names_the_ship_and_its_second_the_move(rig):
    puzzle = puzzles()[0]
    PuzzleController(puzzle, Puzzles.reopen).begin(rig.app)
    rig.frame()
    (key,) = Prover(rig.table.shown, puzzle.side).winning(puzzle.moves)
    rig.press("Hint")
    rig.wait(1)
    assert rig.says(f"on {key.origin}. Ask again") and rig.table.hint is None
    rig.press("Hint")
    rig.until(lambda: rig.table.hint)
    assert rig.table.hint == key


def test_a_lesson_finds_a_button_whatever_its_label_says(rig):
    lesson = next(
        each for each in lessons("raid") if "#set-sail" in each.steps[0].show + each.steps[1].show
    )
    LessonController(lesson, Lessons.reopen).begin(rig.app)
    rig.frame()
    (button,) = [each for each in rig.scene.buttons if each.name == "Set sail"]
    button.name = "Weigh anchor"
    assert rig.table.find_widget_rect("#set-sail") == button.rect
    assert rig.table.find_widget_rect("Weigh anchor") is None
