"""What each level cares about, and how hard it looks."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    """The weights were tuned by self-play."""

    patience: float = 0.84  # what gold a turn later is worth, against gold now
    ship_share: float = 0.2  # a whole ship, as a share of the gold that is still to be fetched
    cargo_loss: float = 0.7  # of her cargo's worth, when she is dismasted
    caution: float = 0.16  # how much of the harm that enemies could do her she fears
    zeal: float = 0.73  # how much of a volley's worth she expects from a chase
    escort: float = 0.5  # how much of an enemy's threat to laden friends counts against that enemy
    greed: float = 1.3  # a coin drawn is one that no rival draws
    onward: float = 0.46  # how much the next voyage counts, in hurrying home from this one
    distraction: float = 0.7  # a laden enemy has other things to do than fight
    aim: float = 1.25  # how far she goes out of her way for a shot
    least_stake: float = 2.9  # so that ships are never worth nothing
    wounding: float = 1.07  # masts that fall, against the same share of dismasting her
    salvage: float = 0.7  # of the coins that sinking a ship would win
    foresight: int = 3  # dice
    whim: float = 0.004  # gold by which its judgement of a square may be off
    lookout: bool = True  # works out the enemy's dice and lines of fire, square by square
    reckons: bool = True  # allows for the coins that nearer ships will have taken
    drafts: int = 300  # fleets that are compared when building one


# Dice decide much, so the levels must be far apart for the better one to win two games in three.
_NORMAL = Doctrine(
    patience=0.94, zeal=0.5, aim=0.6, onward=0.15, foresight=0, whim=1.0, lookout=False,
    reckons=False, drafts=40,
)  # fmt: skip
DOCTRINES = {
    "easy": _NORMAL._replace(
        patience=0.88, caution=0, zeal=0.2, escort=0, onward=0, aim=0.2, whim=3.3, drafts=2
    ),
    "normal": _NORMAL,
    "hard": Doctrine(),
}
TEMPERS = {
    "raider": {
        "zeal": 2,
        "ship_share": 0.03,
        "cargo_loss": 2,
        "salvage": 3,
        "escort": 0,
        "aim": 1.5,
    },
    "merchant": {"zeal": 0, "aim": 0.1, "caution": 3, "greed": 1.3},
    "hunter": {"zeal": 1.5, "ship_share": 3, "cargo_loss": 0.4, "aim": 1.5, "caution": 0.1},
}
