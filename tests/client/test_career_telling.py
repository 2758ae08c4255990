"""How a career tells of what happens: good news, lines over the stage, uniforms and coaching."""

import pygame
import pytest
from msgspec.structs import replace

from game.client.modes.career.panels.journal import Line
from game.client.modes.career.view import people, status_cards
from game.client.ui.style import BLUE, CREAM
from game.rules.battle.orders import Act, Order, Sail
from game.rules.career.data.enums import Nation
from tests.career_positions import COVE, LANE, QUIET, TOWN, Career, foe, forced_dice, haven
from tests.client import career_driver
from tests.client.test_career import RICH, begin
from tests.client.test_career_quests import contract
from tests.client.test_career_sea import at_the_helm

LONG = "Ran up the black flag, and the Belle Aurore ran too, with every sail that she could carry."


def test_a_contract_is_paid_by_its_patron_in_person(rig):
    rig.app.settings.speed = "instant"
    match = begin(rig, Career().under(contracts=True).set(ledger=contract("passage", TOWN)))
    with forced_dice(**QUIET):
        rig.table.play(next(it for it in match.legal() if str(it) == f"sail {TOWN}"))
        rig.until(lambda: rig.showing == "Notice")
    assert rig.says("A contract kept") and rig.scene.picture and rig.layout_faults() == []


@pytest.mark.parametrize("width", [250, 400, 2000])
def test_a_long_line_is_wrapped_and_not_shrunk(rig, width):
    rows = status_cards.wrapped_tags(LONG, 21, CREAM, width)
    whole = status_cards.tag(LONG, 21, CREAM)
    assert all(row.width <= width and row.height == whole.height for row in rows)
    assert whole.width / width <= len(rows) < whole.width / width + 2


def test_lines_keep_clear_of_the_cards_that_hang_at_the_side(rig):
    begin(rig, Career(at=LANE))
    table = rig.table
    table.overlay.show_line(Line(0, LONG, "notable"))
    layer = pygame.Surface(table.stage.area.size, pygame.SRCALPHA)
    table.overlay.draw(layer, table.stage, dice=False)
    drawn = layer.get_bounding_rect()
    assert drawn and drawn.right < layer.width - status_cards.WIDTH * table.unit


def test_marines_wear_the_colours_of_the_ships_that_landed_them(rig):
    rig.app.settings.speed = "instant"
    place = haven(pirates=9, discovered=True)
    begin(rig, Career(at=COVE, haven=place))
    with forced_dice(**QUIET | {"siege": True, "nation": "spain"}):
        rig.press("Wait 1 day")
        career_driver.until_asked(rig)
    (ship,) = (
        line.event.values["ship"]
        for line in rig.table.journal.lines
        if line.event and line.event.entry.startswith("besieged")
    )
    assert "spain" in ship
    assert rig.table.stage._ranks.theirs.colour == people.soldiers(Nation.SPAIN, "").colour


def test_a_setting_in_a_fight_does_not_look_like_the_button_that_fights(rig):
    begin(rig, Career(**RICH).fights(foe()))
    assert career_driver.button(rig, "Repeat orders: on").colour != BLUE


def test_the_player_is_warned_that_looting_ends_a_ransom(rig):
    begin(rig, Career(preset="arcade").takes(foe(), cargo="sugar"))
    assert rig.says("no ransom is paid")
    rig.press(next(b.name for b in rig.scene.buttons if b.name.endswith(" Sugar")))
    career_driver.until_asked(rig)
    assert rig.says("Her hold is empty") and not rig.says("no ransom is paid")


def test_the_helm_is_coached_only_until_the_career_has_fired_three_broadsides(rig):
    at_the_helm(rig, foe("warship", "sloop"))
    fight, table = rig.scene, rig.table

    def next_prompt():
        return type(fight)(rig.app, table.session, None, saved=False).prompt()

    assert next_prompt().startswith("Steer with")
    ours = fight.battle.ships[0]
    while fight.match.view(0).scene.battle.ships[0].powder > ours.powder - 3 * ours.design.guns:
        fight.play_beat({0: Order(act=Act.FIRE_BOTH)})
    assert next_prompt() == ""


@pytest.mark.parametrize("sail", Sail)
def test_a_chaser_is_told_to_set_full_sail_only_if_it_is_not_set(rig, sail):
    at_the_helm(rig)
    fight = rig.scene
    ours, prey = fight.battle.ships
    ours = replace(ours, order=Order(sail=sail))
    far = replace(prey, x=ours.x + fight.battle.escape - 1, y=ours.y)
    fight.show(replace(fight.battle, ships=(ours, far)), fight.looks)
    assert "out of sight" in fight.prompt()
    assert ("Set full sail" in fight.prompt()) is (sail is Sail.BATTLE)
