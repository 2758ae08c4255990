"""Shows the port, where gold buys refits, crew and ships between missions."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect, Surface

from game.campaign import Deal, Trade, Voyage
from game.campaign.fleet import NUMBERS, Hand, KeptShip
from game.client.app.app import App
from game.client.app.scene import Scene
from game.client.audio import Cue, Soundscape
from game.client.board import rooms
from game.client.campaign import parts
from game.client.dialogs.notice import Notice
from game.client.modes.naval import looks, ship_card
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, INK, PAPER, RED, WOOD, Face
from game.core.errors import FileError
from game.core.wording import counted
from game.rules.naval.roster import CREW

_PANEL_WIDTH, _SHOP_HEIGHT, _TALLEST = 366, 478, 950
_PAGE = 8  # offers
_DOUBLE_CLICK = 0.4  # seconds
_REFUSED = "#857358"


class Shop(NamedTuple):
    room: rooms.Room
    greeting: str


SHOPS = {
    "Refits": Shop(rooms.YARD, "Masts I mend for nothing. The rest costs money."),
    "Tavern": Shop(rooms.TAVERN, "Hands for hire, Captain. Some of them sober."),
    "Her crew": Shop(rooms.DECK, "Those who last earn a name, and new tricks with it."),
    "Ships for sale": Shop(rooms.MARKET, "One careful owner each. Never mind what became of him."),
}
_REFIT_ICONS = {"long-nines": "spyglass", "copper-bottom": "hull", "deep-hold": "goods"}
_DONE = {
    Trade.BUY: ("She is yours. Try to bring this one back.", Cue.COINS),
    Trade.SELL: ("I shall find her a good home.", Cue.COINS),
    Trade.REFIT: ("Done, and better than the day she was launched.", Cue.HAMMER),
    Trade.HIRE: ("Signed, and carried aboard.", Cue.COINS),
    Trade.DISMISS: ("Paid off, and gone ashore.", Cue.CARD),
    Trade.TRANSFER: ("Rowed across, sea chest and all.", Cue.OARS),
}


class Port(Scene):
    soundscape = Soundscape.CAREER

    def __init__(self, app: App, voyage: Voyage, then: Callable[[], object] | None = None) -> None:
        """`then` is called once the player has left."""
        super().__init__(app)
        self.voyage, self._then = voyage, then
        self.shop = "Refits" if voyage.progress.ships else "Ships for sale"
        self.chosen = 0  # an index into the fleet
        self.speech = ""  # an answer to the last deal, in place of the greeting
        self._moving: int | None = None  # the one of her crew who waits to be given a ship
        self._page = 0
        self._dealt_at = -_DOUBLE_CLICK
        self._visit: rooms.Visit | None = None

    @property
    def ship(self) -> KeptShip | None:
        ships = self.voyage.progress.ships
        return ships[self.chosen] if ships else None

    def build_ui(self, ui: Layout) -> None:
        ui.make_room(1280, 720)
        whole = ui.centred(1280, min(ui.window.height, _TALLEST))
        main, side = split(whole, whole.width - _PANEL_WIDTH, _PANEL_WIDTH, gap=0)
        left, shop = Column(main), SHOPS[self.shop]
        window = ui.pixels(left.take(whole.height - _SHOP_HEIGHT))
        self._visit = rooms.Visit(shop.room, self.speech or shop.greeting, window)
        self._build_shop(ui, ui.sheet(left.rest, margin=(22, 18)))
        self._build_fleet(ui, ui.sheet(side, margin=(19, 18)))

    def _build_fleet(self, ui: Layout, page: Column) -> None:
        progress = self.voyage.progress
        ui.button(page.take_last(58, gap=8), "Back", self.cancel, colour=RED, size=26)
        title, gold = split(page.take(40, gap=2), 1.15, 1)
        ui.text(title, "Your fleet", 26, Face.TITLE, align=LEFT)
        parts.build_gold(ui, gold.inflate(0, -8), progress.gold)
        ui.rule(page.take(10, gap=4))
        for number, ship in enumerate(progress.ships):
            note = "stays in port" if ship.in_port else "" if number else "flagship"
            colour = ship_card.SPENT if ship.in_port else PAPER
            ship_card.small(
                ui,
                page.take(ship_card.HEIGHT + 2, gap=4),
                ship_card.preview_ship(ship.crewed, 0),
                note,
                partial(self._choose_ship, number),
                ship_card.CHOSEN if number == self.chosen else colour,
            )
        if self.ship:
            self._build_orders(ui, page.take(54, gap=4), self.ship)
        words = (
            "Your fleet sails in the missions of Spanish Main, from the top of this list down. "
            "If a mission has more berths than you have ships, it lends you the rest."
        )
        ui.text(page.take_last(110), words, 18, Face.ITALIC, FADED)

    def _build_orders(self, ui: Layout, row: FRect, ship: KeptShip) -> None:
        lead, moor, sell = split(row, 1, 1.25, 1, gap=4)
        label = "Let her sail" if ship.in_port else "Leave in port"
        self._deal_button(ui, lead, "Put first", Deal(Trade.LEAD, self.chosen))
        ui.tip(lead, "Make her the flagship, who has the first berth in a mission.")
        self._deal_button(ui, moor, label, Deal(Trade.MOOR, self.chosen))
        ui.tip(moor, "A ship that stays in port takes no berth, and cannot be lost.")
        self._deal_button(ui, sell, "Sell", Deal(Trade.SELL, self.chosen))

    def _build_shop(self, ui: Layout, page: Column) -> None:
        ui.choice(page.take(42, gap=5), {name: name for name in SHOPS}, self.shop, self._enter_shop)
        header, ship = page.take(76, gap=5), self.ship
        offers = [*self._offers()]
        pages = ceil(len(offers) / _PAGE)
        if pages > 1:
            header, more = split(header, 7, 1)
            turn = partial(setattr, self, "_page", (self._page + 1) % pages)
            ui.button(more.inflate(0, -30), "More", turn, size=19)
        if ship:
            card, notes = split(header, 1, 1.05, gap=14)
            shown = ship_card.preview_ship(ship.crewed, 0)
            ship_card.wide(
                ui,
                card,
                shown,
                counted(len(ship.refits), "refit") if ship.refits else "as she was built",
                "",
            )
            crew = tuple(map(parts.as_in_missions, shown.crew))
            listed, *briefer = ship_card.note_wordings(replace(shown, crew=crew))
            ui.first_that_fits(notes, [listed, *briefer], 17)
            if listed:
                ui.tip(notes, listed)
        offers = offers[self._page % max(1, pages) * _PAGE :][:_PAGE]
        if not offers:
            words = "She has no crew. The tavern has some." if ship else "You have no ship."
            ui.text(page.rest, words, 22, Face.ITALIC, FADED)
        across = 1 if len(offers) <= _PAGE / 2 else 2
        height = min(104, page.rest.height / max(1, ceil(len(offers) / across)))
        for first in range(0, len(offers), across):
            cells = split(page.take(height - 4, gap=4), *[1] * across, gap=6)
            for deal, cell in zip(offers[first:], cells, strict=False):
                self._build_offer(ui, cell, deal)

    def _offers(self) -> Iterator[Deal]:
        trade = (Trade.REFIT, Trade.HIRE, Trade.DISMISS, Trade.BUY)[list(SHOPS).index(self.shop)]
        deals = (deal for deal in self.voyage.deals() if deal.trade is trade)
        return (deal for deal in deals if trade is Trade.BUY or deal.ship == self.chosen)

    def _build_offer(self, ui: Layout, box: FRect, deal: Deal) -> None:
        ui.card(box, "", None)
        inside = box.inflate(-16, -12).move(0, -1.5)
        wide = 150 if deal.trade is Trade.DISMISS else 82
        picture, words, buttons = split(inside, 54, inside.width - wide - 66, wide, gap=6)
        buttons, lines = (
            buttons.inflate(0, 54 - buttons.height),
            Column(words.inflate(0, min(0, 70 - words.height))),
        )
        name = lines.take(23)
        if deal.trade is Trade.BUY:
            card = self.voyage.campaign.market[deal.item]
            shown = ship_card.preview_ship(KeptShip(card).crewed, 0)
            ship_card.portrait(ui, picture, shown)
            ui.text(name, card.name, 19, Face.BOLD, align=LEFT)
            ship_card.numbers(ui, lines.take(22), shown)
            if card.ability and lines.rest.height >= 20:
                lines.take(3)
                buttons.bottom = lines.rest.top
                lines.rest.width = inside.right - lines.rest.left  # on under the button
                ui.text(lines.rest, card.ability.text, 16, align=LEFT, any_length=True)
                ui.tip(lines.rest, card.ability.text)
        else:
            image, title, about = self._describe(deal)
            ui.picture(picture, image)
            ui.text(name, title, 19, Face.BOLD, INK, LEFT, any_length=True)
            ui.text(lines.rest, about, 17, align=LEFT, any_length=True)
            ui.tip(picture.union(words), about)
        if deal.trade is Trade.DISMISS:
            move, buttons = split(buttons, 1, 1.2, gap=4)
            others = self.voyage.progress.ships[1:]
            press = partial(self._begin_move, deal.item) if others else None
            ui.button(move, "Move", press, "", BLUE if self._moving == deal.item else WOOD, 18)
        fitted = deal.trade is Trade.REFIT and self.ship and deal.key in self.ship.refits
        if fitted:
            ui.text(buttons, "Fitted", 20, Face.BOLD, BLUE)
        else:
            labels = {Trade.REFIT: "Fit", Trade.HIRE: "Hire", Trade.BUY: "Buy"}
            self._deal_button(ui, buttons, labels.get(deal.trade, "Dismiss"), deal)

    def _describe(self, deal: Deal) -> tuple[str, str, str]:
        """Return the picture, the name and the effect of a refit, or of one of the crew."""
        if deal.trade is Trade.REFIT:
            refit = NUMBERS.refits[deal.key]
            return f"career/icon-{_REFIT_ICONS.get(deal.key, 'cannon')}", refit.name, refit.text
        assert self.ship
        hand = Hand(CREW[deal.key]) if deal.trade is Trade.HIRE else self.ship.crew[deal.item]
        about = ship_card.skills(parts.as_in_missions(hand.card))
        left = NUMBERS.missions_for_a_name - hand.missions
        if deal.trade is Trade.DISMISS and not hand.is_named and left > 0:
            about = f"Earns a name in {counted(left, 'mission')}. {about}"
        return looks.face(hand.card), hand.card.name, about

    def _deal_button(self, ui: Layout, box: FRect, label: str, deal: Deal) -> None:
        """Add a button that makes the deal. If it cannot, it is grey, and pressing it says why."""
        price, cause = abs(self.voyage.price(deal)), self.voyage.why_not(deal)
        colour = _REFUSED if cause else WOOD
        note, id = f"{price} gold" * bool(price), f"{deal.trade}-{deal.key or deal.item}"
        ui.button(box, label, partial(self._ask, deal), note, colour, 18, id=id)
        if cause:
            ui.tip(box, cause)

    def _enter_shop(self, name: str) -> None:
        self.shop, self.speech, self._moving, self._page = name, "", None, 0

    def _choose_ship(self, number: int) -> None:
        hand, self._moving, self.speech = self._moving, None, ""
        if hand is not None and number != self.chosen:
            self._ask(Deal(Trade.TRANSFER, self.chosen, hand, to=number))
        else:
            self.chosen = number

    def _begin_move(self, hand: int) -> None:
        self._moving, self.speech = hand, "To which ship? Click her card, in your fleet."

    def _ask(self, deal: Deal) -> None:
        """Make the deal, but ask first if it parts with a ship or with one of the crew."""
        app, ship = self.app, self.ship
        if app.time - self._dealt_at < _DOUBLE_CLICK and deal.trade is Trade.BUY:
            return
        if cause := self.voyage.why_not(deal):
            self.speech = cause
            app.audio.play(Cue.REFUSAL)
        elif ship and deal.trade is Trade.SELL:
            words = f"{ship.name} fetches {ship.sale_price} gold. Any crew aboard go with her."
            app.open(Notice(app, "Sell her?", words, ("Sell", partial(self._make, deal))))
        elif ship and deal.trade is Trade.DISMISS:
            words = f"{ship.crew[deal.item].card.name} leaves for good, and no gold comes back."
            app.open(Notice(app, "Dismiss?", words, ("Dismiss", partial(self._make, deal))))
        else:
            self._make(deal)

    def _make(self, deal: Deal) -> None:
        try:
            self.voyage.make(deal)
        except FileError as error:
            self.app.open(Notice(self.app, "The deal was not made", str(error)))
            return
        last = max(0, len(self.voyage.progress.ships) - 1)
        self.chosen = {Trade.BUY: last, Trade.LEAD: 0}.get(deal.trade, min(self.chosen, last))
        self.speech, cue = _DONE.get(deal.trade, ("", Cue.SAIL))
        self._moving, self._dealt_at = None, self.app.time
        self.app.audio.play(cue)

    def cancel(self) -> None:
        self.app.close(self)
        if self._then:
            self._then()

    def draw(self, screen: Surface, blend: float) -> None:
        assert self._visit
        self._visit.draw_surround(screen, screen.get_rect())
        self._visit.draw(screen, self.app.ambient_time)
        super().draw(screen, blend)
