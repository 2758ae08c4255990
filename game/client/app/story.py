"""Describes how a finished game went. Each game works out its own, and one screen tells it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import Surface

from game.client.base.dice_stats import Luck

MOST_TURNING_POINTS = 4


class Side(NamedTuple):
    name: str
    colour: str
    emblem: Callable[[int], Surface]  # from a size in pixels


class Figure(NamedTuple):
    """Holds one column of the table."""

    label: str
    values: Sequence[int | None]  # by seat; None where it does not apply
    meaning: str
    decisive: bool = False


class Graph(NamedTuple):
    tab: str
    title: str
    values: Mapping[int, Sequence[int]]  # by seat, and then by moment from 0
    goal: tuple[int, str] | None = None  # a value to rule across, and its caption


class TurningPoint(NamedTuple):
    moment: int
    seat: int  # on whose line it is pinned
    when: str
    words: str
    weight: float = 0  # the heaviest are told


class BestShip(NamedTuple):
    title: str
    name: str
    picture: Callable[[int], Surface]  # from a size in pixels; her waterline is its foot
    deeds: Sequence[str]


class Story(NamedTuple):
    headline: str
    sides: Sequence[Side]  # by seat
    figures: Sequence[Figure]
    graphs: Sequence[Graph]  # the first is shown first
    turning_points: Sequence[TurningPoint]
    best_ship: BestShip | None
    luck: Sequence[Luck] = ()  # by seat, if the game has dice
    luck_words: str = (
        "Dice thrown: {throws:,}. They added up to {total:,}. Fair dice give from {low:,} to "
        "{high:,}, 19 times in 20."
    )
    ticks: Mapping[int, str] | None = None  # labels for the graphs' moments, if not their numbers
    picture: str = ""  # with `prose`, it goes above the graph
    prose: str = ""


def top_turning_points(candidates: Iterable[TurningPoint]) -> list[TurningPoint]:
    """Return the few turning points that weigh most, in the order in which they happened."""
    listed = sorted(candidates, key=lambda point: point.moment)
    ranked = sorted(range(len(listed)), key=lambda index: -listed[index].weight)
    return [listed[index] for index in sorted(ranked[:MOST_TURNING_POINTS])]


def running_total(final: int, changes: Mapping[int, int], last: int) -> list[int]:
    """Return a quantity at each moment up to `last`, from how it ended and changed at each."""
    steps = [changes.get(moment, 0) for moment in range(1, last + 1)]
    return list(accumulate(steps, initial=final - sum(steps)))
