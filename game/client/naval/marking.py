"""What is marked on the chart at one moment."""

from collections.abc import Sequence
from typing import NamedTuple

from game.client.naval import words
from game.client.naval.helm import Attack, Course, Helm
from game.core.events import Event
from game.core.grid import Square
from game.rules.naval import gunnery, routes, sailing
from game.rules.naval.actions import Action, Verb
from game.rules.naval.events import Sailed, TurnBegan
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

Line = tuple[Square, Square]


class Marks(NamedTuple):
    wakes: Sequence[Sequence[Square]] = ()  # how others have sailed, or standing orders lead
    covered: Sequence[Square] = ()  # by the guns of the ship that is pointed at
    pointed: Square | None = None
    cursor: Square | None = None
    ready: Sequence[Square] = ()
    selected: Square | None = None
    prospects: Sequence[tuple[Square, float]] = ()
    plain: Sequence[Square] = ()
    gunning: Sequence[Square] = ()  # she would have a shot from these
    risky: Sequence[Square] = ()
    track: Sequence[Square] = ()
    shots: Sequence[tuple[Line, str]] = ()  # with the chance to hit
    targets: Sequence[Square] = ()
    hint: Line | None = None


def for_onlookers(sea: Sea, told: Sequence[Event], pointed: Square | None) -> Marks:
    wakes, turns = [], 0
    for event in reversed(told):
        turns += isinstance(event, TurnBegan)
        if turns >= sea.options.players:
            break
        if turns and isinstance(event, Sailed):
            wakes.append((event.origin, event.to))
    ship, covered = sea.on.get(pointed) if pointed else None, []
    if ship and not sea.out_of_reach(ship):
        lines = gunnery.sightlines(sea, ship.square, gunnery.longest_range(ship))
        covered = [square for square, _ in lines]
    return Marks(wakes, covered, pointed)


def for_player(marks: Marks, helm: Helm, pointed: Square | None) -> Marks:
    sea, ship = helm.sea, helm.selected
    if not ship:
        return marks
    volleys = [action for action in helm.offers(Verb.FIRE) if not action.detail]
    marks = marks._replace(
        ready=[each.square for each in helm.ready],
        selected=ship.square,
        targets=[a.target for a in helm.offers(Verb.FIRE, Verb.RAM, Verb.BOARD) if a.target],
        shots=[
            _shot(ship.square, sea.on[a.target], words.volley_of(sea, a)[0])
            for a in volleys
            if a.target
        ],
    )
    if pointed in (ship.square, *marks.targets):  # her own marks matter more
        marks = marks._replace(covered=())
    if helm.offers(Verb.MOVE):
        marks = marks._replace(prospects=list(routes.prospects(sea, ship).items()))
    if legs := [action.target for action in helm.offers(Verb.SAIL) if action.target]:
        passage = sailing.Passage(sea, ship)
        risky = [square for square in legs if passage.hazard(square)]
        gunning = [s for s in legs if s not in risky and shots_from(sea, ship, s)]
        plain = [square for square in legs if square not in (*risky, *gunning)]
        marks = marks._replace(plain=plain, gunning=gunning, risky=risky)
    return _foresee(marks, helm, ship, pointed)


def _foresee(marks: Marks, helm: Helm, ship: Ship, pointed: Square | None) -> Marks:
    """What a click would lead to."""
    sea, wish = helm.sea, helm.wish(pointed) if pointed else None
    if isinstance(wish, Action) and wish.verb is Verb.SAIL and wish.target:
        track, there = [ship.square, wish.target], wish.target
    elif isinstance(wish, Course):
        track = routes.track(sea, ship, wish.goals)
        there = track[-1]
    elif not isinstance(wish, Attack) and (course := helm.courses.get(ship.id)):
        return marks._replace(track=routes.track(sea, ship, course.goals))
    else:
        return marks
    near = there in dict(marks.prospects) or sea.turn.order
    ahead = shots_from(sea, ship, there) if near else []
    return marks._replace(track=track, shots=[_shot(there, *each) for each in ahead] or marks.shots)


def shots_from(sea: Sea, ship: Ship, square: Square) -> list[tuple[Ship, gunnery.Volley]]:
    """What she could fire on, were she to end her move there."""
    order = sea.order_of(ship)
    if not (order.may_fire if order else sea.has_captain(ship)):
        return []
    there, moved = sea.supposing(ship, square)
    found = gunnery.targets(there, moved)
    return [(target, gunnery.volley(there, moved, target, far)) for target, far in found]


def _shot(origin: Square, target: Ship, guns: gunnery.Volley) -> tuple[Line, str]:
    return (origin, target.square), words.percent(1 - gunnery.outcomes(guns)[0])
