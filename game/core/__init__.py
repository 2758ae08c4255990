"""Provide matches, chance, events, boards and saves, with no knowledge of any one game."""
