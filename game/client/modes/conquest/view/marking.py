"""Decides what is marked on the world, and what the camera shows of it."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Vector2

from game.client.board import markers
from game.client.board.camera import middle, nearest
from game.client.board.camera_controller import Zoom
from game.client.modes.conquest.input import picking
from game.client.modes.conquest.input.intents import Assign, BattlePlan, Pick, TurnIntent, Unit
from game.client.modes.conquest.input.turn_controller import Stage, TurnController
from game.client.modes.conquest.orders.planner import Expedition
from game.client.modes.conquest.orders.roads import land_route
from game.client.modes.conquest.orders.tasks import Blockade, Escort, Hunt, March, Task, Transport
from game.client.modes.conquest.panels import task_text, words
from game.client.modes.conquest.view.world_view import Arrow, LandMarks
from game.client.modes.naval import marking
from game.client.modes.naval.marking import Marks
from game.client.modes.naval.ship_controller import Attack, Course
from game.client.play.camera_scene import Focus
from game.client.ui.style import CREAM, GOLD
from game.core.events import Event
from game.core.grid import Square
from game.rules.conquest import blockades, forts, market, transport
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.conquest.events import (
    Bombarded,
    Cached,
    FortFired,
    Fought,
    Landed,
    LandEvent,
    Levied,
    Loaded,
    Marched,
    Recruited,
    Stowed,
)
from game.rules.conquest.state import State
from game.rules.naval.actions import Action
from game.rules.naval.events import ShipEvent, TurnEnded
from game.rules.naval.ships import Ship

_ORDERED = "#9fd0ec"
_FRAMED = 3  # of the places that can be picked, the nearest that the camera shows


def square_of(state: State, unit: Unit) -> Square:
    return unit.square if isinstance(unit, Ship) else state.waters.lands[unit].heart


def squares_of(state: State, choice: Choice) -> list[Square]:
    if isinstance(choice, Action):
        return [square for square in (choice.ship, choice.target) if square]
    lands = (square_of(state, place.number) for place in (choice.land, choice.to) if place.slug)
    return [*filter(None, [choice.square]), *lands]


def land_focus(state: State, events: Sequence[Event]) -> Focus | None:
    """Return what the camera should show of an action that involves a land, or else None."""
    for event in events:
        if isinstance(event, TurnEnded):
            return Focus()  # what follows happens all over the world
        if isinstance(event, LandEvent) and not isinstance(event, Recruited | Levied):
            return _focus_on(state, event)
        if isinstance(event, ShipEvent):
            break
    return None


def _focus_on(state: State, event: LandEvent) -> Focus:
    heart, fort = square_of(state, event.land), state.holdings[event.land].fort
    ships: Sequence[int] = ()
    squares = [heart]
    match event:
        case Bombarded(ship=ship, mark=mark):
            ships, squares = [ship], [mark]
        case FortFired(target=target) if fort:
            ships, squares = [target], [fort.square]
        case Loaded(ship=ship) | Stowed(ship=ship) | Cached(ship=ship):
            ships = [ship]
        case Marched(origin=origin) | Fought(origin=int(origin)):
            squares.append(square_of(state, origin))
        case Landed() | Fought():
            ships = event.ships
    squares[:0] = (state.afloat[ship].square for ship in ships if ship in state.afloat)
    zoom = Zoom.CLOSE if ships else Zoom.PLAYERS
    return Focus([middle(square) for square in squares], zoom, wait=True)


def places_to_choose(turn_input: TurnController) -> list[Vector2]:
    """Return the places that a question or a battle is about, or else those round a chosen land."""
    state, army_input = turn_input.state, turn_input.army_input
    world, land = state.waters, army_input.land
    if turn_input.stage is Stage.SEND and (sent := state.campaign.detachment):
        ship = state.afloat.get(sent.ship) if sent.ship is not None else None
        ends = (ship if end is None else end for end in (sent.to, sent.origin))
        return [middle(square_of(state, end)) for end in ends if end is not None]
    if turn_input.stage is Stage.BATTLE and army_input.battle:
        return [middle(square) for square in squares_of(state, army_input.battle.opening)]
    if turn_input.stage is Stage.PICK:
        return _places_to_pick(turn_input)
    if land is None or turn_input.stage is not Stage.LAND:
        return []
    heart, borders = middle(world.lands[land].heart), set(world.lands[land].borders)
    places: dict[int, list[Vector2]] = {}
    for square, other in world.land_at.items():
        if other in borders:
            places.setdefault(other, []).append(nearest(world.board.grid, heart, middle(square)))
    return [heart, *(min(each, key=heart.distance_to) for each in places.values())]


def _places_to_pick(turn_input: TurnController) -> list[Vector2]:
    state, ship, pick = turn_input.state, turn_input.ship_input.selected, turn_input.picking
    if not (ship and pick) or pick is Pick.FORT:
        chosen = turn_input.army_input.land
        builds = (b for b in turn_input.builds if chosen in (None, b.land.number))
        return [middle(build.square) for build in builds if build.square]
    units: list[Unit] = [
        *picking.ships_for(state, pick, ship),
        *picking.lands_for(state, pick, ship),
    ]
    squares, gap = [square_of(state, unit) for unit in units], state.waters.board.grid.gap
    squares.sort(key=lambda square: gap(ship.square, square))
    return [middle(square) for square in (ship.square, *squares[:_FRAMED])]


def sea_marks(
    turn_input: TurnController, pointed: Square | None, intent: TurnIntent, hint: Choice | None
) -> Marks:
    """Return the marks on the water. `intent` is what a click on `pointed` would mean."""
    state, army_input = turn_input.state, turn_input.army_input
    ship, tasks = turn_input.ship_input.selected, turn_input.orders.tasks
    marks = marking.for_onlookers(state, (), pointed)
    if ship and turn_input.stage is Stage.SHIP:
        hunts = isinstance(intent, Assign) and isinstance(intent.task, Hunt)
        at_sea = hunts or isinstance(intent, Action | Attack | Course | list) or pointed in state.on
        marks = marking.for_player(marks, turn_input.ship_input, pointed if at_sea else None)
        marks = marks._replace(covered=()) if pointed == ship.square else marks
        if not marks.track and ship.id in tasks:
            marks = marks._replace(track=_track(turn_input, ship, tasks[ship.id]))
    if pointed and (land := state.waters.land_at.get(pointed)) is not None:
        fort = state.holdings[land].fort
        lines = forts.sightlines(state, fort) if fort and fort.standing else ()
        marks = marks._replace(covered=[square for square, _ in lines], pointed=None)
    salvos = (
        d.square for d in army_input.offers(LandVerb.SALVO) if d.land.number == army_input.land
    )
    hinted = list(dict.fromkeys(squares_of(state, hint))) if hint else []
    ordered = (
        [] if turn_input.stage in (Stage.WAITING, Stage.OFFER) else state.fleet(state.turn.seat)
    )
    marks = marks._replace(
        wakes=[_track(turn_input, each, tasks[each.id]) for each in ordered if each.id in tasks],
        selected=ship.square if ship else next(iter(hinted), None),
        ready=[unit.square for unit in turn_input.idle if isinstance(unit, Ship)],
        targets=[*marks.targets, *filter(None, salvos)],
        hint=(hinted[0], hinted[1]) if len(hinted) > 1 else None,
    )
    return _with_preview(marks, turn_input, intent)


def _with_preview(marks: Marks, turn_input: TurnController, intent: TurnIntent) -> Marks:
    """Mark the ships that can be picked, and what a click would set in motion."""
    state, ship, pick = turn_input.state, turn_input.ship_input.selected, turn_input.picking
    if pick is Pick.FORT:
        marks = marks._replace(ready=[build.square for build in turn_input.builds if build.square])
    elif ship and pick:
        squares = [each.square for each in picking.ships_for(state, pick, ship)]
        hunting = pick is Pick.HUNT
        marks = marks._replace(targets=squares if hunting else (), ready=() if hunting else squares)
    match intent:
        case Assign(_, task) if ship:
            if isinstance(task, Blockade):
                zone = [(square, 1.0) for square in blockades.waters(state.waters, task.land)]
                marks = marks._replace(prospects=zone)
            return marks._replace(track=_track(turn_input, ship, task))
        case Expedition(tracks=[first, *others]):
            carriers = [state.afloat[number].square for number in intent.tasks]
            return marks._replace(track=first, wakes=others, ready=carriers)
        case LandAction(LandVerb.BUILD, square=site) if site:
            reach = forts.longest_range(market.fort_card(intent))
            covered = [s for line in forts.field_of_fire(state.waters, site, reach) for s in line]
            return marks._replace(covered=covered, covered_by_foe=False, selected=site)
    return marks


def _track(turn_input: TurnController, ship: Ship, task: Task) -> Sequence[Square]:
    if isinstance(task, Hunt | Escort):
        other = task.foe if isinstance(task, Hunt) else task.charge
        return ship.square, turn_input.state.afloat[other].square
    forecast = turn_input.planner.forecast(ship, task)
    return forecast.track if forecast else ()


def land_marks(
    turn_input: TurnController, pointed: Square | None, intent: TurnIntent, hint: Choice | None
) -> LandMarks:
    state, army_input, stage = turn_input.state, turn_input.army_input, turn_input.stage
    ship, pick = turn_input.ship_input.selected, turn_input.picking
    under = state.waters.land_at.get(pointed) if pointed else None
    beacons = [d.land.number for d in army_input.offers(LandVerb.HARBOUR, LandVerb.PLACE)]
    if stage in (Stage.FREE, Stage.SHOPPING):
        beacons = [unit for unit in turn_input.idle if isinstance(unit, int)]
    elif pick is Pick.FORT:
        beacons = [build.land.number for build in turn_input.builds]
    elif ship and pick:
        beacons = picking.lands_for(state, pick, ship)
    hinted = hint.land.number if isinstance(hint, LandAction) and hint.land.slug else None
    sites = [build.square for build in turn_input.builds if build.square and pick is Pick.FORT]
    arrows = [*_preview_arrows(turn_input, intent), *_choice_arrows(turn_input)]
    if stage not in (Stage.WAITING, Stage.OFFER):
        arrows[:0] = _order_arrows(turn_input)
    gold_last = sorted(arrows, key=lambda arrow: arrow.colour == GOLD)
    return LandMarks(under, army_input.land, beacons, gold_last, sites, hinted)


def _along(state: State, march: March, colour: str) -> list[Arrow]:
    way = (march.at, *land_route(state, march.seat, march.at, march.goal))
    return [Arrow(*pair, colour) for pair in pairwise(square_of(state, land) for land in way)]


def _landing_arrow(state: State, beach: Square, land: int, turns: int, colour: str) -> Arrow:
    return Arrow(beach, square_of(state, land), colour, task_text.short_when(state, turns))


def _order_arrows(turn_input: TurnController) -> list[Arrow]:
    """Return the marches that are under way, and the landings with the round of each."""
    state, orders, planner = turn_input.state, turn_input.orders, turn_input.planner
    ours = (march for march in orders.marches if march.seat == state.turn.seat)
    arrows, landings = [a for march in ours for a in _along(state, march, _ORDERED)], {}
    for ship in state.fleet(state.turn.seat):
        task = orders.tasks.get(ship.id)
        if isinstance(task, Transport) and (turns := planner.landing_turns(task)) is not None:
            beach = _track(turn_input, ship, task)[-1]
            landings[task.goal] = _landing_arrow(state, beach, task.goal, turns, _ORDERED)
    return [*arrows, *landings.values()]


def _choice_arrows(turn_input: TurnController) -> list[Arrow]:
    """Return the battle that is being weighed up, or where the selected land's armies can go."""
    state, army_input, seat = turn_input.state, turn_input.army_input, turn_input.state.turn.seat
    if battle := army_input.battle:
        return _battle_arrows(state, battle)
    origin, arrows = army_input.land, []
    if turn_input.stage is Stage.LAND and origin is not None and state.spare(origin):
        for near in state.waters.lands[origin].borders:
            ends = square_of(state, origin), square_of(state, near)
            if state.is_enemy(seat, near):
                odds = words.chance(state, army_input.count, near)
                arrows.append(Arrow(*ends, markers.ALARM, odds))
            elif state.is_open(seat, near):
                arrows.append(Arrow(*ends, CREAM))
    return arrows


def _battle_arrows(state: State, battle: BattlePlan) -> list[Arrow]:
    ships = [] if battle.by_land else transport.invading_ships(state, battle.opening)
    starts = [ship.square for ship in ships] or [square_of(state, battle.opening.land.number)]
    return [Arrow(start, square_of(state, battle.target), markers.ALARM) for start in starts]


def _preview_arrows(turn_input: TurnController, intent: TurnIntent) -> list[Arrow]:
    state, ship = turn_input.state, turn_input.ship_input.selected
    match intent:
        case March():
            return _along(state, intent, GOLD)
        case BattlePlan() if turn_input.army_input.land != intent.opening.land.number:
            return _battle_arrows(state, intent)
        case Expedition(goal=goal, march=march, turns=turns, tracks=tracks):
            to_port = _along(state, march, GOLD) if march else []
            return [*to_port, _landing_arrow(state, tracks[0][-1], goal, turns, GOLD)]
        case Assign(_, Transport(goal) as task) if ship:
            if forecast := turn_input.planner.forecast(ship, task):
                return [_landing_arrow(state, forecast.track[-1], goal, forecast.turns, GOLD)]
    return []
