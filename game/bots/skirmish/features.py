"""Measures what decides a game, for each side and in every variation of a position.

`weights.toml` has a row for each feature and a column for each circumstance.
"""

from typing import NamedTuple

import numpy as np

from game.bots.naval.sea_tables import Floats, Indexes
from game.bots.skirmish.position import Position
from game.bots.skirmish.race import PATIENCE, race
from game.bots.skirmish.threats import threats


class ShipFeatures(NamedTuple):
    """Holds what is added up over a side's ships. Those down to `wreck_under_fire` are in gold."""

    banked: Floats
    cargo: Floats  # aboard ships that can sail
    cargo_far: Floats  # by the turns to home
    cargo_adrift: Floats
    cargo_dismasted: Floats  # by the chance of that before the ship acts again
    cargo_under_fire: Floats
    cargo_hunted: Floats  # by the enemy guns that are near
    cargo_cut_off: Floats  # by those that are nearer its home than it is
    cargo_unescorted: Floats
    share: Floats  # see `race.Race`
    share_soon: Floats
    share_contested: Floats
    nearest_gold: Floats
    next_load: Floats
    bounty_weakened: Floats  # on ships that have lost masts
    bounty_dismasted: Floats
    wreck_near_enemy: Floats  # a derelict's cargo and bounty
    wreck_near_friend: Floats
    wreck_under_fire: Floats
    ships: Floats
    derelicts: Floats
    masts: Floats
    guns: Floats
    mobile_guns: Floats  # that may fire after a move
    fast_guns: Floats
    long_guns: Floats
    carrying: Floats  # hold times speed, while there is gold to fetch
    crew: Floats
    masts_under_fire: Floats
    ships_dismasted: Floats
    guns_under_fire: Floats
    masts_under_later_fire: Floats
    outgunned: Floats
    closing: Floats
    support: Floats
    stuck: Floats
    refit: Floats  # lost masts, by how soon they can be restored
    hidden: Floats
    to_move: Floats


_IN_GOLD = ShipFeatures._fields.index("wreck_under_fire") + 1
FEATURES = (*ShipFeatures._fields, "gold_to_come", "ahead", "clinched", "knockout")
CIRCUMSTANCES = ("always", "stake", "buried", "fleets", "full", "salvage", "safe")


def measure(
    position: Position,
    side: int,
    squares: Indexes,
    fields: Floats,
    ships: ShipFeatures | None = None,
) -> tuple[Floats, Floats]:
    """Return the features and the circumstances, each by name, pairing and variation.

    The pairings are the side against each rival, and then each rival against the side.
    `ships` saves measuring the ships again.
    """
    state, options = position.state, position.state.waters.options
    sides = range(2 if options.teams else options.players)
    ships = ships or ship_features(position, squares, fields)
    totals = (position.sides == np.array(sides)[:, None]).astype(float) @ np.array(ships)
    for seat in range(options.players):
        totals[0, options.side(seat)] += state.gold(seat)
    rivals = [other for other in sides if other != side]
    features = totals[:, [side] * len(rivals) + rivals]
    ours = ShipFeatures(*features)
    theirs = ShipFeatures(*totals[:, rivals + [side] * len(rivals)])

    _, afloat, cargo, *_ = fields
    in_play = position.buried + cargo.sum(axis=0)
    bounty = (position.traits.bounty * afloat).sum(axis=0) / len(sides)
    lead, our_hopes, their_hopes = ours.banked - theirs.banked, _hopes(ours), _hopes(theirs)
    held = lead + ours.cargo - theirs.cargo
    # A lead is measured against the gold that could still upset it. That leaves out what the side
    # behind expects already, which would otherwise gain by never bringing its gold home.
    behind = 0.5 - 0.5 * np.tanh((lead + our_hopes - their_hopes) / 6)
    stake = in_play + bounty + 3 - behind * our_hopes - (1 - behind) * their_hopes
    scale = stake**-0.5
    fleets = ours.masts + theirs.masts + 2
    strength = (ours.masts - theirs.masts) / fleets
    # To beat the last ship ends the game, which is good only for a side that is not behind.
    can_end_it = (lead >= 0) | options.salvage | options.derelicts_count
    paired = [
        position.buried * scale * (1 + strength) / 2,
        lead > 0,
        lead > in_play + bounty,
        can_end_it * ours.masts / fleets * np.exp(-0.3 * theirs.masts),
    ]
    circumstances = np.empty((len(CIRCUMSTANCES), *lead.shape))
    for row, value in enumerate((
        1, np.log(stake / 25), position.buried / (position.buried + 20) - 0.3, np.log(fleets / 18),
        options.full, options.salvage, options.safe_islands,
    )):  # fmt: skip
        circumstances[row] = value
    features[:_IN_GOLD] *= scale
    # Cargo counts here as if it were home, and its own features only take from that. So no fit can
    # make gold worth more at the harbour's mouth than ashore.
    features[0] = np.maximum(held, 0) * scale
    return np.concatenate([features, paired]), circumstances


def _hopes(side: ShipFeatures) -> Floats:
    return side.cargo + side.share


def ship_features(position: Position, squares: Indexes, fields: Floats) -> ShipFeatures:
    state, traits, mover = position.state, position.traits, position.mover
    masts, afloat, cargo, room, crew, stuck, earned = fields
    sails = np.minimum(masts, 1)
    wreck = (afloat - sails) * (1 - traits.towed)
    carries = sails + 0.5 * wreck * np.maximum(traits.rows, traits.repairs > 0)

    lying = [p.turns[:, at] for p, at in zip(position.profiles, position.squares, strict=True)]
    turns = np.array(lying).T[..., None].repeat(len(squares), axis=2)
    turns[:, mover] = position.profiles[mover].turns[:, squares]
    to_home = turns[position.homes, np.arange(len(masts))]
    hidden = traits.hidden.repeat(len(squares), axis=1)
    hidden[mover] = position.mover_hides(squares)
    gold = race(position, turns + stuck * (turns > 0), to_home, room * sails, np.minimum(cargo, 1))

    standing = masts / np.maximum(position.fields[0], 1)
    guns = (traits.short_hits + traits.long_hits) * standing
    armed = standing * (1 - gold.ashore * (0.5 if state.options.full else 1))
    prize = cargo + traits.bounty
    appeal = (sails + 1 / (masts + 1) + 0.15 * prize) * afloat * (1 - hidden)
    fire = threats(position, squares, masts, guns, armed, appeal)
    lost = np.minimum(fire.hits_first, masts)
    lost_share = lost / (masts + 1e-9)
    # This curve is close to the binomial chance that so many hits on average take every mast.
    odds = (fire.hits_first / np.maximum(masts - 0.4, 0.6) + 1e-9) ** (masts + 0.5)
    dismasted = odds / (1 + odds) * sails
    outgunned = fire.enemy_guns / (fire.enemy_guns + masts + fire.friendly_guns + 1e-9)
    supported = fire.friendly_guns / (fire.friendly_guns + 2)

    wait = traits.wait - traits.wait.min()
    home_in = to_home + wait + stuck + gold.ashore
    soon = np.exp(PATIENCE * home_in)
    aboard, adrift = cargo * carries, prize * wreck
    exposed = aboard * (1 - soon**4)
    repairs = np.maximum(soon * soon, traits.repairs * sails) * state.options.full
    fleet_guns = guns * traits.captain
    return ShipFeatures(
        banked=earned,
        cargo=aboard,
        cargo_far=aboard * (1 - soon),
        cargo_adrift=cargo * wreck,
        cargo_dismasted=cargo * dismasted,
        cargo_under_fire=cargo * lost_share,
        cargo_hunted=exposed * outgunned,
        cargo_cut_off=exposed * _cut_off(position, turns, home_in, guns, masts),
        cargo_unescorted=exposed * (1 - supported),
        share=gold.share,
        share_soon=gold.share_soon,
        share_contested=gold.share * outgunned,
        nearest_gold=gold.nearest,
        next_load=gold.next_load * sails,
        bounty_weakened=traits.bounty * (afloat - masts / traits.built),
        bounty_dismasted=traits.bounty * dismasted,
        wreck_near_enemy=adrift * fire.nearest_enemy,
        wreck_near_friend=adrift * fire.nearest_friend * state.options.full,
        wreck_under_fire=prize * (afloat - sails) * (1 - np.exp(-fire.hits_first)),
        ships=sails,
        derelicts=afloat - sails,
        masts=masts / traits.exposure,
        guns=guns,
        mobile_guns=fleet_guns,
        fast_guns=fleet_guns * traits.speed / 5,
        long_guns=traits.long_hits * standing,
        carrying=sails
        * traits.hold
        * traits.speed
        * (position.buried / (position.buried + 15) / 5),
        crew=crew * carries,
        masts_under_fire=lost,
        ships_dismasted=dismasted,
        guns_under_fire=guns * lost_share,
        masts_under_later_fire=np.minimum(fire.hits_later, masts),
        outgunned=masts * outgunned,
        closing=guns * fire.prey * (1 - outgunned),
        support=masts * supported * fire.nearest_enemy,
        stuck=stuck * masts,
        refit=((traits.built - masts) * carries + traits.towing * sails) * repairs,
        hidden=hidden * masts * fire.nearest_enemy,
        to_move=sails * (1 - wait),
    )


def _cut_off(
    position: Position, turns: Floats, home_in: Floats, guns: Floats, masts: Floats
) -> Floats:
    """Return, from 0 to 1, how strongly each ship's way home is barred by enemies ahead of it."""
    laden = position.fields[2, :, 0].nonzero()[0]
    barred = np.zeros_like(masts)
    if len(laden):
        hostile = position.sides[laden, None] != position.sides
        ahead = home_in[laden, None] - turns[position.homes[laden]] - position.traits.wait
        in_time = np.minimum(np.maximum(0.5 * ahead + 0.25, 0), 1)
        waiting = np.einsum("ls,lsv,sv->lv", hostile, in_time, guns)
        barred[laden] = waiting / (waiting + masts[laden] + 1e-9)
    return barred
