"""Commodores for Spanish Main."""

from game.bots.skirmish.commodore import Commodore

__all__ = ["Commodore"]
