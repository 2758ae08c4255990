"""Checks the rules of the career that the printed preset restores."""

import pytest

import game
from game.rules.career import RULES
from game.rules.career.data.enums import Ware
from tests.career_positions import FAR_COVE, Career, stash

pytestmark = pytest.mark.rule("AR-30")


def marooned(**given):
    return Career(loyalty=0, stash=stash(gold=9000, jewels=2), **given).do(
        "wait 1", keep_order=False
    )


def test_a_castaway_cannot_draw_on_a_distant_stash_but_may_bribe_with_it():
    assert marooned().can("launch sloop")
    career = marooned(preset="printed")
    assert career.gold == 0 and career.stash.store[Ware.GOLD] == 9000
    assert not career.can("launch sloop") and career.can(f"surrender {career.wealth}")
    assert career.wealth > 9000


def test_a_castaway_draws_on_the_stash_of_the_cove_where_he_is_left():
    career = marooned(preset="printed", at=FAR_COVE)
    assert career.stash.store[Ware.GOLD] < 9000 and career.can("launch sloop")


@pytest.mark.parametrize("preset", ["classic", "printed"])
def test_once_nassau_is_closed_nobody_trades_with_a_castaway(preset):
    given = {"at": FAR_COVE, "nassau_open": False, "stash": stash(gold=1000, jewels=9)}
    career = Career(loyalty=0, preset=preset, **given).do("wait 1", keep_order=False)
    assert career["jewels"] and career.can("sell jewels 1") is (preset == "classic")
    career.set(gold=9000)
    assert career.can("launch sloop") is (preset == "classic")
    if preset == "printed":
        assert "Nassau is closed" in career.refusal("launch sloop")
        for level in ("easy", "hard"):
            action = game.bot("career", level, 1).choose(career.state, RULES.legal(career.state))
            assert action.verb == "surrender"
