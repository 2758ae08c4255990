"""Turns a player's clicks and standing orders into actions for ships, armies and forts."""
