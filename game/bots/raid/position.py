"""Provides a mutable position on which the search makes and unmakes moves.

It repeats the rules of sailing and firing for speed. A test holds it equal to them.
"""

from operator import itemgetter

from game.bots.raid.evaluation import ROLES, evaluator_for
from game.bots.raid.move_tables import MoveTables, move_tables_for
from game.bots.raid.weights import Weights
from game.rules.raid.actions import Move
from game.rules.raid.ships import Kind, Ship, Side
from game.rules.raid.state import Position, State

BY_GAIN = itemgetter(0)


class Piece:
    __slots__ = ("at_sea", "harbour_keys", "keys", "role", "shots", "square", "start", "steps_from")

    def __init__(self, tables: MoveTables, ship: Ship) -> None:
        self.square = tables.number[ship.square]
        self.at_sea = ship.at_sea
        self.role = ROLES.index((ship.side, ship.kind))
        self.start = tables.starts.get(ship.side)
        self.steps_from = tables.steps_from[ship.side]
        self.shots = tables.shots[ship.range]
        self.keys = tables.keys[ship.side, ship.kind, True]
        self.harbour_keys = tables.keys[ship.side, ship.kind, False]


Order = tuple[int, Piece, int]  # a move: its gain for the mover, the piece, and the target square
UndoInfo = tuple[int, Piece | None, bool, int, int, int, int]  # what `unmake_move` needs


class SearchPosition:
    def __init__(self, state: State, weights: Weights) -> None:
        self.tables = tables = move_tables_for(state.waters)
        self._square_values = evaluator_for(tables, weights).square_values
        self._harbour = weights.harbour

        pieces = {ship: Piece(tables, ship) for ship in state.ships}
        self.on: list[Piece | None] = [None] * len(tables.squares)
        for piece in pieces.values():
            self.on[piece.square] = piece
        self.treasure = next(piece for ship, piece in pieces.items() if ship.kind is Kind.TREASURE)
        self.fleets = [[pieces[ship] for ship in state.fleet(side)] for side in Side]

        self.side = int(state.side)
        self.nearest = state.nearest
        self.idle = state.idle
        self.key = self.key_of(state.position)
        moored = sum(1 if ship.side else -1 for ship in state.ships if not ship.at_sea)
        worth = self._worth_with_treasure_on(self.treasure.square) + self._harbour * moored
        self.score = -worth if self.side else worth  # for the side to move

    def key_of(self, position: Position) -> int:
        side, ships = position
        keys, number = self.tables.keys, self.tables.number
        key = self.tables.pirates_key if side else 0
        for ship in ships:
            key ^= keys[ship.side, ship.kind, ship.at_sea][number[ship.square]]
        return key

    def move_of(self, order: Order) -> Move:
        return Move(self.tables.squares[order[1].square], self.tables.squares[order[2]])

    def can_hit(self, piece: Piece, square: int) -> bool:
        on_the_way = piece.shots[piece.square].get(square)
        if on_the_way is None or not (piece.at_sea or square == piece.start):
            return False
        return not on_the_way or not any(map(self.on.__getitem__, on_the_way))

    def treasure_in_range(self) -> bool:
        square = self.treasure.square
        for pirate in self.fleets[Side.PIRATES]:
            if square in pirate.shots[pirate.square] and self.can_hit(pirate, square):
                return True
        return False

    def shots(self) -> list[Order]:
        """Return the shots of the side to move, best first."""
        orders: list[Order] = []
        enemies = self.fleets[1 - self.side]
        for piece in self.fleets[self.side]:
            in_range = piece.shots[piece.square]
            for enemy in enemies:
                to = enemy.square
                if to in in_range and self.can_hit(piece, to):
                    square_values = self._square_values(self.treasure.square)
                    own = square_values[piece.role]
                    change = own[to] - own[piece.square] - square_values[enemy.role][to]
                    mooring = self._harbour * (enemy.at_sea - piece.at_sea)
                    orders.append(((-change if self.side else change) + mooring, piece, to))
        if len(orders) > 1:
            orders.sort(key=BY_GAIN, reverse=True)
        return orders

    def sailings(self) -> list[Order]:
        """Return the non-firing moves of the side to move, best first."""
        orders: list[Order] = []
        on, square_values = self.on, self._square_values(self.treasure.square)
        sign = -1 if self.side else 1
        for piece in self.fleets[self.side]:
            steps_from, bonus = piece.steps_from[piece.square], 0
            if not piece.at_sea:
                steps_from, bonus = (
                    tuple(to for to in steps_from if to == piece.start),
                    self._harbour,
                )
            if piece is self.treasure:  # every other ship's value depends on this one's square
                worth_on = self._worth_with_treasure_on
                bonus -= worth_on(piece.square)
                orders += [(worth_on(to) + bonus, piece, to) for to in steps_from if not on[to]]
            else:
                worth = square_values[piece.role]
                bonus -= sign * worth[piece.square]
                orders += [(sign * worth[to] + bonus, piece, to) for to in steps_from if not on[to]]
        orders.sort(key=BY_GAIN, reverse=True)
        return orders

    def make_move(self, order: Order) -> UndoInfo:
        gain, piece, to = order
        origin, victim = piece.square, self.on[to]
        undo = (origin, victim, piece.at_sea, self.key, self.score, self.idle, self.nearest)
        left = (piece.keys if piece.at_sea else piece.harbour_keys)[origin]
        self.key ^= left ^ piece.keys[to] ^ self.tables.pirates_key
        self.score = -self.score - gain
        self.side = 1 - self.side
        self.on[origin], self.on[to] = None, piece
        piece.square, piece.at_sea = to, True
        self.idle += 1
        if victim:
            self.fleets[self.side].remove(victim)
            self.key ^= (victim.keys if victim.at_sea else victim.harbour_keys)[to]
            self.idle = 0
        elif piece is self.treasure and self.tables.to_port[to] < self.nearest:
            self.nearest, self.idle = self.tables.to_port[to], 0
        return undo

    def unmake_move(self, piece: Piece, undo: UndoInfo) -> None:
        origin, victim, piece.at_sea, self.key, self.score, self.idle, self.nearest = undo
        self.on[piece.square], self.on[origin] = victim, piece
        piece.square = origin
        if victim:
            self.fleets[self.side].append(victim)
        self.side = 1 - self.side

    def pass_turn(self, plies: int) -> None:
        """Pass the turn if `plies` is 1, or undo a pass if it is -1."""
        self.key ^= self.tables.pirates_key
        self.score = -self.score
        self.side = 1 - self.side
        self.idle += plies

    def _worth_with_treasure_on(self, square: int) -> int:
        square_values, worth = self._square_values(square), 0
        for fleet in self.fleets:
            for piece in fleet:
                worth += square_values[piece.role][piece.square]
        return worth
