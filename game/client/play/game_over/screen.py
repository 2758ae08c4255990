"""Tells a finished game's story: who won and why, how it went, the best ship and the dice."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.client.app.app import App
from game.client.app.scene import Scene
from game.client.app.story import BestShip
from game.client.audio import Cue
from game.client.base.clock import STEP
from game.client.base.input import Command, Input
from game.client.dialogs.fireworks import Fireworks
from game.client.play.game_over import seascape, table
from game.client.session.session import Session
from game.client.ui import chart, materials, text
from game.client.ui.build_up import EntranceAnimation
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import BRASS, CREAM, FADED, GOLD, RED, WOOD, Face
from game.core.letters import columns, wrapped

_SIZE = (1256, 700)
_HEADLINE_LETTERS = 13  # to a line
# When each part enters, in seconds.
_HEADLINE, _REASON, _GRAPH, _TABLE, _DEEDS, _BUILT = 0.2, 0.6, 0.9, 3.3, 1.9, 5.2
_GRAPH_SECONDS = 2.3
_ROCKETS = [0.3 + 0.55 * number for number in range(14)]


class Exit(NamedTuple):
    """Describes one of the buttons along the foot."""

    label: str
    press: Callable[[], object]
    note: str = ""


class Ending(Scene):
    """Builds up over a few seconds. Its buttons work from the first, and other input skips."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.story = app.modes[session.match.mode].story(session.match)
        self.graph = 0  # an index into the story's
        self.fireworks = Fireworks(app.audio)
        self.time = _BUILT if app.settings.reduced_motion else 0.0
        self.error_text = ""  # shown at the foot of the parchment
        self._build_up = EntranceAnimation()
        self._sky = Rect()  # the column beside the parchment
        self._words_end = 0  # the pixel row at which the words in the sky end
        self._ship: seascape.ArrivingShip | None = None

    @property
    def building_up(self) -> bool:
        return self.time < _BUILT

    @property
    def busy(self) -> bool:
        return self.building_up or bool(self.fireworks.particles)

    def preload(self, size: tuple[int, int]) -> "Ending":
        """Lay the screen out and draw it once unseen, and return it. A thread may call this."""
        self.lay_out(size)
        self.draw(Surface(size), 1)
        return self

    def record(self) -> None:
        """Write down whatever the game keeps of its endings. This is called as the screen opens."""

    def exits(self) -> list[Exit]:
        """Return the buttons. The first is the one that Enter presses."""
        note = "on swapped sides" if self.session.match.players == 2 else "one seat along"
        return [
            Exit("Rematch", self.confirm, note),
            Exit("Replay", lambda: self.app.nav.replay(self.session)),
            Exit("See the board", self.cancel),
            Exit("Title screen", self.app.nav.title),
        ]

    def confirm(self) -> None:
        self.app.nav.play(self.session.rematch())

    def cancel(self) -> None:
        self.app.close(self)

    def handle_input(self, given: Input) -> None:
        if self.building_up and given.command not in (Command.POINT, Command.RELEASE):
            self.time = _BUILT
            if given.command in (Command.CONFIRM, Command.CANCEL):
                return  # it was meant to hurry the screen, and not to leave it
        super().handle_input(given)

    def update(self) -> None:
        before, self.time = self.time, self.time + STEP
        for moment, cue in self._cues():
            if before < moment <= self.time:
                self.app.audio.play(cue, 0.3)
        celebrating = self.session.should_celebrate and not self.app.settings.reduced_motion
        if celebrating and any(before < moment <= self.time for moment in _ROCKETS):
            width = self._sky.width / self._sky.height
            self.fireworks.launch((0.2 * width, 0.42 * width), seascape.HORIZON)
        self.fireworks.update()

    def draw(self, screen: Surface, blend: float) -> None:
        time, ambient = self.time + (blend - 1) * STEP, self.app.ambient_time
        seascape.draw_sea(
            screen,
            self._sky.centerx,
            self._words_end,
            ambient,
            gloomy=not self.session.should_celebrate,
        )
        self.fireworks.draw(screen, self._sky)
        if self._ship:
            self._ship.draw(screen, time, ambient)
        if self.building_up:
            self._build_up.draw(screen, self.widgets, time, self.button_at(self.app.pointer))
        else:
            super().draw(screen, blend)

    def build_ui(self, ui: Layout) -> None:
        self._build_up = EntranceAnimation()
        sky, right = map(Column, split(ui.centred(*_SIZE), 440, 800, gap=16))
        self._sky = ui.pixels(FRect(sky.rest.x, 0, sky.rest.width, ui.window.height))
        self._build_exits(ui, right.take_last(60, gap=6))
        self._build_verdict(ui, sky)
        self._words_end, self._ship = ui.px(sky.rest.top - 16), None
        if self.story.best_ship:
            self._build_best_ship(ui, sky, self.story.best_ship)
        page = ui.sheet(right.rest, margin=(26, 20))
        if self.error_text:
            ui.text(page.take_last(22), self.error_text, 17, colour=RED, any_length=True)
        if self.story.prose:
            self._build_prose(ui, page.take(178, gap=8))
        table.build_table(ui, page, self.story, self.session, self._build_up, _TABLE)
        ui.rule(page.take_last(14).inflate(0, -4))
        self._build_turning_points(ui, page)
        self._build_graph(ui, page)

    def _cues(self) -> list[tuple[float, Cue]]:
        pins = [self._time_of(point.moment) for point in self.story.turning_points]
        rows = [_TABLE + table.ROW_DELAY * row for row in range(len(self.story.sides))]
        return [
            *((moment, Cue.TALLY) for moment in sorted({*pins, *rows})),
            *[(rows[-1] + table.COUNTING, Cue.CHEER)] * self.session.should_celebrate,
            *[(_TABLE, Cue.DICE)] * bool(self.story.luck),
        ]

    def _time_of(self, moment: int) -> float:
        """Return when the graph, as it is drawn, reaches that moment of the game."""
        last = max(map(len, self.story.graphs[0].values.values())) - 1
        return _GRAPH + _GRAPH_SECONDS * moment / max(1, last)

    def _build_exits(self, ui: Layout, box: FRect) -> None:
        exits = self.exits()
        cells = split(box, *(max(len(each.label), len(each.note)) + 5 for each in exits), gap=6)
        for each, cell in zip(exits, cells, strict=True):
            ui.button(cell, each.label, each.press, each.note, RED if each is exits[0] else WOOD)

    def _build_verdict(self, ui: Layout, sky: Column) -> None:
        result = self.session.match.result
        assert result
        lines = wrapped(self.story.headline, _HEADLINE_LETTERS)
        size = min(68, 104 // len(lines), 570 // max(1, *map(columns, lines)))
        with self._build_up.entering(ui, _HEADLINE, 0.5):
            sky.take(10)
            for line in lines:
                picture = text.outlined(line, Face.TITLE, ui.px(size), GOLD)
                ui.surface(sky.take(size * 1.12), picture, line)
        with self._build_up.entering(ui, _REASON, 0.5):
            ui.rule(sky.take(12, gap=2).inflate(-40, 0), GOLD)
            ui.text(sky.take(84), result.reason, 24, Face.ITALIC, CREAM, any_length=True)

    def _build_best_ship(self, ui: Layout, sky: Column, ship: BestShip) -> None:
        with self._build_up.entering(ui, _DEEDS, 0.5):
            box = sky.take_last(78 + 22 * len(ship.deeds), gap=20).inflate(-24, 0)
            ui.backing(box, materials.plaque(ui.pixels(box).size, ui.unit, "#1b2a3a", BRASS))
            lines = Column(box.inflate(-28, -20).move(0, -2))
            ui.text(lines.take(22), ship.title, 18, Face.ITALIC, "#ead6a4")
            ui.text(lines.take(34), ship.name, 27, Face.TITLE, GOLD, any_length=True)
            for deed in ship.deeds:
                ui.text(lines.take(22), deed, 19, colour=CREAM)
        berth = ui.pixels(sky.rest.inflate(-20, 0))
        self._ship = seascape.ArrivingShip(ship.picture(berth.height), berth)

    def _build_prose(self, ui: Layout, box: FRect) -> None:
        picture, words = split(box, 286, box.width - 286, gap=14)
        with self._build_up.entering(ui, _REASON, 0.6):
            ui.picture(picture, self.story.picture, decorative=True)
            ui.text(words, self.story.prose, 20, align=LEFT)

    def _build_turning_points(self, ui: Layout, page: Column) -> None:
        points = self.story.turning_points
        rows = Column(page.take_last(23 * len(points), gap=2))
        for number, point in enumerate(points, 1):
            pin, when, words = split(rows.take(23), 24, 100, rows.rest.width - 124, gap=8)
            with self._build_up.entering(ui, self._time_of(point.moment)):
                ui.surface(pin, chart.pin_head(ui.px(chart.PIN - 1), number), icon=False)
                ui.text(when, point.when, 18, Face.ITALIC, FADED, RIGHT)
                ui.text(words, point.words, 19, align=LEFT, any_length=True)

    def _build_graph(self, ui: Layout, page: Column) -> None:
        result = self.session.match.result
        assert result
        story, graph = self.story, self.story.graphs[self.graph]
        tabs = dict(enumerate(each.tab for each in story.graphs))
        width = sum(34 + 9 * len(tab) for tab in tabs.values())
        title, choice = split(page.take(36, gap=2), page.rest.width - width, width)
        ui.text(title, graph.title, 21, Face.TITLE, align=LEFT)
        ui.choice(choice, tabs, self.graph, lambda index: setattr(self, "graph", index))
        seats = list(graph.values)
        lines = [
            chart.Line(*story.sides[seat], values, seat in result.winners or not seats[1:])
            for seat, values in graph.values.items()
        ]
        pins = [
            chart.Pin(point.moment, seats.index(point.seat) if point.seat in seats else 0)
            for point in story.turning_points
        ]
        with self._build_up.entering(ui, _GRAPH, _GRAPH_SECONDS):
            chart.add_chart(
                ui, page.rest, chart.Chart(graph.title, lines, pins, graph.goal, story.ticks)
            )
