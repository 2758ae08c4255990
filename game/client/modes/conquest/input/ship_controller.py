"""Adapts ship input to a game with armies, where no ship is selected until one is clicked."""

from game.client.modes.naval.ship_controller import Attack, Course, Select, ShipInputController
from game.rules.naval.actions import Action
from game.rules.naval.ships import Ship


class ConquestShipController(ShipInputController):
    @property
    def selected(self) -> Ship | None:
        """Return the selected ship, which may have acted and still have armies to land."""
        sea = self.sea
        if busy := sea.questions[0] if sea.questions else sea.turn.order:
            return sea.afloat[busy.ship] if self.legal else None
        ship = None if self._chosen is None else sea.afloat.get(self._chosen)
        return ship if ship and ship.seat == sea.turn.seat and self.legal else None

    def start(self, intent: Action | Course | Attack | Select) -> Action | None:
        action = super().start(intent)
        self.courses.clear()  # the standing orders keep them
        return action
