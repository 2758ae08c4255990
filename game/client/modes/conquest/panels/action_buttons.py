"""Lays out the buttons for the stage that a player's turn is at."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect

from game.client.modes.conquest.input.intents import Pick
from game.client.modes.conquest.input.turn_controller import Stage, TurnController
from game.client.modes.conquest.orders.standing_orders import Watch
from game.client.modes.conquest.panels import army_rows, ship_rows, words
from game.client.modes.conquest.panels.button_rows import ButtonSpec, Dial, Row, Tabs, spec_for
from game.client.modes.conquest.panels.commands import Commands
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE, WOOD, Face
from game.core.match import AnyMatch
from game.rules.conquest.actions import LandVerb

_WATCH: dict[Watch, str] = {"all": "All", "mine": "Fights with me", "none": "None"}


class ActionButtons:
    """Lasts for one layout, and then says what is pointed at and what Enter presses."""

    def __init__(self, match: AnyMatch, turn_input: TurnController, commands: Commands) -> None:
        self.default: Callable[[], object] | None = None  # what Enter presses: the blue button
        self._match, self._commands, self._turn_input = match, commands, turn_input
        self._tips: list[tuple[Rect, str]] = []

    def tip_at(self, pixel: tuple[int, int]) -> str:
        return next((tip for box, tip in self._tips if box.collidepoint(pixel)), "")

    def build_turn(self, ui: Layout, box: FRect, *, offer_watch: bool) -> None:
        """Lay out the stage's buttons. With nothing selected, the watch choice may stand in."""
        page = Column(box)
        if offer_watch and self._turn_input.stage is Stage.FREE:
            self.build_watch_choice(ui, page)
        else:
            for row in [*self._rows(), [], []][:2]:
                cell = page.take(38, gap=3)
                if isinstance(row, Dial):
                    self._build_dial(ui, cell, row)
                elif isinstance(row, Tabs):
                    ui.choice(cell, *row)
                else:
                    self._build_buttons(ui, cell, row)
        self._build_buttons(ui, page.rest, self._turn_specs())

    def build_watch_choice(self, ui: Layout, page: Column) -> None:
        orders = self._turn_input.orders
        ui.text(page.take(36, gap=3), "Of the bots' turns, show:", 19, Face.ITALIC)
        ui.choice(page.take(38, gap=5), _WATCH, orders.watch, partial(setattr, orders, "watch"))

    def build_result(self, ui: Layout, box: FRect, press: Callable[[], None] | None) -> None:
        self._build_buttons(
            ui, box.inflate(0, -64), [ButtonSpec("Result and rematch", press, default=True)]
        )

    def _build_buttons(self, ui: Layout, box: FRect, specs: list[ButtonSpec]) -> None:
        for spec, cell in zip(specs, split(box, *(s.width for s in specs), gap=3), strict=True):
            self._tips.append((ui.pixels(cell), spec.tip if spec.press else ""))
            blue = spec.default and spec.press and not self.default
            self.default = spec.press if blue else self.default
            colour, named = BLUE if blue else WOOD, len(specs) == 1  # a lone one may name a land
            ui.button(cell, spec.label, spec.press, "", colour, 19, any_length=named, id=spec.id)

    def _build_dial(self, ui: Layout, box: FRect, dial: Dial) -> None:
        cells = [*split(box, 1, 1, 3.7, 1, 1, gap=3)]
        ui.text(cells.pop(2), dial.words.format(dial.value), 20, Face.BOLD)
        values = (dial.allowed[0], dial.value - 1, dial.value + 1, dial.allowed[-1])
        for label, value, cell in zip("«\N{MINUS SIGN}+»", values, cells, strict=True):
            possible = value != dial.value and value in dial.allowed
            ui.button(cell, label, partial(dial.set, value) if possible else None, size=22)

    def _rows(self) -> list[Row]:
        commands, turn_input = self._commands, self._turn_input
        state, army_input = turn_input.state, turn_input.army_input
        match turn_input.stage:
            case Stage.HOME | Stage.HARBOUR if army_input.land is not None:
                return [
                    [spec_for(state, commands, each, default=True, label=words.label(state, each))]
                    for each in army_input.offers(LandVerb.HOME, LandVerb.HARBOUR)
                    if each.land.number == army_input.land
                ]
            case Stage.MUSTER:
                return [[ButtonSpec("Muster your fleet", commands.open_shipyard, default=True)]]
            case Stage.OFFER:
                return [[spec_for(state, commands, answer) for answer in army_input.legal]]
            case Stage.SEND if detachment := state.campaign.detachment:
                can_undo = not self._match.why_no_undo()
                return army_rows.sending(turn_input, commands, detachment, can_undo=can_undo)
            case Stage.TRADE:
                return [[ButtonSpec("Trade cards", commands.open_hand, default=True)]]
            case Stage.PLACE:
                return army_rows.placing(turn_input)
            case Stage.BATTLE if army_input.battle:
                return army_rows.fighting(turn_input, commands, army_input.battle)
            case Stage.PICK:
                kinds = army_rows.fort_kinds(turn_input) if turn_input.picking is Pick.FORT else []
                return [kinds, [ButtonSpec("Back", commands.deselect)]]
            case Stage.SHIP | Stage.QUESTION if ship := turn_input.ship_input.selected:
                return ship_rows.rows(turn_input, commands, ship)
            case Stage.LAND if army_input.land is not None:
                return army_rows.marching(turn_input, commands, army_input.land)
            case Stage.SHOPPING:
                return army_rows.shop(turn_input, commands)
        return []

    def _turn_specs(self) -> list[ButtonSpec]:
        commands, turn_input = self._commands, self._turn_input
        stage, tip = turn_input.stage, "Standing orders are carried out first."
        end = ButtonSpec("End turn", commands.end_turn, tip, True, "end-turn")
        if stage is Stage.SHOPPING:
            tip = "Go on to your ships and armies. Or just click one."
            return [ButtonSpec("Give orders", commands.next_unit, tip, True, "give-orders"), end]
        if stage is not Stage.SEND and (not turn_input.giving_orders or stage is Stage.PICK):
            return []
        idle, unseen, due = len(turn_input.idle), turn_input.unvisited, turn_input.runner.due
        return [
            ButtonSpec(
                f"Next ({idle})",
                commands.next_unit if idle else None,
                "Go to the next ship or land that could act, and has no orders.",
                bool(unseen),
                "next-unit",
            ),
            ButtonSpec(
                f"Sail on ({due})",
                commands.run_standing_orders if due else None,
                "Carry out all standing orders now. Ending the turn does so too.",
                id="sail-on",
            ),
            end,
        ]
