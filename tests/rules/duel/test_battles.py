"""Checks whole battles: seats and orders, fog, flotsam, endings, and a fight on another's terms."""

import pytest
from msgspec.structs import replace

import game
from game.core import codec
from game.rules.battle.events import LostFromSight, Salvaged, Sank, StormRose
from game.rules.battle.geometry import BEATS_A_SECOND, SQUARE
from game.rules.battle.state import Battle, Captain, Cargo, Cause, Fate, Flotsam, Intent
from tests.duel_positions import (
    SECOND,
    STARTS,
    battle,
    beats,
    duel,
    feature,
    only,
    order,
    run,
    sea,
    ship,
)

rule = pytest.mark.rule
SIX_KINDS = ("sloop", "schooner", "fluyt", "frigate", "galleon", "man-of-war")


@rule("DU-01")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_beat_takes_one_order_from_each_seat_and_they_take_effect_together(players):
    match = duel(players=players)
    before = match.view(None).battle
    for seat in range(players):
        assert match.to_act == seat and match.view(seat).battle == before
        assert not match.view(seat).orders and not match.events(seat)
        events = match.play("port battle chain fire-port")
    assert [event.ship for event in events] == list(range(players))
    assert match.view(None).battle.beat == 1 and BEATS_A_SECOND >= 20


@rule("DU-01")
def test_each_seat_sails_one_of_six_kinds():
    for kinds in (SIX_KINDS[:3], SIX_KINDS[3:]):
        assert tuple(s.design.kind for s in duel(players=3, ships=kinds).view(0).ships) == kinds


def test_lists_may_be_given_as_text_and_two_play_unless_told_otherwise():
    ships = game.new("duel", ships="Frigate, sloop", assist="1").view(0).ships
    assert [(s.design.kind, s.assisted) for s in ships] == [("frigate", False), ("sloop", True)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"ships": "frigat"}, 'did you mean "frigate"'),
        ({"ships": "sloop,sloop,sloop"}, "one for each"),
        ({"assist": "2"}, "seats from 0 to 1"),
        ({"gauntlet": True, "players": 3}, "one or two"),
        ({"time_limit": 301}, "time_limit"),
        ({"players": 5}, "1 to 4 players"),
        ({"players": 0, "assist": "1"}, "1 to 4 players"),
    ],
)
def test_a_bad_option_is_explained(options, cause):
    with pytest.raises(ValueError, match=cause):
        game.new("duel", **options)


def test_a_bad_order_is_explained():
    with pytest.raises(game.IllegalAction, match="four words"):
        duel().play("hard a-port")


def line_of(*properties):
    """Return a scenario's ships, side by side and two squares apart from west to east."""
    return [
        feature("ship", square, seat=seat, heading=0, **more)
        for seat, (square, more) in enumerate(
            zip(("d4", "f4", "h4", "j4"), properties, strict=False)
        )
    ]


@rule("DU-01")
@rule("DU-10")
def test_a_sunk_seat_gives_no_more_orders_and_shares_its_teams_win():
    match = duel(*line_of({"hull": 1}, {"hull": 1}, {}), players=3, teams=True)
    beats(match, 1, "", "fire-port")
    assert beats(match, SECOND).sailing == [1, 2] and match.to_act == 1
    beats(match, SECOND, "", "", "fire-port")
    assert match.result.winners == (0, 2) and match.result.scores[0] == match.result.scores[2] > 0


@rule("DU-10")
def test_ships_that_sink_each_other_together_leave_no_winner():
    match = duel(*line_of({"hull": 1}, {"hull": 1}), properties={"wind": 180})
    beats(match, SECOND, "fire-starboard", "fire-port")
    assert match.result.winners == ()


@rule("DU-10")
def test_the_storm_ends_a_stand_off_within_five_minutes_in_favour_of_the_sounder_ship():
    storm = duel().view(0).battle.storm
    x, y = storm.x / SQUARE, storm.y / SQUARE
    idlers = ship(x, y, still=True), ship(x + 1, y, still=True, hull=100)
    state, events = run(battle(*idlers, storm=storm, beat=storm.rises - 1), 1)
    assert events == [StormRose()]
    state, _ = run(replace(state, beat=storm.closes - 10 * SECOND), 0)
    while not state.outcome:
        state, events = run(state, SECOND)
    assert only(Sank, events) == [Sank(1, None, Cause.STORM)] and state.outcome.winner == 0
    sound = battle(idlers[0], ship(x, y + 2, still=True), storm=storm, beat=storm.closes)
    assert run(sound, 300 * SECOND - storm.closes)[0].outcome


@rule("DU-10")
@pytest.mark.parametrize(("hulls", "winner"), [((90, 60), 0), ((60, 90), 1), ((60, 60), None)])
def test_a_storm_that_would_sink_all_at_once_spares_the_soundest(hulls, winner):
    storm = duel(time_limit=10).view(0).battle.storm
    ships = (ship(3 * n, still=True, hull=hull) for n, hull in enumerate(hulls))
    state, _ = run(battle(*ships, storm=storm, beat=storm.closes), SECOND)
    assert state.outcome.winner == winner and state.outcome.cause is Cause.STORM


@rule("DU-01")
def test_three_rivals_draw_lots_for_their_starts_and_others_keep_theirs():
    def starts(**options):
        views = (duel(seed=seed, **options).view(None) for seed in range(12))
        return {tuple(each.position for each in view.ships) for view in views}

    (fixed,), drawn = starts(players=3, teams=True), starts(players=3)
    assert all(sorted(each) == sorted(fixed) for each in drawn)
    assert all({each[seat] for each in drawn} == set(fixed) for seat in range(3))
    assert len(starts(players=2)) == len(starts(players=4)) == 1


def in_fog(square="m6"):
    ships = feature("ship", "c6", seat=0, heading=0), feature("ship", square, seat=1, heading=0)
    match = duel(*ships, rows=sea(fog=(range(4, 16), range(12))), properties={"wind": 270})
    beats(match, SECOND)
    return match


@rule("DU-09")
def test_fog_hides_a_ship_from_her_enemy_until_she_fires():
    match = in_fog()
    true, seen = (match.view(seat).ships[1] for seat in (1, 0))
    assert true.hidden and true == match.view(None).ships[1]
    assert true.y - seen.y > SQUARE // 2 and seen.speed == 0
    beats(match, 1, "", "fire-port")
    assert match.view(0).ships[1] == match.view(1).ships[1]


@rule("DU-09")
def test_fog_does_not_hide_a_ship_that_is_close():
    assert not in_fog("e6").view(0).ships[1].hidden


@rule("DU-09")
@pytest.mark.parametrize(
    ("cargo", "gains"),
    [("repairs", {"hull", "sails"}), ("powder", {"powder", "double_shots"}), ("gold", {"gold"})],
)
def test_flotsam_gives_repairs_powder_or_gold(cargo, gains):
    before = ship(hull=500, sails=500, powder=0)
    piece = Flotsam(0, Cargo(cargo), 0, 2 * SQUARE, sinks=999)
    state, events = run(battle(before, flotsam=(piece,)), 3 * SECOND)
    parts = ("hull", "sails", "crew", "powder", "double_shots", "gold")
    assert {p for p in parts if getattr(state.ships[0], p) > getattr(before, p)} == gains
    assert len(only(Salvaged, events)) == 1 and not state.flotsam


@rule("DU-09")
def test_flotsam_comes_up_where_the_map_says():
    view = beats(duel(*STARTS, feature("flotsam", "h2", cargo="gold")), 13 * SECOND, "port", "port")
    assert [(f.cargo, f.x // SQUARE, f.y // SQUARE) for f in view.battle.flotsam] == [
        ("gold", 7, 1)
    ]


def test_a_merchant_that_outsails_her_pursuer_is_gone_and_nobody_wins():
    merchant = ship(4, captain=Captain(intent=Intent.FLEE))
    state, events = run(battle(ship(still=True), merchant, escape=7 * SQUARE), 8 * SECOND)
    assert only(LostFromSight, events) == [LostFromSight(1)]
    assert state.ships[1].fate is Fate.GONE and state.outcome.winner is None


def test_nightfall_ends_a_fight_with_no_winner():
    assert not run(battle(ship(), nightfall=10), 9)[0].outcome
    assert run(battle(ship(), nightfall=10), 10)[0].outcome.winner is None


def test_a_battle_is_plain_data_that_any_game_can_keep():
    state, _ = run(battle(ship(), ship(3, captain=Captain("hard"), powder=30)), 10, "fire")
    again = codec.Decoder(None, None).decode(codec.encode(state), Battle)
    assert state.balls and again == state and not again.faults()
    assert run(again, SECOND) == run(state, SECOND)
    assert again.ships[0].order == order("fire")
