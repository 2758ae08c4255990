"""The line that says what to do next, or what a click would do."""

from game.client.conquest import words
from game.client.conquest.council import Council, Pick, Stage
from game.client.conquest.staff import Battle
from game.client.conquest.standing_orders import March, road
from game.client.naval import advice as at_sea
from game.client.naval.helm import Course, Refusal, Select
from game.client.ui.log import Advice
from game.core.grid import Square
from game.core.wording import counted
from game.rules.conquest import transport
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import Phase, aboard
from game.rules.naval.actions import Verb
from game.rules.naval.ships import Ship

_EMPTIES = " The land that they leave is then no longer yours."


def advice(council: Council, pointed: Square | None) -> Advice:
    stage, ship = council.stage, council.helm.selected
    if stage is Stage.QUESTION and ship:
        return Advice(at_sea.question(council.state, ship), urgent=True)
    looking = pointed and stage in (Stage.SHIP, Stage.LAND) and _foresight(council, pointed)
    return Advice(looking or _prompt(council))


def _prompt(council: Council) -> str:
    state, staff, seat = council.state, council.staff, council.state.turn.seat
    match council.stage:
        case Stage.HOME:
            return (
                "Click a coast for your home. Stars mark good ones, and heaps mark gold to fetch."
            )
        case Stage.MUSTER:
            return "Choose your first ships and armies."
        case Stage.SEND if going := state.campaign.detachment:
            empties = going.origin is not None and staff.count > staff.free(going.origin)
            to = state.afloat[going.ship or 0].name if going.to is None else state.name(going.to)
            return f"How many go to {to}?" + _EMPTIES * empties
        case Stage.HARBOUR:
            return "You have lost your harbour. Click a coast of yours to be the new one."
        case Stage.TRADE:
            return f"With {len(state.hands[seat])} cards you must trade a set."
        case Stage.PLACE:
            levies = state.campaign.levies
            where = "" if levies[0] is None else f" in {state.waters.continents[levies[0]].name}"
            return f"Click a ringed land{where} to place a free army: {len(levies)} to go."
        case Stage.BATTLE if staff.battle:
            if staff.force <= staff.battle.keep:
                return "The limit you set is reached. Lower it to go on, or break off."
            if state.phase is Phase.BUYING and (gold := state.gold(seat)) >= ARMY.cost:
                return f"You have {gold} gold unspent, and the first roll closes the market."
            return "The defender wins ties. Fight on rolls until you win, or reach the limit."
        case Stage.SHIP if ship := council.helm.selected:
            return _for_ship(council, ship)
        case Stage.LAND if staff.land is not None:
            return _for_land(council, staff.land)
        case Stage.SHOPPING if state.harbour(seat) is not None:
            return (
                "Buy first: the market closes with your first order. What you buy acts next turn."
            )
    if state.harbour(seat) is None and state.adrift[seat]:
        left = NUMBERS.turns_adrift - state.adrift[seat]
        return f"You have no harbour. Take a coast within {counted(left, 'turn')}, or you are out."
    if council.idle:
        return "Click a ship or a land of yours to give it orders. Drag the chart to look around."
    return "Carry out your standing orders." if council.due else "Nobody is waiting. End the turn."


def _for_ship(council: Council, ship: Ship) -> str:
    state, helm, deeds = council.state, council.helm, [d.verb for d in council.decrees(ship)]
    berth = state.island_of(ship)
    if Deed.INVADE in deeds or (Deed.UNLOAD in deeds and not state.at_home(ship)):
        return f"{ship.name} can land her armies here."
    if state.turn.order and {Deed.BOMBARD, Deed.SHELL} & set(deeds):
        return f"{ship.name} may fire on the shore. Or press Done."
    if ship.id in state.turn.done:
        if berth is not None and transport.fresh(state, ship):
            return "A first landing on a coast takes her whole action, so it must wait a turn."
        return f"{ship.name} has had her action. Click where she is to sail next turn."
    if summary := "" if state.turn.order else council.orders.summary(state, ship):
        return f"{ship.name} {summary}. A click gives her a new course."
    if aboard(ship) and helm.offers(Verb.MOVE) and not ship.coins:
        return f"Click the coast that {ship.name} is to carry her armies to."
    return at_sea.prompt(helm, ship)


def _for_land(council: Council, land: int) -> str:
    state, staff = council.state, council.staff
    fort = " Click a marked ship to fire the fort." * any(
        d.land.number == land for d in staff.offers(Deed.SALVO)
    )
    if not state.spare(land):
        return f"No army here can move this turn.{fort}"
    if not state.waters.lands[land].borders:
        return f"To leave, armies need a ship: dock one here, and press Load army.{fort}"
    if (gold := state.holdings[land].gold) and land != state.harbour(state.turn.seat) and not fort:
        return f"The {gold} gold here is spent only at your harbour. March it there, or ship it."
    if staff.count > staff.free(land):
        return f"Click where to march. If all go, this land is no longer yours.{fort}"
    return f"Click a land to march to, near or far, or an enemy to weigh up an attack.{fort}"


def _foresight(council: Council, pointed: Square) -> str:
    state, staff, ship = council.state, council.staff, council.helm.selected
    land = state.waters.island_near.get(pointed)
    match council.desire(pointed):
        case Decree() as decree:
            return words.meaning(state, decree)
        case March(seat, at, goal, armies):
            turns = len(road(state, seat, at, goal))
            far = f", which takes {turns} turns" * (turns > 1)
            return f"March {armies} to {state.name(goal)}{far}." + _EMPTIES * (
                armies > staff.free(at)
            )
        case Battle() as battle if battle.by_land:
            odds = words.chance(state, staff.count, battle.target)
            return (
                f"{staff.count} against {words.defenders(state, battle.target)}: {odds} to take it."
            )
        case Battle(opening):
            return words.meaning(state, opening)
        case Pick() as picked:
            return f"Click to give orders to {state.name(picked)}."
        case Select(number):
            return f"Click to give orders to {state.afloat[number].name}."
        case Course(_, name) if ship and ship.id in state.turn.done:
            return f"Sail for {name} next turn."
        case Course() if (
            ship and land is not None and state.is_enemy(ship.seat, land) and not aboard(ship)
        ):
            return "She would dock, and so could not bombard. To fire, stay off the coast."
        case Refusal(reason) if not ship:
            return reason
        case None:
            return ""
    return at_sea.foresight(council.helm, ship, pointed) if ship else ""
