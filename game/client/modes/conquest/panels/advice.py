"""Writes the line that says what to do next, or what a click would do."""

from game.client.modes.conquest.input.intents import (
    Assign,
    BattlePlan,
    Fight,
    Pick,
    Repeat,
    SelectLand,
    TurnIntent,
)
from game.client.modes.conquest.input.turn_controller import Stage, TurnController
from game.client.modes.conquest.orders.planner import Expedition
from game.client.modes.conquest.orders.roads import land_route
from game.client.modes.conquest.orders.tasks import Hunt, March, Voyage
from game.client.modes.conquest.panels import task_text, words
from game.client.modes.naval import advice as at_sea
from game.client.modes.naval.ship_controller import Course, Refusal, Select
from game.client.modes.naval.words import percent
from game.client.ui.log import Advice
from game.core.grid import Square
from game.core.wording import counted
from game.rules.conquest import blockades, transport
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import Detachment, Phase, aboard
from game.rules.naval import routes
from game.rules.naval.actions import Action, Verb
from game.rules.naval.ships import Ship

_EMPTIES = " The land that they leave is then no longer yours."
_PICKS = {
    Pick.FERRY: "Click a ringed island, and she will ferry its gold home.",
    Pick.HUNT: "Click the enemy ship that she is to hunt.",
    Pick.ESCORT: "Click the ship that she is to escort, on the chart or in the list.",
    Pick.BLOCKADE: "Click a ringed harbour, or any coast. At one of yours, she guards it.",
    Pick.FORT: "Click a ringed land, near the site you want. Point first, to see its range.",
}


def advice_for(turn_input: TurnController, pointed: Square | None, intent: TurnIntent) -> Advice:
    """Return the line for the panel. `intent` is what a click on `pointed` would mean."""
    stage, ship = turn_input.stage, turn_input.ship_input.selected
    if stage is Stage.QUESTION and ship:
        return Advice(at_sea.question(turn_input.state, ship), urgent=True)
    if offer := turn_input.state.campaign.offer:
        name = NUMBERS.seats[offer.to]
        return Advice(f"{name}, accept or refuse the truce. Its terms are above the chart.", True)
    choosing = stage in (Stage.SHIP, Stage.LAND, Stage.PICK, Stage.PLACE)
    previewed = pointed and (choosing or isinstance(intent, BattlePlan | Fight))
    preview = _click_preview(turn_input, pointed, intent) if pointed and previewed else ""
    return Advice(preview or _prompt(turn_input))


def _prompt(turn_input: TurnController) -> str:
    state, army_input, seat = turn_input.state, turn_input.army_input, turn_input.state.turn.seat
    match turn_input.stage:
        case Stage.HOME:
            return "Click a coast for your home. Stars mark good ones, and heaps mark wild islands."
        case Stage.MUSTER:
            return "Choose your first ships and armies."
        case Stage.SEND if detachment := state.campaign.detachment:
            return _send_prompt(turn_input, detachment)
        case Stage.HARBOUR:
            return "You have lost your harbour. Click a coast of yours to be the new one."
        case Stage.TRADE:
            return f"With {len(state.hands[seat])} cards you must trade a set."
        case Stage.PLACE:
            levies = state.campaign.levies
            where = "" if levies[0] is None else f" in {state.waters.continents[levies[0]].name}"
            return f"Click a ringed land{where} to place free armies: {len(levies)} to go."
        case Stage.BATTLE if battle := army_input.battle:
            return _battle_prompt(turn_input, battle)
        case Stage.PICK if turn_input.picking:
            return _PICKS[turn_input.picking]
        case Stage.SHIP if ship := turn_input.ship_input.selected:
            return _ship_prompt(turn_input, ship)
        case Stage.LAND if army_input.land is not None:
            return _land_prompt(turn_input, army_input.land)
        case Stage.SHOPPING if blockade := blockades.of(state, seat):
            return (
                f"{NUMBERS.seats[blockade.by]} takes your tax, until you have as many masts off "
                "your harbour. Buy first, and then give orders."
            )
        case Stage.SHOPPING if state.harbour(seat) is not None:
            return (
                "Buy first: the market closes with your first order. What you buy acts next turn."
            )
    if state.harbour(seat) is None and state.adrift[seat]:
        left = NUMBERS.turns_adrift - state.adrift[seat]
        return f"You have no harbour. Take a coast within {counted(left, 'turn')}, or you are out."
    if turn_input.idle:
        return "Click a ship or a land of yours to give it orders, or an enemy land to attack it."
    if turn_input.runner.due:
        return "End the turn, and your standing orders are carried out."
    return "Everyone has acted, or has orders. End the turn."


def _send_prompt(turn_input: TurnController, detachment: Detachment) -> str:
    state, army_input, origin = turn_input.state, turn_input.army_input, detachment.origin
    to = (
        state.afloat[detachment.ship or 0].name
        if detachment.to is None
        else state.name(detachment.to)
    )
    if origin is not None and army_input.count > army_input.free(origin):
        return f"How many go to {to}?{_EMPTIES}"
    return f"How many go to {to}? Press Go, or give your next order."


def _battle_prompt(turn_input: TurnController, battle: BattlePlan) -> str:
    state, seat = turn_input.state, turn_input.state.turn.seat
    if turn_input.army_input.force <= battle.keep:
        return "The limit you set is reached. Lower it to go on, or break off."
    at_stake = turn_input.army_input.force - battle.keep
    if at_stake == state.armies(seat) and not any(ship.masts for ship in state.fleet(seat)):
        return "These are your last forces. If they all fall, you are out."
    origin = state.holdings[battle.opening.land.number]
    if battle.by_land and at_stake == origin.armies and not origin.walls:
        return "All will fight. If none is left behind, the land they come from is no longer yours."
    if state.phase is Phase.BUYING and (gold := state.gold(seat)) >= ARMY.cost:
        return f"You have {gold} gold unspent, and the first roll closes the market."
    return "Press Fight on, or click the land again. The defender wins ties."


def _ship_prompt(turn_input: TurnController, ship: Ship) -> str:
    state, ship_input = turn_input.state, turn_input.ship_input
    verbs, berth = [each.verb for each in turn_input.land_actions(ship)], state.island_of(ship)
    if LandVerb.INVADE in verbs or (LandVerb.UNLOAD in verbs and not state.at_home(ship)):
        return f"{ship.name} can land her armies here."
    if state.turn.order and {LandVerb.BOMBARD, LandVerb.SHELL} & set(verbs):
        return f"{ship.name} may fire on the shore. Or press Done."
    if state.turn.order or ship.derelict:
        return at_sea.prompt(ship_input, ship)
    if task := turn_input.orders.tasks.get(ship.id):
        return task_text.summary(turn_input.planner, ship, task)
    if ship.id in state.drawing:
        return f"{ship.name} has sent boats ashore. {words.COINS_COME}"
    if ship.id in state.turn.done:
        if berth is not None and transport.armies_able_to_land(state, ship):
            return "A first landing on a coast takes her whole action, so it must wait a turn."
        return f"{ship.name} has had her action. An order that you give now begins next turn."
    if ship.coins or ship_input.offers(Verb.EXPLORE, Verb.FREE) or not ship_input.offers(Verb.MOVE):
        return at_sea.prompt(ship_input, ship)
    if aboard(ship):
        return f"Click the coast where {ship.name} is to land her armies."
    return "Click the sea to sail, an enemy ship to hunt her, or an enemy coast to blockade it."


def _land_prompt(turn_input: TurnController, land: int) -> str:
    state, army_input = turn_input.state, turn_input.army_input
    fort = " Click a marked ship to fire the fort." * (land in turn_input.unfired_forts)
    if not state.spare(land):
        return f"No army here can move this turn.{fort}"
    if (foe := army_input.threat_to_harbour) is not None:
        return f"If so many go, an attack from {state.name(foe)} could take your harbour."
    if not state.waters.lands[land].borders:
        return f"Click any coast, and ships will carry these armies there.{fort}"
    if (gold := state.holdings[land].gold) and land != state.harbour(state.turn.seat) and not fort:
        return f"The {gold} gold here is spent only at your harbour. March it there, or ship it."
    if army_input.count > army_input.free(land):
        return f"Click where they are to go. If all go, this land is no longer yours.{fort}"
    return f"Click a land to march to or attack, or a coast overseas to go by ship.{fort}"


def _click_preview(turn_input: TurnController, pointed: Square, intent: TurnIntent) -> str:
    """Return what a click on the square would do, or an empty string."""
    state, army_input, planner = turn_input.state, turn_input.army_input, turn_input.planner
    ship, ship_input = turn_input.ship_input.selected, turn_input.ship_input
    match intent:
        case LandAction() | Action(Verb.FIRE):
            return words.meaning(state, intent)
        case Repeat(action, times):
            return f"Place {counted(times, 'army')} in {state.name(action.land.number)}."
        case March():
            return _march_preview(turn_input, intent, state.waters.island_near[pointed])
        case Expedition():
            return task_text.expedition(state, turn_input.orders, intent, army_input.count)
        case BattlePlan(opening, keep) if intent.by_land:
            origin, target = opening.land.number, intent.target
            force, defenders = state.spare(origin) - keep, words.defenders(state, target)
            odds = words.chance(state, force, target)
            return f"{force} from {state.name(origin)} against {defenders}: {odds} to take it."
        case BattlePlan(opening):
            return words.meaning(state, opening)
        case Fight():
            return "Click to fight on, until the land falls or your limit is reached."
        case SelectLand():
            return f"Click to give orders to {state.name(intent)}." * (intent != army_input.land)
        case Select(number):
            return (
                ""
                if ship and ship.id == number
                else f"Click to give orders to {state.afloat[number].name}."
            )
        case Assign(_, Hunt(foe)) if ship:
            return _hunt_preview(turn_input, ship, state.afloat[foe])
        case Assign(_, task) if ship:
            return task_text.preview(planner, ship, task)
        case Course() if ship and not _arrives_now(turn_input, ship, intent):
            return task_text.preview(planner, ship, Voyage(*intent))
        case Refusal(reason) if not ship or turn_input.picking:
            return "" if turn_input.picking and pointed not in state.waters.land_at else reason
        case None:
            return ""
    return at_sea.describe_click(ship_input, ship, pointed) if ship else ""


def _arrives_now(turn_input: TurnController, ship: Ship, course: Course) -> bool:
    sails = turn_input.ship_input.offers(Verb.MOVE, Verb.SAIL)
    return bool(sails and routes.prospects(turn_input.state, ship).keys() & course.goals)


def _march_preview(turn_input: TurnController, march: March, clicked: int) -> str:
    state = turn_input.state
    turns = len(land_route(state, march.seat, march.at, march.goal)) - 1
    border = f", on the border of {state.name(clicked)}" * (clicked != march.goal)
    arrives = f" They arrive {task_text.when(state, turns, by_sea=False)}." * (turns > 0)
    empties = _EMPTIES * (march.armies > turn_input.army_input.free(march.at))
    return f"March {march.armies} to {state.name(march.goal)}{border}.{arrives}{empties}"


def _hunt_preview(turn_input: TurnController, ship: Ship, foe: Ship) -> str:
    state, ship_input = turn_input.state, turn_input.ship_input
    if not ship_input.offers(Verb.MOVE, Verb.SAIL):
        return f"Hunt {foe.name}, from next turn."
    if not state.has_captain(ship):
        return f"Hunt {foe.name}. With no captain, she sails into line now, and fires next turn."
    if state.out_of_reach(foe):
        return f"Hunt {foe.name}, who cannot be fired on where she lies now."
    if not (chance := ship_input.shot_chance(ship, foe)):
        return f"Hunt {foe.name}. There is no shot this turn, so she sails closer."
    shot = (
        "She sails for the shot, and fires." if chance == 1 else f"{percent(chance)} to get a shot."
    )
    return f"Hunt {foe.name}. {shot} {words.prize_money(state)}".strip()
