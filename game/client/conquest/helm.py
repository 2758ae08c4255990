"""The helm, where a player has armies too and no ship is chosen until one is picked."""

from game.client.naval.helm import Helm
from game.rules.naval.ships import Ship


class FleetHelm(Helm):
    @property
    def selected(self) -> Ship | None:
        """She may have had her action, and yet have armies to land or a course to be given."""
        sea = self.sea
        if busy := sea.questions[0] if sea.questions else sea.turn.order:
            return sea.afloat[busy.ship] if self.legal else None
        ship = None if self._chosen is None else sea.afloat.get(self._chosen)
        return ship if ship and ship.seat == sea.turn.seat and self.legal else None

    def choose(self, ship: Ship | None) -> None:
        self._chosen = ship.id if ship else None
