"""Lists the legal actions at sea."""

from collections.abc import Iterator

from game.core.wording import slug
from game.rules.naval import contact, damage, gunnery, harbour, sailing, treasure
from game.rules.naval.actions import END, Action, Verb
from game.rules.naval.cards import Ability
from game.rules.naval.sea import Order, Question, Sea, WhichMast, WhichSpoils, WillBoard
from game.rules.naval.ships import Ship, Shore


def legal(sea: Sea) -> list[Action]:
    if sea.questions:
        return list(answers(sea, sea.questions[0]))
    if order := sea.turn.order:
        return list(continuing_actions(sea, sea.afloat[order.ship], order))
    ready = sea.ready
    actions = [action for ship in ready for action in opening_actions(sea, ship)]
    return actions if any(bound_to_leave(sea, ship) for ship in ready) else [*actions, END]


def bound_to_leave(sea: Sea, ship: Ship) -> bool:
    return sea.must_leave(ship) and sailing.may_move(sea, ship)


def answers(sea: Sea, question: Question) -> Iterator[Action]:
    """Yield the legal answers to a question, beginning with the one that most would give."""
    ship = sea.afloat[question.ship]
    match question:
        case WillBoard(_, foe):
            yield Action(Verb.BOARD, ship.square, sea.afloat[foe].square)
            yield Action(Verb.DECLINE, ship.square)
        case WhichSpoils(_, number):
            foe_ship = sea.afloat[number]
            if contact.coins_won(ship, foe_ship):
                yield Action(Verb.LOOT, ship.square, foe_ship.square)
            for person in sorted(dict.fromkeys(foe_ship.crew), key=lambda person: -person.cost):
                yield Action(Verb.KILL, ship.square, foe_ship.square, slug(person.name))
        case WhichMast(chooser=chooser):
            for mast in damage.expendable(ship)[:-1][:: 1 if chooser is None else -1]:
                yield Action(Verb.LOSE, ship.square, detail=str(mast + 1))


def opening_actions(sea: Sea, ship: Ship) -> Iterator[Action]:
    """Yield the ways for the ship to begin its action, and what it may do for free first."""
    at, moves = ship.square, sailing.may_move(sea, ship)
    free = [*_tows(sea, ship), *_treasure_uses(sea, ship), *_crew_changes(sea, ship)]
    if moves:
        yield Action(Verb.MOVE, at)
    if moves and sea.must_leave(ship):
        yield from free
        return
    actions = [*_shots(sea, ship), *free]
    for verb, allowed in (
        (Verb.EXPLORE, sea.options.full and treasure.may_draw(sea, ship) and not sea.tug_of(ship)),
        (Verb.REPAIR, harbour.may_repair(sea, ship)),
        (Verb.FREE, sailing.may_break_free(ship)),
        (Verb.SCUTTLE, sea.options.full and ship.derelict),
    ):
        if allowed:
            actions.append(Action(verb, at))
    yield from actions
    if moves or actions:
        yield Action(Verb.DONE, at)


def continuing_actions(sea: Sea, ship: Ship, order: Order) -> Iterator[Action]:
    """Yield the ways to continue the ship's action, in order: move, shoot, ram, board."""
    at = ship.square
    if order.dice:
        for square in sailing.Passage(sea, ship).within(at, order.roll):
            yield Action(Verb.SAIL, at, square)
    if len(order.dice) > 1:
        yield Action(Verb.HOLD, at)
    if order.dice and sea.must_leave(ship):
        return
    if order.may_fire and (shots := list(_shots(sea, ship))):
        yield from shots
        yield from _treasure_uses(sea, ship)
    if order.rammed is not None:
        if not order.boarded and contact.has_spoils(ship, rammed := sea.afloat[order.rammed]):
            yield Action(Verb.BOARD, at, rammed.square)
    elif order.sailed and (foe := contact.ram_target(sea, ship, at, ship.heading)):
        yield Action(Verb.RAM, at, foe.square)
    landed = order.sailed and ship.shore is not Shore.ASHORE and sea.options.full
    if landed and ship.has(Ability.EXPLORER) and treasure.may_draw(sea, ship):
        yield Action(Verb.EXPLORE, at)
    for derelict in contact.towable(sea, ship):
        yield Action(Verb.TOW, at, derelict.square)
    yield Action(Verb.DONE, at)


def _shots(sea: Sea, ship: Ship) -> Iterator[Action]:
    for target, distance in gunnery.targets(sea, ship):
        yield Action(Verb.FIRE, ship.square, target.square)
        aims = gunnery.volley(sea, ship, target, distance).aims
        for aim in aims if len(aims) > 1 else ():
            yield Action(Verb.FIRE, ship.square, target.square, str(aim.mast + 1))


def _tows(sea: Sea, ship: Ship) -> Iterator[Action]:
    for derelict in contact.towable(sea, ship):
        yield Action(Verb.TOW, ship.square, derelict.square)
    if ship.tow is not None:
        yield Action(Verb.DROP, ship.square)


def _treasure_uses(sea: Sea, ship: Ship) -> Iterator[Action]:
    for each in treasure.usable(sea, ship):
        yield Action(Verb.USE, ship.square, detail=slug(each.name))


def _crew_changes(sea: Sea, ship: Ship) -> Iterator[Action]:
    if sea.options.full and sea.at_home(ship):
        hands = [person for person in ship.crew if not person.passenger]
        for verb, people in ((Verb.LAND, hands), (Verb.EMBARK, harbour.recruits(sea, ship))):
            for person in dict.fromkeys(people):
                yield Action(verb, ship.square, detail=slug(person.name))
