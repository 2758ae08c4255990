"""Matches, chance, events, boards and saves. Knows no particular game."""
