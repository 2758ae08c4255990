import pygame
import pytest

import game
from game.api import fleets, folders
from game.client.modes.naval import words
from game.client.ui import banners
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import Flag
from game.rules.naval.events import Fired, Rolled, Sailed
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.ships import Shore
from tests.client.test_app import fingerprint
from tests.skirmish_positions import Game, full, ship

SURE = "2S 2S 2S 2S 2S"


def seat(rig, position, *holders, seed=1):
    match = rig.begin(
        position.match(seed), *(holders or ["human"] * position.state.options.players)
    )
    rig.until_my_turn()
    return match


def clicks(rig, *squares):
    for square in squares:
        rig.click_squares(square)
        rig.wait(3)


def played(match):
    return [entry.notation for entry in match.log]


def by_mouse(rig, action):
    """Gives any legal action with the mouse alone."""
    table = rig.table
    if action.ship and table.ship_controller.selected.square != action.ship:
        rig.press(table.shown.on[action.ship].name)
    if action.verb is Verb.SAIL:
        rig.click_squares(action.target)
        return
    label = words.label(table.shown, action) if action.ship else "End turn"
    own = [b for b in table.buttons if table._buttons.step_at(b.rect.center) == action]
    if own:
        label = own[0].name
    elif action.ship:
        rig.press(next(name for name in rig.words if name.endswith("…")))
    while label not in rig.words:
        rig.press("Others")
    assert rig.layout_faults() == []
    rig.press(label)


@pytest.mark.parametrize("rules", ["Quick start", "Full game"])
def test_a_whole_game_by_clicks_from_the_title_screen(rig, rules, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 11)
    rig.app.settings.speed, rig.app.settings.choose_masts = "instant", True
    rig.press("Spanish Main", "Classic", rules, "Begin")
    if rules == "Full game":
        rig.until(lambda: rig.showing == "FleetBuilder")
        rig.press("Load", "More", "Sea Wolves", "Set sail")
    match, adviser, given = rig.table.match, game.bot("skirmish", "normal", 1), []
    while rig.until_my_turn() or rig.showing != "Ending":
        rig.wait(0.2)
        if rig.table.ship_controller.selected and rig.showing != "Ending":
            assert rig.layout_faults() == []
            action, before = adviser.choose(match.view(0), match.legal()), len(match.log)
            by_mouse(rig, action)
            assert match.log[before].notation == str(action)
            given.append(action.verb)
    assert rig.says(match.result.reason) and {Verb.MOVE, Verb.SAIL} <= set(given)
    assert match.view(None).round > 3
    match.verify()
    rig.press("Rematch")
    assert rig.table.match is not match and rig.table.session.humans == [1]


def test_a_move_and_fire_takes_a_click_a_die_and_one_more(rig):
    match = seat(rig, Game(ship(0, "c4", speed="SS"), ship(1, "g4"), ship(0, "a8")))
    clicks(rig, "d4", "e4", "g4")
    kinds = [type(event) for event in match.events()]
    assert kinds[:5] == [Rolled, Sailed, Rolled, Sailed, Fired]
    assert len(match.events()[4].shots) == 2


def test_one_click_on_a_far_enemy_closes_and_fires(rig):
    match = seat(rig, Game(ship(0, "a3", speed="SS"), ship(1, "i4"), steady_wind=True))
    clicks(rig, "i4")
    assert any(isinstance(event, Fired) for event in match.events())


def test_a_click_on_an_island_sets_a_course_that_she_remembers(rig):
    match = seat(rig, Game(ship(0, "a9"), steady_wind=True))
    clicks(rig, "h6")
    rig.press("End turn", "End turn")
    rig.wait(1)
    rig.press("Sail on")
    rig.wait(3)
    assert match.view(None).ships[0].shore is Shore.DOCKED


def test_a_click_that_hurries_a_move_goes_to_the_next_ship(rig):
    match = seat(rig, Game(ship(0, "a9", speed="SS"), ship(0, "a3"), steady_wind=True))
    rig.click_squares("g9", "d3")
    rig.wait(3)
    assert [str(each.square) for each in match.view(None).fleet(0)] == ["g9", "d3"]


def test_the_chance_to_hit_and_its_causes_are_shown_before_firing(rig):
    match = seat(rig, full(ship(0, "d4", "4S 4S", ability="marksmen"), ship(1, "f4")))
    rig.point(rig.pixel_of("f4"))
    assert rig.says("75% to hit, 25% to dismast (marksmen +1)") and not match.log
    assert [chance for _, chance in rig.table.marks.shots] == ["75%"]


def test_what_is_refused_says_why(rig):
    match = seat(rig, Game(ship(0, "e5"), ship(1, "g5")))
    for square, cause in (("g5", "safe while docked"), ("n10", "home is closed")):
        rig.click_squares(square)
        assert rig.says(cause)
    assert not match.log


def test_dice_tumble_and_masts_fall_before_the_panel_tells_of_it(rig):
    seat(rig, Game(ship(0, "d4", SURE), ship(1, "f4", SURE), ship(1, "a8")))
    rig.click_squares("f4")
    animator = rig.table.animator
    for showing in (lambda: animator.tray.roll, lambda: animator.overlays.items):
        rig.until(showing, 3)
        assert not rig.says("fires at")
    rig.until_my_turn()
    assert rig.says("Ship d4 fires at Ship f4")


@pytest.mark.parametrize("asked", [False, True])
def test_the_mast_to_lose_is_chosen_for_a_player_unless_they_ask_to_be_asked(rig, asked):
    if asked:
        rig.press("Settings", "Ask me")
    position = Game(ship(0, "d4", "3S"), ship(0, "a8"), ship(1, "f4", "3S 2L 5S"))
    match = seat(rig, position.do("fire d4 f4", 6))
    rig.wait(2)
    if asked:
        assert rig.says("Black to choose")
        rig.press("Lose 2L")
    assert played(match) == ["lose f4 2" if asked else "lose f4 3"]


POSITIONS = {
    "fire d4 f4 2": lambda: full(ship(0, "d4", "3S 4L"), ship(1, "f4")),
    "hold d4": lambda: full(ship(0, "d4", speed="SL")).do("move d4", 1),
    "ram e4 f4": lambda: full(ship(0, "b4"), ship(1, "f4")).go("b4", "e4"),
    "board e4 f4": lambda: (
        full(ship(0, "b4"), ship(1, "f4", coins=(1,))).go("b4", "e4").do("ram e4 f4", 1)
    ),
    "kill e4 f4 captain": lambda: (
        full(ship(0, "b4"), ship(1, "f4", coins=(1,), crew="captain"))
        .go("b4", "e4").do("ram e4 f4", 1).do("board e4 f4", 6, 1)
    ),
    "decline f4": lambda: (
        full(ship(0, "b4", coins=(1,)), ship(1, "f4")).go("b4", "e4").do("ram e4 f4", 1)
    ),
    "tow e4 f4": lambda: full(ship(0, "e4"), ship(1, "f4", masts=0), ship(1, "a8")),
    "drop e4": lambda: full(ship(0, "e4"), ship(0, "f4", masts=0)).do("tow e4 f4"),
    "scuttle f4": lambda: full(ship(0, "a8"), ship(0, "f4", masts=0)),
    "explore g5": lambda: full(ship(0, "g5")),
    "repair c2": lambda: full(ship(0, "c2", masts=1)),
    "free e4": lambda: full(ship(0, "e4", tangled=True)),
    "use e4 knotted-wind": lambda: full(ship(0, "e4", has="knotted-wind")),
    "land c2 captain": lambda: full(ship(0, "c2", crew="captain")),
    "embark c2 captain": lambda: full(ship(0, "c2", crew="captain")).do("land c2 captain"),
}  # fmt: skip


@pytest.mark.parametrize("notation", POSITIONS)
def test_every_order_can_be_given_by_mouse(rig, notation):
    match = seat(rig, POSITIONS[notation]())
    by_mouse(rig, next(action for action in match.legal() if str(action) == notation))
    rig.wait(4)
    assert played(match)[0] == notation and rig.layout_faults() == []


def test_a_move_by_keyboard_alone(rig):
    match = seat(rig, Game(ship(0, "d4"), steady_wind=True))
    rig.key(pygame.K_UP, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN)
    rig.wait(2)
    assert played(match)[:2] == ["move d4", "sail d4 f4"]


def test_undo_takes_back_a_whole_steady_move_but_never_a_roll(rig):
    ships = ship(0, "a9", speed="SS"), ship(0, "a3")
    match = seat(rig, Game(*ships, steady_wind=True))
    clicks(rig, "g9")
    rig.press("Undo")
    rig.wait(1)
    assert not match.log
    match = seat(rig, Game(*ships))
    clicks(rig, "a9")
    rig.press("Undo")
    assert played(match) == ["move a9"] and rig.says("Chance has had its say")


def test_a_hint_picks_the_ship_and_says_what_to_do(rig):
    seat(rig, Game(ship(0, "c4", coins=(6,))).do("move c4", 3))
    rig.press("Hint")
    rig.until(lambda: rig.table.hint)
    assert isinstance(rig.table.hint, Action) and rig.says("Hint for Ship c4: sail to")
    assert rig.table.marks.hint[1] in rig.table.shown.waters.islands[0].beaches


def frames(rig, ours, theirs, *holders):
    """The screen with that coin aboard each fleet, and then with the peek key held."""
    rig.app.time, rig.app.settings.reduced_motion, found = 0, True, []
    seat(rig, Game(ship(0, "d4", coins=(ours,)), ship(1, "k8", coins=(theirs,))), *holders)
    rig.until_painted()
    for key in (None, pygame.K_p):
        for tab, square in enumerate(("d4", "k8")):
            rig.press("0 gold", nth=tab)
            rig.point(rig.pixel_of(square))
            if key:
                rig.post(pygame.KEYDOWN, key=key, mod=0, unicode="")
            rig.frame()
            found.append(fingerprint(rig))
    return found[:2], found[2:]


def test_in_hot_seat_coins_stay_face_down_until_their_owner_peeks(rig):
    (plain, peeked), mine, theirs = (frames(rig, *coins) for coins in ((1, 2), (6, 2), (1, 5)))
    assert plain == mine[0] == theirs[0]
    assert peeked == theirs[1] and peeked != mine[1]
    rig.post(pygame.KEYUP, key=pygame.K_p, mod=0)
    rig.frame()
    assert not rig.table.peeking


def test_a_lone_player_sees_their_own_coins_and_not_the_bots(rig):
    usual, mine, theirs = (frames(rig, *c, "human", "easy")[0] for c in ((1, 2), (6, 2), (1, 5)))
    assert usual == theirs and usual != mine


@pytest.fixture
def builder(rig):
    rig.begin(game.new("skirmish", rules="full", seed=1), "human", "human")
    rig.until(lambda: rig.showing == "FleetBuilder")
    return rig.scene


def test_the_builder_filters_counts_and_says_why_something_does_not_fit(rig, builder):
    rig.press("French", "Sloop")
    assert {(card.flag, card.hull) for card in builder.roster.cards} == {(Flag.FRENCH, "sloop")}
    rig.press("La Libellule", "La Libellule")
    assert rig.says("in the fleet already")
    rig.press("Crew", "Helmsman", "Explorer", "Explorer")
    assert rig.says("would add nothing")
    rig.press("Shipwright")
    cost = SHIPS["la-libellule"].cost + 3
    assert rig.says(f"{cost} of 30 points") and rig.says("hold 0") and rig.says("her hold has 2")
    rig.press("Helmsman \N{MULTIPLICATION SIGN}", "Set sail", "Set sail")
    rig.until(lambda: rig.showing == "FleetBuilder")
    assert rig.says("Black's fleet")
    assert rig.table.match.view(None).fleet(0)[0].crew == (CREW["explorer"],)


def test_every_card_in_the_builder_fits_its_place(rig, builder):
    for kind, roster in (("Ships", SHIPS), ("Crew", CREW)):
        rig.press(kind)
        seen = set()
        for _ in range(len(roster) // 8 + 1):
            assert rig.layout_faults() == []
            seen |= set(rig.words)
            rig.press("»")
        assert seen >= {card.name for card in roster.values()}


def test_a_fleet_is_saved_under_any_name_and_loaded_again(rig, builder):
    rig.press("Suggest", "Save")
    ships = builder.fleet.ships
    rig.type('../<b>"mine"')
    rig.press("Save", "OK", "Clear", "Load", '../<b>"mine"')
    assert builder.fleet.ships == ships
    assert [path.parent for path in fleets.saved()] == [folders.fleets()]


def test_a_mistyped_fleet_on_the_shelf_says_what_is_wrong(rig, builder):
    folders.fleets().mkdir(parents=True)
    (folders.fleets() / "typed.toml").write_text('[[ship]]\nname = "Mudlrak"')
    rig.press("Load", "typed.toml")
    assert rig.says('line 2: there is no ship called "Mudlrak"; did you mean "Mudlark"?')


def test_the_menu_offers_the_boards_and_rules_that_suit_the_players(rig):
    rig.press("Spanish Main", "4 players", "House rules")
    rig.press("On", nth=3)
    rig.press("Done", "3 players", "Begin")
    match = rig.table.match
    assert (match.players, match.board.name, match.options.teams) == (3, "four-harbours", False)


def test_ending_the_turn_gives_up_nothing_until_it_can_and_is_meant(rig):
    ships = ship(0, "d4", "3S 4S"), ship(1, "f4"), ship(0, "a8")
    match = seat(rig, Game(*ships, ship(0, "h5", shore=Shore.DUE)).do("fire d4 f4 1", 1))
    rig.press("End turn", "End turn")
    assert rig.says("Ship h5 must leave") and not match.log
    match = seat(rig, Game(*ships).do("fire d4 f4 1", 1))
    rig.press("End turn")
    assert rig.says("1 ship could still sail") and not match.log
    rig.press("End turn")
    assert played(match) == ["done d4", "end"]


def test_a_hint_to_roll_is_followed_by_one_of_where_to_sail(rig):
    seat(rig, Game(ship(0, "c4", coins=(6,))))
    rig.press("Hint")
    rig.until(lambda: rig.table.hint)
    rig.press("Roll")
    rig.until(lambda: rig.says("Hint for Ship c4: sail to"), 10)


def test_clicks_that_hurry_a_bot_send_no_ship_of_the_players_away(rig):
    position = Game(ship(0, "a8"), ship(1, "o8"), ship(1, "o6")).do("end")
    match = rig.begin(position.match(), "human", "normal")
    rig.until(lambda: rig.table.animating)
    began = rig.app.time
    while not rig.table.awaiting_human:
        rig.click_squares("c8")
        rig.frame(1 / 60)
    rig.click_squares("c8")
    assert {entry.seat for entry in match.log} == {1} and rig.app.time - began < 1
    rig.wait(1)
    rig.click_squares("c8")
    assert match.log[-1].seat == 0


@pytest.mark.parametrize(("rival", "calls"), [("human", 2), ("easy", 0)])
def test_people_who_share_the_screen_are_called_to_their_turns(rig, monkeypatch, rival, calls):
    called = {}
    monkeypatch.setattr(
        banners, "draw_turn_banner", lambda *given, **_: called.setdefault(given[2])
    )
    rig.begin(Game(ship(0, "d5"), ship(1, "k8")).match(), "human", rival)
    rig.press("End turn", "End turn")
    rig.until_my_turn()
    rig.wait(0.3)
    assert list(called) == ["Over to Red (Player 1)", "Over to Black (Player 2)"][:calls]
    rig.key(pygame.K_TAB)
    called.clear()
    rig.frame()
    assert not called


@pytest.mark.parametrize("row", range(2, 11))
def test_the_call_to_the_next_player_hides_no_ship(rig, ribbon, row):
    match = rig.begin(Game(ship(0, f"g{row}"), ship(1, "k8")).match(), "human", "human")
    rig.wait(0.5)
    (place,) = ribbon().get_bounding_rects()
    squares = [rig.table.camera.rect(each.square) for each in match.view(None).ships]
    assert place.collidelistall(squares) == []


def test_a_click_on_the_island_where_she_lies_explores_it(rig):
    match = rig.begin(full(ship(0, "g5"), ship(1, "n10")).match(), "human", "human")
    view = match.view(None)
    rig.click_squares(view.waters.islands[view.island_of(view.ships[0])].square)
    assert match.log[0].notation == "explore g5"


def test_a_half_spent_fleet_sails_only_when_asked_twice(rig):
    match = rig.begin(game.new("skirmish", rules="full"), "human", "human")
    rig.until(lambda: rig.showing == "FleetBuilder")
    rig.press(next(b.name for b in rig.scene.buttons if b.name in {c.name for c in SHIPS.values()}))
    rig.press("Set sail")
    assert rig.says("points are unspent") and not match.log
    rig.press("Set sail")
    assert match.to_act == 1


def test_ships_that_lie_alongside_are_drawn_smaller(rig):
    seat(rig, Game(ship(0, "d5"), ship(0, "e5"), ship(1, "k8")))
    first, second, alone = (vessel.size for vessel in rig.table.animator.afloat.values())
    assert first == second < alone
