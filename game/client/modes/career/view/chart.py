"""Draw the map of the Caribbean, with the ship sailing over it through the weather."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.client.audio import Cue, PlaySound
from game.client.base import assets
from game.client.base.clock import Script, eased, over, wait
from game.client.base.noise import Array
from game.client.board import markers
from game.client.board.camera import Camera
from game.client.board.camera_controller import Zoom
from game.client.board.labels import LabelLayout, Piece, nameplate
from game.client.board.piece_view import solid_part
from game.client.board.ship_sprite import bearing
from game.client.modes.career.input.controls import Controls
from game.client.modes.career.input.menu import Offers
from game.client.modes.career.panels import ship_text, tips, words
from game.client.modes.career.panels.tips import Note, Tip
from game.client.modes.career.view import legend, looks, shipping, skies, status_cards
from game.client.modes.career.view.legend import MARKS, ZONES, zone_sign
from game.client.modes.career.view.maps import MapStage
from game.client.play.camera_scene import Focus
from game.client.ui.style import CREAM, GOLD, RED, Face
from game.core.events import Event
from game.core.letters import shortened
from game.core.wording import counted
from game.rules.career.data.enums import Calling, Waters, Weather
from game.rules.career.model.events import Blew, Dawned, Sailed
from game.rules.career.model.state import State
from game.rules.career.sailing import encounters, voyage
from game.rules.career.turn import pardon

Stamp = tuple[Surface, Point]

_WEATHER_ICONS = {Weather.GOOD: "sun", Weather.POOR: "cloud", Weather.BAD: "storm"}
_NAMED = (Waters.NASSAU, Waters.SMALL, Waters.LARGE)  # the rest, only when pointed at
_WAKE_SCALE = 4  # squares of the chart to one of the effects', which would otherwise be specks
_REACH = 2.9  # squares across the hotspot of a zone
_DOT = (253, 243, 214, 190)
_LINK_SECONDS, _DAY_SECONDS = 0.55, 0.16


class ChartStage(MapStage):
    crowded = True
    close_scale = 16.5
    card_corners = ("topright",)
    legend = "Where she is, the weather and the wind. A calm or a storm holds her for the day."

    def __init__(self, state: State, sound: PlaySound) -> None:
        super().__init__(state, sound)
        self.board, self.network = state.caribbean.board, state.caribbean.zones
        self.labels = LabelLayout()
        self.ship_rect = Rect()  # as last drawn; it is empty if there is no ship
        self.shipping = shipping.Shipping(self.spot)
        self.sail_rects: dict[str, Rect] = {}  # where each named ship was last drawn
        self._heading = 0.0
        self._fixtures: tuple[Camera, list[Stamp]] | None = None
        self._dots: dict[int, Array] = {}  # the places of the links' dots, by the camera's scale

    def sync_to_state(self, state: State) -> None:
        super().sync_to_state(state)
        self._place, self._zone = self.spot(state.zone), state.zone
        self._weather, self._wind = state.weather, state.wind
        self.shipping.show(state)
        self._icons = tuple(dict.fromkeys(icon for _, icon in legend.marks(state)))

    def update(self) -> None:
        super().update()
        self.shipping.update()

    def _entry_rects(self) -> dict[str, Rect]:
        """Return where each named ship is listed, under the weather's card."""
        unit, right = self.unit, self.area.right - 8 * self.unit
        size, top = (status_cards.WIDTH * unit, shipping.ROW * unit), status_cards.HEIGHT + 11
        return {
            sail.key: Rect(
                (0, self.area.top + (top + (shipping.ROW + 2) * row) * unit), size
            ).move_to(right=right)
            for row, sail in enumerate(self.shipping.sails)
        }

    def _legends(self) -> Iterator[tuple[Surface, Rect]]:
        places, margin = legend.of_places(self.unit), 8 * self.unit
        yield places, places.get_rect(topleft=self.area.move(margin, margin).topleft)
        if self._icons:
            marks = legend.of_marks(self._icons, self.unit)
            down = status_cards.HEIGHT + 11 + (shipping.ROW + 2) * len(self.shipping.sails)
            yield marks, marks.get_rect(topright=self.area.move(-margin, down * self.unit).topright)

    @property
    def plates(self) -> list[Rect]:
        return [*self._entry_rects().values(), *(rect for _, rect in self._legends())]

    def aimed_pixel(self, pixel: tuple[int, int]) -> tuple[int, int]:
        """Take a named ship for her entry in the list, unless a zone's sign is right there."""
        on_sign = any(self.around(z.key, 20 * self.unit).collidepoint(pixel) for z in self.network)
        covered = any(cover.collidepoint(pixel) for cover in self.camera_controller.covered)
        for key, entry in () if on_sign or covered else self._entry_rects().items():
            if self.sail_rects.get(key, Rect()).collidepoint(pixel):
                return entry.center
        return super().aimed_pixel(pixel)

    def build_hotspots(self, controls: Controls, offers: Offers, *, lead: bool) -> None:
        voyages = {choice[0].what: choice for choice in offers.of("sail")}
        stay = next(iter(offers.legal("dock", "patrol")), "")
        for zone in self.network:
            tip = partial(_zone_tip, self.state, zone.key)
            target = voyages.get(zone.key, stay)
            self.add_hotspot(controls, zone.key, _REACH, zone.name, target, tip)
        for sail, rect in zip(self.shipping.sails, self._entry_rects().values(), strict=True):
            waylay = next(iter(offers.of("waylay", what=sail.key)), "")
            controls.hotspot(rect, sail.name, waylay, partial(ship_text.sail_tip, self.state, sail))

    def action_focus(self, event: Event) -> Focus:
        if isinstance(event, Sailed):
            return Focus([self.spot(event.origin), self.spot(event.to)], Zoom.CLOSE)
        return Focus()

    def choice_places(self) -> list[Vector2]:
        """Return the ship's zone, and each that is a day's sail from it."""
        return [self.spot(key) for key in (self._zone, *self.network.links[self._zone])]

    def animate(self, event: Event) -> Script:
        match event:
            case Dawned():
                self.shipping.pass_day(event.day, self._zone)
                yield from wait(_DAY_SECONDS)
            case Blew():
                self._weather, self._wind = event.weather, event.wind
            case Sailed():
                start, end = self.spot(event.origin), self.spot(event.to)
                self._heading = bearing(end - start)
                self.sound_at(Cue.SAIL, start)
                for progress in over(_LINK_SECONDS):
                    self._place = start.lerp(end, eased(progress))
                    self.effects.wake(self._place / _WAKE_SCALE, (end - start).normalize())
                    yield
                self._zone = event.to

    def draw_places(self, screen: Surface, time: float) -> None:
        self._draw_fixtures(screen, time)
        self._draw_names(screen)

    def _draw_fixtures(self, screen: Surface, time: float) -> None:
        self.draw_chart(screen, time)
        if not self._fixtures or self._fixtures[0] != self.camera:
            self._fixtures = self.camera, [*self._link_dots(), *self._zone_marks()]
        screen.fblits(self._fixtures[1])

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        state, unit = self.state, self.unit
        self._draw_fixtures(screen, time)
        reach = self.camera.pitch * _REACH
        pointed = (
            zone.key for zone in self.network if self.around(zone.key, reach).collidepoint(pointer)
        )
        entries = self._entry_rects()
        lit = next((key for key, rect in entries.items() if rect.collidepoint(pointer)), "")
        self.shipping.draw_routes(screen, self.camera, unit, lit)
        meetings = (s.meeting.zone for s in self.shipping.sails if s.key == lit and s.meeting)
        goal = next(meetings, "") if lit else next(pointed, state.bound_for)
        if goal and not voyage.why_not_enter(state, goal):
            self.draw_route(screen, [self._zone, *self.network.route(self._zone, goal)], GOLD)
            self.stamp(screen, markers.ring(30 * unit, GOLD), goal)
        side, marked = round(26 * unit), dict[str, int]()
        for zone, icon in legend.marks(state):
            marked[zone] = marked.get(zone, 0) + 1
            self.stamp(
                screen,
                assets.fitted(looks.icon(icon), side, side),
                zone,
                (-2 + 20 * marked[zone], -8),
            )
        grid = self.camera.grid
        wide = self.camera._replace(
            scale=self.camera.scale * _WAKE_SCALE,
            top=self.camera.top - round(grid.height * self.camera.pitch * (_WAKE_SCALE - 1)),
        )
        self.effects.draw(screen, wide, blend, afloat=True)
        self.ship_rect = Rect()
        growth = min(1.7, (self.camera.pitch / self.camera_controller.whole.scale) ** 1.3)
        size = round(72 * unit * growth / 4) * 4
        self.sail_rects = dict(self.shipping.draw_ships(screen, self.camera, size))
        if state.adrift_until is None:
            size = round((90 + state.ship.kind.strength // 2) * unit * growth / 4) * 4
            pool = markers.ground_glow(size * 0.8)
            screen.blit(pool, pool.get_rect(center=self.camera.pixel(self._place)))
            picture = assets.ship(looks.on_chart(state.ship.rig), self._heading, size)
            picture.set_alpha(255)
            corner = self.camera.pixel(self._place) - Vector2(size / 2, size * assets.SHIP_GROUND)
            screen.blit(picture, corner)
            self.ship_rect = solid_part(picture)[0].move(corner)
        self._draw_names(screen, goal)
        skies.draw_clouds(screen, self.area, self._weather, self._wind, time)
        skies.draw_rain(screen, self.area, self._weather, self._wind, time)
        self._draw_plates(screen, lit)

    def _draw_plates(self, screen: Surface, lit: str) -> None:
        """Draw the legend, the weather's card and the list of named ships."""
        unit = self.unit
        screen.fblits(self._legends())
        for sail, rect in zip(self.shipping.sails, self._entry_rects().values(), strict=True):
            screen.blit(self.shipping.entry(sail, unit, lit=sail.key == lit), rect)
        gauges = ((_WEATHER_ICONS[self._weather], self._weather.label), ("wind", self._wind.label))
        kind = self.network[self._zone].kind
        plate = status_cards.card(
            unit, looks.icon("compass"), self.network[self._zone].name, ZONES[kind].name, gauges
        )
        screen.blit(plate, plate.get_rect(topright=self.area.move(-8 * unit, 8 * unit).topright))

    def _link_dots(self) -> list[Stamp]:
        """Return the dotted lines between zones, as far as they are in view."""
        camera, dot = self.camera, markers.speck(3.4 * self.unit, _DOT)
        if camera.scale not in self._dots:
            links = self.network.links.items()
            ends = [(self.spot(a), self.spot(b)) for a, others in links for b in others if b > a]
            spacing = 7 * self.unit / camera.scale
            lines = [
                np.linspace((a.x, a.y), (b.x, b.y), 2 + int(a.distance_to(b) / spacing))
                for a, b in ends
            ]
            self._dots[camera.scale] = np.concatenate([np.zeros((0, 2)), *lines])
        origin = camera.pixel((0, 0)) - Vector2(dot.size) / 2
        pixels = self._dots[camera.scale] * (camera.pitch, -camera.pitch) + np.array(origin)
        inside = ((pixels >= self.area.topleft) & (pixels < self.area.bottomright)).all(axis=1)
        return [(dot, pixel) for pixel in pixels[inside].round().tolist()]

    def _zone_marks(self) -> Iterator[Stamp]:
        for zone in self.network:
            picture = zone_sign(ZONES[zone.kind].size * self.unit, zone.kind)
            yield picture, picture.get_rect(center=self.pixel(zone.key)).topleft

    def _draw_names(self, screen: Surface, goal: str = "") -> None:
        """Name the towns, the goal and the lands, clear of the ship and of one another."""
        self.labels.begin(self.area, () if self.preview else self.plates)
        for rect in (self.ship_rect, *self.sail_rects.values()):
            self.labels.avoid(Piece(rect))
        for zone in self.network:
            if zone.kind in _NAMED or zone.key == goal:
                self._add_name(zone.key, CREAM if zone.kind in _NAMED else GOLD)
        for picture, rect in self.chart.names:
            self.labels.add_place_name(picture, rect)
        self.labels.draw(screen)

    def _add_name(self, key: str, colour: str) -> None:
        zone = self.network[key]
        name = nameplate((shortened(zone.name, 40),), Face.TITLE, round(15 * self.unit), colour)
        above = str(zone.feature.properties.get("name_above")).lower() == "true"
        rect = name.get_rect(
            center=self.pixel(key) + Vector2(0, (-21 if above else 21) * self.unit)
        ).clamp(self.camera.board_rect.union(self.area))
        mark = self.around(key, ZONES[zone.kind].size * self.unit)
        owner = mark.union(self.ship_rect) if mark.colliderect(self.ship_rect) else mark
        if placed := self.labels.add(key, name, owner, preferred=[rect], leader=False):
            self.names.append((placed, key))


def _zone_tip(state: State, zone: str) -> Tip:
    chart, place = state.caribbean, state.caribbean.zones[zone]
    nation = chart.nations.get(zone)
    tip = tips.titled(
        place.name, ZONES[place.kind].name + (f" of {nation.label}" if nation else "")
    )
    icons = dict.fromkeys(icon for where, icon in legend.marks(state) if where == zone)
    tip += tuple(Note(MARKS[icon][1], face=Face.ITALIC) for icon in icons)
    if barred := voyage.why_not_enter(state, zone):
        return (*tip, Note(barred, colour=RED))
    if zone != state.zone:
        tip += (Note("With fair winds", counted(voyage.days_to(state, zone), "day")),)
    if zone not in chart.coves:
        tip += tips.odds_breakdown(
            encounters.sighting_odds(state, zone, Calling.MERCHANT), "A merchant, each day"
        )
        tip += tips.odds_breakdown(
            encounters.sighting_odds(state, zone, Calling.WARSHIP),
            "A warship, each day",
            welcome=False,
        )
    if nation:
        hope = pardon.pardon_odds(state, zone, state.wealth).percent
        tip += (
            Note("A pardon", f"{hope}%" if zone in state.open_towns else "never", face=Face.BOLD),
            Note(words.known_of(state, zone)),
        )
    return tip
