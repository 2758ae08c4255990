"""Lays out the side panel for the position that is being shown."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.client.modes.conquest.input.turn_controller import Stage, TurnController
from game.client.modes.conquest.panels import panel
from game.client.modes.conquest.panels.action_buttons import ActionButtons
from game.client.modes.conquest.panels.commands import Commands
from game.client.modes.conquest.panels.fleet_list import FleetList
from game.client.modes.naval import ship_card
from game.client.modes.naval import words as sea_words
from game.client.session.session import Session
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import RED, WOOD
from game.rules.conquest.actions import LandVerb
from game.rules.conquest.options import ARMY
from game.rules.conquest.state import Phase, State
from game.rules.naval.ships import Ship


class PanelState(NamedTuple):
    """Holds all that the panel needs to know of the screen."""

    session: Session
    shown: State
    awaiting_human: bool
    others_playing: bool
    controlled: bool  # it is a lesson or a replay
    known: Callable[[Ship], Ship]  # turns her coins face up, if the player may see them
    show_ending: Callable[[], None] | None


class PanelLayout:
    """Lays out the panel's own parts, and leaves boxes for those that every game shares."""

    def __init__(
        self,
        ui: Layout,
        side: FRect,
        now: PanelState,
        turn_input: TurnController,
        commands: Commands,
        fleet: FleetList,
    ) -> None:
        self._ui, self._now, self._turn_input, self._commands = ui, now, turn_input, commands
        self.buttons = ActionButtons(now.session.match, turn_input, commands)
        page = ui.sheet(side, margin=(19, 17))
        panel.build_headline(ui, page.take(38, gap=3), now.shown)
        self.advice_box, self.tools_box = page.take(66, gap=3), page.take_last(54, gap=3)
        self._build_status(page.take(ship_card.HEIGHT, gap=3))
        self._build_actions(page.take(124, gap=5))
        self._build_dialog_buttons(page.take_last(36, gap=2))
        panel.build_factions(ui, page, now.shown, now.session, self._viewer)
        if self._my_turn:
            fleet.build_ui(ui, page)
        self.log_page = page

    @property
    def _my_turn(self) -> bool:
        """Return whether a player's turn is on show, even if an action of it is being animated."""
        now, state = self._now, self._now.shown
        own = state.turn.seat in now.session.humans and not now.others_playing
        return own and state.round > 0 and not state.ending

    @property
    def _viewer(self) -> int:
        """Return the seat whose gold and cards the panel shows."""
        humans = self._now.session.humans
        offer = self._now.shown.campaign.offer
        seat = offer.to if offer and offer.to in humans else self._now.shown.turn.seat
        return humans[0] if len(humans) == 1 else seat

    def _build_status(self, box: FRect) -> None:
        """Lay out the battle, ship or land that is selected, or else the treasury."""
        ui, state, army_input = self._ui, self._now.shown, self._turn_input.army_input
        order = state.turn.order if state.turn.seat in self._now.session.humans else None
        if army_input.battle:
            panel.build_battle(ui, box, army_input)
        elif ship := state.afloat[order.ship] if order else self._turn_input.ship_input.selected:
            note = sea_words.plight(state, ship) or "done" * (ship.id in state.turn.done)
            ship_card.small(
                ui, box, self._now.known(ship), note, None, ship_card.CHOSEN, urgent=True
            )
        elif army_input.land is not None:
            panel.build_holding(ui, box, army_input, army_input.land)
        else:
            panel.build_treasury(ui, box, state, self._viewer)

    def _build_actions(self, box: FRect) -> None:
        ui, now = self._ui, self._now
        if now.shown.ending:
            self.buttons.build_result(ui, box, now.show_ending)
        elif not now.others_playing:
            has_bots = len(now.session.humans) < now.session.match.players
            self.buttons.build_turn(ui, box, offer_watch=has_bots and not now.controlled)
        elif not now.controlled:
            self.buttons.build_watch_choice(ui, Column(box))

    def _build_dialog_buttons(self, box: FRect) -> None:
        ui, commands, turn_input = self._ui, self._commands, self._turn_input
        state, humans = self._now.shown, self._now.session.humans
        my_turn = self._now.awaiting_human and self._my_turn
        options = state.waters.options
        has_truces = options.truces and options.players > 2 and not options.teams
        shop, hand, standings, *truces = split(box, 0.8, 1.15, 1.3, *[1.05] * has_truces, gap=3)

        shut = turn_input.stage is Stage.SHOPPING or not turn_input.giving_orders
        may_shop = my_turn and state.phase is Phase.BUYING and not shut
        colour = RED if state.gold(state.turn.seat) >= ARMY.cost else WOOD
        ui.button(
            shop,
            "Buy",
            commands.enter_purchase_mode if may_shop else None,
            "",
            colour,
            18,
            id="buy",
        )

        has_set = len(humans) == 1 and bool(turn_input.army_input.offers(LandVerb.TRADE))
        label = f"Cards {len(state.hands[self._viewer])}"
        open_hand = commands.open_hand if self._viewer in humans else None
        ui.button(hand, label, open_hand, colour=RED if has_set else WOOD, size=18)
        ui.button(standings, "Standings", commands.open_standings, size=18)
        for cell in truces:
            talks = commands.open_truces if my_turn and turn_input.giving_orders else None
            ui.button(cell, "Truces", talks, size=18, id="truces")
