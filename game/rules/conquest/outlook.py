"""Says who is about to win, and which attacks would stop it."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.conquest import battles, endings, transport
from game.rules.conquest.state import Ending, Holding, State, aboard
from game.rules.naval import routes, sailing
from game.rules.naval.ships import Ship
from game.rules.naval.transition import with_item


class Threat(NamedTuple):
    """Describes a win that will come before the round has gone round, unless it is stopped."""

    seat: int
    ending: Ending  # by supremacy, or by the crown in the last round
    margin: int  # the territories that it must lose, or its lead in points


class Remedy(NamedTuple):
    """Describes an attack that the seat to act can still make this turn against a `Threat`."""

    land: int
    origin: int | None  # by land, or else from `ships`
    ships: tuple[int, ...]
    armies: int
    odds: float
    enough: bool  # taking this land alone would end the threat


def projected_points(state: State, seat: int) -> int:
    """Return the points that the seat's side would end with, if no land changed hands again."""
    left = sum(at >= state.round for at in state.waters.options.scorings) * (not state.ending)
    side = state.partners(seat)
    return sum(state.points[each] + left * endings.crown_score(state, each) for each in side)


def threat(state: State) -> Threat | None:
    """Return the claim to win outright or, in the last round, the lead for the crown, or None."""
    if state.ending or not state.round:
        return None
    seats, last = endings.surviving_seats(state), state.round in state.waters.options.scorings[-1:]
    if (claimant := state.claimant) is not None:
        margin = sum(map(state.territories, state.partners(claimant))) - state.waters.supremacy + 1
        if margin > 0 and (not last or has_yet_to_play(state, claimant)):
            return Threat(claimant, Ending.SUPREMACY, margin)
    if not last:
        return None
    ranks = {seat: (projected_points(state, seat), _side_gold(state, seat)) for seat in seats}
    leader = max(seats, key=ranks.__getitem__)
    second = max((ranks[s][0] for s in seats if not state.allied(s, leader)), default=0)
    return Threat(leader, Ending.CROWN, ranks[leader][0] - second)


def has_yet_to_play(state: State, seat: int) -> bool:
    """Return whether the seat's turn in this round is still to come."""
    players = state.options.players
    return (seat - state.first) % players > (state.turn.seat - state.first) % players


def _side_gold(state: State, seat: int) -> int:
    return sum(endings.total_gold(state, each) for each in state.partners(seat))


def is_last_chance(state: State) -> bool:
    """Return whether ending this turn would hand a rival the game, with no other turn between."""
    found, seat, players = threat(state), state.turn.seat, state.options.players
    if not found or state.allied(seat, found.seat):
        return False
    until = found.seat if found.ending is Ending.SUPREMACY else state.first
    between = ((seat + step) % players for step in range(1, (until - seat) % players or players))
    return all(each in state.beaten or state.allied(each, found.seat) for each in between)


def remedies(state: State) -> list[Remedy]:
    """Return the attacks on the side that is about to win. Those that are enough come first."""
    found, seat = threat(state), state.turn.seat
    if not found or not state.hostile(seat, found.seat):
        return []
    landings, attacks = _landings(state), []
    for land in state.waters.territories:
        holding = state.holdings[land]
        if holding.holder is None or not state.allied(holding.holder, found.seat):
            continue
        for origin, ships, armies in _forces(state, land, landings.get(land, [])):
            odds = battles.odds(armies, holding.armies, holding.walls).wins
            taken = with_item(state.holdings, land, Holding(seat, armies=1, gold=holding.gold))
            after = threat(replace(state, holdings=taken))
            enough = not after or after[:2] != found[:2]
            attacks.append(Remedy(land, origin, ships, armies, odds, enough))
    return sorted(attacks, key=lambda each: (not each.enough, -each.odds))


def _forces(
    state: State, land: int, ships: list[Ship]
) -> Iterator[tuple[int | None, tuple[int, ...], int]]:
    for origin in state.waters.lands[land].borders:
        if state.holders[origin] == state.turn.seat and state.spare(origin):
            yield origin, (), state.spare(origin)
    if ships:
        armies = sum(transport.armies_able_to_land(state, ship) for ship in ships)
        yield None, tuple(ship.id for ship in ships), armies


def _landings(state: State) -> dict[int, list[Ship]]:
    """Return, by land, the ships that could be sure of landing armies there this turn."""
    found: dict[int, list[Ship]] = {}
    for ship in filter(aboard, state.fleet(state.turn.seat)):
        lands = set() if transport.why_no_landing(state, ship) else {state.island_of(ship)}
        sails = ship.id not in state.turn.done and sailing.is_free_to_move(state, ship)
        if sails and transport.armies_able_to_land(state, ship):
            sure = (at for at, chance in routes.prospects(state, ship).items() if chance >= 1)
            reached = {state.waters.island_at.get(at) for at in sure} - {None}
            lands |= {n for n in reached if transport.lands_on_arrival(state, ship, n or 0)}
        for land in lands:
            found.setdefault(land or 0, []).append(ship)
    return found
