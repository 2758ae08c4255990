"""Holds the bot for Empires of Sail."""

from game.bots.conquest.bot import ConquestBot

__all__ = ["ConquestBot"]
