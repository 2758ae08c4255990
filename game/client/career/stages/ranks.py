"""Two bands of fighters, face to face. Each figure is one unit."""

from collections.abc import Callable, Iterator
from math import sin

from pygame import Surface, Vector2

from game.client.career import looks
from game.client.clock import Script, over, wait
from game.client.sound import Cue
from game.rules.career.events import Clashed

_GUARD, _RAISED, _LUNGE, _FALLEN = range(looks.CELLS)
_FEET = 0.92  # how far down its cell a figure stands
_ABREAST = 3
PIRATES = ("pirate-1", "pirate-2", "pirate-3")


class Band:
    def __init__(
        self, units: int, figures: tuple[str, ...], leader: str, side: int, most: int
    ) -> None:
        """`side` is -1 for the left. Beyond `most`, units are counted but not drawn."""
        self.units, self.figures, self.leader, self.side, self.most = (
            units,
            figures,
            leader,
            side,
            most,
        )
        self.falling = 0  # of the front ranks
        self.leading = False

    def posts(self) -> Iterator[tuple[int, str, Vector2]]:
        """In figures' heights from the middle of the fight. The leader is numbered -1."""
        shown = min(self.units, self.most)
        for number in range(shown):
            rank, file = divmod(number, _ABREAST)
            depth = (0, -0.27, 0.27)[file]
            behind = 0.42 + 0.4 * rank + 0.12 * bool(file) + 0.3 * self.leading
            yield (
                number,
                self.figures[(number + rank) % len(self.figures)],
                Vector2(self.side * behind, depth),
            )
        if self.leader:
            behind = 0.3 if self.leading else 0.6 + 0.4 * -(-shown // _ABREAST)
            yield -1, self.leader, Vector2(self.side * behind, 0.13)


class Ranks:
    def __init__(self, ours: Band, theirs: Band, sound: Callable[[Cue], None]) -> None:
        self.ours, self.theirs, self.sound = ours, theirs, sound
        self._pose, self._surge, self._fading = _GUARD, 0.0, 0.0

    def clash(self, blows: Clashed) -> Script:
        self.ours.leading = blows.led
        for _ in range(2):
            self._pose = _RAISED
            yield from wait(0.13)
            self._pose = _LUNGE
            self.sound(Cue.STEEL)
            for progress in over(0.2):
                self._surge = sin(progress * 3.14) * 0.16
                yield
        self._pose, self.ours.falling, self.theirs.falling = _GUARD, blows.lost, blows.killed
        for self._fading in over(0.6) if blows.lost or blows.killed else ():
            yield
        for band in (self.ours, self.theirs):
            band.units, band.falling, band.leading = band.units - band.falling, 0, False

    def draw(self, screen: Surface, middle: Vector2, height: int, time: float) -> None:
        posts = [(post, band) for band in (self.ours, self.theirs) for post in band.posts()]
        for (number, figure, at), band in sorted(posts, key=lambda each: each[0][2].y):
            engaged = number >= 0 or band.leading
            fallen = 0 <= number < band.falling
            pose = _FALLEN if fallen else self._pose if engaged else _GUARD
            picture = looks.cell(f"figure-{figure}", pose, height, band.side > 0)
            picture.set_alpha(round(255 * min(1, 3 * (1 - self._fading))) if fallen else 255)
            sway = Vector2(
                -band.side * self._surge * engaged, 0.008 * sin(time * 4 + number * 2 + band.side)
            )
            screen.blit(picture, middle + (at + sway - Vector2(0.5, _FEET)) * height)
