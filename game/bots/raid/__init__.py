"""Captains for Pirates' Raid."""

from game.bots.raid.captain import Captain

__all__ = ["Captain"]
