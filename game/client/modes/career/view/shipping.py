"""Draws the named ships on the chart, with their routes, and lists them beside it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import pygame
from msgspec.structs import replace
from pygame import FRect, Rect, Surface, Vector2

from game.client.base import assets, ship_pictures
from game.client.board import markers
from game.client.board.camera import Camera
from game.client.board.markers import EDGE
from game.client.board.piece_view import solid_part
from game.client.board.ship_sprite import bearing
from game.client.modes.career.panels import ship_text
from game.client.modes.career.view import status_cards
from game.client.ui import materials
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import CREAM, Face
from game.rules.career.model.state import State
from game.rules.career.queries import chart
from game.rules.career.queries.chart import Sail

ROW = 47  # the height of an entry in the list, in design units
COLOURS = {"convoy": "#fff6dc", "fleet": "#ffcf3d", "rival": "#4ce096", "hunter": "#ff6a55"}
_OWNERS = {"convoy": "convoy", "fleet": "treasure", "rival": "green", "hunter": "red"}
_BERTHS = ((-2.4, 1.1), (2.6, 1.3), (-2.2, -2.2), (2.4, -2.2))  # squares from a zone's sign
_HEADROOM = 2.4  # squares by which ships off the northernmost sign are moved, to stay in view
_GLIDE = 0.1  # of the way that is left, each step


@dataclass
class _Marker:
    sail: Sail
    place: Vector2
    berth: Vector2
    heading: float


def _picture(sail: Sail) -> str:
    foe = sail.foes[0]
    return ship_pictures.name(
        foe.rig, _OWNERS[sail.kind], foe.nation.adjective if foe.nation else "Pirate"
    )


class Shipping:
    def __init__(self, spot: Callable[[str], Vector2]) -> None:
        self._spot = spot
        self._markers: dict[str, _Marker] = {}

    @property
    def sails(self) -> list[Sail]:
        return [marker.sail for marker in self._markers.values()]

    def show(self, state: State, *, gliding: bool = False) -> None:
        self._state, before, self._markers = state, self._markers, {}
        north = max(self._spot(zone).y for zone in state.caribbean.zones.places)
        for sail in chart.sails(state):
            here = self._spot(sail.zone)
            others = sum(each.zone == sail.zone for each in self.sails)
            berth = here + _BERTHS[others % len(_BERTHS)]
            berth.y -= max(0, here.y + _HEADROOM - north)
            onward = [stop.zone for stop in sail.ahead if stop.zone != sail.zone]
            heading = bearing(self._spot(onward[0]) - here) if onward else 0
            place = before[sail.key].place if gliding and sail.key in before else berth
            self._markers[sail.key] = _Marker(sail, place, berth, heading)

    def pass_day(self, day: int, zone: str) -> None:
        """Move each as its known route says, for a day of a voyage that is still being shown."""
        state, hunter = self._state, self._state.hunter
        if hunter and (marker := self._markers.get(hunter.key)):
            stops = (stop.zone for stop in marker.sail.ahead if stop.day == day)
            hunter = replace(hunter, zone=next(stops, hunter.zone))
        at_sea = tuple(passage for passage in state.passages if day <= passage.last_day)
        self.show(replace(state, day=day, zone=zone, hunter=hunter, passages=at_sea), gliding=True)

    def update(self) -> None:
        for marker in self._markers.values():
            marker.place = marker.place.lerp(marker.berth, _GLIDE)

    def draw_routes(self, screen: Surface, camera: Camera, unit: float, lit: str) -> None:
        """Draw each route as a line of arrowheads. That of the ship `lit` is bolder."""
        for key, marker in self._markers.items():
            sail, size = marker.sail, (7 if key == lit else 4.6) * unit
            zones = dict.fromkeys([sail.zone, *(stop.zone for stop in sail.ahead)])
            for start, end in pairwise(camera.pixel(self._spot(zone)) for zone in zones):
                way, count = (end - start).normalize() * size, start.distance_to(end) / size // 3
                for step in range(1, int(count)):
                    tip = start.lerp(end, step / count) + way
                    points = [tip, *(tip - way.rotate(turn) * 1.9 for turn in (-28, 28))]
                    pygame.draw.polygon(screen, COLOURS[sail.kind], points)
                    pygame.draw.aalines(screen, EDGE, True, points)
            if sail.meeting and key == lit:
                ring = markers.ring(34 * unit, COLOURS[sail.kind])
                screen.blit(ring, ring.get_rect(center=camera.pixel(self._spot(sail.meeting.zone))))

    def draw_ships(self, screen: Surface, camera: Camera, size: int) -> Iterator[tuple[str, Rect]]:
        """Draw each ship, and yield her key and the rect that she fills."""
        for key, marker in self._markers.items():
            picture = assets.ship(_picture(marker.sail), marker.heading, size)
            picture.set_alpha(255 if marker.sail.at_sea else 170)
            corner = camera.pixel(marker.place) - Vector2(size / 2, size * assets.SHIP_GROUND)
            screen.blit(picture, corner)
            yield key, solid_part(picture)[0].move(corner)

    def entry(self, sail: Sail, unit: float, *, lit: bool) -> Surface:
        about = ship_text.whereabouts(self._state, sail)
        return _entry(_picture(sail), sail.name, about, sail.kind, unit, lit)


@lru_cache(maxsize=12)
def _entry(ship: str, name: str, about: str, kind: str, unit: float, lit: bool) -> Surface:
    ui, width = Layout((round(1280 * unit), round(720 * unit))), status_cards.WIDTH
    picture, words = split(FRect(8, 4, width - 18, ROW - 10), 40, width - 58, gap=5)
    ui.picture(picture, ship_pictures.portrait(ship))
    lines = Column(words)
    ui.text(lines.take(19), name, 17, Face.BOLD, COLOURS[kind], LEFT, any_length=True)
    ui.text(lines.take(19), about, 16, Face.ITALIC, CREAM, LEFT, any_length=True)
    ground = "#5a1f1a" if kind == "hunter" else "#23415a"
    plate = materials.plaque((ui.px(width), ui.px(ROW)), unit, ground, COLOURS[kind], lit).copy()
    for widget in ui.widgets:
        widget.draw(plate)
    return plate
