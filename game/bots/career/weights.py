"""Defines the weights and switches of each level."""

from typing import Literal, NamedTuple

from game.rules.battle.state import Level
from game.rules.career.captain import crew
from game.rules.career.data.enums import Rig, Skill
from game.rules.career.data.tables import SHIPS
from game.rules.career.model.state import State

_SEA, _SWORD = Skill.SEAMANSHIP, Skill.SWORDSMANSHIP
FIGHTING_SKILLS = (
    _SWORD, _SEA, _SEA, _SWORD, _SWORD, _SEA, _SWORD, _SEA, _SWORD,
    *[Skill.TACTICS, Skill.HAGGLE] * 5, *[Skill.NAVIGATION] * 5,
)  # fmt: skip
EVEN_SKILLS = (_SEA, *list(Skill) * 5)


class Weights(NamedTuple):
    skills: tuple[Skill, ...] = FIGHTING_SKILLS  # in the order they are bought
    ship: Rig = Rig.BRIGANTINE  # the class of ship that the bot works up to
    tactic: Literal["mixed", "board", "sails", "hull", "crew"] = "mixed"
    steering: Level = "normal"  # how well it handles a ship at the helm
    caution: float = 0.006  # the chance of ruin accepted in one round
    random_percent: int = 0  # percent of choices in a sea fight that are made at random
    merchants: bool = True  # whether it still lives by prizes once it has its ship
    treasure: bool = True
    towns: bool = True
    scouts: bool = True  # if true it raids only towns known to be weak; if false, only unknown ones
    haven: bool = True
    stash: bool = True
    jobs: bool = True
    passages: bool = True  # whether it goes out of its way for convoys and rivals
    contracts: bool = True
    retires_at: int = 92  # the percent chance of a pardon that it settles for

    @property
    def buys(self) -> Rig:
        """Return the class to buy: the wanted one, or a Brigantine if that must be captured."""
        return self.ship if SHIPS[self.ship].price else Rig.BRIGANTINE

    def established(self, state: State) -> bool:
        """Return whether the captain has the wanted ship, upgraded."""
        return state.ship.rig is self.ship and state.ship.upgraded

    def lives_by_prizes(self, state: State) -> bool:
        return state.nassau_open and (self.merchants or not self.established(state))


LEVEL_WEIGHTS = {
    "easy": Weights(
        skills=EVEN_SKILLS,
        ship=Rig.SCHOONER,
        steering="easy",
        caution=0.05,
        random_percent=15,
        treasure=False,
        towns=False,
        haven=False,
        stash=False,
        jobs=False,
        passages=False,
    ),
    "normal": Weights(
        caution=0.03, random_percent=3, treasure=False, towns=False, haven=False, jobs=False
    ),
    "hard": Weights(),
}


def gold_reserve(state: State) -> int:
    """Return the gold to keep aboard, which is two paydays' wages."""
    return 2 * (crew.wages(state) + crew.wages(state, haven=True))
