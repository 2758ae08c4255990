"""Lessons and puzzles, played through the real loop."""

from fnmatch import fnmatchcase
from random import Random

import pygame
import pytest

import game
from game.api.modes import MODES
from game.bots.raid.proof import Prover
from game.client import logbook, shelf
from game.client.school.puzzles import GRADES, Examiner, puzzles
from game.client.school.screens import Lessons, Puzzles
from game.client.school.syllabus import lessons
from game.client.school.tutor import Tutor
from game.rules.raid import RULES
from game.rules.raid.ships import Side
from tests.boards import random_scenario

LESSONS = [lesson for mode in MODES for lesson in lessons(mode)]
MOST_CLICKS = 30  # to a lesson, so that a game's lessons fit in ten minutes


def at_rest(rig):
    def quiet():
        before = len(rig.table.match.log), rig.table.session.pilot.at
        rig.wait(0.3)
        return before == (len(rig.table.match.log), rig.table.session.pilot.at)

    rig.until(lambda: not rig.table.animating and quiet())


def follow(rig, tutor):
    """Clicks only what is ringed, and returns how many clicks that took."""
    for clicks in range(MOST_CLICKS):
        at_rest(rig)
        assert rig.layout_faults() == []
        if tutor.done:
            assert not rig.says("% to take"), "the odds of a battle that is over"
            return clicks
        asked = [
            b.rect
            for b in rig.scene.buttons
            if any(fnmatchcase(b.name, name) for name in tutor.now.show)
        ]
        marks = tutor.marks(rig.table) if rig.scene is rig.table else asked
        if not tutor.now.until:
            rig.press("Go on")
            continue
        assert marks, f"step {tutor.at + 1} rings nothing among {rig.words}"
        for mark in marks:
            rig.click(mark.center)
    raise AssertionError(f"stuck at step {tutor.at + 1}: {rig.words}")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_is_finished_by_clicking_what_it_rings(rig, lesson):
    rig.app.settings.speed = "instant"
    tutor = Tutor(lesson, Lessons.come_back)
    tutor.begin(rig.app)
    assert follow(rig, tutor) > 1
    assert logbook.read().done == [lesson.key]
    assert shelf.games() == [] and logbook.read().results == []


def test_lessons_lead_on_from_the_menu_and_can_be_begun_again(rig):
    rig.press("Learn to play", "Sailing")
    rig.click_squares("d3", "c2")
    at_rest(rig)
    rig.press("Restart")
    assert (len(rig.table.match.log), rig.table.session.pilot.at) == (0, 0)
    follow(rig, rig.table.session.pilot)
    rig.key(pygame.K_RETURN)
    assert rig.says("Firing · 1 of")
    rig.press("Leave")
    assert rig.showing == "Lessons" and rig.scene.done == ["raid/lessons/sailing"]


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
    Examiner(puzzle, Puzzles.come_back).begin(rig.app)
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
    assert rig.says("Solved") and rig.layout_faults() == []
    rig.press("Leave")
    assert rig.says(f"1 of {len(puzzles())} solved")


def test_a_puzzles_first_hint_names_the_ship_and_its_second_the_move(rig):
    puzzle = puzzles()[0]
    Examiner(puzzle, Puzzles.come_back).begin(rig.app)
    rig.frame()
    (key,) = Prover(rig.table.shown, puzzle.side).winning(puzzle.moves)
    rig.press("Hint")
    rig.wait(1)
    assert rig.says(f"on {key.origin}. Ask again") and rig.table.hint is None
    rig.press("Hint")
    rig.until(lambda: rig.table.hint)
    assert rig.table.hint == key
