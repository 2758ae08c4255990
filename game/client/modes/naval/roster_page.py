"""Shows the ships or crew for sale, filtered and sorted, in a list that scrolls."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import SRCALPHA, FRect, Surface, draw

from game.client.base.input import SCROLLS, Input
from game.client.modes.naval import ship_card, tokens
from game.client.modes.naval.ship_figures import FIGURES, difference
from game.client.ui import palette
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, PAPER, RED, WOOD, Face
from game.rules.naval import stacking
from game.rules.naval.cards import Ability, Crew, Flag, Hull, ShipCard
from game.rules.naval.fleets import CrewedShip
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.ships import Ship

_ACROSS, _PAGE = 2, 8
_BAR = 8  # the width of the scroll bar
_SORTS = {name: name for name in ("Price", *(figure.label for figure in FIGURES), "Name")}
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
        """Create the page. `unit` is the word for what prices are in."""
        self.seat, self._unit, self._why_not, self._add = seat, unit, why_not, add
        self.host: Ship | None = None  # crew would join her, and ships are compared with her
        self.free_captains = False
        self.priced = True
        self.owned: list[ShipCard] = []
        self.ships: Mapping[str, ShipCard] = SHIPS  # the cards, as this game plays them
        self.crew: Mapping[str, Crew] = CREW
        self.hiring = False
        self.flag: Flag | None = None
        self.hull: Hull | None = None
        self.sort = "Price"
        self.first = 0  # the card at the top left

    @property
    def cards(self) -> Sequence[ShipCard | Crew]:
        """Return the cards on offer. Crew who could never join the selected ship come last."""
        if self.hiring:
            suits = (None, self.host.card.flag if self.host else None)
            crew = (person for person in self.crew.values() if self.flag in (None, person.flag))
            return sorted(crew, key=lambda person: (person.flag not in suits, self._rank(person)))
        ships = (card for card in self.ships.values() if self.flag in (None, card.flag))
        return sorted((c for c in ships if self.hull in (None, c.hull)), key=self._rank)

    def _rank(self, card: ShipCard | Crew) -> tuple[float, str]:
        """Return a card's place: the cheapest first, or the best at a figure, or by name."""
        if isinstance(card, Crew) and self.sort != "Name":
            return bool(card.flag) * 1000 + card.cost, ""
        for figure in FIGURES:
            if figure.label == self.sort and isinstance(card, ShipCard):
                return -figure.of(card), f"{card.cost:03}"
        return (0, card.name) if self.sort == "Name" else (card.cost, "")

    def build_ui(self, ui: Layout, page: Column) -> None:
        kinds, flags = split(page.take(42, gap=4), 1, 2.2, gap=24)
        labels = {False: "Ships", True: "Crew"} if self.crew else {False: "Ships"}
        ui.choice(kinds, labels, self.hiring, partial(self.choose, "hiring"))
        ui.choice(flags, _FLAGS, self.flag, partial(self.choose, "flag"))
        second = page.take(38, gap=6)
        if not self.hiring:
            ui.choice(second, _HULLS, self.hull, partial(self.choose, "hull"))
        else:
            whom = f"Crew join {self.host.name}." if self.host else "Crew need a ship."
            limit = "Together they may cost no more than she does."
            ui.text(second, f"{whom} Each fills a space in her hold. {limit}", 19, Face.ITALIC)

        self._build_foot(ui, page.take_last(42, gap=4))
        rows, bar = split(page.rest, page.rest.width - _BAR, _BAR, gap=4)
        if self._furthest:
            self._build_scroll_bar(ui, bar.inflate(0, -8))
        grid, height = Column(rows), rows.height / (_PAGE // _ACROSS)
        lines = (grid.take(height - 3, gap=3) for _ in range(_PAGE // _ACROSS))
        cells = [cell for line in lines for cell in split(line, *[1] * _ACROSS, gap=6)]
        for card, cell in zip(self.cards[self.first :], cells, strict=False):
            self._build_card(ui, cell, card)

    def _build_foot(self, ui: Layout, box: FRect) -> None:
        before, count, after, note, sorts = split(box, 1, 2.3, 1, 4.6, 7, gap=4)
        total, back, on = len(self.cards), self.first > 0, self.first < self._furthest
        ui.button(before, "«", partial(self._move, -_PAGE) if back else None, size=26)
        last = min(total, self.first + _PAGE)
        ui.text(count, f"{min(total, self.first + 1)} to {last} of {total}", 18)
        ui.button(after, "»", partial(self._move, _PAGE) if on else None, size=26)
        if self.host and not self.hiring:
            ui.text(note, f"Compared with {self.host.name}", 17, Face.ITALIC, FADED)
        orders = {name: name for name in ("Price", "Name")} if self.hiring else _SORTS
        chosen = self.sort if self.sort in orders else "Price"
        ui.choice(sorts, orders, chosen, partial(self.choose, "sort"))
        ui.tip(sorts, "Sorts the list.")

    def _build_card(self, ui: Layout, box: FRect, card: ShipCard | Crew) -> None:
        fits, owned = not self._why_not(card), card in self.owned
        price = f"{card.cost} {self._unit}".removesuffix("s" * (card.cost == 1))
        ui.card(box, card.name, partial(self._add, card), PAPER if fits else ship_card.SPENT)
        inside = box.inflate(-20, -14).move(0, -1)
        picture, rest = split(inside, 1, 4.7, gap=5)
        lines = Column(rest)
        flag, name, cost = split(lines.take(26), 1, 7.4, 2.6, gap=4)
        if card.flag:
            ui.surface(flag, tokens.ensign(ui.px(23), card.flag))
            ui.tip(flag, f"{card.flag}. Named crew sail only under their own flag.")
        ui.tip(cost, self._why_not(card) or "Click to take this one.")
        ui.text(name if card.flag else name.union(flag), card.name, 20, Face.BOLD, align=LEFT)
        ui.text(
            cost,
            "Yours" if owned else price * self.priced,
            20,
            Face.BOLD,
            INK if fits or owned else RED,
            RIGHT,
        )
        if isinstance(card, Crew):
            ui.surface(picture, tokens.face(min(ui.pixels(picture).size), card), icon=False)
            ui.tip(picture, "How this one is shown in a hold.")
            link = f" Shares a space with {card.link}." if card.link else ""
            room = "" if card.space else " Fills no space."
            if warning := self._stacking_warning(card):
                ui.text(lines.take_last(20), warning, 17, Face.BOLD, RED, LEFT)
            needed = [
                a for a in card.abilities if not (self.free_captains and a is Ability.CAPTAIN)
            ]
            skills = " ".join(ability.text for ability in needed or card.abilities)
            ui.paragraph(lines.rest, skills if warning else skills + link + room, 18)
            if warning:  # which has taken a line
                ui.tip(lines.rest, skills + link + room)
            return
        ship = ship_card.preview_ship(CrewedShip(card), self.seat)
        ship_card.portrait(ui, picture, ship)
        ship_card.numbers(ui, lines.take(22, gap=1), ship)
        self._build_figures(ui, lines.take(21), card)
        if card.ability:
            ui.paragraph(lines.rest, f"{card.ability.label}: {card.ability.text}", 17)

    def _build_figures(self, ui: Layout, box: FRect, card: ShipCard) -> None:
        """Add a ship's figures, each with how much better or worse it is than the host's."""
        host = self.host.card if self.host else card
        for figure, cell in zip(FIGURES, split(box, 1.2, 1.1, 0.9, gap=0), strict=True):
            more = difference(figure, card, host)
            words = f"{figure.label} {round(figure.of(card), 1):g}" + f" ({more:+g})" * bool(more)
            colour = palette.good_news() if more > 0 else RED if more < 0 else INK
            face = Face.BOLD if figure.label == self.sort else Face.TEXT
            ui.text(cell, words.replace("-", "\N{MINUS SIGN}"), 16, face, colour, LEFT)
            ui.tip(cell, f"{figure.meaning} {host.name} has {round(figure.of(host), 1):g}.")

    def _stacking_warning(self, person: Crew) -> str:
        """Return a warning if the host already has an ability that this person would bring."""
        if not self.host or person.name in [each.name for each in self.host.crew]:
            return ""
        repeated = [each for each in person.abilities if each in stacking.sources(self.host)]
        return f"{repeated[-1].label} will not stack." if repeated else ""

    def _build_scroll_bar(self, ui: Layout, box: FRect) -> None:
        bar, count = Surface(ui.pixels(box).size, SRCALPHA), self._furthest + _PAGE
        top, height = bar.height * self.first / count, bar.height * _PAGE / count
        draw.rect(bar, PAPER, bar.get_rect(), border_radius=bar.width)
        draw.rect(bar, WOOD, (0, top, bar.width, height), border_radius=bar.width)
        ui.surface(box, bar, icon=False)

    def choose(self, name: str, value: object) -> None:
        if name == "hiring" and value != self.hiring:
            self.flag = None
        setattr(self, name, value)
        self.first = 0

    @property
    def _furthest(self) -> int:
        """Return `first` when the last row is at the bottom."""
        return max(0, -(-len(self.cards) // _ACROSS) * _ACROSS - _PAGE)

    def _move(self, cards: int) -> None:
        self.first = max(0, min(self._furthest, self.first + cards))

    def scroll(self, given: Input) -> bool:
        """Scroll by a row for the wheel or by a page for a key, and return whether it was one."""
        self._move(SCROLLS.get(given.command, 0) * (_ACROSS if given.wheel else _PAGE))
        return given.command in SCROLLS


def why_useless(ship: Ship, person: Crew, *, free_captains: bool) -> str:
    adds_nothing = not stacking.gained_with(ship, person, free_captains=free_captains)
    return f"{person.name} would add nothing: an ability counts once a ship." * adds_nothing
