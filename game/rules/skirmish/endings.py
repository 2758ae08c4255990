"""Decides when the game is over, and who has won."""

from game.core.rules import Result
from game.core.wording import counted
from game.rules.naval import harbour, sailing
from game.rules.naval.cards import Ability
from game.rules.naval.ships import Ship
from game.rules.skirmish import bounties
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.state import Ending, State


def can_sail_again(state: State, ship: Ship) -> bool:
    """Return whether the ship can ever move again with no help from another."""
    if not ship.derelict:
        return True
    can_refit = any(treasure.ability is Ability.REFIT for treasure in ship.treasures)
    rows = bool(sailing.dice(ship)) and not ship.tangled
    return can_refit or rows or harbour.may_repair(state, ship)


def can_sail(state: State, seat: int) -> bool:
    return any(ship.seat == seat and can_sail_again(state, ship) for ship in state.ships)


def is_out(state: State, seat: int) -> bool:
    """Return whether the seat counts as having no ships."""
    if state.waters.options.derelicts_count:
        return not state.fleet(seat)
    return not can_sail(state, seat)


def last_side_sailing(state: State) -> Ship | None:
    """Return a ship of the only side that can still sail, or None if there is no such side."""
    able = (ship for ship in state.ships if can_sail_again(state, ship))
    first = next(able, None)
    return None if first and any(state.hostile(first.seat, s.seat) for s in able) else first


def standing(state: State, seat: int) -> tuple[int, int]:
    """Return the gold that a seat's side has at home, and then its number of ships."""
    side = state.partners(seat)
    ships = sum(len(state.fleet(each)) for each in side if not is_out(state, each))
    return sum(map(state.gold, side)), ships


def ending(state: State) -> Ending | None:
    """Return why the game is over, or None if it goes on."""
    if state.waters.is_mission:  # its objectives decide
        return None
    options = state.waters.options
    out = [is_out(state, seat) for seat in range(options.players)]
    if not state.gold_in_play:
        found = Ending.ALL_HOME
    elif (any(out) and not options.last_afloat) or not any(
        can_sail_again(state, ship) for ship in state.ships
    ):
        found = Ending.FLEET_LOST
    elif options.early_finish and _leader_is_out_of_reach(state, out):
        found = Ending.OUT_OF_REACH
    else:
        return Ending.IDLE if state.idle_rounds >= state.idle_limit else None
    return Ending.FLEET_LOST if options.salvage and last_side_sailing(state) else found


def _leader_is_out_of_reach(state: State, out: list[bool]) -> bool:
    seats, stake = range(state.options.players), state.gold_in_play
    gold = [sum(map(state.gold, state.partners(seat))) for seat in seats]
    leader = gold.index(max(gold))

    def could_catch_up(seat: int) -> bool:
        behind = gold[leader] - gold[seat]
        if out[seat]:
            return not behind
        return behind <= stake or behind <= stake + bounties.unclaimed(state, seat)

    return not any(could_catch_up(seat) for seat in seats if state.hostile(seat, leader))


def result(state: State) -> Result | None:
    if not state.ending:
        return None
    seats = range(state.options.players)
    standings = [standing(state, seat) for seat in seats]
    best = max(standings)
    winners = tuple(seat for seat in seats if standings[seat] == best)
    beaten = [NUMBERS.seats[seat] for seat in seats if not can_sail(state, seat)]
    fleet_lost = f"No ship of {' and '.join(beaten)} can sail."
    if len(beaten) > 2:
        fleet_lost = f"No ship of {', '.join(beaten[:-1])} or {beaten[-1]} can sail."
    cause = {
        Ending.ALL_HOME: f"Every coin is home{' or lost' if state.lost else ''}.",
        Ending.FLEET_LOST: fleet_lost,
        Ending.OUT_OF_REACH: f"With {state.gold_in_play} gold left in play, nobody can catch up.",
        Ending.IDLE: f"No coin has moved and no ship has sunk for {state.idle_limit} rounds.",
        Ending.MISSION: "The mission is over.",
    }[state.ending]
    names = " and ".join(NUMBERS.seats[seat] for seat in winners)
    verdict = f"{names} {'wins' if len(winners) == 1 else 'win'} with {best[0]} gold"
    if any(gold == best[0] and ships < best[1] for gold, ships in standings):
        verdict += f", breaking the tie with {counted(best[1], 'ship')}"
    return Result(winners, tuple(gold for gold, _ in standings), f"{cause} {verdict}.")
