from collections import Counter

import pytest

import game
from game.api import maps
from game.bots.base import LEVELS
from game.bots.skirmish import SkirmishBot, fleet_builder
from game.bots.skirmish.goals import port_for
from game.bots.skirmish.weights import Style
from game.core.chance import Seeded
from game.rules.naval.fleets import Fleet
from game.rules.naval.ships import Shore
from game.rules.skirmish import RULES
from tests.skirmish_positions import Game, full, ship

SKILLED_LEVELS = LEVELS[1:]


def turn(position, level="normal"):
    """Play Red's turn, and return its actions and the view after it."""
    match, bot = position.match(), game.bot("skirmish", level, 1)
    while match.to_act is not None and "end" not in [entry.notation for entry in match.log]:
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    return [entry.notation for entry in match.log], match.view(None)


def play_out(levels, seed, **options):
    return finish(game.new("skirmish", players=len(levels), seed=seed, **options), levels)


def finish(match, levels):
    bots = [game.bot("skirmish", level, match.seed + seat) for seat, level in enumerate(levels)]
    while (seat := match.to_act) is not None:
        match.play(bots[seat].choose(match.view(seat), match.legal()))
    return match


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_it_fetches_gold_and_brings_it_home(level):
    assert turn(Game(ship(0, "d5"), steady_wind=True), level)[1].ships[0].shore is Shore.DOCKED
    laden = Game(ship(0, "e4", coins=(4, 5, 6)), steady_wind=True)
    assert turn(laden, level)[1].gold(0) == 15


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_it_fires_on_the_laden_ship_of_two(level):
    prey = ship(1, "j9", "5S 5S"), ship(1, "f9", "5S 5S", coins=(1, 2, 6))
    done, _ = turn(Game(ship(0, "h9", "3S 3S 3S"), *prey, pile=0), level)
    assert next(step for step in done if step.startswith("fire")).split()[2] == "f9"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_escorts_by_firing_on_the_ship_that_threatens_its_gold(level):
    ships = ship(0, "h9", "3L"), ship(0, "a9", coins=(5, 6)), ship(1, "e9"), ship(1, "k9")
    done, _ = turn(Game(*ships, pile=0, steady_wind=True), level)
    assert next(step for step in done if step.startswith("fire")).split()[2] == "e9"


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_it_ends_the_game_by_gunfire_only_when_it_is_ahead(level):
    ships = ship(0, "d3", "2S", coins=(6,), hold=1), ship(1, "f3", "5S")
    for gold, fires in (([(1,), ()], True), ([(), (1,)], False)):
        done, _ = turn(Game(*ships, gold=gold).do("move d3", 1), level)
        assert any(step.startswith("fire") for step in done) is fires


@pytest.mark.parametrize(
    ("verb", "ships"),
    [
        ("repair", [ship(0, "c2", masts=0), ship(0, "a8")]),
        ("explore", [ship(0, "e5", crew="explorer")]),
        ("tow", [ship(0, "d4", hold=1), ship(1, "e4", masts=0, coins=(2, 4, 5)), ship(1, "n10")]),
        ("board", [ship(0, "b3", "5S 5S 5S 5S"), ship(1, "e3", coins=(5,)), ship(1, "n10")]),
        ("use", [ship(0, "e4", masts=0, has="spare-spars")]),
        ("free", [ship(0, "e4", tangled=True, coins=(6,))]),
        ("land", [ship(0, "c2", crew="explorer"), ship(1, "k8", coins=(1,))]),
    ],
)
def test_it_uses_the_full_rules(verb, ships):
    position = full(*ships, steady_wind=True, pile=None if verb in ("explore", "repair") else 0)
    assert verb in [step.split()[0] for step in turn(position)[0]]


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("points", [10, 45])
def test_it_builds_a_fleet_that_spends_its_points_even_if_it_forgets_between_steps(level, points):
    match = game.new("skirmish", rules="full", points=points, seed=1)
    while match.to_act == 0:
        match.play(game.bot("skirmish", level, len(match.log)).choose(match.view(0), match.legal()))
    fleet = match.view(0).fleet(0)
    assert points - 5 <= sum(s.card.cost + sum(p.cost for p in s.crew) for s in fleet) <= points


@pytest.mark.parametrize("rules", ["quick", "full"])
def test_games_repeat_by_seed_and_normal_beats_random(rules):
    games = [play_out(("normal", "random"), seed, rules=rules) for seed in (0, 0, 1, 2, 3)]
    assert games[0].log == games[1].log != games[2].log
    assert Counter(match.result.winners for match in games)[(0,)] >= 4


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_it_does_not_leave_its_gold_where_it_would_be_sunk(level):
    ships = ship(0, "h9", "5S", coins=(5, 6)), ship(0, "a9"), ship(1, "c7", "2S 2S 2S 2S 2S")
    _, view = turn(Game(*ships, pile=0, steady_wind=True), level)
    laden, _, enemy = view.ships  # the enemy sails three squares, and fires three
    assert view.out_of_reach(laden) or view.waters.board.grid.gap(laden.square, enemy.square) > 6


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_it_sets_on_a_camper_outside_its_home(level):
    ships = ship(0, "c2", "2S 2S 2S"), ship(0, "c1", "2S 2S 2S"), ship(0, "m6", coins=(5, 6))
    done, _ = turn(Game(*ships, ship(1, "f3"), ship(1, "m11"), steady_wind=True), level)
    assert any(step.startswith("fire") and step.split()[2] == "f3" for step in done)


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_it_lands_its_gold_even_when_far_behind(level):
    position = Game(ship(0, "e4", coins=(3,), hold=1), gold=[(), (5, 6)], steady_wind=True)
    assert turn(position, level)[1].gold(0) == 3


def test_it_comes_out_to_fight_when_a_rival_is_carrying_off_the_gold():
    # With undiminished caution, Red loses this game by 45 gold and nobody fires.
    board = maps.read(maps.find("skirmish", "cutlass-sound"))
    match = game.api.begin("skirmish", board, {"preset": "arcade", "players": 2}, 2)
    assert any(entry.notation.startswith("fire") for entry in finish(match, ["normal"] * 2).log)


def test_hard_looks_ahead_only_until_it_is_stopped():
    ships = ship(0, "d3"), ship(0, "b4"), ship(1, "j3", coins=(4,)), ship(1, "k5")
    match = Game(*ships).do("move d3", 4).match()

    def checks(allowed):
        asked = []

        def stop():
            asked.append(True)
            return len(asked) > allowed

        bot = game.bot("skirmish", "hard", 1)
        assert bot.choose(match.view(0), match.legal(), stop) in match.legal()
        return len(asked)

    assert checks(2) == 3 < checks(1000)


def test_hard_chooses_alike_whatever_the_unseen_coins_are():
    def choice(coin):
        ships = ship(0, "d3"), ship(1, "j3", coins=(coin,)), ship(1, "k5")
        match = Game(*ships).do("move d3", 4).match()
        return game.bot("skirmish", "hard", 1).choose(match.view(0), match.legal())

    assert choice(1) == choice(6)


def test_a_bot_that_has_seen_a_game_answers_its_positions_in_any_order():
    state, chance, seen = game.new("skirmish", seed=2).view(None), Seeded(2), []
    bot = game.bot("skirmish", "normal", 1)
    while not state.ending:
        seen.append((RULES.view(state, state.decider), RULES.legal(state)))
        state = RULES.apply(state, bot.choose(*seen[-1]), chance)[0]
    for view, legal in reversed(seen):
        chosen = bot.choose(view, legal)
        assert chosen in legal
        assert chosen.verb is game.bot("skirmish", "normal", 1).choose(view, legal).verb


@pytest.mark.parametrize(
    ("style", "verbs", "instead"),
    [
        (Style(fights=False), {"fire", "ram", "board"}, "explore"),
        (Style(explores=False), {"explore"}, "fire"),
    ],
)
def test_it_can_be_forbidden_to_fight_or_to_explore(style, verbs, instead):
    match = game.new("skirmish", preset="arcade", points=30, seed=1)
    bots = SkirmishBot("normal", 1, style), SkirmishBot("normal", 2)
    while (seat := match.to_act) is not None:
        match.play(bots[seat].choose(match.view(seat), match.legal()))
    used = {entry.notation.split()[0] for entry in match.log if entry.seat == 0}
    assert instead in used and not verbs & used


def test_it_plays_a_game_of_four_with_every_secret_to_the_end():
    secrets = {"hidden_crew": True, "blind_muster": True, "teams": True}
    match = play_out(["easy"] * 4, 1, preset="arcade", points=15, **secrets)
    assert any(match.result.scores)


def test_arcade_fleets_spend_their_points_and_hire_every_kind_of_crew():
    state = game.new("skirmish", preset="arcade", seed=1).view(0)
    fleets = [fleet_builder.best_fleet(state, Fleet(), 50, Seeded(seed)) for seed in range(30)]
    assert min(fleet.cost for fleet in fleets) >= state.waters.options.points - 2
    crew = [person for fleet in fleets for each in fleet.ships for person in each.crew]
    kinds = {"captain", "helmsman", "explorer", "cannoneer", "musketeer", "oarsman", "shipwright"}
    assert kinds <= {ability for person in crew for ability in person.abilities}


def test_it_advises_an_empty_ship_to_fetch_gold_and_a_laden_one_to_go_home():
    state = Game(ship(0, "a6"), ship(0, "h9", coins=(1, 2, 3))).state
    empty, laden, _ = state.ships
    assert port_for(state, empty) == state.waters.wilds[0]
    assert port_for(state, laden) == state.homes[0]


@pytest.mark.parametrize("level", SKILLED_LEVELS)
@pytest.mark.parametrize("gold", [[(3,), ()], [(), (3, 2)]])
def test_it_lands_its_cargo_though_no_gold_is_left_to_fetch(level, gold):
    ships = ship(0, "e4", coins=(1, 6)), ship(1, "h10", coins=(4, 5))
    _, view = turn(Game(*ships, gold=gold, pile=0, steady_wind=True), level)
    assert view.gold(0) == sum(gold[0]) + 7
