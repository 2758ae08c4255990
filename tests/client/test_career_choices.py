"""What a card says, and what a click on it may and may not do."""

import ast
import re
from pathlib import Path

import pygame
import pytest

import game
from game.client.modes.career.panels import chances, labels
from game.client.modes.career.panels.journal import Journal
from game.client.modes.career.view import looks
from game.rules.career.model import decisions
from game.rules.career.model.events import PIRATES, Logged
from tests.career_positions import LANE, QUIET, TOWN, Career, foe, forced_dice, haven, prize
from tests.client import career_driver
from tests.client.test_career import RICH, begin


def notations(match):
    return [entry.notation for entry in match.log]


@pytest.fixture
def quick(rig):
    rig.app.settings.speed = "instant"
    return rig


@pytest.mark.parametrize("by_mouse", [True, False])
def test_pressing_on_and_on_never_decides_a_prize(quick, by_mouse):
    match = begin(quick, Career(seamanship=3).fights(foe(rig="fluyt")))
    x, y = career_driver.button(quick, "At her hull").rect.center
    while not by_mouse and quick.scene.buttons[quick.scene.focus or 0].name != "At her hull":
        quick.key(pygame.K_TAB)
    with forced_dice(**QUIET | {"shot": True, "strike": [False, True]}):
        for tremor in (0, 3, -2, 4, 0, 1):
            quick.click((x + tremor, y)) if by_mouse else quick.key(pygame.K_RETURN)
            quick.wait(0.1)
    assert notations(match) == ["fire hull 2"] * 2 and quick.says("The choices have changed")
    career_driver.aim_and_click(quick, (x, y))
    assert notations(match)[2:] == ["plunder"]


def test_a_double_click_on_a_door_or_a_question_buys_and_confirms_nothing(quick):
    match = begin(quick, Career(at=TOWN))
    quick.press("Seek a pardon", "Offer 20,000")
    accept = career_driver.button(quick, "Do it").rect.center
    quick.press("Cancel")
    quick.click(accept)  # on bare stage, and then the question opens under the pointer
    quick.table.order(match.legal()[-1])
    quick.click(accept)
    assert quick.showing == "Notice" and not match.log


def test_the_chances_on_a_card_say_their_span():
    career = Career(**RICH).boards(foe("warship", "brigantine"))
    fight = career.offer("fight")
    assert chances.headline(career.state, fight).endswith("to win")
    ruin = int(re.match(r"(\d+)% ruin by the end", chances.risk(career.state, fight).words)[1])
    assert abs(int(chances.headline(career.state, fight).split("%")[0]) + ruin - 100) <= 1
    career = Career().fights(foe("warship", "brigantine"))
    assert chances.risk(career.state, career.offer("board")).words.endswith("ruin this round")
    career = Career().fights()
    assert re.search(
        r"\d+% she strikes", labels.label_for(career.state, career.offer("fire hull 2")).note
    )


@pytest.mark.parametrize(
    ("position", "card", "check"),
    [
        (lambda: Career(**RICH).boards(foe("warship", "brigantine")), "Fight on", "boarding_blow"),
        (lambda: Career(**RICH).fights(foe("warship", "frigate")), "Board her", "grapple"),
        (lambda: Career(**RICH).raids(cannons=5), "Fire on the guns", "harbour_shot"),
    ],
)
def test_an_order_stands_until_something_changes_unless_that_is_turned_off(
    quick, position, card, check
):
    for toggles, rounds in ((0, 2), (1, 1)):
        match = begin(quick, position())
        quick.press(*["Repeat orders: on"] * toggles)
        with forced_dice(**QUIET | {check: [False, 1]}):
            career_driver.aim_and_click(quick, career_driver.button(quick, card).rect.center)
            quick.wait(0.3)
        assert len(match.log) == rounds


def test_a_skill_point_that_would_win_a_prize_is_offered_beside_her(quick):
    match = begin(quick, Career(seamanship=2, points=1).takes(foe(rig="fluyt")))
    assert quick.says("Spend 1 skill point") and not career_driver.button(quick, "Send her in")
    quick.press("Learn Seamanship")
    quick.wait(0.1)
    quick.press("Send her in")
    assert match.view(0).prizes


def test_an_item_says_what_it_does_when_it_is_offered_and_when_it_is_found():
    career = Career().happens("pedlar")
    assert (
        "sights more merchants" in labels.label_for(career.state, career.offer("choose glass")).note
    )
    found = Logged("stripped", {"found": {"gold": 5, "spyglass": 1}})
    assert "sights more merchants" in Journal(0, [found]).lines[-1].words


def test_wealth_counts_prizes_cargo_and_the_haven_and_is_the_same_once_they_are_sold(quick):
    career = Career(gold=100, prizes=[prize(rum=5)], sugar=4, haven=haven(gold=300))
    sales = -career.offer("sell prize 1").gold - career.offer("sell cargo").gold
    for each in (career, Career().set(gold=100 + sales, haven=haven(gold=300))):
        begin(quick, each)
        assert quick.says(f"Wealth {400 + sales:,}")


@pytest.mark.parametrize(
    ("position", "verb"),
    [(lambda: Career(at=LANE), "sail"), (lambda: Career(**RICH).hunts(), "go")],
)
def test_a_click_on_a_name_is_a_click_on_its_place(quick, position, verb):
    match = begin(quick, position())
    name, place = quick.table.stage.names[-1]
    quick.click((name.left + 1, name.centery))
    assert notations(match)[:1] == [f"{verb} {place}"]


def test_the_bots_levels_are_shown_only_to_one_who_asks_to_watch(rig):
    rig.press("Golden Age 1718")
    assert not rig.says("Hard bot")
    rig.press("Watch a bot play", "Hard bot")
    assert rig.scene.holders == ["hard"] and rig.layout_faults() == []


def test_false_colours_hide_the_skull_until_the_ruse_is_over(rig):
    begin(rig, Career().sights(foe(nation="france")))
    stage, figures = rig.table.stage, None
    with forced_dice(**QUIET | {"ruse": True}):
        rig.press("False colours")
    rig.until(lambda: rig.table.overlay.busy)
    assert stage._ships[PIRATES].false_colours == "france"
    rig.until(lambda: isinstance(rig.table.shown.scene, decisions.Boarding))
    assert not stage._ships[PIRATES].false_colours
    figures = rig.table.stage._ranks.ours
    assert looks.bust(figures.leader.look) == looks.captain(rig.table.shown)


def test_no_words_on_screen_count_men_in_units():
    root, said = Path(game.__file__).parent, []
    for folder in ("client/modes/career", "rules/career"):
        for path in (root / folder).rglob("*.py"):
            nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
            docs = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
            texts = (n for n in nodes if isinstance(n, ast.Constant) and id(n) not in docs)
            said += [str(node.value) for node in texts]
        for path in (root / folder).rglob("*.toml"):
            said += re.findall(r'"[^"\n]*"', path.read_text("utf-8"))
    assert [words for words in said if re.search(r"\bunits?\b", words)] == []
