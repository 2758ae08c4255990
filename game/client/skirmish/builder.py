"""The fleet builder: the roster on one side, and the fleet so far on the other."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect, Surface

from game.api import folders
from game.bots.skirmish import shipyard
from game.client import shelf
from game.client.commands import Command, Input
from game.client.loop import App
from game.client.naval import deckplate, looks, tokens
from game.client.scene import Scene
from game.client.screens import backdrop
from game.client.screens.save import Save
from game.client.skirmish.fleet_shelf import FleetShelf
from game.client.sound import Cue
from game.client.ui import log
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, PAPER, RED, Face
from game.core.chance import Seeded
from game.rules.naval import fleet_file
from game.rules.naval.cards import Ability, Crew, Flag, Hull, ShipCard
from game.rules.naval.fleets import Commission, Fleet
from game.rules.naval.roster import CREW, SHIPS
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.state import State

_PAGE = 8
_LISTED = 5
_TURNS = {Command.SCROLL_UP: -1, Command.SCROLL_DOWN: 1}
_FLAGS: dict[Flag | None, str] = {None: "All", **{flag: str(flag) for flag in Flag}}
_HULLS: dict[Hull | None, str] = {None: "All", **{hull: hull.capitalize() for hull in Hull}}
_DRAFTS = 30


class Builder(Scene):
    def __init__(
        self, app: App, state: State, fleet: Fleet, leave: Callable[[Fleet, bool], object]
    ) -> None:
        """`leave` is told the fleet, and whether it is to sail."""
        super().__init__(app)
        self.seat, self.waters, self.fleet = state.mustering[0], state.waters, fleet
        self._state = state
        self.points = state.waters.options.points
        self.hiring = False
        self.flag: Flag | None = None
        self.hull: Hull | None = None
        self.page = 0
        self.chosen = 0  # the ship that crew join
        self.remark = ""
        self._leave = leave
        self._whim = Seeded(round(app.time * 60))

    @property
    def ship(self) -> Commission | None:
        return self.fleet.ships[self.chosen] if self.fleet.ships else None

    @property
    def cards(self) -> Sequence[ShipCard | Crew]:
        """Those on offer. Crew who could never join the chosen ship come last."""
        if self.hiring:
            suits = (None, self.ship.card.flag if self.ship else None)
            crew = (person for person in CREW.values() if self.flag in (None, person.flag))
            return sorted(crew, key=lambda person: person.flag not in suits)
        ships = (card for card in SHIPS.values() if self.flag in (None, card.flag))
        return sorted((c for c in ships if self.hull in (None, c.hull)), key=lambda c: c.cost)

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.cards) // _PAGE))

    def why_not(self, card: ShipCard | Crew) -> str:
        if isinstance(card, Crew) and not self.ship:
            return "Choose a ship first, for the crew to sail in."
        if isinstance(card, Crew) and self.ship:
            has = deckplate.on_paper(self.ship, self.seat).abilities
            if self.waters.options.free_captains:
                has |= {Ability.CAPTAIN}
            if has >= set(card.abilities):
                return f"{card.name} would add nothing: an ability counts once a ship."
        return self._fault(self._with(card))

    def _fault(self, fleet: Fleet) -> str:
        fault = next(fleet.faults(self.points, self.waters.most_ships), "")
        return fault and f"{fault[0].upper()}{fault[1:]}."

    def arrange(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1250, 704), margin=(26, 20))
        roster, fleet = split(page.rest, 2.05, 1, gap=18)
        self._arrange_roster(ui, Column(roster))
        self._arrange_fleet(ui, Column(fleet))

    def _arrange_roster(self, ui: Layout, page: Column) -> None:
        kinds, flags = split(page.take(42, gap=4), 1, 2.2, gap=24)
        ui.choice(kinds, {False: "Ships", True: "Crew"}, self.hiring, partial(self._set, "hiring"))
        ui.choice(flags, _FLAGS, self.flag, partial(self._set, "flag"))
        second = page.take(38, gap=6)
        if not self.hiring:
            ui.choice(second, _HULLS, self.hull, partial(self._set, "hull"))
        else:
            whom = f"Crew join {self.ship.card.name}." if self.ship else "Crew need a ship."
            limit = "Together they may cost no more than she does."
            ui.text(second, f"{whom} Each fills a space in her hold. {limit}", 19, Face.ITALIC)

        before, count, after, key = split(page.take_last(42, gap=4), 1, 2, 1, 9.5)
        cards = self.cards[self.page * _PAGE :][:_PAGE]
        height = page.rest.height / (_PAGE // 2)
        cells = [
            c for _ in range(_PAGE // 2) for c in split(page.take(height - 4, gap=4), 1, 1, gap=6)
        ]
        for card, cell in zip(cards, cells, strict=False):
            self._arrange_card(ui, cell, card)
        ui.button(before, "«", partial(self._turn, -1) if self.pages > 1 else None, size=26)
        ui.text(count, f"Page {self.page + 1} of {self.pages}", 19)
        ui.button(after, "»", partial(self._turn, 1) if self.pages > 1 else None, size=26)
        legend = "Squares are movement dice, and rings are hold. A 3S gun hits on more than 3, "
        ui.text(key, legend + "up to 3 squares off. An L gun reaches 5.", 17, Face.ITALIC, FADED)

    def _arrange_card(self, ui: Layout, box: FRect, card: ShipCard | Crew) -> None:
        fits = not self.why_not(card)
        ui.card(box, card.name, partial(self._add, card), PAPER if fits else deckplate.SPENT)
        inside = box.inflate(-20, -16).move(0, -1)
        picture, rest = split(inside, 1, 3.5 if isinstance(card, ShipCard) else 7, gap=6)
        lines = Column(rest)
        flag, name, cost = split(lines.take(28), 1, 7.4, 2.6, gap=4)
        if card.flag:
            ui.surface(flag, tokens.ensign(ui.px(23), card.flag))
        ui.text(name if card.flag else name.union(flag), card.name, 20, Face.BOLD, align=LEFT)
        ui.text(
            cost,
            f"{card.cost} pt{'s' * (card.cost > 1)}",
            20,
            Face.BOLD,
            INK if fits else RED,
            RIGHT,
        )
        if isinstance(card, Crew):
            ui.surface(picture, tokens.hand(ui.px(42), card))
            link = f" Shares a space with {card.link}." if card.link else ""
            room = "" if card.space else " Fills no space."
            ui.paragraph(lines.rest, deckplate.skills(card) + link + room, 18)
            return
        ui.picture(picture, looks.portrait(self.seat, card.hull))
        deckplate.numbers(
            ui, lines.take(22, gap=6), deckplate.on_paper(Commission(card), self.seat)
        )
        if card.ability:
            ui.paragraph(lines.rest, f"{card.ability.label}: {card.ability.text}", 17)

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
                ui.button(
                    cell, label, partial(self._dismiss, index), size=17, any_length=across > 2
                )

    def _advice(self) -> log.Advice:
        if cause := self.remark or self._fault(self.fleet):
            return log.Advice(cause, urgent=True)
        if not self.ship:
            return log.Advice(
                "Click ships to buy them. Or Load a ready-made fleet, or press Suggest."
            )
        if self.hiring:
            return log.Advice(f"Click crew to put them aboard {self.ship.card.name}.")
        return log.Advice(
            "Click a ship below to give her crew. Only a captain lets her move and fire."
        )

    def obey(self, given: Input) -> None:
        if given.command in _TURNS:
            self._turn(_TURNS[given.command])
        else:
            super().obey(given)

    def cancel(self) -> None:
        self.app.close(self)
        self._leave(self.fleet, False)

    def draw(self, screen: Surface, blend: float) -> None:
        backdrop.draw(screen, self.app.time, ships=False)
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
            self._become(self._with(card), self.chosen if self.hiring else len(self.fleet.ships))

    def _sell(self, index: int) -> None:
        self._become(self.fleet.without_ship(index), self.chosen - (index < self.chosen))

    def _dismiss(self, index: int) -> None:
        crew = self.fleet.ships[self.chosen].crew
        self._become(
            self.fleet.with_crew(self.chosen, crew[:index] + crew[index + 1 :]), self.chosen
        )

    def _crew(self, index: int) -> None:
        self._become(self.fleet, index)
        self._set("hiring", True)

    def _set(self, name: str, value: object) -> None:
        if name == "hiring" and value != self.hiring:
            self.flag = None
        setattr(self, name, value)
        self.page, self.remark = 0, ""

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self.pages
        self.refresh()

    def _clear(self) -> None:
        self._become(Fleet())
        self._set("hiring", False)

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
        self.app.close(self)
        self._leave(self.fleet, True)
