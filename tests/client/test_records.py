"""The dice history, the logbook and the rulebook."""

import re
from collections import Counter

import pytest

import game
from game.api import folders
from game.api.modes import MODES
from game.client import logbook
from game.client.catalogue import listings
from game.client.naval.dice import BLACK
from game.client.throws import Die
from tests.boards import raid
from tests.core.test_saves import FIXTURE
from tests.seas import Game, ship


def win_a_raid(rig, *holders):
    rig.begin(raid("T P\n. .\nc ."), *holders)
    rig.click_squares("a3", "b3")
    rig.until(lambda: rig.showing == "Ending")


def test_a_result_is_entered_once_for_each_person_even_if_it_is_undone(rig):
    win_a_raid(rig, "human", "human")
    rig.press("See the board", "Undo")
    rig.click_squares("a3", "b3")
    rig.until(lambda: rig.showing == "Ending")
    entered = [(result.player, result.outcome) for result in logbook.read().results]
    assert entered == [("Player 1", "won"), ("Player 2", "lost")]
    rig.press("Title screen", "Records")
    assert rig.says("Player 2") and rig.says("0 of 1")
    rig.press("»")
    assert rig.says("Player 1") and rig.says("1 of 1")


def test_a_name_is_given_before_a_game_and_stays_text(rig):
    rig.press("Pirates' Raid", "Name…")
    rig.type("<b>Anne")
    rig.press("Done", "Begin")
    assert rig.table.session.name(0) == rig.app.settings.names[0] == "<b>Anne"


def test_a_logbook_of_the_first_format_opens_and_a_damaged_one_is_left_alone(rig, home):
    home.mkdir()
    (home / "logbook.json").write_bytes(FIXTURE.with_name("logbook-v1.json").read_bytes())
    rig.press("Records")
    assert rig.says("Anne") and rig.says("1 of 2")
    assert logbook.read().done == ["raid/lessons/sailing", "raid/puzzles/last-leg"]
    (home / "logbook.json").write_text("{")
    rig.begin(raid("T P\n. .\nc ."), "human", "hard").play("a3b3")
    rig.until(lambda: rig.says("The result was not recorded"))
    assert rig.says("logbook.json") and (home / "logbook.json").read_text() == "{"


def test_the_usual_range_is_that_of_a_fair_die():
    # One throw has a variance of 35/12, so the mean of 105 has a standard error of 1/6.
    assert BLACK.usual(105) == pytest.approx((3.5 - 1.96 / 6, 3.5 + 1.96 / 6))
    assert Die("", (1, 2, 2, 3)).tally([2, 3, 3, 3]) == [("1", 0, 1), ("2", 1, 2), ("3", 3, 1)]


def test_every_die_of_a_volley_and_a_move_is_laid_at_its_throwers_door(rig):
    match = rig.begin(Game(ship(0, "d4", "3S 3S"), ship(1, "d6", "3S 3S 3S")).match(), "human")
    (fired,) = (e for e in match.play("fire d4 d6") if type(e).__name__ == "Fired")
    throws = list(listings()["skirmish"].throws(match))
    assert Counter(throws) == Counter((0, BLACK, shot.roll) for shot in fired.shots)
    rig.press("Menu", "Dice")
    assert rig.says("2 throws") and rig.says("Has not thrown it") and rig.says("a reload repeats")


def test_each_battle_die_is_counted_for_its_side():
    match = game.load(FIXTURE.with_name("conquest-v1.json"))
    due = Counter()
    for event in (e for e in match.events() if type(e).__name__ == "Fought"):
        due += {event.seat: len(event.attack), event.foe: len(event.defence)}
    throws = listings()["conquest"].throws(match)
    assert due == Counter(seat for seat, die, _ in throws if die.name == "Battle dice") != Counter()


@pytest.mark.parametrize("mode", MODES)
def test_the_rulebook_has_every_word_of_the_games_page_and_reads_through(rig, mode):
    rig.press(MODES[mode].title, "How to play", "All the rules")
    book, page = rig.scene, (folders.DOCS / f"{mode}.md").read_text("utf-8")
    cells = (cell for s in book.sections for block in s.blocks for row in block for cell in row)
    text = " ".join([*(s.title for s in book.sections), *("".join(w for w, _ in c) for c in cells)])
    body = re.sub(r"(?s)<!--.*?end -->", "", page).partition("\n")[2].lower()
    assert {word for word in body.split() if word.isalpha()} <= set(
        re.findall(r"\w+", text.lower())
    )
    assert not re.search(r"\bOurs\b|\(ours|\w_\w|<!--|\.toml", text)
    assert not {"**", "|", "`", "]("} & {
        text[at : at + n] for at in range(len(text)) for n in (1, 2)
    }
    while next(button for button in book.buttons if button.name == "Read on »").press:
        rig.press("Read on »")
        assert rig.layout_faults() == []
    assert book.open_at == len(book.sections) - 1
