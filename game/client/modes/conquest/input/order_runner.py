"""Carries out standing orders, one action at a time."""

from collections.abc import Collection

from msgspec.structs import replace

from game.client.modes.conquest.input.army_controller import ArmyInputController
from game.client.modes.conquest.input.intents import BattlePlan
from game.client.modes.conquest.input.ship_controller import ConquestShipController
from game.client.modes.conquest.orders import steps
from game.client.modes.conquest.orders.standing_orders import StandingOrders
from game.client.modes.conquest.orders.steps import Invade, Send, Step
from game.client.modes.conquest.orders.tasks import Escort, Transport
from game.rules.conquest.choices import Choice
from game.rules.conquest.state import State
from game.rules.naval.actions import Verb
from game.rules.naval.ships import Ship


class OrderRunner:
    def __init__(
        self,
        ship_input: ConquestShipController,
        army_input: ArmyInputController,
        orders: StandingOrders,
    ) -> None:
        self._ship_input, self._army_input, self._orders = ship_input, army_input, orders
        self.running = False
        self._only: Collection[int] | None = None  # ships, when not every order is to be run

    @property
    def _state(self) -> State:
        return self._army_input.state

    @property
    def _legal(self) -> set[Choice]:
        return {*self._ship_input.legal, *self._army_input.legal}

    def start(self, only: Collection[int] | None = None) -> None:
        self.running, self._only = True, only

    def stop(self) -> None:
        self.running = False

    @property
    def due(self) -> int:
        """Return how many ships and marches have yet to follow their orders this turn."""
        ordered = [ship for ship, _ in self._ship_steps() if ship.id in self._orders.tasks]
        return len(ordered) + len(self._orders.due(self._state))

    def _ship_steps(self) -> list[tuple[Ship, Step]]:
        """Return what each ship is to do. Escorts follow their charges, and landings come last."""
        state, legal, tasks = self._state, self._legal, self._orders.tasks
        fleet = state.fleet(state.turn.seat)
        found = [
            (s, step) for s in fleet if (step := steps.next_step(state, self._orders, s, legal))
        ]
        return sorted(
            found, key=lambda each: (type(each[1]) is Invade, type(tasks.get(each[0].id)) is Escort)
        )

    def next_action(self) -> Choice | None:
        """Return the next action. Stop if there is none, or if the player must choose."""
        action = self._find_action() if self.running else None
        self.running = bool(action)
        return action

    def _find_action(self) -> Choice | None:
        state, orders, ship_input = self._state, self._orders, self._ship_input
        if order := state.turn.order:
            ship = state.afloat[order.ship]
            if closing := steps.closing_step(state, orders, ship, self._legal):
                return closing
            return None if ship_input.offers(Verb.FIRE) else ship_input.offers(Verb.DONE)[0]
        ship_input.choose(None)
        self._army_input.choose(None)
        if self._only is None:
            salvo = steps.next_salvo(state, self._army_input.legal)
            if salvo and orders.fires_at_will(state.turn.seat):
                return salvo
            if march := next(iter(orders.due(state)), None):
                return self._army_input.resume_march(march)
        for ship, step in self._ship_steps():
            if self._only is None or (ship.id in self._only and not self._follows_later(ship)):
                return self._begin(ship, step)
        return None

    def _follows_later(self, ship: Ship) -> bool:
        """Return whether she is an escort whose charge has yet to sail."""
        task = self._orders.tasks.get(ship.id)
        return isinstance(task, Escort) and task.charge not in self._state.turn.done

    def _begin(self, ship: Ship, step: Step) -> Choice | None:
        army_input, tasks = self._army_input, self._orders.tasks
        task = tasks.get(ship.id)
        self._ship_input.choose(ship)
        if isinstance(step, Send):
            assert isinstance(task, Transport)
            if task.port is not None:
                tasks[ship.id] = replace(task, port=None)
            return army_input.send(*step)
        if isinstance(step, Invade):
            assert isinstance(task, Transport)
            for consort in steps.consorts(self._orders, task):
                if self._state.island_of(self._state.afloat[consort]) == task.goal:
                    del tasks[consort]
            army_input.battle = BattlePlan(step.action, 0)
            return None if step.ask else army_input.roll(fight_on=True)
        return self._ship_input.start(step)
