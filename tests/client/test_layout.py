"""Every screen at every size. A new screen joins by adding the way to it to `SCREENS`."""

import re
import shutil
from inspect import isabstract
from itertools import combinations, product

import pygame
import pytest
from pygame import Rect

import game
from game import campaign
from game.api import folders, maps
from game.campaign import Voyage
from game.client.app.scene import Scene
from game.client.board.labels import LabelLayout
from game.client.campaign.flow import VoyageFlow
from game.client.dialogs.browser import Browser
from game.client.modes.career.panels.journal import Journal
from game.client.modes.duel.replay import LastBlow
from game.client.modes.naval.roster_page import RosterPage
from game.client.play.board_scene import BoardScene
from game.client.session import logbook, save_slots
from game.client.session.session import Session
from game.client.ui import materials
from game.client.ui.layout import Layout
from game.core.errors import FileError
from tests import conquest_positions
from tests.career_positions import TOWN, Career
from tests.client import campaign_driver, duel_driver, test_career_sea
from tests.client.board_faults import board_faults, faults_while_animating
from tests.client.test_ending import played_out
from tests.client.test_own_bots import troubled
from tests.core.test_saves import FIXTURE
from tests.raid_positions import playing, raid
from tests.skirmish_positions import Game, full, ship

SIZES = [(1024, 640), (1280, 720), (1920, 1080), (3840, 2160), (2560, 800), (1024, 1280)]


def mid_game(rig, *presses):
    rig.begin(game.load(FIXTURE))
    rig.click_squares("e4")
    rig.press(*presses)


def with_saves(rig, *presses):
    for number in range(8):
        save_slots.save(Session.of(game.load(FIXTURE)), "W" * 40 if number else "Off Jamaica")
    mid_game(rig, "Menu", *presses)


def ending(rig, *presses):
    rig.begin(
        playing(raid("T . . P\n. . . .\nc . . ."), "a3b3 a1b1 b3a3 b1a1 " * 2), "human", "normal"
    )
    rig.until(lambda: rig.showing == "Ending")
    rig.press(*presses)


def unsaved(rig):
    mid_game(rig)
    rig.table.save_before_leaving = lambda: FileError(FIXTURE, "cannot be written")
    rig.press("Menu", "Title screen")


def at_sea(rig, *presses):
    """Four players, and a fleet of six with a ship that has all that can be had."""
    loaded = {"crew": "don-inigo-valcazar musketeer helmsman", "has": "bar-shot weeping-idol"}
    flagship = ship(0, "e4", "2L 3S 4L 3S 3L", "LL", 6, "consort", coins=(1, 6), **loaded)
    others = (
        ship(0, at, masts=masts)
        for at, masts in zip(["e3", "e8", "d8", "c8", "b8"], (0, 1, 2, 2, 2), strict=True)
    )
    rig.begin(full(flagship, *others, ship(1, "g4"), players=4).match(), "human", "human")
    rig.point(rig.pixel_of("e4"))
    rig.press(*presses)


def building(rig, *presses):
    rig.begin(game.new("skirmish", rules="full", points=60), "human", "human")
    rig.until(lambda: rig.showing == "FleetBuilder")
    rig.press("Suggest", *presses)


def shared_victory(rig):
    position = Game(ship(0, "c4", coins=(2,)), players=4, teams=True, pile=0)
    rig.begin(position.go("c4", "c2").match())
    rig.until(lambda: rig.showing == "Ending")


def at_war(rig, *presses, holders=("human",) * 6):
    """Six factions, some way into a game."""
    rig.begin(game.load(FIXTURE.with_name("conquest-v1.json")), *holders)
    rig.wait(0.2)
    rig.press(*presses)


def invading(rig, *presses):
    fleet = (conquest_positions.ship(0, at, armies=2, crew="captain") for at in ("j6", "j7"))
    realm = conquest_positions.ConquestGame(
        *fleet, fen=(1, 12), forts={"fen": "gibraltar"}, gold={"arden": 30}
    )
    rig.begin(realm.match(), "human", "human")
    rig.wait(0.2)
    rig.key(pygame.K_MINUS, pygame.K_MINUS, pygame.K_MINUS)
    rig.click_squares("j6")
    rig.press(*presses)
    rig.point(rig.pixel_of("h6"))


def parleying(rig):
    realm = conquest_positions.ConquestGame(players=4, truces=True, gold={"arden": 4})
    rig.begin(realm.do("truce black 2 0").do("accept").match(), *["human"] * 4)
    rig.press("Truces", "6 gold")


def with_cards(rig):
    hand = "wild wild arden brae cove dune esk fen glen"
    rig.begin(conquest_positions.ConquestGame(hands={0: hand}).match(), "human", "normal")
    rig.press("Cards 9")


def mustering(rig):
    rig.begin(game.new("conquest", points=100, seed=1), "human", "normal")
    rig.table.play("home brazil")
    rig.until(lambda: rig.showing == "Shipyard")
    rig.press("Suggest")


def crowned(rig):
    match = game.new("conquest", players=6, rounds=3, seed=1)
    bot = game.bot("conquest", "easy", 1)
    while match.to_act is not None:
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    rig.begin(match)
    rig.until(lambda: rig.showing == "Ending")


def finished(rig, mode):
    rig.begin(played_out(mode))
    rig.table.show_ending()
    rig.frame()


def cruising(rig, *presses, **options):
    rig.begin(game.new("career", seed=1, **options), "human")
    rig.press(*presses)


def pardoned(rig, *presses):
    deeds = game.load(FIXTURE.with_name("career-v1.json")).events()
    rig.begin(Career(at=TOWN, gold=90_000, ring=1).do("surrender 60000", pardon=True).match())
    rig.table.journal = Journal(0, deeds)
    rig.table.match.client["captain"] = "W" * 40
    rig.until(lambda: rig.showing == "Epilogue")
    rig.press(*presses)


def replaying(rig, mode):
    session = Session.of(game.load(FIXTURE.with_name(f"{mode}-v1.json")))
    rig.app.nav.replay(session)
    rig.frame()
    rig.click(rig.table.controller.track.center)


def with_records(rig):
    for name in ("W" * 16, "Anne"):
        match = playing(raid("T P\n. .\nc ."), "a3b3")
        logbook.record_result(Session.of(match, ["human", "hard"], [name]))
    rig.press("Records")


def awarded(rig):
    rig.press("Learn to play", "Firing")
    rig.table.controller.finish(rig.table)
    rig.frame()


def reading(rig, title, section):
    rig.press(title, "How to play", "All the rules", section)


def four_at_the_helm(rig):
    match = game.new("duel", players=4, ships="man-of-war", teams=True)
    rig.app.nav.play(Session.of(match, ["human"] * 4, ["W" * 16] * 4))
    rig.frame()


def at_the_helm(rig, *presses):
    rig.press("Broadside", *presses)


def high_scores(rig):
    folders.home().mkdir(exist_ok=True)
    shutil.copy(FIXTURE.with_name("gauntlet-v1.json"), folders.home() / "gauntlet.json")
    rig.press("Set up", "High scores")


def last_blow(rig):
    rig.app.go(LastBlow(rig.app, Session.of(game.load(FIXTURE.with_name("duel-v3.json")))))
    rig.frame()


def in_port(rig, *presses):
    """A full fleet, whose flagship has a full crew."""
    path = campaign_driver.install() / "trial.toml"
    more = "".join(f'[[ship]]\nname = "{name}"\n' for name in ["Old Perdition"] * 5)
    path.write_text(path.read_text() + more)
    campaign_driver.to_chart(rig, "Port", *presses)


def home_at_last(rig):
    voyage = Voyage(campaign.read(campaign.shipped()[0]))
    VoyageFlow(rig.app, voyage).show_end()
    rig.frame()


def with_own_campaign(rig):
    campaign_driver.install()
    rig.press("Campaign")


SCREENS = {
    "CampaignList": with_own_campaign,
    "CampaignChart": lambda rig: rig.press("Campaign"),
    "Briefing": lambda rig: rig.press("Campaign", "To the briefing"),
    "Guide in a mission": lambda rig: rig.press("Campaign", "To the briefing", "How to play"),
    "Port": in_port,
    "Port with ships for sale": lambda rig: in_port(rig, "Ships for sale"),
    "Port with her crew": lambda rig: in_port(rig, "Her crew"),
    "SkirmishScene in a mission": lambda rig: campaign_driver.alone(rig, "cutting-out", "Set sail"),
    "DuelScene in a mission": lambda rig: campaign_driver.alone(rig, "dispatches", "Set sail"),
    "Dialogue": campaign_driver.spoken_to,
    "Debriefing": campaign_driver.won_first,
    "VoyageEnd": home_at_last,
    "DuelSetup": lambda rig: rig.press("Set up", "Two teams", "Sloop »"),
    "HighScores": high_scores,
    "DuelScene": at_the_helm,
    "DuelScene for four": four_at_the_helm,
    "DuelLesson": lambda rig: rig.press("Learn to play", "The helm"),
    "BattlePause": lambda rig: at_the_helm(rig, "Menu"),
    "BotTrouble": troubled,
    "HelmControls": lambda rig: rig.press("Set up", "Controls"),
    "Guide to Broadside": lambda rig: rig.press("Set up", "How to play"),
    "Refits": duel_driver.between_waves,
    "BattleResult": duel_driver.won,
    "BattleResult of a Gauntlet": duel_driver.run_ended,
    "DuelReplay": lambda rig: at_the_helm(rig, "Menu", "Replay"),
    "LastBlow": last_blow,
    "Lessons": lambda rig: rig.press("Learn to play"),
    "RaidScene in a lesson": lambda rig: rig.press("Learn to play", "Leaving harbour"),
    "SkirmishScene in a lesson": lambda rig: rig.press("Learn to play", "The full game"),
    "ConquestScene in a lesson": lambda rig: rig.press("Learn to play", "Battle"),
    "CareerScene in a lesson": lambda rig: rig.press("Learn to play", "A fight"),
    "Pause in a lesson": lambda rig: rig.press("Learn to play", "Guns", "Menu"),
    "Award": awarded,
    "Puzzles": lambda rig: rig.press("Puzzles"),
    "RaidScene in a puzzle": lambda rig: rig.press("Puzzles", "The Lure"),
    "RaidScene replayed": lambda rig: replaying(rig, "raid"),
    "SkirmishScene replayed": lambda rig: replaying(rig, "skirmish"),
    "ConquestScene replayed": lambda rig: replaying(rig, "conquest"),
    "CareerScene replayed": lambda rig: replaying(rig, "career"),
    "DiceHistory": lambda rig: at_war(rig, "Menu", "Dice"),
    "DiceHistory with none": lambda rig: cruising(rig, "Menu", "Dice"),
    "Records": with_records,
    "Records with none": lambda rig: rig.press("Records"),
    "Keyboard": lambda rig: rig.press("Settings", "Keys"),
    "Rulebook": lambda rig: reading(rig, "Empires of Sail", "On land"),
    "Rulebook of a career": lambda rig: reading(rig, "Golden Age 1718", "Ships and crew"),
    "Title": lambda rig: None,
    "Title with Continue": lambda rig: with_saves(rig, "Title screen"),
    "NewGame": lambda rig: rig.press("Pirates' Raid"),
    "Guide": lambda rig: rig.press("Pirates' Raid", "How to play"),
    "SettingsMenu": lambda rig: rig.press("Settings"),
    "Load with nothing": lambda rig: rig.press("Load a game"),
    "Load": lambda rig: with_saves(rig, "Load"),
    "Notice": lambda rig: with_saves(rig, "Load", "Delete"),
    "RaidScene forming up": lambda rig: rig.begin(game.new("raid"), "human", "human"),
    "RaidScene": mid_game,
    "RaidScene when over": lambda rig: ending(rig, "See the board"),
    "Pause": lambda rig: mid_game(rig, "Menu"),
    "Save": lambda rig: mid_game(rig, "Menu", "Save"),
    "UnsavedWarning": unsaved,
    "Ending": ending,
    "NewGame for four": lambda rig: rig.press("Spanish Main", "4 players", "Full game"),
    "HouseRules": lambda rig: rig.press("Spanish Main", "Full game", "House rules"),
    "Guide to the quick start": lambda rig: rig.press("Spanish Main", "Classic", "How to play"),
    "Guide to the full game": lambda rig: rig.press("Spanish Main", "Full game", "How to play"),
    "FleetBuilder": building,
    "FleetBuilder with crew": lambda rig: building(rig, "Crew", "»"),
    "FleetPicker": lambda rig: building(rig, "Load"),
    "SkirmishScene": at_sea,
    "Orders": lambda rig: at_sea(rig, "More…"),
    "Pause for four": lambda rig: at_sea(rig, "Menu"),
    "Ending for four": shared_victory,
    "NewGame for six": lambda rig: rig.press("Empires of Sail", "6 players"),
    "HouseRules of empire": lambda rig: rig.press("Empires of Sail", "4 players", "House rules"),
    "Guide to empire": lambda rig: rig.press("Empires of Sail", "How to play"),
    "ConquestScene": at_war,
    "ConquestScene giving orders": lambda rig: at_war(rig, "Give orders"),
    "ConquestScene with a ship": invading,
    "ConquestScene before a landing": lambda rig: invading(rig, "Invade"),
    "ConquestScene picking a site": lambda rig: at_war(rig, "Fort"),
    "TruceTalks": parleying,
    "Shipyard": mustering,
    "Hand": with_cards,
    "Recap": lambda rig: at_war(rig, "Recap"),
    "Standings": lambda rig: at_war(rig, "Standings"),
    "Pause for six": lambda rig: at_war(rig, "Menu"),
    "Ending for six": crowned,
    "NewGame for one": lambda rig: rig.press("Golden Age 1718", "vane"),
    "Guide to a career": lambda rig: rig.press("Golden Age 1718", "How to play"),
    "CareerScene": cruising,
    "CareerScene in the tavern": lambda rig: cruising(rig, "Tavern", "Gossip", preset="arcade"),
    "HelmFight": test_career_sea.at_the_helm,
    "CareerScene at the chart": lambda rig: cruising(rig, "Set sail"),
    "CareerScene with a captain": lambda rig: cruising(rig, "Captain", captain="vane"),
    "CareerScene with the calendar": lambda rig: cruising(rig, "Calendar", "Later »"),
    "CareerScene with the log": lambda rig: pardoned(rig, "Look back", "Log"),
    "Rename": lambda rig: cruising(rig, "Captain", "Rename"),
    "Pause for one": lambda rig: cruising(rig, "Menu"),
    "Epilogue": pardoned,
    "Epilogue of a whole year": lambda rig: finished(rig, "career"),
    "Ending of a whole raid": lambda rig: finished(rig, "raid"),
    "Ending of a whole skirmish": lambda rig: finished(rig, "skirmish"),
    "StartPicker": lambda rig: rig.press("Golden Age 1718", "Other starts"),
    "HallOfFame": lambda rig: pardoned(rig, "Hall of fame"),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_is_clipped_overlapping_off_screen_or_unexplained(rig, screen, monkeypatch):
    SCREENS[screen](rig)
    assert rig.showing == screen.split()[0]
    assert unexplained(rig.scene) == []
    # Painting the paper at every size would be most of this test's time.
    monkeypatch.setattr(materials, "parchment", lambda size, _: pygame.Surface(size))
    for size, scale in product(SIZES, ("small", "large", "largest")):
        rig.app.settings.scale = scale
        rig.scene.lay_out(size)
        assert rig.layout_faults(size) == [], (size, scale)
    rig.resize(SIZES[1])
    assert rig.layout_faults() == []
    if isinstance(rig.scene, BoardScene):
        assert board_faults(rig.scene) == []


def test_enlarged_dialogue_stays_off_the_panel(rig):
    rig.app.draw, rig.app.settings.scale = rig.lay_out, "largest"
    SCREENS["Dialogue"](rig)
    assert rig.scene.widgets[0].rect.right <= Rect(rig.table.camera.area).right + 1


@pytest.mark.parametrize("screen", ["NewGame", "Rulebook of a career"])
def test_tight_labels_fit_at_every_size_of_type(rig, screen, monkeypatch):
    SCREENS[screen](rig)
    monkeypatch.setattr(materials, "parchment", lambda size, _: pygame.Surface(size))
    for size in ((width, 844) for width in range(1024, 1400, 16)):
        rig.scene.lay_out(size)
        assert rig.layout_faults(size) == [], size


def test_every_veteran_fits_a_card_beside_a_warning(rig, monkeypatch):
    monkeypatch.setattr(RosterPage, "_stacking_warning", lambda *_: "Shipwright will not stack.")
    rig.begin(game.new("skirmish", preset="arcade"), "human", "human")
    rig.until(lambda: rig.showing == "FleetBuilder")
    rig.press("Suggest", "Crew")
    unseen = {person.name for person in rig.scene.roster.cards}
    for _ in range(6):
        unseen -= set(rig.words)
        assert rig.layout_faults() == []
        rig.key(pygame.K_PAGEDOWN)
    assert not unseen


@pytest.mark.parametrize("screen", ["RaidScene", "SkirmishScene", "CareerScene at the chart"])
def test_a_key_with_a_long_name_clips_no_button(rig, screen):
    rig.app.settings.keys = {"hint": "page down", "undo": "backspace", "peek": "left shift"}
    SCREENS[screen](rig)
    assert "Hint" in rig.words and rig.layout_faults() == []


def unexplained(scene):
    """Icons and bare numbers with no tooltip. A button's own label explains itself."""
    figures = (w for w in scene.widgets if re.fullmatch(r"[-+]?[\d,./%]+( pts| gold)?", w.name))
    owed = [*(w for w in scene.widgets if w.icon), *(w for w in figures if w not in scene.buttons)]
    return [
        w.name or w.rect
        for w in owed
        if Rect(w.rect.center, (1, 1)).collidelist(scene.tooltip_rects) < 0
    ]


def test_every_screen_is_in_the_list():
    def kinds(base):
        return {kind for sub in base.__subclasses__() for kind in {sub, *kinds(sub)}}

    shown = {kind for kind in kinds(Scene) if not isabstract(kind) and kind is not Browser}
    assert {kind.__name__ for kind in shown} <= set(SCREENS)


def test_the_layout_check_finds_each_kind_of_fault(rig):
    ui = Layout((1024, 640))
    ui.text(pygame.FRect(0, 0, 60, 24), "far too many words for the box")
    ui.button(pygame.FRect(30, 10, 200, 50), "Over", None)
    ui.button(pygame.FRect(1200, 10, 200, 50), "Out", None)
    rig.scene.widgets = ui.widgets
    assert unexplained(rig.scene) == []
    ui.text(pygame.FRect(900, 600, 60, 24), "12")
    assert unexplained(rig.scene) == ["12"]
    assert [fault.split()[-1] for fault in rig.layout_faults()][:2] == ["clipped", "screen"]
    assert "overlaps" in rig.layout_faults()[2]


@pytest.mark.parametrize("board", maps.shipped("raid"))
def test_a_board_and_its_names_fit_the_chart(rig, board):
    rig.begin(game.new("raid", board), "human", "human")
    for size in SIZES[:4]:
        rig.resize(size)
        view = rig.table.view
        area, names = pygame.Rect(view.camera.area), [rect for _, rect in view.chart.names]
        assert all(area.contains(rect) for rect in [view.camera.board_rect, *names])
        assert not any(one.colliderect(other) for one, other in combinations(names, 2))


def melee():
    """Return nine ships in a block, each with something aboard, and the middle one free to act."""
    squares = [file + rank for file in "def" for rank in "789"]
    others = (
        ship(number % 2, at, "3S 3S 3S", coins=(1 + number,) * (number < 6), crew="helmsman")
        for number, at in enumerate(squares)
        if at != "e8"
    )
    return full(ship(0, "e8", "1S 1S 1S 1S 1S", has="bar-shot"), *others)


def alongside():
    foe = ship(1, "f4", coins=(1,), crew="captain")
    return full(ship(0, "b4", "3S 3S 3S"), foe, ship(1, "f5"), ship(0, "e3")).go("b4", "e4")


def off_the_coast():
    fleet = (conquest_positions.ship(0, at, armies=2) for at in ("j6", "j7"))
    return conquest_positions.ConquestGame(*fleet, fen=(1, 12), forts={"fen": "gibraltar"})


FIGHTS = {
    "a raid's broadside": (lambda: game.load(FIXTURE), "e4c6"),
    "a broadside in a crowd": (lambda: melee().match(), "fire e8 f8"),
    "a ram": (lambda: alongside().match(), "ram e4 f4"),
    "a boarding": (lambda: alongside().do("ram e4 f4", 1).match(), "board e4 f4"),
    "a landing": (lambda: off_the_coast().match(), "invade fen"),
    "a battle": (
        lambda: conquest_positions.ConquestGame(arden=(0, 6), brae=(1, 3)).match(),
        "attack arden brae",
    ),
}


@pytest.mark.parametrize("fight", FIGHTS)
def test_no_caption_die_or_badge_covers_anything_during_a_fight(rig, fight):
    position, action = FIGHTS[fight]
    rig.begin(position(), "human", "human")
    rig.wait(0.3)
    assert board_faults(rig.table) == []
    rig.table.play(action)
    assert faults_while_animating(rig) == []


@pytest.mark.parametrize(
    "position",
    [
        lambda: game.new("raid"),
        lambda: game.new("skirmish", "four-harbours", 4, 1),
        lambda: melee().match(),
        lambda: game.load(FIXTURE.with_name("conquest-v1.json")),
    ],
    ids=["a formation", "full harbours", "a melee", "six empires"],
)
def test_no_label_covers_anything_in_a_crowd_at_any_zoom(rig, position):
    match = position()
    rig.app.settings.reduced_motion = True
    rig.begin(match, *["human"] * match.players)
    rig.wait(0.3)
    rig.key(*[pygame.K_MINUS] * 6)
    for _ in range(5):
        rig.table.reveal(rig.table.first_square())
        rig.wait(0.2)
        assert rig.table.view.labels.placed and board_faults(rig.table) == []
        rig.key(pygame.K_EQUALS)


def test_the_board_check_finds_each_kind_of_fault(rig, monkeypatch):
    rig.begin(melee().match(), "human", "human")
    rig.table.play("fire e8 f8")
    rig.until(lambda: rig.table.animator.overlays.captions)
    assert board_faults(rig.table) == []

    def found(words):
        return [fault for fault in board_faults(rig.table) if re.search(words, fault)]

    with monkeypatch.context() as patch:
        patch.setattr(LabelLayout, "_is_unclear", lambda *_: False)
        assert found("sits by the wrong ship")
    with monkeypatch.context() as patch:
        patch.setattr(LabelLayout, "_is_free", lambda *_: False)
        assert found("caption .* has no room") and found("badges.* has no room")
    with monkeypatch.context() as patch:
        patch.setattr(LabelLayout, "_is_free", lambda *_: True)
        patch.setattr(LabelLayout, "_strays", lambda *_: False)
        rig.table.view.labels = LabelLayout()
        assert found("caption .* covers a piece") and found("badges.* covers a piece")
        assert found("badges.* covers the")
    ui = Layout(rig.app.window.screen.size)
    x, y = (along / ui.unit for along in rig.pixel_of("d8"))
    rig.table.animator.tray.place(ui, pygame.FRect(x, y - 40, 460, 76))
    assert found("die.* covers a piece")


def test_a_note_that_is_cut_short_leaves_its_buttons_label_as_large(rig):
    def label_width(note):
        box = pygame.FRect(0, 0, 300, 80)
        face = Layout((1280, 720)).button(box, "Continue", print, note, size=30).picture
        return face.subsurface((0, 0, face.width, 30)).get_bounding_rect().width

    assert label_width("far too long " * 9) == pytest.approx(label_width("short"), abs=1)
