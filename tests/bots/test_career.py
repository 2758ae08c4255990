from itertools import islice

import pytest

import game
from game.bots.career.weights import LEVEL_WEIGHTS
from game.rules.career import RULES
from game.rules.career.data import calendar
from game.rules.career.data.enums import Ware
from game.rules.career.data.map import Options
from game.rules.career.model.decisions import Payday
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import Stash
from tests.benchmarks import career_balance
from tests.benchmarks.career_balance import PARTS, steps
from tests.career_positions import COVE, LANE, TOWN, Career, foe

LONG, SHORT = (Options(players=1, length=length) for length in ("long", "short"))


def choice(career, level="hard"):
    return str(game.bot("career", level, 1).choose(career.state, RULES.legal(career.state)))


def orders(career, most=30):
    """Return every action that the bot takes before it sails or lets a day pass."""
    given = []
    while (order := choice(career)).split()[0] not in ("sail", "patrol", "wait"):
        career.do(order)
        given.append(order)
        assert len(given) < most, given
    return given


def veteran(**given):
    usual = {"rig": "brigantine", "upgraded": True, "seamanship": 5, "swordsmanship": 5}
    return Career(**usual | given)


@pytest.mark.parametrize("level", LEVEL_WEIGHTS)
def test_each_level_finishes_a_career(level):
    *_, (_, _, end, _) = steps(LEVEL_WEIGHTS[level], SHORT, 1)
    assert end.ending.fate != "outlawed"


def test_a_seed_repeats_its_career_and_another_differs():
    def opening(seed):
        return [
            str(action) for _, action, _, _ in islice(steps(LEVEL_WEIGHTS["hard"], LONG, seed), 60)
        ]

    assert opening(1) == opening(1) != opening(2)


def test_random_choices_differ_by_seed():
    state = veteran().fights(foe()).state
    legal = RULES.legal(state)
    assert len({game.bot("career", "easy", seed).choose(state, legal) for seed in range(60)}) > 1


@pytest.mark.parametrize("seed", range(6))
def test_any_level_can_take_over_from_a_captain_who_plays_at_random(seed):
    bots = [game.bot("career", level, seed) for level in LEVEL_WEIGHTS]
    for state, *_ in islice(steps("random", LONG, seed), 150):
        legal = RULES.legal(state)
        assert all(bot.choose(state, legal) in legal for bot in bots)


def test_the_benchmark_tallies_careers():
    plan = PARTS["levels"]["hard, short"]
    careers = [career_balance.career(*plan, 1, number) for number in range(2)]
    assert career_balance.row("hard", careers).startswith("| hard | 2 |")
    assert dict(career_balance.details(careers, plan[0]))["prizes"]
    assert all(each.income["ships"] > 0 for each in careers)


def test_the_bots_first_points_go_to_the_sword_and_the_helm():
    assert orders(Career(points=2, gold=0))[:2] == ["train swordsmanship", "train seamanship"]


def test_the_bot_mans_arms_and_mends_its_ship_in_nassau():
    career = veteran(crew=3, powder=0, hull=2, wounds=2)
    assert {"hire crew 5", "buy powder 16", "repair", "heal captain"} <= set(orders(career))


def test_the_bot_goes_home_with_a_battered_ship():
    assert choice(veteran(at=LANE, hull=2)) == "sail nassau"


def test_the_bot_stays_at_sea_when_it_could_pay_for_nothing_in_port():
    assert choice(Career(at=LANE, hull=2, gold=0)) != "sail nassau"


def test_the_bot_chases_a_small_merchant():
    assert choice(veteran().sights(foe())) in ("chase", "ruse")


def test_the_bot_shuns_a_man_of_war():
    assert choice(veteran().sights(foe("warship", "man-of-war"))) == "evade"


def test_the_bots_last_unit_cuts_loose_from_a_strong_crew():
    assert choice(Career(crew=1).boards(foe(rig="frigate"))) == "cut-loose"


def test_the_bot_pays_a_sullen_crew_generously():
    assert choice(veteran(loyalty=1, scene=Payday(False))) == "pay generous"


def test_the_bot_raids_a_town_known_to_be_weak_and_no_other():
    assert choice(veteran(at=TOWN).knows(cannons=1, garrison=1, bank=4000)) == "raid"
    assert choice(veteran(at=TOWN).knows(cannons=1, garrison=3, bank=4000)) != "raid"
    assert choice(veteran(at=TOWN)) != "raid"


def test_the_bot_buries_its_gold_at_one_go_and_keeps_the_wages():
    career = veteran(at=COVE, gold=37_777, stash=Stash(COVE))
    assert orders(career) == ["bury gold 37777", "dig gold 2000"]


def test_the_bot_goes_to_its_stash_when_it_cannot_meet_the_wages():
    career = veteran(at=LANE, gold=0, stash=Stash(COVE, Store({Ware.GOLD: 9000})))
    assert choice(career) == f"sail {COVE}"


def test_the_bot_gives_itself_up_before_the_year_is_out():
    career = veteran(at=TOWN, date=(12, 30))
    assert career.day == calendar.LAST_DAY - 1
    assert choice(career).startswith("surrender")


def test_the_bot_does_not_give_up_early_with_little_gold():
    assert not choice(veteran(at=TOWN, date=(9, 5), gold=3000)).startswith("surrender")
