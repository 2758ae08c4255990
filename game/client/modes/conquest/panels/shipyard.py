"""Sells ships, crews and armies at the harbour, both in play and for the first muster."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game import api
from game.client.app.app import App
from game.client.app.scene import Scene
from game.client.audio import Cue
from game.client.base.input import Command, Input
from game.client.dialogs import backdrop
from game.client.modes.naval import looks, ship_card
from game.client.modes.naval.roster_page import RosterPage, why_useless
from game.client.ui import log
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE, PAPER, RED, WOOD, Face
from game.core.match import AnyMatch
from game.core.wording import counted, slug
from game.rules.conquest import choices, market
from game.rules.conquest.actions import PURCHASES, LandAction, LandVerb
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import Phase, State, aboard
from game.rules.naval.cards import Crew, ShipCard
from game.rules.naval.ships import Ship

_LISTED = 4
_READY = LandAction(LandVerb.READY)


class Shipyard(Scene):
    """Makes each purchase as it is clicked, and lets it be taken back."""

    def __init__(
        self,
        app: App,
        match: AnyMatch,
        play: Callable[[LandAction], object],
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
        """Return why the card cannot be bought, or an empty string."""
        if isinstance(card, ShipCard):
            return self._refusal(self._purchase(card))
        if not (ship := self.ship):
            return "Crew need a ship in port."
        free = self.state.options.free_captains
        return why_useless(ship, card, free_captains=free) or self._refusal(self._purchase(card))

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1250, 704), margin=(26, 20))
        roster, port = split(page.rest, 2.05, 1, gap=18)
        self.chosen = max(0, min(self.chosen, len(market.in_port(self.state)) - 1))
        self.roster.host, self.roster.free_captains = self.ship, self.state.options.free_captains
        self.roster.owned = [ship.card for ship in self.state.fleet(self.seat)]
        self.roster.build_ui(ui, Column(roster))
        self._build_port(ui, Column(port))

    def _build_port(self, ui: Layout, page: Column) -> None:
        state, seat, ship = self.state, self.seat, self.ship
        purse = f"{state.gold(seat)} {'to spend' if self.mustering else 'gold'}"
        ui.ribbon(
            page.take(42, gap=4), f"{NUMBERS.seats[seat]} has {purse}", looks.LIVERIES[seat].colour
        )
        log.build_advice(ui, page.take(90, gap=4), self._advice())
        ships = market.in_port(state)
        first = max(0, min(self.chosen - _LISTED + 2, len(ships) - _LISTED))
        for index, each in list(enumerate(ships))[first:][:_LISTED]:
            colour = ship_card.CHOSEN if index == self.chosen else PAPER
            note, choose = (
                counted(aboard(each), "army") * bool(aboard(each)),
                partial(setattr, self, "chosen", index),
            )
            ship_card.small(ui, page.take(ship_card.HEIGHT, gap=2), each, note, choose, colour)

        leave, tools, armies = (page.take_last(height, gap=6) for height in (54, 42, 58))
        garrison = state.holdings[state.homes[seat]].armies
        where = f"{counted(garrison, 'army')} in {state.name(state.homes[seat])}"
        ui.text(page.take_last(30), where, 19, Face.ITALIC, any_length=True)
        ashore, afloat = split(armies, 1, 1, gap=4)
        price, afford = f"for {ARMY.cost}", state.gold(seat) >= ARMY.cost
        recruit = partial(self._buy, LandAction(LandVerb.RECRUIT)) if afford else None
        ui.button(ashore, "Army ashore", recruit, price, size=20)
        embark = (
            partial(self._buy, LandAction(LandVerb.RECRUIT, square=ship.square)) if ship else None
        )
        ui.button(afloat, "Army aboard", embark if afford else None, price, size=20)
        cells = split(tools, *[1] * (1 + self.mustering), gap=4)
        ui.button(next(cells), "Take back", self._undo if self._can_take_back else None, size=19)
        if self.mustering:
            ui.button(
                next(cells),
                "Suggest",
                self._suggest,
                colour=WOOD if self._can_take_back else BLUE,
                size=19,
            )
            back, leave = split(leave, 1, 2)
            ui.button(back, "Chart", self.cancel)
        sail = self._finish_muster if _READY in self.match.legal() else None
        label, press = ("Set sail", sail) if self.mustering else ("Done", self.cancel)
        ui.button(leave, label, press, colour=RED, size=26)

    @property
    def _can_take_back(self) -> bool:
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

    def handle_input(self, given: Input) -> None:
        if given.command is Command.CLICK:
            self.remark = ""
        if self.roster.scroll(given):
            self.refresh()
        elif given.command is Command.UNDO and self._can_take_back:
            self._undo()
            self.refresh()
        elif given.command is Command.HINT and self.mustering:
            self._suggest()
            self.refresh()
        else:
            super().handle_input(given)

    def cancel(self) -> None:
        self.app.close(self)

    def draw(self, screen: Surface, blend: float) -> None:
        backdrop.draw(screen, self.app.ambient_time)
        super().draw(screen, blend)

    def _purchase(self, card: ShipCard | Crew) -> LandAction:
        if isinstance(card, Crew) and self.ship:
            return LandAction(LandVerb.HIRE, square=self.ship.square, detail=slug(card.name))
        return LandAction(LandVerb.BUY, detail=slug(card.name))

    def _refusal(self, action: LandAction) -> str:
        return "" if action in self.match.legal() else choices.refusal(self.state, action)

    def _add(self, card: ShipCard | Crew) -> None:
        self._buy(self._purchase(card), self.why_not(card))
        if isinstance(card, ShipCard) and not self.remark:
            self.chosen = len(market.in_port(self.state)) - 1

    def _buy(self, action: LandAction, cause: str = "") -> None:
        """Play the purchase, or show why it is refused."""
        self.remark = cause or self._refusal(action)
        self.app.audio.play(Cue.REFUSAL if self.remark else Cue.COINS)
        if not self.remark:
            self._play(action)

    def _suggest(self) -> None:
        """Let a bot spend what is left. If it would buy nothing more, start afresh."""
        adviser = api.bot(self.match.mode, "normal", round(self.app.time * 60))
        if adviser.choose(self.state, self.match.legal()) == _READY:
            while self._can_take_back:
                self._undo()
        while (action := adviser.choose(self.state, self.match.legal())) != _READY:
            self._play(action)

    def _finish_muster(self) -> None:
        self.cancel()
        self._play(_READY)
