"""Words the line that says what to do next, or what a click would do."""

from math import ceil

from msgspec.structs import replace

from game.client.modes.naval import marking, next_step, words
from game.client.modes.naval.ship_controller import (
    Attack,
    Course,
    ShipInputController,
)
from game.client.play.ship_controller import Refusal, Select
from game.client.ui.log import Advice
from game.core.board import Terrain
from game.core.grid import Square
from game.core.wording import counted
from game.rules.naval import choices, contact, gunnery, refusals, routes, sailing
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import Ability
from game.rules.naval.sea import Sea, WhichMast, WillBoard
from game.rules.naval.ships import Ship


def advice(controller: ShipInputController, pointed: Square | None) -> Advice:
    sea, ship = controller.sea, controller.selected
    if not ship:
        return Advice("Every ship has had her turn.")
    if sea.questions:
        return Advice(question(sea, ship), urgent=True)
    return Advice(
        (pointed and describe_click(controller, ship, pointed)) or prompt(controller, ship)
    )


def hint(sea: Sea, action: Action, goal: str = "", *, secret: bool = False) -> str:
    if not action.ship:
        return "Hint: end the turn."
    label = words.label(sea, action, secret=secret)
    order_text = f"sail to {action.target}" if action.verb is Verb.SAIL else label
    if action.verb is Verb.MOVE:
        order_text = f"make for {goal}. Roll" if goal else "roll"
        order_text += ", and the hint will mark a square"
    return f"Hint for {sea.on[action.ship].name}: {order_text}."


def question(sea: Sea, ship: Ship) -> str:
    asked = sea.questions[0]
    if isinstance(asked, WhichMast):
        loss = counted(asked.masts, words.damage_words(ship).part)
        return f"{ship.name} loses {loss}. Choose which."
    foe = sea.afloat[asked.foe]
    if isinstance(asked, WillBoard):
        return words.meaning(sea, Action(Verb.BOARD, ship.square, foe.square))
    return f"{ship.name} has won the deck of {foe.name}. Choose the spoils."


def prompt(controller: ShipInputController, ship: Ship) -> str:
    sea, order = controller.sea, controller.sea.turn.order
    shot = " Or click a target to fire." if controller.shots() else ""
    if order and order.dice and not controller.arrived:
        more = ", and then roll again" * (len(order.dice) > 1)
        return f"Click a dot to sail up to {counted(order.roll, 'square')}{more}.{shot}"
    if order:
        verbs = dict.fromkeys(a.verb.value for a in controller.offers() if a.verb is not Verb.DONE)
        if not shot:
            verbs.pop("fire", None)
        elif "tow" not in verbs:
            then = " She may ram afterwards." if "ram" in verbs else ""
            return f"Click a target for {ship.name} to fire on, or press Done.{then}"
        if not verbs:
            return f"{ship.name} has arrived. Press Done."
        return f"{ship.name} may {' or '.join(verbs)}. Or press Done."
    if choices.bound_to_leave(sea, ship):
        return f"{ship.name} must leave the island. Click where she is to sail, or her home."
    if controller.offers(Verb.EXPLORE):
        when = "when the round ends" if sea.options.fair_shares else "here"
        return f"Press Explore, and {ship.name} draws coins {when}."
    if ship.derelict and controller.offers(Verb.REPAIR):
        return f"Press Repair, and {ship.name} steps a new mast."
    if controller.offers(Verb.FREE):
        return f"{ship.name} is {words.plight(sea, ship)}. Press Get free.{shot}"
    if cause := refusals.why_cannot_move(sea, ship):
        return f"{cause}{shot.replace('Or click', 'Click')}"
    if shot and controller.secret and any(person.face_down for person in ship.crew):
        return f"Click a target for {ship.name} to fire on, or a square to sail."
    if shot and not sea.has_captain(ship):
        return f"{ship.name} has no captain. Click a target to fire, or a square to sail."
    if ship.coins:
        return f"{ship.name} has coins aboard. Click her home to sail for it, or any square."
    enemies = any(sea.hostile(ship.seat, other.seat) for other in sea.ships)
    if enemies and ship.guns and sea.has_captain(ship):
        return f"Click an enemy for {ship.name} to attack, or an island or a square to sail for."
    first = "" if sea.options.steady_wind else ", or click her to roll first"
    return f"Click an island or a square for {ship.name} to sail for{first}."


def describe_click(controller: ShipInputController, ship: Ship, pointed: Square) -> str:
    sea, intent = controller.sea, controller.intent_at(pointed)
    match intent:
        case Action(Verb.SAIL):
            return f"Sail to {pointed}. {_describe_square(sea, ship, pointed)}"
        case Action():
            return words.meaning(sea, intent, secret=controller.secret)
        case Course(_, name) if controller.is_prize(pointed):
            return f"Sail alongside {name}, to take her in tow."
        case Course(goals, name):
            reach = routes.prospects(sea, ship)
            there = max(goals, key=lambda goal: reach.get(goal, 0))
            if there not in reach:
                squares = len(routes.track(sea, ship, goals)) - 1
                turns = max(2, ceil(squares / max(1, sailing.speed(sea, ship))))
                far = f"{counted(squares, 'square')}, or about {turns} turns"
                return f"Sail for {name}: {far}. Dice may bend her course."
            sure = "" if reach[there] > 0.995 else ", if the dice allow"
            return f"Sail to {name}{sure}. {_describe_square(sea, ship, there)}"
        case Attack(foe):
            target = sea.afloat[foe]
            if not (chance := controller.shot_chance(ship, target)):
                cause = _why_no_shot(sea, ship, target)
                return f"No shot at {target.name} this turn. {cause} A click only sails closer."
            closing = f"Close with {target.name}: {words.percent(chance)} to get a shot this turn."
            return closing + " Ram and Board are on the panel." * any(
                charge.foe == foe for charge in next_step.best_charges(controller)
            )
        case Select(number) if number != ship.id:
            finish = f"Finish with {ship.name}, and give" if sea.turn.order else "Give"
            return f"{finish} orders to {sea.afloat[number].name}."
        case Refusal(reason) if pointed in sea.on:
            return reason
        case list():
            return f"Click to choose: {' or '.join(action.verb for action in intent)}."
    return ""


def _why_no_shot(sea: Sea, ship: Ship, foe: Ship) -> str:
    """Return what stops a shot from the nearest square in range that the ship could sail to."""
    grid, reach = sea.waters.board.grid, gunnery.longest_range(ship)
    distances = {at: len(grid.line_to(at, foe.square)) for at in routes.prospects(sea, ship)}
    in_range = [at for at, distance in distances.items() if 0 < distance <= reach]
    if not in_range:
        return "She cannot get in range and in line."
    if any(routes.bears_from(sea, ship, foe, at) for at in in_range):
        return "She would have to dock or risk a hazard."
    return refusals.why_not_fire(
        *sea.supposing(ship, min(in_range, key=distances.__getitem__)), foe
    )


def charge_label(sea: Sea, charge: Attack) -> str:
    name = words.distinct_name(sea, sea.afloat[charge.foe])
    return f"Board {name}" if charge.verb is Verb.BOARD else f"Ram {name}"


def describe_charge(controller: ShipInputController, charge: Attack) -> str:
    """Describe closing to ram or to board, with the chance of getting there and the odds then."""
    ship, foe = controller.selected, controller.sea.afloat[charge.foe]
    assert ship
    reach = f"{words.percent(round(controller.ram_chance(foe), 6))} to reach {foe.name}."
    if charge.verb is Verb.RAM:
        order = controller.sea.order_of(ship)
        fires = ship.guns and (order.may_fire if order else controller.sea.has_captain(ship))
        return f"{reach} {words.ram_odds(ship, foe)}" + " She fires on the way." * bool(fires)
    pin = "" if ship.has(Ability.NIMBLE) or foe.derelict else " The ram pins you."
    return f"{reach} {words.boarding_odds(ship, foe)}{pin}"


def _describe_square(sea: Sea, ship: Ship, square: Square) -> str:
    """Describe what the ship would find on a square."""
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
    foe = heading is not None and sea.turn.order and contact.ram_target(sea, ship, square, heading)
    ram = f" She could ram {foe.name}." if foe else ""
    return (f"Her guns would bear on {shots[0][0].name}." if shots else "") + ram
