"""Checks the stories: their data, how they are drawn, and what they remember."""

import msgspec
import pytest
from msgspec.structs import replace

from game.rules.career import RULES
from game.rules.career.data.enums import Nation, Skill
from game.rules.career.data.tables import Choice, Needs, Outcome
from game.rules.career.data.tables.quests import all_sequels, all_stories, outcomes_of, story_faults
from game.rules.career.model.decisions import Happening
from game.rules.career.model.passages import Hunter
from game.rules.career.turn import pardon, random_events
from tests.career_positions import LANE, TOWN, Career

pytestmark = pytest.mark.rule("AR-35")


def at_sea(**given):
    return Career(**{"at": LANE, **given}).under(stories=True)


def follow(key):
    """Return the keys of all the stories that can follow from this one."""
    nexts = {outcome.then for outcome in outcomes_of(all_stories()[key]) if outcome.then}
    return nexts.union(*map(follow, nexts))


def test_there_are_a_hundred_stories_with_fifteen_chains_among_them():
    chains = [follow(key) for key in all_stories() if key not in all_sequels() and follow(key)]
    assert len(all_stories()) >= 100 and sum(len(chain) >= 2 for chain in chains) >= 15
    assert set().union(*chains) == all_sequels()


def test_no_two_choices_of_a_story_come_to_the_same_and_none_does_nothing():
    for key, story in all_stories().items():
        terms = [(it.cost, it.chance, replace(it.won, words="")) for it in story.choices.values()]
        assert len(set(map(msgspec.json.encode, terms))) == len(terms) or key == "fortune"
        assert all(cost or won != Outcome() for cost, _, won in terms), key


def test_every_choice_can_be_played_and_none_ends_a_career_that_hangs_by_a_thread():
    told = {"canoes": ("tow", "won"), "deserter": ("sign", "won"), "clerk": ("pay", "won")}
    told["wind-seller"] = ("pay", "won")
    frail = at_sea(wounds=2, hull=1, sails=0, crew=1, medicine=1, rum=4, spices=2, navigation=2)
    frail.set(told=told, powder=8)
    start = frail.state
    for key, story in all_stories().items():
        for name, choice in story.choices.items():
            for won in (True, False)[: 1 + bool(choice.lost)]:
                frail.state = start
                frail.happens(key).do(f"choose {name}", choice=won, jury_rig=False)
                assert (frail.ending, frail.adrift_until) == (None, None), (key, name)
                assert frail.told[key] == (name, "won" if won else "lost")


def test_no_story_comes_twice_or_with_a_single_choice_even_to_a_pauper():
    career, met = at_sea(gold=0, powder=0), []
    start = career.state
    for _ in range(90):
        career.state = replace(start, told=career.told, sequels=dict.fromkeys(career.sequels, 0))
        if isinstance(career.do("wait 1", story=True).scene, Happening):
            met.append(career.scene.key)
            assert len(career.legal("choose")) >= 2
            career.do(career.legal("choose")[0], choice=True)
    assert len(met) == len(set(met)) > 60


def test_a_story_waits_until_two_of_its_choices_can_be_taken():
    assert not random_events.can_come(at_sea(gold=0, powder=0).state, "fouine-jailed", "sea")
    assert random_events.can_come(at_sea(gold=0).state, "fouine-jailed", "sea")


@pytest.mark.parametrize(("choice", "sequel"), [("rob", "widow-writ"), ("share", "widow-grows")])
def test_the_choice_decides_which_part_follows_ten_days_later(choice, sequel):
    career = at_sea().happens("widow").do(f"choose {choice}")
    assert career.sequels == {sequel: career.day + 10}
    assert career.wait(9).do("wait 1", story=True).scene == Happening(sequel)
    assert not career.sequels


def test_a_choice_appears_only_for_a_captain_who_earned_it_in_an_earlier_story():
    for earlier, offered in (("sign", True), ("return", False)):
        career = at_sea().happens("deserter").do(f"choose {earlier}").happens("fog-voices")
        assert career.can("choose dobbs") == offered


def test_a_choice_says_what_it_needs():
    career = at_sea().happens("comet")
    assert career.refusal("choose sight") == "Needs Navigation 2; yours is 0."
    assert career.set(navigation=2).can("choose sight")


@pytest.mark.parametrize(
    ("key", "given"),
    [
        ("barber", {"wounds": 1}),
        ("sprung", {"hull": 2}),
        ("mutter", {"loyalty": 2}),
        ("christmas", {"date": (11, 2)}),
        ("impostor", {"infamy": 2}),
        ("kraken-wakes", {"xp": 5000}),
        ("hound", {"hunter": Hunter("thorne", zone="havana")}),
    ],
)
def test_a_story_waits_for_its_situation(key, given):
    assert not random_events.can_come(at_sea().state, key, "sea")
    assert random_events.can_come(at_sea(**given).state, key, "sea")


def test_gold_grows_by_a_tenth_with_each_level():
    for level, gold in ((1, 500), (6, 750), (30, 1400)):
        career = at_sea(gold=0, xp=1000 * (level - 1)).happens("burial")
        assert career.do("choose keep").gold == gold


def test_outcomes_teach_heal_mend_and_reconcile():
    career = at_sea(wounds=2, hull=1, wronged={Nation.FRANCE: 15}, alarm={LANE: 3})
    due = career.ship.refit_by
    assert career.happens("inigo-will").do("choose stroke").captain.skills[Skill.SWORDSMANSHIP] == 1
    assert career.happens("hospital").do("choose endow").captain.wounds == 0
    career.happens("inventor").do("choose hire")
    assert (career.ship.hull, career.ship.refit_by) == (3, due + 15)
    career.happens("odile-orders").do("choose sunk")
    assert (career.wronged, career.alarm) == ({Nation.FRANCE: 3}, {})


def test_stories_reveal_convoys_and_halt_the_hunter():
    career = at_sea(hunter=Hunter("thorne", zone="havana", until=99)).under(convoys=True)
    assert [it.kind for it in career.happens("purser").do("choose convoy").passages] == ["convoy"]
    assert career.happens("hound").do("choose cook").hunter.lies_until == career.day + 10


def test_without_the_option_no_story_is_drawn():
    career = Career(at=LANE).do("wait 1", story=True, happening=True)
    assert career.scene.key not in all_stories() and not career.rolls("story")
    assert RULES.options({"preset": "arcade"}).stories


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"won": Outcome("So.", then="epilogue")}, "there is no story epilogue"),
        ({"won": Outcome("So.", perk="parrot")}, "there is no perk parrot"),
        ({"won": Outcome("So.", omen="comet")}, "there is no omen comet"),
        ({"won": Outcome()}, "an outcome has no words"),
        ({"helps": {"juggling": 5}}, "juggling cannot help"),
        ({"needs": Needs(after=("widow.marry",))}, "there is no choice widow.marry"),
    ],
)
def test_a_story_that_refers_to_nothing_is_refused(changes, fault):
    sound = Choice("Do", Outcome("Done."))
    story = replace(all_stories()["whale"], choices={"a": sound, "b": replace(sound, **changes)})
    assert list(story_faults(story, all_stories())) == [fault]
    lone = replace(story, choices={"a": sound})
    assert list(story_faults(lone, all_stories())) == ["it needs two to four choices"]


def test_a_lesson_in_a_mastered_skill_is_a_level_instead():
    career = at_sea(tactics=5).happens("fencing-master").do("choose learn")
    assert (career.captain.level, career.captain.points) == (2, 1)


def test_a_second_good_word_adds_to_the_first():
    career = at_sea()
    chances = [pardon.pardon_odds(career.state, TOWN, 30_000).percent]
    for key, choice in (("amparo-witness", "word"), ("clerk-promoted", "margin")):
        career.happens(key).do(f"choose {choice}")
        chances.append(pardon.pardon_odds(career.state, TOWN, 30_000).percent)
    assert [chance - chances[0] for chance in chances] == [0, 2, 4]


def test_no_choice_is_only_for_a_specialist_who_is_aboard():
    career = at_sea(aboard="master-gunner foreman drummer")
    assert not random_events.can_come(career.state, "gunner-marooned", "sea")
    assert career.happens("cane-fire").refusal("choose hire") == "You have one already."
    assert career.happens("dobbs-friends").can("choose fetch")


def test_no_card_promises_word_of_a_ship_or_a_halted_hunter_in_a_game_without_them():
    def promised(key, name):
        career = at_sea().happens(key)
        return random_events.choice_of(career.state, career.offer(f"choose {name}")).won

    assert not promised("race", "dine").tip and not promised("wren-ashore", "navy").lull
