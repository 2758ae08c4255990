"""Adds the Gauntlet's events to those of a battle."""

from game.core.events import Event
from game.rules.battle.events import BattleEvent


class WaveBeaten(Event, frozen=True):
    wave: int
    bonus: int


class Refitted(Event, frozen=True):
    seat: int
    refit: str


class WaveBegan(Event, frozen=True):
    """Records the start of a wave after the first. It is a new battle, from beat 0."""

    wave: int


DuelEvent = BattleEvent | WaveBeaten | Refitted | WaveBegan
