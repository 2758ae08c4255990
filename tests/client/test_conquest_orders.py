"""Gives Empires of Sail's standing orders by mouse, and checks the warnings round a turn."""

import pygame
import pytest
from msgspec.structs import replace

import game
from game.client.modes.conquest.orders.standing_orders import StandingOrders
from game.client.modes.conquest.orders.tasks import Blockade, Ferry, Hunt, Transport, Voyage
from game.client.modes.conquest.panels import hints, panel
from game.client.session import save_slots
from game.core.grid import Square
from game.rules.conquest import RULES, blockades
from game.rules.conquest.events import Fought, Landed
from game.rules.naval.events import Fired
from tests.client.conquest_driver import begin, click, end_turn, heart, press, until_asked
from tests.conquest_positions import NUMBER, ConquestGame, ship

AT_SEA = {"free_captains": True, "swift_landings": True}


@pytest.fixture
def rig(rig):
    """Draw nothing, since these tests read only the panel's words."""
    rig.app.settings.speed = "instant"
    rig.app.draw = rig.lay_out
    return rig


def held(match, name):
    holding = match.view(None).holdings[NUMBER[name]]
    return holding.holder, holding.armies


def verbs(match):
    return [entry.notation.split()[0] for entry in match.log]


def next_round(rig):
    for _ in range(rig.table.match.players):
        end_turn(rig)


def point_at(rig, land):
    rig.point(rig.pixel_of(heart(rig, land)))


@pytest.mark.parametrize("swift", [True, False])
@pytest.mark.parametrize(
    ("origin", "fleet"),
    [
        ("fen", [ship(0, "j6", speed="L")]),  # docked already
        ("fen", [ship(0, "c1", speed="LS"), ship(0, "m10", speed="L")]),
        ("fen", [ship(0, "m2", speed="LS", crew="explorer", hold=4)]),
        ("esk", [ship(0, "m2", speed="LL")]),  # inland, so they march to a port
    ],
)
def test_two_clicks_carry_armies_overseas_by_the_round_that_is_shown(rig, origin, fleet, swift):
    lands = {"fen": (0, 1), "esk": (0, 1), origin: (0, 1 + 3 * len(fleet))}
    match = begin(rig, ConquestGame(*fleet, **lands, swift_landings=swift))
    click(rig, origin)
    point_at(rig, "dune")
    (arrow,) = [each for each in rig.table.view.land_marks.arrows if "Round" in each.words]
    promised = int(arrow.words.removeprefix("Round "))
    assert rig.says("to land next turn" if promised == 2 else f"to land in round {promised}")
    click(rig, "dune")
    for _ in range(promised):
        assert rig.table.orders.tasks
        next_round(rig)
    assert (held(match, origin), held(match, "dune")) == ((0, 1), (0, lands[origin][1] - 1))


def test_ships_of_one_force_wait_for_each_other_and_land_together(rig):
    fleet = ship(0, "j6", speed="LL"), ship(0, "j7", speed="L")
    match = begin(rig, ConquestGame(*fleet, fen=(0, 7), dune=(1, 1), **AT_SEA))
    click(rig, "fen", "dune")
    for _ in range(2):
        next_round(rig)
    end_turn(rig)
    assert next(e.ships for e in match.events() if isinstance(e, Fought)) == (0, 1)
    assert any(isinstance(event, Landed) for event in match.events())


def test_a_landing_stops_to_ask_if_the_coast_has_been_reinforced(rig):
    realm = ConquestGame(ship(0, "p10", armies=2), dune=(1, 5), **AT_SEA)
    match = realm.match()
    match.client["orders"] = StandingOrders({0: Transport(NUMBER["dune"], 0, 0.9)}).to_json()
    rig.begin(match, "human", "human")
    until_asked(rig)
    end_turn(rig)
    assert match.to_act == 0 and "invade" not in verbs(match) and rig.says("to take Dune")


def test_a_ship_full_of_coins_collects_armies_at_the_harbour_where_she_unloads(rig):
    match = begin(rig, ConquestGame(ship(0, "f1", coins=(2, 2, 2), speed="LL"), arden=(0, 3)))
    click(rig, "arden", "isle")
    for _ in range(6):
        next_round(rig)
    assert held(match, "isle") == (0, 2)


def test_a_march_leaves_behind_the_armies_that_a_ship_is_about_to_load(rig):
    realm = ConquestGame(ship(0, "b3"), arden=(0, 6), gold={"arden": 6})
    match = realm.match()
    task = Transport(NUMBER["isle"], 0, 1.0, NUMBER["arden"], 2, 1)
    match.client["orders"] = StandingOrders({0: task}).to_json()
    rig.begin(match, "human", "human")
    until_asked(rig)
    press(rig, "2 armies")
    click(rig, "arden")
    assert rig.says("Use 4 of 6") and rig.says("Leaving out 2 with orders.")


def test_a_ship_that_is_hemmed_in_is_not_sent_and_says_so(rig):
    begin(rig, ConquestGame(*(ship(0, at) for at in ("a3", "a2", "b2")), arden=(0, 2)))
    click(rig, "arden", "isle")
    assert 0 not in rig.table.orders.tasks and len(rig.table.orders.tasks) == 1
    press(rig, "Undo", "Ship a3", "Blockade")
    click(rig, "cove")
    assert rig.says("Hemmed in")


def test_armies_that_no_ship_can_carry_are_told_why(rig):
    begin(rig, ConquestGame(fen=(0, 3)))
    click(rig, "fen", "dune")
    assert rig.says("Armies cross water only in ships")


def test_a_click_on_an_enemy_out_of_line_sails_for_the_shot_and_keeps_after_her(rig):
    fleet = ship(0, "k2", "5S 5S 5S 5S", speed="L"), ship(1, "o3", "5S " * 5)
    match = begin(rig, ConquestGame(*fleet, **AT_SEA))
    click(rig, "k2", "o3")
    assert verbs(match)[:3] == ["move", "sail", "fire"] and rig.says("Hunts Ship o3")
    next_round(rig)
    end_turn(rig)
    assert [event.ship for event in match.events() if isinstance(event, Fired)].count(0) == 2


def test_with_no_captain_a_hunter_sails_into_line_and_fires_next_turn(rig):
    match = begin(rig, ConquestGame(ship(0, "k2", speed="L"), ship(1, "o3", "3S " * 5)))
    rig.table.orders.toggle_fire(1)
    click(rig, "k2", "o3")
    assert "sail" in verbs(match) and "fire" not in verbs(match)
    end_turn(rig)
    press(rig, "End turn", "End turn")  # Black is reminded of its shot
    end_turn(rig)
    assert [event.ship for event in match.events() if isinstance(event, Fired)] == [0]


def test_an_escort_sails_after_her_charge_and_keeps_by_her(rig):
    match = begin(rig, ConquestGame(ship(0, "a1", speed="LL"), ship(0, "c2", speed="L")))
    click(rig, "a1")
    press(rig, "Escort")
    click(rig, "c2")
    assert match.log == [] and rig.says("Escorts Ship c2")
    click(rig, "c2", "p1")
    for _ in range(4):
        next_round(rig)
        escort, charge = match.view(None).ships
        assert match.board.grid.gap(escort.square, charge.square) <= 2
    assert charge.square == Square.named("p1")


def test_a_click_on_an_enemy_harbour_blockades_it_and_the_panel_says_so(rig):
    match = begin(rig, ConquestGame(ship(0, "o1", speed="L"), blockade=True))
    click(rig, "o1")
    point_at(rig, "cove")
    assert rig.says("Blockade Cove. She arrives next turn. With 1 mast there, you take its 3 gold")
    click(rig, "cove")
    next_round(rig)
    end_turn(rig)
    assert blockades.of(match.view(None), 1).by == 0
    assert rig.says("under blockade") and rig.says("Red takes your tax")


def test_ships_and_forts_take_their_shots_as_the_turn_ends_unless_told_not_to(rig):
    fleet = ship(0, "m2"), ship(1, "o2", "3S " * 5), ship(1, "k5", "3S " * 5)
    realm = ConquestGame(*fleet, fen=(0, 1), forts={"fen": "gibraltar"})
    match = begin(rig, realm)
    end_turn(rig)
    assert {"fire", "salvo"} <= set(verbs(match))
    match = begin(rig, realm)
    press(rig, "Auto-fire: on", "End turn")
    assert rig.says("Ship m2 has a shot") and match.log == []
    press(rig, "End turn")
    assert verbs(match) == ["end"]


def test_a_click_on_an_enemy_land_picks_the_attacker_and_a_second_click_fights(rig):
    match = begin(rig, ConquestGame(glen=(0, 12), esk=(0, 3), fen=(1, 1)))
    click(rig, "fen")
    assert match.log == [] and rig.says("Stop at 1 left")
    rig.press("+", "+")
    click(rig, "fen")
    assert match.log[0].notation == "attack glen fen"
    end_turn(rig)  # which sends in all but the three
    assert (held(match, "glen"), held(match, "fen")[0], match.to_act) == ((0, 3), 0, 1)


def test_the_fleet_list_shows_every_task_and_selects_its_ship(rig):
    fleet = [ship(0, at) for at in ("a1", "c1", "e1")]
    begin(rig, ConquestGame(*fleet, piles={"otter": 4}))
    click(rig, "a1", "u1", "c1")
    press(rig, "Ferry")
    click(rig, "otter")
    assert {"Sails towards Isle", "Ferries from Otter", "No orders"} <= set(rig.words)
    press(rig, "Ship a1", "Halt")
    assert [*rig.table.orders.tasks] == [1] and rig.layout_faults() == []


def test_undo_takes_back_a_whole_order_and_then_the_one_before(rig):
    fleet = ship(0, "j6"), ship(0, "j7"), ship(0, "c1")
    match = begin(rig, ConquestGame(*fleet, fen=(0, 7)))
    click(rig, "c1", "u1")
    voyage, sailed = dict(rig.table.orders.tasks), len(match.log)
    click(rig, "fen", "dune")
    assert verbs(match).count("load") == 2
    press(rig, "Ship c1", "Halt", "Undo")
    assert len(rig.table.orders.tasks) == 3 and verbs(match).count("load") == 2
    press(rig, "Undo")
    assert (rig.table.orders.tasks, len(match.log)) == (voyage, sailed)
    press(rig, "Undo")
    assert (rig.table.orders.tasks, match.log) == ({}, [])


def test_undoing_the_end_of_a_turn_brings_back_the_orders_that_it_fulfilled(rig):
    match = begin(rig, ConquestGame(ship(0, "a1", speed="L"), arden=(0, 3)))
    click(rig, "a1", "h1", "arden", "fen")
    next_round(rig)
    before = rig.table.orders.to_json(), len(match.log)
    press(rig, "Give orders", "Sail on")
    assert not rig.table.orders.tasks and not rig.table.orders.marches
    press(rig, "Undo")
    assert (rig.table.orders.to_json(), len(match.log)) == before


def test_every_kind_of_order_survives_a_save(rig):
    fleet = [ship(0, at) for at in ("j6", "a1", "c1", "e1")]
    begin(rig, ConquestGame(*fleet, ship(1, "v11"), fen=(0, 3)))
    click(rig, "fen", "dune", "a1", "v11", "c1", "cove", "e1")
    press(rig, "Escort", "Ship j6")
    tasks = rig.table.orders.tasks
    assert {Transport, Hunt, Blockade} < {type(task) for task in tasks.values()}
    rig.begin(game.load(save_slots.save(rig.table.session, "Orders")))
    assert rig.table.orders.tasks == tasks


def test_the_first_releases_orders_are_read_and_misfits_are_dropped():
    state = ConquestGame().state
    old = {
        "courses": {"0": [[[20, 0]], "u1"], "2": [[[0, 5]], "on land"]},
        "ferries": {"1": NUMBER["otter"], "3": 99},
        "marches": [{"seat": 0, "at": 0, "goal": 5, "armies": 2, "with_gold": False, "round": 1}],
        "watch": "all",
    }
    orders = StandingOrders.from_json(old, state)
    assert orders.tasks == {0: Voyage((Square(20, 0),), "u1"), 1: Ferry(NUMBER["otter"])}
    assert (orders.watch, len(orders.marches)) == ("all", 1)
    assert StandingOrders.from_json({"tasks": {"0": {"task": "dance"}}}, state) == StandingOrders()


def test_next_goes_round_and_round_and_dismisses_nobody(rig):
    match = begin(rig, ConquestGame(ship(0, "a1"), ship(0, "u1"), arden=(0, 2), glen=(0, 1)))
    chosen = []
    for _ in range(4):
        rig.key(pygame.K_n)
        selected = rig.table.ship_controller.selected
        chosen.append(str(selected.square) if selected else rig.table.turn_input.army_input.land)
        assert "Next (3)" in rig.words
    assert chosen == ["a1", "u1", NUMBER["arden"], "a1"]
    rig.key(pygame.K_RETURN)  # all have been seen, and nothing is at stake
    until_asked(rig)
    assert match.to_act == 1


def about_to_lose():
    lands = dict.fromkeys(("brae", "cove", "dune", "fen", "isle"), (1, 1))
    realm = ConquestGame(arden=(0, 5), **lands)
    realm.state = replace(realm.state, claimant=1)
    return realm


def test_a_threat_to_win_stays_on_screen_and_ending_the_turn_asks_first(rig):
    match = begin(rig, about_to_lose())
    threat = "Black wins next turn, unless it loses 1 territory."
    click(rig, "arden")
    assert rig.says(threat) and rig.layout_faults() == []
    rig.press("End turn")
    assert rig.showing == "Notice" and rig.says("Attack Brae from Arden") and match.log == []
    press(rig, "Cancel", "Show me", "Fight on", "Go")
    assert held(match, "brae")[0] == 0 and not rig.says(threat)
    press(rig, "End turn")
    assert match.to_act == 1 and not match.result


def test_the_warning_can_be_overruled(rig):
    match = begin(rig, about_to_lose())
    end_turn(rig)
    assert match.result.winners == (1,)


def test_a_last_turn_with_no_coast_is_warned_of(rig):
    realm = ConquestGame(arden=(1, 1), esk=(0, 2))
    realm.state = replace(realm.state, adrift=(2, 0))
    begin(rig, realm)
    rig.press("End turn")
    assert rig.says("If you end this turn without one, you are out.")


@pytest.mark.parametrize(
    ("land", "forts", "count", "reason"),
    [
        ("arden", {}, 3, "One must stay at home."),
        ("fen", {}, 3, "One stays, to hold the land."),
        ("fen", {"fen": "fort"}, 4, "All can go, as the fort holds it."),
    ],
)
def test_the_size_of_a_march_is_given_with_its_reason(rig, land, forts, count, reason):
    begin(rig, ConquestGame(arden=(0, 4), fen=(0, 4), forts=forts))
    click(rig, land)
    assert rig.says(f"Use {count} of") and rig.says(reason)


def test_sending_boats_ashore_says_when_the_coins_come(rig):
    begin(rig, ConquestGame(ship(0, "p5"), piles={"otter": 4}))
    click(rig, "p5")
    assert rig.says("draws coins when the round ends")
    press(rig, "Explore", "Ship p5")
    assert rig.says("Her coins come when the round ends.")


def test_an_island_is_not_said_to_have_no_coins_while_homes_are_chosen():
    state = game.new("conquest").view(None)
    _, lines = panel.land_card(state, state.waters.places["cuba"].number)
    assert any("It begins with 4 coins" in line.words for line in lines)


def test_a_truce_is_offered_answered_and_broken_with_the_price_in_view(rig):
    realm = ConquestGame(players=3, truces=True, gold={"arden": 9}, glen=(0, 3), fen=(1, 1))
    match = begin(rig, realm, *["human"] * 3)
    rig.press("Truces", "4 rounds", "3 gold")
    assert rig.says("until round 5 ends") and rig.layout_faults() == []
    press(rig, "Offer Black")
    assert rig.says("Red pays 3 gold for it. Breaking it would cost you 8 gold.")
    assert rig.layout_faults() == []
    press(rig, "Accept")
    click(rig, "fen")
    assert rig.says("Your truce with Black protects Fen.")
    press(rig, "Truces", "Break it, for 5 gold")
    assert verbs(match) == ["truce", "accept", "break"] and match.view(None).gold(0) == 1


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ("attack glen fen", "attack Fen from Glen, at 92%. Black would lose East."),
        ("fire m2 o2", "Hint for Ship m2: fire at Ship o2. She carries 2 armies."),
    ],
)
def test_a_hint_names_the_attacker_and_the_reason(action, words):
    state = ConquestGame(ship(0, "m2"), ship(1, "o2", armies=2), glen=(0, 3), fen=(1, 1)).state
    choice = next(each for each in RULES.legal(state) if str(each) == action)
    assert words in hints.explain(state, choice).words


@pytest.mark.parametrize("grip", ["m5", "c1"], ids=["the chart", "a ship"])
@pytest.mark.parametrize("screen", ["Pause", "Guide", "Shipyard"])
def test_a_drag_that_is_let_go_under_another_screen_does_not_go_on(rig, grip, screen):
    begin(rig, ConquestGame(ship(0, "c1")))
    rig.table.camera_controller.zoom(1)
    rig.wait(1)
    rig.table.reveal(Square.named(grip))
    rig.wait(1)
    x, y = rig.pixel_of(grip)
    rig.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    rig.point((x + 20, y - 20))
    if screen == "Shipyard":
        rig.table.open_shipyard()
    else:
        rig.key(pygame.K_ESCAPE if screen == "Pause" else pygame.K_F1)
    assert rig.showing == screen
    rig.post(pygame.MOUSEBUTTONUP, pos=(x + 20, y - 20), button=1)
    rig.key(pygame.K_ESCAPE)
    camera = rig.table.camera_controller.camera
    rig.point((x + 60, y - 60))
    assert rig.table.camera_controller.camera == camera and not rig.table.ship_controller.dragged


def test_looking_at_a_second_attack_does_not_march_the_armies_of_the_first(rig):
    realm = ConquestGame(brae=(0, 5), cove=(1, 2), glen=(0, 4), esk=(0, 1), fen=(1, 1))
    match = begin(rig, realm)
    click(rig, "cove", "fen")
    assert not match.log and rig.says("to take Fen")
    click(rig, "arden")
    assert not match.log and rig.table.turn_input.army_input.land == NUMBER["arden"]


def test_the_market_opens_once_a_new_harbour_is_named(rig):
    begin(rig, ConquestGame(arden=(1, 3), fen=(0, 2), gold={"fen": 6}))
    click(rig, "fen")
    press(rig, "Make Fen your harbour")
    assert "Give orders" in rig.words and "Army, 3 gold" in rig.words


def test_sending_away_the_harbours_garrison_warns_of_the_enemy_next_door(rig):
    begin(rig, ConquestGame(arden=(0, 5), brae=(1, 2)))
    click(rig, "arden")
    assert rig.says("Brae could take your harbour") and rig.says("At risk from 2 in Brae")
    assert rig.layout_faults() == []
    press(rig, "«")
    assert not rig.says("your harbour") and not rig.says("At risk")


def test_a_turn_begins_without_the_dice_of_the_last(rig):
    begin(rig, ConquestGame(brae=(0, 9), cove=(1, 9)))
    click(rig, "cove")
    press(rig, "Roll once")
    assert rig.table.animator.tray.roll
    end_turn(rig)
    assert not rig.table.animator.tray.roll
