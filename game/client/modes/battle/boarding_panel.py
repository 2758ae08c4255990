"""Shows a boarding from the deck: two captains, and a ring to time each attack and parry by."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface, Vector2, draw

from game.client.base import assets
from game.client.base.layers import Layer
from game.client.board import figures
from game.client.board.figures import Pose
from game.client.board.markers import ALARM, EDGE
from game.client.closeup.player import LOADER
from game.client.modes.battle import marks
from game.client.modes.battle.looks import Look
from game.client.ui import text
from game.client.ui.style import BRASS, CREAM, GOLD, Face
from game.core.letters import shortened
from game.rules.battle.boarding import may_cut
from game.rules.battle.events import Clashed
from game.rules.battle.numbers import BOARDING
from game.rules.battle.orders import Act
from game.rules.battle.state import Battle, Boarding

SIZE = 600, 210  # design units
_DECK = Rect(0, 380, 1600, 560)  # the part of the career's picture that is shown
_LAG = 1.5  # beats from the moment on screen to the one on which a press takes effect
_SHOWN_FOR = 13  # beats for which a blow stays on screen
_POSES = Pose.STAND, Pose.WIND_UP, Pose.STRIKE, Pose.PARRY, Pose.HIT
_VERDICTS = ((90, "Perfect!", GOLD), (50, "Good", CREAM), (1, "Poor", CREAM), (0, "Missed", ALARM))


@lru_cache(maxsize=2)
def backdrop(size: tuple[int, int]) -> Surface:
    picture = pygame.transform.smoothscale(
        assets.load("career/deck").subsurface(_DECK), size
    ).convert()
    picture.fill((170, 165, 170), special_flags=pygame.BLEND_RGB_MULT)
    line = max(2, size[1] // 70)
    draw.rect(picture, BRASS, picture.get_rect(), 2 * line)
    draw.rect(picture, "#1c1009", picture.get_rect(), line)
    return picture


class BoardingPanel:
    def __init__(self, looks: Sequence[Look]) -> None:
        self.looks = looks
        self._last: dict[int, tuple[int, Clashed]] = {}  # by ship: her last exchange, and its beat

    def note(self, clash: Clashed, beat: int) -> None:
        self._last[clash.attacker] = self._last[clash.defender] = beat, clash

    def draw(
        self,
        screen: Surface,
        rect: Rect,
        battle: Battle,
        boarding: Boarding,
        beat: float,
        keys: Mapping[int, tuple[str, str]],
    ) -> None:
        """`keys` has, for each person's ship, what to press to make a move and to cut loose."""
        unit = rect.height / SIZE[1]
        screen.blit(backdrop(rect.size), rect)

        def write(words: str, x: float, y: float, size: int, colour: str = CREAM) -> None:
            label = text.outlined(words, Face.BOLD, round(size * unit), colour)
            at = label.get_rect(center=(rect.centerx + x * unit, rect.top + y * unit))
            screen.blit(label, at.clamp(rect.inflate(-16 * unit, 0)))

        for number, id in enumerate(sorted((boarding.attacker, boarding.defender))):
            ship, side, look = battle.ships[id], 2 * number - 1, self.looks[id]
            pose, lunge, quality = self._stance(boarding, id, beat)
            figure = self._figure(id, pose, side, unit)
            figure.draw(
                screen, (rect.centerx + side * (78 - lunge) * unit, rect.bottom - 12 * unit)
            )
            write(f"{shortened(look.name, 16)}: {ship.men} men", side * 200, 26, 20)
            gauge = Rect(0, 0, 110 * unit, 10 * unit)
            gauge.center = round(rect.centerx + side * 200 * unit), round(rect.top + 48 * unit)
            left = 100 * ship.crew // ship.design.crew
            screen.blit(marks.gauge(gauge.size, left, marks.GAUGES["crew"]), gauge)
            if quality is not None:
                words, colour = next(each[1:] for each in _VERDICTS if quality >= each[0])
                write(words, side * 215, 100, 28, colour)
            elif id in keys:
                write(
                    "Attack!" if boarding.move_of(id) is Act.ATTACK else "Parry!",
                    side * 215,
                    90,
                    28,
                    GOLD,
                )
                write(keys[id][0], side * 215, 122, 22)
                write("as the rings meet", side * 215, 146, 17)
            if id in keys and may_cut(battle, ship):
                write(f"{keys[id][1]} cuts loose", side * 215, 186, 17)
        self._draw_rings(screen, Vector2(rect.centerx, rect.top + 58 * unit), boarding, beat, unit)

    def preload(self, ships: Iterable[int], unit: float) -> None:
        """Have the two captains' poses composed on a thread, before the first blow."""
        for pose, (side, ship) in product(_POSES, zip((-1, 1), sorted(ships), strict=True)):
            LOADER.submit(self._figure, ship, pose, side, unit)

    def _figure(self, ship: int, pose: Pose, side: int, unit: float) -> Layer:
        person = figures.PIRATES[ship % len(figures.PIRATES)] if side > 0 else figures.CAPTAIN
        look, height = self.looks[ship], round(136 * unit)
        return figures.figure(look.captain or person, pose, height, -side, look.livery.canvas)

    def _stance(self, boarding: Boarding, ship: int, beat: float) -> tuple[Pose, float, int | None]:
        """Return a captain's pose, how far he has stepped in, and how well he timed his move."""
        when, clash = self._last.get(ship, (0, None))
        if clash and 0 <= beat + 1 - when < _SHOWN_FOR:
            left = 1 - (beat + 1 - when) / _SHOWN_FOR
            if ship == clash.attacker:
                return Pose.STRIKE, 55 * left, clash.attack
            return Pose.PARRY if clash.parry >= 50 else Pose.HIT, -14 * left, clash.parry
        if ship == boarding.attacker:
            return Pose.WIND_UP, 0, boarding.attack
        return Pose.STAND if boarding.parry is None else Pose.PARRY, 0, boarding.parry

    def _draw_rings(
        self, screen: Surface, at: Vector2, boarding: Boarding, beat: float, unit: float
    ) -> None:
        to_go = boarding.blow - _LAG - beat
        inner, thick = 15 * unit, max(2, round(4 * unit))
        draw.aacircle(screen, EDGE, at, inner + thick / 2)
        draw.aacircle(screen, GOLD, at, inner, 0 if abs(to_go) <= BOARDING.perfect + 1 else thick)
        radius = inner + to_go / BOARDING.every * 52 * unit
        if thick < radius < 54 * unit:
            draw.aacircle(screen, EDGE, at, radius + 1, thick + 2)
            draw.aacircle(screen, CREAM, at, radius, thick)
