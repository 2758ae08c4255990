import json
import re
from itertools import combinations, islice
from pathlib import Path
from string import Formatter

import pygame
import pytest
from msgspec.structs import replace

import game
from game.client.base import assets
from game.client.modes.career.panels import fame, labels, tips
from game.client.modes.career.panels.journal import PROSE, Journal
from game.client.modes.career.view.ranks import Band, Ranks
from game.client.ui.style import BLUE
from game.rules.career.data.enums import Ware
from game.rules.career.model import decisions
from game.rules.career.model.events import Clashed, Logged, Rolled
from game.rules.career.model.inventory import Store
from tests import career_positions
from tests.career_positions import (
    COVE,
    LANE,
    QUIET,
    TOWN,
    Career,
    foe,
    forced_dice,
    haven,
    prize,
    stash,
)
from tests.client import career_driver
from tests.core.test_saves import FIXTURE

RICH = {"rig": "brigantine", "upgraded": True, "seamanship": 4, "points": 1, "infamy": 4}
LADEN = {"crew": 6, "sails": 7, "prisoners": 2, "lumber": 16, "shrunken_head": 1, "maps": [COVE]}


def in_nassau():
    prizes = [prize("schooner", rum=5, prisoners=2), prize("frigate")]
    return Career(**RICH | LADEN, prizes=prizes, wounds=1, pox=True, medicine=1, gold=3000)


def at_the_haven():
    place = haven(pirates=9, cannon=2, sailcloth=9, medicine=1, gold=700)
    crew = {"aboard": "surgeon foreman", "posted": "carpenter", "wounds": 1, "pirates": 2}
    return Career(at=COVE, **RICH | LADEN | crew, haven=place, gold=600)


def off_a_town():
    return Career(at=TOWN, **RICH, aboard="spy assassin", haven=haven(), sugar=3, gold=24_000)


def besieged():
    career = Career(at=COVE, haven=haven(pirates=9, cannon=3, powder=9, discovered=True))
    return career.wait(siege=True, consort=True)


POSITIONS = {
    "the first day": lambda: Career(date=(1, 1), points=2, gold=100),
    "Nassau": in_nassau,
    "works in hand": lambda: Career(gold=100).set(gold=900).do("refit").set(gold=0),
    "the haven": at_the_haven,
    "the stash": lambda: Career(at=COVE, stash=stash(COVE, gold=900, ring=1), gold=300, jewels=2),
    "an empty cove": lambda: Career(at=COVE, lumber=20),
    "off a town": off_a_town,
    "disabled": lambda: Career(at=LANE, sails=0, aboard="sailmaker", sailcloth=1),
    "a storm": lambda: Career(at=LANE).do("wait 1", weather="bad", wind="hurricane"),
    "pay day": lambda: Career(date=(3, 31)).do("wait 1"),
    "an event": lambda: Career(at=LANE).happens("rival"),
    "a merchant": lambda: Career(**RICH).sights(foe("merchant", "fluyt")),
    "a fight": lambda: Career(**RICH).fights(foe("warship"), foe("warship", "sloop", "france")),
    "the Ghost Ship": lambda: Career(**RICH).fights(foe("ghost")),
    "the Kraken": lambda: Career(**RICH).fights(foe("kraken")),
    "a boarding": lambda: Career(**RICH).boards(foe("treasure")),
    "a capture": lambda: Career(**RICH, crew=5, haven=haven()).takes(
        foe("merchant", "frigate"), cargo=["china", "sailcloth", "prisoners"]
    ),
    "harbour guns": lambda: Career(**RICH).raids(cannons=5),
    "silent guns": lambda: Career(**RICH, at=TOWN).knows().do("raid"),
    "a raid": lambda: Career(**RICH).raids(garrison=3),
    "a sack": lambda: Career(**RICH, haven=haven()).raids(garrison=0),
    "a treasure hunt": lambda: Career(**RICH).hunts(),
    "an ambush": lambda: Career(**RICH).hunts().do("go west-sands", ambush=True),
    "a siege": besieged,
    "marines": lambda: besieged().do("spike"),
    "islanders": lambda: Career(at=COVE, haven=haven(pirates=32)).wait(interior=True),
    "jail": lambda: Career(skeleton_key=1, crew=1).boards().do("fight", boarding_answer=True),
    "beached": lambda: Career(at=LANE, loyalty=0, stash=stash(gold=2500, jewels=2)).wait(
        keep_order=False
    ),
}


def begin(rig, career):
    match = rig.begin(career.match(), "human")
    career_driver.until_asked(rig)
    return match


@pytest.mark.parametrize(("crew", "room"), [({"crew": 1}, True), ({}, False)])
def test_new_hands_are_promised_only_if_she_has_berths(rig, crew, room):
    begin(rig, Career(at=LANE, **crew).happens("maroons"))
    assert (bool(rig.says("+20 men")), bool(rig.says("no berths"))) == (room, not room)
    assert rig.layout_faults() == []


@pytest.mark.parametrize("position", POSITIONS)
def test_every_legal_action_can_be_reached_by_mouse(rig, position):
    match, reached = begin(rig, POSITIONS[position]()), set()
    for _ in career_driver.views(rig):
        assert rig.layout_faults() == []
        for rect, choice in rig.table.controls.choices:
            reached.update(choice)
            assert rig.scene.button_at(rect.center) or choice[0].barred
        assert all(tip() for _, tip in rig.table.controls.tips)
    for action in match.legal():
        assert assets.fitted(labels.label_for(match.view(0), action).picture, 40, 40).width
    assert [str(action) for action in match.legal() if action not in reached] == []


@pytest.mark.parametrize("position", POSITIONS)
def test_every_scene_fits_any_window_and_is_acted_out(rig, position):
    match = begin(rig, POSITIONS[position]())
    for size in ((2560, 800), (1024, 1280), (1024, 640)):
        rig.resize(size)
        assert rig.layout_faults() == [], size
    bot = game.bot("career", "hard", 1)
    for _ in range(3):
        if match.legal():
            career_driver.carry_out(rig, bot.choose(match.view(0), match.legal()))
            career_driver.until_asked(rig)
            assert rig.table.shown == match.view(0)


def test_a_short_career_is_played_to_its_end_by_mouse(rig):
    rig.app.settings.speed = "instant"
    rig.press("Golden Age 1718", "Short", "bonnet", "Begin")
    assert (rig.table.match.options.length, rig.table.captain_name) == ("short", "Stede Bonnet")
    match = rig.begin(game.new("career", length="short", seed=2), "human")
    bot = game.bot("career", "easy", 1)
    while match.legal():
        career_driver.carry_out(rig, bot.choose(match.view(0), match.legal()))
        career_driver.until_asked(rig)
    rig.until(lambda: rig.showing == "Epilogue")
    assert rig.says(f"under the black flag, {match.view(0).captain.name}")
    rig.press("Hall of fame")
    assert rig.says(match.result.reason)


@pytest.mark.rule("GA-09")
def test_the_date_deadlines_and_hope_of_pardon_stay_in_sight_under_any_page(rig):
    begin(rig, Career(date=(8, 25), gold=0, refit_by=240))
    for _ in career_driver.views(rig):
        assert {"25 August 1718", "Refit due", "in 4 days", "Best chance of a pardon: 0%"} <= {
            *rig.words
        }
    rig.press("Calendar")
    assert rig.says("Weekly checks")


def test_pointing_at_a_card_gives_its_odds_and_their_reasons(rig):
    career = Career(seamanship=3).fights()
    begin(rig, career)
    rect, _ = career_driver.control(rig, career.offer("board"))
    tip = next(tip() for where, tip in rig.table.controls.tips if where == rect)
    odds = career.odds("board")
    assert rig.says(f"{odds.percent}%")
    shown = {note.words: note.figure for note in tip}
    assert shown["Seamanship"] == f"+{dict(odds.reasons)['Seamanship']}"


def test_the_panel_gives_no_roll_away_and_a_click_only_skips(rig):
    match = begin(rig, Career().sights())
    card = career_driver.button(rig, "Hoist the black flag")
    with forced_dice(**QUIET | {"overawe": True}):
        rig.click(card.rect.center)
        rig.frame(0.05)
        assert rig.table.animating and not rig.says("struck")
        rig.click(card.rect.center)
    assert len(match.log) == 1 and isinstance(rig.table.shown.scene, decisions.Spoils)
    assert rig.says("struck")


def test_a_surrender_is_asked_about_first_and_can_be_thought_better_of(rig):
    match = begin(rig, Career(at=TOWN))
    rig.press("Seek a pardon", "«", "Offer 15,000")
    assert rig.says("you hang") and not match.log
    rig.press("Cancel", "Not yet")
    assert career_driver.button(rig, "Patrol 7 days") and not match.log


def test_a_cove_that_cannot_be_entered_says_why(rig):
    match = begin(rig, Career(at=LANE, rig="frigate", seamanship=4))
    rig.press("Conch Cove")
    assert rig.says("draws too much water") and not match.log


def test_the_fall_of_nassau_stops_the_game_with_a_notice(rig):
    begin(rig, Career(at=LANE, date=(9, 3)))
    with forced_dice(**QUIET | {"nassau_raided": True}):
        rig.press("Wait 1 day")
    rig.until(lambda: rig.showing == "Notice")
    assert rig.says("Nassau has fallen")


def test_a_sale_is_undone_with_its_line_in_the_log(rig):
    match = begin(rig, Career(prizes=[prize()]))
    rig.press("Market", "Sell")
    career_driver.until_asked(rig)
    assert rig.says("Sold the Prize")
    rig.press("Undo")
    assert match.view(0).prizes and not rig.says("Sold the Prize")


def test_a_hint_is_said_and_can_be_followed(rig):
    match = begin(rig, Career(prizes=[prize()], stash=stash()))
    rig.press("Hint")
    rig.until(lambda: rig.says("The mate says: Sell"))
    rig.key(pygame.K_h)
    assert match.log[-1].notation == "sell prize 1"


def test_a_boarding_that_is_as_good_as_won_is_fought_out_and_a_doubtful_one_is_not(rig):
    for career, rounds in (
        (Career(**RICH, swordsmanship=5).boards(foe(rig="schooner")), 3),
        (Career(**RICH).boards(foe("warship", "brigantine")), 1),
    ):
        match = begin(rig, career)
        with forced_dice(**QUIET | {"boarding_blow": 1}):
            rig.press("Fight on")
            rig.wait(8)
        assert len(match.log) == rounds


def test_the_keyboard_alone_sets_sail(rig):
    match = begin(rig, Career())
    for name in ("Set sail", "Exuma Sound"):
        while rig.scene.focus is None or rig.scene.buttons[rig.scene.focus].name != name:
            rig.key(pygame.K_TAB)
        rig.key(pygame.K_RETURN)
    assert match.log[-1].notation == "sail exuma-sound"


def test_a_bot_can_be_watched(rig):
    match = rig.begin(game.new("career", seed=4), "normal")
    rig.until(lambda: len(match.log) > 12 and not rig.table.animating)
    assert rig.table.shown.day > 0


def retire(rig, name, gold, seed=0):
    rig.begin(Career(at=TOWN, gold=gold).match(seed), "human")
    rig.press("Captain", "Rename")
    rig.type(name)
    rig.press("Done", "Close", "Seek a pardon", "«")
    with forced_dice(pardon=True):
        rig.press(f"Offer {gold - 5000:,}", "Do it")
    rig.until(lambda: rig.showing == "Epilogue")


@pytest.mark.rule("GA-100")
def test_a_renamed_captain_enters_the_hall_of_fame_once_and_as_text(rig):
    retire(rig, "<b>{name}</b> ../", 30_000)
    rig.press("Look back", "The epilogue")
    assert rig.says("<b>{name}</b> ../ took nothing at all") and rig.says("house in town")
    assert [(name.captain, name.gold) for name in fame.names()] == [("<b>{name}</b> ../", 5000)]


def test_a_hall_of_the_first_format_opens_and_a_damaged_one_is_left_alone(rig, home):
    home.mkdir(exist_ok=True)
    (hall := home / "hall-of-fame.json").write_bytes(FIXTURE.with_name("fame-v1.json").read_bytes())
    retire(rig, "Newcomer", 30_000)
    assert [name.captain for name in fame.names()] == ["Nan Pike", "Newcomer", "Charles Vane"]
    hall.write_text(damaged := json.dumps({"version": 1, "names": 3}))
    retire(rig, "Latecomer", 30_000, seed=1)
    assert rig.says("hall-of-fame.json") and hall.read_text() == damaged


def test_the_log_has_prose_for_every_entry_that_the_rules_name():
    source = "".join(
        path.read_text("utf-8")
        for path in Path(career_positions.play.__file__).parents[1].rglob("*.py")
    )
    named = set(re.findall(r'\.(?:log|log_and_interrupt)\(\s*"([a-z-]+)"', source))
    assert len(named) > 80 and named <= set(PROSE)
    for seed in range(6):
        match, bot = game.new("career", seed=seed), game.bot("career", "hard", seed)
        while match.legal():
            match.play(bot.choose(match.view(0), match.legal()))
        logged = [event for event in match.events() if isinstance(event, Logged)]
        for event in logged:
            for way in PROSE[event.entry][1]:
                assert {name for _, name, _, _ in Formatter().parse(way) if name} <= {*event.facts}
        assert len(Journal(0, logged).lines) == len(logged) + 1


def test_a_save_of_the_first_format_opens_and_plays_on(rig):
    match = rig.begin(game.load(FIXTURE.with_name("career-v1.json")), "human")
    assert match.view(0).haven and rig.says("1718")
    bot = game.bot("career", "hard", 1)
    while match.legal():
        match.play(bot.choose(match.view(0), match.legal()))
    assert match.result.reason


@pytest.mark.parametrize(("gold", "inviting"), [(100, False), (90_000, True)])
def test_a_pardon_looks_inviting_only_when_it_is_likely(rig, gold, inviting):
    rig.begin(Career(at=TOWN, gold=gold).match(), "human")
    (button,) = (each for each in rig.scene.buttons if each.name == "Seek a pardon")
    assert (button.colour == BLUE) is inviting


def test_sailing_during_an_upgrade_is_asked_about_first(rig):
    match = rig.begin(Career(gold=5000).do("upgrade").match(), "human")
    rig.press("Set sail", match.view(0).caribbean.name(TOWN))
    assert rig.says("Short-handed") and not match.log
    rig.press("Sail anyway")
    assert match.log[0].notation == f"sail {TOWN}"


@pytest.mark.parametrize("laden", [True, False])
def test_letting_a_prize_go_is_asked_about_only_if_she_has_cargo(rig, laden):
    career = Career().takes()
    (prey,) = career.state.scene.foes
    prey = replace(prey, store=Store().plus({Ware.SUGAR: 3 * laden}))
    match = rig.begin(career.set(scene=replace(career.state.scene, foes=(prey,))).match(), "human")
    rig.press("Let her go")
    assert (rig.says("Leave her cargo?"), bool(match.log)) == (laden, not laden)
    if laden:
        rig.press("Leave it")
    assert match.log[0].notation == "release"


def test_the_log_tells_of_a_failed_grapple_and_of_the_dead():
    events = [Rolled("grapple", 40, 41), Rolled("grapple", 40, 40), Clashed(2, 1, False)]
    assert [line.words for line in Journal(0, events).lines[1:]] == [
        "We could not come alongside.",
        "We lost 20 men, and they lost 40 men.",
    ]


def test_a_tip_leaves_the_result_of_the_last_round_in_sight(rig):
    rig.begin(Career(at=LANE).fights(foe("warship", "frigate")).match(1), "human")
    rig.table.journal = Journal(0, game.load(FIXTURE.with_name("career-v1.json")).events())
    rig.table.refresh()
    rig.wait(1)
    *_, newest = (w for w in rig.scene.widgets if w.name == rig.table.journal.lines[-1].words)
    panel = pygame.Rect(newest.rect.x, 0, newest.rect.width, rig.app.window.screen.height)

    def seen(rect):
        return pygame.image.tobytes(rig.app.window.screen.subsurface(rect), "RGB")

    line, whole = seen(newest.rect), seen(panel)
    assert rig.table.controls.choices
    for rect, _ in rig.table.controls.choices:
        rig.point(rect.center)
        assert seen(panel) != whole and seen(newest.rect) == line


def wreck(rig):
    rig.begin(Career(at=LANE, scene=decisions.Storm(), gold=100).match(1), "human")
    with forced_dice(**QUIET | {"shelter": False, "refloat": False, "swim": True}):
        rig.press("Run for shelter")


def test_a_wreck_is_told_truly_and_in_order(rig):
    wreck(rig)
    day = rig.table.shown.day
    rig.until(lambda: rig.says("She struck the rocks"))
    lost = next(e.facts["hull"] for e in rig.table.match.events() if isinstance(e, Logged))
    assert rig.says(f"{4 - lost}/4")
    rig.until(lambda: rig.says("will not come off the rocks"))
    assert rig.says("0/4")
    rig.until(lambda: rig.showing == "Notice")
    assert "Cast away" in rig.words and rig.table.journal.day == day
    rig.press("OK")
    career_driver.until_asked(rig)
    assert rig.says("Ashore at Nassau") and rig.says("go to Charleston")
    assert rig.says("Refused, you hang") and rig.layout_faults() == []


def test_a_notice_that_a_skip_has_left_behind_gives_its_date(rig):
    wreck(rig)
    rig.click((300, 300))
    rig.until(lambda: rig.showing == "Notice")
    assert rig.says("Cast away, 2 March")
    assert not any("Ashore at" in widget.name for widget in rig.table.widgets)


def test_a_tall_tip_covers_the_ships_figures_whole_or_not_at_all(rig):
    rig.begin(Career().boards().match(1), "human")
    controls = rig.table.controls
    tip = next(tip() for _, tip in controls.tips if tip()[0].words == "Lead the charge")
    page = pygame.Surface(rig.app.window.screen.size, pygame.SRCALPHA)
    tips.draw(page, tip, controls.tip_areas, rig.table.unit)
    drawn = page.get_bounding_rect()
    gauges = [w.rect for w in rig.scene.widgets if re.fullmatch(r"\d+/\d+", w.name)]
    assert gauges and len({drawn.contains(r) for r in gauges}) == 1
    assert all(drawn.contains(r) or not drawn.colliderect(r) for r in gauges)


def test_a_melee_is_fought_one_against_one_with_room_between():
    bands = [Band(("pirate",), "red", side, 9) for side in (-1, 1)]
    for band, units in zip(bands, (2, 4), strict=True):
        band.sync(units, "captain")
    ranks = Ranks(*bands, lambda *_: None)
    for _ in islice(ranks.clash(Clashed(lost=0, killed=0, led=True)), 40):
        ranks.update()
    places = [man.place for band in bands for man in band.standing]
    assert min(a.distance_to(b) for a, b in combinations(places, 2)) > 0.35
