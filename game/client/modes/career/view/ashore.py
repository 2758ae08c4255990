"""Draw a landing party on its map: a town's streets, or a treasure island."""

from functools import partial
from math import sin
from random import Random

from pygame import Surface, Vector2

from game.client.audio import Cue, PlaySound
from game.client.base import assets
from game.client.base.clock import Script, over, wait
from game.client.board import markers
from game.client.board.camera_controller import Zoom
from game.client.board.particles import ParticleKind
from game.client.modes.career.input.controls import Controls
from game.client.modes.career.input.menu import Offers
from game.client.modes.career.panels import tips
from game.client.modes.career.panels.tips import Tip
from game.client.modes.career.view import looks, people, status_cards
from game.client.modes.career.view.maps import MapStage
from game.client.modes.career.view.melee import our_card, their_card
from game.client.modes.career.view.ranks import Band, Ranks
from game.client.play.camera_scene import Focus
from game.client.ui import text
from game.client.ui.style import CREAM, GOLD, Face
from game.core.events import Event
from game.core.letters import shortened
from game.rules.career.data.enums import Nation
from game.rules.career.engine.actions import Action
from game.rules.career.engine.transition import scene_of
from game.rules.career.land import sack, treasure
from game.rules.career.model.decisions import Ashore, Hunt, Raid
from game.rules.career.model.events import Clashed, Logged, Marched
from game.rules.career.model.state import State
from game.rules.career.model.wording import headcount, men

_MAX_FIGURES = 6  # figures a side
_GOAL = "#ff9d8a"
_MARCH_SECONDS = 0.45


class _LandingStage(MapStage):
    close_scale = 85

    def __init__(self, state: State, sound: PlaySound) -> None:
        super().__init__(state, sound)
        plan = state.caribbean.town if isinstance(state.scene, Raid) else state.caribbean.island
        self.board, self.network = plan.board, plan.spaces
        self._zone = ""

    def sync_to_state(self, state: State) -> None:
        super().sync_to_state(state)
        scene = scene_of(state, Ashore)
        soldiers = scene.soldiers if isinstance(scene, Raid) else 0
        pirates = people.pirates(state)
        nation = state.caribbean.nations.get(state.zone, Nation.SPAIN)  # an island has no garrison
        self.garrison = people.soldiers(nation, state.zone)
        if state.zone != self._zone:
            ours = Band(pirates.men, pirates.colour, -1, _MAX_FIGURES)
            theirs = Band(self.garrison.men, self.garrison.colour, 1, _MAX_FIGURES)
            self._zone, self.ranks = state.zone, Ranks(ours, theirs, self.sound)
        self.ranks.ours.sync(scene.party, pirates.leader)
        self.ranks.theirs.sync(soldiers)
        self._place, self.ranks.marching = self.spot(scene.space), False
        self._destinations: list[str] = []

    def build_hotspots(self, controls: Controls, offers: Offers, *, lead: bool) -> None:
        here = scene_of(self.state, Ashore).space
        ways = [c for c in offers.legal("lead" if lead else "go") if c[0].what != here]
        self._destinations = [choice[0].what for choice in ways]
        for choice in ways:
            space = self.network[choice[0].what]
            tip = partial(self.move_tip, choice[0])
            self.add_hotspot(controls, space.key, 1.2, space.name, choice, tip)

    def action_focus(self, event: Event) -> Focus:
        if isinstance(event, Marched):
            return Focus([self.spot(event.origin), self.spot(event.to)], Zoom.PLAYERS)
        return Focus([self._place], wait=True) if isinstance(event, Clashed) else Focus()

    def choice_places(self) -> list[Vector2]:
        return [self._place, *map(self.spot, self._destinations)]

    def move_tip(self, action: Action) -> Tip:
        raise NotImplementedError

    def space_label(self, space: str) -> str:
        """Return the text shown under a space that the party could move to."""
        raise NotImplementedError

    def animate(self, event: Event) -> Script:
        self._destinations = []
        match event:
            case Marched():
                start, end = self.spot(event.origin), self.spot(event.to)
                self.sound_at(Cue.MARCHING, start)
                for progress in over(_MARCH_SECONDS):
                    self._place, self.ranks.marching = start.lerp(end, progress), progress < 1
                    yield
            case Clashed():
                yield from self.ranks.clash(event)
            case Logged(entry="looted" | "dug-up"):
                self.sound_at(Cue.COINS, self._place)
                self.effects.burst(ParticleKind.COIN, self._place, 24, 0.25)
                yield from wait(0.7)
            case Logged(entry="burned"):
                self.sound_at(Cue.FIRE, self._place)
                self.effects.hit(self._place)
                yield from wait(0.6)

    def update(self) -> None:
        super().update()
        self.ranks.update()

    def draw_marks(self, screen: Surface, time: float) -> None:
        raise NotImplementedError

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        scale, here = self.camera.scale, scene_of(self.state, Ashore).space
        self.draw_chart(screen, time)
        for space in self._destinations:
            self.draw_route(screen, [here, space], GOLD)
        for place in self.network:
            if place.kind != "site":
                self.stamp(screen, markers.dot(scale * 0.2), place.key)
        self.draw_marks(screen, time)
        middle = self.camera.pixel(self._place, -0.2)
        ground_glow = markers.ground_glow(scale * (3.2 if self.ranks.theirs.units else 2.3))
        screen.blit(ground_glow, ground_glow.get_rect(center=middle - Vector2(0, scale * 0.3)))
        alone = Vector2(scale * 0.8 * (not self.ranks.theirs.units), 0)
        self.ranks.draw(screen, middle + alone, round(scale * 0.9), time)
        ring = markers.ring(scale * (0.62 + 0.04 * sin(time * 5)) // 2 * 2, GOLD)
        for space in self._destinations:
            self.stamp(screen, ring, space)
            name = shortened(self.network[space].name, 40)
            about = self.space_label(space) or "back aboard"
            for words, colour, down in ((name, CREAM, 32), (about, GOLD, 54)):
                tag = status_cards.tag(words, round(17 * self.unit), colour)
                self.names.append((self.stamp(screen, tag, space, (0, down)), space))
        self.effects.draw(screen, self.camera, blend, afloat=False)


class TownStage(_LandingStage):
    card_corners = ("topleft", "topright")
    legend = f"{status_cards.FIGHTERS} In brackets: the soldiers who join each round."

    def __init__(self, state: State, sound: PlaySound) -> None:
        super().__init__(state, sound)
        self._rng = Random(0)

    def build_hotspots(self, controls: Controls, offers: Offers, *, lead: bool) -> None:
        super().build_hotspots(controls, offers, lead=lead)
        raid = scene_of(self.state, Raid)
        for building, site in raid.sites.items() if raid.broken else ():
            self.add_hotspot(controls, site, 1.7, building.label, building)

    def space_label(self, space: str) -> str:
        return f"room for {men(self.state.caribbean.town.frontage(space))}"

    def move_tip(self, action: Action) -> Tip:
        name, *rest = tips.for_action(self.state, action)
        return (name._replace(words=self.network[action.what].name), *rest)

    def update(self) -> None:
        super().update()
        raid = scene_of(self.state, Raid)
        for building in raid.burned if self._rng.random() < 0.12 else ():
            self.effects.smoulder(self.spot(raid.sites[building]))

    def draw_marks(self, screen: Surface, time: float) -> None:
        raid, side = scene_of(self.state, Raid), round(self.camera.scale * 2.1)
        for space in () if raid.broken else sack.beside_barracks(self.state):
            self.stamp(screen, markers.crosshair(self.camera.scale * 0.9), space)
            if space != raid.space:
                goal = status_cards.tag("Break them here", round(17 * self.unit), _GOAL)
                self.stamp(screen, goal, space, (0, -34))
        for building, site in raid.sites.items():
            file = looks.file(building + "-burned" * (building in raid.burned))
            self.stamp(screen, self.camera.stretched(assets.fitted(file, side, side)), site)
            words = building.label + ", looted" * (building in raid.looted)
            name = text.outlined(words, Face.TITLE, round(17 * self.unit), CREAM)
            self.names.append((self.stamp(screen, name, site, (0, 46)), site))

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        super().draw(screen, time, blend, pointer)
        state, raid, unit = self.state, scene_of(self.state, Raid), self.unit * 0.85
        flag = looks.file(f"ensign-{state.caribbean.nations[state.zone]}")
        more = f" (+{headcount(raid.reinforced)})"
        theirs = their_card(
            flag,
            "The garrison",
            self.ranks.theirs.units,
            raid.commander,
            unit,
            self.garrison.face,
            more,
        )
        status_cards.draw_cards(
            screen,
            self.area,
            unit,
            our_card(state, self.ranks.ours.units, unit),
            *[theirs] * (not raid.broken),
        )
        status_cards.draw_caption(screen, self.area, self.unit, state.here.name)


class IslandStage(_LandingStage):
    card_corners = ("topleft",)
    legend = status_cards.FIGHTERS

    def space_label(self, space: str) -> str:
        dangers = {
            "ambush": treasure.ambush_odds(self.state, space),
            "fever": treasure.fever_odds(self.state, space),
        }
        return ", ".join(f"{odds.percent}% {name}" for name, odds in dangers.items() if odds)

    def move_tip(self, action: Action) -> Tip:
        fever = treasure.fever_odds(self.state, action.what)
        return tips.for_action(self.state, action) + (
            tips.odds_breakdown(fever, welcome=False) if fever else ()
        )

    def draw_marks(self, screen: Surface, time: float) -> None:
        hunt, scale = scene_of(self.state, Hunt), self.camera.scale
        if not hunt.chest:
            self.stamp(screen, markers.cross(scale * 0.85), hunt.spot)
        for space in self.network:
            if space.key not in self._destinations and space.kind in ("village", "swamp"):
                self.stamp(screen, markers.alarm(scale * 0.34), space.key, (16, -16))

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        super().draw(screen, time, blend, pointer)
        status_cards.draw_cards(
            screen,
            self.area,
            self.unit,
            our_card(self.state, self.ranks.ours.units, self.unit * 0.85),
        )
        if scene_of(self.state, Hunt).chest:
            side = round(self.camera.scale * 0.55)
            screen.blit(
                assets.fitted(looks.icon("gold"), side, side), self.camera.pixel(self._place)
            )
