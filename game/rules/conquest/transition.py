"""Builds the next state of Empires of Sail and its events while one action is applied."""

from msgspec.structs import replace

from game.rules.conquest.state import State
from game.rules.naval.transition import NavalTransition, with_item


class ConquestTransition(NavalTransition[State]):
    """Adds updates for the holdings and the campaign."""

    @property
    def seat(self) -> int:
        return self.state.turn.seat

    def update_holding(self, land: int, **fields: object) -> None:
        holdings = self.state.holdings
        self.update(holdings=with_item(holdings, land, replace(holdings[land], **fields)))

    def update_campaign(self, **fields: object) -> None:
        self.update(campaign=replace(self.state.campaign, **fields))

    def pay(self, land: int, gold: int) -> None:
        """Add gold to a land. A negative amount takes it away."""
        self.update_holding(land, gold=self.state.holdings[land].gold + gold)

    def station(self, land: int, armies: int, *, spent: bool = False) -> None:
        """Add armies to a land, or remove them if negative. `spent` ones cannot act this turn."""
        holding = self.state.holdings[land]
        self.update_holding(
            land, armies=holding.armies + armies, spent=holding.spent + armies * spent
        )
