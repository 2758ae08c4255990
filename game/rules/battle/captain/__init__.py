"""Handles a ship for the computer, in whole numbers, so that the rules and the bots can share it.

A captain looks round once in each reaction time and makes a `Plan`. Until he next looks he only
follows it, so nothing that happens meanwhile can change his orders.
"""

from game.rules.battle.captain.planning import command, helm_for

__all__ = ["command", "helm_for"]
