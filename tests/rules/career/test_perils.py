"""Check that no action can end a career without a warning beforehand."""

import pytest

from game.rules.career.data.enums import Nation, Wind
from game.rules.career.model.decisions import Jail, Payday, Storm
from tests.career_positions import COVE, LANE, TOWN, Career, foe, haven, prize

SUNK = {"enemy_shot": True, "battery_shot": True, "hit": "hull", "first": "them"}
WRECKED = {"ride": False, "shelter": False, "refloat": False}


@pytest.mark.parametrize(
    ("position", "order", "forced"),
    [
        *(
            (lambda: Career(hull=1).fights(foe("warship")), order, SUNK)
            for order in ("hold", "board", "run", "fire hull 1")
        ),
        (lambda: Career(hull=1).fights(foe("warship", sails=0)), "run", SUNK),
        (lambda: Career(hull=1).fights(foe("ghost")), "pray", SUNK),
        (lambda: Career(hull=1).sights(), "ruse", SUNK | {"ruse": False}),
        (lambda: Career(hull=1).raids(cannons=1), "withdraw", SUNK),
        (lambda: Career(sails=1, powder=0).raids(cannons=1).set(sails=0), "strike", {}),
        (lambda: Career(wounds=1).boards(), "lead", {"captain_wounded": True, "wound": 3}),
        (
            lambda: Career().boards(foe("warship")),
            "cut-loose",
            {"cut_loose": 0, "boarding_answer": True},
        ),
        (lambda: Career().raids(), "leave", {"land_answer": True}),
        (lambda: Career(at=LANE, scene=Storm(), wind=Wind.HURRICANE, hull=1), "ride", WRECKED),
        (lambda: Career(at=LANE, scene=Storm()), "shelter", WRECKED),
        (lambda: Career().hunts().do("go low-village"), "go fever-marsh", {"fever": True}),
        (
            lambda: Career().hunts().do("go low-village", ambush=True),
            "parley",
            {"parley": 0, "land_answer": True},
        ),
        (lambda: Career(at=COVE, haven=haven(pirates=0)), "wait 1", {"interior": True}),
        (
            lambda: Career(at=COVE, haven=haven(pirates=0, ready_on=63)),
            "wait 7",
            {"interior": True},
        ),
        (
            lambda: Career(haven=haven(pirates=0)).do(f"sail {COVE}"),
            "sail nassau",
            {"interior": True},
        ),
        (lambda: Career(scene=Jail(TOWN), skeleton_key=1), "unlock", {"unlock": False}),
        (lambda: Career(at=TOWN), "surrender 20000", {"pardon": False}),
    ],
)
def test_an_order_that_can_be_his_last_has_a_peril(position, order, forced):
    career = position()
    peril = career.peril(order)
    career.do(order, swim=False, reach_boats=False, **forced)
    assert career.ending or isinstance(career.scene, Jail)
    assert peril.final or 0 < peril.probability <= 1


def test_a_safe_order_has_none():
    assert not Career().fights().peril("run")
    assert not Career(rig="brigantine").hunts().do("go low-village").peril("go fever-marsh")
    assert not Career(at=COVE, haven=haven(pirates=0)).peril("sail nassau")
    assert not Career(at=COVE, haven=haven(pirates=0, ready_on=67)).peril("wait 7")
    assert not Career(at=COVE, haven=haven()).peril("wait 7")


@pytest.mark.rule("GA-99")
@pytest.mark.parametrize("order", ["wait 1", "patrol 1", "dock", f"sail {LANE}", "choose forage"])
def test_an_order_that_leaves_no_time_to_reach_a_town_has_a_peril(order):
    def off_nassau(day):  # three days from the closest town
        career = Career(date=(12, day), docked=False)
        return career.happens("scurvy") if "choose" in order else career

    assert "before the year ends" in off_nassau(29).peril(order).words
    assert not off_nassau(25).peril(order)


@pytest.mark.rule("GA-99")
def test_a_standing_order_is_broken_off_while_there_is_still_time():
    career = Career(date=(12, 20)).do("wait 7")
    assert "year-ending" in career.logged
    assert not career.peril("sail havana")
    career = Career(date=(12, 29)).do("sail havana")
    while not career.scene:
        career.do("sail havana")
    assert (career.date, career.scene.cause) == ((12, 31), "last-light")


def test_he_is_warned_before_a_mutiny_or_the_last_ban():
    career = Career(scene=Payday(False), loyalty=1)
    assert "mutiny" in career.peril("pay nothing").words
    assert "mutinous" in career.do("pay nothing").logged
    career = Career(at=TOWN, aboard="assassin", banned=[Nation.SPAIN, Nation.ENGLAND])
    assert "you will hang" in career.peril("assassinate heir").words


def test_a_cure_that_would_outlast_the_year_is_warned_of_and_so_is_waiting_for_it():
    career = Career(date=(12, 22), wounds=3)
    assert "too late" in career.peril("heal captain").words
    career.do("heal captain").wait(7)
    assert "before the year ends" in career.peril("wait 1").words


@pytest.mark.rule("GA-77")
def test_a_mutinous_crew_is_a_peril_each_day_and_stops_a_voyage():
    career = Career(at=LANE, loyalty=0)
    assert career.peril("sail port-royal").probability > 0
    assert career.do("sail port-royal", keep_order=True).date == (3, 3)


def test_the_pox_caught_in_hospital_does_not_cripple():
    career = Career(wounds=2, scars=1).do("heal captain").do("carouse", pox=True)
    assert (career.wait(20, mend=False).captain.scars, career.scene) == (1, None)


def test_a_change_of_ship_that_loses_the_old_one_says_so():
    career = Career(seamanship=3, prizes=[prize()] * 3).takes(foe(rig="schooner"))
    assert "would be lost" in career.peril("command").words


@pytest.mark.rule("GA-99")
def test_he_can_give_himself_up_to_a_warship_off_a_town_and_nowhere_else():
    assert Career(at=TOWN).sights(foe("warship")).do("surrender 20000", pardon=True).ending
    assert not Career(at=LANE).sights(foe("warship")).legal("surrender")


@pytest.mark.rule("GA-93")
def test_a_shrunken_head_rerolls_a_pardon_only_if_it_is_not_part_of_the_bribe():
    for kept in (True, False):
        career = Career(at=TOWN, shrunken_head=1)
        career.do(f"surrender {20_000 if kept else career.wealth}", pardon=False)
        assert ("charm" in career.logged) == kept
