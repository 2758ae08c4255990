"""Defines the state of Broadside, which is also the type of its views."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.board import Board
from game.missions.progress import Progress
from game.rules.battle.orders import Order
from game.rules.battle.state import Battle, Ship
from game.rules.duel.arena import Arena
from game.rules.duel.options import Options
from game.rules.duel.tables import GAUNTLET, REFITS


class Refit(Struct, frozen=True):
    """Chooses one of the refits on offer, as in `refit long-guns`."""

    id: str  # its key in `REFITS`

    def __str__(self) -> str:
        return f"refit {self.id}"


Action = Order | Refit


class Gauntlet(Struct, frozen=True, gc=False):
    wave: Annotated[int, Meta(ge=1, le=10_000)]
    refits: tuple[tuple[str, ...], ...]  # by seat, those taken so far
    offers: tuple[tuple[str, ...], ...] = ()  # by seat, between waves
    bonus: int = 0  # gold for the waves beaten

    @property
    def has_flagship(self) -> bool:
        """Return whether this wave's first enemy is a flagship."""
        return self.wave % GAUNTLET.flagship_every == 0


class State(Struct, frozen=True, gc=False):
    arena: Arena
    battle: Battle
    seat: int | None  # to act; None once the game is over
    orders: tuple[Order, ...] = ()  # given for the next beat, by the seats before that one
    gauntlet: Gauntlet | None = None
    mission: Progress | None = None

    @property
    def board(self) -> Board:
        return self.arena.board

    @property
    def options(self) -> Options:
        return self.arena.options

    @property
    def ships(self) -> tuple[Ship, ...]:
        """Return the seats' ships in order, and then any that the rules steer."""
        return self.battle.ships

    @property
    def sailing(self) -> list[int]:
        """List the seats that are still in the fight."""
        return [ship.id for ship in self.battle.ships[: self.options.players] if not ship.fate]

    @property
    def refitting(self) -> bool:
        return bool(self.gauntlet and self.gauntlet.offers)

    def score(self, seat: int) -> int:
        """Return the gold that the seat's side has won."""
        team = self.ships[seat].team
        bonus = self.gauntlet.bonus if self.gauntlet else 0
        return bonus + sum(ship.gold for ship in self.ships if ship.team == team)

    def faults(self) -> list[str]:
        """Return a message for each inconsistency, to check a state that was read from a file."""
        players, run = self.options.players, self.gauntlet
        if faults := self.battle.faults():
            return faults
        acting = list(range(players)) if self.refitting else self.sailing
        ahead = 0 if self.refitting or self.seat not in acting else acting.index(self.seat)
        checks = {
            "a seat has no ship": len(self.ships) < players,
            "the seat to act is out of the fight": self.seat not in (None, *acting),
            "the orders do not fit the seat to act": len(self.orders) != ahead,
            "the Gauntlet does not fit the options": (run is not None) != self.arena.is_gauntlet,
            "the refits do not fit the seats": run is not None
            and (
                len(run.refits) != players
                or len(run.offers) not in (0, players)
                or (self.refitting and not all(run.refits[: self.seat or 0]))
            ),
            "a refit is unknown": run is not None
            and not (all(run.offers) and set(sum(run.offers + run.refits, ())) <= set(REFITS)),
        }
        return [fault for fault, found in checks.items() if found]
