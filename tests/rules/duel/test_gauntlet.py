import re

import pytest
from msgspec.structs import replace

import game
from game.core import codec
from game.core.chance import Seeded
from game.rules.battle.numbers import DESIGNS
from game.rules.battle.state import Battle, Fate
from game.rules.duel import gauntlet
from game.rules.duel.events import WaveBeaten, WaveBegan
from game.rules.duel.state import Refit
from game.rules.duel.tables import REFITS
from tests.duel_positions import SECOND, beats, duel, only

pytestmark = pytest.mark.rule("DU-11")


def alter(match, ship, **fields):
    state = match._state
    ships = tuple(replace(s, **fields) if s.id == ship else s for s in state.ships)
    match._history.state = replace(state, battle=replace(state.battle, ships=ships))


def win_wave(match):
    for enemy in match.view(None).ships[match.players :]:
        alter(match, enemy.id, fate=Fate.SUNK)
    return beats(match, 10 * SECOND, "port", "port")


def might(wave, players=1):
    kinds = ((DESIGNS[enemy.kind], enemy) for enemy in gauntlet.enemies(wave, players))
    return sum(d.hull * enemy.strength * d.guns * enemy.power for d, enemy in kinds)


def test_one_seat_alone_runs_the_gauntlet_and_a_pair_are_one_side():
    assert game.new("duel", gauntlet=True).players == 1 and duel(players=1).view(0).gauntlet
    view = duel(gauntlet=True).view(0)
    assert [(s.team, bool(s.captain)) for s in view.ships] == [(0, False), (0, False), (1, True)]


def test_waves_grow_stronger_with_a_flagship_every_fifth():
    assert all(might(wave + 5) > might(wave) for wave in range(1, 30))
    assert all(might(wave, 2) > might(wave) for wave in range(1, 30))
    run = duel(players=1).view(0).gauntlet
    assert [n for n in range(1, 16) if replace(run, wave=n).has_flagship] == [5, 10, 15]
    for wave in (5, 10, 15):
        assert all(might(wave) > might(wave - back) for back in range(1, 5))


@pytest.mark.parametrize("wave", [7, 10, 500])
def test_every_wave_begins_on_clear_water_and_can_be_saved(wave):
    arena = game.new("duel", "the-teeth", 2, gauntlet=True).view(0).arena
    battle = gauntlet.wave_battle(arena, wave, arena.ships, Seeded(1))
    for ship in battle.ships:
        assert battle.waters.terrain(ship.x, ship.y).name == "SEA"
        assert all(ship.distance(o.x, o.y) > o.design.length for o in battle.ships[: ship.id])
    assert codec.Decoder(None, None).decode(codec.encode(battle), Battle) == battle


def test_each_seat_chooses_one_refit_in_three_and_a_lost_partner_returns():
    match = duel(gauntlet=True)
    alter(match, 1, fate=Fate.SUNK, hull=0)
    view = win_wave(match)
    assert view.score(0) == view.score(1) >= only(WaveBeaten, match.events())[0].bonus > 0
    with pytest.raises(game.IllegalAction, match="Choose a refit"):
        match.play("steady full round hold")
    for seat in (0, 1):
        assert match.to_act == seat and len(set(match.legal())) == 3
        events = match.play(str(match.legal()[0]))
    view = match.view(0)
    assert events[-1] == WaveBegan(2) and view.sailing == [0, 1] and view.battle.beat == 0
    assert view.ships[1].hull > 0 and not view.faults()


@pytest.mark.parametrize("refit", REFITS)
def test_a_refit_does_what_it_says(refit):
    match = duel(players=1)
    alter(match, 0, hull=1)
    state = win_wave(match)
    state = replace(state, gauntlet=replace(state.gauntlet, offers=((refit,),)))
    before = state.ships[0]
    after = match.rules.apply(state, Refit(refit), Seeded(1))[0].ships[0]
    gains = {after.double_shots, after.gold - before.gold, after.design.guns - before.design.guns}
    said = [int(number) for number in re.findall(r"\d+", REFITS[refit].text)]
    changes = [
        abs(getattr(after.design, name) / getattr(before.design, name) - 1) * 100
        for name in REFITS[refit].percent
    ]
    assert all(any(abs(number - each) < 3 for each in (*changes, *gains)) for number in said)
    assert (after.hull == after.design.hull) == (refit == "shipwright")
    assert said or refit == "shipwright" or after.batteries[0].guns == before.design.guns + 1


def test_the_run_ends_when_the_last_player_sinks_and_keeps_its_score():
    match = duel(players=1, time_limit=10)
    score = win_wave(match).score(0)
    match.play(match.legal()[0])
    alter(match, 0, hull=1)
    beats(match, 10 * SECOND)
    assert match.result.scores[0] >= score and "1 wave beaten" in match.result.reason
