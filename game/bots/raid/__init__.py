"""Holds the bot for Pirates' Raid, its search, and the analysis built on that search."""

from game.bots.raid.bot import RaidBot

__all__ = ["RaidBot"]
