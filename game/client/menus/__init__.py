"""Holds the screens that come before a game: the title, new game, load and records."""
