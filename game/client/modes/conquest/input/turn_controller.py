"""Runs a player's turn: its stage, the orders that are given, and what follows by itself."""

from enum import Enum, auto

from game.client.modes.conquest.input.army_controller import ArmyInputController
from game.client.modes.conquest.input.intents import (
    Assign,
    BattlePlan,
    Fight,
    Halt,
    Order,
    Pick,
    SelectLand,
    Unit,
)
from game.client.modes.conquest.input.order_runner import OrderRunner
from game.client.modes.conquest.input.ship_controller import ConquestShipController
from game.client.modes.conquest.orders.planner import Expedition, Planner
from game.client.modes.conquest.orders.standing_orders import StandingOrders
from game.client.modes.conquest.orders.tasks import Hunt, March, Voyage
from game.client.modes.naval.ship_controller import Attack, Course, Select
from game.rules.conquest import cards, rounds, transport
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.conquest.state import Phase, State
from game.rules.naval.actions import END, Action, Verb
from game.rules.naval.ships import Ship

_SHIP_VERBS = (
    LandVerb.INVADE,
    LandVerb.UNLOAD,
    LandVerb.BOMBARD,
    LandVerb.SHELL,
    LandVerb.LOAD,
    LandVerb.MEND,
    LandVerb.CACHE,
    LandVerb.STOW,
)
_STEERING = (Verb.SAIL, Verb.HOLD, Verb.DONE)


class Stage(Enum):
    WAITING = auto()
    HOME = auto()
    MUSTER = auto()
    QUESTION = auto()
    OFFER = auto()  # of a truce, which must be answered
    SEND = auto()
    HARBOUR = auto()
    TRADE = auto()
    PLACE = auto()
    BATTLE = auto()
    PICK = auto()
    SHIP = auto()
    LAND = auto()
    SHOPPING = auto()
    FREE = auto()


class TurnController:
    def __init__(
        self, state: State, ship_input: ConquestShipController, orders: StandingOrders
    ) -> None:
        self.state, self.ship_input, self.orders = state, ship_input, orders
        self.planner = Planner(state, orders)
        self.army_input = ArmyInputController(state, orders, self.planner)
        self.runner = OrderRunner(ship_input, self.army_input, orders)
        self.shopping = True
        self.picking: Pick | None = None
        self.fort_kind = ""  # the slug of the named fort whose site is being picked
        self._finish_after = False  # a ship is to finish when she has sailed her course
        self._visited: set[tuple[bool, int]] = set()  # the units that have been selected this turn

    def sync(self, state: State, legal: list[Choice]) -> None:
        """Take the new state. `legal` is empty while the player waits."""
        if (state.turn.seat, state.round) != (self.state.turn.seat, self.state.round):
            self.cancel_pending()
            self.shopping, self._visited = True, set()
            self.ship_input.choose(None)
        self.state = state
        self.planner.sync(state)
        self.army_input.sync(state, legal)
        if legal and not state.campaign.detachment:
            self.orders.drop_stale(state)

    @property
    def stage(self) -> Stage:
        state, army_input = self.state, self.army_input
        if not (self.ship_input.legal or army_input.legal):
            return Stage.WAITING
        stages = (
            (state.phase is Phase.HOMES, Stage.HOME),
            (state.phase is Phase.MUSTER, Stage.MUSTER),
            (state.questions, Stage.QUESTION),
            (state.campaign.offer, Stage.OFFER),
            (state.campaign.detachment, Stage.SEND),
            (army_input.battle, Stage.BATTLE),
            (self.picking, Stage.PICK),
            (state.turn.order, Stage.SHIP),
            (rounds.needs_harbour(state), Stage.HARBOUR),
            (cards.must_trade(state), Stage.TRADE),
            (state.campaign.levies, Stage.PLACE),
            (self.ship_input.selected, Stage.SHIP),
            (army_input.land is not None, Stage.LAND),
            (self.shopping and state.phase is Phase.BUYING, Stage.SHOPPING),
        )
        return next((stage for holds, stage in stages if holds), Stage.FREE)

    @property
    def giving_orders(self) -> bool:
        """Return whether another unit can be selected, or the turn ended."""
        stages = (Stage.SHIP, Stage.LAND, Stage.FREE, Stage.SHOPPING, Stage.PICK, Stage.BATTLE)
        return self.stage in stages and not self.state.campaign.landing

    @property
    def builds(self) -> list[LandAction]:
        """Return the sites for the kind of fort that is being picked."""
        offers = self.army_input.offers(LandVerb.BUILD)
        return [build for build in offers if build.detail == self.fort_kind]

    def land_actions(self, ship: Ship) -> list[LandAction]:
        """Return the land actions that the ship has a part in, the likeliest first."""
        return [
            action
            for verb in _SHIP_VERBS
            for action in self.army_input.offers(verb)
            if (action.square == ship.square and verb is not LandVerb.INVADE)
            or (not action.square and ship in transport.invading_ships(self.state, action))
        ]

    def choose(self, unit: Unit | None) -> None:
        self.ship_input.choose(unit if isinstance(unit, Ship) else None)
        self.army_input.choose(int(unit) if isinstance(unit, int) else None)
        if unit is not None:
            self.shopping &= self.stage not in (Stage.SHIP, Stage.LAND)
            self._visited.add(_unit_key(unit))

    def start(self, intent: Order) -> Choice | None:
        """Begin an intent, and return its first action. `next_step` gives the rest."""
        state, army_input, ship = self.state, self.army_input, self.ship_input.selected
        if state.questions and isinstance(intent, Action):
            return intent  # an answer, after which whatever was under way goes on
        self.runner.stop()
        self.picking = None
        match intent:
            case None | SelectLand() | Select():
                done = self._done()
                self.choose(state.afloat[intent.ship] if isinstance(intent, Select) else intent)
                return done
            case Pick():
                kinds = [build.detail for build in army_input.offers(LandVerb.BUILD)]
                self.picking, self.fort_kind = intent, min(kinds, default="")
            case BattlePlan():
                army_input.weigh_up(intent)
            case Fight(to_the_end):
                return army_input.roll(fight_on=to_the_end)
            case March():
                return army_input.order_march(intent)
            case Expedition():
                return self._launch(intent)
            case Assign():
                return self._assign(intent)
            case Halt(unit) if isinstance(unit, Ship):
                self.orders.release(unit)
            case Halt(int(land)):
                self.orders.halt(land)
                army_input.choose(land)
            case LandAction(LandVerb.HARBOUR):
                army_input.choose(None)  # or the land's orders would hide the market
                return intent
            case LandAction():
                return intent
            case Action() | Course() | Attack() if ship:
                return self._steer(ship, intent)
        return None

    def _done(self) -> Action | None:
        """Return the action that finishes the ship in mid-action, if there is one."""
        return (
            next(iter(self.ship_input.offers(Verb.DONE)), None) if self.state.turn.order else None
        )

    def _steer(self, ship: Ship, intent: Action | Course | Attack) -> Choice | None:
        """Begin a ship's own order. Only a new course replaces her standing order."""
        if isinstance(intent, Course):
            self.orders.tasks[ship.id], order = Voyage(*intent), self.state.order_of(ship)
            if not (order.dice if order else self.ship_input.offers(Verb.MOVE)):
                return self.start(None)  # she sails next turn
        self._finish_after = isinstance(intent, Course | Attack)
        return self.ship_input.start(intent)

    def _assign(self, intent: Assign) -> Choice | None:
        """Give a ship her task. A hunter that sails now is left free to ram or board as well."""
        self.orders.tasks[intent.ship] = task = intent.task
        if isinstance(task, Hunt) and self.ship_input.offers(Verb.MOVE, Verb.SAIL):
            self._finish_after = True
            return self.ship_input.start(Attack(task.foe)) or self.next_step()
        self.runner.start([intent.ship])
        return self._done() or self.runner.next_action()

    def _launch(self, expedition: Expedition) -> Choice | None:
        self.army_input.take_over(expedition.origin, expedition.armies)
        march = self.army_input.order_march(expedition.march) if expedition.march else None
        self.orders.tasks.update(expedition.tasks)
        self.runner.start(expedition.tasks)
        return march or self.runner.next_action()

    def run_standing_orders(self) -> Choice | None:
        """Begin to carry out every standing order, and return the first action."""
        done, self.shopping = self.start(None), False
        self.runner.start()
        ship = self.ship_input.selected
        holds_fire = ship and not self.orders.fires_at_will(ship.seat)
        return done if holds_fire else self.runner.next_action()

    def next_step(self) -> Choice | None:
        if self.stage in (Stage.WAITING, Stage.QUESTION, Stage.OFFER):
            return None
        if step := self.ship_input.next_action() or self.army_input.next_step():
            return step
        ship, finishing, self._finish_after = self.ship_input.selected, self._finish_after, False
        if ship and finishing and not self._has_choices(ship):
            return self._done()
        return self.runner.next_action()

    def _has_choices(self, ship: Ship) -> bool:
        """Return whether a ship that has sailed could still do more than finish."""
        at_sea = any(action.verb not in _STEERING for action in self.ship_input.offers())
        return at_sea or bool(self.land_actions(ship))

    def deselect_finished_ship(self) -> None:
        """Deselect a ship that has just finished, unless she has business ashore."""
        ship = self.ship_input.selected
        if ship and ship.id in self.state.turn.done and not self._has_business_ashore(ship):
            self.ship_input.choose(None)

    def _has_business_ashore(self, ship: Ship) -> bool:
        verbs = (LandVerb.INVADE, LandVerb.UNLOAD, LandVerb.LOAD)
        return any(action.verb in verbs for action in self.land_actions(ship))

    def cancel_pending(self) -> None:
        self.army_input.cancel_pending()
        self.runner.stop()
        self.picking, self._finish_after = None, False

    @property
    def idle(self) -> list[Unit]:
        """Return the units that could act and have no orders."""
        state, army_input = self.state, self.army_input
        if END not in self.ship_input.legal and not (state.turn.order or state.campaign.detachment):
            return []
        ships = [ship for ship in state.fleet(state.turn.seat) if self._is_idle(ship)]
        lands = [land for land in state.held(state.turn.seat) if army_input.unassigned(land)]
        salvos = [] if self.orders.fires_at_will(state.turn.seat) else self.unfired_forts
        return [*ships, *dict.fromkeys([*salvos, *lands])]

    @property
    def unfired_forts(self) -> list[int]:
        """Return the lands whose forts have a shot."""
        return [*dict.fromkeys(a.land.number for a in self.army_input.offers(LandVerb.SALVO))]

    def _is_idle(self, ship: Ship) -> bool:
        state = self.state
        if ship.id in self.orders.tasks:
            return False
        landing = any(
            a.verb is LandVerb.INVADE or (a.verb is LandVerb.UNLOAD and not state.at_home(ship))
            for a in self.land_actions(ship)
        )
        able = ship.masts or Action(Verb.REPAIR, ship.square) in self.ship_input.legal
        return landing or bool(able and ship.id not in state.turn.done)

    @property
    def unvisited(self) -> list[Unit]:
        """Return the idle units that the player has not looked at this turn."""
        return [unit for unit in self.idle if _unit_key(unit) not in self._visited]

    def next_unit(self) -> Unit | None:
        """Return the idle unit that follows the selected one, going round and round."""
        idle, chosen = self.idle, self.ship_input.selected or self.army_input.land
        self.shopping = False
        if chosen is not None and chosen in idle:
            return idle[(idle.index(chosen) + 1) % len(idle)]
        return next(iter(self.unvisited or idle), None)


def _unit_key(unit: Unit) -> tuple[bool, int]:
    return (True, unit.id) if isinstance(unit, Ship) else (False, unit)
