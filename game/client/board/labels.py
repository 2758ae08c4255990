"""Places the badges, names and captions on a board, so that none covers a piece or another.

Each frame a view calls `begin`, tells the layout of every piece with `avoid`, and calls `add` for
each label, the most important first. It draws the leader lines under the pieces, and the labels
over everything.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import dist
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface

from game.client.board.markers import EDGE
from game.client.ui import text
from game.client.ui.style import CREAM, Face

Side = tuple[float, float]  # to the right and down; 1 and -1 lie just outside the owner

BELOW: Sequence[Side] = ((0, 1), (1, 0.6), (-1, 0.6), (0.6, 1), (-0.6, 1), (1, 0), (-1, 0), (0, -1))
ABOVE: Sequence[Side] = ((0, -1), (1, -0.4), (-1, -0.4), (0.6, -1), (-0.6, -1), *BELOW[:5])
CORNERS: Sequence[Side] = ((1, 1), (-1, 1), (1, -1), (-1, -1))
_NUDGES: Sequence[Side] = ((0, 1), (0, -1), (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1))


class Piece(NamedTuple):
    rect: Rect
    mask: Mask | None = None  # which pixels of the rect it fills, if not all


class Label(NamedTuple):
    key: Hashable
    picture: Surface
    rect: Rect
    opacity: float
    owner: Rect
    leader: bool  # a line joins it to its owner


@lru_cache(maxsize=128)
def nameplate(lines: tuple[str, ...], face: Face, size: int, *inks: str) -> Surface:
    """Render a name or a caption, one line under another, with no margin."""
    pictures = [text.outlined(line, face, size, *inks) for line in lines]
    width, pitch = max(picture.width for picture in pictures), round(size * 0.95)
    whole = Surface((width, pitch * (len(lines) - 1) + pictures[-1].height), pygame.SRCALPHA)
    for row, picture in enumerate(pictures):
        whole.blit(picture, ((width - picture.width) // 2, pitch * row))
    return whole.subsurface(whole.get_bounding_rect())


def around(
    owner: Rect, size: tuple[int, int], sides: Sequence[Side], gap: float = 2
) -> Iterator[Rect]:
    """Yield a rect of that size on each of those sides of the owner."""
    across, down = (owner.width + size[0]) / 2 + gap, (owner.height + size[1]) / 2 + gap
    left, top = owner.centerx - size[0] / 2, owner.centery - size[1] / 2
    return (Rect(left + x * across, top + y * down, *size) for x, y in sides)


def least_covering(spots: Iterable[Rect], obstacles: Sequence[Rect]) -> Rect:
    """Return the first of the spots that cover the least, for what must be shown somewhere."""

    def covered(spot: Rect) -> int:
        parts = (spot.clip(obstacles[index]) for index in spot.collidelistall(obstacles))
        return sum(part.width * part.height for part in parts)

    return min(spots, key=covered)


class _Batch(NamedTuple):
    """Holds what one call of `add_batch` did, and all that this depended on."""

    given: object
    placed: list[Label]
    dropped: list[tuple[Hashable, Rect]]


class LabelLayout:
    def __init__(self) -> None:
        self.placed: list[Label] = []
        self.dropped: list[tuple[Hashable, Rect]] = []  # the keys and owners that found no room
        self.taken: list[Rect] = []  # by pieces and labels
        self._masks: list[Mask | None] = []
        self._area = Rect()
        self._covered: list[Rect] = []
        self._spots: dict[Hashable, int] = {}  # which spot each steady label took
        self._last_spots: dict[Hashable, int] = {}
        self._batches: dict[str, _Batch] = {}

    def begin(self, area: Rect, covered: Iterable[Rect] = ()) -> None:
        """Start a frame. `covered` is whatever will be drawn over the board, such as buttons."""
        self.placed, self.dropped, self._area = [], [], area
        self._covered = list(covered)
        self.taken = list(self._covered)
        self._masks = [None] * len(self.taken)
        self._last_spots, self._spots = self._spots, {}

    def avoid(self, piece: Piece) -> None:
        self.taken.append(piece.rect)
        self._masks.append(piece.mask)

    def add(
        self,
        key: Hashable,
        picture: Surface,
        owner: Rect,
        sides: Sequence[Side] = BELOW,
        *,
        preferred: Sequence[Rect] = (),
        rings: int = 1,
        leader: bool = True,
        steady: bool = False,
        opacity: float = 1,
    ) -> Rect | None:
        """Put a label in the first free spot by its owner and return its rect, or else drop it.

        The spots are the `preferred` ones, then the `sides` of the owner, then as many `rings`
        farther out. A side that is nearer another ship is tried after the others. A `steady` label
        keeps its spot for as long as that is free. One that may have no `leader` line goes one
        ring out at most, or it would seem to name something else.
        """
        hidden = any(each.collidepoint(owner.center) for each in self._covered)
        if hidden or not owner.colliderect(self._area):
            return None
        step, choices = picture.height * 0.8, len(sides) + len(CORNERS)

        def spot(index: int) -> Rect:
            if index < len(preferred):
                return preferred[index]
            ring, side = divmod(index - len(preferred), choices)
            ways = [sides[side] if side < len(sides) else CORNERS[side - len(sides)]]
            return next(around(owner, picture.size, ways, 2 + ring * step)).clamp(self._area)

        indices = range(len(preferred) + choices * (1 + (rings if leader else min(rings, 1))))
        last = [self._last_spots[key]] if steady and key in self._last_spots else []
        close = indices[len(preferred) :][:choices] if leader else ()
        plainly_its_own = (index for index in close if not self._strays(spot(index), owner))
        for index in chain(
            last, indices[: len(preferred)], plainly_its_own, indices[len(preferred) :]
        ):
            if self._is_free(rect := spot(index)):
                unclear = leader and self._is_unclear(rect, owner, index < len(preferred))
                self.placed.append(Label(key, picture, rect, opacity, owner, unclear))
                self.avoid(Piece(rect.inflate(2, 2)))
                self._spots[key] = index
                return rect
        self.dropped.append((key, owner))
        return None

    def add_batch(self, name: str, contents: object, add_all: Callable[[], object]) -> None:
        """Call `add_all`, or repeat what it last did if `contents` and the pieces are unchanged."""
        given, last = (contents, self._area, self.taken[:], self._masks[:]), self._batches.get(name)
        if last and last.given == given:
            self.placed += last.placed
            self.dropped += last.dropped
            self.taken += (label.rect.inflate(2, 2) for label in last.placed)
            self._masks += [None] * len(last.placed)
        else:
            placed, dropped = len(self.placed), len(self.dropped)
            add_all()
            self._batches[name] = _Batch(given, self.placed[placed:], self.dropped[dropped:])

    def add_place_name(self, picture: Surface, rect: Rect) -> None:
        """Add a name that the map puts at that rect, and that moves aside for a ship."""
        owner = Rect(0, 0, rect.width, 2).move_to(center=rect.center)
        self.add("name", picture, owner, _NUDGES, preferred=[rect], leader=False)

    def enclosing(self, rect: Rect, margin: float) -> Rect:
        """Return the rect, grown to leave a margin round the labels of whatever stands in it."""
        own = (label for label in self.placed if rect.collidepoint(label.owner.center))
        return rect.unionall([label.rect.inflate(2 * margin, 2 * margin) for label in own])

    def draw_leaders(self, screen: Surface) -> None:
        for label in self.placed:
            if label.leader and label.opacity > 0.5:
                start, end = label.rect.center, label.owner.center
                width = max(1, self._area.height // 450)
                pygame.draw.line(screen, EDGE, start, end, width + 2)
                pygame.draw.aaline(screen, CREAM, start, end, width)

    def draw(self, screen: Surface) -> None:
        for label in self.placed:
            picture = label.picture
            if label.opacity < 1:
                picture = picture.copy()  # the original is shared
                picture.set_alpha(round(255 * label.opacity))
            screen.blit(picture, label.rect)

    def _is_free(self, rect: Rect) -> bool:
        for index in rect.collidelistall(self.taken):
            mask, other = self._masks[index], self.taken[index]
            if not mask or mask.overlap(_solid(rect.size), (rect.x - other.x, rect.y - other.y)):
                return False
        return True

    def _is_unclear(self, rect: Rect, owner: Rect, preferred: bool) -> bool:
        """Return whether a label is apart from its owner, or could be taken for another ship's."""
        near = rect.inflate(10, 10)
        ships = (self.taken[i] for i in near.collidelistall(self.taken) if self._masks[i])
        if not near.colliderect(owner):
            return True
        return not preferred and (any(s != owner for s in ships) or self._strays(rect, owner))

    def _strays(self, rect: Rect, owner: Rect) -> bool:
        """Return whether a label is nearer the middle of another ship than that of its owner."""
        own = dist(rect.center, owner.center)
        near = rect.inflate(2 * own, 2 * own).collidelistall(self.taken)
        return any(self._masks[i] and dist(rect.center, self.taken[i].center) < own for i in near)


@lru_cache(maxsize=128)
def _solid(size: tuple[int, int]) -> Mask:
    return Mask(size, fill=True)
