"""Checks contracts: how they are offered, kept, paid and lost."""

import pytest
from msgspec.structs import replace

import game
from game.core.chance import Seeded
from game.rules.career import RULES
from game.rules.career.data.enums import Nation, Rig, Topic, Ware
from game.rules.career.data.tables.quests import CONTRACTS
from game.rules.career.model.ledger import Ledger
from game.rules.career.model.passages import Hunter, Passage
from game.rules.career.quests import drafting
from tests.career_positions import COVE, LANE, TOWN, Career, contract, foe

pytestmark = pytest.mark.rule("AR-33")
STRONG = {"rig": "brigantine", "upgraded": True, "seamanship": 3}


def offering(key, *places, **fields):
    offer = contract(key, *places, due=0, **fields).held
    return Career().under(contracts=True).set(ledger=Ledger(offers=(offer,)))


def convoy(nation="spain"):
    return Passage(
        "rum-packet", "convoy", (LANE,), 60, (foe(nation=nation, known_as="rum-packet"),)
    )


def paid(career):
    return "contract-done" in career.logged and career.ledger.held is None


@pytest.mark.parametrize("length", ["long", "short"])
def test_three_are_offered_on_the_first_day_and_only_with_the_option(length):
    for preset, count in (("arcade", 3), ("classic", 0)):
        match = game.new("career", preset=preset, length=length, seed=3)
        assert len({offer.key for offer in match.view(0).ledger.offers}) == count


def test_ten_kinds_or_more_are_offered_and_none_is_more_than_a_month_away():
    passages = [
        Passage(key, kind, (LANE,), 64, (foe(),)) for key, kind in (("a", "convoy"), ("b", "rival"))
    ]
    career = Career(**STRONG, maps=[COVE], passages=passages, hunter=Hunter("thorne", zone=TOWN))
    drafts = [it for seed in range(40) for it in drafting.draft_offers(career.state, Seeded(seed))]
    assert {it.key for it in drafts} == set(CONTRACTS.kinds) and len(CONTRACTS.kinds) >= 10
    assert all(drafting.sailing_days(career.state, it.places) < it.days <= 30 for it in drafts)


def test_a_weak_captain_is_offered_no_town_or_warship():
    drafts = [
        it for seed in range(30) for it in drafting.draft_offers(Career().state, Seeded(seed))
    ]
    assert not {"sack", "bounty", "dig", "hunter"} & {it.key for it in drafts}


def test_one_is_held_at_a_time_and_is_paid_on_arrival_with_new_offers():
    career = offering("passage", TOWN).do("sign passage")
    assert career.ledger.held.due == career.day + 20 and not career.legal("sign")
    career.do(f"sail {TOWN}")
    assert paid(career) and career.gold == 21_000 and career.ledger.streak == 1
    assert len(career.ledger.offers) == 3 and not career.can("sign passage")


def test_a_lapse_pays_nothing_ends_the_run_and_brings_new_offers():
    career = Career().holds("passage", TOWN, due=62)
    career.set(ledger=replace(career.ledger, streak=3))
    assert career.wait(2).ledger.held
    career.wait(1)
    assert (career.gold, career.ledger.streak, len(career.ledger.offers)) == (20_000, 0, 3)


def test_giving_one_up_brings_others_only_the_next_day():
    career = Career().holds("passage", TOWN).do("renounce")
    assert career.ledger == Ledger() and career.wait(1).ledger.offers


def test_offers_change_on_sunday_and_none_runs_past_the_year():
    career = offering("passage", TOWN)  # on a Wednesday
    assert len(career.wait(3).ledger.offers) == 1 and len(career.wait(1).ledger.offers) == 3
    assert offering("passage", TOWN).set(date=(12, 20)).do("sign passage").ledger.held.due == 364


def test_each_one_kept_in_a_row_adds_a_twentieth_to_the_pay():
    fresh, trusted = (
        drafting.draft_offers(Career(ledger=Ledger(streak=n)).state, Seeded(1))[0] for n in (0, 4)
    )
    assert trusted.pay == pytest.approx(1.2 * fresh.pay, abs=15)


def test_a_survey_is_kept_by_calling_at_each_place_in_any_order():
    career = Career().holds("survey", "florida-stream", LANE, count=2).do(f"sail {LANE}")
    assert (career.ledger.held.done, career.ledger.held.places) == (1, ("florida-stream",))
    assert paid(career.do("sail florida-stream")) and "soundings" in career.omens


def test_contraband_takes_room_and_a_deposit_and_must_still_be_aboard():
    def offered():
        return offering("smuggle", TOWN, ware=Ware.RUM, count=10)

    assert offered().set(flour=35).refusal("sign smuggle") == "She has no room for 10 Rum."
    career = offered().do("sign smuggle")
    assert (career["rum"], career.gold) == (10, 20_000 - 160)
    assert paid(career.do(f"sail {TOWN}")) and (career["rum"], career.gold) == (0, 21_000)
    assert not paid(offered().do("sign smuggle", "sell rum 1", f"sail {TOWN}"))


def test_a_reprisal_counts_only_that_nations_ships():
    career = Career().holds("reprisal", nation=Nation.FRANCE, count=2)
    assert career.takes(foe(nation="spain")).ledger.held.done == 0
    assert career.takes(foe(nation="france")).ledger.held.done == 1
    assert paid(career.takes(foe(nation="france")))


def test_a_marked_ship_is_found_only_in_her_zone_and_no_other_will_do():
    marked = {"nation": Nation.SPAIN, "rig": Rig.SLOOP, "name_id": "san-telmo"}
    career = Career(at=TOWN).holds("quarry", LANE, **marked)
    assert not career.do("patrol 1", quarry=True).scene
    assert not paid(career.takes(foe(name_id="la-gaviota")))
    career.set(at=LANE, scene=None).do("patrol 1", quarry=True)
    assert career.enemy.name == "San Telmo" and paid(career.do("chase", overawe=True))


def test_a_blockade_counts_only_days_on_patrol_there():
    career = Career(at=TOWN).holds("blockade", TOWN, count=3).wait(2)
    assert career.ledger.held.done == 0
    began = career.day
    assert paid(career.do("patrol 7")) and career.day == began + 3


def test_each_dive_takes_a_day_and_may_fail():
    career = Career(at=TOWN).holds("salvage", LANE, count=2)
    assert not career.can("dive")
    began = career.set(at=LANE).day
    assert paid(career.do("dive", "dive", "dive", dive=[True, False, True]))
    assert career.day == began + 3


def test_a_patron_tells_of_the_town_and_pays_for_its_sack_alone():
    career = offering("sack", TOWN).set(**STRONG).do("sign sack")
    assert career.known(TOWN)[Topic.GARRISON].value == 1
    assert not paid(career.raids("havana", garrison=0).do("loot bank", "leave"))
    assert paid(career.raids(TOWN, garrison=0).do("loot bank", "leave"))


def test_deeds_are_counted_by_how_a_ship_was_taken_or_left():
    career = Career().holds("bloodless")
    assert not paid(career.takes()) and paid(career.sights().do("chase", overawe=True))
    career = Career().holds("clemency")
    assert not paid(career.takes().do("send")) and paid(career.takes().do("plunder"))


def test_a_convoy_is_known_by_its_name_and_cannot_be_signed_for_once_it_has_gone():
    career = Career(passages=[convoy()]).holds("convoy", name_id="rum-packet")
    assert not paid(career.takes())
    assert not paid(career.takes(foe("warship", known_as="rum-packet")))  # its escort
    assert paid(career.takes(foe(known_as="rum-packet")))
    assert "too late" in offering("convoy", name_id="rum-packet").refusal("sign convoy")


def test_a_burden_lasts_while_the_contract_is_held():
    career = Career().holds("blockade", TOWN).sights()
    assert career.odds("ruse").percent == career.set(ledger=Ledger()).odds("ruse").percent - 20


def test_a_save_with_a_contract_to_nowhere_is_faulty():
    assert RULES.faults(Career().holds("passage", "atlantis").state) == [
        "a contract cannot be kept"
    ]


def test_a_contract_lapses_as_soon_as_its_prey_has_left_the_chart():
    career = Career(at=LANE, passages=[convoy()]).holds("convoy", name_id="rum-packet")
    assert career.do("patrol 1").ledger.held
    assert "contract-lapsed" in career.do("let-go").logged and len(career.ledger.offers) == 3
    career = Career(hunter=Hunter("thorne", zone=TOWN, until=61)).holds("hunter", name_id="thorne")
    assert "contract-lapsed" in career.wait(1).logged


def test_no_contract_names_a_convoy_that_the_captain_will_not_chase():
    def prey(nation):
        state = Career(captain="hornigold", at=LANE, passages=[convoy(nation)]).state
        return drafting.prey_on_chart(state, CONTRACTS.kinds["convoy"])

    assert (prey("spain"), prey("england")) == (["rum-packet"], [])


@pytest.mark.parametrize(("key", "fields"), [("passage", {}), ("smuggle", {"ware": Ware.RUM})])
def test_a_voyage_cannot_be_signed_for_once_it_is_made(key, fields):
    career = offering(key, TOWN, **fields)
    assert career.can(f"sign {key}")
    assert "nearly there" in career.set(at=TOWN).refusal(f"sign {key}")


def test_a_marked_ship_hides_no_convoy():
    marked = {"nation": Nation.SPAIN, "rig": Rig.SLOOP, "name_id": "san-telmo"}
    career = Career(at=LANE, passages=[convoy()]).holds("quarry", LANE, **marked)
    assert career.do("patrol 1", quarry=True).enemy.known_as == "rum-packet"
