"""Checks that a blind muster and face-down crew give nothing away until they must."""

from random import Random

import pytest
from msgspec.structs import replace

import game
from game.core import codec
from game.core.chance import Seeded
from game.rules.naval import actions
from game.rules.naval.events import TurnedUp
from game.rules.skirmish import RULES, lookahead, muster
from game.rules.skirmish.hidden_crew import UNKNOWN
from tests.skirmish_positions import full, ship

pytestmark = pytest.mark.rule("AR-15")


def mustered(*steps, **options):
    match = game.new("skirmish", seed=1, rules="full", **options)
    for step in steps:
        match.play(step)
    return match


def knowledge(match, seat):
    view = match.view(seat)
    return view, view.options, match.events(seat), seat == match.to_act and match.legal()


def face_down(*ships, **options):
    hidden = (replace(s, crew=tuple(replace(p, face_down=True) for p in s.crew)) for s in ships)
    return full(*hidden, hidden_crew=True, **options)


def shown(position):
    return [event.name for event in position.events if isinstance(event, TurnedUp)]


@pytest.mark.parametrize("seat", [1, None])
def test_a_blind_muster_looks_the_same_whatever_was_bought(seat):
    one = mustered("buy spite", "ready", "buy mudlark", blind_muster=True)
    steps = "buy foxglove", "hire foxglove captain", "buy whimbrel", "ready", "buy mudlark"
    assert knowledge(one, seat) == knowledge(mustered(*steps, blind_muster=True), seat)


def test_a_blind_muster_launches_every_fleet_when_the_last_is_ready():
    match = mustered("buy spite", "hire spite captain", "ready", "buy spite", blind_muster=True)
    assert match.view(None).ships == ()
    assert muster.fleet_of(match.view(0), 0).cost == 11
    match.play("ready")
    assert [(s.seat, s.name, len(s.crew)) for s in match.view(None).ships] == [
        (0, "Spite", 1), (1, "Spite", 0),
    ]  # fmt: skip


def test_a_fleet_given_as_an_option_is_as_secret_as_one_that_is_mustered():
    one, other = (
        mustered(fleets=[name], blind_muster=True) for name in ("sea-wolves", "plate-fleet")
    )
    assert knowledge(one, 1) == knowledge(other, 1)


@pytest.mark.parametrize("seat", [1, None])
def test_face_down_crew_look_alike(seat):
    one, other = (
        mustered(
            "buy spite", f"hire spite {who}", "ready", "buy mudlark", "ready", hidden_crew=True
        )
        for who in ("captain", "oarsman")
    )
    assert knowledge(one, seat) == knowledge(other, seat)
    assert one.view(seat).fleet(0)[0].crew == (UNKNOWN,)
    assert one.view(0).fleet(0)[0].crew[0].name == "Captain"


def test_a_move_turns_up_the_helmsman_and_hints_at_no_captain():
    views = []
    for who in ("captain", "musketeer"):
        position = face_down(ship(0, "c6", crew=f"helmsman {who}")).do("move c6", 2)
        assert shown(position) == ["Helmsman"]
        views.append(RULES.view(position.state, 1))
    assert views[0] == views[1]


def test_a_captain_is_turned_up_when_her_move_ends_with_a_shot():
    position = face_down(ship(0, "c8", crew="captain cannoneer"), ship(1, "g8", crew="la-fouine"))
    assert shown(position.go("c8", "e8")) == ["Captain"]
    position.do("fire e8 g8", 1, 1, 1)
    assert shown(position) == ["Captain", "Cannoneer", "La Fouine"]


def test_firing_twice_without_sailing_turns_up_no_captain():
    position = face_down(ship(0, "c8", "3S 3S 3S", crew="captain"), ship(1, "e8"))
    assert shown(position.do("fire c8 e8 1", 1).do("fire c8 e8 2", 1)) == []


def test_a_shot_may_lose_the_game_though_the_target_might_have_an_oarsman():
    ships = ship(0, "c6", "3S"), ship(1, "e6", masts=1, crew="helmsman")
    view = RULES.view(face_down(*ships, gold=[(), (3,)]).state, 0)
    assert 1 / 4 < lookahead.losing_chance(view, actions.parse("fire c6 e6")) < 1 / 2


def test_a_ram_turns_up_both_crews_before_anybody_chooses_spoils():
    position = face_down(ship(0, "c8", crew="explorer"), ship(1, "e8", crew="shipwright"))
    position.go("c8", "d8").do("ram d8 e8", 1)
    assert shown(position) == ["Explorer", "Shipwright"]


def test_a_dismasted_ship_shows_whether_she_can_row():
    position = face_down(ship(0, "c8", "3S"), ship(1, "e8", "3S", crew="oarsman captain"))
    assert shown(position.do("fire c8 e8", 6)) == ["Oarsman"] and position.result is None


def test_crew_who_save_space_are_turned_up_when_the_hold_needs_it():
    steps = "buy spite", "hire spite oarsman", "hire spite captain", "hire spite explorer", "ready"
    match = mustered(*steps, "buy mudlark", "ready", hidden_crew=True)
    assert [p.name for p in match.view(1).ships[0].crew] == ["Oarsman", UNKNOWN.name, UNKNOWN.name]


def test_in_play_no_view_or_event_names_anybody_who_is_still_face_down():
    fleets = "sea-wolves,channel-squadron"
    match, rng = mustered(fleets=fleets, hidden_crew=True, map="misty-keys"), Random(1)
    bot, checked = game.bot("skirmish", "easy", 1), 0
    while (seat := match.to_act) is not None and len(match.log) < 120:
        secret = [
            p.name for s in match.view(1 - seat).fleet(1 - seat) for p in s.crew if p.face_down
        ]
        view = match.view(seat)
        told = str(codec.encode([view, view.options, match.events(seat)]))
        links = [p.link for s in view.ships for p in s.crew]  # a face-up card names its partner
        assert not [name for name in secret if name in told and name not in links]
        assert RULES.legal(RULES.guess(view, Seeded(len(match.log)))) == match.legal()
        checked += len(secret)
        legal = match.legal()
        match.play(rng.choice(legal) if rng.random() < 0.2 else bot.choose(view, legal))
    assert checked
