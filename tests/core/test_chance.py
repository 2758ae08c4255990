from collections import Counter
from fractions import Fraction

import pytest

from game.core.chance import Scripted, ScriptError, Seeded, odds


def test_a_pick_depends_only_on_the_seed_and_position():
    whole = Seeded(7)
    rolls = [whole.die(1000) for _ in range(6)]
    assert [Seeded(7, position).die(1000) for position in range(6)] == rolls
    assert [Seeded(8, position).die(1000) for position in range(6)] != rolls
    assert (whole.position, whole.rolls) == (6, [roll - 1 for roll in rolls])


def test_picks_follow_their_weights():
    chance = Seeded(1)
    counts = Counter(chance.pick([1, 0, 3]) for _ in range(8000))
    assert counts[1] == 0
    assert counts[0] == pytest.approx(2000, abs=4 * 39)  # four standard deviations


@pytest.mark.parametrize("script", [[], [3], [1]])
def test_a_script_must_fit_the_pick(script):
    with pytest.raises(ScriptError):
        Scripted(script).pick([1, 0, 3])


def test_odds_are_exact_even_when_one_roll_leads_to_another():
    def five_or_more_with_a_second_try_on_one(chance):
        face = chance.die()
        return (chance.die() if face == 1 else face) >= 5

    assert odds(five_or_more_with_a_second_try_on_one) == {
        True: Fraction(7, 18),
        False: Fraction(11, 18),
    }
