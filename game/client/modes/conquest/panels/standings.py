"""Shows how the factions stand, with a graph of how they got there."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.modes.conquest import story
from game.client.modes.conquest.panels import panel
from game.client.modes.naval import looks, tokens
from game.client.modes.naval.story import sides
from game.client.session.session import Session
from game.client.ui import chart
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, Face
from game.core.events import Event
from game.core.wording import counted
from game.rules.conquest import endings, rounds
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import State

_LISTED = 8  # continents


class Standings(Dialog):
    def __init__(self, app: App, session: Session, state: State, events: Sequence[Event]) -> None:
        super().__init__(app)
        self.session, self.state = session, state
        self.graphs = {graph.tab: graph for graph in story.graphs(state, events)}
        self.tab = next(iter(self.graphs))

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1130, 690), margin=(36, 20))
        ui.heading(page, "Standings")
        aim, close = split(page.take_last(48, gap=6), 5, 1, gap=20)
        ui.text(aim, self._aim(), 19, Face.ITALIC, align=LEFT)
        self._build_table(ui, page)
        ui.rule(page.take(10, gap=8))
        lands, plot = map(Column, split(page.rest, 1, 1.35, gap=30))
        self._build_continents(ui, lands)
        self._build_graph(ui, plot)
        ui.button(close, "Close", self.cancel)

    def confirm(self) -> None:
        self.cancel()

    def _build_graph(self, ui: Layout, page: Column) -> None:
        tabs, graph = {tab: tab for tab in self.graphs}, self.graphs[self.tab]
        ui.choice(page.take(38).inflate(-160, 0), tabs, self.tab, partial(setattr, self, "tab"))
        owners = sides(NUMBERS.seats, self.state.options.players)
        lines = [chart.Line(*owners[seat], values) for seat, values in graph.values.items()]
        chart.add_chart(ui, page.rest, chart.Chart(graph.title, lines, goal=graph.goal))

    def _aim(self) -> str:
        state = self.state
        if not (scorings := state.waters.options.scorings):
            return "The last faction with a ship or an army wins."
        return (
            f"Points are scored after rounds {', '.join(map(str, scorings))}: 1 a territory, "
            f"each continent's bonus, and {NUMBERS.enemy_home} an enemy home. Holding "
            f"{state.waters.supremacy} territories for a round wins at once."
        )

    def _build_table(self, ui: Layout, page: Column) -> None:
        state = self.state
        columns: dict[str, Callable[[int], int]] = {
            "Territories": state.territories,
            "Armies": state.armies,
            "Ships": lambda seat: len(state.fleet(seat)),
            "Forts": lambda seat: sum(
                bool(state.holdings[land].walls) for land in state.held(seat)
            ),
            "All gold": lambda seat: endings.total_gold(state, seat),
            "Income": lambda seat: rounds.income(state, seat) * (state.harbour(seat) is not None),
            "Cards": lambda seat: len(state.hands[seat]),
        }
        if state.waters.options.scorings:
            columns |= {
                "Would score": lambda seat: endings.crown_score(state, seat),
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
            panel.build_emblem(ui, mark, seat, 23)
            who = "out" if seat in state.beaten else self.session.name(seat)
            wordings = panel.seat_wordings(NUMBERS.seats[seat], who)
            ui.first_that_fits(name, wordings, 20, Face.BOLD, colour)
            for (head, figure), cell in zip(columns.items(), cells, strict=True):
                ui.tip(cell, panel.MEANINGS[head])
                ui.text(cell, str(figure(seat)), 20, Face.BOLD, colour, RIGHT)

    def _build_continents(self, ui: Layout, page: Column) -> None:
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
