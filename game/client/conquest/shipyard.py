"""Buying at the harbour: ships, their crews, and armies ashore or aboard. It is the muster too."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game import api
from game.client.commands import Command, Input
from game.client.loop import App
from game.client.naval import deckplate, looks
from game.client.naval.roster_page import RosterPage, why_useless
from game.client.scene import Scene
from game.client.screens import backdrop
from game.client.sound import Cue
from game.client.ui import log
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE, PAPER, RED, WOOD, Face
from game.core.match import AnyMatch
from game.core.wording import counted, slug
from game.rules.conquest import choices, market
from game.rules.conquest.decrees import PURCHASES, Decree, Deed
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import Phase, State, aboard
from game.rules.naval.cards import Crew, ShipCard
from game.rules.naval.ships import Ship

_LISTED = 4
_READY = Decree(Deed.READY)


class Shipyard(Scene):
    """Each purchase is made as it is clicked, and can be taken back."""

    def __init__(
        self,
        app: App,
        match: AnyMatch,
        play: Callable[[Decree], object],
        undo: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self.match, self._play, self._undo = match, play, undo
        self.seat: int = match.view(None).turn.seat
        self.mustering = self.state.phase is Phase.MUSTER
        self.roster = RosterPage(
            self.seat, "pts" if self.mustering else "gold", self.why_not, self._add
        )
        self.chosen = 0  # among the ships in port
        self.remark = ""

    @property
    def state(self) -> State:
        view: State = self.match.view(self.seat)
        return view

    @property
    def ship(self) -> Ship | None:
        return next(iter(market.in_port(self.state)[self.chosen :]), None)

    def why_not(self, card: ShipCard | Crew) -> str:
        if isinstance(card, ShipCard):
            return self._refusal(self._decree(card))
        if not (ship := self.ship):
            return "Crew need a ship in port."
        free = self.state.options.free_captains
        return why_useless(ship, card, free_captains=free) or self._refusal(self._decree(card))

    def arrange(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1250, 704), margin=(26, 20))
        roster, port = split(page.rest, 2.05, 1, gap=18)
        self.chosen = max(0, min(self.chosen, len(market.in_port(self.state)) - 1))
        self.roster.host = self.ship.card if self.ship else None
        self.roster.owned = [ship.card for ship in self.state.fleet(self.seat)]
        self.roster.arrange(ui, Column(roster))
        self._arrange_port(ui, Column(port))

    def _arrange_port(self, ui: Layout, page: Column) -> None:
        state, seat, ship = self.state, self.seat, self.ship
        purse = f"{state.gold(seat)} {'to spend' if self.mustering else 'gold'}"
        ui.ribbon(
            page.take(42, gap=4), f"{NUMBERS.seats[seat]} has {purse}", looks.LIVERIES[seat].colour
        )
        log.advise(ui, page.take(90, gap=4), self._advice())
        ships = market.in_port(state)
        first = max(0, min(self.chosen - _LISTED + 2, len(ships) - _LISTED))
        for index, each in list(enumerate(ships))[first:][:_LISTED]:
            colour = deckplate.CHOSEN if index == self.chosen else PAPER
            note, choose = (
                counted(aboard(each), "army") * bool(aboard(each)),
                partial(setattr, self, "chosen", index),
            )
            deckplate.small(ui, page.take(deckplate.HEIGHT, gap=2), each, note, choose, colour)

        leave, tools, armies = (page.take_last(height, gap=6) for height in (54, 42, 58))
        garrison = state.holdings[state.homes[seat]].armies
        where = f"{counted(garrison, 'army')} in {state.name(state.homes[seat])}"
        ui.text(page.take_last(30), where, 19, Face.ITALIC, any_length=True)
        ashore, afloat = split(armies, 1, 1, gap=4)
        price, afford = f"for {ARMY.cost}", state.gold(seat) >= ARMY.cost
        recruit = partial(self._try, Decree(Deed.RECRUIT)) if afford else None
        ui.button(ashore, "Army ashore", recruit, price, size=20)
        embark = partial(self._try, Decree(Deed.RECRUIT, square=ship.square)) if ship else None
        ui.button(afloat, "Army aboard", embark if afford else None, price, size=20)
        cells = split(tools, *[1] * (1 + self.mustering), gap=4)
        ui.button(next(cells), "Take back", self._undo if self._bought else None, size=19)
        if self.mustering:
            ui.button(
                next(cells),
                "Suggest",
                self._suggest,
                colour=WOOD if self._bought else BLUE,
                size=19,
            )
            back, leave = split(leave, 1, 2)
            ui.button(back, "Chart", self.cancel)
        sail = self._sail if _READY in self.match.legal() else None
        label, press = ("Set sail", sail) if self.mustering else ("Done", self.cancel)
        ui.button(leave, label, press, colour=RED, size=26)

    @property
    def _bought(self) -> bool:
        return any(
            e.seat == self.seat and e.notation.split()[0] in PURCHASES for e in self.match.log[-1:]
        )

    def _advice(self) -> log.Advice:
        if self.remark:
            return log.Advice(self.remark, urgent=True)
        if owed := market.owed_to_ships(self.state):
            return log.Advice(
                f"Spend at least {owed} more on ships, to fetch gold and carry armies. Or let "
                "Suggest choose."
            )
        if self.mustering:
            return log.Advice(
                "Armies take land, and land brings gold. Points that are not spent are lost."
            )
        if self.roster.hiring:
            return log.Advice("A ship that you hire crew for does nothing more this turn.")
        return log.Advice(
            "What you buy acts next turn. A ship in port can take an army aboard, and still sail."
        )

    def obey(self, given: Input) -> None:
        if given.command is Command.CLICK:
            self.remark = ""
        if self.roster.scroll(given):
            self.refresh()
        elif given.command is Command.UNDO and self._bought:
            self._undo()
            self.refresh()
        elif given.command is Command.HINT and self.mustering:
            self._suggest()
            self.refresh()
        else:
            super().obey(given)

    def cancel(self) -> None:
        self.app.close(self)

    def draw(self, screen: Surface, blend: float) -> None:
        backdrop.draw(screen, self.app.swell)
        super().draw(screen, blend)

    def _decree(self, card: ShipCard | Crew) -> Decree:
        if isinstance(card, Crew) and self.ship:
            return Decree(Deed.HIRE, square=self.ship.square, detail=slug(card.name))
        return Decree(Deed.BUY, detail=slug(card.name))

    def _refusal(self, decree: Decree) -> str:
        return "" if decree in self.match.legal() else choices.refusal(self.state, decree)

    def _add(self, card: ShipCard | Crew) -> None:
        self._try(self._decree(card), self.why_not(card))
        if isinstance(card, ShipCard) and not self.remark:
            self.chosen = len(market.in_port(self.state)) - 1

    def _try(self, decree: Decree, cause: str = "") -> None:
        self.remark = cause or self._refusal(decree)
        self.app.speaker.play(Cue.REFUSAL if self.remark else Cue.COINS)
        if not self.remark:
            self._play(decree)

    def _suggest(self) -> None:
        """Spends what is left. If nothing more would be bought, it starts afresh."""
        adviser = api.bot(self.match.mode, "normal", round(self.app.time * 60))
        if adviser.choose(self.state, self.match.legal()) == _READY:
            while self._bought:
                self._undo()
        while (decree := adviser.choose(self.state, self.match.legal())) != _READY:
            self._play(decree)

    def _sail(self) -> None:
        self.cancel()
        self._play(_READY)
