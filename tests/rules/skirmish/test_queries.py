"""Checks what the rules tell screens and bots: losing moves, danger, and what does not stack."""

import pytest

import game
from game.core.board import Terrain
from game.core.grid import Square
from game.rules.naval import actions, damage, danger, stacking
from game.rules.naval.cards import Ability
from game.rules.naval.fleets import CrewedShip
from game.rules.naval.roster import CREW, SHIPS
from game.rules.skirmish import RULES, lookahead
from tests.skirmish_positions import Game, full, ship

at = Square.named


def losing(position, notation):
    assert position.can(notation)
    view = RULES.view(position.state, position.to_act)
    return lookahead.losing_chance(view, actions.parse(notation))


@pytest.mark.parametrize(
    ("options", "chance"),
    [({}, 3 / 4), ({"derelicts_count": True}, 1 / 4), ({"salvage": True}, 0)],
)
def test_beating_the_last_enemy_while_behind_loses_as_often_as_the_guns_hit(options, chance):
    ships = ship(0, "c6", coins=(6,)), ship(1, "e6", masts=1)
    assert losing(Game(*ships, gold=[(), (3,)], **options), "fire c6 e6") == chance


def test_the_same_shot_loses_nothing_for_the_leader_and_less_with_one_gun():
    ships = ship(0, "c6"), ship(1, "e6", masts=1)
    assert losing(Game(*ships, gold=[(3,)]), "fire c6 e6") == 0
    assert losing(Game(*ships, gold=[(), (3,)]), "fire c6 e6 1") == 1 / 2


def test_landing_the_last_coins_while_behind_surely_loses():
    position = Game(ship(0, "e2", coins=(1,)), gold=[(), (6,)], pile=0, early_finish=False)
    position.do("move e2", 4)
    assert (losing(position, "sail e2 c2"), losing(position, "sail e2 d2")) == (1, 0)


def test_a_reef_a_ram_and_a_scuttle_lose_on_some_rolls():
    behind = {"gold": [(), (3,)]}
    reef = Game(ship(0, "c6", "3S 3S 3S", masts=1), terrain={"d6": Terrain.REEF.value}, **behind)
    assert losing(reef.do("move c6", 1), "sail c6 d6") == 2 / 6
    ram = full(ship(0, "c8"), ship(1, "e8", masts=1), **behind).go("c8", "d8")
    assert losing(ram, "ram d8 e8") == 5 / 6
    assert losing(full(ship(0, "c8", masts=0, crew="oarsman"), **behind), "scuttle c8") == 2 / 6


def test_ending_the_last_idle_round_loses_for_whoever_is_behind():
    position = Game(ship(0, "c6"), gold=[(3,)])
    for _ in range(14):
        position.round()
    assert losing(position, "end") == 0
    assert losing(position.do("end"), "end") == 1


def test_a_result_that_hangs_on_face_down_coins_is_only_possible():
    ships = ship(0, "c6", "1S"), ship(1, "e6", masts=1, coins=(6,))
    assert 0 < losing(Game(*ships, gold=[(), (3,)], salvage=True), "fire c6 e6") < 5 / 6


@pytest.mark.parametrize(
    ("square", "reaches"), [("g9", 1), ("e9", 5 / 6), ("c9", 1 / 6), ("b8", 0)]
)
def test_danger_counts_the_enemys_move_before_she_fires(square, reaches):
    position = Game(ship(0, "c4"), ship(1, "j9", "3S"))  # an S die, and then three squares
    threats = danger.threats_at(position.state, position.at("c4"), at(square))
    assert danger.chance_of_a_hit(threats) == pytest.approx(reaches / 2)
    marked = danger.danger_from(position.state, position.at("j9"), position.at("c4"))
    assert marked.get(at(square), 0) == pytest.approx(reaches / 2)


@pytest.mark.parametrize("held", [{}, {"crew": "captain", "tangled": True}])
def test_an_enemy_who_cannot_move_and_fire_threatens_only_her_lines(held):
    position = full(ship(0, "c4"), ship(1, "j9", "3S", **held))
    for square, hits in (("g9", [0.5]), ("f9", []), ("h8", [])):
        threats = danger.threats_at(position.state, position.at("c4"), at(square))
        assert [threat.hits for threat in threats] == hits


def test_danger_counts_the_mast_that_a_veteran_shipwright_will_restore():
    position = full(ship(0, "e9"), ship(1, "j9", "3S 3L", masts=1, ability="jury-rig"))
    state, ours = position.state, position.at("e9")
    assert [threat.hits for threat in danger.threats_at(state, ours, ours.square)] == [0.5]
    assert danger.danger_from(state, position.at("j9"), ours)[ours.square] == 0.5


def test_dangers_add_up_and_a_safe_beach_has_none():
    position = Game(ship(0, "e9", "3S"), ship(1, "f9"), ship(1, "e8", "3S"))
    state, ours = position.state, position.at("e9")
    threats = danger.threats_at(state, ours, ours.square)
    assert [each[1:] for each in threats] == [
        pytest.approx((3 / 4, 3 / 4, 1 / 4)),
        pytest.approx((1 / 2, 1 / 2, 0)),
    ]
    assert danger.chance_of_a_hit(threats) == pytest.approx(7 / 8)
    assert danger.threats_at(state, ours, at("g7")) == []


@pytest.mark.rule("SM-16")
def test_an_ability_from_the_ship_and_her_crew_is_reported_and_is_not_lost_with_him():
    meg = CREW["mad-meg-tolliver"]
    bare, crewed = (CrewedShip(SHIPS["widows-toll"], crew) for crew in ((), (meg,)))
    assert stacking.overlaps(crewed) == [
        ("Widow's Toll", Ability.BOARDERS, ("Widow's Toll", "Mad Meg Tolliver"))
    ]
    assert stacking.gained_with(bare, meg, free_captains=False) == [Ability.CAPTAIN]
    assert stacking.lost_with(crewed, meg, free_captains=False) == [Ability.CAPTAIN]
    assert stacking.lost_with(crewed, meg, free_captains=True) == []


@pytest.mark.rule("SM-16")
def test_two_crew_or_a_treasure_overlap_too():
    doubled = ship(0, "c6", ability="pilot", crew="helmsman helmsman", has="pilots-rutter")
    assert [each.ability for each in stacking.overlaps(doubled)] == ["pilot", "helmsman"]
    assert stacking.lost_with(doubled, CREW["helmsman"], free_captains=False) == []


@pytest.mark.rule("SM-09")
@pytest.mark.parametrize("card", SHIPS.values(), ids=lambda card: card.name)
def test_the_first_mast_offered_is_the_poorest_that_may_fall(card):
    hull = ship(0, "c6", " ".join(map(str, card.guns)))
    *order, last = damage.expendable(hull)
    assert last == damage.MOVEMENT_MAST
    quality = [(-card.guns[mast].rank, card.guns[mast].length == "L") for mast in order]
    assert quality == sorted(quality)


@pytest.mark.parametrize(
    ("board", "players", "allowed"), [("misty-keys", 4, "2"), ("sargasso-sea", 3, "2 or 4")]
)
def test_a_board_for_other_numbers_of_players_says_which(board, players, allowed):
    with pytest.raises(game.FileError, match=f"is for {allowed} players, not {players}$"):
        game.new("skirmish", map=board, players=players)
