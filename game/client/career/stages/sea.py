"""Ships seen from the side: a strange sail, a fight, a storm, a harbour's guns, a siege."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sin
from random import Random

import pygame
from msgspec.structs import replace
from pygame import Surface, Vector2

from game.client import art
from game.client.career import looks
from game.client.career.stages import plates, skies
from game.client.career.stages.stage import Painted, place, scaled
from game.client.clock import Script, after, eased, over, together, wait
from game.client.screens.backdrop import sway
from game.client.sound import Cue
from game.core.events import Event
from game.core.wording import sentence
from game.rules.career import company, scenes, spoils
from game.rules.career.events import BATTERY, PIRATES, Fired, Logged
from game.rules.career.ships import Crewed, Foe
from game.rules.career.state import State
from game.rules.career.tables import SEA
from game.rules.career.terms import Calling, Ware, Weather, Wind

_HORIZON, _WATERLINE = 0.42, 0.84  # of the backdrop, and of a ship's cell
_FLIGHT, _BETWEEN_SHOTS = 0.42, 0.11  # seconds
# Where a ship lies, and her cell's width, as shares of the backdrop.
Berth = tuple[float, float, float]
_OURS: Berth = (0.25, 0.68, 0.5)
_ALONE: Berth = (0.5, 0.68, 0.56)
_FAR: tuple[Berth, ...] = ((0.7, 0.5, 0.27), (0.88, 0.47, 0.21))
_NEAR: tuple[Berth, ...] = ((0.74, 0.66, 0.48), (0.56, 0.5, 0.3))
_BESIEGING: tuple[Berth, ...] = ((0.28, 0.68, 0.46), (0.14, 0.52, 0.28))
_ALONGSIDE: Berth = (0.6, 0.64, 0.47)
_GONE: Berth = (0.95, 0.44, 0.1)
_LEAVING = ("escaped", "banished", "released", "sent-in", "let-go", "evaded", "nightfall")


@dataclass
class _Hull:
    """A ship as far as the animation has got."""

    ship: Crewed
    berth: Berth
    facing_left: bool = False
    sunk: float = 0
    opacity: float = 1
    recoil: float = 0
    largest: float = 0  # her cell's width at the nearer end of a glide

    def spot(self, along: float, up: float) -> Vector2:
        """`along` her length from -1 to 1, and `up` from the water to her mastheads at 1."""
        x, y, size = self.berth
        size *= 0.55 + 0.45 * self.ship.kind.strength / 12
        return place(x + along * size * 0.3, y - up * size * 0.9)


class SeaStage(Painted):
    plated = ("topleft", "topright")
    legend = "A ship shows her sails, hull, units of crew, guns and powder, in that order."

    def __init__(self, state: State, sound: Callable[[Cue], None]) -> None:
        super().__init__(state, sound)
        self._whim = Random(state.day)
        self._ropes = 0.0  # how far the grapnels have flown
        self._emplaced = 0  # shore guns, with those that are wrecked

    def settle(self, state: State) -> None:
        super().settle(state)
        scene = state.scene
        foes = scene.foes if isinstance(scene, scenes.Encounter | scenes.Spoils) else ()
        self._shore, self._guns, berths = "", 0, _NEAR
        self._hulls = {
            PIRATES: _Hull(state.ship, _ALONE if isinstance(scene, scenes.Storm) else _OURS)
        }
        match scene:
            case scenes.Sighting():
                berths = _FAR
            case scenes.Spoils():
                foes, berths = foes[:1], (_ALONGSIDE,)
            case scenes.Duel():
                self._shore, self._guns = "harbour", scene.cannons
            case scenes.Siege():
                self._shore, self._guns, berths, self._hulls = (
                    "headland",
                    scene.guns,
                    _BESIEGING,
                    {},
                )
        for mark, foe in enumerate(foes):
            if foe.fate in ("fighting", "struck"):
                self._hulls[mark] = _Hull(
                    foe,
                    berths[mark],
                    not (foe.flees or self._shore or foe.calling is Calling.KRAKEN),
                )
        self._emplaced = max(self._guns, self._emplaced)
        haunted = any(foe.calling is Calling.GHOST for foe in foes)
        self._weather = Weather.GOOD if isinstance(scene, scenes.Siege) else state.weather
        self.backdrop, self._ropes = f"sea-{'night' if haunted else self._weather}", 0

    def act_out(self, event: Event) -> Script:
        if isinstance(event, Fired):
            yield from self._broadside(event)
        if not isinstance(event, Logged):
            return
        entry, named = event.entry, self._named(event)
        if entry in ("chased", "engaged", "ruse-failed", "ruse-worked", "overawed"):
            self.sound(Cue.SAIL)
            yield from together(*(self._glide(hull, _NEAR[mark]) for mark, hull in self._foes()))
        if entry in ("grappled", "boarded", "ruse-worked", "overawed", "struck") and named:
            yield from self._glide(named, _ALONGSIDE, 0.5)
            self.sound(Cue.TIMBER)
            for self._ropes in over(0.35):
                yield
            yield from wait(0.25)
        elif entry in ("sank-her", "sank-kraken", "foundered") and named:
            yield from self._sink(named)
        elif entry in _LEAVING or entry in ("ran", "broke-off", "siege-lifted"):
            leaving = [named] if named else [hull for _, hull in self._foes()]
            yield from together(*map(self._draw_away, leaving))
        elif entry in ("battered", "aground"):
            self.sound(Cue.TIMBER)
            self.effects.hit(self._hulls[PIRATES].spot(0, 0.1))
            yield from wait(0.7)
        elif entry == "stripped" and PIRATES in self._hulls:
            self.sound(Cue.COINS)
            for _ in range(8):
                self.effects.toss(place(0.6, 0.58), self._hulls[PIRATES].spot(0, 0.1), 0.5)
                yield from wait(0.05)

    def _foes(self) -> list[tuple[int, _Hull]]:
        return [(mark, hull) for mark, hull in self._hulls.items() if mark != PIRATES]

    def _named(self, event: Logged) -> _Hull | None:
        hulls = self._hulls.values() if event.entry == "foundered" else dict(self._foes()).values()
        return next((hull for hull in hulls if hull.ship.name == event.facts.get("name")), None)

    def _glide(self, hull: _Hull, berth: Berth, seconds: float = 0.7) -> Script:
        start, end = pygame.Vector3(hull.berth), pygame.Vector3(berth)
        hull.largest = max(start.z, end.z)
        for progress in over(seconds) if start != end else ():
            x, y, size = start.lerp(end, eased(progress))
            hull.berth = (x, y, size)
            yield
        hull.largest = 0

    def _draw_away(self, hull: _Hull) -> Script:
        def fade() -> Script:
            for progress in over(0.7):
                hull.opacity = min(1, 3 * (1 - progress))
                yield

        yield from together(self._glide(hull, _GONE), fade())

    def _sink(self, hull: _Hull) -> Script:
        self.sound(Cue.SPLASH)
        self.effects.splash(hull.spot(0, 0))
        for hull.sunk in over(1.3):
            yield
        self.effects.splash(hull.spot(0, 0))

    def _gun_at(self, number: int) -> Vector2:
        return place(*looks.spots("harbour")[f"gun-{number % max(1, self._emplaced) + 1}"].center)

    def _broadside(self, volley: Fired) -> Script:
        if volley.by in self._hulls:
            hull = self._hulls[volley.by]
            hull.ship = replace(
                hull.ship, store=hull.ship.store.plus({Ware.POWDER: -len(volley.shots)})
            )
        pause = min(_BETWEEN_SHOTS, 0.7 / len(volley.shots))
        yield from together(
            *(after(n * pause, self._shot(volley, n)) for n in range(len(volley.shots)))
        )
        yield from wait(0.15)

    def _shot(self, volley: Fired, number: int) -> Script:
        part, whim = volley.shots[number], self._whim
        firing, target = self._hulls.get(volley.by), self._hulls.get(volley.at)
        muzzle = (
            firing.spot(whim.uniform(-0.6, 0.7), 0.06)
            if firing
            else self._gun_at(number % max(1, self._guns))
        )
        if target:
            mark = target.spot(
                whim.uniform(-0.6, 0.6), whim.uniform(0.3, 0.6) if part == "sails" else 0.08
            )
        else:
            mark = self._gun_at(self._guns - 1)
        if part == "miss":
            mark = (target.spot(0, 0) if target else place(0.6, 0.7)) + Vector2(
                whim.uniform(-1.3, 1.3), -whim.uniform(0.05, 0.3)
            )
        if firing and isinstance(firing.ship, Foe) and firing.ship.calling is Calling.KRAKEN:
            self.effects.splash(firing.spot(-0.8, 0))  # it has arms, and no guns
        else:
            self.effects.gun(muzzle, mark, _FLIGHT)
            self.sound(Cue.CANNON)
        for progress in over(_FLIGHT):
            if firing:
                firing.recoil = sin(progress * 3.14) * 0.006
            yield
        if part == "miss":
            self.effects.spout(mark)
            return
        self.effects.hit(mark)
        self.sound(Cue.TIMBER)
        if volley.at == BATTERY:
            self._guns -= 1
        elif target and part in ("sails", "hull", "crew"):
            target.ship = replace(target.ship, **{part: max(0, getattr(target.ship, part) - 1)})

    def paint_backdrop(self, screen: Surface, time: float) -> None:
        wide = self.frame.inflate(self.frame.width // 40, 0)
        sway(screen, scaled(f"{self.backdrop}.jpg", wide.size), wide, _HORIZON, time)

    def paint(self, screen: Surface, time: float) -> None:
        if self._shore:
            screen.blit(scaled(f"{self._shore}.png", self.frame.size), self.frame)
            for number in reversed(range(self._emplaced)):
                rect = self.rect(looks.spots("harbour")[f"gun-{number + 1}"])
                gun = "shore-gun" if number < self._guns else "shore-gun-wrecked"
                screen.blit(art.fitted(looks.file(gun), *rect.size), rect)
        for hull in sorted(self._hulls.values(), key=lambda each: each.berth[1]):
            self._paint_ship(screen, hull, time)
        if self._ropes and PIRATES in self._hulls:
            for along in (0.2, 0.5, 0.8):
                start = self.camera.pixel(self._hulls[PIRATES].spot(along, 0.12))
                end = self.at(_ALONGSIDE[0] - 0.09 + along * 0.1, _ALONGSIDE[1] - 0.06)
                hook = start.lerp(end, self._ropes) - Vector2(
                    0, sin(self._ropes * 3.14) * 40 * self.unit
                )
                pygame.draw.aaline(screen, "#e6d3a3", start, hook, max(1, round(2 * self.unit)))
                grapnel = art.fitted(looks.icon("grapnel"), *[round(22 * self.unit)] * 2)
                screen.blit(grapnel, grapnel.get_rect(center=hook))
        skies.rain(screen, self.area, self._weather, self.state.wind, time)

    def _paint_ship(self, screen: Surface, hull: _Hull, time: float) -> None:
        (x, y, size), ship = hull.berth, hull.ship
        side, drawn = (
            max(8, round(share * self.frame.width / 4) * 4)
            for share in (size, hull.largest or size)
        )
        sheet = looks.ship_sheet(ship)
        number = (
            int(time * 4) % looks.CELLS
            if sheet == "kraken"
            else looks.tatters(ship.sails, ship.kind.strength)
        )
        picture = looks.cell(sheet, number, drawn, hull.facing_left)
        if side != drawn:  # roughly, since smoothing her afresh each frame is slow
            picture = pygame.transform.scale(picture, (side, side))
        stormy, swell = self._weather is Weather.BAD, sin(time * 1.5 + x * 9)
        keel = self.at(
            x + hull.recoil * (1 if x > 0.5 else -1), y + swell * (0.012 if stormy else 0.003)
        )
        keel += self.effects.jolt * self.camera.scale
        corner = keel - Vector2(side / 2, side * _WATERLINE)
        if list_ := 28 * hull.sunk + 6 * stormy * sin(time * 1.5):
            picture = pygame.transform.rotate(picture, list_)
            corner += (Vector2(side) - picture.size) / 2 + Vector2(0, side * 0.8 * hull.sunk**2)
        picture.set_alpha(round(255 * hull.opacity))
        above_water = keel.y - corner.y + side * (0.02 if hull.sunk else 1)
        screen.blit(picture, corner, (0, 0, picture.width, max(0, above_water)))

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        super().draw(screen, time, blend, pointer)
        state, scene, unit = self.state, self.state.scene, self.unit
        theirs = [
            self._plate(hull.ship, mark == self.aimed and bool(self._foes()[1:]))
            for mark, hull in self._foes()
        ]
        battery: tuple[plates.Gauge, ...] = (("cannon", str(self._guns)),)
        if isinstance(scene, scenes.Siege) and state.haven:
            battery += (
                ("powder", str(state.haven.store[Ware.POWDER])),
                ("crew", str(state.haven.pirates)),
            )
            ours = plates.plate(
                unit,
                looks.file("ensign-pirate"),
                "The haven",
                state.caribbean.name(state.haven.cove),
                battery,
            )
        else:
            ours = self._plate(self._hulls[PIRATES].ship)
        if isinstance(scene, scenes.Duel):
            flag = looks.file(f"ensign-{state.caribbean.nations[state.zone]}")
            theirs = [plates.plate(unit, flag, state.here.name, "The harbour guns", battery)]
        plates.hang(screen, self.area, unit, ours, *theirs)
        plates.caption(screen, self.area, unit, *_captions(state))

    def _plate(self, ship: Crewed, aimed: bool = False) -> Surface:
        gauges = [(part, f"{getattr(ship, part)}") for part in ("sails", "hull", "crew")]
        gauges += [("cannon", str(ship.guns)), ("powder", str(ship.store[Ware.POWDER]))]
        if not isinstance(ship, Foe):
            return plates.plate(
                self.unit,
                looks.file("ensign-pirate"),
                ship.name,
                f"Your {ship.rig.label}",
                tuple(gauges),
            )
        flag = looks.file(f"ensign-{ship.nation}") if ship.nation else looks.icon("skull")
        about = "She has struck" if ship.fate == "struck" else sentence(ship.title)[:-1]
        if ship.calling is Calling.KRAKEN:
            gauges = [("heart", str(ship.hull)), ("swords", f"{ship.guns} arms")]
        return plates.plate(self.unit, flag, ship.name, about, tuple(gauges), aimed)


def _captions(state: State) -> list[str]:
    match state.scene:
        case scenes.Storm():
            return ["A hurricane" if state.wind is Wind.HURRICANE else "A storm"]
        case scenes.Sighting(foes=(foe, *_)):
            return ["Sail ho!", f"Her captain's Seamanship is {foe.master.seamanship}"]
        case scenes.Fight(foes=(foe, *_)) as fight:
            cargo = f"Cargo worth about {spoils.expected_cargo(foe):,}" * foe.flees
            master = f"Her captain is {company.health(foe.master.wounds)}" * bool(foe.master.wounds)
            return [f"Round {fight.round + 1} of {SEA.rounds}", cargo, master]
        case scenes.Spoils(foes=(foe, *_)):
            return ["A prize", "" if foe.store.freight else "She has no cargo"]
        case scenes.Duel(round=past) | scenes.Siege(round=past):
            return [f"Round {past + 1}"]
    return []
