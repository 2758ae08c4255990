"""Plays the rules that the presets and the secret options add, in the real window."""

import pygame
import pytest

import game
from game.client.modes.skirmish import panel
from game.client.modes.skirmish.spec import SPEC
from game.client.session.session import Session
from game.rules.skirmish import muster
from game.rules.skirmish.hidden_crew import UNKNOWN
from tests.client.test_skirmish import by_mouse, seat
from tests.rules.skirmish.test_secrets import face_down
from tests.skirmish_positions import full, ship


def log_of(rig):
    return [line.words for line in panel.log(rig.table.shown, rig.table.shown_events)]


@pytest.mark.parametrize(
    "options",
    [
        {"preset": "printed"},
        {"preset": "arcade", "points": 30},
        {"preset": "arcade", "points": 30, "blind_muster": True, "hidden_crew": True},
    ],
    ids=["printed", "arcade", "secret"],
)
def test_a_fleet_is_mustered_and_sailed_by_clicks(rig, options):
    rig.app.settings.speed, rig.app.settings.choose_masts = "instant", True
    match = rig.begin(game.new("skirmish", seed=3, **options), "human", "easy")
    rig.until(lambda: rig.showing == "FleetBuilder")
    rig.press("Suggest")
    assert rig.layout_faults() == []
    rig.press("Set sail")
    bot = game.bot("skirmish", "easy", 1)
    rig.until_my_turn()
    while match.view(None).round < 3:
        by_mouse(rig, bot.choose(match.view(0), match.legal()))
        rig.until_my_turn()
        assert rig.layout_faults() == []
    assert not [p for each in rig.table.shown.fleet(0) for p in each.crew if p == UNKNOWN]


def test_the_log_and_the_ending_tell_of_bounties_and_salvage(rig):
    ships = ship(0, "c6", "1S 1S 1S"), ship(1, "e6", masts=1), ship(1, "m6", masts=0, coins=(5,))
    match = seat(rig, full(*ships, bounty=2, salvage=True))
    rig.click_squares("e6")
    rig.until(lambda: rig.showing == "Ending")
    assert match.result.scores == (13, 0)
    assert "5 gold is salvaged from Ship m6" in log_of(rig)
    assert "Ship e6 brings a bounty of 4 gold" in log_of(rig)
    assert rig.says("Games won")
    assert rig.says("Bounties") and rig.says("Red's Ship c6 sank Ship e6, for 4 gold.")
    assert rig.says("She earned 8 gold in bounties.")


def test_an_enemys_card_gives_her_bounty_and_the_score_says_what_was_earned(rig):
    ships = ship(0, "c6", "1S 1S 1S"), ship(1, "e6", masts=0), ship(1, "m6")
    seat(rig, full(*ships, bounty=2, gold=((3,),)))
    rig.point(rig.pixel_of("e6"))
    assert rig.says("bounty 4 gold")
    rig.click_squares("e6")
    rig.until(lambda: rig.says("7 gold"))
    assert any("landed 3 gold, and earned 4 in bounties" in words for _, words in rig.scene.tips)


def test_a_secret_muster_waits_for_the_others_to_look_away_and_shows_them_nothing(rig):
    options = {"preset": "arcade", "blind_muster": True, "hidden_crew": True}
    match = rig.begin(game.new("skirmish", seed=3, **options), "human", "human")
    secrets = []
    for _ in range(2):
        rig.until(lambda: rig.showing == "Notice")
        assert not [name for name in secrets if name in everything_said(rig.table)]
        rig.press("Ready", "Pirate", "Frigate", "Widow's Toll", "Crew", "Helmsman")
        secrets = ["Widow's Toll", "Helmsman"]
        rig.press("Set sail", "Set sail")
    rig.until_my_turn()
    rig.point(rig.pixel_of(match.view(None).fleet(match.to_act)[0].square))
    said, reach = everything_said(rig.table), len(rig.table.marks.prospects)
    assert "Widow's Toll" in said and "Helmsman" not in said
    rig.post(pygame.KEYDOWN, key=pygame.K_p, mod=0, unicode="")
    rig.point(rig.pixel_of(match.view(None).fleet(match.to_act)[0].square))
    assert "Helmsman" in everything_said(rig.table) and len(rig.table.marks.prospects) > reach


def test_a_shared_screen_names_a_face_down_ability_only_during_a_peek(rig):
    seat(rig, face_down(ship(0, "c6", crew="sir-piers-harkaway"), ship(1, "e6")))
    rig.point(rig.pixel_of("e6"))
    assert rig.says("guns at Ship e6") and not rig.says("marksmen")
    rig.post(pygame.KEYDOWN, key=pygame.K_p, mod=0, unicode="")
    rig.point(rig.pixel_of("e6"))
    assert rig.says("marksmen +1")


@pytest.mark.parametrize("crew", ["captain", "helmsman"])
def test_a_shared_screen_does_not_say_whether_a_captain_lies_face_down(rig, crew):
    seat(rig, face_down(ship(0, "c6", crew=crew), ship(1, "e6")))
    assert rig.says("Click a target for Ship c6 to fire on, or a square to sail.")


def test_a_shared_screen_lists_face_down_crew_to_land_by_number(rig):
    seat(rig, face_down(ship(0, "c2", crew="helmsman captain"), ship(1, "m6")))
    rig.press("More…")
    assert not rig.says("Helmsman") and not any(offer.person for offer in rig.scene.offers)
    assert rig.layout_faults() == []
    rig.press("Land face-down crew 2")
    rig.until(lambda: "Captain goes ashore" in log_of(rig))


def test_a_short_endgame_is_counted_down_and_told_of_in_the_guide(rig):
    position = full(ship(0, "c6", coins=(1,)), ship(1, "m6"), pile=0, short_endgame=True)
    position.round()
    seat(rig, position)
    assert rig.says("ends in 5")
    aims = [str(SPEC.guide(each.state.waters.options)[0]) for each in (position, full())]
    assert ["6 once the islands are bare" in aim for aim in aims] == [True, False]


@pytest.mark.parametrize("tax", [True, False])
def test_the_treasury_gives_an_income_only_where_there_is_tax(rig, tax):
    match, bot = game.new("conquest", seed=1, tax=tax), game.bot("conquest", "random", 1)
    while not match.view(None).round:
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    rig.begin(match, *["human"] * match.players)
    rig.until_my_turn()
    assert (rig.says(" a turn, at "), rig.says("At ")) == (tax, not tax)


def everything_said(scene):
    return " ".join([*(widget.name for widget in scene.widgets), *(tip for _, tip in scene.tips)])


@pytest.mark.parametrize("preset", ["arcade", "printed"])
def test_a_rematch_keeps_everybodys_fleet(rig, preset):
    def fleets(match):
        return [muster.fleet_of(match.view(seat), seat) for seat in range(match.players)]

    match = game.new("skirmish", preset=preset, seed=1)
    bot = game.bot("skirmish", "random", 1)
    while match.view(None).mustering:
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    rig.app.nav.play(Session.of(match, ["human", "easy"]).rematch())
    rig.until(lambda: rig.showing == "FleetBuilder")
    while rig.showing == "FleetBuilder":
        rig.press("Set sail")
    assert fleets(rig.table.match) == fleets(match)[::-1]


def test_a_fleet_that_was_given_as_an_option_stays_with_its_player():
    match = game.new("skirmish", rules="full", fleets="sea-wolves")
    assert Session.of(match).rematch().match.options.fleets == (None, match.options.fleets[0])


@pytest.fixture
def builder(rig):
    rig.begin(game.new("skirmish", preset="arcade", points=80, seed=1), "human", "human")
    rig.until(lambda: rig.showing == "FleetBuilder")
    return rig.scene


def test_the_builder_sorts_scrolls_and_compares(rig, builder):
    rig.press("Hold")
    holds = [card.hold for card in builder.roster.cards]
    assert holds == sorted(holds, reverse=True) and rig.says(f"1 to 8 of {len(holds)}")
    rig.post(pygame.MOUSEWHEEL, x=0, y=-1)
    rig.frame()
    assert rig.says("3 to 10 of")
    rig.press("Pirate", "Schooner", "Light Fingers", "Fluyt")
    assert rig.says("Compared with Light Fingers") and rig.layout_faults() == []
    assert rig.says("Hold 5 (+2)") and rig.says("Speed 4 (\N{MINUS SIGN}1)")


def test_every_ship_of_a_long_fleet_can_be_reached(rig, builder):
    cheapest = [card.name for card in builder.roster.cards[:6]]
    rig.press(*cheapest)
    assert rig.says("Ships 2 to 6 of 6") and rig.layout_faults() == []
    rig.press("Up", "\N{MULTIPLICATION SIGN}")
    assert [each.card.name for each in builder.fleet.ships] == cheapest[1:]


def test_the_builder_warns_of_an_ability_that_will_not_stack(rig, builder):
    rig.press("Pirate", "Frigate", "Widow's Toll", "Crew", "Pirate")
    assert rig.says("Boarders will not stack.") and rig.layout_faults() == []
    rig.press("Mad Meg Tolliver")
    assert rig.says("Boarders from Mad Meg Tolliver will not stack: Widow's Toll has it herself.")
