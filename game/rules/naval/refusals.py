"""Explains to a player why an action at sea is not legal."""

from game.core.board import Terrain
from game.core.grid import Square
from game.core.wording import counted, slug
from game.rules.naval import choices, contact, gunnery, sailing
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import Ability, Length
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_FULL_ONLY = (
    Verb.RAM, Verb.BOARD, Verb.REPAIR, Verb.TOW, Verb.DROP, Verb.SCUTTLE, Verb.USE, Verb.LAND,
    Verb.EMBARK,
)  # fmt: skip
_REQUIREMENTS = {
    Verb.HOLD: "She has no further die to wait for.",
    Verb.RAM: "To ram, she must end a move pointing at an unprotected enemy on the next square.",
    Verb.BOARD: "She may board only the ship she has just rammed, if it has crew or coins to win.",
    Verb.EXPLORE: "To explore, she must be docked where there are coins, with room in her hold.",
    Verb.REPAIR: "She repairs a lost mast at home, or anywhere with a shipwright.",
    Verb.FREE: "She is neither pinned nor able to work out of sargasso.",
    Verb.DROP: "A tow is dropped before the tug's action.",
    Verb.SCUTTLE: "Only a derelict can be scuttled.",
    Verb.USE: "She has no such treasure that can be used now.",
    Verb.LAND: "Crew go ashore at home, before her action.",
    Verb.EMBARK: "Crew who wait at home come aboard there, before her action.",
    Verb.DONE: "She has nothing to do.",
}
_WITH_TARGET = (Verb.SAIL, Verb.FIRE, Verb.RAM, Verb.BOARD, Verb.TOW, Verb.LOOT, Verb.KILL)
_WITH_DETAIL = (Verb.FIRE, Verb.USE, Verb.LAND, Verb.EMBARK, Verb.LOSE, Verb.KILL)
_BEFORE_ALL_ELSE = (Verb.MOVE, Verb.REPAIR, Verb.FREE, Verb.SCUTTLE)
_BLOCKS = {Terrain.LAND: "Land", Terrain.BEACH: "A beach", Terrain.FOG: "Fog"}


def why_not(sea: Sea, action: Action) -> str:
    if bool(action.target) != (action.verb in _WITH_TARGET):
        return f"{action.verb.capitalize()} takes {'no' if action.target else 'a'} second square."
    if action.detail and action.verb not in _WITH_DETAIL:
        return f'{action.verb.capitalize()} takes no "{action.detail}".'
    if sea.questions:
        answers = ", ".join(map(str, choices.legal(sea)))
        return f"There is a choice to make for {sea.afloat[sea.questions[0].ship].name}: {answers}."
    ship, order = sea.on.get(action.ship) if action.ship else None, sea.turn.order
    if order and (not ship or ship.id != order.ship):
        return f"{sea.afloat[order.ship].name} must finish first."
    if action.verb is Verb.END:
        due = [ship for ship in sea.ready if choices.bound_to_leave(sea, ship)]
        return f"{due[0].name} must leave the island first." if due else "A turn ends with: end."
    if not ship:
        return "There is no ship there."
    return why_idle(sea, ship) or _why_not_this(sea, ship, action)


def why_idle(sea: Sea, ship: Ship) -> str | None:
    """Return why the ship can be given no order at all, or None."""
    if ship.seat != sea.turn.seat:
        return f"{ship.name} is not your ship."
    if ship.id in sea.drawing:
        return f"{ship.name} is ashore, and draws coins when this round ends."
    return f"{ship.name} can do no more this turn." if ship.id in sea.turn.done else None


def _why_not_this(sea: Sea, ship: Ship, action: Action) -> str:
    verb, other = action.verb, sea.on.get(action.target) if action.target else None
    if verb in _FULL_ONLY and not sea.options.full:
        return "That is for the full game, and not the quick start."
    order = sea.order_of(ship)
    if order and verb in _BEFORE_ALL_ELSE:
        return f"{ship.name} has begun her action for this turn."
    if verb is Verb.MOVE:
        return why_cannot_move(sea, ship) or "She cannot move now."
    if verb is Verb.HOLD and not order:
        return f"She must begin her move first: move {ship.square}."
    if verb is Verb.SAIL and action.target:
        return why_not_sail(sea, ship, action.target)
    if choices.bound_to_leave(sea, ship):
        return f"{ship.name} must leave the island."
    if verb is Verb.FIRE:
        if action.detail and Action(verb, action.ship, action.target) in choices.legal(sea):
            return "That gun cannot be fired alone. Leave out its number, to fire all that bear."
        return why_not_fire(sea, ship, other) if other else "There is no ship to fire on there."
    if verb is Verb.TOW and other:
        return contact.why_no_tow(sea, ship, other) or "She must be beside the derelict."
    if verb is Verb.EXPLORE and not sea.options.full:
        return "In the quick start she draws coins by herself, on the turn after she docks."
    if verb is Verb.EXPLORE and order:
        return "She has begun her action. Only an explorer lets her dock and explore in one."
    island = sea.island_of(ship)
    if verb is Verb.EXPLORE and island is not None and not sea.open_to(ship, island):
        return "Only the island's holder may draw its coins."
    if verb is Verb.EXPLORE and sea.tug_of(ship):
        return "A ship in tow cannot explore."
    for person in sea.ashore[ship.seat] if verb is Verb.EMBARK else ():
        cause = sea.why_not_join(ship, person)
        if cause and slug(person.name) == action.detail:
            return f"{ship.name}: {cause}."
    return _REQUIREMENTS.get(verb, "That cannot be done now.")


def why_cannot_move(sea: Sea, ship: Ship) -> str | None:
    """Return why the ship cannot sail anywhere, or None."""
    order = sea.order_of(ship)
    if order and order.dice:
        return None
    causes = (
        (order, "has finished moving"),
        (sea.tug_of(ship), "is in tow"),
        (not sailing.dice(ship), "is a derelict, and cannot move"),
        (ship.tangled, "is tangled in sargasso"),
        (ship.pinned is not None, "is pinned to the ship she rammed"),
        (not sailing.may_move(sea, ship), "is hemmed in"),
    )
    return next((f"{ship.name} {cause}." for holds, cause in causes if holds), None)


def why_no_berth(sea: Sea, ship: Ship, square: Square) -> str | None:
    """Return why no roll could take the ship to that square, or None."""
    if square not in sea.waters.lanes.water:
        return "Ships cannot sail on land. She docks on a beach."
    if sea.waters.island_at.get(square) in sea.closed_to(ship):
        return "Another player's home is closed to her."
    return None


def why_not_sail(sea: Sea, ship: Ship, to: Square) -> str:
    order, line = sea.order_of(ship), sea.waters.board.grid.line_to(ship.square, to)
    if cause := why_cannot_move(sea, ship) or why_no_berth(sea, ship, to):
        return cause
    if not order:
        return f"She must begin her move first: move {ship.square}."
    if order.left is not None and sea.waters.island_at.get(to) == order.left:
        return "The island she has just left is closed to her for this turn."
    if not line:
        return "She sails in a straight line with each die."
    if len(line) > order.roll:
        return f"This die takes her {counted(order.roll, 'square')} at most."
    if blocker := next((sea.on[square] for square in line if square in sea.on), None):
        return f"{blocker.name} is in the way."
    legs = sailing.Passage(sea, ship).within(ship.square, order.roll)
    beyond = next(square for square in line if square not in legs)
    last = line[max(0, line.index(beyond) - 1)]
    kind = sea.waters.board.terrain(last if beyond in sea.waters.lanes.water else beyond)
    return f"The {'beach' if kind is Terrain.SEA else kind.name.lower()} stops her short."


def why_not_fire(sea: Sea, ship: Ship, target: Ship) -> str:
    order, board = sea.order_of(ship), sea.waters.board
    line = board.grid.line_to(ship.square, target.square)
    between = [sea.on[s].name if s in sea.on else _BLOCKS.get(board.terrain(s)) for s in line[:-1]]
    blocker = next(filter(None, between), None)
    long_guns = any(gun.length is Length.L for gun in ship.guns.values())
    theirs, own = (_where_docked(sea, each) for each in (target, ship))
    causes = (
        (sea.allied(ship.seat, target.seat), "She does not fire on friends."),
        (not sea.hostile(ship.seat, target.seat), f"Your truce protects {target.name}."),
        (sea.shelters(target, target.square), f"{target.name} is safe while docked {theirs}."),
        (sea.in_fog(target), f"{target.name} is hidden in fog."),
        (not ship.guns, f"{ship.name} has no guns left."),
        (order and order.rammed is not None, "She cannot fire after ramming."),
        (order and not order.may_fire, "With no captain, she cannot both move and fire."),
        (sea.shelters(ship, ship.square), f"She cannot fire while docked {own}."),
        (sea.in_fog(ship), "She cannot fire from inside fog."),
        (not line, "Guns fire only straight or diagonally."),
        (len(line) > gunnery.longest_range(ship), f"{target.name} is out of range."),
        (blocker, f"{blocker} is in the line of fire."),
        (long_guns and target.has(Ability.LOW_HULL), f"L guns cannot fire on {target.name}."),
    )
    return next((cause for holds, cause in causes if holds), "No such gun of hers is left to bear.")


def _where_docked(sea: Sea, ship: Ship) -> str:
    if not (sea.options.full and sea.has_yard(ship)):
        return "at an island"
    return "at her own home" if sea.at_home(ship) else "under a fort"
