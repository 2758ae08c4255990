"""Turns clicks on squares into actions. What is allowed comes from the rules' own queries."""

from msgspec.structs import replace

from game.core.grid import Square
from game.rules.raid import foresight, formation, play, refusals
from game.rules.raid.actions import Move, Place
from game.rules.raid.ships import Ship
from game.rules.raid.state import Phase, State


class Helm:
    """For one side, in one position. While forming up it holds a draft that nobody else sees."""

    def __init__(self, state: State, selected: Square | None = None) -> None:
        self.state = state
        self.forming = state.phase is Phase.FORMATION
        self.draft = formation.suggested_formation(state) if self.forming else []
        self._earlier_drafts: list[list[Place]] = []
        self._moves = [action for action in play.legal(state) if isinstance(action, Move)]
        self.selected: Ship | None = None
        self._clicked = False  # the player chose her, and so a second click lets her go
        self.courses: dict[Square, list[Ship]] = {}  # her moves, and who could fire on her after
        if selected and (ship := self.ship_on(selected)) and ship.side is state.side:
            self.select(ship)
        elif len(ready := self.ready) == 1 and not self.forming:
            self.select(ready[0])

    @property
    def drafted(self) -> list[Ship]:
        side, start = self.state.side, self.state.waters.starts.get(self.state.side)
        return [Ship.launch(side, p.kind, p.square, at_sea=p.square == start) for p in self.draft]

    @property
    def ready(self) -> list[Ship]:
        """The ships that have a move."""
        origins = {move.origin for move in self._moves}
        return [ship for ship in self.state.ships if ship.square in origins]

    def ship_on(self, square: Square) -> Ship | None:
        return self.state.ship_on(square) or next(
            (s for s in self.drafted if s.square == square), None
        )

    def select(self, ship: Ship | None) -> None:
        if self.forming and ship not in self.drafted:
            ship = None
        self.selected, self.courses, self._clicked = ship, {}, False
        if ship and self.forming:
            # The start must not be left empty, so the lead ship can only change places.
            berths = (
                [p.square for p in self.draft] if ship.at_sea else formation.free_berths(self.state)
            )
            self.courses = {to: [] for to in berths if to != ship.square}
        elif ship:
            mine = (move for move in self._moves if move.origin == ship.square)
            self.courses = {move.to: foresight.would_face(self.state, move) for move in mine}

    def click(self, square: Square) -> Move | str:
        """The move that it completes, or else what to tell the player, if anything."""
        ship, chosen = self.ship_on(square), self.selected
        if chosen and square in self.courses:
            if not self.forming:
                return Move(chosen.square, square)
            self._redraft(chosen, square)
            return ""
        if ship and ship.side is self.state.side:
            again = ship == chosen and self._clicked and self.ready != [ship]
            self.select(None if again else ship)
            self._clicked = True
            return "" if self.forming else refusals.why_idle(self.state, ship)
        if chosen and self.forming and chosen.at_sea:
            return "One ship must lead from the start square. Swap her with another."
        if chosen and self.forming:
            return "Ships form up on the start square and the sea squares that touch it."
        if chosen:
            return refusals.why_not(self.state, Move(chosen.square, square))
        if ship:
            return f"That is the enemy's {ship.kind.label}. Click one of your own ships first."
        return "Click one of your ships first."

    def undo_draft(self) -> bool:
        if not self._earlier_drafts:
            return False
        self.draft = self._earlier_drafts.pop()
        self.select(None)
        return True

    def _redraft(self, ship: Ship, to: Square) -> None:
        """Moves her, or has two change places. The lead comes first, as the rules want it."""
        swap, start = {ship.square: to, to: ship.square}, self.state.waters.starts[self.state.side]
        moved = (
            replace(place, square=swap.get(place.square, place.square)) for place in self.draft
        )
        self._earlier_drafts.append(self.draft)
        self.draft = sorted(moved, key=lambda place: place.square != start)
        self.select(None)
