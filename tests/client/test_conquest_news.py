"""Checks what the log, the recap and the captions tell of a war."""

import pygame
import pytest
from msgspec.structs import replace

from game.client.modes.conquest.panels import log_text, recap
from game.client.modes.naval.dice_tray import TUMBLE
from game.core.grid import Square
from game.rules.conquest import events as ev
from game.rules.conquest.state import Holding, Truce
from game.rules.naval.events import Sank, TurnEnded, Unloaded
from game.rules.naval.transition import with_item
from tests.client.conquest_driver import begin
from tests.conquest_positions import NUMBER, ConquestGame, ship


def log(position):
    lines = log_text.log_lines(position.state, position.events, whole=True)
    return {line.words: line for line in lines}


def news(position, seat):
    return [each.line.words for each in recap.recap(position.state, position.events, seat)]


def march(position, origin, to, armies=1):
    position.do(f"march {origin} {to}")
    return position.do(f"send {armies}") if position.state.campaign.detachment else position


def fort_under_fire(guns=1):
    """Black holds all East, and Fen by its fort alone. Red's ship lies off it."""
    return ConquestGame(ship(0, "k5"), fen=(1, 0), forts={"fen": ("gibraltar", guns)})


def play_through(rig, action):
    """Yield the captions in each frame of an action's animation."""
    rig.app.draw = rig.lay_out
    rig.table.play(action)
    while rig.table.animating:
        rig.frame(0.03)
        yield {each.words for each in rig.table.animator.overlays.captions}


def test_a_turns_marches_are_folded_and_a_conquest_stands_out():
    position = ConquestGame(arden=(0, 9), brae=(0, 5), esk=(0, 1), glen=(0, 1), dune=(1, 1))
    for origin, to in (("arden", "esk"), ("arden", "glen"), ("arden", "brae")):
        march(position, origin, to, 2)
    position.do("attack brae cove", 6, 6, 6, 1).do("send 3")
    marches, conquest = log(position).values()
    assert (marches.words, marches.grave, marches.icon) == (
        "Red moves 6 armies into 3 lands", False, None,
    )  # fmt: skip
    assert marches.detail == "They are Esk, Glen and Brae."
    assert conquest.words == "Red takes Cove from Black" and conquest.grave and conquest.icon


def test_the_rolls_of_a_battle_are_one_line_and_each_turn_has_its_own_folds():
    position = ConquestGame(arden=(0, 9), brae=(1, 4), esk=(0, 1))
    march(position, "arden", "esk")
    position.do("attack arden brae", 6, 6, 6, 1, 1).do("attack arden brae", 6, 1, 1, 5, 5)
    march(position.round(), "arden", "esk", 2)
    assert list(log(position)) == [
        "Red moves 1 army into Esk",
        "Red attacks Brae: kills 3, loses 1",
        "Round 2",
        "Red moves 2 armies into Esk",
    ]


def test_shelling_that_silences_a_fort_tells_of_the_land_and_the_continent_lost():
    position = fort_under_fire()
    position.do(next(each for each in position.legal() if each.startswith("shell")), 6)
    assert [words for words, line in log(position).items() if line.grave] == [
        "Red silences the fort in Fen",
        "Black loses Fen to the guns",
        "Black no longer holds all East",
    ]
    assert news(position.end(), 1)[:3] == [
        "Red silenced your fort in Fen.",
        "You lost Fen to the guns.",
        "You no longer hold all East.",
    ]


@pytest.mark.parametrize(
    ("guns", "roll", "told"),
    [(4, 6, "Red knocks out 1 gun in Fen"), (4, 1, "Red shells Fen and misses")],
)
def test_shelling_that_costs_no_land_says_what_it_did(guns, roll, told):
    position = fort_under_fire(guns)
    shell = next(each for each in position.legal() if each.startswith("shell"))
    position.do(shell, roll, *[1] * (len(position.at("k5").guns) - 1))
    assert list(log(position)) == [told]


def test_a_continent_is_told_when_it_is_won_and_when_it_is_left(rig):
    position = ConquestGame(arden=(0, 3), brae=(0, 1), esk=(0, 1))
    begin(rig, position.do("march arden glen"))
    assert "All West: 2 armies a turn" in set().union(*play_through(rig, "send 1"))
    march(position.do("send 1"), "brae", "esk")
    assert [words for words, line in log(position).items() if line.grave] == [
        "Red holds all West: +2 a turn",
        "Red no longer holds all West",
    ]


def test_no_verdict_is_shown_while_dice_roll(rig):
    position = fort_under_fire()
    match = begin(rig, position)
    rig.table.animator.overlays.say(pygame.Vector2(), "An earlier verdict")
    shell = next(each for each in match.legal() if str(each).startswith("shell"))
    tray, rolling, landed = rig.table.animator.tray, set(), set()
    for captions in play_through(rig, shell):
        if tray.roll:
            (rolling if tray.age < TUMBLE else landed).update(captions)
    assert rolling == set() and landed & {"Silenced!", "Missed"}


def test_gold_in_a_home_that_is_won_back_is_not_to_be_taken_home(rig):
    position = ConquestGame(arden=(1, 1), brae=(0, 5), gold={"arden": 4})
    begin(rig, position.do("attack brae arden", 6, 6, 6, 1))
    assert "Home again, with 4 gold to spend" in set().union(*play_through(rig, "send 3"))


@pytest.mark.parametrize(("armies", "told"), [(0, []), (2, ["Black has 2 armies afloat off Fen."])])
def test_the_recap_warns_of_armies_afloat_off_a_coast(armies, told):
    assert news(ConquestGame(ship(1, "j6", armies=armies), fen=(0, 1)), 0) == told


def test_the_log_says_whose_a_ship_is_only_if_another_has_her_name():
    def logged(other):
        state = ConquestGame(ship(0, "j6"), other).state
        return log_text.log_lines(state, [Sank(0, ())], whole=True)[0].words

    assert logged(ship(1, "m6")) == "Ship j6 sinks"
    assert logged(replace(ship(1, "j6"), square=Square.named("m6"))) == "Red's Ship j6 sinks"


def test_the_recap_puts_a_players_losses_before_a_rivals_gains():
    position = ConquestGame(ship(1, "j6"))
    position.events = [TurnEnded(0, True), Unloaded(0, 1, (5, 3)), ev.Fell(1, NUMBER["glen"], 0)]
    assert news(position, 0) == ["Black took Glen from you.", "Black landed 8 gold."]


def test_a_blockade_is_told_to_both_sides_and_animated(rig):
    position = ConquestGame(ship(0, "l9"), blockade=True)
    begin(rig, position)
    assert "Blockaded! \N{MINUS SIGN}3 gold" in set().union(*play_through(rig, "end"))
    masts = position.end().at("l9").masts
    assert log(position)["Red blockades Cove"].detail == "Black lost 3 gold of tax."
    assert news(position, 1) == [
        "Red's blockade cost you 3 gold.",
        f"Red blockades Cove, {masts} masts to 0.",
    ]
    assert "Your blockade took 3 gold." in news(position, 0)


def test_truces_prize_money_and_neutral_lands_are_told():
    position = ConquestGame(ship(0, "j6"), players=3, arden=(0, 5))
    position.state = replace(
        position.state,
        holdings=with_item(position.state.holdings, NUMBER["brae"], Holding(armies=1)),
        truces=(Truce(0, 2, 1, 2, 0),),
    )
    position.do("attack arden brae", 6, 6, 6, 1).do("send 3")
    position.events += [
        ev.EarnedPrizeMoney(0, 0, 0, 0, 2), ev.MadeTruce(0, 2, 3, 0),
        ev.EarnedPrizeMoney(0, 0, 0, 0, 4), TurnEnded(0, True), ev.BrokeTruce(1, 0, 5),
    ]  # fmt: skip
    assert list(log(position)) == [
        "Red takes neutral Brae",
        "Red earns 6 gold in prize money",
        "Red and Purple make a truce",
        "Black breaks its truce with Red",
    ]
    assert news(position, 0) == [
        "Black broke its truce with you.",
        "Your truce with Purple lasts through round 3.",
    ]


def test_a_click_on_a_line_of_the_recap_shows_the_place(rig):
    begin(rig, ConquestGame(ship(1, "j6", armies=2), fen=(0, 1)))
    controller, state = rig.table.camera_controller, rig.table.shown
    controller.look(pygame.Vector2(21, 1), controller.closest_level)
    rig.wait(1)
    heart = state.waters.lands[NUMBER["fen"]].heart
    assert rig.table.square_at(rig.pixel_of(heart)) != heart
    rig.click(next(w for w in rig.scene.widgets if "afloat off Fen" in w.name).rect.center)
    rig.wait(1)
    assert rig.table.square_at(rig.pixel_of(heart)) == heart


def test_a_bots_attacks_on_a_player_are_shown_as_one_short_animation(rig):
    position = ConquestGame(brae=(1, 30), fen=(1, 30), esk=(0, 9), glen=(0, 9), isle=(0, 90))
    match = begin(rig, position, "human", "normal")
    rig.app.draw, rig.app.bot_runner.polls = rig.lay_out, 0
    rig.table.play("end")
    began = rig.app.time
    rig.until(lambda: rig.table.awaiting_human or rig.table.shown.ending)
    rolls = sum(isinstance(event, ev.Fought) for event in match.events(None))
    assert rolls > 10 and 1 < rig.app.time - began < 0.3 * rolls


def test_the_recap_has_one_line_for_a_lands_defence_and_one_for_a_rivals_new_ships():
    position = ConquestGame(arden=(0, 4), esk=(0, 4), brae=(1, 9), gold={"arden": 40})
    for _ in range(2):
        position.do(next(each for each in position.legal() if each.startswith("buy")))
    position.do("attack arden brae", 6, 1, 1, 5, 5).do("attack esk brae", 1, 1, 1, 5, 5)
    assert news(position.end(), 1) == [
        "Brae held against Red: lost 1, killed 3.",
        "Red launched 2 ships.",
    ]


def test_the_recap_says_who_has_a_lost_land_now():
    position = ConquestGame(brae=(0, 2), esk=(2, 1), glen=(1, 5), players=3)
    position.do("attack brae esk", 6, 6, 1)
    assert position.held("esk") == (0, 2)
    position.end().do("attack glen esk", 6, 6, 6, 1, 1).do("send 3")
    assert news(position.end(), 2)[:2] == ["Red took Esk from you.", "Black took Esk."]
