"""Gives whole orders in one click, and reads what the screen says before and after them."""

import pygame
import pytest
from msgspec.structs import replace

from game.client.modes.naval import ship_card
from game.client.modes.naval.ramming import RamPlanner
from game.client.modes.naval.ship_figures import FIGURES
from game.client.modes.skirmish import panel
from game.client.ui.style import BLUE
from game.core.grid import Square
from game.rules.naval import danger
from game.rules.naval.cards import Ability
from tests import conquest_positions
from tests.client.test_skirmish import clicks, played, seat
from tests.skirmish_positions import Game, full, ship


def verbs(match):
    return [notation.split()[0] for notation in played(match)]


def blue(rig):
    return [button.name for button in rig.scene.buttons if button.colour == BLUE]


def point_at_button(rig, label):
    rig.point(next(button.rect.center for button in rig.scene.buttons if button.name == label))


def two_fleets(ours=None, theirs=None, **options):
    ours = ours or ship(0, "b4", "5S 5S 5S 5S", "SS")
    theirs = theirs or ship(1, "f3", "3S " * 5, coins=(1,))
    return full(ours, ship(0, "a8"), theirs, ship(1, "o5"), free_captains=True, **options)


@pytest.mark.parametrize(
    ("button", "blows"), [("Ram", ["fire", "ram"]), ("Board", ["fire", "ram", "board"])]
)
def test_one_click_closes_and_rams_or_boards(rig, button, blows):
    match = seat(rig, two_fleets(steady_wind=True))
    rig.press(button)
    rig.wait(8)
    assert [verb for verb in verbs(match) if verb in ("fire", "ram", "board")] == blows


def test_a_ship_that_is_to_be_boarded_is_not_fired_on_if_that_could_sink_her(rig):
    position = two_fleets(theirs=ship(1, "f3", masts=0, coins=(1,)), steady_wind=True)
    match = seat(rig, position)
    rig.press("Board")
    rig.wait(8)
    assert "board" in verbs(match) and "fire" not in verbs(match)


def test_a_ship_of_an_empire_closes_and_rams_in_one_click(rig):
    fleets = conquest_positions.ship(0, "c3"), conquest_positions.ship(1, "f3")
    match = rig.begin(conquest_positions.ConquestGame(*fleets).match(), "human", "human")
    rig.wait(0.2)
    rig.key(pygame.K_0)
    rig.wait(1)
    clicks(rig, "c3")
    rig.press("Ram")
    rig.wait(5)
    assert "ram" in verbs(match)


@pytest.mark.parametrize(("foe", "chance"), [("d4", 1), ("e4", 5 / 6), ("g4", 1 / 6), ("e5", 0)])
def test_the_chance_to_reach_a_ram_with_one_die_is_that_of_its_roll(foe, chance):
    position = full(ship(0, "b4"), ship(1, foe))
    planner = RamPlanner(position.state, position.at("b4"), position.at(foe))
    assert planner.chance() == pytest.approx(chance)


@pytest.mark.parametrize(
    ("ours", "foe", "line"),
    [
        ("b8", "f8", "Close with Ship f8: 100% to get a shot this turn."),
        ("b8", "h8", "Close with Ship h8: 50% to get a shot this turn."),
        ("b8", "o5", "No shot at Ship o5 this turn. She cannot get in range and in line."),
        ("c5", "j5", "No shot at Ship j5 this turn. A beach is in the line of fire."),
    ],
)
def test_pointing_at_an_enemy_gives_the_chance_of_a_shot(rig, ours, foe, line):
    seat(rig, full(ship(0, ours, "3S 3S", "S"), ship(1, foe), free_captains=True))
    rig.point(rig.table.view.camera.rect(Square.named(foe)).center)
    assert rig.says(line) and rig.layout_faults() == []


def test_ram_and_board_show_their_odds_and_the_pin(rig):
    match = seat(rig, two_fleets(steady_wind=True))
    point_at_button(rig, "Ram")
    assert rig.says("100% to reach Ship f3. 17% to fell a mast. You are then pinned to her.")
    assert rig.says("She fires on the way.")
    point_at_button(rig, "Board")
    assert rig.says("28% to take 1 coin, and nothing to lose. The ram pins you.")
    assert rig.table.marks.rams == [Square.named("f3")]
    assert not match.log and rig.layout_faults() == []


def test_boarding_promises_no_coin_to_a_full_hold(rig):
    ours = ship(0, "b4", hold=1, coins=(2,), speed="SS")
    seat(rig, two_fleets(ours, ship(1, "f3", coins=(1,), crew="captain"), steady_wind=True))
    point_at_button(rig, "Board")
    assert rig.says("42% to kill a crew, 42% to lose") and not rig.says("to take")


def test_a_ship_that_has_arrived_is_not_asked_about_her_other_dice(rig):
    match = seat(rig, Game(ship(0, "a5", speed="SSS"), ship(0, "a8"), ship(1, "o5")))
    clicks(rig, "b5")
    assert played(match) == ["move a5", "sail a5 b5", "done b5"]
    seat(rig, Game(ship(0, "a5", speed="SSS"), ship(0, "a8"), ship(1, "e5")))
    clicks(rig, "b5")
    marks = rig.table.marks
    assert blue(rig) == ["Fire"] and not (marks.plain or marks.gunning or rig.says("Skip die"))


LIKELIEST = {
    "Roll": ("move d4", lambda: full(ship(0, "d4"))),
    "Explore": ("explore g5", lambda: full(ship(0, "g5"))),
    "Go home": ("move e4", lambda: full(ship(0, "e4", coins=(1,)))),
    "Fire": ("fire d4 f4", lambda: full(ship(0, "d4"), ship(1, "f4"))),
    "Repair": ("repair c2", lambda: full(ship(0, "c2", masts=1))),
    "Tow": ("tow e4 f4", lambda: full(ship(0, "e4"), ship(1, "f4", masts=0), ship(1, "a8"))),
    "Ram": ("ram e4 f4", lambda: full(ship(0, "b4"), ship(1, "f4")).go("b4", "e4")),
    "Done": ("done e4", lambda: full(ship(0, "b4"), ship(1, "f4", "3S " * 5)).go("b4", "e4")),
    "Board": (
        "board e4 f4",
        lambda: full(ship(0, "b4"), ship(1, "f4", coins=(1,))).go("b4", "e4").do("ram e4 f4", 1),
    ),
    "Take coin": (
        "loot e4 f4",
        lambda: full(ship(0, "b4"), ship(1, "f4", coins=(1,), crew="captain"))
        .go("b4", "e4").do("ram e4 f4", 1).do("board e4 f4", 6, 1),
    ),
}  # fmt: skip


@pytest.mark.parametrize("label", LIKELIEST)
def test_the_likeliest_step_is_the_blue_button_and_enter_presses_it(rig, label):
    notation, position = LIKELIEST[label]
    match = seat(rig, position())
    assert blue(rig) == [label] and rig.layout_faults() == []
    rig.key(pygame.K_RETURN)
    assert played(match)[0] == notation


def test_roll_done_and_end_turn_have_keys(rig):
    match = seat(rig, Game(ship(0, "d4"), ship(0, "a8")))
    for key in (pygame.K_r, pygame.K_f, pygame.K_e, pygame.K_e):
        rig.key(key)
        rig.wait(1)
    assert played(match) == ["move d4", "done d4", "end"]


def test_pointing_at_an_enemy_marks_where_she_could_hit_after_moving(rig):
    seat(rig, Game(ship(0, "a4"), ship(1, "k4")))
    rig.point(rig.pixel_of("k4"))
    marked = {str(square): chance for square, chance in rig.table.marks.danger}
    assert marked["h4"] == pytest.approx(0.75) and marked["d4"] == pytest.approx(0.75 / 6)
    assert "c4" not in marked and rig.says(" cannot hit Ship a4 on a4 next turn.")


def test_pointing_at_a_square_gives_the_risk_of_ending_there(rig):
    position = Game(ship(0, "c4"), ship(1, "k4"))
    seat(rig, position)
    rig.point(rig.pixel_of("e4"))
    (threat,) = danger.threats_at(position.state, position.at("c4"), Square.named("e4"))
    assert rig.says(f"Next turn on e4: {threat.hits:.0%} that Ship c4 is hit.")
    assert rig.table.marks.risk == (Square.named("e4"), f"{threat.hits:.0%}")
    assert rig.layout_faults() == []
    rig.point(rig.pixel_of("b4"))
    assert rig.says("No enemy's guns can reach b4") and not rig.table.marks.risk


def last_ship(ours="d4", **options):
    ships = ship(0, ours, "1S 1S 1S", coins=(6,)), ship(1, "f4", masts=1)
    return Game(*ships, gold=((), (3,)), **options)


def last_coin():
    return Game(ship(0, "c4", coins=(1,)), gold=((), (1, 1)), pile=0, early_finish=False)


def idle_game(**options):
    position = Game(ship(0, "d4"), ship(1, "k8"), gold=((), (3,)), **options)
    position.state = replace(position.state, round=15, first=1)
    return position


def far_from_the_last_ship():
    return last_ship("a4", steady_wind=True)


LOSING = {
    "a click": (last_ship, lambda rig: rig.click_squares("f4")),
    "a button": (last_ship, lambda rig: rig.press("Fire")),
    "Enter": (last_ship, lambda rig: rig.key(pygame.K_RETURN)),
    "a list": (last_ship, lambda rig: rig.press("More…", "Fire 1S at Ship f4")),
    "closing": (far_from_the_last_ship, lambda rig: rig.click_squares("f4")),
    "hurried closing": (far_from_the_last_ship, lambda rig: rig.click_squares("f4", "f4")),
    "as printed": (lambda: last_ship(preset="printed"), lambda rig: rig.press("Fire")),
    "End turn": (idle_game, lambda rig: rig.press("End turn", "End turn")),
    "arcade": (lambda: idle_game(preset="arcade"), lambda rig: rig.key(pygame.K_e, pygame.K_e)),
    "a turn that ends by itself": (idle_game, lambda rig: rig.press("Done")),
}


@pytest.mark.parametrize("how", LOSING)
def test_what_could_lose_the_game_is_asked_about_first(rig, how):
    position, give = LOSING[how]
    match = seat(rig, position())
    verb = "end" if match.view(None).round > 1 else "fire"
    give(rig)
    rig.until(lambda: rig.showing == "Notice", 5)
    assert rig.says("You have 0 gold at home, and your best rival has 3.")
    assert verb not in verbs(match) and rig.layout_faults() == []
    rig.key(pygame.K_RETURN)
    rig.wait(1)
    assert rig.showing == "SkirmishScene" and verb not in verbs(match)
    rig.press("Fire" if verb == "fire" else "End turn")
    if rig.says("could still sail"):
        rig.press("End turn")
    rig.wait(0.2)
    rig.press("Fire anyway" if verb == "fire" else "End it anyway")
    assert verbs(match)[-1] == verb


def test_landing_the_last_coin_while_behind_is_asked_about_first(rig):
    match = seat(rig, last_coin().do("move c4", 2))
    rig.point(rig.pixel_of("c2"))
    assert rig.says("Sailing there ends the game, and you lose.")
    clicks(rig, "c2")
    rig.press("Sail anyway")
    assert match.result.winners == (1,)


def test_a_shot_that_wins_the_game_is_not_asked_about(rig):
    match = seat(rig, last_ship(salvage=True))
    rig.click_squares("f4")
    assert match.result.winners == (0,)


def test_an_ability_that_she_has_twice_is_shown_once():
    notes = ship_card.note_wordings(ship(0, "d4", ability="boarders", crew="mad-meg-tolliver"))[0]
    assert notes.count("+2") == 1 and "Boarders again, which counts once." in notes


def test_killing_crew_claims_no_ability_that_is_the_ships_own(rig):
    foe = ship(1, "f4", ability="outrunner", crew="remy-sans-souci", coins=(1,))
    position = full(ship(0, "b4"), foe).go("b4", "e4").do("ram e4 f4", 1).do("board e4 f4", 6, 1)
    seat(rig, position)
    point_at_button(rig, "Kill Remy Sans-Souci")
    assert rig.says("Ship f4 loses") and not rig.says("outrunner")


@pytest.mark.parametrize(
    ("shield", "line"),
    [
        ({"ability": "stout-oak"}, "Stout oak turns"),
        ({"has": "saints-medal"}, "Saint's Medal turns"),
    ],
)
def test_the_log_says_what_turned_a_hit_aside(shield, line):
    position = full(ship(0, "d4", "3S 3S 3S"), ship(1, "f4", **shield)).do("fire d4 f4", 6, 1, 1)
    lines = [each.words for each in panel.log(position.state, position.events)]
    assert lines[2:] == ["Ship d4 fires at Ship f4: 0 of 3 hit", f"{line} a hit aside"]


def test_the_card_marks_the_mast_that_falls_last(rig):
    seat(rig, Game(ship(0, "d4", "4S 3L")))
    marked = {words[:8] for _, words in rig.scene.tips if "always falls last" in words}
    assert marked == {"A 4S gun"}


def test_the_panel_says_what_she_is_doing_and_lists_like_guns_once(rig):
    seat(rig, Game(ship(0, "d4", "3S 3S 3L", speed="SS"), ship(1, "f4"), ship(1, "a8")))
    rig.press("More…")
    assert [b.name for b in rig.scene.buttons] == [
        "Fire 3S at Ship f4",
        "Fire 3L at Ship f4",
        "Back",
    ]
    rig.press("Fire 3L at Ship f4")
    assert rig.says("Ship d4 opens fire.")


def test_a_bots_ships_sail_together(rig):
    fleet = [ship(1, at, speed="SS") for at in ("n8", "n6", "n4")]
    rig.begin(Game(ship(0, "a5"), *fleet).do("end").match(), "human", "easy")
    rig.app.bot_runner.polls, most = 0, 0
    while not rig.table.awaiting_human:
        before = [tuple(sprite.place) for sprite in rig.table.animator.sprites]
        rig.frame(1 / 30)
        after = [tuple(sprite.place) for sprite in rig.table.animator.sprites]
        most = max(most, sum(one != other for one, other in zip(before, after, strict=True)))
    assert most == 3 and rig.app.time < 2.5
    assert rig.table.shown_events == rig.table.match.events(None)


@pytest.mark.parametrize(
    ("guns", "ability", "hits"),
    [
        ("3L 3L 3L", Ability.MARKSMEN, 2),
        ("3L 3L 3L", Ability.PRIVATEER, 1.5),
        ("1S", Ability.MARKSMEN, 5 / 6),
    ],
)
def test_the_builders_hits_count_a_bonus_that_always_applies(guns, ability, hits):
    card = replace(full(ship(0, "b4", guns)).at("b4").card, ability=ability)
    assert {each.label: each.of(card) for each in FIGURES}["Hits"] == pytest.approx(hits)
