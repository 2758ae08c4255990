"""Draw the sparks and gun smoke of a melee. Places and sizes are in figures' heights."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from pygame import Surface, Vector2

from game.client.base import assets
from game.client.base.clock import STEP
from game.client.base.noise import Axis, noise, ramp
from game.client.board.figures import MUZZLE

_STAGES = 8  # the sizes that a flash grows through, so that few pictures are needed


@dataclass
class Flash:
    place: Vector2
    size: float
    colour: str
    rays: int  # none for a puff of smoke
    life: float
    drift: Vector2
    age: float = 0

    def update(self) -> bool:
        """Advance one step, and return whether the flash is still to be seen."""
        self.age += STEP
        self.place += self.drift * STEP * (1 - self.age / self.life)
        return self.age < self.life

    def draw(self, screen: Surface, middle: Vector2, height: int) -> None:
        spent = self.age / self.life
        grown = 0.4 + 0.6 * round(spent**0.5 * _STAGES) / _STAGES
        picture = _picture(max(2, round(self.size * height * grown)), self.colour, self.rays)
        picture.set_alpha(round(255 * min(1, (1 - spent) * (2.5 if self.rays else 0.9))))
        screen.blit(picture, picture.get_rect(center=middle + self.place * height))


def spark(defender: Vector2, side: int) -> Flash:
    """Return the flash of a blow that is parried by someone who stands at `defender`."""
    return Flash(defender + Vector2(-side * 0.17, -0.6), 0.36, "#fff3b0", 8, 0.16, Vector2())


def wound(victim: Vector2) -> Flash:
    return Flash(victim + Vector2(0, -0.55), 0.55, "#ff6a3c", 7, 0.2, Vector2())


def shot(shooter: Vector2, side: int) -> list[Flash]:
    """Return the smoke and flame of a gun that is fired by someone who stands at `shooter`."""
    muzzle = shooter + MUZZLE.elementwise() * Vector2(-side, 1)
    smoke = [
        Flash(Vector2(muzzle), size, "#f4f1ea", 0, 0.9, Vector2(-side * speed, -0.3))
        for size, speed in ((0.32, 0.2), (0.46, 0.7))
    ]
    return [*smoke, Flash(muzzle, 0.32, "#ffc850", 6, 0.11, Vector2(-side * 2, 0))]


@lru_cache(maxsize=64)
def _picture(size: int, colour: str, rays: int) -> Surface:
    axis = Axis.across(-1, 2, size)
    x, y = axis.values()[:, None], axis.values()[None, :]
    radius = np.hypot(x, y)
    if not rays:
        return assets.stencil(
            ramp(radius + 0.16 * noise(axis, axis, (4, 4), 31), 0.85, 0.3), colour
        )
    reach = 0.3 + 0.68 * (2 * abs((np.arctan2(y, x) * rays / (2 * np.pi) + 0.2) % 1 - 0.5)) ** 3
    picture = assets.stencil(ramp(reach - radius, 0, 0.08), colour)
    picture.blit(assets.stencil(ramp(radius / reach, 0.7, 0.3), "white"))
    return picture
