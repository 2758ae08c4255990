from itertools import pairwise

import pytest
from msgspec.structs import replace

import game
from game.rules.battle.captain import command
from game.rules.battle.captain.skills import SKILLS
from game.rules.battle.events import Battered, Fired, Grappled, Hit, Struck
from game.rules.battle.geometry import SQUARE
from game.rules.battle.state import Captain, Sighting
from tests.duel_positions import SECOND, battle, duel, only, run, sea, ship

pytestmark = pytest.mark.rule("DU-12")

LEVELS = ("easy", "normal", "hard")
HARD = Captain("hard")


def test_a_better_captain_reacts_sooner():
    assert all(SKILLS[a].reaction > SKILLS[b].reaction > 1 for a, b in pairwise(LEVELS))


@pytest.mark.parametrize("level", LEVELS)
def test_a_captain_does_not_react_until_his_reaction_time_has_passed(level):
    def with_enemy_at(x, beat):
        state = battle(ship(), ship(x, 7), beat=beat)
        return state, state.ships[0], Captain(level)

    first, plan = command(*with_enemy_at(7, 0), None)
    orders = [command(*with_enemy_at(-7, n), plan)[0] for n in range(SKILLS[level].reaction + 1)]
    assert set(orders[:-1]) == {first} and orders[-1].helm == -first.helm != 0


@pytest.mark.parametrize("level", ["random", *LEVELS])
def test_a_bot_gives_a_players_orders_in_a_players_ship(level):
    match = duel(players=3)
    bot = game.bot("duel", level, 1)
    for _ in range(60):
        legal = match.legal()
        chosen = bot.choose(match.view(match.to_act), legal)
        assert any(chosen is each for each in legal)
        match.play(chosen)
    assert len({each.design for each in match.view(None).ships}) == 1


def test_he_leads_a_moving_target():
    _, events = run(battle(ship(captain=HARD), ship(4, -1, speed=440)), 8 * SECOND)
    first = only(Fired, events)[0]
    assert sum(hit.ball < first.balls for hit in only(Hit, events)) > first.balls / 2


def test_he_rakes_a_ship_that_cannot_turn():
    _, events = run(battle(ship(4, -3, 300, captain=HARD), ship(still=True), wind=0), 20 * SECOND)
    assert any(hit.rake for hit in only(Hit, events))


@pytest.mark.parametrize(
    ("enemy", "shot"),
    [
        (ship(3.5, canvas=0), "round"),
        (ship(3.5), "chain"),
        (ship(2, canvas=0, crew=ship().crew // 2), "grape"),
    ],
)
def test_he_chooses_his_shot(enemy, shot):
    state = battle(ship(), enemy)
    assert command(state, state.ships[0], HARD, None)[0].shot == shot


@pytest.mark.parametrize(("her_share", "boards"), [(0.55, True), (1, False)])
def test_he_boards_only_when_he_is_the_stronger(her_share, boards):
    enemy = ship(0, 2.5, still=True, crew=int(ship().crew * her_share))
    state, events = run(battle(ship(captain=HARD), enemy), 14 * SECOND)
    assert bool(only(Grappled, events)) == boards == (state.ships[1].fate == "struck")


def test_he_strikes_when_it_is_hopeless():
    _, events = run(battle(ship(captain=HARD, hull=20, sails=0), ship(3)), 1)
    assert [event.ship for event in only(Struck, events)] == [0]


def test_he_beats_to_windward_rather_than_lie_head_to_wind():
    start = battle(ship(kind="galleon", captain=HARD), ship(0, 40, still=True), wind=0)
    pinched = replace(start, ships=(replace(start.ships[0], captain=None), start.ships[1]))
    beating, luffing = (run(each, 20 * SECOND)[0].ships[0].y for each in (start, pinched))
    assert beating > 1.1 * luffing


@pytest.mark.parametrize("hazard", ["land", "reef"])
def test_he_sails_round_what_would_wreck_him(hazard):
    rows = sea(24, 14, **{hazard: (range(9, 12), range(4, 10))})
    ships = ship(4, 7, 90, "frigate", captain=Captain()), ship(19, 7, still=True)
    state, events = run(battle(*ships, rows=rows, wind=0), 16 * SECOND)
    assert not only(Battered, events) and state.ships[0].x > 12 * SQUARE


def test_he_cannot_see_into_fog():
    def plan(x):
        state = battle(ship(), ship(x, 1, hidden=Sighting(0, 6 * SQUARE, 0)))
        return command(state, state.ships[0], HARD, None)

    assert plan(3) == plan(-3)
