"""Shows two bots playing raid after raid behind the title screen, seen from the side."""

import weakref
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count
from math import sin
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game import api
from game.api import folders, maps
from game.client.base import assets, clock
from game.client.base.clock import Script, after, eased, over, together, wait
from game.client.board.camera import Camera
from game.client.board.particles import Effects
from game.core.errors import FileError
from game.core.grid import Grid, Square
from game.rules.raid.events import Fired, Sailed
from game.rules.raid.ships import Kind, Ship

_RIGS = {Kind.FRIGATE: "frigate", Kind.GALLEON: "brigantine", Kind.CARACK: "schooner"}
_STAGE = Grid(16, 9)  # the window, in the squares that effects are measured in
_DAMAGE_CELLS = 4  # pictures to a sheet
_WATERLINE = 0.84  # of a picture
_SUNSET = (255, 205, 178)
_FLIGHT = 0.5


@dataclass
class _ShipView:
    sheet: str
    place: Vector2  # on the board
    westward: bool
    torn: int = 0
    sunk: float = 0
    opacity: float = 0

    @property
    def size(self) -> float:
        return 7.8 / (1.9 + self.place.y * 0.9)

    @property
    def keel(self) -> Vector2:
        """Return the ship's place on screen, in effects' units. Far rows are nearer the horizon."""
        across = (self.place.x - 2) * (1.3 + self.size * 0.07)
        return Vector2(11.2 + across, 4.65 - self.size * 0.88)


class TitleBattle:
    def __init__(self) -> None:
        weakref.finalize(self, _at_sunset.cache_clear)  # a game has no use for those large sheets
        self.afloat: dict[Square, _ShipView] = {}
        self._effects, self._rng = Effects(), Random()
        self._script = self._raids()

    @property
    def in_sight(self) -> bool:
        return any(sail.opacity == 1 for sail in self.afloat.values())

    def step(self) -> None:
        self._effects.step()
        clock.advance(self._script)

    def draw(self, screen: Surface, whole: Rect, time: float, blend: float) -> None:
        """Draw the ships and smoke. `whole` is the rect of the seascape behind them."""
        scale = round(min(whole.height / _STAGE.height, screen.width / 14.5))
        top = whole.y + whole.height * 0.6 - scale * _STAGE.height * 0.6
        camera = Camera(
            _STAGE, (0, 0, *screen.size), scale, screen.width - scale * _STAGE.width, round(top)
        )
        self._effects.draw(screen, camera, blend, afloat=True)
        for sail in sorted(self.afloat.values(), key=lambda each: -each.place.y):
            side = round(sail.size * scale / 4) * 4
            picture = _picture(sail.sheet, sail.torn, side, sail.westward)
            keel = camera.pixel(sail.keel, 0.008 * sail.size * sin(time * 1.2 + len(sail.sheet)))
            corner = keel - (side / 2, side * _WATERLINE)
            if sail.sunk:
                picture = pygame.transform.rotate(picture, 26 * sail.sunk)
                corner += (Vector2(side) - picture.size) / 2 + (0, side * 0.8 * sail.sunk**2)
            picture.set_alpha(round(255 * sail.opacity))
            above_water = keel.y - corner.y + side * (0.02 if sail.sunk else 1)
            screen.blit(picture, corner, (0, 0, picture.width, max(0, above_water)))
        self._effects.draw(screen, camera, blend, afloat=False)

    def _raids(self) -> Script:
        yield from wait(0.1)  # the title comes first
        try:
            board = maps.read(folders.MAPS / "raid" / "title" / "dusk.tmx")
        except FileError:
            return  # the menu works as well over an empty sea
        for seed in count(self._rng.getrandbits(32)):
            match, bot = api.begin("raid", board, {}, seed), api.bot("raid", "easy", seed)
            self.afloat = {}
            for ship in match.view(None).ships:
                self.afloat[ship.square] = _ShipView(
                    _sheet(ship), Vector2(ship.square), bool(ship.side)
                )
                yield
            yield from self._fade(to=1)
            while match.to_act is not None:
                yield from self._show(match.play(bot.choose(match.view(None), match.legal()))[0])
            yield from wait(2)
            yield from self._fade(to=0)

    def _fade(self, to: int) -> Script:
        for progress in over(0.8):
            for sail in self.afloat.values():
                sail.opacity = progress if to else 1 - progress
            yield

    def _show(self, event: object) -> Script:
        if isinstance(event, Fired):
            gunner, target = self.afloat[event.ship.square], self.afloat[event.victim.square]
            yield from together(*(after(0.16 * n, self._gun(gunner, target)) for n in range(7)))
            self._effects.splash(target.keel)
            for target.sunk in over(2):
                yield
            self._effects.splash(target.keel)
        if isinstance(event, Sailed | Fired):
            to = event.to if isinstance(event, Sailed) else event.victim.square
            sail = self.afloat[to] = self.afloat.pop(event.ship.square)
            start = Vector2(sail.place)
            sail.westward = to.x < start.x or (to.x == start.x and sail.westward)
            for progress in over(1 + 0.5 * start.distance_to(to)):
                sail.place = start.lerp(to, eased(progress))
                yield

    def _gun(self, gunner: _ShipView, target: _ShipView) -> Script:
        muzzle, mark = (
            sail.keel + Vector2(self._rng.uniform(-0.18, 0.18), 0.05) * sail.size
            for sail in (gunner, target)
        )
        self._effects.gun(muzzle, mark, _FLIGHT)
        yield from wait(_FLIGHT)
        self._effects.hit(mark)
        target.torn = min(_DAMAGE_CELLS - 1, target.torn + 1)


def _sheet(ship: Ship) -> str:
    if ship.kind is Kind.TREASURE:
        return "treasure-man-of-war"
    return f"{'pirate' if ship.side else 'navy'}-{_RIGS[ship.kind]}"


@cache
def _at_sunset(sheet: str) -> Surface:
    page = assets.load(f"career/ship-{sheet}")
    page.fill(_SUNSET, special_flags=pygame.BLEND_RGB_MULT)
    return page


@lru_cache(maxsize=24)
def _picture(sheet: str, torn: int, side: int, westward: bool) -> Surface:
    page = _at_sunset(sheet)
    cell = page.subsurface(torn * page.height, 0, page.height, page.height)
    return pygame.transform.flip(pygame.transform.smoothscale(cell, (side, side)), westward, False)
