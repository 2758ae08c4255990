from random import Random

import pygame
import pytest

import game
from game.client.audio import Cue
from game.client.modes.raid.hint_text import reason
from game.core.grid import Square
from game.rules.raid.actions import Move
from tests.client.driver import InProcessBotRunner
from tests.core.test_saves import FIXTURE
from tests.raid_positions import raid


def notations(match):
    return [entry.notation for entry in match.log]


def names(squares):
    return set(map(str, squares))


def test_a_whole_game_by_clicks_from_the_title_to_a_rematch(rig):
    rig.press("Pirates' Raid", "»", "«")
    rig.press("Random", nth=1)
    rig.press("Begin", "Set sail")
    match, adviser, clicked = rig.table.match, game.bot("raid", "normal", seed=1), []
    rig.until_my_turn()
    while rig.showing != "Ending":
        assert rig.layout_faults() == []
        if isinstance(move := adviser.choose(match.view(0), match.legal()), Move):
            rig.move(move)
            clicked.append(str(move))
        rig.frame(0.1)
        rig.until_my_turn()

    assert [e.notation for e in match.log[8:] if e.seat == 0 and e.notation != "pass"] == clicked
    assert rig.says(match.result.reason)
    won = int(0 in match.result.winners)
    rig.press("Rematch")
    session = rig.table.session
    assert [session.holder(0), session.holder(1), session.wins(1)] == ["random", "human", won]
    assert session.match.board == match.board


def test_the_result_does_not_depend_on_the_frame_rate(rig):
    games, rig.app.draw = [], rig.lay_out
    for rate, polls in ((4, 0), (23, 9), (90, 2)):
        rig.frame_time, rig.app.bot_runner = 1 / rate, InProcessBotRunner(polls)
        rig.app.settings.speed = "fast"
        match = rig.begin(game.new("raid", seed=12), "easy", "easy")
        rig.until(lambda: rig.showing == "Ending")
        games.append((notations(match), match.result))
    assert games[0] == games[1] == games[2]
    assert len(games[0][0]) > 20


def test_an_animation_takes_the_same_time_at_any_frame_rate(rig):
    places = []
    for frames in (1, 5, 24):
        rig.begin(raid("T . . P . . c"), "human", "human")
        rig.click_squares("b1")
        steps = round(rig.app.time * 60)
        while round(rig.app.time * 60) < steps + 12:
            rig.frame(0.2 / frames)
        places.append(rig.table.animator.afloat[Square(0, 0)][1].place.x)
    assert 0.5 < places[0] == places[1] == places[2] < 1.5


@pytest.mark.rule("PR-02")
def test_one_click_accepts_the_suggested_formation(rig):
    match = rig.begin(game.new("raid"), "human", "human")
    rig.press("Set sail", "Set sail")
    assert (match.view(None).phase, len(match.view(None).ships)) == ("sailing", 8)


@pytest.mark.rule("PR-02")
def test_a_formation_is_arranged_by_moving_and_swapping_ships(rig):
    match = rig.begin(game.new("raid"), "human", "human")
    at = {ship.kind: ship.square for ship in rig.table.ship_controller.drafted}
    rig.click_squares("b2", "c3")
    assert rig.says("One ship must lead")
    rig.click_squares(at["treasure"], at["caravel"], "c3", at["galleon"], "c2")
    rig.press("Undo")
    rig.press("Set sail")
    assert notations(match)[0] == "treasure@b2"
    assert {f"frigate@{at['treasure']}", f"galleon@{at['galleon']}", "caravel@c3"} < set(
        notations(match)
    )
    rig.press("Undo")
    assert not match.log


def test_moves_targets_and_threatened_ships_are_marked(rig):
    rig.begin(game.load(FIXTURE))
    assert names(rig.table.marks.threatened) == {"e4", "g4", "c6", "g5"}
    rig.click_squares("e4")
    marks = rig.table.marks
    assert (names(marks.targets), names(marks.safe)) == ({"c6"}, {"d3", "e3"})
    assert names(marks.risky) == {"d5", "f5", "f4", "f3"}
    rig.point(rig.pixel_of("f4"))
    assert rig.says("On f4 she could be taken")
    rig.click(rig.pixel_of("f4"), button=3)
    assert rig.table.marks.selected is None


def test_a_refused_click_says_why(rig):
    match = rig.begin(game.load(FIXTURE))
    rig.click_squares("e4", "e5")
    assert rig.says("cannot sail over land")
    assert len(match.log) == 40


def test_the_panel_has_room_for_whatever_any_click_makes_it_say(rig):
    dice = Random(5)
    match = rig.begin(game.new("raid", "queens-gardens", seed=2), "human", "human")
    rig.press("Set sail", "Set sail")
    rig.app.settings.speed = "instant"
    for _ in range(250):
        rig.frame(0.02)
        if match.result:
            break
        ship = dice.choice(match.view(None).ships)
        rig.click_squares(ship.square, dice.choice(match.board.grid.neighbours(ship.square)))
        assert rig.layout_faults() == []
    assert len(match.log) > 30


def test_a_ship_can_be_dragged_or_steered_by_keys(rig):
    match = rig.begin(game.load(FIXTURE), "human", "human")
    rig.click(rig.pixel_of("e4"), release_at=rig.pixel_of("e3"))
    rig.until_my_turn()
    rig.key(pygame.K_UP, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN)
    assert notations(match)[-2:] == ["e4e3", "c6d6"]


def test_a_broadside_is_heard_and_seen_before_the_log_tells_of_it(rig, monkeypatch):
    heard = []
    monkeypatch.setattr(rig.app.audio, "play", lambda cue, pan=0.0: heard.append(cue))
    rig.begin(game.load(FIXTURE), "human", "human")
    rig.click_squares("e4", "c6")
    rig.until(lambda: any(p.kind.name == "SHOT" for p in rig.table.animator.effects.particles))
    assert not rig.says("sinks")
    rig.until(lambda: any(vessel.sunk for _, vessel in rig.table.animator.afloat.values()))
    rig.until_my_turn()
    assert rig.says("Frigate sinks Galleon, c6")
    assert {Cue.CANNON, Cue.TIMBER, Cue.MAST_FALL, Cue.SINKING} <= set(heard)
    assert len(rig.table.animator.afloat) == 7


def test_a_click_skips_the_animation_and_still_counts(rig):
    match = rig.begin(game.load(FIXTURE), "human", "human")
    rig.click_squares("e4", "c6", "f6", "c6")
    assert notations(match)[-2:] == ["e4c6", "f6c6"]


@pytest.mark.rule("PR-08")
def test_a_forced_pass_plays_itself_and_undo_goes_past_it(rig):
    match = rig.begin(raid("c # . . .\n# # T . P"), "human", "human")
    rig.click_squares("d1")
    rig.until(lambda: len(match.log) == 2)
    assert notations(match) == ["c1d1", "pass"]
    rig.press("Undo")
    assert not match.log


def test_undo_takes_back_the_bots_reply_too_and_says_when_it_cannot(rig):
    match = rig.begin(raid("T . . . P\n. . . . .\n. . . . .\n. . . . c"), "human", "normal")
    rig.click_squares("b4")
    rig.until(lambda: len(match.log) == 2)
    rig.key(pygame.K_u)
    assert not match.log and names(rig.table.animator.afloat) == {"a4", "e1"}
    rig.key(pygame.K_u)
    assert rig.says("nothing to take back")


def test_an_answer_that_comes_after_an_undo_is_dropped(rig):
    rig.app.bot_runner = InProcessBotRunner(polls=60)
    match = rig.begin(game.load(FIXTURE), "human", "easy")
    rig.click_squares("e4", "e3")
    rig.until(lambda: rig.says("Easy bot is thinking"))
    rig.press("Undo")
    rig.wait(3)
    assert len(match.log) == 40 and rig.table.hint is None


def test_a_hint_shows_a_good_move_and_does_not_play_it(rig):
    match = rig.begin(raid("F . . f .\n. T . . P\n. . . . ."), "human", "human")
    rig.press("Hint")
    rig.until(lambda: rig.table.marks.hint)
    assert str(rig.table.marks.hint) == "a3d3"
    assert rig.says("Hint: have the Frigate fire") and not match.log


def test_a_seat_is_handed_to_a_bot_and_back_in_mid_game(rig):
    match = rig.begin(game.load(FIXTURE), "human", "human")
    rig.press("Menu", "Easy")
    rig.wait(1)
    assert len(match.log) == 40  # nothing moves while it is paused
    rig.press("Resume")
    rig.until(lambda: len(match.log) == 41)
    rig.press("Menu", "Human", "Resume")
    rig.move(match.legal()[-1])
    rig.wait(3)
    assert len(match.log) == 42 and rig.table.awaiting_human


def test_an_undone_ending_does_not_count_in_the_score(rig):
    rig.begin(raid("T P . . c"), "human", "human")
    for _ in range(2):
        rig.press("Undo")
        rig.click_squares("b1")
        rig.until(lambda: rig.showing == "Ending")
        rig.press("See the board")
    rig.press("Result and rematch", "Rematch")
    rig.click_squares("b1")
    rig.until(lambda: rig.showing == "Ending")
    assert [rig.table.session.wins(seat) for seat in (0, 1)] == [1, 1]
    assert rig.words[rig.words.index("Fleet · Player 2") + 4] == "1"


def test_the_new_game_screen_sets_board_seats_and_options(rig):
    rig.press("Pirates' Raid", "»", "Hard", "Off")
    rig.press("Human", "On", nth=1)
    rig.press("Begin")
    match, session = rig.table.match, rig.table.session
    assert (match.board.name, session.holder(0), session.holder(1)) == (
        "dragons-mouths",
        "hard",
        "human",
    )
    assert (match.options.port_guns, match.options.blockade_wins) == (False, True)


def test_the_rules_page_follows_the_options(rig):
    rig.begin(game.new("raid", port_guns=False, blockade_wins=True))
    rig.key(pygame.K_F1)
    assert rig.says("off in this game") and rig.says("The pirates win if a position")


def test_a_ship_in_harbour_counts_her_voyage_by_way_of_the_start(rig):
    rig.begin(game.new("raid"))
    rig.click_squares(rig.table.ship_controller.drafted[-1].square, "c3")
    assert rig.says("11 moves from port")  # one back to b2, and ten from there to l4


def test_the_log_scrolls_back_to_the_first_move(rig):
    rig.begin(game.load(FIXTURE))
    assert not rig.says("leads from b2")
    for _ in range(30):
        rig.post(pygame.MOUSEWHEEL, x=0, y=1)
    rig.frame()
    assert rig.says("leads from b2")


def test_clicking_the_ship_that_a_hint_has_chosen_keeps_her(rig):
    match = rig.begin(game.load(FIXTURE), "human", "human")
    rig.press("Hint")
    rig.until(lambda: rig.table.hint)
    move = rig.table.hint
    rig.click_squares(move.origin, move.to)
    assert match.log[-1].notation == str(move)


@pytest.mark.parametrize(
    ("board", "move", "why"),
    [
        ("T P . .\n. . . .\n. . . c", "a3b3", "wins the game"),
        ("T . . P\n. . . .\nF . c .\n. . . .\n. . . c", "a3c3", "No gun can answer"),
        ("T . . P\n. . . .\nF . c c", "a1c1", "worth the shot in reply"),
        (". . . P\n. T . .\n. . . g\nc . . .", "b3c4", "nearer to port"),
        (". . . P\n. T . .\nc . . .", "b2c3", "Treasure Ship out of the enemy's sights"),
        ("T . . P\nF . . .\n. . . c", "a2a1", "to bear on the Pirate"),
        (". . . P\n. T . .\n. . . .\n. . . c", "b3b4", "a better berth"),
        ("f . . . . P\n. . . . . .\n. T . . . .\n. . g . . .", "b2b3", "Nothing can save"),
        ("F . . T . . . P\n. . . . . . . c", "a2b2", "guards the gold"),
        ("T C . . . . . P\n. . . . . . . c", "b2c2", "clears the way"),
    ],
)
def test_a_hint_gives_its_reason(board, move, why):
    match = raid(board)
    assert why in reason(match.view(None), next(m for m in match.legal() if str(m) == move))


def test_the_surf_rolls_and_leaves_no_foam_behind(rig):
    rig.begin(game.new("raid"), "human", "human")
    rig.until_painted()

    def at(*times):
        for seconds in times:
            rig.table.view.chart.draw(page := pygame.Surface(rig.app.window.screen.size), seconds)
        return pygame.image.tobytes(page, "RGB")

    assert at(1, 20) == at(2, 19.9, 20) == at(20.5, 20) != at(21)


def test_a_shot_that_would_be_answered_is_marked_as_risky(rig):
    rig.begin(raid("c . . T P\n. . . . .\nF . c c ."), "human", "human")
    rig.click_squares("a1")
    assert sorted(map(str, rig.table.marks.targets)) == ["a3", "c1"]
    assert [str(square) for square in rig.table.marks.answered] == ["c1"]
