"""Sums a ship's card up in a few figures, by which ships are sorted and compared."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from game.rules.naval import gunnery
from game.rules.naval.cards import TABLES, Ability, ShipCard


class Figure(NamedTuple):
    label: str
    meaning: str
    of: Callable[[ShipCard], float]


def _hits(card: ShipCard) -> float:
    bonus = card.ability.bonus if card.ability is Ability.MARKSMEN else 0
    return sum(gunnery.chance_to_beat(max(1, gun.rank - bonus)) for gun in card.guns)


FIGURES = (
    Figure(
        "Speed",
        "The squares that her dice give in a turn, on average.",
        lambda card: sum(fmean(TABLES.faces[die]) for die in card.speed),
    ),
    Figure(
        "Hits",
        "The hits in a whole broadside, on average. Marksmen count, but no other ability.",
        _hits,
    ),
    Figure("Hold", "Her room for coins and crew.", lambda card: card.hold),
)


def difference(figure: Figure, card: ShipCard, other: ShipCard) -> float:
    """Return by how much the first ship is better, between the figures as they are shown."""
    return round(round(figure.of(card), 1) - round(figure.of(other), 1), 1)
