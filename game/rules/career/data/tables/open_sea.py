"""Load passages.toml, variety.toml and helm.toml: what the arcade options add at sea."""

from typing import Literal

from game.rules.career.data.dice import Span
from game.rules.career.data.enums import Nation, Rig, Ware, Wind
from game.rules.career.data.tables import Share, Trait, _read, _Row

Quarry = Literal["convoy", "fleet", "rival"]
Month = Literal["lean", "usual", "rich"]


class Quirk(Trait, frozen=True):
    """Describes an enemy ship's trait, or her captain's temper."""

    merchants: int = 0
    warships: int = 0
    ransom: int = 0
    guns: int = 0
    crew: int = 0
    rot: int = 0
    chest: int = 0
    fever: bool = False


class Difficulty(Trait, frozen=True, kw_only=True):
    bribes: int
    hunted_at: int
    stormy_start: bool = False


class _Difficulties(_Row, frozen=True):
    dear_pardon: dict[str, int]
    fair_days: int
    levels: dict[str, Difficulty]


class _Prizes(_Row, frozen=True):
    crews: dict[Rig, int]
    pressed: int
    ransom: int
    haggle: int
    forgiven: int


class _Boarding(_Row, frozen=True):
    quarter_spoils: int
    grenade_powder: int
    grenade_spoils: int
    leading_xp: int
    grenades: Trait


class _Shares(_Row, frozen=True):
    lean_under: int
    rich_from: int
    lean_loyalty: int
    rich_times: int


class _Shores(_Row, frozen=True):
    each_level: int
    most: int


class _Variety(_Row, frozen=True):
    laden: Span
    hands: dict[int, Share]
    tempers: dict[str, Quirk]
    traits: dict[str, Quirk]
    prizes: _Prizes
    boarding: _Boarding
    shares: _Shares
    shores: _Shores
    wages: dict[Rig, int]
    classes: dict[Rig, Trait]
    reasons: dict[str, dict[str, dict[str, int]]]  # by option, and then by check
    difficulty: _Difficulties


class Convoy(_Row, frozen=True):
    name: str
    level: int
    nation: Nation
    ships: tuple[Rig, ...]
    cargo: Ware
    chest: Span
    escort: Rig | None = None

    def __post_init__(self) -> None:
        if len(self.ships) + bool(self.escort) not in (1, 2):
            raise ValueError("a convoy is one ship or two, counting its escort")


class _Convoys(_Row, frozen=True):
    outgrown: int
    rows: dict[str, Convoy]


class Fleet(_Row, frozen=True):
    name: str
    months: Span
    escort: Rig
    chest: Span


class Rival(_Row, frozen=True):
    ship: str  # the id of `name`, which is his ship's
    name: str
    level: int
    rig: Rig
    crew: int
    skill: int
    chest: Span
    trait: str


class HunterRank(_Row, frozen=True):
    rig: Rig
    skill: int
    chest: int
    temper: str = ""


class _HunterCaptain(_Row, frozen=True):
    name: str
    nation: Nation


class _Hunter(_Row, frozen=True):
    reach: Span
    rests_every: int
    cruise: int
    refit: int
    lost_scent: int
    returns: int
    ranks: tuple[HunterRank, ...]
    captains: dict[str, _HunterCaptain]


class _Passages(_Row, frozen=True):
    most: int
    pace: int
    reach: Span
    notice: int
    rest: int
    laden: int
    rumour: dict[Quarry, int]
    cask: int
    escorted: Trait
    convoys: _Convoys
    fleets: dict[str, Fleet]
    rivals: dict[str, Rival]
    hunter: _Hunter


class _Helm(_Row, frozen=True):
    hull: int
    sails: int
    crew: int
    more_guns: int
    most_guns: int
    broadsides: int
    power: int
    enemy_power: int
    ram: int
    speed: int
    turn: int
    merchant_speed: Span
    warship_speed: Span
    trim: Span
    hove_to: int
    nerve: Span
    gap: int
    drawn_off: int
    escape: int
    nightfall: int
    lull: int
    winds: dict[Wind, int]


HELM = _read("helm", _Helm)
VARIETY = _read("variety", _Variety)
PASSAGES = _read("passages", _Passages)
CONVOYS, FLEETS, RIVALS = PASSAGES.convoys.rows, PASSAGES.fleets, PASSAGES.rivals
HUNTER = PASSAGES.hunter
# The names of convoys, fleets, hunters and rivals' ships, by the id that states and events hold.
NAMES_AT_SEA = (
    {key: row.name for key, row in CONVOYS.items()}
    | {key: row.name for key, row in FLEETS.items()}
    | {key: row.name for key, row in HUNTER.captains.items()}
    | {row.ship: row.name for row in RIVALS.values()}
)
