"""The roster laid out to choose from: ships or crew, by flag and hull, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.client.commands import SCROLLS, Input
from game.client.naval import deckplate, tokens
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, PAPER, RED, Face
from game.rules.naval.cards import Ability, Crew, Flag, Hull, ShipCard
from game.rules.naval.fleets import Commission
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.ships import Ship

_PAGE = 8
_FLAGS: dict[Flag | None, str] = {None: "All", **{flag: str(flag) for flag in Flag}}
_HULLS: dict[Hull | None, str] = {None: "All", **{hull: hull.capitalize() for hull in Hull}}


class RosterPage:
    def __init__(
        self,
        seat: int,
        unit: str,
        why_not: Callable[[ShipCard | Crew], str],
        add: Callable[[ShipCard | Crew], object],
    ) -> None:
        """`unit` is what prices are in."""
        self.seat, self._unit, self._why_not, self._add = seat, unit, why_not, add
        self.host: ShipCard | None = None  # the ship that crew would join
        self.owned: list[ShipCard] = []
        self.hiring = False
        self.flag: Flag | None = None
        self.hull: Hull | None = None
        self.page = 0

    @property
    def cards(self) -> Sequence[ShipCard | Crew]:
        """Those on offer. Crew who could never join the chosen ship come last."""
        if self.hiring:
            suits = (None, self.host.flag if self.host else None)
            crew = (person for person in CREW.values() if self.flag in (None, person.flag))
            return sorted(crew, key=lambda person: person.flag not in suits)
        ships = (card for card in SHIPS.values() if self.flag in (None, card.flag))
        return sorted((c for c in ships if self.hull in (None, c.hull)), key=lambda c: c.cost)

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.cards) // _PAGE))

    def arrange(self, ui: Layout, page: Column) -> None:
        kinds, flags = split(page.take(42, gap=4), 1, 2.2, gap=24)
        ui.choice(
            kinds, {False: "Ships", True: "Crew"}, self.hiring, partial(self.choose, "hiring")
        )
        ui.choice(flags, _FLAGS, self.flag, partial(self.choose, "flag"))
        second = page.take(38, gap=6)
        if not self.hiring:
            ui.choice(second, _HULLS, self.hull, partial(self.choose, "hull"))
        else:
            whom = f"Crew join {self.host.name}." if self.host else "Crew need a ship."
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
        fits, owned = not self._why_not(card), card in self.owned
        ui.card(box, card.name, partial(self._add, card), PAPER if fits else deckplate.SPENT)
        inside = box.inflate(-20, -16).move(0, -1)
        picture, rest = split(inside, 1, 3.5 if isinstance(card, ShipCard) else 7, gap=6)
        lines = Column(rest)
        flag, name, cost = split(lines.take(28), 1, 7.4, 2.6, gap=4)
        if card.flag:
            ui.surface(flag, tokens.ensign(ui.px(23), card.flag))
            ui.tip(flag, f"{card.flag}. Named crew sail only under their own flag.")
        ui.tip(cost, self._why_not(card) or "The price. Click to buy.")
        ui.text(name if card.flag else name.union(flag), card.name, 20, Face.BOLD, align=LEFT)
        ui.text(
            cost,
            "Yours" if owned else f"{card.cost} {self._unit}".removesuffix("s" * (card.cost == 1)),
            20,
            Face.BOLD,
            INK if fits or owned else RED,
            RIGHT,
        )
        if isinstance(card, Crew):
            ui.surface(picture, tokens.hand(ui.px(42), card))
            ui.tip(picture, "How this one is shown in a hold.")
            link = f" Shares a space with {card.link}." if card.link else ""
            room = "" if card.space else " Fills no space."
            ui.paragraph(lines.rest, deckplate.skills(card) + link + room, 18)
            return
        deckplate.portrait(ui, picture, self.seat, card)
        deckplate.numbers(
            ui, lines.take(22, gap=6), deckplate.on_paper(Commission(card), self.seat)
        )
        if card.ability:
            ui.paragraph(lines.rest, f"{card.ability.label}: {card.ability.text}", 17)

    def choose(self, name: str, value: object) -> None:
        if name == "hiring" and value != self.hiring:
            self.flag = None
        setattr(self, name, value)
        self.page = 0

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self.pages

    def scroll(self, given: Input) -> bool:
        """Whether it was meant for this page."""
        self._turn(SCROLLS.get(given.command, 0))
        return given.command in SCROLLS


def why_useless(ship: Ship, person: Crew, *, free_captains: bool) -> str:
    has = ship.abilities | ({Ability.CAPTAIN} if free_captains else set())
    adds_nothing = has >= set(person.abilities)
    return f"{person.name} would add nothing: an ability counts once a ship." * adds_nothing
