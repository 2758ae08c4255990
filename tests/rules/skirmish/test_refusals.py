from random import Random

import pytest

import game
from game.rules.naval.actions import Verb
from tests.conformance.subjects import mostly_easy_bot
from tests.skirmish_positions import full, ship


@pytest.mark.parametrize(
    ("position", "notation", "cause"),
    [
        (full(ship(0, "c4")).do("move c4", 2), "sail c4 d4 2", 'takes no "2"'),
        (full(ship(0, "c4")), "move c4 d4", "takes no second square"),
        (full(ship(0, "c4")), "sail c4", "takes a second square"),
        (full(ship(0, "c4", speed="SS")), "hold c4", "begin her move first"),
        (full(ship(0, "a4", "3S 3L"), ship(1, "e4")), "fire a4 e4 2", "Leave out its number"),
        (full(ship(0, "c2", masts=1)).do("move c2", 1), "repair c2", "has begun her action"),
        (full(ship(0, "e5"), ship(1, "i5")).do("move e5", 1), "explore e5", "an explorer"),
        (
            full(ship(0, "c4", ability="pilot"), terrain={"d4": "^", "e4": "#"}).do("move c4", 3),
            "sail c4 f4",
            "The land stops her",
        ),
        (full(ship(0, "c4"), terrain={"d4": "^"}).do("move c4", 3), "sail c4 f4", "The reef stops"),
        (
            full(ship(0, "b4", crew="captain"), ship(1, "f4", coins=(1,)), ship(0, "e5", masts=0))
            .go("b4", "e4").do("ram e4 f4", 1).do("board e4 f4", 1, 1),
            "fire e4 f4",
            "after ramming",
        ),
    ],
)  # fmt: skip
def test_a_refusal_gives_the_true_cause(position, notation, cause):
    assert cause in position.why_not(notation)


def test_any_notation_is_either_legal_or_refused_with_a_reason():
    match, dice = game.new("skirmish", "sargasso-sea", 4, 1, rules="full"), Random(1)
    while match.to_act is not None and len(match.log) < 250:
        view, legal = match.view(match.to_act), set(map(str, match.legal()))
        ships = [str(each.square) for each in view.ships] or ["a1"]
        for _ in range(20):
            near = dice.choice(
                [*ships, *(written.split()[-1] for written in sorted(legal)), "zz99"]
            )
            words = [
                dice.choice(list(Verb)),
                dice.choice(ships),
                near,
                dice.choice(["1", "captain"]),
            ]
            if (notation := " ".join(words[: dice.randint(1, 4)])) not in legal:
                with pytest.raises(game.IllegalAction, match=r": \w.+"):
                    match.play(notation)
        match.play(mostly_easy_bot(match, dice))
