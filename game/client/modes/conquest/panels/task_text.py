"""Words standing orders: what a ship has been told, and what a click would tell her."""

from game.client.modes.conquest.orders.planner import Expedition, Planner, is_hemmed_in
from game.client.modes.conquest.orders.standing_orders import StandingOrders
from game.client.modes.conquest.orders.tasks import (
    Blockade,
    Escort,
    Ferry,
    Hunt,
    Task,
    Transport,
    Voyage,
)
from game.client.modes.conquest.panels import words
from game.core.wording import counted
from game.rules.conquest import blockades, rounds
from game.rules.conquest.state import State, aboard
from game.rules.naval.ships import Ship


def when(state: State, turns: int, *, by_sea: bool = True) -> str:
    """Return the turn that is so many from now, as a phrase."""
    if state.waters.options.scorings and state.round + turns > state.waters.options.rounds:
        return "only after the last round"
    about = "about " if by_sea and turns and not state.options.steady_wind else ""
    return about + {0: "this turn", 1: "next turn"}.get(turns, f"in round {state.round + turns}")


def short_when(state: State, turns: int) -> str:
    return f"Round {state.round + turns}" if turns else "This turn"


def _bearing(state: State, voyage: Voyage) -> str:
    """Return "for" and the land at which she docks, or "towards" the one nearest to her goal."""
    if voyage.name in map(str, voyage.goals):
        return f"towards {words.nearest_land(state, voyage.goals[0])}"
    return f"for {voyage.name}"


def label(state: State, ship: Ship, task: Task) -> str:
    """Return a task in a few words, for the fleet list."""
    if is_hemmed_in(state, ship):
        return "Hemmed in"
    match task:
        case Voyage():
            return f"Sails {_bearing(state, task)}"
        case Ferry(island):
            return f"Ferries from {state.name(island)}"
        case Transport(goal=goal, port=None):
            return f"Takes {aboard(ship)} to {state.name(goal)}"
        case Transport(goal=goal, armies=armies):
            return f"Fetches {armies} for {state.name(goal)}"
        case Hunt(foe):
            return f"Hunts {state.afloat[foe].name}"
        case Escort(charge):
            return f"Escorts {state.afloat[charge].name}"
        case Blockade(land, holder):
            return f"{'Guards' if holder == ship.seat else 'Blockades'} {state.name(land)}"


def turns_left(planner: Planner, ship: Ship, task: Task) -> int | None:
    """Return in how many turns she arrives or lands her armies, or None if that has no meaning."""
    if isinstance(task, Transport):
        return planner.landing_turns(task)
    forecast = None if isinstance(task, Escort) else planner.forecast(ship, task)
    return forecast.turns if forecast and forecast.track[1:] else None


def summary(planner: Planner, ship: Ship, task: Task) -> str:
    """Return a ship's standing order in one or two sentences."""
    state, turns = planner.state, turns_left(planner, ship, task)
    arrives = "" if turns is None else f" She arrives {when(state, turns)}."
    if is_hemmed_in(state, ship):
        return f"{ship.name} is hemmed in. Her order waits until another ship makes way."
    match task:
        case Voyage():
            return f"{ship.name} sails {_bearing(state, task)}.{arrives}"
        case Ferry(island) if ship.id in state.drawing:
            return f"{ship.name} has boats ashore at {state.name(island)}. {words.COINS_COME}"
        case Ferry(island) if not (ship.coins or state.open_to(ship, island)):
            return f"{ship.name} cannot ferry gold while another holds {state.name(island)}."
        case Ferry(island):
            return f"{ship.name} ferries gold from {state.name(island)}.{arrives}"
        case Transport(goal=goal, port=port, armies=armies):
            lands = "" if turns is None else f" They land {when(state, turns)}."
            load = counted(aboard(ship) if port is None else armies, "army")
            if port is None:
                return f"{ship.name} takes {load} to {state.name(goal)}.{lands}"
            load = f"{load} from {state.name(port)}"
            return f"{ship.name} fetches {load} for {state.name(goal)}.{lands}"
        case Hunt(foe):
            return f"{ship.name} hunts {state.afloat[foe].name}."
        case Escort(charge):
            return f"{ship.name} escorts {state.afloat[charge].name}."
        case Blockade(land, holder):
            verb = "guards" if holder == ship.seat else "blockades"
            return f"{ship.name} {verb} {state.name(land)}.{arrives}"


def preview(planner: Planner, ship: Ship, task: Task) -> str:
    """Return what would come of giving her that task."""
    state, forecast = planner.state, planner.forecast(ship, task)
    due = when(state, forecast.turns) if forecast else ""
    arrives = f" She arrives {due}." if forecast and forecast.track[1:] else ""
    match task:
        case Voyage():
            return f"Sail {_bearing(state, task)}.{arrives}"
        case Ferry(island):
            coins = counted(state.piles[island], "coin")
            return f"Ferry gold from {state.name(island)}, which has {coins}.{arrives}"
        case Transport(goal=goal):
            landing = f"Land {counted(aboard(ship), 'army')} in {state.name(goal)} {due}"
            return f"{landing.strip()}.{_odds(state, aboard(ship), goal)}"
        case Hunt(foe):
            return f"Hunt {state.afloat[foe].name}, and fire on her every turn."
        case Escort(charge):
            return f"Escort {state.afloat[charge].name}, and fire on any enemy that comes near."
        case Blockade(land, holder) if holder == ship.seat:
            return f"Guard {state.name(land)}.{arrives}"
        case Blockade(land):
            return f"Blockade {state.name(land)}.{arrives}{_tax_at_stake(state, land)}"


def _tax_at_stake(state: State, land: int) -> str:
    holder = state.holders[land]
    if holder is None or not state.waters.options.blockade:
        return ""
    if land != state.harbour(holder):
        return " It is not a harbour, so there is no tax to take."
    guard = sum(s.masts for s in blockades.ships_off(state, land) if state.allied(s.seat, holder))
    tax = rounds.income(state, holder)
    return f" With {counted(guard + 1, 'mast')} there, you take its {tax} gold a turn."


def _odds(state: State, force: int, goal: int) -> str:
    if not state.is_enemy(state.turn.seat, goal):
        return ""
    return f" As it is held now: {words.chance(state, force, goal)} to take it."


def expedition(state: State, orders: StandingOrders, plan: Expedition, wanted: int) -> str:
    """Return who would carry the armies, when they would land, and their odds."""
    first, *others = (state.afloat[ship] for ship in plan.tasks)
    ships = f"{len(plan.tasks)} ships carry" if others else f"{first.name} carries"
    load = counted(wanted, "army") if plan.armies == wanted else f"only {plan.armies} of {wanted}"
    port = f" from {state.name(plan.march.goal)}" if plan.march else ""
    lands = f"{ships} {load}{port}, to land {when(state, plan.turns)}."
    busy = sum(ship in orders.tasks for ship in plan.tasks)
    leaves = (" That ends other orders." if others else " That ends her task.") * bool(busy)
    return f"{lands}{_odds(state, plan.force, plan.goal)}{leaves}"
