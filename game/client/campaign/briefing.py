"""Tells what a mission is about, who is against the player, and what earns each star."""

from math import ceil

from pygame import FRect, Rect, Surface, Vector2, draw

from game.api.modes import MODES
from game.client.app.app import App
from game.client.base import assets, ship_pictures
from game.client.board import goal_marks
from game.client.board.camera import Camera
from game.client.board.renderer import Chart
from game.client.campaign import parts
from game.client.campaign.parts import Choice
from game.client.dialogs.backdrop import SeascapeScene
from game.client.dialogs.guide import Guide
from game.client.missions import dialogue, goal_bar, goals
from game.client.modes.raid import looks as raid_looks
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, WOOD, Face
from game.client.ui.widgets import Widget
from game.core.letters import columns
from game.core.match import AnyMatch
from game.missions import mission_of
from game.missions.mission import Line, Role
from game.missions.progress import Progress

_LETTERS = 70  # to a row of a speech
_MOST_REQUIRED = 4
_ENEMY = ship_pictures.name("brigantine", "black", "Pirate")


class Briefing(SeascapeScene):
    def __init__(self, app: App, match: AnyMatch, choices: list[Choice], note: str = "") -> None:
        """The first of the `choices` goes on to the mission, and Escape goes back."""
        super().__init__(app)
        self._match, self._choices, self._note = match, choices, note
        self._mission = mission_of(match.board)
        self._progress: Progress = match.view(None).mission
        self._real_time = match.rules.real_time(match.options)
        told = self._mission.briefing or [Line(None, match.board.description)]
        self._lines = dialogue.in_short_lines(told)
        raiders = match.view(None).ships if match.mode == "raid" and not match.log else ()
        self._raid_sheets = {
            ship.square: raid_looks.sheet(ship.side, ship.kind) for ship in raiders
        }
        self._first_line = 0
        self._chart: Chart | None = None
        self._text_size = 0

    @property
    def busy(self) -> bool:
        return not (self._chart and self._chart.sharp)

    def build_ui(self, ui: Layout) -> None:
        match, page = self._match, ui.sheet(ui.centred(1240, 700), margin=(32, 22))
        title, game = split(page.take(46), 3.4, 1)
        ui.text(title, match.board.title, 34, Face.TITLE, align=LEFT, any_length=True)
        ui.text(game, MODES[match.mode].title, 22, Face.ITALIC, FADED, RIGHT)
        ui.rule(page.take(10, gap=8))
        note, row = split(page.take_last(54, gap=10), 1, 1.9, gap=16)
        guide = Choice("How to play", self._show_guide)
        parts.build_choices(ui, row, [*self._choices, guide])
        ui.text(note, self._note, 18, Face.ITALIC, FADED, LEFT, any_length=True)
        story, orders = map(Column, split(page.rest, 1.42, 1, gap=30))
        if rival := parts.chief_rival(self._mission):
            parts.build_rival(ui, story.take(124, gap=4), rival, 30, face=124)
            ui.rule(story.take(10, gap=6))
        self._build_story(ui, story)
        self._build_goals(ui, orders)
        self._build_chart(ui, orders.rest)

    def _build_story(self, ui: Layout, page: Column) -> None:
        """Add as many speeches as fit, and a button for the rest."""
        more, shown = page.take_last(34), self._first_line
        for line in self._lines[shown:]:
            height = max(56, 24 * (bool(line.speaker) + ceil(columns(line.text) / _LETTERS)))
            needs_button = self._first_line or line is not self._lines[-1]
            if height > page.rest.height + (0 if needs_button else more.height):
                break
            dialogue.build_line(ui, page.take(height, gap=8), line, 20, face=56)
            shown += 1
        if self._first_line or shown < len(self._lines):
            following = shown % len(self._lines)
            label, cell = "Read on" if following else "Read again", more.move_to(width=150)
            ui.button(cell, label, lambda: setattr(self, "_first_line", following), size=18)

    def _build_goals(self, ui: Layout, page: Column) -> None:
        """Add a part for each star, from the foot of the page up."""
        listed = goals.goals(self._match.board, self._progress, self._real_time)
        if not self._match.log:  # nothing has been counted yet
            listed = [goal._replace(figure="", meaning="") for goal in listed]
        required = [goal for goal in listed if not goal.star][:_MOST_REQUIRED]
        optional = [goal for goal in listed if goal.star]
        height = {g: 28 if goal_bar.width(ui, g, 19) <= page.rest.width else 48 for g in listed}
        headings = 30 * (1 + bool(optional))
        room = Column(page.take_last(headings + sum(height[g] for g in required + optional), 8))
        left = goals.time_left(self._progress, self._real_time)
        for heading, aside, rows in (
            ("To win the first star", f"within {left}", required),
            ("For a star each", "", optional),
        ):
            if rows:
                words, limit = split(room.take(30), 1.7, 1)
                ui.text(words, heading, 20, Face.TITLE, align=LEFT)
                ui.text(limit, aside, 18, Face.ITALIC, FADED, RIGHT)
            for goal in rows:
                goal_bar.build_row(ui, room.take(height[goal]), goal, 19)

    def _build_chart(self, ui: Layout, box: FRect) -> None:
        frame, board = ui.pixels(box), self._match.board
        if not self._chart or Rect(self._chart.camera.area) != frame:
            self._text_size = ui.px(16)
            whole = Camera.fitting(board.grid, frame)
            self._chart = Chart(board, whole, self._text_size, ruled=False)
        ui.widgets.append(Widget(frame, Surface((0, 0)), "chart"))
        ui.tip(box, "The waters as the mission begins. The enemy has black sails.")

    def _show_guide(self) -> None:
        self.app.open(Guide(self.app, self._match.mode, self._match.options, mission=True))

    def confirm(self) -> None:
        self._choices[0].press()

    def update(self) -> None:
        self.app.scenes[0].lay_out(self.app.window.screen.size)  # so that a board is ready behind

    def draw(self, screen: Surface, blend: float) -> None:
        super().draw(screen, blend)
        assert self._chart
        camera, time, size = self._chart.camera, self.app.ambient_time, self._text_size
        frame = Rect(camera.area)
        self._chart.draw(screen, time)
        screen.set_clip(frame)
        zones = goals.marks(self._match.board, self._progress).zones
        for zone in zones:
            goal_marks.draw_zone(screen, zone, camera.pixel, size * 3 // 4, time)
        for role, ship in zip(self._mission.ships, self._progress.ships, strict=True):
            if role.after is None:
                picture = self._piece(role, ship.began_friendly, camera.scale)
                at = camera.pixel(Vector2(role.feature.centre))
                screen.blit(picture, picture.get_rect(center=at).move(0, -picture.height // 6))
        for zone in zones:
            screen.blit(*goal_marks.zone_label(zone, camera.pixel, frame, size))
        screen.set_clip(None)
        draw.rect(screen, WOOD, frame, max(2, size // 6))

    def _piece(self, role: Role, friendly: bool, scale: int) -> Surface:
        side = max(self._text_size * 2, min(self._text_size * 4, scale * 2))
        if role.ashore:
            return assets.fitted("red-fort" if friendly else "black-fort", side, side)
        sheet = self._raid_sheets.get(role.feature.square, parts.FIRST_SHIP if friendly else _ENEMY)
        return assets.ship(sheet, 0 if friendly else 3.14, side)
