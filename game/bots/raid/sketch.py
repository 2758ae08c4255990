"""A position that the search can change in place and change back.

It repeats the rules of sailing and firing for speed. A test holds it equal to them.
"""

from operator import itemgetter

from game.bots.raid.judgement import ROLES, Doctrine, judgement_of
from game.bots.raid.soundings import Soundings, soundings_of
from game.rules.raid.actions import Move
from game.rules.raid.ships import Kind, Ship, Side
from game.rules.raid.state import Position, State

BY_GAIN = itemgetter(0)


class Hull:
    __slots__ = ("at_sea", "harbour_keys", "keys", "role", "shots", "square", "start", "ways")

    def __init__(self, soundings: Soundings, ship: Ship) -> None:
        self.square = soundings.number[ship.square]
        self.at_sea = ship.at_sea
        self.role = ROLES.index((ship.side, ship.kind))
        self.start = soundings.starts.get(ship.side)
        self.ways = soundings.ways[ship.side]
        self.shots = soundings.shots[ship.range]
        self.keys = soundings.keys[ship.side, ship.kind, True]
        self.harbour_keys = soundings.keys[ship.side, ship.kind, False]


Order = tuple[int, Hull, int]  # what it gains for the side that gives it, the ship, the square
Wake = tuple[int, Hull | None, bool, int, int, int, int]  # what `take_back` needs


class Sketch:
    def __init__(self, state: State, doctrine: Doctrine) -> None:
        self.soundings = soundings = soundings_of(state.waters)
        self._posts = judgement_of(soundings, doctrine).posts
        self._harbour = doctrine.harbour

        hulls = {ship: Hull(soundings, ship) for ship in state.ships}
        self.on: list[Hull | None] = [None] * len(soundings.squares)
        for hull in hulls.values():
            self.on[hull.square] = hull
        self.treasure = next(hull for ship, hull in hulls.items() if ship.kind is Kind.TREASURE)
        self.fleets = [[hulls[ship] for ship in state.fleet(side)] for side in Side]

        self.side = int(state.side)
        self.nearest = state.nearest
        self.idle = state.idle
        self.key = self.key_of(state.position)
        moored = sum(1 if ship.side else -1 for ship in state.ships if not ship.at_sea)
        worth = self._worth_with_treasure_on(self.treasure.square) + self._harbour * moored
        self.score = -worth if self.side else worth  # for the side to move

    def key_of(self, position: Position) -> int:
        side, ships = position
        keys, number = self.soundings.keys, self.soundings.number
        key = self.soundings.pirates_key if side else 0
        for ship in ships:
            key ^= keys[ship.side, ship.kind, ship.at_sea][number[ship.square]]
        return key

    def move_of(self, order: Order) -> Move:
        return Move(self.soundings.squares[order[1].square], self.soundings.squares[order[2]])

    def can_hit(self, hull: Hull, square: int) -> bool:
        on_the_way = hull.shots[hull.square].get(square)
        if on_the_way is None or not (hull.at_sea or square == hull.start):
            return False
        return not on_the_way or not any(map(self.on.__getitem__, on_the_way))

    def treasure_in_range(self) -> bool:
        square = self.treasure.square
        for pirate in self.fleets[Side.PIRATES]:
            if square in pirate.shots[pirate.square] and self.can_hit(pirate, square):
                return True
        return False

    def shots(self) -> list[Order]:
        """The best first."""
        orders: list[Order] = []
        enemies = self.fleets[1 - self.side]
        for hull in self.fleets[self.side]:
            in_range = hull.shots[hull.square]
            for enemy in enemies:
                to = enemy.square
                if to in in_range and self.can_hit(hull, to):
                    posts = self._posts(self.treasure.square)
                    own = posts[hull.role]
                    change = own[to] - own[hull.square] - posts[enemy.role][to]
                    mooring = self._harbour * (enemy.at_sea - hull.at_sea)
                    orders.append(((-change if self.side else change) + mooring, hull, to))
        if len(orders) > 1:
            orders.sort(key=BY_GAIN, reverse=True)
        return orders

    def sailings(self) -> list[Order]:
        """The best first."""
        orders: list[Order] = []
        on, posts = self.on, self._posts(self.treasure.square)
        sign = -1 if self.side else 1
        for hull in self.fleets[self.side]:
            ways, bonus = hull.ways[hull.square], 0
            if not hull.at_sea:
                ways, bonus = tuple(to for to in ways if to == hull.start), self._harbour
            if hull is self.treasure:  # every other ship is judged from her
                worth_on = self._worth_with_treasure_on
                bonus -= worth_on(hull.square)
                orders += [(worth_on(to) + bonus, hull, to) for to in ways if not on[to]]
            else:
                worth = posts[hull.role]
                bonus -= sign * worth[hull.square]
                orders += [(sign * worth[to] + bonus, hull, to) for to in ways if not on[to]]
        orders.sort(key=BY_GAIN, reverse=True)
        return orders

    def carry_out(self, order: Order) -> Wake:
        gain, hull, to = order
        origin, victim = hull.square, self.on[to]
        wake = (origin, victim, hull.at_sea, self.key, self.score, self.idle, self.nearest)
        left = (hull.keys if hull.at_sea else hull.harbour_keys)[origin]
        self.key ^= left ^ hull.keys[to] ^ self.soundings.pirates_key
        self.score = -self.score - gain
        self.side = 1 - self.side
        self.on[origin], self.on[to] = None, hull
        hull.square, hull.at_sea = to, True
        self.idle += 1
        if victim:
            self.fleets[self.side].remove(victim)
            self.key ^= (victim.keys if victim.at_sea else victim.harbour_keys)[to]
            self.idle = 0
        elif hull is self.treasure and self.soundings.to_port[to] < self.nearest:
            self.nearest, self.idle = self.soundings.to_port[to], 0
        return wake

    def take_back(self, hull: Hull, wake: Wake) -> None:
        origin, victim, hull.at_sea, self.key, self.score, self.idle, self.nearest = wake
        self.on[hull.square], self.on[origin] = victim, hull
        hull.square = origin
        if victim:
            self.fleets[self.side].append(victim)
        self.side = 1 - self.side

    def pass_turn(self, plies: int) -> None:
        """Passes with 1, and takes that back with -1."""
        self.key ^= self.soundings.pirates_key
        self.score = -self.score
        self.side = 1 - self.side
        self.idle += plies

    def _worth_with_treasure_on(self, square: int) -> int:
        posts, worth = self._posts(square), 0
        for fleet in self.fleets:
            for hull in fleet:
                worth += posts[hull.role][hull.square]
        return worth
