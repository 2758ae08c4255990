"""Loads and checks `numbers.toml`, which explains each number."""

from enum import StrEnum
from importlib.resources import files
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.rules.battle.orders import Shot

Positive = Annotated[int, Meta(ge=1, le=10**6)]
Count = Annotated[int, Meta(ge=0, le=10**6)]

MAN = GUN = 100  # points


class Kind(StrEnum):
    SLOOP = "sloop"
    SCHOONER = "schooner"
    BRIGANTINE = "brigantine"
    FLUYT = "fluyt"
    FRIGATE = "frigate"
    GALLEON = "galleon"
    MAN_OF_WAR = "man-of-war"


class Rig(StrEnum):
    FORE_AND_AFT = "fore-and-aft"
    MIXED = "mixed"
    SQUARE = "square"


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Design(_Table, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """Holds the numbers of a ship when she is sound and fully manned."""

    kind: Kind
    rig: Rig
    masts: Positive
    length: Positive
    beam: Positive
    speed: Positive  # under full sail, on her best point of sailing
    turn: Positive  # under battle sail
    gather: Positive
    hull: Positive
    sails: Positive
    crew: Positive
    guns: Annotated[int, Meta(ge=0, le=100)]  # on each side
    reload: Positive
    deep: bool = False  # reefs harm her
    bounty: Count = 0  # gold for the ship that beats her
    # Skills and fittings change these, which are percentages of the usual.
    reach: Annotated[int, Meta(ge=1, le=1000)] = 100
    spread: Count = 100
    power: Count = 100  # the harm that her shot does
    melee: Positive = 100  # her crew's worth, hand to hand
    ram: Count = 100  # the harm that she does in a collision
    nerve: Count = 14  # she may strike once her `condition` is no more than this


class Sailing(_Table, frozen=True):
    battle_speed: Positive
    full_turn: Positive
    full_tearing: Positive
    trim: Positive
    bare_speed: Positive
    bare_turn: Positive
    still_turn: Positive
    helm_drag: Count
    rudder: Positive
    carry: Positive
    weed_speed: Positive
    reef_speed: Positive
    reef_harm: Count


class WindShifts(_Table, frozen=True):
    every: Positive
    shifts: tuple[int, ...]
    veer: Positive


class Collisions(_Table, frozen=True):
    least_speed: Count
    ram: Count
    bow: Count
    ground: Count
    glance: Count
    shaken: Count


class Gunnery(_Table, frozen=True):
    ripple: Count
    scatter: Annotated[tuple[Positive, ...], Meta(min_length=3)]
    heeling: Count
    short_handed: Count
    lee_reach: Count
    spent: Positive
    rake_angle: Count
    bow_rake: Positive
    stern_rake: Positive
    double_shot: Positive
    assisted_train: Count
    margin: Count


class ShotNumbers(_Table, frozen=True):
    reach: Positive
    speed: Positive
    spread: Count  # the most that a ball strays to either side
    hull: Count
    sails: Count
    crew: Count
    guns: Count


class Melee(_Table, frozen=True):
    reach: Count
    exchanges: Positive
    first: Positive
    every: Positive
    window: Positive
    perfect: Count
    assisted: Count
    blow: Positive
    parry: Count
    yields: Count
    cut: Count
    respite: Count
    shove: Count


class Fog(_Table, frozen=True):
    sight: Count
    exposed: Count


class Forts(_Table, frozen=True):
    strength: Positive
    radius: Positive
    reach: Positive
    guns: Positive
    reload: Positive
    bounty: Count


class Salvage(_Table, frozen=True):
    first: Count
    every: Positive
    lasts: Positive
    reach: Positive
    repairs: Count
    double_shots: Count
    powder: Count
    gold: Count


class StormTimes(_Table, frozen=True):
    rises: Count
    closes: Positive
    sinks: Positive


class _Numbers(_Table, frozen=True):
    rigs: dict[Rig, Annotated[tuple[Positive, ...], Meta(min_length=7, max_length=7)]]
    sailing: Sailing
    wind: WindShifts
    collisions: Collisions
    gunnery: Gunnery
    shots: dict[Shot, ShotNumbers]
    boarding: Melee
    fog: Fog
    forts: Forts
    flotsam: Salvage
    storm: StormTimes
    designs: dict[Kind, Design]


_NUMBERS = msgspec.toml.decode((files(__package__) / "numbers.toml").read_bytes(), type=_Numbers)

RIGS = {rig: _NUMBERS.rigs[rig] for rig in Rig}
SHOTS = {shot: _NUMBERS.shots[shot] for shot in Shot}
DESIGNS = {kind: _NUMBERS.designs[kind] for kind in Kind}
SAILING = _NUMBERS.sailing
WIND = _NUMBERS.wind
COLLISIONS = _NUMBERS.collisions
GUNNERY = _NUMBERS.gunnery
BOARDING = _NUMBERS.boarding
FOG = _NUMBERS.fog
FORTS = _NUMBERS.forts
FLOTSAM = _NUMBERS.flotsam
STORM = _NUMBERS.storm
