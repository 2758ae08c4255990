"""Defines what a click or a button can mean in Empires of Sail."""

from enum import Enum, auto
from typing import NamedTuple

from game.client.modes.conquest.orders.planner import Expedition
from game.client.modes.conquest.orders.tasks import March, Task
from game.client.modes.naval.ship_controller import Attack, Course, Refusal, Select
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.naval.actions import Action
from game.rules.naval.ships import Ship

Unit = Ship | int  # or a land, for its armies and fort


class SelectLand(int):
    """Asks for the land with this number to be selected."""


class BattlePlan(NamedTuple):
    """Describes a battle that the player is weighing up or fighting."""

    opening: LandAction  # an attack or an invasion
    keep: int  # of the armies that could fight, those that are not to be risked

    @property
    def target(self) -> int:
        return (self.opening.to if self.by_land else self.opening.land).number

    @property
    def by_land(self) -> bool:
        return self.opening.verb is LandVerb.ATTACK


class Fight(NamedTuple):
    """Rolls for the battle that is being weighed up."""

    to_the_end: bool


class Assign(NamedTuple):
    """Gives a ship a standing order, which she begins at once if she can."""

    ship: int
    task: Task


class Halt(NamedTuple):
    """Ends the standing orders of a ship or a land."""

    unit: Unit


class Repeat(NamedTuple):
    """Places or buys several armies."""

    action: LandAction
    times: int


class Pick(Enum):
    """Lists the orders for which a button asks the player to click a place on the map."""

    FERRY = auto()
    HUNT = auto()
    ESCORT = auto()
    BLOCKADE = auto()
    FORT = auto()


# None deselects.
Order = (
    Action | Course | Attack | Select | LandAction | SelectLand | BattlePlan | Fight | March
    | Expedition | Assign | Halt | Pick | None
)  # fmt: skip
TurnIntent = Order | Repeat | Refusal | list[Action | Attack]
