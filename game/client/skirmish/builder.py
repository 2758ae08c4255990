"""The fleet builder: the roster on one side, and the fleet so far on the other."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import Surface

from game.api import folders
from game.bots.skirmish import shipyard
from game.client import shelf
from game.client.commands import Command, Input
from game.client.loop import App
from game.client.naval import deckplate, looks
from game.client.naval.roster_page import RosterPage, why_useless
from game.client.scene import Scene
from game.client.screens import backdrop
from game.client.screens.save import Save
from game.client.skirmish.fleet_shelf import FleetShelf
from game.client.sound import Cue
from game.client.ui import log
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import PAPER, RED
from game.core.chance import Seeded
from game.core.wording import sentence
from game.rules.naval import fleet_file
from game.rules.naval.cards import Crew, ShipCard
from game.rules.naval.fleets import Commission, Fleet
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.state import State

_LISTED = 5
_DRAFTS = 30

_A_SHIP = 6  # points, with which one could still be bought


class Builder(Scene):
    def __init__(
        self, app: App, state: State, fleet: Fleet, leave: Callable[[Fleet, bool], object]
    ) -> None:
        """`leave` is told the fleet, and whether it is to sail."""
        super().__init__(app)
        self.seat, self.waters, self.fleet = state.mustering[0], state.waters, fleet
        self._state = state
        self.points = state.waters.options.points
        self.roster = RosterPage(self.seat, "pts", self.why_not, self._add)
        self.chosen = 0  # the ship that crew join
        self.remark = ""
        self._queried: Fleet | None = None  # the last one that was asked about
        self._leave = leave
        self._whim = Seeded(round(app.time * 60))

    @property
    def ship(self) -> Commission | None:
        return self.fleet.ships[self.chosen] if self.fleet.ships else None

    def why_not(self, card: ShipCard | Crew) -> str:
        if isinstance(card, Crew) and not self.ship:
            return "Choose a ship first, for the crew to sail in."
        if isinstance(card, Crew) and self.ship:
            ship, free = deckplate.on_paper(self.ship, self.seat), self.waters.options.free_captains
            if cause := why_useless(ship, card, free_captains=free):
                return cause
        return self._fault(self._with(card))

    def _fault(self, fleet: Fleet) -> str:
        fault = next(fleet.faults(self.points, self.waters.most_ships), "")
        return fault and sentence(fault)

    def arrange(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1250, 704), margin=(26, 20))
        roster, fleet = split(page.rest, 2.05, 1, gap=18)
        self.roster.host = self.ship.card if self.ship else None
        self.roster.arrange(ui, Column(roster))
        self._arrange_fleet(ui, Column(fleet))

    def _arrange_fleet(self, ui: Layout, page: Column) -> None:
        title = f"{NUMBERS.seats[self.seat]}'s fleet · {self.fleet.cost} of {self.points} points"
        ui.ribbon(page.take(42, gap=4), title, looks.LIVERIES[self.seat].colour)
        log.advise(ui, page.take(66, gap=4), self._advice())
        back, sail = split(page.take_last(54, gap=6), 1, 2)
        load, save, suggest, clear = split(page.take_last(42, gap=4), 1, 1, 1.25, 1, gap=4)

        first = max(0, min(self.chosen - 2, len(self.fleet.ships) - _LISTED))
        for index, ship in list(enumerate(self.fleet.ships))[first:][:_LISTED]:
            plate, remove = split(page.take(deckplate.HEIGHT, gap=2), 8, 1, gap=3)
            colour = deckplate.CHOSEN if index == self.chosen else PAPER
            note, choose = f"{ship.cost} pts, hold {ship.room}", partial(self._crew, index)
            deckplate.small(ui, plate, deckplate.on_paper(ship, self.seat), note, choose, colour)
            ui.button(remove, "\N{MULTIPLICATION SIGN}", partial(self._sell, index), size=26)
            if index == self.chosen:
                self._arrange_crew(ui, page, ship)

        begun = bool(self.fleet.ships)
        ui.button(load, "Load", self._load, size=19)
        ui.button(save, "Save", self._save if begun else None, size=19)
        ui.button(suggest, "Suggest", self._suggest, size=19)
        ui.button(clear, "Clear", self._clear if begun else None, size=19)
        ui.button(back, "Back", self.cancel)
        legal = begun and not self._fault(self.fleet)
        ui.button(sail, "Set sail", self._sail if legal else None, colour=RED, size=26)

    def _arrange_crew(self, ui: Layout, page: Column, ship: Commission) -> None:
        """Each has a button that puts them ashore again."""
        across, crew = 2 if len(ship.crew) <= 8 else 4, list(enumerate(ship.crew))[:16]
        for start in range(0, len(crew), across):
            cells = split(page.take(33, gap=1).inflate(-16, 0), *[1] * across, gap=3)
            for (index, person), cell in zip(crew[start:][:across], cells, strict=False):
                label = f"{person.name} \N{MULTIPLICATION SIGN}"
                ui.button(cell, label, partial(self._dismiss, index), size=17, any_length=True)

    def _advice(self) -> log.Advice:
        if cause := self.remark or self._fault(self.fleet):
            return log.Advice(cause, urgent=True)
        if not self.ship:
            return log.Advice(
                "Click ships to buy them. Or Load a ready-made fleet, or press Suggest."
            )
        if self.roster.hiring:
            return log.Advice(f"Click crew to put them aboard {self.ship.card.name}.")
        return log.Advice(
            "Click a ship below to give her crew. Only a captain lets her move and fire."
        )

    def obey(self, given: Input) -> None:
        if given.command is Command.CLICK:
            self.remark = ""
        if self.roster.scroll(given):
            self.refresh()
        else:
            super().obey(given)

    def cancel(self) -> None:
        self.app.close(self)
        self._leave(self.fleet, False)

    def draw(self, screen: Surface, blend: float) -> None:
        backdrop.draw(screen, self.app.swell)
        super().draw(screen, blend)

    def _with(self, card: ShipCard | Crew) -> Fleet:
        if isinstance(card, ShipCard):
            return self.fleet.with_ship(card)
        return self.fleet.with_crew(self.chosen, (*self.fleet.ships[self.chosen].crew, card))

    def _become(self, fleet: Fleet, chosen: int = 0) -> None:
        self.fleet, self.remark = fleet, ""
        self.chosen = max(0, min(chosen, len(fleet.ships) - 1))
        self.refresh()

    def _add(self, card: ShipCard | Crew) -> None:
        if cause := self.why_not(card):
            self.remark = cause
            self.app.speaker.play(Cue.REFUSAL)
        else:
            self._become(
                self._with(card), self.chosen if self.roster.hiring else len(self.fleet.ships)
            )

    def _sell(self, index: int) -> None:
        self._become(self.fleet.without_ship(index), self.chosen - (index < self.chosen))

    def _dismiss(self, index: int) -> None:
        crew = self.fleet.ships[self.chosen].crew
        self._become(
            self.fleet.with_crew(self.chosen, crew[:index] + crew[index + 1 :]), self.chosen
        )

    def _crew(self, index: int) -> None:
        self._become(self.fleet, index)
        self.roster.choose("hiring", True)

    def _clear(self) -> None:
        self._become(Fleet())
        self.roster.choose("hiring", False)

    def _suggest(self) -> None:
        """Spends what is left. If nothing more can be bought, it starts afresh."""
        build = partial(shipyard.best_fleet, self._state, drafts=_DRAFTS, chance=self._whim)
        fleet = self.fleet if self._fault(self.fleet) else build(self.fleet)
        self._become(fleet if fleet != self.fleet else build(Fleet()))

    def _load(self) -> None:
        self.app.open(FleetShelf(self.app, self.points, self.waters.most_ships, self._become))

    def _save(self) -> None:
        def keep(name: str) -> Path:
            self.fleet = replace(self.fleet, name=name)
            path = shelf.new_file(folders.fleets(), "fleet", ".toml")
            fleet_file.write(path, self.fleet, self.points)
            return path

        suggestion = self.fleet.name or f"{self.fleet.ships[0].card.name} and company"
        self.app.open(Save(self.app, "fleet", suggestion, keep))

    def _sail(self) -> None:
        if (left := self.points - self.fleet.cost) >= _A_SHIP and self._queried != self.fleet:
            self._queried = self.fleet
            self.remark = f"{left} points are unspent. Press again to sail without them."
            return
        self.app.close(self)
        self._leave(self.fleet, True)
