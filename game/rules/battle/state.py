"""Defines a battle at one beat. `geometry.py` gives the units.

A screen draws between two beats by blending each ship's `x`, `y` and `heading`. What runs to a
timetable (a ball, a reload, a blow, the storm) holds its beats, and can be drawn at any moment.
"""

from enum import StrEnum
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from game.core.board import Terrain
from game.rules.battle.geometry import CIRCLE, Point, length, offset
from game.rules.battle.numbers import BOARDING, FORTS, GUN, MAN, STORM, Count, Design, Positive
from game.rules.battle.orders import Act, Order, Sail, Shot
from game.rules.battle.waters import Waters

Bearing = Annotated[int, Meta(ge=0, lt=CIRCLE)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Level = Literal["easy", "normal", "hard"]


class Fate(StrEnum):
    SUNK = "sunk"
    STRUCK = "struck"  # she has given up, or been taken, and lies where she stopped
    GONE = "gone"  # she is out of sight: see `Battle.escape`


class Cause(StrEnum):
    SHOT = "shot"
    FORT = "fort"
    RAM = "ram"
    BOARDING = "boarding"
    LAND = "land"
    REEF = "reef"
    STORM = "storm"
    SURRENDER = "surrender"


class Intent(StrEnum):
    FIGHT = "fight"
    BOARD = "board"  # she closes to grapple, whatever the odds
    FLEE = "flee"
    CRUISE = "cruise"  # she sails gently on and never fires, for target practice


class Cargo(StrEnum):
    REPAIRS = "repairs"
    POWDER = "powder"
    GOLD = "gold"


class Captain(Struct, frozen=True, omit_defaults=True, gc=False):
    """Describes how the computer handles a ship."""

    level: Level = "normal"
    intent: Intent = Intent.FIGHT
    seed: int = 0  # for his errors
    shot: Shot | None = None  # the only kind that he loads, if he has no choice
    goal: Point | None = None  # where his orders are to go, and to stay near
    quarry: tuple[int, ...] = ()  # the ships that he is to attack before any other


class Plan(Struct, frozen=True, array_like=True, gc=False):
    """Holds what a captain decided at his last look round. He keeps to it until his next."""

    made: int
    until: int
    course: int
    sail: Sail
    shot: Shot
    act: Act = Act.HOLD
    act_at: int = 0


class Battery(Struct, frozen=True, array_like=True, gc=False):
    strength: Annotated[int, Meta(ge=0, le=100 * GUN)]
    fired: int = 0  # the beat of its last broadside
    ready: int = 0  # the first beat on which it can fire again

    @property
    def guns(self) -> int:
        return -(-self.strength // GUN)

    def loaded(self, beat: int) -> int:
        """Return how far the reload has got, in percent."""
        if beat >= self.ready:
            return 100
        return max(0, beat - self.fired) * 100 // max(1, self.ready - self.fired)


class Sighting(Struct, frozen=True, array_like=True, gc=False):
    x: int
    y: int
    heading: Bearing


class Ship(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: int  # her place in `Battle.ships`
    team: int
    design: Design
    x: int
    y: int
    heading: Bearing
    speed: Count = 0
    swing: int = 0  # how far she turned on the last beat; positive is to starboard
    canvas: Percent = 100  # 0 is battle sail and 100 full; it follows her order
    order: Order = Order()  # the last that took effect, which holds her choice of shot

    hull: Count
    sails: Count
    crew: Count
    batteries: tuple[Battery, Battery]  # by `Side`
    powder: Count | None = None  # balls that she can still fire; None is without end
    double_shots: Count = 0  # broadsides to come that do more harm
    gold: int = 0  # from flotsam and bounties
    fate: Fate | None = None  # None while she is in the fight
    ended: int = 0  # the beat on which she met it

    assisted: bool = False  # her guns are aimed for her, and her crew never mistime a blow badly
    captain: Captain | None = None  # if she has one, the rules steer her
    plan: Plan | None = None
    hidden: Sighting | None = None  # while fog hides her: where her enemies last saw her
    exposed_until: int = 0  # fog cannot hide her before this beat
    shaken_until: int = 0  # nor a collision harm her
    respite_until: int = 0  # nor a grapple hold her

    @classmethod
    def launch(cls, id: int, *, team: int, design: Design, x: int, y: int, heading: int) -> Self:
        """Return a sound ship that is loaded and under way."""
        battery = Battery(design.guns * GUN)
        return cls(
            id=id, team=team, design=design, x=x, y=y, heading=heading % CIRCLE,
            speed=design.speed // 2, hull=design.hull, sails=design.sails, crew=design.crew,
            batteries=(battery, battery),
        )  # fmt: skip

    @property
    def position(self) -> Point:
        return self.x, self.y

    @property
    def velocity(self) -> Point:
        return offset(self.heading, self.speed)

    @property
    def masts(self) -> int:
        """Return how many are standing. Each carries an equal share of the sails."""
        return -(-self.sails * self.design.masts // self.design.sails)

    @property
    def men(self) -> int:
        return -(-self.crew // MAN)

    @property
    def strength(self) -> int:
        """Return what her crew is worth hand to hand."""
        return self.crew * self.design.melee // 100

    @property
    def condition(self) -> int:
        """Return how fit she is to fight, in percent."""
        design = self.design
        worst = min(self.hull * 100 // design.hull, self.crew * 100 // design.crew)
        return (3 * worst + self.sails * 100 // design.sails) // 4

    def distance(self, x: int, y: int) -> int:
        return length(x - self.x, y - self.y)


class Ball(Struct, frozen=True, array_like=True, gc=False):
    """Describes a ball's whole flight. A broadside ripples, so `fired` may be a few beats off."""

    id: int
    ship: int | None  # who fired it; None is a fort
    team: int | None  # it passes through ships of this team
    shot: Shot
    power: Count  # percent
    x: int  # of the muzzle
    y: int
    heading: Bearing
    east: int  # how far it flies in a beat
    north: int
    fired: int
    spent: int  # the beat on which it would fall in the sea
    lands: int  # the same, or sooner if land is in the way

    def at(self, beat: int) -> Point:
        flown = beat - self.fired
        return self.x + self.east * flown, self.y + self.north * flown


class Fort(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int  # its place in `Battle.forts`
    x: int
    y: int
    team: int | None = None  # None fires on everybody
    strength: Count = FORTS.strength  # at 0 it is a ruin
    ready: int = FORTS.reload


class Flotsam(Struct, frozen=True, gc=False):
    id: int
    cargo: Cargo
    x: int
    y: int
    sinks: int  # the beat on which it is lost


class FlotsamSpot(Struct, frozen=True, gc=False):
    x: int
    y: int
    cargo: Cargo | None = None  # None is any


class Boarding(Struct, frozen=True, gc=False):
    """Describes two ships lashed together. They take turns to attack, and the other parries.

    A move is timed against the beat `blow`. Each ship has one move in an exchange, and it counts
    only from `opens` to `closes`.
    """

    attacker: int  # in this exchange; the ship that grappled has the first
    defender: int
    blow: int
    exchange: int = 0  # from 0
    attack: Percent | None = None  # how well the attacker timed her move, once she has made it
    parry: Percent | None = None
    cutter: int | None = None  # the ship that spent her move on the ropes

    @property
    def opens(self) -> int:
        return self.blow - BOARDING.window

    @property
    def closes(self) -> int:
        return self.blow + BOARDING.window

    def move_of(self, ship: int) -> Act:
        """Return the move that this exchange asks of that ship."""
        return Act.ATTACK if ship == self.attacker else Act.PARRY

    def other(self, ship: int) -> int:
        return self.defender if ship == self.attacker else self.attacker


class Wind(Struct, frozen=True, gc=False):
    origin: Bearing  # where it blows from
    strength: Positive = 100  # percent of every ship's speed
    shift: int = 0  # how far it has still to veer
    steady: bool = False  # it never shifts


class Storm(Struct, frozen=True, gc=False):
    """Describes a ring of foul weather, which closes on its eye and sinks all by beat `limit`."""

    x: int
    y: int
    widest: Count
    limit: Annotated[int, Meta(ge=100)]

    @property
    def rises(self) -> int:
        return self.limit * STORM.rises // 100

    @property
    def closes(self) -> int:
        return self.limit * STORM.closes // 100

    def radius(self, beat: int) -> int:
        """Return how far from the eye the water is still safe."""
        span = self.closes - self.rises
        return self.widest * max(0, min(span, self.closes - beat)) // span


class Outcome(Struct, frozen=True, gc=False):
    winner: int | None  # a team; None if all were lost, or they parted, or night fell
    beat: int
    cause: Cause | None = None  # of the last ship's loss


class Battle(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    ships: tuple[Ship, ...]  # those that are out of the fight stay, with a `fate`
    wind: Wind
    waters: Waters = Waters()
    beat: Annotated[int, Meta(ge=0)] = 0  # how many have been played
    balls: tuple[Ball, ...] = ()
    boardings: tuple[Boarding, ...] = ()
    forts: tuple[Fort, ...] = ()
    flotsam: tuple[Flotsam, ...] = ()
    flotsam_spots: tuple[FlotsamSpot, ...] = ()
    storm: Storm | None = None
    escape: int | None = None  # a ship with a captain is gone once this far from every enemy
    nightfall: int | None = None  # the beat on which it ends with no winner
    next_id: int = 0  # for balls and flotsam
    outcome: Outcome | None = None  # it can be stepped after this, but nothing more is harmed

    def enemies(self, ship: Ship) -> list[Ship]:
        """List the ships that are still fighting her."""
        return [other for other in self.ships if other.team != ship.team and not other.fate]

    def boarding_of(self, ship: int) -> Boarding | None:
        for boarding in self.boardings:
            if ship in (boarding.attacker, boarding.defender):
                return boarding
        return None

    def faults(self) -> list[str]:
        """Return a message for each inconsistency, to check a battle that was read from a file."""
        ids, rows = range(len(self.ships)), self.waters.rows
        lashed = [ship for each in self.boardings for ship in (each.attacker, each.defender)]
        width, height = self.waters.size
        places = [ship.position for ship in self.ships if not ship.fate]
        places += [(ship.hidden.x, ship.hidden.y) for ship in self.ships if ship.hidden]
        symbols = {terrain.value for terrain in Terrain}
        checks = {
            "the ships are misnumbered": [ship.id for ship in self.ships] != list(ids),
            "the forts are misnumbered": any(n != fort.id for n, fort in enumerate(self.forts)),
            "a boarding has the wrong ships": len(set(lashed) & set(ids)) != len(lashed),
            "a ball was fired by no ship": any(b.ship not in (None, *ids) for b in self.balls),
            "a ball has no flight": any(b.spent <= b.fired for b in self.balls),
            "the waters are not a map": any(
                len(row) != len(rows[0]) or not symbols.issuperset(row) for row in rows
            ),
            "a ship is off the map": bool(rows)
            and not all(0 <= x < width and 0 <= y < height for x, y in places),
            "a ship has more than she was built with": any(
                s.hull > s.design.hull or s.sails > s.design.sails or s.crew > s.design.crew
                for s in self.ships
            ),
        }
        return [fault for fault, found in checks.items() if found]
