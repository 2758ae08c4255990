"""Draw a story as a place with people in it, and show how a choice in it turns out."""

from math import sin

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.client.base import assets
from game.client.base.clock import STEP, Script, eased, wait
from game.client.board import figures
from game.client.board.camera import Camera
from game.client.board.figures import Pose
from game.client.modes.career.panels import story_sheet
from game.client.modes.career.view import looks, people, sets, skies, status_cards
from game.client.modes.career.view.stage import Stage
from game.client.ui.layout import Layout
from game.client.ui.style import CREAM, GOLD
from game.core.events import Event
from game.core.grid import Grid
from game.rules.career.data.enums import Weather, Wind
from game.rules.career.data.tables import Outcome, StageSet
from game.rules.career.data.tables.quests import PEOPLE, all_incidents
from game.rules.career.engine.actions import Action
from game.rules.career.engine.transition import scene_of
from game.rules.career.model.decisions import Happening
from game.rules.career.model.events import Logged
from game.rules.career.model.state import State
from game.rules.career.turn import random_events

_USUAL_SETS: dict[str, StageSet] = {"nassau": "street", "haven": "beach"}
_BUST = 236  # design units
_ENTRANCE = 0.35  # seconds
_PAUSE, _LETTERS_A_SECOND = 2.0, 24  # how long an outcome is left to be read
_POSTS = (0.34, 0.66, 0.41, 0.59)  # where the extras stand, across the picture


class StoryStage(Stage):
    overlay_top = 110
    _key = ""

    def sync_to_state(self, state: State) -> None:
        super().sync_to_state(state)
        if (key := scene_of(state, Happening).key) != self._key:
            self._key, self._age = key, 0.0
        self._story = all_incidents()[key]
        self._set = self._story.set or _USUAL_SETS.get(self._story.at, "deck")
        self._outcome: Outcome | None = None
        self._outcome_sheet: Layout | None = None

    def fit(self, area: Rect, unit: float) -> None:
        super().fit(area, unit)
        self._box = FRect(*(edge / unit for edge in area))
        picture = story_sheet.boxes(self._box).picture
        self._frame = Rect(*(round(edge * unit) for edge in picture))
        self._outcome_sheet = None

    @property
    def camera(self) -> Camera:
        return Camera(Grid(1, 0), (*self.area.topleft, *self.area.size), 1, 0, 0)

    def preload(self) -> None:
        sets.backdrop(self._set, self._frame.size)

    def update(self) -> None:
        self._age += STEP

    def animate(self, event: Event) -> Script:
        told = event.values.get("words") if isinstance(event, Logged) else None
        if isinstance(told, tuple) and told[0] == self._key:
            choice = random_events.choice_of(self.state, Action("choose", told[1]))
            self._outcome = choice.lost if choice.lost and told[2] == "lost" else choice.won
            yield from wait(_PAUSE + len(self._outcome.words) / _LETTERS_A_SECOND)

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        screen.blit(assets.blurred(sets.SETS[self._set].layers[0], self.area.size), self.area)
        screen.set_clip(self._frame)
        screen.blit(sets.backdrop(self._set, self._frame.size), self._frame)
        self._draw_ships(screen, time)
        self._draw_extras(screen, time)
        if self._set == "storm":
            skies.draw_rain(screen, self._frame, Weather.POOR, Wind.STRONG, time)
        self._draw_speakers(screen, time)
        screen.set_clip(self.area)
        if self._outcome and not self._outcome_sheet:
            self._outcome_sheet = Layout(screen.size)
            self._outcome_sheet.unit = self.unit
            story_sheet.build_outcome(self._outcome_sheet, self._box, self.state, self._outcome)
        for widget in self._outcome_sheet.widgets if self._outcome_sheet else ():
            widget.draw(screen)

    def _at(self, x: float, y: float) -> Vector2:
        return self._frame.topleft + Vector2(x * self._frame.width, y * self._frame.height)

    def _draw_ships(self, screen: Surface, time: float) -> None:
        if not sets.SETS[self._set].afloat:
            return
        ship, other = self.state.ship, self._story.ship
        torn = looks.sail_damage_cell(ship.sails, ship.kind.strength)
        ours = (f"pirate-{ship.rig}", torn, 0.39 if other or self._set == "harbour" else 0.5, 0.8)
        for sheet, cell, x, size in [(other, 0, 0.63, 0.66)] * bool(other) + [ours]:
            picture = looks.cell(f"ship-{sheet}", cell, round(size * self._frame.height), x > 0.5)
            picture.set_alpha(255)
            foot = self._at(x, 0.55 + 0.6 * size) + Vector2(
                0, sin(time * 1.3 + x * 9) * 2 * self.unit
            )
            screen.blit(picture, picture.get_rect(midbottom=foot))

    def _draw_extras(self, screen: Surface, time: float) -> None:
        glad = self._outcome and self._outcome.loyalty > 0
        colour = people.pirates(self.state).colour
        for number, (look, x) in enumerate(zip(sets.SETS[self._set].extras, _POSTS, strict=False)):
            near = number < 2
            height = round(self._frame.height * (0.36 if near else 0.32))
            pose, facing = Pose.CHEER if glad else Pose.STAND, 1 if x < 0.5 else -1
            hop = abs(sin(time * 7 + number)) * 7 if glad else sin(time * 1.7 + number * 2)
            feet = self._at(x, 0.96 if near else 0.9) - Vector2(0, hop * self.unit)
            figures.figure(look, pose, height, facing, colour).draw(screen, feet)

    def _draw_speakers(self, screen: Surface, time: float) -> None:
        frame, unit, person = self._frame, self.unit, PEOPLE[self._story.who]
        side, away = round(_BUST * unit), 1 - eased(min(1, self._age / _ENTRANCE))
        captain = assets.fitted(looks.captain(self.state), side, side)
        screen.blit(captain, captain.get_rect(bottomleft=frame.move(0, 3 * unit).bottomleft))
        speaker = assets.fitted(person.face, side, side)
        shift = Vector2(away * side, (4 + 1.5 * sin(time * 2)) * unit)
        screen.blit(speaker, speaker.get_rect(bottomright=frame.bottomright + shift))
        if self._story.picture:
            thing = assets.fitted(looks.file(self._story.picture), side // 2, side // 2)
            screen.blit(thing, thing.get_rect(center=self._at(0.5, 0.42)))
        foot = frame.bottom - 6 * unit
        for line, size, ink in ((person.title, 16, CREAM), (person.name, 19, GOLD)):
            plate = status_cards.tag(line, round(size * unit), ink)
            rect = plate.get_rect(midbottom=(frame.right - side / 2, foot))
            foot = screen.blit(plate, rect.clamp(frame)).top
        pygame.draw.rect(screen, "#1c1009", frame, max(1, round(2 * unit)))
