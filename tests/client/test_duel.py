"""Plays Broadside from the title screen: its results, Gauntlet, saves, replays and lesson."""

import shutil
import threading

import pygame
import pytest
from msgspec.structs import asdict

import game
from game.api.modes import MODES
from game.client.app.mode_spec import BattleWeight
from game.client.modes.duel import high_scores
from game.client.modes.duel.lesson import STEPS
from game.client.session import logbook, save_slots
from game.client.session.session import Session
from game.core import files
from game.core.errors import FileError
from game.rules.battle.events import Hit
from game.rules.battle.orders import Act, Helm, Order
from game.rules.duel.tables import REFITS
from tests.client import duel_driver
from tests.client.driver import InProcessBotRunner
from tests.client.duel_driver import begin, fight_by_keys, hold, run, run_until, tap
from tests.core.test_saves import FIXTURE

SCORES = FIXTURE.with_name("gauntlet-v1.json")


def holders(rig):
    return [player.holder for player in rig.table.session.data.players]


def test_one_click_leads_to_a_hit_within_ten_seconds(rig, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 1)
    rig.press("Broadside")
    assert (holders(rig), rig.table.match.options.assist) == (["human", "easy"], (0,))
    whole = rig.table.battle.ships[1].hull
    run_until(rig, lambda: rig.table.battle.ships[1].hull < whole, 10, lambda: fight_by_keys(rig))


def test_a_win_is_recorded_and_leads_to_a_rematch_or_a_tougher_foe(rig):
    duel_driver.won(rig)
    assert rig.says("Victory!")
    assert [(r.mode, r.outcome, r.rivals) for r in logbook.read().results] == [
        ("duel", "won", ("easy",))
    ]
    first = rig.table.match
    rig.key(pygame.K_RETURN)
    assert rig.table.match is not first and rig.table.match.options == first.options
    assert (holders(rig), rig.table.session.wins(0)) == (["human", "easy"], 1)
    duel_driver.won(rig, assist=[0])
    rig.press("A tougher foe")
    assert (holders(rig), rig.table.match.options.assist) == (["human", "normal"], ())
    rig.press("Menu", "Title screen", "Broadside")
    assert holders(rig) == ["human", "normal"] and rig.table.match.board != first.board
    assert rig.table.match.options.assist == ()


def test_a_late_press_of_fire_does_not_dismiss_the_result(rig):
    begin(rig, duel_driver.abeam(1.5, hers={"hull": 10}))
    run_until(rig, lambda: rig.showing == "BattleResult", 8, lambda: tap(rig, pygame.K_SPACE))
    rig.key(pygame.K_SPACE)
    assert rig.says("Player 1 wins")


def test_the_set_up_screen_reaches_every_option_and_remembers_the_last_battle(rig):
    rig.app.settings.assisted_aim = [2]
    rig.press("Set up", "Two teams", "»", "Sloop »")
    rig.press("Human", nth=2)
    rig.press("Hard", nth=3)
    rig.press("Begin")
    ships = ["schooner", "sloop", "sloop", "sloop"]
    wanted = MODES["duel"].options({"players": 4, "teams": True, "ships": ships, "assist": [2]})
    board = rig.table.match.board
    for _ in range(2):
        assert asdict(rig.table.match.options) == asdict(wanted)
        assert (holders(rig), rig.table.match.board) == (["human", "easy", "human", "hard"], board)
        rig.press("Menu", "New game", "Begin")
    rig.press("Menu", "New game", "The Gauntlet", "Begin")
    assert rig.table.state.gauntlet and rig.table.match.players == 1


def test_a_pair_choose_their_refits_in_turn_even_after_the_menu(rig):
    duel_driver.between_waves(rig, players=2)
    offers = rig.table.state.gauntlet.offers
    rig.key(pygame.K_ESCAPE)
    rig.press("Resume")
    for seat in (0, 1):
        run_until(rig, lambda: rig.showing == "Refits")
        run(rig, 0.6)
        assert rig.says(f"A refit for Player {seat + 1}")
        rig.press(REFITS[offers[seat][1]].title)
    run(rig, 1.2)
    run_so_far = rig.table.state.gauntlet
    assert (run_so_far.wave, run_so_far.refits) == (2, ((offers[0][1],), (offers[1][1],)))
    assert rig.table.battle == rig.table.state.battle and rig.table.battle.beat > 0


def test_a_run_joins_the_high_scores_once(rig, home):
    home.mkdir()
    shutil.copy(SCORES, home / "gauntlet.json")
    duel_driver.run_ended(rig, gold=700)
    high_scores.record(rig.table.session)
    assert [score.gold for score in high_scores.read()] == [12450, 1300, 700]
    assert rig.says("The run is over") and rig.says("12,450") and not rig.says("1,300")
    assert logbook.read().results == []

    for number in range(12):
        rig.table.session.data.game_id = str(number)
        high_scores.record(rig.table.session)
    assert [len(score.players) for score in high_scores.read()] == [1, 2] + [1] * 9


@pytest.mark.parametrize("content", ["{", '{"version": 2}', '{"scores": [{"gold": "much"}]}'])
def test_high_scores_that_cannot_be_read_are_left_alone(home, content):
    home.mkdir()
    (home / "gauntlet.json").write_text(content)
    with pytest.raises(FileError, match=r"gauntlet\.json"):
        high_scores.record(Session.of(game.new("duel", players=1)))
    assert (home / "gauntlet.json").read_text() == content


def test_a_battle_is_saved_off_the_drawing_thread_and_continued(rig, monkeypatch):
    writers, write = set(), files.write_bytes

    def noting(*arguments):
        writers.add(threading.current_thread())
        write(*arguments)

    monkeypatch.setattr(files, "write_bytes", noting)
    scene = begin(rig, game.new("duel", seed=1), "human", "normal")
    tap(rig, pygame.K_q)
    run(rig, 2)
    rig.press("Menu", "Title screen", "Continue")
    assert writers and threading.main_thread() not in writers
    assert rig.table is not scene and rig.table.battle == scene.battle
    run(rig, 1.2)
    assert rig.table.battle.beat > scene.battle.beat
    assert rig.table.battle.ships[0].order.shot == "chain"


def test_a_battle_that_cannot_be_saved_says_so_and_asks_before_leaving(rig, home):
    home.mkdir()
    (home / "saves").write_text("in the way")
    rig.press("Broadside", "Menu", "Title screen")
    assert rig.showing == "UnsavedWarning" and "not being saved" in rig.table.prompt()


def test_abandoned_battles_do_not_push_out_a_long_games_autosave(rig):
    long = save_slots.autosave(Session.of(game.load(FIXTURE)))
    for _ in range(11):
        brief = Session.of(game.load(FIXTURE.with_name("duel-v3.json")))
        rig.app.modes["duel"].scene(rig.app, brief).save_before_leaving()
    assert len(save_slots.games()) == 10 and long.exists()


def test_a_replay_follows_the_log_seeks_and_shows_the_last_blow(rig):
    scene = begin(rig, game.new("duel", seed=2, time_limit=10), "human", "hard")
    hold(rig, pygame.K_LEFT)
    run_until(rig, lambda: rig.showing == "BattleResult")
    run(rig, 0.6)
    match, end = scene.match, scene.state.battle
    rig.press("The last blow")
    assert rig.table.battle.beat == end.beat - 90
    rig.key(pygame.K_SPACE)
    rig.press("Whole replay", "Fast")
    replay = rig.table
    run_until(rig, lambda: not replay.playing)
    assert replay.state == scene.state
    rig.click(replay.track.center)
    assert replay.state == match.after(len(replay.match.log)).view(None)
    assert abs(replay.battle.beat - end.beat / 2) <= 1
    rig.press("Play on from here")
    assert rig.showing == "DuelScene" and rig.table.session.data.practice


def test_a_replay_marks_the_hits_and_the_loss_of_a_ship(rig):
    match = game.new("duel", seed=1, ships="man-of-war,sloop")
    bots = [game.bot("duel", level, 1) for level in ("hard", "easy")]
    while (seat := match.to_act) is not None:
        match.play(bots[seat].choose(match.view(seat), match.legal()))
    rig.app.nav.replay(Session.of(match, ["hard", "easy"]))
    run(rig, 0.6)
    *hits, loss = rig.table.marks
    assert loss == (len(match.log) - 1, BattleWeight.DECIDED)
    assert {mark.weight for mark in hits} == {BattleWeight.FOUGHT}
    first = next(n for n, e in enumerate(match.log) if any(isinstance(x, Hit) for x in e.events))
    assert hits[0].start == first
    x, y = rig.table.track.midleft
    red, green, *_ = rig.app.window.screen.get_at(
        (x + rig.table.track.width * first // len(match.log), y)
    )
    assert red > 3 * green


def test_a_refit_is_chosen_knowing_the_state_of_the_ship(rig):
    worn = {"x": 10, "y": 8, "heading": 900, "hull": 400, "sails": 700}
    wreck = {"x": 10, "y": 9.5, "heading": 900, "hull": 10, "captain": None}
    begin(rig, duel_driver.position(worn, wreck, players=1, gauntlet=True))
    tap(rig, pygame.K_SPACE)
    run_until(rig, lambda: rig.showing == "Refits")
    assert rig.says("She has 40% of her hull, 70% of her sails and 100% of her crew.")


class HardAPort:
    def __init__(self, mode, seed):
        pass

    def choose(self, view, legal):
        return Order(Helm.PORT, act=Act.FIRE)


def test_the_battle_goes_on_while_outside_bots_think_and_each_is_heard_once(rig):
    rig.app.bot_runner = InProcessBotRunner(polls=20)
    ships = [{"x": 6 + 6 * n, "y": 8} for n in range(3)]
    scene = begin(rig, duel_driver.position(*ships), "human", *[f"{__name__}:HardAPort"] * 2)
    run(rig, 0.9)
    for seat in (1, 2):
        said = [entry.notation for entry in scene.match.log if entry.seat == seat]
        assert (said[0], said[-1]) == ("steady full round hold", "port full round hold")
        assert said.count("port full round fire") == 1


def test_the_lesson_is_finished_by_doing_what_it_says(rig):
    rig.press("Learn to play", "The helm")
    lesson, said = rig.table, set()

    def obey():
        if lesson.step_index not in said:
            said.add(lesson.step_index)
            rig.lay_out()
            assert rig.layout_faults() == []
            if key := {3: pygame.K_s, 4: pygame.K_q}.get(lesson.step_index):
                tap(rig, key)
        if lesson.step_index == 5 and lesson.controls.pilots[0].shot != "round":
            tap(rig, pygame.K_q)
        fight_by_keys(rig)

    run_until(rig, lambda: rig.showing == "Award", 120, obey)
    assert said == set(range(len(STEPS)))
    assert logbook.read().done == ["duel/lessons/first-command"]
    assert save_slots.games() == [] and logbook.read().results == []
    run(rig, 2)
    rig.press("Fight a battle")
    assert rig.showing == "DuelScene"
