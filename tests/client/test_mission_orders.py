"""Plays missions by mouse, where a goal changes what a click should do."""

import pygame
import pytest
from msgspec.structs import replace

from game import campaign
from game.campaign.progress import UnderWay
from game.client.modes.naval import threats
from game.rules.naval.cards import Length
from game.rules.naval.danger import Threat
from tests.client.campaign_driver import FIXTURES, alone, in_campaign
from tests.missions.boards import LONG_WAIT, OURS, THEIRS, change_ship, mission, objective, trigger
from tests.skirmish_positions import feature

TAKE = objective(goal="take", ship="Whimbrel")


def begin(rig, at, seat, goal, **fields):
    """Begin with Whimbrel on that square, changed in those ways."""
    ships = OURS, THEIRS, feature("ship", at, "Whimbrel", seat=seat)
    match = mission(goal, feature("zone", "d6", "Roads"), ships=ships)
    change_ship(match, 2, seat=1, **fields)
    match.play("end")
    match.play("end")
    rig.app.draw = rig.lay_out
    rig.app.settings.speed = "instant"
    rig.begin(match, "human", "easy")
    if rig.showing == "Briefing":
        rig.press("Resume")
    rig.until_my_turn()
    return match


@pytest.mark.parametrize(("seat", "goal"), [(1, TAKE), (0, LONG_WAIT)])
def test_a_click_on_a_derelict_that_is_wanted_afloat_tows_her_and_never_fires(rig, seat, goal):
    match = begin(rig, "g3", seat, goal, standing=())
    assert "fire d3 g3" in map(str, match.legal()) and "Fire" not in rig.words
    assert not rig.table.marks.targets
    for _ in range(2):
        rig.click_squares("g3")
        rig.wait(1)
    assert match.view(0).afloat[2].seat == 0
    assert not any(entry.notation.startswith("fire") for entry in match.log)


def test_enter_sails_a_ship_for_her_goal_and_leaves_a_derelict_alone(rig):
    goal = objective(goal="reach", zone="Roads", ship="Black Gannet")
    match = begin(rig, "g3", 1, goal, standing=())
    assert {"Fire", "Sail on"} <= set(rig.words)
    rig.key(pygame.K_RETURN)
    rig.wait(1)
    assert match.result.winners == (0,)


def escort(rig, *features, beaten=True, **properties):
    """Begin a mission in which Black Gannet has several turns to sail."""
    goal = objective(goal="reach", zone="Roads", ship="Black Gannet")
    ships = OURS, THEIRS, feature("ship", "d2", "Whimbrel", seat=0)
    match = mission(goal, feature("zone", "k8", "Roads"), *features, ships=ships, **properties)
    change_ship(match, 0, card=replace(match.view(0).afloat[0].card, speed=(Length.S,)))
    if beaten:
        change_ship(match, 1, standing=())
    rig.app.draw = rig.lay_out
    rig.app.settings.speed = "instant"
    rig.begin(match, "human", "easy")
    rig.press("Set sail")
    rig.until_my_turn()
    return match


def test_with_the_enemy_beaten_one_press_sails_the_empty_rounds(rig):
    match = escort(rig)
    rig.key(pygame.K_RETURN)
    rig.until(lambda: match.result, 30)
    assert match.result.winners == (0,) and match.view(0).round > 2


def test_sailing_in_is_not_offered_while_an_enemy_can_sail(rig):
    escort(rig, beaten=False)
    assert "Sail them in" not in rig.words


def test_sailing_in_is_not_offered_while_an_enemy_may_come(rig):
    ambush = feature("reinforcement", "d6", "Spite", seat=1, after="Near")
    escort(rig, trigger("Near", when="reach", zone="Roads"), ambush)
    assert "Sail them in" not in rig.words


@pytest.mark.parametrize("by_click", [True, False])
def test_sailing_in_stops_for_a_click_or_when_something_happens(rig, by_click):
    match = escort(rig, *[] if by_click else [trigger("Bell", rounds=1)])
    rig.press("Sail them in")
    if by_click:
        rig.click_squares("h6")
    rig.wait(3)
    assert match.view(0).round <= 2 and not match.result


def test_sailing_in_asks_before_it_lets_the_time_run_out(rig):
    match = escort(rig, limit=2)
    rig.press("Sail them in")
    rig.until(lambda: "End it anyway" in rig.words, 30)
    assert not match.result


def test_a_click_on_any_other_derelict_fires(rig):
    match = begin(rig, "g3", 1, LONG_WAIT, standing=())
    rig.click_squares("g3")
    assert match.log[2].notation == "fire d3 g3"


@pytest.mark.parametrize(
    ("goal", "spared"), [(LONG_WAIT, True), (objective(goal="sink", ship="Whimbrel"), False)]
)
def test_on_a_voyage_a_derelict_is_a_prize_unless_a_goal_wants_her_sunk(rig, goal, spared):
    match = begin(rig, "g3", 1, goal, standing=())
    voyage = campaign.Voyage(campaign.read(FIXTURES / "trial.toml"))
    voyage.progress = replace(voyage.progress, under_way=UnderWay(voyage.ahead[0].id, 0))
    rig.table.session.voyage = voyage
    rig.table.catch_up()
    rig.point(rig.pixel_of("g3"))
    rig.wait(0.2)
    assert (dict(rig.table.mission.marks.ships)[2][0] == "Prize") == spared
    assert bool(rig.says("She joins your fleet")) == spared
    rig.key(pygame.K_RETURN)
    assert match.log[2].notation.startswith("fire") != spared


def test_a_shot_that_could_sink_the_ship_to_be_taken_is_asked_about(rig):
    match = begin(rig, "g3", 1, TAKE, standing=(0,))
    rig.click_squares("g3")
    rig.wait(0.1)
    assert rig.says("may end the game against you") and not rig.says("gold at home")
    assert len(match.log) == 2


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_battle_waits_for_the_first_order_and_says_how_to_steer(rig, by_mouse):
    alone(rig, "dispatches", "Set sail")  # drawn, since a click needs the camera
    rig.app.draw = rig.lay_out
    rig.click((300, 300))  # the second half of a double click
    rig.key(pygame.K_RETURN)
    rig.wait(3)
    assert not rig.table.match.log and "Steer with" in rig.table.prompt()
    rig.click((500, 300)) if by_mouse else rig.key(pygame.K_LEFT)
    rig.wait(0.5)
    assert rig.table.match.log and not any("fire" in e.notation for e in rig.table.match.log)


def test_the_port_goes_back_to_the_briefing_that_opened_it(rig):
    rig.app.draw = rig.lay_out
    in_campaign(rig, "To the briefing", "Port", "Back")
    assert rig.showing == "Briefing"
    rig.press("Back", "Port", "Back")
    assert rig.showing == "CampaignChart"


def test_danger_to_a_battery_is_told_in_a_batterys_words(rig):
    rig.app.draw = rig.lay_out
    alone(rig, "cutting-out")
    sea = rig.table.shown
    battery, enemy = next(s for s in sea.ships if s.card.is_battery), sea.fleet(0)[0]
    odds = [Threat(enemy, 0.5, 0.25, 0), Threat(enemy, 0.5, 0.25, 0.1)]
    told = threats.describe(battery, battery.square, odds)
    assert "25% to silence" in told and "10% to raze" in told


def test_pointing_at_an_enemy_says_what_her_red_triangles_mean(rig):
    begin(rig, "k3", 1, LONG_WAIT, coins=())
    rig.point(rig.pixel_of("k3"))
    rig.wait(0.2)
    assert rig.table.marks.danger and rig.says("Red triangles")


def test_a_long_name_in_the_standings_is_shown_whole(rig):
    rig.app.draw = rig.lay_out
    alone(rig, "landing", "Set sail")
    rig.table.session.name = lambda seat: "Sir Piers Harkaway"
    rig.table.refresh()
    rig.frame()
    assert "Sir Piers Harkaway" in rig.words and rig.layout_faults() == []
