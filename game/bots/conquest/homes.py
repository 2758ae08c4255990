"""Picks a home."""

from collections.abc import Sequence
from math import prod
from statistics import fmean

from game.bots.conquest.evaluation import Evaluator
from game.core.chance import Seeded
from game.rules.conquest.actions import LandAction

_CANDIDATES = 40
_PATIENCE = 0.88  # for each round before a land is reached
_SAIL, _LANDING = 5, 3  # squares in a turn; and the turns that loading and landing add
_FIRST_ARMIES, _RECRUITS = 4, 1.3  # from the muster, and then each round
_BONUS = 3.5  # the territories that an army each turn is worth
_NEVER = 99.0
_ISLANDS = 3  # that a fleet can work
_GOLD = 4.0  # the territories that each is worth, if it is at hand
_FRONT = 1.3  # the cost of each border of the home, which may have to be guarded


def choose(evaluator: Evaluator, offers: Sequence[LandAction], rng: Seeded) -> LandAction:
    """Return the home that wins the race for empty land, if the bot looks that far.

    Otherwise pick at random, preferring those that the map suggests and that border no rival.
    """
    state, lands = evaluator.state, evaluator.lands

    def rank(offer: LandAction) -> tuple[bool, bool]:
        land = lands[offer.land.number]
        return land.suggested, not set(land.borders) & set(state.capitals)

    best = max(map(rank, offers))
    usual = [offer for offer in offers if rank(offer) == best]
    if not evaluator.weights.scouts or evaluator.options.dealt:
        return rng.choice(usual)
    rivals = [
        home for seat, home in enumerate(state.capitals) if state.hostile(evaluator.seat, seat)
    ]
    guesses = [[_arrivals(evaluator, home) for home in rivals]]
    if len(state.capitals) + 1 < state.options.players:
        guesses = [[*guesses[0], _arrivals(evaluator, offer.land.number)] for offer in usual[:6]]

    def lead(offer: LandAction) -> float:
        ours = _arrivals(evaluator, offer.land.number)
        noise = 1 + evaluator.weights.noise * rng.pick([1] * 8) / 8
        race = fmean(_lead(evaluator, ours, theirs) for theirs in guesses)
        home = offer.land.number
        return noise * (race + _gold(evaluator, home) - _FRONT * len(lands[home].borders))

    return max(offers[:: 1 + len(offers) // (2 * _CANDIDATES)], key=lead)


def _gold(evaluator: Evaluator, home: int) -> float:
    """Return the worth of the wild islands that lie nearest a home."""
    islands = (land for n, land in enumerate(evaluator.lands) if land.wild and n != home)
    miles = sorted(min(evaluator.miles(home, at) for at in land.beaches) for land in islands)
    return sum(_GOLD * _PATIENCE ** (2 * each / _SAIL) for each in miles[:_ISLANDS])


def _arrivals(evaluator: Evaluator, home: int) -> list[float]:
    """Return the round in which armies from that home could first be in each land."""
    lands = evaluator.lands
    rounds = [
        _LANDING + evaluator.miles(home, land.beaches[0]) / _SAIL if land.beaches else _NEVER
        for land in lands
    ]
    rounds[home] = 0
    frontier = sorted(range(len(lands)), key=rounds.__getitem__)
    for land in frontier:  # the list grows as shorter ways are found
        for near in lands[land].borders:
            if rounds[land] + 1 < rounds[near]:
                rounds[near] = rounds[land] + 1
                frontier.append(near)
    return rounds


def _lead(evaluator: Evaluator, ours: list[float], rivals: list[list[float]]) -> float:
    """Return how much more a faction makes of the race than its rivals do, on average."""
    runners = [ours, *rivals]
    gains = [
        _gain(
            evaluator,
            each,
            [min(rounds) for rounds in zip(*runners[:n], *runners[n + 1 :], strict=True)],
        )
        for n, each in enumerate(runners)
    ]
    return gains[0] - sum(gains[1:]) / max(1, len(rivals)) ** 2


def _gain(evaluator: Evaluator, ours: list[float], theirs: list[float]) -> float:
    world = evaluator.state.waters
    shares = [min(1.0, max(0.0, 0.5 + (b - a) / 4)) for a, b in zip(ours, theirs, strict=True)]
    nearest = sorted(world.territories, key=ours.__getitem__)
    gain, armies = 0.0, 0.0
    for land in nearest:
        armies += shares[land]
        gain += shares[land] * _PATIENCE ** max(ours[land], (armies - _FIRST_ARMIES) / _RECRUITS)
    for continent in world.continents:
        manned = (len(continent.lands) - _FIRST_ARMIES) / _RECRUITS + 1
        whole = max(manned, *(ours[land] for land in continent.lands))
        chance = prod(shares[land] for land in continent.lands) ** 0.5
        gain += _BONUS * continent.bonus * chance * _PATIENCE**whole
    return gain
