"""What one captain does otherwise than another."""

from typing import Literal, NamedTuple

from game.rules.career.state import State
from game.rules.career.tables import SHIPS
from game.rules.career.terms import Rig, Skill

_SEA, _SWORD = Skill.SEAMANSHIP, Skill.SWORDSMANSHIP
SEA_DOG = (
    _SWORD, _SEA, _SEA, _SWORD, _SWORD, _SEA, _SWORD, _SEA, _SWORD,
    *[Skill.TACTICS, Skill.HAGGLE] * 5, *[Skill.NAVIGATION] * 5,
)  # fmt: skip
DABBLER = (_SEA, *list(Skill) * 5)


class Doctrine(NamedTuple):
    skills: tuple[Skill, ...] = SEA_DOG  # in the order they are bought
    ship: Rig = Rig.BRIGANTINE  # the class he works up to
    tactic: Literal["mixed", "board", "sails", "hull", "crew"] = "mixed"
    caution: float = 0.006  # the chance of ruin that he will run in one round
    whims: int = 0  # percent of his choices in a sea fight that are made at random
    merchants: bool = True  # whether he still lives by prizes once he has his ship
    treasure: bool = True
    towns: bool = True
    scouts: bool = True  # he raids only towns that he knows to be weak, or else only unknown ones
    haven: bool = True
    stash: bool = True
    jobs: bool = True
    retires_at: int = 92  # the chance of a pardon that he settles for

    @property
    def buys(self) -> Rig:
        """A class that cannot be bought is taken with a Brigantine."""
        return self.ship if SHIPS[self.ship].price else Rig.BRIGANTINE

    def established(self, state: State) -> bool:
        """He has the ship he wants, and she is armed."""
        return state.ship.rig is self.ship and state.ship.upgraded

    def lives_by_prizes(self, state: State) -> bool:
        return state.nassau_open and (self.merchants or not self.established(state))


LEVELS = {
    "easy": Doctrine(
        skills=DABBLER, ship=Rig.SCHOONER, caution=0.05, whims=15, treasure=False, towns=False,
        haven=False, stash=False, jobs=False,
    ),
    "normal": Doctrine(caution=0.03, whims=3, treasure=False, towns=False, haven=False, jobs=False),
    "hard": Doctrine(),
}  # fmt: skip
