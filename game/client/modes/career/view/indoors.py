"""Shows a decision that is put by somebody: pay day, the jail, and the asking of a pardon."""

from pygame import Rect, Surface

from game.client.board import rooms
from game.client.modes.career.panels import speech
from game.client.modes.career.view.stage import Stage
from game.client.ui import materials

BELOW = 336  # design units under the room, for the sheet and the cards


class IndoorStage(Stage):
    overlay_top = 40

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        area, unit = self.area, self.unit
        window = Rect(0, 0, min(area.width, rooms.WIDTH * unit), rooms.HEIGHT * unit)
        window.center = area.center
        if not self.state.ending:
            window.height = min(window.height, round(area.height - BELOW * unit))
            window.bottom = round(area.bottom - BELOW * unit)
        visit = rooms.Visit(*speech.setting(self.state), window)
        visit.draw_surround(screen, area)
        if not self.state.ending:
            sheet = Rect(window.bottomleft, (window.width, area.bottom - window.bottom))
            screen.blit(materials.parchment(sheet.size, unit), sheet)
        visit.draw(screen, time)
