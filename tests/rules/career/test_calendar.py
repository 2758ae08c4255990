"""Check the campaign's dates, the order of a day, the weather and sailing."""

import pytest

import game
from game.core.chance import Scripted
from game.rules.career.data import calendar, dice
from game.rules.career.data.enums import Errand, Notable, Rig, Skill, Ware, Wind
from game.rules.career.data.tables import SEA
from game.rules.career.model.decisions import (
    Assault,
    Fight,
    Happening,
    Payday,
    Reckoning,
    Siege,
    Sighting,
    Storm,
)
from game.rules.career.model.events import Blew, Dawned, Sailed, WeekChecked
from game.rules.career.model.state import Hostage, Job
from game.rules.career.queries import outlook
from tests.career_positions import (
    COVE,
    DEEP_COVE,
    LANE,
    TABLES,
    TOWN,
    Career,
    haven,
    opening,
    prize,
    stash,
)


@pytest.mark.rule("GA-01")
@pytest.mark.parametrize(
    ("length", "first", "days"), [("long", (1, 1), 365), ("short", (7, 1), 184)]
)
def test_a_campaign_runs_to_the_last_day_of_the_year(length, first, days):
    career = Career(length=length)
    career.state = opening(length)
    assert career.date == first
    career.set(at=TOWN, gold=20_000).wait(400)
    assert 1 + len(career.events_of(Dawned)) == days
    assert career.date == (12, 31)
    assert career.scene == Reckoning(TOWN, "last-light")


@pytest.mark.rule("GA-01")
def test_one_captain_begins_in_nassau_with_a_sloop_and_a_months_pay():
    state = game.new("career", seed=1).view(0)
    ship, captain = state.ship, state.captain
    assert (state.day, state.in_nassau) == (0, True)
    assert (ship.rig, ship.upgraded, ship.crew, ship.store[Ware.POWDER]) == (
        Rig.SLOOP,
        False,
        2,
        10,
    )
    assert (ship.loyalty, captain.infamy, captain.level, captain.points) == (3, 0, 1, 2)
    assert {skill: n for skill, n in captain.skills.items() if n} == {Skill.SEAMANSHIP: 1}
    assert state.gold >= Career(scene=Payday(False)).offer("pay fair").gold
    with pytest.raises(ValueError, match="for 1 player,"):
        game.new("career", players=2)
    with pytest.raises(ValueError, match='no captain "taech"'):
        game.new("career", captain="taech")


@pytest.mark.rule("GA-03")
def test_a_nought_reads_ten_and_two_read_a_hundred():
    assert [dice.d10(Scripted([face])) for face in (0, 1, 9)] == [10, 1, 9]
    assert [dice.percentile(Scripted(faces)) for faces in ((0, 0), (0, 7), (7, 0))] == [100, 7, 70]


@pytest.mark.rule("GA-04")
def test_the_mats_survive_a_save(tmp_path):
    career = Career(rig="brigantine", aboard="drummer surgeon", wounds=2, loyalty=2, infamy=4)
    career.set(haven=haven(cannon=2, farm=True), stash=stash(jewels=3), maps=[DEEP_COVE], sugar=4)
    career.set(prizes=[prize(rum=3)], hostages=[Hostage(Notable.HEIR, TOWN)], omens={"damp": 70})
    career.set(job=Job(Errand.SMUGGLE, TOWN, None, 500, 70)).knows()
    career.match().save(tmp_path / "career.json")
    seen = game.load(tmp_path / "career.json").view(0)
    assert seen == career.state
    assert (seen.ship.sails, seen.ship.hull, seen.ship.crew, seen.ship.loyalty) == (8, 8, 4, 2)
    assert (seen.captain.infamy, seen.captain.wounds, len(seen.specialists)) == (4, 2, 2)


@pytest.mark.rule("GA-05")
def test_a_day_in_nassau_has_room_for_much():
    career = Career(infamy=4, prizes=[prize()], sugar=5)
    career.do("sell prize 1", "sell cargo", "ask", "accept", career.legal("gamble")[0])
    assert (career.date, career.prizes, career["sugar"]) == ((3, 2), (), 0)
    assert career.job.due


@pytest.mark.rule("GA-05")
@pytest.mark.rule("GA-66")
def test_the_haven_is_attacked_while_he_is_in_the_tavern():
    def that_day(**gifts):
        career = Career(prizes=[prize()], haven=haven(cannon=1, powder=5, discovered=True), **gifts)
        career.do("sell prize 1", career.legal("gamble")[0], "wait 1", siege=True, rig="sloop")
        assert isinstance(career.scene, Siege)
        career.do("fire hull 1", haven_shot=False, siege_shot=True)
        assert isinstance(career.scene, Assault)
        assert career.date == (3, 2)
        return career

    career = that_day(swordsmanship=5, tactics=5, cutlass=1, aboard="drummer")
    assert career.odds("fight") == that_day().odds("fight")
    assert career.refusal("lead") == "You are not there."


@pytest.mark.rule("GA-05")
def test_the_checks_of_a_day_keep_their_order():
    career = Career(date=(4, 30), at=LANE, haven=haven(), loyalty=0)  # 1 May is a Sunday
    career.do("wait 1", keep_order=True)
    assert career.events_of(WeekChecked)
    assert not career.events_of(Blew)
    assert career.scene == Payday(haven=False)
    assert career.do("pay fair").scene == Payday(haven=True)
    assert career.do("pay fair", weather="bad", wind="strong").scene == Storm()
    career = Career(at=LANE, haven=haven(discovered=True), loyalty=0).do("wait 1", keep_order=True)
    order = ["warship", "merchant", "siege", "interior", "keep_order", "happening"]
    assert [odds.check for odds in career.rolled] == order


@pytest.mark.rule("GA-06")
def test_rounds_do_not_move_the_date():
    career = Career(rig="brigantine").raids(cannons=1).do("fire guns 1", harbour_shot=True)
    career.do("land 4", "go market-square", "go the-quay", land_blow=False)
    assert (career.date, career.scene.round) == ((3, 2), 2)
    assert Career().fights().do("hold", "hold").date == (3, 2)


@pytest.mark.rule("GA-07")
def test_she_docks_on_the_day_after_she_enters_the_zone():
    career = Career(date=(3, 3), at=LANE, sugar=5).do("sail nassau", merchant=True)
    assert (career.date, career.zone, career.docked) == ((3, 3), "nassau", False)
    assert not career.can("dock")
    career.do("let-go")
    assert (career.date, career.in_nassau) == ((3, 4), True)
    assert career.do("sell cargo").date == (3, 4)


@pytest.mark.rule("GA-07")
def test_a_cove_is_open_for_business_on_the_day_she_docks():
    career = Career(haven=haven(), maps=[COVE]).do(f"sail {COVE}")
    assert (career.date, career.docked_on) == ((3, 3), career.day)
    assert {"hunt 1", "settle crew 1", "store gold 100"} <= set(career.legal())


@pytest.mark.rule("GA-08")
@pytest.mark.parametrize("port", ["nassau", COVE])
def test_a_fortnight_in_port_has_no_weather_and_two_weekly_checks(port):
    career = Career(at=port, haven=haven()).do("wait 7", "wait 7")
    assert career.date == (3, 16)
    assert (len(career.events_of(Blew)), len(career.events_of(WeekChecked))) == (0, 2)


@pytest.mark.rule("GA-08")
def test_one_order_waits_out_the_work_unless_something_must_be_decided():
    career = Career(rig="frigate")
    days = career.offer("refit").days
    career.do("refit", f"wait {days}")
    assert (career.day, career.tasks) == (calendar.day_of(3, 2) + days, ())
    career = Career().do("wait 7", happening=[False, True])
    assert isinstance(career.scene, Happening)
    assert career.date == (3, 4)


@pytest.mark.rule("GA-09")
def test_the_calendar_shows_what_is_coming_and_january_is_blank():
    found = {words.split()[0]: day for day, words in outlook.deadlines(opening())}
    assert found == {
        "Wages": calendar.day_of(2, 1), "Refit": 90, "Navy": calendar.day_of(9, 4), "Last": 364,
    }  # fmt: skip
    assert calendar.next_weekly_checks(0) == calendar.day_of(2, 6)
    career = Career(date=(1, 1)).wait(30)
    assert not career.events_of(WeekChecked)
    assert not career.logged


@pytest.mark.rule("GA-10")
def test_each_day_at_sea_has_a_weather_and_a_wind():
    assert {row for table in TABLES["weather"] for row in table} == {"good", "poor", "bad"}
    winds = {"calm", "light", "moderate", "strong", "hurricane"}
    assert {row for table in TABLES["wind"] for row in table} == winds
    assert [weather for weather in SEA.winds if "hurricane" in SEA.winds[weather]] == ["bad"]
    career = Career(at=LANE).wait(3, weather="poor", wind="light")
    assert [(blew.weather, blew.wind) for blew in career.events_of(Blew)] == [("poor", "light")] * 3


@pytest.mark.rule("GA-11")
@pytest.mark.parametrize(
    ("weather", "wind", "moves"), [("good", "calm", 0), ("bad", "strong", 0), ("poor", "light", 1)]
)
def test_a_calm_or_bad_weather_pins_her(weather, wind, moves):
    career = Career().do(f"sail {LANE}", weather=[weather, "bad"], wind=[wind, "strong"])
    if weather == "bad":
        career.do("ride", ride=True, weather="bad", wind="strong")
    assert (career.date, career.zone) == ((3, 3), LANE if moves else "nassau")


@pytest.mark.rule("GA-12")
def test_a_storm_strips_sails_and_holes_her():
    storm = {"at": LANE, "scene": Storm(), "wind": Wind.HURRICANE, "rig": "frigate"}
    assert Career(**storm).do("ride", ride=True).ship.damage == (0, 0)
    assert all(Career(**storm).do("ride", ride=False).ship.damage)
    assert Career(**storm, sails=1).do("ride", ride=False).ship.sails == 0
    assert Career(**storm).do("shelter", shelter=False, refloat=True).ship.hull < 10


@pytest.mark.rule("GA-12")
@pytest.mark.rule("GA-18")
@pytest.mark.parametrize(("order", "hull"), [("ride", 1), ("shelter", 4)])
def test_a_ship_lost_in_a_storm_may_drown_her_captain(order, hull):
    def wrecked(swim):
        career = Career(at=LANE, scene=Storm(), wind=Wind.HURRICANE, hull=hull)
        return career.do(order, ride=False, shelter=False, refloat=False, swim=swim)

    assert wrecked(swim=False).ending.fate == "drowned"
    assert (wrecked(swim=True).scene.cause, wrecked(swim=True).gold) == ("beached", 0)


@pytest.mark.rule("GA-13")
def test_she_sails_one_link_a_day_or_stays_to_hunt():
    career = Career().do("sail havana")
    legs = [(leg.origin, leg.to) for leg in career.events_of(Sailed)]
    assert all(to in career.caribbean.zones.links[origin] for origin, to in legs)
    assert (len(legs), career.date, career.zone) == (3, (3, 5), "havana")
    career.do("patrol 1")
    assert (career.date, career.zone, len(career.rolls("merchant"))) == ((3, 6), "havana", 1)


@pytest.mark.rule("GA-13")
def test_she_does_not_sail_without_her_captain():
    career = Career(wounds=1).do("heal captain")
    well = career.ready_on
    assert career.do(f"sail {LANE}").day == well + 1
    assert not Career().hunts().legal("sail")


@pytest.mark.rule("GA-14")
@pytest.mark.parametrize(
    ("zone", "kind", "fights"),
    [("nassau", "nassau", 1), (LANE, "lane", 1), (TOWN, "small", 1), ("havana", "large", 1),
     (COVE, "shallow", 0), (DEEP_COVE, "deep", 0)],
)  # fmt: skip
def test_ships_are_met_anywhere_but_in_a_cove(zone, kind, fights):
    career = Career(at=zone, docked=False)
    assert career.here.kind == kind
    assert isinstance(career.wait(merchant=True).scene, Sighting) == fights


@pytest.mark.rule("GA-15")
@pytest.mark.parametrize(
    ("rig", "shallow"),
    [
        ("sloop", True),
        ("schooner", True),
        ("brigantine", True),
        ("frigate", False),
        ("man-of-war", False),
    ],
)
def test_a_light_cove_admits_only_the_small_classes(rig, shallow):
    career = Career(rig=rig, maps=[COVE, DEEP_COVE])
    assert (career.can(f"sail {COVE}"), career.can(f"sail {DEEP_COVE}")) == (shallow, True)


@pytest.mark.rule("GA-15")
def test_a_cove_is_entered_only_with_a_reason():
    assert "only for a stash, a haven or" in Career(stash=stash()).refusal(f"sail {COVE}")
    for reason in ({"haven": haven()}, {"stash": stash(COVE)}, {"maps": [COVE]}, {"lumber": 40}):
        assert Career(**{"stash": stash(), **reason}).can(f"sail {COVE}")


@pytest.mark.rule("GA-47")
def test_nassau_is_open_through_august_whatever_the_dice():
    career = Career(date=(1, 1)).wait(calendar.day_of(8, 31), nassau_raided=True)
    assert (career.date, career.nassau_open) == ((8, 31), True)
    assert "navy-rumoured" in career.logged
    assert not career.wait(7, nassau_raided=True).nassau_open


@pytest.mark.rule("GA-47")
def test_closed_nassau_can_only_be_crossed_and_patrolled():
    job = Job(Errand.SMUGGLE, TOWN, None, 500, 300)
    career = Career(date=(9, 3), prizes=[prize()], job=job).wait(nassau_raided=True)
    assert (career.prizes, career.job, career.docked) == ((), None, False)
    assert isinstance(career.scene, Fight)
    career.do("run", run=True).wait(14)
    assert career.refusal("dock") == "The Royal Navy holds Nassau."
    assert not career.do(f"sail {LANE}", "sail nassau").docked
    assert not {"sell", "buy", "hire", "repair"} & {order.split()[0] for order in career.legal()}
    assert isinstance(career.do("patrol 1", merchant=True).scene, Sighting)
