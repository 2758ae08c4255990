"""Builds the game as a program that needs no Python. docs/standalone.md describes it."""
