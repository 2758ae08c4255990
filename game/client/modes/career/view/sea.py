"""Draw ships from the side: in a sighting, a fight, a storm, a harbour duel or a siege."""

from dataclasses import dataclass, field
from math import sin

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from game.client.audio import Cue, PlaySound
from game.client.base import assets
from game.client.base.clock import Script, after, eased, over, together, wait
from game.client.board.camera import Camera
from game.client.board.particles import ParticleKind
from game.client.closeup.arena import Arena, in_squares
from game.client.closeup.fight import Ship
from game.client.closeup.floating import Floating
from game.client.closeup.ship import ShipActor, landmarks
from game.client.closeup.targets import ShipTarget
from game.client.dialogs.backdrop import sway
from game.client.modes.career.input.controls import Controls
from game.client.modes.career.input.menu import Offers
from game.client.modes.career.view import dossier, looks, mishaps, people, skies, status_cards
from game.client.modes.career.view.kraken import Kraken
from game.client.modes.career.view.stage import BackdropStage, scaled
from game.client.ui.style import CREAM
from game.core.events import Event
from game.core.grid import Grid
from game.core.wording import sentence
from game.rules.career.combat import helm, spoils
from game.rules.career.data.enums import Calling, Nation, Ware, Weather, Wind
from game.rules.career.data.tables import SEA
from game.rules.career.engine.transition import scene_of
from game.rules.career.model import decisions, wording
from game.rules.career.model.events import PIRATES, Fired, Logged, Rolled
from game.rules.career.model.ships import CrewedShip, Foe
from game.rules.career.model.state import State

_HORIZON, _ASPECT_RATIO = 0.42, 1600 / 1260  # of the backdrop
_UNITS_ACROSS, _SHIP_SIZE = 12, 1.8
_BETWEEN_SHOTS = 0.11  # seconds
# Where a ship lies, and her cell's width, as fractions of the backdrop.
Berth = tuple[float, float, float]
_OURS: Berth = (0.25, 0.68, 0.5)
_ALONE: Berth = (0.5, 0.68, 0.56)
_FAR: tuple[Berth, ...] = ((0.7, 0.5, 0.27), (0.88, 0.47, 0.21))
_NEAR: tuple[Berth, ...] = ((0.74, 0.66, 0.48), (0.56, 0.5, 0.3))
_BESIEGING: tuple[Berth, ...] = ((0.28, 0.68, 0.46), (0.14, 0.52, 0.28))
_ALONGSIDE: Berth = (0.6, 0.64, 0.47)
_GONE: Berth = (0.95, 0.44, 0.1)
_LEAVING = ("escaped", "banished", "released", "sent-in", "let-go", "evaded", "nightfall")


def _place(berth: Berth) -> Vector2:
    return Vector2(berth[0], -berth[1] / _ASPECT_RATIO) * _UNITS_ACROSS


@dataclass
class _ShownShip:
    """Holds a ship as it is shown, which lags behind the state during an animation."""

    ship: CrewedShip
    berth: Berth
    facing_left: bool = False
    false_colours: Nation | None = None  # she passes for a merchant of this nation
    actor: Floating = field(init=False)

    @property
    def masts_lost(self) -> int:
        """Return how many masts to show as fallen: all of them once her sails are gone."""
        masts, whole = len(landmarks(self.ship.rig).feet), self.ship.kind.strength
        return masts * max(0, whole - self.ship.sails) // whole

    def load(self, scale: int) -> None:
        """Make her actor, at her berth."""
        ship, place, size = self.ship, _place(self.berth), self.berth[2] * _SHIP_SIZE
        calling, nation = (ship.calling, ship.nation) if isinstance(ship, Foe) else (None, "pirate")
        if calling is Calling.PIRATE:
            nation = "pirate"
        if self.false_colours:
            calling, nation = Calling.MERCHANT, self.false_colours
        if calling is Calling.KRAKEN:
            self.actor = Kraken(place, scale, size)
            return
        seen, facing = Ship(ship.rig, self.masts_lost, nation or ""), 1 - 2 * self.facing_left
        self.actor = ShipActor(seen, looks.LIVERIES[calling], place, scale, facing, size)
        self.actor.damaged = min(ship.sails, ship.hull) < ship.kind.strength
        if calling is Calling.GHOST:
            self.actor.damaged, self.actor.opacity = True, 0.75


class SeaStage(BackdropStage):
    crowded = True
    card_corners = ("topleft", "topright")
    legend = "A ship shows her sails, hull, men, guns and powder, in that order."

    def __init__(self, state: State, sound: PlaySound) -> None:
        super().__init__(state, sound)
        self.arena = Arena(Camera(Grid(1, 0), (0, 0, 1, 1), 1, 0, 0), sound, str(state.day))
        self._ships: dict[int, _ShownShip] = {}
        self._ropes = 0.0  # how far the grapnels have flown
        self._emplaced = 0  # shore guns, with those that are wrecked

    def sync_to_state(self, state: State) -> None:
        super().sync_to_state(state)
        scene = state.scene
        foes = scene.foes if isinstance(scene, decisions.Encounter | decisions.Spoils) else ()
        self._shore, self._guns, berths = "", 0, _NEAR
        self._ships = {
            PIRATES: _ShownShip(state.ship, _ALONE if isinstance(scene, decisions.Storm) else _OURS)
        }
        match scene:
            case decisions.Sighting():
                berths = _FAR
            case decisions.Spoils():
                foes, berths = foes[:1], (_ALONGSIDE,)
            case decisions.Duel():
                self._shore, self._guns = "harbour", scene.cannons
            case decisions.Siege():
                self._shore, self._guns, berths, self._ships = (
                    "headland",
                    scene.guns,
                    _BESIEGING,
                    {},
                )
        for mark, foe in enumerate(foes):
            if foe.fate in ("fighting", "struck"):
                self._ships[mark] = _ShownShip(
                    foe,
                    berths[mark],
                    not (foe.flees or self._shore or foe.calling is Calling.KRAKEN),
                )
        self._emplaced = max(self._guns, self._emplaced)
        haunted = any(foe.calling is Calling.GHOST for foe in foes)
        self._weather = Weather.GOOD if isinstance(scene, decisions.Siege) else state.weather
        self.backdrop, self._ropes = f"sea-{'night' if haunted else self._weather}", 0
        if self.area:
            self._load_ships()

    def fit(self, area: Rect, unit: float) -> None:
        super().fit(area, unit)
        camera = self.camera._replace(scale=round(self.frame.width / _UNITS_ACROSS))
        resized, self.arena.camera = camera.scale != self.arena.camera.scale, camera
        if resized:
            self._load_ships()

    def build_hotspots(self, controls: Controls, offers: Offers, *, lead: bool) -> None:
        dossier.build(controls, self.area, self.aimed)

    def update(self) -> None:
        self.arena.step()

    def _load_ships(self) -> None:
        for hull in self._ships.values():
            hull.load(self.arena.camera.scale)
        self._fill_arena()

    def _fill_arena(self) -> None:
        self.arena.actors = [hull.actor for hull in self._ships.values()]

    def lead_up_to(self, roll: Rolled) -> Script:
        if roll.check == "ruse" and not self._ships[PIRATES].false_colours:
            nation = scene_of(self.state, decisions.Encounter).foes[0].nation
            yield from self._change_colours(nation)
            yield from together(*(self._glide(hull, _NEAR[mark]) for mark, hull in self._foes()))

    def _change_colours(self, nation: Nation | None) -> Script:
        """Fade the flagship into a merchant's paint, sails and flag, or back into her own."""
        ours = self._ships[PIRATES]
        old, ours.false_colours = ours.actor, nation
        ours.load(self.arena.camera.scale)
        self.sound(Cue.SAIL)
        self.arena.actors.append(ours.actor)
        for progress in over(0.7):
            ours.actor.opacity, old.opacity = min(1, 2 * progress), min(1, 2 - 2 * progress)
            yield
        self._fill_arena()

    def animate(self, event: Event) -> Script:
        if isinstance(event, Fired):
            yield from self._broadside(event)
        if not isinstance(event, Logged):
            return
        entry, named = event.entry, self._ship_named_in(event)
        if flagship := self._ships.get(PIRATES):
            before = replace(self.state, ship=flagship.ship)
            flagship.ship = mishaps.state_after(before, event).ship
        if flagship and flagship.false_colours and entry in ("ruse-failed", "ruse-worked"):
            yield from self._change_colours(None)
        if entry in ("chased", "engaged", "ruse-failed", "ruse-worked", "overawed"):
            self.sound(Cue.SAIL)
            yield from together(*(self._glide(hull, _NEAR[mark]) for mark, hull in self._foes()))
        if (
            entry in ("grappled", "boarded", "ruse-worked", "overawed", "struck", "cut-out")
            and named
        ):
            yield from self._glide(named, _ALONGSIDE, 0.5)
            self.sound(Cue.GRAPNEL if entry in ("grappled", "boarded") else Cue.TIMBER)
            for self._ropes in over(0.35):
                yield
            yield from wait(0.25)
        elif entry in ("sank-her", "sank-kraken", "foundered") and named:
            crew = "" if isinstance(named.actor, Kraken) else CREAM
            yield from ShipTarget(self.arena, named.actor, crew).destroy()
        elif entry in _LEAVING or entry in ("ran", "broke-off", "siege-lifted"):
            leaving = [named] if named else [hull for _, hull in self._foes()]
            yield from together(*map(self._sail_away, leaving))
        elif entry in ("battered", "aground"):
            target = ShipTarget(self.arena, self._ships[PIRATES].actor)
            target.struck(target.mark())
            yield from wait(0.7)
        elif entry == "stripped" and PIRATES in self._ships:
            self.sound(Cue.COINS)
            for _ in range(8):
                prize, ours = _place((0.6, 0.58, 0)), self._ships[PIRATES].actor.port(0, 1)
                self.arena.effects.toss(in_squares(prize), in_squares(ours), 0.5)
                yield from wait(0.05)

    def _foes(self) -> list[tuple[int, _ShownShip]]:
        return [(mark, hull) for mark, hull in self._ships.items() if mark != PIRATES]

    def _ship_named_in(self, event: Logged) -> _ShownShip | None:
        """Return the ship that the log entry names, if it is on the stage."""
        hulls = self._ships.values() if event.entry == "foundered" else dict(self._foes()).values()
        name_id = event.values.get("name")
        return next((hull for hull in hulls if hull.ship.name_id == name_id), None)

    def _glide(self, hull: _ShownShip, berth: Berth, seconds: float = 0.7) -> Script:
        start, end = pygame.Vector3(hull.berth), pygame.Vector3(berth)
        if berth != _GONE:  # so that her sharp picture is ready when she gets there
            _ShownShip(hull.ship, berth, hull.facing_left).load(self.arena.camera.scale)
        for progress in over(seconds) if start != end else ():
            x, y, size = start.lerp(end, eased(progress))
            hull.actor.place, hull.actor.zoom = _place((x, y, size)), size / start.z
            yield
        if berth not in (hull.berth, _GONE):
            hull.berth = berth
            hull.load(self.arena.camera.scale)
            self._fill_arena()

    def _sail_away(self, hull: _ShownShip) -> Script:
        def fade() -> Script:
            for progress in over(0.7):
                hull.actor.opacity = min(hull.actor.opacity, 3 * (1 - progress))
                yield

        yield from together(self._glide(hull, _GONE), fade())

    def _gun_at(self, number: int) -> Vector2:
        x, y = looks.spots("harbour")[f"gun-{number % max(1, self._emplaced) + 1}"].center
        return _place((x, y, 0))

    def _broadside(self, volley: Fired) -> Script:
        if volley.by in self._ships:
            hull = self._ships[volley.by]
            hull.ship = replace(
                hull.ship, store=hull.ship.store.plus({Ware.POWDER: -len(volley.shots)})
            )
        pause = min(_BETWEEN_SHOTS, 0.7 / len(volley.shots))
        yield from together(
            *(after(n * pause, self._shot(volley, n)) for n in range(len(volley.shots)))
        )
        yield from wait(0.15)

    def _shot(self, volley: Fired, number: int) -> Script:
        part, arena = volley.shots[number], self.arena
        firing, hull = self._ships.get(volley.by), self._ships.get(volley.at)
        target = ShipTarget(arena, hull.actor) if hull else None
        if not (hull and target):
            mark = self._gun_at(self._guns - 1) if part != "miss" else _place((0.56, 0.72, 0))
        elif part == "miss":
            mark = target.near_miss()
        else:
            mark = hull.actor.weak_point(arena.rng.uniform(0.3, 0.7) * (part == "sails"))
        if not firing:
            yield from arena.fire_gun(self._gun_at(number % max(1, self._guns)), mark)
        elif isinstance(firing.actor, Kraken):  # it has arms, and no guns
            arena.sound(Cue.SPLASH, firing.actor.place)
            arena.effects.splash(in_squares(firing.actor.port(0, 3)))
            yield from wait(0.4)
        else:
            yield from arena.fire_gun(firing.actor.port(number, len(volley.shots)), mark)
        if part == "miss":
            arena.sound(Cue.SPOUT, mark)
            arena.effects.spout(in_squares(mark))
        elif hull and target:
            yield from self._strike(hull, target, part, mark)
        else:
            arena.sound(Cue.STONE, mark)
            arena.effects.hit(in_squares(mark), debris=ParticleKind.RUBBLE)
            self._guns -= 1

    def _strike(self, hull: _ShownShip, target: ShipTarget, part: str, mark: Vector2) -> Script:
        target.cue = Cue.SAIL_RIP if part == "sails" else Cue.TIMBER
        target.struck(mark)
        if part in ("sails", "hull", "crew"):
            hull.ship = replace(hull.ship, **{part: max(0, getattr(hull.ship, part) - 1)})
        if isinstance(hull.actor, ShipActor):
            hull.actor.damaged |= part != "crew"
            if hull.actor.masts_lost < hull.masts_lost:
                yield from target.lose_one()

    def preload(self) -> None:
        scaled(self.backdrop, self._swaying_frame.size)
        if self._shore:
            scaled(self._shore, self.frame.size, opaque=False)

    @property
    def _swaying_frame(self) -> Rect:
        return self.frame.inflate(self.frame.width // 40, 0)

    def draw_backdrop(self, screen: Surface, time: float) -> None:
        wide = self._swaying_frame
        sway(screen, scaled(self.backdrop, wide.size), wide, _HORIZON, time)

    def draw_foreground(self, screen: Surface, time: float) -> None:
        if self._shore:
            screen.blit(scaled(self._shore, self.frame.size, opaque=False), self.frame)
            for number in reversed(range(self._emplaced)):
                rect = self.rect(looks.spots("harbour")[f"gun-{number + 1}"])
                gun = "shore-gun" if number < self._guns else "shore-gun-wrecked"
                screen.blit(assets.fitted(looks.file(gun), *rect.size), rect)
        if self._weather is Weather.BAD:
            for hull in self._ships.values():
                hull.actor.heel = 6 * sin(time * 1.5 + hull.berth[0] * 9)
        self.arena.draw(screen, 1)
        if self._ropes and PIRATES in self._ships:
            for along in (0.2, 0.5, 0.8):
                start = self.arena.camera.pixel(
                    self._ships[PIRATES].actor.port(0, 1) + Vector2(along * 2, 0.3)
                )
                end = self.at(_ALONGSIDE[0] - 0.09 + along * 0.1, _ALONGSIDE[1] - 0.06)
                hook = start.lerp(end, self._ropes) - Vector2(
                    0, sin(self._ropes * 3.14) * 40 * self.unit
                )
                pygame.draw.aaline(screen, "#e6d3a3", start, hook, max(1, round(2 * self.unit)))
                grapnel = assets.fitted(looks.icon("grapnel"), *[round(22 * self.unit)] * 2)
                screen.blit(grapnel, grapnel.get_rect(center=hook))
        skies.draw_rain(screen, self.area, self._weather, self.state.wind, time)

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        super().draw(screen, time, blend, pointer)
        state, scene, unit = self.state, self.state.scene, self.unit
        theirs = [
            self._status_card(hull.ship, mark == self.aimed and bool(self._foes()[1:]))
            for mark, hull in self._foes()
        ]
        battery: tuple[status_cards.Gauge, ...] = (("cannon", str(self._guns)),)
        if isinstance(scene, decisions.Siege) and state.haven:
            battery += (
                ("powder", str(state.haven.store[Ware.POWDER])),
                ("crew", str(wording.headcount(state.haven.pirates))),
            )
            ours = status_cards.card(
                unit,
                looks.file("ensign-pirate"),
                "The haven",
                state.caribbean.name(state.haven.cove),
                battery,
            )
        else:
            ours = self._status_card(self._ships[PIRATES].ship)
        if isinstance(scene, decisions.Duel):
            flag = looks.file(f"ensign-{state.caribbean.nations[state.zone]}")
            theirs = [status_cards.card(unit, flag, state.here.name, "The harbour guns", battery)]
        status_cards.draw_cards(
            screen, self.area, unit, ours, *theirs, swapped=isinstance(scene, decisions.Siege)
        )
        status_cards.draw_caption(screen, self.area, unit, *_captions(state))

    def _status_card(self, ship: CrewedShip, aimed: bool = False) -> Surface:
        gauges = [("sails", str(ship.sails)), ("hull", str(ship.hull))]
        gauges += [("crew", str(wording.headcount(ship.crew)))]
        gauges += [("cannon", str(ship.guns)), ("powder", str(ship.store[Ware.POWDER]))]
        if not isinstance(ship, Foe):
            return status_cards.card(
                self.unit,
                looks.file(f"ensign-{self._ships[PIRATES].false_colours or 'pirate'}"),
                ship.name,
                f"Your {ship.rig.label}",
                tuple(gauges),
                face=looks.captain(self.state),
            )
        flag = looks.file(f"ensign-{ship.nation}") if ship.nation else looks.icon("skull")
        about = "She has struck" if ship.fate == "struck" else sentence(ship.title)[:-1]
        if ship.calling is Calling.PIRATE:
            flag = looks.file("ensign-pirate")
        if ship.calling is Calling.KRAKEN:
            gauges = [("heart", str(ship.hull)), ("swords", f"{ship.guns} arms")]
        face = people.crew(ship).face
        return status_cards.card(self.unit, flag, ship.name, about, tuple(gauges), aimed, face)


def _captions(state: State) -> list[str]:
    match state.scene:
        case decisions.Storm():
            return ["A hurricane" if state.wind is Wind.HURRICANE else "A storm"]
        case decisions.Sighting(foes=(foe, *_)):
            named = wording.name(foe.known_as) if foe.known_as else ""
            return ["Sail ho!", named or f"Her captain's Seamanship is {foe.master.seamanship}"]
        case decisions.Fight(foes=(foe, *_)) as fight:
            cargo = f"Cargo worth about {spoils.expected_cargo(foe):,}" * foe.flees
            master = f"Her captain is {wording.health(foe.master.wounds)}" * bool(foe.master.wounds)
            title = f"Round {fight.round + 1} of {SEA.rounds}"
            return ["To arms!" if helm.is_undecided(state) else title, cargo, master]
        case decisions.Spoils(foes=(foe, *_)):
            return ["A prize", "" if foe.store.freight else "She has no cargo"]
        case decisions.Duel(round=past) | decisions.Siege(round=past):
            return [f"Round {past + 1}"]
    return []
