"""Holds the bots of Broadside. The steering is in `game.rules.battle.captain`."""

from game.bots.duel.bot import DuelBot

__all__ = ["DuelBot"]
