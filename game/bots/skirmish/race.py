"""Forecasts the race for the islands: how much gold each ship will draw, and how soon."""

from typing import NamedTuple

import numpy as np

from game.bots.naval.sea_tables import Floats
from game.bots.skirmish.position import Position
from game.rules.skirmish.state import State

PATIENCE = np.log(0.8)  # the logarithm of what gold a turn later is worth, against gold now
_ROUNDS = np.arange(5.0)[:, None, None, None]  # the draws that are forecast
_LADEN_INTEREST = 0.4  # the chance that a ship with coins aboard goes on for more
_TINY = 1e-9


class Race(NamedTuple):
    """Holds gold by ship and variation."""

    share: Floats  # what the ship will draw, after those that get there sooner
    share_soon: Floats  # the same, discounted by the turns until it is home
    nearest: Floats  # the best discounted load that it could fetch if it had no rival
    next_load: Floats  # the discounted load that it could fetch after unloading
    ashore: Floats  # 1 if it will spend its next turn drawing


def race(position: Position, turns: Floats, to_home: Floats, room: Floats, laden: Floats) -> Race:
    """Forecast the draws. `turns` is by island, ship and variation, the rest by the last two."""
    state, traits = position.state, position.traits
    islands = [island for island, pile in enumerate(state.piles) if pile]
    if not islands:
        return Race(*[np.zeros_like(room)] * len(Race._fields))
    piles = np.array([[state.piles[i] * position.coins_per_draw] for i in islands]) + _TINY
    turns = turns[islands]
    back = np.array([profile.turns_home for profile in position.profiles]).T[islands, :, None]
    delay = np.zeros_like(back)
    for row, ship in enumerate(state.ships):
        if (island := state.island_of(ship)) in islands:
            delay[islands.index(island), row] = position.delay_at_island(ship)
    docked = turns == 0
    start = traits.has_acted if state.options.fair_shares else np.floor(traits.wait)
    draws_in = np.maximum(turns + (start - traits.explorer) + docked * delay, 0)
    discount = np.exp(PATIENCE * (draws_in + np.where(docked, to_home, back)))
    wanted = np.minimum(room, piles[..., None])
    appeal = wanted * discount
    intent = appeal * appeal
    intent *= intent
    intent /= intent.sum(axis=0) + _TINY**4
    demand = wanted * intent * np.where(draws_in > 1, 1 - (1 - _LADEN_INTEREST) * laden, 1)
    share = demand * _share_met(state, demand, draws_in, piles) * position.coin
    left = np.maximum(piles * position.coin - share.sum(axis=1), 0)[:, None]
    next_load = np.minimum(traits.hold * position.coin, left) * np.exp(2 * PATIENCE * back)
    ashore = (docked & (delay == 0)).any(axis=0) * (room > 0) * (1 - traits.explorer)
    return Race(
        share.sum(axis=0),
        (share * discount).sum(axis=0),
        appeal.max(axis=0) * position.coin,
        next_load.max(axis=0) * np.exp(PATIENCE * (to_home + traits.wait)) * laden,
        ashore,
    )


def _share_met(state: State, demand: Floats, draws_in: Floats, piles: Floats) -> Floats:
    """Return the share of each ship's demand that is met, as the piles go down round by round."""
    players, seats = state.options.players, np.array([ship.seat for ship in state.ships])
    arrives = np.maximum(1 - np.abs(_ROUNDS - np.minimum(draws_in, len(_ROUNDS) - 1)), 0)
    # These are by round, island, seat and variation.
    asked = (np.arange(players)[:, None] == seats).astype(float) @ (arrives * demand)
    total = asked.sum(axis=2, keepdims=True)
    left = np.maximum(piles[..., None] - (total.cumsum(axis=0) - total), 0)
    if state.options.fair_shares:
        offered = np.maximum(left / players, left - total + asked)
    else:
        places = (np.arange(players) - state.turn.seat) % players
        offered = np.maximum(left - (places < places[:, None]).astype(float) @ asked, 0)
    met: Floats = (arrives * np.minimum(offered / (asked + _TINY), 1)[:, :, seats]).sum(axis=0)
    return met
