from collections import Counter

import pytest

import game
from game.bots.conquest.appraisal import Appraisal
from game.bots.conquest.doctrine import DOCTRINES, TEMPERS
from game.bots.conquest.voyages import Voyages
from game.bots.tempers import doctrine_of
from game.rules.conquest import events as told
from game.rules.naval.events import Bought, Unloaded
from tests.realms import Realm, ship


def play_on(match, level="normal", rounds=30, seed=1):
    bots = [game.bot("conquest", level, seed + seat) for seat in range(match.players)]
    while (seat := match.to_act) is not None and match.view(None).round <= rounds:
        match.play(bots[seat].choose(match.view(seat), match.legal()))
    return match


def passing(match):
    return "end" if "end" in map(str, match.legal()) else match.legal()[0]


def turn(realm, level="normal"):
    """Red's whole turn."""
    match, bot = realm.match(), game.bot("conquest", level, 1)
    while match.to_act == 0:
        match.play(bot.choose(match.view(0), match.legal()))
    return [entry.notation for entry in match.log]


@pytest.mark.parametrize(
    ("level", "home"), [("easy", "madagascar"), ("normal", "great-britain"), ("hard", "japan")]
)
def test_a_bot_whose_home_is_an_island_buys_ships_fetches_gold_and_lands_overseas(level, home):
    match = game.new("conquest", seed=2)
    match.play(f"home {home}")
    match.play("home argentina")
    events = [e for e in play_on(match, level, 16).events() if getattr(e, "seat", None) == 0]
    deeds = Counter(map(type, events))
    assert deeds[Bought] >= 2 and deeds[Unloaded] >= 1 and deeds[told.Landed] >= 2
    assert match.view(None).territories(0) >= 5


def test_it_attacks_at_good_odds_and_not_at_bad():
    assert turn(Realm(glen=(0, 7), fen=(1, 2)))[0] == "attack glen fen"
    assert not [each for each in turn(Realm(glen=(0, 3), fen=(1, 6))) if "attack" in each]


def test_it_defends_its_home_and_does_not_march_out_of_it():
    played = turn(Realm(arden=(0, 3), glen=(1, 7), gold={"arden": 11}))
    assert played[0].startswith("build arden")
    assert played[1:] == ["recruit", "recruit", "end"]


def test_it_waits_for_a_consort_and_lands_as_one_force():
    strong = dict.fromkeys(["cove", "fen", "glen", "otter"], (1, 9)) | {"isle": (0, 1)}
    realm = Realm(
        ship(0, "p9", armies=2),
        ship(0, "m10", armies=3),
        dune=(1, 3),
        victory="domination",
        **strong,
    )
    match, bot = realm.match(), game.bot("conquest", "normal", 1)
    while not any(isinstance(event, told.Fought) for event in match.events()):
        action = bot.choose(match.view(0), match.legal()) if match.to_act == 0 else passing(match)
        match.play(action)
        assert match.view(None).round < 3
    assert match.log[-1].events[0].ships == (0, 1)


def test_it_bombards_and_shells_but_never_risks_its_last_mast():
    gunboat = ship(0, "k5", "2S 2S 2S", hold=0)
    assert "bombard fen k5" in turn(Realm(gunboat, fen=(1, 5)))
    assert "shell fen k5" in turn(Realm(gunboat, fen=(1, 5), forts={"fen": "gibraltar"}))
    realm = Realm(ship(0, "k5", "5S", hold=0, crew="musketeer"), fen=(1, 5))
    match = realm.do("bombard fen k5", 1).match()
    assert str(game.bot("conquest", "normal", 1).choose(match.view(0), match.legal())) == "done k5"


def test_an_escort_makes_for_the_coast_that_a_convoy_is_about_to_fall_on():
    escort = ship(0, "m1", "2S 2S 2S", "SS", hold=1, crew="captain")
    played = turn(Realm(escort, ship(0, "m8", armies=3), dune=(1, 3), cove=(1, 1)))
    assert int([each for each in played if each.startswith("sail")][1].split()[2][1:]) >= 6


def test_it_names_its_safest_coast_for_a_harbour():
    assert turn(Realm(arden=(1, 9), glen=(0, 1), otter=(0, 1)))[0] == "harbour otter"


def test_a_seeded_game_repeats_and_other_seeds_differ():
    def log(seed):
        match = play_on(game.new("conquest", "west-indies", seed=1), rounds=4, seed=seed)
        return [entry.notation for entry in match.log]

    assert log(1) == log(1) != log(5)


def test_bots_play_domination_to_its_end():
    match = play_on(game.new("conquest", "west-indies", seed=1, victory="domination"), rounds=150)
    assert match.view(None).ending == "last-standing"


def test_a_host_with_no_enemy_to_march_on_takes_ship_though_an_empty_land_is_near():
    played = turn(Realm(ship(0, "j9", hold=4), cove=(0, 30), dune=(1, 3)))
    assert "load j9" in played


@pytest.mark.parametrize(("level", "purpose"), [("normal", "DRAW"), ("normal-hunter", "HUNT")])
def test_a_hunter_would_rather_waylay_a_laden_ship_than_fetch_gold(level, purpose):
    ships = ship(0, "m1", "2S 2S 2S", hold=3, crew="captain"), ship(1, "u10", coins=(6, 6))
    view = Realm(*ships, piles={"isle": 4}).match().view(0)
    of = Appraisal(view, 0, doctrine_of(level, DOCTRINES, TEMPERS))
    assert Voyages(of, view.ships[0]).best().purpose.name == purpose
