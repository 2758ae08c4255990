"""Holds what every game's screen shares: running the match, the pause menu and the ending."""
