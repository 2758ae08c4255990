"""Shows the fleet builder, with the roster on one side and the fleet so far on the other."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect, Rect, Surface

from game.api import folders
from game.bots.skirmish import fleet_builder
from game.client.app.app import App
from game.client.app.scene import Scene
from game.client.audio import Cue
from game.client.base.input import SCROLLS, Command, Input
from game.client.dialogs import backdrop
from game.client.dialogs.save import Save
from game.client.modes.naval import looks, ship_card, tokens
from game.client.modes.naval.roster_page import RosterPage, why_useless
from game.client.modes.skirmish.fleet_picker import FleetPicker
from game.client.session import save_slots
from game.client.ui import log
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import PAPER, RED
from game.core.chance import Seeded
from game.core.wording import sentence
from game.rules.naval import fleet_file, stacking
from game.rules.naval.cards import Crew, ShipCard
from game.rules.naval.fleets import CrewedShip, Fleet
from game.rules.skirmish import muster
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.state import State

_LISTED = 5
_DRAFTS = 30

_CHEAPEST_SHIP = 6  # points, with which one could still be bought


class FleetBuilder(Scene):
    def __init__(
        self, app: App, state: State, fleet: Fleet, leave: Callable[[Fleet, bool], object]
    ) -> None:
        """Create the builder. `leave` is called with the fleet, and whether it is to sail."""
        super().__init__(app)
        self.seat, self.waters, self.fleet = state.mustering[0], state.waters, fleet
        self._state = state
        self.points = state.waters.options.points
        self.roster = RosterPage(self.seat, "pts", self.why_not, self._add)
        self.roster.ships = muster.ship_cards(state.waters.options)
        self.roster.crew = muster.crew_cards(state.waters.options)
        self.roster.free_captains = state.waters.options.free_captains
        self.roster.priced = state.waters.options.full
        self._fleet_area = Rect()
        self._first = 0  # the ship at the top of the fleet's list
        self.chosen = 0  # the ship that crew join
        self.remark = ""
        self._warned_about: Fleet | None = None  # the last one that was asked about
        self._leave = leave
        self._rng = Seeded(round(app.time * 60))

    @property
    def ship(self) -> CrewedShip | None:
        return self.fleet.ships[self.chosen] if self.fleet.ships else None

    def why_not(self, card: ShipCard | Crew) -> str:
        if isinstance(card, Crew) and not self.ship:
            return "Choose a ship first, for the crew to sail in."
        if isinstance(card, Crew) and self.ship:
            ship, free = (
                ship_card.preview_ship(self.ship, self.seat),
                self.waters.options.free_captains,
            )
            if cause := why_useless(ship, card, free_captains=free):
                return cause
        return self._fault(self._with(card))

    def _fault(self, fleet: Fleet) -> str:
        fault = next(muster.faults(self._state, fleet), "")
        return fault and sentence(fault)

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1250, 704), margin=(26, 20))
        roster, fleet = split(page.rest, 2.05, 1, gap=18)
        self.roster.host = ship_card.preview_ship(self.ship, self.seat) if self.ship else None
        self._fleet_area = ui.pixels(fleet)
        self.roster.build_ui(ui, Column(roster))
        self._build_fleet(ui, Column(fleet))

    def _build_fleet(self, ui: Layout, page: Column) -> None:
        size = f"{len(self.fleet.ships)} of {muster.PICKED_SHIPS} ships"
        if self.waters.options.full:
            size = f"{self.fleet.cost} of {self.points} points"
        title = f"{NUMBERS.seats[self.seat]}'s fleet · {size}"
        ui.ribbon(page.take(42, gap=4), title, looks.LIVERIES[self.seat].colour)
        log.build_advice(ui, page.take(66, gap=4), self._advice())
        back, sail = split(page.take_last(54, gap=6), 1, 2)
        load, save, suggest, clear = split(page.take_last(42, gap=4), 1, 1, 1.25, 1, gap=4)

        if len(self.fleet.ships) > _LISTED:
            self._build_pager(ui, page.take_last(34))
        for index, ship in list(enumerate(self.fleet.ships))[self._first :][:_LISTED]:
            plate, remove = split(page.take(ship_card.HEIGHT, gap=2), 8, 1, gap=3)
            colour = ship_card.CHOSEN if index == self.chosen else PAPER
            wasteful, choose = bool(stacking.overlaps(ship)), partial(self._show_crew, index)
            note = f"{ship.cost} pts, hold {ship.room}" if self.waters.options.full else ""
            afloat = ship_card.preview_ship(ship, self.seat)
            ship_card.small(ui, plate, afloat, note, choose, colour, urgent=wasteful)
            ui.button(remove, "\N{MULTIPLICATION SIGN}", partial(self._sell, index), size=26)
            if index == self.chosen:
                self._build_crew(ui, page, ship)

        begun = bool(self.fleet.ships)
        ui.button(load, "Load", self._load, size=19)
        ui.button(save, "Save", self._save if begun else None, size=19)
        ui.button(suggest, "Suggest", self._suggest, size=19)
        ui.button(clear, "Clear", self._clear if begun else None, size=19)
        ui.button(back, "Back", self.cancel)
        legal = not muster.why_not_ready(self._state, self.fleet)
        ui.button(sail, "Set sail", self._sail if legal else None, colour=RED, size=26)

    def _build_pager(self, ui: Layout, box: FRect) -> None:
        before, count, after = split(box, 1, 2.6, 1)
        first, total = self._first, len(self.fleet.ships)
        ui.button(before, "Up", partial(self._scroll, -_LISTED) if first else None, size=18)
        ui.text(count, f"Ships {first + 1} to {first + _LISTED} of {total}", 18)
        more = first + _LISTED < total
        ui.button(after, "Down", partial(self._scroll, _LISTED) if more else None, size=18)

    def _scroll(self, ships: int) -> None:
        self._first = max(0, min(self._first + ships, len(self.fleet.ships) - _LISTED))

    def _build_crew(self, ui: Layout, page: Column, ship: CrewedShip) -> None:
        """Build a button to dismiss each of a ship's crew."""
        across, crew = 2 if len(ship.crew) <= 6 else 4, list(enumerate(ship.crew))[:16]
        for start in range(0, len(crew), across):
            cells = split(page.take(33, gap=1).inflate(-16, 0), *[1] * across, gap=3)
            for (index, person), cell in zip(crew[start:][:across], cells, strict=False):
                label = f"{person.name} \N{MULTIPLICATION SIGN}"
                face, button = split(cell, cell.height, cell.width - cell.height, gap=1)
                ui.surface(face, tokens.face(min(ui.pixels(face).size), person), icon=False)
                ui.button(button, label, partial(self._dismiss, index), size=17, any_length=True)

    def _advice(self) -> log.Advice:
        if cause := self.remark or self._fault(self.fleet):
            return log.Advice(cause, urgent=True)
        for ship, ability, (first, second, *_) in stacking.fleet_overlaps(self.fleet):
            both = f"{ship} has it herself" if first == ship else f"{first} gives it already"
            return log.Advice(f"{ability.label} from {second} will not stack: {both}.", urgent=True)
        if self._is_complete:
            return log.Advice("The fleet is ready. Set sail, or remove a ship to change it.")
        if not self.waters.options.full:
            return log.Advice("Click any three ships, or press Suggest. Prices do not count.")
        if not self.ship:
            return log.Advice(
                "Click ships to buy them. Or Load a ready-made fleet, or press Suggest."
            )
        if self.roster.hiring:
            return log.Advice(f"Click crew to put them aboard {self.ship.card.name}.")
        if self.waters.options.free_captains:
            return log.Advice(
                "Click ships to buy them. Choose one below, and press Crew to man her."
            )
        return log.Advice(
            "Choose a ship below, and press Crew. Only a captain lets her move and fire."
        )

    @property
    def _is_complete(self) -> bool:
        spent = self.fleet.cost == self.points or not self.waters.options.full
        return spent and not muster.why_not_ready(self._state, self.fleet)

    def confirm(self) -> None:
        if self._is_complete:
            self._sail()
        else:
            super().confirm()

    def handle_input(self, given: Input) -> None:
        if given.command is Command.CLICK:
            self.remark = ""
        if given.wheel and self._fleet_area.collidepoint(self.app.pointer):
            self._scroll(SCROLLS[given.command])
            self.refresh()
        elif self.roster.scroll(given):
            self.refresh()
        else:
            super().handle_input(given)

    def cancel(self) -> None:
        self.app.close(self)
        self._leave(self.fleet, False)

    def draw(self, screen: Surface, blend: float) -> None:
        backdrop.draw(screen, self.app.ambient_time)
        super().draw(screen, blend)

    def _with(self, card: ShipCard | Crew) -> Fleet:
        if isinstance(card, ShipCard):
            return self.fleet.with_ship(card)
        return self.fleet.with_crew(self.chosen, (*self.fleet.ships[self.chosen].crew, card))

    def _set_fleet(self, fleet: Fleet, chosen: int = 0) -> None:
        self.fleet, self.remark = fleet, ""
        self.chosen = max(0, min(chosen, len(fleet.ships) - 1))
        self._first = min(self.chosen, max(self._first, self.chosen - _LISTED + 1))
        self._scroll(0)
        self.refresh()

    def _add(self, card: ShipCard | Crew) -> None:
        if cause := self.why_not(card):
            self.remark = cause
            self.app.audio.play(Cue.REFUSAL)
        else:
            self._set_fleet(
                self._with(card), self.chosen if self.roster.hiring else len(self.fleet.ships)
            )

    def _sell(self, index: int) -> None:
        self._set_fleet(self.fleet.without_ship(index), self.chosen - (index < self.chosen))

    def _dismiss(self, index: int) -> None:
        crew = self.fleet.ships[self.chosen].crew
        self._set_fleet(
            self.fleet.with_crew(self.chosen, crew[:index] + crew[index + 1 :]), self.chosen
        )

    def _show_crew(self, index: int) -> None:
        """Select a ship to compare others with. A second click shows the crew that she can have."""
        was_chosen = index == self.chosen
        self._set_fleet(self.fleet, index)
        if self.waters.options.full and not self.roster.hiring and was_chosen:
            self.roster.choose("hiring", True)

    def _clear(self) -> None:
        self._set_fleet(Fleet())
        self.roster.choose("hiring", False)

    def _suggest(self) -> None:
        """Spend the points that are left, or start a new fleet if nothing more can be bought."""
        if not self.waters.options.full:
            self._set_fleet(muster.squadron(self.seat))
            return
        build = partial(fleet_builder.best_fleet, self._state, drafts=_DRAFTS, chance=self._rng)
        fleet = self.fleet if self._fault(self.fleet) else build(self.fleet)
        self._set_fleet(fleet if fleet != self.fleet else build(Fleet()))

    def _load(self) -> None:
        self.app.open(FleetPicker(self.app, self.points, self.waters.most_ships, self._set_fleet))

    def _save(self) -> None:
        def keep(name: str) -> Path:
            self.fleet = replace(self.fleet, name=name)
            path = save_slots.new_file(folders.fleets(), "fleet", ".toml")
            fleet_file.write(path, self.fleet, self.points)
            return path

        suggestion = self.fleet.name or f"{self.fleet.ships[0].card.name} and company"
        self.app.open(Save(self.app, "fleet", suggestion, keep))

    def _sail(self) -> None:
        left = self.points - self.fleet.cost if self.waters.options.full else 0
        if left >= _CHEAPEST_SHIP and self._warned_about != self.fleet:
            self._warned_about = self.fleet
            self.remark = f"{left} points are unspent. Press again to sail without them."
            return
        self.app.close(self)
        self._leave(self.fleet, True)
