"""The ships on the chart, and the show they put on for each event."""

from collections.abc import Callable, Sequence
from math import cos, pi, tau

from pygame import Vector2

from game.client.chart.camera import middle, nearest
from game.client.clock import Script, after, together, wait
from game.client.effects import Effects
from game.client.naval import looks, tokens, words
from game.client.naval.flourishes import TUMBLE, Die, FallingMast, Flourishes
from game.client.sound import Cue
from game.client.ui.style import GOLD
from game.client.vessel import Vessel, bearing
from game.core.events import Event
from game.core.grid import Grid
from game.rules.naval import events as told
from game.rules.naval.events import Mark, Shot, Trial
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_SIZE, _LESS_A_MAST = 2.15, 0.075  # squares: these boards have many, so ships overflow theirs
_ALONGSIDE = 0.82  # of her size, so that she does not hide her neighbour
_PACE = 0.055
_ABOVE = Vector2(0, 1.35)
_IN_FOG = 0.55


class Squadrons:
    enlargement = 1.0

    def __init__(self, sound: Callable[[Cue], None]) -> None:
        self.afloat: dict[int, Vessel] = {}
        self.effects = Effects()
        self.flourishes = Flourishes()
        self._sound = sound
        self._grid = Grid(1, 1)

    def muster(self, sea: Sea) -> None:
        """Makes them agree with the sea. Those already on their squares keep their headings."""
        before, self.afloat, self._grid = self.afloat, {}, sea.waters.board.grid
        for ship in sea.ships:
            size = (_SIZE - _LESS_A_MAST * len(ship.card.guns)) * self.enlargement
            if any(square in sea.on for square in self._grid.neighbours(ship.square)):
                size *= _ALONGSIDE
            vessel = before.get(ship.id)
            if not vessel or vessel.place.distance_to(middle(ship.square)) > 0.01:
                vessel = Vessel("", middle(ship.square), _heading(ship), size)
            vessel.due_size = size
            vessel.sheet, vessel.masts_lost = (
                looks.sheet(ship.seat, ship.card.hull),
                ship.masts_lost,
            )
            vessel.opacity = _IN_FOG if sea.in_fog(ship) else 1
            self.afloat[ship.id] = vessel

    def step(self) -> None:
        self.effects.step()
        self.flourishes.step()
        for vessel in self.afloat.values():
            vessel.step()

    def perform(self, events: Sequence[Event], sea: Sea) -> Script:
        """`sea` is as it stood before them."""
        for event, following in zip(events, [*events[1:], None], strict=False):
            if isinstance(event, told.Sailed):
                hauled = [self._sail(following)] if isinstance(following, told.Hauled) else []
                self._sound(Cue.SAIL)
                yield from together(self._sail(event), *hauled)
            elif isinstance(event, told.Diced):
                yield from self._dice_off(event, sea)
            elif isinstance(event, told.ShipEvent) and event.ship in self.afloat:
                yield from self._show(event, self.afloat[event.ship], sea)
            else:
                yield from self._show_more(event, sea)

    def _show_more(self, event: Event, sea: Sea) -> Script:
        """For a game with events of its own."""
        yield from ()

    def _show(self, event: told.ShipEvent, vessel: Vessel, sea: Sea) -> Script:
        match event:
            case told.Rolled(_, die, face, reach) if not sea.options.steady_wind:
                note = f"sails {reach}" if reach != face else ""
                yield from self._throw(vessel.place, [Die(tokens.DICE[die], face, note)], 0.3)
            case told.Hauled():
                yield from self._sail(event)
            case told.Fired(_, target, shots):
                yield from self._broadside(vessel, self.afloat[target], shots)
            case told.MastsFell(ship, masts):
                yield from self._topple(vessel, len(masts), sea.afloat[ship].seat)
            case told.Sank():
                yield from together(vessel.founder(), after(0.3, self._splash(vessel)))
            case told.Tried():
                yield from self._trial(vessel, event)
            case told.Boarded(ship, foe, rolls, totals):
                seats = (sea.afloat[ship].seat, sea.afloat[foe].seat)
                dice = [
                    Die(
                        looks.LIVERIES[seat].bright,
                        roll,
                        f"+{total - roll}",
                        "wins" * (total > min(totals)),
                    )
                    for seat, roll, total in zip(seats, rolls, totals, strict=True)
                ]
                yield from self._throw(vessel.place, dice)
                yield from wait(0.5)
            case told.Drew(_, island, coins):
                yield from self._coins(
                    middle(sea.waters.islands[island].square), vessel.place, coins
                )
            case told.Looted(_, foe, coins):
                yield from self._coins(self.afloat[foe].place, vessel.place, coins)
            case told.Unloaded(_, seat, worth):
                home = middle(sea.waters.islands[sea.homes[seat]].square)
                yield from self._coins(vessel.place, home, len(worth))
                self.flourishes.say(home + _ABOVE, f"+{sum(worth)} gold", GOLD)
                self._sound(Cue.BELL)
            case told.Repaired(ship, masts):
                vessel.masts_lost = len(sea.afloat[ship].card.guns) - masts
        if caption := words.caption(event):
            self.flourishes.say(vessel.place, caption, GOLD)
            yield from wait(1.4 if isinstance(event, told.Found) else 0.25)

    def _sail(self, event: told.Sailed | told.Hauled) -> Script:
        vessel = self.afloat[event.ship]
        yield from vessel.sail(
            nearest(self._grid, vessel.place, middle(event.to)), self.effects, _PACE
        )
        if abs(cos(vessel.heading)) < 0.1:  # end-on she is hard to know, so she falls off a point
            yield from vessel.turn(vessel.heading + pi / 8, 0.4)

    def _throw(self, place: Vector2, dice: list[Die], lingers: float = 1.5) -> Script:
        self._sound(Cue.DICE)
        self.flourishes.throw(place + _ABOVE, dice, TUMBLE + lingers + 0.25)
        yield from wait(TUMBLE + 0.06)

    def _dice_off(self, event: told.Diced, sea: Sea) -> Script:
        grid, island = sea.waters.board.grid, event.island
        place = Vector2(grid.width, grid.height) / 2
        if island is not None:
            place = middle(sea.waters.islands[island].square) - _ABOVE * 2.4
        last = len(event.throws) - [seat for seat, _ in event.throws][::-1].index(event.seat) - 1
        dice = [
            Die(looks.LIVERIES[seat].bright, roll, verdict="first" * (number == last))
            for number, (seat, roll) in enumerate(event.throws)
        ]
        yield from self._throw(place, dice[-8:])
        yield from wait(0.5)

    def _trial(self, vessel: Vessel, event: told.Tried) -> Script:
        if event.trial is Trial.RAM and event.target is not None:
            line = nearest(self._grid, vessel.place, self.afloat[event.target].place) - vessel.place
            self._sound(Cue.TIMBER)
            self.effects.hit(vessel.waterline + line * 0.6)
            yield from vessel.recoil(line * 2.5)
        verdict = "yes" if event.passed else "no"
        die = Die(tokens.BLACK_DIE, event.roll, f"beat {event.beat}", verdict, event.passed)
        yield from self._throw(vessel.place, [die])
        yield from wait(0.25)

    def _broadside(self, gunner: Vessel, prey: Vessel, shots: Sequence[Shot]) -> Script:
        prey = Vessel("", nearest(self._grid, gunner.place, prey.place), 0)
        line, course = prey.place - gunner.place, gunner.heading
        abeam = (bearing(line) + side * pi / 2 for side in (-1, 1))
        dice = [
            Die(tokens.BLACK_DIE, shot.roll, f">{shot.beat}", "hit" if hit else "miss", hit)
            for shot, hit in ((shot, shot.mark is not Mark.MISS) for shot in shots)
        ]
        top = max(gunner.place, prey.place, key=lambda place: place.y)
        yield from together(
            gunner.turn(max(abeam, key=lambda heading: cos(heading - course))),
            self._throw(Vector2(prey.place.x, top.y), dice, 2.0),
        )
        guns = (self._gun(gunner, prey, gun, shots) for gun in range(len(shots)))
        yield from together(gunner.recoil(-line.normalize()), *guns)
        yield from gunner.turn(course)  # her bow shows which way she may ram

    def _gun(self, gunner: Vessel, prey: Vessel, gun: int, shots: Sequence[Shot]) -> Script:
        line, missed = prey.place - gunner.place, shots[gun].mark is Mark.MISS
        aim, flight = line.normalize(), 0.16 + 0.05 * line.length()
        along_the_deck = aim.rotate(90) * ((gun + 0.5) / len(shots) - 0.5) * 0.6
        mark = prey.waterline + along_the_deck * 0.6 + aim.rotate(50 + 110 * gun) * 0.8 * missed
        yield from wait(gun * 0.09)
        self._sound(Cue.CANNON)
        self.effects.gun(gunner.waterline + along_the_deck + aim * 0.1, mark, flight)
        yield from wait(flight)
        if missed:
            self.effects.spout(mark)
        else:
            self.effects.hit(mark)

    def _topple(self, vessel: Vessel, masts: int, seat: int) -> Script:
        self._sound(Cue.TIMBER)
        for number in range(masts):
            vessel.masts_lost += 1
            canvas, lean = looks.LIVERIES[seat].canvas, 1 - 2 * (number % 2)
            self.flourishes.append(FallingMast(vessel.waterline, 0.95, canvas=canvas, lean=lean))
            yield from wait(0.14)
        yield from wait(0.3)
        self.effects.ripple(vessel.waterline)

    def _splash(self, wreck: Vessel) -> Script:
        self._sound(Cue.SPLASH)
        self.effects.splash(wreck.waterline)
        yield

    def _coins(self, start: Vector2, end: Vector2, coins: int) -> Script:
        end = nearest(self._grid, start, end)
        if coins:
            self._sound(Cue.COINS)
            for _ in range(coins):
                self.effects.toss(start, end, 0.45)
                yield from wait(0.08)
            yield from wait(0.3)


def _heading(ship: Ship) -> float:
    """As the art counts it, and never quite end-on."""
    return tau / 4 - ship.heading * tau / 8 + pi / 8 * (ship.heading % 4 == 0)
