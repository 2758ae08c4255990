"""Define captains with one idea each, which a good bot should beat.

They have no reaction time and lead their shots exactly, so only their sailing is simple.
"""

from random import Random

from game.rules.battle import boarding, gunnery
from game.rules.battle.captain import helm_for
from game.rules.battle.captain.skills import SKILLS
from game.rules.battle.geometry import QUARTER, bearing, turn
from game.rules.battle.orders import Act, Helm, Order, Sail, Shot, Side


class Script:
    sail, shot = Sail.BATTLE, Shot.ROUND

    def __init__(self, seed):
        self.seed = seed

    def choose(self, view, legal, stop=None):
        battle, ship = view.battle, view.ships[view.seat]
        enemy = battle.enemies(ship)[0]
        line = bearing(enemy.x - ship.x, enemy.y - ship.y)
        return Order(self.helm(battle, ship, line), self.sail, self.shot, self.act(battle, ship))

    def act(self, battle, ship):
        if melee := battle.boarding_of(ship.id):
            most = SKILLS["normal"].mistiming
            late = Random(self.seed + melee.blow).randint(-most, most)
            return melee.move_of(ship.id) if battle.beat + 1 >= melee.blow + late else Act.HOLD
        ready = (side for side in Side if gunnery.can_fire(battle, ship, side))
        return Act.FIRE if any(gunnery.bears(battle, ship, side) for side in ready) else Act.HOLD


class Sit(Script):
    """Lies head to wind, which is as still as a ship can be."""

    def helm(self, battle, ship, line):
        return helm_for(ship, battle.wind.origin)


class Circle(Script):
    """Holds the helm hard over."""

    def helm(self, battle, ship, line):
        return Helm.PORT if self.seed % 2 else Helm.STARBOARD


class Orbit(Script):
    """Circles the enemy, by keeping her abeam."""

    def helm(self, battle, ship, line):
        courses = (line - QUARTER, line + QUARTER)
        return helm_for(ship, min(courses, key=lambda course: abs(turn(ship.heading, course))))


class Charge(Script):
    """Steers at the enemy under full sail, fires grape, and boards."""

    sail, shot = Sail.FULL, Shot.GRAPE

    def helm(self, battle, ship, line):
        return helm_for(ship, line)

    def act(self, battle, ship):
        return Act.GRAPPLE if boarding.within_grapple(battle, ship) else super().act(battle, ship)


SCRIPTS = {"sit": Sit, "circle": Circle, "orbit": Orbit, "charge": Charge}
