"""Draws a large ship from the side, whose masts can fall and who can sink."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec
import pygame
from pygame import Surface, Vector2

from game.client.base import assets, layers
from game.client.base.clock import Script, over
from game.client.base.layers import Layer
from game.client.board.liveries import Livery
from game.client.closeup.fight import Ship
from game.client.closeup.floating import Floating, draw_turned

_BAKED = 125  # pixels to a unit of the stage
_TALLEST = 560  # baked pixels from the water to a masthead
_ENSIGN = 0.8  # its width, in units
_LOADER = ThreadPoolExecutor(1)

Pixel = tuple[int, int]


class Landmarks(NamedTuple):
    """Says where the parts of a baked ship are, in pixels from the middle of her waterline."""

    feet: list[Pixel]  # of her masts, in the order in which they fall
    tops: list[Pixel]
    ports: list[Pixel]
    bow: Pixel
    stern: Pixel


@cache
def landmarks(rig: str) -> Landmarks:
    listed = msgspec.json.decode((layers.SHEETS / "closeup" / "ships.json").read_bytes())
    return Landmarks(**listed[rig])


class _Pictures(NamedTuple):
    wash: Layer
    hulls: tuple[Layer, Layer]  # whole and holed
    masts: tuple[list[Layer], list[Layer]]  # whole and torn


def _merged(parts: list[Layer]) -> Layer:
    rect = parts[0].rect.unionall([part.rect for part in parts])
    picture = Surface(rect.size, pygame.SRCALPHA)
    for part in parts:
        part.draw(picture, (-rect.x, -rect.y))
    return Layer(picture, rect)


def _ensign(nation: str, stern: Pixel) -> Layer:
    """Return a nation's flag on a staff, to stand on the stern."""
    width = round(_ENSIGN * _BAKED)
    flag = pygame.transform.flip(
        assets.fitted(f"career/ensign-{nation}", width, width), True, False
    )
    picture = Surface((flag.width + 4, flag.height + width // 2), pygame.SRCALPHA)
    picture.blit(flag)
    picture.fill("#4a3018", (flag.width - 2, 0, 4, picture.height))
    return Layer(picture, picture.get_rect(bottomright=(stern[0] + 2, stern[1] + 8)))


def _pictures(rig: str, nation: str, livery: Livery, factor: float, facing: int) -> _Pictures:
    sheet, marks = f"closeup/{rig}", landmarks(rig)

    def fitted(*parts: Layer) -> Layer:
        scaled = _merged(list(parts)).scaled(factor)
        return scaled if facing > 0 else scaled.mirrored()

    def hull(name: str) -> Layer:
        ensign = [_ensign(nation, marks.stern)] if nation else []
        return fitted(*ensign, layers.dyed(sheet, name, livery.planks, [("band", livery.band)]))

    def masts(state: str) -> list[Layer]:
        emblem, shape = [(livery.emblem, livery.ink)], "pennant" if livery.pennants else "flag"
        return [
            fitted(
                layers.dyed(sheet, f"{shape}-{number}", livery.flag),
                layers.dyed(sheet, f"mast-{number}{state}", livery.canvas, emblem),
            )
            for number in range(len(marks.feet))
        ]

    wash = fitted(layers.load(sheet, "wash"))
    return _Pictures(wash, (hull("hull"), hull("hull-holed")), (masts(""), masts("-torn")))


@lru_cache(maxsize=5)
def _loading(
    rig: str, nation: str, livery: Livery, factor: float, facing: int
) -> Future[_Pictures]:
    return _LOADER.submit(_pictures, rig, nation, livery, factor, facing)


@dataclass
class _FallingMast:
    number: int
    lean: int
    progress: float = 0


class ShipActor(Floating):
    def __init__(
        self,
        ship: Ship,
        livery: Livery,
        place: Vector2,
        scale: int,
        facing: int = 1,
        size: float = 1,
    ) -> None:
        """Begin to load her pictures, on a thread, for a camera of that `scale`."""
        self.marks = landmarks(ship.rig)
        size *= (_TALLEST / -self.marks.tops[-1][1]) ** 0.55  # a sloop is small, but not lost
        super().__init__(place, facing, size)
        self._factor = scale * size / _BAKED
        self.loading = _loading(ship.rig, ship.nation, livery, self._factor, facing)
        self.masts_lost = min(ship.masts_lost, len(self.marks.feet))
        self.damaged = bool(ship.masts_lost)  # her hull and sails are holed
        self._falling: list[_FallingMast] = []
        self._whole: tuple[object, Layer] | None = None

    @property
    def masts(self) -> int:
        return len(self.marks.feet) - self.masts_lost

    def spot(self, pixel: Pixel | Vector2) -> Vector2:
        """Return the place on the stage of one of her landmarks."""
        offset: Vector2 = Vector2(pixel[0] * self.facing, -pixel[1]) * self.size / _BAKED
        return self.place + offset * self.zoom

    def port(self, number: int, guns: int) -> Vector2:
        """Return the gun port of one of `guns`, which are spread along her side from the bow."""
        ports = self.marks.ports
        return self.spot(ports[-1 - int((number + 0.5) / guns * len(ports))])

    def weak_point(self, height: float) -> Vector2:
        """Return a place that far up the next mast to fall, or amidships if she has none."""
        if not self.masts:
            return self.port(0, 1)
        foot, top = self.marks.feet[self.masts_lost], self.marks.tops[self.masts_lost]
        return self.spot(Vector2(foot).lerp(top, height))

    def fell_mast(self, lean: int) -> Script:
        """Topple the next mast overboard, to the right if `lean` is 1 or to the left if -1."""
        self._falling.append(mast := _FallingMast(self.masts_lost, lean))
        self.masts_lost, self.damaged = self.masts_lost + 1, True
        for mast.progress in over(0.95):
            yield
        self._falling.remove(mast)

    def picture(self, time: float) -> Layer | None:
        """Return the hull and the standing masts as one picture, the aftermost at the back."""
        if not self.loading.done():
            return None
        if not self._whole or self._whole[0] != (self.masts_lost, self.damaged):
            pictures, feet = self.loading.result(), self.marks.feet
            order = sorted(range(self.masts_lost, len(feet)), key=lambda number: feet[number][0])
            masts = (pictures.masts[self.damaged][number] for number in order)
            whole = _merged([pictures.hulls[self.damaged], *masts])
            self._whole = (self.masts_lost, self.damaged), whole
        return self._whole[1]

    def draw_under(self, screen: Surface, waterline: Vector2) -> None:
        self.loading.result().wash.draw(screen, waterline)

    def draw_over(self, screen: Surface, waterline: Vector2, scale: float) -> None:
        for mast in self._falling:
            x, y = self.marks.feet[mast.number]
            foot = Vector2(x * self.facing, y) * self._factor
            drop = Vector2(0, scale * 11 * max(0, mast.progress - 0.45) ** 2)
            turn = -mast.lean * (4 + 100 * min(1, mast.progress * 1.25) ** 2)
            picture = self.loading.result().masts[True][mast.number]
            draw_turned(screen, picture, foot, waterline + foot + drop, turn)
