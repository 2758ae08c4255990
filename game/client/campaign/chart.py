"""Shows a campaign's chart, from which the player picks a mission or goes into port."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, FRect, Surface

from game.api.modes import MODES
from game.campaign import Stop, Voyage
from game.client.app.app import App
from game.client.app.scene import Scene
from game.client.audio import Soundscape
from game.client.board import goal_marks, portraits
from game.client.campaign import parts
from game.client.campaign.chart_view import ChartView, StopButton, drafted_board
from game.client.missions import faces
from game.client.session import voyages
from game.client.ui import materials
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, BRASS, CREAM, FADED, GOLD, RED, WOOD, Face
from game.client.ui.widgets import Widget
from game.core.board import Board
from game.core.errors import BoardError, FileError
from game.core.letters import shortened
from game.core.wording import counted
from game.missions import mission_of
from game.missions.mission import MOST_STARS, Mission

_PANEL_WIDTH = 340
_HEADER = 58


class ChartExits(NamedTuple):
    brief: Callable[[Stop], object]
    resume: Callable[[], object]
    port: Callable[[], object]
    begin_again: Callable[[], object]
    ending: Callable[[], object]


class _Read(NamedTuple):
    board: Board
    mission: Mission


@lru_cache(maxsize=128)
def _read(stop: Stop, _changed: int) -> _Read | FileError:
    try:
        board = stop.read()
        return _Read(board, mission_of(board))
    except BoardError as error:
        return FileError(stop.path, *error.faults)
    except FileError as error:
        return error


def read(stop: Stop) -> _Read | FileError:
    """Return a mission's map, which is read again only when its author has changed it."""
    try:
        return _read(stop, stop.path.stat().st_mtime_ns)
    except OSError:
        return _read(stop, 0)


def title_of(stop: Stop) -> str:
    return stop.id if isinstance(found := read(stop), FileError) else found.board.title


class CampaignChart(Scene):
    soundscape = Soundscape.CAREER

    def __init__(self, app: App, voyage: Voyage, exits: ChartExits) -> None:
        """Raise `FileError` if the campaign's own chart cannot be read."""
        super().__init__(app)
        self.voyage, self._exits, stops = voyage, exits, voyage.campaign.stops
        self._board = voyage.campaign.read_chart() or drafted_board(voyage.campaign)
        played = [stop for id in voyage.progress.records for stop in stops if stop.id == id]
        self._came_from = played[-1] if played else stops[0]
        onward = [s for s in voyage.ahead if self._came_from.id in (s.id, *s.after)]
        self.chosen = voyage.under_way or (onward or voyage.ahead[::-1] or [stops[-1]])[0]
        self.view: ChartView | None = None

    @property
    def busy(self) -> bool:
        return not self.view or self.view.moving or not self.view.chart.sharp

    def build_ui(self, ui: Layout) -> None:
        ui.make_room(1066, 660)  # for the story on the panel
        side = FRect(ui.window.width - _PANEL_WIDTH, 0, _PANEL_WIDTH, ui.window.height)
        sea, voyage = FRect(0, 0, side.left, side.height), self.voyage
        area, still = ui.pixels(sea), self.app.settings.reduced_motion
        if not self.view or self.view.area != area:
            room = ui.pixels(FRect(0, _HEADER, sea.width, sea.height - _HEADER - 20))
            self.view = ChartView(voyage, self._board, area, room, ui.unit)
            self.view.moor_at(self._came_from, at_once=True)
        ui.widgets.append(Widget(area, Surface((0, 0)), "chart", backing=True))
        self._build_panel(ui, ui.sheet(side, margin=(22, 20)))
        header = FRect(8, 6, min(640, sea.width - 16), _HEADER - 8)
        self._build_header(ui, header)
        for stop in voyage.campaign.stops:
            self._build_stop(ui, stop, self.view)
        if voyage.is_open(self.chosen):
            self.view.moor_at(self.chosen, at_once=still)
        opened = filter(voyage.is_open, voyage.campaign.stops)
        first = sorted(opened, key=lambda stop: bool(voyage.record(stop).stars))
        named = [(stop, title_of(stop), _most_stars(stop)) for stop in first]
        self.view.place_labels(named, [ui.pixels(header)])

    def _build_header(self, ui: Layout, box: FRect) -> None:
        ui.backing(box, materials.plaque(ui.pixels(box).size, ui.unit, WOOD, BRASS))
        title, star, count, gold = split(box.inflate(-30, -20).move(0, -1), 380, 30, 50, 150, gap=5)
        ui.text(title, self.voyage.campaign.title, 24, Face.TITLE, GOLD, LEFT, any_length=True)
        ui.surface(star, goal_marks.star(min(ui.pixels(star).size), True))
        ui.text(count, str(voyages.stars(self.voyage)), 22, Face.BOLD, CREAM, LEFT)
        ui.tip(star.union(count), "The stars that you have earned on this voyage.")
        parts.build_gold(ui, gold, self.voyage.progress.gold, CREAM)

    def _build_stop(self, ui: Layout, stop: Stop, view: ChartView) -> None:
        rect, is_open = view.rect(stop), self.voyage.is_open(stop)
        found = read(stop) if is_open else None
        rival = parts.chief_rival(found.mission) if isinstance(found, _Read) else None
        if not is_open:
            last = stop is self.voyage.campaign.stops[-1]
            picture = f"career/icon-{'treasure-map' if last else 'compass'}"
            face = portraits.medallion(picture, rect.width, "#22384a", "#8fa3b0").copy()
            face.fill("#9aa8b8", special_flags=BLEND_RGB_MULT)
        else:
            picture = faces.picture(rival) if rival else "career/icon-anchor"
            won = self.voyage.record(stop).stars
            face = portraits.medallion(picture, rect.width, BLUE if won else RED, BRASS)
        name = title_of(stop) if is_open else "Unknown waters"
        choose = partial(self._choose, stop)
        button = StopButton(
            rect, face, name, press=choose, colour=WOOD, unit=ui.unit, id=f"stop-{stop.id}"
        )
        button.chosen = stop is self.chosen
        ui.widgets.append(button)
        ui.tips.append((rect, shortened(name, 200)))

    def _build_panel(self, ui: Layout, page: Column) -> None:
        voyage, stop, exits = self.voyage, self.chosen, self._exits
        again, leave = split(page.take_last(42, gap=6), 1, 1, gap=6)
        ending = page.take_last(42, gap=6) if voyage.finished else None
        port, sail = page.take_last(58, gap=6), page.take_last(66, gap=8)
        found = read(stop) if voyage.is_open(stop) else None
        if stop is voyage.under_way:
            ui.button(sail, "Resume", exits.resume, "The fleet is at sea", RED, 28)
        else:
            label = "Play again" if voyage.record(stop).stars else "To the briefing"
            brief = partial(exits.brief, stop) if found else None
            ui.button(sail, label, brief, colour=RED, size=28)
        ships = counted(len(voyage.progress.ships), "ship")
        ui.button(port, "Port", exits.port, f"{ships} · refits and crew", BLUE, 23)
        if ending:
            ui.button(ending, "The voyage's end", exits.ending, size=19)
        ui.button(again, "New voyage", exits.begin_again, size=19)
        ui.button(leave, "Title screen", self.cancel, size=19)
        title = title_of(stop) if found else "Unknown waters"
        ui.text(page.take(66), title, 27, Face.TITLE, any_length=True)
        if isinstance(found, _Read):
            self._build_mission(ui, page, found)
        elif found:
            ui.text(page.rest, str(found), 18, colour=RED, any_length=True)
        else:
            words = "Win a mission that leads here, and this one opens."
            ui.text(page.take(80), words, 20, Face.ITALIC, FADED)

    def _build_mission(self, ui: Layout, page: Column, found: _Read) -> None:
        (board, mission), record = found, self.voyage.record(self.chosen)
        ui.text(page.take(24, gap=4), MODES[board.mode].title, 19, Face.ITALIC, FADED)
        parts.build_stars(ui, page.take(38, gap=2), record.stars, mission.stars)
        ui.rule(page.take(10, gap=4))
        if self.chosen.reward and not record.stars:
            words = f"The reward is {self.chosen.reward:,} gold."
            ui.text(page.take_last(26, gap=4), words, 19, Face.BOLD)
        if rival := parts.chief_rival(mission):
            parts.build_rival(ui, page.take_last(100, gap=4), rival, 19, face=84)
        aim = next(each.text for each in mission.objectives if each.is_awaited)
        prologue = "" if self.voyage.progress.records else self.voyage.campaign.description
        if prologue:
            ui.text(page.take(page.rest.height * 0.55), prologue, 20, Face.ITALIC, any_length=True)
        ui.text(page.rest, board.description or aim, 20, any_length=True)

    def _choose(self, stop: Stop) -> None:
        """Choose a mission, or go on to the one that is chosen already."""
        if stop is self.chosen:
            self.confirm()
        self.chosen = stop

    def confirm(self) -> None:
        if press := self.buttons[0].press:
            press()

    def cancel(self) -> None:
        self.app.nav.title()

    def update(self) -> None:
        assert self.view
        self.view.step()

    def draw(self, screen: Surface, blend: float) -> None:
        assert self.view
        screen.set_clip(self.view.area)
        self.view.draw_under(screen, self.app.ambient_time)
        self.view.draw_over(screen, self.app.ambient_time)
        screen.set_clip(None)
        super().draw(screen, blend)


def _most_stars(stop: Stop) -> int:
    return MOST_STARS if isinstance(found := read(stop), FileError) else found.mission.stars
