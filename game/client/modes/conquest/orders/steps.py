"""Decides what a ship or a fort does next to carry out its standing order."""

from collections.abc import Collection
from typing import NamedTuple

from game.client.modes.conquest.orders import waypoints
from game.client.modes.conquest.orders.roads import landing_force, turns_to_march
from game.client.modes.conquest.orders.standing_orders import StandingOrders
from game.client.modes.conquest.orders.tasks import Blockade, Escort, Ferry, Hunt, Task, Transport
from game.client.modes.naval import words
from game.client.modes.naval.ship_controller import Attack, Course
from game.core.grid import Square
from game.rules.conquest import battles, forts, transport
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.conquest.state import State
from game.rules.naval import gunnery, routes
from game.rules.naval.actions import Action, Verb
from game.rules.naval.ships import Ship

_GOOD_ODDS = 0.6  # at which a landing is made unasked, even if the player was promised better
_FIGHTING = (Hunt, Escort, Blockade)  # tasks that fire even while the fleet holds its fire


class Send(NamedTuple):
    """Loads or lands that many armies."""

    action: LandAction
    armies: int


class Invade(NamedTuple):
    action: LandAction
    ask: bool  # the odds have fallen since the order was given, so the player must decide


Step = Action | Course | Attack | Send | Invade


def next_step(
    state: State, orders: StandingOrders, ship: Ship, legal: Collection[Choice]
) -> Step | None:
    """Return how the ship begins her part in this turn, or None if she has none or must wait."""
    task = orders.tasks.get(ship.id)
    if isinstance(task, Transport) and (ashore := _work_ashore(state, orders, ship, task, legal)):
        return ashore
    if ship.id in state.turn.done:
        return None
    shot = _shot(state, orders, ship, legal)
    if not task or ship.id in state.drawing:
        return shot
    if isinstance(task, Ferry) and (explore := _explore(state, ship, task, legal)):
        return explore
    if Action(Verb.MOVE, ship.square) not in legal:
        free = Action(Verb.FREE, ship.square)
        return free if free in legal and not (shot and isinstance(task, _FIGHTING)) else shot
    return _sail(state, ship, task, legal) or shot


def closing_step(
    state: State, orders: StandingOrders, ship: Ship, legal: Collection[Choice]
) -> Choice | None:
    """Return what a ship that has sailed does before she finishes, or None."""
    task = orders.tasks.get(ship.id)
    if isinstance(task, Ferry) and (explore := _explore(state, ship, task, legal)):
        return explore
    return _shot(state, orders, ship, legal)


def next_salvo(state: State, legal: Collection[Choice]) -> LandAction | None:
    """Return the shot from a fort that should do most harm, or None if no fort has one."""

    def harm(salvo: LandAction) -> float:
        assert salvo.square
        return gunnery.expected_harm(
            forts.targets(state, salvo.land.number)[state.on[salvo.square]]
        )

    salvos = (a for a in legal if isinstance(a, LandAction) and a.verb is LandVerb.SALVO)
    return max(salvos, key=harm, default=None)


def _shot(
    state: State, orders: StandingOrders, ship: Ship, legal: Collection[Choice]
) -> Action | None:
    if not (orders.fires_at_will(ship.seat) or isinstance(orders.tasks.get(ship.id), _FIGHTING)):
        return None
    volleys = (
        Action(Verb.FIRE, ship.square, foe.square) for foe, _ in gunnery.targets(state, ship)
    )
    return max(
        (volley for volley in volleys if volley in legal),
        key=lambda volley: gunnery.expected_harm(words.volley_of(state, volley)[0]),
        default=None,
    )


def _explore(state: State, ship: Ship, task: Ferry, legal: Collection[Choice]) -> Action | None:
    explore = Action(Verb.EXPLORE, ship.square)
    there = state.island_of(ship) == task.island and not ship.coins
    return explore if there and explore in legal else None


def _sail(state: State, ship: Ship, task: Task, legal: Collection[Choice]) -> Step | None:
    if isinstance(task, Hunt):
        fire = Action(Verb.FIRE, ship.square, state.afloat[task.foe].square)
        return fire if fire in legal and not state.has_captain(ship) else Attack(task.foe)
    if isinstance(task, Ferry) and not (ship.coins or state.open_to(ship, task.island)):
        return None
    goals = waypoints.goals(state, ship, task)
    if isinstance(task, Escort | Blockade) and (station := _best_station(state, ship, goals)):
        goals = (station,)
    return Course(goals, "") if goals and ship.square not in goals else None


def _best_station(state: State, ship: Ship, stations: Collection[Square]) -> Square | None:
    """Return the station in her reach that has the best shot, or None if none has a shot."""
    if not state.has_captain(ship):
        return None

    def harm(square: Square) -> float:
        there, moved = state.supposing(ship, square)
        volleys = (gunnery.volley(there, moved, *each) for each in gunnery.targets(there, moved))
        return max(map(gunnery.expected_harm, volleys), default=0)

    reach = routes.prospects(state, ship)
    worth = {at: chance * harm(at) for at, chance in reach.items() if at in stations}
    best = max(worth, key=worth.__getitem__, default=None)
    return best if best and worth[best] else None


def _work_ashore(
    state: State, orders: StandingOrders, ship: Ship, task: Transport, legal: Collection[Choice]
) -> Send | Invade | None:
    berth = state.island_of(ship)
    if task.port is not None:
        load = LandAction(LandVerb.LOAD, square=ship.square)
        ready = (
            berth == task.port and load in legal and not turns_to_muster(state, orders, ship, task)
        )
        most = min(armies_to_collect(state, task), transport.room_for_armies(state, ship))
        return Send(load, most) if ready and most > 0 else None
    if berth != task.goal or transport.why_no_landing(state, ship):
        return None
    if (unload := LandAction(LandVerb.UNLOAD, square=ship.square)) in legal:
        return Send(unload, transport.armies_able_to_land(state, ship))
    invasion = LandAction(LandVerb.INVADE, state.waters.lands[task.goal].place)
    if invasion not in legal or _awaits_consorts(state, orders, task):
        return None
    holding = state.holdings[task.goal]
    odds = battles.odds(landing_force(state, invasion), holding.armies, holding.walls).wins
    return Invade(invasion, ask=odds < min(task.odds, _GOOD_ODDS))


def armies_to_collect(state: State, task: Transport) -> int:
    assert task.port is not None
    return min(task.armies, state.holdings[task.port].armies - task.leave)


def turns_to_muster(state: State, orders: StandingOrders, ship: Ship, task: Transport) -> int:
    """Return in how many turns the armies that she is to collect will be able to go aboard."""
    assert task.port is not None
    marching = (
        turns_to_march(state, march) + 1 for march in orders.bound_for(ship.seat, task.port)
    )
    resting = state.spare(task.port) < armies_to_collect(state, task)
    return max([resting, *marching])


def consorts(orders: StandingOrders, task: Transport) -> dict[int, Transport]:
    """Return the tasks of all the ships that are to land together, by ship."""
    return {
        ship: other
        for ship, other in orders.tasks.items()
        if isinstance(other, Transport)
        and (other.flagship, other.goal) == (task.flagship, task.goal)
    }


def _awaits_consorts(state: State, orders: StandingOrders, task: Transport) -> bool:
    """Return whether another of the force has yet to arrive, and there is a beach left for her."""
    has_room = any(beach not in state.on for beach in state.waters.lands[task.goal].beaches)
    for number in consorts(orders, task):
        ship = state.afloat[number]
        docked = state.island_of(ship) == task.goal
        if transport.why_no_landing(state, ship) if docked else has_room:
            return True
    return False
