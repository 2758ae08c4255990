from collections import Counter

import pytest

import game
from game.bots.base import LEVELS
from game.rules.naval.ships import Shore
from tests.seas import Game, full, ship

THINKERS = ("normal", "hard")


def turn(position, level="normal"):
    """What Red does with a turn, and the view after it."""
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


@pytest.mark.parametrize("level", LEVELS[1:])
def test_it_fetches_gold_and_brings_it_home(level):
    assert turn(Game(ship(0, "d5"), steady_wind=True), level)[1].ships[0].shore is Shore.DOCKED
    laden = Game(ship(0, "e4", coins=(4, 5, 6)), steady_wind=True)
    assert turn(laden, level)[1].gold(0) == 15


@pytest.mark.parametrize("level", THINKERS)
def test_it_fires_on_the_laden_ship_of_two(level):
    prey = ship(1, "f3"), ship(1, "b3", coins=(1, 2, 6))
    done, _ = turn(Game(ship(0, "d3", "3S", speed="S"), *prey, pile=0), level)
    assert next(step for step in done if step.startswith("fire")).split()[2] == "b3"


@pytest.mark.parametrize("level", THINKERS)
def test_it_escorts_by_firing_on_the_ship_that_threatens_its_gold(level):
    ships = ship(0, "h9", "3L"), ship(0, "a9", coins=(5, 6)), ship(1, "e9"), ship(1, "k9")
    done, _ = turn(Game(*ships, pile=0, steady_wind=True), level)
    assert next(step for step in done if step.startswith("fire")).split()[2] == "e9"


@pytest.mark.parametrize("level", THINKERS)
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


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("points", [10, 30, 45])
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
