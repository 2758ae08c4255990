from collections import Counter

import pytest
from msgspec.structs import replace

import game
from game.bots.conquest import plans
from game.bots.conquest.chart import chart_for
from game.bots.conquest.evaluation import Evaluator
from game.bots.conquest.goal import Purpose
from game.bots.conquest.goals import Goals, goal_for
from game.bots.conquest.weights import LEVEL_WEIGHTS, TEMPERS
from game.bots.tempers import weights_for
from game.rules.conquest import events as conquest_events
from game.rules.naval.events import Bought, Unloaded
from tests.conquest_positions import NUMBER, ConquestGame, ship


def play_on(match, level="normal", rounds=30, seed=1):
    bots = [game.bot("conquest", level, seed + seat) for seat in range(match.players)]
    while (seat := match.to_act) is not None and match.view(None).round <= rounds:
        match.play(bots[seat].choose(match.view(seat), match.legal()))
    return match


def goal_of(realm):
    view = realm.match().view(0)
    return goal_for(view, view.ships[0], "normal")


def choice(realm, level="normal", stop=None):
    match = realm.match()
    return str(game.bot("conquest", level, 1).choose(match.view(match.to_act), match.legal(), stop))


def passing(match):
    return "end" if "end" in map(str, match.legal()) else match.legal()[0]


def turn(realm, level="normal"):
    """Play Red's whole turn, and return its actions in notation."""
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
    counts = Counter(map(type, events))
    assert counts[Bought] >= 2 and counts[Unloaded] >= 1 and counts[conquest_events.Landed] >= 2
    assert match.view(None).territories(0) >= 5


def test_it_attacks_at_good_odds_and_not_at_bad():
    assert turn(ConquestGame(glen=(0, 7), fen=(1, 2)))[0] == "attack glen fen"
    assert not [each for each in turn(ConquestGame(glen=(0, 3), fen=(1, 6))) if "attack" in each]


def test_it_defends_its_home_and_does_not_march_out_of_it():
    played = turn(ConquestGame(arden=(0, 3), glen=(1, 7), gold={"arden": 11}))
    assert played[0].startswith("build arden")
    assert played[1:] == ["recruit", "recruit", "end"]


def test_it_waits_for_a_consort_and_lands_as_one_force():
    strong = dict.fromkeys(["cove", "fen", "glen", "otter"], (1, 9)) | {"isle": (0, 1)}
    realm = ConquestGame(
        ship(0, "p9", armies=2),
        ship(0, "m10", armies=3),
        dune=(1, 3),
        victory="domination",
        **strong,
    )
    match, bot = realm.match(), game.bot("conquest", "normal", 1)
    while not any(isinstance(event, conquest_events.Fought) for event in match.events()):
        action = bot.choose(match.view(0), match.legal()) if match.to_act == 0 else passing(match)
        match.play(action)
        assert match.view(None).round < 3
    assert match.log[-1].events[0].ships == (0, 1)


def test_it_bombards_and_shells_but_never_risks_its_last_mast():
    gunboat = ship(0, "k5", "2S 2S 2S", hold=0)
    assert "bombard fen k5" in turn(ConquestGame(gunboat, fen=(1, 5)))
    battered = ConquestGame(gunboat, fen=(1, 5), forts={"fen": ("gibraltar", 1)})
    assert "shell fen k5" in turn(battered)
    assert "move k5" in turn(ConquestGame(gunboat, fen=(1, 5), forts={"fen": "gibraltar"}))
    realm = ConquestGame(ship(0, "k5", "5S", hold=0, crew="musketeer"), fen=(1, 5))
    match = realm.do("bombard fen k5", 1).match()
    assert str(game.bot("conquest", "normal", 1).choose(match.view(0), match.legal())) == "done k5"


def test_a_warship_makes_for_the_coast_that_a_convoy_is_about_to_fall_on():
    escort = ship(0, "m1", "2S 2S 2S", "SS", hold=1, crew="captain")
    realm = ConquestGame(escort, ship(0, "m8", armies=3), dune=(1, 4), cove=(1, 1))
    assert goal_of(realm)[:2] == (Purpose.BOMBARD, NUMBER["dune"])


def test_it_names_its_safest_coast_for_a_harbour():
    assert turn(ConquestGame(arden=(1, 9), glen=(0, 1), otter=(0, 1)))[0] == "harbour otter"


def test_a_seeded_game_repeats_and_other_seeds_differ():
    def log(seed):
        match = play_on(game.new("conquest", "west-indies", seed=1), rounds=4, seed=seed)
        return [entry.notation for entry in match.log]

    assert log(1) == log(1) != log(5)


def test_bots_play_domination_to_its_end():
    match = play_on(game.new("conquest", "west-indies", seed=1, victory="domination"), rounds=150)
    assert match.view(None).ending == "last-standing"


def test_a_host_with_no_enemy_to_march_on_takes_ship_though_an_empty_land_is_near():
    played = turn(ConquestGame(ship(0, "j9", hold=4), cove=(0, 30), dune=(1, 3)))
    assert "load j9" in played


@pytest.mark.parametrize(("level", "purpose"), [("normal", "DRAW"), ("normal-hunter", "HUNT")])
def test_a_hunter_would_rather_waylay_a_ship_than_fetch_gold(level, purpose):
    ships = ship(0, "m1", "2S 2S 2S", hold=4, crew="captain"), ship(1, "v11", "2S 2S 2S 2S", cost=8)
    view = ConquestGame(*ships, piles={"isle": 4}).match().view(0)
    evaluator = Evaluator(view, 0, weights_for(level, LEVEL_WEIGHTS, TEMPERS))
    assert Goals(evaluator, view.ships[0]).best().purpose.name == purpose


def test_the_bots_distances_are_those_of_the_rules():
    world = game.new("conquest", "west-indies").view(0).waters
    chart, beaches = chart_for(world), world.lands[world.places["bermuda"].number].beaches
    for ours, theirs in (
        (chart.miles(beaches), world.lanes.miles(beaches)),
        (chart.passage(beaches, 5), world.lanes.passage(beaches, 5)),
    ):
        assert {square: ours[chart.index[square]] for square in theirs} == pytest.approx(theirs)


def test_it_blockades_an_unguarded_harbour_and_hunts_a_blockader():
    realm = ConquestGame(ship(0, "p2", "3S 3S 3S", "L", hold=0), preset="arcade")
    match, bot = realm.match(), game.bot("conquest", "normal", 1)
    while not any(isinstance(event, conquest_events.Blockaded) for event in match.events()):
        match.play(bot.choose(match.view(0), match.legal()) if match.to_act == 0 else "end")
        assert match.view(None).round < 3
    ships = ship(0, "k2", "3S 3S 3S", hold=0), ship(1, "e1", "3S 3S 3S")
    assert goal_of(ConquestGame(*ships, preset="arcade")).ship == 1


def test_it_escorts_a_laden_friend_that_enemies_could_catch():
    ships = ship(0, "a1", hold=0), ship(0, "l2", armies=3), ship(1, "v11", "2S 2S 2S")
    goal = goal_of(ConquestGame(*ships, free_captains=True))
    assert (goal.purpose, goal.ship) == (Purpose.ESCORT, 1)


def test_it_rams_a_weak_ship_with_gold_aboard():
    ships = ship(0, "m4", "5S 5S 5S 5S"), ship(1, "m7", "5S", coins=(6, 6))
    assert "ram m6 m7" in turn(ConquestGame(*ships))


def test_simulation_turns_down_an_attack_that_would_lay_its_home_open():
    view = ConquestGame(arden=(0, 8), brae=(None, 5), glen=(1, 7), esk=(1, 1), fen=(1, 1)).state
    weights = LEVEL_WEIGHTS["normal"]._replace(garrison_share=0, continent=0)
    assert NUMBER["brae"] in plans.best(Evaluator(view, 0, weights._replace(trials=0))).targets
    assert NUMBER["brae"] not in plans.best(Evaluator(view, 0, weights)).targets


@pytest.mark.parametrize("leader", [1, 2])
def test_it_turns_on_whichever_rival_is_running_away(leader):
    realm = ConquestGame(esk=(0, 5), brae=(1, 2), glen=(2, 2), arden=(0, 4), players=3)
    realm.state = replace(realm.state, points=tuple(20 * (seat == leader) for seat in range(3)))
    assert choice(realm).split()[2] == ("brae" if leader == 1 else "glen")


def test_it_attacks_at_long_odds_to_stop_a_claim():
    lands = dict.fromkeys(("brae", "esk", "glen", "fen"), (0, 4))
    assert choice(ConquestGame(cove=(1, 3), **lands).end().do("recruit")).startswith("attack cove")


def at_the_border(ours, theirs, **given):
    given |= {"esk": (0, ours), "fen": (1, theirs), "dune": (2, 12), "otter": (2, 9)}
    realm = ConquestGame(preset="arcade", players=3, isle=(2, 1), **given)
    realm.state = replace(realm.state, round=2)
    return realm


def test_it_asks_a_stronger_neighbour_for_a_truce_and_pays_for_it():
    realm = at_the_border(1, 4, gold={"arden": 6})
    assert (offer := choice(realm)).startswith("truce black") and not offer.endswith(" 0")
    assert choice(realm.do(offer)) == "accept"


def test_it_refuses_a_truce_to_its_prey_and_to_a_runaway_leader():
    assert choice(at_the_border(1, 9).do("truce black 4 0")) == "refuse"
    assert choice(at_the_border(9, 1).do("truce black 4 0")) == "accept"
    realm = at_the_border(9, 1).do("truce black 4 0")
    realm.state = replace(realm.state, points=(40, 0, 0))
    assert choice(realm) == "refuse"


@pytest.mark.parametrize(("hoard", "breaks"), [(0, False), (120, True)])
def test_it_keeps_a_truce_unless_the_prize_is_great(hoard, breaks):
    realm = at_the_border(9, 1, gold={"arden": 5, "fen": hoard}).do("truce black 4 0").do("accept")
    assert (choice(realm) == "break black") is breaks


def test_hard_picks_the_home_that_wins_the_race_for_a_continent():
    match = game.new("conquest", "west-indies", seed=1)
    match.play("home guiana")
    home = game.bot("conquest", "hard", 1).choose(match.view(1), match.legal())
    assert str(home).split()[1] in ("mexico", "yucatan", "honduras", "panama", "new-granada")


def test_once_told_to_stop_it_measures_no_distance_and_still_plays_a_game(monkeypatch):
    monkeypatch.setattr("game.bots.conquest.chart.Chart._miles", lambda *_: pytest.fail())
    chart_for.cache_clear()
    match = game.new("conquest", "west-indies", players=3, preset="arcade", rounds=3, seed=1)
    bot = game.bot("conquest", "hard", 1)
    while (seat := match.to_act) is not None:
        match.play(bot.choose(match.view(seat), match.legal(), lambda: True))
    assert any(isinstance(event, conquest_events.Fell) for event in match.events())
    chart_for.cache_clear()
