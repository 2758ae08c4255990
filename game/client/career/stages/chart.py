"""The Caribbean, with the ship sailing over it through the weather."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2, draw

from game.client import art
from game.client.career import looks, tips, words
from game.client.career.controls import Controls
from game.client.career.menu import Offers
from game.client.career.stages import plates, skies
from game.client.career.stages.maps import MapStage
from game.client.career.tips import Note, Tip
from game.client.chart import signs
from game.client.chart.signs import EDGE, sign
from game.client.clock import Script, eased, over, wait
from game.client.sound import Cue
from game.client.ui import lettering
from game.client.ui.style import CREAM, GOLD, RED, Face
from game.client.vessel import bearing
from game.core.events import Event
from game.core.wording import counted
from game.rules.career import lookout, pardon, voyage
from game.rules.career.events import Blew, Dawned, Sailed
from game.rules.career.state import State
from game.rules.career.terms import Calling, Waters, Weather

# A colour, the corners of its outline, its size, and what it is called.
ZONES = {
    Waters.NASSAU: ("#35b455", 5, 26, "The pirates' port"),
    Waters.LANE: ("#f6d743", 24, 15, "A sea lane"),
    Waters.SMALL: ("#f58a2a", 6, 20, "A small town"),
    Waters.LARGE: ("#e0352b", 8, 25, "A large town"),
    Waters.SHALLOW: ("#a9ecf5", 3, 19, "A shallow cove"),
    Waters.DEEP: ("#5a5fe0", 4, 19, "A deep cove"),
}
_SKIES = {Weather.GOOD: "sun", Weather.POOR: "cloud", Weather.BAD: "storm"}
_NAMED = (Waters.NASSAU, Waters.SMALL, Waters.LARGE)  # the rest, only when pointed at
_WAKE = 4  # squares of the chart to one of the effects', which would otherwise be specks
_A_LINK, _A_DAY = 0.55, 0.16  # seconds


@sign
def zone_sign(page: Surface, s: int, waters: Waters) -> None:
    colour, corners, *_ = ZONES[waters]
    for ink, reach in ((EDGE, 0.5), (colour, 0.37)):
        spokes = (Vector2(0, -reach * s).rotate(360 * n / corners) for n in range(corners))
        draw.polygon(page, ink, [spoke + Vector2(s / 2) for spoke in spokes])


class ChartStage(MapStage):
    plated = ("topright",)
    legend = "Where she is, the weather and the wind. A calm or a storm holds her for the day."

    def __init__(self, state: State, sound: Callable[[Cue], None]) -> None:
        super().__init__(state, sound)
        self.board, self.network = state.caribbean.board, state.caribbean.zones
        self._heading = 0.0
        self._fixtures: tuple[Rect, Surface] | None = None

    def settle(self, state: State) -> None:
        super().settle(state)
        self._place, self._zone = self.spot(state.zone), state.zone
        self._weather, self._wind = state.weather, state.wind

    def arrange(self, controls: Controls, offers: Offers, *, lead: bool) -> None:
        voyages = {choice[0].what: choice for choice in offers.of("sail")}
        stay = next(iter(offers.legal("dock", "patrol")), "")
        for zone in self.network:
            tip = partial(_on_zone, self.state, zone.key)
            rect = self.around(zone.key, self.camera.scale * 2.9)
            controls.hotspot(rect, zone.name, voyages.get(zone.key, stay), tip)

    def act_out(self, event: Event) -> Script:
        match event:
            case Dawned():
                yield from wait(_A_DAY)
            case Blew():
                self._weather, self._wind = event.weather, event.wind
            case Sailed():
                start, end = self.spot(event.origin), self.spot(event.to)
                self._heading = bearing(end - start)
                self.sound(Cue.SAIL)
                for progress in over(_A_LINK):
                    self._place = start.lerp(end, eased(progress))
                    self.effects.wake(self._place / _WAKE, (end - start).normalize())
                    yield
                self._zone = event.to

    def draw_places(self, screen: Surface, time: float) -> None:
        self.chart.draw(screen, time)
        if not self._fixtures or self._fixtures[0] != self.area:
            self._fixtures = self.area, self._draw_fixtures()
        screen.blit(self._fixtures[1], (0, 0))

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        state, unit = self.state, self.unit
        self.draw_places(screen, time)
        reach = self.camera.scale * 2.9
        pointed = (
            zone.key for zone in self.network if self.around(zone.key, reach).collidepoint(pointer)
        )
        goal = next(pointed, state.bound_for)
        if goal and not voyage.why_not_enter(state, goal):
            self.draw_route(screen, [self._zone, *self.network.route(self._zone, goal)], GOLD)
            self.stamp(screen, signs.ring(30 * unit, GOLD), goal)
        if goal and self.network[goal].kind not in _NAMED:
            self._write_name(screen, goal, GOLD)
        side, marked = round(26 * unit), dict[str, int]()
        for zone, icon in _marks(state):
            marked[zone] = marked.get(zone, 0) + 1
            self.stamp(
                screen, art.fitted(looks.icon(icon), side, side), zone, (-2 + 20 * marked[zone], -8)
            )
        grid = self.camera.grid
        wide = self.camera._replace(
            scale=self.camera.scale * _WAKE,
            top=self.camera.top - grid.height * self.camera.scale * (_WAKE - 1),
        )
        self.effects.draw(screen, wide, blend, afloat=True)
        if state.adrift_until is None:
            size = round((88 + state.ship.kind.strength // 2) * unit)
            pool = signs.footing(size * 0.8)
            screen.blit(pool, pool.get_rect(center=self.camera.pixel(self._place)))
            picture = art.ship(f"black-{state.ship.rig}", self._heading, size)
            picture.set_alpha(255)
            screen.blit(
                picture, self.camera.pixel(self._place) - Vector2(size / 2, size * art.SHIP_GROUND)
            )
        if self.network[self._zone].kind in _NAMED:  # again, over her hull
            self._write_name(screen, self._zone, CREAM)
        skies.clouds(screen, self.area, self._weather, self._wind, time)
        skies.rain(screen, self.area, self._weather, self._wind, time)
        gauges = ((_SKIES[self._weather], self._weather.label), ("wind", self._wind.label))
        kind = self.network[self._zone].kind
        plate = plates.plate(
            unit, looks.icon("compass"), self.network[self._zone].name, ZONES[kind][3], gauges
        )
        screen.blit(plate, plate.get_rect(topright=self.area.move(-8 * unit, 8 * unit).topright))

    def _draw_fixtures(self) -> Surface:
        sheet, unit = Surface(self.area.bottomright, pygame.SRCALPHA), self.unit
        for one, others in self.network.links.items():
            for other in (other for other in others if other > one):
                start, end = self.pixel(one), self.pixel(other)
                dots = max(2, round(start.distance_to(end) / (7 * unit)))
                for dot in range(dots):
                    draw.aacircle(
                        sheet, (253, 243, 214, 190), start.lerp(end, dot / dots), 1.4 * unit
                    )
        sheet.fblits(self.chart.names)
        for zone in self.network:
            self.stamp(sheet, zone_sign(ZONES[zone.kind][2] * unit, zone.kind), zone.key)
            if zone.kind in _NAMED:
                self._write_name(sheet, zone.key, CREAM)
        return sheet

    def _write_name(self, screen: Surface, key: str, colour: str) -> None:
        zone = self.network[key]
        name = lettering.outlined(zone.name[:40], Face.TITLE, round(15 * self.unit), colour)
        above = str(zone.feature.properties.get("name_above")).lower() == "true"
        rect = name.get_rect(
            center=self.pixel(key) + Vector2(0, (-21 if above else 21) * self.unit)
        )
        screen.blit(name, rect.clamp(self.area))


def _marks(state: State) -> Iterator[tuple[str, str]]:
    """A zone, and an icon for what the captain has to do with it."""
    yield from ((cove, "treasure-map") for cove in dict.fromkeys(state.ship.store.maps))
    yield from ((cove, "torch") for cove in state.burned)
    yield from ((town, "spyglass") for town in dict.fromkeys(fact.town for fact in state.facts))
    yield from [(state.caribbean.nassau, "sails")] * len(state.prizes)
    for place, icon in ((state.stash, "spade"), (state.haven, "skull")):
        if place:
            yield place.cove, icon
    if state.job and state.job.due is not None:
        yield state.job.town, "scroll"
    if not state.nassau_open:
        yield state.caribbean.nassau, "cannon"


def _on_zone(state: State, zone: str) -> Tip:
    chart, place = state.caribbean, state.caribbean.zones[zone]
    nation = chart.nations.get(zone)
    tip = tips.titled(place.name, ZONES[place.kind][3] + (f" of {nation.label}" if nation else ""))
    meanings = {
        "treasure-map": "You have a map of a treasure here.",
        "torch": "The marines burned a haven here.",
        "spade": "Your stash is here.",
        "skull": "Your haven is here.",
        "scroll": "Your job is here.",
        "sails": f"{counted(len(state.prizes), 'prize')} of yours to sell.",
        "cannon": "The Royal Navy holds it.",
    }
    icons = dict.fromkeys(
        icon for where, icon in _marks(state) if where == zone and icon in meanings
    )
    tip += tuple(Note(meanings[icon], face=Face.ITALIC) for icon in icons)
    if barred := voyage.why_not_enter(state, zone):
        return (*tip, Note(barred, colour=RED))
    if zone != state.zone:
        tip += (Note("With fair winds", counted(voyage.days_to(state, zone), "day")),)
    if zone not in chart.coves:
        tip += tips.reckoning(
            lookout.sighting(state, zone, Calling.MERCHANT), "A merchant, each day"
        )
        tip += tips.reckoning(
            lookout.sighting(state, zone, Calling.WARSHIP), "A warship, each day", welcome=False
        )
    if nation:
        hope = pardon.chance(state, zone, state.wealth).percent
        tip += (
            Note("A pardon", f"{hope}%" if zone in state.open_towns else "never", face=Face.BOLD),
            Note(words.known_of(state, zone)),
        )
    return tip
