from random import Random

import pytest

import game
from game.rules.conquest.actions import FORMS
from tests.conquest_positions import ConquestGame, ship
from tests.core.test_saves import FIXTURE


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("", "That is not an action"),
        ("march arden", "That is written: march LAND LAND [gold]."),
        ("march arden glenn", 'There is no place "glenn"; did you mean "glen"?'),
        ("load 44", "not the name of a square"),
        ("load m5", "You have no ship there."),
        ("send 2", "No armies are waiting"),
        ("attack arden glen", "no enemy in Glen"),
        ("buy saucy-nan", "That costs 6 gold, and you have 0."),
        ("trade a b c", "You have no set of cards."),
        ("fire a3 m5", "cannot fire while docked"),
    ],
)
def test_a_refusal_says_why(notation, reason):
    assert reason in ConquestGame(ship(0, "a3"), ship(1, "m5"), arden=(0, 3)).why_not(notation)


def test_whatever_is_written_is_either_played_or_refused_with_its_own_reason():
    match, dice = game.new("conquest", "west-indies", seed=2), Random(0)
    bot, reasons = game.bot("conquest", "normal", 2), set()
    while match.to_act is not None:
        view, legal = match.view(match.to_act), set(map(str, match.legal()))
        words = {
            "LAND": [*view.waters.places],
            "SHIP": [str(square) for square in view.on] or ["a1"],
            "NAME": ["captain", "spite", "el-morro"],
        }
        for verb, form in dice.sample(list(FORMS.items()), 6):
            parts = (
                part.strip("[]") for part in form.split() if "[" not in part or dice.random() < 0.5
            )
            notation = " ".join(
                [verb, *(dice.choice(words.get(part, ["1", "c4", "gold"])) for part in parts)]
            )
            if notation not in legal:
                with pytest.raises(game.IllegalAction) as refusal:
                    match.play(notation)
                assert "cannot be done now" not in str(refusal.value)
                reasons.add(str(refusal.value).partition(": ")[2])
        match.play(bot.choose(view, match.legal()))
    assert len(reasons) > 100


def test_a_save_of_the_first_format_opens_and_plays_on():
    match = game.load(FIXTURE.with_name("conquest-v1.json"))
    assert (match.mode, match.view(None).round) == ("conquest", 12)
    bot = game.bot("conquest", "easy", 1)
    while match.to_act is not None:
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    assert match.result.winners
