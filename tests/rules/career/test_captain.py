"""Check the captain's skills, wounds, specialists and items, and the pardon."""

import pytest

from game.core.chance import Seeded
from game.rules.career.data.enums import Skill, Trade
from game.rules.career.data.tables import CAPTAIN, PORT
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model import wording
from game.rules.career.model.decisions import Jail, Reckoning
from game.rules.career.model.events import Rolled
from game.rules.career.turn import pardon
from tests.career_positions import COVE, DEEP_COVE, LANE, TOWN, Career, haven, man, stash

GAMBLE = f"gamble {PORT.stakes[0]}"


@pytest.mark.rule("GA-79")
@pytest.mark.rule("GA-80")
@pytest.mark.parametrize(
    ("before", "after", "points"), [(998, 999, 0), (999, 1000, 1), (900, 3100, 3)]
)
def test_a_thousand_xp_is_a_level_and_a_point(before, after, points):
    tx = CareerTransition(Career(xp=before).state, Seeded(0))
    tx.award_xp(after - before)
    assert (tx.state.captain.points, tx.state.captain.level) == (points, 1 + points)


@pytest.mark.rule("GA-80")
def test_six_skills_go_up_to_five_and_never_down():
    career = Career(points=2, tactics=4)
    skills = ("haggle", "navigation", "seamanship", "swimming", "swordsmanship", "tactics")
    assert career.legal("train") == [f"train {skill}" for skill in skills]
    assert career.do("train tactics").refusal("train tactics") == "No skill goes above 5."
    assert "no skill point" in career.do("train haggle").refusal("train haggle")
    assert [career.captain.skill(skill) for skill in Skill] == [1, 0, 1, 0, 0, 5]
    assert not any(map(career.set(wounds=3).captain.skill, Skill))
    assert career.takes().can("send")


@pytest.mark.rule("GA-79")
@pytest.mark.rule("GA-81")
def test_prizes_raise_infamy_and_time_wears_it_down_to_nothing():
    career = Career().takes()
    assert min(career.captain.xp, career.captain.renown) > 0
    assert Career(renown=9).takes().captain.infamy == 1
    assert Career(renown=59).takes().captain.infamy == 5
    assert Career(renown=10).wait(7).captain.infamy == 0
    assert Career().wait(14).captain.renown == 0


@pytest.mark.rule("GA-83")
@pytest.mark.parametrize(
    ("had", "took", "health"),
    [(1, 1, "moderately wounded"), (1, 2, "severely wounded"), (1, 3, "dead"), (2, 2, "dead")],
)
def test_wounds_add_up(had, took, health):
    shot = {"enemy_shot": True, "wound": took}
    career = Career(wounds=had).fights().do("hold", hit="captain", **shot)
    assert wording.health(career.captain.hurt) == health
    assert (career.ending and career.ending.fate) == ("killed" if health == "dead" else None)
    career = Career(specialists=[man("spy", had)]).fights()
    career.do("hold", hit="specialist", pick="spy", **shot)
    assert career.trades == ({} if health == "dead" else {"spy": had + took})


@pytest.mark.rule("GA-46")
def test_the_hospital_heals_over_time():
    career = Career(wounds=2, specialists=[man("spy", 1)])
    assert career.offer("heal spy").days < career.offer("heal captain").days
    career.do("heal captain", "heal spy").wait(career.ready_on - career.day - 1)
    assert (career.captain.wounds, career.trades) == (2, {"spy": 0})
    assert career.wait().captain.wounds == 0
    assert Career(wounds=1).wait(20).captain.wounds == 1


@pytest.mark.rule("GA-84")
def test_the_haven_heals_with_a_surgeon_a_medicine_and_ten_days():
    def patient(**given):
        return Career(**{"date": (4, 1), "at": COVE, "haven": haven(), "wounds": 1, **given})

    career = patient(aboard="surgeon", medicine=1).do("heal captain")
    assert career.wait(9).captain.wounds == 1
    assert (career.wait().date, career.captain.wounds, career["medicine"]) == ((4, 11), 0, 0)
    assert "Surgeon" in patient(medicine=1).refusal("heal captain")
    career = patient(specialists=[man("surgeon"), man("spy", 2)], medicine=0)
    assert career.refusal("heal spy") == "It takes 1 Medicine."
    assert (
        patient(aboard="surgeon", wounds=3, medicine=2).do("heal captain").wait(20).captain.hurt
        == 1
    )
    assert career.set(medicine=2).do("heal spy").wait(19).trades["spy"] == 2
    assert career.wait().trades["spy"] == 0


@pytest.mark.rule("GA-84")
def test_a_cure_does_not_cover_a_later_wound():
    career = Career(at=COVE, haven=haven(), wounds=1, aboard="surgeon", medicine=1)
    career.do("heal captain").wait(interior=True).update_scene(attackers=1)
    career.do("fight", land_blow=True, captain_wounded=True, wound=2)
    assert career.wait(10).captain.wounds == 2
    assert not career.rolls("mend")


@pytest.mark.rule("GA-85")
def test_a_second_permanent_wound_ends_his_career_at_the_closest_town():
    def healed(wounds=3, scars=0, mend=False):
        career = Career(wounds=wounds, scars=scars).do("heal captain")
        return career.wait(career.ready_on - career.day, mend=mend)

    assert healed(mend=True).captain.scars == healed(wounds=2).captain.scars == 0
    assert (healed().captain.scars, healed().captain.hurt, healed().scene) == (1, 0, None)
    career = healed(scars=1)
    assert career.scene == Reckoning("charleston", "crippled")
    assert career.legal() == career.legal("surrender")
    assert Career(wounds=3, scars=1).peril("heal captain").final


@pytest.mark.rule("GA-85")
def test_the_pox_is_a_light_wound_until_a_medicine_cures_it():
    career = Career(wounds=1).do("carouse", pox=True)
    assert career.captain.hurt == 2
    assert career.do("heal captain").wait(20).captain.hurt == 1
    assert career.refusal("dose") == "It takes 1 Medicine."
    assert (career.set(medicine=1).do("dose").captain.hurt, career["medicine"]) == (0, 0)


@pytest.mark.rule("GA-86")
def test_a_jailed_captain_has_one_key_if_any_was_within_reach():
    def jailed(**given):
        return Career(crew=1, **given).boards().do("fight", boarding_answer=True)

    assert jailed(haven=haven(skeleton_key=1), stash=stash(skeleton_key=1)).legal() == ["hang"]
    assert jailed(skeleton_key=3)["skeleton-key"] == 1
    assert jailed(skeleton_key=3).do("unlock", unlock=False).ending.fate == "hanged"
    assert jailed(skeleton_key=1).do("unlock", unlock=True).scene.cause == "beached"


@pytest.mark.rule("GA-87")
def test_there_is_one_specialist_of_each_of_ten_trades():
    career = Career()
    for _ in range(11):
        career.takes(find_specialist=True).do("release")
    assert len(career.specialists) == len(career.trades) == 10
    assert "every trade" in career.happens("apprentice").refusal("choose train")


@pytest.mark.rule("GA-87")
def test_a_hit_on_an_absent_specialist_is_void():
    career = Career(haven=haven(), posted="spy", aboard="drummer").fights()
    career.do("hold", enemy_shot=True, hit="specialist", pick="spy")
    assert career.trades == {"spy": 0, "drummer": 0}


@pytest.mark.rule("GA-89")
@pytest.mark.parametrize(
    ("order", "at", "helpers"),
    [
        ("repair", DEEP_COVE, {"carpenter", "sailmaker"}),
        ("refit", DEEP_COVE, {"carpenter", "sailmaker"}),
        ("plant", DEEP_COVE, {"carpenter"}),
        ("found", "gallows-bay", {"carpenter"}),
        ("repair", "nassau", set()),
    ],
)
def test_carpenter_and_sailmaker_speed_the_havens_work(order, at, helpers):
    def days(aboard):
        career = Career(
            at=at, rig="man-of-war", hull=1, sails=1, haven=haven(DEEP_COVE), aboard=aboard
        )
        return career.offer(order).days

    assert {trade for trade in Trade if days(trade) < days("")} == helpers


@pytest.mark.rule("GA-89")
def test_a_sailmaker_gives_a_disabled_ship_one_sail():
    career = Career(at=LANE, sails=0, aboard="sailmaker", sailcloth=1).do("patch")
    assert (career.date, career.ship.sails, career["sailcloth"]) == ((3, 3), 1, 0)
    assert not career.set(sailcloth=1).can("patch")
    assert "1 Sailcloth" in career.set(sails=0, sailcloth=0).refusal("patch")
    assert "no Sailmaker" in Career(at=LANE, sails=0, sailcloth=1).refusal("patch")


@pytest.mark.rule("GA-80")
@pytest.mark.rule("GA-91")
@pytest.mark.rule("GA-92")
def test_one_cutlass_counts_and_nothing_does_with_a_severe_wound():
    def blow(**given):
        return Career(**given).boards().odds("fight").percent

    assert blow(swordsmanship=5, cutlass=1, wounds=3) == blow()
    assert blow(cutlass=200) == blow(cutlass=1) > blow()
    assert blow(haven=haven(cutlass=1), stash=stash(cutlass=1)) == blow()


@pytest.mark.rule("GA-93")
def test_a_shrunken_head_rerolls_one_die_or_is_sold():
    assert Career(shrunken_head=1).do(GAMBLE, gamble=False)["shrunken-head"] == 1
    assert Career(shrunken_head=1).do("clutch", GAMBLE, gamble=True)["shrunken-head"] == 1
    career = Career(shrunken_head=2).do("clutch", GAMBLE, gamble=False)
    first, second = (rolled.roll for rolled in career.events_of(Rolled))
    assert (first % 10, career["shrunken-head"], career.charm_held) == (second % 10, 1, False)
    assert ("won-at-dice" in career.logged) == (second <= career.events_of(Rolled)[0].percent)
    gold = career.gold
    assert career.do("sell shrunken-head 1").gold > gold


@pytest.mark.rule("GA-91")
@pytest.mark.rule("GA-93")
def test_a_head_spends_itself_to_save_him_but_not_a_distant_haven():
    assert "charm" in Career(at=TOWN, shrunken_head=1).do("surrender 19000", pardon=False).logged
    career = Career(shrunken_head=1, haven=haven(loyalty=0)).wait(keep_order=False)
    assert (career["shrunken-head"], career.haven.pirates) == (1, 0)


@pytest.mark.rule("GA-99")
@pytest.mark.rule("GA-100")
@pytest.mark.rule("GA-74")
def test_a_distant_stash_buys_the_pardon_and_the_rest_his_life():
    def asked(granted):
        career = Career(at=TOWN, gold=0, stash=stash(gold=30_000), haven=haven(gold=9000))
        assert career.legal("surrender")[0] == "surrender 30000"
        return career.do("surrender 25000", pardon=granted)

    ending, result = asked(True).ending, asked(True).match().result
    assert (ending.fate, ending.bribe, ending.left, result.winners) == (
        "pardoned",
        25_000,
        5000,
        (0,),
    )
    assert (asked(False).ending.fate, asked(False).match().result.winners) == ("refused", ())
    assert "hanged" in asked(False).match().result.reason


@pytest.mark.rule("GA-99")
def test_more_gold_buys_better_odds_at_any_town_but_nassau():
    career = Career(at=TOWN, gold=100_000)
    chances = [career.odds(order).percent for order in reversed(career.legal("surrender"))]
    assert chances == sorted(chances)
    assert chances[0] < chances[-1]
    assert not Career().legal("surrender")
    assert not Career(docked=False).legal("surrender")


@pytest.mark.rule("GA-99")
@pytest.mark.parametrize(
    ("town", "nation"), [("havana", "spain"), (TOWN, "france"), ("cayman", "england")]
)
def test_a_nation_whose_town_he_burns_gives_no_pardon(town, nation):
    career = Career().raids(town, garrison=0)
    assert "never pardon you" in career.peril("burn bank").words
    career.do("burn bank", "leave")
    assert career.banned == (nation,)
    assert "never pardon you" in career.refusal(f"surrender {career.wealth}")
    assert pardon.pardon_odds(career.state, town, 10**6).percent == 0
    assert career.set(at=pardon.best_town(career.state)[0]).legal("surrender")


@pytest.mark.rule("GA-100")
@pytest.mark.parametrize("life", CAPTAIN.lives)
def test_what_is_left_sets_his_later_life(life):
    def lived(left):
        career = Career(at=TOWN, gold=40_000 + left)
        return career.do("surrender 40000", pardon=True).ending.life

    least = CAPTAIN.lives[life]
    assert lived(least) == life
    assert not least or lived(least - 1) != life


@pytest.mark.rule("GA-100")
@pytest.mark.parametrize(
    ("ring", "left", "weds"), [(1, 10**5, True), (0, 10**5, False), (1, 0, False)]
)
def test_a_ring_and_gold_enough_win_a_governors_daughter(ring, left, weds):
    career = Career(at=TOWN, gold=40_000 + left, stash=stash(ring=ring))
    assert career.do("surrender 40000", pardon=True).ending.married == weds


@pytest.mark.rule("GA-99")
@pytest.mark.rule("GA-100")
@pytest.mark.parametrize(
    ("fate", "words", "ended"),
    [
        ("outlawed", "The year ran out", lambda: Career(date=(12, 31)).wait()),
        ("hanged", "hanged at Tortuga on 2 March", lambda: Career(scene=Jail(TOWN)).do("hang")),
        (
            "killed",
            "Killed at Exuma Sound",
            lambda: Career(wounds=3).boards().do("fight", captain_wounded=1),
        ),
        (
            "drowned",
            "Drowned off",
            lambda: Career(hull=1).fights().do("hold", enemy_shot=1, hit="hull", swim=0),
        ),
    ],
)
def test_every_other_ending_is_a_loss(fate, words, ended):
    career = ended()
    match = career.match()
    assert (career.ending.fate, match.result.winners, match.to_act, match.legal()) == (
        fate,
        (),
        None,
        [],
    )
    assert words in match.result.reason
