"""Check that every check, row, random event, omen and famous captain has an effect in play."""

from itertools import product

import pytest

from game.core.chance import Scripted
from game.rules.career.data import dice
from game.rules.career.data.enums import ITEMS, Nation, Rig, Skill, Trade, Ware
from game.rules.career.data.tables import (
    CAPTAIN,
    CHECKS,
    HAPPENINGS,
    OMENS,
    PORT,
    SEA,
    SHORE,
    Choice,
    Incident,
    Outcome,
    Trait,
)
from game.rules.career.data.tables.quests import all_stories, outcomes_of
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.decisions import Happening, Jail, Storm
from game.rules.career.model.events import Logged, Rolled
from game.rules.career.model.ships import Officer
from tests.career_positions import COVE, LANE, TABLES, TOWN, Career, foe, haven, man, opening, store


def at(zone, **given):
    return lambda career: career.set(at=zone, **given)


def fighting(*kind, **fields):
    return lambda career: career.fights(foe(*kind, **fields))


def boarding(*kind, **fields):
    return lambda career: career.boards(foe(*kind, **fields))


def in_a_storm(career):
    return career.set(at=LANE, scene=Storm())


def under_siege(career):
    site = haven(discovered=True, cannon=2, powder=5)
    return career.set(at=COVE, haven=site).wait(siege=True, rig="sloop")


def stormed(career):
    return under_siege(career).do("spike").update_scene(commander=Officer(0, 1, 1))


def in_town(career):
    return career.raids().update_scene(commander=Officer(0, 1, 1))


def ambushed(career):
    return career.hunts().do("go west-sands", ambush=True)


def at_the_guns(career):
    return career.raids(cannons=2)


def sailing(career):
    return career.set(at="havana")


# For each check: a position, the order that rolls it, and any luck needed on the way.
PLAYS = {
    "merchant": (sailing, "patrol 1", {}),
    "warship": (sailing, "patrol 1", {}),
    "consort": (sailing, "patrol 1", {"warship": True}),
    "treasure_ship": (sailing, "patrol 1", {"merchant": True}),
    "happening": (sailing, "wait 1", {}),
    "story": (lambda it: it.under(stories=True).set(at=LANE), "wait 1", {}),
    "quarry": (
        lambda it: it.set(at=LANE).holds("quarry", LANE, rig=Rig.SLOOP, nation=Nation.SPAIN),
        "wait 1",
        {},
    ),
    "dive": (lambda it: it.set(at=LANE).holds("salvage", LANE), "dive", {}),
    "overawe": (Career.sights, "chase", {}),
    "ruse": (Career.sights, "ruse", {}),
    "evade": (lambda career: career.sights(foe("warship")), "evade", {}),
    "run": (fighting("warship"), "run", {}),
    "flee_kraken": (fighting("kraken"), "run", {}),
    "banish": (fighting("ghost"), "pray", {}),
    "escape": (fighting(), "hold", {}),
    "grapple": (fighting(), "board", {}),
    "grappled": (fighting("warship", store=store()), "hold", {}),
    "shot": (fighting(), "fire sails 1", {}),
    "enemy_shot": (fighting(), "hold", {"hit": "hull"}),
    "strike": (fighting(), "fire hull 1", {"shot": True}),
    "cut_loose": (boarding("warship"), "cut-loose", {}),
    "boarding_blow": (boarding("warship"), "fight", {}),
    "boarding_answer": (boarding(crew=1), "fight", {}),
    "yield": (boarding(), "fight", {"boarding_blow": 1}),
    "land_blow": (in_town, "lead market-square", {}),
    "land_answer": (in_town, "go the-quay", {}),
    "captain_wounded": (boarding(), "lead", {}),
    "leader_wounded": (boarding("warship"), "lead", {}),
    "specialist_wounded": (
        lambda career: career.set(aboard="spy").boards(),
        "fight",
        {"boarding_answer": 1, "pick": "spy"},
    ),
    "ride": (in_a_storm, "ride", {}),
    "shelter": (in_a_storm, "shelter", {}),
    "refloat": (in_a_storm, "shelter", {"shelter": False}),
    "swim": (in_a_storm, "shelter", {"shelter": False, "refloat": False}),
    "jury_rig": (at(LANE, sails=0), "wait 1", {}),
    "lose_heart": (boarding(), "fight", {"boarding_blow": True, "boarding_answer": 1}),
    "keep_order": (at(LANE, loyalty=0), "wait 1", {}),
    "mend": (lambda career: career.set(wounds=3).do("heal captain"), f"sail {LANE}", {}),
    "unlock": (at(TOWN, scene=Jail(TOWN), skeleton_key=1), "unlock", {}),
    "pardon": (at(TOWN, gold=40_000), "surrender 30000", {}),
    "gamble": (at("nassau"), f"gamble {PORT.stakes[0]}", {}),
    "carouse": (at("nassau"), "carouse", {}),
    "pox": (at("nassau"), "carouse", {}),
    "nassau_raided": (at(LANE, date=(9, 3)), "wait 1", {}),
    "find_item": (Career.sights, "chase", {"overawe": True}),
    "find_jewels": (Career.sights, "chase", {"overawe": True}),
    "find_specialist": (Career.sights, "chase", {"overawe": True}),
    "question": (Career.takes, "question", {}),
    "spy": (at(TOWN, aboard="spy"), "spy", {}),
    "assassin": (at(TOWN, aboard="assassin"), "assassinate heir", {"heir": 1}),
    "agent_escapes": (at(TOWN, aboard="spy"), "spy", {"spy": False}),
    "harbour_shot": (at_the_guns, "fire guns 1", {}),
    "battery_shot": (at_the_guns, "fire guns 1", {"hit": "sails", "first": "them"}),
    "withdraw": (at_the_guns, "withdraw", {}),
    "ambush": (Career.hunts, "go low-village", {}),
    "fever": (lambda career: career.hunts().do("go low-village"), "go fever-marsh", {}),
    "second_chest": (lambda career: career.hunts("west-sands"), "go west-sands", {}),
    "reach_boats": (ambushed, "fight", {"land_answer": True}),
    "discovery": (at(LANE, haven=haven(), date=(3, 5)), "wait 1", {}),
    "siege": (at(LANE, haven=haven(discovered=True)), "wait 1", {}),
    "interior": (at(LANE, haven=haven()), "wait 1", {}),
    "haven_shot": (under_siege, "fire hull 1", {}),
    "siege_shot": (under_siege, "hold", {}),
    "parley": (ambushed, "parley", {}),
    "cut_out": (lambda it: it.under(knacks=True).set(swimming=1).sights(), "cut-out", {}),
    "quarter": (lambda it: it.under(boarding_moves=True).boards(), "quarter", {}),
    "ship_fever": (lambda it: it.sights(foe(trait="fever")), "chase", {"overawe": True}),
}
PLAYS |= {
    "land_blow at the haven": (stormed, "fight", {}),
    "land_blow against warriors": (
        lambda it: it.set(haven=haven()).wait(interior=True),
        "fight",
        {},
    ),
    "land_blow in the bush": (ambushed, "lead", {}),
    "parley at the haven": (lambda it: it.set(haven=haven()).wait(interior=True), "parley", {}),
    "boarding_blow on the ghost": (boarding("ghost"), "fight", {}),
}
SHOWN = (
    "merchant overawe ruse evade run flee_kraken banish grapple shot cut_loose boarding_blow "
    "land_blow ride shelter unlock pardon gamble carouse question spy assassin harbour_shot "
    "withdraw ambush haven_shot parley cut_out quarter dive"
)


def played(play, passes=False, **given):
    """Return a career just after it has rolled the check of this entry in PLAYS."""
    position, order, forced = PLAYS[play]
    return position(Career(**given)).do(order, **forced, **{play.split()[0]: passes})


def percent(play, **given):
    return played(play, **given).rolls(play.split()[0])[0].percent


@pytest.mark.parametrize("check", CHECKS)
def test_each_check_is_rolled_in_play_and_matters(check):
    won, lost = played(check, True), played(check, False)
    assert won.rolls(check)
    assert won.state != lost.state


@pytest.mark.parametrize("play", [play for play in PLAYS if play.split()[0] in SHOWN.split()])
@pytest.mark.parametrize("gifted", [False, True])
def test_the_odds_shown_are_the_odds_rolled(play, gifted):
    gifts = dict.fromkeys((*Skill, "cutlass", "clay_pipe", "spyglass", "infamy"), 3)
    gifts |= {"aboard": "drummer master-gunner native-guide", "captain": "teach", "wounds": 1}
    position, order, forced = PLAYS[play]
    career = position(Career(**gifts if gifted else {}))
    shown = career.odds(order)
    assert shown == career.do(order, **forced).rolls(play.split()[0])[0]
    for rolled in career.events_of(Rolled)[:1]:
        assert rolled.check != shown.check or rolled.percent == shown.percent


def test_a_check_passes_on_exactly_its_percent_of_the_throws():
    career = Career()
    chance, passed = career.odds(PLAYS["gamble"][1]), 0
    for faces in product(range(10), repeat=2):
        passed += CareerTransition(career.state, Scripted(faces)).passes(chance)
    assert passed == chance.percent


rule = pytest.mark.rule


def helps(mark, gift, *plays):
    return [pytest.param(gift, play, marks=mark, id=f"{gift}-{play}") for play in plays]


HAVEN_FIGHT = "land_blow at the haven"


@pytest.mark.parametrize(
    ("gift", "play"),
    [
        *helps(rule("GA-12"), "navigation", "ride", "shelter", "refloat"),
        *helps(rule("GA-12"), "swimming", "swim"),
        *helps(rule("GA-12", "GA-92"), "compass", "ride", "shelter"),
        *helps(rule("GA-12", "GA-45", "GA-92"), "clay_pipe", "ride", "swim", "gamble"),
        *helps(rule("GA-92"), "clay_pipe", "flee_kraken", "second_chest", "-ambush"),
        *helps(rule("GA-92"), "crucifix", "banish", "boarding_blow on the ghost"),
        *helps(rule("GA-25", "GA-92"), "spyglass", "merchant"),
        *helps(rule("GA-32", "GA-35"), "seamanship", "run", "evade", "-escape", "grapple"),
        *helps(
            rule("GA-36", "GA-55", "GA-68"),
            "swordsmanship",
            "boarding_blow",
            "land_blow",
            HAVEN_FIGHT,
        ),
        *helps(rule("GA-55", "GA-68"), "tactics", "land_blow", HAVEN_FIGHT),
        *helps(
            rule("GA-36", "GA-68", "GA-92"), "cutlass", "boarding_blow", "land_blow", HAVEN_FIGHT
        ),
        *helps(
            rule("GA-36", "GA-68", "GA-88"), "drummer", "boarding_blow", "land_blow", HAVEN_FIGHT
        ),
        *helps(rule("GA-88"), "master-gunner", "shot", "haven_shot"),
        *helps(
            rule("GA-68", "GA-88"), "haven-commander", HAVEN_FIGHT, "land_blow against warriors"
        ),
        *helps(rule("GA-88"), "native-guide", "-ambush"),
        *helps(
            rule("GA-27", "GA-33", "GA-36", "GA-65", "GA-82"),
            "infamy",
            "overawe",
            "yield",
            "warship",
            "discovery",
        ),
    ],
)
def test_what_helps(gift, play):
    """Check that each advantage raises its roll's odds, or lowers those marked with a minus."""
    sign, play = (-1, play[1:]) if play[0] == "-" else (1, play)
    where = "posted" if "warriors" in play else "aboard"
    given = {where: gift} if gift in list(Trade) else {gift: 5}
    assert sign * percent(play, **given) > sign * percent(play)
    if gift in list(Trade):
        assert percent(play, specialists=[man(gift, 3, where == "posted")]) == percent(play)


@pytest.mark.rule("GA-35")
@pytest.mark.rule("GA-36")
@pytest.mark.rule("GA-55")
@pytest.mark.rule("GA-88")
def test_an_enemy_leaders_skill_counts_and_a_haven_commander_only_at_the_haven():
    def chance(career, order):
        return career.odds(order).percent

    keen = foe(master=Officer(5, 5))
    assert chance(Career().fights(keen), "board") < chance(Career().fights(), "board")
    assert chance(Career().boards(keen), "fight") < chance(Career().boards(), "fight")
    for commander in (Officer(0, 5, 1), Officer(0, 1, 5)):
        career = in_town(Career()).update_scene(commander=commander)
        assert chance(career, "go the-quay") < chance(in_town(Career()), "go the-quay")
    assert percent("land_blow", aboard="haven-commander") == percent("land_blow")


@pytest.mark.rule("GA-03")
@pytest.mark.parametrize("name", [*TABLES, "incident"])
def test_two_d10s_reach_every_weighted_row(name):
    incidents = [
        {key: it.share for key, it in HAPPENINGS.items() if it.at == place and it.level <= level}
        for place in ("sea", "nassau", "haven")
        for level in {it.level for it in HAPPENINGS.values()}
    ]
    for table in TABLES.get(name, incidents):
        rows = [
            dice.roll_on_table(Scripted(faces), table) for faces in product(range(10), repeat=2)
        ]
        for row, share in table.items():
            assert row in rows
            assert abs(rows.count(row) - 100 * share / sum(table.values())) < 1


def test_each_row_of_the_sea_comes_out_in_play():
    for weather, winds in SEA.winds.items():
        for wind in winds:
            career = Career(at=LANE).wait(weather=weather, wind=wind)
            assert (career.weather, career.wind) == (weather, wind)
    for zone in ("nassau", LANE, TOWN, "havana"):
        sea = SEA.waters[Career(at=zone).here.kind]
        for rig in sea.merchants:
            assert Career(at=zone).do("patrol 1", merchant=True, rig=rig).enemy.rig == rig
        for rig in sea.warships:
            career = Career(at=zone, infamy=5).do("patrol 1", warship=True, rig=rig)
            assert career.enemy.rig == rig
    for nation in SEA.nations:
        assert Career(at=LANE).wait(merchant=True, nation=nation).enemy.nation == nation
    for cargo in SEA.cargo:
        assert Career().takes(cargo=cargo).do(f"take {cargo}")[cargo] > 0
    for item in SEA.items:
        career = Career().takes(find_item=True, item=item).do("release", "sail nassau")
        assert career.offer(f"sell {item} 1").gold < 0
    assert set(SEA.items) == set(ITEMS)


def test_each_row_ashore_comes_out_in_play():
    for town in (TOWN, "havana"):
        for topic in ("cannons", "garrison", "governor", "heir"):
            for row in getattr(SHORE.towns[Career(at=town).here.kind], topic):
                career = Career(at=town, aboard="spy").do("spy", spy=True, **{topic: row})
                assert career.known(town)[topic].value == row
    for errand in ("smuggle", "kidnap", "assassinate"):
        assert Career(infamy=4, haven=haven()).do("ask", errand=errand).job.errand == errand
    assert Career(infamy=4).do("ask", errand="kidnap").job.errand == "smuggle"
    spots = {Career(at=COVE, maps=[COVE], seed=n).do("hunt 1").scene.spot for n in range(80)}
    assert len(spots) == 10


OUTCOMES = [
    (key, name, won)
    for key, incident in HAPPENINGS.items()
    for name, choice in incident.choices.items()
    for won in (True, False)[: 1 + bool(choice.lost)]
]


@pytest.mark.rule("GA-97")
@pytest.mark.parametrize(("key", "name", "won"), OUTCOMES)
def test_each_happening_does_what_its_row_says(key, name, won):
    incident = HAPPENINGS[key]
    choice = incident.choices[name]
    outcome = choice.won if won else choice.lost
    career = Career(at={"sea": LANE, "nassau": "nassau", "haven": COVE}[incident.at], haven=haven())
    career.set(
        rig="man-of-war", crew=4, powder=15, xp=50_000, renown=25, medicine=5, jewels=5, rum=20
    )
    career.wait(happening=True, incident=key)
    assert career.scene == Happening(key)
    was, shown = career.state, career.odds(f"choose {name}")
    career.do(f"choose {name}", choice=won)

    assert career.rolls("choice") == [shown] * bool(choice.lost)
    assert {"words": outcome.words} in [event.facts for event in career.events_of(Logged)]
    for ware in Ware:
        change = outcome.wares.get(ware, 0) - choice.cost.get(ware, 0) + (outcome.item is ware)
        assert career[ware] - was.ship.store[ware] == change
    for part in ("crew", "loyalty", "sails", "hull"):
        assert getattr(career.ship, part) - getattr(was.ship, part) == getattr(outcome, part)
    for part in ("xp", "renown"):
        assert getattr(career.captain, part) - getattr(was.captain, part) == getattr(outcome, part)
    assert (career.captain.wounds, career.day - was.day) == (outcome.wound, outcome.day)
    assert (bool(career.facts), bool(career.trades)) == (outcome.news, bool(outcome.specialist))
    assert list(career.omens) == [outcome.omen] * bool(outcome.omen)
    assert (career.scene and career.enemy.calling) == outcome.meet


@pytest.mark.parametrize(("key", "name", "won"), OUTCOMES)
def test_no_happening_ends_a_career_that_hangs_by_a_thread(key, name, won):
    career = Career(at=LANE, wounds=3, hull=1, sails=0, crew=1, medicine=5, jewels=5, rum=20)
    career.set(powder=5).happens(key).do(f"choose {name}", choice=won, jury_rig=False)
    assert (career.ending, career.adrift_until) == (None, None)


@pytest.mark.rule("GA-97")
def test_events_give_items_and_specialists_and_three_last_at_once():
    outcomes = [
        it
        for each in HAPPENINGS.values()
        for c in each.choices.values()
        for it in (c.won, c.lost)
        if it
    ]
    assert any(it.item for it in outcomes)
    assert any(it.specialist for it in outcomes)
    outcomes += [it for story in all_stories().values() for it in outcomes_of(story)]
    given = {it.omen for it in outcomes} | {omen.again for omen in OMENS.values()}
    assert given - {""} == set(OMENS)
    career = Career(at=LANE, omens={"damp": 70, "foul": 62, "lucky": 80})
    assert set(career.happens("convoys").do("choose pass").omens) == {"damp", "lucky", "convoys"}
    assert "damp" in career.wait(10).omens
    assert "damp" not in career.wait().omens


@pytest.mark.rule("GA-97")
@pytest.mark.parametrize("omen", OMENS)
def test_each_omen_moves_its_rolls(omen):
    assert OMENS[omen].checks
    for check, change in OMENS[omen].checks.items():
        assert (percent(check, omens={omen: 364}) - percent(check)) * change > 0


@pytest.mark.rule("GA-02")
@pytest.mark.parametrize("name", CAPTAIN.famous)
def test_each_famous_captain_has_a_gift_a_flaw_and_a_price_on_his_head(name):
    famous = CAPTAIN.famous[name]
    assert opening(captain=name).captain.name == famous.name
    assert famous.skulls in (1, 2, 3)
    assert percent("pardon", captain=name) < percent("pardon")
    assert opening(captain=name).gold - opening().gold == famous.gift.gold
    for trait in (famous.gift, famous.flaw):
        assert trait.checks or trait.gold or trait.spares
        for check, change in trait.checks.items():
            assert (percent(check, captain=name) - percent(check)) * change > 0
        for nation in Nation if trait.spares else ():
            career = Career(captain=name).sights(foe(nation=nation))
            assert career.can("chase") == career.can("ruse") == (nation != trait.spares)


def test_a_row_that_cannot_be_played_is_refused():
    nothing = Outcome("Nothing.")
    with pytest.raises(ValueError, match="no check juggling"):
        Trait("Juggler", "He juggles.", {"juggling": 5})
    with pytest.raises(ValueError, match="no specialist cook"):
        Outcome("A cook.", specialist="cook")
    with pytest.raises(ValueError, match="needs a `lost`"):
        Choice("Try", nothing, chance=50)
    with pytest.raises(ValueError, match="one choice must cost nothing"):
        Incident("A toll", "", {"pay": Choice("Pay", nothing, cost={Ware.GOLD: 1})})
