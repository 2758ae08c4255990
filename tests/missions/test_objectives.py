import pytest
from msgspec.structs import replace

import game
from game import api
from game.core.board import Board
from game.core.grid import Grid, Square
from game.missions import mission_of
from game.rules.battle.state import Fate
from game.rules.naval.transition import with_item
from tests.missions.boards import (
    EXAMPLES,
    LONG_WAIT,
    OURS,
    THEIRS,
    change_ship,
    example,
    mission,
    objective,
    pass_rounds,
    play,
    progress,
    trigger,
)
from tests.skirmish_positions import board_from_text, feature

ROADS = feature("zone", "f3", "Roads")
CONSORT = feature("ship", "d2", "Spite", seat=0)
ESCORT = feature("ship", "l8", "Whimbrel", seat=1)
FOUR = (OURS, THEIRS, CONSORT, ESCORT)


def test_reaching_the_zone_wins_with_a_star_for_each_optional_objective_kept():
    match = mission(
        ROADS,
        objective(goal="reach", zone="Roads"),
        objective(never="lose", star=True),
        objective(goal="gold", count=5, star=True),
    )
    assert play(match, "move d3", "sail d3 e3") == []
    assert play(match, "sail e3 f3") == ["ObjectiveMet", "ObjectiveMet", "MissionEnded"]
    assert (match.result.winners, progress(match).stars) == ((0,), 2)
    assert (match.to_act, match.legal()) == (None, [])
    assert match.rules.result(match.view(None)) == match.result  # as a scene asks
    assert match.undo() and not match.result and progress(match).tallies[0].stage == "open"


def test_a_convoy_arrives_one_by_one_and_fails_once_too_few_are_left():
    goal = objective(goal="reach", zone="Roads", ship="Black Gannet, Spite")
    match = mission(ROADS, goal, ships=FOUR)
    play(match, "move d3", "sail d3 f3", "sail f3 g3")
    assert (progress(match).tallies[0].count, progress(match).tallies[0].needed) == (1, 2)
    change_ship(match, 0)  # she has been counted
    assert play(match, "end") == []
    change_ship(match, 2)
    assert play(match, "end") == ["ObjectiveFailed", "MissionEnded"]
    assert match.result.winners == (1,)
    assert match.result.reason == "The mission is lost: Spite was sunk."


@pytest.mark.parametrize(
    ("goal", "dismasted", "taken", "sunk"),
    [
        ("defeat", "won", "won", "won"),
        ("sink", None, "won", "won"),
        ("take", None, "won", "failed"),
    ],
)
def test_what_counts_against_a_named_ship(goal, dismasted, taken, sunk):
    fates = [{"standing": ()}, {"standing": (), "seat": 0}, {}]
    for fields, verdict in zip(fates, (dismasted, taken, sunk), strict=True):
        match = mission(objective(goal=goal, ship="Mudlark"), ships=FOUR)
        change_ship(match, 1, **fields)
        match.play("end")
        assert progress(match).verdict == verdict


@pytest.mark.parametrize(
    ("step", "properties", "rounds", "verdict"),
    [
        (objective(goal="survive", rounds=3), {}, 3, "won"),
        (objective(goal="reach", zone="Roads", by=2), {}, 2, "failed"),
        (objective(goal="reach", zone="Roads"), {"limit": 4}, 4, "late"),
        (objective(never="reach", side="enemy", zone="Roads", by=2), {}, 2, "won"),
        (objective(goal="hold", zone="Here", rounds=2, by=2), {}, 2, "won"),
        (objective(goal="hold", zone="Here, There", by=3), {}, 3, "failed"),  # one ship each
    ],
)
def test_time_decides_at_the_end_of_the_round(step, properties, rounds, verdict):
    zones = ROADS, feature("zone", "d3", "Here"), feature("zone", "l9", "There")
    match = mission(*zones, step, **properties)
    pass_rounds(match, rounds - 1)
    match.play("end")
    assert not match.result
    match.play("end")
    assert progress(match).verdict == verdict


def test_gold_counts_when_it_is_banked_and_no_usual_ending_cuts_a_mission_short():
    laden = feature("ship", "d1", "Black Gannet", seat=0, coins=2)
    match = mission(objective(goal="gold", count=2), ships=(laden, THEIRS))
    pass_rounds(match, 20)  # more idle rounds than end a game
    assert not match.result
    play(match, "move d1", "sail d1 c1")
    assert progress(match).won


def test_the_player_loses_with_no_ship_that_can_sail():
    match = mission(LONG_WAIT)
    change_ship(match, 0, standing=())
    match.play("end")
    assert (progress(match).verdict, match.result.winners) == ("beaten", (1,))


def test_a_trigger_speaks_brings_ships_and_sets_an_objective_and_cannot_be_undone():
    match = mission(
        ROADS,
        feature("captain", "a4", "Don Blas", seat=1, level="hard", temper="hunter"),
        objective(goal="sink", ship="Late", after="Ambush"),
        trigger("Ambush", when="reach", zone="Roads", say="Don Blas: <b>Now!</b>\nNote: a gun."),
        feature("reinforcement", "l9", "Late", card="Spite", seat=1, after="Ambush"),
    )
    assert play(match, "move d3", "sail d3 f3") == ["Triggered", "Reinforced", "ObjectiveSet"]
    late, told = match.view(0).ships[-1], mission_of(match.board)
    assert (late.name, late.card.hull, late.seat) == ("Late", "schooner", 1)
    assert match.board.grid.gap(late.square, Square.named("l9")) == 1  # her own square was taken
    lines = [(each.speaker and each.speaker.name, each.text) for each in told.steps[1].lines]
    assert lines == [("Don Blas", "<b>Now!</b>"), (None, "Note: a gun.")]
    assert (progress(match).happened, told.bot(1)) == ((1,), "hard-hunter")
    assert not match.undo()


def test_a_speaker_is_found_before_a_chinese_colon():
    said = "郑一嫂\N{FULLWIDTH COLON}开火: 12"
    match = mission(
        objective(goal="sink"),
        feature("captain", "a1", "郑一嫂"),
        trigger("Go", rounds=1, say=said),
    )
    (line,) = mission_of(match.board).steps[1].lines
    assert (line.speaker.name, line.text) == ("郑一嫂", "开火: 12")


def test_a_beaten_enemy_sends_its_next_ships_at_once_and_then_waiting_is_over():
    wave = feature("reinforcement", "k9", "Spite", seat=1, after="Wave")
    match = mission(LONG_WAIT, trigger("Wave", rounds=9), wave)
    change_ship(match, 1)
    assert play(match, "end") == ["Triggered", "Reinforced"]
    change_ship(match, 2)
    assert play(match, "end") == ["ObjectiveMet", "MissionEnded"]


def test_a_battery_fires_and_can_be_silenced_but_never_moves_or_tows():
    fort = feature("battery", "g5", "Fort", seat=1, guns="1L 1L")
    near = feature("ship", "g3", "Crown Imperious", seat=0)
    hulk = feature("ship", "f4", "Spite", seat=0, masts=0)
    match = mission(fort, objective(goal="defeat"), ships=(near, THEIRS, hulk))
    assert "fire g3 g5" in map(str, match.legal())
    match.play("end")
    verbs = {action.verb for action in match.legal() if str(action.ship) == "g5"}
    assert verbs == {"fire", "done"}
    change_ship(match, 1)
    match.play("end")
    assert progress(match).won  # it is no ship, unless it is named


def test_only_the_players_home_gives_shelter():
    ships = feature("ship", "c2", "Spite", seat=0), feature("ship", "m10", "Mudlark", seat=1)
    view = mission(LONG_WAIT, ships=ships).view(0)
    assert [view.out_of_reach(ship) for ship in view.ships] == [True, False]


def test_a_mission_sets_its_players_and_options_and_keeps_those_that_were_changed():
    match = game.new("skirmish", map=EXAMPLES / "cutting-out.tmx", bounty=4, steady_wind=True)
    options = match.options
    assert (options.preset, options.bounty, options.steady_wind) == ("arcade", 1, True)
    assert game.new("duel", map=EXAMPLES / "dispatches.tmx").players == 1
    with pytest.raises(game.FileError, match="this mission is for 2 players"):
        game.new("skirmish", map=EXAMPLES / "convoy.tmx", players=3)


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("convoy", "skirmish", {"bounty": 0, "veteran_crew": False}),  # as `classic` has them
        ("convoy", "skirmish", {"preset": "arcade", "salvage": True}),
        ("landing", "conquest", {"blockade": False}),
    ],
)
def test_an_option_that_is_named_counts_whatever_its_value(name, mode, options):
    usual, chosen = (game.new(mode, EXAMPLES / f"{name}.tmx", **each) for each in ({}, options))
    assert usual.options != chosen.options == replace(usual.options, **options)


def test_an_objective_that_says_nothing_leaves_a_map_as_it_was():
    board = board_from_text(features=[feature("objective", "a5"), trigger("Old")])
    assert api.begin("skirmish", board, {}).view(0).mission is None


def test_a_raid_follows_its_ships_and_goes_on_if_more_pirates_are_to_come():
    match = example("plate-ship")
    assert play(match, "b5c6", "g7f6") == []
    assert play(match, "c6f6") == ["Triggered", "Reinforced", "ObjectiveMet"]
    assert match.to_act == 1 and "Ended" not in [type(e).__name__ for e in match.events()]


def test_making_port_with_an_objective_undone_loses_a_raid():
    ships = [
        feature("ship", "h4", side="treasure", kind="treasure"),
        feature("ship", "g7", "Crake", side="pirates", kind="caravel"),
    ]
    match = example("plate-ship", *ships, objective(goal="sink", ship="Crake"), without=["ship"])
    match.play("h4i4")
    assert (progress(match).verdict, match.result.winners) == ("failed", (1,))


def test_a_battle_goes_on_if_more_enemies_are_to_come():
    match = example("dispatches")
    state = match._history.state
    ships = state.ships[0], replace(state.ships[1], fate=Fate.SUNK)
    match._history.state = replace(state, battle=replace(state.battle, ships=ships))
    assert play(match, "steady full round hold") == ["Triggered", "Reinforced"]
    view = match.view(0)
    assert (match.to_act, view.battle.outcome, len(view.ships)) == (0, None, 3)


def test_armies_reinforce_a_land_that_their_seat_holds():
    match = example("landing")
    elsey = match.view(0).waters.places["elsey"].number

    def pass_turn():
        while "end" not in map(str, match.legal()):
            match.play(match.legal()[0])
        before = match.view(0).holdings[elsey].armies
        match.play("end")
        return match.view(0).holdings[elsey].armies - before

    assert [pass_turn() for _ in range(4)] == [0, 0, 0, 2]
    assert [ship.name for ship in match.view(0).fleet(1)] == ["La Garza Real"]


def test_a_mission_that_is_lost_with_the_last_ship_says_so():
    match = mission(LONG_WAIT)
    change_ship(match, match.view(0).fleet(0)[0].id)
    match.play("end")
    assert match.result.reason == "The mission is lost: you have no ship left that can fight."


def test_a_mission_is_lost_as_soon_as_what_a_goal_waits_for_cannot_happen():
    hooked = trigger("Hooked", when="take", ship="Mudlark")
    match = mission(
        ROADS, hooked, objective(goal="reach", zone="Roads", after="Hooked"), ships=FOUR
    )
    change_ship(match, 1)
    assert play(match, "end") == ["ObjectiveFailed", "MissionEnded"]


@pytest.mark.parametrize(
    ("goal", "sunk"),
    [({"goal": "take"}, (1, 3)), ({"goal": "reach", "zone": "Roads", "count": 3}, (2, 3))],
)
def test_a_goal_that_names_no_ship_fails_when_too_few_are_left(goal, sunk):
    match = mission(ROADS, objective(**goal), ships=FOUR)
    for id, verdict in zip(sunk, (None, "failed"), strict=True):
        change_ship(match, id)
        match.play("end")
        assert progress(match).verdict == verdict


@pytest.mark.parametrize(("key", "verdict"), [("goal", "failed"), ("never", "won")])
def test_a_deadline_holds_for_an_objective_that_has_not_begun(key, verdict):
    late = trigger("Late", when="reach", zone="Roads")
    match = mission(ROADS, late, objective(**{key: "sink"}, by=2, after="Late"))
    pass_rounds(match, 9)
    assert (progress(match).round, progress(match).verdict) == (3, verdict)


def test_a_star_for_what_must_never_happen_is_earned_by_winning_before_it_begins():
    star = objective(never="lose", star=True, after="Late")
    match = mission(objective(goal="survive", rounds=1), star, trigger("Late", rounds=5))
    pass_rounds(match, 1)
    assert progress(match).stars == 2


def test_only_harm_in_the_mission_is_damage_and_a_repair_does_not_undo_it():
    worn = feature("ship", "d3", "Black Gannet", seat=0, masts=2)
    match = mission(LONG_WAIT, objective(never="damage", count=2), ships=(worn, *FOUR[1:]))
    for id, standing, harmed in ((0, (0, 1, 2), 0), (0, (0, 1), 1), (0, (0, 1, 2), 1), (2, (), 2)):
        change_ship(match, id, standing=standing)
        match.play("end")
        assert progress(match).tallies[1].count == harmed


def test_all_the_enemy_includes_each_wave_that_waits_only_for_time():
    waves = trigger("First", rounds=2), trigger("Second", rounds=2, after="First")
    late = feature("reinforcement", "k9", "Spite", seat=1, after="Second")
    assert progress(mission(objective(goal="defeat"), *waves, late)).tallies[0].needed == 2


def test_a_name_may_have_a_comma_in_it():
    odd = feature("ship", "l9", "Hope, Again", card="Mudlark", seat=1)
    match = mission(objective(goal="sink", ship="Hope, Again"), ships=(OURS, odd))
    assert mission_of(match.board).steps[0].condition.ships == (1,)


@pytest.mark.parametrize(("struck", "stages"), [(1, ["open", "open"]), (2, ["open", "failed"])])
def test_a_ship_that_has_struck_reaches_no_zone_for_either_side(struck, stages):
    ships = (
        feature("ship", "c3", seat=0),
        feature("ship", "k8", "Guard"),
        feature("ship", "c6", "Packet", team=0),
        feature("ship", "n8", "Other"),
    )
    goals = objective(goal="reach", zone="Far"), objective(goal="reach", zone="Far", ship="Packet")
    board = Board("open", Grid(16, 10), ("." * 16,) * 10, {"mode": "duel"})
    board = replace(board, features=(*ships, *goals, feature("zone", "k8", "Far")))
    state = (match := api.begin("duel", board, {}, seed=1))._history.state
    beaten = with_item(state.ships, struck, replace(state.ships[struck], fate=Fate.STRUCK))
    match._history.state = replace(state, battle=replace(state.battle, ships=beaten))
    match.play("steady full round hold")
    assert [tally.stage for tally in progress(match).tallies] == stages


@pytest.mark.parametrize(("by", "stars"), [(2, 2), (1, 1)])
def test_a_win_as_the_last_round_ends_is_in_time_for_its_star(by, stars):
    match = mission(objective(goal="win", by=by, star=True), objective(goal="survive", rounds=2))
    pass_rounds(match, 2)
    assert (progress(match).stars, progress(match).tallies[0].stage != "open") == (stars, True)


@pytest.mark.parametrize(
    "goal",
    [
        {"goal": "sink"},
        {"goal": "take"},
        *({"goal": k, "zone": "Roads"} for k in ("reach", "hold")),
    ],
)
def test_a_goal_fails_once_the_ship_that_it_names_can_never_come(goal):
    late = feature("reinforcement", "k9", "Late", card="Spite", seat=1, after="Hooked")
    hooked = trigger("Hooked", when="take", ship="Mudlark")
    match = mission(ROADS, hooked, late, objective(**goal, ship="Late"), ships=FOUR)
    assert play(match, "end") == []
    change_ship(match, 1)
    assert play(match, "end") == ["ObjectiveFailed", "MissionEnded"]


def test_a_hold_fails_with_the_last_ship_that_it_names():
    match = mission(ROADS, objective(goal="hold", zone="Roads", ship="Spite"), ships=FOUR)
    change_ship(match, 2)
    assert play(match, "end") == ["ObjectiveFailed", "MissionEnded"]


def test_a_captain_is_a_rival_by_his_seat_unless_the_map_says():
    captains = [{}, {"seat": 0}, {"rival": "Yes"}, {"seat": 1}]
    people = [feature("captain", "a4", f"Captain {n}", **each) for n, each in enumerate(captains)]
    told = mission_of(mission(LONG_WAIT, *people).board)
    assert [person.is_rival for person in told.people] == [False, False, True, True]
    nameless = feature("captain", "a4", "Clerk", seat=1, rival=False)
    assert not mission_of(mission(LONG_WAIT, nameless).board).people[0].is_rival


@pytest.mark.parametrize(
    ("goal", "changes", "cause"),
    [
        ({"never": "lose"}, {2: {}}, "Spite was sunk"),
        ({"never": "lose"}, {2: {"seat": 1}}, "Spite was taken"),
        ({"never": "damage", "ship": "Spite"}, {2: {"standing": (0,)}}, "Spite was damaged"),
        ({"goal": "take", "ship": "Whimbrel"}, {3: {}}, "Whimbrel was sunk"),
        ({"goal": "gold", "count": 9, "by": 1}, {}, "a goal was not met in time"),
        (
            {"never": "reach", "side": "enemy", "zone": "Roads"},
            {3: {"square": Square.named("f3")}},
            "the enemy got through",
        ),
    ],
)
def test_a_defeat_says_what_went_wrong(goal, changes, cause):
    match = mission(ROADS, LONG_WAIT, objective(**goal), ships=FOUR)
    for id, fields in changes.items():
        change_ship(match, id, **fields)
    pass_rounds(match, 2)
    assert match.result.reason == f"The mission is lost: {cause}."
