"""The line that says what to do next, or what a click would do."""

from math import ceil

from msgspec.structs import replace

from game.client.naval import marking, words
from game.client.naval.helm import Attack, Course, Helm, Refusal, Select
from game.client.ui.log import Advice
from game.core.board import Terrain
from game.core.grid import Square
from game.core.wording import counted
from game.rules.naval import choices, contact, gunnery, refusals, routes, sailing
from game.rules.naval.actions import Action, Verb
from game.rules.naval.sea import Sea, WhichMast, WillBoard
from game.rules.naval.ships import Ship


def advice(helm: Helm, pointed: Square | None) -> Advice:
    sea, ship = helm.sea, helm.selected
    if not ship:
        return Advice("Every ship has had her turn.")
    if sea.questions:
        return Advice(question(sea, ship), urgent=True)
    return Advice((pointed and foresight(helm, ship, pointed)) or prompt(helm, ship))


def hint(sea: Sea, action: Action, goal: str = "") -> str:
    if not action.ship:
        return "Hint: end the turn."
    deed = f"sail to {action.target}" if action.verb is Verb.SAIL else words.label(sea, action)
    if action.verb is Verb.MOVE:
        deed = f"make for {goal}. Roll" if goal else "roll"
        deed += ", and the hint will mark a square"
    return f"Hint for {sea.on[action.ship].name}: {deed}."


def question(sea: Sea, ship: Ship) -> str:
    asked = sea.questions[0]
    if isinstance(asked, WhichMast):
        return f"{ship.name} loses {counted(asked.masts, 'mast')}. Choose which."
    foe = sea.afloat[asked.foe]
    if isinstance(asked, WillBoard):
        return words.meaning(sea, Action(Verb.BOARD, ship.square, foe.square))
    return f"{ship.name} has won the deck of {foe.name}. Choose the spoils."


def prompt(helm: Helm, ship: Ship) -> str:
    sea, order = helm.sea, helm.sea.turn.order
    shot = " Or click a target to fire." if helm.offers(Verb.FIRE) else ""
    if order and order.dice:
        more = ", and then roll again" * (len(order.dice) > 1)
        return f"Click a dot to sail up to {counted(order.roll, 'square')}{more}.{shot}"
    if order:
        deeds = dict.fromkeys(a.verb.value for a in helm.offers() if a.verb is not Verb.DONE)
        if "fire" in deeds:
            then = " She may ram afterwards." if "ram" in deeds else ""
            return f"Click a target for {ship.name} to fire on, or press Done.{then}"
        return f"{ship.name} may {' or '.join(deeds)}. Or press Done."
    if choices.bound_to_leave(sea, ship):
        return f"{ship.name} must leave the island. Click where she is to sail, or her home."
    if helm.offers(Verb.EXPLORE):
        return f"Press Explore, and {ship.name} draws coins here."
    if ship.derelict and helm.offers(Verb.REPAIR):
        return f"Press Repair, and {ship.name} steps a new mast."
    if helm.offers(Verb.FREE):
        return f"{ship.name} is {words.plight(sea, ship)}. Press Get free.{shot}"
    if cause := refusals.why_still(sea, ship):
        return f"{cause}{shot.replace('Or click', 'Click')}"
    if shot and not sea.has_captain(ship):
        return f"{ship.name} has no captain. Click a target to fire, or a square to sail."
    if ship.coins:
        return f"{ship.name} has coins aboard. Click her home to sail for it, or any square."
    first = "" if sea.options.steady_wind else ", or click her to roll first"
    return f"Click an island or a square for {ship.name} to sail for{first}."


def foresight(helm: Helm, ship: Ship, pointed: Square) -> str:
    sea, wish = helm.sea, helm.wish(pointed)
    match wish:
        case Action(Verb.SAIL):
            return f"Sail to {pointed}. {_waters(sea, ship, pointed)}"
        case Action():
            return words.meaning(sea, wish)
        case Course(goals, name):
            reach = routes.prospects(sea, ship)
            there = max(goals, key=lambda goal: reach.get(goal, 0))
            if there not in reach:
                squares = len(routes.track(sea, ship, goals)) - 1
                turns = max(2, ceil(squares / max(1, sailing.speed(sea, ship))))
                far = f"{counted(squares, 'square')}, or about {turns} turns"
                return f"Sail for {name}: {far}. Dice may bend her course."
            sure = "" if reach[there] > 0.995 else ", if the dice allow"
            return f"Sail to {name}{sure}. {_waters(sea, ship, there)}"
        case Attack(foe):
            return f"Close with {sea.afloat[foe].name}, and fire if her guns come to bear."
        case Select(number) if number != ship.id:
            finish = f"Finish with {ship.name}, and give" if sea.turn.order else "Give"
            return f"{finish} orders to {sea.afloat[number].name}."
        case Refusal(reason) if pointed in sea.on:
            return reason
        case list():
            return f"Click to choose: {' or '.join(action.verb for action in wish)}."
    return ""


def _waters(sea: Sea, ship: Ship, square: Square) -> str:
    """What she would find there."""
    island, hazard = sea.waters.island_at.get(square), sailing.Passage(sea, ship).hazard(square)
    if hazard:
        risk = words.percent(1 - gunnery.chance_to_beat(sailing.trial_beat(ship)))
        return f"{risk} to {'lose masts on the reef' if hazard is Terrain.REEF else 'be tangled'}."
    if sea.at_home(replace(ship, square=square)):
        return "She docks at home, and lands her coins." if ship.coins else "She docks at home."
    if island is not None:
        return "She docks there." if sea.piles[island] else "She docks, but has no coins to draw."
    if sea.waters.lanes.water[square] is Terrain.FOG:
        return "In fog she can neither fire nor be fired on."
    shots, heading = (
        marking.shots_from(sea, ship, square),
        sailing.heading_to(sea, ship.square, square),
    )
    foe = heading is not None and sea.turn.order and contact.ahead(sea, ship, square, heading)
    ram = f" She could ram {foe.name}." if foe else ""
    return (f"Her guns would bear on {shots[0][0].name}." if shots else "") + ram
