"""Rates the actions that one ship could take now, each by the chance of winning after it."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from game.bots.naval.move import Move
from game.bots.skirmish.combat import Boarding
from game.bots.skirmish.evaluation import Evaluator
from game.bots.skirmish.order_plan import OrderPlan, may_fire_after_moving, nudged
from game.bots.skirmish.position import Position, Variations, chart_of
from game.bots.skirmish.weights import Style, Weights
from game.core.chance import Seeded
from game.core.grid import Square
from game.core.wording import slug
from game.rules.naval import choices, damage, gunnery, harbour, routes, sailing
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import TABLES, Ability
from game.rules.naval.ships import Ship, Shore
from game.rules.naval.transition import NavalTransition
from game.rules.skirmish import RULES
from game.rules.skirmish.state import State

Ratings = dict[Action, float]

_FREE = (Verb.TOW, Verb.DROP, Verb.USE)  # before its action, these cost a ship nothing
_FIGHTING = (Verb.FIRE, Verb.RAM, Verb.BOARD)
# These steps in log odds settle ties, in favour of doing something useful or else nothing.
_NUDGES = {
    Verb.MOVE: -0.0005, Verb.SAIL: -0.0005, Verb.FIRE: 0.004, Verb.EXPLORE: 0.02,
    Verb.REPAIR: 0.01, Verb.FREE: 0.01, Verb.USE: -0.001, Verb.DROP: -0.001, Verb.SCUTTLE: -0.01,
}  # fmt: skip
_KEPT_PLANS = 256


class ShipPolicy:
    """Rates actions for one seat. It keeps recent plans, since one serves a whole order."""

    def __init__(self, weights: Weights, style: Style, seat: int) -> None:
        self.evaluator, self._style = Evaluator(weights, style, seat), style
        self._plans: dict[object, OrderPlan] = {}

    def rate(self, state: State, actions: Sequence[Action]) -> Ratings:
        """Rate those of one ship's actions that are worth a thought. There is always one."""
        assert actions[0].ship
        ship, actions = state.on[actions[0].ship], self._wanted(state, actions)
        if state.questions:
            return self._rate_answers(state, ship, actions)
        ratings = self._rate_order(state, ship, actions)
        if change := next((a for a in actions if _is_good_crew_change(state, ship, a)), None):
            return {change: max(ratings.values())}
        for action in actions:
            if action.verb in _FREE and (action.verb is Verb.USE or not state.turn.order):
                ratings[action] = self._rate_free_action(state, ship, action)
        return ratings

    def destination(self, state: State, ship: Ship) -> int | None:
        """Return the island that the ship does best to make for, or None if it is after no gold."""
        plan = self._plan(state, ship, self._move(state, ship, moves=True))
        chart = chart_of(state)
        turns = chart.profile(state, ship).turns
        now, best = turns[:, chart.tables.index[ship.square]], turns[:, plan.resting.argmax()]
        ports = [island for island, pile in enumerate(state.piles) if pile and ship.room]
        ports += [state.homes[ship.seat]] * bool(ship.coins or ship.tow is not None)
        return min((p for p in ports if best[p] < now[p]), key=best.__getitem__, default=None)

    def _wanted(self, state: State, actions: Iterable[Action]) -> list[Action]:
        unwanted = set() if self._style.fights else set(_FIGHTING)
        aims = self.evaluator.aims(state)
        if not self._style.explores or (aims and not aims.gold):
            unwanted.add(Verb.EXPLORE)
        if aims:
            unwanted.add(Verb.SCUTTLE)  # it would rob an objective
        return [action for action in actions if action.verb not in unwanted]

    def _move(self, state: State, ship: Ship, moves: bool) -> Move:
        throws = [tuple(each) for each in routes.dice_odds(state, ship)] if moves else []
        wilds = () if self._style.explores else state.waters.wilds
        avoided = [beach for wild in wilds for beach in state.waters.islands[wild].beaches]
        return Move(chart_of(state).tables, state, ship, throws[: self._style.dice], avoided)

    def _plan(self, state: State, ship: Ship, move: Move) -> OrderPlan:
        """Return a plan for the order, which is the one made earlier if only the ship has moved."""
        order, lifted = (
            state.turn.order,
            replace(ship, square=Square(0, 0), heading=0, shore=Shore.NONE),
        )
        ships = tuple(lifted if other is ship else other for other in state.ships)
        rest = replace(state, ships=ships, turn=replace(state.turn, order=None))
        key = rest, may_fire_after_moving(state, ship), order.fired if order else ()
        plan = self._plans.get(key)
        if not (plan and (order or plan.state == state) and (plan.reached >= move.reached).all()):
            if len(self._plans) >= _KEPT_PLANS:
                self._plans.clear()
            plan = OrderPlan(self.evaluator, state, ship, move.reached, self._style.fights)
            self._plans[key] = plan
        return plan

    def _rate_order(self, state: State, ship: Ship, actions: Sequence[Action]) -> Ratings:
        verbs, order = {action.verb for action in actions}, state.turn.order
        moves = not verbs.isdisjoint((Verb.MOVE, Verb.SAIL, Verb.HOLD))
        move = self._move(state, ship, moves)
        plan, tables = self._plan(state, ship, move), chart_of(state).tables
        here = tables.index[ship.square]
        resting = float(plan.resting[here])
        if moves:
            stopping = plan.stopping.copy()
            if state.must_leave(ship):
                stopping[here] = 0
            sailed = move.values(stopping, plan.entering, plan.pointing)
        rams = (state.on[a.target].id for a in actions if a.verb is Verb.RAM and a.target)
        ram = next((plan.rams.get(foe, 0.0) for foe in rams), 0.0)

        ratings = {}
        for action in actions:
            other, value = state.on.get(action.target) if action.target else None, None
            match action.verb:
                case Verb.SAIL if action.target:
                    value = sailed.legs.get(action.target, 0.0)
                case Verb.MOVE:
                    value = sailed.whole
                case Verb.HOLD:
                    value = sailed.hold
                case Verb.DONE:
                    value = resting
                case Verb.FIRE if other:
                    value = _rate_shot(plan, here, other, action, actions)
                    value = value and value + max(0, ram)  # it may still ram afterwards
                case Verb.RAM:
                    value = resting + ram
                case Verb.BOARD if other:
                    value = resting + self._boarding_gain(state, ship, other)
                case Verb.TOW if other and order and other.id in plan.tows:
                    value = float(plan.tows[other.id][here])
                case Verb.EXPLORE if order:
                    value = float(plan.stopping[here])  # it may still fire afterwards
                case Verb.EXPLORE | Verb.REPAIR | Verb.FREE | Verb.SCUTTLE:
                    value = _rate_whole_action(plan, here, action.verb)
            if value is not None:
                ratings[action] = value + _NUDGES.get(action.verb, 0) * value * (1 - value)
        return ratings

    def _rate_free_action(self, state: State, ship: Ship, action: Action) -> float:
        after = RULES.apply(state, action, Seeded(0))[0]
        ship, order = after.afloat[ship.id], after.turn.order
        if after.ending or ship.id in after.turn.done:
            return self.evaluator.value(after)
        offered = choices.legal(after) if order else choices.opening_actions(after, ship)
        actions = self._wanted(after, offered)
        rated = self._rate_order(after, ship, actions).values()
        best = max(rated) if rated else self.evaluator.value(after)
        return float(nudged(best, _NUDGES.get(action.verb, 0)))

    def _rate_answers(self, state: State, ship: Ship, actions: Sequence[Action]) -> Ratings:
        if actions[0].verb is Verb.LOSE:  # the rules offer the poorest gun first
            return {actions[0]: 0.5}
        ratings = {}
        for action in actions:
            if action.verb is Verb.BOARD and action.target:
                gain = self._boarding_gain(state, ship, state.on[action.target])
                ratings[action] = self.evaluator.value(state) + gain
            else:
                ratings[action] = self.evaluator.value(RULES.apply(state, action, Seeded(0))[0])
        return ratings

    def _boarding_gain(self, state: State, ship: Ship, foe: Ship) -> float:
        variations = Variations(position := Position(state, ship))
        boarding = Boarding(variations, ship, foe, position.squares[[position.mover]])
        return boarding.gain(self.evaluator.values(variations))


def _rate_shot(
    plan: OrderPlan, here: int, target: Ship, action: Action, actions: Sequence[Action]
) -> float | None:
    """Rate either the whole volley or its surest gun, and return None for any other shot.

    Guns are fired singly where the later ones might do too much, or be wanted for another target.
    """
    shot = plan.shots.get(target.id)
    if not shot or here not in shot.volleys:
        return None
    column, guns = list(shot.volleys).index(here), shot.volleys[here]
    whole, careful = float(shot.whole[column]), float(shot.careful[column])
    others = any(each.verb is Verb.FIRE and each.target != action.target for each in actions)
    spare_guns = others and len(guns.aims) > guns.masts + guns.shields
    worth_a_hit = shot.first_hit[column] > plan.resting[here]
    if len(guns.aims) > 1 and worth_a_hit and (spare_guns or careful > nudged(whole, 0.01)):
        return careful if action.detail == str(guns.aims[0].mast + 1) else None
    return None if action.detail else whole


def _rate_whole_action(plan: OrderPlan, here: int, verb: Verb) -> float:
    ship, squares = plan.ship, chart_of(plan.state).tables.indexes([plan.ship.square])
    chance = 1.0
    if verb is Verb.SCUTTLE:
        if len(plan.state.ships) == 1:
            return 0.0
        chance = gunnery.chance_to_beat(TABLES.scuttle)
        value = plan.after_guessing(lambda tx: damage.sink(tx, tx.state.afloat[ship.id]))
    elif verb is Verb.FREE:
        chance = gunnery.chance_to_beat(sailing.untangle_beat(ship)) if ship.tangled else 1
        value = plan.after(lambda tx: tx.update_ship(ship, pinned=None, tangled=False), squares)[0]
    else:
        edit = harbour.repair if verb is Verb.REPAIR else _go_ashore
        value = plan.after(partial(edit, ship=ship), squares)[0]
    return float(chance * value + (1 - chance) * plan.resting[here])


def _go_ashore(tx: NavalTransition[State], ship: Ship) -> None:
    """Have the ship wait for its coins, so that its forecast share stands in for the draw."""
    tx.update_ship(ship, shore=Shore.ASHORE)
    tx.update(drawing=(*tx.state.drawing, ship.id))


def _is_good_crew_change(state: State, ship: Ship, action: Action) -> bool:
    """Return whether it lands an explorer with no gold left to find, or embarks a new skill."""
    if action.verb not in (Verb.LAND, Verb.EMBARK):
        return False
    crew = ship.crew if action.verb is Verb.LAND else state.ashore[ship.seat]
    person = next(each for each in crew if slug(each.name) == action.detail)
    useful = set(person.abilities) - (set() if any(state.piles) else {Ability.EXPLORER})
    if action.verb is Verb.LAND:
        return not useful
    return not useful <= ship.abilities and ship.room > 2
