"""Lists the player's ships on the panel, each with her task and the round in which it is done."""

from functools import partial

from pygame import FRect

from game.client.modes.conquest.input.turn_controller import TurnController
from game.client.modes.conquest.panels import task_text, words
from game.client.modes.conquest.panels.commands import Commands
from game.client.modes.naval import ship_card
from game.client.modes.naval import words as sea_words
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, INK, PAPER, RED, WOOD, Face
from game.rules.naval.ships import Ship

_TABS, _ROW = 31, 25  # heights


class FleetList:
    """Shares the foot of the panel with the log, and remembers which of the two is on show."""

    def __init__(self, turn_input: TurnController, commands: Commands) -> None:
        self._turn_input, self._commands = turn_input, commands
        self._open = True
        self._first = 0
        self._followed: int | None = None  # the ship that was selected at the last layout

    def build_ui(self, ui: Layout, page: Column) -> None:
        state, orders = self._turn_input.state, self._turn_input.orders
        ships, seat = state.fleet(state.turn.seat), state.turn.seat
        tabs = page.take(_TABS, gap=2)
        room = max(1, int(page.rest.height // _ROW))
        self._turn_to_selected(ships, room)
        shown = ships[self._first :][:room] if self._open else []
        paged = self._open and len(ships) > room
        label = f"Fleet {self._first + 1}-{self._first + len(shown)} »" if paged else "Fleet"
        fleet, log, recap, fire = split(tabs, 1.75 if paged else 1, 0.85, 1.1, 2.2, gap=3)
        for box, name, chosen, press in (
            (fleet, label, self._open, partial(self._show_fleet, room)),
            (log, "Log", not self._open, partial(setattr, self, "_open", False)),
        ):
            ui.button(box, name, press, colour=BLUE if chosen else WOOD, size=16).chosen = chosen
        ui.button(recap, "Recap", self._commands.open_recap, size=16)
        at_will = "Auto-fire: on" if orders.fires_at_will(seat) else "Auto-fire: off"
        ui.button(fire, at_will, partial(orders.toggle_fire, seat), size=16)
        ui.tip(fire, "Whether your ships and forts take any shot at a ship as you end the turn.")
        for ship in shown:
            self._build_row(ui, page.take(_ROW), ship)

    def _show_fleet(self, room: int) -> None:
        """Show the list or, if it is on show already, its next page."""
        self._first, self._open = self._first + room * self._open, True

    def _turn_to_selected(self, ships: list[Ship], room: int) -> None:
        selected = self._turn_input.ship_input.selected
        if selected and selected.id != self._followed and selected in ships:
            self._first = ships.index(selected) // room * room
        self._followed = selected.id if selected else None
        self._first *= self._first < len(ships) and len(ships) > room

    def _build_row(self, ui: Layout, box: FRect, ship: Ship) -> None:
        turn_input, state = self._turn_input, self._turn_input.state
        task, done = turn_input.orders.tasks.get(ship.id), ship.id in state.turn.done
        chosen = ship == turn_input.ship_input.selected
        colour = ship_card.CHOSEN if chosen else ship_card.SPENT if done else PAPER
        ui.card(box, ship.name, partial(self._commands.click_listed, ship), colour)
        turns = task_text.turns_left(turn_input.planner, ship, task) if task else None
        name, duty = split(box.inflate(-14, -4).move(0, -1), 1, 1.75, gap=4)
        ui.text(name, ship.name, 16, Face.BOLD, align=LEFT, any_length=True)
        if turns is not None:
            duty, due = split(duty, 5, 1, gap=1)
            number = state.round + turns
            ui.text(due, f"R{number}" if number < 100 else str(number), 16, Face.BOLD, BLUE, RIGHT)
        if task:
            text, ink = task_text.label(state, ship, task), INK
            ui.tip(box, task_text.summary(turn_input.planner, ship, task))
        elif ship.id in state.drawing:
            text, ink = "Waits for her coins", FADED
            ui.tip(box, words.COINS_COME)
        else:
            text = sea_words.plight(state, ship).capitalize() or "No orders"
            ink = FADED if done else RED
        ui.text(duty, text, 16, Face.ITALIC, ink, LEFT, any_length=True)
