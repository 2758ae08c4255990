"""Holds the bot for Golden Age 1718. It plays by rules of thumb, and keeps no plan."""

from game.bots.career.bot import CareerBot

__all__ = ["CareerBot"]
