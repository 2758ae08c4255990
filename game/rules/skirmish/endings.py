"""When the game is over, and who has won."""

from game.core.rules import Result
from game.core.wording import counted
from game.rules.naval import harbour, sailing
from game.rules.naval.cards import Ability
from game.rules.naval.ships import Ship
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.state import Ending, State


def can_sail_again(state: State, ship: Ship) -> bool:
    """With no help from another ship."""
    if not ship.derelict:
        return True
    spars = any(treasure.ability is Ability.REFIT for treasure in ship.treasures)
    rows = bool(sailing.dice(ship)) and not ship.tangled
    return spars or rows or harbour.may_repair(state, ship)


def is_out(state: State, seat: int) -> bool:
    return not any(ship.seat == seat and can_sail_again(state, ship) for ship in state.ships)


def standing(state: State, seat: int) -> tuple[int, int]:
    """A side's gold at home, and then its ships."""
    side = state.partners(seat)
    ships = sum(len(state.fleet(each)) for each in side if not is_out(state, each))
    return sum(map(state.gold, side)), ships


def ending(state: State) -> Ending | None:
    seats = range(state.options.players)
    out, stake = [is_out(state, seat) for seat in seats], state.gold_in_play
    if not stake:
        return Ending.ALL_HOME
    if all(out) if state.waters.options.last_afloat else any(out):
        return Ending.FLEET_LOST
    gold = [sum(map(state.gold, state.partners(seat))) for seat in seats]
    leader = gold.index(max(gold))
    rivals = (seat for seat in seats if state.hostile(seat, leader))
    if all(gold[seat] + (0 if out[seat] else stake) < gold[leader] for seat in rivals):
        return Ending.OUT_OF_REACH
    return Ending.IDLE if state.idle_rounds >= NUMBERS.idle_rounds else None


def result(state: State) -> Result | None:
    if not state.ending:
        return None
    seats = range(state.options.players)
    standings = [standing(state, seat) for seat in seats]
    best = max(standings)
    winners = tuple(seat for seat in seats if standings[seat] == best)
    beaten = " and ".join(NUMBERS.seats[seat] for seat in seats if is_out(state, seat))
    cause = {
        Ending.ALL_HOME: f"Every coin is home{' or lost' if state.lost else ''}.",
        Ending.FLEET_LOST: f"No ship of {beaten} can sail.",
        Ending.OUT_OF_REACH: f"With {state.gold_in_play} gold left in play, nobody can catch up.",
        Ending.IDLE: f"No coin has moved and no ship has sunk for {NUMBERS.idle_rounds} rounds.",
    }[state.ending]
    names = " and ".join(NUMBERS.seats[seat] for seat in winners)
    verdict = f"{names} {'wins' if len(winners) == 1 else 'win'} with {best[0]} gold"
    if any(gold == best[0] and ships < best[1] for gold, ships in standings):
        verdict += f", breaking the tie with {counted(best[1], 'ship')}"
    return Result(winners, tuple(gold for gold, _ in standings), f"{cause} {verdict}.")
