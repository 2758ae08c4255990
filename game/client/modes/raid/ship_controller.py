"""Turns clicks on squares into moves. What is allowed comes from the rules' own queries."""

from typing import NamedTuple

from msgspec.structs import replace

from game.client.play.ship_controller import BaseShipController, Refusal, Select
from game.core.grid import Square
from game.rules.raid import formation, lookahead, play, refusals
from game.rules.raid.actions import Move, Place
from game.rules.raid.ships import Ship
from game.rules.raid.state import Phase, State


class Redraft(NamedTuple):
    """Moves the selected ship within the draft formation, swapping her with any ship there."""

    to: Square


class RaidShipController(BaseShipController[Ship, Move | Redraft]):
    """Serves one side in one position. While forming up, it holds a draft that nobody else sees."""

    def __init__(self, state: State, selected: Square | None = None) -> None:
        super().__init__()
        self.state = state
        self.forming = state.phase is Phase.FORMATION
        self.draft = formation.suggested_formation(state) if self.forming else []
        self.courses: dict[Square, list[Ship]] = {}  # by destination, who could then fire on her
        self._earlier_drafts: list[list[Place]] = []
        self._moves = [action for action in play.legal(state) if isinstance(action, Move)]
        self._clicked = False  # the player selected her, and so a second click deselects her
        origins = {move.origin for move in self._moves}
        self.ready = self.drafted or [ship for ship in state.ships if ship.square in origins]
        if selected and (ship := self.ship_on(selected)) and ship.side is state.side:
            self.choose(ship)
        elif len(self.ready) == 1 and not self.forming:
            self.choose(self.ready[0])

    @property
    def drafted(self) -> list[Ship]:
        side, start = self.state.side, self.state.waters.starts.get(self.state.side)
        return [Ship.launch(side, p.kind, p.square, at_sea=p.square == start) for p in self.draft]

    @property
    def ships(self) -> list[Ship]:
        return [*self.state.ships, *self.drafted]

    @property
    def selected(self) -> Ship | None:
        return None if self._chosen is None else self.ships[self._chosen]

    def id_of(self, ship: Ship) -> int:
        return self.ships.index(ship)

    def ship_on(self, square: Square) -> Ship | None:
        return next((ship for ship in self.ships if ship.square == square), None)

    def choose(self, ship: Ship | None) -> None:
        if self.forming and ship not in self.drafted:
            ship = None
        super().choose(ship)
        self.courses, self._clicked = {}, False
        if ship and self.forming:
            # The start must not be left empty, so the lead ship can only change places.
            berths = (
                [p.square for p in self.draft] if ship.at_sea else formation.free_berths(self.state)
            )
            self.courses = {to: [] for to in berths if to != ship.square}
        elif ship:
            mine = (move for move in self._moves if move.origin == ship.square)
            self.courses = {move.to: lookahead.threats_after(self.state, move) for move in mine}

    def intent_at(self, square: Square) -> Move | Redraft | Select | Refusal:
        ship, selected = self.ship_on(square), self.selected
        if selected and square in self.courses:
            return Redraft(square) if self.forming else Move(selected.square, square)
        if ship and ship.side is self.state.side:
            return self.intent_to_select(ship)
        if selected and self.forming and selected.at_sea:
            return Refusal("One ship must lead from the start square. Swap her with another.")
        if selected and self.forming:
            return Refusal("Ships form up on the start square and the sea squares that touch it.")
        if selected:
            return Refusal(refusals.why_not(self.state, Move(selected.square, square)))
        if ship:
            return Refusal(
                f"That is the enemy's {ship.kind.label}. Click one of your own ships first."
            )
        return Refusal("Click one of your ships first.")

    def start(self, intent: Move | Redraft | Select | Refusal) -> Move | Refusal | None:
        """Act on an intent, and return the move to play or the reason that there is none."""
        if isinstance(intent, Move | Refusal):
            return intent
        if isinstance(intent, Redraft):
            self._redraft(intent.to)
            return None
        ship = self.ships[intent.ship]
        again = ship == self.selected and self._clicked and self.ready != [ship]
        self.choose(None if again else ship)
        self._clicked = True
        reason = "" if self.forming else refusals.why_idle(self.state, ship)
        return Refusal(reason) if reason else None

    def undo_draft(self) -> bool:
        """Take back the last change to the draft, and return whether there was one."""
        if not self._earlier_drafts:
            return False
        self._set_draft(self._earlier_drafts.pop())
        return True

    def _redraft(self, to: Square) -> None:
        assert self.selected
        origin, start = self.selected.square, self.state.waters.starts[self.state.side]
        swap = {origin: to, to: origin}
        moved = (
            replace(place, square=swap.get(place.square, place.square)) for place in self.draft
        )
        self._earlier_drafts.append(self.draft)
        self._set_draft(sorted(moved, key=lambda place: place.square != start))  # the lead first

    def _set_draft(self, draft: list[Place]) -> None:
        self.draft = draft
        self.ready, self.dragged = self.drafted, None
        self.choose(None)
