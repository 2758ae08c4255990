"""Checks that a preset is a bundle of defaults, in every game."""

import json

import pytest
from msgspec.structs import asdict

import game
from game.api import maps
from game.api.modes import MODES
from game.core.rules import PRESETS
from game.rules.skirmish.islands import has_homes

BOARD_GAMES = ("raid", "skirmish", "conquest", "career")

pytestmark = pytest.mark.rule("AR-01")


def changed(mode, preset):
    """Return the options in which a preset differs from the defaults."""
    usual, chosen = (asdict(MODES[mode].options(given)) for given in ({}, {"preset": preset}))
    return {
        name: chosen[name] for name in usual if chosen[name] != usual[name] and name != "preset"
    }


@pytest.mark.parametrize("mode", BOARD_GAMES)
def test_classic_is_the_default_and_the_list_of_presets_says_what_each_changes(mode):
    assert MODES[mode].options({}).preset == "classic"
    differing = {preset: changed(mode, preset) for preset in PRESETS if changed(mode, preset)}
    assert MODES[mode].rules.presets() == {**differing, "classic": {}}


def test_an_option_that_is_given_wins_over_the_preset():
    options = game.new("skirmish", preset="arcade", rules="quick", bounty=0).options
    assert (options.rules, options.bounty, options.salvage) == ("quick", 0, True)


@pytest.mark.parametrize(("preset", "hint"), [("arcad", 'mean "arcade"'), ([], "they are arcade")])
def test_an_unknown_preset_is_refused(preset, hint):
    with pytest.raises(ValueError, match=f"there is no preset.*{hint}"):
        game.new("raid", preset=preset)


@pytest.mark.parametrize("preset", ["printed", "arcade"])
@pytest.mark.parametrize("mode", BOARD_GAMES)
def test_a_save_holds_the_resolved_options_and_outlives_a_change_of_preset(
    mode, preset, tmp_path, monkeypatch
):
    match = game.new(mode, "west-indies" if mode == "conquest" else None, preset=preset, seed=1)
    match.save(path := tmp_path / "save.json")
    assert changed(mode, preset).items() <= json.loads(path.read_bytes())["options"].items()
    monkeypatch.setitem(MODES[mode].rules.preset_options, preset, {})
    assert game.load(path).options == match.options


@pytest.mark.parametrize("preset", PRESETS)
def test_every_map_and_fleet_of_spanish_main_works_in_every_preset(preset):
    for stem, path in maps.shipped("skirmish").items():
        assert has_homes(maps.read(path), 2)
        assert game.new("skirmish", stem, preset=preset).legal()
    for stem in ("corsairs-of-brest", "plate-fleet", "sea-wolves"):
        match = game.new("skirmish", preset=preset, rules="full", fleets=[stem, stem])
        assert match.view(None).round == 1


@pytest.mark.parametrize(
    ("preset", "players", "board"),
    [
        ("classic", 2, "doubloon-bay"),
        ("arcade", 2, "cutlass-sound"),
        ("arcade", 4, "devils-cauldron"),
    ],
)
def test_arcade_has_default_boards_of_its_own(preset, players, board):
    assert game.new("skirmish", players=players, preset=preset).board.name == board


@pytest.mark.rule("AR-02")
def test_printed_raid_has_no_port_guns_and_a_blockade_wins_while_arcade_is_classic():
    assert changed("raid", "printed") == {"port_guns": False, "blockade_wins": True}
    assert changed("raid", "arcade") == {}


@pytest.mark.rule("AR-10")
@pytest.mark.rule("AR-11")
def test_printed_spanish_main_is_the_quick_start_of_the_rulebook():
    options = MODES["skirmish"].options({"preset": "printed"})
    assert options.safe_islands and options.derelicts_count and options.pick_ships
    assert not (options.fair_shares or options.early_finish or options.full)


@pytest.mark.rule("AR-14")
def test_arcade_spanish_main_has_larger_fleets_that_move_and_fire():
    match = game.new("skirmish", preset="arcade", fleets=["mosquito-fleet"] * 2)
    view = match.view(None)
    assert match.options.points > 30 and all(map(view.has_captain, view.ships))
    assert match.options.salvage and match.options.bounty and match.options.veteran_crew
