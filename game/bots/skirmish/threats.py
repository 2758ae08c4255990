"""Forecasts the fire that each ship will draw next turn, and how near the others are to it."""

from typing import NamedTuple

import numpy as np

from game.bots.naval.sea_tables import Floats, Indexes
from game.bots.skirmish.position import Position

_LATER_APPEAL = 0.4  # a target that acts first may be gone by the time that the guns are ready
_SILENCED = 0.7  # the share of its fire that a ship loses, for all its masts forecast to fall
_TINY = 1e-12


class Threats(NamedTuple):
    """Holds numbers by ship and variation."""

    hits_first: Floats  # the hits that it can expect before it acts again
    hits_later: Floats  # those from ships that act after it
    enemy_guns: Floats  # their hits in a volley, counted by how near they are
    friendly_guns: Floats
    nearest_enemy: Floats  # from 1 when beside it, to 0
    nearest_friend: Floats
    prey: Floats  # the appeal of the enemy that it would most like to close with


def threats(
    position: Position, squares: Indexes, masts: Floats, guns: Floats, armed: Floats, appeal: Floats
) -> Threats:
    """Forecast the fire, with the mover on each of `squares`.

    By ship and variation, `guns` is its hits in a volley, `armed` is the share of its present guns
    that it can fire next turn, and `appeal` is how much an enemy would like to hit it there.
    """
    traits, sails = position.traits, masts > 0
    hostile = (position.sides[:, None] != position.sides).astype(float)
    friendly = 1 - hostile - np.eye(len(hostile))
    first = (traits.wait < traits.wait.T) * hostile
    hits, near = _pairs(position, squares)
    hits *= armed[:, None]
    # A ship fires on one target. Sharing its fire by a 4-norm favours the best, and never lets
    # a second target make the first one's side better off.
    liking = hits * (first + _LATER_APPEAL * (hostile - first))[..., None]
    liking *= appeal
    cubed = liking * liking * liking
    hits *= cubed
    hits *= ((np.einsum("stv,stv->sv", cubed, liking) + _TINY) ** -0.75)[:, None]
    opening = np.einsum("st,stv->tv", first, hits) * traits.exposure
    hits *= (1 - _SILENCED * np.minimum(opening / (masts + 0.5), 1))[:, None]
    near *= sails[:, None]
    gunned, to_enemies = near * guns[:, None], near * hostile[..., None]
    return Threats(
        np.einsum("st,stv->tv", first, hits) * traits.exposure,
        np.einsum("st,stv->tv", hostile - first, hits) * traits.exposure,
        np.einsum("st,stv->tv", hostile, gunned),
        np.einsum("st,stv->tv", friendly, gunned),
        to_enemies.max(axis=0),
        (near * friendly[..., None]).max(axis=0),
        (to_enemies * appeal).max(axis=1),
    )


def _pairs(position: Position, squares: Indexes) -> tuple[Floats, Floats]:
    """Return the hits and the nearness of each shooter on each target, in each variation.

    Only the mover's row and column vary, so the rest is looked up once.
    """
    mover, count, traits = position.mover, len(position.squares), position.traits
    fire, lying = position.chart.fire, position.squares
    shooters = np.array([profile.shooters for profile in position.profiles]).T[..., None]

    # The first columns are the other ships as targets, and the rest are the mover.
    targets = np.concatenate([lying, squares])
    east, north = fire.offsets(lying[:, None], targets)
    short, long = fire.chances(shooters, targets, east, north)
    gaps = np.sqrt(east * east + north * north)
    incoming = np.array(
        [short * traits.short_hits + long * traits.long_hits, _nearness(gaps, traits.reach)]
    )

    short, long = fire.chances(
        shooters[:, mover, None], lying[:, None], -east[:, count:], -north[:, count:]
    )
    both = incoming[:, :, :count, None].repeat(len(squares), axis=3)
    both[:, :, mover] = incoming[:, :, count:]
    both[0, mover] = short * traits.short_hits[mover] + long * traits.long_hits[mover]
    both[1, mover] = _nearness(gaps[:, count:], traits.reach[mover])
    return both[0], both[1]


def _nearness(gaps: Floats, reach: Floats) -> Floats:
    turns = gaps / reach
    return 1 / (1 + turns * turns)
