"""Builds the buttons for the selected ship's orders."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect

from game.client.modes.naval import advice, next_step, words
from game.client.modes.naval.next_step import Step
from game.client.modes.naval.ship_controller import Attack, Course, Intent, ShipInputController
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE, WOOD
from game.rules.naval.actions import END, Action, Verb

_MAX_BUTTONS = 4  # the rest are in a list
_ROW_LETTERS = 37  # that fit across the panel, counting each button's rim
_RIM_LETTERS = 3
_LEADING = (Verb.MOVE, Verb.EXPLORE, Verb.LOOT, Verb.TOW, Verb.RAM, Verb.BOARD)
_TRAILING = (Verb.FREE, Verb.REPAIR, Verb.USE, Verb.DROP, Verb.DECLINE, Verb.LOSE, Verb.HOLD)


class OrderButtons:
    def __init__(
        self,
        controller: ShipInputController,
        act_on: Callable[[Intent], object],
        end: Callable[[], object],
    ) -> None:
        self.enter: Callable[[], object] | None = None  # presses the blue button
        self._controller, self._act_on, self._end = controller, act_on, end
        self._likeliest: Step | None = None
        self._placed: list[tuple[Rect, Step]] = []

    def step_at(self, pixel: tuple[int, int]) -> Step | None:
        """Return the order of the button at that pixel."""
        return next((step for box, step in self._placed if box.collidepoint(pixel)), None)

    def build_ui(self, ui: Layout, box: FRect, sail_in: Callable[[], object] | None = None) -> None:
        """Build the buttons. If `sail_in` is given, it has the blue one."""
        controller, page = self._controller, Column(box)
        self.enter, self._placed = None, []
        self._likeliest = None if sail_in else next_step.likeliest(controller)
        steps, row = self._steps_with_buttons(), page.take(38, gap=4)
        if sail_in:
            steps, self.enter = steps[:1], sail_in
            cell, row = split(row, 1, 1, gap=4)
            ui.button(cell, "Sail them in", sail_in, colour=BLUE, size=19, id="sail-in")
            ui.tip(cell, "Sail for the marked waters, turn after turn, until something happens.")
        elif steps and steps == controller.offers(Verb.HOLD):
            # It keeps clear of the middle of Roll, or a double click would waste the die.
            row = FRect(row.right - row.width * 0.35, row.top, row.width * 0.35, row.height)
        for step, cell in zip(steps, split(row, *map(self._width, steps), gap=4), strict=True):
            self._add(ui, cell, step)

        more, finish, end = split(page.rest, 1.1, 0.9, 1.1, gap=4)
        actions = [a for a in controller.offers() if a.verb not in (Verb.SAIL, Verb.DONE)]
        orders: list[Action | Attack] = [*controller.charges(), *actions]
        rest = [order for order in orders if order not in steps]
        label = "Kill crew…" if controller.offers(Verb.KILL) else "More…"
        ui.button(more, label, partial(self._act_on, rest) if rest else None, size=19)
        if rest:
            ui.tip(more, "Her other orders, each with its odds.")
        if done := controller.offers(Verb.DONE):
            self._add(ui, finish, done[0])
        else:
            ui.button(finish, "Done", None, size=19)
        over = END in controller.legal and not controller.pressing
        blue = over and not sail_in
        self.enter = self._end if blue else self.enter
        press = self._end if over or controller.ready else None
        ui.button(end, "End turn", press, colour=BLUE if blue else WOOD, size=19, id="end-turn")

    def _steps_with_buttons(self) -> list[Step]:
        """Return as many orders as fit in a row, which always has the likeliest."""
        controller = self._controller
        found: list[Step | None] = [
            *(action for verb in _LEADING for action in controller.offers(verb)[:1]),
            next_step.best_volley(controller),
            *controller.offers(Verb.KILL)[:1],
            next_step.course(controller),
            *next_step.best_charges(controller),
            *(action for verb in _TRAILING for action in controller.offers(verb)),
        ]
        steps = [step for step in found if step]
        likely = self._likeliest
        if isinstance(likely, Action) and likely not in steps and likely.verb is not Verb.DONE:
            steps = [likely, *(s for s in steps if self._label(s) != self._label(likely))]
        while steps[1:] and (steps[_MAX_BUTTONS:] or sum(map(self._width, steps)) > _ROW_LETTERS):
            steps.remove(next(step for step in reversed(steps) if step != likely))
        return steps

    def _width(self, step: Step) -> int:
        return len(self._label(step)) + _RIM_LETTERS

    def _label(self, step: Step) -> str:
        controller = self._controller
        if isinstance(step, Course):
            onward = (*controller.courses.values(), *controller.destinations.values())
            return "Sail on" if step in onward else "Go home"
        if isinstance(step, Attack):
            return step.verb.capitalize()
        return words.short_label(controller.sea, step)

    def tip(self, step: Step) -> str:
        """Return what the button for that order would do."""
        if isinstance(step, Course):
            return f"Sail for {step.name}, by the best way that the dice allow."
        if isinstance(step, Attack):
            return advice.describe_charge(self._controller, step)
        return words.meaning(self._controller.sea, step, secret=self._controller.secret)

    def _add(self, ui: Layout, box: FRect, step: Step) -> None:
        press = partial(self._act_on, step)
        self._placed.append((ui.pixels(box), step))
        likely = step == self._likeliest and bool(self._controller.pressing or self._asked)
        self.enter = press if likely else self.enter
        name = "sail-on" if isinstance(step, Course) else step.verb
        ui.button(box, self._label(step), press, colour=BLUE if likely else WOOD, size=19, id=name)

    @property
    def _asked(self) -> bool:
        sea = self._controller.sea
        return bool(sea.questions or sea.turn.order)
