"""What one captain does otherwise than another."""

from typing import Literal, NamedTuple

from game.rules.career.terms import Rig, Skill

_SEA, _SWORD = Skill.SEAMANSHIP, Skill.SWORDSMANSHIP
SEA_DOG = (
    _SWORD, _SEA, _SEA, _SWORD, _SWORD, _SEA, _SWORD, _SEA, _SWORD, *[Skill.HAGGLE] * 5,
    *[Skill.TACTICS] * 5, *[Skill.NAVIGATION] * 5,
)  # fmt: skip
DABBLER = (_SEA, *list(Skill) * 5)


class Doctrine(NamedTuple):
    skills: tuple[Skill, ...] = SEA_DOG  # in the order they are bought
    ship: Rig = Rig.BRIGANTINE  # the class he works up to
    tactic: Literal["mixed", "board", "sails", "hull", "crew"] = "mixed"
    caution: float = 0.012  # the chance of ruin that he will run in one round
    whims: int = 0  # percent of his choices in a fight that are made at random
    merchants: bool = True  # whether he goes on hunting them once he has his ship
    treasure: bool = True
    towns: bool = True
    scouts: bool = True  # he raids only where he knows what to expect
    haven: bool = True
    stash: bool = True
    jobs: bool = True
    retires_at: int = 95  # the chance of a pardon that he settles for
    retires_by: int = 365  # the day on which he settles for any


LEVELS = {
    "easy": Doctrine(
        skills=DABBLER, ship=Rig.SCHOONER, caution=0.05, whims=12, treasure=False, towns=False,
        haven=False, stash=False, jobs=False,
    ),
    "normal": Doctrine(caution=0.03, whims=3, towns=False, haven=False, jobs=False),
    "hard": Doctrine(),
}  # fmt: skip
