"""Lists what the panel's buttons can ask for. The scene supplies each one."""

from collections.abc import Callable
from typing import NamedTuple

from game.client.modes.conquest.input.intents import TurnIntent
from game.client.modes.naval.order_list import Offer
from game.rules.naval.ships import Ship


class Commands(NamedTuple):
    request: Callable[[TurnIntent], None]
    click_listed: Callable[[Ship], None]
    deselect: Callable[[], None]
    undo: Callable[[], None]
    next_unit: Callable[[], None]
    run_standing_orders: Callable[[], None]
    end_turn: Callable[[], None]
    enter_purchase_mode: Callable[[], None]
    open_recap: Callable[[], None]
    open_shipyard: Callable[[], None]
    open_hand: Callable[[], None]
    open_standings: Callable[[], None]
    open_truces: Callable[[], None]
    open_list: Callable[[str, list[Offer]], None]  # under that heading
