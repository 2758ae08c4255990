"""Decides what is marked on the board."""

from collections.abc import Sequence
from typing import NamedTuple

from game.client.modes.naval import words
from game.client.modes.naval.ship_controller import Attack, Course, ShipInputController
from game.core.events import Event
from game.core.grid import Square
from game.rules.naval import danger, gunnery, routes, sailing
from game.rules.naval.actions import Action, Verb
from game.rules.naval.events import Sailed, TurnBegan
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

Line = tuple[Square, Square]

_THREAT_LINES = 3


class Marks(NamedTuple):
    wakes: Sequence[Sequence[Square]] = ()  # how others have sailed, or standing orders lead
    covered: Sequence[Square] = ()  # by the guns of the ship that is pointed at
    covered_by_foe: bool = True  # of the seat whose turn it is
    pointed: Square | None = None
    danger: Sequence[tuple[Square, float]] = ()  # next turn, from the enemy that is pointed at
    threats: Sequence[Line] = ()  # from the enemies that could hit her where she would be
    risk: tuple[Square, str] | None = None  # that square, and the chance of being hit on it
    cursor: Square | None = None
    ready: Sequence[Square] = ()
    selected: Square | None = None
    prospects: Sequence[tuple[Square, float]] = ()
    plain: Sequence[Square] = ()
    gunning: Sequence[Square] = ()  # she would have a shot from these
    risky: Sequence[Square] = ()
    track: Sequence[Square] = ()
    shots: Sequence[tuple[Line, str]] = ()  # with the chance to hit
    aimed: Sequence[Line] = ()  # the shots that a click would take, or make possible
    targets: Sequence[Square] = ()  # of her guns
    rams: Sequence[Square] = ()  # the ships that she can ram or board
    hint: Line | None = None


def for_onlookers(sea: Sea, events: Sequence[Event], pointed: Square | None) -> Marks:
    wakes, turns = [], 0
    for event in reversed(events):
        turns += isinstance(event, TurnBegan)
        if turns >= sea.options.players:
            break
        if turns and isinstance(event, Sailed):
            wakes.append((event.origin, event.to))
    ship, covered = sea.on.get(pointed) if pointed else None, []
    if ship and not sea.out_of_reach(ship):
        lines = gunnery.sightlines(sea, ship.square, gunnery.longest_range(ship))
        covered = [square for square, _ in lines]
    by_foe = not ship or sea.hostile(sea.turn.seat, ship.seat)
    return Marks(() if covered else wakes, covered, by_foe, pointed)


def for_player(marks: Marks, controller: ShipInputController, pointed: Square | None) -> Marks:
    """Add the selected ship's choices, and next turn's danger from or at what is pointed at."""
    sea, ship = controller.sea, controller.selected
    if not ship:
        return marks
    marks = _with_choices(marks, controller, ship, pointed)
    if pointed and (enemy := sea.on.get(pointed)) and sea.hostile(ship.seat, enemy.seat):
        posed = controller.threats.posed_by(enemy, ship)
        return marks._replace(danger=posed, covered=(), wakes=(), prospects=())
    if (end := destination(controller, pointed)) and (threats := controller.threats.at(ship, end)):
        lines = [(threat.enemy.square, end) for threat in threats[:_THREAT_LINES]]
        risk = end, words.percent(danger.chance_of_a_hit(threats))
        return marks._replace(threats=lines, risk=risk, wakes=())
    return marks


def for_button(marks: Marks, controller: ShipInputController, order: object) -> Marks:
    """Point out the ship that a button's order is aimed at."""
    sea, ship = controller.sea, controller.selected
    if ship and isinstance(order, Attack):
        target = sea.afloat[order.foe].square
        return marks._replace(rams=[target], aimed=[(ship.square, target)], shots=(), targets=())
    if isinstance(order, Action) and order.ship and order.target:
        return marks._replace(aimed=[(order.ship, order.target)])
    return marks


def destination(controller: ShipInputController, pointed: Square | None) -> Square | None:
    """Return where the selected ship would end this turn for a click there, if that is known."""
    sea, ship = controller.sea, controller.selected
    if not (ship and pointed) or sea.questions:
        return None
    if pointed == ship.square:
        return pointed
    intent = controller.intent_at(pointed)
    if isinstance(intent, Course):
        reach = routes.prospects(sea, ship)
        return max(filter(reach.__contains__, intent.goals), key=reach.__getitem__, default=None)
    return pointed if isinstance(intent, Action) and intent.verb is Verb.SAIL else None


def _with_choices(
    marks: Marks, controller: ShipInputController, ship: Ship, pointed: Square | None
) -> Marks:
    sea = controller.sea
    volleys = [action for action in controller.shots() if not action.detail]
    marks = marks._replace(
        ready=[] if sea.turn.order else [each.square for each in controller.ready],
        selected=ship.square,
        targets=[a.target for a in controller.shots() if a.target],
        rams=[a.target for a in controller.offers(Verb.RAM, Verb.BOARD) if a.target],
        shots=[
            _shot(ship.square, sea.on[a.target], words.volley_of(sea, a)[0])
            for a in volleys
            if a.target
        ],
    )
    if pointed in (*marks.targets, *marks.rams):  # a click attacks, so where she can go is moot
        shots = [(line, chance) for line, chance in marks.shots if line[1] == pointed]
        aimed = [line for line, _ in shots]
        return marks._replace(covered=(), wakes=(), ready=(), shots=shots, aimed=aimed)
    if pointed == ship.square:  # her own marks matter more
        marks = marks._replace(covered=())
    if controller.offers(Verb.MOVE):
        marks = marks._replace(prospects=list(routes.prospects(sea, ship).items()))
    if legs := [action.target for action in controller.offers(Verb.SAIL) if action.target]:
        passage = sailing.Passage(sea, ship)
        risky = [square for square in legs if passage.hazard(square)]
        gunning = [s for s in legs if s not in risky and shots_from(sea, ship, s)]
        plain = [square for square in legs if square not in (*risky, *gunning)]
        marks = marks._replace(plain=plain, gunning=gunning, risky=risky)
    return _preview_click(marks, controller, ship, pointed)


def _preview_click(
    marks: Marks, controller: ShipInputController, ship: Ship, pointed: Square | None
) -> Marks:
    """Add the marks that show what a click would lead to."""
    sea, intent = controller.sea, controller.intent_at(pointed) if pointed else None
    if isinstance(intent, Action) and intent.verb is Verb.SAIL and intent.target:
        track, there = [ship.square, intent.target], intent.target
    elif isinstance(intent, Course):
        track = routes.track(sea, ship, intent.goals)
        there = track[-1]
    elif not isinstance(intent, Attack) and (course := controller.courses.get(ship.id)):
        return marks._replace(track=routes.track(sea, ship, course.goals))
    else:
        return marks
    near = there in dict(marks.prospects) or sea.turn.order
    ahead = shots_from(sea, ship, there) if near else []
    if not (shots := [_shot(there, *each) for each in ahead]):
        return marks._replace(track=track)
    lines = [line for line, _ in shots]
    return marks._replace(track=track, shots=shots, aimed=lines, targets=[to for _, to in lines])


def shots_from(sea: Sea, ship: Ship, square: Square) -> list[tuple[Ship, gunnery.Volley]]:
    """Return what a ship could fire on if she ended her move on that square."""
    order = sea.order_of(ship)
    if not (order.may_fire if order else sea.has_captain(ship)):
        return []
    there, moved = sea.supposing(ship, square)
    found = gunnery.targets(there, moved)
    return [(target, gunnery.volley(there, moved, target, far)) for target, far in found]


def _shot(origin: Square, target: Ship, guns: gunnery.Volley) -> tuple[Line, str]:
    return (origin, target.square), words.percent(1 - gunnery.outcomes(guns)[0])
