"""Works out what a click on the map would mean, without changing anything."""

from game.client.modes.conquest.input import picking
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
from game.client.modes.conquest.orders.tasks import Hunt
from game.client.modes.naval.ship_controller import Attack, Refusal, Select
from game.core.grid import Square
from game.core.wording import sentence
from game.rules.conquest import armies, cards, choices
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.state import aboard
from game.rules.naval.actions import Verb
from game.rules.naval.ships import Ship

_ON_THE_PANEL = (Stage.QUESTION, Stage.OFFER, Stage.SEND, Stage.TRADE, Stage.MUSTER)


def intent_at(turn_input: TurnController, square: Square) -> TurnIntent:
    state, stage, army_input = turn_input.state, turn_input.stage, turn_input.army_input
    land, selected = state.waters.island_near.get(square), turn_input.ship_input.selected
    if stage in (Stage.HOME, Stage.HARBOUR, Stage.PLACE):
        return _name_land(turn_input, LandVerb(stage.name.lower()), land)
    if army_input.battle and army_input.battle.target == state.waters.land_at.get(square):
        return Fight(to_the_end=True)
    if stage in _ON_THE_PANEL or state.campaign.landing:
        return Refusal("First make the choice on the panel.")
    if turn_input.picking is Pick.FORT:
        return picking.fort_at(state, turn_input.builds, square)
    if turn_input.picking and selected:
        return picking.intent_for_ship(state, turn_input.picking, selected, square)
    if stage is Stage.SHIP and selected:
        return _with_ship(turn_input, selected, square)
    if (ship := state.on.get(square)) and ship.seat == state.turn.seat:
        return Select(ship.id)
    origin = army_input.land
    if origin is not None and ship and state.holdings[origin].walls:
        place = state.waters.lands[origin].place
        return _checked(turn_input, LandAction(LandVerb.SALVO, place, square=square))
    return None if land is None else _on_land(turn_input, land)


def _on_land(turn_input: TurnController, land: int) -> TurnIntent:
    state, army_input = turn_input.state, turn_input.army_input
    origin, ours = army_input.land, state.holders[land] == state.turn.seat
    if origin is not None and origin != land and state.spare(origin):
        intent = army_input.intent_for(land)
        if isinstance(intent, Refusal):
            return SelectLand(land) if ours else army_input.battle_for(land) or intent
        # Whoever is weighing up an attack may look at another without sending the armies away.
        if isinstance(intent, BattlePlan) or not army_input.battle:
            return intent
    if ours:
        return SelectLand(land)
    if battle := army_input.battle_for(land):
        return battle
    if state.is_enemy(state.turn.seat, land):
        return Refusal(f"No army of yours can attack {state.name(land)} now. Choose who is to go.")
    cause = armies.why_no_entry(state, land)
    return Refusal(sentence(cause)) if cause else None


def _checked(turn_input: TurnController, action: LandAction) -> LandAction | Refusal:
    """Return the action if it is legal, or else the reason why not."""
    if action in turn_input.army_input.legal:
        return action
    return Refusal(choices.refusal(turn_input.state, action))


def _name_land(turn_input: TurnController, verb: LandVerb, land: int | None) -> TurnIntent:
    """Return what a click means while a home, a harbour or a place for free armies is asked for."""
    if land is None:
        return None
    state = turn_input.state
    action = _checked(turn_input, LandAction(verb, state.waters.lands[land].place))
    if isinstance(action, Refusal):
        return action
    if verb is LandVerb.PLACE:
        return Repeat(action, min(turn_input.army_input.count, cards.placeable(state, land)))
    return SelectLand(land)


def _with_ship(turn_input: TurnController, ship: Ship, square: Square) -> TurnIntent:
    state, ship_input = turn_input.state, turn_input.ship_input
    if other := state.on.get(square):
        return _on_ship(turn_input, ship, other)
    land = state.waters.land_at.get(square)
    intent = None if land is None else _on_coast(turn_input, ship, land)
    return ship_input.intent_at(square) if intent is None else intent


def _has_sailed(turn_input: TurnController, ship: Ship) -> bool:
    order = turn_input.state.order_of(ship)
    return not order.dice if order else ship.id in turn_input.state.turn.done


def _on_ship(turn_input: TurnController, ship: Ship, other: Ship) -> TurnIntent:
    state, ship_input = turn_input.state, turn_input.ship_input
    if other.id == ship.id:
        done = next(iter(ship_input.offers(Verb.DONE)), None)
        return done if state.turn.order else Select(ship.id)
    tows = any(action.target == other.square for action in ship_input.offers(Verb.TOW))
    if other.seat == ship.seat and not tows:
        return Select(other.id)
    intent = ship_input.intent_at(other.square)
    if not (isinstance(intent, Attack | Refusal) and state.hostile(ship.seat, other.seat)):
        return intent
    busy = ship.id in turn_input.orders.tasks
    if isinstance(intent, Attack) and busy and ship_input.shot_chance(ship, other):
        return intent  # a shot in passing, after which she goes on with her task
    return Assign(ship.id, Hunt(other.id)) if ship.masts else intent


def _on_coast(turn_input: TurnController, ship: Ship, land: int) -> TurnIntent:
    """Return what a click ashore means for a ship, or None if it is only to sail there."""
    state, berth = turn_input.state, turn_input.state.island_of(ship)
    enemy, ours = state.is_enemy(ship.seat, land), state.holders[land] == ship.seat
    may_sail = bool(turn_input.ship_input.offers(Verb.MOVE))
    for action in turn_input.land_actions(ship):
        if action.verb is LandVerb.INVADE and land == berth:
            return BattlePlan(action, 0)
        if action.verb is LandVerb.UNLOAD and land == berth:
            return action
        firing = action.verb in (LandVerb.BOMBARD, LandVerb.SHELL) and action.land.number == land
        if firing and not (aboard(ship) and may_sail):
            return action
    if ours and (land == berth or (_has_sailed(turn_input, ship) and not aboard(ship))):
        return SelectLand(land)
    if not (ship.masts and state.waters.lands[land].beaches):
        return None
    if aboard(ship) and (enemy or state.is_open(ship.seat, land)):
        return picking.assign(state, ship, turn_input.planner.landing(ship, land))
    if enemy and not (state.is_wild(land) and state.open_to(ship, land)):
        return picking.blockade(state, ship, land)
    return None
