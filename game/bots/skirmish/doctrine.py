"""What each level cares about, and how hard it looks."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    patience: float = 0.86  # what gold a turn later is worth, against gold now
    ship_share: float = 0.13  # a whole ship, as a share of the gold that is still to be fetched
    cargo_loss: float = 0.78  # of her cargo's worth, when she is dismasted
    caution: float = 0.3  # how much of the harm that enemies could do her she fears
    zeal: float = 0.9  # how much of a volley's worth she expects from a chase
    escort: float = 0.5  # how much of an enemy's threat to laden friends counts against that enemy
    greed: float = 1.55  # a coin drawn is one that no rival draws
    onward: float = 0.7  # how much the next voyage counts, in hurrying home from this one
    distraction: float = 0.7  # a laden enemy has other things to do than fight
    aim: float = 1.0  # how far she goes out of her way for a shot
    least_stake: float = 4.0  # so that ships are never worth nothing
    cargo_stake: float = 0.5  # how much gold afloat counts as still to be fetched
    wounding: float = 0.7  # masts that fall, against the same share of dismasting her
    last_masts: float = 1.2  # the power by which each further mast counts for more
    broadside: float = 0.15  # what each gun adds to a ship's worth
    salvage: float = 1.0  # of the coins that sinking a ship would win
    victory: float = 40.0
    forestalled: float = 0.7  # how surely a rival who is a turn nearer takes the coins
    foresight: int = 2  # dice
    whim: float = 0.004  # gold by which its judgement of a square may be off
    lookout: bool = False  # works out the enemy's dice and lines of fire, square by square
    drafts: int = 40  # fleets that are compared when building one


DOCTRINES = {
    "easy": Doctrine(caution=0, zeal=0.3, escort=0, foresight=0, whim=0.5, drafts=2),
    "normal": Doctrine(),
    "hard": Doctrine(
        patience=0.84, ship_share=0.2, cargo_loss=0.7, caution=0.16, zeal=0.73, greed=1.3,
        onward=0.46, aim=1.25, least_stake=2.9, wounding=1.07, salvage=0.7, foresight=3,
        lookout=True, drafts=300,
    ),
}  # fmt: skip
TEMPERS = {
    "raider": {"cargo_loss": 1.25, "zeal": 1.5, "caution": 0.3, "greed": 0.8},
    "merchant": {"zeal": 0.2, "caution": 2, "greed": 1.3, "ship_share": 0.7},
    "hunter": {"ship_share": 2.4, "zeal": 1.3, "caution": 0.4, "escort": 1.5},
}
