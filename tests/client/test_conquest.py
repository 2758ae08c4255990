from random import Random

import pygame
import pytest

import game
from game.client.board.camera import middle
from game.client.modes.conquest.view.army_animations import Column
from game.client.session import save_slots
from game.core.grid import Square
from game.rules.naval.events import Sailed, Unloaded
from tests import conquest_positions
from tests.client.conquest_driver import (
    begin,
    carry_out,
    click,
    end_turn,
    heart,
    press,
    until_asked,
)
from tests.conquest_positions import NUMBER, ConquestGame, ship


def held(match, name):
    holding = match.view(None).holdings[NUMBER[name]]
    return holding.holder, holding.armies


def drag(rig, start, end):
    rig.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    rig.point(end)
    rig.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
    rig.frame()


def test_a_whole_game_is_played_by_clicks_from_the_title_to_the_closing_graph(rig, monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(3).getrandbits)
    rig.app.settings.speed = "instant"
    rig.press("Empires of Sail", "»", "Short")
    rig.press("Normal", nth=1)
    press(rig, "Begin")
    match, bot = rig.table.match, game.bot("conquest", "normal", 1)
    while match.result is None:
        choice, before = bot.choose(match.view(0), match.legal()), len(match.log)
        carry_out(rig, choice)
        assert choice.verb in [entry.notation.split()[0] for entry in match.log[before:]], choice
    rig.until(lambda: rig.showing == "Ending")
    assert rig.says("Chart: ")
    assert len({entry.notation.split()[0] for entry in match.log if entry.seat == 0}) > 12
    match.verify()


def test_a_ferry_fetches_gold_again_and_again(rig):
    rig.app.settings.speed = "instant"
    match = begin(rig, ConquestGame(ship(1, "j9", speed="LL"), piles={"dune": 4}))
    end_turn(rig)
    click(rig, "j9")
    press(rig, "Ferry")
    click(rig, "dune")
    for _ in range(15):
        end_turn(rig)
    assert sum(isinstance(event, Unloaded) for event in match.events()) == 2


def test_a_drag_pans_the_wheel_zooms_about_the_pointer_and_the_minimap_jumps(rig):
    match = rig.begin(game.new("conquest"), "human", "human")
    rig.point((200, 250))
    under = rig.table.pointed
    for _ in range(3):
        rig.post(pygame.MOUSEWHEEL, x=0, y=1)
        rig.wait(0.2)
    assert (rig.table.camera_controller.level, rig.table.pointed) == (3, under)
    drag(rig, (200, 250), (420, 330))
    assert rig.table.camera.square_at((420, 330)) == under
    assert (match.log, rig.table.turn_input.army_input.land) == ([], None)
    corner = rig.table.camera_input.minimap.move(1, 0).midleft
    rig.click(corner)
    west, east = (rig.table.camera.square_at((x, 300)) for x in (100, 600))
    assert west.x > 80 > 20 > east.x  # the view runs on round the world


def test_armies_march_in_two_clicks_and_undo_takes_the_march_back(rig):
    match = begin(rig, ConquestGame(arden=(0, 5)))
    click(rig, "arden")
    rig.press("\N{MINUS SIGN}")
    click(rig, "glen")
    assert (held(match, "arden"), held(match, "glen")) == ((0, 2), (0, 3))
    rig.press("Undo")
    assert match.log == []


def test_a_far_march_goes_on_by_itself(rig):
    match = begin(rig, ConquestGame(arden=(0, 3)))
    click(rig, "arden", "fen")
    assert held(match, "fen") == (None, 0)
    for _ in range(3):
        end_turn(rig)
    assert held(match, "fen") == (0, 2)
    assert rig.table.orders.marches == []


def test_marches_that_cross_keep_their_own_armies_and_leave_the_garrison(rig):
    match = begin(
        rig,
        ConquestGame(arden=(0, 6), brae=(0, 4), cove=(0, 1), esk=(1, 1), otter=(1, 1), fen=(1, 1)),
    )
    click(rig, "arden")
    rig.press("«", "+")
    click(rig, "cove", "cove")  # the second click sends the rest after them
    assert (held(match, "brae"), len(rig.table.orders.marches)) == ((0, 9), 2)
    assert "Sail on (0)" in rig.words
    end_turn(rig)
    click(rig, "otter")
    press(rig, "Make Otter your harbour")
    end_turn(rig)
    end_turn(rig)
    assert (held(match, "brae"), held(match, "cove")) == ((0, 4), (0, 6))


def test_the_odds_are_shown_before_an_attack_and_one_roll_is_one_roll(rig):
    match = begin(rig, ConquestGame(glen=(0, 6), fen=(1, 5)))
    click(rig, "glen")
    rig.point(rig.pixel_of(heart(rig, "fen")))
    assert rig.says("5 from Glen against 5 armies: 51%")
    click(rig, "fen")
    assert rig.says("51% to take Fen") and match.log == []
    press(rig, "Roll once")
    assert held(match, "glen")[1] + held(match, "fen")[1] == 9


@pytest.mark.parametrize("seed", range(4))
def test_fighting_on_stops_at_the_limit_or_asks_how_many_advance(rig, seed):
    rig.app.settings.speed = "instant"
    match = begin(rig, ConquestGame(glen=(0, 9), fen=(1, 6)), seed=seed)
    click(rig, "glen", "fen")
    rig.press("+", "+")
    press(rig, "Fight on")
    if "Go" in rig.words:
        press(rig, "Go")
    assert held(match, "fen")[0] == 0 or held(match, "glen") == (0, 3)
    assert held(match, "glen")[1] >= 1


def test_a_landing_is_weighed_up_animated_and_may_be_broken_off(rig):
    realm = ConquestGame(ship(0, "j6", armies=3), ship(0, "j7", armies=3), fen=(1, 6))
    match = begin(rig, realm)
    click(rig, "j6", "fen")
    assert rig.says("52% to take Fen")
    rig.press("Use one ship")
    assert rig.says("13% to take Fen")
    rig.press("Use all", "Roll once")
    animator = rig.table.animator
    rig.until(lambda: any(isinstance(item, Column) for item in animator.overlays.items), 3)
    rig.until(lambda: animator.tray.roll, 3)
    until_asked(rig)
    press(rig, "Withdraw")
    assert [entry.notation for entry in match.log] == ["invade fen", "withdraw"]


def test_armies_are_loaded_carried_and_landed(rig):
    match = begin(rig, ConquestGame(ship(0, "j6", speed="LL"), fen=(0, 3)))
    click(rig, "j6")
    press(rig, "Load army", "Go")
    end_turn(rig)
    end_turn(rig)
    click(rig, "j6", "p5")
    end_turn(rig)
    end_turn(rig)
    click(rig, match.view(None).ships[0].square)
    press(rig, "Land army", "Go")
    assert (held(match, "fen"), held(match, "otter")) == ((0, 1), (0, 2))


def test_a_fort_is_built_and_fired_and_a_ship_fires_back(rig):
    match = begin(rig, ConquestGame(ship(1, "l5", "3S " * 5), fen=(0, 1), gold={"arden": 12}))
    press(rig, "Fort", "Gibraltar")
    click(rig, "fen")
    end_turn(rig)
    click(rig, "l5")
    press(rig, "Shell fort")
    end_turn(rig)
    click(rig, "fen")
    rig.click_squares("l5")
    rig.until(lambda: rig.table.animator.effects.particles, 3)
    played = [entry.notation for entry in match.log]
    assert {"build fen i5 gibraltar", "shell fen l5", "salvo fen l5"} <= set(played)


def test_a_ship_bombards_gun_by_gun_with_the_risk_spelt_out(rig):
    match = begin(rig, ConquestGame(ship(0, "k5", "5S 5S 5S"), fen=(1, 4)))
    click(rig, "k5")
    click(rig, "fen")
    assert held(match, "fen") == (1, 4)
    rig.point(next(button for button in rig.scene.buttons if button.name == "Bombard").rect.center)
    assert rig.says("1 of 2 guns at Fen: 17% to kill an army. Another miss costs her a mast!")


def test_a_ship_sails_the_way_that_was_dotted_out(rig):
    match = begin(rig, ConquestGame(ship(0, "e1", speed="LL")))
    click(rig, "e1")
    rig.point(rig.pixel_of(heart(rig, "dune")))
    dotted = rig.table.marks.track
    click(rig, "dune")
    legs = [event.to for event in match.events() if isinstance(event, Sailed)]
    assert len(legs) == 2 and set(legs) <= set(dotted)


def test_standing_orders_are_saved_with_the_game(rig):
    begin(rig, ConquestGame(ship(0, "k11"), ship(0, "c3"), piles={"otter": 4}))
    click(rig, "k11", "v11", "c3")
    press(rig, "Ferry")
    click(rig, "otter")
    path = save_slots.save(rig.table.session, "Orders")
    match = rig.begin(game.load(path))
    until_asked(rig)
    for _ in range(3):
        end_turn(rig)
    assert [each.square.x for each in match.view(None).ships] == [16, 7]


def test_cards_lie_face_down_in_hot_seat_and_a_set_is_traded_and_placed(rig):
    match = begin(rig, ConquestGame(hands={0: "brae cove dune"}))
    rig.press("Cards 3")
    assert not rig.says("Brae")
    rig.press("Turn them up")
    assert rig.says("Brae")
    press(rig, "Trade for 4 armies")
    rig.press("\N{MINUS SIGN}")
    click(rig, "arden")
    assert held(match, "arden") == (0, 4)
    click(rig, "arden")
    assert held(match, "arden") == (0, 5)


def test_a_lost_harbour_is_replaced_by_a_click(rig):
    match = begin(rig, ConquestGame(arden=(1, 1), fen=(0, 1), otter=(0, 1)))
    click(rig, "otter")
    press(rig, "Make Otter your harbour")
    assert match.view(None).harbour(0) == NUMBER["otter"]


def test_the_shipyard_says_why_not_and_takes_a_purchase_back(rig):
    match = begin(rig, ConquestGame(gold={"arden": 9}))
    rig.press("Ships, crew and armies aboard…", "Saucy Nan", "Army aboard", "Foxglove")
    assert rig.says("That costs 5 gold, and you have 0.")
    rig.press("Take back", "Done")
    assert [entry.notation for entry in match.log] == ["buy saucy-nan"]


@pytest.mark.parametrize(
    ("watch", "shown"), [("all", {"Sailed", "Fought"}), ("mine", {"Fought"}), ("none", set())]
)
def test_bots_turns_are_watched_or_skipped_and_then_recapped(rig, watch, shown):
    realm = ConquestGame(ship(1, "m5"), fen=(1, 9), glen=(0, 1), arden=(0, 9), piles={"otter": 4})
    match, seen = begin(rig, realm, "human", "normal"), set()
    rig.table.orders.watch, animate = watch, rig.table.animator.animate

    def spy(events, *args, **more):
        seen.update(type(event).__name__ for event in events)
        return animate(events, *args, **more)

    rig.table.animator.animate = spy
    rig.press("End turn")
    while match.view(None).round == 1 or rig.table.animating:
        rig.frame(0.05)
    rig.wait(0.2)
    assert seen & {"Sailed", "Fought"} == shown
    assert rig.says("Black took Glen from you.")


def test_a_ship_sails_the_short_way_across_the_date_line(rig):
    match = begin(
        rig, ConquestGame(ship(0, "u1"), board=conquest_positions.board_from_text(wrap=True))
    )
    click(rig, "u1")
    rig.click_squares("b1")
    places = []
    while rig.table.animating or match.view(None).ships[0].square != Square.named("b1"):
        rig.frame(0.05)
        places.append(rig.table.animator.afloat[0].place.x % 22)
    assert not [x for x in places if 3 < x < 19]


def test_a_hint_is_given_at_every_stage_of_a_turn(rig):
    match = rig.begin(game.new("conquest", "west-indies", seed=4), "human", "human")
    rig.app.settings.speed, verbs = "instant", set()
    bot = game.bot("conquest", "normal", 1)
    while match.to_act is not None:
        action = bot.choose(match.view(match.to_act), match.legal())
        if action.verb not in verbs:
            verbs.add(action.verb)
            rig.begin(match, "human", "human")
            rig.table.offer_hint(action)
            rig.table.refresh()
            rig.frame()
            assert any(w.startswith(("Hint:", "Hint for")) for w in rig.words), action
            assert rig.layout_faults() == [], action
        match.play(action)
    assert len(verbs) > 15


def test_the_panel_says_who_plays_each_colour(rig):
    rig.begin(ConquestGame().match(), "human", "easy")
    assert {"Red · You", "Black · Easy"} <= set(rig.words)


def test_the_call_to_the_next_player_gives_way_to_a_ship_that_the_chart_brings(rig, ribbon):
    rig.app.settings.follow_camera = True
    match, bot = game.new("conquest", seed=1, players=2), game.bot("conquest", "normal", 1)
    while not (view := match.view(match.to_act)).ships:
        match.play(bot.choose(view, match.legal()))
    rig.begin(match, "human", "human")
    rig.wait(1)
    rig.press("Chart")

    def hidden():
        rig.wait(0.3)
        rig.until(lambda: not rig.table.camera_busy)
        rig.frame()
        return ribbon().get_bounding_rects()[0]

    glass, place, square = rig.table.camera_controller, hidden(), view.ships[0].square
    glass.pin(middle(square), place.center)
    assert place.colliderect(glass.camera.rect(square))
    assert not hidden().colliderect(glass.camera.rect(square))


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1920, 1080)])
def test_the_panel_has_room_for_a_great_empire(rig, size):
    match, bot = game.new("conquest", seed=1, players=2), game.bot("conquest", "normal", 1)
    while (view := match.view(match.to_act)).territories(view.turn.seat) < 10:
        match.play(bot.choose(view, match.legal()))
    rig.resize(size)
    rig.begin(match, "human", "human")
    assert {"10", f"{view.waters.supremacy} lands win"} <= set(
        rig.words
    ) and rig.layout_faults() == []


def test_playing_on_from_a_replay_leaves_later_standing_orders_behind(rig):
    match, bot = game.new("conquest", "west-indies", 2, seed=1), game.bot("conquest", "normal", 1)
    while not (view := match.view(match.to_act)).round:
        match.play(bot.choose(view, match.legal()))
    rig.begin(match, "human", "human")
    until_asked(rig)
    press(rig, "Give orders", "Ferry")
    click(rig, str(view.waters.lands[rig.table.view.land_marks.beacons[0]].place))
    live = rig.table
    rig.press("Menu", "Replay")
    assert live.orders.tasks and not rig.table.orders.tasks
    rig.press("Play on from here")
    assert rig.table is not live and not rig.table.orders.tasks
