import pytest

import game
from game.bots.tempers import CAPTAINS


def transcript(mode, bot):
    match = game.new(mode, "west-indies" if mode == "conquest" else None, seed=3)
    player = game.bot(mode, bot, 1)
    while match.legal() and len(match.log) < 250:
        match.play(player.choose(match.view(match.to_act), match.legal()))
    return tuple(entry.notation for entry in match.log)


@pytest.mark.parametrize("mode", ["skirmish", "conquest"])
def test_each_temper_plays_the_same_dice_its_own_way(mode):
    bots = ["normal", *(f"normal-{temper}" for temper in CAPTAINS)]
    assert len({transcript(mode, bot) for bot in bots}) == len(bots)


@pytest.mark.parametrize(("mode", "bot"), [("raid", "hard-raider"), ("skirmish", "random-hunter")])
def test_a_temper_is_refused_where_it_has_no_meaning(mode, bot):
    with pytest.raises(ValueError, match=bot):
        game.bot(mode, bot)
