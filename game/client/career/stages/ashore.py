"""A landing party on its map: through a town's streets, or over a treasure island."""

from collections.abc import Callable
from functools import partial
from math import sin
from random import Random

from pygame import Surface, Vector2

from game.client import art
from game.client.career import looks, tips
from game.client.career.controls import Controls
from game.client.career.menu import Offers
from game.client.career.stages import plates
from game.client.career.stages.maps import MapStage
from game.client.career.stages.melee import our_plate, their_plate
from game.client.career.stages.ranks import PIRATES, Band, Ranks
from game.client.career.tips import Tip
from game.client.chart import signs
from game.client.clock import Script, over, wait
from game.client.effects import Stuff
from game.client.sound import Cue
from game.client.ui import lettering
from game.client.ui.style import CREAM, GOLD, Face
from game.core.events import Event
from game.rules.career import sack, treasure
from game.rules.career.actions import Action
from game.rules.career.events import Clashed, Logged, Marched
from game.rules.career.scenes import Ashore, Hunt, Raid
from game.rules.career.scribe import scene_of
from game.rules.career.state import State

_MOST = 6  # figures a side
_A_STEP = 0.45  # seconds


class _Landing(MapStage):
    def __init__(self, state: State, sound: Callable[[Cue], None]) -> None:
        super().__init__(state, sound)
        plan = state.caribbean.town if isinstance(state.scene, Raid) else state.caribbean.island
        self.board, self.network = plan.board, plan.spaces

    def settle(self, state: State) -> None:
        super().settle(state)
        scene = scene_of(state, Ashore)
        soldiers = scene.soldiers if isinstance(scene, Raid) else 0
        theirs = Band(soldiers, ("soldier",), "", 1, _MOST)
        self.ranks = Ranks(Band(scene.party, PIRATES, "captain", -1, _MOST), theirs, self.sound)
        self._place, self._stride = self.spot(scene.space), 0.0
        self._ways: list[str] = []

    def arrange(self, controls: Controls, offers: Offers, *, lead: bool) -> None:
        here = scene_of(self.state, Ashore).space
        ways = [c for c in offers.legal("lead" if lead else "go") if c[0].what != here]
        self._ways = [choice[0].what for choice in ways]
        for choice in ways:
            space = self.network[choice[0].what]
            rect = self.around(space.key, self.camera.scale * 1.2)
            controls.hotspot(rect, space.name, choice, partial(self.on_way, choice[0]))

    def on_way(self, action: Action) -> Tip:
        raise NotImplementedError

    def about(self, space: str) -> str:
        """What is written under a space that the party could move to."""
        raise NotImplementedError

    def act_out(self, event: Event) -> Script:
        self._ways = []
        match event:
            case Marched():
                start, end = self.spot(event.origin), self.spot(event.to)
                for progress in over(_A_STEP):
                    self._place, self._stride = start.lerp(end, progress), abs(sin(progress * 9.42))
                    yield
            case Clashed():
                yield from self.ranks.clash(event)
            case Logged(entry="looted" | "dug-up"):
                self.sound(Cue.COINS)
                self.effects.burst(Stuff.COIN, self._place, 24, 0.25)
                yield from wait(0.7)
            case Logged(entry="burned"):
                self.sound(Cue.TIMBER)
                self.effects.hit(self._place)
                yield from wait(0.6)

    def draw_marks(self, screen: Surface, time: float) -> None:
        raise NotImplementedError

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        scale, here = self.camera.scale, scene_of(self.state, Ashore).space
        self.chart.draw(screen, time)
        for space in self._ways:
            self.draw_route(screen, [here, space], GOLD)
        for place in self.network:
            if place.kind != "site":
                self.stamp(screen, signs.dot(scale * 0.2), place.key)
        self.draw_marks(screen, time)
        middle = self.camera.pixel(self._place, 0.08 * self._stride - 0.2)
        footing = signs.footing(scale * (3.2 if self.ranks.theirs.units else 2.3))
        screen.blit(footing, footing.get_rect(center=middle - Vector2(0, scale * 0.3)))
        alone = Vector2(scale * 0.8 * (not self.ranks.theirs.units), 0)
        self.ranks.draw(screen, middle + alone, round(scale * 1.05), time)
        ring = signs.ring(scale * (0.62 + 0.04 * sin(time * 5)) // 2 * 2, GOLD)
        for space in self._ways:
            self.stamp(screen, ring, space)
            name, about = self.network[space].name[:40], self.about(space) or "back aboard"
            for words, colour, down in ((name, CREAM, 32), (about, GOLD, 54)):
                self.stamp(
                    screen, plates.tag(words, round(17 * self.unit), colour), space, (0, down)
                )
        self.effects.draw(screen, self.camera, blend, afloat=False)


class TownStage(_Landing):
    plated = ("topleft", "topright")
    legend = plates.FIGHTERS

    def __init__(self, state: State, sound: Callable[[Cue], None]) -> None:
        super().__init__(state, sound)
        self._whim = Random(0)

    def arrange(self, controls: Controls, offers: Offers, *, lead: bool) -> None:
        super().arrange(controls, offers, lead=lead)
        raid = scene_of(self.state, Raid)
        for building, site in raid.sites.items() if raid.broken else ():
            rect = self.around(site, self.camera.scale * 1.7)
            controls.hotspot(rect, building.label, building)

    def about(self, space: str) -> str:
        return f"{self.state.caribbean.town.frontage(space)} abreast"

    def on_way(self, action: Action) -> Tip:
        name, *rest = tips.on_action(self.state, action)
        return (name._replace(words=self.network[action.what].name), *rest)

    def step(self) -> None:
        super().step()
        raid = scene_of(self.state, Raid)
        for building in raid.burned if self._whim.random() < 0.12 else ():
            self.effects.smoulder(self.spot(raid.sites[building]))

    def draw_marks(self, screen: Surface, time: float) -> None:
        raid, side = scene_of(self.state, Raid), round(self.camera.scale * 2.1)
        for space in () if raid.broken else sack.beside_barracks(self.state):
            self.stamp(screen, signs.crosshair(self.camera.scale * 0.9), space)
        for building, site in raid.sites.items():
            file = looks.file(building + "-burned" * (building in raid.burned))
            self.stamp(screen, art.fitted(file, side, side), site)
            words = building.label + ", looted" * (building in raid.looted)
            self.stamp(
                screen,
                lettering.outlined(words, Face.TITLE, round(17 * self.unit), CREAM),
                site,
                (0, 46),
            )

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        super().draw(screen, time, blend, pointer)
        state, raid, unit = self.state, scene_of(self.state, Raid), self.unit * 0.85
        flag = looks.file(f"ensign-{state.caribbean.nations[state.zone]}")
        more = f", +{raid.reinforced} a round"
        theirs = their_plate(
            flag, "The garrison", self.ranks.theirs.units, raid.commander, unit, more
        )
        plates.hang(
            screen,
            self.area,
            unit,
            our_plate(state, self.ranks.ours.units, unit),
            *[theirs] * (not raid.broken),
        )
        plates.caption(screen, self.area, self.unit, state.here.name)


class IslandStage(_Landing):
    plated = ("topleft",)
    legend = plates.FIGHTERS

    def about(self, space: str) -> str:
        dangers = {
            "ambush": treasure.ambush(self.state, space),
            "fever": treasure.fever(self.state, space),
        }
        return ", ".join(f"{odds.percent}% {name}" for name, odds in dangers.items() if odds)

    def on_way(self, action: Action) -> Tip:
        fever = treasure.fever(self.state, action.what)
        return tips.on_action(self.state, action) + (
            tips.reckoning(fever, welcome=False) if fever else ()
        )

    def draw_marks(self, screen: Surface, time: float) -> None:
        hunt, scale = scene_of(self.state, Hunt), self.camera.scale
        if not hunt.chest:
            self.stamp(screen, signs.cross(scale * 0.85), hunt.spot)
        for space in self.network:
            if space.key not in self._ways and space.kind in ("village", "swamp"):
                self.stamp(screen, signs.alarm(scale * 0.34), space.key, (16, -16))

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        super().draw(screen, time, blend, pointer)
        plates.hang(
            screen,
            self.area,
            self.unit,
            our_plate(self.state, self.ranks.ours.units, self.unit * 0.85),
        )
        if scene_of(self.state, Hunt).chest:
            side = round(self.camera.scale * 0.55)
            screen.blit(art.fitted(looks.icon("gold"), side, side), self.camera.pixel(self._place))
