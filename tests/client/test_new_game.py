"""Chooses presets, single options and boards on the new-game screen."""

import pytest
from msgspec.structs import asdict

from game.api.modes import MODES

LABELS = {"arcade": "Arcade", "printed": "As printed", "classic": "Classic"}
BOARD_GAMES = [mode for mode in MODES if mode != "duel"]  # test_duel.py has its screen


@pytest.mark.parametrize("mode", BOARD_GAMES)
def test_each_preset_that_differs_is_offered_with_a_line(rig, mode):
    rig.press(MODES[mode].title)
    offered, spec = MODES[mode].rules.presets(), rig.app.modes[mode]
    assert {name for name, label in LABELS.items() if label in rig.words} == set(offered)
    assert rig.scene.choices["preset"] == ("arcade" if "arcade" in offered else "classic")
    for name in offered:
        rig.press(LABELS[name])
        assert rig.says(spec.presets[name]) and rig.layout_faults() == []
        usual = asdict(MODES[mode].options({"preset": name, "players": rig.scene.players}))
        assert rig.scene.choices == usual
        for switch in (*spec.switches, *spec.house_rules):
            assert usual[switch.option] in switch.values


@pytest.mark.parametrize("mode", BOARD_GAMES)
def test_every_option_has_a_switch(rig, mode):
    spec = rig.app.modes[mode]
    switched = {switch.option for switch in (*spec.switches, *spec.house_rules)}
    elsewhere = {"players", "preset", "fleets", "captain", "start"}
    fixed = {"rules"} if mode == "conquest" else set()
    assert set(asdict(MODES[mode].options({}))) - elsewhere - fixed == switched


def test_spanish_main_begins_under_arcade_on_a_board_for_close_fighting(rig):
    rig.press("Spanish Main")
    for presses, board in (
        ((), "cutlass-sound"),
        (("4 players",), "devils-cauldron"),
        (("Classic", "2 players"), "doubloon-bay"),
        (("Arcade",), "cutlass-sound"),
    ):
        rig.press(*presses)
        assert rig.scene.chosen.stem == board
    rig.press("»")
    picked = rig.scene.chosen.stem
    rig.press("Classic", "Arcade", "Begin")
    assert rig.table.match.board.name == picked
    assert rig.table.match.options == MODES["skirmish"].options({"preset": "arcade"})


def test_an_option_wins_over_the_preset_until_a_preset_is_chosen_again(rig):
    rig.press("Spanish Main", "House rules", "5")
    rig.press("On", nth=-1)
    rig.press("Done")
    assert (rig.scene.choices["bounty"], len(rig.scene.rules.changed)) == (5, 2)
    rig.press("Classic", "Full game", "Begin")
    assert (rig.table.match.options.bounty, rig.table.match.options.hidden_crew) == (0, True)


@pytest.mark.parametrize("mode", MODES)
def test_pointing_at_the_board_says_where_the_players_own_boards_go(rig, home, mode):
    rig.set_up(mode)
    preview = next(widget for widget in rig.scene.widgets if widget.name == "preview")
    assert rig.scene.tip_at(preview.rect.center).endswith(f"\n{home / 'maps'}")


def test_enlarged_words_about_an_option_stop_short_of_the_next_option(rig):
    rig.app.settings.scale = "largest"
    rig.set_up("raid")
    first, second = rig.app.modes["raid"].switches
    rects = {widget.name: widget.rect for widget in rig.scene.widgets}
    assert rects[second.label].top - rects[first.words].bottom >= 3
