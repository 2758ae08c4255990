"""Picks the orders that deserve a button, and the one that a player most likely wants next."""

from game.client.modes.naval import words
from game.client.modes.naval.ship_controller import Attack, Course, ShipInputController
from game.rules.naval import contact, gunnery
from game.rules.naval.actions import Action, Verb
from game.rules.naval.sea import Sea

Step = Action | Attack | Course

_WORTH_A_BUTTON = 0.25  # the least chance of reaching an enemy; longer shots are in the list


def best_volley(controller: ShipInputController) -> Action | None:
    """Return the shot with all guns that should do most harm, or None if she has no shot."""

    def harm(action: Action) -> float:
        return gunnery.expected_harm(words.volley_of(controller.sea, action)[0])

    return max((a for a in controller.shots() if not a.detail), key=harm, default=None)


def best_charges(controller: ShipInputController) -> list[Attack]:
    """Return the surest way to close and ram, and the surest to close and board."""
    charges = [
        charge
        for charge in controller.charges()
        if controller.ram_chance(controller.sea.afloat[charge.foe]) >= _WORTH_A_BUTTON
        and not controller.offers(charge.verb)
    ]
    firsts = ([c for c in charges if c.verb is verb][:1] for verb in (Verb.RAM, Verb.BOARD))
    return [charge for first in firsts for charge in first]


def course(controller: ShipInputController) -> Course | None:
    """Return the course that she holds, or that a mission asks, or with coins that for home."""
    sea, ship = controller.sea, controller.selected
    if not (ship and controller.offers(Verb.MOVE, Verb.SAIL)):
        return None
    if held := controller.courses.get(ship.id):
        return held
    for id in (ship.id, ship.tow):
        if id in controller.destinations:
            return controller.destinations[id]
    home = controller.intent_at(sea.waters.islands[sea.homes[ship.seat]].square)
    return home if (ship.coins or ship.tow is not None) and isinstance(home, Course) else None


def likeliest(controller: ShipInputController) -> Step | None:
    """Return the order for Enter to give, or None if the next step is a click on the board."""
    sea, ship = controller.sea, controller.selected
    if not ship:
        return None
    offers = [
        action
        for action in controller.offers()
        if _is_promising(sea, action)
        and not (action.verb is Verb.RAM and controller.is_prize(action.target))
    ]

    def first(*verbs: Verb) -> Action | None:
        return next((action for verb in verbs for action in offers if action.verb is verb), None)

    if sea.questions:
        return next(iter(offers), None)
    volley = best_volley(controller)
    if not sea.turn.order:
        refit = first(Verb.REPAIR) if ship.derelict or sea.at_home(ship) else None
        business = first(Verb.EXPLORE, Verb.TOW) or refit
        at_a_hulk = volley and volley.target and sea.on[volley.target].derelict
        errand = course(controller) if at_a_hulk and controller.destinations else None
        moving = errand or volley or course(controller) or first(Verb.FREE, Verb.MOVE, Verb.REPAIR)
        return business or moving or first(Verb.DONE)
    step = first(Verb.TOW) or volley or first(Verb.EXPLORE, Verb.BOARD, Verb.RAM)
    return step or (course(controller) if controller.offers(Verb.SAIL) else first(Verb.DONE))


def _is_promising(sea: Sea, action: Action) -> bool:
    """Return False for a boarding against the odds, an idle ram, or a tow that wins nothing."""
    if not (action.ship and action.target in sea.on):
        return True
    ship, other = sea.on[action.ship], sea.on[action.target]
    wins, loses = contact.boarding_odds(ship, other)
    boards = contact.has_spoils(ship, other) and (
        wins >= loses or not contact.has_spoils(other, ship)
    )
    if action.verb is Verb.RAM:
        return boards or gunnery.chance_to_beat(contact.ram_beat(ship, other)) >= 0.5
    if action.verb is Verb.TOW:
        return other.seat != ship.seat or bool(other.coins)
    return boards or action.verb is not Verb.BOARD
