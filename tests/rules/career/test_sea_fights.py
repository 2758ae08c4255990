"""Check sightings, gunnery, boarding and the spoils."""

import pytest

from game.rules.career.combat import boarding, spoils
from game.rules.career.data.enums import Ware
from game.rules.career.data.tables import SEA
from game.rules.career.model.decisions import Boarding, Fight, Jail, Spoils
from game.rules.career.model.events import Fired
from game.rules.career.model.ships import Officer
from tests.career_positions import COVE, FAR_COVE, LANE, TOWN, Career, foe, haven, prize, store


def warship(rig="sloop", **fields):
    return foe("warship", rig, **fields)


def shots(career, by):
    """Return the number of shots in each volley that this side fired."""
    return [len(fired.shots) for fired in career.events_of(Fired) if fired.by == by]


@pytest.mark.rule("GA-25")
def test_the_lookout_is_daily_and_sees_more_off_a_large_town():
    small, large = (Career(at=town).do("patrol 1", "patrol 1") for town in (TOWN, "havana"))
    for calling in ("merchant", "warship"):
        assert len(small.rolls(calling)) == 2
        assert small.rolls(calling)[0].percent < large.rolls(calling)[0].percent
    assert not Career().wait().rolls("merchant")


@pytest.mark.rule("GA-26")
@pytest.mark.rule("GA-27")
@pytest.mark.rule("GA-31")
@pytest.mark.parametrize(
    ("rig", "strength", "crews", "powder", "guns"),
    [("sloop", 4, (2, 4), 10, 2), ("schooner", 6, (3, 6), 12, 3), ("brigantine", 8, (4, 8), 16, 4),
     ("frigate", 10, (6, 12), 20, 8), ("man-of-war", 12, (8, 16), 40, 10)],
)  # fmt: skip
def test_an_enemy_starts_whole_and_fires_all_she_can(rig, strength, crews, powder, guns):
    for calling, crew in zip(("merchant", "warship"), crews, strict=True):
        career = Career(at="havana").do("patrol 1", rig=rig, **{calling: True})
        her = career.enemy
        assert (her.sails, her.hull, her.crew, her.master.wounds) == (strength, strength, crew, 0)
    career.do("attack", *["hold"] * 9)
    full, rest = divmod(powder, guns)
    assert shots(career, 0) == [guns] * full + [rest] * bool(rest)


@pytest.mark.rule("GA-26")
def test_her_captains_seamanship_is_set_on_sight_and_his_sword_on_boarding():
    career = Career(at="havana").do("patrol 1", warship=True)
    master = career.enemy.master
    assert (master.seamanship > 0, master.swordsmanship) == (True, None)
    boarded = career.do("attack", "board", grapple=True).enemy.master
    assert boarded.seamanship == master.seamanship
    assert boarded.swordsmanship in range(6)


@pytest.mark.rule("GA-27")
def test_what_may_be_met():
    merchants = {rig for sea in SEA.waters.values() for rig in sea.merchants}
    warships = {rig for sea in SEA.waters.values() for rig in sea.warships}
    assert (len(merchants), merchants - warships) == (6, {"fluyt"})
    pair = Career(at="havana").do("patrol 1", warship=True, consort=True).scene.foes
    assert (len(pair), pair[0].rig) == (2, pair[1].rig)
    her = Career(at="havana").do("patrol 1", merchant=True, treasure_ship=True).enemy
    assert (her.calling, her.rig) == ("treasure", "man-of-war")
    assert Career().takes(her).gold > Career().takes(foe(rig="man-of-war")).gold


@pytest.mark.rule("GA-28")
@pytest.mark.parametrize("calling", ["merchant", "warship"])
def test_the_sides_part_after_ten_rounds(calling):
    career = Career().fights(foe(calling)).do(*["hold"] * 9)
    assert isinstance(career.scene, Fight)
    assert career.do("hold").scene is None


@pytest.mark.rule("GA-28")
def test_the_firing_order_is_drawn_and_a_ship_sunk_first_does_not_fire():
    def order(seed):
        career = Career(seed=seed).fights(warship(), warship())
        career.do("fire hull 1 consort", shot=True)
        assert [ship.hull for ship in career.scene.foes] == [4, 3]
        return tuple(fired.by for fired in career.events_of(Fired))

    assert len({order(seed) for seed in range(40)}) == 6
    assert not shots(Career().fights(warship(hull=1)).do("fire hull 1", shot=True, first="us"), 0)


@pytest.mark.rule("GA-29")
@pytest.mark.rule("GA-30")
def test_each_shot_burns_a_powder():
    career = Career(rig="brigantine").fights().do(*["fire hull 4"] * 4, shot=False)
    assert (career["powder"], career.refusal("fire hull 1")) == (0, "Your ship has no powder.")
    career.set(powder=3)
    assert (career.can("fire hull 4"), career.can("fire hull 3")) == (False, True)
    assert career.do("fire hull 1", shot=False)["powder"] == 2


@pytest.mark.rule("GA-30")
@pytest.mark.parametrize(
    ("rig", "crew", "fires"),
    [("brigantine", 2, True), ("brigantine", 1, False), ("schooner", 2, True),
     ("schooner", 1, False), ("sloop", 1, True)],
)  # fmt: skip
def test_guns_need_half_the_crew(rig, crew, fires):
    assert Career(rig=rig, crew=crew).fights().can("fire hull 1") == fires


@pytest.mark.rule("GA-30")
@pytest.mark.rule("GA-34")
def test_an_enemy_is_silenced_captured_or_sunk():
    assert shots(Career().fights(warship("man-of-war", crew=8)).do("hold"), 0) == [10]
    assert shots(Career().fights(warship("man-of-war", crew=7)).do("hold"), 0) == []
    career = Career().fights(warship("man-of-war", crew=1))
    assert isinstance(career.do("fire crew 1", shot=True, grape="crew").scene, Spoils)
    career = Career().fights(foe(hull=1)).do("fire hull 1", shot=True, find_item=True)
    assert (career.scene, career.ship.store) == (None, store(gold=20_000, powder=9))


@pytest.mark.rule("GA-30")
def test_no_gun_fires_during_a_boarding():
    career = Career().boards(warship(), warship())
    assert not career.legal("fire")
    assert not career.do("fight", boarding_blow=False).events_of(Fired)


@pytest.mark.rule("GA-32")
def test_merchants_always_flee_and_warships_never():
    assert len(Career().fights().do("hold", "hold").rolls("escape")) == 2
    assert not Career().fights(warship()).do("hold").rolls("escape")
    assert not Career().fights(foe(sails=0)).do("hold").rolls("escape")
    career = Career(renown=20).fights().do("hold", escape=True)
    assert (career.scene, career.captain.infamy) == (None, 1)


@pytest.mark.rule("GA-32")
def test_he_may_run_unless_disabled():
    assert Career().fights(warship()).do("run", run=True).scene is None
    assert Career().fights(warship()).do("run", run=False).scene.round == 1
    assert not Career(sails=0).fights(warship()).can("run")
    assert not Career(sails=0).sights(warship()).can("evade")


@pytest.mark.rule("GA-33")
def test_a_merchant_may_strike_unfought():
    career = Career().sights().do("chase", overawe=True)
    assert isinstance(career.scene, Spoils)
    assert not career.events_of(Fired)
    assert not Career().sights(warship()).can("chase")


@pytest.mark.rule("GA-34")
@pytest.mark.rule("GA-83")
def test_shot_disables_her_and_wounds_or_kills_her_captain():
    career = Career().fights(foe(sails=2)).do("fire sails 2", shot=True)
    assert (career.enemy.sails, career.logged) == (0, ["disabled-her"])
    hurt = {"shot": True, "grape": "captain", "wound": 2}
    assert career.do("fire crew 1", **hurt).enemy.master.wounds == 2
    assert career.do("fire crew 1", **hurt).enemy.master.dead


@pytest.mark.rule("GA-35")
def test_getting_alongside_is_an_attempt():
    assert isinstance(Career().fights().do("board", grapple=True).scene, Boarding)
    assert isinstance(Career().fights().do("board", grapple=False).scene, Fight)
    assert (
        Career().fights(foe(rig="fluyt")).odds("board").percent
        > Career().fights().odds("board").percent
    )


@pytest.mark.rule("GA-36")
def test_a_melee_costs_men_and_wounds_leaders():
    career = Career(rig="brigantine").boards(foe(rig="brigantine"))
    career.do(
        "lead", boarding_blow=2, boarding_answer=1, captain_wounded=1, leader_wounded=1, wound=1
    )
    assert (career.ship.crew, career.enemy.crew) == (3, 2)
    assert (career.captain.wounds, career.enemy.master.wounds) == (1, 1)
    assert isinstance(career.do("fight", boarding_blow=1, **{"yield": True}).scene, Spoils)
    stubborn = Career().boards(warship()).do("fight", boarding_blow=1, **{"yield": True})
    assert isinstance(stubborn.scene, Boarding)


@pytest.mark.rule("GA-36")
def test_cutting_loose_needs_a_roll_only_from_a_warship():
    assert Career().boards().do("cut-loose", cut_loose=False).scene is None
    assert Career().boards(warship()).do("cut-loose", cut_loose=True).scene is None
    assert Career().boards(warship()).do("cut-loose", cut_loose=False, boarding_blow=0).scene


@pytest.mark.rule("GA-37")
@pytest.mark.rule("GA-87")
@pytest.mark.parametrize("how", ["hold", "fight"])
def test_with_no_crew_left_he_is_taken_and_his_specialists_hang(how):
    career = Career(crew=1, aboard="spy", posted="foreman", haven=haven())
    (career.fights if how == "hold" else career.boards)(warship())
    career.do(how, enemy_shot=True, hit="crew", boarding_answer=True)
    assert isinstance(career.scene, Jail)
    assert (career.trades, career.gold) == ({"foreman": 0}, 0)


@pytest.mark.rule("GA-38")
@pytest.mark.rule("GA-40")
def test_three_prizes_at_most_and_somebody_to_unload():
    career = Career(prizes=[prize()] * 3).takes()
    assert "3 prizes already wait" in career.refusal("send")
    assert career.captain.xp > 0
    assert "Nobody is at the haven" in Career(haven=haven(pirates=0)).takes().refusal("send haven")
    career = Career(haven=haven(FAR_COVE, pirates=1)).takes(cargo="rum")
    rum = career.enemy.store[Ware.RUM]
    career.do("send haven")
    assert career.haven.store == store(rum=rum) != store()
    assert career.prizes[0].store.held() == ["powder"]


@pytest.mark.rule("GA-39")
@pytest.mark.parametrize("calling", ["merchant", "warship"])
def test_a_prize_waits_in_nassau_as_she_was_taken(calling):
    career = Career(seamanship=2).takes(foe(calling, "schooner", sails=2, hull=3))
    cargo = career.enemy.store
    (her,) = career.do("send").prizes
    assert (her.rig, her.sails, her.hull, her.store) == ("schooner", 2, 3, cargo)
    assert (her.upgraded, career.date, career.ship.crew) == (calling == "warship", (3, 2), 2)
    assert career.do("sail nassau").can("sell prize 1")


@pytest.mark.rule("GA-41")
@pytest.mark.rule("GA-75")
@pytest.mark.rule("GA-91")
def test_what_a_capture_yields():
    career = Career(crew=1, powder=0).sights()
    finds = {"find_item": True, "item": "compass", "find_specialist": True, "pick": "surgeon"}
    career.do("chase", "take rum", "press", "question", overawe=1, cargo="rum", question=1, **finds)
    assert career["rum"] > 0
    assert (career["powder"], career["compass"], career.ship.crew) == (10, 1, 2)
    assert career.trades == {"surgeon": 0}
    assert career.facts
    assert not career.can("question")
    assert not {"press", "question"} & set(Career(crew=1).takes(warship()).legal())


@pytest.mark.rule("GA-42")
@pytest.mark.rule("GA-75")
def test_prisoners_are_sold_pressed_or_freed():
    career = Career().takes(cargo="prisoners")
    xp = career.captain.xp
    assert career.do("liberate").captain.xp > xp
    assert not career.can("liberate")
    assert Career().takes(cargo="prisoners").do("take prisoners")["prisoners"] > 0
    assert Career(prisoners=5).do("sell prisoners 5").gold > 20_000
    career = Career(prisoners=5, crew=1).do("enlist")
    assert (career.ship.crew, career["prisoners"]) == (2, 4)
    career.set(at=COVE, haven=haven(pirates=0)).do("settle prisoners 2")
    assert (career.haven.pirates, career["prisoners"]) == (2, 2)


@pytest.mark.rule("GA-42")
def test_prisoners_are_freed_only_once_wherever_they_are_held():
    for port in ("nassau", COVE):
        career = Career(at=port, prisoners=2, prizes=[prize(prisoners=3)], haven=haven(prisoners=3))
        assert career.do("free").captain.xp == Career(prisoners=5).do("free").captain.xp > 0
        assert not career.can("free")


@pytest.mark.rule("GA-98")
@pytest.mark.parametrize(("legend", "way_out"), [("kraken", "run"), ("ghost", "pray")])
def test_the_legends_are_events_fought_at_sea(legend, way_out):
    def met():
        career = Career(at=LANE, xp=20_000).wait(happening=True, incident=legend)
        return career.do("choose pass")

    assert isinstance(met().scene, Fight)
    assert met().enemy.calling == legend
    assert met().do(way_out, flee_kraken=True, banish=True).scene is None
    slain = met().fights(foe(legend, hull=1)).do("fire hull 1", shot=True)
    assert (slain.scene, slain.gold > 20_000) == (None, True)
    sunk = met().set(hull=1).do("hold", enemy_shot=True, hit="hull", swim=True)
    assert sunk.scene.cause == "beached"


def test_the_forecast_of_a_boarding_is_how_boardings_go():
    her, won = warship(crew=2), 0
    for seed in range(200):
        career = Career(seed=seed).boards(her)
        while isinstance(career.scene, Boarding):
            career.do("fight", boarding_answer=None)
        won += isinstance(career.scene, Spoils)
    forecast = boarding.forecast(Career().boards(her).state, her)
    assert won / 200 == pytest.approx(forecast.win, abs=0.1)


def test_shot_eases_a_boarding_and_spoils_the_cargo():
    career = Career(rig="brigantine").fights(foe(rig="frigate", master=Officer(1)))
    whole = career.enemy
    battered = career.do("fire hull 4", shot=True).enemy
    assert spoils.expected_cargo(battered) < spoils.expected_cargo(whole)
    assert (
        boarding.forecast(career.state, battered).win > boarding.forecast(career.state, whole).win
    )


@pytest.mark.rule("GA-31")
def test_a_warship_fires_all_she_can_even_on_a_disabled_ship():
    career = Career(rig="brigantine", sails=0).fights(foe("warship", "frigate")).do("hold")
    assert [len(volley.shots) for volley in career.events_of(Fired)] == [8]


def test_a_ship_that_has_struck_is_kept_if_her_consort_cannot_follow():
    career = Career().fights(foe("warship", fate="struck"), foe("warship", sails=0)).do("run")
    assert career.can("plunder")
