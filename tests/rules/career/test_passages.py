"""Check convoys, treasure fleets, rivals and the hunter."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

import game
from game.rules.career import RULES
from game.rules.career.data.enums import Calling
from game.rules.career.data.tables import CAPTAIN, NAMES
from game.rules.career.data.tables.open_sea import CONVOYS, FLEETS, HUNTER, NAMES_AT_SEA, RIVALS
from game.rules.career.model.decisions import Fight, Sighting, Spoils
from game.rules.career.model.passages import Passage
from game.rules.career.queries import chart
from game.rules.career.turn import pardon
from tests.career_positions import COVE, LANE, TOWN, Career, foe

rule = pytest.mark.rule
STRONG = {"rig": "brigantine", "upgraded": True, "seamanship": 5}


def hearing(kind, key, level=25, seed=0, **given):
    career = Career(xp=1000 * (level - 1), seed=seed, **STRONG | given).under(convoys=True)
    return career.do(f"listen {kind}", pick=key)


def meeting(kind, key, **given):
    return hearing(kind, key, **given).do(f"waylay {key}")


def hunted(infamy=3, at=LANE, **options):
    return Career(at=at, infamy=infamy, date=(1, 3), **STRONG).under(hunter=True, **options)


@rule("AR-31")
def test_a_career_begins_with_a_convoy_on_the_chart_that_can_be_waylaid():
    match = game.new("career", preset="arcade", seed=3)
    (sail,) = chart.sails(match.view(0))
    assert sail.kind == "convoy" and f"waylay {sail.key}" in map(str, match.legal())
    assert chart.sails(game.new("career", seed=3).view(0)) == []


@rule("AR-31")
@pytest.mark.parametrize(
    ("kind", "key", "given"),
    [("convoy", key, {"level": row.level}) for key, row in CONVOYS.items()]
    + [("fleet", key, {"date": (row.months[0], 2)}) for key, row in FLEETS.items()]
    + [("rival", key, {}) for key in RIVALS],
)
def test_each_passage_follows_links_and_is_met_where_the_chart_says(kind, key, given):
    career = hearing(kind, key, seed=len(key), **given)
    (passage,), (sail,) = career.passages, chart.sails(career.state)
    assert all(to in career.caribbean.zones.links[at] for at, to in pairwise(passage.route))
    assert all(passage.zone_on(day) == zone for zone, day in sail.ahead)
    career.do(f"waylay {key}")
    assert (career.zone, career.day) == sail.meeting
    assert career.scene == Sighting(sail.foes) and not career.passages


@rule("AR-31")
def test_a_convoy_spends_two_days_in_each_zone_and_then_makes_port():
    career = Career(at=COVE, date=(3, 7)).under(convoys=True)
    career.set(passages=[Passage("rum-packet", "convoy", ("nassau", LANE), career.day, (foe(),))])
    zones = [chart.sails(career.wait(days).state)[0].zone for days in (0, 1, 1, 1)]
    assert zones == ["nassau", "nassau", LANE, LANE]
    assert "passage-over" in career.wait().logged and not career.passages


@rule("AR-31")
def test_a_calm_can_lose_the_meeting():
    career = Career(at=LANE).under(convoys=True)
    route = ("handkerchief-passage",)  # two links off, and there today and tomorrow
    career.set(passages=[Passage("rum-packet", "convoy", route, career.day, (foe(),))])
    career.do("waylay rum-packet", wind="calm")
    assert "passage-missed" in career.logged or "passage-over" in career.logged
    assert career.scene is None and career.course is None


@rule("AR-31")
def test_news_is_limited_to_three_passages_and_the_fleet_to_its_seasons():
    career = hearing("convoy", "stray-indiaman")
    assert "April" in career.refusal("listen fleet")
    career.do("listen convoy", "listen rival")
    assert "already know of 3" in career.refusal("listen convoy")


@rule("AR-31")
def test_free_word_comes_on_a_sunday_to_a_captain_who_knows_of_none():
    career = Career(date=(3, 4)).under(convoys=True)  # a Friday
    assert not career.wait(1).passages
    assert len(career.wait(1).passages) == len(career.wait(1).passages) == 1


@rule("AR-31")
def test_a_merchant_never_strikes_under_escort_but_can_be_taken_from_under_it():
    career = meeting("convoy", "garrison-pay", level=5)
    chest, gold = career.enemy.chest, career.gold
    assert career.odds("chase").percent == 0
    career.do("ruse", "fight", ruse=True, boarding_blow=True)
    assert isinstance(career.scene, Fight) and career.scene.armed == [1]
    career.do("run", run=True)
    assert isinstance(career.scene, Spoils) and career.gold > gold + chest >= gold + 1400


@rule("AR-31")
def test_a_convoys_second_merchant_fights_on_when_the_first_strikes():
    career = meeting("convoy", "sugar-fleet", level=6).do("chase", overawe=True)
    assert career.scene.fighting == [1]
    career.do("board consort", "fight", grapple=True, boarding_blow=True)
    assert [ship.cargo for ship in career.scene.foes] == ["sugar", "sugar"]


@rule("AR-31")
def test_a_beaten_rival_yields_his_chest_and_ship_and_eases_the_pardon():
    career = meeting("rival", "bonnet")
    assert career.enemy.calling is Calling.PIRATE and career.enemy.title == "pirate Sloop"
    career.do("attack", "board", "fight", grapple=True, boarding_blow=True)
    assert career.gold > 21_000 and career.can("send") and not career.wronged
    unbeaten = replace(career.state, rivals_beaten=())
    odds = [pardon.pardon_odds(it, TOWN, 30_000).percent for it in (career.state, unbeaten)]
    assert odds[0] == odds[1] + 1


@rule("AR-31")
def test_a_rival_can_be_drunk_with_and_maroons_those_he_beats():
    career = meeting("rival", "vane").do("hail")
    assert career.ship.loyalty == 4 and [it.kind for it in career.passages] == ["convoy"]
    career = meeting("rival", "vane").set(crew=1)
    career.do("attack", "board", "fight", grapple=True, boarding_answer=True, boarding_blow=False)
    assert "cast-away" in career.logged and "captured" not in career.logged


@rule("AR-32", "AR-37")
@pytest.mark.parametrize(("difficulty", "infamy"), [("easy", 4), ("normal", 3), ("hard", 2)])
def test_the_hunter_sails_at_an_infamy_that_the_difficulty_sets(difficulty, infamy):
    assert not hunted(infamy - 1, difficulty=difficulty).wait().hunter
    assert "hunter-named" in hunted(infamy, difficulty=difficulty).wait().logged


@rule("AR-32")
def test_the_hunter_is_seen_coming_and_arrives_when_the_chart_says():
    career = hunted().wait()
    (sail,) = chart.sails(career.state)
    assert career.caribbean.zones.distance(sail.zone, LANE) >= 3
    career.wait(20)
    assert (career.zone, career.day) == sail.ahead[-1] and career.scene == Sighting(sail.foes)
    assert career.logged.index("hunter-near") < career.logged.index("sighted-hunter")
    assert career.do("evade", evade=True).wait(3).scene is None
    assert isinstance(career.wait(2).scene, Sighting)


@rule("AR-32")
@pytest.mark.parametrize("refuge", ["nassau", COVE])
def test_the_hunter_waits_outside_a_refuge_and_gives_up_after_three_weeks(refuge):
    career = hunted(at=refuge).wait(21)
    assert career.caribbean.zones.distance(career.hunter.zone, refuge) == 1
    assert "hunter-gone" in career.wait().logged and not chart.sails(career.state)


@rule("AR-32")
def test_a_beaten_hunter_returns_in_the_next_class_until_there_is_none():
    career, rigs = hunted(5), []
    for _ in range(5):
        career.set(infamy=5, loyalty=3, refit_by=364).wait(50)
        rigs.append(career.enemy.rig)
        career.set(scene=Fight((replace(career.enemy, crew=1),)))
        career.do("board", "fight", "release", grapple=True, boarding_blow=True)
        assert career.hunter.until == career.day + 34  # the fight was yesterday
    assert rigs == ["sloop", "schooner", "brigantine", "frigate", "man-of-war"]
    assert not career.set(infamy=5).wait(40).hunter.zone


def test_every_name_at_sea_has_its_own_id_and_every_rival_is_a_famous_captain():
    assert len(NAMES_AT_SEA) == sum(map(len, (CONVOYS, FLEETS, RIVALS, HUNTER.captains)))
    assert not NAMES_AT_SEA.keys() & NAMES.keys()
    assert RIVALS.keys() == CAPTAIN.famous.keys()


def test_a_save_with_a_passage_that_cannot_be_sailed_is_refused():
    state = hearing("rival", "vane").state
    (passage,) = state.passages
    wrongs = ({"route": ("atlantis",)}, {"key": "nemo"}, {"foes": (foe(trait="winged"),)})
    for wrong in wrongs:
        assert RULES.faults(replace(state, passages=(replace(passage, **wrong),)))


@rule("AR-31")
def test_cutting_loose_from_a_merchant_is_no_escape_from_her_escort():
    career = Career().boards(foe(), foe("warship")).do("cut-loose")
    assert isinstance(career.scene, Fight) and career.scene.fighting == [0, 1]


@rule("AR-32")
@pytest.mark.parametrize("is_open", [True, False])
def test_the_hunter_attacks_at_nassau_only_once_it_is_closed(is_open):
    career = hunted().wait()
    career.set(at="nassau", docked=False, nassau_open=is_open)
    career.set(hunter=replace(career.hunter, zone="nassau")).do("patrol 1")
    assert ("sighted-hunter" in career.logged) != is_open
