"""Checks the queries that say who is about to win, and what would stop it."""

from msgspec.structs import replace

from game.rules.conquest import outlook
from game.rules.conquest.state import Ending
from tests.conquest_positions import NUMBER, ConquestGame, ship

FIVE = dict.fromkeys(("brae", "esk", "glen", "fen"), (0, 1))  # with Arden, enough to win


def test_there_is_no_threat_while_nothing_is_at_stake():
    state = ConquestGame().state
    assert not (outlook.threat(state) or outlook.is_last_chance(state) or outlook.remedies(state))


def test_a_claim_is_a_threat_and_an_attack_or_a_landing_would_stop_it():
    state = ConquestGame(ship(1, "l6", armies=1), cove=(1, 5), preset="arcade", **FIVE).end().state
    assert outlook.threat(state) == (0, Ending.SUPREMACY, 1) and outlook.is_last_chance(state)
    found = [(each.land, each.origin, each.ships, each.enough) for each in outlook.remedies(state)]
    assert found[0][1:] == (NUMBER["cove"], (), True)
    assert found[-1] == (NUMBER["fen"], None, (0,), True)


def test_only_the_last_rival_to_play_has_the_last_chance():
    position = ConquestGame(players=3, **FIVE).end()
    assert outlook.threat(position.state) and not outlook.is_last_chance(position.state)
    assert outlook.is_last_chance(position.end().state)


def test_in_the_last_round_the_lead_for_the_crown_is_a_threat():
    state = ConquestGame(brae=(0, 1), cove=(1, 5), rounds=3).end().state
    state = replace(state, round=3, points=(4, 4))
    assert outlook.threat(state) == (0, Ending.CROWN, 1) and outlook.is_last_chance(state)
    assert [(each.land, each.enough) for each in outlook.remedies(state)] == [
        (NUMBER["brae"], True)
    ]
