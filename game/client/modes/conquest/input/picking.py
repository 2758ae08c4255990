"""Says what can be picked on the map for an order, and what a click then means."""

from collections.abc import Sequence

from game.client.modes.conquest.input.intents import Assign, Pick
from game.client.modes.conquest.orders import waypoints
from game.client.modes.conquest.orders.tasks import Blockade, Escort, Ferry, Hunt, Task
from game.client.modes.naval.ship_controller import Refusal
from game.core.grid import Square
from game.rules.conquest.actions import LandAction
from game.rules.conquest.state import State
from game.rules.naval import refusals, routes
from game.rules.naval.ships import Ship


def ships_for(state: State, pick: Pick, ship: Ship) -> list[Ship]:
    """Return the ships that she could be told to hunt or to escort."""
    if pick is Pick.HUNT:
        return [other for other in state.ships if state.hostile(ship.seat, other.seat)]
    return [other for other in state.fleet(ship.seat) if other != ship and pick is Pick.ESCORT]


def lands_for(state: State, pick: Pick, ship: Ship) -> list[int]:
    """Return the islands that she could ferry from, or the harbours to blockade or guard."""
    if pick is Pick.FERRY:
        return [land for land in range(len(state.holdings)) if not _why_no_ferry(state, ship, land)]
    seats = (s for s in range(len(state.capitals)) if s == ship.seat or state.hostile(ship.seat, s))
    harbours = (state.harbour(seat) for seat in seats)
    return [land for land in harbours if land is not None and pick is Pick.BLOCKADE]


def intent_for_ship(state: State, pick: Pick, ship: Ship, square: Square) -> Assign | Refusal:
    other, land = state.on.get(square), state.waters.island_near.get(square)
    if pick in (Pick.HUNT, Pick.ESCORT):
        if other and other in ships_for(state, pick, ship):
            return Assign(ship.id, Hunt(other.id) if pick is Pick.HUNT else Escort(other.id))
        if pick is Pick.HUNT and other:
            return Refusal(refusals.why_not_fire(state, ship, other))
        return Refusal(
            "Click an enemy ship." if pick is Pick.HUNT else "Click another ship of yours."
        )
    if land is None:
        return Refusal("Click a ringed island." if pick is Pick.FERRY else "Click a coast.")
    if pick is Pick.BLOCKADE:
        return blockade(state, ship, land)
    cause = _why_no_ferry(state, ship, land)
    return Refusal(cause) if cause else assign(state, ship, Ferry(land))


def blockade(state: State, ship: Ship, land: int) -> Assign | Refusal:
    if not state.waters.lands[land].beaches:
        return Refusal(f"{state.name(land)} has no beach to lie off.")
    return assign(state, ship, Blockade(land, state.holders[land]))


def assign(state: State, ship: Ship, task: Task) -> Assign | Refusal:
    """Return the intent to give her the task, unless she has no way to where it sends her."""
    goals = waypoints.goals(state, ship, task)
    if ship.square not in routes.miles_to(state, ship, goals):
        return Refusal("There is no way there by sea.")
    return Assign(ship.id, task)


def _why_no_ferry(state: State, ship: Ship, land: int) -> str | None:
    harbour = state.harbour(ship.seat)
    causes = (
        (not state.is_wild(land), f"{state.name(land)} is not a wild island, so has no coins."),
        (harbour is None, "You have no harbour to bring coins to."),
        (land == harbour, f"{state.name(land)} is your harbour."),
        (not state.open_to(ship, land), f"Another faction holds {state.name(land)}."),
        (ship.room <= 0 and not ship.coins, f"{ship.name} has no room for coins."),
    )
    return next((cause for holds, cause in causes if holds), None)


def fort_at(state: State, builds: Sequence[LandAction], square: Square) -> LandAction | Refusal:
    """Return the nearest of those sites that is in the land that was clicked."""
    land, grid = state.waters.island_near.get(square), state.waters.board.grid
    gaps = {b: grid.gap(square, b.square) for b in builds if b.square and b.land.number == land}
    if not gaps:
        return Refusal("Click a ringed land. A fort stands on a coast of yours, one to a land.")
    return min(gaps, key=gaps.__getitem__)
