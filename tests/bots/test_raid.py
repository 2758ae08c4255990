from random import Random

import pytest
from msgspec.structs import replace

import game
from game.bots.base import LEVELS
from game.bots.raid import RaidBot
from game.bots.raid.position import SearchPosition
from game.bots.raid.search import WON, Search
from game.bots.raid.weights import Weights
from game.bots.search.budget import Budget, BudgetExhausted
from game.rules.raid import play
from game.rules.raid.lookahead import threats_after
from tests.core.test_saves import FIXTURE
from tests.raid_positions import playing, raid, random_scenario


def choice(match, level, seed=1, stop=None):
    return game.bot("raid", level, seed).choose(match.view(match.to_act), match.legal(), stop)


def random_games():
    dice = Random(4)
    for guns in (0, 1, 2) * 20:
        yield random_scenario(dice, port_guns=guns, wrap=dice.random() < 0.2)[0], dice
    for _ in range(10):
        match = game.new("raid")
        for _ in range(8):
            match.play(dice.choice(match.legal()))
        yield match, dice


def summary(position):
    return position.key, position.score, position.side, position.idle, position.nearest


def test_the_searchs_own_board_equals_the_rules():
    compared = 0
    for match, dice in random_games():
        position = SearchPosition(match.view(None), Weights())
        while not match.result and match.view(None).plies < 60:
            assert summary(position) == summary(SearchPosition(match.view(None), Weights()))
            orders = {position.move_of(o): o for o in position.shots() + position.sailings()}
            assert sorted(map(str, orders)) == sorted(set(map(str, match.legal())) - {"pass"})
            before = summary(position)
            for order in orders.values():
                position.unmake_move(order[1], position.make_move(order))
                assert summary(position) == before
            action = dice.choice(match.legal())
            match.play(action)
            position.make_move(orders[action]) if orders else position.pass_turn(1)
            compared += 1
    assert compared > 2000


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_win_in_one_is_never_missed(level):
    convoy = raid("g . . .\nF . T P\n. . . c")
    pirates = raid("F . . . P\nf . . T .", to_act="pirates")
    for seed in range(8):
        assert (str(choice(convoy, level, seed)), str(choice(pirates, level, seed))) == (
            "c2d2",
            "a1d1",
        )


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_treasure_ship_sails_the_long_way_round_to_port(level):
    match = raid("""
        . . . . . # c
        . # # # . # .
        . T . # P # #
    """)
    while not match.result:
        match.play(choice(match, level))
    assert (match.result.winners, match.view(None).plies) == ((0,), 11)


def test_the_pirates_run_down_a_lone_treasure_ship():
    match = raid("\n".join(["T" + "." * 9, *["." * 10] * 3, ".....g....", "......f..P"]))
    while not match.result:
        match.play(choice(match, "normal"))
    assert match.result.winners == (1,)


def forces_a_win(match, side, plies):
    """Return whether `side` can force a win, by brute force through the rules."""
    if match.result or not plies:
        return bool(match.result) and side in match.result.winners

    def after(action):
        match.play(action)
        won = forces_a_win(match, side, plies - 1)
        match.undo()
        return won

    return (any if match.to_act == side else all)(map(after, match.legal()))


def test_every_win_in_three_plies_is_found():
    dice, found = Random(8), 0
    while found < 25:
        match = random_scenario(dice)[0]
        side = match.to_act
        if not match.result and not forces_a_win(match, side, 1) and forces_a_win(match, side, 3):
            match.play(choice(match, "normal"))
            assert forces_a_win(match, side, 2)
            found += 1


def test_the_transposition_table_changes_no_score():
    class Forgetful(dict):
        def get(self, key):
            known = super().get(key)
            return known and (0, *known[1:])  # keeps the order of moves, and trusts no score

    dice, saved = Random(9), 0
    for _ in range(40):
        match = random_scenario(dice)[0]
        if match.result:
            continue
        scores, spent = [], []
        for table in ({}, Forgetful()):
            position, budget = SearchPosition(match.view(None), Weights()), Budget(10**7)
            search = Search(position, budget, [], 0)
            search._transpositions = table
            orders = (position.shots() + position.sailings())[:3]
            scores.append([search._try_move(o, 2, -2 * WON, 2 * WON, 0) for o in orders * 2])
            spent.append(budget.spent)
        assert scores[0] == scores[1]
        saved += spent[1] - spent[0]
    assert saved > 0


def test_a_bot_does_not_go_back_to_a_lost_position():
    match = playing(raid("..Tfg.\n.....#\nP....#\n.k...."), "c4d3 d4e3 d3c4 e3d4")
    assert not threats_after(match.view(0), choice(match, "normal"))


def test_on_the_last_idle_ply_a_strong_convoy_makes_headway():
    view = raid(
        "F G . . . . . .\n. . . . . . . .\nT . . . . . . P\n# # # # # # # #\nc . . . . . . ."
    ).view(0)
    dawdling = RaidBot("normal", 1, Weights(voyage=-200, treasure=5000))

    def move(idle):
        return dawdling.choose(state := replace(view, idle=idle), play.legal(state))

    assert str(move(0).origin) != "a3"
    assert str(move(79).origin) == "a3"


def test_easy_sometimes_overlooks_a_long_gun_and_normal_never():
    match = raid("""
        . . . . f . . . .
        . . . . . . . . .
        . . . . . . . . .
        # # # T . . . . P
        # # # . # # # # #
    """)

    def blunders(level):
        return sum(
            bool(threats_after(match.view(0), choice(match, level, seed))) for seed in range(20)
        )

    assert 0 < blunders("easy") < 20
    assert blunders("normal") == 0


def test_the_pirates_repeat_a_position_only_when_that_wins():
    text = "T . # . . .\n# . . . f g\n# # # # # P"
    there_and_back = "a3b3 f2f3 b3a3 f3f2"
    match = playing(raid(text, {"blockade_wins": True}), f"{there_and_back} a3b3 f2f3 b3a3")
    match.play(choice(match, "normal"))
    assert match.result.winners == (1,)
    hunting = playing(raid(text), f"{there_and_back} a3b3 f2f3 b3a3")
    assert str(choice(hunting, "normal")) != "f3f2"


@pytest.mark.parametrize("level", LEVELS[:3])
def test_a_seed_repeats_a_game_and_another_seed_changes_it(level):
    def opening(seed):
        match, bot = game.new("raid"), game.bot("raid", level, seed)
        for _ in range(14):
            match.play(bot.choose(match.view(match.to_act), match.legal()))
        return match.events(None)

    assert opening(1) == opening(1) != opening(2)


def test_a_bot_that_is_stopped_still_answers():
    match, calls = game.load(FIXTURE), []
    assert choice(match, "hard", stop=lambda: calls.append(1) or True) in match.legal()
    assert len(calls) == 1


def test_a_bot_keeps_to_the_actions_it_is_offered():
    match = raid("g . . .\nF . T P\n. . . c")
    offered = [move for move in match.legal() if str(move) in ("a2a1", "a2b1")]
    assert game.bot("raid", "normal", 1).choose(match.view(0), offered) in offered


def test_a_budget_allows_exactly_its_nodes():
    budget = Budget(1000)
    for _ in range(1000):
        budget.spend()
    with pytest.raises(BudgetExhausted):
        budget.spend()
