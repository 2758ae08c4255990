"""How the factions stand, and a graph of how they got there."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import FRect, Surface, Vector2, draw

from game.client.conquest import panel
from game.client.loop import App
from game.client.naval import looks, tokens
from game.client.scene import Dialog
from game.client.session import Session
from game.client.ui import materials
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, Face, font
from game.core.events import Event
from game.core.match import AnyMatch
from game.core.wording import counted
from game.rules.conquest import endings, rounds
from game.rules.conquest.events import Counted
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import State

_SERIES = {"territories": "Territories", "armies": "Armies", "ships": "Ships"}
_LISTED = 8  # continents


def graph(ui: Layout, box: FRect, state: State, events: Sequence[Event], series: str) -> None:
    seats = range(state.options.players)
    now = Counted(
        tuple(map(state.territories, seats)),
        tuple(map(state.armies, seats)),
        tuple(len(state.fleet(seat)) for seat in seats),
    )
    counts = [event for event in events if isinstance(event, Counted)][: max(0, state.round - 1)]
    points = tuple(getattr(count, series) for count in (*counts, now))
    ui.surface(box, _plot(ui.pixels(box).size, ui.px(16), points), f"{_SERIES[series]} by round")


def epilogue(ui: Layout, box: FRect, match: AnyMatch) -> None:
    page = Column(box)
    ui.text(page.take(22), "Territories, round by round", 17, Face.ITALIC, FADED)
    graph(ui, page.rest, match.view(None), match.events(None), "territories")


@lru_cache(maxsize=4)
def _plot(size: tuple[int, int], letter: int, rounds: tuple[tuple[int, ...], ...]) -> Surface:
    step = -(-max(1, *map(max, rounds)) // 4)

    def sketch(page: Surface, zoom: int) -> None:
        unit, pen = letter * zoom, font(Face.TEXT, letter * zoom)
        plot = FRect(2 * unit, 0.7 * unit, page.width - 3 * unit, page.height - 2.1 * unit)

        def at(round_: int, value: int) -> Vector2:
            across = round_ / max(1, len(rounds) - 1)
            return Vector2(
                plot.x + plot.width * across, plot.bottom - plot.height * value / (4 * step)
            )

        for value in range(0, 4 * step + 1, step):
            draw.line(page, "#c0aa78", at(0, value), (plot.right, at(0, value).y), zoom)
            label = pen.render(str(value), True, FADED)
            page.blit(label, label.get_rect(midright=at(0, value) - (unit * 0.5, 0)))
        for round_ in range(len(rounds) - 1, -1, -(1 + len(rounds) // 8)):
            label = pen.render(str(round_ + 1), True, FADED)
            page.blit(label, label.get_rect(midtop=at(round_, 0) + Vector2(0, unit * 0.2)))
        for seat, values in enumerate(zip(*rounds, strict=True)):
            line = [at(*pair) + Vector2(0, (seat - 2) * zoom / 2) for pair in enumerate(values)]
            draw.lines(page, looks.LIVERIES[seat].colour, False, [line[0], *line], unit // 6)
            mark = tokens.shield(unit * 1.1, seat, None)
            page.blit(mark, mark.get_rect(center=line[-1]))

    return materials.smooth(size, sketch)


class Standings(Dialog):
    def __init__(self, app: App, session: Session, state: State, events: Sequence[Event]) -> None:
        super().__init__(app)
        self.session, self.state, self.events = session, state, events
        self.series = "territories"

    def arrange(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1130, 690), margin=(36, 20))
        ui.heading(page, "Standings")
        aim, close = split(page.take_last(48, gap=6), 5, 1, gap=20)
        ui.text(aim, self._aim(), 19, Face.ITALIC, align=LEFT)
        self._table(ui, page)
        ui.rule(page.take(10, gap=8))
        lands, plot = map(Column, split(page.rest, 1, 1.35, gap=30))
        self._continents(ui, lands)
        ui.choice(
            plot.take(38, gap=6).inflate(-160, 0),
            _SERIES,
            self.series,
            lambda s: setattr(self, "series", s),
        )
        graph(ui, plot.rest, self.state, self.events, self.series)
        ui.button(close, "Close", self.cancel)

    def confirm(self) -> None:
        self.cancel()

    def _aim(self) -> str:
        state = self.state
        if not (scorings := state.waters.options.scorings):
            return "The last faction with a ship or an army wins."
        return (
            f"The crown is scored after rounds {', '.join(map(str, scorings))}: 1 a territory, "
            f"each continent's bonus, and {NUMBERS.enemy_home} an enemy home. Holding "
            f"{state.waters.supremacy} territories for a round wins at once."
        )

    def _table(self, ui: Layout, page: Column) -> None:
        state = self.state
        columns: dict[str, Callable[[int], int]] = {
            "Territories": state.territories,
            "Armies": state.armies,
            "Ships": lambda seat: len(state.fleet(seat)),
            "Forts": lambda seat: sum(
                bool(state.holdings[land].walls) for land in state.held(seat)
            ),
            "All gold": lambda seat: endings.riches(state, seat),
            "Income": lambda seat: rounds.income(state, seat) * (state.harbour(seat) is not None),
            "Cards": lambda seat: len(state.hands[seat]),
        }
        if state.waters.options.scorings:
            columns |= {
                "Would score": lambda seat: endings.worth(state, seat),
                "Points": state.points.__getitem__,
            }
        shares = (0.3, 2.2, *(1.25 if " " in head else 1 for head in columns))
        for head, cell in zip(
            ("", "", *columns), split(page.take(26), *shares, gap=2), strict=True
        ):
            ui.text(cell, head, 18, Face.ITALIC, FADED, RIGHT)
        for seat in range(state.options.players):
            mark, name, *cells = split(page.take(28), *shares, gap=2)
            colour = FADED if seat in state.beaten else looks.LIVERIES[seat].colour
            panel.emblem(ui, mark, seat, 23)
            who = "out" if seat in state.beaten else self.session.name(seat)
            ui.text(
                name, f"{NUMBERS.seats[seat]} · {who}", 20, Face.BOLD, colour, LEFT, any_length=True
            )
            for (head, figure), cell in zip(columns.items(), cells, strict=True):
                ui.tip(cell, panel.MEANINGS[head])
                ui.text(cell, str(figure(seat)), 20, Face.BOLD, colour, RIGHT)

    def _continents(self, ui: Layout, page: Column) -> None:
        state = self.state
        for continent in state.waters.continents[:_LISTED]:
            name, held = split(page.take(34, gap=2), 1, 1.45)
            ui.text(
                name,
                f"{continent.name} +{continent.bonus}",
                20,
                Face.BOLD,
                INK,
                LEFT,
                any_length=True,
            )
            holders = sorted(
                (state.holders[land] for land in continent.lands), key=lambda s: (s is None, s)
            )
            size = ui.px(20)
            marks = [
                tokens.space(size) if s is None else tokens.shield(size, s, None) for s in holders
            ]
            ui.surface(held, tokens.in_a_row([marks], (ui.pixels(held).width, size))[0])
            bonus = f"{counted(continent.bonus, 'free army')} a turn"
            ui.tip(name.union(held), f"Who holds each territory. All of them bring {bonus}.")
