"""Holds the parts of a game-tree search that know no particular game."""
