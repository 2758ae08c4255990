"""The dice history, the logbook and the rulebook."""

import re
from collections import Counter

import pytest

import game
from game.api import folders
from game.api.modes import MODES
from game.client.base.dice_stats import Die
from game.client.modes.career.panels import fame
from game.client.modes.naval.dice import BLACK
from game.client.modes.table import MODE_SPECS
from game.client.session import logbook
from game.client.session.session import Session
from tests.core.test_saves import FIXTURE
from tests.raid_positions import raid
from tests.skirmish_positions import Game, ship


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
    throws = list(MODE_SPECS["skirmish"].throws(match))
    assert Counter(throws) == Counter((0, BLACK, shot.roll) for shot in fired.shots)
    rig.press("Menu", "Dice")
    assert rig.says("2 throws") and rig.says("Has not thrown it") and rig.says("a reload repeats")


def test_each_battle_die_is_counted_for_its_side():
    match = game.load(FIXTURE.with_name("conquest-v1.json"))
    due = Counter()
    for event in (e for e in match.events() if type(e).__name__ == "Fought"):
        due += {event.seat: len(event.attack), event.foe: len(event.defence)}
    throws = MODE_SPECS["conquest"].throws(match)
    assert due == Counter(seat for seat, die, _ in throws if die.name == "Battle dice") != Counter()


@pytest.mark.parametrize("mode", MODES)
def test_the_rulebook_has_every_word_of_the_games_page_and_reads_through(rig, mode):
    rig.set_up(mode)
    rig.press("How to play", "All the rules")
    book, page = rig.scene, (folders.DOCS / f"{mode}.md").read_text("utf-8")
    cells = (cell for s in book.sections for block in s.blocks for row in block for cell in row)
    text = " ".join([*(s.title for s in book.sections), *("".join(w for w, _ in c) for c in cells)])
    body = re.sub(r"(?s)<!--.*?end -->", "", page).partition("\n")[2].lower()
    assert {word for word in body.split() if word.isalpha()} <= set(
        re.findall(r"\w+", text.lower())
    )
    assert not re.search(r"\bOurs\b|\(ours|\w_\w|<!--|\.toml", text)
    assert mode != "skirmish" or not re.search(r"\bours\b|=|--|free captains", text)
    assert not {"**", "|", "`", "]("} & {
        text[at : at + n] for at in range(len(text)) for n in (1, 2)
    }
    while next(button for button in book.buttons if button.name == "Read on »").press:
        rig.press("Read on »")
        assert rig.layout_faults() == []
    assert book.open_at == len(book.sections) - 1


def test_two_games_with_one_seed_are_both_recorded(rig):
    win_a_raid(rig, "human", "easy")
    seed = rig.table.match.seed
    win_a_raid(rig, "human", "hard")
    assert rig.table.match.seed == seed
    assert [result.rivals for result in logbook.read().results] == [("easy",), ("hard",)]


@pytest.mark.parametrize("client", [{}, {"players": [{"holder": "human", "number": 1}] * 2}])
def test_a_finished_save_with_no_id_counts_once_however_often_it_is_opened(rig, tmp_path, client):
    match = raid("T P\n. .\nc .")
    match.play("a3b3")
    match.client = client
    match.save(tmp_path / "won.json")
    for _ in range(2):
        rig.begin(game.load(tmp_path / "won.json"), "human", "easy")
        rig.until(lambda: rig.showing == "Ending")
    assert len(logbook.read().results) == 1


def test_two_careers_with_one_seed_both_enter_the_hall_of_fame():
    for gold in (100, 200):
        session = Session.of(game.new("career", seed=1))
        name = fame.Name(1, "Nan", "long", 0, True, gold, "Pardoned", session.data.game_id)
        fame.enter(name, session)
        fame.enter(name, session)
    assert [name.gold for name in fame.names()] == [200, 100]
