"""What is marked on the world at one moment, and where things are on it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.client.chart import signs
from game.client.conquest import words
from game.client.conquest.council import Council, Pick, Stage, Unit
from game.client.conquest.staff import Battle
from game.client.conquest.standing_orders import road
from game.client.conquest.world_view import Arrow, LandMarks
from game.client.naval import marking
from game.client.naval.helm import Course
from game.client.naval.marking import Marks
from game.client.ui.style import CREAM, GOLD
from game.core.events import Event
from game.core.grid import Square
from game.rules.conquest import forts, transport
from game.rules.conquest.choices import Choice
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.events import Bombarded, LandEvent, Levied, Recruited
from game.rules.conquest.state import Phase, State
from game.rules.naval import routes
from game.rules.naval.actions import Action
from game.rules.naval.events import Sailed, ShipEvent, TurnEnded
from game.rules.naval.ships import Ship


def square_of(state: State, unit: Unit) -> Square:
    return unit.square if isinstance(unit, Ship) else state.waters.lands[unit].heart


def squares_of(state: State, choice: Choice) -> list[Square]:
    if isinstance(choice, Action):
        return [square for square in (choice.ship, choice.target) if square]
    lands = (square_of(state, place.number) for place in (choice.land, choice.to) if place.slug)
    return [*filter(None, [choice.square]), *lands]


def scenes_of(state: State, events: Sequence[Event]) -> Iterator[Square]:
    """Where each is to be seen, as far as the end of the turn."""
    for event in events:
        if isinstance(event, TurnEnded):
            return
        if isinstance(event, Sailed | Bombarded):
            yield event.to if isinstance(event, Sailed) else event.mark
        elif isinstance(event, LandEvent) and not isinstance(event, Recruited | Levied):
            yield square_of(state, event.land)
        elif isinstance(event, ShipEvent) and event.ship in state.afloat:
            yield state.afloat[event.ship].square


def sea_marks(council: Council, pointed: Square | None, hint: Choice | None) -> Marks:
    state, staff, ship = council.state, council.staff, council.helm.selected
    marks = marking.for_onlookers(state, (), pointed)
    if ship and council.stage is Stage.SHIP:
        ashore = pointed and isinstance(council.desire(pointed), Decree | Battle | Pick | None)
        marks = marking.for_player(marks, council.helm, None if ashore else pointed)
        marks = marks._replace(covered=()) if pointed == ship.square else marks
        if not marks.track and isinstance(duty := council.orders.duty(state, ship), Course):
            marks = marks._replace(track=routes.track(state, ship, duty.goals))
    if pointed and (land := state.waters.land_at.get(pointed)) is not None:
        fort = state.holdings[land].fort
        lines = forts.sightlines(state, fort) if fort and fort.standing else ()
        marks = marks._replace(covered=[square for square, _ in lines], pointed=None)
    salvos = (d.square for d in staff.offers(Deed.SALVO) if d.land.number == staff.land)
    hinted = list(dict.fromkeys(squares_of(state, hint))) if hint else []
    duties = ((each, council.orders.duty(state, each)) for each in state.fleet(state.turn.seat))
    return marks._replace(
        wakes=[
            routes.track(state, each, duty.goals)
            for each, duty in (duties if council.stage is not Stage.WAITING else ())
            if isinstance(duty, Course)
        ],
        selected=ship.square if ship else next(iter(hinted), None),
        ready=[unit.square for unit in council.idle if isinstance(unit, Ship)],
        targets=[*marks.targets, *filter(None, salvos)],
        hint=(hinted[0], hinted[1]) if len(hinted) > 1 else None,
    )


def land_marks(council: Council, pointed: Square | None, hint: Choice | None) -> LandMarks:
    state, staff, stage = council.state, council.staff, council.stage
    lands, seat = state.waters.lands, state.turn.seat
    under = state.waters.land_at.get(pointed) if pointed else None
    beacons = [d.land.number for d in staff.offers(Deed.HARBOUR, Deed.PLACE)]
    if stage in (Stage.FREE, Stage.SHOPPING):
        beacons = [unit for unit in council.idle if isinstance(unit, int)]
    hinted = hint.land.number if isinstance(hint, Decree) and hint.land.slug else None
    arrows: list[Arrow] = []

    def along(origin: int, goal: int, colour: str) -> None:
        way = [lands[land].heart for land in (origin, *road(state, seat, origin, goal))]
        arrows.extend(Arrow(*pair, colour) for pair in pairwise(way))

    for march in council.orders.marches if stage is not Stage.WAITING else ():
        if march.seat == seat:
            along(march.at, march.goal, "#9fd0ec")
    if battle := staff.battle:
        ships = [] if battle.by_land else transport.force(state, battle.opening)
        starts = [ship.square for ship in ships] or [lands[battle.opening.land.number].heart]
        arrows += [Arrow(start, lands[battle.target].heart, signs.ALARM) for start in starts]
    elif stage is Stage.LAND and (origin := staff.land) is not None and state.spare(origin):
        for near in lands[origin].borders:
            if state.is_enemy(seat, near):
                odds = words.chance(state, staff.count, near)
                arrows.append(Arrow(lands[origin].heart, lands[near].heart, signs.ALARM, odds))
            elif state.holders[near] in (None, seat):
                arrows.append(Arrow(lands[origin].heart, lands[near].heart, CREAM))
        if under is not None:
            along(origin, under, GOLD)
    building = stage is Stage.LAND and state.phase is Phase.BUYING and staff.land is not None
    sites = (
        forts.sites(state.waters, staff.land)
        if building and staff.land is not None and not state.holdings[staff.land].fort
        else []
    )
    return LandMarks(under, staff.land, beacons, arrows, [site for site, _ in sites], hinted)
