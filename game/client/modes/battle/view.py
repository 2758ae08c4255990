"""Draws a battle: the sea, the ships, their shot, and the marks that bear on the players."""

from collections.abc import Mapping, Sequence
from itertools import pairwise, product
from math import sin

from pygame import Rect, Surface, Vector2, draw

from game.client.base import assets
from game.client.base.liveries import OWNERS
from game.client.board import goal_marks, markers, particle_art
from game.client.board.camera import Camera
from game.client.board.particle_art import ParticleKind
from game.client.modes.battle import marks, weather
from game.client.modes.battle.effects import CAPTION_SECONDS, CARGO_NAMES, BattleEffects
from game.client.modes.battle.framing import SLANT, Framing, place
from game.client.modes.battle.looks import Look
from game.client.modes.battle.seascape import Seascape, seascape
from game.client.modes.battle.ship_actor import NEVER_PAINTED, ShipActor
from game.client.session.settings import Settings
from game.client.ui import text
from game.client.ui.style import CREAM, GOLD, Face
from game.core.board import Scenery
from game.core.events import Event
from game.rules.battle.geometry import BEATS_A_SECOND, CIRCLE, SQUARE
from game.rules.battle.numbers import FORTS, MAN
from game.rules.battle.orders import Helm, Shot, Side
from game.rules.battle.state import Ball, Battle, Cargo, Fort

CARGO_ICONS = {
    Cargo.REPAIRS: "career/icon-lumber",
    Cargo.POWDER: "career/icon-powder",
    Cargo.GOLD: "career/icon-gold",
}
_WATCHED_FOR = 3 * BEATS_A_SECOND  # after a ship is out of the fight
_PAINTING = 16  # in a frame, by `ShipActor.cost`: three sloops, or a man-of-war
_MOST_DETAIL = 104  # pixels to a square


class BattleView:
    def __init__(
        self,
        battle: Battle,
        looks: Sequence[Look],
        people: Sequence[int],
        settings: Settings,
        landmarks: tuple[Scenery, ...] = (),
    ) -> None:
        """`people` are the ships that are steered from this screen."""
        self.battle = self._before = battle
        self.people, self._settings, self._landmarks = people, settings, landmarks
        self.actors = [ShipActor(ship, looks[ship.id], battle.wind) for ship in battle.ships]
        self.effects = BattleEffects(self.actors, people)
        self.framing = Framing(place(*battle.waters.size) if battle.waters.rows else None)
        self.covered = 0  # pixels at the foot of the room, which a boarding takes
        self.targets: dict[int, int] = {}  # by person's ship: whom she could hit, as last drawn
        self.camera: Camera | None = None  # as last drawn
        self.goals = goal_marks.GoalMarks()
        self._detail, self._unit, self._room = 0, 1.0, Rect()

    @property
    def sea(self) -> Seascape:
        return seascape(self.battle.waters.rows, self._landmarks, self._detail)

    def fit(self, area: Rect, room: Rect, unit: float) -> None:
        """Fill `area`, and keep the ships within `room`."""
        self._detail, self._unit = min(_MOST_DETAIL, max(24, area.height // 80 * 9)), unit
        if self.camera and self.camera.area != tuple(area):
            for actor in self.actors:
                actor.age = NEVER_PAINTED
        self._room = room
        self.framing.fit(area, room)
        if not self.framing.ready:
            self._frame()

    def add_ships(self, battle: Battle, looks: Sequence[Look]) -> None:
        """Take in the ships that have joined the battle since its last beat."""
        for ship in battle.ships[len(self.actors) :]:
            self.actors.append(ShipActor(ship, looks[ship.id], battle.wind))

    def show_beat(self, battle: Battle, events: Sequence[Event]) -> None:
        self._before, self.battle = self.battle, battle
        for actor, ship in zip(self.actors, battle.ships, strict=True):
            actor.follow(ship, battle.wind)
        self.effects.show(self._before, battle, events)

    def step(self, share: float) -> None:
        """Move on by a step of the battle's own time, to that share of the way to its beat."""
        self.effects.step()
        for actor in self.actors:
            actor.pose(share)
            actor.step()
            if not self._unseen(actor):
                self.effects.trail(actor)
        self._frame()

    def draw(
        self, screen: Surface, share: float, blend: float, time: float, helms: Mapping[int, Helm]
    ) -> None:
        """Draw `share` of the way to the beat, which is `blend` of the way to the next step."""
        battle, beat = self.battle, self.battle.beat - 1 + share
        camera = self.camera = self.framing.camera(blend, self.effects.shake_offset)
        shown = [actor for actor in self.actors if not (actor.gone or self._unseen(actor))]
        for actor in shown:
            actor.pose(share)
        self.sea.draw(screen, camera)
        weather.draw_wind(screen, camera, battle, time)
        weather.draw_fog(screen, camera, battle, time)
        for zone in self.goals.zones:
            goal_marks.draw_zone(screen, zone, self._pixel_of, round(16 * self._unit), time)
        self._draw_under_ships(screen, camera)
        self.effects.draw(screen, camera, blend, afloat=True)
        self._draw_flotsam(screen, camera, time)
        for fort in battle.forts:
            self._draw_fort(screen, camera, fort)
        self._draw_ships(screen, camera, time, shown)
        self._draw_ropes(screen, camera)
        for ball in self._before.balls:
            if ball.fired <= beat:
                _draw_ball(screen, camera, ball, beat)
        self.effects.draw(screen, camera, blend, afloat=False)
        if battle.storm and not battle.outcome:
            weather.draw_storm(screen, camera, battle.storm, beat, time)
        self._draw_over_ships(screen, camera, helms)
        self._draw_goal_labels(screen, camera, shown)
        self._draw_captions(screen, camera)

    def draw_label(self, screen: Surface, ship: int, words: str, colour: str = CREAM) -> None:
        """Write under a ship's gauges."""
        assert self.camera
        actor, unit = self.actors[ship], self._unit
        foot = marks.under_ring(self.camera, self.battle, actor, unit)
        label = text.outlined(words, Face.BOLD, round(20 * unit), colour)
        rect = label.get_rect(midtop=(foot.x, foot.y + 27 * unit))
        screen.blit(label, rect.clamp(self.camera.area))

    @property
    def ship_rects(self) -> list[Rect]:
        """Return about where each ship is on the screen."""
        assert self.camera
        box = Rect(0, 0, *[self.camera.pitch * 1.6] * 2)
        return [box.move_to(center=self.camera.pixel(each.place, 0.4)) for each in self.actors]

    def _pixel_of(self, squares: Vector2) -> Vector2:
        assert self.camera
        return self.camera.pixel(place(*squares * SQUARE))

    def _draw_goal_labels(self, screen: Surface, camera: Camera, shown: list[ShipActor]) -> None:
        size, ships = round(16 * self._unit), self.ship_rects
        for id, tag in self.goals.ships:
            if id not in self.people and (actor := self.actors[id]) in shown:
                picture = goal_marks.label(tag, size)
                screen.blit(picture, picture.get_rect(midbottom=camera.pixel(actor.place, 1.05)))
        for zone in self.goals.zones:
            picture, spot = goal_marks.zone_label(zone, self._pixel_of, self._room, size)
            picture.set_alpha(90 if spot.collidelist(ships) >= 0 else 255)
            screen.blit(picture, spot)
            picture.set_alpha(255)

    def _unseen(self, actor: ShipActor) -> bool:
        """Return whether fog hides her from everybody at this screen."""
        teams = [self.battle.ships[ship].team for ship in self.people]
        return bool(actor.ship.hidden and teams and actor.ship.team not in teams)

    def _known_place(self, actor: ShipActor) -> Vector2:
        seen = actor.ship.hidden
        return place(seen.x, seen.y) if seen and self._unseen(actor) else actor.place

    def _frame(self) -> None:
        battle = self.battle
        watched = [
            self._known_place(actor)
            for actor in self.actors
            if not actor.ship.fate or battle.beat - actor.ship.ended < _WATCHED_FOR
        ]
        still = self._settings.reduced_motion or not self._settings.follow_camera
        close = bool(battle.boardings or battle.outcome)
        self.framing.step(
            watched or [actor.place for actor in self.actors],
            close=close,
            still=still,
            foot=self.covered,
        )

    @property
    def _steered(self) -> list[ShipActor]:
        """List the people's ships that are free to sail and fire."""
        battle, actors = self.battle, (self.actors[ship] for ship in self.people)
        free = [a for a in actors if not (a.ship.fate or battle.boarding_of(a.ship.id))]
        return [] if battle.outcome else free

    def _draw_under_ships(self, screen: Surface, camera: Camera) -> None:
        self.targets, washed = {}, len(self.actors) == 2 and len(self.people) == 1
        for actor, side in product(self._steered, Side):
            target = marks.draw_arc_of_fire(screen, camera, self.battle, actor, side, washed=washed)
            if target:
                self.targets[actor.ship.id] = target.id
        for actor in self._steered:
            marks.draw_ring(screen, camera, self.battle, actor, self._unit)

    def _draw_ships(
        self, screen: Surface, camera: Camera, time: float, shown: Sequence[ShipActor]
    ) -> None:
        """Move every ship, and paint afresh as many as a frame can afford, the stalest first."""
        in_view, left = [actor for actor in shown if camera.shows(actor.place, 2)], _PAINTING
        for actor in self.actors:
            actor.age = actor.age + 1 if actor in in_view else NEVER_PAINTED
        for actor in sorted(in_view, key=lambda each: -each.age):
            if left == _PAINTING or actor.cost <= left or actor.age >= NEVER_PAINTED:
                actor.paint(camera, time)
                left -= actor.cost
        for actor in sorted(in_view, key=lambda each: -each.place.y):
            actor.draw(screen, camera, time)

    def _draw_over_ships(self, screen: Surface, camera: Camera, helms: Mapping[int, Helm]) -> None:
        unit = self._unit
        for actor in self._steered:
            marks.draw_reloads_and_wind(screen, camera, self.battle, actor, unit)
            marks.draw_helm(screen, camera, actor, helms[actor.ship.id], unit)
        for actor in self.actors:
            if self._unseen(actor):
                label = text.outlined("?", Face.TITLE, round(40 * unit), CREAM)
                screen.blit(label, label.get_rect(center=camera.pixel(self._known_place(actor))))
            elif not (
                actor.ship.fate or self.battle.outcome or self.battle.boarding_of(actor.ship.id)
            ):
                foot = marks.under_keel(camera, actor)
                if actor.ship.id in self.people:
                    foot = marks.under_ring(camera, self.battle, actor, unit)
                marks.draw_gauges(screen, foot, actor, unit)
        for target in set(self.targets.values()):
            sight = markers.crosshair(54 * unit)
            screen.blit(sight, sight.get_rect(center=camera.pixel(self.actors[target].place, 0.1)))

    def _draw_captions(self, screen: Surface, camera: Camera) -> None:
        unit, taken = self._unit, list[Rect]()
        for caption in self.effects.captions:
            figure = -(-caption.figure // MAN) if "men" in caption.words else caption.figure
            size = round((22 if "{" in caption.words else 26) * unit)
            label = text.outlined(caption.words.format(figure), Face.BOLD, size, caption.colour)
            above = camera.pixel(self._known_place(self.actors[caption.ship]), 1.2)
            rect = label.get_rect(midbottom=(above.x, above.y - 22 * unit * caption.age**0.5))
            while (under := rect.collidelist(taken)) >= 0:
                rect.bottom = taken[under].top
            taken.append(rect)
            label.set_alpha(round(255 * min(1, (CAPTION_SECONDS - caption.age) * 4)))
            screen.blit(label, rect.clamp(camera.area))
            label.set_alpha(255)

    def _draw_flotsam(self, screen: Surface, camera: Camera, time: float) -> None:
        for piece in self.battle.flotsam:
            at, size = place(piece.x, piece.y), round(38 * self._unit)
            ring = marks.arc(camera, at, 0.42 + 0.04 * sin(time * 3), 0, CIRCLE)
            marks.draw_outline(screen, GOLD, ring)
            icon = assets.fitted(CARGO_ICONS[piece.cargo], size, size)
            barrel = particle_art.picture(ParticleKind.BARREL, piece.id, camera.pitch * 0.45)
            barrel.set_alpha(255)
            screen.blit(barrel, barrel.get_rect(center=camera.pixel(at)))
            bob = 0.08 + 0.03 * sin(time * 2.4 + piece.id)
            screen.blit(icon, icon.get_rect(midbottom=camera.pixel(at, bob)))
            if self.battle.outcome:
                continue
            name = text.outlined(CARGO_NAMES[piece.cargo], Face.BOLD, round(17 * self._unit), GOLD)
            screen.blit(name, name.get_rect(midtop=camera.pixel(at, -0.46 * SLANT)))

    def _draw_fort(self, screen: Surface, camera: Camera, fort: Fort) -> None:
        at = place(fort.x, fort.y)
        if fort.strength and any(self.battle.ships[n].team != fort.team for n in self.people):
            ring = marks.arc(camera, at, FORTS.reach / SQUARE, 0, CIRCLE)
            for start, end in pairwise(ring):
                draw.line(screen, "#e8836b", start, start.lerp(end, 0.45), round(2 * self._unit))
        if not camera.shows(at, 1.5):
            return
        owners = (a.look.owner for a in self.actors if a.ship.team == fort.team)
        owner = next((each for each in owners if each in OWNERS), "blue")
        size = 4 * round(camera.pitch * 1.7 / 4)
        picture = assets.fitted(f"{owner if fort.strength else 'abandoned'}-fort", size, size)
        rect = picture.get_rect(center=camera.pixel(at, 0.12))
        screen.blit(picture, rect)
        if 0 < fort.strength < FORTS.strength:
            gauge = Rect(0, 0, 62 * self._unit, 8 * self._unit).move_to(midtop=rect.midbottom)
            left = 100 * fort.strength // FORTS.strength
            screen.blit(marks.gauge(gauge.size, left, marks.GAUGES["hull"]), gauge)

    def _draw_ropes(self, screen: Surface, camera: Camera) -> None:
        for boarding in self.battle.boardings:
            one, other = self.actors[boarding.attacker], self.actors[boarding.defender]
            for along in (-0.18, 0, 0.18):
                start = one.on_deck(along, 0)
                ends = (other.on_deck(way * along, 0) for way in (-1, 1))
                end = min(ends, key=start.distance_squared_to)
                draw.aaline(screen, "#e8d3a0", camera.pixel(start), camera.pixel(end), 2)


def _draw_ball(screen: Surface, camera: Camera, ball: Ball, beat: float) -> None:
    flown, flight = beat - ball.fired, ball.spent - ball.fired
    at = place(ball.x + ball.east * flown, ball.y + ball.north * flown)
    share, radius = min(1, flown / flight), max(2, camera.pitch * 0.04)
    pixel = camera.pixel(at, 0.14 * (1 - share) + 1.0 * share * (1 - share))
    shadow = camera.pixel(at)
    draw.ellipse(screen, "#0f4a72", (shadow.x - radius, shadow.y - radius / 2, 2 * radius, radius))
    if ball.shot is Shot.ROUND:
        streak = Vector2(-ball.east, ball.north * SLANT) / SQUARE * camera.pitch * min(1.5, flown)
        draw.aaline(screen, "#cfe3ec", pixel, pixel + streak)
        draw.aacircle(screen, "#14141a", pixel, radius)
        draw.aacircle(screen, "#9a9eaa", pixel - Vector2(radius * 0.3), radius * 0.3)
    elif ball.shot is Shot.CHAIN:
        arm = Vector2(radius * 2.2, 0).rotate(flown * 50 + ball.id * 40)
        draw.aaline(screen, "#14141a", pixel - arm, pixel + arm)
        for end in (pixel - arm, pixel + arm):
            draw.aacircle(screen, "#14141a", end, radius * 0.75)
    else:
        for number in range(4):
            scatter = Vector2(radius * (1 + 4 * share), 0).rotate(number * 97 + ball.id * 31)
            draw.circle(screen, "#14141a", pixel + scatter, max(1.5, radius * 0.45))
