"""Holds the bot for Spanish Main."""

from game.bots.skirmish.bot import SkirmishBot

__all__ = ["SkirmishBot"]
