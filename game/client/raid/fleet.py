"""The ships on the chart, and the show they put on for each event."""

from collections.abc import Callable, Iterable
from math import cos, pi

from pygame import Vector2

from game.client.chart.camera import middle
from game.client.clock import Script, after, together, wait
from game.client.effects import Effects, Stuff
from game.client.raid import looks
from game.client.sound import Cue
from game.client.vessel import Vessel, bearing
from game.core.events import Event
from game.core.grid import Square
from game.rules.raid.events import Ended, Fired, Passed, Placed, Sailed
from game.rules.raid.ships import Kind, Ship
from game.rules.raid.state import Ending
from game.rules.raid.waters import Waters

_BETWEEN_GUNS = 0.07


class Fleets:
    def __init__(self, waters: Waters, sound: Callable[[Cue], None]) -> None:
        self.afloat: dict[Square, tuple[Ship, Vessel]] = {}
        self.effects = Effects()
        self._waters = waters
        self._sound = sound

    def muster(self, ships: Iterable[Ship]) -> None:
        """Just these ships, on their squares. Those already there keep their headings."""
        before, self.afloat = self.afloat, {}
        for ship in ships:
            was, vessel = before.get(ship.square, (None, None))
            if not was or not vessel or (was.side, was.kind) != (ship.side, ship.kind):
                vessel = self._launch(ship)
            self.afloat[ship.square] = ship, vessel

    def step(self) -> None:
        self.effects.step()
        for _, vessel in self.afloat.values():
            vessel.step()

    def perform(self, event: Event) -> Script:
        match event:
            case Placed(ship) if ship.square not in self.afloat:
                vessel = self._launch(ship)
                self.afloat[ship.square] = ship, vessel
                self.effects.ripple(vessel.waterline)
                yield from vessel.appear()
            case Sailed(ship, to):
                yield from self._sail(ship, to)
            case Fired(ship, victim):
                yield from self._broadside(ship, victim)
            case Passed():
                yield from wait(0.6)
            case Ended(Ending.MADE_PORT):
                self._sound(Cue.BELL)
                self._shower_gold(middle(self._waters.port))

    def _launch(self, ship: Ship) -> Vessel:
        """She lies with her side to the viewer, and her bow towards the port."""
        heading = -pi / 8 if self._waters.port.x >= ship.square.x else pi + pi / 8
        return Vessel(looks.sheet(ship.side, ship.kind), middle(ship.square), heading)

    def _sail(self, ship: Ship, to: Square) -> Script:
        self._sound(Cue.SAIL)
        vessel = self.afloat[ship.square][1]
        yield from vessel.sail(middle(to), self.effects)
        if abs(cos(vessel.heading)) < 0.1:  # end-on she is hard to know, so she falls off a point
            yield from vessel.turn(vessel.heading + pi / 8 * (1 if ship.side else -1), 0.4)
        self.afloat[to] = self.afloat.pop(ship.square)

    def _broadside(self, ship: Ship, victim: Ship) -> Script:
        gunner, prey = self.afloat[ship.square][1], self.afloat[victim.square][1]
        line = prey.place - gunner.place
        abeam = (bearing(line) + side * pi / 2 for side in (-1, 1))
        yield from gunner.turn(max(abeam, key=lambda heading: cos(heading - gunner.heading)))

        guns, flight = ship.range + 1, 0.16 + 0.07 * line.length()
        shots = (self._gun(gunner, prey, gun, guns, flight) for gun in range(guns))
        yield from together(gunner.recoil(-line.normalize()), *shots)

        if victim.kind is Kind.TREASURE:
            self._shower_gold(prey.waterline)
        closing = after(0.3, self._sail(ship, victim.square))
        yield from together(prey.founder(), after(0.3, self._splash(prey)), closing)

    def _splash(self, wreck: Vessel) -> Script:
        self._sound(Cue.SPLASH)
        self.effects.splash(wreck.waterline)
        yield

    def _gun(self, gunner: Vessel, prey: Vessel, gun: int, guns: int, flight: float) -> Script:
        aim = (prey.place - gunner.place).normalize()
        along_the_deck = aim.rotate(90) * ((gun + 0.5) / guns - 0.5) * 0.6
        mark = prey.waterline + along_the_deck * 0.6
        yield from wait(gun * _BETWEEN_GUNS)
        self._sound(Cue.CANNON)
        self.effects.gun(gunner.waterline + along_the_deck + aim * 0.18, mark, flight)
        yield from wait(flight)
        if gun == 0:
            self._sound(Cue.TIMBER)
        self.effects.hit(mark)
        prey.masts_lost = min(prey.masts_lost + 1, gun)

    def _shower_gold(self, place: Vector2) -> None:
        self._sound(Cue.COINS)
        self.effects.burst(Stuff.COIN, place, 44, 0.11)
