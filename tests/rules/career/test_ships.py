"""Check the classes of ship, works on them, the hold, the market, pay and mutiny."""

import pytest

from game.rules.career.data.enums import FREIGHT, MEN_PER_UNIT
from game.rules.career.data.tables import PORT, SEA
from game.rules.career.model.decisions import Payday
from game.rules.career.model.events import Logged
from tests.career_positions import COVE, LANE, TOWN, Career, foe, haven, prize, stash, store

RIGS = ("sloop", "schooner", "brigantine", "frigate", "man-of-war")


def is_increasing(numbers):
    numbers = list(numbers)
    return numbers == sorted(numbers) and numbers[0] < numbers[-1]


@pytest.mark.rule("GA-16")
@pytest.mark.rule("GA-38")
@pytest.mark.parametrize(("rig", "needed"), [*zip(RIGS, range(1, 6), strict=True), ("fluyt", 3)])
def test_a_class_needs_its_seamanship_to_send_in_or_command(rig, needed):
    able, unable = (Career(seamanship=n).takes(foe(rig=rig)) for n in (needed, needed - 1))
    assert able.can("send")
    assert able.can("command") == (rig != "fluyt")
    assert f"needs Seamanship {needed}" in unable.refusal("send")
    assert not unable.can("command")


@pytest.mark.rule("GA-16")
def test_bigger_is_dearer_slower_to_service_and_less_nimble():
    careers = [Career(rig=rig, crew=2) for rig in RIGS]
    assert is_increasing(career.offer("refit").gold for career in careers)
    assert is_increasing(career.offer("upgrade").days for career in careers)
    assert is_increasing(-career.fights().odds("board").percent for career in careers)


@pytest.mark.rule("GA-17")
def test_only_the_small_classes_are_sold_and_the_old_ship_is_given_up():
    career = Career(seamanship=5, sugar=3)
    assert career.legal("launch") == ["launch sloop", "launch schooner", "launch brigantine"]
    career.do("launch brigantine")
    assert (career.ship.rig, career.prizes, career["sugar"]) == ("brigantine", (), 3)
    assert career.gold < 20_000


@pytest.mark.rule("GA-17")
@pytest.mark.rule("GA-19")
@pytest.mark.parametrize(("calling", "upgraded"), [("merchant", False), ("warship", True)])
def test_a_capture_becomes_the_flagship_and_the_old_one_a_prize(calling, upgraded):
    career = Career(seamanship=4).takes(foe(calling, "frigate")).do("command")
    assert (career.ship.rig, career.ship.upgraded, career.ship.crew) == ("frigate", upgraded, 2)
    assert [each.rig for each in career.prizes] == ["sloop"]


@pytest.mark.rule("GA-17")
def test_a_smaller_flagship_takes_only_what_fits_and_he_is_warned():
    career = Career(rig="brigantine", seamanship=4, sugar=60, stash=stash(COVE))
    career.set(prizes=[prize(), prize("frigate")])
    assert "berths only 40 men" in career.peril("command prize 1").words
    assert "reach your stash" in career.peril("command prize 2").words
    career.do("command prize 1")
    assert (career.ship.crew, career["sugar"], career["powder"]) == (2, 40, 10)
    assert career.prizes[0].store == store(sugar=20, powder=6)


@pytest.mark.rule("GA-18")
@pytest.mark.rule("GA-22")
@pytest.mark.rule("GA-23")
@pytest.mark.rule("GA-29")
@pytest.mark.rule("GA-75")
@pytest.mark.parametrize(
    ("rig", "strength", "holds", "magazine", "crews", "shots"),
    [
        ("sloop", 4, (40, 20), 10, (2, 4), 2),
        ("schooner", 6, (50, 25), 12, (3, 6), 3),
        ("brigantine", 8, (60, 30), 16, (4, 8), 4),
        ("frigate", 10, (80, 40), 22, (6, 12), 8),
        ("man-of-war", 12, (100, 50), 40, (8, 16), 10),
    ],
)
def test_each_class_has_the_rulebooks_limits(rig, strength, holds, magazine, crews, shots):
    broadsides = []
    for upgraded in (False, True):
        career = Career(rig=rig, upgraded=upgraded, sails=1, hull=1, crew=1, powder=0, gold=10**6)
        career.do(f"buy flour {holds[upgraded]}", f"buy powder {magazine}", "repair")
        career.do(f"hire crew {crews[upgraded] - 1}").wait(career.ready_on - career.day)
        assert (career.ship.sails, career.ship.hull) == (strength, strength)
        assert career.legal("buy") == career.legal("hire") == career.legal("repair") == []
        broadsides.append(sum("hull" in order for order in career.fights().legal("fire")))
    assert shots == broadsides[0] < broadsides[1]


@pytest.mark.rule("GA-18")
def test_with_no_sails_she_is_disabled_until_a_jury_rig_holds():
    career = Career(at=LANE, sails=0).do("sail nassau", jury_rig=[False, False, True])
    assert (career.date, career.ship.sails) == ((3, 6), 1)
    career = (
        Career(sails=1).fights(foe("warship", crew=2)).do("hold", enemy_shot=[1, 0], hit="sails")
    )
    assert "disabled" in career.refusal("run")
    assert "disabled" in career.refusal("board")


@pytest.mark.rule("GA-18")
def test_with_no_hull_she_sinks():
    career = Career(hull=1).fights().do("hold", enemy_shot=True, hit="hull", swim=True)
    assert career.logged == ["foundered", "ship-lost", "captured"]


@pytest.mark.rule("GA-19")
def test_an_upgrade_is_bought_in_nassau_or_made_at_the_haven():
    bought = Career().do("upgrade")
    made = Career(at=COVE, haven=haven(lumber=99, sailcloth=99)).do("upgrade")
    assert bought.gold < made.gold == 20_000
    assert max(made.haven.store.wares.values()) < 99
    for career in (bought, made):
        assert not career.ship.upgraded
        career.wait(career.ready_on - career.day)
        assert (career.ship.berths, career.ship.hold) == (4, 20)
        assert career.refusal("upgrade") == "She is already upgraded."
    assert "unload her first" in Career(sugar=21).refusal("upgrade")
    assert not Career(sugar=20).do("upgrade").can("buy flour 1")


@pytest.mark.rule("GA-20")
@pytest.mark.rule("GA-64")
def test_a_repair_takes_days_and_gold_or_men_and_materials():
    career = Career(sails=2, hull=2).do("repair")
    assert career.gold < 20_000
    assert career.ship.damage == (2, 2)
    assert career.wait(career.ready_on - career.day).ship.damage == (0, 0)

    def at_haven(pirates=1, **wares):
        return Career(at=COVE, sails=2, hull=2, haven=haven(pirates=pirates, **wares))

    assert "Land some pirates" in at_haven(0, lumber=50, sailcloth=50).refusal("repair")
    assert "Lumber" in at_haven(sailcloth=50).refusal("repair")
    assert "Sailcloth" in at_haven(lumber=50).refusal("repair")
    career = at_haven(lumber=50, sailcloth=50).do("repair")
    assert max(career.haven.store.wares.values()) < 50
    assert career.wait(career.ready_on - career.day).ship.damage == (0, 0)


@pytest.mark.rule("GA-21")
def test_a_missed_refit_costs_a_point_of_hull_for_good():
    career = Career().wait(90)
    assert "refit-due" in career.logged
    assert career.ship.hull == 4
    assert career.wait().ship.hull == 3
    assert career.refusal("repair") == "She is sound."
    assert career.do("refit").wait(20).ship.hull == 3


@pytest.mark.rule("GA-21")
@pytest.mark.parametrize("port", ["nassau", COVE])
def test_a_refit_in_time_puts_off_the_next(port):
    career = Career(at=port, haven=haven(lumber=50, sailcloth=50))
    career.set(refit_by=career.day).do("refit")
    done = career.ready_on
    assert (career.wait(20).ship.hull, career.ship.refit_by) == (4, done + 90)


@pytest.mark.rule("GA-22")
@pytest.mark.rule("GA-23")
def test_only_freight_fills_the_hold():
    career = Career(sugar=40, powder=0).do("buy powder 10")
    assert (
        career.refusal("buy flour 1")
        == career.refusal("buy powder 1")
        == "She has no room for more."
    )
    career.takes(find_jewels=True, find_item=True, item="ring")
    assert career.gold > 20_000 - 10 * PORT.buys["powder"]
    assert (career["jewels"] > 0, career["ring"], career["powder"]) == (True, 1, 10)
    assert not career.legal("take")
    assert not Career(upgraded=True, sugar=20).can("buy flour 1")


@pytest.mark.rule("GA-23")
def test_powder_is_looted_up_to_the_magazine():
    career = Career(powder=7).takes()
    assert career["powder"] == 10
    assert career.do("plunder")["powder"] == 10


@pytest.mark.rule("GA-24")
def test_the_havens_men_and_guns_are_freight_and_do_not_fight():
    kinds = "china flour goods lumber rum sailcloth prisoners spices sugar pirates cannon"
    assert set(FREIGHT) == set(kinds.split())
    assert all(not Career(**{kind: 40}).can("buy flour 1") for kind in kinds.split())
    career = Career(pirates=10, cannon=10, crew=1).fights()
    assert not career.can("fire hull 3")
    assert "captured" in career.boards().do("fight", boarding_answer=True).logged


@pytest.mark.rule("GA-43")
def test_only_nassau_buys():
    goods = {"prizes": [prize()], "sugar": 5, "ring": 1, "maps": [COVE]}
    for sale in (
        "sell prize 1",
        "sell sugar 5",
        "sell cargo",
        "sell ring 1",
        "sell treasure-map 1",
    ):
        career = Career(**goods).do(sale)
        assert career.gold > 20_000
        assert not career.can(sale)
    for elsewhere in (TOWN, COVE, LANE):
        assert not Career(at=elsewhere, haven=haven(), **goods).legal("sell")


@pytest.mark.rule("GA-43")
@pytest.mark.rule("GA-44")
@pytest.mark.rule("GA-80")
@pytest.mark.parametrize(
    ("order", "helped"),
    [("sell prize 1", True), ("sell china 10", True), ("launch schooner", True), ("repair", True),
     ("upgrade", True), ("sell ring 1", False), ("buy powder 1", False), ("buy cannon 1", False)],
)  # fmt: skip
def test_haggle_betters_prizes_cargo_ships_repairs_and_upgrades(order, helped):
    def gold(**captain):
        career = Career(prizes=[prize()], china=10, ring=1, hull=1, powder=0, seamanship=2)
        return career.set(**captain).do(order).gold

    assert (gold(haggle=5) > gold()) == helped
    assert gold(haggle=5, wounds=3) == gold()


@pytest.mark.rule("GA-39")
@pytest.mark.rule("GA-43")
def test_a_prizes_price_follows_her_class_kind_damage_and_cargo():
    def price(*rig, **kind):
        return -Career(prizes=[prize(*rig, **kind)]).offer("sell prize 1").gold

    assert max(price(sails=0), price(hull=1)) < price()
    assert price() < min(price("schooner"), price(upgraded=True), price(rum=5))


@pytest.mark.rule("GA-44")
def test_nassau_alone_sells_cannons_and_goods():
    career = Career().do("buy cannon 2", "buy lumber 5", "buy sailcloth 1")
    assert (career["cannon"], career["lumber"], career["sailcloth"]) == (2, 5, 1)
    assert not Career(at=COVE, haven=haven()).legal("buy")
    assert not Career(at=TOWN).legal("buy")
    assert "cannon" not in {*SEA.cargo, *SEA.items}
    assert not {"prisoners", "medicine"} & set(PORT.buys)


def test_the_best_haggler_makes_nothing_by_buying_and_selling():
    for ware in PORT.buys:
        career = Career(haggle=5, powder=0).do(f"buy {ware} 1", f"sell {ware} 1")
        assert career.gold < 20_000
    for rig in RIGS[:3]:
        career = Career(haggle=5, seamanship=3, rig=rig)
        assert career.offer(f"launch {rig}").gold > 0
        career.do("upgrade").wait(career.ready_on - career.day).do(f"launch {rig}")
        assert career.gold < 20_000


@pytest.mark.rule("GA-45")
@pytest.mark.rule("GA-75")
def test_the_tavern_hires_twenty_men_a_unit():
    assert [n * MEN_PER_UNIT for n in (4, 6, 15, 16, 28, 32)] == [80, 120, 300, 320, 560, 640]
    career = Career(rig="man-of-war", crew=2).do("hire crew 6")
    assert (career.ship.crew, career.events[-1].facts) == (8, {"men": 120})
    assert career.gold < 20_000


@pytest.mark.rule("GA-45")
def test_a_stake_is_doubled_or_lost_and_the_dice_are_put_away():
    stake = PORT.stakes[0]
    assert Career().do(f"gamble {stake}", gamble=True).gold == 20_000 + stake
    career = Career().do(*[f"gamble {stake}"] * PORT.throws, gamble=False)
    assert career.gold == 20_000 - stake * PORT.throws
    assert not career.legal("gamble")
    assert career.wait().legal("gamble")


@pytest.mark.rule("GA-76")
def test_pay_is_monthly_grows_with_the_crew_and_moves_loyalty():
    def paid(how, **given):
        career = Career(date=(3, 31), **given).do("wait 1", f"pay {how}")
        return 20_000 - career.gold, career.ship.loyalty

    gold, loyalty = zip(*map(paid, PORT.pay), strict=True)
    assert is_increasing(gold)
    assert is_increasing(loyalty)
    assert loyalty[0] < paid("fair")[1] == 3 < loyalty[-1]
    assert paid("fair", crew=1)[0] < paid("fair")[0]
    assert (paid("generous", loyalty=5)[1], paid("nothing", loyalty=1)[1]) == (5, 0)
    assert Career(scene=Payday(False), gold=0).legal() == ["pay nothing"]


@pytest.mark.rule("GA-76")
def test_losses_in_battle_shake_the_crew():
    assert Career().takes(lose_heart=True).ship.loyalty == 3
    career = Career(rig="brigantine").boards(foe(crew=2))
    career.do("fight", boarding_blow=True, boarding_answer=2, lose_heart=True)
    assert career.ship.loyalty == 2


@pytest.mark.rule("GA-77")
@pytest.mark.rule("GA-78")
def test_at_no_loyalty_the_crew_may_maroon_him():
    ashore = {"haven": haven(loyalty=5, rum=9), "stash": stash(jewels=2), "posted": "foreman"}
    career = Career(at="sargasso-sea", loyalty=1, aboard="spy", sugar=3, ring=1, **ashore)
    assert not career.wait(3).rolls("keep_order")
    assert len(career.set(loyalty=0).wait(3, keep_order=True).rolls("keep_order")) == 3
    career.do("wait 1", keep_order=False)
    (landing,) = (event for event in career.events_of(Logged) if event.entry == "cast-away")
    assert landing.facts == {"place": "Rum Hole"}
    assert career.trades == {"foreman": 0}
    assert career.haven == ashore["haven"]
    assert career.ship.store == store(jewels=2)  # from the stash, which he passed on his way


@pytest.mark.rule("GA-77")
def test_a_mutiny_in_nassau_leaves_him_there_to_begin_again():
    career = Career(loyalty=0, stash=stash(gold=9000)).do("wait 1", keep_order=False)
    assert {event.facts.get("place") for event in career.events_of(Logged)} == {None, "Nassau"}
    career.do("launch sloop")
    assert (career.in_nassau, career.ship.crew, career["powder"]) == (True, 2, 10)
    assert 0 < career.gold < 9000
    penniless = Career(loyalty=0).do("wait 1", keep_order=False)
    assert penniless.legal() == ["surrender 0"]


def test_work_that_is_abandoned_is_neither_done_nor_refunded():
    career = Career().do("upgrade")
    gold = career.gold
    assert career.peril("abandon").final
    career.do("abandon").wait(20)
    assert (career.gold, career.ship.upgraded, career.ship.hold) == (gold, False, 40)
