"""The window plays on whatever a player's own bot does."""

import time

import pygame
import pytest

import game
from game.client.session import bot_runner
from game.client.session.bot_runner import ProcessBotRunner
from game.rules.battle.orders import Helm
from tests import own_bots
from tests.client import campaign_driver, duel_driver
from tests.client.test_career_sea import at_the_helm
from tests.core.test_saves import FIXTURE
from tests.own_bots import named


@pytest.fixture
def runner(rig):
    rig.app.bot_runner = runner = ProcessBotRunner()
    yield runner
    runner.close()


def until(rig, condition):
    """Run frames while a real process thinks, which the virtual clock does not hurry."""
    deadline, draw, rig.app.draw = time.monotonic() + 120, rig.app.draw, rig.lay_out
    while not condition():
        assert time.monotonic() < deadline, rig.words
        time.sleep(0.03)
        rig.frame(0.05)
    rig.app.draw = draw


def until_trouble(rig):
    until(rig, lambda: rig.showing == "BotTrouble")
    rig.wait(0.6)  # it ignores presses at first


def against(rig, bot):
    """Begin a raid in which the bot is to move."""
    match = game.load(FIXTURE)
    return rig.begin(match, *(named(bot) if s == match.to_act else "human" for s in (0, 1)))


def troubled(rig):
    against(rig, own_bots.Rambles)
    until_trouble(rig)


def test_what_a_bot_raises_reaches_the_terminal_as_plain_text(rig, caplog):
    troubled(rig)
    (told,) = caplog.messages
    assert "woe" in told and told.replace("\n", "").isprintable()


def test_a_failure_is_told_and_logged_and_the_seat_goes_to_another(rig, home):
    match = against(rig, own_bots.Exits)
    played = len(match.log)
    until_trouble(rig)
    assert rig.says(named(own_bots.Exits)) and rig.says("it called exit")
    (log,) = (home / "logs").iterdir()
    assert "sys.exit()" in log.read_text("utf-8") and rig.says(str(log))
    rig.press("Try again")
    until_trouble(rig)
    rig.key(pygame.K_ESCAPE)
    rig.press("Resume")
    until_trouble(rig)
    rig.press("Random")
    rig.until_my_turn()
    assert len(match.log) == played + 1


def test_a_hung_bot_is_killed_when_its_seat_is_given_away_and_blocks_no_other(
    rig, runner, home, monkeypatch
):
    monkeypatch.setattr(bot_runner, "_SLOW_AFTER", 0.1)
    match = against(rig, own_bots.Hangs)
    played = len(match.log)
    until_trouble(rig)
    assert rig.says("has not answered")
    process = runner.workers[named(own_bots.Hangs)].process
    until(rig, lambda: any(home.glob("hung-*")))
    rig.press("Random")
    assert not process.is_alive()
    until(rig, lambda: len(match.log) > played)


def test_a_slow_bot_can_be_waited_for_and_ends_when_the_game_is_left(
    rig, runner, home, monkeypatch
):
    monkeypatch.setattr(bot_runner, "_SLOW_AFTER", 0.1)
    match = against(rig, own_bots.Waits)
    played = len(match.log)
    until_trouble(rig)
    process = runner.workers[named(own_bots.Waits)].process
    home.mkdir(exist_ok=True)
    (home / "go").touch()
    assert runner.workers[named(own_bots.Waits)].pipe.poll(120)
    rig.press("Keep waiting")
    until(rig, lambda: len(match.log) > played)
    assert process.is_alive()
    rig.press("Menu", "Title screen")
    assert not process.is_alive()


def test_broadside_outlives_a_bot_that_ends_its_process_and_a_person_takes_the_helm(rig, runner):
    rig.begin(duel_driver.abeam(), "human", named(own_bots.Vanishes))
    until_trouble(rig)
    assert rig.says("the process ended")
    rig.press("Human")
    for key in (pygame.K_LEFT, pygame.K_a):
        duel_driver.hold(rig, key)
    duel_driver.run(rig, 1.5)
    assert [ship.order.helm for ship in rig.table.battle.ships] == [Helm.PORT] * 2


def test_a_mission_goes_on_with_another_bot(rig):
    campaign_driver.alone(rig, "dispatches", "Set sail")
    scene = rig.table
    scene.hand_over(0, named(own_bots.Empty))
    while rig.showing != "BotTrouble":
        rig.key(pygame.K_RETURN) if rig.showing == "Dialogue" else rig.frame(0.1)
        assert rig.app.time < 60
    rig.wait(0.6)
    beat = scene.battle.beat
    rig.press("Easy")
    duel_driver.run(rig, 0.3)
    assert scene.session.holder(0) == "easy" and scene.battle.beat > beat


@pytest.mark.parametrize("bot", [own_bots.Fires, own_bots.NoRefit])
def test_the_gauntlet_waits_for_a_bots_refit_or_gives_it_to_another(rig, bot):
    wreck = {"x": 10, "y": 9.5, "heading": 900, "hull": 10}
    match = duel_driver.position({"x": 10, "y": 8, "heading": 900}, wreck, players=1, gauntlet=True)
    rig.begin(match, named(bot))
    if bot is own_bots.NoRefit:
        duel_driver.run_until(rig, lambda: rig.showing == "BotTrouble")
        assert match.view(None).refitting
        duel_driver.run(rig, 0.6)
        rig.press("Normal")
    duel_driver.run_until(rig, lambda: match.view(None).gauntlet.wave == 2)
    assert len(match.view(None).gauntlet.refits[0]) == 1


def test_a_careers_fight_waits_for_each_order_of_a_bot_and_outlives_it(rig):
    match = at_the_helm(rig)
    fight, played = rig.scene, len(match.log)
    rig.app.bot_runner.polls = 10
    fight.hand_over(0, named(own_bots.First))
    duel_driver.run(rig, 1)
    assert 2 <= len(match.log) - played <= 8  # and not a second's 30 beats
    assert {entry.notation for entry in match.log[played:]} == {str(match.legal()[0])}
    fight.hand_over(0, named(own_bots.Divides))
    rig.press("Skip")
    until_trouble(rig)
    rig.press("Human")
    rig.press("Dice")
    assert rig.app.scenes[0] is rig.table and fight not in rig.app.scenes
