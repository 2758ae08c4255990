"""Check raids on towns, treasure hunts, agents and jobs."""

import pytest

from game.rules.career.data.enums import Building, Errand, Notable
from game.rules.career.data.tables import SHORE
from game.rules.career.land import sack
from game.rules.career.model.decisions import Jail
from game.rules.career.model.events import Clashed, Fired, Marched
from game.rules.career.model.state import Hostage, Job
from tests.career_positions import COVE, DEEP_COVE, LANE, TABLES, TOWN, Career, haven

IN = ("go west-sands", "go gull-point", "go wreck-beach")
OUT = ("go gull-point", "go west-sands", "go the-boats")


def man_of_war_career(**given):
    return Career(rig="man-of-war", upgraded=True, **given)


def known(career, town=TOWN):
    """Return the values of the facts known about a town, by topic."""
    return {str(topic): fact.value for topic, fact in career.known(town).items()}


@pytest.mark.rule("GA-48")
def test_off_a_town_he_may_patrol_attack_or_land_an_agent():
    orders = {"patrol 1", "raid", "spy", "assassinate governor"}
    assert orders <= set(Career(at=TOWN, aboard="spy assassin").legal())
    assert orders & set(Career(at=LANE, aboard="spy assassin").legal()) == {"patrol 1"}
    assert not Career(at=TOWN).can("dock")


@pytest.mark.rule("GA-48")
@pytest.mark.rule("GA-49")
def test_large_towns_are_richer_and_tougher():
    def reports(town):
        careers = (Career(at=town, aboard="spy", seed=seed) for seed in range(40))
        return [known(career.do("spy", spy=True), town) for career in careers]

    small, large = reports(TOWN), reports("havana")
    for topic in ("cannons", "garrison", "bank"):
        assert sum(town[topic] for town in small) < sum(town[topic] for town in large)
    assert {row for table in TABLES["cannons"] for row in table} == set(range(7))
    assert [size.name for size in SHORE.garrisons] == ["none", "small", "medium", "large"]


@pytest.mark.rule("GA-49")
def test_a_fact_is_true_until_it_expires_and_a_newer_replaces_it():
    career = Career(at=TOWN).knows(cannons=2)
    assert known(career.wait(20))["cannons"] == 2
    assert not known(career.wait())
    career = Career().raids(cannons=2).do("fire guns 1", harbour_shot=True)
    assert (known(career)["cannons"], len(career.facts)) == (1, 5)
    raid = Career().raids(garrison=2, bank=1250, heir=0).scene
    assert (raid.soldiers, raid.bank) == (SHORE.garrisons[2].soldiers, 1250)
    assert raid.at_home == ("governor",)
    assert known(Career().do("gossip havana"), "havana")


@pytest.mark.rule("GA-50")
@pytest.mark.rule("GA-87")
def test_a_spy_goes_in_past_the_guns_and_may_not_come_back():
    def spied(**forced):
        return Career(at="havana", aboard="spy").do("spy", cannons=6, **forced)

    career = spied(spy=True)
    assert set(known(career, "havana")) == {"cannons", "garrison", "bank", "governor", "heir"}
    assert not career.events_of(Fired)
    assert (spied(spy=False, agent_escapes=True).trades, spied(spy=False).facts) == ({"spy": 0}, ())
    assert spied(spy=False, agent_escapes=False).trades == {}
    assert "no Spy" in Career(at=TOWN).refusal("spy")


@pytest.mark.rule("GA-51")
def test_nobody_lands_until_the_last_gun_is_destroyed():
    career = Career().raids(cannons=3).do("fire guns 2", harbour_shot=True, first="them")
    assert [len(fired.shots) for fired in career.events_of(Fired)] == [3, 2]
    assert (career.scene.cannons, career["powder"], career.legal("land")) == (1, 8, [])
    assert career.do("fire guns 1", harbour_shot=True).legal("land") == ["land 2", "land 1"]


@pytest.mark.rule("GA-51")
def test_she_may_withdraw_from_the_guns_unless_disabled():
    assert Career().raids(cannons=1).do("withdraw", withdraw=True).scene is None
    career = Career(sails=1, powder=0).raids(cannons=1)
    career.do("withdraw", withdraw=False, battery_shot=True, hit="sails")
    assert career.legal() == ["strike"]
    assert isinstance(career.do("strike").scene, Jail)


@pytest.mark.rule("GA-52")
def test_the_party_is_up_to_sixteen_units_with_the_captain_and_drummer():
    career = man_of_war_career(aboard="drummer spy").raids(garrison=3)
    assert career.scene.party == 16
    hits = {"land_answer": 4, "specialist_wounded": True, "wound": 1}
    career.do("go the-quay", **hits, pick="drummer", captain_wounded=True)
    career.do("go the-quay", **hits, pick="spy", land_blow=False)
    assert (career.trades, career.captain.wounds) == ({"drummer": 1, "spy": 0}, 1)
    career.do("leave", lose_heart=True)
    assert (career.ship.crew, career.ship.loyalty) == (8, 2)


@pytest.mark.rule("GA-53")
def test_the_party_moves_a_space_a_round_and_fights_in_each():
    career = Career().raids()
    assert career.scene.space == "the-quay"
    assert set(career.scene.sites) == {"bank", "barracks", "mansion"}
    assert set(career.legal("go")) == {
        "go the-quay",
        "go market-square",
        "go net-alley",
        "go rope-alley",
    }
    career.do("go market-square", "go market-square", "go mill-street", land_blow=False)
    assert (len(career.events_of(Clashed)), career.scene.round) == (3, 3)
    assert career.refusal("go the-green") == "The garrison must be broken first."


@pytest.mark.rule("GA-54")
def test_the_garrison_breaks_only_beside_the_barracks():
    career = (
        man_of_war_career()
        .raids()
        .update_scene(soldiers=2, reinforced=3)
        .do("go the-quay", land_blow=True)
    )
    assert (career.scene.soldiers, career.scene.broken) == (3, False)
    (beside,) = sack.beside_barracks(career.state)
    career.update_scene(space=beside, soldiers=15).do(f"go {beside}", land_blow=False)
    assert career.scene.soldiers == 16
    career.update_scene(soldiers=2).do(f"go {beside}", land_blow=True)
    assert (career.scene.soldiers, career.scene.broken) == (0, True)
    assert not career.do("loot bank", "leave").events_of(Clashed)


@pytest.mark.rule("GA-55")
def test_the_soldiers_fight_on_when_their_commander_is_dead():
    career = man_of_war_career().raids()
    assert career.scene.commander.swordsmanship is not None
    assert career.scene.commander.tactics
    career.do("go the-quay", "go the-quay", land_blow=False, leader_wounded=True, wound=2)
    assert career.scene.commander.dead
    assert career.do("go the-quay", land_answer=1).scene.party == 15


@pytest.mark.rule("GA-56")
@pytest.mark.rule("GA-81")
def test_a_sack_pays_once():
    assert not Career().raids().legal("loot")
    career = Career(powder=0).raids(garrison=0, bank=2000)
    career.do(*(f"loot {building}" for building in Building))
    assert career.gold == 22_000
    assert min(career["powder"], career["jewels"]) > 0
    assert not career.legal("loot")
    career.do(*(f"burn {building}" for building in Building))
    assert career.legal() == ["leave"]
    captain = career.do("leave").captain
    assert min(captain.xp, captain.renown) > 0
    again = career.do("raid", "land 2", "loot bank", "burn bank", "leave")
    assert (again.gold, again.captain.xp) == (22_000, captain.xp)
    assert not known(again.wait(30))


@pytest.mark.rule("GA-57")
def test_leaving_takes_a_round_at_the_entrance():
    career = Career().raids().do("go market-square")
    assert "Fight back to" in career.refusal("leave")
    career.do("go the-quay").do("leave")
    assert (len(career.events_of(Clashed)), career.scene) == (1, None)


@pytest.mark.rule("GA-57")
def test_with_the_party_gone_captain_and_drummer_are_taken():
    career = Career(aboard="drummer").raids().do("leave", land_answer=True)
    assert (career.scene, career.trades) == (Jail(TOWN), {})


@pytest.mark.rule("GA-58")
def test_each_map_names_a_cove_and_is_used_up_or_sold():
    career = Career(maps=[COVE] * 20).takes(find_item=True, item="treasure-map", pick=DEEP_COVE)
    assert career.ship.store.maps == (*[COVE] * 20, DEEP_COVE)
    assert not Career(at=COVE, maps=[DEEP_COVE]).legal("hunt")
    assert not Career(maps=[COVE]).do("sell treasure-map 1").set(at=COVE).legal("hunt")
    career = Career().hunts().set(maps=[COVE, DEEP_COVE, COVE]).do(*IN, *OUT, item="ring")
    assert sorted(career.ship.store.maps) == [COVE, DEEP_COVE]


@pytest.mark.rule("GA-59")
@pytest.mark.rule("GA-60")
@pytest.mark.rule("GA-06")
def test_three_spaces_in_is_six_rounds():
    assert man_of_war_career(at=DEEP_COVE, maps=[DEEP_COVE]).legal("hunt")[0] == "hunt 15"
    assert "must stay aboard" in Career(at=COVE, maps=[COVE], crew=1).refusal("hunt 1")
    career = Career().hunts()
    assert not career.can("go gull-point")
    career.do(*IN, item="ring")
    assert (career.gold, career.can("leave")) == (20_000, False)
    career = Career().hunts().do(*IN, *OUT, item="ring")
    assert (len(career.events_of(Marched)), len(career.rolls("ambush"))) == (6, 5)
    assert (career.date, career.scene, career["treasure-map"], career["ring"]) == (
        (3, 2),
        None,
        0,
        1,
    )
    assert (career.gold > 20_000, career.captain.xp > 0) == (True, True)


@pytest.mark.rule("GA-59")
@pytest.mark.rule("GA-60")
def test_an_ambush_bars_the_way_and_its_losses_are_not_made_good():
    career = Career(rig="brigantine", aboard="native-guide spy").hunts().do(IN[0], ambush=True)
    assert not career.legal("go")
    hurt = {"specialist_wounded": True, "wound": 1, "pick": "native-guide"}
    career.update_scene(warriors=2).do("fight", land_blow=True, land_answer=2, **hurt)
    assert (career.scene.party, career.trades["native-guide"]) == (1, 1)
    career.do("go the-boats", lose_heart=True)
    assert (career.ship.crew, career.ship.loyalty, career["treasure-map"]) == (2, 2, 1)


@pytest.mark.rule("GA-60")
def test_a_captain_left_alone_loses_the_chest_and_keeps_the_map():
    def routed(reach_boats):
        career = Career().hunts().do(*IN).do(OUT[0], ambush=True)
        return career.do("fight", land_answer=True, reach_boats=reach_boats)

    assert routed(False).ending.fate == "killed"
    assert (routed(True).gold, routed(True)["treasure-map"]) == (20_000, 1)


@pytest.mark.rule("GA-90")
@pytest.mark.rule("GA-99")
@pytest.mark.parametrize("who", ["governor", "heir"])
def test_an_assassin_kills_or_abducts(who):
    def sent(errand, home=1, **forced):
        career = Career(at=TOWN, aboard="assassin", haven=haven())
        return career.do(f"{errand} {who}", **{who: home, "assassin": True, **forced})

    assert (sent("assassinate").banned, sent("assassinate").events_of(Fired)) == (("france",), [])
    assert (sent("kidnap").hostages, sent("kidnap").banned) == ((Hostage(who, TOWN),), ())
    assert "not at home" in sent("kidnap").refusal(f"kidnap {who}")
    assert sent("kidnap", home=0).logged == ["not-at-home"]
    assert sent("kidnap", assassin=False, agent_escapes=False).trades == {}
    assert "no haven" in Career(at=TOWN, aboard="assassin").refusal(f"kidnap {who}")


@pytest.mark.rule("GA-94")
@pytest.mark.rule("GA-82")
@pytest.mark.rule("GA-81")
def test_one_job_at_a_time_for_the_infamous():
    assert "Infamy 4 or more" in Career(infamy=3).refusal("ask")
    career = Career(date=(3, 1), infamy=4).do("ask", "accept", errand="assassinate")
    assert all((career.job.target, career.job.town, career.job.reward))
    assert career.refusal("ask") == "One job at a time."
    career.wait(14).set(infamy=4)
    assert (career.date, bool(career.job)) == ((3, 15), True)
    career.wait()
    assert (career.job, career.captain.infamy, career.gold) == (None, 3, 20_000)


@pytest.mark.rule("GA-94")
@pytest.mark.parametrize("errand", [Errand.KIDNAP, Errand.ASSASSINATE])
def test_a_job_pays_for_the_right_mark_only(errand):
    def done(who, due):
        career = Career(haven=haven(), job=Job(errand, TOWN, Notable.HEIR, 900, due))
        return career.raids(garrison=0).do(f"{errand} {who}")

    assert (done("heir", 70).gold, done("heir", 70).job) == (20_900, None)
    assert done("governor", 70).gold == done("heir", None).gold == 20_000


@pytest.mark.rule("GA-95")
def test_passengers_are_paid_for_at_their_town():
    career = Career(infamy=5).do("ask", "accept", errand="smuggle", pick="havana")
    reward = career.job.reward
    assert career.do("sail charleston").gold == 20_000
    assert (career.do("sail havana").gold, career.job) == (20_000 + reward, None)


@pytest.mark.rule("GA-60")
def test_the_treasure_lies_where_it_lay_on_the_last_landing():
    career, spots = Career(at=COVE, maps=[COVE]), set()
    for _ in range(6):
        spots.add(career.do("hunt 1").scene.spot)
        career.do("leave").wait()
    assert len(spots) == 1


@pytest.mark.rule("GA-58")
def test_any_one_map_can_be_sold():
    career = Career(maps=[COVE, DEEP_COVE]).do(f"sell-map {COVE}")
    assert career.ship.store.maps == (DEEP_COVE,) and career.gold > 20_000


@pytest.mark.rule("GA-96")
def test_a_hostage_is_not_at_home_as_well():
    career = Career(at=TOWN, aboard="assassin", haven=haven())
    career.do("kidnap governor", governor=1, assassin=True).set(facts=[])
    assert len(career.do("kidnap governor", governor=1, assassin=True).hostages) == 1
