"""Check the exact results of the formulas for money: wages, prices, works and the pardon.

Each expected value is worked out from docs/career.md and the figures in the TOML tables.
"""

import pytest

from game.rules.career.captain import crew
from game.rules.career.data.enums import Nation, Ware
from game.rules.career.engine import prices
from game.rules.career.model.decisions import Assault, Payday
from game.rules.career.model.events import Logged
from game.rules.career.turn import pardon
from tests.career_positions import COVE, TOWN, Career, haven, man, prize, stash, store


def whole(number):
    """Return the number, after checking that a division has not left it a float."""
    assert type(number) is int
    return number


@pytest.mark.rule("GA-76")
@pytest.mark.parametrize(
    ("pay", "gold"), [("nothing", 0), ("short", 155), ("fair", 310), ("generous", 620)]
)
def test_the_crew_draw_the_ships_wage_and_men_in_the_hold_the_havens(pay, gold):
    career = Career(rig="brigantine", crew=3, pirates=5, gold=1000, scene=Payday(False))
    assert whole(career.offer(f"pay {pay}").gold) == gold  # a share of 3 * 70 + 5 * 20
    assert career.do(f"pay {pay}").gold == 1000 - gold


@pytest.mark.rule("GA-76")
def test_the_ships_wages_leave_out_the_men_at_the_haven():
    assert crew.wages(Career(crew=2, haven=haven(pirates=7)).state) == 2 * 50


@pytest.mark.parametrize(("who", "gold"), [("crew", 2 * 50), ("haven", 7 * 20)])
def test_the_log_says_who_was_paid_and_how_much(who, gold):
    career = Career(crew=2, haven=haven(pirates=7, gold=30), scene=Payday(who == "haven"))
    assert Logged("paid-fair", {"who": who, "gold": gold}) in career.do("pay fair").events


@pytest.mark.rule("GA-78")
@pytest.mark.parametrize(("chest", "from_ship", "left"), [(0, 140, 0), (50, 90, 0), (200, 0, 60)])
def test_the_haven_pays_twenty_a_unit_from_its_own_gold_first(chest, from_ship, left):
    career = Career(gold=1000, haven=haven(pirates=7, gold=chest), scene=Payday(True))
    career.do("pay fair")
    assert (career.gold, whole(career.haven.store[Ware.GOLD])) == (1000 - from_ship, left)


@pytest.mark.rule("GA-43")
@pytest.mark.parametrize(("haggle", "gold"), [(0, 447 + 300), (1, 460 + 300), (5, 514 + 300)])
def test_haggle_adds_three_percent_a_point_to_cargo_but_not_to_jewels(haggle, gold):
    sold = store(china=10, sugar=3, jewels=2)  # 10 * 42 + 3 * 9, and 2 * 150
    assert whole(prices.sale_price(Career(haggle=haggle).state, sold)) == gold


@pytest.mark.rule("GA-43")
@pytest.mark.parametrize(
    ("ship", "haggle", "gold"),
    [
        (prize("man-of-war"), 0, 1200),
        (prize("man-of-war", upgraded=True), 0, 1800),
        (prize("man-of-war"), 4, 1344),
        (prize("man-of-war", sails=0, hull=0), 0, 360),  # a wreck fetches 30%
        (prize("man-of-war", sails=6, hull=6), 0, 780),  # half sound: 30% + 35%
        (prize("man-of-war", sails=0), 0, 912),  # the hull counts twice, so 66% sound: 76%
        (prize("man-of-war", sails=11), 0, 1164),  # 97% sound: 97.9%, rounded down
        (prize("man-of-war", hull=0), 0, 636),  # 33% sound: 53%
        (prize("frigate", sails=1, hull=2), 0, 348),  # 16% sound: 41% of 850, rounded down
        (prize("sloop", rum=5), 0, 320 + 80),
    ],
)
def test_a_prize_fetches_her_worth_by_how_sound_she_is(ship, haggle, gold):
    assert whole(prices.prize_price(Career(haggle=haggle).state, ship)) == gold


@pytest.mark.rule("GA-44")
@pytest.mark.parametrize(("haggle", "gold"), [(0, 2000 - 320), (5, 1700 - 368)])
def test_a_new_ship_costs_her_price_less_the_trade_in(haggle, gold):
    assert Career(seamanship=3, haggle=haggle).offer("launch brigantine").gold == gold


@pytest.mark.rule("GA-17")
@pytest.mark.parametrize(("sugar", "fits"), [(40, True), (41, False)])
def test_a_new_ship_must_hold_the_freight(sugar, fits):
    assert Career(rig="schooner", seamanship=2, sugar=sugar).can("launch sloop") == fits


@pytest.mark.rule("GA-20")
@pytest.mark.rule("GA-44")
@pytest.mark.parametrize(
    ("work", "haggle", "gold", "days"),
    [
        ("repair", 0, 4 * 8 * 7, 7),  # 7 points at a Frigate's 8; 6.72 days
        ("repair", 2, 210, 7),  # 94% of 224
        ("refit", 0, 60 * 8, 8),
        ("upgrade", 0, 170 * 8, 10),
    ],
)
def test_works_in_nassau_cost_by_the_class_and_the_damage(work, haggle, gold, days):
    offer = Career(rig="frigate", sails=7, hull=6, haggle=haggle).offer(work)
    assert (whole(offer.gold), whole(offer.days)) == (gold, days)


@pytest.mark.rule("GA-20")
def test_any_part_of_a_day_of_work_counts_as_a_whole_day():
    assert Career(rig="man-of-war", sails=5).offer("repair").days == 11  # 7 * 12 * 0.12 is 10.08


@pytest.mark.rule("GA-20")
@pytest.mark.rule("GA-21")
def test_the_least_repair_takes_a_day_and_rot_is_not_charged_for():
    offer = Career(rig="sloop", rot=1, hull=2).offer("repair")
    assert (offer.gold, offer.days) == (4 * 2, 1)


@pytest.mark.rule("GA-20")
@pytest.mark.parametrize(
    ("work", "lumber", "sailcloth"), [("repair", 7, 5), ("refit", 8, 4), ("upgrade", 24, 12)]
)
def test_works_at_the_haven_use_lumber_for_the_hull_and_cloth_for_sails(work, lumber, sailcloth):
    career = Career(at=COVE, rig="frigate", sails=7, hull=6, haven=haven(lumber=30, sailcloth=30))
    assert career.do(work).haven.store == store(lumber=30 - lumber, sailcloth=30 - sailcloth)


@pytest.mark.rule("GA-89")
@pytest.mark.parametrize(
    ("posted", "days"), [("", 12), ("carpenter", 9), ("carpenter sailmaker", 6)]
)
def test_a_carpenter_and_a_sailmaker_each_save_a_quarter_of_the_days(posted, days):
    career = Career(at=COVE, rig="man-of-war", haven=haven(), posted=posted)
    assert career.offer("refit").days == days


@pytest.mark.rule("GA-46")
def test_the_hospital_takes_fifty_gold_and_three_days_a_point():
    offer = Career(wounds=2).offer("heal captain")
    assert (offer.gold, offer.days) == (100, 6)


@pytest.mark.rule("GA-84")
@pytest.mark.parametrize(
    ("aboard", "stored", "days"), [(0, 0, 10), (1, 0, 10), (1, 1, 20), (4, 1, 30)]
)
def test_a_cure_at_the_haven_treats_a_point_for_each_medicine(aboard, stored, days):
    career = Career(at=COVE, wounds=3, medicine=aboard, haven=haven(medicine=stored))
    assert career.set(specialists=[man("surgeon")]).offer("heal captain").days == days


@pytest.mark.rule("GA-70")
def test_islanders_want_forty_gold_a_unit():
    assert Career(haven=haven(), scene=Assault(7, None)).offer("parley").gold == 280


@pytest.mark.rule("GA-99")
@pytest.mark.parametrize(
    ("length", "bribe", "percent"),
    [
        ("long", 0, 0),
        ("long", 3999, 1),
        ("long", 4000, 2),
        ("long", 9500, 11),  # half way from 2 to 20
        ("long", 25_000, 34),
        ("long", 60_000, 74),
        ("long", 10**6, 95),
        ("short", 5000, 20),  # gold counts three times
    ],
)
def test_the_bribe_buys_a_chance_that_is_straight_between_the_rows(length, bribe, percent):
    assert whole(pardon.pardon_odds(Career(length=length).state, TOWN, bribe).percent) == percent


@pytest.mark.rule("GA-99")
@pytest.mark.rule("GA-02")
@pytest.mark.parametrize(
    ("given", "percent"),
    [
        ({"infamy": 3}, 74 - 6),
        ({"wronged": {Nation.FRANCE: 7, Nation.SPAIN: 20}}, 74 - 3),
        ({"wronged": {Nation.FRANCE: 1}}, 74),
        ({"captain": "davis"}, 74 - 6),
        ({"captain": "vane"}, 74 - 34 - 12),
        ({"banned": [Nation.FRANCE]}, 0),
    ],
)
def test_infamy_grudges_and_skulls_come_off_the_pardon(given, percent):
    assert whole(pardon.pardon_odds(Career(**given).state, TOWN, 60_000).percent) == percent


@pytest.mark.rule("GA-99")
def test_the_greatest_bribe_is_worth_120_points_and_no_more():
    state = Career(captain="teach", infamy=5).state
    chances = [
        pardon.pardon_odds(state, TOWN, bribe).percent for bribe in (125_999, 126_000, 10**6)
    ]
    assert chances == [75, 76, 76]  # 120 - 34 - 10


@pytest.mark.rule("GA-99")
def test_a_nation_that_never_pardons_gives_one_reason_and_no_points():
    odds = pardon.pardon_odds(Career(infamy=3, banned=[Nation.FRANCE]).state, TOWN, 60_000)
    assert [points for _, points in odds.reasons] == [0]


@pytest.mark.rule("GA-99")
@pytest.mark.parametrize(("length", "most"), [("long", 126_000), ("short", 42_000)])
def test_the_bribes_on_offer_are_everything_or_any_thousand_that_still_helps(length, most):
    offered = Career(length=length, at=TOWN, gold=200_500).legal("surrender")
    assert offered == [f"surrender {gold}" for gold in (200_500, *range(most, 0, -1000))]


@pytest.mark.rule("GA-99")
def test_a_penniless_captain_hands_over_nothing():
    assert Career(at=TOWN, gold=0).do("surrender 0", pardon=False).ending.bribe == 0


@pytest.mark.rule("GA-99")
def test_each_goal_is_the_least_thousand_that_buys_it():
    plain = [(25, 19_000), (50, 37_000), (75, 62_000), (90, 80_000)]
    assert pardon.bribe_goals(Career().state, TOWN) == plain
    hunted = Career(captain="teach", infamy=5, wronged={Nation.FRANCE: 2}).state  # 45 points off
    assert pardon.bribe_goals(hunted, TOWN) == [(25, 57_000), (50, 87_000), (75, 126_000)]


@pytest.mark.rule("GA-100")
@pytest.mark.parametrize(
    ("left", "life"),
    [(0, "hut"), (999, "hut"), (1000, "tavern"), (24_999, "estate"), (25_000, "palace")],
)
def test_what_is_left_decides_the_later_life(left, life):
    career = Career(at=TOWN, gold=1000 + left).do("surrender 1000", pardon=True)
    assert career.ending.life == life


@pytest.mark.rule("GA-100")
@pytest.mark.parametrize(
    ("given", "weds"),
    [
        ({"gold": 11_000, "ring": 1}, True),
        ({"gold": 10_999, "ring": 1}, False),  # the Ring's own 500 is no part of the dowry
        ({"gold": 10_500, "ring": 2}, True),  # but a second Ring's is
        ({"gold": 11_000, "stash": stash(ring=1)}, True),
        ({"gold": 11_000, "ring": 1, "stash": stash(ring=1)}, True),
        ({"gold": 50_000}, False),
        ({"gold": 50_000, "stash": stash(jewels=1)}, False),
    ],
)
def test_the_dowry_is_ten_thousand_besides_the_ring(given, weds):
    assert pardon.marries(Career(**given).state, 1000) is weds


@pytest.mark.rule("GA-93")
@pytest.mark.parametrize(("bribe", "kept"), [(999, True), (1000, True), (1001, False)])
def test_a_shrunken_head_is_kept_unless_the_bribe_needs_it(bribe, kept):
    assert pardon.keeps_charm(Career(gold=1000, shrunken_head=1).state, bribe) is kept


@pytest.mark.rule("GA-74")
def test_wealth_is_gold_jewels_and_items_aboard_and_in_the_stash():
    career = Career(gold=7, jewels=2, china=5, stash=stash(gold=40, ring=3), haven=haven(gold=9))
    assert career.wealth == 7 + 2 * 150 + 40 + 3 * 500
    assert career.set(stash=None).wealth == 307
