from math import sqrt

import pytest

from game.core.chance import Seeded
from game.rules.conquest import RULES, battles
from game.rules.conquest.actions import LandAction, LandVerb
from tests.conquest_positions import NUMBER, ConquestGame

# The published chance that the attacker wins: a row for each attacker, a column for each defender.
TABLE = """
    0.417 0.106 0.027 0.007 0.002 0.000 0.000 0.000 0.000 0.000
    0.754 0.363 0.206 0.091 0.049 0.021 0.011 0.005 0.003 0.001
    0.916 0.656 0.470 0.315 0.206 0.134 0.084 0.054 0.033 0.021
    0.972 0.785 0.642 0.477 0.359 0.253 0.181 0.123 0.086 0.057
    0.990 0.890 0.769 0.638 0.506 0.397 0.297 0.224 0.162 0.118
    0.997 0.934 0.857 0.745 0.638 0.521 0.423 0.329 0.258 0.193
    0.999 0.967 0.910 0.834 0.736 0.640 0.536 0.446 0.357 0.287
    1.000 0.980 0.947 0.888 0.818 0.730 0.643 0.547 0.464 0.380
    1.000 0.990 0.967 0.930 0.873 0.808 0.726 0.646 0.558 0.480
    1.000 0.994 0.981 0.954 0.916 0.861 0.800 0.724 0.650 0.568
"""
CELLS = {
    (attackers, defenders): float(cell)
    for attackers, line in enumerate(TABLE.strip().splitlines(), 1)
    for defenders, cell in enumerate(line.split(), 1)
}


def victories(attackers, defenders, count, seed=0):
    """Return how many of that many battles the attacker wins, fighting through the rules."""
    start, chance, won = (
        ConquestGame(glen=(0, attackers), fen=(1, defenders)).state,
        Seeded(seed),
        0,
    )
    attack = LandAction(LandVerb.ATTACK, start.waters.places["glen"], start.waters.places["fen"])
    for _ in range(count):
        state = start
        while state.holders[NUMBER["glen"]] == 0 and state.holders[NUMBER["fen"]] == 1:
            state, _ = RULES.apply(state, attack, chance)
        won += state.holders[NUMBER["fen"]] != 1
    return won


def test_the_odds_are_those_of_the_published_table():
    assert len(CELLS) == 100
    assert {cell: round(battles.odds(*cell).wins, 3) for cell in CELLS} == CELLS
    assert battles.odds(2, 1).wins == pytest.approx(1955 / 2592)
    assert battles.roll_odds(3, 2) == {
        (0, 2): 2890 / 7776,
        (1, 1): 2611 / 7776,
        (2, 0): 2275 / 7776,
    }


@pytest.mark.parametrize("cell", [(1, 1), (2, 3), (3, 2), (5, 5), (8, 6)])
def test_battles_fought_through_the_rules_agree_with_it(cell):
    chance, count = CELLS[cell], 600
    assert victories(*cell, count) / count == pytest.approx(
        chance, abs=3 * sqrt(chance * (1 - chance) / count)
    )


def test_a_fort_fights_after_the_armies_and_a_limit_ends_a_battle():
    assert battles.odds(1, 1, walls=1).wins == pytest.approx((15 / 36) ** 2)
    assert battles.odds(3, 0, walls=2) == battles.odds(3, 2)
    assert battles.odds(3, 1, keep=2).wins == pytest.approx(855 / 1296)


def test_highest_meets_highest_and_ties_go_to_the_defender():
    realm = ConquestGame(glen=(0, 4), fen=(1, 3)).do("attack glen fen", 2, 6, 4, 4, 5)
    assert (realm.held("glen"), realm.held("fen")) == ((0, 3), (1, 2))


@pytest.mark.rule("CQ-13")
def test_a_conqueror_advances_at_least_as_many_as_he_rolled_dice():
    realm = ConquestGame(glen=(0, 5), fen=(1, 1)).do("attack glen fen", 6, 1, 1, 5)
    assert realm.legal() == ["send 3", "send 4", "send 5"]
    realm = ConquestGame(glen=(0, 5), fen=(1, 1)).do("attack glen fen 1", 6, 5).do("send 1")
    assert (realm.held("glen"), realm.held("fen")) == ((0, 4), (0, 1))
