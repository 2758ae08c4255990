"""Runs the lessons, and holds what they share with the puzzles."""
