"""Draws what every board has over its chart, in an order that leaves no piece covered.

From the bottom up: the chart, the marks, wreckage and old smoke, the ships, gunfire, and labels.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Mask, Rect, Surface, Vector2

from game.client.board import goal_marks, markers, overlays
from game.client.board.animator import Animator
from game.client.board.camera import Camera, middle, nearest
from game.client.board.labels import ABOVE, LabelLayout, Piece
from game.client.board.renderer import ChartRenderer
from game.client.board.ship_sprite import ShipSprite
from game.client.ui import palette
from game.core.grid import Square


class PieceView:
    least = 0  # pixels; ships are drawn as if a square were no smaller than this

    def __init__(self, chart: ChartRenderer, size: int) -> None:
        """`size` is that of the text on the board, in pixels."""
        self.chart = chart
        self.size = size
        overlays.preload(size)
        self.labels = LabelLayout()
        self.covered: Sequence[Rect] = ()  # by buttons and the like, which labels must avoid
        self.ship_rects: dict[ShipSprite, Rect] = {}  # of the ships in view, as last drawn
        self.zones: Sequence[goal_marks.Zone] = ()  # that a mission is about, as these ships are
        self.tagged: Sequence[tuple[ShipSprite, goal_marks.Tag]] = ()

    @property
    def camera(self) -> Camera:
        return self.chart.camera

    def begin(self) -> None:
        self.labels.begin(Rect(self.camera.area), self.covered)
        for _, rect in self.chart.coordinates:
            self.labels.avoid(Piece(rect))

    def put(self, screen: Surface, picture: Surface, centre: Vector2) -> None:
        screen.blit(picture, picture.get_rect(center=centre))

    def put_piece(self, screen: Surface, picture: Surface, centre: Vector2) -> Rect:
        """Draw something that no label may cover, such as a fort, and return its bounds."""
        (bounds, mask), rect = solid_part(picture), picture.get_rect(center=centre)
        screen.blit(picture, rect)
        self.labels.avoid(Piece(bounds.move(rect.topleft), mask))
        return bounds.move(rect.topleft)

    def add_place_name(self, picture: Surface, rect: Rect) -> None:
        self.labels.add_place_name(picture, rect)

    def draw_arrow(self, screen: Surface, start: Square, end: Square, colour: str) -> None:
        origin = middle(start)
        line = nearest(self.camera.grid, origin, middle(end)) - origin
        picture = markers.arrow(self.camera.scale, int(line.x), int(line.y), colour)
        self.put(screen, self.camera.stretched(picture), self.camera.pixel(origin + line / 2))

    def draw_pieces(
        self,
        screen: Surface,
        animator: Animator,
        add_labels: Callable[[], object],
        time: float,
        blend: float,
        hint: tuple[Square, Square] | None = None,
    ) -> None:
        """Draw the ships and all that is over them. `add_labels` may use `ship_rects`."""
        camera = animator.camera = self.camera
        blend = animator.blend(blend)
        sprites = [each for each in animator.sprites if camera.shows(each.place, 3)]
        sprites.sort(key=lambda each: -each.place.y)
        self.ship_rects = {}
        for sprite in sprites:
            piece = sprite.piece(camera, blend, self.least)
            self.ship_rects[sprite] = piece.rect
            self.labels.avoid(piece)
        for overlay in animator.overlays.items:
            if rect := overlay.bounds(camera, self.size):
                self.labels.avoid(Piece(rect))
        add_labels()
        self._add_goal_labels()
        for caption in animator.overlays.captions:
            caption.lay_out(self.labels, self._rect_of(caption.about), self.size)

        for zone in self.zones:
            goal_marks.draw_zone(screen, zone, camera.pixel, self.size, time)
        animator.effects.draw(screen, camera, blend, afloat=True)
        animator.overlays.draw(screen, camera, self.size, behind=True)
        self.labels.draw_leaders(screen)
        for sprite in sprites:
            sprite.draw(screen, camera, time, blend, self.least)
        animator.overlays.draw(screen, camera, self.size, behind=False)
        animator.effects.draw(screen, camera, blend, afloat=False)
        if hint:  # over the ships, since a short arrow would be lost behind her sails
            self.draw_arrow(screen, *hint, palette.hint())
        self.labels.draw(screen)
        if shake_offset := animator.effects.shake_offset * camera.scale:
            screen.scroll(round(shake_offset.x), round(shake_offset.y))

    def _add_goal_labels(self) -> None:
        camera = self.camera
        for number, (sprite, tag) in enumerate(self.tagged):
            if sprite in self.ship_rects and not sprite.sunk and camera.shows(sprite.place, 0.5):
                picture, ship = goal_marks.label(tag, self.size), self.ship_rects[sprite]
                self.labels.add(("goal", number), picture, ship, ABOVE, rings=6, steady=True)
        # A ship that is out of sight is pointed to from the edge, as a place is.
        away = {tag: each.place for each, tag in self.tagged if not camera.shows(each.place, 0.5)}
        places = (
            goal_marks.Zone(frozenset([Square(int(x), int(y))]), tag)
            for tag, (x, y) in away.items()
        )
        for number, zone in enumerate([*self.zones, *places]):
            picture, spot = goal_marks.zone_label(zone, camera.pixel, Rect(camera.area), self.size)
            self.labels.add(("zone", number), picture, spot, preferred=[spot], leader=False)

    def _rect_of(self, about: ShipSprite | Vector2) -> Rect:
        """Return the rect of a caption's ship or place. A sunken ship's is where she went down."""
        if isinstance(about, ShipSprite):
            if about in self.ship_rects:
                return self.ship_rects[about]
            return about.piece(self.camera, 1, self.least).rect
        side = max(self.camera.pitch, 2 * self.size)
        return Rect(0, 0, side, side).move_to(center=self.camera.pixel(about))


@lru_cache(maxsize=64)
def solid_part(picture: Surface) -> tuple[Rect, Mask]:
    """Return the bounds of a picture's solid pixels, and their mask."""
    bounds = picture.get_bounding_rect(min_alpha=150)
    return bounds, pygame.mask.from_surface(picture.subsurface(bounds), 149)
