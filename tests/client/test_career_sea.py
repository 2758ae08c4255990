"""The arcade career at sea: named ships on the chart, the spyglass, and fights at the helm."""

import pygame
import pytest

import game
from game.client.modes.career.view import legend, people
from game.client.session import save_slots
from game.core.chance import Seeded
from game.rules.career.data.enums import Ware, Waters
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model import decisions
from game.rules.career.sailing import hunter, passages
from tests.career_positions import LANE, QUIET, Career, foe, forced_dice, prize, stash
from tests.client import career_driver
from tests.client.test_career import RICH, begin


def busy_chart():
    career = Career(preset="arcade", at=LANE, infamy=4, xp=5000, passages=(), date=(4, 3))
    tx = CareerTransition(career.set(prizes=[prize()], stash=stash()).state, Seeded(3))
    for kind in ("convoy", "fleet", "rival"):
        passages.hear_of(tx, kind)
    hunter.start_day(tx)
    career.state = tx.state
    return career


def at_the_helm(rig, enemy=None):
    career = Career(preset="arcade", captain="teach", **RICH).fights(enemy or foe(rig="schooner"))
    match = begin(rig, career)
    rig.press("Take the helm")
    rig.until(lambda: rig.showing == "HelmFight")
    return match


@pytest.mark.rule("AR-31")
def test_named_ships_are_listed_and_a_click_on_one_waylays_her(rig):
    career = busy_chart()
    match, stage = begin(rig, career), rig.table.stage
    names = [each.name for each in (*career.passages, career.hunter)]
    assert len(names) == 4 and all(map(rig.says, names)) and rig.layout_faults() == []
    assert all(tip() for _, tip in rig.table.controls.tips)
    key = career.passages[0].key
    rig.click(stage.sail_rects[key].midtop)
    assert [entry.notation for entry in match.log] == [f"waylay {key}"]


def test_the_legend_has_every_kind_of_place_and_only_the_marks_on_the_chart(rig):
    rig.app.settings.reduced_motion = True
    begin(rig, Career(at=LANE, stash=stash()))
    assert set(legend.ZONES) == set(Waters)
    places, marks = rig.table.stage.plates
    shown = rig.app.window.screen.subsurface(places)
    for sign in legend.ZONES.values():
        assert pygame.mask.from_threshold(shown, sign.colour, (9, 9, 9)).count()
    assert marks.size == legend.of_marks(("spade",), rig.table.unit).size


@pytest.mark.rule("AR-36")
def test_a_sighting_shows_her_cargo_trait_temper_and_prize_crew(rig):
    prey = foe(trait="swift", temper="wary", cargo=Ware.RUM, laden=50)
    begin(rig, Career(preset="arcade").sights(prey))
    assert all(map(rig.says, ("20 Rum", "Swift", "Wary", "20 men, of your 40 men")))
    assert rig.layout_faults() == []


def test_a_hunt_marches_on_by_itself_until_something_happens(rig):
    rig.app.settings.speed = "instant"
    match = begin(rig, Career(**RICH).hunts())
    with forced_dice(**QUIET):
        for way, done in (("cross", lambda hunt: hunt.chest), ("boats", lambda hunt: not hunt)):
            career_driver.aim_and_click(
                rig, career_driver.button(rig, f"March to the {way}").rect.center
            )
            rig.wait(0.5)
            assert done(match.view(0).scene)
            if way == "cross":
                assert rig.says("Treasure!") and rig.scene.picture and rig.layout_faults() == []
                rig.press("OK")


@pytest.mark.rule("AR-38")
def test_a_fight_at_the_helm_is_steered_saved_continued_and_left_to_the_dice(rig):
    match = at_the_helm(rig)
    assert not rig.scene.battle.ships[0].assisted
    assert [look.captain for look in rig.scene.looks] == ["teach", people.crew(foe()).leader]
    rig.post(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0, unicode="")
    rig.until(lambda: len(match.log) > 9)
    assert match.log[-1].notation.startswith("steer port") and rig.layout_faults() == []
    rig.key(pygame.K_ESCAPE)
    played = len(match.log)
    rig.press("Title screen")
    (slot,) = save_slots.games()
    rig.app.nav.play(slot.content)
    rig.wait(0.3)
    match = rig.table.match
    assert rig.says("as you left it") and len(match.log) == played
    rig.press("Leave to the dice")
    career_driver.until_asked(rig)
    assert match.log[-1].notation == "dice" and career_driver.button(rig, "At her hull")


@pytest.mark.rule("AR-38")
def test_a_prize_won_at_the_helm_is_told_of(rig):
    rig.app.settings.assisted_aim = [1]
    match = at_the_helm(rig, foe(sails=1))
    assert rig.scene.battle.ships[0].assisted
    career_driver.steer_to_the_end(rig)
    career_driver.until_asked(rig)
    assert isinstance(match.view(0).scene, decisions.Spoils) and rig.table.shown == match.view(0)
    assert rig.table.journal.tally["stripped"] == 1 and career_driver.button(rig, "Plunder her")


def test_a_bots_fight_and_its_replay_are_watched_or_skipped(rig):
    match, bot = (
        game.new("career", preset="arcade", length="short", seed=1),
        game.bot("career", "normal", 1),
    )
    while not isinstance(match.view(0).scene, decisions.Helm):
        match.play(bot.choose(match.view(0), match.legal()))
    start = len(match.log)
    rig.begin(match, "normal")
    rig.until(lambda: len(match.log) > start + 3)
    rig.press("Skip")
    end = len(match.log)
    assert rig.showing == "CareerScene" and not isinstance(match.view(0).scene, decisions.Helm)
    rig.app.nav.replay(rig.table.session)
    rig.table.controller.seek(rig.table, start)
    rig.wait(0.2)
    rig.press("Step")
    rig.until(lambda: rig.showing == "HelmFight")
    rig.press("Skip")
    assert rig.table.match.log == match.log[:end]
