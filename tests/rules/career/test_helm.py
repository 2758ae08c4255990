"""Check fights at the helm: what goes into the battle, and what comes out."""

from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game.rules.battle.state import Cargo, Flotsam, Intent
from game.rules.career import RULES
from game.rules.career.combat.helm_ships import OURS
from game.rules.career.model.decisions import Fight, Helm, Jail, Spoils
from game.rules.career.model.events import Beat
from tests.career_positions import Career, foe

pytestmark = pytest.mark.rule("AR-38")
STRONG = {"rig": "brigantine", "upgraded": True, "seamanship": 3}
STEADY = "steer steady full round hold"


def fight(*foes, **given):
    return Career(**STRONG | given).under(fights="helm").fights(*foes)


def at_the_helm(*foes, **given):
    return fight(*foes, **given).do("helm")


def ours(career):
    return career.scene.battle.ships[OURS]


def change(career, number, **fields):
    ships = list(career.scene.battle.ships)
    ships[number] = replace(ships[number], **fields)
    return career.update_scene(battle=replace(career.scene.battle, ships=tuple(ships)))


def played_out(career, level="hard"):
    bot, career.events = game.bot("career", level, 0), []
    while isinstance(career.scene, Helm):
        action = bot.choose(career.state, RULES.legal(career.state))
        career.state, events = RULES.apply(career.state, action, career.chance)
        career.events += events
    return career


def test_each_fight_may_be_steered_or_left_to_the_dice_for_good():
    career = fight(foe("warship"), foe("warship"))
    assert career.legal("helm") and career.legal("dice") and not career.legal("fire")
    career.do("dice", "board", "fight", grapple=True, boarding_blow=True)
    assert isinstance(career.scene, Fight) and career.legal("fire") and not career.legal("helm")


def test_legends_and_careers_with_the_dice_offer_no_helm():
    assert not fight(foe("kraken")).legal("helm") and not Career().fights().legal("helm")


def test_damage_crew_powder_and_wind_go_in():
    sound = at_the_helm(wind="light")
    worn = at_the_helm(hull=4, sails=2, crew=6, powder=8, wind="strong")
    ship, design = ours(worn), ours(worn).design
    assert (2 * ship.hull, 4 * ship.sails) == (design.hull, design.sails)
    assert ship.men == 120 and 2 * ship.powder == ours(sound).powder
    assert worn.scene.battle.wind.strength > sound.scene.battle.wind.strength
    assert ours(at_the_helm(crew=3)).powder == 0  # under half her crew


@pytest.mark.parametrize(
    ("gift", "figure"),
    [
        ({"seamanship": 5}, "speed"),
        ({"seamanship": 5}, "turn"),
        ({"swordsmanship": 3}, "melee"),
        ({"aboard": "master-gunner"}, "power"),
    ],
)
def test_skills_and_specialists_go_in(gift, figure):
    plain, gifted = ours(at_the_helm()).design, ours(at_the_helm(**gift)).design
    assert getattr(gifted, figure) > getattr(plain, figure)


def test_handing_back_to_the_dice_brings_out_the_damage_and_her_powder():
    career = at_the_helm(foe(rig="brigantine"))
    ship, prey = career.scene.battle.ships
    change(career, 0, hull=ship.hull // 2, crew=ship.crew * 3 // 4)
    change(career, 1, sails=prey.sails // 4, powder=0).do("dice", hit="hull")
    assert (career.ship.hull, career.ship.crew, career.enemy.store["powder"]) == (4, 6, 0)
    assert (career.enemy.sails, career.enemy.spoiled, career.scene.dead) == (2, 12, 2)
    assert career.legal("fire")


def test_a_battle_in_which_nothing_happens_changes_nothing():
    career = fight()
    ship, foes = career.ship, career.scene.foes
    career.do("helm", STEADY, "dice")
    assert (career.ship, career.scene.foes) == (ship, foes)


def test_a_merchant_that_is_run_down_becomes_a_prize():
    career = played_out(at_the_helm(foe(rig="fluyt")))
    assert isinstance(career.scene, Spoils) and career.gold > 20_000
    assert career.events_of(Beat) and not RULES.faults(career.state)


def test_a_merchant_out_of_sight_has_escaped():
    career = change(at_the_helm(infamy=2), 1, x=200_000).do(STEADY)
    assert "escaped" in career.logged and career.scene is None


def test_night_parts_ships_that_do_nothing_for_half_a_minute():
    career = at_the_helm(foe("warship"))
    career.update_scene(battle=replace(career.scene.battle, beat=30 * 30 - 2))
    assert isinstance(career.do(STEADY).scene, Helm)
    assert "nightfall" in career.do(STEADY).logged and career.scene is None


def test_a_captain_who_is_beaten_at_the_helm_is_captured():
    career = change(
        at_the_helm(foe("warship", "frigate"), rig="sloop"), 0, hull=1, speed=0, sails=0
    )
    while isinstance(career.scene, Helm):
        career.do(STEADY, swim=True)
    assert isinstance(career.scene, Jail)


def test_a_merchant_waits_for_her_escort_and_runs_when_it_is_beaten():
    career = at_the_helm(foe(known_as="rum-packet"), foe("warship"))
    waiting = career.scene.battle.ships[1]
    assert waiting.captain.intent is Intent.CRUISE
    change(career, 2, hull=1, crew=1, design=replace(career.scene.battle.ships[2].design, nerve=30))
    while career.scene.armed:
        career.do(STEADY)
    running = career.scene.battle.ships[1]
    assert running.captain.intent is Intent.FLEE and running.design.speed > waiting.design.speed


def test_a_fight_is_saved_undone_and_replayed_in_its_midst(tmp_path):
    match = game.new("career", preset="arcade", seed=1)
    bot = game.bot("career", "hard", 1)
    while not (isinstance(scene := match.view(0).scene, Helm) and scene.battle.beat == 100):
        match.play(bot.choose(match.view(0), match.legal()))
    match.save(path := tmp_path / "save.json")
    loaded, before = game.load(path), match.view(0)
    assert loaded.view(0) == before
    for each in (match, loaded):
        each.play("steer port battle chain hold")
    assert loaded.view(0) == match.view(0) != before
    loaded.verify()
    assert loaded.undo() and loaded.view(0) == before


def test_a_save_whose_battle_does_not_match_its_foes_is_refused():
    assert RULES.faults(at_the_helm().update_scene(marks=(3,)).state)


def in_battle(career, **fields):
    return career.update_scene(battle=replace(career.scene.battle, **fields))


def test_four_broadsides_burn_the_powder_of_one_round():
    career = at_the_helm()
    loaded = ours(career).batteries
    for _ in range(4):
        change(career, 0, batteries=loaded).do("steer steady full round fire-port")
    assert career.do("dice")["powder"] == 16 - 6


def test_powder_that_an_officer_finds_in_mid_fight_is_kept():
    career = at_the_helm(foe(), foe(), perks=["crake"], powder=8)
    change(career, 1, hull=1, x=20_000, y=0, design=replace(ours(career).design, nerve=90))
    while len(career.scene.fighting) > 1:
        career.do(STEADY)
    assert "struck" in career.logged and career.do("dice", hit="hull")["powder"] == 8 + 3


@pytest.mark.parametrize(("cargo", "ware"), [(Cargo.GOLD, "gold"), (Cargo.POWDER, "powder")])
def test_flotsam_is_kept(cargo, ware):
    career = in_battle(at_the_helm(powder=4), flotsam=(Flotsam(0, cargo, 0, 0, 100),))
    before = career[ware]
    assert career.do(STEADY, "dice")[ware] > before


def test_perks_for_coming_alongside_and_for_yielding_count_at_the_helm():
    plain, gifted = (
        at_the_helm(rig="sloop", swordsmanship=5, perks=perks).scene.battle.ships
        for perks in ([], ["sweeps", "toledo"])
    )
    assert gifted[0].design.turn > plain[0].design.turn
    assert gifted[1].design.nerve > plain[1].design.nerve


@pytest.mark.parametrize(("seconds", "rounds"), [(11, 0), (60, 5), (119, 9)])
def test_time_at_the_helm_counts_as_rounds_at_the_dice(seconds, rounds):
    assert in_battle(at_the_helm(), beat=30 * seconds).do("dice").scene.round == rounds


@pytest.mark.parametrize(
    ("calling", "squares", "escapes"),
    [("merchant", 6, False), ("merchant", 7, True), ("warship", 7, False)],
)
def test_the_dice_do_not_bring_back_a_merchant_who_has_drawn_off(calling, squares, escapes):
    career = change(at_the_helm(foe(calling)), 1, x=squares * 10_000, y=0).do("dice")
    assert ("escaped" in career.logged) == (career.scene is None) == escapes


def test_night_leaves_him_the_ship_that_has_struck_as_it_does_at_the_dice():
    career = at_the_helm(foe("warship", fate="struck"), foe("warship"))
    assert isinstance(in_battle(career, beat=30 * 30).do(STEADY).scene, Spoils)


def test_a_stored_save_in_mid_fight_opens_whole_and_plays_on():
    match = game.load(Path(__file__).parents[2] / "fixtures" / "career-v3.json")
    state = match.view(0)
    assert (state.options.preset, state.scene.battle.beat) == ("arcade", 60)
    assert state.ledger.held and state.perks == ("bottom",)
    match.play("steer port battle chain fire")
    assert match.view(0).scene.battle.beat == 61
    match.play("dice")
    assert isinstance(match.view(0).scene, Fight)
