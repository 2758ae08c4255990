"""Loads the fitted weights, and defines how far each level sees and what each temper cares for."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec import Struct

from game.bots.naval.sea_tables import Floats
from game.bots.skirmish.features import FEATURES


class Weights(NamedTuple):
    """Holds what `tests/benchmarks/skirmish_fit.py` fits to games of self-play.

    A feature's weight is its sign times `exp(its row of the table @ the circumstances)`. So no
    circumstance can turn a danger into an asset.
    """

    signs: Floats
    table: Floats
    fleets: dict[str, dict[str, float]]  # by kind of game, and then by a ship's trait


class _WeightsFile(Struct, forbid_unknown_fields=True):
    assets: dict[str, list[float]]
    liabilities: dict[str, list[float]]
    fleets: dict[str, dict[str, float]]


def parse_weights(text: bytes) -> Weights:
    found = msgspec.toml.decode(text, type=_WeightsFile)
    rows = found.assets | found.liabilities
    signs = np.array([1.0 if name in found.assets else -1.0 for name in FEATURES])
    return Weights(signs, np.array([rows[name] for name in FEATURES]), found.fleets)


WEIGHTS = parse_weights((files(__package__) / "weights.toml").read_bytes())


class Style(NamedTuple):
    """Holds how far one bot sees, and what it cares for."""

    dice: int = 9  # how many of a move's dice it plans together
    sees_far: bool = True  # weighs more than the worst that next turn's fire could do
    nodes: int = 0  # how many decisions it may play out in a turn, to see the replies
    drafts: int = 150  # how many fleets it compares
    gunnery: float = 0.0  # in a mission, how much more it makes of who will fire first
    # A temper multiplies these.
    greed: float = 1.0  # for the gold on the islands
    caution: float = 1.0  # about its own ships
    plunder: float = 1.0  # for the enemy's cargo
    ferocity: float = 1.0  # against the enemy's ships
    daring: float = 1.0  # in a mission, above 1 it likes to ram, and below 1 it would rather not
    distance: float = 2.0  # in a mission, the miles from which it likes to fight
    # These are switched off to measure what fighting and trading are worth under some rules.
    fights: bool = True  # fires, rams and boards
    explores: bool = True  # docks at wild islands


LEVEL_STYLES = {
    "easy": Style(dice=1, sees_far=False, drafts=2),
    "normal": Style(),
    "hard": Style(nodes=700, drafts=1500, gunnery=3),
}
TEMPERS = {
    "raider": {"plunder": 1.5, "greed": 0.8, "daring": 2, "distance": 0.5},
    "merchant": {"greed": 1.3, "caution": 1.3, "ferocity": 0.8, "daring": 0, "distance": 2},
    "hunter": {"ferocity": 1.5, "caution": 0.85, "daring": 0.5},
}


def _rows(names: str) -> list[int]:
    return [FEATURES.index(name) for name in names.split()]


DANGERS = _rows("""
    cargo_dismasted cargo_under_fire cargo_hunted cargo_cut_off share_contested bounty_dismasted
    masts_under_fire ships_dismasted guns_under_fire masts_under_later_fire outgunned
""")
ISLANDS = _rows("share share_soon share_contested nearest_gold next_load carrying")
_CARGO = _rows("cargo_dismasted cargo_under_fire cargo_hunted cargo_cut_off wreck_near_enemy")
_FLEET = _rows("ships masts guns mobile_guns masts_under_fire masts_under_later_fire outgunned")
_FAR = _rows("""
    cargo_hunted cargo_cut_off cargo_unescorted share_contested masts_under_fire guns_under_fire
    masts_under_later_fire outgunned support hidden
""")
_ATTACK = _rows("closing support knockout")


@cache
def factors(style: Style) -> Floats:
    """Return what the style multiplies each feature by, on its own side and on a rival's."""
    found = np.ones((len(FEATURES), 2))
    ours, theirs = found.T
    ours[ISLANDS] *= style.greed * style.explores
    ours[DANGERS] *= style.caution
    ours[_ATTACK] *= style.ferocity * style.fights
    theirs[_CARGO] *= style.plunder
    theirs[_FLEET] *= style.ferocity
    theirs[DANGERS] *= style.fights
    ours[_FAR] *= style.fights  # a bot that cannot fight gains nothing by keeping its distance
    found[_FAR] *= style.sees_far
    return found
