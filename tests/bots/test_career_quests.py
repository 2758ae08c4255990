"""Checks that the career's bot weighs stories, perks and contracts by its situation."""

import pytest

from game.bots.career import CareerBot
from game.bots.career.weights import LEVEL_WEIGHTS
from game.rules.career import RULES
from game.rules.career.data.enums import Nation, Rig, Skill, Ware
from game.rules.career.model.decisions import PerkOffer
from game.rules.career.model.ledger import Ledger
from tests.career_positions import LANE, TOWN, Career, contract, foe, stash

STRONG = {"rig": "brigantine", "upgraded": True, "seamanship": 3, "swordsmanship": 4}


def choice(career, **weights):
    bot = CareerBot("hard", 1, LEVEL_WEIGHTS["hard"]._replace(**weights))
    return str(bot.choose(career.state, RULES.legal(career.state)))


@pytest.mark.rule("AR-35")
@pytest.mark.parametrize(
    ("story", "answer", "suits", "does_not"),
    [
        ("pearl-divers", "dive", {"swimming": 5, "aboard": "native-guide"}, {"wounds": 2}),
        ("burial", "send", {"loyalty": 1}, {"loyalty": 5}),
        ("salute", "refit", {"rig": "brigantine", "hull": 3, "sails": 3}, {"tactics": 5}),
        ("inigo-will", "cousin", {"wronged": dict.fromkeys(Nation, 14)}, {}),
        ("wren-reward", "burn", {}, {"date": (12, 20), "loyalty": 5}),
    ],
)
def test_the_best_answer_to_a_story_depends_on_the_captain(story, answer, suits, does_not):
    assert choice(Career(at=LANE, **suits).happens(story)) == f"choose {answer}"
    assert choice(Career(at=LANE, **does_not).happens(story)) != f"choose {answer}"


@pytest.mark.rule("AR-34")
def test_a_perk_is_taken_for_the_build_that_it_suits():
    career = Career(at=LANE, scene=PerkOffer(("kofi", "vauban", "lion")))
    assert choice(career, skills=(Skill.SWIMMING,) * 5) == "adopt kofi"
    assert choice(career, skills=(Skill.TACTICS,) * 5) == "adopt vauban"
    assert choice(career, ship=Rig.FRIGATE) == "adopt lion"


@pytest.mark.rule("AR-33")
def test_a_warship_is_signed_for_only_by_a_captain_who_can_beat_her():
    hunted = {"rig": Rig.SLOOP, "nation": Nation.SPAIN, "name_id": "el-mastin", "pay": 2000}
    offers = (contract("bounty", TOWN, due=0, **hunted).held, contract("passage", TOWN, due=0).held)
    for given, signed in ((STRONG, "bounty"), ({"powder": 0}, "passage")):
        assert choice(Career(at=LANE, ledger=Ledger(offers=offers), **given)) == f"sign {signed}"


@pytest.mark.rule("AR-33")
def test_the_bot_works_at_its_contract_and_gives_up_one_that_it_cannot_keep():
    assert choice(Career(at=LANE).holds("passage", "san-juan")) == "sail san-juan"
    assert choice(Career(at=LANE).holds("passage", "san-juan", due=61)) == "renounce"
    assert choice(Career(at=LANE).holds("salvage", LANE)) == "dive"
    assert choice(Career(**STRONG).holds("clemency").takes(foe(), cargo="flour")) == "plunder"
    carrying = Career(**STRONG, rum=10, stash=stash()).holds(
        "smuggle", TOWN, ware=Ware.RUM, count=10
    )
    assert not choice(carrying).startswith("sell")
