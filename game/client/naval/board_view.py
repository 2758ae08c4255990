"""Draws a whole board of islands at once."""

from pygame import Rect, Surface

from game.client.catalogue import Preview
from game.client.chart import nameplates
from game.client.chart.camera import Camera, middle
from game.client.chart.chart import Chart
from game.client.naval import tokens
from game.client.naval.sea_view import SeaView
from game.client.ui.style import CREAM, Face
from game.rules.naval.sea import Sea


class BoardView(SeaView[Sea]):
    def __init__(self, sea: Sea, area: Rect, margin: int, size: int, ruled: bool = True) -> None:
        waters = sea.waters
        super().__init__(Camera.fitting(waters.board.grid, area, margin), size)
        self.chart = Chart(waters.board, self.camera, size * 4 // 5, ruled=ruled)
        self._booms = [self.camera.boom(i.beaches, waters.lanes.water) for i in waters.islands]

    @property
    def sharp(self) -> bool:
        return self.chart.sharp

    def draw_places(self, screen: Surface, sea: Sea, time: float) -> None:
        camera, scale = self.camera, self.camera.scale
        self.chart.draw(screen, time)
        for number, island in enumerate(sea.waters.islands):
            seat = sea.homes.index(number) if number in sea.homes else None
            self._draw_boom(screen, self._booms[number], seat)
            at = camera.pixel(middle(island.square))
            if pile := sea.piles[number]:
                self._put(screen, tokens.hoard(scale * 1.05), at)
                self._put(screen, tokens.tag(str(pile), self.size * 3 // 2), at)
        screen.fblits(self.chart.names)

    def draw_tokens(self, screen: Surface, sea: Sea, time: float) -> None:
        """The islands' names, which keep out of the way of ships."""
        camera, ships = self.camera, self.room_of_ships(sea)
        for number, island in enumerate(sea.waters.islands):
            # A home's name is stacked, to keep it off the beaches.
            words = island.name[:40].split()
            lines = tuple(words[:3] if number in sea.homes else [" ".join(words)])
            if words:
                name = nameplates.plate(lines, Face.TITLE, self.size * 7 // 8, CREAM)
                mark, taken = camera.rect(island.square), ships
                spots = nameplates.round_about(mark.scale_by(1.7, 1), name.size)
                if number not in sea.homes:  # an islet's name lies beyond its beaches
                    spots.append(spots[0].move(0, camera.scale * 1.2))
                    taken = [*ships, *map(camera.rect, island.beaches)]
                spots = [spot.clamp(camera.area) for spot in spots]
                screen.blit(name, nameplates.clearest(spots, taken))


def preview(sea: Sea, frame: Rect, size: int) -> Preview:
    view = BoardView(sea, frame, frame.height // 24, size, ruled=False)

    def show(screen: Surface, time: float) -> None:
        view.draw_places(screen, sea, time)
        view.draw_tokens(screen, sea, time)

    return show
