"""Checks officers, relics and fittings, and the starts that give some of them."""

from collections import Counter

import pytest

import game
from game.core.errors import OptionError
from game.rules.career import RULES
from game.rules.career.captain import crew
from game.rules.career.data.enums import Rig, Skill, Ware
from game.rules.career.data.tables import SHIPS
from game.rules.career.data.tables.quests import PERKS, STARTS
from tests.career_positions import LANE, Career, prize

pytestmark = pytest.mark.rule("AR-34")
OFFERED = [perk for perk in PERKS.values() if not perk.found]


def promoted(**given):
    """Return a captain whose capture has brought him to level 2, with the prize still alongside."""
    return Career(xp=990, **given).under(perks=True).takes()


def test_thirty_are_offered_and_each_skill_and_class_has_one_of_its_own():
    assert Counter(perk.kind for perk in OFFERED) == {"officer": 10, "relic": 10, "fitting": 10}
    assert {perk.skill for perk in OFFERED} >= set(Skill)
    assert {rig for perk in OFFERED for rig in perk.rigs} == set(Rig) - {Rig.FLUYT}


def test_a_level_brings_one_of_each_kind_once_the_business_in_hand_is_over():
    career = promoted()
    assert not career.legal("adopt")
    keys = career.do("release").scene.keys
    assert [PERKS[key].kind for key in keys] == ["officer", "relic", "fitting"]
    assert career.do(f"adopt {keys[1]}").perks == (keys[1],) and not career.scene


def test_the_purse_can_be_taken_instead_and_without_the_option_nothing_is_offered():
    career = promoted().do("release")
    gold = career.gold
    assert career.do("decline").gold > gold and not career.perks
    assert not Career(xp=990).takes().do("release").scene


def test_none_is_offered_that_is_held_or_fits_only_a_smaller_ship():
    held = [key for key, perk in PERKS.items() if perk.kind == "relic" and key != "seal"]
    for seed in range(12):
        _, relic, fitting = (
            promoted(rig="frigate", perks=held, seed=seed).under(contracts=True).do("release")
        ).scene.keys
        assert relic == "seal" and Rig.SLOOP not in PERKS[fitting].rigs


def test_a_perk_counts_for_each_point_of_its_skill_and_only_in_its_classes():
    def gain(perk, order, **given):
        career = Career(**given).sights()
        return (
            career.set(perks=[perk]).odds(order).percent - career.set(perks=[]).odds(order).percent
        )

    assert [gain("remy", "ruse", tactics=points) for points in (0, 2)] == [0, 12]
    assert [gain("screens", "ruse", rig=rig) for rig in ("sloop", "frigate")] == [0, 22]


def test_a_perk_acts_each_time_that_its_occasion_comes():
    for order, gold in (("plunder", 130), ("send", 0)):
        career = Career(perks=["silas"]).takes()
        before = career.gold
        assert career.do(order).gold == before + gold
    career = Career(at=LANE, perks=["forge"], hull=1).do("patrol 7")
    assert (career.ship.hull, career.date) == (2, (3, 9))


def test_perks_change_wages_and_prices():
    assert crew.wages(Career(perks=["bowl"]).state) == 60
    plain, shrewd = (Career(prizes=[prize()], haggle=5, perks=it) for it in ([], ["ines"]))
    assert (plain.offer("sell prize 1").gold, shrewd.offer("sell prize 1").gold) == (-368, -400)


@pytest.mark.parametrize("key", STARTS)
def test_each_start_can_sail_its_ship_and_pay_its_crew(key):
    state = game.new("career", preset="arcade", start=key, seed=1).view(0)
    assert not RULES.faults(state) and state.ship.rig is STARTS[key].rig
    assert state.captain.skills[Skill.SEAMANSHIP] >= SHIPS[state.ship.rig].seamanship
    assert state.gold >= crew.wages(state) and state.ship.store[Ware.POWDER]
    assert state.perks == tuple(filter(None, [STARTS[key].gives.perk]))


def test_an_unknown_start_is_refused_with_a_hint():
    with pytest.raises(OptionError, match="smuggler"):
        game.new("career", start="smugler")


def test_none_that_raises_contracts_pay_is_offered_in_a_game_without_them():
    held = [key for key, perk in PERKS.items() if perk.kind == "relic" and key != "seal"]
    assert "seal" not in promoted(perks=held).do("release").scene.keys


def test_a_captains_own_gold_is_neither_a_rich_month_nor_taken_from_his_start():
    plain, gentleman = (
        game.new("career", preset="arcade", start="mutineer", captain=captain, seed=1).view(0)
        for captain in ("plain", "bonnet")
    )
    assert gentleman.gold == plain.gold + 1500
    assert crew.month(game.new("career", preset="arcade", captain="bonnet").view(0)) == "lean"
