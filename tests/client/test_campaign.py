"""Plays missions and a whole campaign in the window."""

from random import Random
from types import SimpleNamespace

import pygame
import pytest

import game
from game import campaign
from game.api import folders
from game.campaign import Voyage
from game.client.campaign import parts
from game.client.campaign.briefing import Briefing
from game.client.closeup.fight import Kind
from game.client.launch import create_app
from game.client.missions import faces
from game.client.modes.skirmish.hints import hinted_goal
from game.client.session import logbook, save_slots
from game.client.session.session import Session
from game.core import files
from game.core.errors import FileError
from game.missions.progress import Status
from game.rules.naval.events import Fired, Mark
from tests.client.campaign_driver import (
    TAUNT,
    TITLE,
    alone,
    debriefed,
    in_campaign,
    install,
    pass_the_time,
    to_chart,
)
from tests.client.driver import InProcessBotRunner
from tests.missions.boards import mission, objective
from tests.skirmish_positions import feature


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)


def stored():
    return Voyage.open(campaign.read(folders.maps() / "trial" / "trial.toml"))


def reopened(rig):
    """Quit as a player does, and start the program again."""
    rig.post(pygame.QUIT)
    rig.frame()
    assert not rig.app.running
    rig.app = create_app(rig.app.window, rig.app.settings, InProcessBotRunner())
    rig.app.nav.title()
    rig.frame()  # Continue comes after the first picture
    rig.app.draw = rig.lay_out
    rig.frame()
    rig.press("Continue")


def press_id(rig, id):
    rig.click(next(button for button in rig.scene.buttons if button.id == id).rect.center)


def sail(rig, stop):
    if rig.scene.chosen.id != stop:
        press_id(rig, f"stop-{stop}")
    rig.press("To the briefing", "Set sail")
    assert rig.table.match.board.name == stop


def test_a_campaign_is_played_to_its_end_across_quitting_in_port_and_in_mid_mission(rig):
    rig.app.draw = rig.lay_out
    in_campaign(rig)
    sail(rig, "convoy")
    pass_the_time(rig, "Dialogue")
    log = list(rig.table.match.log)

    reopened(rig)
    assert rig.showing == "SkirmishScene" and list(rig.table.match.log) == log
    assert rig.table.session.name(1) == "Don Blas"
    assert rig.table.session.holder(1) == "normal-hunter"
    assert "Kittiwake" in [ship.name for ship in rig.table.shown.fleet(0)]
    debriefed(rig)
    gold = 20 + 30 + 2 * 10  # the start, the reward, and two stars
    assert rig.says("Victory") and stored().progress.gold == gold
    rig.press("Port")
    press_id(rig, "refit-deep-hold")

    reopened(rig)
    assert rig.showing == "CampaignChart" and rig.says(f"{gold - 10} gold")
    assert rig.scene.voyage.progress.ships[0].refits == ("deep-hold",)
    for stop in ("dispatches", "plate-ship", "landing", "cutting-out"):
        sail(rig, stop)
        debriefed(rig)
        rig.key(pygame.K_RETURN)
    assert rig.showing == "VoyageEnd" and rig.says("10 stars") and stored().finished
    assert save_slots.games() == [] and logbook.read().results == []
    rig.app.nav.title()
    rig.frame()
    assert "Continue" not in rig.words


def test_a_lost_mission_costs_nothing_and_is_tried_again(rig):
    path = install() / "convoy.tmx"
    brief = path.read_text().replace('type="int" value="12"', 'type="int" value="2"')
    path.write_text(
        brief.replace(
            '"survive" /><property name="rounds" value="2"',
            '"gold" /><property name="count" value="9"',
        )
    )
    to_chart(rig, "To the briefing", "Set sail")
    before, seed = stored().progress, rig.table.match.seed
    debriefed(rig)
    assert rig.says("Defeat") and rig.says("time has run out")
    rig.press("Try again")
    assert rig.showing == "SkirmishScene" and rig.table.match.seed != seed
    rig.press("Menu", "Give up", "Give up")
    after = stored().progress
    assert rig.showing == "CampaignChart" and not after.under_way
    assert (after.gold, after.ships) == (before.gold, before.ships)
    assert after.records["convoy"].tries == 2


def test_the_menu_starts_a_mission_again_once_it_has_begun(rig):
    in_campaign(rig, "To the briefing", "Set sail")
    pass_the_time(rig, "Dialogue")
    first = rig.table.match
    rig.scene.cancel()
    rig.frame()
    rig.press("Menu", "Start again", "Start again")
    assert rig.showing == "SkirmishScene" and rig.table.match.seed != first.seed


@pytest.mark.parametrize(
    ("goal", "name"),
    [({"goal": "sink"}, "Mudlark"), ({"goal": "reach", "zone": "Roads"}, "Roads")],
)
def test_a_hint_names_what_the_mission_is_about_and_not_a_treasure_island(goal, name):
    state = mission(feature("zone", "f3", "Roads"), objective(**goal)).view(0)
    assert hinted_goal(state, state.fleet(0)[0]) == name


def test_a_victory_that_cannot_be_written_is_kept_until_it_can(rig, monkeypatch):
    def refuse(match):
        raise FileError("voyage", "cannot be written")

    in_campaign(rig, "To the briefing", "Set sail")
    with monkeypatch.context() as patch:
        patch.setattr(rig.table.session.voyage, "finish", refuse)
        pass_the_time(rig, "Notice")
    assert rig.says("not yet saved") and stored().under_way
    rig.press("Try again")
    assert stored().progress.records["convoy"].stars == 2


def test_a_saved_mission_counts_only_while_it_is_the_one_in_progress(rig):
    in_campaign(rig, "To the briefing", "Set sail")
    path = save_slots.save(rig.table.session, "Before the fight")
    rig.app.nav.open_file(path)
    assert rig.table.session.voyage
    stored().give_up()
    rig.app.nav.open_file(path)
    assert rig.table.session.mission and not rig.table.session.voyage


def test_the_port_hires_moves_buys_and_sells_and_says_why_it_will_not(rig):
    path = install() / "trial.toml"
    path.write_text(path.read_text().replace("gold = 20", "gold = 70"))
    to_chart(rig, "Port", "Ships for sale")
    press_id(rig, "buy-0")
    first, bought = stored().progress.ships
    rig.wait(0.5)
    press_id(rig, "buy-5")
    assert "and you have" in rig.scene.speech and len(stored().progress.ships) == 2
    rig.press("Tavern")
    assert rig.says("regains a mast each turn") and not rig.says("may move and then fire")
    press_id(rig, "hire-helmsman")
    assert [hand.card.name for hand in stored().progress.ships[1].crew] == ["Helmsman"]
    rig.press(first.name, "Her crew", "Move", bought.name)
    assert [len(ship.crew) for ship in stored().progress.ships] == [1, 2]
    gold = stored().progress.gold
    rig.press("Sell", "Sell")
    assert [ship.name for ship in stored().progress.ships] == [bought.name]
    assert stored().progress.gold == gold + 2 * first.card.cost


def test_a_broken_campaign_and_a_damaged_voyage_are_explained(rig):
    folder = install()
    (folder / "broken.toml").write_text('[[mission]]\nmap = "nowhere.tmx"\n')
    rig.press("Campaign", "broken.toml")
    assert rig.says("broken.toml") and rig.says("nowhere.tmx")
    files.write_bytes(stored().path, b"{")
    rig.press("OK", "trial.toml")
    assert rig.says("Your voyage cannot be opened")
    rig.press("New voyage")
    assert rig.showing == "CampaignChart" and rig.says(TITLE)


@pytest.mark.parametrize(
    ("stem", "objective", "place", "ship"),
    [
        ("convoy", "Bring Molasses to the roads.", "Bring her here", "Escort"),
        ("cutting-out", "Tow the frigate out to the offing.", "Bring her here", "Capture"),
        ("dispatches", "Carry the dispatches to the rendezvous.", "Sail here", None),
        ("landing", "Take Farra.", "Conquer", None),
    ],
)
def test_a_dropped_mission_is_briefed_and_then_shows_its_goals(rig, stem, objective, place, ship):
    alone(rig, stem)
    texts = [each.text for each in rig.table.session.mission.objectives]
    assert rig.showing == "Briefing" and set(texts) <= set(rig.words)
    rig.press("Set sail")
    assert rig.says(objective) and rig.layout_faults() == []
    marks = rig.table.mission.marks
    assert place in [zone.tag.words for zone in marks.zones]
    if ship:
        assert ship in [tag.words for _, tag in marks.ships]
        assert {"goal", "zone"} <= {label.key[0] for label in rig.table.view.labels.placed}


@pytest.mark.parametrize("stem", ["convoy", "plate-ship", "dispatches", "landing"])
def test_dialogue_holds_the_game_until_a_click_and_reinforcements_are_announced(rig, stem, ribbon):
    alone(rig, stem, "Set sail", short=True)
    pass_the_time(rig, "Dialogue")
    table, played = rig.table, len(rig.table.match.log)
    rig.click((5, 300))  # so soon that it was meant for the game
    assert TAUNT in rig.words
    rig.app.draw, draw = rig.lay_out, rig.app.draw
    rig.wait(1)
    assert len(table.match.log) == played
    rig.app.draw = draw
    rig.click((5, 300))
    rig.frame(0.05)
    assert rig.scene is table and ribbon().count()
    arrived = [table.mission.progress.ships[number] for number in table.mission.arrivals]
    assert arrived and all(ship.status is not Status.AWAITED for ship in arrived)


def test_a_battery_is_shown_as_a_fort_on_the_board_and_from_close_by(rig):
    alone(rig, "cutting-out", "Set sail")
    sea = rig.table.shown
    battery = next(ship for ship in sea.ships if ship.card.is_battery)
    assert rig.table.sprite_with_id(battery.id).fort == "black-fort"
    read, ours = rig.app.modes["skirmish"].fight, sea.fleet(0)[0]
    for gunner, target, kind in ((ours, battery, Kind.BOMBARDMENT), (battery, ours, Kind.SALVO)):
        shot = SimpleNamespace(roll=1, beat=3, mark=Mark.MISS)
        fight = read([Fired(gunner.id, target.id, (shot,))], sea, sea, str)
        fort = fight.attacker.fort or fight.defender.fort
        assert fight.kind is kind and fort.guns == len(battery.card.guns)


def test_assisted_aim_is_carried_into_a_campaigns_battle(rig):
    path = install() / "trial.toml"
    path.write_text(f'title = "{TITLE}"\n[[mission]]\nmap = "dispatches.tmx"\n')
    rig.app.settings.assisted_aim = [1]
    to_chart(rig, "To the briefing", "Set sail")
    assert rig.table.battle.ships[0].assisted


def test_every_shipped_mission_has_known_faces_and_a_briefing_that_fits(rig):
    for stop in campaign.read(campaign.shipped()[0]).stops:
        match = game.new(stop.read().mode, stop.path)
        mission = Session.of(match).mission
        assert {person.portrait for person in mission.people} <= set(faces.known()), stop.id
        rig.app.open(Briefing(rig.app, match, [parts.Choice("Set sail", rig.app.quit)]))
        rig.lay_out()
        assert {each.text for each in mission.objectives} <= set(rig.words), stop.id
        assert rig.layout_faults() == [], stop.id


def test_a_captain_with_no_seat_is_the_rival_if_the_map_says_so(rig):
    path = install(short=False) / "convoy.tmx"
    meg = '<property name="portrait" value="mad-meg-tolliver" />'
    path.write_text(path.read_text().replace(meg, f'{meg}<property name="rival" value="true"/>'))
    rig.app.nav.open_file(path)
    rig.frame()
    assert rig.words[rig.words.index("Against you") + 1] == "Meg"


def test_undo_and_a_replay_keep_the_objectives_in_step(rig):
    alone(rig, "plate-ship", "Set sail", short=True)
    pass_the_time(rig, "Dialogue")
    rig.key(pygame.K_ESCAPE)
    assert "1/2" in rig.words
    rig.app.nav.replay(Session.of(rig.table.match))
    rig.frame()
    assert "0/2" in rig.words
    rig.click(rig.table.controller.track.midright)
    rig.wait(0.2)
    assert "1/2" in rig.words and rig.showing == "RaidScene"
    rig.press("Close")
    rig.table.play(rig.table.match.legal()[0])
    rig.table.undo()
    assert rig.table.mission.progress == rig.table.match.view(None).mission
