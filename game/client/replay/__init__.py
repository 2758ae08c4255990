"""Plays a game back from its log."""
