"""Check the haven, its sieges and farm, the stash, hostages and castaways."""

import pytest

from game.rules.career.data.enums import Notable
from game.rules.career.model.decisions import Assault, Jail, Payday
from game.rules.career.model.events import Logged
from game.rules.career.model.state import Hostage
from tests.career_positions import (
    COVE,
    DEEP_COVE,
    LANE,
    TOWN,
    Career,
    haven,
    man,
    prize,
    stash,
    store,
)


def besieged(rig="sloop", consort=False, at=LANE, pirates=8, given=None, **wares):
    """Return a career whose haven has just been attacked by warships."""
    career = Career(at=at, haven=haven(DEEP_COVE, pirates, discovered=True, **wares), **given or {})
    return career.wait(siege=True, rig=rig, consort=consort)


@pytest.mark.rule("GA-61")
@pytest.mark.parametrize("cove", [COVE, DEEP_COVE])
def test_a_haven_takes_lumber_and_days(cove):
    assert "Lumber" in Career(at=cove).refusal("found")
    assert not Career(lumber=40).can("found")
    career = Career(at=cove, lumber=40).do("found")
    assert career["lumber"] < 40
    career.wait(career.haven.ready_on - career.day - 1)
    assert career.legal("store") == career.legal("settle") == career.legal("found") == []
    assert career.wait().can("settle crew 1")


@pytest.mark.rule("GA-61")
@pytest.mark.rule("GA-62")
def test_the_haven_can_be_moved_and_there_is_never_a_second():
    old = haven(pirates=7, discovered=True, farm=True, rum=9)
    new = Career(at=DEEP_COVE, lumber=40, haven=old).do("found").haven
    assert (new.cove, new.pirates, new.store) == (DEEP_COVE, 7, old.store)
    assert (new.discovered, new.farm_on) == (False, None)


@pytest.mark.rule("GA-63")
@pytest.mark.parametrize("ware", ["sugar", "powder", "gold", "jewels", "ring", "cannon"])
def test_the_haven_stores_anything_without_limit(ware):
    career = Career(at=COVE, haven=haven(**{ware: 5000}), **{ware: 10}).do(f"store {ware} 10")
    assert (career[ware], career.haven.store[ware]) == (0, 5010)
    assert career.do(career.legal("fetch")[-1])[ware] == {
        "sugar": 40,
        "cannon": 40,
        "powder": 10,
    }.get(ware, 5010)


@pytest.mark.rule("GA-64")
@pytest.mark.rule("GA-96")
def test_thirty_two_units_and_two_governors_at_most():
    career = Career(at=COVE, haven=haven(pirates=30), pirates=3).do(
        "settle crew 1", "settle pirates 1"
    )
    assert (career.haven.pirates, career.ship.crew, career["pirates"]) == (32, 1, 2)
    assert "640 men at most" in career.refusal("settle pirates 1")
    assert career.do("embark crew 1").ship.crew == 2
    for full, free in (("governor", "heir"), ("heir", "governor")):
        career = Career(at=TOWN, aboard="assassin", haven=haven())
        career.set(hostages=[Hostage(Notable(full), "havana", aboard=False)] * 2)
        assert "no room" in career.refusal(f"kidnap {full}")
        assert career.can(f"kidnap {free}")


@pytest.mark.rule("GA-64")
@pytest.mark.rule("GA-87")
def test_a_specialist_works_where_he_is_stationed():
    career = Career(at=COVE, haven=haven(), aboard="spy").do("post spy")
    assert not career.set(at=TOWN).can("spy")
    assert career.set(at=COVE).do("recall spy").set(at=TOWN).can("spy")
    assert not Career(at=TOWN, specialists=[man("spy", wounds=3)]).can("spy")
    assert Career(at=TOWN, specialists=[man("spy", wounds=2)]).can("spy")


@pytest.mark.rule("GA-65")
def test_warships_come_only_once_it_is_discovered():
    career = Career(at=COVE, lumber=40).do("found").set(at=LANE).wait(30, siege=True)
    assert (career.haven.discovered, career.rolls("siege")) == (False, [])
    assert career.wait(7, discovery=True).haven.discovered
    assert "discovered" in career.logged
    assert "besieged" in career.wait(siege=True).logged


@pytest.mark.rule("GA-66")
def test_the_marines_land_when_no_gun_is_left_and_spares_replace_them():
    career = besieged("frigate", cannon=8, powder=9)
    assert career.legal("fire")[0] == "fire hull 6"
    career.do("fire hull 6", haven_shot=[1, 1, 0], siege_shot=5, first="us")
    assert (career.haven.store["powder"], career.enemy.hull, career.scene.guns) == (3, 8, 1)
    assert isinstance(career.do("hold", siege_shot=1).scene, Assault)
    assert career.haven.guns == 2
    assert besieged(cannon=2).refusal("fire hull 1") == "The haven has no powder."
    sunk = besieged(cannon=4, powder=4).do("fire hull 4", haven_shot=True)
    assert (sunk.scene, sunk.haven.pirates) == (None, 8)


@pytest.mark.rule("GA-66")
@pytest.mark.rule("GA-67")
@pytest.mark.parametrize(
    ("rig", "marines"),
    [("sloop", 3), ("schooner", 5), ("brigantine", 7), ("frigate", 10), ("man-of-war", 14)],
)
def test_marines_come_by_the_shipload_and_are_never_reinforced(rig, marines):
    assert besieged(rig).scene.attackers == marines
    career = besieged(rig, consort=True)
    assert career.scene.attackers == 2 * marines
    commander = career.scene.commander
    assert (commander.wounds, commander.swordsmanship > 0, commander.tactics > 0) == (0, True, True)
    assert career.do("fight", "fight", land_blow=1).scene.attackers == 2 * marines - 2


@pytest.mark.rule("GA-68")
def test_marines_fight_on_leaderless_and_their_commander_falls_with_the_last():
    career = besieged().do("fight", "fight", land_blow=False, leader_wounded=True, wound=2)
    assert career.scene.commander.dead
    assert career.do("fight", land_blow=False, land_answer=1).haven.pirates == 7
    career = besieged().do("fight", land_blow=True)
    assert career.logged[:2] == ["leader-wounded", "haven-held"]
    assert (career.events_of(Logged)[0].facts, career.scene) == ({"health": "dead"}, None)


@pytest.mark.rule("GA-69")
@pytest.mark.rule("GA-73")
def test_a_haven_burned_in_his_absence():
    given = {"stash": stash(gold=700), "posted": "foreman", "aboard": "spy", "lumber": 40}
    career = besieged(pirates=1, gold=900, given=given)
    ship = career.ship
    career.do("fight", land_answer=True, land_blow=False)
    assert (career.haven, career.ship, career.stash) == (None, ship, given["stash"])
    assert career.trades == {"spy": 0}
    assert "marines know this cove" in career.set(at=DEEP_COVE).refusal("found")


@pytest.mark.rule("GA-69")
@pytest.mark.rule("GA-86")
@pytest.mark.parametrize("keys", [0, 2])
def test_a_haven_burned_around_him_takes_him_and_his_ship(keys):
    career = besieged(at=DEEP_COVE, pirates=1, skeleton_key=keys, given={"aboard": "spy"})
    career.do("fight", land_answer=True, land_blow=False)
    assert isinstance(career.scene, Jail)
    assert (career.trades, career.ship.hull, career["skeleton-key"]) == ({}, 0, bool(keys))


@pytest.mark.rule("GA-70")
def test_warriors_wound_specialists_and_may_destroy_it_without_barring_the_cove():
    career = Career(haven=haven(pirates=3), posted="foreman").wait(interior=True)
    blow = {
        "land_blow": 0,
        "land_answer": 1,
        "specialist_wounded": 1,
        "pick": "foreman",
        "wound": 2,
    }
    assert career.do("fight", **blow).trades == {"foreman": 2}
    assert career.do("fight", **blow).trades == {}
    assert (career.do("fight", **blow).haven, career.burned) == (None, ())
    assert Career(haven=haven(pirates=0)).wait(interior=True).haven is None


@pytest.mark.rule("GA-71")
def test_a_farm_needs_a_finished_haven_a_foreman_men_lumber_and_days():
    def farmer(aboard="foreman", lumber=40, **site):
        return Career(at=COVE, haven=haven(**site), aboard=aboard, lumber=lumber)

    assert not farmer(ready_on=99).can("plant")
    assert "Foreman" in farmer(aboard="").refusal("plant")
    assert "pirates" in farmer(pirates=0).refusal("plant")
    assert "Lumber" in farmer(lumber=0).refusal("plant")
    career = farmer(pirates=10).do("plant")
    assert (career["lumber"] < 40, career.can("plant")) == (True, False)
    assert "rum-sold" not in career.wait(career.haven.farm_on - career.day - 1).logged
    assert "rum-sold" in career.wait(7).logged


@pytest.mark.rule("GA-72")
@pytest.mark.parametrize(
    ("pirates", "foreman", "nassau_open", "weeks"),
    [(10, (2, True), True, 2), (9, (0, True), True, 0), (10, (3, True), True, 0),
     (10, (0, False), True, 0), (10, (0, True), False, 0)],
)  # fmt: skip
def test_the_farm_pays_weekly_while_it_is_worked(pirates, foreman, nassau_open, weeks):
    career = Career(at=LANE, haven=haven(pirates=pirates, farm=True), nassau_open=nassau_open)
    career.set(specialists=[man("foreman", *foreman)]).wait(14)
    assert career.logged.count("rum-sold") == weeks
    assert bool(career.haven.store["gold"]) == bool(weeks)
    career.set(haven=haven(pirates=10, farm=True), specialists=[man("foreman", 0, True)])
    assert ("rum-sold" in career.wait(7).logged) == nassau_open


@pytest.mark.rule("GA-73")
def test_one_free_stash_from_the_first_day_that_can_be_moved():
    career = Career(date=(1, 1)).do(f"stash {COVE}")
    assert (career.gold, career.stash.cove, career.legal("stash")) == (20_000, COVE, [])
    career.set(at=COVE, date=(3, 2), jewels=900, ring=1, sugar=1, lumber=30)
    assert {order.split()[1] for order in career.legal("bury")} == {"gold", "jewels", "ring"}
    assert career.refusal("found") == "The stash is here."
    career.do("bury jewels 900", "lift").set(at=DEEP_COVE).do(f"stash {DEEP_COVE}")
    assert (career.stash.cove, career["jewels"]) == (DEEP_COVE, 900)
    assert Career(at=COVE, haven=haven()).refusal(f"stash {COVE}") == "The haven is here."


@pytest.mark.rule("GA-74")
def test_he_must_be_at_the_stash_to_use_it():
    away = Career(at=DEEP_COVE, stash=stash(COVE, gold=500))
    assert away.legal("bury") == away.legal("dig") == away.legal("lift") == []
    career = away.set(at=COVE).do("dig gold 500", "bury gold 100")
    assert (career.gold, career.stash.store) == (20_400, store(gold=100))


@pytest.mark.rule("GA-78")
def test_the_haven_has_its_own_pay_and_loyalty():
    career = Career(date=(3, 31), haven=haven(gold=5000)).do("wait 1", "pay fair", "pay nothing")
    assert career.haven.loyalty < career.ship.loyalty == 3
    rich, poor = (Career(scene=Payday(True), haven=haven(gold=n)).do("pay fair") for n in (5000, 1))
    assert rich.gold == 20_000
    assert 5000 - rich.haven.store["gold"] == 20_001 - poor.gold > 1
    career = besieged(pirates=4).do("fight", land_blow=True, land_answer=3, lose_heart=True)
    assert (career.haven.loyalty, career.ship.loyalty) == (2, 3)


@pytest.mark.rule("GA-78")
@pytest.mark.parametrize("at", [LANE, COVE])
def test_a_mutiny_at_the_haven_takes_all_that_is_there(at):
    career = Career(at=at, haven=haven(loyalty=0, rum=5), posted="foreman", aboard="spy")
    assert len(career.wait(2, keep_order=True).rolls("keep_order")) == 2
    career.do("wait 1", keep_order=False)
    assert (career.haven.pirates, career.haven.store) == (0, store())
    assert (career.trades, career.ship.hull) == (({"spy": 0}, 4) if at == LANE else ({}, 0))


@pytest.mark.rule("GA-96")
@pytest.mark.rule("GA-81")
@pytest.mark.rule("GA-79")
@pytest.mark.parametrize("who", list(Notable))
@pytest.mark.parametrize("fate", ["held", "ransomed", "died", "escaped"])
def test_a_hostage_is_held_until_ransom_death_or_escape(who, fate):
    career = Career(haven=haven(), hostages=[Hostage(who, TOWN)])
    assert career.wait(7, hostage=fate).hostages  # nothing befalls one who is still aboard
    career.do(f"sail {COVE}").wait(7, hostage=fate)
    assert bool(career.hostages) == (fate == "held")
    gains = (career.haven.store["gold"], career.captain.xp, career.captain.renown)
    assert [gain > 0 for gain in gains] == [fate == "ransomed"] * 3


@pytest.mark.rule("GA-73")
def test_a_castaway_leaves_most_of_a_rich_stash_buried():
    career = Career(at=LANE, loyalty=0, stash=stash(gold=40_000)).wait(keep_order=False)
    assert career.stash.store.wealth > 35_000 and career.wealth == 40_000
    assert career.can("launch sloop")


def test_a_castaway_can_command_his_own_prize():
    career = Career(at=LANE, loyalty=0, prizes=[prize()]).wait(keep_order=False)
    assert career.do("command prize 1").ship.name == "Prize" and career.ship.crew == 2


@pytest.mark.rule("GA-40")
def test_a_prize_can_leave_only_her_materials_at_the_haven():
    career = Career(haven=haven()).takes(cargo=["lumber", "china"]).do("send materials")
    assert career.haven.store.held() == ["lumber"] and "china" in career.prizes[0].store.held()
